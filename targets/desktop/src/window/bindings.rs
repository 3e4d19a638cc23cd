//! Which key or gamepad button presses which of the console's, and the file that remembers it.

use std::fmt::{self, Display, Formatter};
use std::io::Write;
use std::path::Path;
use std::{fs, io, process};

use gilrs::Button;
use pockstep::input::Buttons;
use pockstep_index::{Error, read_text};
use winit::keyboard::KeyCode;

use super::names::Switch;
use crate::replay::words::{BUTTONS, Mistake, mistake, unknown};

/// The bindings of one device. A switch has at most one.
#[derive(Clone, Debug)]
pub(super) struct Wiring<S>(Vec<(S, Buttons)>);

#[derive(Clone, Debug, Default)]
pub(super) struct Bindings {
    pub keyboard: Wiring<KeyCode>,
    pub gamepad: Wiring<Button>,
}

impl<S: Switch> Default for Wiring<S> {
    fn default() -> Self {
        Self(S::DEFAULTS.into())
    }
}

impl<S: Switch> Wiring<S> {
    pub fn button(&self, switch: S) -> Buttons {
        self.0.iter().find(|(bound, _)| *bound == switch).map_or(Buttons::NONE, |it| it.1)
    }

    /// The names of the switches that press `button`.
    pub fn names(&self, button: Buttons) -> Vec<String> {
        self.0.iter().filter(|it| it.1 == button).map(|it| it.0.name()).collect()
    }

    /// Makes `switch` the only one for `button`. If that leaves another button with none, the two
    /// swap, so that every button can still be pressed.
    pub fn bind(&mut self, switch: S, button: Buttons) {
        let robbed = self.button(switch);
        self.0.retain(|it| it.0 != switch);
        if robbed != Buttons::NONE && self.names(robbed).is_empty() {
            self.0.iter_mut().filter(|it| it.1 == button).for_each(|it| it.1 = robbed);
        }
        self.0.retain(|it| it.1 != button);
        self.0.push((switch, button));
    }

    fn read(&mut self, button: Buttons, words: &[&str]) -> Result<(), Mistake> {
        let known: Vec<String> = S::ALL.iter().map(|it| it.name().to_lowercase()).collect();
        self.0.retain(|it| it.1 != button);
        for word in words {
            let Some(index) = known.iter().position(|name| name.eq_ignore_ascii_case(word)) else {
                let known: Vec<&str> = known.iter().map(String::as_str).collect();
                return Err(unknown(&format!("on a {}", S::DEVICE), word, &known));
            };
            self.0.retain(|it| it.0 != S::ALL[index]);
            self.0.push((S::ALL[index], button));
        }
        Ok(())
    }
}

impl<S: Switch> Display for Wiring<S> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        BUTTONS.iter().try_for_each(|&(name, button)| {
            writeln!(f, "{} {name}: {}", S::DEVICE, self.names(button).join(" "))
        })
    }
}

impl Display for Bindings {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Pockstep's controls. Keys are named by their place on a US keyboard.")?;
        write!(f, "{}\n{}", self.keyboard, self.gamepad)
    }
}

impl Bindings {
    /// The defaults, with whatever the file changes, if there is one.
    pub fn load(path: &Path) -> Result<Self, Error> {
        let mut bindings = Self::default();
        let text = if path.exists() { read_text(path)? } else { String::new() };
        for (number, line) in (1..).zip(text.lines()) {
            bindings.read_line(line).map_err(|Mistake { problem, help }| {
                let help = format!("{help}; or delete the file, for the usual controls");
                Error::new(path, problem, help).on_line(number)
            })?;
        }
        Ok(bindings)
    }

    /// Replaces the file in one step.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let path = &path.canonicalize().unwrap_or(path.to_owned());
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let draft = path.with_extension(format!("{}.new", process::id()));
        let written = fs::File::create(&draft).and_then(|mut file| {
            file.write_all(self.to_string().as_bytes())?;
            file.sync_all()
        });
        written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
    }

    fn read_line(&mut self, line: &str) -> Result<(), Mistake> {
        let line = line.split('#').next().unwrap_or_default();
        let words = line.split(|it: char| it.is_whitespace() || [':', ','].contains(&it));
        let (device, name, switches) =
            match &words.filter(|it| !it.is_empty()).collect::<Vec<_>>()[..] {
                [] => return Ok(()),
                [device, name, switches @ ..] => (device.to_lowercase(), *name, switches.to_vec()),
                [_] => {
                    return Err(mistake(
                        "the line is not whole",
                        "write it like `keyboard a: Space Z`",
                    ));
                }
            };
        let button = BUTTONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let (_, button) =
            button.ok_or_else(|| unknown("a button", name, &BUTTONS.map(|it| it.0)))?;
        match device.as_str() {
            KeyCode::DEVICE => self.keyboard.read(*button, &switches),
            Button::DEVICE => self.gamepad.read(*button, &switches),
            _ => Err(unknown("a device", &device, &[KeyCode::DEVICE, Button::DEVICE])),
        }
    }
}

#[cfg(test)]
mod tests {
    use pockstep::math::Random;

    use super::*;

    fn load(text: &str) -> Result<Bindings, Error> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        Bindings::load(file.path())
    }

    #[test]
    fn no_rebinding_loses_a_button_and_any_reads_back() {
        let (mut bindings, mut random) = (Bindings::default(), Random::new(1));
        for _ in 0..300 {
            let (_, button) = *random.pick(&BUTTONS).unwrap();
            let (key, pad) =
                (*random.pick(KeyCode::ALL).unwrap(), *random.pick(Button::ALL).unwrap());
            bindings.keyboard.bind(key, button);
            bindings.gamepad.bind(pad, button);
            assert_eq!([bindings.keyboard.button(key), bindings.gamepad.button(pad)], [button; 2]);
            let text = bindings.to_string();
            assert!(!text.contains(": \n"), "{text}");
            assert_eq!(load(&text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_file_changes_only_what_it_names_however_it_was_saved() {
        let Bindings { keyboard, gamepad } =
            load("\u{feff}\r\nKEYBOARD A: x, j # Mine\r\n").unwrap();
        assert_eq!(keyboard.names(Buttons::A), ["X", "J"]);
        assert_eq!(keyboard.names(Buttons::B), ["Backspace"]);
        assert_eq!(gamepad.button(Button::South), Buttons::A);
    }

    #[test]
    fn a_mistake_has_its_line_and_a_remedy() {
        for (line, help) in [
            ("keyboard a: Spcae", "did you mean `space`?"),
            ("keyboard a: Escape", "write one of"),
            ("gamepad strat: South", "did you mean `start`?"),
            ("mouse a: Left", "keyboard gamepad"),
            ("keyboard", "write it like"),
        ] {
            let error = load(&format!("\n{line}")).unwrap_err();
            assert!(error.line == Some(2) && error.help.contains(help), "{error}");
        }
    }
}
