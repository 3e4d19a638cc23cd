//! The R button: a tap goes round the places that matter, and holding it opens a four-way menu.

use pockstep::prelude::*;
use pockstep::ui::Cue;
use pockstep_strategy::Spot;

use super::{Context, Desk, Mode, Notice, Shelf, TAP_TICKS};
use crate::art::{self, text};

/// After this long the next tap starts again from the army.
const TOUR_TICKS: Ticks = Ticks::seconds(2);
const MIDDLE: Point = Point::new(WIDTH / 2, 92);
/// A mouse has the same four down the left edge.
const BUTTONS_CORNER: Point = Point::new(8, 56);
const BUTTON_PX: i32 = 18;

/// The menu's arms. The one with no shelf is the map.
const ARMS: [(Buttons, Point, SpriteId, TextId, Option<Shelf>); 4] = [
    (Buttons::UP, Point::new(0, -1), art::ICON_BUILD, text::BUILD, Some(Shelf::Build)),
    (Buttons::RIGHT, Point::new(1, 0), art::ICON_TRAIN, text::TRAIN, Some(Shelf::Train)),
    (Buttons::DOWN, Point::new(0, 1), art::ICON_ORDERS, text::ORDERS, Some(Shelf::Orders)),
    (Buttons::LEFT, Point::new(-1, 0), art::ICON_MAP, text::MAP, None),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Army,
    /// The last alarm, or else the objective. The army stays selected, to be sent there.
    Alert,
    IdleWorker,
    Home,
}

const STOPS: [Stop; 4] = [Stop::Army, Stop::Alert, Stop::IdleWorker, Stop::Home];

#[derive(State)]
pub(super) struct Tour {
    next: u8,
    left: Ticks,
}

impl Tour {
    pub(super) fn age(&mut self) {
        self.left.count_down();
    }

    pub(super) fn end(&mut self) {
        self.left = Ticks::ZERO;
    }
}

impl Desk {
    pub(super) fn turn_wheel(&mut self, cx: &mut Context, ticks: u8) {
        let pad = cx.pad();
        if let Some(arm) = ARMS.iter().find(|arm| pad.pressed(arm.0)) {
            self.take_arm(cx, arm.4);
        } else if pad.held(Buttons::R) {
            self.mode = Mode::Wheel { ticks: ticks.saturating_add(1) };
        } else {
            self.mode = Mode::Free;
            if ticks < 2 * TAP_TICKS {
                self.go_round(cx);
            }
        }
    }

    fn take_arm(&mut self, cx: &mut Context, shelf: Option<Shelf>) {
        match shelf {
            Some(shelf) => self.open_shelf(cx, shelf),
            None => self.open_chart(cx),
        }
    }

    /// Whether the mouse has just clicked on a button or on the minimap.
    pub(super) fn click_on_hud(&mut self, cx: &mut Context) -> bool {
        let at = self.mouse.clicked().map(|at| at - BUTTONS_CORNER);
        let at = at.filter(|at| (0..BUTTON_PX).contains(&at.x) && at.y >= 0);
        match at.and_then(|at| ARMS.get((at.y / BUTTON_PX) as usize)) {
            Some(arm) => self.take_arm(cx, arm.4),
            None => return self.click_on_minimap(cx),
        }
        true
    }

    fn go_round(&mut self, cx: &mut Context) {
        let first = if self.tour.left == Ticks::ZERO { 0 } else { usize::from(self.tour.next) };
        for place in (first..).take(STOPS.len()).map(|place| place % STOPS.len()) {
            if let Some((at, name)) = self.visit(cx, STOPS[place]) {
                self.tour = Tour { next: place as u8 + 1, left: TOUR_TICKS };
                self.cursor.jump(at.point());
                self.notices.show(Notice::Stop(name));
                cx.note("toured");
                self.note_group(cx);
                return cx.sound(art::SFX_SELECT);
            }
        }
        Cue::Refuse.play(cx.tick);
    }

    /// Selects what is at a stop, and gives its place and name, unless there is nothing.
    fn visit(&mut self, cx: &Context, stop: Stop) -> Option<(Spot, TextId)> {
        let (sight, roll) = (self.sight(cx), self.census.roll());
        match stop {
            Stop::Army => {
                let leader = roll.leader.map(|leader| leader.0);
                let mut soldiers = leader.iter().chain(roll.army.ids());
                let at = soldiers.find_map(|&id| sight.unit(id))?.at();
                self.selection.clone_from(&roll.army);
                Some((at, text::ARMY))
            }
            Stop::Alert => {
                let alarm = self.notices.alarm().map(|at| (at, text::ALERT));
                alarm.or(cx.board.focus.map(|at| (at, text::OBJECTIVE)))
            }
            Stop::IdleWorker => {
                let worker = sight.unit(roll.idle_worker?)?;
                self.selection.clear();
                self.selection.add(&worker);
                Some((worker.at(), text::IDLE_WORKER))
            }
            Stop::Home => Some((sight.unit(roll.depot?)?.at(), text::HOME)),
        }
    }
}

pub(super) fn draw_wheel(frame: &mut Frame) {
    frame.panel(Cells::new(5, 6, 20, 11));
    frame.text("✚", MIDDLE - Point::new(0, 7)).centred().ink(Ink::Blue);
    for (_, way, icon, word, _) in ARMS {
        let at = MIDDLE + way * 17;
        frame.sprite(icon, at).on_top();
        let label = frame.text(word, at + Point::new(way.x * 12, way.y * 15 - 7));
        match way.x {
            0 => label.centred(),
            ..0 => label.right(),
            _ => label,
        };
    }
}

pub(super) fn draw_buttons(frame: &mut Frame, mouse: Point) {
    for (row, (_, _, icon, word, _)) in (0..).zip(ARMS) {
        let at = BUTTONS_CORNER + Point::new(9, 9 + row * BUTTON_PX);
        frame.sprite(icon, at).on_top();
        if (mouse - at).abs().x < 9 && (mouse - at).abs().y < 9 {
            frame.text(word, at + Point::new(12, -7));
        }
    }
}
