//! One thing on the map, and what it has been told to do.

use pockstep::prelude::*;

use crate::STRIDE_TICKS;
use crate::kind::{Category, Kind, MAX_GUNS, Role};
use crate::place::{Heading, Spot};
use crate::player::{Owner, Teams};

/// How many things a building can have waiting to be made.
pub const QUEUE_LENGTH: usize = 5;

/// The name of a unit or a building. A blank one names nothing, and nor does one whose unit is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, State)]
#[repr(C, align(4))]
pub struct UnitId {
    pub(crate) slot: u16,
    pub(crate) serial: u16,
}

impl UnitId {
    /// The same name as one number, for other programs.
    pub fn to_bits(self) -> u32 {
        u32::from(self.serial) << 16 | u32::from(self.slot)
    }

    /// The name that [`to_bits`](Self::to_bits) gave `bits` for. Any number is safe to use.
    pub fn from_bits(bits: u32) -> Self {
        Self { slot: bits as u16, serial: (bits >> 16) as u16 }
    }
}

/// What a player can tell a unit. A building passes its order on to the units that it makes, which
/// is its rally point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Order {
    /// Guard the place where it stands: chase what comes near, and come back. A worker looks for ore.
    Idle,
    /// Stand still, whatever happens. Guns still fire.
    Stop,
    /// Go there, and stop for nothing. Turrets fire on the way.
    Move(Spot),
    /// Go there, fighting whatever is on the way.
    AttackMove(Spot),
    /// Hunt this enemy.
    Attack(UnitId),
    /// Stay by this friend, and fight for it.
    Guard(UnitId),
    /// Carry ore from this resource to the nearest depot.
    Gather(UnitId),
    /// Finish or repair this building.
    Work(UnitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Life {
    Free,
    Whole,
    /// A building that is not finished.
    Site,
    /// A building that is gone, which a team still believes in.
    Memory,
}

/// Who pushes whom: only equals do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Storey {
    Fixed,
    Ground,
    Air,
}

#[derive(Clone, Copy, Debug, State)]
pub(crate) struct Turret {
    pub(crate) target: UnitId,
    pub(crate) aim: Heading,
    pub(crate) reload_strides: u8,
}

/// The searches read many units' first fields, so those repeat what the catalogue knows.
#[derive(Clone, Debug, State)]
#[repr(C)]
pub(crate) struct Unit {
    /// Where its current stride ends.
    pub(crate) at: Spot,
    /// One more than the slot of the next unit in its bucket, or 0.
    pub(crate) next: u16,
    pub(crate) serial: u16,
    pub(crate) life: Life,
    pub(crate) storey: Storey,
    pub(crate) radius_px: u8,
    pub(crate) category: Category,
    /// Its team, or none if it is neutral or cannot be hurt.
    pub(crate) target_team: Teams,
    pub(crate) is_armed: bool,
    pub(crate) role: Role,
    pub(crate) kind: Kind,

    pub(crate) owner: Owner,
    /// The teams that have seen this building.
    pub(crate) known_to: Teams,
    pub(crate) heading: Heading,
    /// It is under way, and not merely being pushed.
    pub(crate) is_going: bool,
    /// Its next stride can be the same as this one, with no thought.
    pub(crate) is_steady: bool,
    /// It has mined or built in this stride.
    pub(crate) is_working: bool,
    /// It has got to its goal, and others with that goal stop beside it.
    pub(crate) is_settled: bool,
    /// It touches such a unit.
    pub(crate) has_company: bool,
    /// How many strides in a row it has hardly moved.
    pub(crate) stalls: u8,
    /// What its current stride covers, in eighths of a pixel.
    pub(crate) step: [i8; 2],
    /// How near its goal is near enough, for the group that it was sent with.
    pub(crate) spread_px: u8,
    /// The ore that a worker carries, or how many workers a resource has served this stride.
    pub(crate) load: u8,
    pub(crate) health: u16,
    /// Strides spent on its task: mining, making, being built or being captured.
    pub(crate) progress: u16,
    /// The low half of the tick of the last hit on it, or 0.
    pub(crate) hurt_at: u16,
    pub(crate) goal: Spot,
    /// Where the pathfinder last sent it on the way there, or blank.
    pub(crate) via: Spot,
    /// What its behaviour remembers.
    pub(crate) post: Spot,
    /// The enemy that it is minding, or the depot of a worker that gathers.
    pub(crate) foe: UnitId,
    pub(crate) order: Order,
    pub(crate) turrets: [Turret; MAX_GUNS],
    pub(crate) queued: u8,
    pub(crate) queue: [Kind; QUEUE_LENGTH],
}

impl Unit {
    #[inline(always)]
    pub(crate) fn is_alive(&self) -> bool {
        matches!(self.life, Life::Whole | Life::Site)
    }

    /// The pixel that it has got to, `ticks` into its stride.
    #[inline(always)]
    pub(crate) fn point(&self, ticks: u32) -> Point {
        let (stride, left) = (STRIDE_TICKS as i32, (STRIDE_TICKS - 1 - ticks) as i32);
        Point {
            x: (self.at.x as i32 * stride - self.step[0] as i32 * left) >> 6,
            y: (self.at.y as i32 * stride - self.step[1] as i32 * left) >> 6,
        }
    }

    pub(crate) fn queue(&self) -> &[Kind] {
        &self.queue[..QUEUE_LENGTH.min(self.queued.into())]
    }

    /// The pixels from `from` to its edge, which is square for a building.
    #[inline(always)]
    pub(crate) fn gap_from(&self, from: Spot) -> i32 {
        let (mut way, radius) = (self.at - from, i32::from(self.radius_px) << 3);
        if self.storey != Storey::Fixed {
            return (way.length() - radius) >> 3;
        }
        let outside = |part: i32| if part.abs() > radius { part.abs() - radius } else { 0 };
        (way.x, way.y) = (outside(way.x), outside(way.y));
        way.length() >> 3
    }

    /// Gives it a new order, and forgets how the last one was going.
    pub(crate) fn obey(&mut self, order: Order, spread_px: u8) {
        if self.storey != Storey::Fixed && self.order != order {
            (self.stalls, self.progress, self.has_company) = (0, 0, false);
            (self.post, self.foe, self.is_steady) = (self.at, UnitId::BLANK, false);
        }
        (self.order, self.spread_px) = (order, spread_px);
    }
}
