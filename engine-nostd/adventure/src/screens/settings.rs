//! The settings that every game on a cartridge shares.

use pockstep::Settings;
use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, Row};

use crate::tables::Words;

#[derive(Clone, Copy)]
enum Choice {
    Music,
    Effects,
    Flashing,
    Shake,
    Language,
    Last,
}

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
        match self.menu.update(tick, 0, &rows(words, settings, last))? {
            Answer::Slid(Choice::Music, level) => settings.music_volume = level,
            Answer::Slid(_, level) => settings.effects_volume = level,
            Answer::Toggled(Choice::Flashing, on) => settings.flashing = on,
            Answer::Toggled(_, on) => settings.shake = on,
            Answer::Stepped(_, step) => {
                let mut all = tick.content().languages(words.language_name);
                let (count, now) =
                    (all.clone().count(), all.clone().position(|it| it == settings.language));
                let next = (now.unwrap_or(count - 1) + count).wrapping_add_signed(step.into());
                settings.language = all.nth(next % count)?;
            }
            answer => return Some(matches!(answer, Answer::Chose(_))),
        }
        // A refusal leaves the settings as they were, which the rows then show.
        _ = tick.save_settings(&settings);
        None
    }

    /// Draws it on a panel over `area`.
    pub fn draw(&self, frame: &mut Frame, area: Cells, words: &Words, last: TextId) {
        self.menu.draw(frame, area, &rows(words, frame.settings(), last));
    }
}

fn rows(words: &Words, settings: Settings, last: TextId) -> Vec<Row<'static, Choice>, 6> {
    let rows = [
        Row::slider(Choice::Music, words.music, settings.music_volume),
        Row::slider(Choice::Effects, words.effects, settings.effects_volume),
        Row::toggle(Choice::Flashing, words.flashing, settings.flashing),
        Row::toggle(Choice::Shake, words.shake, settings.shake),
        Row::choice(Choice::Language, words.language, words.language_name),
        Row::action(Choice::Last, last),
    ];
    rows.into_iter().take(5 + usize::from(last != TextId::BLANK)).collect()
}
