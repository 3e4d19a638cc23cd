//! Figures and spoken lines, as every screen shows them.

use core::fmt;

use pockstep::heapless::String;
use pockstep::prelude::*;

use crate::art;

/// The name that starts a spoken line, and that speaker's face.
const VOICES: [(&str, SpriteId); 4] = [
    ("Ada: ", art::FACE_CHIEF),
    ("Tico: ", art::FACE_ENGINEER),
    ("Voss: ", art::FACE_RIVAL),
    ("Sol: ", art::FACE_ALLY),
];

/// A time, as minutes and seconds.
pub(crate) struct Clock(pub(crate) Ticks);

impl fmt::Display for Clock {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.0 / 60;
        write!(formatter, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// Numbers for the HUD, which sets them in every frameand cannot afford `format_args!`.
pub(crate) struct Figures(String<12>);

impl Figures {
    pub(crate) fn of(number: u16) -> Self {
        let mut figures = Self(String::new());
        figures.push(number.into());
        figures
    }

    pub(crate) fn out_of(mut self, most: u16) -> Self {
        _ = self.0.push('/');
        self.push(most.into());
        self
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    fn push(&mut self, number: u32) {
        // Exact up to 81,919, and a handheld has no divider.
        let tens = (number * 52_429) >> 19;
        if tens > 0 {
            self.push(tens);
        }
        _ = self.0.push(char::from(b'0' + (number - 10 * tens) as u8));
    }
}

/// Draws a panel over `area` with a spoken line in it, beside its speaker's face.
pub(crate) fn draw_speech(frame: &mut Frame, area: Cells, line: TextId) {
    let (line, corner) = (frame.content().text(line), area.corner());
    let spoken = VOICES.iter().find_map(|&(name, face)| Some((face, line.strip_prefix(name)?)));
    let (face, words) = spoken.unwrap_or((art::FACE_CHIEF, line));
    let margin = if area.size().y > 32 { 4 } else { 0 };
    frame.panel(area);
    frame.sprite(face, corner + Point::new_equal(16 + margin)).on_top();
    frame
        .text(words, corner + Point::new(35 + margin, 3 + margin / 2))
        .wrap(area.size().x - 39 - margin);
}
