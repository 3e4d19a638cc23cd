//! What things that stand still do: making, researching, paying and changing hands.

use super::Field;
use crate::event::Happening;
use crate::index::MAX_MOVER_PX;
use crate::kind::{Category, Kind, Role};
use crate::place::{Area, FINE, Offset, Spot};
use crate::player::{Owner, Teams};
use crate::terrain::touching;
use crate::unit::{Life, Order, Storey, Unit};

/// How near to an outpost's edge a unit must stand to take it, or to keep it from being taken.
const CAPTURE_PX: i32 = 28;
/// An outpost looks round once in this many strides.
const CAPTURE_STRIDES: u16 = 4;

impl Field<'_> {
    #[inline(never)]
    pub(super) fn work(&mut self, slot: u16) {
        self.be_noticed(slot);
        match self.unit(slot).role {
            Role::Resource => self.unit_mut(slot).load = 0,
            Role::Outpost => self.keep_outpost(slot),
            _ => self.produce(slot),
        }
    }

    fn produce(&mut self, slot: u16) {
        let Unit { owner, at, order, progress, .. } = *self.unit(slot);
        let Some(&kind) = self.unit(slot).queue().first() else { return };
        let stats = self.stats(kind);
        if progress + 1 < stats.build_strides {
            self.unit_mut(slot).progress += 1;
            return;
        }
        if stats.role == Role::Upgrade {
            self.grant(owner, kind);
        } else {
            // With no slot or no way out, it waits in the building.
            let made =
                self.door(slot, kind).and_then(|door| self.add(kind, owner, door, Life::Whole));
            let Some(made) = made else { return };
            self.unit_mut(made.slot).obey(order, 24);
        }
        self.dequeue(slot, 0);
        self.finish(kind, owner, at);
    }

    pub(crate) fn finish(&mut self, kind: Kind, owner: Owner, at: Spot) {
        let made = &mut self.player_mut(owner).tally.made;
        *made = made.saturating_add(1);
        self.tell(Happening::Finished, kind, owner, at);
    }

    pub(crate) fn grant(&mut self, owner: Owner, upgrade: Kind) {
        let (boost, boosts) = (self.stats(upgrade).boost, self.stats(upgrade).boosts);
        let player = self.player_mut(owner);
        if !player.has.contains(upgrade) {
            player.count_in(upgrade, 1);
            let boosted = Category::ALL.into_iter().filter(|&category| boosts.contains(category));
            boosted.for_each(|category| player.boosts[category as usize].add(boost));
        }
    }

    /// Where a new unit comes out: on the side of the rally point, or else in front.
    fn door(&self, slot: u16, kind: Kind) -> Option<Spot> {
        let (building, stats) = (self.unit(slot), self.stats(kind));
        if stats.category == Category::Air {
            return Some(building.at);
        }
        let rally = match building.order {
            Order::Move(goal) | Order::AttackMove(goal) => Some(goal),
            Order::Attack(id) | Order::Guard(id) | Order::Gather(id) | Order::Work(id) => {
                self.get(id).map(|unit| unit.at)
            }
            Order::Idle | Order::Stop => None,
        };
        let rally = rally.unwrap_or(building.at + Offset { x: 0, y: 64 * FINE });
        let area = touching(Area::around(building.at, self.stats(building.kind).size), stats.size);
        let doors = self.terrain.room().beside(area, stats.size, 2);
        doors
            .map(|cell| Area::new(cell, stats.size.into()).centre())
            .min_by_key(|door| door.distance(rally))
    }

    fn dequeue(&mut self, slot: u16, place: usize) {
        let unit = self.unit_mut(slot);
        let (kind, owner) = (unit.queue[place], unit.owner);
        unit.queue.copy_within(place + 1.., place);
        unit.queued -= 1;
        if place == 0 {
            unit.progress = 0;
        }
        let is_upgrade = self.stats(kind).role == Role::Upgrade;
        let player = self.player_mut(owner);
        player.researching.set(kind, false);
        player.queued_units = player.queued_units.saturating_sub(u16::from(!is_upgrade));
    }

    /// Takes the last thing off a building's queue, if there is one, and gives its cost back.
    pub(crate) fn cancel_last(&mut self, slot: u16) -> bool {
        let unit = self.unit(slot);
        let Some(&kind) = unit.queue().last() else { return false };
        let (owner, cost, place) = (unit.owner, self.stats(kind).cost, unit.queue().len() - 1);
        self.dequeue(slot, place);
        let ore = &mut self.player_mut(owner).ore;
        *ore = ore.saturating_add(cost);
        true
    }

    fn keep_outpost(&mut self, slot: u16) {
        let Unit { kind, owner, at, load: waited, .. } = *self.unit(slot);
        let stats = self.stats(kind);
        let (pay, is_due, strides) =
            (stats.ore, waited >= stats.work_strides.max(1) - 1, stats.build_strides);
        self.unit_mut(slot).load = if is_due { 0 } else { waited + 1 };
        if is_due {
            self.player_mut(owner).earn(pay.into());
        }
        if !self.strides(slot).is_multiple_of(CAPTURE_STRIDES.into()) {
            return;
        }
        let taker =
            self.lone_visitor(slot).filter(|&it| self.player(it).team != self.player(owner).team);
        let progress = &mut self.unit_mut(slot).progress;
        *progress = match taker {
            Some(_) => progress.saturating_add(CAPTURE_STRIDES),
            None => progress.saturating_sub(CAPTURE_STRIDES),
        };
        if let Some(taker) = taker.filter(|_| *progress >= strides) {
            self.hand_over(slot, taker);
            self.tell(Happening::Captured, kind, taker, at);
        }
    }

    /// The owner of a unit on the ground beside this one, if all that are there are of one team.
    fn lone_visitor(&self, slot: u16) -> Option<Owner> {
        let (outpost, mut teams, mut visitor) = (self.unit(slot), 0u8, None);
        let reach = (i32::from(outpost.radius_px + MAX_MOVER_PX) + CAPTURE_PX) * FINE;
        self.index.view().around(
            outpost.at,
            Offset { x: reach, y: reach },
            Teams(0xF),
            |_, unit| {
                let is_a_team = unit.target_team != Teams::NONE;
                if unit.storey == Storey::Ground
                    && is_a_team
                    && outpost.gap_from(unit.at) <= CAPTURE_PX
                {
                    (teams, visitor) = (teams | unit.target_team.0, Some(unit.owner));
                }
            },
        );
        visitor.filter(|_| teams.is_power_of_two())
    }

    pub(crate) fn hand_over(&mut self, slot: u16, owner: Owner) {
        while self.cancel_last(slot) {}
        self.enlist(slot, -1);
        self.index.unlink(slot);
        let unit = self.unit_mut(slot);
        unit.owner = owner;
        unit.obey(Order::Idle, 0);
        if unit.life == Life::Whole {
            unit.progress = 0;
        }
        self.enlist(slot, 1);
        self.index.link(slot);
    }
}
