//! A map as bytes. It names kinds by their files' stems, so it outlasts changes to the content.
//!
//! | Bytes | Part |
//! |---|---|
//! | 2 | The format, 1, and the power of two that is the map's side |
//! | 20 to 36 | The [`Cover`] |
//! | 2 | How many props, and how many pieces |
//! | 9 each | The props, as [`Decor`] |
//! | 8 each | The [`Piece`]s |
//! | The rest | The ground, row by row: see `TILE`, `AGAIN` and `ABOVE` |

use pockstep::prelude::*;
use pockstep::state::{Malformed, Sink, Source};
use pockstep::table::Name;

use super::Ornaments;
use crate::kind::Blueprints;
use crate::mission::Placement;
use crate::place::{Cell, Heading, Spot};
use crate::player::{Owner, PLAYERS};
use crate::terrain::{GROUND_AND_HEIGHT, Land, MAX_PROPS, Prop, Surface, Tile};

/// How many units, buildings and resources a stored map can start with.
pub const MAX_PIECES: usize = 128;

const FORMAT: u8 = 1;
const MAX_HEAD_BYTES: usize = 40;
const DECOR_BYTES: usize = 9;
const PIECE_BYTES: usize = 8;

/// A byte of the ground has one of these in its top two bits. This one is a cell, with its height
/// and its ground in the other six.
const TILE: u8 = 0;
/// From 1 to 64 cells like the one on their left.
const AGAIN: u8 = 1;
/// From 1 to 64 cells like those above them.
const ABOVE: u8 = 2;
const LONGEST_RUN: usize = 64;

const ITEMS_A_TICK: usize = 16;
const CELLS_A_TICK: usize = 192;

/// Up to ten capitals, digits and dashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct MapName([u8; MapName::LETTERS]);

impl MapName {
    /// The most that it has.
    pub const LETTERS: usize = 10;

    /// `words` in capitals, less any dots at its end, and with a dash for each other dot, space or
    /// underscore. There is none if that is empty or too long, or has any other character.
    pub fn new(words: &str) -> Option<Self> {
        let (words, mut name) = (words.trim_end_matches('.').as_bytes(), Self::BLANK);
        for (letter, byte) in name.0.get_mut(..words.len())?.iter_mut().zip(words) {
            *letter = match byte {
                b' ' | b'_' | b'-' | b'.' => b'-',
                _ => byte.is_ascii_alphanumeric().then(|| byte.to_ascii_uppercase())?,
            };
        }
        (!words.is_empty()).then_some(name)
    }

    /// Its letters.
    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(Self::LETTERS);
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }
}

/// What a list of maps needs to know of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Cover {
    /// What the player calls it.
    pub name: MapName,
    /// It stays the same through edits and renaming, and tells the map from one that replaced it.
    pub tag: u16,
    /// Each player's team, from 0 to 3.
    pub teams: [u8; PLAYERS],
    /// Where each player starts. The players who have a home come first.
    pub homes: [Option<Spot>; PLAYERS],
}

impl Cover {
    /// How many can play on the map.
    pub fn seats(&self) -> usize {
        self.homes.iter().take_while(|home| home.is_some()).count()
    }
}

/// A unit, building or resource that a map starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Piece {
    /// Its blueprint's `ID`.
    pub kind: Name,
    /// Its middle.
    pub at: Spot,
    /// Whose it is.
    pub owner: Owner,
}

impl Piece {
    /// What to store for a stage's `placement`, if its kind is one of `kinds`.
    pub fn of(placement: &Placement, kinds: &Blueprints) -> Option<Self> {
        let (kind, at) =
            (kinds.stats(kinds.find(placement.kind)?).name, placement.at.round().into());
        Some(Self { kind, at, owner: Owner::labelled(placement.player) })
    }
}

/// A [`Prop`] as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Decor {
    /// The stem of its ornament's file.
    pub kind: Name,
    /// Its middle.
    pub at: Spot,
    /// How far it is turned, clockwise.
    pub turn: Heading,
    /// Its size in sixteenths.
    pub scale: u8,
}

impl Decor {
    /// What to store for `prop`.
    pub fn of(prop: &Prop, ornaments: &Ornaments) -> Self {
        Self { kind: ornaments.name(prop.kind), at: prop.at, turn: prop.turn, scale: prop.scale }
    }

    /// The prop, if the content still has its kind.
    pub fn prop(&self, content: &Pack, ornaments: &Ornaments) -> Option<Prop> {
        let mut prop = Prop::new(content, ornaments.id(self.kind)?, self.at);
        (prop.turn, prop.scale) = (self.turn, self.scale);
        Some(prop)
    }
}

/// A stored map, read where it lies.
#[derive(Clone, Copy)]
pub struct StoredMap<'a> {
    /// Its name, teams and homes.
    pub cover: Cover,
    shift: u8,
    scenery: &'a [u8],
    pieces: &'a [u8],
    ground: &'a [u8],
}

impl<'a> StoredMap<'a> {
    /// The most bytes that a map of `side` cells each way can take, whatever is painted on it.
    pub const fn max_bytes(side: usize) -> usize {
        MAX_HEAD_BYTES + MAX_PROPS * DECOR_BYTES + MAX_PIECES * PIECE_BYTES + side * side
    }

    /// Whether `bytes` are a map of a later format, which cannot be read.
    pub fn is_newer(bytes: &[u8]) -> bool {
        bytes.first() > Some(&FORMAT)
    }

    /// Finds the parts of what a [`Writer`] wrote. The ground is checked only as it is laid.
    pub fn read(bytes: &'a [u8]) -> Result<Self, Malformed> {
        let source = &mut Source::new(bytes);
        let (FORMAT, shift @ 5..=9) = source.take::<(u8, u8)>()? else { return Err(Malformed) };
        let (cover, (props, pieces)): (Cover, (u8, u8)) = source.take()?;
        let (props, pieces) = (usize::from(props), usize::from(pieces));
        if props > MAX_PROPS || pieces > MAX_PIECES {
            return Err(Malformed);
        }
        let scenery = source.bytes(props * DECOR_BYTES)?;
        let pieces = source.bytes(pieces * PIECE_BYTES)?;
        Ok(Self { cover, shift, scenery, pieces, ground: source.rest() })
    }

    /// A prop, counted from the back. Past the last there is none.
    pub fn decor(&self, index: usize) -> Option<Decor> {
        Source::new(self.scenery.get(index * DECOR_BYTES..)?).take().ok()
    }

    /// A piece. Past the last there is none.
    pub fn piece(&self, index: usize) -> Option<Piece> {
        Source::new(self.pieces.get(index * PIECE_BYTES..)?).take().ok()
    }

    /// Whether each player has a piece.
    pub fn owners(&self) -> [bool; PLAYERS] {
        let mut owners = [false; PLAYERS + 1];
        for [.., owner] in self.pieces.as_chunks::<PIECE_BYTES>().0 {
            owners[Owner::player(*owner).index()] = true;
        }
        core::array::from_fn(|seat| owners[seat])
    }

    /// Sets row `y` of `land`, whose rows above it are set. The row starts at `offset` in the
    /// ground's bytes, which is 0 for the first. Gives the offset of the next.
    pub fn lay_row<const BLOCKS: usize>(
        &self,
        land: &mut Land<BLOCKS>,
        y: i32,
        mut offset: usize,
    ) -> Result<usize, Malformed> {
        let (side, mut x) = (1 << self.shift, 0);
        while x < side && side == Land::<BLOCKS>::SIDE {
            let byte = *self.ground.get(offset).ok_or(Malformed)?;
            let (count, (left, up)) = match byte >> 6 {
                TILE => {
                    land.set_tile(Cell::new(x, y), Tile { ground: byte & 7, height: byte >> 3 });
                    (x, offset) = (x + 1, offset + 1);
                    continue;
                }
                AGAIN if x > 0 => (byte & 63, (1, 0)),
                ABOVE if y > 0 => (byte & 63, (0, 1)),
                _ => return Err(Malformed),
            };
            for _ in 0..=count {
                land.set_tile(Cell::new(x, y), land.tile(Cell::new(x - left, y - up)));
                x += 1;
            }
            offset += 1;
        }
        if x == side { Ok(offset) } else { Err(Malformed) }
    }
}

/// How far the writing of a map has got. A blank one is at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Writer(Part);

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Part {
    Head,
    Scenery(u8),
    Pieces(u8),
    Rows(u16),
}

impl Writer {
    /// Sends one tick's share to `sink`, and tells whether that was the last. Nothing may change
    /// meanwhile. There are at most [`MAX_PROPS`] of `scenery`, which `decor` turns into what is
    /// stored, and [`MAX_PIECES`] of `pieces`.
    pub fn advance<T>(
        &mut self,
        cover: &Cover,
        (scenery, decor): (&[T], impl Fn(&T) -> Decor),
        pieces: &[Piece],
        ground: &Surface,
        sink: &mut dyn Sink,
    ) -> bool {
        let next = |first: u8, count| {
            Some(first + ITEMS_A_TICK as u8).filter(|&next| usize::from(next) < count)
        };
        self.0 = match self.0 {
            Part::Head => {
                sink.put(&[FORMAT, ground.shift as u8]);
                cover.write(sink);
                sink.put(&[scenery.len() as u8, pieces.len() as u8]);
                Part::Scenery(0)
            }
            Part::Scenery(first) => {
                let share = scenery.iter().skip(first.into()).take(ITEMS_A_TICK);
                share.for_each(|prop| decor(prop).write(sink));
                next(first, scenery.len()).map_or(Part::Pieces(0), Part::Scenery)
            }
            Part::Pieces(first) => {
                let share = pieces.iter().skip(first.into()).take(ITEMS_A_TICK);
                share.for_each(|piece| piece.write(sink));
                next(first, pieces.len()).map_or(Part::Rows(0), Part::Pieces)
            }
            Part::Rows(first) => {
                let side = 1 << ground.shift;
                let end = side.min(first + (CELLS_A_TICK >> ground.shift).max(1) as u16);
                for y in i32::from(first)..end.into() {
                    write_row(ground.row(y), if y > 0 { ground.row(y - 1) } else { &[] }, sink);
                }
                if end == side {
                    return true;
                }
                Part::Rows(end)
            }
        };
        false
    }
}

fn write_row(row: &[u8], above: &[u8], sink: &mut dyn Sink) {
    let (mut x, mut bytes, mut length) = (0, [0; LONGEST_RUN], 0);
    while x < row.len() {
        let rest = &row[x..row.len().min(x + LONGEST_RUN)];
        let again = if x > 0 { alike(rest, &row[x - 1..]) } else { 0 };
        let copied = alike(rest, above.get(x..).unwrap_or_default());
        let (count, byte) = match again.max(copied) {
            0 => (1, TILE << 6 | row[x] & GROUND_AND_HEIGHT),
            count => (count, if count == again { AGAIN } else { ABOVE } << 6 | (count - 1) as u8),
        };
        (bytes[length], length, x) = (byte, length + 1, x + count);
        if length == bytes.len() || x == row.len() {
            sink.put(&bytes[..core::mem::take(&mut length)]);
        }
    }
}

/// How many cells the two have in common at their starts.
fn alike(first: &[u8], second: &[u8]) -> usize {
    first.iter().zip(second).take_while(|&(a, b)| (a ^ b) & GROUND_AND_HEIGHT == 0).count()
}

#[cfg(test)]
mod tests {
    use pockstep::math::Random;

    use super::*;
    use crate::place::Area;
    use crate::terrain::blocks;

    type Square = Land<{ blocks(64) }>;
    const WHOLE: Area = Area::new(Cell::new(0, 0), 64);

    fn written(land: &Square, cover: &Cover, scenery: &[Decor], pieces: &[Piece]) -> Vec<u8> {
        let (mut writer, mut bytes) = (Writer::BLANK, Vec::new());
        let sink = &mut |part: &[u8]| bytes.extend_from_slice(part);
        while !writer.advance(cover, (scenery, |it| *it), pieces, &land.surface(), sink) {}
        bytes
    }

    fn ground_of(bytes: &[u8]) -> Result<Vec<Tile>, Malformed> {
        let (map, mut land) = (StoredMap::read(bytes)?, Square::BLANK);
        (0..64).try_fold(0, |offset, y| map.lay_row(&mut land, y, offset))?;
        Ok(WHOLE.cells().map(|cell| land.tile(cell)).collect())
    }

    fn painted(random: &mut Random, dabs: u32, size: i32) -> Square {
        let mut land = Square::BLANK;
        for _ in 0..dabs {
            let area = Area::new(Cell::new(random.range(0..=63), random.range(0..=63)), size);
            let tile = Tile { ground: random.below(8) as u8, height: random.below(8) as u8 };
            area.cells().for_each(|cell| land.set_tile(cell, tile));
        }
        land
    }

    #[test]
    fn any_map_reads_back_as_it_was_and_within_the_limit() {
        let (mut random, at) = (Random::new(5), Spot::px(1000, 7));
        let name = MapName::new("ten letter").unwrap();
        let cover = Cover { name, tag: 9, teams: [3, 2, 2, 0], homes: [Some(at); PLAYERS] };
        let decor = |n| Decor { kind: Name::of("rock"), at, turn: Heading(n), scale: 9 };
        let piece = |n| Piece { kind: Name::of("tank"), at: Spot::px(n, 3), owner: Owner::NOBODY };
        for (dabs, size, count) in [(0, 1, 0), (40, 9, 16), (400, 3, 17), (20_000, 1, MAX_PROPS)] {
            let land = painted(&mut random, dabs, size);
            let scenery: Vec<_> = (0..count as u8).map(decor).collect();
            let pieces: Vec<_> = (0..2 * count as i32).map(piece).collect();
            let bytes = written(&land, &cover, &scenery, &pieces);
            assert!(bytes.len() <= StoredMap::max_bytes(64));
            let map = StoredMap::read(&bytes).unwrap();
            assert_eq!((map.cover, map.cover.name.as_str()), (cover, "TEN-LETTER"));
            assert_eq!(Vec::from_iter((0..).map_while(|index| map.decor(index))), scenery);
            assert_eq!(Vec::from_iter((0..).map_while(|index| map.piece(index))), pieces);
            assert!(WHOLE.cells().map(|cell| land.tile(cell)).eq(ground_of(&bytes).unwrap()));
        }
    }

    #[test]
    fn a_map_that_is_cut_short_or_of_a_later_format_is_refused() {
        let mut bytes = written(&painted(&mut Random::new(1), 12, 7), &Cover::BLANK, &[], &[]);
        assert!((0..bytes.len()).all(|length| ground_of(&bytes[..length]).is_err()));
        bytes[0] += 1;
        assert!(StoredMap::read(&bytes).is_err());
    }

    #[test]
    fn a_name_is_what_the_pad_can_spell() {
        assert_eq!(MapName::new("My_map.2...").unwrap().as_str(), "MY-MAP-2");
        assert_eq!(["", "...", "eleven-long", "lua ã", "a/b"].map(MapName::new), [None; 5]);
    }
}
