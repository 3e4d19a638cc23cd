//! A unit's XML file, in three parts: how it looks, what it is, and what its guns do.
//!
//! ```
//! use pockstep_strategy::definition::Definition;
//! use pockstep_strategy::mission::Director;
//! use pockstep_strategy::{Kind, Role, Roster};
//!
//! pockstep::content!(
//!     mod art in "examples/content", roster: Roster, units: Definition, truce: Director<'static>,
//! );
//!
//! # fn main() {
//! let content = pockstep_content::build(&CONTENT, None).unwrap();
//! // As units/plating.xml has it, and then as a battle takes it.
//! assert_eq!(content.table(art::PLATING).blueprint.behavior, Role::Upgrade);
//! assert_eq!(content.table(art::ROSTER).stats(&content, Kind(0)).unwrap().cost, 150);
//! # }
//! ```

use pockstep::particles::Emitter;
use pockstep::prelude::*;
use pockstep::table::Name;

use crate::kind::{Category, Flight, MAX_GUNS, Role};

/// One file of `units/`.
#[derive(Table)]
#[repr(C)]
pub struct Definition {
    /// Its looks. Left out, the blueprint's `Model` names another file's.
    #[table(optional)]
    pub model_info: ModelInfo,
    /// Its numbers.
    pub blueprint: Blueprint,
    /// Its guns.
    #[table(optional)]
    pub animation_info: AnimationInfo,
}

/// A hull's sheet, and the mounts on it.
#[derive(Table)]
#[repr(C)]
pub struct ModelInfo {
    /// What blueprints call it.
    pub id: Name,
    /// The hull's sheet. Only an upgrade has none.
    #[table(optional)]
    pub path: SpriteId,
    /// How many directions it shows: an even number. The sheet has those from straight up,
    /// clockwise, to straight down, and the rest are mirrored. A building has none, and plays its
    /// frames; a resource has three frames, from full to nearly spent.
    #[table(optional, range = 2..=64)]
    pub facings: u8,
    /// How many sets of those directions the sheet has: standing, in mid-step, and carrying ore.
    /// One if it is left out.
    #[table(optional, range = 1..=3)]
    pub poses: u8,
    /// The same directions with its turret on and pointing ahead, for a hull with one turret in its
    /// middle. That is one sprite, so it is drawn when the turret does point ahead, or when sprites
    /// run short.
    #[table(optional)]
    pub whole: SpriteId,
    /// Its mounts.
    #[table(optional)]
    pub bones: List<Bone, MAX_GUNS>,
    /// How it is coloured.
    #[table(optional)]
    pub render_method: RenderMethod,
    /// Its picture in menus.
    #[table(optional)]
    pub icon: SpriteId,
    /// What it bursts into.
    #[table(optional)]
    pub death: TableId<Emitter>,
    /// How that sounds.
    #[table(optional)]
    pub death_sound: SoundId,
    /// What it gives off when it is badly hurt.
    #[table(optional)]
    pub smoke: TableId<Emitter>,
}

/// How a model is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Table)]
#[repr(u8)]
pub enum RenderMethod {
    /// As it was painted.
    Plain,
    /// Its palette is replaced with its owner's.
    TeamColour,
}

/// A named mount on a hull.
#[derive(Table)]
#[repr(C)]
pub struct Bone {
    /// What controllers call it.
    pub name: Name,
    /// The sheet of the turret that sits on it, if one shows.
    #[table(optional)]
    pub path: SpriteId,
    /// How many directions that sheet shows, as for a hull.
    #[table(optional, range = 2..=64)]
    pub facings: u8,
    /// In pixels from the middle of a hull that faces right.
    #[table(optional)]
    pub offset: [i8; 2],
}

/// What a unit, building or upgrade is.
#[derive(Table)]
#[repr(C)]
pub struct Blueprint {
    /// Its name in maps, saves and other programs: the stem of its file.
    pub id: Name,
    /// What it is for.
    pub behavior: Role,
    /// The `ID` of its model.
    pub model: Name,
    /// Its name on the screen.
    #[table(optional)]
    pub title: TextId,
    /// A line that says what it is good for.
    #[table(optional)]
    pub about: TextId,
    /// What guns take it for.
    #[table(optional)]
    pub category: Category,
    /// Its health, or a resource's ore.
    #[table(optional, range = 1..=30_000)]
    pub health: u16,
    /// Taken off every hit.
    #[table(optional)]
    pub armor: u8,
    /// In degrees a tick.
    #[table(optional, range = 0..=20)]
    pub turn_speed: Fx,
    /// In pixels a tick, of which at most 1.875 count.
    #[table(optional, range = 0..=2)]
    pub move_speed: Fx,
    /// How far it sees, in cells.
    #[table(optional, range = 0..=12)]
    pub los: u8,
    /// The side of the square of cells that it needs. One if it is left out.
    #[table(optional, range = 1..=3)]
    pub size: u8,
    /// How close others come before they are pushed, in pixels. Six for each cell of its size if
    /// it is left out.
    #[table(optional, range = 1..=16)]
    pub radius: u8,
    /// In ore.
    #[table(optional)]
    pub cost: u16,
    /// The time to make, build, research or capture it.
    #[table(optional)]
    pub build_time: Ticks,
    /// The buildings and upgrades that its player must have first.
    #[table(optional)]
    pub requires: List<TableId<Definition>, 4>,
    /// What it makes, builds or researches.
    #[table(optional)]
    pub makes: List<TableId<Definition>, 12>,
    /// A worker's load, how many workers a resource serves at once, or an outpost's pay.
    #[table(optional)]
    pub ore: u8,
    /// The time that a worker takes to fill its load, or between an outpost's payments.
    #[table(optional, range = 0..=2040)]
    pub work_time: Ticks,
    /// What an upgrade adds.
    #[table(optional)]
    pub boost: Improvement,
}

/// What an upgrade adds, in the measures of the keys with the same names.
#[derive(Table)]
#[repr(C)]
pub struct Improvement {
    /// The categories that get it.
    pub categories: List<Category, 4>,
    /// To each gun's damage.
    #[table(optional)]
    pub damage: u8,
    /// To armour.
    #[table(optional)]
    pub armor: u8,
    /// To speed.
    #[table(optional, range = 0..=1)]
    pub move_speed: Fx,
    /// To each gun's range.
    #[table(optional, range = 0..=64)]
    pub fire_dist: u8,
    /// To a worker's load.
    #[table(optional)]
    pub ore: u8,
}

/// What moves a model's bones.
#[derive(Table)]
#[repr(C)]
pub struct AnimationInfo {
    /// The `ID` of its blueprint.
    pub key: Name,
    /// One for each gun.
    pub controllers: List<Controller, MAX_GUNS>,
}

/// A gun on a bone.
#[derive(Table)]
#[repr(C)]
pub struct Controller {
    /// The name of its mount.
    pub bone: Name,
    /// How it aims.
    pub class_name: ControllerClass,
    /// What it shoots at.
    pub attacks: List<Category, 4>,
    /// Its range, in pixels.
    #[table(range = 1..=190)]
    pub fire_dist: u8,
    /// The time between shots, to the nearest stride.
    #[table(range = 1..=2040)]
    pub reload_time: Ticks,
    /// A turret's, in degrees a tick.
    #[table(optional, range = 0..=20)]
    pub turn_speed: Fx,
    /// What it fires.
    pub bullet: Round,
}

/// How a gun aims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Table)]
#[repr(u8)]
pub enum ControllerClass {
    /// It turns by itself, and fires on the move.
    Turret,
    /// It points where the hull does, which turns for it when it stands.
    Fixed,
}

/// A controller's `Bullet`.
#[derive(Table)]
#[repr(C)]
pub struct Round {
    /// How it flies.
    pub r#type: Flight,
    /// The sound of firing it.
    #[table(optional)]
    pub sound: SoundId,
    /// In pixels a tick. A beam has none.
    #[table(optional, range = 0..=16)]
    pub move_speed: Fx,
    /// Health taken by a hit, before armour.
    pub damage: u8,
    /// Enemies within this many pixels of where it lands take half.
    #[table(optional, range = 0..=64)]
    pub radius: u8,
    /// What it does double damage to.
    #[table(optional)]
    pub strong: List<Category, 4>,
    /// Its sheet: one frame, or two that alternate.
    #[table(optional)]
    pub path: SpriteId,
    /// What it leaves behind as it flies.
    #[table(optional)]
    pub trail: TableId<Emitter>,
    /// What it bursts into.
    #[table(optional)]
    pub burst: TableId<Emitter>,
}
