//! A proof that no order of play gets stuck. It runs on the host, in a test.
//!
//! It finds which flags and items open anything, from the maps and scripts. Then it tries every
//! order of getting and spending them, by acting each room out with the kit's own rules, and checks
//! that the script which says `finish` can be reached from every situation.
//! docs/adventure.md lists what it assumes.
//!
//! ```
//! # use pockstep_adventure::{Brain, Story, tables::*};
//! # pockstep::content!(
//! #     mod art in "../../templates/adventure/content",
//! #     game: Rules, maps: Map, items: Item, things: Thing, people: Person, enemies: Enemy,
//! #     attacks: Attack, story: Story<'static>, brains: Brain<'static>,
//! # );
//! # fn main() {
//! let (content, words) = pockstep_content::build_with_words(&CONTENT, None).unwrap();
//! match pockstep_adventure::solver::solve(&content, art::GAME, &words) {
//!     Ok(proof) => println!("{}", proof.plan.join("\n")),
//!     Err(stuck) => panic!("{stuck}"),
//! }
//! # }
//! ```

mod blocks;
mod locks;
mod reach;
mod rehearsal;
mod room;
mod scripts;
mod search;
mod sets;

use std::boxed::Box;
use std::collections::HashMap;
use std::fmt;
use std::string::String;
use std::vec::Vec;

use pockstep::prelude::*;
use pockstep::table::Name;

use crate::grid::Facing;
use crate::tables::Rules;
use locks::Locks;
use rehearsal::Rehearsal;
use search::Search;

/// That a game can always be finished.
#[derive(Clone, Debug)]
pub struct Proof {
    /// How many different ways there are to be entering a room, with what has been done so far.
    pub situations: u64,
    /// One way to finish.
    pub plan: Vec<String>,
}

/// Why there is no proof.
#[derive(Clone, Debug)]
pub struct Stuck {
    /// What is wrong.
    pub problem: String,
    /// What a player does to get there.
    pub steps: Vec<String>,
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.problem)?;
        self.steps.iter().try_for_each(|step| write!(f, "\n  {step}"))
    }
}

impl std::error::Error for Stuck {}

/// Proves that the game whose `game.toml` is `rules` can be finished, whatever the player does.
/// `content` and `words` are what `pockstep_content::build_with_words` gives.
pub fn solve(
    content: &Pack,
    rules: TableId<Rules>,
    words: &HashMap<Name, String>,
) -> Result<Proof, Stuck> {
    let words = words.clone();
    rehearsal::with_tick(*content, move |tick| {
        let locks = Locks::derive(tick.content(), rules);
        let mut search = Search::new(Rehearsal::new(tick, rules, &locks), &locks, &words);
        search.explore()?;
        search.judge()
    })
}

/// Where a room is entered, or how a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Spot {
    NewGame,
    Door {
        map: Name,
        place: Name,
    },
    Cell {
        map: Name,
        cell: Point,
        way: Facing,
    },
    Won,
    /// Back to the last door, whichever that is.
    Fallen,
    /// In a room that there is no way out of.
    Trapped {
        map: Name,
        cell: Point,
    },
}

/// How many the hero has of some of the flags and items that matter.
type Counts = Box<[u16]>;
