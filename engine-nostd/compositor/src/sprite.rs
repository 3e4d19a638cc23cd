//! Sprites: which ones a band shows, and painting those that have no matrix.

use core::ops::Range;

use pockstep::heapless::Vec;
use pockstep::hot;
use pockstep::target::{LINE_CYCLES, MAX_SPRITES, SPRITE_TILES_AT, WIDTH};

use crate::band::Scene;
use crate::brush::{Blend, Brush, Flips, Line, Tile};
use crate::{BAND_LINES, Band, affine};

/// An entry of the sprite table.
#[derive(Clone, Copy)]
pub(crate) struct Sprite([u32; 2]);

impl Sprite {
    /// Its width and height in pixels, before any matrix.
    #[inline(always)]
    pub(crate) fn size(self) -> (usize, usize) {
        // Squares, then wide and tall shapes. The hardware has no fourth shape.
        const WIDTHS: u32 = packed([8, 16, 32, 64, 16, 32, 32, 64, 8, 8, 16, 32, 8, 8, 8, 8]);
        const HEIGHTS: u32 = packed([8, 16, 32, 64, 8, 8, 16, 32, 16, 32, 32, 64, 8, 8, 8, 8]);
        let kind = self.0[0] >> 12 & 12 | self.0[0] >> 30;
        (8 << (WIDTHS >> (2 * kind) & 3), 8 << (HEIGHTS >> (2 * kind) & 3))
    }

    /// The size of the box that it is drawn in.
    #[inline(always)]
    pub(crate) fn drawn_size(self) -> (usize, usize) {
        let ((width, height), doubled) = (self.size(), self.0[0] >> 9 & 1);
        (width << doubled, height << doubled)
    }

    #[inline(always)]
    pub(crate) fn x(self) -> i32 {
        (self.0[0] << 7) as i32 >> 23
    }

    #[inline(always)]
    pub(crate) fn first_tile(self) -> usize {
        self.0[1] as usize & 0x3FF
    }

    #[inline(always)]
    pub(crate) fn palette(self) -> usize {
        16 + (self.0[1] as usize >> 12 & 15)
    }

    #[inline(always)]
    pub(crate) fn matrix(self) -> Option<usize> {
        (self.0[0] & 0x100 != 0).then_some(self.0[0] as usize >> 25 & 31)
    }

    #[inline(always)]
    fn is_off(self) -> bool {
        self.0[0] & 0x300 == 0x200
    }

    #[inline(always)]
    fn is_semi_transparent(self) -> bool {
        self.0[0] >> 10 & 3 == 1
    }
}

/// Packs sizes into two bits each. A number stays with the code in fast RAM; an array would not.
const fn packed(sizes: [u32; 16]) -> u32 {
    let (mut table, mut kind) = (0, 0);
    while kind < 16 {
        table |= (sizes[kind] / 8).ilog2() << (2 * kind);
        kind += 1;
    }
    table
}

/// What a band shows of one sprite.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    number: u8,
    priority: u8,
    /// The row of the sprite on the band's first line; negative if it starts further down.
    top_row: i8,
    /// A bit for each line of the band that shows it.
    lines: u8,
    pub(crate) is_blended: bool,
}

/// The sprites of a band, front first.
pub(crate) struct Showing(Vec<Part, MAX_SPRITES>);

impl Showing {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    /// Takes the rearmost sprite, unless it belongs in front of a layer yet to be painted.
    #[inline(always)]
    pub(crate) fn pop_if(&mut self, priority: usize) -> Option<Part> {
        if usize::from(self.0.last()?.priority) >= priority { self.0.pop() } else { None }
    }
}

/// Lists the sprites of the band that starts at line `top`, and says how many are blended.
#[hot]
pub(crate) fn find(scene: &Scene, top: usize, showing: &mut Showing) -> usize {
    let screen = scene.screen;
    let count = if screen.control & 0x1000 != 0 { screen.sprite_count.into() } else { 0 };
    let (mut spent_cycles, mut blended) = ([0; BAND_LINES], 0);
    for (number, &entry) in screen.sprites.iter().take(count).enumerate() {
        let sprite = Sprite(entry);
        // The hardware compares lines modulo 256, and no sprite is taller than 128.
        let top_row = i32::from((top as u8).wrapping_sub(entry[0] as u8) as i8);
        if top_row <= -(BAND_LINES as i32) {
            continue;
        }
        let (width, height) = sprite.drawn_size();
        if top_row >= height as i32 || sprite.is_off() {
            continue;
        }
        let cycles = if sprite.matrix().is_some() { 10 + 2 * width } else { width };
        let mut lines = 0;
        for line in (-top_row).max(0) as usize..BAND_LINES.min((height as i32 - top_row) as usize) {
            lines |= u8::from(spent_cycles[line] < LINE_CYCLES) << line;
            spent_cycles[line] += cycles;
        }
        let is_blended = sprite.is_semi_transparent() && scene.can_blend();
        blended += usize::from(is_blended);
        let (number, priority) = (number as u8, (entry[1] >> 10 & 3) as u8);
        _ = showing.0.push(Part { number, priority, top_row: top_row as i8, lines, is_blended });
    }
    blended
}

/// Paints `part` into `band`. If it is blended, it mixes with `scenery`.
#[hot]
pub(crate) fn paint(scene: &Scene, part: Part, band: &mut Band, scenery: &Band) {
    let sprite = Sprite(scene.screen.sprites[usize::from(part.number) % MAX_SPRITES]);
    let row_on = |line: usize| (line as i32 + i32::from(part.top_row)) as usize;
    let shows = |line: usize| line < BAND_LINES && part.lines >> line & 1 != 0;
    let mut line = 0;
    while line < BAND_LINES {
        // A strip is shown lines that lie within one row of the sprite's tiles.
        let mut strip: Range<usize> = line..line + 1;
        if shows(line) {
            while shows(strip.end) && row_on(strip.end) % 8 != 0 {
                strip.end += 1;
            }
            let beneath = Some(&scenery.lines[strip.clone()]);
            let blend = Blend { weights: scene.weights, beneath };
            let (lines, blend) =
                (&mut band.lines[strip.clone()], part.is_blended.then_some(&blend));
            match sprite.matrix() {
                Some(matrix) => affine::paint(scene, sprite, matrix, row_on(line), lines, blend),
                None => paint_strip(scene, sprite, row_on(line), lines, blend),
            }
        }
        line = strip.end;
    }
}

/// All the tiles that sprites can use. Tile numbers wrap around.
#[inline(always)]
pub(crate) fn tiles<'a>(scene: &Scene<'a>) -> &'a [Tile; 1024] {
    let tiles = scene.memory[SPRITE_TILES_AT..].as_chunks().0;
    tiles.try_into().expect("sprites have 32 KiB")
}

#[inline(always)]
fn paint_strip(
    scene: &Scene,
    sprite: Sprite,
    row: usize,
    lines: &mut [Line],
    blend: Option<&Blend>,
) {
    let ((width, height), flips) = (sprite.size(), Flips::new(sprite.0[0] >> 28));
    let tile_row = if flips.y() { height - 1 - row } else { row } / 8;
    let first = sprite.first_tile() + tile_row * (width / 8);
    let (mut x, step) =
        if flips.x() { (sprite.x() + width as i32 - 8, -8) } else { (sprite.x(), 8) };
    let (tiles, palette) = (tiles(scene), &scene.palettes[sprite.palette()]);
    let mut brush = Brush { lines, first_row: row % 8, blend };
    for number in first..first + width / 8 {
        if (-7..WIDTH as i32).contains(&x) {
            brush.paint(x, &tiles[number % 1024], flips, palette);
        }
        x += step;
    }
}
