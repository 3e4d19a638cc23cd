//! Which sprite tiles and palettes are in video memory.
//!
//! Room is handed out from the start and never given back singly. When it runs out, everything is
//! dropped and the frame is placed again, so only what that frame shows decides what fits.

use super::format::{MAX_CELS, MAX_PALETTES};

#[repr(C)]
pub(super) struct SpriteMemory {
    /// For each cel, 1 more than its first tile; 0 if it is not loaded.
    pub(super) cels: [u16; MAX_CELS],
    /// For each palette, 1 more than its slot; 0 if it is not loaded.
    pub(super) slots: [u8; MAX_PALETTES],
    /// Whose cels and palettes these are: each game numbers its own.
    pub(super) shelf: u8,
    /// How many entries at the end of the screen's sprite table are known to be off.
    pub(super) off_entries: u8,
    tiles: u16,
    palettes: u8,
    /// Clearing stops at these.
    cels_end: u16,
    slots_end: u16,
}

impl SpriteMemory {
    pub(super) const EMPTY: Self = Self {
        cels: [0; MAX_CELS],
        slots: [0; MAX_PALETTES],
        shelf: 0,
        off_entries: 0,
        tiles: 0,
        palettes: 0,
        cels_end: 0,
        slots_end: 0,
    };

    #[cold]
    #[inline(never)]
    pub(super) fn clear(&mut self) {
        self.cels[..self.cels_end.into()].fill(0);
        self.slots[..self.slots_end.into()].fill(0);
        (self.tiles, self.palettes, self.cels_end, self.slots_end) = (0, 0, 0, 0);
    }

    pub(super) fn forget_screen(&mut self) {
        self.clear();
        self.off_entries = 0;
    }

    pub(super) fn tiles(&self) -> usize {
        self.tiles.into()
    }

    pub(super) fn palettes(&self) -> u8 {
        self.palettes
    }

    /// Finds room for `count` tiles below `ceiling`, and gives the first.
    pub(super) fn add_cel(&mut self, cel: u16, count: usize, ceiling: usize) -> Option<usize> {
        let first = self.tiles();
        let entry = self.cels.get_mut(usize::from(cel)).filter(|_| first + count <= ceiling)?;
        *entry = self.tiles + 1;
        self.tiles += count as u16;
        self.cels_end = self.cels_end.max(cel + 1);
        Some(first)
    }

    /// Finds a slot for the palette with this number.
    pub(super) fn add_palette(&mut self, number: u8) -> Option<usize> {
        let slot = Some(self.palettes).filter(|&slot| slot < 16)?;
        self.palettes += 1;
        self.slots[usize::from(number)] = self.palettes;
        self.slots_end = self.slots_end.max(u16::from(number) + 1);
        Some(slot.into())
    }
}
