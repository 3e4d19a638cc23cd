//! Terrain with kinds of ground, heights and scenery.

use core::ops::Range;

use pockstep::State;
use pockstep::heapless::Vec;

use super::{MAX_PROPS, MAX_SIZE, Prop, Room, Surface, Terrain, side_shift};
use crate::place::{Area, Cell};

pub(crate) const GROUND_AND_HEIGHT: u8 = 0x3F;
const SCENERY: u8 = 1 << 6;
const BUILDING: u8 = 1 << 7;

/// One cell's ground and height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Which ground, from 0 to 7. What each looks like is up to the game.
    pub ground: u8,
    /// From 0 to 7. A step of one is a slope, and the top of a greater one is a cliff.
    pub height: u8,
}

/// A square map of [`blocks(side)`](super::blocks) blocks, at two bytes a cell.
///
/// Changes take effect when their cells are surveyed, so that a large one can be spread over ticks.
#[derive(State)]
pub struct Land<const BLOCKS: usize> {
    /// The ground in three bits, the height in three, and what stands there.
    tiles: [[u8; 64]; BLOCKS],
    room: [[u8; 64]; BLOCKS],
    /// A bit for each ground that nothing walks on.
    closed_grounds: u8,
    revision: u16,
    /// Of the grounds and heights, whatever order they were set in.
    checksum: u32,
    props: Vec<Prop, MAX_PROPS>,
}

impl<const BLOCKS: usize> Land<BLOCKS> {
    const SHIFT: u32 = side_shift(BLOCKS);
    /// The map's side, in cells.
    pub const SIDE: i32 = 1 << Self::SHIFT;

    /// Makes `ground` one that only fliers cross.
    pub fn close_ground(&mut self, ground: u8) {
        self.closed_grounds |= 1 << (ground & 7);
    }

    /// The tile at `cell`, or the nearest on the map.
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Tile {
        let inside = |part: i32| part.clamp(0, Self::SIDE - 1);
        let byte =
            self.tiles.as_flattened()[(inside(cell.y) * Self::SIDE + inside(cell.x)) as usize];
        Tile { ground: byte & 7, height: byte >> 3 & 7 }
    }

    /// Changes a tile.
    #[inline]
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if (cell.x | cell.y) as u32 >> Self::SHIFT != 0 {
            return;
        }
        let (index, bits) =
            (cell.y * Self::SIDE + cell.x, tile.ground & 7 | (tile.height & 7) << 3);
        let byte = &mut self.tiles.as_flattened_mut()[index as usize];
        let step = u32::from(bits).wrapping_sub((*byte & GROUND_AND_HEIGHT).into());
        *byte = *byte & !GROUND_AND_HEIGHT | bits;
        if step != 0 {
            let mixed = (index as u32 + 1).wrapping_mul(0x9E37_79B1);
            let weight = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) | 1;
            self.checksum = self.checksum.wrapping_add(weight.wrapping_mul(step));
        }
    }

    /// What a view draws it from.
    pub fn surface(&self) -> Surface<'_> {
        Surface::new(self.tiles.as_flattened(), Self::SHIFT, self.checksum, &self.props)
    }

    /// Its scenery, from back to front.
    pub fn props(&self) -> &[Prop] {
        &self.props
    }

    /// Adds scenery, which blocks its cells at once. With [`MAX_PROPS`] already, it gives it back.
    pub fn add_prop(&mut self, prop: Prop) -> Result<(), Prop> {
        self.insert_prop(self.props.len(), prop)
    }

    /// The same, behind the props from `index` on.
    pub fn insert_prop(&mut self, index: usize, mut prop: Prop) -> Result<(), Prop> {
        prop.scale = prop.scale.clamp(Prop::MIN_SCALE, Prop::MAX_SCALE);
        self.props.insert(index.min(self.props.len()), prop)?;
        self.mark(&prop, prop.area());
        self.survey(prop.area());
        Ok(())
    }

    /// Takes away the one at `index` of [`props`](Self::props), and frees its cells at once.
    pub fn remove_prop(&mut self, index: usize) -> Option<Prop> {
        let prop = (index < self.props.len()).then(|| self.props.remove(index))?;
        let area = prop.area();
        area.cells().for_each(|cell| self.set_scenery(cell, false));
        for index in 0..self.props.len() {
            let other = self.props[index];
            if other.at.cell().steps_to(prop.at.cell()) <= (area.size + other.area().size) / 2 {
                self.mark(&other, area);
            }
        }
        self.survey(area);
        Some(prop)
    }

    fn mark(&mut self, prop: &Prop, within: Area) {
        for cell in within.cells().filter(|&cell| prop.blocks(cell)) {
            self.set_scenery(cell, true);
        }
    }

    /// Notes that scenery blocks `cell`, or no longer does.
    #[inline]
    pub fn set_scenery(&mut self, cell: Cell, is_there: bool) {
        self.change(cell, SCENERY, if is_there { SCENERY } else { 0 });
    }

    /// Works out where bodies fit after changes within `area`.
    pub fn survey(&mut self, area: Area) {
        // A height makes cliffs of its neighbours, and a blocked cell cramps those above and left.
        let span = |first: i32| first - i32::from(MAX_SIZE)..first + area.size + 1;
        self.survey_cells(span(area.corner.x), span(area.corner.y));
    }

    /// The same for whole rows. To survey a map over several ticks, start at the bottom.
    pub fn survey_rows(&mut self, rows: Range<i32>) {
        self.survey_cells(0..Self::SIDE, rows);
    }

    fn survey_cells(&mut self, columns: Range<i32>, rows: Range<i32>) {
        let inner = |span: &Range<i32>| span.start.max(1)..span.end.min(Self::SIDE - 1);
        let side = Self::SIDE as usize;
        for y in inner(&rows).rev() {
            for x in inner(&columns).rev() {
                let index = (y * Self::SIDE + x) as usize;
                let is_free = self.tiles.as_flattened()[index] < BUILDING && self.is_open_at(index);
                let room = self.room.as_flattened_mut();
                let behind = room[index + 1].min(room[index + side]).min(room[index + side + 1]);
                room[index] = if is_free { MAX_SIZE.min(behind + 1) } else { 0 };
            }
        }
        self.revision = self.revision.wrapping_add(1);
    }

    #[inline(always)]
    fn change(&mut self, cell: Cell, mask: u8, bits: u8) {
        if (cell.x | cell.y) as u32 >> Self::SHIFT == 0 {
            let byte = &mut self.tiles.as_flattened_mut()[(cell.y * Self::SIDE + cell.x) as usize];
            *byte = *byte & !mask | bits;
        }
    }

    /// The index of `cell`, unless it is on the map's edge or outside.
    fn inner_index(cell: Cell) -> Option<usize> {
        let inner = Area::new(Cell::new(1, 1), Self::SIDE - 2);
        inner.contains(cell).then(|| (cell.y * Self::SIDE + cell.x) as usize)
    }

    #[inline(always)]
    fn is_open_at(&self, index: usize) -> bool {
        let byte = self.tiles.as_flattened()[index];
        byte & SCENERY == 0 && self.closed_grounds >> (byte & 7) & 1 == 0 && self.drop(index) < 2
    }

    /// How far an inner cell is above its lowest neighbour.
    #[inline(always)]
    fn drop(&self, index: usize) -> u8 {
        const HEIGHT: u8 = 7 << 3;
        let (tiles, side) = (self.tiles.as_flattened(), Self::SIDE as usize);
        let height = tiles[index] & HEIGHT;
        if height == 0 {
            return 0;
        }
        let square = &tiles[index - side - 1..][..2 * side + 3];
        let lowest = |at: usize| {
            (square[at] & HEIGHT).min(square[at + 1] & HEIGHT).min(square[at + 2] & HEIGHT)
        };
        (height - lowest(0).min(lowest(side)).min(lowest(2 * side))) >> 3
    }
}

impl<const BLOCKS: usize> Terrain for Land<BLOCKS> {
    fn room(&self) -> Room<'_> {
        Room::new(self.room.as_flattened(), Self::SHIFT, self.revision)
    }

    fn is_open(&self, cell: Cell) -> bool {
        Self::inner_index(cell).is_some_and(|index| self.is_open_at(index))
    }

    fn is_buildable(&self, cell: Cell) -> bool {
        Self::inner_index(cell)
            .is_some_and(|index| self.room.as_flattened()[index] > 0 && self.drop(index) == 0)
    }

    fn occupy(&mut self, area: Area, is_taken: bool) {
        area.cells()
            .for_each(|cell| self.change(cell, BUILDING, if is_taken { BUILDING } else { 0 }));
        let span = |first: i32| first + 1 - i32::from(MAX_SIZE)..first + area.size;
        self.survey_cells(span(area.corner.x), span(area.corner.y));
    }
}

#[cfg(test)]
mod tests {
    use pockstep::math::Random;

    use super::*;
    use crate::terrain::blocks;

    type Small = Land<{ blocks(32) }>;

    #[test]
    fn a_step_of_one_is_a_slope_and_the_top_of_a_greater_one_is_a_cliff() {
        let mut land = Small::BLANK;
        for (x, height) in [(5, 1), (10, 2)] {
            let hill = Area::new(Cell::new(x, 5), 3);
            hill.cells().for_each(|cell| land.set_tile(cell, Tile { ground: 0, height }));
        }
        land.survey_rows(0..32);
        let kinds = [4, 5, 6, 9, 10, 11].map(|x| Cell::new(x, 6));
        assert_eq!(kinds.map(|cell| land.is_open(cell)), [true, true, true, true, false, true]);
        assert_eq!(
            kinds.map(|cell| land.is_buildable(cell)),
            [true, false, true, true, false, true]
        );
    }

    #[test]
    fn scenery_blocks_by_its_size_and_removing_it_frees_only_what_no_other_covers() {
        let mut land = Small::BLANK;
        land.survey_rows(0..32);
        let free = land.room;
        let rock =
            |x, scale| Prop { at: Cell::new(x, 9).centre(), scale, radius_px: 10, ..Prop::BLANK };
        let blocked = |land: &Small| {
            Vec::<_, 8>::from_iter((5..15).filter(|&x| !land.room().fits(Cell::new(x, 9), 1)))
        };
        land.add_prop(rock(8, u8::MAX)).unwrap();
        land.add_prop(rock(9, Prop::PLAIN_SCALE)).unwrap();
        assert_eq!(blocked(&land), [7, 8, 9]);
        assert_eq!(land.remove_prop(0).map(|prop| prop.scale), Some(Prop::MAX_SCALE));
        assert_eq!(blocked(&land), [9]);
        assert_eq!((land.remove_prop(1), land.remove_prop(0).is_some()), (None, true));
        assert_eq!(land.room, free);
    }

    #[test]
    fn surveying_each_change_equals_surveying_the_whole_map() {
        let (mut land, mut random) = (Small::BLANK, Random::new(3));
        land.close_ground(2);
        land.survey_rows(0..32);
        for _ in 0..400 {
            let area = Area::new(Cell::new(random.range(-1..=32), random.range(-1..=32)), 2);
            let tile = Tile { ground: random.below(3) as u8, height: random.below(3) as u8 };
            if random.chance(30) {
                land.occupy(area, random.chance(30));
            } else {
                area.cells().for_each(|cell| land.set_tile(cell, tile));
                land.set_scenery(area.corner, random.chance(10));
                land.survey(area);
            }
            let piecemeal = land.room;
            land.survey_rows(0..32);
            assert_eq!(piecemeal, land.room);
        }
    }
}
