//! A Tiled map's properties, tiles and objects. Each list is the objects of the class of its name.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::{Enemy, Item, Person, Thing};
use crate::grid::Facing;

/// A file of `maps/`.
#[derive(Table)]
#[repr(C)]
pub struct Map {
    /// Its tune. With none, what is playing goes on.
    #[table(optional)]
    pub music: MusicId,
    /// Its name, for the player.
    #[table(optional)]
    pub title: TextId,
    /// The story script of each arrival.
    #[table(optional)]
    pub script: ScriptId,
    /// It is one room, with a camera that follows the hero.
    #[table(optional)]
    pub scrolls: bool,
    /// The sets of tile properties.
    pub tiles: List<Tile, 16>,
    /// Where warps and scripts can send someone.
    pub place: List<Place, 64>,
    /// The ways to other maps.
    pub warp: List<Warp, 48>,
    /// Doors, chests, signs, switches, pots and blocks.
    pub thing: List<ThingObject, 320>,
    /// Those to talk to.
    pub person: List<PersonObject, 24>,
    /// Those to fight.
    pub enemy: List<EnemyObject, 128>,
    /// What lies about, or is for sale.
    pub item: List<ItemObject, 64>,
    /// Where scripts start.
    pub trigger: List<Trigger, 48>,
    /// What can be heard from afar.
    pub sound: List<SoundObject, 16>,
    /// Parts with a tune or a name of their own.
    pub area: List<Area, 16>,
}

impl Map {
    /// The place called `name`.
    pub fn find(&self, name: Name) -> Option<&Place> {
        self.place.iter().find(|place| place.name == name)
    }
}

/// What a tile that is not solid is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Table)]
#[repr(u8)]
pub enum Ground {
    /// Everyone crosses it.
    Floor,
    /// The hero is slower on it.
    Slow,
    /// Swimmers, fliers and shots cross it.
    Water,
    /// Fliers and shots cross it.
    Pit,
    /// The same, and the hero can talk across it.
    Counter,
}

/// A tile's properties.
#[derive(Table)]
#[repr(C)]
pub struct Tile {
    /// What it is like.
    #[table(optional)]
    pub ground: Ground,
}

/// A named point.
#[derive(Table)]
#[repr(C)]
pub struct Place {
    /// The object's name.
    pub name: Name,
    /// Where it is.
    pub at: Vec2,
    /// How the hero arrives there.
    #[table(optional)]
    pub facing: Facing,
}

/// The flags and items that decide whether an object is there.
#[derive(Clone, Copy)]
pub struct Condition<'a> {
    /// All of these must hold.
    pub needs: &'a List<Name, 3>,
    /// None of these may.
    pub unless: &'a List<Name, 3>,
}

impl Condition<'_> {
    /// Whether it asks for nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.needs.is_empty() && self.unless.is_empty()
    }

    /// Whether it is met, given which names hold.
    pub fn is_met(self, holds: impl Fn(Name) -> bool) -> bool {
        self.is_empty()
            || self.needs.iter().all(|name| holds(*name))
                && !self.unless.iter().any(|name| holds(*name))
    }
}

/// Declares classes of object, each with an id and a condition besides its own fields.
macro_rules! objects {
    ($($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $kind:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Table)]
        #[repr(C)]
        pub struct $name {
            $($(#[$note])* pub $field: $kind,)*
            /// Tiled's number for it.
            pub id: u16,
            #[table(optional)]
            needs: List<Name, 3>,
            #[table(optional)]
            unless: List<Name, 3>,
        }

        impl $name {
            /// When it is there.
            #[inline]
            pub fn condition(&self) -> Condition<'_> {
                Condition { needs: &self.needs, unless: &self.unless }
            }
        }
    )*};
}

objects! {
    /// A way to another map.
    Warp {
        /// Where it starts.
        area: Rect,
        /// The place that it leads to.
        place: Name,
        /// The map of that place.
        to: LevelId<Map>,
        /// Plays instead of the usual sound.
        #[table(optional)]
        sound: SoundId,
    }

    /// One thing.
    ThingObject {
        /// Its middle.
        at: Vec2,
        /// It is on exactly while all of these hold.
        #[table(optional)]
        when: List<Name, 4>,
        /// Holds while it is on.
        #[table(optional)]
        flag: Name,
        /// What it is.
        kind: TableId<Thing>,
        /// What turning it on spends.
        #[table(optional)]
        key: TableId<Item>,
        /// What turning it on gives.
        #[table(optional)]
        item: TableId<Item>,
        /// How many of that.
        #[table(optional, range = 1..=999)]
        count: u16,
        /// What turning it on, or reading it, shows.
        #[table(optional)]
        text: TextId,
        /// What that runs.
        #[table(optional)]
        script: ScriptId,
        /// Its state is saved, whatever its kind says.
        #[table(optional)]
        keep: bool,
    }

    /// One person.
    PersonObject {
        /// Where they start.
        at: Vec2,
        /// The round that they walk.
        points: List<Vec2, 8>,
        /// Who they are.
        kind: TableId<Person>,
        /// What they say.
        #[table(optional)]
        text: TextId,
        /// What talking to them runs.
        #[table(optional)]
        script: ScriptId,
        /// What they hand over, the first time.
        #[table(optional)]
        item: TableId<Item>,
        /// How they stand.
        #[table(optional)]
        facing: Facing,
    }

    /// One enemy.
    EnemyObject {
        /// Where it starts.
        at: Vec2,
        /// Is set by its death, and keeps it dead.
        #[table(optional)]
        flag: Name,
        /// What it is.
        kind: TableId<Enemy>,
        /// What its death runs.
        #[table(optional)]
        script: ScriptId,
        /// What its death gives.
        #[table(optional)]
        item: TableId<Item>,
    }

    /// An item that lies about, or is for sale.
    ItemObject {
        /// Where it lies.
        at: Vec2,
        /// Is set when it is taken.
        #[table(optional)]
        flag: Name,
        /// What it is.
        kind: TableId<Item>,
        /// How many.
        #[table(optional, range = 1..=999)]
        count: u16,
        /// What it costs.
        #[table(optional, range = 1..=999)]
        price: u16,
        /// It comes back.
        #[table(optional)]
        again: bool,
    }

    /// Where a script starts.
    Trigger {
        /// The hero sets it off by stepping in.
        area: Rect,
        /// Is set when it goes off, and keeps it from going off again.
        #[table(optional)]
        flag: Name,
        /// What it runs.
        script: ScriptId,
    }

    /// A sound that loops.
    SoundObject {
        /// Where it comes from.
        at: Vec2,
        /// How loud it is.
        #[table(optional, range = 0..=2)]
        volume: Fx,
        /// What it is.
        sound: SoundId,
    }

    /// A part of a map.
    Area {
        /// What it covers.
        area: Rect,
        /// Its tune.
        #[table(optional)]
        music: MusicId,
        /// Its name.
        #[table(optional)]
        title: TextId,
    }
}
