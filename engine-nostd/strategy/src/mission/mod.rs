//! A map and its script: who plays, with what, what happens on the way, and who wins.
//!
//! ```
//! use pockstep::prelude::*;
//! use pockstep_strategy::mission::{Director, Mission};
//! # use pockstep_strategy::{Roster, definition::Definition};
//! # use pockstep_strategy::{Battle, StandingOrders, path::FlowFields, terrain::{Land, blocks}};
//! # const BLOCKS: usize = blocks(64);
//! # type Skirmish = Battle<Land<BLOCKS>, FlowFields<BLOCKS, 2, 256>, StandingOrders, 16, 8, BLOCKS>;
//! # pockstep::content!(
//! #     mod art in "examples/content", roster: Roster, units: Definition, truce: Director<'static>,
//! # );
//!
//! #[derive(State)]
//! struct War {
//!     battle: Skirmish,
//!     mission: Mission,
//! }
//!
//! impl Game for War {
//!     fn start(&mut self, _: &mut Tick) {
//!         // truce.script is `wait 2`, then `win 1`. A `Loader` would start a map's own script.
//!         self.mission.start(art::TRUCE);
//!     }
//!
//!     fn update(&mut self, tick: &mut Tick) {
//!         self.mission.update(self.battle.referee(), tick);
//!         self.battle.advance();
//!     }
//!
//!     fn draw(&self, _: &mut Frame) {}
//! }
//!
//! # fn main() {
//! let mut war = pockstep_test::Tester::<War>::power_on(&CONTENT);
//! war.step(3);
//! assert!(war.game().mission.board.winner.is_some());
//! # }
//! ```

mod director;
mod saving;
mod stage;

pub use director::Director;
use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::table::Name;
pub use saving::{Packer, Strings, Unpacker};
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
    /// Starts `script`, in place of any other.
    pub fn start(&mut self, script: ScriptId) {
        self.script = Script::new(script);
    }

    /// Runs the script for one tick.
    pub fn update<'a>(&'a mut self, referee: Referee<'a>, tick: &mut Tick) {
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
