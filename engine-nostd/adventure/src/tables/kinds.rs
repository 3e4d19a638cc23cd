//! Kinds of item, thing and person.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::{Attack, or};

/// A file of `items/`.
#[derive(Table)]
#[repr(C)]
pub struct Item {
    /// On the ground, and as an icon.
    pub look: SpriteId,
    /// What it is called.
    pub name: TextId,
    /// What the menu and shops say of it.
    #[table(optional)]
    pub about: TextId,
    /// Said as the hero holds it up.
    #[table(optional)]
    pub found: TextId,
    /// How many the hero can carry.
    #[table(optional, range = 1..=999)]
    pub most: u16,
    /// The item that the hero gets instead.
    #[table(optional)]
    pub counts_as: TableId<Item>,
    /// How many of that.
    #[table(optional, range = 1..=999)]
    pub worth: u16,
    /// The health that it gives at once, without being kept.
    #[table(optional)]
    pub heals: u8,
    /// What it adds to the hero's full health.
    #[table(optional)]
    pub hearts: u8,
    /// How many it takes to add that.
    #[table(optional)]
    pub pieces: u8,
    /// The health that it gives when the hero falls, or uses it from the menu.
    #[table(optional)]
    pub revives: u8,
    /// What A does, unless the hero has a weapon that does more damage.
    #[table(optional)]
    pub weapon: TableId<Attack>,
    /// What B does, when it is chosen.
    #[table(optional)]
    pub tool: TableId<Attack>,
    /// As a key, it is not spent.
    #[table(optional)]
    pub lasting: bool,
    /// The status bar counts it.
    #[table(optional)]
    pub counter: bool,
    /// The menu leaves it out.
    #[table(optional)]
    pub hidden: bool,
    /// Plays when it is picked up.
    #[table(optional)]
    pub sound: SoundId,
}

/// Something that may be left behind.
#[derive(Table)]
#[repr(C)]
pub struct Drop {
    /// What.
    pub item: TableId<Item>,
    /// How often, in percent. At most one drop of a list is left.
    #[table(range = 1..=100)]
    pub chance: u8,
}

/// When a thing is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Table)]
#[repr(u8)]
#[allow(missing_docs, reason = "each is named after its time")]
pub enum Solid {
    Always,
    Off,
    On,
    Never,
}

/// A file of `things/`: a door, a chest, a sign, a switch, a pot or a block. It is on or off.
#[derive(Table)]
#[repr(C)]
pub struct Thing {
    /// Its frames when it is off, and then any for when it is on.
    pub look: SpriteId,
    /// How many of those are for off.
    #[table(optional)]
    pub frames: u8,
    /// Its cells across and down.
    #[table(optional, range = 1..=15)]
    pub size: [u8; 2],
    /// Everyone is drawn over it.
    #[table(optional)]
    pub flat: bool,
    /// When it is in the way.
    #[table(optional)]
    pub solid: Solid,
    /// Shots and fliers pass over it.
    #[table(optional)]
    pub low: bool,
    /// The elements that turn it on.
    #[table(optional)]
    pub on: List<Name, 4>,
    /// The elements that turn it off.
    #[table(optional)]
    pub off: List<Name, 4>,
    /// The elements that slide it by a cell.
    #[table(optional)]
    pub pushed: List<Name, 4>,
    /// How long it stays on, if not for good.
    #[table(optional, range = 1..=30000)]
    pub lasts: Ticks,
    /// Its state is saved.
    #[table(optional)]
    pub keeps: bool,
    /// A tether pulls the hero to it.
    #[table(optional)]
    pub anchor: bool,
    /// Its cells are floor while it is on.
    #[table(optional)]
    pub bridge: bool,
    /// Plays when it changes.
    #[table(optional)]
    pub sound: SoundId,
    /// There is a puff when it turns on.
    #[table(optional)]
    pub puff: bool,
    /// What it may leave when it turns on.
    #[table(optional)]
    pub drops: List<Drop, 4>,
}

impl Thing {
    /// Its cells across and down: one each way, unless it says.
    pub fn size(&self) -> Point {
        Point::new(or(self.size[0], 1).into(), or(self.size[1], 1).into())
    }

    /// Whether it is in the way in that state.
    pub fn blocks(&self, is_on: bool) -> bool {
        match self.solid {
            // So that a bridge need not say when it is solid.
            Solid::Always => !(self.bridge && is_on),
            Solid::Off => !is_on,
            Solid::On => is_on,
            Solid::Never => false,
        }
    }
}

/// A file of `people/`. The hero is one too.
#[derive(Table)]
#[repr(C)]
pub struct Person {
    /// Their walk.
    pub look: SpriteId,
    /// The rows of that sheet.
    #[table(optional, range = 1..=4)]
    pub views: u8,
    /// Shown over what they say.
    #[table(optional)]
    pub name: TextId,
    /// Shown beside it.
    #[table(optional)]
    pub portrait: SpriteId,
    /// Plays as it is typed.
    #[table(optional)]
    pub voice: SoundId,
    /// Their pixels a tick.
    #[table(optional, range = 0..=4)]
    pub speed: Fx,
}

impl Person {
    /// The rows of their sheet: three, unless it says.
    pub fn views(&self) -> u8 {
        or(self.views, 3)
    }

    /// Their pixels a tick: a half, unless it says.
    pub fn speed(&self) -> Fx {
        or(self.speed, Fx::HALF)
    }
}
