//! Stamps one sprite at many spots, for batches and for runs of requests that look alike.

use super::placing::{Placer, Stamp};
use super::{HEIGHT, WIDTH};
use crate::target::MAX_SPRITES;

/// A place on the screen, with y in the low half and x in the high, as the hardware has them.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Spot(u32);

impl Spot {
    /// Sets `place` a half at a time, which takes the GBA fewer steps than joining the two.
    ///
    /// # Safety
    /// `place` must be writable.
    #[inline(always)]
    pub(super) unsafe fn write(place: *mut Self, x: i32, y: i32) {
        // SAFETY: a spot is two halves, low first like every word of a pack.
        unsafe {
            place.cast::<i16>().write(y as i16);
            place.cast::<i16>().add(1).write(x as i16);
        }
    }

    pub(super) fn x(self) -> i16 {
        (self.0 >> 16) as i16
    }

    pub(super) fn y(self) -> i16 {
        self.0 as i16
    }
}

/// A [`Stamp`] to be used many times, in a form for which a [`Spot`] needs no unpacking.
#[derive(Clone, Copy)]
pub(super) struct Run {
    /// From a spot to the corner. Like the next, it is in the high halves of words.
    offset: (i32, i32),
    /// The farthest left and up that the corner can be, and the sprite still show.
    least: (i32, i32),
    form: u32,
    source: u32,
}

impl Run {
    #[inline(always)]
    pub(super) fn of(&Stamp { offset, size, form, source }: &Stamp) -> Self {
        let least = ((1 - size.0) << 16, (1 - size.1) << 16);
        Self { offset: (offset.0 << 16, offset.1 << 16), least, form, source }
    }

    /// Adds an entry at `next` for a sprite at `spot`, unless that is off screen.
    ///
    /// # Safety
    /// `next` must be an entry of the table.
    #[inline(always)]
    pub(super) unsafe fn stamp(&self, Spot(spot): Spot, next: &mut *mut [u32; 2]) {
        let x = (spot as i32).wrapping_add(self.offset.0);
        let y = ((spot << 16) as i32).wrapping_add(self.offset.1);
        let position = if (x as u32) < (WIDTH as u32) << 16 && (y as u32) < (HEIGHT as u32) << 16 {
            (x as u32 & 0xFF << 16) | y as u32 >> 16
        } else {
            core::hint::cold_path();
            if x < self.least.0 || x >= WIDTH << 16 || y < self.least.1 || y >= HEIGHT << 16 {
                return;
            }
            (x as u32 & 0x1FF << 16) | (y as u32 >> 16 & 0xFF)
        };
        // SAFETY: the caller vouches for the entry.
        unsafe {
            **next = [self.form | position, self.source];
            *next = (*next).add(1);
        }
    }
}

impl Placer<'_, '_> {
    /// Takes from the last of `spots` as many as are sure to fit the table, and gives the rest.
    #[crate::hot]
    pub(super) fn stamp_spots<'s>(&mut self, &run: &Run, spots: &'s [Spot]) -> &'s [Spot] {
        let (mut next, excess) = (self.free_entry(), self.excess(spots.len()));
        // SAFETY: it reads only `spots`, and writes no more entries than are free.
        unsafe {
            let (stop, mut end) = (spots.as_ptr().add(excess), spots.as_ptr().add(spots.len()));
            if (spots.len() - excess) & 1 != 0 {
                end = end.offset(-1);
                run.stamp(*end, &mut next);
            }
            while end != stop {
                end = end.offset(-2);
                run.stamp(*end.add(1), &mut next);
                run.stamp(*end, &mut next);
            }
            self.fill_to(next);
            core::slice::from_raw_parts(spots.as_ptr(), excess)
        }
    }

    /// How many of so many `sprites` the table would have no room for.
    #[inline(always)]
    pub(super) fn excess(&self, sprites: usize) -> usize {
        (self.count + sprites).saturating_sub(MAX_SPRITES)
    }

    #[inline(always)]
    pub(super) fn free_entry(&mut self) -> *mut [u32; 2] {
        // SAFETY: the count is never past the table's end.
        unsafe { self.table.as_mut_ptr().add(self.count) }
    }

    /// Counts the entries before `next` as used.
    #[inline(always)]
    pub(super) fn fill_to(&mut self, next: *mut [u32; 2]) {
        self.count = (next as usize - self.table.as_ptr() as usize) / size_of::<[u32; 2]>();
    }
}
