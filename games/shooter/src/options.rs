//! The difficulty, which is saved, and practice.

use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, Row};

use crate::Screen;
use crate::art::{self, text};
use crate::flight::{Difficulty, Practice};

#[derive(State)]
struct Saved {
    difficulty: Difficulty,
}

impl Record for Saved {
    const NAME: &str = "options";
    const VERSION: u16 = 1;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Difficulty,
    Sector,
    BossOnly,
    Practise,
    Back,
}

#[derive(State)]
pub(crate) struct Options {
    saved: Saved,
    is_changed: bool,
    practice: Practice,
    menu: Menu,
}

impl Options {
    pub(crate) fn load(&mut self, tick: &Tick) {
        // What cannot be read leaves the usual difficulty.
        _ = tick.load(&mut self.saved);
    }

    pub(crate) fn difficulty(&self) -> Difficulty {
        self.saved.difficulty
    }

    pub(crate) fn practice(&self) -> Practice {
        self.practice
    }

    pub(crate) fn update(&mut self, tick: &mut Tick) -> Option<Screen> {
        let rows = self.rows(tick.content());
        let stepped = |place: usize, by: i8, count: usize| {
            (place + count).wrapping_add_signed(by.into()) % count
        };
        match self.menu.update(tick, 0, &rows)? {
            Answer::Stepped(Item::Difficulty, by) => {
                let place = stepped(self.difficulty().place(), by, Difficulty::ALL.len());
                (self.saved.difficulty, self.is_changed) = (Difficulty::ALL[place], true);
            }
            Answer::Stepped(_, by) => {
                let count = tick.content().table(art::CAMPAIGN).sector.len();
                self.practice.sector = stepped(self.practice.sector.into(), by, count) as u8;
            }
            Answer::Toggled(_, is_on) => self.practice.is_boss_only = is_on,
            answer => {
                if core::mem::take(&mut self.is_changed) {
                    // The choice holds until power-off even if it cannot be kept.
                    _ = tick.save(&self.saved);
                }
                let practises = answer == Answer::Chose(Item::Practise);
                return Some(if practises { Screen::Practise } else { Screen::Title });
            }
        }
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks) {
        let (content, now) = (*frame.content(), frame.now());
        frame.text(text::OPTIONS, (WIDTH / 2, 12)).heading().centred().ink(Ink::Gold);
        let sector = content.table(art::CAMPAIGN).sector.get(usize::from(self.practice.sector));
        if let Some(sector) = sector {
            let bob = Vec2::new(Fx::ZERO, (Angle(384) * now.0 as i32).sin() * 3);
            frame
                .sprite(content.table(sector.boss).idle.sprite, Vec2::px(204, 72) + bob)
                .animate(now);
        }
        self.menu.draw(frame, Cells::new(1, 4, 20, 10), &self.rows(&content));
        if crate::lines_shown(age) > 0 {
            let about = match self.menu.row() {
                0 => self.difficulty().rules(&content).about,
                _ => text::ABOUT_PRACTICE,
            };
            frame.text(about, (WIDTH / 2, 120)).wrap(WIDTH - 24).centred();
        }
    }

    fn rows(&self, content: &Pack) -> [Row<'static, Item>; 5] {
        let sectors = &content.table(art::CAMPAIGN).sector;
        let sector = &sectors[usize::from(self.practice.sector) % sectors.len()];
        [
            Row::choice(Item::Difficulty, text::DIFFICULTY, self.difficulty().rules(content).name),
            Row::choice(Item::Sector, text::SECTOR, sector.name),
            Row::toggle(Item::BossOnly, text::BOSS_ONLY, self.practice.is_boss_only),
            Row::action(Item::Practise, text::PRACTISE),
            Row::action(Item::Back, text::BACK),
        ]
    }
}
