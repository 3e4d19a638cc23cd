//! What one player can do. A person's cursor and an AI are given the same.

use pockstep::State;

use crate::battle::Field;
use crate::event::Happening;
use crate::kind::{Kind, Role};
use crate::place::Spot;
use crate::player::{Owner, Signal};
use crate::seen::Standing;
use crate::sight::Sight;
use crate::unit::{Life, Order, QUEUE_LENGTH, Unit, UnitId};

/// A player that is a program. It is called once a tick, and should do a fixed amount of work.
pub trait Ai {
    /// Looks, and gives orders.
    fn think(&mut self, seat: &mut Seat<'_>);
}

/// Why a command was not taken. It has then changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Refusal {
    /// The unit is gone, is another player's, or does not do that.
    Unable,
    /// The player must have this first.
    Needs(Kind),
    /// The player has too little ore.
    Ore,
    /// The player has as many units as it may, or the battle has.
    UnitLimit,
    /// The building's queue is full.
    QueueFull,
    /// The player has that upgrade, or is researching it.
    Researched,
    /// The ground is taken, or is not flat.
    Blocked,
    /// The team cannot see the ground there.
    Dark,
}

/// One player's place at a battle.
pub struct Seat<'a> {
    field: Field<'a>,
    owner: Owner,
}

impl<'a> Seat<'a> {
    #[inline(always)]
    pub(crate) fn new(field: Field<'a>, owner: Owner) -> Self {
        Self { field, owner }
    }

    /// What the player can see.
    #[inline]
    pub fn sight(&self) -> Sight<'_> {
        self.field.sight(self.owner)
    }

    /// Gives an order to a group, which spreads out where it arrives; for a building it is the rally
    /// order. A unit that cannot do it goes along instead. Gives how many took it.
    pub fn order(&mut self, units: &[UnitId], order: Order) -> usize {
        let squares =
            units.iter().filter_map(|&id| self.own(id)).map(|it| u32::from(it.radius_px).pow(2));
        let spread_px = squares.sum::<u32>().isqrt().min(255) as u8;
        let target = match order {
            Order::Attack(id) | Order::Guard(id) | Order::Gather(id) | Order::Work(id) => {
                let Some(seen) = self.sight().unit(id) else { return 0 };
                Some((id, seen.at(), seen.standing(), seen.role(), seen.stats().category))
            }
            _ => None,
        };
        let mut taken = 0;
        for &id in units {
            let Some(unit) = self.own(id).filter(|unit| unit.role != Role::Outpost) else {
                continue;
            };
            let order = match target {
                Some((target, ..)) if target == id => continue,
                Some((target, at, standing, role, category)) => {
                    let (is_friend, guns) = (
                        matches!(standing, Standing::Own | Standing::Ally),
                        &self.field.stats(unit.kind).guns,
                    );
                    let is_handy = unit.role != Role::Soldier;
                    let can_hit = unit.role.is_building()
                        || guns.iter().any(|gun| gun.attacks.contains(category));
                    match order {
                        Order::Attack(_)
                            if standing == Standing::Enemy && role != Role::Outpost && can_hit =>
                        {
                            order
                        }
                        Order::Gather(_) if role == Role::Resource && is_handy => order,
                        Order::Work(_) if is_friend && role.is_building() && is_handy => order,
                        Order::Guard(_) | Order::Work(_) if is_friend => Order::Guard(target),
                        _ => Order::AttackMove(at),
                    }
                }
                None => order,
            };
            self.field.unit_mut(id.slot).obey(order, spread_px);
            taken += 1;
        }
        taken
    }

    /// Pays for a unit or an upgrade, and puts it in a building's queue.
    pub fn make(&mut self, building: UnitId, kind: Kind) -> Result<(), Refusal> {
        let queued = self
            .maker(building, kind)
            .filter(|it| it.role.is_building())
            .ok_or(Refusal::Unable)?
            .queue()
            .len();
        self.sight().can_afford(kind)?;
        let (role, cost) = (self.field.stats(kind).role, self.field.stats(kind).cost);
        if !role.is_mobile() && role != Role::Upgrade {
            return Err(Refusal::Unable);
        } else if queued == QUEUE_LENGTH {
            return Err(Refusal::QueueFull);
        }
        let unit = self.field.unit_mut(building.slot);
        (unit.queue[queued], unit.queued) = (kind, unit.queued + 1);
        let player = self.field.player_mut(self.owner);
        player.ore -= cost;
        player.researching.set(kind, role == Role::Upgrade);
        player.queued_units += u16::from(role.is_mobile());
        Ok(())
    }

    /// Pays for a building, marks out its site around `at`, and sends a worker to put it up.
    pub fn build(&mut self, worker: UnitId, kind: Kind, at: Spot) -> Result<UnitId, Refusal> {
        let is_building = self.field.stats(kind).role.is_building();
        self.maker(worker, kind)
            .filter(|it| it.role == Role::Worker && is_building)
            .ok_or(Refusal::Unable)?;
        self.sight().can_afford(kind)?;
        self.sight().can_place(kind, at)?;
        let site = self.field.add(kind, self.owner, at, Life::Site).ok_or(Refusal::UnitLimit)?;
        self.field.player_mut(self.owner).ore -= self.field.stats(kind).cost;
        self.field.unit_mut(worker.slot).obey(Order::Work(site), 0);
        Ok(site)
    }

    /// Takes the last thing off a building's queue, for all its cost, or gives up a site, for half.
    pub fn cancel(&mut self, building: UnitId) -> Result<(), Refusal> {
        let Unit { life, kind, .. } = *self.own(building).ok_or(Refusal::Unable)?;
        if life == Life::Whole {
            return self.field.cancel_last(building.slot).then_some(()).ok_or(Refusal::Unable);
        }
        let refund = self.field.stats(kind).cost / 2;
        let ore = &mut self.field.player_mut(self.owner).ore;
        *ore = ore.saturating_add(refund);
        self.field.remove(building.slot, true);
        Ok(())
    }

    /// Points at a place, for the player's allies.
    pub fn ping(&mut self, at: Spot) {
        let (team, time) = (self.field.player(self.owner).team, self.field.common.now);
        for other in Owner::PLAYERS {
            if other != self.owner && self.field.player(other).team == team {
                self.field.player_mut(other).ping = Some(Signal { at, time });
            }
        }
        self.field.tell(Happening::Ping, Kind::BLANK, self.owner, at);
    }

    fn own(&self, id: UnitId) -> Option<&Unit> {
        self.field.get(id).filter(|unit| unit.owner == self.owner)
    }

    fn maker(&self, id: UnitId, kind: Kind) -> Option<&Unit> {
        self.own(id).filter(|unit| {
            unit.life == Life::Whole && self.field.stats(unit.kind).makes.contains(kind)
        })
    }
}
