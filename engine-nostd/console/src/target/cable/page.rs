//! What a linked console shows while it is not playing.

use crate::Frame;
use crate::engine::system::text;
use crate::text::Ink;
use crate::video::{Cells, Colour, WIDTH};

/// A screen of the lobby, or of a match that cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Who is ready.
    Lobby {
        /// This console's.
        seat: u8,
        /// By seat.
        ready: [bool; 2],
    },
    /// The first console's saved data is on its way.
    Copying {
        /// How much has gone.
        percent: u8,
    },
    /// The consoles have different ROMs.
    Refused,
    /// The other console cannot be heard.
    Unplugged,
}

impl Page {
    /// Draws it over the whole screen.
    pub fn draw(self, frame: &mut Frame) {
        const MIDDLE: i32 = WIDTH / 2;
        frame.backdrop(Colour::rgb(0x101838));
        frame.text(text::LINK, (MIDDLE, 14)).heading().centred().ink(Ink::Gold);
        frame.panel(Cells::new(2, 5, 26, 11));
        let (words, ink, keys) = match self {
            Self::Lobby { seat, ready } => {
                let (content, is_ready) = (*frame.content(), ready[usize::from(seat % 2)]);
                for (number, (y, is_ready)) in (1..).zip([50, 66].into_iter().zip(ready)) {
                    let who = if number == seat + 1 { text::LINK_YOU } else { text::LINK_OTHER };
                    frame.text(format_args!("{number}  {}", content.text(who)), (32, y));
                    let (state, ink) = match is_ready {
                        true => (text::LINK_READY, Ink::Green),
                        false => (text::LINK_WAITING, Ink::Blue),
                    };
                    frame.text(state, (WIDTH - 32, y)).right().ink(ink);
                }
                frame.text(text::LINK_ABOUT, (MIDDLE, 91)).centred().wrap(184).ink(Ink::Blue);
                let keys = if is_ready { text::LINK_ALONE } else { text::LINK_KEYS };
                frame.text(keys, (MIDDLE, 138)).centred();
                return;
            }
            Self::Copying { percent } => {
                frame.text(format_args!("{percent}%"), (MIDDLE, 92)).centred().ink(Ink::Green);
                (text::LINK_COPYING, Ink::White, text::LINK_ALONE)
            }
            Self::Refused => (text::LINK_REFUSED, Ink::Red, text::LINK_ALONE),
            Self::Unplugged => (text::LINK_UNPLUGGED, Ink::Red, text::LINK_GO_ON),
        };
        frame.text(words, (MIDDLE, 62)).centred().wrap(184).ink(ink);
        frame.text(keys, (MIDDLE, 138)).centred();
    }
}
