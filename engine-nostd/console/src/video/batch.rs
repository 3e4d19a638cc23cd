//! Many sprites that look alike. A batch is one request, with a list of spots to stamp it at.

use core::ops::Range;

use embedded_graphics::geometry::Point;

use super::placing::{Placer, first_piece, plain_stamp};
use super::quick::{Run, Spot};
use super::sprite::{MAX_REQUESTS, Request, Sprites, is_near_screen, style};
use super::{Frame, Limit, SpriteMut};
use crate::pack::SpriteId;

/// The bit of [`Request::transform`] that makes it a batch.
pub(super) const MARK: u32 = 1 << 31;
/// As many are kept as there can be requests. The rest is room to gather more in.
pub(super) const MAX_SPOTS: usize = MAX_REQUESTS + 16;

impl Request {
    #[inline(always)]
    pub(super) fn is_batch(&self) -> bool {
        self.transform() & MARK != 0
    }

    fn spots(&self) -> Range<usize> {
        self.x as usize..self.y as usize
    }

    /// The sprite of this batch at `spot`.
    fn at(&self, spot: Spot) -> Self {
        let at = Point::new(spot.x().into(), spot.y().into());
        let plain = Self::new(at, Point::zero(), self.look, self.style);
        match self.transform() & !MARK {
            0 => plain,
            transform => plain.with_transform(transform),
        }
    }
}

impl<'a> Frame<'a> {
    /// Draws a sheet at each of `places`, as a [`sprite`](Self::sprite) for each would, in about
    /// half the time. What it returns changes them all. There can be any number off screen.
    ///
    /// ```
    /// use pockstep::prelude::*;
    ///
    /// fn draw_rain(frame: &mut Frame, drop: SpriteId, drops: &[Vec2]) {
    ///     let now = frame.now();
    ///     frame.sprites(drop, drops.iter().copied()).animate(now).blended();
    /// }
    /// ```
    #[inline]
    pub fn sprites(
        &mut self,
        sheet: SpriteId,
        places: impl IntoIterator<Item = impl Into<Point>>,
    ) -> SpriteMut<'_, 'a> {
        self.sprites.extras.batch = Some(place);
        let ends = Point::new_equal(self.sprites.spots.len() as i32);
        let empty = Request::new(ends, Point::zero(), sheet.0.into(), style::USUAL);
        self.add_request(empty.with_transform(MARK));
        let mut places = places.into_iter();
        while let Some(rest) = self.gather(places) {
            self.make_room_for_spots();
            places = rest;
        }
        SpriteMut(self)
    }

    /// Adds `places` to the last request, and gives back those that there was no room for.
    #[inline(never)]
    fn gather<I: Iterator<Item: Into<Point>>>(&mut self, mut places: I) -> Option<I> {
        let (Sprites { requests, spots, .. }, camera) = (&mut self.sprites, self.camera);
        // SAFETY: the list lends a place inside its room, all of which `Spot::write` sets.
        let has_ended = unsafe {
            spots.extend_with(&mut places, |spot, at| {
                let at: Point = at.into();
                Spot::write(spot, at.x.wrapping_sub(camera.x), at.y.wrapping_sub(camera.y));
            })
        };
        if let Some(batch) = requests.last_mut() {
            batch.y = spots.len() as i16;
        }
        (!has_ended).then_some(places)
    }

    /// Drops spots that are far off screen and, if that is not enough, the earliest.
    #[cold]
    fn make_room_for_spots(&mut self) {
        let Sprites { requests, spots, .. } = &mut self.sprites;
        let mut kept = 0;
        for batch in requests.iter_mut().filter(|request| request.is_batch()) {
            let (start, reach_px) = (kept, batch.reach_px(&self.content));
            for index in batch.spots() {
                let spot = spots[index];
                spots[kept] = spot;
                kept += usize::from(is_near_screen(spot.x(), spot.y(), reach_px));
            }
            (batch.x, batch.y) = (start as i16, kept as i16);
        }
        if let excess @ 1.. = kept.saturating_sub(MAX_REQUESTS) {
            self.limits.add(Limit::Sprites);
            spots.copy_within(excess..kept, 0);
            kept -= excess;
            for batch in requests.iter_mut().filter(|request| request.is_batch()) {
                [batch.x, batch.y] = [batch.x, batch.y].map(|end| (end - excess as i16).max(0));
            }
        }
        spots.truncate(kept);
    }
}

fn place(placer: &mut Placer, batch: &Request) {
    let mut spots = placer.spots.get(batch.spots()).unwrap_or_default();
    let sheet = placer.content.item(batch.look as u16);
    let Some(piece) = first_piece(sheet, batch) else { return };
    if piece.next != 0 || batch.transform() != MARK {
        return spots.iter().rev().for_each(|&spot| placer.place_all(&[batch.at(spot)]));
    }
    let plain = plain_stamp(piece, batch);
    // The first that shows loads what they all need, and the first too many reports the limit.
    while let [rest @ .., spot] = spots
        && !placer.limits.has(Limit::Sprites)
    {
        spots = rest;
        if let Some(stamp) = placer.place_piece(&batch.at(*spot), sheet, piece, plain) {
            spots = placer.stamp_spots(&Run::of(&stamp), spots);
        }
    }
}
