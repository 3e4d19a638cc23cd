//! Aseprite files: their layers, cels, palettes and tilesets.
//!
//! `content!` needs the outline of a file with no dependencies, and this reads on from there. The
//! crates for the format each refuse something that Aseprite saves: user data, or tilemaps.

mod blend;
mod paint;

use std::collections::HashMap;
use std::path::Path;

use pockstep_index::Reader;
use pockstep_index::aseprite::Outline;

use crate::Error;
use crate::picture::bitmap::{Bitmap, Fault, Rgba, check_size};

const OLD_PALETTE: u16 = 0x0004;
const OLDEST_PALETTE: u16 = 0x0011;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const PALETTE: u16 = 0x2019;
const TILESET: u16 = 0x2023;

const MAX_LAYERS: usize = 1024;
const MAX_GROUP_DEPTH: usize = 32;

pub(crate) struct Document<'a> {
    path: &'a Path,
    pub(crate) outline: Outline<'a>,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// 1 if indexed, 2 if grey, and 4 if in colour.
    pixel_bytes: usize,
    clear_index: u8,
    layers: Vec<Layer>,
    /// By frame and layer.
    cels: HashMap<(usize, usize), Cel<'a>>,
    /// One for each frame.
    palettes: Vec<[Rgba; 256]>,
    tilesets: HashMap<u32, Tileset<'a>>,
}

struct Layer {
    is_shown: bool,
    is_background: bool,
    is_group: bool,
    /// The group that it is drawn into, if groups are drawn by themselves and then blended.
    parent: Option<usize>,
    mode: blend::Mode,
    opacity: u8,
    tileset: u32,
}

#[derive(Clone)]
struct Cel<'a> {
    x: i16,
    y: i16,
    opacity: u8,
    /// How many layers nearer it is drawn.
    lift: i16,
    encoding: u16,
    body: Reader<'a>,
}

struct Tileset<'a> {
    tiles: usize,
    width: usize,
    height: usize,
    /// `None` if they are in another file.
    pixels: Option<&'a [u8]>,
}

impl<'a> Document<'a> {
    pub(crate) fn read(path: &'a Path, bytes: &'a [u8]) -> Result<Self, Error> {
        Self::parse(path, Outline::read(path, bytes)?).map_err(|fault| error(path, fault))
    }

    /// What Aseprite shows for each of `frames`.
    pub(crate) fn paint(&self, frames: std::ops::Range<usize>) -> Result<Vec<Bitmap>, Error> {
        let mut painter = paint::Painter::new(self);
        frames.map(|frame| painter.frame(frame).map_err(|fault| error(self.path, fault))).collect()
    }

    /// Refuses tags that would take too long to paint.
    pub(crate) fn check_tags(&self) -> Result<(), Error> {
        paint::check_tags(self).map_err(|fault| error(self.path, fault))
    }

    /// How long a frame shows, to the nearest tick.
    pub(crate) fn ticks(&self, frame: usize) -> usize {
        ((usize::from(self.outline.frames[frame].duration_ms) * 60 + 500) / 1000).max(1)
    }

    fn parse(path: &'a Path, outline: Outline<'a>) -> Result<Self, Fault> {
        let mut header = outline.header.clone();
        let (width, height, bits) = (header.u16()?.into(), header.u16()?.into(), header.u16()?);
        check_size(width, height)?;
        if !matches!(bits, 8 | 16 | 32) {
            return Err(format!("it has {bits} bits a pixel").into());
        }
        let (flags, clear_index) = (header.u32()?, header.skip(10)?.u8()?);
        let (mut layers, mut groups, mut palettes) = (Vec::new(), Vec::new(), Vec::new());
        let (mut cels, mut tilesets) = (HashMap::new(), HashMap::new());
        let (mut palette, mut has_new_palette) = ([[0, 0, 0, 255]; 256], false);
        for (index, frame) in outline.frames.iter().enumerate() {
            has_new_palette |= frame.chunks.iter().any(|&(kind, _)| kind == PALETTE);
            for (kind, mut chunk) in frame.chunks.iter().cloned() {
                match kind {
                    LAYER => layers.push(layer(chunk, flags, &layers, &mut groups)?),
                    CEL => {
                        let layer = chunk.u16()?.into();
                        cels.insert((index, layer), cel(chunk, |frame| cels.get(&(frame, layer)))?);
                    }
                    PALETTE => read_palette(chunk, &mut palette)?,
                    OLD_PALETTE | OLDEST_PALETTE if !has_new_palette => {
                        read_old_palette(chunk, kind == OLDEST_PALETTE, &mut palette)?;
                    }
                    TILESET => _ = tilesets.insert(chunk.u32()?, tileset(chunk)?),
                    // User data, colour profiles and the like change no pixel.
                    _ => {}
                }
            }
            palettes.push(palette);
        }
        let pixel_bytes = usize::from(bits / 8);
        Ok(Self {
            path,
            outline,
            width,
            height,
            pixel_bytes,
            clear_index,
            layers,
            cels,
            palettes,
            tilesets,
        })
    }
}

fn error(path: &Path, fault: Fault) -> Error {
    match fault {
        Fault::Broken(cause) => pockstep_index::aseprite::unreadable(path, &cause),
        too_large => too_large.of(path, "an Aseprite file"),
    }
}

/// `groups` has the groups around the last of `layers`, outermost first.
fn layer(
    mut chunk: Reader<'_>,
    file_flags: u32,
    layers: &[Layer],
    groups: &mut Vec<usize>,
) -> Result<Layer, Fault> {
    let (flags, kind, depth) = (chunk.u16()?, chunk.u16()?, usize::from(chunk.u16()?));
    let (mode, opacity, name) = (chunk.skip(4)?.u16()?, chunk.u8()?, chunk.skip(3)?.text()?);
    if layers.len() == MAX_LAYERS || depth > MAX_GROUP_DEPTH {
        let limits = format!("{MAX_LAYERS} layers, in groups {MAX_GROUP_DEPTH} deep");
        return Err(format!("layer {name:?} is past the limit of {limits}").into());
    }
    let (is_visible, is_background, is_reference) =
        (flags & 1 != 0, flags & 8 != 0, flags & 64 != 0);
    let (has_opacity, blends_groups) = (file_flags & 1 != 0, file_flags & 2 != 0);
    groups.truncate(depth);
    let (parent, is_group) = (groups.last().copied(), kind == 1);
    groups.extend(is_group.then_some(layers.len()));
    let mode = blend::MODES.get(usize::from(mode)).filter(|_| kind <= 2);
    let &mode = mode.ok_or_else(|| format!("layer {name:?} has an unknown type or blend mode"))?;
    Ok(Layer {
        is_shown: is_visible && !is_reference && parent.is_none_or(|group| layers[group].is_shown),
        is_background,
        is_group: is_group && blends_groups,
        parent: parent.filter(|_| blends_groups),
        mode: if is_background { blend::Mode::Normal } else { mode },
        opacity: if has_opacity && !is_background { opacity } else { 255 },
        tileset: if kind == 2 { chunk.u32()? } else { 0 },
    })
}

/// `earlier` finds the same layer's cel in another frame.
fn cel<'a: 'b, 'b>(
    mut chunk: Reader<'a>,
    earlier: impl Fn(usize) -> Option<&'b Cel<'a>>,
) -> Result<Cel<'a>, Fault> {
    const LINKED: u16 = 1;
    let (x, y, opacity) = (chunk.i16()?, chunk.i16()?, chunk.u8()?);
    let (encoding, lift, body) = (chunk.u16()?, chunk.i16()?, chunk.skip(5)?.clone());
    if encoding != LINKED {
        return Ok(Cel { x, y, opacity, lift, encoding, body });
    }
    let source = earlier(chunk.u16()?.into()).ok_or("a cel is linked to one that is missing")?;
    Ok(Cel { x, y, opacity, lift, ..source.clone() })
}

fn tileset(mut chunk: Reader<'_>) -> Result<Tileset<'_>, Fault> {
    let (flags, tiles) = (chunk.u32()?, chunk.u32()? as usize);
    let (width, height) = (chunk.u16()?.into(), chunk.u16()?.into());
    check_size(width, height)?;
    chunk.skip(16)?.text()?;
    let (is_linked, is_included) = (flags & 1 != 0, flags & 2 != 0);
    chunk.skip(if is_linked { 8 } else { 0 })?;
    let pixels = if is_included { Some(chunk.skip(4)?.rest()) } else { None };
    Ok(Tileset { tiles, width, height, pixels })
}

fn read_palette(mut chunk: Reader<'_>, palette: &mut [Rgba; 256]) -> Result<(), Fault> {
    let (first, last) = (chunk.skip(4)?.u32()? as usize, chunk.u32()? as usize);
    chunk.skip(8)?;
    for colour in palette.iter_mut().take(last.saturating_add(1)).skip(first) {
        let has_name = chunk.u16()? & 1 != 0;
        *colour = chunk.u32()?.to_le_bytes();
        if has_name {
            chunk.text()?;
        }
    }
    Ok(())
}

fn read_old_palette(
    mut chunk: Reader<'_>,
    has_six_bits: bool,
    palette: &mut [Rgba; 256],
) -> Result<(), Fault> {
    let mut first = 0;
    for _ in 0..chunk.u16()? {
        first += usize::from(chunk.u8()?);
        // A count of 0 means 256.
        let count = usize::from(chunk.u8()?.wrapping_sub(1)) + 1;
        let (colours, _) = chunk.take(3 * count)?.as_chunks::<3>();
        for (place, colour) in palette.iter_mut().skip(first).zip(colours) {
            let [red, green, blue] = colour.map(|c| if has_six_bits { c << 2 | c >> 4 } else { c });
            *place = [red, green, blue, 255];
        }
    }
    Ok(())
}
