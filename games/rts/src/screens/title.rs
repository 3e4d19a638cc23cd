//! The title screen and its menu.

use pockstep::heapless::Vec;
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, Row};

use super::answer;
use crate::Screen;
use crate::art::{self, text};
use crate::play::Keeper;

/// Left alone for this long, the game shows itself off.
const PATIENCE: Ticks = Ticks::seconds(15);
/// The middle of the gate that `art/story.py` paints.
const GATE: Point = Point::new(190, 94);
const STARS: [(i32, i32); 5] = [(14, 12), (104, 70), (226, 44), (150, 8), (136, 84)];
const WASP_FACING_RIGHT: u16 = 4;

#[derive(State)]
pub(crate) struct Title {
    menu: Menu,
    has_launcher: bool,
    has_battle: bool,
    idle: Ticks,
}

impl Title {
    pub(crate) fn open(&mut self, tick: &Tick) {
        let (has_launcher, has_battle) = (tick.has_launcher(), Keeper::has_battle(tick));
        *self = Self { has_launcher, has_battle, ..Self::BLANK };
    }

    pub(crate) fn update(&mut self, tick: &mut Tick, mouse: &Mouse) -> Option<Screen> {
        let is_used = tick.pad(0).held(Buttons::ANY) || mouse.pointed().is_some();
        self.idle = if is_used { Ticks::ZERO } else { self.idle + Ticks(1) };
        if self.idle >= PATIENCE {
            return Some(Screen::StartParade);
        }
        let rows = self.rows();
        match answer(&mut self.menu, tick, mouse, area(rows.len()), &rows)? {
            Answer::Chose(screen) => Some(screen),
            _ => self.has_launcher.then_some(Screen::Exit),
        }
    }

    /// `trouble` is what has gone wrong with saving, if anything.
    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, trouble: Option<TextId>) {
        frame.sprite(art::LOGO, (WIDTH / 2, 32));
        // The first frame has the whole sky to load, so the words wait for the next.
        if age == Ticks::ZERO {
            return;
        }
        draw_life(frame, age);
        let rows = self.rows();
        self.menu.draw(frame, area(rows.len()), &rows);
        if let Some(trouble) = trouble {
            frame.panel(Cells::new(1, 6, 28, 3));
            frame.text(trouble, (WIDTH / 2, 53)).centred().ink(Ink::Red);
        }
    }

    fn rows(&self) -> Vec<Row<'static, Screen>, 5> {
        let rows = [
            (self.has_battle, Screen::Resume, text::CONTINUE),
            (true, Screen::Briefing, text::CAMPAIGN),
            (true, Screen::Skirmish, text::SKIRMISH),
            (true, Screen::Help, text::HELP),
            (self.has_launcher, Screen::Exit, text::EXIT),
        ];
        rows.into_iter().filter(|row| row.0).map(|row| Row::action(row.1, row.2)).collect()
    }
}

/// What moves in the picture: the gate's whirl, some stars, and a patrol of wasps.
fn draw_life(frame: &mut Frame, age: Ticks) {
    frame.sprite(art::WHIRL, GATE).animate(age);
    for (late, at) in (0..).step_by(37).zip(STARS) {
        frame.sprite(art::TWINKLE, at).animate(age + Ticks(late));
    }
    let lead_x = (age.0 % 1024) as i32 / 2 - 40;
    for (behind_px, y) in [(0, 62), (14, 54), (18, 69)] {
        let at = (lead_x - behind_px, y + i32::from((age + Ticks(y as u32)).blink(32)));
        frame.sprite(art::WASP_HULL, at).frame(WASP_FACING_RIGHT).palette(art::TEAM_1);
    }
}

fn area(rows: usize) -> Cells {
    let height = (rows as u8 * 13 + 15) / 8;
    Cells::new(2, 19 - height, 13, height)
}
