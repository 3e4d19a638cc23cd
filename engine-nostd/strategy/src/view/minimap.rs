//! The whole map in a corner of the screen.

use core::hash::{Hash, Hasher};

use pockstep::prelude::*;
use pockstep::video::Pen;

use super::{Scene, Theme};
use crate::place::{CELL_PX, Cell, Spot};
use crate::player::Signal;
use crate::seen::Seen;

// The pens of `Theme::minimap`.
const VISIBLE: u32 = 1;
const REMEMBERED: u32 = 5;
const CLIFF: u32 = 9;
const UNSEEN: u32 = 10;
const OWNERS: u32 = 11;

/// What one update does.
const WORDS_A_TICK: u16 = 2;
const SLOTS_A_TICK: u16 = 8;
/// How long an alarm or a ping shows.
const SIGNAL_TICKS: u32 = 180;

/// A square picture of the map in `TILES` tiles: 16 for 32 pixels a side, or 64 for 64.
///
/// Painting one takes more than a GBA can spare in a tick. So each [`advance`](Self::advance) paints
/// a little of the next picture, and the last finished one shows meanwhile.
#[derive(State)]
pub struct Minimap<const TILES: usize> {
    pictures: [[[u32; 8]; TILES]; 2],
    checksums: [u32; 2],
    /// Whether the one that shows is the second.
    shows_second: bool,
    /// How many words of the ground, and then how many slots, the other has so far.
    words: u16,
    slots: u16,
}

/// What a canvas is painted from. It is told from others by its checksum.
struct Picture<'a>(&'a [[u32; 8]], u32);

impl Hash for Picture<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.1.hash(hasher);
    }
}

impl<const TILES: usize> Minimap<TILES> {
    const COLUMNS: usize = {
        assert!(TILES == 16 || TILES == 64, "a minimap has 16 or 64 tiles");
        TILES.isqrt()
    };
    /// Its width and height.
    pub const SIDE_PX: i32 = 8 * Self::COLUMNS as i32;

    /// Paints a little more of the next picture.
    pub fn advance(&mut self, scene: &Scene) {
        pockstep::scope!("minimap");
        if usize::from(self.words) < 8 * TILES {
            let end = (self.words + WORDS_A_TICK).min(8 * TILES as u16);
            for word in usize::from(self.words)..end.into() {
                let (column, y) = (word % Self::COLUMNS, word / Self::COLUMNS);
                let pixels = eight_pixels(scene, Self::SIDE_PX, 8 * column as i32, y as i32);
                self.write(column, y, u32::MAX, pixels);
            }
            self.words = end;
        } else if self.slots < scene.sight.slots() {
            let end = self.slots.saturating_add(SLOTS_A_TICK);
            for seen in (self.slots..end).filter_map(|slot| scene.sight.in_slot(slot)) {
                self.plot(scene, &seen);
            }
            self.slots = end;
        } else {
            (self.shows_second, self.words, self.slots) = (!self.shows_second, 0, 0);
            self.checksums[usize::from(!self.shows_second)] = 0;
        }
    }

    /// Draws it on the layer `Front` from the cell at `column` and `row`, with a sprite each for the
    /// screen's outline, an alarm and a ping. It sets the frame's camera to the origin.
    pub fn draw(
        &self,
        frame: &mut Frame,
        theme: TableId<Theme>,
        scene: &Scene,
        (column, row): (u8, u8),
    ) {
        let Some(theme) = frame.content().try_table(theme) else { return };
        let area = Cells::new(column, row, Self::COLUMNS as u8, Self::COLUMNS as u8);
        let shown = usize::from(self.shows_second);
        let picture = Picture(&self.pictures[shown], self.checksums[shown]);
        frame.camera(Point::zero());
        frame.canvas(Layer::Front, area, theme.minimap, &picture, |canvas, picture| {
            match picture.0 {
                // None has been finished yet.
                [[0, ..], ..] => canvas.fill(0, 0, Self::SIDE_PX, Self::SIDE_PX, Pen(UNSEEN as u8)),
                tiles => canvas.copy_tiles(tiles),
            }
        });

        let place = |at: Spot| area.corner() + Self::pixel_of(scene, at);
        frame.sprite(theme.minimap_box, place(scene.centre())).frame((TILES / 64) as u16).on_top();
        let (player, now) = (scene.sight.player(), scene.sight.now());
        for (signal, sheet) in
            [(player.alarm, theme.minimap_alarm), (player.ping, theme.minimap_ping)]
        {
            if let Some(Signal { at, time }) = signal
                && now.0.wrapping_sub(time.0) < SIGNAL_TICKS
            {
                frame.sprite(sheet, place(at)).animate(now).on_top();
            }
        }
    }

    /// The place on the map that `pixel` shows, counting from the minimap's top left.
    pub fn spot_at(&self, scene: &Scene, pixel: Point) -> Spot {
        let scale = scene.sight.side() * CELL_PX / Self::SIDE_PX;
        let part = |pixel: i32| pixel.clamp(0, Self::SIDE_PX - 1) * scale + scale / 2;
        Spot::px(part(pixel.x), part(pixel.y))
    }

    fn pixel_of(scene: &Scene, at: Spot) -> Point {
        let Point { x, y } = at.point() * Self::SIDE_PX;
        let shift = scene.surface.shift + CELL_PX.ilog2();
        Point::new(x >> shift, y >> shift)
    }

    /// A building is two pixels each way, and anything else one.
    fn plot(&mut self, scene: &Scene, seen: &Seen) {
        let Point { x, y } = Self::pixel_of(scene, seen.at());
        let (size, pen) = (i32::from(seen.unit.radius_px >= 16), seen.owner().index() as u32);
        for y in (y - size).max(0)..y + 1 {
            for x in (x - size).max(0)..x + 1 {
                self.write(
                    x as usize / 8,
                    y as usize,
                    15 << (x % 8 * 4),
                    (OWNERS + pen) * 0x1111_1111,
                );
            }
        }
    }

    fn write(&mut self, column: usize, y: usize, mask: u32, pixels: u32) {
        let (next, tile) =
            (usize::from(!self.shows_second), (y / 8 * Self::COLUMNS + column) % TILES);
        let (word, checksum) = (&mut self.pictures[next][tile][y % 8], &mut self.checksums[next]);
        *word = *word & !mask | pixels & mask;
        *checksum = (checksum.rotate_left(13) ^ *word)
            .wrapping_add((8 * tile + y) as u32)
            .wrapping_mul(0x9E37_79B1);
    }
}

/// The pens of the ground from (`x`, `y`) to the right, on a minimap `pixels` wide.
#[inline(never)]
fn eight_pixels(scene: &Scene, pixels: i32, x: i32, y: i32) -> u32 {
    let (surface, zoom) = (&scene.surface, pixels.trailing_zeros());
    let cell = |pixel: i32| (pixel << surface.shift) >> zoom;
    let (row, below) = (surface.row(cell(y)), surface.row(cell(y + 1)));
    let (mut word, mut first, mut lights) = (0, i32::MIN / 2, [0; 2]);
    for x in x..x + 8 {
        let (here, next) = (cell(x), (cell(x + 1) as usize).min(row.len() - 1));
        if here - first >= 32 {
            (first, lights) = (here, scene.sight.lights(Cell::new(here, cell(y))));
        }
        let is = |bits: u32| bits >> (here - first) & 1 != 0;
        let pen = if is(lights[0]) {
            let tile = row[here as usize];
            let is_steep = |other: u8| (tile >> 3 & 7).abs_diff(other >> 3 & 7) >= 2;
            match () {
                () if is_steep(row[next]) || is_steep(below[here as usize]) => CLIFF,
                () if is(lights[1]) => VISIBLE + u32::from(tile & 3),
                () => REMEMBERED + u32::from(tile & 3),
            }
        } else {
            UNSEEN
        };
        word = word >> 4 | pen << 28;
    }
    word
}
