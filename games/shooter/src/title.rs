//! The title screen and its menu.

use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, Row};

use crate::art::{self, text};
use crate::high_scores::HighScores;
use crate::{Screen, flight};

#[derive(State)]
pub(crate) struct Title {
    menu: Menu,
    has_launcher: bool,
}

impl Title {
    pub(crate) fn update(&mut self, tick: &mut Tick) -> Option<Screen> {
        self.has_launcher = tick.has_launcher();
        let rows = self.rows();
        match self.menu.update(tick, 0, &rows)? {
            Answer::Chose(screen) => Some(screen),
            _ => self.has_launcher.then_some(Screen::Exit),
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, scores: &HighScores) {
        let now = frame.now();
        // Zeus flies in, and then rides beside the menu.
        let to_go = 40 - age.0.min(40) as i32;
        let sway = (Angle(512) * now.0 as i32).sin() * 4;
        let zeus = Vec2::new(Fx::int(44 - to_go * to_go / 16), Fx::int(108) + sway);
        flight::draw_zeus(frame, zeus, 0, now);
        for (offset, at) in [(0, (206, 96)), (20, (222, 110)), (40, (204, 124))] {
            let sway = (Angle(768) * (now.0 as i32 + offset)).sin() * 3;
            frame.sprite(art::DRONE, Vec2::from(at) + Vec2::new(Fx::ZERO, sway)).animate(now);
        }
        frame.sprite(art::LOGO, (WIDTH / 2, 40));

        // The first frame has the whole sky to load, so the words wait for the next.
        if age == Ticks::ZERO {
            return;
        }
        let rows = self.rows();
        self.menu.draw(frame, Cells::new(9, 10, 12, rows.len() as u8 * 2), &rows);
        if !scores.draw_trouble(frame) {
            let (label, best) = (frame.content().text(text::BEST), scores.best());
            frame.text(format_args!("{label} {best}"), (WIDTH / 2, 145)).centred().ink(Ink::Blue);
        }
    }

    fn rows(&self) -> pockstep::heapless::Vec<Row<'static, Screen>, 4> {
        let rows = [
            Row::action(Screen::Flight, text::PLAY),
            Row::action(Screen::HighScores, text::HIGH_SCORES),
            Row::action(Screen::Help, text::HELP),
            Row::action(Screen::Exit, text::EXIT),
        ];
        rows.into_iter().take(3 + usize::from(self.has_launcher)).collect()
    }
}
