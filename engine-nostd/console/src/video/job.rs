//! Hands the quick loop's work to its twin in targets/gba, which is assembly.

use core::mem::offset_of;

use super::format::MAX_CELS;
use super::placing::{Placer, SEMI_TRANSPARENT};
use super::sprite::Request;
pub use super::sprite::style;
use super::sprite_memory::SpriteMemory;

const _: () = assert!(size_of::<Request>() == 16);
const _: () = assert!(offset_of!(SpriteMemory, cels) == 0);
const _: () = assert!(offset_of!(SpriteMemory, slots) == 2 * MAX_CELS);

/// The loop loads these in their order, and moves `requests_end` and `next_entry` on.
#[repr(C)]
pub struct Job {
    requests_end: *const Request,
    requests: *const Request,
    next_entry: *mut [u32; 2],
    pack: *const u32,
    directory: *const u32,
    memory: *const SpriteMemory,
    table_end: *mut [u32; 2],
    /// How many ids the directory has, in the high half.
    ids: u32,
    /// The bit that a blended sprite gets, or 0 if this frame can have none.
    pub blending: u32,
}

#[allow(improper_ctypes, reason = "the assertions above hold what the loop needs of the layouts")]
unsafe extern "C" {
    fn __pockstep_place_loaded(job: &mut Job) -> u16;
}

impl Placer<'_, '_> {
    /// Takes `requests` from the last, and stops at one that needs more. Gives the piece of it to
    /// go on from, or 0 for the first.
    #[inline(always)]
    pub(super) fn place_loaded(&mut self, requests: &mut &[Request]) -> u16 {
        let (table, directory) = (self.table.as_mut_ptr_range(), self.content.directory());
        let mut job = Job {
            requests_end: requests.as_ptr_range().end,
            requests: requests.as_ptr(),
            next_entry: table.start.wrapping_add(self.count),
            pack: self.content.words().as_ptr(),
            directory: directory.as_ptr(),
            memory: self.memory,
            table_end: table.end,
            ids: (directory.len().min(0xFFFF) as u32) << 16,
            blending: if self.may_blend { SEMI_TRANSPARENT } else { 0 },
        };
        // SAFETY: it writes only the job and the table's free entries, and leaves the job's pointers
        // within their lists. A GBA can read any place that a pack names.
        unsafe {
            let next = __pockstep_place_loaded(&mut job);
            self.count = job.next_entry.offset_from_unsigned(table.start);
            *requests =
                requests.get_unchecked(..job.requests_end.offset_from_unsigned(job.requests));
            next
        }
    }
}
