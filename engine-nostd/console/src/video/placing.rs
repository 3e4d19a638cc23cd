//! Turns a frame's requests into the hardware's sprite table, loading what they show.
//!
//! The table is filled front first. The hardware drops sprites from its end, and so does every
//! limit here: what a game draws last is the last to go.
#![allow(clippy::question_mark, reason = "`?` is not inlined into the GBA's ARM code")]

use super::format::{MAX_CELS, Piece, SHAPES, Sheet};
use super::palettes::{Palettes, SPRITE_SLOTS_AT};
use super::quick::Spot;
use super::sprite::{Request, style};
use super::sprite_memory::SpriteMemory;
use super::transform::Matrices;
use super::usage::Limits;
use super::{Frame, HEIGHT, Limit, Port, SPRITE_TILES, TILE_WORDS, WIDTH};
use crate::Pack;
use crate::engine::system;
use crate::pack::{SpriteId, format};
use crate::target::{MAX_SPRITES, SPRITE_TILES_AT};

const SWITCHED_OFF: u32 = 1 << 9;
pub(super) const SEMI_TRANSPARENT: u32 = 1 << 10;

/// Places some of the last of the requests, and gives the rest.
type PlaceMany = for<'r> fn(&mut Placer, &'r [Request]) -> &'r [Request];

/// The steps that only some frames need.
#[derive(Clone, Copy, Default)]
pub(super) struct Extras {
    pub(super) sort: Option<fn(&mut [Request], usize)>,
    pub(super) transform: Option<fn(&mut Placer, &Request)>,
    pub(super) texts: Option<PlaceMany>,
    pub(super) batch: Option<fn(&mut Placer, &Request)>,
    pub(super) preload: Option<fn(&mut Placer, &[SpriteId])>,
}

/// One attempt at filling the sprite table.
pub(super) struct Placer<'p, 'a> {
    pub(super) content: Pack,
    pub(super) matrices: Matrices,
    pub(super) limits: Limits,
    pub(super) spots: &'p [Spot],
    pub(super) table: &'p mut [[u32; 2]; MAX_SPRITES],
    /// Never more than the table holds.
    pub(super) count: usize,
    pub(super) memory: &'p mut SpriteMemory,
    palettes: &'p mut Palettes,
    port: &'p mut Port<'a>,
    /// Text has the tiles from here on.
    ceiling: usize,
    pub(super) may_blend: bool,
    extras: Extras,
}

/// A hardware sprite, all but its position.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub(super) offset: (i32, i32),
    pub(super) size: (i32, i32),
    /// Attributes 0 and 1.
    pub(super) form: u32,
    /// Attribute 2: tile, priority and palette.
    pub(super) source: u32,
}

impl Stamp {
    /// Attributes 0 and 1 for `request`, unless it is off screen or an empty frame.
    #[inline(always)]
    pub(super) fn at(&self, request: &Request) -> Option<u32> {
        let (x, y) = (request.x as i32 + self.offset.0, request.y as i32 + self.offset.1);
        let (width, height) = self.size;
        let shows = ((x + width - 1) as u32) < (WIDTH + width - 1) as u32
            && ((y + height - 1) as u32) < (HEIGHT + height - 1) as u32
            && width != 0;
        if shows { Some(self.form | (y as u32 & 0xFF) | (x as u32 & 0x1FF) << 16) } else { None }
    }
}

impl Frame<'_> {
    /// Fills the screen's sprite table, and gives the number of matrices in it.
    pub(super) fn finish_sprites(&mut self) -> u8 {
        crate::scope!("sprites");
        let (sprites, memory) = (&mut self.sprites, &mut self.caches.sprites);
        if let Some(sort) = sprites.extras.sort {
            sort(&mut sprites.requests, sprites.ordered);
        }
        let ceiling = SPRITE_TILES - self.caches.text.tiles();
        if memory.shelf != self.content.shelf() || memory.tiles() > ceiling {
            memory.shelf = self.content.shelf();
            memory.clear();
        }
        let was_empty = memory.palettes() == 0 && memory.tiles() == 0;
        let mut placer = Placer {
            content: self.content,
            matrices: Matrices::new(),
            limits: Limits::default(),
            spots: &sprites.spots,
            table: &mut self.screen.sprites,
            count: 0,
            memory,
            palettes: &mut self.caches.palettes,
            port: &mut self.port,
            ceiling,
            may_blend: self.layers.blended.is_none(),
            extras: sprites.extras,
        };
        placer.place_all(&sprites.requests);
        if placer.limits.has_shortage() && !was_empty {
            placer.start_again();
            placer.place_all(&sprites.requests);
        }
        self.limits.add_all(placer.limits);
        if let Some(preload) = sprites.extras.preload {
            preload(&mut placer, &sprites.preloads);
        }
        placer.switch_off_the_rest();
        self.screen.sprite_count = placer.count as u8;
        placer.matrices.write(placer.table)
    }
}

impl Placer<'_, '_> {
    /// Places `requests`, last first: in the quick loop, but for those that it stops at.
    pub(super) fn place_all(&mut self, mut requests: &[Request]) {
        while let [.., last] = requests
            && !self.limits.has(Limit::Sprites)
        {
            let is_plain = last.style & style::SPECIAL == 0;
            let next = if is_plain { self.place_loaded(&mut requests) } else { 0 };
            let [rest @ .., request] = requests else { return };
            if let Some(place) = self.extras.texts.filter(|_| request.is_text()) {
                requests = place(self, requests);
                continue;
            }
            let special =
                if request.is_batch() { self.extras.batch } else { self.extras.transform };
            match special.filter(|_| request.style & style::SPECIAL != 0) {
                Some(place) => place(self, request),
                None => self.place_plain(request, next),
            }
            requests = rest;
        }
    }

    /// Places a sprite that has no matrix, from its piece `next` on, or whole if that is 0.
    #[cold]
    fn place_plain(&mut self, request: &Request, next: u16) {
        let sheet = self.content.item(request.look as u16);
        let first = if next == 0 { first_piece(sheet, request) } else { piece(sheet, next) };
        for piece in core::iter::successors(first, |piece| next_piece(sheet, piece)) {
            self.place_piece(request, sheet, piece, plain_stamp(piece, request));
        }
    }

    /// Loads and adds one piece if it is on screen, and gives the completed stamp.
    #[inline(always)]
    pub(super) fn place_piece(
        &mut self,
        request: &Request,
        sheet: &'static [u32],
        piece: &Piece,
        mut stamp: Stamp,
    ) -> Option<Stamp> {
        let Some(attributes) = stamp.at(request) else { return None };
        if self.count >= MAX_SPRITES {
            self.limits.add(Limit::Sprites);
            return None;
        }
        let mut tile = self.memory.cels[piece.cel as usize % MAX_CELS] as u32;
        let mut slot = self.memory.slots[piece.palette as usize] as u32;
        if request.style as u16 != 0 {
            slot = self.swapped_slot(request.style as u16);
        } else if slot == 0 {
            slot = self.load_palette(piece.palette, sheet, piece.colours_at);
        }
        if tile == 0 && slot != 0 {
            tile = self.load_cel(sheet, piece);
        }
        if tile == 0 || slot == 0 {
            return None;
        }
        let mode = self.mode(request);
        stamp.form |= mode;
        stamp.source = source(request, tile - 1, slot - 1);
        self.table[self.count] = [attributes | mode, stamp.source];
        self.count += 1;
        Some(stamp)
    }

    #[inline(always)]
    fn mode(&mut self, request: &Request) -> u32 {
        if request.style & style::BLENDED == 0 {
            0
        } else if self.may_blend {
            SEMI_TRANSPARENT
        } else {
            self.limits.add(Limit::Blending);
            0
        }
    }

    /// 1 more than the slot of the palette with this id; 0 if there is no room.
    #[inline(never)]
    fn swapped_slot(&mut self, id: u16) -> u32 {
        let item = self.content.item(id);
        let number = item.first().map_or(0, |&number| number as u8);
        match self.memory.slots[usize::from(number)] {
            0 => self.load_palette(number, item, 1),
            slot => slot.into(),
        }
    }

    /// Loads the colours at word `at` of `item`, and gives 1 more than their slot; 0 if it cannot.
    #[cold]
    #[inline(never)]
    fn load_palette(&mut self, number: u8, item: &'static [u32], at: u32) -> u32 {
        let Some(colours) = item.get(at as usize..).and_then(<[u32]>::first_chunk) else {
            return 0;
        };
        let Some(slot) = self.memory.add_palette(number) else {
            self.limits.add(Limit::SpritePalettes);
            return 0;
        };
        let is_interface = self.content.item(system::UI.0).first() == Some(&number.into());
        self.palettes.set(SPRITE_SLOTS_AT + slot, colours, is_interface);
        slot as u32 + 1
    }

    /// Loads a piece's tiles, and gives 1 more than the first; 0 if it cannot.
    #[cold]
    #[inline(never)]
    fn load_cel(&mut self, sheet: &'static [u32], piece: &Piece) -> u32 {
        let count = usize::from(piece.width) * usize::from(piece.height) / 64;
        let tiles = sheet.get(piece.tiles_at as usize..).and_then(|t| t.get(..count * TILE_WORDS));
        let Some(tiles) = tiles.filter(|tiles| !tiles.is_empty()) else { return 0 };
        let Some(first) = self.memory.add_cel(piece.cel, count, self.ceiling) else {
            self.limits.add(Limit::SpriteMemory);
            return 0;
        };
        self.port.copy(SPRITE_TILES_AT + first * TILE_WORDS, tiles);
        first as u32 + 1
    }

    #[cold]
    #[inline(never)]
    fn start_again(&mut self) {
        self.switch_off_the_rest();
        self.memory.clear();
        (self.count, self.limits, self.matrices) = (0, Limits::default(), Matrices::new());
    }

    fn switch_off_the_rest(&mut self) {
        let end = MAX_SPRITES - usize::from(self.memory.off_entries);
        if self.count < end {
            self.table[self.count..end].iter_mut().for_each(|entry| entry[0] = SWITCHED_OFF);
        }
        self.memory.off_entries = (MAX_SPRITES - self.count) as u8;
    }
}

/// Takes pieces of text from the last of `requests` while they have its palette, and gives the rest.
pub(super) fn place_texts<'r>(placer: &mut Placer, mut requests: &'r [Request]) -> &'r [Request] {
    let (style, mut slot) = (requests.last().map_or(0, |last| last.style), 0);
    while let [rest @ .., request] = requests
        && request.style == style
        && request.transform() == 0
    {
        requests = rest;
        let (width, height, form) = match request.look >> 16 {
            1 => SHAPES[2],
            2 => SHAPES[3],
            _ => SHAPES[6],
        };
        let stamp = Stamp { offset: (0, 0), size: (width.into(), height.into()), form, source: 0 };
        let Some(attributes) = stamp.at(request) else { continue };
        if placer.count >= MAX_SPRITES {
            placer.limits.add(Limit::Sprites);
            break;
        }
        if slot == 0 {
            slot = placer.swapped_slot(style as u16);
        }
        if slot != 0 {
            let source = source(request, request.look & 0xFFFF, slot - 1);
            placer.table[placer.count] = [attributes, source];
            placer.count += 1;
        }
    }
    requests
}

/// The stamp of a piece without a matrix, but for its source.
#[inline(always)]
pub(super) fn plain_stamp(piece: &Piece, request: &Request) -> Stamp {
    let (width, height) = (piece.width as i32, piece.height as i32);
    let (x, y) = (piece.offset[0] as i32, piece.offset[1] as i32);
    let x = if request.style & style::FLIP_X != 0 { -x - width } else { x };
    let y = if request.style & style::FLIP_Y != 0 { -y - height } else { y };
    let form = piece.shape | (request.style & (style::FLIP_X | style::FLIP_Y));
    Stamp { offset: (x, y), size: (width, height), form, source: 0 }
}

#[inline(always)]
pub(super) fn source(request: &Request, tile: u32, slot: u32) -> u32 {
    let priority = !request.style >> style::HEIGHT_SHIFT & 3;
    tile | priority << 10 | slot << 12
}

/// The first piece of the frame that `request` shows.
#[inline(always)]
pub(super) fn first_piece(words: &'static [u32], request: &Request) -> Option<&'static Piece> {
    let Some(sheet) = format::head::<Sheet>(words) else { return None };
    let mut when = request.look >> 16;
    if request.style & (style::LOOPS | style::PLAYS_ONCE) != 0 {
        let period = sheet.period_ticks as u32;
        if request.style & style::LOOPS != 0 {
            when -= ((when as u64 * sheet.reciprocal as u64) >> 32) as u32 * period;
        }
        let tick = if when < period { when } else { period.wrapping_sub(1) } as usize;
        let at = sheet.timeline_at as usize + tick / 4;
        when = if at < words.len() { words[at] >> (tick % 4 * 8) & 0xFF } else { 0 };
    }
    let frames = sheet.frames as u32;
    piece(words, if when < frames { when } else { frames.wrapping_sub(1) } as u16)
}

#[inline(always)]
pub(super) fn next_piece(words: &'static [u32], after: &Piece) -> Option<&'static Piece> {
    if after.next == 0 { None } else { piece(words, after.next) }
}

#[inline(always)]
pub(super) fn piece(words: &'static [u32], index: u16) -> Option<&'static Piece> {
    format::at(words, (size_of::<Sheet>() + index as usize * size_of::<Piece>()) / 4)
}

pub(super) fn preload(placer: &mut Placer, sheets: &[SpriteId]) {
    for sheet in sheets {
        let words = placer.content.item(sheet.0);
        let count = format::head::<Sheet>(words).map_or(0, |sheet| sheet.pieces);
        for piece in (0..count).filter_map(|index| piece(words, index)) {
            if placer.memory.cels.get(usize::from(piece.cel)) == Some(&0) {
                placer.load_cel(words, piece);
            }
        }
    }
}
