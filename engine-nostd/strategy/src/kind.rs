//! What a battle knows of each kind of unit: its [definition](crate::definition), in the battle's
//! own measures.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::table::Name;

use crate::definition::Definition;
use crate::index::MAX_MOVER_PX;
use crate::place::CELL_PX;
use crate::terrain::MAX_SIZE;

/// How many kinds a roster can have, counting buildings and upgrades.
pub const MAX_KINDS: usize = 32;
/// How many guns a unit can carry.
pub const MAX_GUNS: usize = 3;

/// A kind of unit, building or upgrade: its place in the roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, State)]
pub struct Kind(pub u8);

impl Kind {
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % MAX_KINDS
    }
}

/// A set of kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct Kinds(pub(crate) u32);

impl Kinds {
    /// Whether `kind` is in it.
    #[inline(always)]
    pub fn contains(self, kind: Kind) -> bool {
        self.0 >> kind.index() & 1 != 0
    }

    /// Whether it has no kind.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those that are in `others` too.
    pub fn and(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    /// These and `others`.
    pub fn or(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Those that are not in `others`.
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Its kinds, in the roster's order.
    pub fn iter(self) -> impl Iterator<Item = Kind> + Clone {
        let kinds = (0..MAX_KINDS as u8).take_while(move |first| self.0 >> first != 0).map(Kind);
        kinds.filter(move |&kind| self.contains(kind))
    }

    pub(crate) fn set(&mut self, kind: Kind, is_in: bool) {
        self.0 = self.0 & !(1 << kind.index()) | u32::from(is_in) << kind.index();
    }
}

impl FromIterator<Kind> for Kinds {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind.index()))
    }
}

/// What a kind is for: a blueprint's `Behavior`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Table)]
#[repr(u8)]
pub enum Role {
    /// Moves and fights.
    Soldier,
    /// Gathers, builds and repairs.
    Worker,
    /// A building.
    Structure,
    /// A building that workers bring ore to.
    Depot,
    /// Ore in the ground. Its health is how much is left.
    Resource,
    /// Cannot be hurt. It belongs to the last team that stood alone beside it, and pays its owner.
    Outpost,
    /// Not a thing on the map, but a boost that a building researches.
    Upgrade,
}

impl Role {
    /// Whether it moves.
    #[inline(always)]
    pub fn is_mobile(self) -> bool {
        matches!(self, Self::Soldier | Self::Worker)
    }

    /// Whether it is something that workers build.
    #[inline(always)]
    pub fn is_building(self) -> bool {
        matches!(self, Self::Structure | Self::Depot)
    }
}

/// What guns and upgrades tell units apart by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Table)]
#[repr(u8)]
pub enum Category {
    /// Lightly built, on the ground.
    Light,
    /// Armoured, on the ground.
    Heavy,
    /// Flies over everything.
    Air,
    /// Stands still.
    Building,
}

impl Category {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Light, Self::Heavy, Self::Air, Self::Building];
}

/// A set of categories.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct Categories(pub(crate) u8);

impl Categories {
    /// Whether `category` is in it.
    #[inline(always)]
    pub fn contains(self, category: Category) -> bool {
        self.0 >> category as u8 & 1 != 0
    }
}

impl FromIterator<Category> for Categories {
    fn from_iter<I: IntoIterator<Item = Category>>(categories: I) -> Self {
        Self(categories.into_iter().fold(0, |bits, category| bits | 1 << category as u8))
    }
}

/// How a bullet gets to its target: a bullet's `Type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Table)]
#[repr(u8)]
pub enum Flight {
    /// Follows its target, and always hits.
    Homing,
    /// Lands where the target was, so a quick one gets away.
    Shell,
    /// Hits at once, and shows for a few ticks.
    Beam,
}

/// A gun on a mount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Gun {
    /// What it can shoot at.
    pub attacks: Categories,
    /// What it does double damage to.
    pub strong: Categories,
    /// Health taken by a hit, before armour.
    pub damage: u8,
    /// How far it shoots, to the edge of its target.
    pub range_px: u8,
    /// How far from where it lands a bullet hurts.
    pub splash_px: u8,
    /// The time between shots.
    pub reload_strides: u8,
    /// In 256ths of a turn a stride. With 0 it points where the hull does.
    pub turn: u8,
    /// How its bullets fly.
    pub flight: Flight,
    /// Its bullets' speed, in eighths of a pixel a tick.
    pub bullet_speed: u8,
    /// Its place on a hull that faces right, in pixels from the middle.
    pub mount: [i8; 2],
}

/// What upgrades add to a unit's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Boost {
    /// To each gun's damage.
    pub damage: u8,
    /// To its armour.
    pub armour: u8,
    /// To its speed, in the measure of [`Stats::speed`].
    pub speed: u8,
    /// To each gun's range.
    pub range_px: u8,
    /// To a worker's load.
    pub ore: u8,
}

impl Boost {
    pub(crate) fn add(&mut self, more: Self) {
        self.damage = self.damage.saturating_add(more.damage);
        self.armour = self.armour.saturating_add(more.armour);
        self.speed = self.speed.saturating_add(more.speed);
        self.range_px = self.range_px.saturating_add(more.range_px);
        self.ore = self.ore.saturating_add(more.ore);
    }
}

/// The numbers of one kind. A stride is [`STRIDE_TICKS`](crate::STRIDE_TICKS) ticks.
#[derive(Clone, Debug, PartialEq, Eq, State)]
pub struct Stats {
    /// Its blueprint's `ID`, which stays the same when the roster changes.
    pub name: Name,
    /// The file that they came from, which has its looks and sounds too.
    pub definition: TableId<Definition>,
    /// What it is for.
    pub role: Role,
    /// What guns take it for.
    pub category: Category,
    /// Its health when whole.
    pub health: u16,
    /// Taken off every hit, though each does at least 1.
    pub armour: u8,
    /// In eighths of a pixel a stride, which is 64ths of a pixel a tick.
    pub speed: u8,
    /// In 256ths of a turn a stride.
    pub turn: u8,
    /// How far it sees.
    pub sight_cells: u8,
    /// The side of the square of cells that it needs, from 1 to 3.
    pub size: u8,
    /// How close others come before they are pushed away.
    pub radius_px: u8,
    /// In ore.
    pub cost: u16,
    /// The time to make, build, research or capture it.
    pub build_strides: u16,
    /// A worker's load, how many workers a resource serves at once, or an outpost's pay.
    pub ore: u8,
    /// The time that a worker takes to fill its load, or between an outpost's payments.
    pub work_strides: u8,
    /// What its player must have first.
    pub requires: Kinds,
    /// What it can make, build or research.
    pub makes: Kinds,
    /// What an upgrade adds.
    pub boost: Boost,
    /// What an upgrade adds it to.
    pub boosts: Categories,
    /// Its guns.
    pub guns: Vec<Gun, MAX_GUNS>,
}

impl Stats {
    /// The same, with whatever the battle's searches could not cope with cut down.
    pub(crate) fn within_limits(mut self) -> Self {
        self.size = self.size.clamp(1, MAX_SIZE);
        self.health = self.health.max(1);
        self.radius_px = match self.role.is_mobile() {
            true => self.radius_px.clamp(1, MAX_MOVER_PX),
            false => self.size * (CELL_PX / 2) as u8,
        };
        self
    }
}

/// Every kind of a battle.
#[derive(State)]
pub struct Blueprints {
    stats: [Stats; MAX_KINDS],
    all: Kinds,
    by_role: [Kinds; 7],
}

impl Blueprints {
    /// The numbers of `kind`.
    #[inline(always)]
    pub fn stats(&self, kind: Kind) -> &Stats {
        &self.stats[kind.index()]
    }

    /// The kinds that have been defined.
    pub fn all(&self) -> Kinds {
        self.all
    }

    /// The kinds that have `role`.
    pub fn with_role(&self, role: Role) -> Kinds {
        self.by_role[role as usize]
    }

    /// The kind that the file `definition` defines.
    pub fn find(&self, definition: TableId<Definition>) -> Option<Kind> {
        self.all.iter().find(|&kind| self.stats(kind).definition == definition)
    }

    /// The kind whose blueprint has this `ID`.
    pub fn named(&self, name: Name) -> Option<Kind> {
        self.all.iter().find(|&kind| self.stats(kind).name == name)
    }

    pub(crate) fn define(&mut self, kind: Kind, stats: Stats) {
        self.all.set(kind, true);
        for (role, kinds) in self.by_role.iter_mut().enumerate() {
            kinds.set(kind, role == stats.role as usize);
        }
        self.stats[kind.index()] = stats;
    }
}
