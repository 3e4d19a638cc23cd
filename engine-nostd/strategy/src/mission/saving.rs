//! A battle in mid-play as a few KiB, packed and unpacked over several ticks.
//!
//! The ground is not kept, since its map has it. Nor are bullets in the air, routes, the buildings
//! that are only remembered, or what each unit was aiming at: units find those again by themselves.

use pockstep::prelude::*;
use pockstep::state::{Malformed, Sink, Source};

use super::Mission;
use crate::battle::Field;
use crate::kind::{Kind, Kinds, Role};
use crate::player::{Owner, PLAYERS, Teams};
use crate::referee::Referee;
use crate::unit::{Life, Order, QUEUE_LENGTH, Unit, UnitId};

/// How many slots are packed in a tick, and how many are cleared or unpacked, which is slower.
const PACKED_A_TICK: u16 = 16;
const UNPACKED_A_TICK: u16 = 8;
/// In place of a kind: a slot with nothing in it, and the end of the slots.
const EMPTY: u8 = 0xFE;
const END: u8 = 0xFF;
const SITE: u8 = 1 << 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Part {
    Start,
    Clearing(u16),
    Player(u8),
    Units(u16),
}

/// How far the packing of a battle has got. A blank one is at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Packer(Part);

impl Packer {
    /// Sends one tick's share to `sink`, and tells whether that was the last. The battle must stand
    /// still meanwhile.
    pub fn advance(&mut self, referee: &Referee, mission: &Mission, sink: &mut dyn Sink) -> bool {
        let field = &referee.0;
        self.0 = match self.0 {
            Part::Start | Part::Clearing(_) => {
                field.common.now.write(sink);
                mission.write(sink);
                Part::Player(0)
            }
            Part::Player(number) => {
                pack_player(field, Owner::player(number), sink);
                after_player(number)
            }
            Part::Units(first) => {
                let slots = field.index.units.iter().skip(first.into()).take(PACKED_A_TICK.into());
                if slots.map(|unit| pack_unit(field, unit, sink)).count() == 0 {
                    END.write(sink);
                    return true;
                }
                Part::Units(first + PACKED_A_TICK)
            }
        };
        false
    }
}

/// How far the unpacking of a battle has got. A blank one is at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Unpacker {
    part: Part,
    read_bytes: u32,
}

impl Unpacker {
    /// Takes one tick's share of `bytes`, which a [`Packer`] made, and tells whether that was the
    /// last. The battle must have just loaded the same map, with the same roster.
    pub fn advance(
        &mut self,
        referee: &mut Referee,
        mission: &mut Mission,
        bytes: &[u8],
    ) -> Result<bool, Malformed> {
        let source = &mut Source::new(bytes.get(self.read_bytes as usize..).ok_or(Malformed)?);
        self.part = match self.part {
            Part::Start => {
                referee.0.common.now.read(source)?;
                mission.read(source)?;
                Part::Clearing(0)
            }
            Part::Clearing(first) => clear(&mut referee.0, first),
            Part::Player(number) => {
                unpack_player(referee, Owner::player(number), source)?;
                after_player(number)
            }
            Part::Units(first) => {
                for slot in (first..).take(UNPACKED_A_TICK.into()) {
                    if !unpack_unit(&mut referee.0, slot, source)? {
                        referee.0.common.first_free = 0;
                        return source.finish().map(|()| true);
                    }
                }
                Part::Units(first + UNPACKED_A_TICK)
            }
        };
        self.read_bytes = (bytes.len() - source.rest().len()) as u32;
        Ok(false)
    }
}

fn after_player(number: u8) -> Part {
    if usize::from(number) + 1 < PLAYERS { Part::Player(number + 1) } else { Part::Units(0) }
}

/// Takes away some of what the map itself put there.
fn clear(field: &mut Field, first: u16) -> Part {
    let end = field.index.units.len() as u16;
    for slot in first..end.min(first + UNPACKED_A_TICK) {
        if field.unit(slot).is_alive() {
            field.remove(slot, false);
        }
    }
    if first < end {
        return Part::Clearing(first + UNPACKED_A_TICK);
    }
    field.index.units.clear();
    Part::Player(0)
}

/// With each player goes the fog of the team that has the same number.
fn pack_player(field: &Field, owner: Owner, sink: &mut dyn Sink) {
    let player = field.player(owner);
    let upgrades = player.has.and(field.common.kinds.with_role(Role::Upgrade));
    (player.team, (player.ore, player.unit_limit)).write(sink);
    (player.tally, (player.forbidden, upgrades)).write(sink);
    let strips = field.fog_of(owner.index() as u8).strips;
    let has_seen = strips.iter().any(|strip| strip.seen != 0);
    has_seen.write(sink);
    strips.iter().filter(|_| has_seen).for_each(|strip| strip.seen.write(sink));
}

fn unpack_player(
    referee: &mut Referee,
    owner: Owner,
    source: &mut Source,
) -> Result<(), Malformed> {
    if let Some(team) = source.take()? {
        referee.join(owner, team);
    }
    let player = referee.0.player_mut(owner);
    (player.ore, player.unit_limit) = source.take()?;
    (player.tally, player.forbidden) = source.take()?;
    source.take::<Kinds>()?.iter().for_each(|upgrade| referee.grant(owner, upgrade));
    if source.take()? {
        let length = referee.0.fog.len() / PLAYERS;
        let strips = &mut referee.0.fog[owner.index() * length..][..length];
        strips.iter_mut().try_for_each(|strip| strip.seen.read(source))?;
    }
    Ok(())
}

fn pack_unit(field: &Field, unit: &Unit, sink: &mut dyn Sink) {
    if !unit.is_alive() {
        return EMPTY.write(sink);
    }
    let site = if unit.life == Life::Site { SITE } else { 0 };
    sink.put(&[unit.kind.0, unit.owner.index() as u8 | site | unit.known_to.0 << 4]);
    (unit.at, unit.health).write(sink);
    // Every unit comes back as the first in its slot.
    let first = |id: UnitId| UnitId { serial: field.get(id).is_some().into(), ..id };
    match unit.order {
        Order::Attack(id) => Order::Attack(first(id)),
        Order::Guard(id) => Order::Guard(first(id)),
        Order::Gather(id) => Order::Gather(first(id)),
        Order::Work(id) => Order::Work(first(id)),
        order => order,
    }
    .write(sink);
    if unit.role.is_mobile() {
        sink.put(&[unit.heading.0, unit.spread_px, unit.load]);
    } else if unit.role != Role::Resource {
        (unit.progress, unit.queue().len() as u8).write(sink);
        unit.queue().iter().for_each(|kind| kind.write(sink));
    }
}

/// False at the end of the slots.
fn unpack_unit(field: &mut Field, slot: u16, source: &mut Source) -> Result<bool, Malformed> {
    let kind = match source.take()? {
        END => return Ok(false),
        EMPTY => return field.index.units.push(Unit::BLANK).map(|()| true).or(Err(Malformed)),
        kind => Some(Kind(kind)).filter(|&kind| field.is_placeable(kind)).ok_or(Malformed)?,
    };
    let (bits, (at, health)): (u8, (_, u16)) = source.take()?;
    let (owner, role) = (Owner::player(bits & 7), field.stats(kind).role);
    let life = if bits & SITE != 0 && role.is_building() { Life::Site } else { Life::Whole };
    field.common.first_free = slot;
    field.add(kind, owner, at, life).ok_or(Malformed)?;
    let unit = field.unit_mut(slot);
    (unit.health, unit.known_to, unit.order) = (health.max(1), Teams(bits >> 4), source.take()?);
    if role.is_mobile() {
        (unit.heading, (unit.spread_px, unit.load)) = source.take()?;
        unit.turrets.iter_mut().for_each(|turret| turret.aim = unit.heading);
    } else if role != Role::Resource {
        unit.progress = source.take::<u16>()?.min(u16::MAX - 1);
        unpack_queue(field, slot, source)?;
    }
    Ok(true)
}

fn unpack_queue(field: &mut Field, slot: u16, source: &mut Source) -> Result<(), Malformed> {
    let (Unit { kind: maker, owner, .. }, length) = (field.unit(slot), source.take::<u8>()?);
    let (makes, owner) = (field.stats(*maker).makes, *owner);
    for place in 0..usize::from(length) {
        let kind = source.take()?;
        if place == QUEUE_LENGTH || !makes.contains(kind) {
            return Err(Malformed);
        }
        let (role, unit) = (field.stats(kind).role, field.unit_mut(slot));
        (unit.queue[place], unit.queued) = (kind, unit.queued + 1);
        let player = field.player_mut(owner);
        player.researching.set(kind, role == Role::Upgrade);
        player.queued_units += u16::from(role.is_mobile());
    }
    Ok(())
}
