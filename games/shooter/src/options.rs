//! The difficulty, which is saved, practice, and the settings that change what a flight shows.

use pockstep::Settings;
use pockstep::prelude::*;
use pockstep::save::LoadError;
use pockstep::ui::{Answer, Menu, Row, Setting, stepped};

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
    Shared(Setting),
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
    /// What cannot be read leaves the usual difficulty.
    pub(crate) fn load(&mut self, tick: &Tick) -> Result<(), LoadError> {
        tick.load(&mut self.saved)
    }

    pub(crate) fn difficulty(&self) -> Difficulty {
        self.saved.difficulty
    }

    pub(crate) fn practice(&self) -> Practice {
        self.practice
    }

    pub(crate) fn update(&mut self, tick: &mut Tick) -> Option<Screen> {
        let mut settings = tick.load_settings();
        let rows = self.rows(tick.content(), settings);
        let answer = self.menu.update(tick, 0, &rows)?;
        match answer {
            _ if let Some(Item::Shared(setting)) = answer.key() => {
                setting.change(&mut settings, answer, tick.content());
                // The rows show it if this is refused.
                _ = tick.save_settings(&settings);
            }
            Answer::Stepped(Item::Difficulty, by) => {
                let place = stepped(self.difficulty().place(), by.into(), Difficulty::ALL.len());
                (self.saved.difficulty, self.is_changed) = (Difficulty::ALL[place], true);
            }
            Answer::Stepped(_, by) => {
                let count = tick.content().table(art::CAMPAIGN).sector.len();
                self.practice.sector = stepped(self.practice.sector.into(), by.into(), count) as u8;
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
        frame.text(text::OPTIONS, (WIDTH / 2, 0)).heading().centred().ink(Ink::Gold);
        let sector = content.table(art::CAMPAIGN).sector.get(usize::from(self.practice.sector));
        if let Some(sector) = sector {
            let bob = Vec2::new(Fx::ZERO, (Angle(384) * now.0 as i32).sin() * 3);
            frame
                .sprite(content.table(sector.boss).idle.sprite, Vec2::px(204, 72) + bob)
                .animate(now);
        }
        // The first frame has the whole sky to load, so the rows wait for the next.
        if age > Ticks::ZERO {
            let rows = self.rows(&content, frame.settings());
            self.menu.draw(frame, Cells::new(1, 2, 20, 14), &rows);
        }
        if crate::lines_shown(age) > 0 {
            let about = match self.menu.row() {
                0 => self.difficulty().rules(&content).about,
                1..=3 => text::ABOUT_PRACTICE,
                4..=6 => text::ABOUT_SETTINGS,
                _ => return,
            };
            frame.text(about, (WIDTH / 2, 131)).wrap(WIDTH - 24).centred();
        }
    }

    fn rows(&self, content: &Pack, settings: Settings) -> [Row<'static, Item>; 8] {
        let sectors = &content.table(art::CAMPAIGN).sector;
        let sector = &sectors[usize::from(self.practice.sector) % sectors.len()];
        let shared = |it: Setting, label: TextId| it.row(Item::Shared(it), label, settings);
        [
            Row::choice(Item::Difficulty, text::DIFFICULTY, self.difficulty().rules(content).name),
            Row::choice(Item::Sector, text::SECTOR, sector.name),
            Row::toggle(Item::BossOnly, text::BOSS_ONLY, self.practice.is_boss_only),
            Row::action(Item::Practise, text::PRACTISE),
            shared(Setting::Flashing, text::FLASHING),
            shared(Setting::Shake, text::SHAKE),
            shared(Setting::Language(text::LANGUAGE_NAME), text::LANGUAGE),
            Row::action(Item::Back, text::BACK),
        ]
    }
}
