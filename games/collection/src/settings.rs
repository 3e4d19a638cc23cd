//! The settings that every game shares. Each change is saved at once.

use pockstep::Settings;
use pockstep::pack::Language;
use pockstep::prelude::*;
use pockstep::save::SaveError;
use pockstep::ui::{Answer, Menu, Row};

use crate::Caption;
use crate::art::text;

#[derive(Clone, Copy)]
enum Item {
    Music,
    Effects,
    Flashing,
    Shake,
    Language,
    Debug,
}

/// The languages that every game on the cartridge has strings for.
const LANGUAGES: [Language; 2] = [Language::ENGLISH, Language::new(b"pt")];

const ABOUT: [TextId; 6] = [
    text::MUSIC_ABOUT,
    text::EFFECTS_ABOUT,
    text::FLASHING_ABOUT,
    text::SHAKE_ABOUT,
    text::LANGUAGE_ABOUT,
    text::DEBUG_ABOUT,
];

#[derive(State)]
pub(crate) struct SettingsPage {
    menu: Menu,
    values: Settings,
}

impl SettingsPage {
    pub(crate) fn open(&mut self, tick: &Tick) {
        *self = Self { menu: Menu::BLANK, values: tick.load_settings() };
    }

    /// Tells whether the page is still open.
    pub(crate) fn update(&mut self, tick: &mut Tick) -> Result<bool, SaveError> {
        let rows = self.rows();
        match self.menu.update(tick, 0, &rows) {
            Some(Answer::Slid(Item::Music, level)) => self.values.music_volume = level,
            Some(Answer::Slid(_, level)) => self.values.effects_volume = level,
            Some(Answer::Toggled(Item::Flashing, on)) => self.values.flashing = on,
            Some(Answer::Toggled(Item::Debug, on)) => self.values.debug_chords = on,
            Some(Answer::Toggled(_, on)) => self.values.shake = on,
            Some(Answer::Stepped(_, step)) => {
                let now = LANGUAGES.iter().position(|&language| language == self.values.language);
                let next = (now.unwrap_or(0) + LANGUAGES.len()).wrapping_add_signed(step.into());
                self.values.language = LANGUAGES[next % LANGUAGES.len()];
            }
            answer => return Ok(answer.is_none()),
        }
        tick.save_settings(&self.values).map(|()| true)
    }

    pub(crate) fn draw(&self, frame: &mut Frame) -> Caption {
        self.menu.draw(frame, Cells::new(5, 3, 20, 11), &self.rows());
        let about = ABOUT[self.menu.row() % ABOUT.len()];
        Caption { name: text::SETTINGS, about, keys: text::KEYS_SETTINGS }
    }

    fn rows(&self) -> [Row<'static, Item>; 6] {
        [
            Row::slider(Item::Music, text::MUSIC, self.values.music_volume),
            Row::slider(Item::Effects, text::EFFECTS, self.values.effects_volume),
            Row::toggle(Item::Flashing, text::FLASHING, self.values.flashing),
            Row::toggle(Item::Shake, text::SHAKE, self.values.shake),
            Row::choice(Item::Language, text::LANGUAGE, text::LANGUAGE_NAME),
            Row::toggle(Item::Debug, text::DEBUG, self.values.debug_chords),
        ]
    }
}
