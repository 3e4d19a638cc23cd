//! The menu's page for hosting and joining.

use winit::keyboard::{KeyCode, PhysicalKey};

use super::menu::Request;
use crate::online::USUAL_PORT;
use crate::session::Venture;

const HOST: usize = 0;
const JOIN: usize = 1;
/// The longest name that DNS has, and a port.
const MAX_LETTERS: usize = 259;
const SHOWN_LETTERS: usize = 26;

pub(super) struct Form {
    /// The port to host on, and the address to join.
    fields: [String; 2],
}

impl Default for Form {
    fn default() -> Self {
        Self { fields: [USUAL_PORT.to_string(), String::new()] }
    }
}

impl Form {
    /// Tells whether `key` has edited the field of `row`.
    pub fn types(&mut self, row: usize, key: PhysicalKey, text: Option<&str>) -> bool {
        let Some(field) = self.fields.get_mut(row) else { return false };
        if key == KeyCode::Backspace {
            field.pop();
            return true;
        }
        let text = text.filter(|text| text.chars().all(|letter| letter.is_ascii_graphic()));
        field.extend(text.filter(|_| field.len() < MAX_LETTERS));
        text.is_some()
    }

    pub fn choose(&self, row: usize) -> Result<Request, &'static str> {
        let [port, address] = &self.fields;
        let has_port = address.rsplit_once(':').is_some_and(|(_, end)| end.parse::<u16>().is_ok());
        Ok(Request::Venture(match row {
            HOST => Venture::Host(port.parse().or(Err("A port is a number up to 65535"))?),
            JOIN if address.is_empty() => return Err("Type the host's address first"),
            JOIN if has_port => Venture::Join(address.clone()),
            JOIN => Venture::Join(format!("{address}:{USUAL_PORT}")),
            _ => return Ok(Request::GoOffline),
        }))
    }

    pub fn rows(&self, chosen: usize) -> Vec<String> {
        let row = |(row, label): (usize, &str)| {
            let (field, caret) = (&self.fields[row], if row == chosen { "_" } else { "" });
            format!("{label} {}{caret}", &field[field.len().saturating_sub(SHOWN_LETTERS)..])
        };
        let fields = [(HOST, "Host on port"), (JOIN, "Join")].map(row);
        fields.into_iter().chain(["Leave the match".into()]).collect()
    }

    pub fn help(row: usize) -> &'static str {
        match row {
            HOST => "Others join this computer's address.\nEnter: open a lobby    Escape: back",
            JOIN => "Type the host's address, as in 192.168.1.20\nEnter: join    Escape: back",
            _ => "Your own game goes on from where it was.\nEnter: leave    Escape: back",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_without_a_port_gets_the_usual_one_and_a_bad_port_is_refused() {
        let (mut form, key) = (Form::default(), PhysicalKey::Code(KeyCode::KeyA));
        assert!(form.choose(JOIN).is_err());
        assert!(form.types(JOIN, key, Some("moon.lan")) && !form.types(JOIN, key, Some("\r")));
        assert_eq!(form.choose(JOIN), Ok(Request::Venture(Venture::Join("moon.lan:7447".into()))));
        form.types(HOST, key, Some("0"));
        assert!(form.choose(HOST).is_err());
        form.types(HOST, KeyCode::Backspace.into(), None);
        assert_eq!(form.choose(HOST), Ok(Request::Venture(Venture::Host(7447))));
    }
}
