//! One person's place at a battle: camera, cursor, selection and menus, worked by that seat's pad
//! and mouse. It sees the battle only through its player's [`Sight`], and acts only as that player.

mod bars;
mod census;
mod chart;
mod cursor;
mod hud;
mod notice;
mod orders;
mod picker;
mod selection;
mod watching;
mod wheel;

use core::mem::{Discriminant, discriminant};

pub(crate) use bars::draw_plain_bars;
use census::Census;
pub(crate) use cursor::{Cursor, on_map};
pub(crate) use hud::draw_box;
use notice::{Notice, Notices};
use orders::Mark;
pub(crate) use orders::{Aim, Verb};
use picker::Picker;
pub(crate) use picker::{Item, Shelf};
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::table::Name;
use pockstep::ui::Cue;
use pockstep_strategy::mission::Board;
use pockstep_strategy::view::{Minimap, Scene};
use pockstep_strategy::{Kind, Owner, Sight, Spot, UnitId};
use selection::Selection;
use watching::Overlay;
use wheel::Tour;

use crate::war::Moon;

/// A press of A that is shorter than this is a tap, however far the cursor went meanwhile.
const TAP_TICKS: u8 = 10;
/// So is any press that moved the cursor less than this.
const TAP_PX: i32 = 8;

/// A battle of more slots than this is large.
const CROWD_SLOTS: u16 = 128;
/// There, chores wait for a tick with no more events than this, or one of every so many ticks.
const QUIET_EVENTS: usize = 1;
const STALE_TICKS: u32 = 16;
/// How many steps of painting the large map gets in a tick.
const CHART_STROKES: u8 = 6;

/// What the buttons mean just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Mode {
    Free,
    /// A is down: a tap, or a box.
    Pressing {
        from: Point,
        ticks: u8,
    },
    /// R is down: a tap, or the four-way menu.
    Wheel {
        ticks: u8,
    },
    /// A row of icons is open.
    Picking,
    Placing(Kind),
    Aiming(Aim),
    /// The large map is open.
    Chart,
}

/// The HUD's figures. Setting new ones takes time, so that is a chore too.
#[derive(State)]
struct Readout {
    ore: u16,
    units: u16,
    selected: u16,
}

/// What a desk works on during a tick.
pub(crate) struct Context<'a, 't> {
    pub(crate) tick: &'a mut Tick<'t>,
    pub(crate) battle: &'a mut Moon,
    pub(crate) board: &'a mut Board,
    pub(crate) seat: usize,
}

impl Context<'_, '_> {
    fn pad(&self) -> Pad {
        self.tick.pad(self.seat)
    }

    fn sound(&mut self, sound: SoundId) {
        self.tick.play(sound).priority(200).only_for(self.seat);
    }

    /// Tells the map's script, which asks with `did`.
    fn note(&mut self, deed: &str) {
        self.board.note(Name::of(deed));
    }
}

#[derive(State)]
pub(crate) struct Desk {
    /// The player whose fog it has. A spectator's changes.
    pub(crate) owner: Owner,
    is_spectator: bool,
    pub(crate) mode: Mode,
    /// Whether this tick has had an order, a jump or a new menu, any of which is much work.
    pub(crate) is_stirred: bool,
    pub(crate) cursor: Cursor,
    mouse: Mouse,
    /// What is under the cursor, and what A would do there.
    hover: Option<UnitId>,
    pub(crate) verb: Verb,
    pub(crate) selection: Selection,
    census: Census,
    pub(crate) picker: Picker,
    tour: Tour,
    chore: u8,
    readout: Readout,
    notices: Notices,
    mark: Option<Mark>,
    overlay: Overlay,
    minimap: Minimap<16>,
    /// The large map, and the pixel of the moon that its own cursor is on.
    pub(crate) chart: Minimap<64>,
    pin: Point,
}

impl Desk {
    /// Seats a blank desk. Nobody's is a spectator's.
    pub(crate) fn open(&mut self, owner: Owner, home: Spot) {
        (self.owner, self.is_spectator) = (owner, owner == Owner::NOBODY);
        self.cursor.jump(home.point());
    }

    /// The battle as this desk shows it, leaving `spare_sprites` for what goes over it.
    pub(crate) fn scene<'a>(&'a self, battle: &'a Moon, spare_sprites: u8) -> Scene<'a> {
        scene(battle, self.owner, self.cursor.camera, self.selection.ids(), spare_sprites)
    }

    /// Keeps its lists and maps up to date, whether or not it is being worked.
    pub(crate) fn observe(&mut self, battle: &Moon, now: Ticks) {
        let scene = scene(battle, self.owner, self.cursor.camera, &[], 0);
        if self.mode == Mode::Chart {
            (0..CHART_STROKES).for_each(|_| self.chart.advance(&scene));
        }
        // A large battle has time for one chore a tick, and for none in a tick full of shots.
        let is_crowded = scene.sight.slots() > CROWD_SLOTS;
        if is_crowded && battle.events().len() > QUIET_EVENTS && !now.every(STALE_TICKS) {
            return;
        }
        self.chore = (self.chore + 1) % 4;
        if self.chore == 0 {
            self.look_under_cursor(&scene.sight);
        }
        if self.chore == 2 || !is_crowded {
            let (player, selected) = (scene.sight.player(), self.selection.ids().len() as u16);
            self.readout = Readout { ore: player.ore(), units: player.units(), selected };
        }
        if self.mode != Mode::Chart && !is_crowded {
            self.chart.advance(&scene);
        }
        if self.chore == 1 || !is_crowded {
            self.minimap.advance(&scene);
        }
        if !self.is_spectator && (self.chore == 3 || !is_crowded && self.chore != 0) {
            self.census.take(&scene.sight);
            self.selection.prune(&scene.sight);
        }
    }

    /// Follows the seat's pad and mouse for one tick.
    pub(crate) fn update(&mut self, cx: &mut Context) {
        pockstep::scope!("desk");
        let before = self.looks();
        self.follow(cx);
        self.is_stirred = self.looks() != before || self.is_accepted(cx) || self.mouse.cancelled();
    }

    /// What takes long to draw when it changes.
    fn looks(&self) -> (Discriminant<Mode>, bool, u8, Owner) {
        (
            discriminant(&self.mode),
            self.mode == Mode::Wheel { ticks: TAP_TICKS },
            self.picker.index,
            self.owner,
        )
    }

    fn follow(&mut self, cx: &mut Context) {
        self.mouse.advance(cx.tick.pointer(cx.seat));
        self.notices.age();
        self.tour.age();
        self.mark = self.mark.and_then(Mark::aged);
        let is_cancelled = cx.pad().pressed(Buttons::B)
            || self.mouse.cancelled() && !matches!(self.mode, Mode::Free | Mode::Chart);
        match self.mode {
            Mode::Free if self.is_spectator => self.watch(cx),
            Mode::Free if is_cancelled => {
                self.selection.clear();
                Cue::Back.play(cx.tick);
            }
            _ if is_cancelled => {
                self.mode = Mode::Free;
                Cue::Back.play(cx.tick);
            }
            Mode::Free => self.roam(cx),
            Mode::Pressing { from, ticks } => self.press(cx, from, ticks),
            Mode::Wheel { ticks } => self.turn_wheel(cx, ticks),
            Mode::Picking => self.pick(cx),
            Mode::Placing(kind) => self.place(cx, kind),
            Mode::Aiming(aim) => self.aim(cx, aim),
            Mode::Chart => self.read_chart(cx),
        }
    }

    fn sight<'a>(&self, cx: &'a Context) -> Sight<'a> {
        cx.battle.sight(self.owner)
    }

    fn roam(&mut self, cx: &mut Context) {
        self.point(cx);
        if self.click_on_hud(cx) {
            return;
        }
        if cx.pad().pressed(Buttons::R) {
            self.mode = Mode::Wheel { ticks: 0 };
        } else if self.is_accepted(cx) {
            self.mode = Mode::Pressing { from: self.cursor.at, ticks: 0 };
        } else if self.mouse.cancelled() {
            self.right_click(cx);
        }
    }

    fn is_accepted(&self, cx: &Context) -> bool {
        cx.pad().pressed(Buttons::A) || self.mouse.clicked().is_some()
    }

    /// Moves the cursor, and finds what is under it.
    fn point(&mut self, cx: &mut Context) {
        self.cursor.follow(cx.pad(), &self.mouse);
        let sight = self.sight(cx);
        if self.is_accepted(cx) || self.mouse.cancelled() {
            self.look_under_cursor(&sight);
        }
        if self.cursor.is_settling()
            && let Some(unit) = self.hover.and_then(|id| sight.unit(id))
        {
            self.cursor.settle_on(unit.point());
        }
    }

    fn look_under_cursor(&mut self, sight: &Sight) {
        // A tap is about the place where it began.
        if !matches!(self.mode, Mode::Pressing { .. }) {
            let hover = sight.nearest(self.cursor.at.into(), self.cursor.reach_px(), |_| true);
            self.hover = hover.map(|unit| unit.id());
            self.verb = self.selection.verb(sight, self.cursor.at.into(), hover.as_ref());
        }
    }

    fn press(&mut self, cx: &mut Context, from: Point, ticks: u8) {
        self.cursor.follow(cx.pad(), &self.mouse);
        let is_clicking = cx.tick.pointer(cx.seat).is_some_and(|pointer| pointer.primary);
        if cx.pad().held(Buttons::A) || is_clicking {
            return self.mode = Mode::Pressing { from, ticks: ticks.saturating_add(1) };
        }
        let is_box = self.box_start().is_some();
        self.mode = Mode::Free;
        if is_box {
            self.select_box(cx, from);
        } else if self.cursor.is_mouse() {
            self.left_click(cx);
        } else {
            self.obey(cx, self.verb);
        }
    }

    /// The far corner of the box that is being drawn.
    fn box_start(&self) -> Option<Point> {
        let Mode::Pressing { from, ticks } = self.mode else { return None };
        let way = (self.cursor.at - from).abs();
        let is_held = ticks >= TAP_TICKS || self.cursor.is_mouse();
        (is_held && way.x.max(way.y) >= TAP_PX).then_some(from)
    }

    fn refuse(&mut self, cx: &mut Context, notice: Notice) {
        self.notices.show(notice);
        cx.sound(crate::art::SFX_REFUSE);
    }
}

fn scene<'a>(
    battle: &'a Moon,
    owner: Owner,
    camera: Point,
    selected: &'a [UnitId],
    spare_sprites: u8,
) -> Scene<'a> {
    let (sight, surface) = (battle.sight(owner), battle.terrain.surface());
    Scene { sight, surface, camera, selected, sprites: 128 - spare_sprites }
}
