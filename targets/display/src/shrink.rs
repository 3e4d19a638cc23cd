//! Scales a picture down. Each new pixel is the mean of the area that it covers, so the thin
//! strokes of text fade where picking one pixel would drop them.

use pockstep::embedded_graphics::prelude::Size;
use pockstep::target::{HEIGHT, WIDTH};
use pockstep_compositor::{BAND_LINES, Band};

/// A new pixel's width and height, in the units that shares are counted in.
const WHOLE: u32 = 32;
/// RGB565 spread over a word, with five spare bits above each channel: room for a [`WHOLE`].
const CHANNELS: u32 = 0x07E0_F81F;
/// The lowest bit of each of those channels.
const ONES: u32 = 1 | 1 << 11 | 1 << 21;

/// Takes the bands of one picture, from the top.
pub(crate) struct Shrinker {
    size: Size,
    column_shares: [u8; WIDTH],
    next_line: usize,
    /// The weighted colours so far of the new line that is being made, and what it still lacks.
    sums: [u32; WIDTH],
    lacking: u32,
}

impl Shrinker {
    /// For a new picture of `size`, which is no larger than the old.
    pub(crate) fn new(size: Size) -> Self {
        let column_shares = core::array::from_fn(|x| share::<WIDTH>(x, size.width) as u8);
        Self { size, column_shares, next_line: 0, sums: [0; WIDTH], lacking: WHOLE }
    }

    /// Packs the new lines that `band` completes at its start, and returns how many there are.
    pub(crate) fn shrink(&mut self, band: &mut Band) -> usize {
        let (width, mut lines) = (self.size.width as usize, 0);
        let mut narrow = [0; WIDTH];
        for number in 0..BAND_LINES {
            self.narrow(&band.lines[number], &mut narrow);
            let share = share::<HEIGHT>(self.next_line, self.size.height);
            self.next_line += 1;
            let columns = self.sums.iter_mut().zip(&narrow[..width]);
            let Some(rest) = share.checked_sub(self.lacking) else {
                columns.for_each(|(sum, colour)| *sum += colour * share);
                self.lacking -= share;
                continue;
            };
            // New lines are no more and no longer than old ones, so this part has been read.
            let line = &mut band.lines.as_flattened_mut()[lines * width..];
            for ((sum, colour), pixel) in columns.zip(line) {
                *pixel = gather(mean(*sum + colour * self.lacking));
                *sum = colour * rest;
            }
            (self.lacking, lines) = (WHOLE - rest, lines + 1);
        }
        lines
    }

    /// Scales one line across, into spread colours.
    fn narrow(&self, line: &[u16; WIDTH], narrow: &mut [u32; WIDTH]) {
        let (mut x, mut sum, mut lacking) = (0, 0, WHOLE);
        for (&pixel, &share) in line.iter().zip(&self.column_shares) {
            let (colour, share) = (spread(pixel), u32::from(share));
            (x, sum, lacking) = match share.checked_sub(lacking) {
                None => (x, sum + colour * share, lacking - share),
                Some(rest) => {
                    narrow[x] = mean(sum + colour * lacking);
                    (x + 1, colour * rest, WHOLE - rest)
                }
            };
        }
    }
}

/// How much of a new pixel the old one at `index` covers, when `OLD` of them become `new`.
fn share<const OLD: usize>(index: usize, new: u32) -> u32 {
    let edge = |index: usize| (index as u32 * new * WHOLE + OLD as u32 / 2) / OLD as u32;
    edge(index + 1) - edge(index)
}

fn spread(colour: u16) -> u32 {
    (u32::from(colour) * 0x1_0001) & CHANNELS
}

fn gather(spread: u32) -> u16 {
    (spread | spread >> 16) as u16
}

/// The nearest colour to a sum of spread colours whose shares make a [`WHOLE`].
fn mean(sum: u32) -> u32 {
    ((sum + WHOLE / 2 * ONES) / WHOLE) & CHANNELS
}
