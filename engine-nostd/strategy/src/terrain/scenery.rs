//! Rocks, wrecks and the like, which units go round.

use pockstep::prelude::*;

use crate::place::{Area, CELL_PX, Cell, Heading, Spot};

/// How many props a map can have.
pub const MAX_PROPS: usize = 64;

/// A kind of scenery: one file of a folder of tables.
#[derive(Table)]
#[repr(C)]
pub struct Ornament {
    /// Its sheet, which plays round and round. It is at most 32 pixels each way.
    pub path: SpriteId,
    /// Its name on the screen.
    #[table(optional)]
    pub title: TextId,
    /// It blocks the cells whose middles are within this many pixels, and its own. Left out, it
    /// blocks none.
    #[table(optional, range = 1..=16)]
    pub radius: u8,
}

/// One piece of scenery on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Prop {
    /// Its middle.
    pub at: Spot,
    /// What it is.
    pub kind: TableId<Ornament>,
    /// How far it is turned, clockwise.
    pub turn: Heading,
    /// Its size in sixteenths, from [`MIN_SCALE`](Self::MIN_SCALE) to [`MAX_SCALE`](Self::MAX_SCALE).
    pub scale: u8,
    pub(super) radius_px: u8,
}

impl Prop {
    /// Half size.
    pub const MIN_SCALE: u8 = 8;
    /// The size at which it was painted.
    pub const PLAIN_SCALE: u8 = 16;
    /// Double size.
    pub const MAX_SCALE: u8 = 32;

    /// A `kind` as it was painted.
    pub fn new(content: &Pack, kind: TableId<Ornament>, at: Spot) -> Self {
        let radius_px = content.try_table(kind).map_or(0, |it| it.radius);
        Self { at, kind, turn: Heading(0), scale: Self::PLAIN_SCALE, radius_px }
    }

    /// Whether nothing can walk on `cell` for it.
    pub fn blocks(&self, cell: Cell) -> bool {
        let is_under =
            || cell == self.at.cell() || cell.centre().distance(self.at) <= self.reach_px();
        self.radius_px > 0 && is_under()
    }

    /// The cells that it may block.
    pub fn area(&self) -> Area {
        Area::new(self.at.cell(), 1).grown((self.reach_px() + CELL_PX / 2) / CELL_PX)
    }

    fn reach_px(&self) -> i32 {
        i32::from(self.radius_px) * i32::from(self.scale) / i32::from(Self::PLAIN_SCALE)
    }
}
