//! Packets: a peer that has been let in can end a match, but never the program.

use pockstep::prelude::*;
use pockstep_desktop::online::fuzzing;
use pockstep_desktop::{Machine, MemoryStorage};

use crate::Target;
use crate::saves::empty_pack;

/// Packets for a host and a guest that have not started.
pub const LOBBY: Target = Target { run: fuzzing::lobby, samples: || vec![fuzzing::lobby_sample()] };

/// Packets for a match of three, with the messages of ggrs that are inside them.
pub const PLAY: Target = Target {
    run: |bytes| fuzzing::play(bytes, &machine()),
    samples: || fuzzing::play_samples(&machine()),
};

/// Counts everybody's presses, so that a wrong move shows in the world.
#[derive(State)]
struct Tally(u32);

impl Game for Tally {
    fn update(&mut self, tick: &mut Tick) {
        self.0 += (0..4).filter(|&seat| tick.pad(seat).pressed(Buttons::A)).count() as u32;
    }

    fn draw(&self, _: &mut Frame) {}
}

fn machine() -> Machine<Tally> {
    Machine::power_on(empty_pack(), Box::new(MemoryStorage::new(&[])))
}
