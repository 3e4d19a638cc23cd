//! Keys as buttons, by their place on the keyboard, and as typed characters, by its layout.

use std::collections::{HashSet, VecDeque};

use pockstep::input::Buttons;
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use super::latch::Latch;
use crate::session::{Control, Speed};

/// A game takes one character a tick, and this many can wait.
const MAX_TYPED: usize = 32;

/// What a key asks of the window instead of the game.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Command {
    Leave,
    ToggleFullScreen,
    Control(Control),
}

#[derive(Default)]
pub(super) struct Keyboard {
    held: HashSet<KeyCode>,
    modifiers: ModifiersState,
    latch: Latch,
    typed: VecDeque<char>,
}

impl Keyboard {
    pub fn modify(&mut self, modifiers: ModifiersState) {
        self.modifiers = modifiers;
    }

    /// Notes a key going down, and the `text` that it types.
    pub fn press(&mut self, key: PhysicalKey, text: Option<&str>) -> Option<Command> {
        if let PhysicalKey::Code(key) = key {
            match key {
                KeyCode::Escape => return Some(Command::Leave),
                KeyCode::F5 => return Some(Command::Control(Control::QuickSave)),
                KeyCode::F6 | KeyCode::Pause => return Some(Command::Control(Control::Pause)),
                KeyCode::F7 => return Some(Command::Control(Control::Step)),
                KeyCode::F9 => return Some(Command::Control(Control::QuickLoad)),
                KeyCode::F12 => return Some(Command::Control(Control::Screenshot)),
                KeyCode::F11 => return Some(Command::ToggleFullScreen),
                KeyCode::Enter | KeyCode::NumpadEnter if self.modifiers.alt_key() => {
                    return Some(Command::ToggleFullScreen);
                }
                _ => self.held.insert(key),
            };
            self.update();
        }
        if !self.modifiers.control_key() && !self.modifiers.super_key() {
            let letters = text.unwrap_or_default().chars().filter(|letter| !letter.is_control());
            self.typed.extend(letters.take(MAX_TYPED - self.typed.len()));
        }
        None
    }

    pub fn release(&mut self, key: PhysicalKey) {
        if let PhysicalKey::Code(key) = key {
            self.held.remove(&key);
            self.update();
        }
    }

    /// For when the focus goes, since another window will hear of the keys coming up.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.modifiers = ModifiersState::empty();
        self.update();
    }

    pub fn speed(&self) -> Speed {
        if self.held.contains(&KeyCode::F2) {
            Speed::Rewind
        } else if self.held.contains(&KeyCode::F3) {
            Speed::Fast
        } else {
            Speed::Normal
        }
    }

    pub fn take_buttons(&mut self) -> Buttons {
        self.latch.take()
    }

    pub fn take_typed(&mut self) -> Option<char> {
        self.typed.pop_front()
    }

    fn update(&mut self) {
        self.latch.set(self.held.iter().fold(Buttons::NONE, |all, &key| all | button(key)));
    }
}

fn button(key: KeyCode) -> Buttons {
    match key {
        KeyCode::ArrowUp => Buttons::UP,
        KeyCode::ArrowDown => Buttons::DOWN,
        KeyCode::ArrowLeft => Buttons::LEFT,
        KeyCode::ArrowRight => Buttons::RIGHT,
        KeyCode::Space | KeyCode::KeyZ => Buttons::A,
        KeyCode::KeyX | KeyCode::Backspace => Buttons::B,
        KeyCode::KeyA => Buttons::L,
        KeyCode::KeyS => Buttons::R,
        KeyCode::Enter | KeyCode::NumpadEnter => Buttons::START,
        KeyCode::ShiftRight => Buttons::SELECT,
        _ => Buttons::NONE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_button_is_held_until_the_last_of_its_keys_is_up() {
        let mut keyboard = Keyboard::default();
        keyboard.press(KeyCode::Space.into(), None);
        keyboard.press(KeyCode::KeyZ.into(), None);
        keyboard.release(KeyCode::Space.into());
        assert_eq!([keyboard.take_buttons(), keyboard.take_buttons()], [Buttons::A; 2]);
        keyboard.release(KeyCode::KeyZ.into());
        assert_eq!(keyboard.take_buttons(), Buttons::NONE);
    }

    #[test]
    fn alt_enter_is_not_start_and_alt_does_not_outlast_the_focus() {
        let mut keyboard = Keyboard::default();
        keyboard.modify(ModifiersState::ALT);
        assert_eq!(keyboard.press(KeyCode::Enter.into(), None), Some(Command::ToggleFullScreen));
        assert_eq!(keyboard.take_buttons(), Buttons::NONE);
        keyboard.release_all();
        assert_eq!(keyboard.press(KeyCode::Enter.into(), None), None);
        assert_eq!(keyboard.take_buttons(), Buttons::START);
    }

    #[test]
    fn buttons_follow_the_place_and_typing_follows_the_layout() {
        let mut keyboard = Keyboard::default();
        keyboard.press(KeyCode::KeyZ.into(), Some("w"));
        keyboard.press(KeyCode::Tab.into(), Some("\t"));
        keyboard.press(KeyCode::Digit2.into(), Some("é"));
        keyboard.modify(ModifiersState::CONTROL);
        keyboard.press(KeyCode::KeyC.into(), Some("c"));
        assert_eq!(keyboard.take_buttons(), Buttons::A);
        assert_eq!(std::iter::from_fn(|| keyboard.take_typed()).collect::<String>(), "wé");
    }
}
