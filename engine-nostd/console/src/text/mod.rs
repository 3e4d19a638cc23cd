//! Proportional UTF-8 text, wrapped and aligned.
//!
//! Text is drawn into sprites, a piece for each 32 pixels of a line, in front of every layer. The
//! pieces are kept while the words stay the same, so moving them costs next to nothing.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! fn draw_score(frame: &mut Frame, score: u32) {
//!     frame.text("Olá!", (120, 20)).heading().centred();
//!     frame.text(format_args!("{score:06}"), (236, 2)).ink(Ink::Gold).right();
//! }
//! ```

mod badge;
mod font;
mod layout;
mod memory;
mod raster;

use core::fmt::{self, Write};

use embedded_graphics::geometry::Point;

#[doc(hidden)]
pub use font::format;
pub(crate) use memory::TextMemory;

use crate::engine::system;
use crate::pack::{FontId, Pack, PaletteId, TextId};
use crate::video::{Frame, Key, Limit, Pen, WIDTH};
use font::Font;
use layout::Lines;

/// The longest text that `format_args!` can give; the rest is cut off.
const MAX_FORMATTED_BYTES: usize = 256;

/// The palette of text, panels and menus, in which each [`Ink`] is also a canvas's [`Pen`].
pub const PALETTE: PaletteId = system::UI;

/// The colour of text: an index into [`PALETTE`], or into a palette swapped in for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named after its colour")]
pub enum Ink {
    /// The colour of every text's shadow.
    Shadow = 1,
    White = 3,
    Grey = 5,
    Gold = 7,
    Red = 9,
    Green = 11,
    Blue = 13,
    Dark = 15,
}

impl From<Ink> for Pen {
    fn from(ink: Ink) -> Self {
        Self(ink as u8)
    }
}

/// What text says: a `&str`, a [`TextId`], or `format_args!` of up to 256 bytes.
#[derive(Clone, Copy)]
pub struct Words<'w>(Origin<'w>);

#[derive(Clone, Copy)]
enum Origin<'w> {
    Given(&'w str),
    Packed(TextId),
    Formatted(fmt::Arguments<'w>),
}

impl<'w> From<&'w str> for Words<'w> {
    fn from(text: &'w str) -> Self {
        Self(Origin::Given(text))
    }
}

impl From<TextId> for Words<'_> {
    fn from(id: TextId) -> Self {
        Self(Origin::Packed(id))
    }
}

impl<'w> From<fmt::Arguments<'w>> for Words<'w> {
    fn from(arguments: fmt::Arguments<'w>) -> Self {
        Self(Origin::Formatted(arguments))
    }
}

/// Keeps the whole letters that fit.
struct Clipped(heapless::String<MAX_FORMATTED_BYTES>);

impl Write for Clipped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fits = text.floor_char_boundary(MAX_FORMATTED_BYTES - self.0.len());
        _ = self.0.push_str(&text[..fits]);
        if fits == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

impl Words<'_> {
    /// Calls `visit` with the UTF-8 of the words, and their key.
    fn read<T>(self, content: &Pack, visit: impl FnOnce(&[u8], Key) -> T) -> T {
        let mut buffer = Clipped(heapless::String::new());
        let (bytes, key) = match self.0 {
            Origin::Given(text) => (text.as_bytes(), None),
            Origin::Packed(id) => {
                let bytes = content.text_bytes(id);
                (bytes, Some(Key::of_place(bytes)))
            }
            Origin::Formatted(arguments) => {
                _ = buffer.write_fmt(arguments);
                (buffer.0.as_bytes(), None)
            }
        };
        visit(bytes, key.unwrap_or_else(|| Key::NEW.and_bytes(bytes)))
    }
}

/// All that decides the pixels of some words.
#[derive(Clone, Copy)]
struct Style {
    font: FontId,
    ink: Ink,
    /// How many halves of a line are left of its anchor.
    halves_left: u8,
    wrap_px: u8,
}

impl<'a> Frame<'a> {
    /// Draws white `words` with their top left corner at `at`. A line ends at a `\n`, or at the
    /// last space before it would be wider than the screen. Change that through what it returns.
    pub fn text<'f>(
        &'f mut self,
        words: impl Into<Words<'f>>,
        at: impl Into<Point>,
    ) -> Text<'f, 'a> {
        let style =
            Style { font: system::TEXT, ink: Ink::White, halves_left: 0, wrap_px: WIDTH as u8 };
        Text { frame: self, words: words.into(), at: at.into(), style, palette: PALETTE }
    }
}

/// Text that is drawn at the end of the statement, to say more about it first.
pub struct Text<'f, 'a> {
    frame: &'f mut Frame<'a>,
    words: Words<'f>,
    at: Point,
    style: Style,
    palette: PaletteId,
}

impl Text<'_, '_> {
    /// Sets its colour.
    pub fn ink(mut self, ink: Ink) -> Self {
        self.style.ink = ink;
        self
    }

    /// Sets it in a font of the game's own.
    pub fn font(mut self, font: FontId) -> Self {
        self.style.font = font;
        self
    }

    /// Sets it in the engine's large capitals.
    pub fn heading(self) -> Self {
        self.font(system::HEADING)
    }

    /// Puts the middle of each line at the position's x.
    pub fn centred(mut self) -> Self {
        self.style.halves_left = 1;
        self
    }

    /// Puts the end of each line at the position's x.
    pub fn right(mut self) -> Self {
        self.style.halves_left = 2;
        self
    }

    /// Keeps lines within `width_px`. A word that is wider than that is broken.
    pub fn wrap(mut self, width_px: i32) -> Self {
        self.style.wrap_px = width_px.clamp(1, WIDTH) as u8;
        self
    }

    /// Takes the inks from another palette.
    pub fn palette(mut self, palette: PaletteId) -> Self {
        self.palette = palette;
        self
    }

    /// The width and height that it takes, in pixels. This lays it out again, so ask seldom.
    pub fn size(&self) -> Point {
        measure(&self.frame.content, self.words, self.style.font, self.style.wrap_px)
    }
}

impl Drop for Text<'_, '_> {
    fn drop(&mut self) {
        crate::scope!("text");
        let Self { frame, words, at, style, palette } = self;
        let content = frame.content;
        let first = words.read(&content, |bytes, key| {
            let Style { font, ink, halves_left, wrap_px } = *style;
            let font = font_words(&content, font);
            let key = key.and(font.as_ptr().addr() as u32);
            let key = key.and(u32::from_le_bytes([ink as u8, halves_left, wrap_px, 0]));
            frame.caches.text.find(key).or_else(|| raster::draw(frame, key, bytes, font, style))
        });
        let Some(block) = first else { return };
        if !block.is_whole {
            frame.limits.add(Limit::Text);
        }
        let mut next = block.first;
        while let Some(piece) = frame.caches.text.piece(next) {
            let corner = *at + Point::new(piece.x.into(), piece.y.into());
            frame.text_piece(corner, memory::first_tile(next), piece.columns, *palette);
            next = piece.next;
        }
    }
}

impl Pack {
    /// Calls `visit` with each line of `text`, as the usual font wraps it at `wrap_px`.
    pub fn wrap<'t>(&self, text: &'t str, wrap_px: i32, mut visit: impl FnMut(&'t str)) {
        let Some(font) = Font::new(font_words(self, system::TEXT)) else { return };
        for line in Lines::new(&font, text.as_bytes(), wrap_px.clamp(1, WIDTH) as usize) {
            let start = line.text.as_ptr().addr() - text.as_ptr().addr();
            visit(text.get(start..start + line.text.len()).unwrap_or_default());
        }
    }

    /// The width and height, in pixels, of `words` in the usual font, wrapped at `wrap_px`.
    pub fn measure<'w>(&self, words: impl Into<Words<'w>>, wrap_px: i32) -> Point {
        measure(self, words.into(), system::TEXT, wrap_px.clamp(1, WIDTH) as u8)
    }

    /// As much of `text` as would be on its first line, in the usual font.
    pub(crate) fn first_line<'t>(&self, text: &'t str, wrap_px: i32) -> &'t str {
        let font = Font::new(font_words(self, system::TEXT));
        let length =
            |font| Some(Lines::new(&font, text.as_bytes(), wrap_px as usize).next()?.text.len());
        font.and_then(length).and_then(|length| text.get(..length)).unwrap_or_default()
    }
}

/// The only way to a font, so that a game with no text has none in its ROM.
#[inline(always)]
fn font_words(content: &Pack, font: FontId) -> &'static [u32] {
    crate::optional::fonts::require();
    crate::optional::fonts::get().map_or(&[], |item| item(content, font.0))
}

fn measure(content: &Pack, words: Words<'_>, font: FontId, wrap_px: u8) -> Point {
    let Some(font) = Font::new(font_words(content, font)) else { return Point::zero() };
    words.read(content, |bytes, _| {
        Lines::new(&font, bytes, wrap_px.into()).fold(Point::zero(), |size, line| {
            Point::new(size.x.max(line.width_px as i32), size.y + font.line_px)
        })
    })
}
