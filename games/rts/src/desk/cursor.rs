//! The cursor, and the camera that it pushes.

use pockstep::input::Mouse;
use pockstep::prelude::*;

use crate::war::SIDE_PX;

const SCREEN: Point = Point::new(WIDTH, HEIGHT);
/// The part of the screen that the pad's cursor moves in without scrolling, clear of the HUD.
const ROAM: [Point; 2] = [Point::new(72, 64), Point::new(168, 104)];
/// Where on the screen a jump puts it.
const REST: Point = Point::new(WIDTH / 2, 84);
/// A mouse this near to an edge scrolls.
const EDGE_PX: i32 = 6;
const SCROLL_PX: i32 = 4;
/// For how long after the d-pad is let go it slides onto a unit.
const SETTLE_TICKS: u8 = 10;

#[derive(State)]
pub(crate) struct Cursor {
    /// On the map, in pixels.
    pub(crate) at: Point,
    /// The map's pixel at the top left of the screen.
    pub(crate) camera: Point,
    held_ticks: u8,
    settle_ticks: u8,
    is_mouse: bool,
}

impl Cursor {
    /// Whether the mouse has it. The d-pad then scrolls, until a button takes it back.
    pub(super) fn is_mouse(&self) -> bool {
        self.is_mouse
    }

    /// How far from a unit it still points at it.
    pub(super) fn reach_px(&self) -> i32 {
        if self.is_mouse { 2 } else { 5 }
    }

    pub(crate) fn jump(&mut self, to: Point) {
        (self.at, self.settle_ticks) = (on_map(to), 0);
        self.look_from(to - REST);
    }

    pub(crate) fn follow(&mut self, pad: Pad, mouse: &Mouse) {
        let is_on_pad = pad.pressed(Buttons::A | Buttons::B | Buttons::R) || mouse.at().is_none();
        self.is_mouse = mouse.pointed().is_some() || self.is_mouse && !is_on_pad;
        let way = d_pad(pad);
        if let Some(at) = mouse.at().filter(|_| self.is_mouse) {
            let edge = |at, end| i32::from(at >= end - EDGE_PX) - i32::from(at < EDGE_PX);
            let way = way + Point::new(edge(at.x, WIDTH), edge(at.y, HEIGHT));
            self.look_from(self.camera + way * SCROLL_PX);
            (self.at, self.settle_ticks) = (on_map(self.camera + at), 0);
        } else if way == Point::zero() {
            (self.held_ticks, self.settle_ticks) = (0, self.settle_ticks.saturating_sub(1));
        } else {
            (self.held_ticks, self.settle_ticks) =
                (self.held_ticks.saturating_add(1), SETTLE_TICKS);
            self.at = on_map(self.at + way * self.speed());
            self.drag_camera(self.speed());
        }
    }

    /// In pixels a tick.
    pub(crate) fn speed(&self) -> i32 {
        match self.held_ticks {
            ..4 => 1,
            4..14 => 2,
            14..26 => 3,
            26..44 => 4,
            44.. => 6,
        }
    }

    /// Whether the d-pad has just been let go.
    pub(crate) fn is_settling(&self) -> bool {
        self.held_ticks == 0 && self.settle_ticks > 0
    }

    pub(super) fn settle_on(&mut self, unit: Point) {
        self.at += limited(unit - self.at, 1);
    }

    /// Moves by itself toward `goal`, as a spectator's does.
    pub(crate) fn drift_to(&mut self, goal: Point) {
        self.at = on_map(self.at + limited((goal - self.at) / 16, 1));
        self.look_from(self.at - REST);
    }

    /// Scrolls no faster than the cursor goes, so that one that starts near an edge causes no jump.
    fn drag_camera(&mut self, most_px: i32) {
        let wanted = self.camera.component_min(self.at - ROAM[0]).component_max(self.at - ROAM[1]);
        self.look_from(self.camera + limited(wanted - self.camera, most_px + 1));
    }

    fn look_from(&mut self, corner: Point) {
        let last = Point::new_equal(SIDE_PX) - SCREEN;
        self.camera = corner.component_max(Point::zero()).component_min(last);
    }
}

/// -1, 0 or 1 each way.
pub(super) fn d_pad(pad: Pad) -> Point {
    let axis = |less, more| i32::from(pad.held(more)) - i32::from(pad.held(less));
    Point::new(axis(Buttons::LEFT, Buttons::RIGHT), axis(Buttons::UP, Buttons::DOWN))
}

fn limited(way: Point, most: i32) -> Point {
    Point::new(way.x.clamp(-most, most), way.y.clamp(-most, most))
}

pub(crate) fn on_map(at: Point) -> Point {
    at.component_max(Point::zero()).component_min(Point::new_equal(SIDE_PX - 1))
}
