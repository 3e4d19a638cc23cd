//! Finding the units that are on the screen, through the spatial index.

use pockstep::prelude::*;

use super::{Scene, Theme};
use crate::BUCKET_PX;
use crate::STRIDE_TICKS;
use crate::fog::Fog;
use crate::index::{Bucket, MAX_RADIUS_PX};
use crate::kind::Blueprints;
use crate::player::{Owner, PLAYERS};
use crate::seen::Seen;
use crate::unit::{Storey, Unit, UnitId};

const MAX_MOVERS: usize = 128;
const MAX_BUILDINGS: usize = 64;
/// How far a picture may reach past its unit's radius, in pixels.
const OVERHANG: i32 = 5;
/// How much further a flier's may.
const MAX_ALTITUDE: i32 = 12;
const OWNERS: usize = PLAYERS + 1;
/// Selected slots below this have a byte each, and others are searched for.
const MARKED_SLOTS: usize = 512;

/// A unit that moves, and is on the screen.
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub(super) struct Figure {
    pub(super) slot: u16,
    pub(super) x: i16,
    pub(super) y: i16,
    palette: u8,
    pub(super) is_hurt: bool,
}

impl Figure {
    pub(super) fn at(&self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }
}

/// What is on the screen, roughly from the top down.
pub(super) struct Crowd {
    /// The walkers are before the first of these places in `figures`, and the fliers from the second.
    walkers_end: usize,
    fliers_start: usize,
    buildings: usize,
    /// Each owner's, and then the same when selected.
    palettes: [PaletteId; 16],
    /// For each slot, the mark of the unit in it that is selected.
    selected: [u8; MARKED_SLOTS],
    /// The slots of what stands still near the screen, seen or not.
    fixed: [u16; MAX_BUILDINGS],
    /// Walkers from the front, and fliers from the back.
    figures: [Figure; MAX_MOVERS],
}

/// What the search reads, in one place on the stack.
struct Search<'a> {
    units: &'a [Unit],
    kinds: &'a Blueprints,
    fog: Fog<'a>,
    /// A bit for each owner whose units show whatever the fog.
    open: u32,
    now: u32,
    camera: Point,
}

/// Enough of a serial number to tell a unit from those before it in its slot, and never 0.
#[inline(always)]
fn mark_of(serial: u16) -> u8 {
    serial as u8 | 0x80
}

/// Whether some of a unit may show, whose middle is this far from the screen's top left.
#[inline(always)]
fn reaches_in(unit: &Unit, across: i32, down: i32) -> bool {
    let lift = if matches!(unit.storey, Storey::Air) { MAX_ALTITUDE } else { 0 };
    let margin = unit.radius_px as i32 + OVERHANG + lift;
    ((across + margin) as u32) < (WIDTH + 2 * margin) as u32
        && ((down + margin) as u32) < (HEIGHT + 2 * margin) as u32
}

impl Crowd {
    #[inline(always)]
    pub(super) fn new(theme: &Theme) -> Self {
        let mut crowd = Self {
            walkers_end: 0,
            fliers_start: MAX_MOVERS,
            buildings: 0,
            palettes: [PaletteId::BLANK; _],
            selected: [0; _],
            fixed: [0; _],
            figures: [Figure { slot: 0, x: 0, y: 0, palette: 0, is_hurt: false }; _],
        };
        crowd.palettes[..OWNERS].copy_from_slice(&theme.colours);
        crowd.palettes[OWNERS..2 * OWNERS].copy_from_slice(&theme.selected);
        crowd
    }

    #[inline(never)]
    pub(super) fn gather(&mut self, scene: &Scene) {
        let (sight, camera, selected) = (&scene.sight, scene.camera, scene.selected);
        let units = sight.index.units;
        for id in selected {
            if let Some(mark) = self.selected.get_mut(usize::from(id.slot)) {
                *mark = mark_of(id.serial);
            }
        }
        let team = sight.team_of(sight.owner());
        let allies = Owner::PLAYERS.into_iter().filter(|&it| sight.team_of(it) == team);
        let (fog, open) = match sight.fog {
            Some(fog) => (fog, allies.fold(0, |bits, it| bits | 1 << it.index())),
            None => (Fog { strips: &[], shift: 0 }, u32::MAX),
        };
        let search = Search { units, kinds: sight.kinds(), fog, open, now: sight.now().0, camera };

        let side = sight.side() / 2;
        let bucket = |pixel: i32| (pixel / BUCKET_PX).clamp(0, side - 1) as usize;
        let reach = MAX_RADIUS_PX + OVERHANG;
        let (left, right) = (bucket(camera.x - reach), bucket(camera.x + WIDTH + reach));
        for y in bucket(camera.y - reach)..bucket(camera.y + HEIGHT + reach) + 1 {
            self.add(&search, &sight.index.buckets[y * side as usize..][left..right + 1]);
        }
        if units.len() > MARKED_SLOTS {
            for place in (0..self.walkers_end).chain(self.fliers_start..MAX_MOVERS) {
                let slot = usize::from(self.figures[place].slot);
                self.figures[place].palette = self.palette_number(selected, slot, &units[slot]);
            }
        }
    }

    #[pockstep::hot]
    fn add(&mut self, search: &Search, mut buckets: &[Bucket]) {
        while let [bucket, rest @ ..] = buckets {
            let mut link = bucket.first as usize;
            while link != 0 {
                let (slot, unit) = (link - 1, &search.units[link - 1]);
                link = unit.next as usize;
                if !matches!(unit.storey, Storey::Fixed) {
                    self.add_mover(search, slot, unit);
                } else if self.buildings < MAX_BUILDINGS {
                    self.fixed[self.buildings] = slot as u16;
                    self.buildings += 1;
                }
            }
            buckets = rest;
        }
    }

    /// Apart from the loop over buckets, each has registers enough.
    #[pockstep::hot]
    fn add_mover(&mut self, search: &Search, slot: usize, unit: &Unit) {
        let Point { x, y } = unit.point(search.now.wrapping_sub(slot as u32) % STRIDE_TICKS);
        let (across, down) = (x - search.camera.x, y - search.camera.y);
        if (across as u32 >= WIDTH as u32 || down as u32 >= HEIGHT as u32)
            && !reaches_in(unit, across, down)
        {
            return;
        }
        let owner = unit.owner.index();
        if (search.open >> owner & 1 == 0 && !search.fog.shows(unit.at.cell()))
            || self.walkers_end == self.fliers_start
        {
            return;
        }
        let place = if matches!(unit.storey, Storey::Air) {
            self.fliers_start -= 1;
            self.fliers_start
        } else {
            self.walkers_end += 1;
            self.walkers_end - 1
        };
        let figure = &mut self.figures[place % MAX_MOVERS];
        (figure.slot, figure.x, figure.y) = (slot as u16, x as i16, y as i16);
        // `gather` puts right the slots that have no mark of their own.
        let mark = self.selected[slot % MARKED_SLOTS];
        let is_selected = mark != 0 && mark == mark_of(unit.serial);
        figure.palette = (owner + if is_selected { OWNERS } else { 0 }) as u8;
        figure.is_hurt = unit.health < search.kinds.stats(unit.kind).health;
    }

    fn palette_number(&self, selected: &[UnitId], slot: usize, unit: &Unit) -> u8 {
        let is_selected = match self.selected.get(slot) {
            Some(&mark) => mark == mark_of(unit.serial),
            None => selected.contains(&UnitId { slot: slot as u16, serial: unit.serial }),
        };
        (unit.owner.index() + if is_selected { OWNERS } else { 0 }) as u8
    }

    #[inline(always)]
    pub(super) fn palette(&self, figure: &Figure) -> PaletteId {
        self.palettes[figure.palette as usize % 16]
    }

    pub(super) fn palette_of(&self, scene: &Scene, seen: &Seen) -> PaletteId {
        self.palettes[usize::from(self.palette_number(scene.selected, seen.slot.into(), seen.unit))]
    }

    /// Those on the ground, and those in the air.
    pub(super) fn movers(&self) -> (&[Figure], &[Figure]) {
        (&self.figures[..self.walkers_end], &self.figures[self.fliers_start..])
    }

    /// What stands still on the screen, and is seen or remembered.
    pub(super) fn buildings<'a>(&'a self, scene: &'a Scene) -> impl Iterator<Item = Seen<'a>> {
        self.fixed[..self.buildings].iter().filter_map(|&slot| {
            let unit = &scene.sight.index.units[usize::from(slot)];
            let is_near = scene.is_near(unit.at.point(), i32::from(unit.radius_px) + OVERHANG);
            if is_near { scene.sight.see(slot, unit) } else { None }
        })
    }
}
