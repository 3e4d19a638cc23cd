//! The 32 hardware palettes. Fades rewrite them, which is exact on every target.

use super::Colour;
use super::colour::Wash;
use crate::target::Screen;

/// Sixteen colours, two to a word.
pub(super) type Colours = [u32; 8];

/// The slot of the first sprite palette.
pub(super) const SPRITE_SLOTS_AT: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Washes {
    pub(super) tint: Wash,
    pub(super) fade: Wash,
}

impl Washes {
    pub(super) const NONE: Self = Self { tint: Wash::NONE, fade: Wash::NONE };
}

pub(super) struct Palettes {
    sources: [Option<&'static Colours>; 32],
    /// A bit for each slot that has a source.
    filled: u32,
    /// A bit for each slot that the screen does not have yet.
    stale: u32,
    /// A bit for each slot that holds the colours of text and panels, which tints leave alone.
    untinted: u32,
    washes: Washes,
    backdrop: Colour,
    has_sent: bool,
}

impl Palettes {
    pub(super) const EMPTY: Self = Self {
        sources: [None; 32],
        filled: 0,
        stale: 0,
        untinted: 0,
        washes: Washes::NONE,
        backdrop: Colour::BLACK,
        has_sent: false,
    };

    pub(super) fn set(&mut self, slot: usize, colours: &'static Colours, is_interface: bool) {
        let (bit, source) = (1 << slot, &mut self.sources[slot]);
        let untinted = if is_interface { self.untinted | bit } else { self.untinted & !bit };
        if !source.is_some_and(|old| core::ptr::eq(old, colours)) || untinted != self.untinted {
            *source = Some(colours);
            self.untinted = untinted;
            self.filled |= bit;
            self.stale |= bit;
        }
    }

    /// Brings the screen's palettes up to date.
    #[inline]
    pub(super) fn send(&mut self, washes: Washes, backdrop: Colour, screen: &mut Screen) {
        crate::scope!("palettes");
        if washes != self.washes || backdrop != self.backdrop || !self.has_sent {
            (self.washes, self.backdrop, self.has_sent) = (washes, backdrop, true);
            self.stale = self.filled | 1;
        }
        if self.stale != 0 {
            self.rewrite(screen);
        }
    }

    #[inline(never)]
    fn rewrite(&mut self, screen: &mut Screen) {
        for slot in (0..32).filter(|slot| self.stale >> slot & 1 != 0) {
            let colours = &mut screen.palettes[slot];
            *colours = *self.sources[slot].unwrap_or(&[0; 8]);
            if self.untinted >> slot & 1 == 0 {
                self.washes.tint.apply(colours);
            }
            if slot == 0 {
                let mut backdrop = [self.backdrop.0.into()];
                self.washes.tint.apply(&mut backdrop);
                colours[0] = (colours[0] & !0xFFFF) | (backdrop[0] & 0xFFFF);
            }
            self.washes.fade.apply(colours);
        }
        screen.changed_palettes |= core::mem::take(&mut self.stale);
    }
}
