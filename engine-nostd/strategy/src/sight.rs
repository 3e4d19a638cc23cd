//! What one player can see of a battle. A screen and an AI are given the same.

use pockstep::prelude::*;

use crate::battle::{Bullet, Common};
use crate::fog::{Fog, Light, Strip};
use crate::hunt::Hunt;
use crate::index::{Index, MAX_RADIUS_PX};
use crate::kind::{Blueprints, Flight, Kind, Role};
use crate::place::{Area, Cell, FINE, Offset, Spot};
use crate::player::{Owner, Player, Teams};
use crate::seat::Refusal;
use crate::seen::{Seen, Standing};
use crate::terrain::Terrain;
use crate::unit::{Life, Storey, Unit, UnitId};

/// A battle through one player's fog. The shape of the ground and the teams are known to all.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    common: &'a Common,
    pub(crate) index: Index<'a>,
    pub(crate) bullets: &'a [Bullet],
    terrain: &'a dyn Terrain,
    /// The referee has none.
    pub(crate) fog: Option<Fog<'a>>,
    team: Teams,
    owner: Owner,
}

impl<'a> Sight<'a> {
    #[inline(always)]
    pub(crate) fn new(
        common: &'a Common,
        index: Index<'a>,
        fog: &'a [Strip],
        bullets: &'a [Bullet],
        terrain: &'a dyn Terrain,
        owner: Owner,
    ) -> Self {
        let player = &common.players[owner.index()];
        let fog = player.team.map(|team| Fog::of(fog, index.shift, team));
        Self { common, index, bullets, terrain, fog, team: player.own_team(), owner }
    }

    /// Whose sight it is.
    pub fn owner(&self) -> Owner {
        self.owner
    }

    /// What that player has.
    pub fn player(&self) -> &'a Player {
        &self.common.players[self.owner.index()]
    }

    /// The team of any player, if it is in the battle.
    pub fn team_of(&self, player: Owner) -> Option<u8> {
        self.common.players[player.index()].team
    }

    /// How many ticks the battle has lasted.
    pub fn now(&self) -> Ticks {
        self.common.now
    }

    /// The battle's kinds.
    pub fn kinds(&self) -> &'a Blueprints {
        &self.common.kinds
    }

    /// The map's side, in cells.
    pub fn side(&self) -> i32 {
        1 << self.index.shift
    }

    /// Whether `cell` could be walked on if no building stood there.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.terrain.is_open(cell)
    }

    /// What the player's team knows of `cell`.
    #[inline(always)]
    pub fn light(&self, cell: Cell) -> Light {
        match self.fog {
            Some(fog) => fog.light(cell),
            None => Light::Visible,
        }
    }

    /// The same for the 32 cells from `first` to the right, lowest bit first, for drawing fog and
    /// minimaps: those that have been seen, and those that are visible.
    pub fn lights(&self, first: Cell) -> [u32; 2] {
        let Some(fog) = self.fog else { return [u32::MAX; 2] };
        let strip = |x: i32| match (x | first.y) as u32 >> fog.shift {
            0 => fog
                .strips
                .get((first.y << fog.shift | x) as usize >> 5)
                .map_or([0; 2], |it| [it.seen, it.visible]),
            _ => [0; 2],
        };
        let (low, high, bit) = (strip(first.x), strip(first.x + 32), first.x & 31);
        [0, 1].map(|plane| low[plane] >> bit | (high[plane] << 1) << (31 - bit))
    }

    /// A unit, if the player can see it or remembers it.
    pub fn unit(&self, id: UnitId) -> Option<Seen<'a>> {
        self.in_slot(id.slot).filter(|seen| seen.id() == id)
    }

    /// How many slots are in use. To spread work over ticks, look at a few slots in each.
    pub fn slots(&self) -> u16 {
        self.index.units.len() as u16
    }

    /// The unit in a slot, if the player can see it or remembers it.
    #[inline]
    pub fn in_slot(&self, slot: u16) -> Option<Seen<'a>> {
        self.see(slot, self.index.units.get(usize::from(slot))?)
    }

    /// All that the player can see or remembers.
    pub fn units(&self) -> impl Iterator<Item = Seen<'a>> + Clone + use<'a> {
        let sight = *self;
        (0..self.slots()).filter_map(move |slot| sight.in_slot(slot))
    }

    /// Visits those that reach into the box of `half` pixels each way from `middle`, by the index.
    #[inline]
    pub fn within(&self, middle: Spot, half: Point, mut visit: impl FnMut(Seen<'a>)) {
        let reach = |half: i32| (half.clamp(0, 8192) + MAX_RADIUS_PX) * FINE;
        self.index.around(
            middle,
            Offset { x: reach(half.x), y: reach(half.y) },
            Teams::NONE,
            |slot, unit| {
                let (way, radius) = (unit.at - middle, i32::from(unit.radius_px));
                if way.x.abs() >> 3 <= half.x + radius
                    && way.y.abs() >> 3 <= half.y + radius
                    && let Some(seen) = self.see(slot, unit)
                {
                    visit(seen);
                }
            },
        );
    }

    /// The one whose edge is nearest to `at`, within `reach_px`, of those that `suits`.
    pub fn nearest(
        &self,
        at: Spot,
        reach_px: i32,
        suits: impl Fn(&Seen) -> bool,
    ) -> Option<Seen<'a>> {
        let (mut best, mut least) = (None, reach_px.saturating_add(1));
        self.within(at, Point::new_equal(reach_px), |seen| {
            let gap = seen.gap_from(at);
            if gap < least && suits(&seen) {
                (best, least) = (Some(seen), gap);
            }
        });
        best
    }

    /// A wounded enemy that is well within the range of a soldier's first gun.
    pub(crate) fn victim(&self, soldier: &Seen) -> Option<UnitId> {
        let gun = soldier.stats().guns.first()?;
        let hunt = Hunt {
            from: soldier.at(),
            range_px: i32::from(gun.range_px) - 4,
            teams: self.player().enemy_teams(),
            attacks: gun.attacks,
            strong: gun.strong,
            is_for_wounded: true,
        };
        Some(self.index.hunt(&hunt, &self.fog?)).filter(|&id| id != UnitId::BLANK)
    }

    /// The bullets that the player can see, each with the pixel that it has got to.
    pub fn bullets(&self) -> impl Iterator<Item = (&'a Bullet, Point)> + use<'a> {
        let sight = *self;
        self.bullets.iter().filter_map(move |bullet| {
            let gun = sight.kinds().stats(bullet.kind).guns.get(usize::from(bullet.gun))?;
            Some((bullet, sight.place_of(bullet, gun.flight)?))
        })
    }

    #[inline(always)]
    pub(crate) fn place_of(&self, bullet: &Bullet, flight: Flight) -> Option<Point> {
        let target = self.index.get(bullet.target).filter(|_| flight != Flight::Shell);
        let way = target.map_or(bullet.to, |unit| unit.at) - bullet.from;
        let flown = if flight == Flight::Beam { 256 } else { bullet.flown() };
        let part = |from: u16, way: i32| (i32::from(from) + ((way * flown) >> 8)) as u16;
        let at = Spot { x: part(bullet.from.x, way.x), y: part(bullet.from.y, way.y) };
        (self.light(at.cell()) == Light::Visible).then(|| at.point())
    }

    /// Whether the player could order a `kind` now, if it had somewhere to make it.
    pub fn can_afford(&self, kind: Kind) -> Result<(), Refusal> {
        let (player, stats) = (self.player(), self.kinds().stats(kind));
        if !self.kinds().all().contains(kind) || player.forbidden.contains(kind) {
            Err(Refusal::Unable)
        } else if stats.role == Role::Upgrade
            && (player.has.contains(kind) || player.researching.contains(kind))
        {
            Err(Refusal::Researched)
        } else if let Some(missing) = stats.requires.without(player.has).iter().next() {
            Err(Refusal::Needs(missing))
        } else if stats.role.is_mobile() && player.units() >= player.unit_limit {
            Err(Refusal::UnitLimit)
        } else if player.ore < stats.cost {
            Err(Refusal::Ore)
        } else {
            Ok(())
        }
    }

    /// Whether a building of `kind` fits with its middle at about `at`: on flat, free ground that
    /// the team can see.
    pub fn can_place(&self, kind: Kind, at: Spot) -> Result<(), Refusal> {
        Area::around(at, self.kinds().stats(kind).size)
            .cells()
            .try_for_each(|cell| self.can_build_on(cell))
    }

    /// The same for one cell.
    pub fn can_build_on(&self, cell: Cell) -> Result<(), Refusal> {
        match self.light(cell) {
            Light::Visible if self.terrain.is_buildable(cell) => Ok(()),
            Light::Visible => Err(Refusal::Blocked),
            _ => Err(Refusal::Dark),
        }
    }

    #[inline(always)]
    pub(crate) fn see(&self, slot: u16, unit: &'a Unit) -> Option<Seen<'a>> {
        let team = self.common.players[unit.owner.index()].own_team();
        let standing = match () {
            () if team == Teams::NONE => Standing::Neutral,
            () if unit.owner == self.owner => Standing::Own,
            () if team == self.team => Standing::Ally,
            () => Standing::Enemy,
        };
        let is_open = team.meets(self.team) || self.fog.is_none();
        let is_visible =
            unit.is_alive() && (is_open || self.light(unit.at.cell()) == Light::Visible);
        let is_remembered = unit.storey == Storey::Fixed
            && unit.life != Life::Free
            && unit.known_to.meets(self.team);
        (is_visible || is_remembered).then_some(Seen {
            unit,
            common: self.common,
            slot,
            standing,
            is_visible,
            is_open,
        })
    }
}
