//! The music's controls, and a sound with a place.

use pockstep::prelude::*;
use pockstep::text::PALETTE;
use pockstep::ui::{Answer, Menu, Row};

use super::art::{self, text};

const BAR: Cells = Cells::new(5, 13, 20, 1);

#[derive(Clone, Copy)]
enum Item {
    Night,
    Hold,
    Volume,
    Skip,
    Ping,
}

#[derive(State)]
pub(super) struct Jukebox {
    menu: Menu,
    is_night: bool,
    is_held: bool,
    volume: u8,
    ping_x: i32,
    played_px: i32,
}

impl Jukebox {
    /// Goes back to the day's tune, which carries on if it is playing.
    pub(super) fn start(&mut self, tick: &mut Tick) {
        *self = Self { volume: 8, ..Self::BLANK };
        tick.music().set_volume(Fx::ONE);
        tick.music().pause(false);
        tick.music().play(art::DAY);
    }

    pub(super) fn update(&mut self, tick: &mut Tick) {
        let rows = self.rows();
        match self.menu.update(tick, 0, &rows) {
            Some(Answer::Toggled(Item::Night, on)) => {
                self.is_night = on;
                tick.music().cross_fade(if on { art::NIGHT } else { art::DAY }, Ticks::seconds(2));
            }
            Some(Answer::Toggled(_, on)) => self.is_held = on,
            Some(Answer::Slid(_, level)) => {
                self.volume = level;
                tick.music().fade_to(Fx::int(level.into()) >> 3, Ticks(10));
            }
            Some(Answer::Chose(Item::Skip)) => {
                let later = tick.music().position() + Ticks::seconds(2);
                tick.music().seek(later);
            }
            Some(Answer::Chose(_)) => {
                tick.play(art::PING).at(Vec2::px(self.ping_x, HEIGHT / 2));
                self.ping_x = if self.ping_x < WIDTH { self.ping_x + 60 } else { 0 };
            }
            _ => {}
        }
        let mut music = tick.music();
        music.pause(self.is_held);
        self.played_px =
            (music.position().0 * BAR.size().x as u32 / music.length().0.max(1)) as i32;
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        self.menu.draw(frame, Cells::new(5, 2, 20, 10), &self.rows());
        frame.canvas(Layer::Front, BAR, PALETTE, &self.played_px, |canvas, &played_px| {
            canvas.fill(0, 2, BAR.size().x, 4, Ink::Shadow.into());
            canvas.fill(0, 2, played_px, 4, Ink::Green.into());
        });
    }

    fn rows(&self) -> [Row<'static, Item>; 5] {
        [
            Row::toggle(Item::Night, text::NIGHT, self.is_night),
            Row::toggle(Item::Hold, text::HOLD, self.is_held),
            Row::slider(Item::Volume, text::VOLUME, self.volume),
            Row::action(Item::Skip, text::SKIP),
            Row::action(Item::Ping, text::PING),
        ]
    }
}
