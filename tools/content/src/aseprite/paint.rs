//! Flattens the layers of a frame.

use std::collections::HashMap;
use std::io::Read;

use flate2::read::ZlibDecoder;
use pockstep_index::Reader;

use super::{Cel, Document, Layer, blend};
use crate::picture::bitmap::{Bitmap, Fault, Rgba};

/// How many pixels one id's frames may unpack and paint. A small file can ask for any number.
const MAX_WORK_PIXELS: usize = 64 << 20;

const RAW: u16 = 0;
const COMPRESSED: u16 = 2;
const TILEMAP: u16 = 3;

/// Each pixel, with the index that was last painted on it.
type Canvas = Vec<(Rgba, u8)>;

pub(super) struct Painter<'a> {
    document: &'a Document<'a>,
    frame: usize,
    pixels_left: usize,
    /// The pixels of the tilesets that have been needed.
    tiles: HashMap<u32, Vec<u8>>,
}

/// Refuses a file whose tags, each of which is painted by itself, pass the limit together.
pub(super) fn check_tags(document: &Document<'_>) -> Result<(), Fault> {
    let shown = || document.layers.iter().filter(|layer| layer.is_shown);
    let canvases = 1 + shown().filter(|layer| layer.is_group).count() as u64;
    let canvas_pixels = canvases * (document.width * document.height) as u64;
    let mut frame_pixels = vec![canvas_pixels; document.outline.frames.len()];
    for (&(frame, layer), cel) in &document.cels {
        let Some(layer) = document.layers.get(layer).filter(|it| it.is_shown) else { continue };
        let set = document.tilesets.get(&layer.tileset).filter(|_| cel.encoding == TILEMAP);
        let tile_pixels = set.map_or(1, |set| set.width * set.height) as u64;
        let mut body = cel.body.clone();
        let pixels = u64::from(body.u16()?) * u64::from(body.u16()?) * tile_pixels;
        frame_pixels[frame] = frame_pixels[frame].saturating_add(pixels);
    }
    let sets =
        document.tilesets.values().map(|set| (set.width * set.height) as u64 * set.tiles as u64);
    let sets_pixels = sets.fold(0, u64::saturating_add);
    let tags = document.outline.tags.iter();
    let pixels = tags.flat_map(|tag| frame_pixels[tag.frames.clone()].iter().chain([&sets_pixels]));
    if pixels.copied().fold(0, u64::saturating_add) > MAX_WORK_PIXELS as u64 {
        return Err("its tags together pass the limit of 64 million pixels".into());
    }
    Ok(())
}

impl<'a> Painter<'a> {
    pub(super) fn new(document: &'a Document<'a>) -> Self {
        Self { document, frame: 0, pixels_left: MAX_WORK_PIXELS, tiles: HashMap::new() }
    }

    pub(super) fn frame(&mut self, frame: usize) -> Result<Bitmap, Fault> {
        self.frame = frame;
        let Document { width, height, pixel_bytes, palettes, .. } = self.document;
        let canvas = self.group(None)?;
        let palette = &palettes[frame];
        // Blending can make colours that have no index.
        let is_unmixed =
            |&(pixel, index): &(Rgba, u8)| pixel[3] == 0 || pixel == palette[usize::from(index)];
        let is_indexed = *pixel_bytes == 1 && canvas.iter().all(is_unmixed);
        let (pixels, indices) = canvas.into_iter().unzip();
        let (indices, palette) = (is_indexed.then_some(indices), palette.into());
        Ok(Bitmap { width: *width, height: *height, pixels, indices, palette })
    }

    fn group(&mut self, group: Option<usize>) -> Result<Canvas, Fault> {
        let (document, frame) = (self.document, self.frame);
        let pixels = self.spend(document.width, document.height)?;
        let mut canvas = vec![([0; 4], document.clear_index); pixels];
        let layers = document.layers.iter().enumerate();
        let layers = layers.filter(|(_, layer)| layer.is_shown && layer.parent == group);
        let mut layers: Vec<_> = layers
            .map(|(index, layer)| (index, layer, document.cels.get(&(frame, index))))
            .collect();
        layers.sort_by_key(|&(index, _, cel)| {
            let lift = cel.map_or(0, |cel| i32::from(cel.lift));
            (index as i32 + lift, lift)
        });
        for (index, layer, cel) in layers {
            if layer.is_group {
                for (under, over) in canvas.iter_mut().zip(self.group(Some(index))?) {
                    cover(under, over, layer, layer.opacity);
                }
            } else if let Some(cel) = cel {
                self.cel(&mut canvas, layer, cel)?;
            }
        }
        Ok(canvas)
    }

    fn cel(&mut self, canvas: &mut Canvas, layer: &Layer, cel: &Cel<'_>) -> Result<(), Fault> {
        let (document, mut body) = (self.document, cel.body.clone());
        let (width, height) = (body.u16()?.into(), body.u16()?.into());
        let length = self.spend(width, height)? * document.pixel_bytes;
        let (width, bytes) = match cel.encoding {
            RAW => (width, body.take(length)?.into()),
            COMPRESSED => (width, inflate(body.rest(), length)?),
            TILEMAP => self.tilemap(body, layer, width, height)?,
            _ => return Err("a cel is of an unknown type".into()),
        };
        let opacity = blend::times(cel.opacity.into(), layer.opacity.into()) as u8;
        let place = |start: i16, offset: usize, size: usize| {
            offset.checked_add_signed(start.into()).filter(|&place| place < size)
        };
        for (nth, pixel) in bytes.chunks(document.pixel_bytes).enumerate() {
            let over = match *pixel {
                [index] if index == document.clear_index && !layer.is_background => continue,
                [index] => (document.palettes[self.frame][usize::from(index)], index),
                [grey, alpha] => ([grey, grey, grey, alpha], 0),
                _ => (pixel.try_into().unwrap_or_default(), 0),
            };
            if let Some(x) = place(cel.x, nth % width, document.width)
                && let Some(y) = place(cel.y, nth / width, document.height)
            {
                cover(&mut canvas[y * document.width + x], over, layer, opacity);
            }
        }
        Ok(())
    }

    /// The width and the pixels of a cel that is made of tiles.
    fn tilemap(
        &mut self,
        mut body: Reader<'_>,
        layer: &Layer,
        columns: usize,
        rows: usize,
    ) -> Result<(usize, Vec<u8>), Fault> {
        let Document { tilesets, pixel_bytes: step, clear_index, .. } = self.document;
        let set = tilesets.get(&layer.tileset).ok_or("a layer's tileset is missing")?;
        if !self.tiles.contains_key(&layer.tileset) {
            let length = self.spend(set.width * set.height, set.tiles)? * step;
            let packed = set.pixels.ok_or("a tileset is kept in another file")?;
            self.tiles.insert(layer.tileset, inflate(packed, length)?);
        }
        if body.u16()? != 32 {
            return Err("a tilemap does not have 32 bits a tile".into());
        }
        let (number, flip_x, flip_y, swap) = (body.u32()?, body.u32()?, body.u32()?, body.u32()?);
        let cells = inflate(body.skip(10)?.rest(), 4 * columns * rows)?;
        let width = columns * set.width;
        let clear = if *step == 1 { *clear_index } else { 0 };
        let mut bytes = vec![clear; self.spend(width, rows * set.height)? * step];
        let tiles = &self.tiles[&layer.tileset];
        for (nth, pixel) in bytes.chunks_mut(*step).enumerate() {
            let (x, y) = (nth % width, nth / width);
            let cell = cells.as_chunks().0[y / set.height * columns + x / set.width];
            let (cell, x, y) = (u32::from_le_bytes(cell), x % set.width, y % set.height);
            let x = if cell & flip_x != 0 { set.width - 1 - x } else { x };
            let y = if cell & flip_y != 0 { set.height - 1 - y } else { y };
            let (x, y) = if cell & swap != 0 { (y, x) } else { (x, y) };
            let tile = (cell & number) as usize;
            if tile < set.tiles && x < set.width && y < set.height {
                let at = ((tile * set.height + y) * set.width + x) * step;
                pixel.copy_from_slice(&tiles[at..at + step]);
            }
        }
        Ok((width, bytes))
    }

    /// Counts pixels against the limit before room is made for them, and gives their number.
    fn spend(&mut self, width: usize, height: usize) -> Result<usize, Fault> {
        let pixels = width.saturating_mul(height);
        let left = self.pixels_left.checked_sub(pixels);
        self.pixels_left = left.ok_or("its frames and cels pass the limit of 64 million pixels")?;
        Ok(pixels)
    }
}

fn cover(under: &mut (Rgba, u8), (over, index): (Rgba, u8), layer: &Layer, opacity: u8) {
    if over[3] != 0 {
        *under = (layer.mode.blend(under.0, over, opacity), index);
    }
}

fn inflate(packed: &[u8], length: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    match ZlibDecoder::new(packed).take(length as u64 + 1).read_to_end(&mut bytes) {
        Ok(read) if read == length => Ok(bytes),
        _ => Err("a cel or a tileset is damaged".into()),
    }
}
