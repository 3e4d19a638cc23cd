//! The settings that every game on a cartridge shares.

use pockstep::Settings;
use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, Row, Setting};

use crate::tables::Words;

/// Volumes, flashing, shake and language. Each change is saved at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct SettingsMenu {
    menu: Menu,
}

impl SettingsMenu {
    /// Follows pad 0. `last` is the label of one more row, unless it is blank. It gives `true` when
    /// that is chosen, and `false` for B.
    pub fn update(&mut self, tick: &mut Tick, words: &Words, last: TextId) -> Option<bool> {
        let mut settings = tick.load_settings();
        let answer = self.menu.update(tick, 0, &rows(words, settings, last))?;
        let Some(setting) = answer.key().flatten() else { return Some(answer != Answer::Back) };
        setting.change(&mut settings, answer, tick.content());
        // A refusal leaves the settings as they were, which the rows then show.
        _ = tick.save_settings(&settings);
        None
    }

    /// Draws it on a panel over `area`.
    pub fn draw(&self, frame: &mut Frame, area: Cells, words: &Words, last: TextId) {
        self.menu.draw(frame, area, &rows(words, frame.settings(), last));
    }
}

fn rows(words: &Words, settings: Settings, last: TextId) -> Vec<Row<'static, Option<Setting>>, 6> {
    let rows = [
        (Setting::Music, words.music),
        (Setting::Effects, words.effects),
        (Setting::Flashing, words.flashing),
        (Setting::Shake, words.shake),
        (Setting::Language(words.language_name), words.language),
    ];
    let rows = rows.into_iter().map(|(it, label)| it.row(Some(it), label, settings));
    rows.chain((last != TextId::BLANK).then(|| Row::action(None, last))).collect()
}
