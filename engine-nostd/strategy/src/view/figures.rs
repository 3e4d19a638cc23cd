//! Everything that is a sprite, back to front, within the scene's share of them.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::looks::Look;
use super::{Scene, Theme, View};
use crate::index::MAX_RADIUS_PIXELS;
use crate::kind::{Blueprints, Flight, Kind, Role};
use crate::place::{FINE, Heading, Offset, Spot};
use crate::player::{Owner, Teams};
use crate::terrain::Prop;
use crate::unit::{Life, Storey, Unit};

const MAX_FIGURES: usize = 128;
/// How far a picture may reach past its unit's radius, in pixels.
const OVERHANG: i32 = 6;
/// The same for a building's roof, or a flier.
const TALL_OVERHANG: i32 = 14;
/// How long a unit that is hit shows white.
const FLASH_TICKS: u16 = 2;
/// How many sprites a beam is drawn with.
const BEAM_SPRITES: i32 = 4;

/// A unit that is on the screen.
#[derive(Clone, Copy)]
struct Figure<'a> {
    unit: &'a Unit,
    x: i16,
    y: i16,
    palette: PaletteId,
    storey: Storey,
    is_visible: bool,
}

impl Figure<'_> {
    #[inline(always)]
    fn at(&self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }
}

/// A bit for each selected slot, which slots that are 512 apart share.
struct Selection([u32; 16]);

impl Selection {
    const SLOTS: u16 = 512;

    fn of(scene: &Scene) -> Self {
        let mut bits = [0; 16];
        for id in scene.selected.iter().filter(|&&id| scene.sight.index.get(id).is_some()) {
            bits[usize::from(id.slot % Self::SLOTS / 32)] |= 1 << (id.slot % 32);
        }
        Self(bits)
    }

    #[inline(always)]
    fn has(&self, scene: &Scene, slot: u16) -> bool {
        self.0[usize::from(slot % Self::SLOTS / 32)] >> (slot % 32) & 1 != 0
            && (scene.sight.slots() <= Self::SLOTS || scene.selected.iter().any(|id| id.slot == slot))
    }
}

impl View {
    /// Draws a `kind` that is not in the battle, such as a building that is being placed.
    pub fn draw_kind(
        &self,
        frame: &mut Frame,
        kinds: &Blueprints,
        kind: Kind,
        owner: Owner,
        at: impl Into<Point>,
    ) {
        let (look, at, stats) = (&self.looks[kind.index()], at.into(), kinds.stats(kind));
        let colours = self.colours(frame.content(), owner);
        let palette = if look.has_team_colour { colours } else { PaletteId::BLANK };
        let mut unit = Unit { role: stats.role, heading: Heading(32), ..Unit::BLANK };
        unit.turrets.iter_mut().for_each(|turret| turret.aim = Heading(32));
        frame.sprite(look.hull.sheet, at).frame(look.hull.facing(unit.heading).0).palette(palette);
        draw_turrets(frame, look, &unit, at, palette);
    }

    pub(super) fn draw_figures(&self, frame: &mut Frame, theme: &Theme, scene: &Scene) {
        let mut figures = Vec::new();
        let storeys = pockstep::scope!("gather", self.gather(theme, scene, &mut figures));
        let mut spare = i32::from(scene.sprites) - figures.len() as i32;
        let on = |storey: Storey| {
            let all = if storeys >> storey as u8 & 1 != 0 { &figures[..] } else { &[] };
            all.iter().filter(move |it| it.storey == storey)
        };

        draw_props(frame, scene, &mut spare);
        for figure in on(Storey::Fixed) {
            self.draw_building(frame, theme, scene, figure, &mut spare);
        }
        let now = scene.sight.now().0;
        for figure in on(Storey::Ground) {
            self.draw_mover(frame, figure, figure.at(), now, &mut spare);
        }
        // Shadows are counted last, but for the fliers' own turrets.
        for figure in on(Storey::Air).take(spare.max(0) as usize) {
            frame.sprite(theme.shadow, figure.at());
            spare -= 1;
        }
        for figure in on(Storey::Air) {
            let bob = ((now >> 4) + u32::from(figure.unit.serial)) as i32 >> 1 & 1;
            let at = figure.at() - Point::new(0, i32::from(theme.altitude) + bob);
            self.draw_mover(frame, figure, at, now, &mut spare);
        }

        // What is left is shared, so that a crowded screen still has some of each.
        spare -= pockstep::scope!("shots", self.draw_bullets(frame, scene, spare * 2 / 5));
        let particles = self.particles.len().min((spare * 2 / 3).max(0) as usize);
        self.particles.draw_newest(frame, particles);
        draw_bars(frame, theme, scene, &figures, spare - particles as i32);
    }

    /// Lists what is on the screen, and gives a bit for each storey that has any.
    #[inline(never)]
    fn gather<'a>(
        &self,
        theme: &Theme,
        scene: &Scene<'a>,
        figures: &mut Vec<Figure<'a>, MAX_FIGURES>,
    ) -> u8 {
        let (sight, selection, mut storeys) = (&scene.sight, Selection::of(scene), 0);
        let reach = |side: i32| (side / 2 + MAX_RADIUS_PIXELS + TALL_OVERHANG) * FINE;
        let reach = Offset { x: reach(WIDTH), y: reach(HEIGHT) };
        sight.index.around(scene.middle(), reach, Teams::NONE, |slot, unit| {
            let Some(seen) = sight.see(slot, unit) else { return };
            let (at, storey) = (seen.point(), unit.storey);
            let overhang = if storey == Storey::Ground { OVERHANG } else { TALL_OVERHANG };
            if !scene.is_near(at, i32::from(unit.radius_pixels) + overhang) {
                return;
            }
            let palette = match () {
                () if !self.looks[unit.kind.index()].has_team_colour => PaletteId::BLANK,
                () if selection.has(scene, slot) => theme.selected[unit.owner.index()],
                () => theme.colours[unit.owner.index()],
            };
            let (x, y, is_visible) = (at.x as i16, at.y as i16, seen.is_visible);
            _ = figures.push(Figure { unit, x, y, palette, storey, is_visible });
            storeys |= 1 << storey as u8;
        });
        storeys
    }

    #[inline(never)]
    fn draw_building(
        &self,
        frame: &mut Frame,
        theme: &Theme,
        scene: &Scene,
        figure: &Figure,
        spare: &mut i32,
    ) {
        let &Figure { unit, palette, is_visible, .. } = figure;
        let (look, stats) = (&self.looks[unit.kind.index()], scene.sight.kinds().stats(unit.kind));
        if is_visible && unit.life == Life::Site {
            let stage = u16::from(unit.progress > stats.build_strides / 2);
            frame.sprite(theme.site, figure.at()).frame(2 * u16::from(stats.size - 1) + stage).palette(palette);
            return;
        }
        let hull = frame.sprite(look.hull.sheet, figure.at()).palette(palette);
        match unit.role {
            // What is only remembered stands still, and whole.
            _ if !is_visible => hull,
            Role::Resource => {
                let thirds = 3 * u32::from(unit.health);
                let is_under = |share| u16::from(thirds < share * u32::from(stats.health));
                hull.frame(is_under(2) + is_under(1))
            }
            _ => hull.animate(scene.sight.now()),
        };
        if is_visible && take(spare, look.turrets) {
            draw_turrets(frame, look, unit, figure.at(), palette);
        }
    }

    #[inline(never)]
    fn draw_mover(&self, frame: &mut Frame, figure: &Figure, at: Point, now: u32, spare: &mut i32) {
        let &Figure { unit, palette, .. } = figure;
        let look = &self.looks[unit.kind.index()];
        let (mut index, is_mirrored) = look.hull.facing(unit.heading);
        if look.last_pose > 0 {
            let is_busy = unit.is_going || unit.is_working;
            let pose = match unit.load {
                0 => u8::from(is_busy && (now + u32::from(unit.at.x >> 7)) & 8 != 0),
                _ => look.last_pose,
            };
            index += u16::from(pose) * (u16::from(look.hull.half) + 1);
        }
        let is_hit = unit.hurt_at != 0 && (now as u16).wrapping_sub(unit.hurt_at) < FLASH_TICKS;
        let hull = frame.sprite(look.hull.sheet, at).frame(index).flip_x(is_mirrored).palette(palette);
        hull.flash(is_hit);
        if take(spare, look.turrets) {
            draw_turrets(frame, look, unit, at, palette);
        }
    }

    /// Draws with at most `most` sprites, and gives how many it took.
    #[inline(never)]
    fn draw_bullets(&self, frame: &mut Frame, scene: &Scene, most: i32) -> i32 {
        let (mut spare, now) = (most, scene.sight.now());
        for bullet in scene.sight.bullets {
            if spare <= 0 {
                break;
            }
            let Some((at, gun)) = self.place_of(scene, bullet) else { continue };
            if gun.flight != Flight::Beam {
                frame.sprite(gun.bullet, at).animate(now);
                spare -= 1;
            } else if take(&mut spare, BEAM_SPRITES as u8) {
                let from = bullet.from.point() - Point::new(0, self.lift(frame, scene, bullet.kind));
                let steps = (1..=BEAM_SPRITES).map(|step| from + (at - from) * step / BEAM_SPRITES);
                steps.for_each(|at| _ = frame.sprite(gun.bullet, at).animate(now));
            }
        }
        most - spare
    }

    /// How far above its place a `kind` is drawn.
    fn lift(&self, frame: &Frame, scene: &Scene, kind: Kind) -> i32 {
        let flies = scene.sight.kinds().stats(kind).category == crate::Category::Air;
        let theme = frame.content().try_table(self.theme).filter(|_| flies);
        theme.map_or(0, |theme| theme.altitude.into())
    }
}

/// Takes `count` sprites from those that are spare, if there are so many and it is not 0.
#[inline(always)]
fn take(spare: &mut i32, count: u8) -> bool {
    let fits = count > 0 && *spare >= i32::from(count);
    if fits {
        *spare -= i32::from(count);
    }
    fits
}

#[inline(always)]
fn draw_turrets(frame: &mut Frame, look: &Look, unit: &Unit, at: Point, palette: PaletteId) {
    // The first gun is the main one, and goes on top.
    for number in (0..usize::from(look.turrets).min(look.guns.len())).rev() {
        let gun = &look.guns[number];
        let at = if gun.mount == [0; 2] { at } else { at + mount(unit, gun.mount) };
        let (index, is_mirrored) = gun.turret.facing(unit.turrets[number].aim);
        frame.sprite(gun.turret.sheet, at).frame(index).flip_x(is_mirrored).palette(palette);
    }
}

#[inline(never)]
fn mount(unit: &Unit, [x, y]: [i8; 2]) -> Point {
    if !unit.role.is_mobile() {
        return Point::new(x.into(), y.into());
    }
    let Offset { x, y } =
        unit.heading.times(x.into()) + Heading(unit.heading.0.wrapping_add(64)).times(y.into());
    Point::new(x, y)
}

#[inline(never)]
fn draw_props(frame: &mut Frame, scene: &Scene, spare: &mut i32) {
    for prop in scene.surface.props.iter().filter(|it| scene.is_near(it.at.point(), 40)) {
        if is_known(scene, prop.at)
            && scene.is_near(prop.at.point(), i32::from(prop.scale) * 5 / 4)
            && let Some(ornament) = frame.content().try_table(prop.kind)
            && take(spare, 1)
        {
            let sprite = frame.sprite(ornament.path, prop.at.point()).animate(scene.sight.now());
            if (prop.turn, prop.scale) != (Heading(0), Prop::PLAIN_SCALE) {
                let scale = Fx::from_bits(i32::from(prop.scale) << 12);
                sprite.rotate(Angle(u16::from(prop.turn.0) << 8)).scale(scale);
            }
        }
    }
}

fn is_known(scene: &Scene, at: Spot) -> bool {
    scene.sight.light(at.cell()) != crate::Light::Unseen
}

#[inline(never)]
fn draw_bars(frame: &mut Frame, theme: &Theme, scene: &Scene, figures: &[Figure], mut spare: i32) {
    let last = u32::from(frame.content().frames(theme.bar)).saturating_sub(1);
    for figure @ &Figure { unit, storey, is_visible, .. } in figures {
        if spare <= 0 {
            break;
        }
        let whole = scene.sight.kinds().stats(unit.kind).health;
        if unit.health < whole && is_visible && unit.role != Role::Resource {
            let lift = if storey == Storey::Air { theme.altitude } else { 0 };
            let at = figure.at() - Point::new(0, i32::from(unit.radius_pixels + lift) + 5);
            let share = u32::from(unit.health) * last / u32::from(whole);
            frame.sprite(theme.bar, at).frame(share as u16);
            spare -= 1;
        }
    }
}
