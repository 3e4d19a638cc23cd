//! Conway's Life on a torus of 240x160 cells, with patterns to stamp on it.

use pockstep::prelude::*;
use pockstep::rules::{Automaton, Neighbours};

pockstep::content!(mod art in "content/life");

const PATTERNS: [SpriteId; 6] =
    [art::GLIDER, art::SHIP, art::GUN, art::ACORN, art::PENTOMINO, art::CELL];

/// The whole world.
#[derive(State)]
pub struct Life {
    grid: Automaton,
    is_stopped: bool,
    cursor: Vec2,
    pattern: u8,
}

/// Three neighbours bring a cell to life, and two keep it alive.
fn conway(alive: u32, neighbours: Neighbours) -> u32 {
    neighbours.exactly(3) | alive & neighbours.exactly(2)
}

impl Game for Life {
    fn start(&mut self, tick: &mut Tick) {
        self.grid.edit().flip_mask(tick.content().mask(art::PENTOMINO, 0).at(Vec2::px(120, 80)));
        self.cursor = Vec2::px(48, 48);
    }

    fn update(&mut self, tick: &mut Tick) {
        let pad = tick.pad(0);
        // While time stands still the cursor goes cell by cell, for fine work.
        if !self.is_stopped || pad.repeated(Buttons::ANY) {
            self.cursor = (self.cursor + pad.direction()).clamp(Vec2::ZERO, Vec2::px(239, 159));
        }
        self.is_stopped ^= pad.pressed(Buttons::B);
        self.pattern = (self.pattern + u8::from(pad.pressed(Buttons::R))) % PATTERNS.len() as u8;
        if pad.pressed(Buttons::A) {
            let pattern = tick.content().mask(PATTERNS[usize::from(self.pattern)], 0);
            self.grid.edit().flip_mask(pattern.at(self.cursor));
        } else if !self.is_stopped {
            self.grid.work(conway);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.layer(Layer::Far, art::PAPER);
        frame.bitmap(Layer::Middle, self.grid.cells(), art::ALIVE);
        frame.sprite(PATTERNS[usize::from(self.pattern)], self.cursor);
        frame.sprite(art::SIGHT, self.cursor);
        let keys = if self.is_stopped { art::text::KEYS_STOPPED } else { art::text::KEYS_RUNNING };
        frame.text(keys, (4, 147)).ink(Ink::Blue);
        frame.text(format_args!("{}", self.grid.generation()), (236, 147)).right().ink(Ink::Gold);
    }
}

#[cfg(test)]
mod tests;
