//! Which sprites each band shows, and on which of its lines.

use pockstep::heapless::Vec;
use pockstep::hot;
use pockstep::target::{LINE_CYCLES, MAX_SPRITES};

use crate::band::Scene;
use crate::brush::Blend;
use crate::sprite::{self, Sprite};
use crate::{BAND_LINES, Band, affine};

/// What every band needs to know of a sprite, worked out once a frame.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// A bit for each band that it touches.
    bands: u32,
    /// The time that it takes on each of its lines.
    cycles: u16,
    y: u8,
    height: u8,
}

impl Entry {
    pub(crate) const NONE: Self = Self { bands: 0, cycles: 0, y: 0, height: 0 };
}

/// Fills in an entry for each sprite that is in use, and returns those entries.
#[hot]
pub(crate) fn enter<'a>(scene: &Scene, entries: &'a mut [Entry; MAX_SPRITES]) -> &'a [Entry] {
    // The 256 lines that a sprite can be on make one band for each bit of a word.
    const { assert!(256 / BAND_LINES == 32) };
    let screen = scene.screen;
    let count = if screen.control & 0x1000 != 0 { screen.sprite_count.into() } else { 0 };
    let entries = &mut entries[..MAX_SPRITES.min(count)];
    for (entry, &words) in entries.iter_mut().zip(&screen.sprites) {
        let sprite = Sprite(words);
        let ((width, height), y) = (sprite.drawn_size(), usize::from(sprite.y()));
        let touched =
            if sprite.is_off() { 0 } else { (y % BAND_LINES + height).div_ceil(BAND_LINES) };
        let cycles = if sprite.matrix().is_some() { 10 + 2 * width } else { width };
        let bands = ((1_u32 << touched) - 1).rotate_left((y / BAND_LINES) as u32);
        *entry = Entry { bands, cycles: cycles as u16, y: y as u8, height: height as u8 };
    }
    entries
}

/// What a band shows of one sprite.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    number: u8,
    /// The row of the sprite that is on `first_line` of the band.
    first_row: u8,
    first_line: u8,
    line_count: u8,
    /// A bit for each line of the band that has run out of time before this sprite.
    late_lines: u8,
}

impl Part {
    #[inline(always)]
    pub(crate) fn sprite(&self, scene: &Scene) -> Sprite {
        Sprite(scene.screen.sprites[usize::from(self.number) % MAX_SPRITES])
    }

    /// Paints it into `band`. With `scenery`, it is mixed with that.
    #[inline(always)]
    pub(crate) fn paint(&self, scene: &Scene, band: &mut Band, scenery: Option<&Band>) {
        let (sprite, first) = (self.sprite(scene), usize::from(self.first_line));
        let end = BAND_LINES.min(first + usize::from(self.line_count));
        let step = if self.late_lines == 0 { BAND_LINES } else { 1 };
        let mut line = first;
        while line < end {
            if self.late_lines >> line & 1 == 0 {
                let row = usize::from(self.first_row) + line - first;
                let lines = &mut band.lines[line..end.min(line + step)];
                let beneath = scenery.map(|scenery| &scenery.lines[line..]);
                let blend = beneath.map(|_| Blend { weights: scene.weights, beneath });
                match sprite.matrix() {
                    Some(matrix) => affine::paint(scene, sprite, matrix, row, lines, blend),
                    None => sprite::paint(scene, sprite, row, lines, blend),
                }
            }
            line += step;
        }
    }
}

/// Lists the sprites of band `band`, front first.
#[hot]
pub(crate) fn find(entries: &[Entry], band: usize, parts: &mut Vec<Part, MAX_SPRITES>) {
    let (bit, top, mut cycles) = (1 << band, (band * BAND_LINES) as u8, 0);
    for (number, entry) in entries.iter().enumerate() {
        if entry.bands & bit != 0 {
            // No sprite is taller than 128, so one that starts inside the band is negative here.
            let top_row = i32::from(top.wrapping_sub(entry.y) as i8);
            let (first_row, first_line) = (top_row.max(0) as u8, (-top_row).max(0) as u8);
            let (number, line_count) = (number as u8, entry.height - first_row);
            _ = parts.push(Part { number, first_row, first_line, line_count, late_lines: 0 });
            cycles += usize::from(entry.cycles);
        }
    }
    if cycles > LINE_CYCLES {
        mark_late_lines(entries, parts);
    }
}

#[hot]
fn mark_late_lines(entries: &[Entry], parts: &mut [Part]) {
    let mut spent_cycles = [0; BAND_LINES];
    for part in parts {
        let cycles = entries.get(usize::from(part.number)).map_or(0, |entry| entry.cycles);
        let lines = spent_cycles.iter_mut().enumerate().skip(part.first_line.into());
        for (line, spent) in lines.take(part.line_count.into()) {
            part.late_lines |= u8::from(usize::from(*spent) >= LINE_CYCLES) << line;
            *spent += cycles;
        }
    }
}
