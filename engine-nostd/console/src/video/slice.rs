//! The hit boxes and points that an artist marks on a sheet's frames, as Aseprite's slices.

use super::format::{MaskPlace, Sheet, SlicePlace};
use crate::collision::Rect;
use crate::math::{Ticks, Vec2};
use crate::pack::{Pack, SpriteId, format};

/// The name of a slice, the same in every sheet that has it: `art::slice::SWORD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SliceId(u32);

impl SliceId {
    #[doc(hidden)]
    pub const fn from_hash(hash: u32) -> Self {
        Self(hash)
    }
}

/// Where a slice is in one frame, measured from the sprite's pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    /// Its box.
    pub bounds: Rect,
    /// Its own pivot, such as a muzzle, or else its middle.
    pub pivot: Vec2,
}

impl Slice {
    /// Mirrored left to right, as [`flip_x`](super::SpriteMut::flip_x) mirrors the sprite.
    #[must_use]
    pub fn flip_x(self, flip: bool) -> Self {
        let Self { bounds: Rect { min, max }, pivot } = self;
        let bounds = Rect { min: Vec2::new(-max.x, min.y), max: Vec2::new(-min.x, max.y) };
        if flip { Self { bounds, pivot: Vec2::new(-pivot.x, pivot.y) } } else { self }
    }

    /// Where it is in the world, for a sprite at `position`.
    #[must_use]
    pub fn at(self, position: Vec2) -> Self {
        let bounds = Rect { min: self.bounds.min + position, max: self.bounds.max + position };
        Self { bounds, pivot: self.pivot + position }
    }
}

impl Pack {
    /// The frame that [`animate`](super::SpriteMut::animate) shows at time `age`.
    pub fn frame_at(&self, sheet: SpriteId, age: Ticks) -> u16 {
        let words = self.item(sheet.0);
        let find = || {
            let sheet: &Sheet = format::head(words)?;
            let timeline: &[u8] = bytemuck::cast_slice(words.get(sheet.timeline_at as usize..)?);
            timeline.get(usize::from((age.0 as u16).checked_rem(sheet.period_ticks)?))
        };
        find().map_or(0, |&frame| frame.into())
    }

    /// The slice `name` in one frame of a sheet, if that frame has it; past the end, in the last.
    pub fn slice(&self, sheet: SpriteId, frame: u16, name: SliceId) -> Option<Slice> {
        let words = self.item(sheet.0);
        let sheet: &Sheet = format::head(words)?;
        let (frames, place_words) = (usize::from(sheet.frames), size_of::<SlicePlace>() / 4);
        let mut rest =
            words.get(sheet.masks_at as usize + frames * size_of::<MaskPlace>() / 4..)?;
        while *rest.first()? != name.0 {
            rest = rest.get(1 + frames * place_words..)?;
        }
        let frame = usize::from(frame).min(frames.checked_sub(1)?);
        let &SlicePlace { min, max, pivot } = format::at(rest, 1 + frame * place_words)?;
        let point = |[x, y]: [i16; 2]| Vec2::px(x.into(), y.into());
        let bounds = Rect { min: point(min), max: point(max) };
        (min != max).then_some(Slice { bounds, pivot: point(pivot) })
    }
}
