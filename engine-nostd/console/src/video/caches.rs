//! What the engine remembers of video memory from one frame to the next.

use super::layer_memory::LayerMemory;
use super::palettes::Palettes;
use super::sprite_memory::SpriteMemory;
use super::{Frame, Port, Usage};
use crate::math::Ticks;
use crate::target::{Screen, VideoMemory};
use crate::text::TextMemory;
use crate::{Pack, Settings};

/// All that a picture depends on, besides the game.
pub(crate) struct View {
    pub(crate) content: Pack,
    pub(crate) now: Ticks,
    pub(crate) viewer: u8,
    pub(crate) settings: Settings,
}

pub(crate) struct Caches {
    pub(super) sprites: SpriteMemory,
    pub(super) layers: LayerMemory,
    pub(super) palettes: Palettes,
    pub(crate) text: TextMemory,
}

impl Caches {
    pub(crate) const EMPTY: Self = Self {
        sprites: SpriteMemory::EMPTY,
        layers: LayerMemory::EMPTY,
        palettes: Palettes::EMPTY,
        text: TextMemory::EMPTY,
    };

    pub(crate) fn clear(&mut self) {
        self.sprites.forget_screen();
        self.layers.clear();
        self.palettes = Palettes::EMPTY;
        self.text.clear();
    }

    /// Turns what `describe` asks for into `screen` and writes to `memory`.
    pub(crate) fn draw(
        &mut self,
        view: &View,
        screen: &mut Screen,
        memory: &mut dyn VideoMemory,
        describe: &dyn Fn(&mut Frame),
    ) -> Usage {
        screen.changed_palettes = 0;
        let mut spent_cycles = 0;
        loop {
            let had_text = !self.text.is_empty();
            let mut frame = Frame::new(view, self, screen, Port::new(memory));
            describe(&mut frame);
            let mut usage = frame.finish();
            usage.copy_cycles += spent_cycles;
            if !(usage.limits.has_shortage() && had_text) {
                return usage;
            }
            // Old text may have taken the room. What is left out must not depend on that.
            spent_cycles = usage.copy_cycles;
            self.text.clear();
        }
    }
}

/// A quick hash of what some tiles were drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key(u32);

impl Key {
    /// The key of nothing, to add inputs to.
    pub(crate) const NEW: Self = Self(0x811C_9DC5);

    /// The key of something in the pack, which its address tells from everything else.
    pub(crate) fn of_place<T>(item: &'static [T]) -> Self {
        Self::NEW.and(item.as_ptr().addr() as u32)
    }

    #[inline(always)]
    pub(crate) fn and(self, input: u32) -> Self {
        Self((self.0 ^ input).wrapping_mul(0x9E37_79B1).rotate_left(15))
    }

    pub(crate) fn and_bytes(self, bytes: &[u8]) -> Self {
        bytes.iter().fold(self.and(bytes.len() as u32), |key, &byte| key.and(byte.into()))
    }
}

impl core::hash::Hasher for Key {
    fn write(&mut self, bytes: &[u8]) {
        *self = self.and_bytes(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}
