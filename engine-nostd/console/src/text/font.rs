//! Fonts in the pack, and the glyph of each letter.

use format::Header;

/// The layout of a font in a pack, shared with the tool that builds one.
pub mod format {
    #![allow(missing_docs)]

    /// The index of a glyph's shadow. Shadow over ink must stay ink, so it has none but shared bits.
    pub const SHADOW: u32 = 0x1;
    /// The index of a glyph's ink, which is masked down to an ink of the palette.
    pub const INK: u32 = 0xF;

    /// After it come pairs of a letter past Latin-1 and its glyph, sorted.
    #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C)]
    pub struct Header {
        pub line_px: u32,
        pub others: u32,
        /// The glyph for a letter that the font lacks.
        pub missing: u32,
        pub latin: [u32; 256],
    }

    /// A glyph in one word. Its pixels are a word for each of its rows, for each 8 of its width.
    pub const fn glyph(width_px: u32, top: u32, rows: u32, pixels_at: u32) -> u32 {
        width_px | top << 5 | rows << 9 | pixels_at << 14
    }
}

#[derive(Clone, Copy)]
pub(super) struct Glyph(u32);

impl Glyph {
    /// With its shadow, which is also the gap to the next.
    #[inline(always)]
    pub(super) fn width_px(self) -> usize {
        self.0 as usize & 31
    }

    #[inline(always)]
    pub(super) fn top(self) -> usize {
        self.0 as usize >> 5 & 15
    }

    #[inline(always)]
    pub(super) fn rows(self) -> usize {
        self.0 as usize >> 9 & 31
    }

    #[inline(always)]
    pub(super) fn pixels_at(self) -> usize {
        self.0 as usize >> 14
    }
}

pub(super) struct Font {
    pub(super) words: &'static [u32],
    pub(super) line_px: i32,
    header: &'static Header,
    others: &'static [[u32; 2]],
}

impl Font {
    pub(super) fn new(words: &'static [u32]) -> Option<Self> {
        let (header, rest) = crate::pack::format::split::<Header>(words)?;
        let others = rest.as_chunks().0.get(..header.others as usize)?;
        Some(Self { words, line_px: header.line_px as i32, header, others })
    }

    /// The glyph of the letter that starts at `index`, and the index after that letter.
    #[inline(always)]
    pub(super) fn glyph_at(&self, text: &[u8], index: usize) -> (Glyph, usize) {
        match text[index] {
            ascii @ ..0x80 => (Glyph(self.header.latin[ascii as usize]), index + 1),
            _ => self.rare_glyph_at(text, index),
        }
    }

    #[cold]
    #[inline(never)]
    fn rare_glyph_at(&self, text: &[u8], index: usize) -> (Glyph, usize) {
        let length = (text[index].leading_ones() as usize).min(text.len() - index);
        let first = u32::from(text[index]) & 0xFF >> length;
        let rest = &text[index + 1..index + length];
        let letter = rest.iter().fold(first, |letter, &byte| letter << 6 | u32::from(byte & 63));
        let other = || {
            let found = self.others.binary_search_by_key(&letter, |&[letter, _]| letter);
            found.map_or(self.header.missing, |place| self.others[place][1])
        };
        (
            Glyph(self.header.latin.get(letter as usize).copied().unwrap_or_else(other)),
            index + length,
        )
    }
}
