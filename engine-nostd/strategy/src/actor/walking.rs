//! Going somewhere: choosing a direction, and then one stride among the crowd and the walls.
//!
//! Units are soft. They push one another apart, but never so hard that one that is going somewhere
//! stops, so no crowd can jam a gap.

use pockstep::State;

use super::Actor;
use crate::battle::Field;
use crate::kind::Role;
use crate::path::{ASKING_STRIDES, Trip, Way};
use crate::place::{Area, FINE, Heading, Offset, Spot};
use crate::terrain::Room;
use crate::unit::{Storey, UnitId};

/// The longest stride, which is under a cell so that none is jumped.
const MAX_STEP: i32 = 120;
/// How far a unit that stands still can be pushed in a stride.
const MAX_SHOVE: i32 = 3 * FINE;
/// After this many strides against a wall with no route, a unit gives up.
const PATIENCE: u8 = 6;
/// A hull that points further than this from its way turns before it drives.
const MAX_SWERVE: u8 = 56;

impl Actor<'_, '_> {
    /// Heads for `goal`. True when it is there, or as near as its group or the ground lets it get.
    pub fn go(&mut self, goal: Spot) -> bool {
        let goal = self.field.index.inside(goal);
        let (own, size) = (self.field.unit(self.slot), self.stats().size);
        let (distance, is_same) = (own.at.distance(goal), own.goal == goal);
        // One that meets its group far from the goal pushes in, the longer the further out it is.
        let outside = distance - i32::from(own.spread_px) / 2;
        let is_crowded_out = own.has_company && outside <= 2 * i32::from(own.stalls);
        let has_arrived = distance <= 2
            || (is_same && is_crowded_out)
            || !(is_same && self.keep_going(size) || self.head_for(goal, Area::around(goal, size)));
        let (via, own) = (self.aim.unwrap_or(Spot::BLANK), self.own_mut());
        (own.goal, own.via, own.is_settled) = (goal, via, has_arrived);
        has_arrived
    }

    /// The pathfinder's last answer holds for a few strides, while the unit is in the same cell.
    fn keep_going(&mut self, size: u8) -> bool {
        let own = self.own();
        let before =
            own.at + Offset { x: -2 * i32::from(own.step[0]), y: -2 * i32::from(own.step[1]) };
        let holds = self.via != Spot::BLANK
            && own.stalls == 0
            && !self.every(ASKING_STRIDES)
            && before.anchor(size) == own.at.anchor(size);
        self.aim = holds.then_some(self.via);
        holds
    }

    /// Heads for another unit or a building. False if it is gone, or there is no way to get nearer.
    pub fn approach(&mut self, other: UnitId) -> bool {
        let Some((goal, target)) = self.place_of(other) else { return false };
        self.head_for(goal, target)
    }

    /// The same, but only if nothing is in the way, so that a passing quarrel costs no search.
    pub fn chase(&mut self, other: UnitId) -> bool {
        let Some((goal, target)) = self.place_of(other) else { return false };
        let (own, size) = (self.own(), self.stats().size);
        let is_clear =
            own.flies() || self.field.terrain.room().is_clear(own.at, goal, size, target);
        self.aim = is_clear.then_some(goal);
        is_clear
    }

    /// Whether it stands within `gap_px` of the edge of `other`, edge to edge.
    pub fn is_beside(&self, other: UnitId, gap_px: i32) -> bool {
        let own = self.own();
        self.field
            .get(other)
            .is_some_and(|it| it.gap_from(own.at) <= gap_px + i32::from(own.radius_px))
    }

    fn place_of(&self, other: UnitId) -> Option<(Spot, Area)> {
        let other = self.field.get(other)?;
        let size =
            if other.storey == Storey::Fixed { self.field.stats(other.kind).size } else { 1 };
        Some((other.at, Area::around(other.at, size)))
    }

    fn head_for(&mut self, goal: Spot, target: Area) -> bool {
        let own = self.own();
        let (trip, stalls) =
            (Trip { from: own.at, size: self.stats().size, goal, target }, own.stalls);
        let way = if own.flies() {
            Way::Straight
        } else {
            self.field.paths.way(self.field.terrain.room(), &trip)
        };
        self.aim = match way {
            Way::Via(next) => Some(next),
            Way::Straight if stalls >= PATIENCE => None,
            Way::Straight => Some(goal),
            Way::Searching => {
                self.own_mut().stalls = 0;
                Some(goal)
            }
        };
        self.aim.is_some()
    }

    /// Takes this stride's step. One that is at rest feels for pushes only at every other.
    #[inline(never)]
    pub(crate) fn walk(self) {
        let own = self.own();
        if self.aim.is_none() && !own.is_going && own.step == [0; 2] && !self.every(2) {
            return;
        }
        let stats = self.stats();
        let boost = self.field.player(own.owner).boost(own.category).speed;
        let (at, size, speed) =
            (own.at, stats.size, MAX_STEP.min(i32::from(stats.speed) + i32::from(boost)));
        let press = self.field.index.view().press(self.slot, self.aim.is_some());
        let room = (!own.flies()).then(|| self.field.terrain.room());
        let way_out = room
            .filter(|room| !room.fits(at.anchor(size), size))
            .map(|room| way_out(room, at, size));

        let (mut heading, mut driven) = (own.heading, None);
        if let Some(aim) = way_out.unwrap_or(self.aim) {
            let wanted = Heading::of(aim - at);
            heading = heading.approach(wanted, stats.turn);
            if heading.gap(wanted) <= MAX_SWERVE {
                // A twist to every push lets two that meet head on slip past each other.
                let twisted = press.push + Offset { x: -press.push.y >> 2, y: press.push.x >> 2 };
                let drive = wanted.times(speed.min((aim - at).length()));
                let step = drive + twisted.limited(speed - (speed >> 2));
                driven = Some(step.limited(MAX_STEP.min(speed + (speed >> 2))));
            }
        }
        let step = driven.unwrap_or_else(|| match press.push.length() {
            // The least push would only make a crowd creep.
            ..=1 => Offset::ZERO,
            _ => press.push.limited(MAX_SHOVE),
        });
        let to = match room {
            Some(room) if way_out.is_none() && step != Offset::ZERO => slide(room, at, step, size),
            _ => self.field.index.inside(at + step),
        };
        let is_turning = heading != own.heading;
        self.field.index.shift_to(self.slot, to);

        let (own, step) = (self.field.unit_mut(self.slot), to - at);
        let is_stalled = self.aim.is_some() && !is_turning && step.length() < speed >> 1;
        own.stalls = if is_stalled { own.stalls.saturating_add(1) } else { 0 };
        own.step = [step.x as i8, step.y as i8];
        (own.heading, own.has_company, own.is_going) =
            (heading, press.has_company, self.aim.is_some());
        own.is_settled &= !own.is_going;
        own.is_steady = match self.aim {
            Some(aim) => {
                !is_turning && !is_stalled && way_out.is_none() && (aim - to).length() > speed
            }
            None => step == Offset::ZERO && own.role == Role::Soldier,
        };
    }
}

impl Field<'_> {
    /// Takes the last stride's step again, as far as the walls allow.
    pub(crate) fn coast(&mut self, slot: u16) {
        let unit = self.unit(slot);
        if !unit.is_going {
            return;
        }
        let (at, step) = (unit.at, Offset { x: unit.step[0].into(), y: unit.step[1].into() });
        let to = match unit.flies() {
            true => self.index.inside(at + step),
            false => slide(self.terrain.room(), at, step, self.stats(unit.kind).size),
        };
        self.index.shift_to(slot, to);
        self.unit_mut(slot).step = [(to - at).x as i8, (to - at).y as i8];
    }
}

/// The nearest free place for a body that stands where it does not fit.
#[cold]
fn way_out(room: Room<'_>, at: Spot, size: u8) -> Option<Spot> {
    let places = room.beside(Area::new(at.anchor(size), 1), size, 4);
    places
        .map(|cell| Area::new(cell, size.into()).centre())
        .min_by_key(|&spot| (spot - at).length())
}

/// Where `step` ends: all the way, or along the wall that it meets. It cuts no corner.
fn slide(room: Room<'_>, at: Spot, step: Offset, size: u8) -> Spot {
    let to = at + step;
    let (from_cell, to_cell) = (at.anchor(size), to.anchor(size));
    if from_cell == to_cell {
        return to;
    }
    let (across, down) = (Spot { x: to.x, y: at.y }, Spot { x: at.x, y: to.y });
    match [across, down].map(|spot| room.fits(spot.anchor(size), size)) {
        [true, true] if room.fits(to_cell, size) => to,
        [true, true] if step.x.abs() < step.y.abs() => down,
        [true, _] => across,
        [_, true] => down,
        _ => at,
    }
}
