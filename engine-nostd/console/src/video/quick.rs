//! The loops that place nearly every sprite: those with no matrix, whose tiles and palette are
//! loaded. They call nothing in ROM, and leave all other sprites to `placing`.

use super::format::MAX_CELS;
use super::placing::{Placer, SEMI_TRANSPARENT, Stamp, first_piece, piece, plain_stamp, source};
use super::sprite::{Request, style};
use super::{HEIGHT, WIDTH};
use crate::target::MAX_SPRITES;

/// The bits of attributes 0 and 1 that hold y and x.
const POSITION: u32 = 0x01FF_00FF;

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
    unsafe fn stamp(&self, Spot(spot): Spot, next: &mut *mut [u32; 2]) {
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
    /// Takes `requests` from the last, and stops at one that needs more. Gives the piece of it to
    /// go on from, or 0 for the first.
    #[crate::hot]
    pub(super) fn place_loaded(&mut self, requests: &mut &[Request]) -> u16 {
        let (mut left, mut next) = (*requests, 0);
        // One loop serves for requests and their pieces. Two would run out of registers.
        while let [rest @ .., request] = left
            && request.style & style::SPECIAL == 0
        {
            let sheet = self.content.item(request.look as u16);
            let found = if next == 0 { first_piece(sheet, request) } else { piece(sheet, next) };
            let Some(piece) = found else { break };
            let mut stamp = plain_stamp(piece, request);
            if let Some(mut attributes) = stamp.at(request) {
                let mut palette = piece.palette;
                if request.style as u16 != 0 {
                    let [number, ..] = self.content.item(request.style as u16) else { break };
                    palette = *number as u8;
                }
                let tile = self.memory.cels[piece.cel as usize % MAX_CELS] as u32;
                let slot = self.memory.slots[palette as usize] as u32;
                if tile == 0 || slot == 0 || self.count >= MAX_SPRITES {
                    break;
                }
                if request.style & style::BLENDED != 0 {
                    if !self.may_blend {
                        break;
                    }
                    attributes |= SEMI_TRANSPARENT;
                }
                stamp.source = source(request, tile - 1, slot - 1);
                self.table[self.count] = [attributes, stamp.source];
                self.count += 1;

                // Shots and crowds come in runs that look alike, which need no more looking up.
                if let [.., behind] = rest
                    && behind.look == request.look
                    && behind.style == request.style
                    && piece.next | next == 0
                {
                    stamp.form = attributes & !POSITION;
                    left = self.place_run(&Run::of(&stamp), request, rest);
                    continue;
                }
            }
            next = piece.next;
            if next == 0 {
                left = rest;
            }
        }
        *requests = left;
        next
    }

    /// Takes `requests` from the last while they look like `first` and are sure to fit the table,
    /// and gives the rest.
    #[crate::hot]
    fn place_run<'r>(
        &mut self,
        &run: &Run,
        first: &Request,
        requests: &'r [Request],
    ) -> &'r [Request] {
        let (look, style, start) = (first.look, first.style, requests.as_ptr());
        // SAFETY: it reads only `requests`, each of which starts with its spot, and writes no more
        // entries than are free.
        unsafe {
            let (mut next, stop) = (self.free_entry(), start.add(self.excess(requests.len())));
            let mut end = start.add(requests.len());
            while end != stop && (*end.offset(-1)).look == look && (*end.offset(-1)).style == style
            {
                end = end.offset(-1);
                run.stamp(*(end as *const Spot), &mut next);
            }
            self.fill_to(next);
            core::slice::from_raw_parts(
                start,
                (end as usize - start as usize) / size_of::<Request>(),
            )
        }
    }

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
    fn excess(&self, sprites: usize) -> usize {
        (self.count + sprites).saturating_sub(MAX_SPRITES)
    }

    #[inline(always)]
    fn free_entry(&mut self) -> *mut [u32; 2] {
        // SAFETY: the count is never past the table's end.
        unsafe { self.table.as_mut_ptr().add(self.count) }
    }

    /// Counts the entries before `next` as used.
    #[inline(always)]
    fn fill_to(&mut self, next: *mut [u32; 2]) {
        self.count = (next as usize - self.table.as_ptr() as usize) / size_of::<[u32; 2]>();
    }
}
