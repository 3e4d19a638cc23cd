//! The gamepads that the system knows of.

use std::path::Path;

use gilrs::{Button, EventType, Gilrs, GilrsBuilder};
use pockstep::input::{Buttons, SEATS};
use pockstep_index::{Error, read_text};

use super::bindings::Wiring;
use super::seats::Seats;

/// What the window should know of, besides the game's buttons.
pub(super) enum News {
    Plugged,
    Unplugged,
    OpenMenu,
    /// A press that was kept from the game.
    Pressed(Button),
}

pub(super) struct Gamepads {
    system: Option<Gilrs>,
    seats: Seats,
}

impl Gamepads {
    /// Seats the pads that are plugged in already. `mappings`, in SDL's format, replace gilrs's own,
    /// which would otherwise overrule them.
    pub fn open(mappings: Option<&str>) -> Self {
        let system = GilrsBuilder::new().with_force_feedback(false);
        let system = system.add_included_mappings(mappings.is_none());
        let system = system.add_mappings(mappings.unwrap_or_default()).build();
        let system = system.inspect_err(|error| eprintln!("warning: no gamepads: {error}")).ok();
        let mut seats = Seats::default();
        for (pad, _) in system.iter().flat_map(Gilrs::gamepads) {
            seats.plug(pad.into());
        }
        Self { system, seats }
    }

    /// Follows the pads until there is news. Presses reach the seats unless `is_in_menu`.
    pub fn poll(&mut self, wiring: &Wiring<Button>, is_in_menu: bool) -> Option<News> {
        loop {
            let event = self.system.as_mut()?.next_event()?;
            let pad = event.id.into();
            match event.event {
                EventType::Connected => {
                    self.seats.plug(pad);
                    return Some(News::Plugged);
                }
                EventType::Disconnected => {
                    self.seats.unplug(pad);
                    return Some(News::Unplugged);
                }
                EventType::ButtonPressed(button, _) if is_in_menu => {
                    return Some(News::Pressed(button));
                }
                EventType::ButtonPressed(button, _) if self.opens_menu(pad, button) => {
                    return Some(News::OpenMenu);
                }
                EventType::ButtonPressed(button, _) => {
                    self.seats.set(pad, button, Some(wiring.button(button)));
                }
                EventType::ButtonReleased(button, _) => self.seats.set(pad, button, None),
                EventType::AxisChanged(axis, value, _) => self.seats.tilt(pad, axis, value),
                _ => {}
            }
        }
    }

    /// Each seat's buttons for the next tick.
    pub fn take(&mut self) -> [Buttons; SEATS] {
        self.seats.take()
    }

    fn opens_menu(&self, pad: usize, button: Button) -> bool {
        match button {
            Button::Start => self.seats.holds(pad, Button::Select),
            Button::Select => self.seats.holds(pad, Button::Start),
            _ => button == Button::Mode,
        }
    }
}

/// The mappings in a file like SDL's `gamecontrollerdb.txt`.
pub(super) fn read_mappings(path: &Path) -> Result<String, Error> {
    let mut mappings = String::new();
    for (number, line) in (1..).zip(read_text(path)?.lines().map(str::trim)) {
        let fields: Vec<&str> = line.splitn(3, ',').collect();
        let is_id = |id: &str| id.len() == 32 && id.chars().all(|it| it.is_ascii_hexdigit());
        match fields[..] {
            // SDL has lines for whole kinds of pad, which gilrs has no use for.
            [""] | ["xinput" | "hidapi" | "default", ..] => {}
            [first, ..] if first.starts_with('#') => {}
            [id, _, controls] if is_id(id) && controls.contains(':') => {
                mappings.extend([line, "\n"])
            }
            _ => {
                let help =
                    "write 32 hexadecimal digits, a name and the controls: `0300…,Pad,a:b0,b:b1,`";
                return Err(
                    Error::new(path, "is not a mapping in SDL's format", help).on_line(number)
                );
            }
        }
    }
    Ok(mappings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mappings_read_the_same_however_they_were_saved_and_a_mistake_has_its_line() {
        const LINE: &str = "06000000000000000000000001000000,Pad,a:b1,platform:Linux,";
        let file = tempfile::NamedTempFile::new().unwrap();
        let read = |text: String| {
            std::fs::write(&file, text).unwrap();
            read_mappings(file.path()).map_err(|error| error.line)
        };
        let untidy = format!("\u{feff} {LINE} \r\n\r\n# Windows\r\nxinput,XInput,a:b0,\r\n");
        assert_eq!(read(untidy), Ok(format!("{LINE}\n")));
        assert_eq!(read(format!("{LINE}\n{}", &LINE[1..])), Err(Some(2)));
        assert_eq!(read("<html>".into()), Err(Some(1)));
    }
}
