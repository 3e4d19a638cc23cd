//! Measures the stack by painting it before power-on, and seeing how much paint is gone.

use std::ops::Range;

use anyhow::Result;
use pockstep_images::Image;

use super::gba::{EWRAM, Gba, IWRAM};

const PAINT: u8 = 0xA5;
/// The image's own guard.
const CANARY_BYTES: u32 = 64;

/// Where an image's stack is.
pub(super) struct Stack {
    top: u32,
    /// The start of EWRAM's free end, which an overflow runs into through a mirror.
    spill: u32,
}

impl Stack {
    pub fn of(image: &Image) -> Result<Self> {
        Ok(Self { top: image.address_of("__stack_top")?, spill: image.address_of("__ewram_free")? })
    }

    pub fn size_bytes(&self) -> usize {
        (self.top - IWRAM.start) as usize
    }

    /// The rest of RAM.
    pub fn statics(&self) -> [Range<u32>; 2] {
        [EWRAM.start..self.spill, self.top..IWRAM.end]
    }

    /// Paints all RAM, which also shows up any code that expects it to start as zeros.
    pub fn paint(&self, gba: &mut Gba) -> Result<()> {
        [EWRAM, IWRAM].into_iter().try_for_each(|ram| gba.memory(ram).map(|ram| ram.fill(PAINT)))
    }

    /// The most that has been in use, which is more than its size if it has overflowed.
    pub fn used_bytes(&self, gba: &mut Gba) -> Result<usize> {
        let mut used = |addresses| -> Result<usize> {
            Ok(gba.memory(addresses)?.iter().skip_while(|&&byte| byte == PAINT).count())
        };
        Ok(match used(self.spill..EWRAM.end)? {
            0 => used(IWRAM.start + CANARY_BYTES..self.top)?,
            spilled => self.size_bytes() + spilled,
        })
    }
}
