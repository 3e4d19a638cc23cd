//! The screen that a handheld shows after a panic. It trusts nothing of the game or its pack.

use core::fmt::{self, Write};
use core::panic::PanicInfo;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::mono_font::ascii::FONT_6X10;
use embedded_graphics::prelude::*;

const FONT: &MonoFont = &FONT_6X10;
const MARGIN: i32 = 6;

/// Shows a panic's message, file and line in the top left of `target`.
pub fn draw<D: DrawTarget<Color: RgbColor>>(target: &mut D, panic: &PanicInfo<'_>) {
    let place = panic.location().map(|place| (place.file(), place.line()));
    draw_message(target, &panic.message(), place);
}

/// Shows `message`, and the file and line that it came from. Text that does not fit is left out,
/// so the place comes first.
pub fn draw_message<D: DrawTarget<Color: RgbColor>>(
    target: &mut D,
    message: &dyn fmt::Display,
    place: Option<(&str, u32)>,
) {
    // There is nobody left to tell of an error.
    _ = target.clear(D::Color::BLACK);
    let columns = (target.bounding_box().size.width as i32 - 2 * MARGIN) / cell().x;
    let mut page =
        Page { target, ink: D::Color::RED, columns, at: Point::zero(), word: heapless::Vec::new() };
    _ = page.write_str("The game has stopped.\n\n");
    page.ink = D::Color::YELLOW;
    if let Some((file, line)) = place {
        _ = write!(page, "{file}:{line}\n\n");
    }
    page.ink = D::Color::WHITE;
    _ = writeln!(page, "{message}");
}

fn cell() -> Point {
    Point::zero() + FONT.character_size
}

/// Wraps text between words or the parts of a path, or inside one that is longer than a line.
struct Page<'a, D: DrawTarget> {
    target: &'a mut D,
    ink: D::Color,
    columns: i32,
    /// In cells.
    at: Point,
    word: heapless::Vec<u8, 64>,
}

impl<D: DrawTarget> Page<'_, D> {
    fn new_line(&mut self) {
        self.at = Point::new(0, self.at.y + 1);
    }

    fn finish_word(&mut self) {
        if self.at.x > 0 && self.at.x + self.word.len() as i32 > self.columns {
            self.new_line();
        }
        for letter in core::mem::take(&mut self.word) {
            self.draw_letter(letter);
            self.at.x += 1;
        }
    }

    /// Reads the font's picture directly, which takes far less ROM than a text style.
    fn draw_letter(&mut self, letter: u8) {
        let (index, per_row) =
            (i32::from(letter - b' '), FONT.image.size().width as i32 / cell().x);
        let glyph = Point::new(index % per_row, index / per_row).component_mul(cell());
        let corner = self.at.component_mul(cell()) + Point::new_equal(MARGIN);
        for y in 0..cell().y {
            for x in 0..cell().x {
                let (from, to) = (glyph + Point::new(x, y), corner + Point::new(x, y));
                let is_ink = FONT.image.pixel(from).is_some_and(|dot| dot.is_on());
                if is_ink && self.target.bounding_box().contains(to) {
                    _ = self.target.draw_iter([Pixel(to, self.ink)]);
                }
            }
        }
    }
}

impl<D: DrawTarget> Write for Page<'_, D> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            let is_gap = letter.is_ascii_whitespace();
            let is_full = self.word.is_full() || self.word.len() as i32 >= self.columns;
            if is_gap || is_full || self.word.last() == Some(&b'/') {
                self.finish_word();
            }
            match letter {
                '\n' => self.new_line(),
                _ if is_gap => self.at.x += 1,
                '!'..='~' => _ = self.word.push(letter as u8),
                _ => _ = self.word.push(b'?'),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
    use embedded_graphics::mono_font::MonoTextStyle;
    use embedded_graphics::pixelcolor::Rgb555;
    use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU16};
    use embedded_graphics::text::{Baseline, Text};

    use super::*;

    /// Twenty-one letters wide and nine lines high.
    type Small =
        Framebuffer<Rgb555, RawU16, LittleEndian, 138, 96, { buffer_size::<Rgb555>(138, 96) }>;

    #[test]
    fn text_wraps_between_words_or_inside_a_long_one() {
        let (mut drawn, mut expected) = (Small::new(), Small::new());
        let message = "the hero's café is far_too_long_to_fit_on_a_line\nend";
        draw_message(&mut drawn, &message, Some(("moth/src/rules/hero.rs", 12)));
        for (text, ink) in [
            ("The game has stopped.", Rgb555::RED),
            ("\n\nmoth/src/rules/\nhero.rs:12", Rgb555::YELLOW),
            ("\n\n\n\n\nthe hero's caf? is\nfar_too_long_to_fit_o\nn_a_line\nend", Rgb555::WHITE),
        ] {
            let (corner, style) = (Point::new_equal(MARGIN), MonoTextStyle::new(FONT, ink));
            Text::with_baseline(text, corner, style, Baseline::Top).draw(&mut expected).unwrap();
        }
        assert!(drawn.data() == expected.data());
    }
}
