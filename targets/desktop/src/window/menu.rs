//! The window's own menu: full screen, rebinding, online play and leaving. It is no part of any game.

use gilrs::Button;
use pockstep::input::Buttons;
use winit::keyboard::{KeyCode, PhysicalKey};

use super::bindings::{Bindings, Wiring};
use super::names::Switch;
use super::venture::Form;
use crate::banner::Page;
use crate::replay::words::BUTTONS;
use crate::session::Venture;

/// A gamepad has no Escape, so a wait for a press ends by itself.
const WAIT_FRAMES: u32 = 5 * 60;

const ITEMS: [(&str, Item); 6] = [
    ("Back to the game", Item::Ask(Request::Close)),
    ("Full screen", Item::Ask(Request::ToggleFullScreen)),
    ("Keyboard", Item::Open(Screen::Keyboard)),
    ("Gamepad", Item::Open(Screen::Gamepad)),
    ("Play online", Item::Open(Screen::Online)),
    ("Quit", Item::Ask(Request::Leave)),
];

enum Item {
    Ask(Request),
    Open(Screen),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Screen {
    #[default]
    Main,
    Keyboard,
    Gamepad,
    Online,
}

/// The menu goes by the keys and buttons themselves, so that no binding can lock a player out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Press {
    Key(KeyCode),
    Pad(Button),
    /// A stick has begun to lean this way.
    Lean(Buttons),
}

/// What the menu wants of the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Close,
    ToggleFullScreen,
    Leave,
    /// The bindings have changed.
    Remember,
    Venture(Venture),
    GoOffline,
}

#[derive(Default)]
pub(super) struct Menu {
    screen: Screen,
    row: usize,
    /// While this is not zero, the next press is bound to the row's button.
    wait_frames: u32,
    form: Form,
    /// It takes the place of the help, until the next press.
    pub complaint: Option<String>,
}

impl Menu {
    pub fn advance(&mut self) {
        self.wait_frames = self.wait_frames.saturating_sub(1);
    }

    /// Takes a key that types `text`, if the row has something to type in.
    pub fn types(&mut self, key: PhysicalKey, text: Option<&str>) -> bool {
        self.screen == Screen::Online && self.form.types(self.row, key, text)
    }

    pub fn press(&mut self, press: Press, bindings: &mut Bindings) -> Option<Request> {
        self.complaint = None;
        if self.wait_frames > 0 {
            return self.bind(press, bindings);
        }
        let rows = self.page(bindings).rows.len();
        match (meaning(press), self.screen) {
            (Buttons::UP, _) => self.row = (self.row + rows - 1) % rows,
            (Buttons::DOWN, _) => self.row = (self.row + 1) % rows,
            (Buttons::SELECT, _) | (Buttons::B, Screen::Main) => return Some(Request::Close),
            (Buttons::B, _) => *self = Self::default(),
            (Buttons::A, Screen::Main) => match ITEMS.into_iter().nth(self.row)?.1 {
                Item::Ask(request) => return Some(request),
                Item::Open(screen) => (self.screen, self.row) = (screen, 0),
            },
            (Buttons::A, Screen::Online) => match self.form.choose(self.row) {
                Ok(request) => return Some(request),
                Err(complaint) => self.complaint = Some(complaint.into()),
            },
            (Buttons::A, _) if self.row < BUTTONS.len() => self.wait_frames = WAIT_FRAMES,
            (Buttons::A, screen) => {
                match screen {
                    Screen::Keyboard => bindings.keyboard = Wiring::default(),
                    _ => bindings.gamepad = Wiring::default(),
                }
                return Some(Request::Remember);
            }
            _ => {}
        }
        None
    }

    pub fn page(&self, bindings: &Bindings) -> Page {
        let (title, rows) = match self.screen {
            Screen::Main => ("Pockstep", ITEMS.map(|(label, _)| label.into()).into()),
            Screen::Keyboard => ("Keyboard", rows(&bindings.keyboard)),
            Screen::Gamepad => ("Gamepad", rows(&bindings.gamepad)),
            Screen::Online => ("Play online", self.form.rows(self.row)),
        };
        let help = match self.screen {
            _ if self.wait_frames > 0 => {
                let switch = if self.screen == Screen::Keyboard { "key" } else { "gamepad button" };
                let (name, seconds) =
                    (BUTTONS[self.row].0.to_uppercase(), self.wait_frames.div_ceil(60));
                format!("Press a {switch} for {name} ({seconds})")
            }
            Screen::Main => "F2 rewind  F3 fast  F5 save  F9 load  F6 pause\n\
                             F7 step  F8 GIF  F11 full screen  F12 picture"
                .into(),
            Screen::Online => Form::help(self.row).into(),
            _ => "Enter or South: change    Escape or East: back".into(),
        };
        Page {
            title: title.into(),
            rows,
            chosen: Some(self.row),
            footer: self.complaint.clone().unwrap_or(help),
        }
    }

    fn bind(&mut self, press: Press, bindings: &mut Bindings) -> Option<Request> {
        let (_, button) = BUTTONS[self.row];
        match (press, self.screen) {
            (Press::Lean(_), _) => return None,
            (Press::Key(key), Screen::Keyboard) if KeyCode::ALL.contains(&key) => {
                bindings.keyboard.bind(key, button);
            }
            (Press::Pad(pad), Screen::Gamepad) if Button::ALL.contains(&pad) => {
                bindings.gamepad.bind(pad, button);
            }
            _ => {
                self.wait_frames = 0;
                self.complaint =
                    (meaning(press) != Buttons::B).then(|| "That cannot be bound here".into());
                return None;
            }
        }
        self.wait_frames = 0;
        Some(Request::Remember)
    }
}

fn rows<S: Switch>(wiring: &Wiring<S>) -> Vec<String> {
    let row = |(name, button): (&str, _)| {
        format!("{:8}{}", name.to_uppercase(), wiring.names(button).join(", "))
    };
    BUTTONS.map(row).into_iter().chain(["Put back the usual ones".into()]).collect()
}

/// Up, down, A to choose, B to go back, or Select to close.
fn meaning(press: Press) -> Buttons {
    use {KeyCode as Key, Press::*};
    match press {
        Key(Key::ArrowUp) | Pad(Button::DPadUp) => Buttons::UP,
        Key(Key::ArrowDown) | Pad(Button::DPadDown) => Buttons::DOWN,
        Key(Key::Enter | Key::NumpadEnter | Key::Space) | Pad(Button::South) => Buttons::A,
        Key(Key::Escape | Key::Backspace) | Pad(Button::East) => Buttons::B,
        Key(Key::F1) | Pad(Button::Mode | Button::Start) => Buttons::SELECT,
        Lean(way) => way,
        _ => Buttons::NONE,
    }
}

#[cfg(test)]
mod tests {
    use Button::{DPadDown, DPadUp, East, North, South};

    use super::*;

    fn requests(menu: &mut Menu, bindings: &mut Bindings, buttons: &[Button]) -> Vec<Request> {
        buttons.iter().filter_map(|&button| menu.press(Press::Pad(button), bindings)).collect()
    }

    #[test]
    fn a_gamepad_alone_reaches_everything_whatever_its_bindings() {
        let (menu, bindings) = (&mut Menu::default(), &mut Bindings::default());
        assert_eq!(requests(menu, bindings, &[DPadDown, South]), [Request::ToggleFullScreen]);
        // The button that chooses becomes Up.
        let rebind = [DPadDown, DPadDown, South, South, South];
        assert_eq!(requests(menu, bindings, &rebind), [Request::Remember]);
        assert_eq!(menu.page(bindings).rows[0], "UP      South");
        assert_eq!(bindings.gamepad.button(DPadUp), Buttons::A);
        assert_eq!(requests(menu, bindings, &[DPadUp, South]), [Request::Remember]);
        assert_eq!(bindings.to_string(), Bindings::default().to_string());
        assert_eq!(requests(menu, bindings, &[East, DPadUp, South]), [Request::Leave]);
    }

    #[test]
    fn a_wait_for_a_key_ends_with_time_or_with_what_cannot_be_bound() {
        let (menu, bindings) = (&mut Menu::default(), &mut Bindings::default());
        requests(menu, bindings, &[DPadDown, DPadDown, South]);
        let refused = [Press::Key(KeyCode::Escape), Press::Key(KeyCode::F5), Press::Pad(North)];
        for press in refused.map(Some).into_iter().chain([None]) {
            requests(menu, bindings, &[South]);
            assert_eq!(menu.page(bindings).footer, "Press a key for UP (5)");
            match press {
                Some(press) => assert_eq!(menu.press(press, bindings), None),
                None => (0..WAIT_FRAMES).for_each(|_| menu.advance()),
            }
            assert_eq!(menu.press(Press::Key(KeyCode::KeyW), bindings), None);
        }
        assert_eq!(bindings.to_string(), Bindings::default().to_string());
    }
}
