//! The four scrolling layers.

use core::mem::MaybeUninit;

use embedded_graphics::geometry::Point;

use super::format::Map;
use super::layer_memory::{Bank, Room, WIDE_SCREEN};
use super::list::List;
use super::patch::{Board, MAX_PATCHES, Patch};
use super::stream::Source;
use super::{Frame, Key, Limit, TILE_WORDS};
use crate::math::{Fx, Ticks};
use crate::pack::{MapId, Pack, PaletteId, format};

/// One of the four layers, back to front. A layer shows one map, or else panels and canvases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The farthest.
    Far,
    /// The second.
    Middle,
    /// The last behind the sprites.
    Near,
    /// In front of the sprites, and behind text. Panels go here.
    Front,
}

impl Layer {
    /// The hardware counts from the front.
    pub(super) fn number(self) -> usize {
        3 - self as usize
    }
}

/// What a layer shows.
#[derive(Clone, Copy)]
pub(super) enum Shown {
    Nothing,
    Map(Placement),
    Patches(Board),
}

/// A map that has been given room, and how to show it.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    words: &'static [u32],
    pub(super) map: &'static Map,
    pub(super) bank: Bank,
    pub(super) first_tile: u16,
    pub(super) first_slot: u8,
    /// Across, and down.
    pub(super) repeats: [bool; 2],
    pub(super) camera: Point,
    offset: Point,
    age: Ticks,
}

/// The layers of the frame so far.
pub(super) struct Layers<'a> {
    pub(super) shown: [Shown; 4],
    pub(super) patches: List<'a, Patch>,
    pub(super) room: Room<'a>,
    pub(super) blended: Option<u8>,
    /// Set by the calls that need them, so that a game links only what it uses.
    finish_maps: Option<fn(&mut Frame)>,
    pub(super) finish_patches: Option<fn(&mut Frame)>,
}

impl<'a> Layers<'a> {
    #[inline(always)]
    pub(super) fn new(patches: &'a mut MaybeUninit<[Patch; MAX_PATCHES]>, room: Room<'a>) -> Self {
        Self {
            shown: [Shown::Nothing; 4],
            patches: List::new(patches),
            room,
            blended: None,
            finish_maps: None,
            finish_patches: None,
        }
    }
}

impl<'a> Frame<'a> {
    /// Shows `map` on `layer`, with its top left corner at the world's origin.
    pub fn layer(&mut self, layer: Layer, map: MapId) -> LayerMut<'_, 'a> {
        let words = self.content.item(map.0);
        let placement = format::head(words).and_then(|map| self.place_map(words, map));
        self.set_layer(layer.number(), placement);
        self.adjust(layer)
    }

    /// The map that `layer` has been given, as by [`level`](Self::level), to say more about it.
    pub fn adjust(&mut self, layer: Layer) -> LayerMut<'_, 'a> {
        LayerMut { frame: self, number: layer.number() }
    }

    pub(super) fn set_layer(&mut self, number: usize, placement: Option<Placement>) {
        self.layers.finish_maps = Some(finish_maps);
        self.layers.shown[number] = placement.map_or(Shown::Nothing, Shown::Map);
    }

    pub(super) fn place_map(
        &mut self,
        words: &'static [u32],
        map: &'static Map,
    ) -> Option<Placement> {
        let count = map.still_tiles + map.animated_tiles;
        let bank = self.layers.room.open_bank(count);
        let palettes = words.get(map.palettes_at as usize..)?.get(..map.palettes as usize * 8)?;
        let first_slot = self.lease_palettes(palettes, false)?;
        let first_tile = self.lease_still_tiles(bank, words, map)?;
        let (camera, offset, age) = (self.camera, Point::zero(), self.now());
        let repeats = [false; 2];
        Some(Placement { words, map, bank, first_tile, first_slot, repeats, camera, offset, age })
    }

    /// Finds room for all of a map's tiles, loads the still ones, and gives the first.
    pub(super) fn lease_still_tiles(
        &mut self,
        bank: Bank,
        words: &'static [u32],
        map: &Map,
    ) -> Option<u16> {
        let length = usize::from(map.still_tiles) * TILE_WORDS;
        let tiles = words.get(map.tiles_at as usize..)?.get(..length)?;
        let count = map.still_tiles + map.animated_tiles;
        let lease = self.lease_tiles(bank, Key::of_place(words), count)?;
        if lease.is_new {
            self.port.copy(usize::from(lease.first) * TILE_WORDS, tiles);
        }
        Some(lease.first)
    }

    pub(super) fn finish_layers(&mut self) {
        crate::scope!("layers");
        if let Some(finish) = self.layers.finish_maps {
            finish(self);
        }
        match self.layers.finish_patches {
            Some(finish) => finish(self),
            None => self.caches.layers.patches.clear(),
        }
        let (old, new) = (&mut self.caches.layers.blocks, &self.layers.room.blocks);
        if old[..] != new[..] {
            new.copy_to(old);
        }
    }

    /// Switches a layer on.
    pub(super) fn show_layer(&mut self, number: usize, bank: Bank, screen: usize, scroll: Point) {
        let wide = u16::from(screen == WIDE_SCREEN) << 14;
        self.screen.control |= 1 << (8 + number);
        self.screen.layers[number] = number as u16 | bank.0 << 2 | (screen as u16) << 8 | wide;
        self.screen.scroll[number] = [scroll.x as u16 & 0x1FF, scroll.y as u16 & 0x1FF];
    }
}

fn finish_maps(frame: &mut Frame) {
    let line_layer = frame.screen.line_layer.take();
    for number in 0..4 {
        if let Shown::Map(_) = frame.layers.shown[number] {
            finish_map(frame, number, line_layer);
        }
    }
}

/// Not inlined, so that an empty layer costs only its test.
#[inline(never)]
fn finish_map(frame: &mut Frame, number: usize, line_layer: Option<u8>) {
    let Shown::Map(placement) = frame.layers.shown[number] else { return };
    let Placement { words, map, bank, first_tile, first_slot, repeats, .. } = placement;
    let scroll = placement.camera + placement.offset;
    let is_wide = line_layer == Some(number as u8);
    if is_wide {
        frame.screen.line_layer = line_layer;
        for line in &mut frame.screen.lines {
            *line = line.wrapping_add(scroll.x as u16) & 0x1FF;
        }
    }
    let screen = if is_wide { WIDE_SCREEN } else { WIDE_SCREEN + 2 + number };
    frame.show_layer(number, bank, screen, scroll);

    let source = Source { words, map, first_cell: bank.cell(first_tile, first_slot), repeats };
    let window = &mut frame.caches.layers.windows[if is_wide { 4 } else { number }];
    source.stream(window, screen, scroll, &mut frame.port);
    placement.load_animated_tiles(frame);
}

impl Placement {
    #[inline(always)]
    pub(super) fn load_animated_tiles(&self, frame: &mut Frame) {
        let first = self.first_tile + self.map.still_tiles;
        if let Some(tiles) = self.animated_tiles()
            && frame.refill_tiles(Key::of_place(tiles), first, self.map.animated_tiles)
        {
            frame.port.copy(usize::from(first) * TILE_WORDS, tiles);
        }
    }

    /// The animated tiles as they stand at this time, if there are any.
    fn animated_tiles(&self) -> Option<&'static [u32]> {
        let Map { still_tiles, animated_tiles, frames, frame_ticks, tiles_at, .. } = *self.map;
        let length = Some(usize::from(animated_tiles) * TILE_WORDS).filter(|&words| words > 0)?;
        let frame = self.age.0.checked_div(frame_ticks.into())?.checked_rem(frames.into())?;
        let at = tiles_at as usize + usize::from(still_tiles) * TILE_WORDS;
        self.words.get(at + frame as usize * length..)?.get(..length)
    }
}

/// The layer that was just given a map, to say more about it.
pub struct LayerMut<'f, 'a> {
    frame: &'f mut Frame<'a>,
    number: usize,
}

impl LayerMut<'_, '_> {
    /// Moves it `share` as fast as the camera: less than 1 looks far away, and 0 is fixed.
    pub fn parallax(self, share: Fx) -> Self {
        let scale = |far: i32| ((i64::from(far) * i64::from(share.to_bits())) >> 16) as i32;
        self.change(|map| map.camera = Point::new(scale(map.camera.x), scale(map.camera.y)))
    }

    /// Slides the view this far over the map, on top of the camera.
    pub fn scroll(self, offset: impl Into<Point>) -> Self {
        self.change(|map| map.offset = offset.into())
    }

    /// Repeats the map without end, both ways. Otherwise it is clear outside its edges.
    pub fn repeat(self) -> Self {
        self.change(|map| map.repeats = [true; 2])
    }

    /// Shows its animated tiles as they stand at time `age`, instead of following the clock.
    pub fn animate(self, age: Ticks) -> Self {
        self.change(|map| map.age = age)
    }

    /// Swaps the colours of the map's first palette for those of `palette`, index for index.
    pub fn palette(self, palette: PaletteId) -> Self {
        let colours = self.frame.content.item(palette.0).last_chunk();
        if let (Shown::Map(map), Some(colours)) = (&self.frame.layers.shown[self.number], colours) {
            self.frame.caches.palettes.set(map.first_slot.into(), colours, false);
        }
        self
    }

    /// Mixes it with what is behind it, by the frame's [`blend`](Frame::blend). One layer can do
    /// this, and in that frame no sprite.
    pub fn blended(self) -> Self {
        let number = self.number as u8;
        if self.frame.layers.blended.replace(number).is_some_and(|other| other != number) {
            self.frame.limits.add(Limit::Blending);
        }
        self
    }

    /// Scrolls each line of the screen a little further, by what `offset` gives for its y: for
    /// water, heat and roads. One layer can do this; the last to ask does.
    pub fn scroll_lines(self, mut offset: impl FnMut(i32) -> i8) -> Self {
        self.frame.screen.line_layer = Some(self.number as u8);
        for (y, line) in (0..).zip(&mut self.frame.screen.lines) {
            *line = offset(y) as u16;
        }
        self
    }

    fn change(self, change: impl FnOnce(&mut Placement)) -> Self {
        if let Shown::Map(placement) = &mut self.frame.layers.shown[self.number] {
            change(placement);
        }
        self
    }
}

impl Pack {
    /// A map's width and height in pixels.
    pub fn map_size(&self, map: MapId) -> Point {
        let size = |map: &Map| Point::new(map.width_cells.into(), map.height_cells.into()) * 8;
        format::head(self.item(map.0)).map_or(Point::zero(), size)
    }
}
