//! The settings that every game shares. Each change is saved at once.

use pockstep::Settings;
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
}

const ABOUT: [TextId; 4] =
    [text::MUSIC_ABOUT, text::EFFECTS_ABOUT, text::FLASHING_ABOUT, text::SHAKE_ABOUT];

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
            Some(Answer::Toggled(_, on)) => self.values.shake = on,
            answer => return Ok(answer.is_none()),
        }
        tick.save_settings(&self.values).map(|()| true)
    }

    pub(crate) fn draw(&self, frame: &mut Frame) -> Caption {
        self.menu.draw(frame, Cells::new(6, 4, 18, 9), &self.rows());
        let about = ABOUT[self.menu.row() % ABOUT.len()];
        Caption { name: text::SETTINGS, about, keys: text::KEYS_SETTINGS }
    }

    fn rows(&self) -> [Row<'static, Item>; 4] {
        [
            Row::slider(Item::Music, text::MUSIC, self.values.music_volume),
            Row::slider(Item::Effects, text::EFFECTS, self.values.effects_volume),
            Row::toggle(Item::Flashing, text::FLASHING, self.values.flashing),
            Row::toggle(Item::Shake, text::SHAKE, self.values.shake),
        ]
    }
}
