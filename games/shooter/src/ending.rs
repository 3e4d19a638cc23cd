//! The flight home after the last sector, and the call to fly again.

use pockstep::prelude::*;
use pockstep::ui::{Cue, Key};

use crate::backdrop::Scenery;
use crate::flight::{self, Flight};
use crate::{Screen, art};

#[derive(Table)]
#[repr(C)]
pub(crate) struct EndingRules {
    pub(crate) scenery: Scenery,
    #[table(range = 60..=600)]
    page_time: Ticks,
    pages: List<TextId, 6>,
}

/// Once the first page has been read, the rest can be skipped.
pub(crate) fn update(tick: &mut Tick, age: Ticks) -> Option<Screen> {
    let rules = &tick.content().table(art::CAMPAIGN).ending;
    let skips = age > rules.page_time && (0..2).any(|seat| tick.pad(seat).pressed(Key::Accept));
    if skips {
        Cue::Choose.play(tick);
    }
    (skips || age.0 >= rules.page_time.0 * rules.pages.len() as u32).then_some(Screen::NextSector)
}

pub(crate) fn draw(frame: &mut Frame, age: Ticks, flight: &Flight) {
    let (rules, time) = (&frame.content().table(art::CAMPAIGN).ending, age.0.min(4000) as i32);
    for (seat, _) in (0..).zip(&flight.sky.ships).filter(|(_, ship)| ship.has_joined()) {
        let behind = i32::from(seat);
        let sway = (Angle(384) * (time + 40 * behind)).sin() * 4;
        let x = Fx::int(time.min(120) / 2 - 20 - 26 * behind) + Fx::ratio(1, 10) * time;
        flight::draw_hull(frame, seat, Vec2::new(x, Fx::int(58 + 14 * behind) + sway), age);
    }
    let (page, on_page) = (age.0 / rules.page_time.0, age.0 % rules.page_time.0);
    if let Some(&words) = rules.pages.get(page as usize).filter(|_| on_page > 20) {
        frame.text(words, (WIDTH / 2, 18)).wrap(WIDTH - 72).centred();
    }
    if age > rules.page_time {
        frame.text(art::text::SKIP, (WIDTH - 4, 1)).right().ink(Ink::Blue);
    }
}
