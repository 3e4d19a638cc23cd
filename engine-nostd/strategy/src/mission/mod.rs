//! A map and its script: who plays, with what, what happens on the way, and who wins.

mod director;
mod saving;
mod stage;

pub use director::Director;
use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::table::Name;
pub use saving::{Packer, Unpacker};
pub use stage::{Ground, Loader, MAX_PLACES, Place, Placement, Stage};

use crate::ai::Skill;
use crate::place::Spot;
use crate::player::PLAYERS;
use crate::referee::Referee;

/// The names of the places where the players start.
pub const HOMES: [Name; PLAYERS] =
    [Name::of("start1"), Name::of("start2"), Name::of("start3"), Name::of("start4")];

/// A map's running script, and what it has to tell the game.
#[derive(State)]
pub struct Mission {
    script: Script,
    /// What the script has set.
    pub board: Board,
}

/// What a script and the game around it tell each other.
#[derive(State)]
pub struct Board {
    /// The map's named places.
    pub places: Vec<(Name, Spot), MAX_PLACES>,
    /// The team that has won.
    pub winner: Option<u8>,
    /// What the player must do now.
    pub objective: TextId,
    /// A line to show. The game takes it when it has shown it.
    pub message: Option<TextId>,
    /// The place that the objective is about.
    pub focus: Option<Spot>,
    /// When the countdown ends, by the battle's clock.
    pub deadline: Option<Ticks>,
    /// An AI to start in each seat. The game takes it.
    pub commanders: [Option<Skill>; PLAYERS],
    deeds: Vec<Name, 16>,
}

impl Mission {
    /// Runs the script for one tick.
    pub fn advance<'a>(&'a mut self, referee: Referee<'a>, tick: &mut Tick) {
        self.script.run(&mut Director { referee, board: &mut self.board }, tick);
    }
}

impl Board {
    /// Notes that the player has done something, which a tutorial's script can ask about with `did`.
    pub fn note(&mut self, deed: Name) {
        if !self.deeds.contains(&deed) {
            _ = self.deeds.push(deed);
        }
    }

    /// Where a named place is.
    pub fn place(&self, name: Name) -> Option<Spot> {
        self.places.iter().find(|place| place.0 == name).map(|place| place.1)
    }
}
