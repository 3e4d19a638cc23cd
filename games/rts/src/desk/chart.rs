//! The minimap in the corner, and the large map that the cursor can cross in a second.

use pockstep::prelude::*;
use pockstep::ui::Cue;
use pockstep_strategy::view::Scene;
use pockstep_strategy::{CELL_PX, Owner, Spot};

use super::cursor::d_pad;
use super::{CHART_STROKES, Context, Desk, Mode, scene};
use crate::art::{self, text};
use crate::war::{Moon, SIDE_PX};

const MINIMAP: Cells = Cells::new(26, 16, 4, 4);
const CHART: Cells = Cells::new(4, 8, 8, 8);
/// A camera whose box is off the screen.
const NOWHERE: Point = Point::new(4 * SIDE_PX, 0);

/// The place on the map that the pixel `at` of the screen shows, if it is within `map`.
fn spot_in(map: Cells, at: Point) -> Option<Spot> {
    let (at, side) = (at - map.corner(), map.size().x);
    let is_within = (0..side).contains(&at.x) && (0..side).contains(&at.y);
    is_within.then(|| (at * (SIDE_PX / side) + Point::new_equal(CELL_PX / 2)).into())
}

impl Desk {
    pub(super) fn open_chart(&mut self, cx: &mut Context) {
        self.mode = Mode::Chart;
        self.pin = self.cursor.at;
        Cue::Choose.play(cx.tick);
    }

    pub(super) fn read_chart(&mut self, cx: &mut Context) {
        let pad = cx.pad();
        let pointed = self.mouse.pointed().and_then(|at| spot_in(CHART, at));
        let moved = self.pin + d_pad(pad) * (CELL_PX * 3 / 4);
        let moved = moved.component_max(Point::zero()).component_min(Point::new_equal(SIDE_PX - 1));
        self.pin = pointed.map_or(moved, Spot::point);
        if self.is_accepted(cx) {
            self.mode = Mode::Free;
            self.cursor.jump(self.pin);
            Cue::Choose.play(cx.tick);
        } else if pad.pressed(Buttons::R) || self.mouse.cancelled() {
            self.mode = Mode::Free;
            self.send(cx, self.pin.into());
        }
    }

    pub(super) fn click_on_minimap(&mut self, cx: &mut Context) -> bool {
        let Some(at) = self.mouse.at().and_then(|at| spot_in(MINIMAP, at)) else { return false };
        if cx.tick.pointer(cx.seat).is_some_and(|pointer| pointer.primary) {
            self.cursor.jump(at.point());
        } else if self.mouse.cancelled() {
            self.send(cx, at);
        } else {
            return false;
        }
        true
    }

    fn send(&mut self, cx: &mut Context, to: Spot) {
        self.obey(cx, self.selection.command(&self.sight(cx), to, None));
    }

    pub(super) fn draw_minimap(&self, frame: &mut Frame, scene: &Scene) {
        self.minimap.draw(frame, art::MOON, scene, (26, 16));
    }

    pub(super) fn draw_chart(&self, frame: &mut Frame, scene: &Scene, focus: Option<Spot>) {
        self.draw_minimap(frame, scene);
        frame.panel(Cells::new(3, 7, 22, 10));
        self.chart.draw(frame, art::MOON, scene, (4, 8));
        let (shown, now) = (|at: Point| CHART.corner() + at / CELL_PX, frame.now());
        if let Some(focus) = focus {
            frame.sprite(art::MARK_GOAL, shown(focus.point())).animate(now).on_top();
        }
        frame.sprite(art::CURSOR, shown(self.pin)).frame(1).on_top();
        frame.text(text::MAP, (104, 66)).ink(Ink::Gold);
        frame.text(text::CHART_LOOK, (104, 84));
        frame.text(text::CHART_CLOSE, (104, 97));
        if !self.selection.ids().is_empty() {
            frame.text(text::CHART_SEND, (104, 110));
        }
    }
}

/// The large map alone, with no fog, to choose a map by.
impl Desk {
    pub(crate) fn survey(&mut self, battle: &Moon) {
        let scene = scene(battle, Owner::NOBODY, NOWHERE, &[], 0);
        (0..3 * CHART_STROKES).for_each(|_| self.chart.advance(&scene));
    }

    pub(crate) fn draw_survey(&self, frame: &mut Frame, battle: &Moon, cell: (u8, u8)) {
        self.chart.draw(frame, art::MOON, &scene(battle, Owner::NOBODY, NOWHERE, &[], 0), cell);
    }
}
