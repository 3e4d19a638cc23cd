//! Everything that is a sprite, back to front, within the scene's share of them.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::crowd::{Crowd, Figure};
use super::looks::Look;
use super::{Scene, Theme, View};
use crate::Light;
use crate::kind::{Blueprints, Category, Flight, Kind, Role};
use crate::place::{Heading, Offset};
use crate::player::Owner;
use crate::seen::Seen;
use crate::terrain::Prop;
use crate::unit::{Life, Unit};

/// How many sprites are kept from turrets that have a stand-in, so that a crowd is still seen to fight.
const KEPT_FOR_EFFECTS: i32 = 10;
/// Bullets, particles and bars have what the units on the screen leave of this many sprites, but
/// are never held to fewer than the second. That bounds the time that a crowded frame takes.
const BUSY_SPRITES: i32 = 64;
const FEW_EFFECTS: i32 = 13;
const MAX_BULLET_SPRITES: i32 = 12;
const BEAM_SPRITES: u8 = 3;
const MAX_BARS: i32 = 12;
/// A turret within this many 256ths of a turn of its hull's heading points ahead.
const AHEAD: u8 = 16;

/// What drawing one storey's units needs besides them.
struct Pass<'a> {
    units: &'a [Unit],
    crowd: &'a Crowd,
    now: u32,
    /// How many sprites are left for turrets.
    spare: i32,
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
        let mut crowd = Crowd::new(theme);
        pockstep::scope!("gather", crowd.gather(scene));
        let (sight, (walkers, fliers)) = (&scene.sight, crowd.movers());
        let movers = (walkers.len() + fliers.len()) as i32;
        let mut spare = i32::from(scene.sprites) - movers;

        draw_props(frame, scene, &mut spare);
        let mut damaged = Vec::<_, { MAX_BARS as usize }>::new();
        for seen in crowd.buildings(scene) {
            self.draw_building(frame, theme, &seen, crowd.palette_of(scene, &seen), &mut spare);
            if seen.health() < seen.stats().health && seen.role() != Role::Resource {
                _ = damaged.push(seen.unit);
            }
        }
        let mut pass = Pass { units: sight.index.units, crowd: &crowd, now: sight.now().0, spare };
        self.draw_movers(frame, &mut pass, walkers, 0);
        if !fliers.is_empty() {
            for flier in fliers.iter().take_while(|_| take(&mut pass.spare, 1)) {
                frame.posed_sprite(theme.shadow, flier.at(), (0, false), PaletteId::BLANK);
            }
            let lift = i32::from(theme.altitude) + (pass.now >> 5 & 1) as i32;
            self.draw_movers(frame, &mut pass, fliers, lift);
        }

        // What is left is shared, so that a crowded screen still has some of each.
        let mut spare = pass.spare.min(FEW_EFFECTS.max(BUSY_SPRITES - movers));
        let most = MAX_BULLET_SPRITES.min((spare * 3) >> 3);
        spare -= pockstep::scope!("shots", self.draw_bullets(frame, theme, scene, most));
        let particles = self.particles.len().min(((spare * 5) >> 3).max(0) as usize);
        self.particles.draw_newest(frame, particles);
        pockstep::scope!("bars");
        let mut bars = Bars::new(frame, theme, MAX_BARS.min(spare - particles as i32));
        for unit in damaged {
            bars.draw(frame, sight.kinds(), unit, unit.at.point());
        }
        for (figures, lift) in [(walkers, 0), (fliers, theme.altitude)] {
            for figure in figures.iter().filter(|it| it.is_hurt) {
                if bars.spare <= 0 {
                    return;
                }
                let (unit, at) = (
                    &pass.units[usize::from(figure.slot)],
                    figure.at() - Point::new(0, lift.into()),
                );
                bars.draw(frame, sight.kinds(), unit, at);
            }
        }
    }

    #[inline(never)]
    fn draw_building(
        &self,
        frame: &mut Frame,
        theme: &Theme,
        seen: &Seen,
        palette: PaletteId,
        spare: &mut i32,
    ) {
        let (unit, stats, at) = (seen.unit, seen.stats(), seen.at().point());
        let look = &self.looks[unit.kind.index()];
        let palette = if look.has_team_colour { palette } else { PaletteId::BLANK };
        *spare -= 1;
        if seen.is_visible && unit.life == Life::Site {
            let stage = u16::from(unit.progress > stats.build_strides / 2);
            frame.posed_sprite(
                theme.site,
                at,
                (2 * u16::from(stats.size - 1) + stage, false),
                palette,
            );
            return;
        }
        let hull = frame.posed_sprite(look.hull.sheet, at, (0, false), palette);
        match unit.role {
            // What is only remembered stands still, and whole.
            _ if !seen.is_visible => return,
            Role::Resource => {
                let is_under = |thirds| {
                    u16::from(3 * u32::from(unit.health) < thirds * u32::from(stats.health))
                };
                hull.frame(is_under(2) + is_under(1))
            }
            _ => hull.animate(seen.common.now),
        };
        if take(spare, look.turrets) {
            draw_turrets(frame, look, unit, at, palette);
        }
    }

    #[pockstep::hot]
    fn draw_movers(&self, frame: &mut Frame, pass: &mut Pass, mut figures: &[Figure], lift: i32) {
        while let [figure, rest @ ..] = figures {
            figures = rest;
            let unit = &pass.units[figure.slot as usize];
            let look = &self.looks[unit.kind.index()];
            let (mut sheet, mut heading, mut is_whole) = (&look.hull.sheet, unit.heading, false);
            if look.has_whole {
                let aim = unit.turrets[0].aim;
                let is_ahead = aim.gap(heading) <= AHEAD;
                if is_ahead || pass.spare <= KEPT_FOR_EFFECTS {
                    (sheet, is_whole) = (&look.whole, true);
                    heading = if !is_ahead && unit.is_going { heading } else { aim };
                }
            }
            let mut pose = look.hull.facing(heading);
            if look.last_pose > 0 {
                let is_in_step =
                    (unit.is_going || unit.is_working) && (pass.now + figure.slot as u32) & 8 != 0;
                let number = if unit.load > 0 { look.last_pose } else { is_in_step as u8 };
                pose.0 += number as u16 * (look.hull.half as u16 + 1);
            }
            let at = Point { x: figure.x as i32, y: figure.y as i32 - lift };
            let palette =
                if look.has_team_colour { pass.crowd.palette(figure) } else { PaletteId::BLANK };
            frame.posed_sprite(*sheet, at, pose, palette);
            if is_whole {
                continue;
            }
            if look.has_whole {
                // It has one turret, and there are sprites to spare.
                let turret = look.guns[0].turret;
                frame.posed_sprite(turret.sheet, at, turret.facing(unit.turrets[0].aim), palette);
                pass.spare -= 1;
            } else if look.turrets > 0 && pass.spare >= look.turrets as i32 {
                pass.spare -= look.turrets as i32;
                draw_turrets(frame, look, unit, at, palette);
            }
        }
    }

    /// Draws with at most `most` sprites, and gives how many it took.
    #[inline(never)]
    fn draw_bullets(&self, frame: &mut Frame, theme: &Theme, scene: &Scene, most: i32) -> i32 {
        let mut spare = most;
        // Each sheet has two frames at most, which alternate.
        let pose = ((scene.sight.now().0 >> 1 & 1) as u16, false);
        // Some turn out to be off the screen or in the dark, and finding that out takes time too.
        let near = scene.sight.bullets.iter().filter(|bullet| scene.may_show(bullet));
        for bullet in near.take(most.max(0) as usize + 2) {
            if spare <= 0 {
                break;
            }
            let Some((at, gun)) = self.place_of(scene, bullet) else { continue };
            if gun.flight != Flight::Beam {
                frame.posed_sprite(gun.bullet, at, pose, PaletteId::BLANK);
                spare -= 1;
            } else if take(&mut spare, BEAM_SPRITES) {
                let flies = scene.sight.kinds().stats(bullet.kind).category == Category::Air;
                let from = bullet.from.point()
                    - Point::new(0, if flies { theme.altitude.into() } else { 0 });
                let back = Point::new(((from.x - at.x) * 5) >> 4, ((from.y - at.y) * 5) >> 4);
                for step in 0..i32::from(BEAM_SPRITES) {
                    frame.posed_sprite(gun.bullet, at + back * step, pose, PaletteId::BLANK);
                }
            }
        }
        most - spare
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

#[cold]
#[inline(never)]
fn draw_turrets(frame: &mut Frame, look: &Look, unit: &Unit, at: Point, palette: PaletteId) {
    // The first gun is the main one, and goes on top.
    for number in (0..usize::from(look.turrets).min(look.guns.len())).rev() {
        let gun = &look.guns[number];
        let at = if gun.mount == [0; 2] { at } else { at + mount(unit, gun.mount) };
        let pose = gun.turret.facing(unit.turrets[number].aim);
        frame.posed_sprite(gun.turret.sheet, at, pose, palette);
    }
}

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
        if scene.sight.light(prop.at.cell()) != Light::Unseen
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

/// Health bars, for as long as there are sprites.
struct Bars {
    sheet: SpriteId,
    last_frame: u32,
    spare: i32,
}

impl Bars {
    fn new(frame: &Frame, theme: &Theme, spare: i32) -> Self {
        let last_frame = u32::from(frame.content().frames(theme.bar)).saturating_sub(1);
        Self { sheet: theme.bar, last_frame, spare }
    }

    fn draw(&mut self, frame: &mut Frame, kinds: &Blueprints, unit: &Unit, at: Point) {
        if take(&mut self.spare, 1) {
            let share =
                u32::from(unit.health) * self.last_frame / u32::from(kinds.stats(unit.kind).health);
            let at = at - Point::new(0, i32::from(unit.radius_px) + 5);
            frame.posed_sprite(self.sheet, at, (share as u16, false), PaletteId::BLANK);
        }
    }
}
