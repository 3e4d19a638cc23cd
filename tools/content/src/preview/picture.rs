//! A picture, as a sprite or as a background.

use std::path::Path;

use pockstep_index::aseprite::is_aseprite;
use pockstep_index::{Kind, read_bytes};

use super::{Image, Options};
use crate::animation::{self, Animation};
use crate::aseprite::Document;
use crate::picture::Picture;
use crate::picture::bitmap::Bitmap;
use crate::settings::{Alone, Section};
use crate::sheet::{self, Numbering};
use crate::{Error, map};

/// The side of the largest hardware sprite.
const SMALL_PX: i32 = 64;
/// As many 8x8 tiles as sprite memory holds at once.
const SPRITE_TILES: usize = 1024;

type Way = fn(&Path, &Section<'_>, usize) -> Result<Image, Error>;

/// One frame of a picture, at its own size.
///
/// In a content folder it is what its place and settings make it. Elsewhere a small one is a sprite
/// and a large one a background, unless it fits only the other way.
pub fn picture(path: &Path, options: &Options) -> Result<Image, Error> {
    let alone = Alone::read(path)?;
    let (settings, frame) = (&alone.section(options.quantize), options.frame);
    match alone.kind {
        Some(Kind::Sprite) => sprite(path, settings, frame),
        Some(Kind::Map) => background(path, settings, frame),
        Some(Kind::Palette) => palette(path, frame),
        Some(Kind::Font) => super::font::glyphs(path, settings, frame),
        _ => {
            let picture = one_frame(path, frame)?;
            let drawn = picture.bounds(picture.whole());
            let tiles = drawn.map_or(0, |drawn| drawn.grid(8, 8).count());
            let ways: &[Way] = match picture.width.max(picture.height) {
                ..=SMALL_PX => &[sprite, still],
                _ if tiles <= SPRITE_TILES => &[still, sprite],
                _ => &[still],
            };
            // Colours are given up only if no way keeps them all.
            let exact = ways.iter().find_map(|way| way(path, &alone.section(false), frame).ok());
            exact.map_or_else(|| ways[0](path, settings, frame), Ok)
        }
    }
}

fn one_frame(path: &Path, frame: usize) -> Result<Picture, Error> {
    let bytes = read_bytes(path)?;
    if !is_aseprite(&bytes) {
        check_frame(path, frame, 1)?;
        return Ok(Bitmap::decode(path, &bytes)?.into());
    }
    let document = Document::read(path, &bytes)?;
    check_frame(path, frame, document.outline.frames.len())?;
    Ok(document.paint(frame..frame + 1)?.remove(0).into())
}

fn sprite(path: &Path, settings: &Section<'_>, frame: usize) -> Result<Image, Error> {
    let animation = Animation::read(path, &[None], settings, Ok)?.remove(0);
    check_frame(path, frame, animation.frames.len())?;
    let (source, pivot) = (&animation.frames[frame], animation.pivots[frame]);
    let mut image = Image::clear(source.width, source.height);
    let item = sheet::encode(path, animation, settings, &mut Numbering::default())?;
    image.draw_sprite(&item, frame, pivot);
    Ok(image)
}

fn background(path: &Path, settings: &Section<'_>, frame: usize) -> Result<Image, Error> {
    let (frames, _) = animation::background(path, settings)?;
    check_frame(path, frame, frames.len())?;
    draw_map(path, frames, settings, frame)
}

/// One frame alone, as a background.
fn still(path: &Path, settings: &Section<'_>, frame: usize) -> Result<Image, Error> {
    draw_map(path, vec![one_frame(path, frame)?], settings, 0)
}

fn draw_map(
    path: &Path,
    frames: Vec<Picture>,
    settings: &Section<'_>,
    frame: usize,
) -> Result<Image, Error> {
    let mut image = Image::clear(frames[0].width, frames[0].height);
    image.draw_map(&map::encode(path, frames, None, settings)?, frame, [0, 0]);
    Ok(image)
}

fn palette(path: &Path, frame: usize) -> Result<Image, Error> {
    check_frame(path, frame, 1)?;
    let item = sheet::convert_palette(path, &mut Numbering::default())?;
    let mut image = Image::clear(Picture::read(path)?.width, 1);
    let colours = (0..).zip(bytemuck::cast_slice(&item[1..])).skip(1);
    colours.for_each(|(x, &colour)| image.set(x, 0, colour));
    Ok(image)
}

pub(super) fn check_frame(path: &Path, frame: usize, count: usize) -> Result<(), Error> {
    if frame < count {
        return Ok(());
    }
    let help = format!("choose a frame from 0 to {}", count - 1);
    Err(Error::new(path, format!("has no frame {frame}"), help))
}
