//! The eight buttons.

use pockstep::input::Buttons;
use rp2040_hal::Sio;

const FIRST_PIN: u32 = 16;
/// By pin. The first two are marked Y and X.
const BUTTONS: [Buttons; 8] = [
    Buttons::START,
    Buttons::R,
    Buttons::A,
    Buttons::B,
    Buttons::DOWN,
    Buttons::RIGHT,
    Buttons::LEFT,
    Buttons::UP,
];

/// The buttons that are down at this instant. A pressed one pulls its pin low.
pub fn held() -> Buttons {
    let levels = Sio::read_bank0();
    let pressed = (FIRST_PIN..).zip(BUTTONS).filter(|(pin, _)| levels >> pin & 1 == 0);
    pressed.fold(Buttons::NONE, |all, (_, button)| all | button)
}
