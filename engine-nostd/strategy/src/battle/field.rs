//! A battle's parts, borrowed with no capacities in their types, so that its rules are compiled once.

use pockstep::heapless::{Vec, VecView};
use pockstep::prelude::*;

use super::Bullet;
use crate::STRIDE_TICKS;
use crate::actor::Actor;
use crate::behaviour::Behaviour;
use crate::event::{Event, Happening};
use crate::fog::{self, Fog, Strip};
use crate::index::IndexMut;
use crate::kind::{Blueprints, Category, Kind, Role, Stats};
use crate::path::Pathfinder;
use crate::place::{Area, Heading, Spot};
use crate::player::{Owner, PLAYERS, Player, Teams};
use crate::sight::Sight;
use crate::terrain::Terrain;
use crate::unit::{Life, Storey, Unit, UnitId};

/// The part of a battle whose size is fixed.
#[derive(State)]
pub(crate) struct Common {
    pub(crate) now: Ticks,
    /// No slot below this one is free.
    pub(crate) first_free: u16,
    /// Whether a unit has had this tick's one search of the whole map.
    pub(crate) has_searched: bool,
    pub(crate) events: Vec<Event, 24>,
    /// The last is nobody.
    pub(crate) players: [Player; PLAYERS + 1],
    pub(crate) kinds: Blueprints,
}

pub(crate) struct Field<'a> {
    pub(crate) common: &'a mut Common,
    pub(crate) index: IndexMut<'a>,
    pub(crate) fog: &'a mut [Strip],
    pub(crate) bullets: &'a mut VecView<Bullet>,
    pub(crate) terrain: &'a mut dyn Terrain,
    pub(crate) paths: &'a mut dyn Pathfinder,
}

impl Field<'_> {
    pub(crate) fn reborrow(&mut self) -> Field<'_> {
        let IndexMut { units, buckets, shift } = &mut self.index;
        Field {
            common: self.common,
            index: IndexMut { units, buckets, shift: *shift },
            fog: self.fog,
            bullets: self.bullets,
            terrain: self.terrain,
            paths: self.paths,
        }
    }

    pub(super) fn advance(&mut self, behaviour: &mut dyn Behaviour) {
        self.common.now.count_up();
        self.common.events.clear();
        self.common.has_searched = false;
        let now = self.common.now.0;
        {
            pockstep::scope!("paths");
            self.paths.advance(self.terrain.room());
        }
        {
            pockstep::scope!("bullets");
            self.fly_bullets();
        }
        pockstep::scope!("units");
        fog::roll(self.fog, self.index.shift, now);
        let mut slot = now % STRIDE_TICKS;
        while (slot as usize) < self.index.units.len() {
            #[cfg(not(target_os = "none"))]
            self.read_ahead(slot as usize);
            self.take_turn(slot as u16, behaviour);
            slot += STRIDE_TICKS;
        }
    }

    /// A large army outgrows a processor's cache. Units that were made together mostly stay together,
    /// so this fetches the neighbours of the turns to come all at once, and not one after another.
    #[cfg(not(target_os = "none"))]
    fn read_ahead(&self, slot: usize) {
        let ahead = self.index.units.iter().skip(slot + 256).take(STRIDE_TICKS as usize);
        core::hint::black_box(ahead.fold(0, |all, unit| all | unit.next));
    }

    #[inline(never)]
    fn take_turn(&mut self, slot: u16, behaviour: &mut dyn Behaviour) {
        let Unit { life, role, is_armed, is_steady, .. } = *self.unit(slot);
        let is_even = self.strides(slot).is_multiple_of(2);
        match life {
            Life::Free => return,
            Life::Memory => return self.fade_memory(slot),
            Life::Site => self.be_noticed(slot),
            Life::Whole if is_steady && !is_even => self.coast(slot),
            Life::Whole if role.is_mobile() => {
                self.mind_foe(slot);
                let mut actor = Actor::new(self, slot);
                behaviour.think(&mut actor);
                actor.walk();
            }
            Life::Whole => {
                self.mind_foe(slot);
                self.work(slot);
            }
        }
        if is_armed && life == Life::Whole {
            self.work_guns(slot);
        }
        if is_even {
            self.light(slot);
        }
    }

    /// A count of a unit's strides that its neighbours in the list are out of step with, so that
    /// what each does only now and then is spread evenly.
    #[inline(always)]
    pub(crate) fn strides(&self, slot: u16) -> u32 {
        self.common.now.0 / STRIDE_TICKS + u32::from(slot) / STRIDE_TICKS
    }

    #[inline(never)]
    fn light(&mut self, slot: u16) {
        let unit = self.unit(slot);
        let Some(team) = self.player(unit.owner).team else { return };
        let radius = if unit.life == Life::Site { 2 } else { self.stats(unit.kind).sight_cells };
        // In a crowd, one that sees as far and stands within a cell sees for it.
        if let Some(other) = self.index.units.get(usize::from(unit.next).wrapping_sub(1))
            && (other.owner, other.life) == (unit.owner, Life::Whole)
            && self.stats(other.kind).sight_cells >= radius
            && other.at.cell().steps_to(unit.at.cell()) <= 1
        {
            return;
        }
        let (middle, length) = (unit.at.cell(), self.fog.len() / PLAYERS);
        let strips = &mut self.fog[usize::from(team) * length..][..length];
        fog::stamp(strips, self.index.shift, middle, radius);
    }

    #[inline(always)]
    pub(crate) fn unit(&self, slot: u16) -> &Unit {
        &self.index.units[usize::from(slot)]
    }

    #[inline(always)]
    pub(crate) fn unit_mut(&mut self, slot: u16) -> &mut Unit {
        &mut self.index.units[usize::from(slot)]
    }

    #[inline(always)]
    pub(crate) fn get(&self, id: UnitId) -> Option<&Unit> {
        self.index.view().get(id)
    }

    #[inline(always)]
    pub(crate) fn id(&self, slot: u16) -> UnitId {
        UnitId { slot, serial: self.unit(slot).serial }
    }

    #[inline(always)]
    pub(crate) fn stats(&self, kind: Kind) -> &Stats {
        self.common.kinds.stats(kind)
    }

    #[inline(always)]
    pub(crate) fn player(&self, owner: Owner) -> &Player {
        &self.common.players[owner.index()]
    }

    #[inline(always)]
    pub(crate) fn player_mut(&mut self, owner: Owner) -> &mut Player {
        &mut self.common.players[owner.index()]
    }

    #[inline(always)]
    pub(crate) fn fog_of(&self, team: u8) -> Fog<'_> {
        Fog::of(self.fog, self.index.shift, team)
    }

    #[inline(always)]
    pub(crate) fn sight(&self, player: Owner) -> Sight<'_> {
        Sight::new(self.common, self.index.view(), self.fog, self.bullets, self.terrain, player)
    }

    pub(crate) fn tell(&mut self, what: Happening, kind: Kind, owner: Owner, at: Spot) {
        _ = self.common.events.push(Event { what, kind, owner, at });
    }

    /// Puts a unit on the map, if there is a slot for it.
    pub(crate) fn add(&mut self, kind: Kind, owner: Owner, at: Spot, life: Life) -> Option<UnitId> {
        let units = &mut *self.index.units;
        let mut slot = self.common.first_free;
        while units.get(usize::from(slot)).is_some_and(|unit| unit.life != Life::Free) {
            slot += 1;
        }
        self.common.first_free = slot;
        if usize::from(slot) == units.len() {
            units.push(Unit::BLANK).ok()?;
        }
        let (stats, serial) =
            (self.stats(kind), self.unit(slot).serial.checked_add(1).unwrap_or(1));
        let storey = match stats.category {
            _ if !stats.role.is_mobile() => Storey::Fixed,
            Category::Air => Storey::Air,
            _ => Storey::Ground,
        };
        let mut unit = Unit {
            serial,
            life,
            storey,
            radius_px: stats.radius_px,
            category: stats.category,
            is_armed: !stats.guns.is_empty(),
            role: stats.role,
            kind,
            owner,
            heading: Heading(64),
            health: if life == Life::Site { stats.health / 8 + 1 } else { stats.health },
            ..Unit::BLANK
        };
        unit.turrets.iter_mut().for_each(|turret| turret.aim = unit.heading);
        *self.unit_mut(slot) = unit;
        self.place(slot, at);
        self.enlist(slot, 1);
        self.index.link(slot);
        Some(UnitId { slot, serial })
    }

    /// Sets where a unit that is not in the index stands. A building keeps to the grid, and blocks it.
    pub(crate) fn place(&mut self, slot: u16, at: Spot) {
        let (mut at, size) = (self.index.inside(at), self.stats(self.unit(slot).kind).size);
        if self.unit(slot).storey == Storey::Fixed {
            let area = Area::around(at, size);
            self.terrain.occupy(area, true);
            at = self.index.inside(area.centre());
        }
        let unit = self.unit_mut(slot);
        (unit.at, unit.post, unit.step, unit.is_steady) = (at, at, [0; 2], false);
    }

    pub(crate) fn vacate(&mut self, slot: u16) {
        let unit = self.unit(slot);
        if unit.storey == Storey::Fixed {
            let area = Area::around(unit.at, self.stats(unit.kind).size);
            self.terrain.occupy(area, false);
        }
    }

    /// Adds a unit to its owner's counts, or with -1 takes it off them.
    pub(crate) fn enlist(&mut self, slot: u16, change: i16) {
        let Unit { owner, kind, role, life, .. } = *self.unit(slot);
        let player = self.player_mut(owner);
        if role.is_mobile() {
            player.units = player.units.saturating_add_signed(change);
        } else if role.is_building() {
            player.buildings = player.buildings.saturating_add_signed(change);
        }
        if life == Life::Whole {
            player.count_in(kind, change);
        }
        let is_target = change > 0 && (role.is_mobile() || role.is_building());
        self.unit_mut(slot).target_team =
            if is_target { self.player(owner).own_team() } else { Teams::NONE };
    }

    /// Takes a unit off the map. A building stays in the memory of those who knew it and are not looking.
    pub(crate) fn remove(&mut self, slot: u16, is_remembered: bool) {
        while self.cancel_last(slot) {}
        self.enlist(slot, -1);
        self.vacate(slot);
        let unit = self.unit_mut(slot);
        (unit.life, unit.progress) = (Life::Memory, 0);
        if !is_remembered {
            unit.known_to = Teams::NONE;
        }
        self.fade_memory(slot);
    }

    /// Forgets a building that is gone once everyone has seen so, or after about two minutes, since
    /// it takes a slot.
    fn fade_memory(&mut self, slot: u16) {
        let watching = self.teams_that_see(self.unit(slot).at);
        let unit = self.unit_mut(slot);
        (unit.known_to.0, unit.progress) = (unit.known_to.0 & !watching.0, unit.progress + 1);
        if unit.known_to == Teams::NONE || unit.progress > 900 {
            unit.life = Life::Free;
            self.index.unlink(slot);
            self.common.first_free = self.common.first_free.min(slot);
        }
    }

    pub(super) fn be_noticed(&mut self, slot: u16) {
        if self.strides(slot).is_multiple_of(2) {
            self.unit_mut(slot).known_to.0 |= self.teams_that_see(self.unit(slot).at).0;
        }
    }

    fn teams_that_see(&self, at: Spot) -> Teams {
        let sees = |team| u8::from(self.fog_of(team).shows(at.cell())) << team;
        Teams((0..PLAYERS as u8).map(sees).sum())
    }

    /// Whether `kind` can be put on the map at all.
    pub(crate) fn is_placeable(&self, kind: Kind) -> bool {
        self.common.kinds.all().contains(kind) && self.stats(kind).role != Role::Upgrade
    }
}
