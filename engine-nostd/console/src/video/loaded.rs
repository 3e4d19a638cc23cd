//! The loop that places nearly every sprite: those with no matrix, whose tiles and palette are
//! loaded. It leaves all others to `placing`. The GBA runs a twin of it: see `job`.

use super::format::MAX_CELS;
use super::placing::{Placer, SEMI_TRANSPARENT, first_piece, piece, plain_stamp, source};
use super::quick::{Run, Spot};
use super::sprite::{Request, style};
use crate::target::MAX_SPRITES;

/// The bits of attributes 0 and 1 that hold y and x.
const POSITION: u32 = 0x01FF_00FF;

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
}
