//! Rows that show and change the player's settings.

use super::{Answer, Row, stepped};
use crate::pack::TextId;
use crate::text::Words;
use crate::{Pack, Settings};

/// One of the player's [`Settings`], as a row of any [`Menu`](super::Menu).
///
/// ```
/// use pockstep::prelude::*;
/// use pockstep::ui::{Menu, Setting};
///
/// fn update(menu: &mut Menu, tick: &mut Tick) {
///     let mut settings = tick.load_settings();
///     let rows = [(Setting::Music, "Music"), (Setting::Shake, "Shake")]
///         .map(|(it, label)| it.row(it, label, settings));
///     if let Some(answer) = menu.update(tick, 0, &rows)
///         && let Some(setting) = answer.key()
///     {
///         setting.change(&mut settings, answer, tick.content());
///         // If it is refused, the rows show the old values.
///         _ = tick.save_settings(&settings);
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The music's volume.
    Music,
    /// The effects' volume.
    Effects,
    /// Whether things may flash.
    Flashing,
    /// Whether the screen may shake.
    Shake,
    /// The language, among those that have this string, in which each gives its own name.
    Language(TextId),
    /// Whether the debug chords work.
    DebugChords,
}

impl Setting {
    /// A slider, switch or choice that shows its value in `settings`.
    pub fn row<'w, K>(self, key: K, label: impl Into<Words<'w>>, settings: Settings) -> Row<'w, K> {
        match self {
            Self::Music => Row::slider(key, label, settings.music_volume),
            Self::Effects => Row::slider(key, label, settings.effects_volume),
            Self::Flashing => Row::toggle(key, label, settings.flashing),
            Self::Shake => Row::toggle(key, label, settings.shake),
            Self::Language(name) => Row::choice(key, label, name),
            Self::DebugChords => Row::toggle(key, label, settings.debug_chords),
        }
    }

    /// Carries out what the player did on its [`row`](Self::row).
    pub fn change<K>(self, settings: &mut Settings, answer: Answer<K>, content: &Pack) {
        match (self, answer) {
            (Self::Music, Answer::Slid(_, level)) => settings.music_volume = level,
            (Self::Effects, Answer::Slid(_, level)) => settings.effects_volume = level,
            (Self::Flashing, Answer::Toggled(_, on)) => settings.flashing = on,
            (Self::Shake, Answer::Toggled(_, on)) => settings.shake = on,
            (Self::DebugChords, Answer::Toggled(_, on)) => settings.debug_chords = on,
            (Self::Language(name), Answer::Stepped(_, step)) => {
                let mut all = content.languages(name);
                // A language that the game lacks is shown as the first.
                let place = all.clone().position(|it| it == settings.language).unwrap_or(0);
                let next = all.nth(stepped(place, step.into(), all.clone().count()));
                settings.language = next.unwrap_or(settings.language);
            }
            _ => {}
        }
    }
}
