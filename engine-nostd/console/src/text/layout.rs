//! Breaks text into lines.

use super::font::Font;

pub(super) struct Line<'t> {
    pub(super) text: &'t [u8],
    pub(super) width_px: usize,
}

pub(super) struct Lines<'t> {
    font: &'t Font,
    rest: &'t [u8],
    wrap_px: usize,
}

impl<'t> Lines<'t> {
    pub(super) fn new(font: &'t Font, text: &'t [u8], wrap_px: usize) -> Self {
        Self { font, rest: text, wrap_px }
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = Line<'t>;

    fn next(&mut self) -> Option<Line<'t>> {
        if self.rest.is_empty() {
            return None;
        }
        let (length, width_px) = fit(self.font, self.rest, self.wrap_px);
        let (text, mut rest) = self.rest.split_at(length);
        while let [b' ', after @ ..] = rest {
            rest = after;
        }
        self.rest = rest.strip_prefix(b"\n").unwrap_or(rest);
        Some(Line { text, width_px })
    }
}

/// The length in bytes, and the width, of the first line of `text`.
#[crate::hot]
fn fit(font: &Font, text: &[u8], wrap_px: usize) -> (usize, usize) {
    let (mut index, mut width, mut last_word_end) = (0, 0, (0, 0));
    let mut previous = b' ';
    while index < text.len() && text[index] != b'\n' {
        if text[index] == b' ' && previous != b' ' {
            last_word_end = (index, width);
        }
        previous = text[index];
        let (glyph, next) = font.glyph_at(text, index);
        // A line has at least one letter, however narrow the room.
        if width + glyph.width_px() > wrap_px && index > 0 {
            return if last_word_end.0 > 0 { last_word_end } else { (index, width) };
        }
        (index, width) = (next, width + glyph.width_px());
    }
    (index, width)
}
