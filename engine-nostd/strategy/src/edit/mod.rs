//! What a map editor needs, without its screen. `docs/moongate-editor.md` describes one.
//!
//! A [`Draft`] changes a battle that stands still, and can take each change back. A [`Writer`]
//! turns the result into a [`StoredMap`] of about 1 KiB, and an [`Opener`] lays that out for a new
//! battle. Each does a bounded amount of work in a tick.
//!
//! ```
//! use pockstep::State;
//! use pockstep_strategy::edit::Draft;
//! use pockstep_strategy::terrain::Tile;
//! use pockstep_strategy::{Area, Cell};
//! # use pockstep_strategy::{Battle, StandingOrders, path::FlowFields, terrain::{Land, blocks}};
//! # const BLOCKS: usize = blocks(64);
//! # type Skirmish = Battle<Land<BLOCKS>, FlowFields<BLOCKS, 2, 256>, StandingOrders, 16, 8, BLOCKS>;
//! # let mut battle = Box::new(Skirmish::BLANK);
//!
//! let (mut draft, hill) = (Box::new(Draft::BLANK), Cell::new(8, 8));
//! draft.paint(&mut battle.terrain, Area::new(hill, 3), |tile| Tile { height: 1, ..tile });
//! draft.lift();
//! assert_eq!(battle.terrain.tile(hill).height, 1);
//! draft.undo(&mut *battle);
//! assert_eq!(battle.terrain.tile(hill).height, 0);
//! ```

mod draft;
mod figure;
mod history;
mod opener;
mod stored;

pub use draft::Draft;
pub use figure::{Figure, Objection};
pub use opener::Opener;
use pockstep::prelude::*;
use pockstep::table::Catalogue;
pub use stored::{Cover, Decor, MAX_PIECES, MapName, Piece, StoredMap, Writer};

use crate::path::Pathfinder;
use crate::terrain::{Land, Ornament};
use crate::{Battle, Behaviour, Owner, Referee, Sight};

/// Every kind of scenery, by name. As a field of one of the game's tables, the tool fills it.
pub type Ornaments = Catalogue<TableId<Ornament>, 32>;

/// A battle on [`Land`], whatever its other parts and capacities.
pub trait Editable<const BLOCKS: usize> {
    /// Its ground.
    fn land(&self) -> &Land<BLOCKS>;
    /// The same, to change.
    fn land_mut(&mut self) -> &mut Land<BLOCKS>;
    /// All that is on it, with no fog.
    fn overview(&self) -> Sight<'_>;
    /// What changes its units and players.
    fn referee(&mut self) -> Referee<'_>;
}

impl<P: Pathfinder, B: Behaviour, const UNITS: usize, const BULLETS: usize, const BLOCKS: usize>
    Editable<BLOCKS> for Battle<Land<BLOCKS>, P, B, UNITS, BULLETS, BLOCKS>
{
    fn land(&self) -> &Land<BLOCKS> {
        &self.terrain
    }

    fn land_mut(&mut self) -> &mut Land<BLOCKS> {
        &mut self.terrain
    }

    fn overview(&self) -> Sight<'_> {
        self.sight(Owner::NOBODY)
    }

    fn referee(&mut self) -> Referee<'_> {
        Battle::referee(self)
    }
}
