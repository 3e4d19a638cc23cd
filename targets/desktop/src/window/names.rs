//! The keys and gamepad buttons that can be bound, and what they are called.

use std::fmt::Debug;

use gilrs::Button;
use pockstep::input::Buttons;
use winit::keyboard::KeyCode;

/// A key, or a gamepad's button.
pub(super) trait Switch: Copy + Eq + Debug + 'static {
    /// What its lines start with in the controls file.
    const DEVICE: &str;
    /// All that can be bound. The window keeps the others for itself, or does not know them.
    const ALL: &[Self];
    const DEFAULTS: &[(Self, Buttons)];

    fn name(self) -> String;
}

impl Switch for KeyCode {
    const DEVICE: &str = "keyboard";
    #[rustfmt::skip]
    const ALL: &[Self] = {
        use KeyCode::*;
        &[
            KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
            KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
            Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
            ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, Enter, Tab, Backspace, CapsLock,
            ShiftLeft, ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight,
            Insert, Delete, Home, End, PageUp, PageDown,
            Minus, Equal, BracketLeft, BracketRight, Backslash, Semicolon, Quote, Comma, Period,
            Slash, IntlBackslash, IntlRo, IntlYen,
            Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
            NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal, NumpadEnter,
        ]
    };
    const DEFAULTS: &[(Self, Buttons)] = &[
        (Self::ArrowUp, Buttons::UP),
        (Self::ArrowDown, Buttons::DOWN),
        (Self::ArrowLeft, Buttons::LEFT),
        (Self::ArrowRight, Buttons::RIGHT),
        (Self::Space, Buttons::A),
        (Self::KeyZ, Buttons::A),
        (Self::KeyX, Buttons::B),
        (Self::Backspace, Buttons::B),
        (Self::KeyA, Buttons::L),
        (Self::KeyS, Buttons::R),
        (Self::Enter, Buttons::START),
        (Self::NumpadEnter, Buttons::START),
        (Self::ShiftRight, Buttons::SELECT),
    ];

    fn name(self) -> String {
        let name = format!("{self:?}");
        let short = ["Key", "Digit", "Arrow"].iter().find_map(|start| name.strip_prefix(start));
        short.unwrap_or(&name).to_owned()
    }
}

impl Switch for Button {
    const DEVICE: &str = "gamepad";
    #[rustfmt::skip]
    const ALL: &[Self] = {
        use Button::*;
        &[
            South, East, West, North, C, Z, LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2,
            Start, Select, LeftThumb, RightThumb, DPadUp, DPadDown, DPadLeft, DPadRight,
        ]
    };
    const DEFAULTS: &[(Self, Buttons)] = &[
        (Self::DPadUp, Buttons::UP),
        (Self::DPadDown, Buttons::DOWN),
        (Self::DPadLeft, Buttons::LEFT),
        (Self::DPadRight, Buttons::RIGHT),
        (Self::South, Buttons::A),
        (Self::East, Buttons::B),
        (Self::West, Buttons::B),
        (Self::LeftTrigger, Buttons::L),
        (Self::LeftTrigger2, Buttons::L),
        (Self::RightTrigger, Buttons::R),
        (Self::RightTrigger2, Buttons::R),
        (Self::Start, Buttons::START),
        (Self::Select, Buttons::SELECT),
    ];

    fn name(self) -> String {
        match self {
            Self::LeftTrigger => "LeftShoulder".into(),
            Self::RightTrigger => "RightShoulder".into(),
            Self::LeftTrigger2 => "LeftTrigger".into(),
            Self::RightTrigger2 => "RightTrigger".into(),
            _ => format!("{self:?}"),
        }
    }
}
