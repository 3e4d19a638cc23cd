//! Asking for sprites. A call only adds to a list, which one fast loop places afterwards.

use core::mem::MaybeUninit;

use embedded_graphics::geometry::Point;

use super::batch::{self, MAX_SPOTS};
use super::format::{MaskPlace, Sheet};
use super::list::List;
use super::quick::Spot;
use super::{Frame, HEIGHT, Layer, Limit, WIDTH};
use crate::collision::Mask;
use crate::engine::system;
use crate::math::{Angle, Fx, Ticks};
use crate::pack::{Pack, PaletteId, SpriteId, format};

/// More than the hardware shows, since some requests turn out to be just off screen.
pub(super) const MAX_REQUESTS: usize = 176;
const MAX_PRELOADS: usize = 16;

/// The bits of [`Request::style`], whose low half is the id of a palette to swap in.
#[allow(missing_docs, unreachable_pub, reason = "only the GBA's assembly shares them")]
pub mod style {
    pub const ORDER_SHIFT: u32 = 16;
    /// Two bits: how many layers, after the farthest, the sprite is in front of.
    pub const HEIGHT_SHIFT: u32 = 24;
    pub const BLENDED: u32 = 1 << 26;
    pub const LOOPS: u32 = 1 << 27;
    /// The flips are where the hardware has them.
    pub const FLIP_X: u32 = 1 << 28;
    pub const FLIP_Y: u32 = 1 << 29;
    pub const PLAYS_ONCE: u32 = 1 << 30;
    /// It is turned or scaled, a batch, or else a piece of text.
    pub const SPECIAL: u32 = 1 << 31;
    /// Just behind the front layer.
    pub const USUAL: u32 = 2 << HEIGHT_SHIFT;
}

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Request {
    /// With `x`, a [`Spot`]. For a batch they are the end and the start of its spots.
    pub(super) y: i16,
    pub(super) x: i16,
    /// The sheet's id, then a frame or a time. For text: the first tile, then the width in tiles.
    pub(super) look: u32,
    /// Only [`with_transform`](Self::with_transform) may make it `SPECIAL`.
    pub(super) style: u32,
    /// Set only if the style is `SPECIAL`, which spares most sprites a store.
    transform: MaybeUninit<u32>,
}

impl Request {
    #[inline(always)]
    pub(super) fn new(at: Point, camera: Point, look: u32, style: u32) -> Self {
        let (x, y) = (at.x.wrapping_sub(camera.x) as i16, at.y.wrapping_sub(camera.y) as i16);
        Self { x, y, look, style: style & !style::SPECIAL, transform: MaybeUninit::uninit() }
    }

    /// The same, but `SPECIAL` and with this [`transform`](Self::transform).
    #[inline(always)]
    pub(super) fn with_transform(self, transform: u32) -> Self {
        Self { style: self.style | style::SPECIAL, transform: MaybeUninit::new(transform), ..self }
    }

    /// The angle, then the scale in 256ths; 0 if there is neither. A batch adds its mark.
    #[inline(always)]
    pub(super) fn transform(&self) -> u32 {
        // SAFETY: what makes a request special sets this too.
        if self.style & style::SPECIAL != 0 { unsafe { self.transform.assume_init() } } else { 0 }
    }

    #[inline(always)]
    pub(super) fn is_text(&self) -> bool {
        self.style & style::SPECIAL != 0 && self.transform() == 0
    }

    /// Larger is nearer the viewer.
    #[inline(always)]
    pub(super) fn depth(&self) -> u32 {
        self.style >> style::ORDER_SHIFT & 0x3FF
    }

    /// How far from its place it can draw.
    pub(super) fn reach_px(&self, content: &Pack) -> i32 {
        let sheet = || format::head::<Sheet>(content.item(self.look as u16));
        let reach = if self.is_text() { 32 } else { sheet().map_or(0, |sheet| sheet.reach_px) };
        i32::from(reach) << u32::from(self.transform() != 0)
    }

    fn may_show(&self, content: &Pack) -> bool {
        self.is_batch() || is_near_screen(self.x, self.y, self.reach_px(content))
    }
}

pub(super) fn is_near_screen(x: i16, y: i16, reach_px: i32) -> bool {
    (-reach_px..WIDTH + reach_px).contains(&i32::from(x))
        && (-reach_px..HEIGHT + reach_px).contains(&i32::from(y))
}

/// The memory that [`Sprites`] borrows.
pub(super) struct SpriteLists {
    requests: MaybeUninit<[Request; MAX_REQUESTS + 1]>,
    spots: MaybeUninit<[Spot; MAX_SPOTS]>,
    preloads: MaybeUninit<[SpriteId; MAX_PRELOADS]>,
}

impl SpriteLists {
    pub(super) const UNSET: Self = Self {
        requests: MaybeUninit::uninit(),
        spots: MaybeUninit::uninit(),
        preloads: MaybeUninit::uninit(),
    };
}

/// The sprites of the frame so far.
pub(super) struct Sprites<'a> {
    pub(super) requests: List<'a, Request>,
    /// The spots of the batches, in the order of the calls.
    pub(super) spots: List<'a, Spot>,
    pub(super) preloads: List<'a, SpriteId>,
    /// Set by the calls that need them, so that a game links only what it uses.
    pub(super) extras: super::placing::Extras,
    /// How many requests are known to be near the screen.
    near: usize,
    /// How many of the first requests are known to be in order, which spares checking them.
    pub(super) ordered: usize,
}

impl<'a> Sprites<'a> {
    #[inline(always)]
    pub(super) fn new(room: &'a mut SpriteLists) -> Self {
        Self {
            requests: List::new(&mut room.requests),
            spots: List::new(&mut room.spots),
            preloads: List::new(&mut room.preloads),
            extras: Default::default(),
            near: 0,
            ordered: 0,
        }
    }

    pub(super) fn clear(&mut self) {
        self.requests.truncate(0);
        self.spots.truncate(0);
        self.preloads.truncate(0);
        (self.near, self.ordered) = (0, 0);
    }

    /// Notes that the last request, and any after it, may be out of order.
    #[inline(always)]
    fn ask_for_sorting(&mut self) {
        if self.extras.sort.is_none() {
            self.extras.sort = Some(super::sort::sort);
            self.ordered = self.requests.len().saturating_sub(1);
        }
    }
}

impl<'a> Frame<'a> {
    /// Draws the first frame of a sheet with its pivot at `at`, over the sprites so far and behind
    /// the [`Layer::Front`]. Change that through what it returns.
    #[inline(always)]
    pub fn sprite(&mut self, sheet: SpriteId, at: impl Into<Point>) -> SpriteMut<'_, 'a> {
        self.add_request(Request::new(at.into(), self.camera, sheet.0.into(), style::USUAL));
        SpriteMut(self)
    }

    /// The same as [`sprite`](Self::sprite) and then `frame`, `flip_x` and `palette`, in one step:
    /// for the loop that draws a crowd.
    #[inline(always)]
    pub fn posed_sprite(
        &mut self,
        sheet: SpriteId,
        at: Point,
        (frame, flip_x): (u16, bool),
        palette: PaletteId,
    ) -> SpriteMut<'_, 'a> {
        let style = style::USUAL | palette.0 as u32 | if flip_x { style::FLIP_X } else { 0 };
        self.add_request(Request::new(
            at,
            self.camera,
            sheet.0 as u32 | (frame as u32) << 16,
            style,
        ));
        SpriteMut(self)
    }

    /// Loads every frame of a sheet if there is room, without showing it. Call it behind a fade,
    /// for up to 16 sheets.
    pub fn preload(&mut self, sheet: SpriteId) {
        self.sprites.extras.preload = Some(super::placing::preload);
        _ = self.sprites.preloads.push(sheet);
    }

    /// Takes back the text, and the sprites on top, that start above the line `y` of the screen.
    pub(crate) fn clear_text_above(&mut self, y: i32) {
        let is_on_top = |request: &Request| request.style >> style::HEIGHT_SHIFT & 3 == 3;
        let stays = |it: &Request| !is_on_top(it) || it.is_batch() || i32::from(it.y) >= y;
        self.sprites.requests.retain(stays);
        (self.sprites.near, self.sprites.ordered) = (0, 0);
    }

    /// Shows tiles that the text cache has filled, in front of every layer.
    pub(crate) fn text_piece(&mut self, at: Point, tile: usize, columns: u8, palette: PaletteId) {
        self.sprites.ask_for_sorting();
        self.last_text_piece(at, tile, columns, palette);
    }

    /// The same, for a piece that no sprite follows, which therefore needs no sorting.
    #[inline(always)]
    pub(crate) fn last_text_piece(
        &mut self,
        at: Point,
        tile: usize,
        columns: u8,
        palette: PaletteId,
    ) {
        self.sprites.extras.texts = Some(super::placing::place_texts);
        let style = 3 << style::HEIGHT_SHIFT | u32::from(palette.0);
        let look = tile as u32 | u32::from(columns) << 16;
        self.add_request(Request::new(at, self.camera, look, style).with_transform(0));
    }

    #[inline(always)]
    pub(super) fn add_request(&mut self, request: Request) {
        // SAFETY: the list has a place more than it is ever left with. Making room afterwards
        // spares a caller's loop from keeping the request across a call.
        unsafe { self.sprites.requests.push_unchecked(request) };
        if self.sprites.requests.is_full() {
            self.make_room();
        }
    }

    /// Drops requests that are far off screen or, if there are none, the earliest. The last stays.
    #[cold]
    #[inline(never)]
    fn make_room(&mut self) {
        let Sprites { requests, near, ordered, .. } = &mut self.sprites;
        *ordered = 0;
        for index in *near..MAX_REQUESTS {
            if requests[index].may_show(&self.content) {
                requests[*near] = requests[index];
                *near += 1;
            }
        }
        if *near == MAX_REQUESTS {
            self.limits.add(Limit::Sprites);
            requests.copy_within(16..MAX_REQUESTS, 0);
            *near -= 16;
        }
        requests[*near] = requests[MAX_REQUESTS];
        requests.truncate(*near + 1);
    }
}

/// The sprite, or the batch of sprites, that was just drawn, to say more about it.
pub struct SpriteMut<'f, 'a>(pub(super) &'f mut Frame<'a>);

impl SpriteMut<'_, '_> {
    /// Shows frame `index` of the sheet, from 0; past the end, the last.
    #[inline(always)]
    pub fn frame(self, index: u16) -> Self {
        self.show(index, 0)
    }

    /// Plays the sheet's frames round and round, as they stand at time `age`.
    #[inline(always)]
    pub fn animate(self, age: Ticks) -> Self {
        self.show(age.0 as u16, style::LOOPS)
    }

    /// Plays the sheet's frames once, as they stand at time `age`, and stays on the last.
    #[inline(always)]
    pub fn animate_once(self, age: Ticks) -> Self {
        self.show(age.0.min(u16::MAX.into()) as u16, style::PLAYS_ONCE)
    }

    /// Mirrors it left to right about its pivot, if `flip`.
    #[inline(always)]
    pub fn flip_x(self, flip: bool) -> Self {
        self.restyle(style::FLIP_X, if flip { style::FLIP_X } else { 0 })
    }

    /// Mirrors it top to bottom about its pivot, if `flip`.
    #[inline(always)]
    pub fn flip_y(self, flip: bool) -> Self {
        self.restyle(style::FLIP_Y, if flip { style::FLIP_Y } else { 0 })
    }

    /// Turns it clockwise about its pivot.
    pub fn rotate(self, angle: Angle) -> Self {
        self.transform(0xFFFF, angle.0.into())
    }

    /// Scales it about its pivot, from 1/64 to 2.
    pub fn scale(self, scale: Fx) -> Self {
        self.transform(0xFFFF_0000, ((scale.to_bits() >> 8).clamp(4, 512) as u32) << 16)
    }

    /// Swaps its colours for those of `palette`, index for index.
    #[inline(always)]
    pub fn palette(self, palette: PaletteId) -> Self {
        self.restyle(0xFFFF, palette.0.into())
    }

    /// Turns it white if `flash`, unless the player has turned flashing off.
    #[inline(always)]
    pub fn flash(self, flash: bool) -> Self {
        if flash && self.0.settings().flashing { self.palette(system::WHITE) } else { self }
    }

    /// Mixes it with the layers behind it, by the frame's [`blend`](Frame::blend). Sprites behind
    /// it are hidden, not mixed.
    #[inline(always)]
    pub fn blended(self) -> Self {
        self.restyle(0, style::BLENDED)
    }

    /// Among sprites between the same layers, a higher order is in front; the default is 0. Use
    /// the screen's y for a view from above.
    pub fn order(self, order: u8) -> Self {
        self.0.sprites.ask_for_sorting();
        self.restyle(0xFF << style::ORDER_SHIFT, u32::from(order) << style::ORDER_SHIFT)
    }

    /// Puts it just behind `layer`. Nothing can be behind the far layer, so it stops in front.
    pub fn behind(self, layer: Layer) -> Self {
        self.height((layer as u32).saturating_sub(1))
    }

    /// Puts it in front of every layer, with the text.
    pub fn on_top(self) -> Self {
        self.height(3)
    }

    fn height(self, height: u32) -> Self {
        self.0.sprites.ask_for_sorting();
        self.restyle(3 << style::HEIGHT_SHIFT, height << style::HEIGHT_SHIFT)
    }

    #[inline(always)]
    fn show(self, when: u16, playing: u32) -> Self {
        self.change(|request| request.look = (request.look & 0xFFFF) | u32::from(when) << 16)
            .restyle(style::LOOPS | style::PLAYS_ONCE, playing)
    }

    fn transform(self, mask: u32, bits: u32) -> Self {
        const PLAIN: u32 = 256 << 16;
        self.0.sprites.extras.transform = Some(super::transform::place);
        self.change(|request| {
            let (mark, old) =
                (request.transform() & batch::MARK, request.transform() & !batch::MARK);
            let new = (if old == 0 { PLAIN } else { old } & !mask) | bits;
            match mark | if new == PLAIN { 0 } else { new } {
                0 => request.style &= !style::SPECIAL,
                transform => *request = request.with_transform(transform),
            }
        })
    }

    #[inline(always)]
    fn restyle(self, clear: u32, set: u32) -> Self {
        self.change(|request| request.style = (request.style & !clear) | set)
    }

    #[inline(always)]
    fn change(self, change: impl FnOnce(&mut Request)) -> Self {
        if let Some(request) = self.0.sprites.requests.last_mut() {
            change(request);
        }
        self
    }
}

impl Pack {
    /// How many frames a sheet has.
    pub fn frames(&self, sheet: SpriteId) -> u16 {
        format::head::<Sheet>(self.item(sheet.0)).map_or(0, |sheet| sheet.frames)
    }

    /// How long a sheet's frames take to play once.
    pub fn duration(&self, sheet: SpriteId) -> Ticks {
        Ticks(format::head::<Sheet>(self.item(sheet.0)).map_or(0, |s| s.period_ticks.into()))
    }

    /// The drawn pixels of one frame of a sheet, for collisions; past the end, of the last.
    pub fn mask(&self, sheet: SpriteId, frame: u16) -> Mask {
        let words = self.item(sheet.0);
        let find = || {
            let sheet: &Sheet = format::head(words)?;
            let places = format::list(words.get(sheet.masks_at as usize..)?, sheet.frames.into())?;
            let &MaskPlace { origin: [x, y], size: [width, height], rows_at } =
                places.get(usize::from(frame)).or(places.last())?;
            let length = usize::from(width.div_ceil(32)) * usize::from(height);
            let rows = words.get(rows_at as usize..)?.get(..length)?;
            Some(Mask::new(Point::new(x.into(), y.into()), width, height, rows))
        };
        find().unwrap_or(Mask::EMPTY)
    }
}
