//! The lists of a frame, in borrowed memory.
//!
//! A `heapless::Vec` would do, but the compiler clears all of a new one, which for a frame's lists
//! takes the GBA 1,600 cycles.

use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};

pub(super) struct List<'a, T: Copy> {
    /// The items from `start` to this are set, and there is room for those from this to `end`.
    next: *mut T,
    end: *mut T,
    start: *mut T,
    room: PhantomData<&'a mut [T]>,
}

impl<'a, T: Copy> List<'a, T> {
    #[inline(always)]
    pub(super) fn new<const N: usize>(room: &'a mut MaybeUninit<[T; N]>) -> Self {
        let start = room.as_mut_ptr().cast::<T>();
        Self { next: start, end: start.wrapping_add(N), start, room: PhantomData }
    }

    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.next == self.end
    }

    /// Adds `item`, or gives it back if the list is full.
    #[inline(always)]
    pub(super) fn push(&mut self, item: T) -> Result<(), T> {
        if self.is_full() {
            return Err(item);
        }
        // SAFETY: it is not full.
        unsafe { self.push_unchecked(item) };
        Ok(())
    }

    /// # Safety
    /// The list must not be full.
    #[inline(always)]
    pub(super) unsafe fn push_unchecked(&mut self, item: T) {
        debug_assert!(!self.is_full());
        let place = self.next;
        // SAFETY: the place is inside the room.
        unsafe { place.write(item) };
        self.next = place.wrapping_add(1);
    }

    /// Has `write` set an item for each of `values`. Gives false if it stopped because the list is
    /// nearly full.
    ///
    /// # Safety
    /// `write` must set all of the item.
    #[inline(always)]
    pub(super) unsafe fn extend_with<V>(
        &mut self,
        values: &mut impl Iterator<Item = V>,
        write: impl Fn(*mut T, V),
    ) -> bool {
        // Testing for room and jumping back take the GBA as long as an item does.
        const STRIDE: usize = 8;
        let (mut next, last) = (self.next, self.end.wrapping_sub(STRIDE));
        let has_ended = 'filling: loop {
            if next > last {
                break false;
            }
            for _ in 0..STRIDE {
                let Some(value) = values.next() else { break 'filling true };
                write(next, value);
                next = next.wrapping_add(1);
            }
        };
        self.next = next;
        has_ended
    }

    #[inline(always)]
    pub(super) fn last_mut(&mut self) -> Option<&mut T> {
        // SAFETY: the item before `next` is set.
        (self.next != self.start).then(|| unsafe { &mut *self.next.sub(1) })
    }

    #[inline(always)]
    pub(super) fn truncate(&mut self, length: usize) {
        self.next = self.start.wrapping_add(length.min(self.len()));
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        let mut kept = 0;
        for index in 0..self.len() {
            self[kept] = self[index];
            kept += usize::from(keep(&self[kept]));
        }
        self.truncate(kept);
    }

    /// Makes `copy` equal to this list, which is no longer than it can be.
    pub(super) fn copy_to(&self, copy: &mut heapless::VecView<T>) {
        copy.clear();
        _ = copy.extend_from_slice(self);
    }
}

impl<T: Copy> Deref for List<'_, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: these items are set.
        unsafe {
            core::slice::from_raw_parts(self.start, self.next.offset_from_unsigned(self.start))
        }
    }
}

impl<T: Copy> DerefMut for List<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: these items are set.
        unsafe { core::slice::from_raw_parts_mut(self.start, self.len()) }
    }
}
