//! The settings that every game shares. Each change is saved at once.

use pockstep::Settings;
use pockstep::prelude::*;
use pockstep::save::SaveError;
use pockstep::ui::{Menu, Row, Setting};

use crate::Caption;
use crate::art::text;

/// Each with its label, and the line that explains it.
const ROWS: [(Setting, TextId, TextId); 6] = [
    (Setting::Music, text::MUSIC, text::MUSIC_ABOUT),
    (Setting::Effects, text::EFFECTS, text::EFFECTS_ABOUT),
    (Setting::Flashing, text::FLASHING, text::FLASHING_ABOUT),
    (Setting::Shake, text::SHAKE, text::SHAKE_ABOUT),
    (Setting::Language(text::LANGUAGE_NAME), text::LANGUAGE, text::LANGUAGE_ABOUT),
    (Setting::DebugChords, text::DEBUG, text::DEBUG_ABOUT),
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
        let Some(answer) = self.menu.update(tick, 0, &rows) else { return Ok(true) };
        let Some(setting) = answer.key() else { return Ok(false) };
        setting.change(&mut self.values, answer, tick.content());
        tick.save_settings(&self.values).map(|()| true)
    }

    pub(crate) fn draw(&self, frame: &mut Frame) -> Caption {
        self.menu.draw(frame, Cells::new(5, 3, 20, 11), &self.rows());
        let (.., about) = ROWS[self.menu.row() % ROWS.len()];
        Caption { name: text::SETTINGS, about, keys: text::KEYS_SETTINGS }
    }

    fn rows(&self) -> [Row<'static, Setting>; 6] {
        ROWS.map(|(it, label, _)| it.row(it, label, self.values))
    }
}
