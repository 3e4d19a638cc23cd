//! Keys as buttons, by their place on the keyboard, and as typed characters, by its layout.

use std::collections::{HashMap, VecDeque};

use pockstep::input::Buttons;
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use super::bindings::Wiring;
use super::latch::Latch;
use crate::session::{Control, Speed, Venture};

/// A game takes one character a tick, and this many can wait.
const MAX_TYPED: usize = 32;
const MAX_STROKES: usize = 256;
/// It opens a shell, so the key left of 1 types it in every layout.
const BACKQUOTE: char = '`';

/// What a key asks of the window instead of the game.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Command {
    Leave,
    ToggleFullScreen,
    Control(Control),
    Venture(Venture),
    GoOffline,
}

enum Stroke {
    Down(Option<KeyCode>, String),
    Up(KeyCode),
}

#[derive(Default)]
pub(super) struct Keyboard {
    /// What a stroke means depends on the ticks that come before it, so it waits for its own.
    strokes: VecDeque<Stroke>,
    held: HashMap<KeyCode, Buttons>,
    modifiers: ModifiersState,
    latch: Latch,
    typed: VecDeque<char>,
    /// Whether the game asked for typing at the last tick.
    is_typing: bool,
}

impl Keyboard {
    pub fn modify(&mut self, modifiers: ModifiersState) {
        self.modifiers = modifiers;
    }

    /// Notes a key going down, and the `text` that it types.
    pub fn press(&mut self, key: PhysicalKey, text: Option<&str>) -> Option<Command> {
        let key = match key {
            PhysicalKey::Code(key) => Some(key),
            PhysicalKey::Unidentified(_) => None,
        };
        let command = key.and_then(|key| self.command(key));
        if command.is_none() && self.strokes.len() < MAX_STROKES {
            let is_shortcut = self.modifiers.control_key() || self.modifiers.super_key();
            let text = match key {
                _ if is_shortcut => String::new(),
                Some(KeyCode::Backquote) if !self.modifiers.shift_key() => BACKQUOTE.into(),
                _ => text.unwrap_or_default().replace(char::is_control, ""),
            };
            self.strokes.push_back(Stroke::Down(key, text));
        }
        command
    }

    /// Notes that the system repeats a key that is held, which counts only as typing.
    pub fn repeat(&mut self, key: PhysicalKey, text: Option<&str>) {
        let is_printed = text.is_some_and(|text| !text.contains(char::is_control));
        if self.is_typing && (key == KeyCode::Backspace || is_printed && key != KeyCode::Backquote)
        {
            self.press(key, text);
        }
    }

    pub fn release(&mut self, key: PhysicalKey) {
        if let PhysicalKey::Code(key) = key {
            self.strokes.push_back(Stroke::Up(key));
        }
    }

    /// For when the focus goes, since another window will hear of the keys coming up.
    pub fn release_all(&mut self) {
        let waiting = self.strokes.iter().filter_map(|stroke| match stroke {
            Stroke::Down(key, _) => *key,
            Stroke::Up(_) => None,
        });
        let keys: Vec<_> = self.held.keys().copied().chain(waiting).collect();
        self.strokes.extend(keys.into_iter().map(Stroke::Up));
        self.modifiers = ModifiersState::empty();
    }

    pub fn speed(&self) -> Speed {
        if self.held.contains_key(&KeyCode::F2) {
            Speed::Rewind
        } else if self.held.contains_key(&KeyCode::F3) {
            Speed::Fast
        } else {
            Speed::Normal
        }
    }

    /// The buttons and the character for the next tick. While the game `is_typing`, only the arrows
    /// are buttons.
    pub fn take(&mut self, wiring: &Wiring<KeyCode>, is_typing: bool) -> (Buttons, Option<char>) {
        self.is_typing = is_typing;
        // These characters can begin or end the typing.
        while !self.typed.iter().any(|&letter| is_typing || letter == BACKQUOTE) {
            match self.strokes.pop_front() {
                Some(Stroke::Down(key, text)) => {
                    let button = |key| if is_typing { arrow(key) } else { wiring.button(key) };
                    self.held.extend(key.map(|key| (key, button(key))));
                    let letters = key.and_then(control_character).filter(|_| is_typing);
                    let letters = letters.into_iter().chain(text.chars());
                    self.typed.extend(letters.take(MAX_TYPED - self.typed.len()));
                }
                Some(Stroke::Up(key)) => _ = self.held.remove(&key),
                None => break,
            }
            self.latch.set(self.held.values().fold(Buttons::NONE, |all, &button| all | button));
        }
        (self.latch.take(), self.typed.pop_front())
    }

    fn command(&self, key: KeyCode) -> Option<Command> {
        Some(match key {
            KeyCode::Escape if !self.is_typing => Command::Leave,
            KeyCode::F5 => Command::Control(Control::QuickSave),
            KeyCode::F6 | KeyCode::Pause => Command::Control(Control::Pause),
            KeyCode::F7 => Command::Control(Control::Step),
            KeyCode::F8 => Command::Control(Control::Gif),
            KeyCode::F9 => Command::Control(Control::QuickLoad),
            KeyCode::F12 => Command::Control(Control::Screenshot),
            KeyCode::F11 => Command::ToggleFullScreen,
            KeyCode::Enter | KeyCode::NumpadEnter if self.modifiers.alt_key() => {
                Command::ToggleFullScreen
            }
            _ => return None,
        })
    }
}

fn arrow(key: KeyCode) -> Buttons {
    match key {
        KeyCode::ArrowUp => Buttons::UP,
        KeyCode::ArrowDown => Buttons::DOWN,
        KeyCode::ArrowLeft => Buttons::LEFT,
        KeyCode::ArrowRight => Buttons::RIGHT,
        _ => Buttons::NONE,
    }
}

fn control_character(key: KeyCode) -> Option<char> {
    match key {
        KeyCode::Enter | KeyCode::NumpadEnter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Backspace => Some('\u{8}'),
        KeyCode::Escape => Some('\u{1b}'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn buttons(keyboard: &mut Keyboard) -> Buttons {
        keyboard.take(&Wiring::default(), false).0
    }

    #[test]
    fn a_button_is_held_until_the_last_of_its_keys_is_up() {
        let keyboard = &mut Keyboard::default();
        keyboard.press(KeyCode::Space.into(), None);
        keyboard.press(KeyCode::KeyZ.into(), None);
        keyboard.release(KeyCode::Space.into());
        assert_eq!([buttons(keyboard), buttons(keyboard)], [Buttons::A; 2]);
        keyboard.release(KeyCode::KeyZ.into());
        assert_eq!(buttons(keyboard), Buttons::NONE);
    }

    #[test]
    fn alt_enter_is_not_start_and_alt_does_not_outlast_the_focus() {
        let keyboard = &mut Keyboard::default();
        keyboard.modify(ModifiersState::ALT);
        assert_eq!(keyboard.press(KeyCode::Enter.into(), None), Some(Command::ToggleFullScreen));
        assert_eq!(buttons(keyboard), Buttons::NONE);
        keyboard.release_all();
        assert_eq!(keyboard.press(KeyCode::Enter.into(), None), None);
        assert_eq!(buttons(keyboard), Buttons::START);
    }

    #[test]
    fn losing_the_focus_releases_even_a_key_that_no_tick_has_seen() {
        let keyboard = &mut Keyboard::default();
        keyboard.press(KeyCode::KeyZ.into(), None);
        buttons(keyboard);
        keyboard.press(KeyCode::KeyX.into(), None);
        keyboard.release_all();
        assert_eq!([buttons(keyboard), buttons(keyboard)], [Buttons::B, Buttons::NONE]);
    }

    #[test]
    fn buttons_follow_the_place_and_typing_follows_the_layout() {
        let mut keyboard = Keyboard::default();
        keyboard.press(KeyCode::KeyZ.into(), Some("w"));
        keyboard.press(KeyCode::Tab.into(), Some("\t"));
        keyboard.press(KeyCode::Digit2.into(), Some("é"));
        keyboard.repeat(KeyCode::Digit2.into(), Some("é"));
        keyboard.modify(ModifiersState::CONTROL);
        keyboard.press(KeyCode::KeyC.into(), Some("c"));
        let ticks = [(); 3].map(|()| keyboard.take(&Wiring::default(), false));
        assert_eq!(ticks, [Some('w'), Some('é'), None].map(|typed| (Buttons::A, typed)));
    }

    #[test]
    fn however_fast_a_shell_is_typed_into_only_the_keys_after_it_are_buttons() {
        let mut keyboard = Keyboard::default();
        for (key, text) in [
            (KeyCode::Backquote, "\\"),
            (KeyCode::KeyZ, "z"),
            (KeyCode::Space, " "),
            (KeyCode::Backspace, "\u{8}"),
            (KeyCode::Enter, "\r"),
            (KeyCode::Backquote, "\\"),
            (KeyCode::KeyX, "x"),
        ] {
            keyboard.press(key.into(), Some(text));
        }
        let (mut is_open, mut all_typed) = (false, String::new());
        for tick in 0..7 {
            let (buttons, typed) = keyboard.take(&Wiring::default(), is_open);
            assert_eq!(buttons, if tick < 6 { Buttons::NONE } else { Buttons::B });
            is_open ^= typed == Some('`');
            all_typed.extend(typed);
        }
        assert_eq!(all_typed, "`z \u{8}\n`x");
    }
}
