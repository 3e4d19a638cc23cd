//! Cuts a sprite sheet into hardware sprites.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use bytemuck::Zeroable;
use pockstep::video::format::{MAX_CELS, MAX_PALETTES, MaskPlace, Piece, SHAPES, Sheet};

use crate::animation::Animation;
use crate::assemble::Words;
use crate::picture::{Area, OR_QUANTIZE, Paints, Picture, Tile};
use crate::settings::Section;
use crate::{Error, quantize};

/// The numbers by which a game's sprite cache knows tiles and palettes.
#[derive(Clone, Default)]
pub(crate) struct Numbering {
    cels: HashMap<Vec<Tile>, usize>,
    palettes: HashMap<[u16; 16], usize>,
}

impl Numbering {
    fn cel(&mut self, tiles: &[Tile], path: &Path) -> Result<u16, Error> {
        let next = self.cels.len();
        let number = *self.cels.entry(tiles.into()).or_insert(next);
        if number >= MAX_CELS {
            let problem = format!("takes the game past {MAX_CELS} different sprite pieces");
            return Err(Error::new(path, problem, "remove some frames, or flip them in the game"));
        }
        Ok(number as u16)
    }

    fn palette(&mut self, colours: [u16; 16], path: &Path) -> Result<u8, Error> {
        let next = self.palettes.len();
        u8::try_from(*self.palettes.entry(colours).or_insert(next)).map_err(|_| {
            let problem = format!("takes the game past {MAX_PALETTES} different sprite palettes");
            Error::new(path, problem, "save related sprites with the same 16-colour palette")
        })
    }
}

/// Converts a strip of colours to swap in.
pub(crate) fn convert_palette(path: &Path, numbering: &mut Numbering) -> Result<Vec<u32>, Error> {
    let picture = Picture::read(path)?;
    if picture.width > 16 || picture.height != 1 {
        let problem = format!("is {}x{}, but a palette is 16x1", picture.width, picture.height);
        return Err(Error::new(path, problem, "draw one pixel for each index, the first clear"));
    }
    let colour = |x| picture.at(x as i32, 0).filter(|_| x > 0).map_or(0, |p| picture.colour(p));
    let colours: [u16; 16] = std::array::from_fn(colour);
    let mut item = Words(vec![numbering.palette(colours, path)?.into()]);
    item.add(&colours);
    Ok(item.0)
}

/// The sheet of each of a file's `tags`.
pub(crate) fn convert(
    path: &Path,
    tags: &[Option<&str>],
    settings: &Section<'_>,
    numbering: &mut Numbering,
) -> Result<Vec<Vec<u32>>, Error> {
    Animation::read(path, tags, settings, |animation| encode(path, animation, settings, numbering))
}

pub(crate) fn encode(
    path: &Path,
    Animation { mut frames, pivots, timeline, slices }: Animation,
    settings: &Section<'_>,
    numbering: &mut Numbering,
) -> Result<Vec<u32>, Error> {
    let cuts: Vec<_> = frames.iter().zip(&pivots).map(|(frame, &at)| cut(frame, at)).collect();
    if settings.flag("quantize")? {
        for (frame, areas) in frames.iter_mut().zip(&cuts) {
            if areas.iter().any(|&area| frame.paints(area).len() > 15) {
                quantize::sprite(frame);
            }
        }
    }

    // Each frame's first piece is at its own index, and the others follow.
    let count: usize = cuts.iter().map(|areas| areas.len().max(1)).sum();
    let mut item = Words::default();
    item.reserve::<Sheet>(1);
    let pieces_at = item.reserve::<Piece>(count);
    let mut builder = Builder { path, numbering, item, pivots: &pivots, places: HashMap::new() };
    let mut pieces = vec![Piece::zeroed(); frames.len()];
    let shared: BTreeSet<_> = frames.iter().flat_map(|frame| frame.paints(frame.whole())).collect();
    for (index, (frame, areas)) in frames.iter().zip(cuts).enumerate() {
        for (nth, area) in areas.into_iter().enumerate() {
            // Frames with too many colours together get palettes of their own.
            let paints = if shared.len() <= 15 { shared.clone() } else { frame.paints(area) };
            let mut piece = builder.piece(frame, index, area, paints.into_iter().collect())?;
            if nth > 0 {
                piece.next = pieces.len() as u16;
                pieces.push(pieces[index]);
            }
            pieces[index] = piece;
        }
    }

    let mut item = builder.item;
    let placed = || frames.iter().zip(pivots.iter().copied());
    let masks: Vec<MaskPlace> = placed().map(|(frame, at)| mask(frame, at, &mut item)).collect();
    let sheet = Sheet {
        frames: frames.len() as u16,
        period_ticks: timeline.len() as u16,
        reciprocal: (1u64 << 32).div_ceil(timeline.len() as u64) as u32,
        timeline_at: item.add(&timeline),
        masks_at: item.add(&masks),
        pieces: count as u16,
        reach_px: placed().map(|(frame, pivot)| reach_px(frame, pivot)).max().unwrap_or(0),
    };
    for (id, places) in slices {
        item.add(&[id]);
        item.add(&places);
    }
    item.set(0, &[sheet]);
    item.set(pieces_at, &pieces);
    Ok(item.0)
}

/// How far a frame's farthest corner is from its pivot.
fn reach_px(frame: &Picture, [x, y]: [i32; 2]) -> u16 {
    let [x, y] = [(x, frame.width), (y, frame.height)].map(|(at, size)| at.max(size - at));
    (x * x + y * y).isqrt() as u16 + 1
}

/// Covers a frame's drawn pixels with hardware sprites that do not overlap.
fn cut(frame: &Picture, [pivot_x, pivot_y]: [i32; 2]) -> Vec<Area> {
    let Some(bounds) = frame.bounds(frame.whole()) else { return Vec::new() };
    let smallest = |drawn: Area| {
        let mut sizes =
            SHAPES.iter().map(|&(width, height, _)| (i32::from(width), i32::from(height)));
        sizes.find(|&(width, height)| width >= drawn.width && height >= drawn.height)
    };
    if let Some((width, height)) = smallest(bounds) {
        // As near as can be to centred on the pivot, so that it does not wobble as it turns.
        let x = (pivot_x - width / 2).clamp(bounds.x + bounds.width - width, bounds.x);
        let y = (pivot_y - height / 2).clamp(bounds.y + bounds.height - height, bounds.y);
        return vec![Area { x, y, width, height }];
    }
    let pieces = bounds.grid(64, 64).filter_map(|block| {
        let drawn = frame.bounds(block)?;
        let (width, height) = smallest(drawn)?;
        let (x, y) = (drawn.x.min(block.x + 64 - width), drawn.y.min(block.y + 64 - height));
        Some(Area { x, y, width, height })
    });
    pieces.collect()
}

struct Builder<'a> {
    path: &'a Path,
    numbering: &'a mut Numbering,
    item: Words,
    pivots: &'a [[i32; 2]],
    /// Where the item already has some tiles or colours.
    places: HashMap<Vec<u32>, u32>,
}

impl Builder<'_> {
    fn piece(
        &mut self,
        frame: &Picture,
        index: usize,
        area: Area,
        paints: Paints,
    ) -> Result<Piece, Error> {
        if paints.len() > 15 {
            let problem =
                format!("frame {index} uses {} colours; a sprite can have 15", paints.len());
            let help =
                format!("remove {} colours from that frame, {OR_QUANTIZE}", paints.len() - 15);
            return Err(Error::new(self.path, problem, help));
        }
        let tiles: Vec<Tile> = area.grid(8, 8).map(|tile| frame.tile(tile, &paints)).collect();
        let colours = frame.palette(&paints);
        let (width, height) = (area.width as u8, area.height as u8);
        // Twice the distance to a pixel's middle, squared, which keeps to whole numbers.
        let drawn = area.points().filter(|&(x, y)| frame.at(x, y).is_some());
        let reach = drawn.map(|(x, y)| {
            (2 * (x - area.x) + 1 - area.width).pow(2) + (2 * (y - area.y) + 1 - area.height).pow(2)
        });
        let [pivot_x, pivot_y] = self.pivots[index];
        Ok(Piece {
            offset: [area.x - pivot_x, area.y - pivot_y].map(|part| part as i16),
            shape: SHAPES
                .iter()
                .find(|shape| (shape.0, shape.1) == (width, height))
                .map_or(0, |s| s.2),
            width,
            height,
            next: 0,
            cel: self.numbering.cel(&tiles, self.path)?,
            palette: self.numbering.palette(colours, self.path)?,
            radius_px: (reach.max().unwrap_or(0).isqrt() / 2 + 1) as u8,
            tiles_at: self.store(tiles.as_flattened()),
            colours_at: self.store(&bytemuck::cast::<_, [u32; 8]>(colours)),
        })
    }

    fn store(&mut self, words: &[u32]) -> u32 {
        *self.places.entry(words.into()).or_insert_with(|| self.item.add(words))
    }
}

fn mask(frame: &Picture, pivot: [i32; 2], item: &mut Words) -> MaskPlace {
    let Some(bounds) = frame.bounds(frame.whole()) else { return MaskPlace::zeroed() };
    let word = |run: Area| {
        (0..32).map(|bit| u32::from(frame.at(run.x + bit, run.y).is_some()) << bit).sum()
    };
    MaskPlace {
        origin: [bounds.x - pivot[0], bounds.y - pivot[1]].map(|part| part as i16),
        size: [bounds.width as u16, bounds.height as u16],
        rows_at: item.add(&bounds.grid(32, 1).map(word).collect::<Vec<u32>>()),
    }
}
