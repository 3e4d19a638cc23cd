//! The title screen and its menu.

use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, Row};

use crate::Screen;
use crate::art::{self, text};
use crate::flight::{self, Difficulty};
use crate::high_scores::HighScores;

/// Left alone for this long, the game shows itself off.
const PATIENCE: Ticks = Ticks::seconds(20);

#[derive(State)]
pub(crate) struct Title {
    menu: Menu,
    has_launcher: bool,
    idle: Ticks,
}

impl Title {
    pub(crate) fn update(&mut self, tick: &mut Tick) -> Option<Screen> {
        self.has_launcher = tick.has_launcher();
        self.idle = if tick.pad(0).held(Buttons::ANY) { Ticks::ZERO } else { self.idle + Ticks(1) };
        if self.idle >= PATIENCE {
            self.idle = Ticks::ZERO;
            return Some(Screen::Attract);
        }
        let rows = self.rows();
        match self.menu.update(tick, 0, &rows)? {
            Answer::Chose(screen) => Some(screen),
            _ => self.has_launcher.then_some(Screen::Exit),
        }
    }

    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        age: Ticks,
        scores: &HighScores,
        difficulty: Difficulty,
    ) {
        let now = frame.now();
        // Zeus flies in, and then rides beside the menu.
        let to_go = 40 - age.0.min(40) as i32;
        let sway = (Angle(512) * now.0 as i32).sin() * 4;
        let zeus = Vec2::new(Fx::int(44 - to_go * to_go / 16), Fx::int(108) + sway);
        flight::draw_hull(frame, 0, zeus, now);
        for (offset, at) in [(0, (206, 96)), (20, (222, 110)), (40, (204, 124))] {
            let sway = (Angle(768) * (now.0 as i32 + offset)).sin() * 3;
            frame.sprite(art::DRONE, Vec2::from(at) + Vec2::new(Fx::ZERO, sway)).animate(now);
        }
        frame.sprite(art::LOGO, (WIDTH / 2, if self.has_launcher { 32 } else { 36 }));

        // The first frame has the whole sky to load, so the words wait for the next.
        if age == Ticks::ZERO {
            return;
        }
        let rows = self.rows();
        let height = rows.len() as u8 * 2;
        self.menu.draw(frame, Cells::new(9, 13 - height / 2, 12, height), &rows);
        if !scores.draw_trouble(frame) {
            let (label, best) = (frame.content().text(text::BEST), scores.best());
            frame.text(format_args!("{label} {best}"), (WIDTH - 8, 145)).right().ink(Ink::Blue);
            let rank = difficulty.rules(frame.content()).name;
            let [label, rank] = [text::DIFFICULTY, rank].map(|it| frame.content().text(it));
            frame.text(format_args!("{label}: {rank}"), (8, 145)).ink(Ink::Blue);
        }
    }

    fn rows(&self) -> pockstep::heapless::Vec<Row<'static, Screen>, 5> {
        let rows = [
            Row::action(Screen::Launch, text::PLAY),
            Row::action(Screen::HighScores, text::HIGH_SCORES),
            Row::action(Screen::Controls, text::HELP),
            Row::action(Screen::Options, text::OPTIONS),
            Row::action(Screen::Exit, text::EXIT),
        ];
        rows.into_iter().take(4 + usize::from(self.has_launcher)).collect()
    }
}
