//! Memory that lasts for one scene.

use core::marker::PhantomData;
use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::State;
use crate::math::{Angle, Fx, Ticks, Vec2};
use crate::profile::{Field, PoolVisitor, Sight};
use crate::state::{Malformed, Sink, Source};

/// Where a value or a slice is in an [`Arena`]. A blank offset names nothing, and nor does one from
/// before the arena was last cleared.
pub struct Offset<T: ?Sized> {
    /// One more than the arena's count of clears, so that a blank offset matches none.
    scene: u32,
    start: u16,
    end: u16,
    kind: PhantomData<fn(&T)>,
}

super::plain_name!(Offset { scene, start, end });

/// `BYTES` bytes, at most 65,535, that a scene fills with values of any sizes and clears whole.
///
/// It holds [`Pod`] types: integers, [`Fx`], [`Vec2`], [`Angle`], [`Ticks`], and arrays and
/// `#[repr(C)]` structs of those. Leave out floats and `usize`, as everywhere in a world.
///
/// ```
/// use pockstep::memory::Arena;
/// use pockstep::prelude::*;
///
/// let mut level = Arena::<1024>::BLANK;
/// let patrol = level.insert_slice(&[Vec2::px(8, 8), Vec2::px(64, 8)]).unwrap();
/// let fog = level.insert_zeros::<u8>(30 * 20).unwrap();
/// level.slice_mut(fog).unwrap()[31] = 1;
/// assert_eq!(level.slice(patrol).unwrap()[1], Vec2::px(64, 8));
///
/// level.clear();
/// assert_eq!(level.slice(patrol), None);
/// ```
#[repr(C, align(4))]
pub struct Arena<const BYTES: usize> {
    bytes: [u8; BYTES],
    used_bytes: u16,
    clears: u32,
}

impl<const BYTES: usize> Arena<BYTES> {
    /// Adds `value`, or hands it back if there is no room.
    pub fn insert<T: Pod>(&mut self, value: T) -> Result<Offset<T>, T> {
        let Offset { scene, start, end, .. } = self.insert_slice(&[value]).ok_or(value)?;
        Ok(Offset { scene, start, end, kind: PhantomData })
    }

    /// Adds a copy of `values`, if there is room.
    pub fn insert_slice<T: Pod>(&mut self, values: &[T]) -> Option<Offset<[T]>> {
        let offset = self.insert_zeros(values.len())?;
        self.slice_mut(offset)?.copy_from_slice(values);
        Some(offset)
    }

    /// Adds a slice of `count` values that are all zero, if there is room.
    pub fn insert_zeros<T: Pod>(&mut self, count: usize) -> Option<Offset<[T]>> {
        const {
            assert!(align_of::<T>() <= 4, "an arena aligns values to 4 bytes at most");
            assert!(size_of::<T>() > 0, "an arena holds no values of zero size");
        }
        let used = usize::from(self.used_bytes);
        let start = used.next_multiple_of(align_of::<T>());
        let end = start.checked_add(count.checked_mul(size_of::<T>())?)?;
        // The padding too, since it is part of the written form.
        self.bytes.get_mut(used..end)?.fill(0);
        self.used_bytes = end as u16;
        Some(Offset {
            scene: self.scene(),
            start: start as u16,
            end: end as u16,
            kind: PhantomData,
        })
    }

    /// The value at `offset`, unless the arena was cleared since.
    #[inline]
    pub fn get<T: Pod>(&self, offset: Offset<T>) -> Option<&T> {
        bytemuck::try_from_bytes(self.bytes.get(self.range(offset)?)?).ok()
    }

    /// The value at `offset`, unless the arena was cleared since.
    #[inline]
    pub fn get_mut<T: Pod>(&mut self, offset: Offset<T>) -> Option<&mut T> {
        let range = self.range(offset)?;
        bytemuck::try_from_bytes_mut(self.bytes.get_mut(range)?).ok()
    }

    /// The slice at `offset`, unless the arena was cleared since. If a value's size is not a power
    /// of two this divides, so hoist it out of hot loops.
    #[inline]
    pub fn slice<T: Pod>(&self, offset: Offset<[T]>) -> Option<&[T]> {
        bytemuck::try_cast_slice(self.bytes.get(self.range(offset)?)?).ok()
    }

    /// Like [`slice`](Self::slice), to change it.
    #[inline]
    pub fn slice_mut<T: Pod>(&mut self, offset: Offset<[T]>) -> Option<&mut [T]> {
        let range = self.range(offset)?;
        bytemuck::try_cast_slice_mut(self.bytes.get_mut(range)?).ok()
    }

    /// Drops everything.
    pub fn clear(&mut self) {
        self.used_bytes = 0;
        self.clears = self.scene();
    }

    /// How much room is left.
    pub fn free_bytes(&self) -> usize {
        BYTES - usize::from(self.used_bytes)
    }

    #[inline(always)]
    fn scene(&self) -> u32 {
        self.clears.wrapping_add(1)
    }

    #[inline(always)]
    fn range<T: ?Sized>(&self, offset: Offset<T>) -> Option<Range<usize>> {
        let is_current = offset.scene == self.scene() && offset.end <= self.used_bytes;
        is_current.then_some(offset.start.into()..offset.end.into())
    }
}

impl<const BYTES: usize> State for Arena<BYTES> {
    const BLANK: Self = {
        assert!(BYTES <= u16::MAX as usize, "an arena holds at most 65,535 bytes");
        assert!(cfg!(target_endian = "little"), "an arena's written form is its memory");
        Self { bytes: [0; BYTES], used_bytes: 0, clears: 0 }
    };

    fn reset(&mut self) {
        (self.used_bytes, self.clears) = (0, 0);
    }

    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        visitor(field, Sight::Pool { used: BYTES - self.free_bytes(), capacity: BYTES });
    }

    fn write(&self, sink: &mut dyn Sink) {
        (self.clears, self.used_bytes).write(sink);
        sink.put(&self.bytes[..self.used_bytes.into()]);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        let (clears, used_bytes): (u32, u16) = source.take()?;
        let used = self.bytes.get_mut(..used_bytes.into()).ok_or(Malformed)?;
        used.copy_from_slice(source.bytes(used.len())?);
        (self.clears, self.used_bytes) = (clears, used_bytes);
        Ok(())
    }
}

macro_rules! plain_numbers {
    ($($kind:ty)*) => {$(
        // SAFETY: it is `repr(C)` or transparent over integers of one size, so it has no padding
        // and any bits are a value.
        unsafe impl Zeroable for $kind {}
        // SAFETY: as above.
        unsafe impl Pod for $kind {}
    )*};
}
plain_numbers!(Fx Vec2 Angle Ticks);
