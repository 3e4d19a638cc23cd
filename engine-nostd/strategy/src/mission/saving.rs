//! A battle in mid-play as a few KiB, packed and unpacked over several ticks.
//!
//! The ground is not kept, since its map has it. Nor are bullets in the air, routes, the buildings
//! that are only remembered, or what each unit was aiming at: units find those again by themselves.
//!
//! No id is kept. Kinds and strings go by name, so a battle outlasts changes to the content.

use pockstep::prelude::*;
use pockstep::state::{Malformed, Sink, Source};
use pockstep::table::{Catalogue, Name};

use super::{Board, Mission};
use crate::battle::Field;
use crate::kind::{Blueprints, Kind, Kinds, MAX_KINDS, Role};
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

/// Every string, by its key. As a field of one of the game's tables, the tool fills it.
pub type Strings = Catalogue<TextId, 1024>;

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
    pub fn advance(
        &mut self,
        strings: &Strings,
        referee: &Referee,
        mission: &Mission,
        sink: &mut dyn Sink,
    ) -> bool {
        let field = &referee.0;
        self.0 = match self.0 {
            Part::Start | Part::Clearing(_) => {
                field.common.now.write(sink);
                Legend::pack(&field.common.kinds, sink);
                pack_mission(mission, strings, sink);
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
    legend: Legend,
}

impl Unpacker {
    /// Takes one tick's share of `bytes`, which a [`Packer`] made, and tells whether that was the
    /// last. The battle must have just loaded the same map. It fails if the map's script has been
    /// edited, or if a kind that is on the map has left the roster.
    pub fn advance(
        &mut self,
        (content, strings): (&Pack, &Strings),
        referee: &mut Referee,
        mission: &mut Mission,
        bytes: &[u8],
    ) -> Result<bool, Malformed> {
        let source = &mut Source::new(bytes.get(self.read_bytes as usize..).ok_or(Malformed)?);
        self.part = match self.part {
            Part::Start => {
                referee.0.common.now.read(source)?;
                self.legend.unpack(&referee.0.common.kinds, source)?;
                unpack_mission(mission, content, strings, source)?;
                Part::Clearing(0)
            }
            Part::Clearing(first) => clear(&mut referee.0, first),
            Part::Player(number) => {
                unpack_player(referee, Owner::player(number), &self.legend, source)?;
                after_player(number)
            }
            Part::Units(first) => {
                for slot in (first..).take(UNPACKED_A_TICK.into()) {
                    if !unpack_unit(&mut referee.0, slot, &self.legend, source)? {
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

/// What each kind of the build that packed a battle is in this one, if it is still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
struct Legend {
    known: Kinds,
    kinds: [Kind; MAX_KINDS],
}

impl Legend {
    fn pack(kinds: &Blueprints, sink: &mut dyn Sink) {
        kinds.all().write(sink);
        kinds.all().iter().for_each(|kind| kinds.stats(kind).name.write(sink));
    }

    fn unpack(&mut self, kinds: &Blueprints, source: &mut Source) -> Result<(), Malformed> {
        for packed in source.take::<Kinds>()?.iter() {
            let name = source.take()?;
            // It has seldom moved, and a search for each would take much of a frame.
            let unmoved = Some(packed).filter(|&kind| kinds.stats(kind).name == name);
            if let Some(kind) = unmoved.or_else(|| kinds.named(name)) {
                self.known.set(packed, true);
                self.kinds[packed.index()] = kind;
            }
        }
        Ok(())
    }

    fn kind(&self, packed: Kind) -> Result<Kind, Malformed> {
        let kind = self.kinds.get(usize::from(packed.0)).filter(|_| self.known.contains(packed));
        kind.copied().ok_or(Malformed)
    }

    fn all(&self, packed: Kinds) -> Kinds {
        packed.iter().filter_map(|kind| self.kind(kind).ok()).collect()
    }
}

fn pack_mission(mission: &Mission, strings: &Strings, sink: &mut dyn Sink) {
    let Board { places, winner, objective, message, focus, deadline, commanders, deeds } =
        &mission.board;
    mission.script.without_id().write(sink);
    places.write(sink);
    (strings.name(*objective), message.map(|line| strings.name(line))).write(sink);
    ((*winner, *focus), (*deadline, *commanders)).write(sink);
    deeds.write(sink);
}

fn unpack_mission(
    mission: &mut Mission,
    content: &Pack,
    strings: &Strings,
    source: &mut Source,
) -> Result<(), Malformed> {
    let Board { places, winner, objective, message, focus, deadline, commanders, deeds } =
        &mut mission.board;
    mission.script = mission.script.resumed(content, source.take()?).ok_or(Malformed)?;
    places.read(source)?;
    let (goal, line): (Name, Option<Name>) = source.take()?;
    *objective = strings.id(goal).unwrap_or(TextId::BLANK);
    *message = line.and_then(|line| strings.id(line));
    ((*winner, *focus), (*deadline, *commanders)) = source.take()?;
    deeds.read(source)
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
    legend: &Legend,
    source: &mut Source,
) -> Result<(), Malformed> {
    if let Some(team) = source.take()? {
        referee.join(owner, team);
    }
    let player = referee.0.player_mut(owner);
    (player.ore, player.unit_limit) = source.take()?;
    (player.tally, player.forbidden) = (source.take()?, legend.all(source.take()?));
    legend.all(source.take()?).iter().for_each(|upgrade| referee.grant(owner, upgrade));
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
fn unpack_unit(
    field: &mut Field,
    slot: u16,
    legend: &Legend,
    source: &mut Source,
) -> Result<bool, Malformed> {
    let kind = match source.take()? {
        END => return Ok(false),
        EMPTY => return field.index.units.push(Unit::BLANK).map(|()| true).or(Err(Malformed)),
        kind => Some(legend.kind(Kind(kind))?)
            .filter(|&kind| field.is_placeable(kind))
            .ok_or(Malformed)?,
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
        unpack_queue(field, slot, legend, source)?;
    }
    Ok(true)
}

fn unpack_queue(
    field: &mut Field,
    slot: u16,
    legend: &Legend,
    source: &mut Source,
) -> Result<(), Malformed> {
    let (Unit { kind: maker, owner, .. }, length) = (field.unit(slot), source.take::<u8>()?);
    let (makes, owner) = (field.stats(*maker).makes, *owner);
    for place in 0..usize::from(length) {
        let kind = legend.kind(source.take()?)?;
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
