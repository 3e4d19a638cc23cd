//! Draws a level: its planes, which share tiles and palettes, and its animated tiles.

use embedded_graphics::geometry::Point;

use super::{Colour, Frame, Key, TILE_WORDS};
use crate::level::LevelId;
use crate::level::format::{Header, NO_BACKDROP, Plane, Rhythm};
use crate::math::Ticks;
use crate::pack::format;

impl Frame<'_> {
    /// Shows all the visible layers of a Tiled map, with their parallax and animated tiles, and
    /// its background colour if it has one. Layers that it does not need are left as they are.
    pub fn level<T>(&mut self, level: LevelId<T>) {
        self.level_at(level, self.now());
    }

    /// Like [`level`](Self::level), with the animated tiles as they stand at time `age`.
    pub fn level_at<T>(&mut self, level: LevelId<T>, age: Ticks) {
        self.show_level(self.content.item(level.index), age);
    }

    fn show_level(&mut self, words: &'static [u32], age: Ticks) -> Option<()> {
        let (header, rest) = format::split::<Header>(words)?;
        if header.backdrop != NO_BACKDROP {
            self.backdrop(Colour(header.backdrop as u16));
        }
        let planes: &[Plane] = format::list(rest, header.planes.into())?;
        let shared = self.place_map(words, &planes.first()?.map)?;
        for plane in planes {
            let scroll = |axis: usize, camera: i32| {
                let moved = (i64::from(camera) * i64::from(plane.parallax[axis])) >> 16;
                moved as i32 - plane.corner[axis] - plane.drift[axis]
            };
            let mut placement = shared;
            placement.map = &plane.map;
            placement.repeats = plane.repeats.map(|repeats| repeats != 0);
            placement.camera = Point::new(scroll(0, self.camera.x), scroll(1, self.camera.y));
            self.set_layer(3 - usize::from(plane.layer & 3), Some(placement));
        }

        let rhythms = words.get(header.rhythms_at as usize..)?;
        for rhythm in format::list::<Rhythm>(rhythms, header.rhythms.into())? {
            let (tiles, first) = (rhythm.tiles(words, age)?, shared.first_tile + rhythm.first_tile);
            if self.refill_tiles(Key::of_place(tiles), first, rhythm.tiles) {
                self.port.copy(usize::from(first) * TILE_WORDS, tiles);
            }
        }
        Some(())
    }
}

impl Rhythm {
    /// Its tiles as they stand at time `age`, among the `words` of its level.
    pub fn tiles<'a>(&self, words: &'a [u32], age: Ticks) -> Option<&'a [u32]> {
        let ends = words.get(self.ends_at as usize..)?.get(..self.frames as usize)?;
        let time = age.0.checked_rem(*ends.last()?)?;
        let frame = ends.partition_point(|&end| end <= time);
        let length = usize::from(self.tiles) * TILE_WORDS;
        words.get(self.tiles_at as usize + frame * length..)?.get(..length)
    }
}
