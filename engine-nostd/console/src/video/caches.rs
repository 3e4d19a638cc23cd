//! What the engine remembers of video memory from one frame to the next.

use core::mem::MaybeUninit;

use super::layer::Layers;
use super::layer_memory::{LayerMemory, Room};
use super::palettes::Palettes;
use super::sprite::{SpriteLists, Sprites};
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
    /// The keys of each layer's rows, if it is a mosaic. Left unset, they cost other games no code.
    pub(super) rows: [MaybeUninit<[u32; super::mosaic::ROWS]>; 4],
}

impl Caches {
    /// Builds empty caches a field at a time. One constant for the whole would take 6 KiB of ROM.
    ///
    /// # Safety
    /// `place` must be writable.
    #[inline(always)]
    #[allow(clippy::large_stack_frames, reason = "optimised, it is built in place")]
    pub(crate) unsafe fn write_empty(place: *mut Self) {
        // SAFETY: the caller vouches for the place, and its other field may be unset.
        unsafe {
            (&raw mut (*place).sprites).write(SpriteMemory::EMPTY);
            (&raw mut (*place).layers).write(LayerMemory::EMPTY);
            (&raw mut (*place).palettes).write(Palettes::EMPTY);
            (&raw mut (*place).text).write(TextMemory::EMPTY);
        }
    }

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
        describe: &impl Fn(&mut Frame),
    ) -> Usage {
        screen.changed_palettes = 0;
        let had_text = !self.text.is_empty();
        let mut usage = self.try_to_draw(view, screen, memory, true, describe);
        if usage.limits.has_shortage() && had_text {
            // Old text may have taken the room. What is left out must not depend on that.
            self.text.clear();
            let first = usage;
            usage = self.try_to_draw(view, screen, memory, false, describe);
            usage.copy_cycles += first.copy_cycles;
            usage.direct_words += first.direct_words;
        }
        usage
    }

    #[inline(never)]
    #[allow(clippy::large_stack_frames, reason = "optimised, a frame is built in place")]
    fn try_to_draw(
        &mut self,
        view: &View,
        screen: &mut Screen,
        memory: &mut dyn VideoMemory,
        is_first_try: bool,
        describe: &impl Fn(&mut Frame),
    ) -> Usage {
        let mut lists = SpriteLists::UNSET;
        let (mut patches, mut blocks) = (MaybeUninit::uninit(), MaybeUninit::uninit());
        let (sprites, layers) =
            (Sprites::new(&mut lists), Layers::new(&mut patches, Room::new(&mut blocks)));
        let mut frame =
            Frame::new(view, self, screen, Port::new(memory, is_first_try), sprites, layers);
        describe(&mut frame);
        frame.finish()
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
        let mixed = (self.0 ^ input).wrapping_mul(0x9E37_79B1);
        Self(mixed ^ mixed >> 15)
    }

    #[crate::hot]
    pub(crate) fn and_bytes(self, mut bytes: &[u8]) -> Self {
        let mut key = self.and(bytes.len() as u32);
        while let [low, high, rest @ ..] = bytes {
            (key, bytes) = (key.and(*low as u32 | (*high as u32) << 8), rest);
        }
        while let [byte, rest @ ..] = bytes {
            (key, bytes) = (key.and(*byte as u32), rest);
        }
        key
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
