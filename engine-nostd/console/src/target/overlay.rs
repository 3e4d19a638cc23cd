//! The frame overlay: frames a second, a budget bar and sprite use.
//!
//! It has a tiny font of its own, so that it does not bring the text renderer into every ROM.

use embedded_graphics::geometry::Point;

use crate::input::{Buttons, CHORD_TICKS};
use crate::text::Ink;
use crate::video::{Canvas, Frame, HEIGHT, Key};

/// Both handhelds have these, and no game has a use for holding them this long.
const CHORD: Buttons = Buttons::from_bits(Buttons::R.bits() | Buttons::START.bits());
const FRAME_US: u32 = 16_667;
/// How often the figures change: seldom enough to read.
const REFRESH_US: u32 = 500_000;
/// The overlay is this many sprites of 32x16.
const PIECES: u8 = 2;
const BAR_PX: i32 = 42;

/// Glyphs of 3x5 pixels: an octal digit a row, the top first. The ten digits, then letters.
const GLYPHS: [u16; 15] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
    0o74644, 0o65644, 0o34216, 0o65655, 0o51245,
];
const FPS: &[u8] = &[10, 11, 12];
const SPR: &[u8] = &[12, 11, 13];
const PERCENT: &[u8] = &[14];

/// The figures of half a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Reading {
    frames_a_second: u32,
    /// The worst frame's share of 1/60 s.
    busy_percent: u32,
    most_sprites: u32,
}

/// It is presentation: no part of the world, and not restored with one.
pub(super) struct Overlay {
    pub(super) is_open: bool,
    chord_ticks: u8,
    shown: Reading,
    frames: u32,
    elapsed_us: u32,
    worst_us: u32,
    most_sprites: u8,
}

impl Overlay {
    pub(super) const CLOSED: Self = Self {
        is_open: false,
        chord_ticks: 0,
        shown: Reading { frames_a_second: 0, busy_percent: 0, most_sprites: 0 },
        frames: 0,
        elapsed_us: 0,
        worst_us: 0,
        most_sprites: 0,
    };

    /// Opens or closes when the chord has been held for a second. It closes even if not allowed.
    #[inline]
    pub(super) fn watch(&mut self, held: Buttons, is_allowed: impl FnOnce() -> bool) {
        self.chord_ticks = if held == CHORD { self.chord_ticks.saturating_add(1) } else { 0 };
        if self.chord_ticks == CHORD_TICKS {
            let is_open = !self.is_open && is_allowed();
            *self = Self { is_open, chord_ticks: CHORD_TICKS, ..Self::CLOSED };
        }
    }

    pub(super) fn count_sprites(&mut self, sprites: u8) {
        self.most_sprites = self.most_sprites.max(sprites.saturating_sub(PIECES));
    }

    pub(super) fn count_frame(&mut self, busy_us: u32, elapsed_us: u32) {
        // The first frame after a refresh paints the new figures, which is not the game's work.
        if self.frames > 0 {
            self.worst_us = self.worst_us.max(busy_us);
        }
        self.frames += 1;
        self.elapsed_us = self.elapsed_us.saturating_add(elapsed_us);
        if self.elapsed_us >= REFRESH_US {
            let elapsed_ms = self.elapsed_us / 1000;
            self.shown = Reading {
                frames_a_second: (self.frames * 1000 + elapsed_ms / 2) / elapsed_ms,
                busy_percent: self.worst_us.saturating_mul(100) / FRAME_US,
                most_sprites: self.most_sprites.into(),
            };
            (self.frames, self.elapsed_us, self.worst_us, self.most_sprites) = (0, 0, 0, 0);
        }
    }

    #[cold]
    pub(super) fn draw(&self, frame: &mut Frame) {
        let Reading { frames_a_second, busy_percent, most_sprites } = self.shown;
        let key = Key::NEW.and(frames_a_second).and(busy_percent).and(most_sprites);
        frame.camera((0, 0));
        for left in (0..PIECES).map(|piece| 32 * i32::from(piece)) {
            let paint = |canvas: &mut Canvas| self.shown.paint(canvas, -left);
            frame.badge(key.and(left as u32), Point::new(left, HEIGHT - 16), &paint);
        }
    }
}

impl Reading {
    /// Paints the whole overlay with its left side at `x`.
    fn paint(self, canvas: &mut Canvas, x: i32) {
        let ink = match self.busy_percent {
            ..75 => Ink::Green,
            75..100 => Ink::Gold,
            100.. => Ink::Red,
        };
        let full_px = (self.busy_percent.min(100) * BAR_PX as u32).div_ceil(100) as i32;
        canvas.fill(x, 1, 64, 15, Ink::Shadow.into());
        canvas.fill(x + 2, 11, BAR_PX, 1, Ink::Grey.into());
        canvas.fill(x + 2, 9, full_px, 5, ink.into());
        for (value, unit, at) in [
            (self.frames_a_second, FPS, Point::new(x + 14, 3)),
            (self.most_sprites, SPR, Point::new(x + 50, 3)),
            (self.busy_percent, PERCENT, Point::new(x + 58, 9)),
        ] {
            paint_figure(canvas, value, unit, at);
        }
    }
}

/// Paints up to three digits that end at `at`, and then `unit`.
fn paint_figure(canvas: &mut Canvas, value: u32, unit: &[u8], at: Point) {
    let mut paint = |glyph: usize, x: i32, ink: Ink| {
        if !(-2..32).contains(&x) {
            return;
        }
        for row in 0..5 {
            for column in (0..3).filter(|column| GLYPHS[glyph] >> (14 - 3 * row - column) & 1 != 0)
            {
                canvas.fill(x + column, at.y + row, 1, 1, ink.into());
            }
        }
    };
    let (mut rest, mut x) = (value.min(999), at.x);
    while rest > 0 || x == at.x {
        x -= 4;
        paint(rest as usize % 10, x, Ink::White);
        rest /= 10;
    }
    for (place, &glyph) in (0..).zip(unit) {
        paint(glyph.into(), at.x + 1 + 4 * place, Ink::Blue);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chord_alone_toggles_it_once_however_long_it_is_held() {
        let mut overlay = Overlay::CLOSED;
        for (held, ticks, is_open) in [
            (CHORD | Buttons::A, 300, false),
            (CHORD, 59, false),
            (CHORD, 600, true),
            (Buttons::R, 1, true),
            (CHORD, 60, false),
        ] {
            (0..ticks).for_each(|_| overlay.watch(held, || true));
            assert_eq!(overlay.is_open, is_open, "{held:?} for {ticks}");
        }
    }

    #[test]
    fn it_shows_the_rate_and_the_worst_of_half_a_second() {
        let mut overlay = Overlay::CLOSED;
        for frame in 0..15 {
            overlay.count_sprites(40 + frame);
            overlay.count_frame(if frame == 3 { 25_001 } else { 20_000 }, 2 * FRAME_US);
        }
        let expected = Reading { frames_a_second: 30, busy_percent: 150, most_sprites: 52 };
        assert_eq!(overlay.shown, expected);
    }
}
