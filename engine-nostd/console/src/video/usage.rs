//! What a frame used, and the limits that it ran into.

use core::fmt;

use crate::target::{HEIGHT, Screen};

/// What the GBA's vertical blank leaves for copying, once the tables and registers are set.
const COPY_BUDGET_CYCLES: u32 = 76_000;

/// Something that a frame ran out of. It depends on that frame alone, and has the same effect on
/// every target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// Over 128 hardware sprites: the backmost are left out.
    Sprites,
    /// Over 32 different rotations and scales: the backmost are drawn plain.
    Matrices,
    /// Over 1,024 tiles of sprites and text: the backmost sprites are left out.
    SpriteMemory,
    /// Over 16 sprite palettes: the backmost sprites are left out.
    SpritePalettes,
    /// Over 64 texts, or 96 pieces of 32 pixels: the last are cut short.
    Text,
    /// Over 1,664 tiles, 16 palettes or 12 panels and canvases: the last asked for are left out.
    LayerMemory,
    /// Two layers, or a layer and sprites, asked to blend: only the last such layer does.
    Blending,
}

impl Limit {
    const ALL: [Self; 7] = [
        Self::Sprites,
        Self::Matrices,
        Self::SpriteMemory,
        Self::SpritePalettes,
        Self::Text,
        Self::LayerMemory,
        Self::Blending,
    ];
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sprites => "more than 128 hardware sprites; the backmost are left out",
            Self::Matrices => "more than 32 rotations and scales; the backmost are drawn plain",
            Self::SpriteMemory => "more than 1,024 sprite tiles; the backmost are left out",
            Self::SpritePalettes => "more than 16 sprite palettes; the backmost are left out",
            Self::Text => "more than 64 texts or 96 pieces of text; the last are cut short",
            Self::LayerMemory => {
                "more than 1,664 layer tiles, 16 layer palettes or 12 panels and canvases; \
                 the last are left out"
            }
            Self::Blending => "a blended layer with another or with blended sprites; one blends",
        })
    }
}

/// A set of limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Limits(u8);

impl Limits {
    #[inline(always)]
    pub(crate) fn add(&mut self, limit: Limit) {
        self.0 |= 1 << limit as u8;
    }

    pub(super) fn add_all(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub(super) fn has(self, limit: Limit) -> bool {
        self.0 & 1 << limit as u8 != 0
    }

    /// Whether leftovers of earlier frames could be the cause.
    pub(super) fn has_shortage(self) -> bool {
        self.has(Limit::SpriteMemory) || self.has(Limit::SpritePalettes) || self.has(Limit::Text)
    }
}

/// What a frame used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// Hardware sprites, of 128.
    pub sprites: u8,
    /// Rotations and scales, of 32.
    pub matrices: u8,
    /// Tiles that the sprite and text caches hold, of 1,024.
    pub sprite_tiles: u16,
    /// Palettes that the sprite cache holds, of 16.
    pub sprite_palettes: u8,
    /// Layer tiles, of 1,664.
    pub layer_tiles: u16,
    /// Layer palettes, of 16.
    pub layer_palettes: u8,
    /// An estimate of the cycles that the GBA takes to copy what is new.
    pub copy_cycles: u32,
    /// Words of new text that the GBA writes straight to video memory, outside the vertical blank.
    pub direct_words: u32,
    /// Whether it called [`Frame::ask_for_typing`](super::Frame::ask_for_typing).
    #[cfg(not(target_os = "none"))]
    pub wants_typing: bool,
    pub(super) is_flat: bool,
    pub(super) limits: Limits,
}

impl Usage {
    /// Whether the copies overrun the GBA's vertical blank where that would show, which costs a
    /// lag frame. Load a heavy scene behind a total [`fade`](super::Frame::fade).
    pub fn is_late(&self) -> bool {
        self.copy_cycles > COPY_BUDGET_CYCLES && !self.is_flat
    }

    /// The limits that the frame ran into.
    pub fn limits(&self) -> impl Iterator<Item = Limit> + use<> {
        let limits = self.limits;
        Limit::ALL.into_iter().filter(move |&limit| limits.has(limit))
    }
}

impl Screen {
    /// The most time that the sprites of one line ask for, to hold against
    /// [`LINE_CYCLES`](crate::target::LINE_CYCLES). Too slow for a handheld to call in play.
    pub fn busiest_line_cycles(&self) -> usize {
        let mut lines = [0u16; HEIGHT];
        for &[word, _] in &self.sprites[..self.sprite_count.into()] {
            let shape = super::format::SHAPES.iter().find(|shape| shape.2 == word & 0xC000_C000);
            let Some(&(width, height, _)) = shape else { continue };
            let (has_matrix, doubled) = (word & 1 << 8 != 0, word >> 9 & 1);
            let width = u16::from(width) << doubled;
            for row in 0..height << doubled {
                if let Some(line) = lines.get_mut(usize::from(row.wrapping_add(word as u8))) {
                    *line += if has_matrix { 10 + 2 * width } else { width };
                }
            }
        }
        lines.into_iter().max().unwrap_or(0).into()
    }
}
