//! How the world is shown: the camera, fades, sparks, and the order of drawing.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::video::SpriteMut;

use super::hero::Act;
use super::{MAX_THINGS, World};
use crate::character::{Character, Sheet};
use crate::grid::{CELL_PX, Facing};
use crate::plate;

/// How long a door's fade takes each way.
pub(super) const FADE_TICKS: u8 = 8;
/// How long a script's does.
const DIM_TICKS: u8 = 32;
pub(super) const STATUS_PX: i32 = 16;
/// The map's three layers, the status bar and the inhabitants, in the order in which they come in.
const PARTS: u8 = 5;
const BANNER_TICKS: u8 = 100;
const FLASH_TICKS: u8 = 16;
const FLOAT_TICKS: u8 = 40;
const FOLLOW: Follow =
    Follow { dead_zone: Vec2::px(8, 6), look_ahead: Vec2::ZERO, easing: Fx::ratio(1, 4) };

/// One frame of a sheet, at a place.
#[derive(Clone, Copy, Debug, State)]
pub(super) struct Still {
    pub(super) at: Point,
    pub(super) sprite: SpriteId,
    pub(super) frame: u8,
    pub(super) is_flat: bool,
}

/// A sheet that plays once, or an icon that rises.
#[derive(Clone, Copy, Debug, State)]
struct Spark {
    at: Point,
    sprite: SpriteId,
    age: u8,
    ticks: u8,
    rises: bool,
}

/// What is seen and heard, but changes nothing.
#[derive(State)]
pub(super) struct View {
    /// The place in the map of the screen's corner.
    pub(super) corner: Point,
    camera: Camera,
    /// The camera is to go straight to the hero.
    pub(super) jump: bool,
    /// A door's fade, up to [`FADE_TICKS`].
    pub(super) dark: u8,
    /// A script's fade, and which way it is going.
    dim: u8,
    pub(super) is_dimmed: bool,
    /// Shown instead of the world.
    picture: MapId,
    /// How many parts of a new map are not drawn yet. They come in one a tick, in the dark, since
    /// together they would take a GBA's whole frame.
    unshown: u8,
    shake_ticks: u8,
    flash_ticks: u8,
    /// The name and the tune of where the hero is.
    pub(super) title: TextId,
    pub(super) music: MusicId,
    /// It stays at [`BANNER_TICKS`] until a fade or a slide is over.
    banner_ticks: u8,
    banner_row: u8,
    /// The placed sounds that are playing.
    pub(super) loops: Vec<SoundId, 4>,
    /// The number of the hero's last attack.
    pub(super) serial: u8,
    sparks: Vec<Spark, 12>,
    /// The last room's things, while it slides away.
    scenery: Vec<Still, MAX_THINGS>,
}

impl View {
    pub(super) fn update(&mut self, is_passing: bool) {
        self.dim =
            if self.is_dimmed { DIM_TICKS.min(self.dim + 1) } else { self.dim.saturating_sub(1) };
        for ticks in [&mut self.unshown, &mut self.shake_ticks, &mut self.flash_ticks] {
            *ticks = ticks.saturating_sub(1);
        }
        self.banner_ticks = match self.banner_ticks {
            BANNER_TICKS if is_passing => BANNER_TICKS,
            _ if is_passing => 0,
            ticks => ticks.saturating_sub(1),
        };
        self.sparks.retain_mut(|spark| {
            spark.age += 1;
            spark.age < spark.ticks
        });
    }

    pub(super) fn begin_map(&mut self) {
        (self.dark, self.jump, self.music) = (FADE_TICKS, true, MusicId::BLANK);
        self.unshown = PARTS;
        self.sparks.clear();
    }

    /// Shows `picture` instead of the world, unless it is blank.
    pub(super) fn show(&mut self, picture: MapId) {
        if core::mem::replace(&mut self.picture, picture) != picture && self.dim == DIM_TICKS {
            self.unshown = PARTS;
        }
    }

    pub(super) fn end_scene(&mut self) {
        self.show(MapId::BLANK);
        self.is_dimmed = false;
    }

    pub(super) fn is_fading(&self) -> bool {
        self.dim != if self.is_dimmed { DIM_TICKS } else { 0 }
    }

    pub(super) fn finish_fade(&mut self) {
        self.dim = if self.is_dimmed { DIM_TICKS } else { 0 };
    }

    pub(super) fn shake(&mut self, time: Ticks) {
        self.shake_ticks = self.shake_ticks.max(time.0.min(255) as u8);
    }

    pub(super) fn flash(&mut self) {
        self.flash_ticks = FLASH_TICKS;
    }

    /// Shows the name of a place for a while, unless it is the last one's.
    pub(super) fn announce(&mut self, title: TextId) {
        if core::mem::replace(&mut self.title, title) != title {
            self.banner_ticks = BANNER_TICKS;
        }
    }
}

/// Draws sprites as seen from above: the lower on the screen, the nearer.
pub(super) struct Painter<'f, 'a> {
    pub(super) frame: &'f mut Frame<'a>,
    top: i32,
    /// The layer that covers them.
    cover: Layer,
    shadow: SpriteId,
}

impl<'a> Painter<'_, 'a> {
    /// Draws a sprite at `at` whose feet are on the line `y`.
    pub(super) fn standing(&mut self, sprite: SpriteId, at: Point, y: i32) -> SpriteMut<'_, 'a> {
        let order = self.order(y);
        self.frame.sprite(sprite, at).behind(self.cover).order(order)
    }

    /// Draws a frame of `sheet`, `lift_px` above its feet.
    pub(super) fn posed(
        &mut self,
        sheet: Sheet,
        feet: Point,
        facing: Facing,
        column: u8,
        lift_px: i32,
    ) -> SpriteMut<'_, 'a> {
        let (order, at) = (self.order(feet.y), feet - Point::new(0, lift_px));
        sheet.draw(self.frame, at, facing, column).behind(self.cover).order(order)
    }

    pub(super) fn character(&mut self, sheet: Sheet, body: &Character, column: u8, lift_px: i32) {
        self.shadow(body.at.floor());
        self.posed(sheet, body.at.floor(), body.facing, column, lift_px);
    }

    pub(super) fn shadow(&mut self, feet: Point) {
        self.shade(self.shadow, feet);
    }

    /// Draws `sprite` on the ground under `feet`.
    pub(super) fn shade(&mut self, sprite: SpriteId, feet: Point) {
        self.frame.sprite(sprite, feet + Point::new(0, 3)).behind(self.cover).order(1);
    }

    #[inline]
    pub(super) fn still(&mut self, still: &Still) {
        let order = if still.is_flat { 0 } else { self.order(still.at.y) };
        self.frame
            .sprite(still.sprite, still.at)
            .frame(still.frame.into())
            .behind(self.cover)
            .order(order);
    }

    #[inline(always)]
    fn order(&self, y: i32) -> u8 {
        (y - self.top + 32).clamp(2, 255) as u8
    }
}

impl World {
    /// Draws it all: the room, the status bar, and what is being said.
    pub fn draw(&self, frame: &mut Frame) {
        let (view, is_black) = (&self.view, self.view.dark == FADE_TICKS);
        let has_picture = view.picture != MapId::BLANK;
        if has_picture {
            frame.camera((0, 0));
            let now = frame.now();
            frame.layer(Layer::Far, view.picture).animate(now);
        } else {
            self.draw_ground(frame);
            for layer in [Layer::Near, Layer::Middle, Layer::Far]
                .into_iter()
                .take(view.unshown.saturating_sub(2).into())
            {
                frame.layer(layer, MapId::BLANK);
            }
            if view.unshown == 0 {
                pockstep::scope!("inhabitants", self.draw_inhabitants(frame));
            }
        }
        frame.camera((0, 0));
        let has_words = self.has_words();
        let is_covered =
            has_picture || view.dim > 0 && has_words || self.director.credits.is_some();
        if !is_covered && view.unshown <= 1 {
            pockstep::scope!("status", self.draw_status(frame));
        }
        if !is_black {
            self.draw_words(frame, has_picture);
        }

        let dim = Fx::ratio(1, DIM_TICKS as i32) * i32::from(view.dim);
        let dark = Fx::ratio(1, FADE_TICKS as i32) * i32::from(view.dark);
        frame.fade(Colour::BLACK, if has_words { dark } else { dark.max(dim) });
        if let Act::Fallen { age } = self.hero.act {
            frame.tint(Colour::rgb(0x30_0010), Fx::ratio(1, 128) * i32::from(age));
        } else if view.flash_ticks > 0 && view.dim == 0 {
            frame.flash(
                Colour::WHITE,
                Fx::ratio(1, FLASH_TICKS as i32) * i32::from(view.flash_ticks),
            );
        } else if has_words {
            frame.tint(Colour::BLACK, self.director.credits.map_or(dim, |_| dim.max(Fx::HALF)));
        }
    }

    /// Draws the map's layers alone, as behind a menu.
    pub fn draw_ground(&self, frame: &mut Frame) {
        const SHAKES: [(i32, i32); 4] = [(0, 2), (-1, -1), (1, 1), (0, -2)];
        frame.camera(self.view.corner);
        if self.view.shake_ticks > 0 {
            frame.shake(SHAKES[usize::from(self.view.shake_ticks >> 1 & 3)]);
        }
        frame.level(self.map);
    }

    /// The name of where the hero is.
    pub fn title(&self) -> TextId {
        self.view.title
    }

    /// Whether a script has faded it out.
    pub(crate) fn is_dimmed(&self) -> bool {
        self.view.is_dimmed
    }

    /// Stops the map's placed sounds. They start again with the next update.
    pub fn hush(&mut self, tick: &mut Tick) {
        self.view.loops.drain(..).for_each(|sound| tick.stop(sound));
    }

    fn has_words(&self) -> bool {
        self.dialogue.is_open() || self.director.credits.is_some()
    }

    fn draw_inhabitants(&self, frame: &mut Frame) {
        let (content, room) = (*frame.content(), &self.room);
        let rules = self.rules(&content);
        let cover =
            if content.level_uses(self.map, Layer::Far) { Layer::Near } else { Layer::Front };
        let painter =
            &mut Painter { frame, top: self.view.corner.y, cover, shadow: rules.looks.shadow };
        let mut hero = self.hero.body.at;
        if let Some((left, _, from)) = self.passage.slide() {
            self.view.scenery.iter().for_each(|still| painter.still(still));
            hero = hero.lerp(from, left);
        }
        room.draw_things(painter);
        room.draw_pickups(painter, !self.has_words());
        room.draw_people(painter);
        room.draw_enemies(painter, &rules.looks, hero);
        self.hero.draw(painter, rules, hero, self.is_playing());
        room.draw_shots(painter, hero);
        for &Spark { at, sprite, age, rises, .. } in &self.view.sparks {
            let lift = Point::new(0, if rises { 8 + i32::from(age.min(24) >> 1) } else { 0 });
            painter.standing(sprite, at - lift, at.y + 2 * CELL_PX).animate_once(Ticks(age.into()));
        }
    }

    fn draw_words(&self, frame: &mut Frame, has_picture: bool) {
        let (view, middle) = (&self.view, WIDTH / 2);
        let is_hero_low = self.hero.body.at.y.floor() - view.corner.y > HEIGHT - 62;
        self.dialogue.draw(frame, has_picture || view.dim > 0 || !is_hero_low);
        if let Some((text, _)) = self.director.credits {
            let text = frame.content().text(text);
            let (head, body) = text.split_once('\n').unwrap_or((text, ""));
            let top =
                (HEIGHT - 13 * (text.bytes().filter(|&it| it == b'\n').count() as i32 + 1)) / 2;
            frame.text(head, (middle, top - 3)).centred().ink(Ink::Gold);
            frame.text(body, (middle, top + 15)).centred();
        } else if matches!(self.hero.act, Act::Fallen { age: 20.. }) {
            let words = frame.content().text(self.rules(frame.content()).words.fallen);
            plate::draw(frame, words, if is_hero_low { 4 } else { 16 });
        } else if (1..BANNER_TICKS).contains(&view.banner_ticks)
            && !self.is_telling()
            && view.title != TextId::BLANK
        {
            plate::draw(frame, frame.content().text(view.title), view.banner_row);
        }
    }

    pub(super) fn aim_camera(&mut self) {
        let (view, room) = (&mut self.view, self.room.floor.span());
        // The camera sees a map that has the status bar's height added on top.
        let origin = room.corner * CELL_PX - Point::new(0, STATUS_PX);
        let (target, size) =
            (self.hero.body.at - origin.into(), room.size * CELL_PX + Point::new(0, STATUS_PX));
        if core::mem::take(&mut view.jump) {
            view.camera.jump_to(target, size);
        } else if size.x > WIDTH || size.y > HEIGHT {
            view.camera.follow(target, Vec2::ZERO, &FOLLOW, size);
        }
        view.corner = view.camera.top_left() + origin;
        if let Some((left, from, _)) = self.passage.slide() {
            view.corner = Vec2::from(view.corner).lerp(from.into(), left).round();
        }
        if view.banner_ticks == BANNER_TICKS {
            let is_hero_high = self.hero.body.at.y.floor() - view.corner.y < HEIGHT / 2;
            view.banner_row = if is_hero_high { 20 - plate::ROWS } else { 2 };
        }
    }

    pub(super) fn keep_scenery(&mut self, now: Ticks) {
        self.view.scenery.clear();
        self.view.scenery.extend(self.room.things.iter().filter_map(|it| it.still(now)));
    }

    /// Plays `sprite` once at `at`.
    pub(super) fn spark(&mut self, content: &Pack, sprite: SpriteId, at: Vec2) {
        let ticks = content.duration(sprite).0.clamp(6, 120) as u8;
        _ = self.view.sparks.push(Spark { at: at.floor(), sprite, age: 0, ticks, rises: false });
    }

    /// Has an icon rise from `at`.
    pub(super) fn float(&mut self, sprite: SpriteId, at: Vec2) {
        let spark = Spark { at: at.floor(), sprite, age: 0, ticks: FLOAT_TICKS, rises: true };
        _ = self.view.sparks.push(spark);
    }
}
