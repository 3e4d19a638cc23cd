//! The replay that the title plays when it is left alone.

use pockstep::prelude::*;

use crate::Screen;
use crate::art::{self, text};
use crate::flight::{Difficulty, Flight, Plan, Practice};

/// `content/attract.toml`, which the bot records.
#[derive(Table)]
#[repr(C)]
pub(crate) struct Recording {
    /// From 0.
    #[table(range = 0..=3)]
    pub(crate) sector: u8,
    /// Buttons, as bits, and the ticks for which they are held.
    steps: List<[u16; 2], 400>,
}

#[derive(State)]
pub(crate) struct Attract {
    pad: Pad,
    /// Its own stream, so that it always plays alike and leaves the player's alone.
    random: Random,
    step: u16,
    held_ticks: u16,
}

impl Attract {
    pub(crate) fn start(&mut self, tick: &mut Tick, flight: &mut Flight) {
        self.reset();
        let sector = tick.content().table(art::ATTRACT).sector;
        let practice = Some(Practice { sector, is_boss_only: false });
        let plan = Plan { difficulty: Difficulty::Pilot, practice };
        flight.prepare(tick.content(), plan);
        flight.begin_sector(tick, plan.difficulty.rules(tick.content()).heat_after(sector.into()));
    }

    pub(crate) fn update(&mut self, tick: &mut Tick, flight: &mut Flight) -> Option<Screen> {
        let step = tick.content().table(art::ATTRACT).steps.get(self.step.into());
        let Some(&[buttons, ticks]) = step.filter(|_| !tick.pad(0).pressed(Buttons::ANY)) else {
            return Some(Screen::Title);
        };
        self.held_ticks = self.held_ticks.saturating_add(1);
        if self.held_ticks >= ticks {
            (self.step, self.held_ticks) = (self.step + 1, 0);
        }
        self.fly(tick, flight, Buttons::from_bits(buttons));
        None
    }

    pub(crate) fn fly(&mut self, tick: &mut Tick, flight: &mut Flight, buttons: Buttons) {
        self.pad.advance(buttons);
        core::mem::swap(tick.random(), &mut self.random);
        flight.advance(tick, [self.pad, Pad::BLANK]);
        core::mem::swap(tick.random(), &mut self.random);
    }
}

pub(crate) fn draw(frame: &mut Frame, flight: &Flight) {
    flight.draw_status(frame, u32::MAX);
    if !frame.now().blink(32) {
        frame.text(text::PRESS_A, (WIDTH / 2, 145)).centred().ink(Ink::Gold);
    }
}
