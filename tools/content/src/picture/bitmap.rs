//! A picture as its file has it, in whatever format the file's first bytes say.

use std::io::Cursor;
use std::path::Path;

use jpeg_decoder::PixelFormat;
use png::{ColorType, Transformations};
use pockstep_index::aseprite::is_aseprite;
use pockstep_index::read_bytes;

use super::bmp;
use crate::Error;
use crate::aseprite::Document;

/// The most pixels that a picture can have.
const MAX_PIXELS: usize = 4096 * 4096;
/// The longest side, which is as far as a position can reach.
const MAX_SIDE_PX: usize = 32_760;

/// Red, green, blue and opacity.
pub(crate) type Rgba = [u8; 4];

pub(crate) struct Bitmap {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Row by row.
    pub(crate) pixels: Vec<Rgba>,
    /// Each pixel's place in `palette`, if the picture is indexed.
    pub(crate) indices: Option<Vec<u8>>,
    pub(crate) palette: Vec<Rgba>,
}

/// Why a decoder gave up.
pub(crate) enum Fault {
    TooLarge(usize, usize),
    Broken(String),
}

impl<T: std::fmt::Display> From<T> for Fault {
    fn from(cause: T) -> Self {
        Self::Broken(cause.to_string())
    }
}

impl Fault {
    /// The error for a file that claims to be of `format`, as in "a PNG".
    pub(crate) fn of(self, path: &Path, format: &str) -> Error {
        match self {
            Self::TooLarge(width, height) => Error::new(
                path,
                format!("is {width}x{height}; the limit is 16 million pixels, and 32,760 a side"),
                "make it smaller, or split it",
            ),
            Self::Broken(cause) => Error::new(
                path,
                format!("is not {format} that can be read: {cause}"),
                format!("save it again as {format}"),
            ),
        }
    }
}

/// Refuses a size before any room is made for it.
pub(crate) fn check_size(width: usize, height: usize) -> Result<(), Fault> {
    if width.max(height) > MAX_SIDE_PX || width * height > MAX_PIXELS {
        return Err(Fault::TooLarge(width, height));
    }
    if width * height == 0 { Err("it has no pixels".into()) } else { Ok(()) }
}

impl Bitmap {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        Self::decode(path, &read_bytes(path)?)
    }

    /// Of an Aseprite file, this is the first frame.
    pub(crate) fn decode(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        match bytes {
            _ if is_aseprite(bytes) => Ok(Document::read(path, bytes)?.paint(0..1)?.remove(0)),
            [0x89, b'P', b'N', b'G', ..] => png(bytes).map_err(|fault| fault.of(path, "a PNG")),
            [0xFF, 0xD8, ..] => jpeg(bytes).map_err(|fault| fault.of(path, "a JPG")),
            [b'B', b'M', ..] => bmp::decode(bytes).map_err(|fault| fault.of(path, "a BMP")),
            _ => Err(Error::new(
                path,
                "is not a PNG, BMP, JPG or Aseprite picture",
                "save it again as one of those",
            )),
        }
    }

    pub(crate) fn direct(width: usize, height: usize, pixels: Vec<Rgba>) -> Self {
        Self { width, height, pixels, indices: None, palette: Vec::new() }
    }

    /// An index past the palette's end is black, as browsers show it.
    pub(crate) fn indexed(width: usize, indices: Vec<u8>, mut palette: Vec<Rgba>) -> Self {
        palette.resize(256, [0, 0, 0, 255]);
        let pixels = indices.iter().map(|&index| palette[usize::from(index)]).collect();
        Self { width, height: indices.len() / width, pixels, indices: Some(indices), palette }
    }

    /// One or more frames of the same size, one under the other.
    pub(crate) fn stack(mut frames: Vec<Self>) -> Self {
        let mut all = frames.remove(0);
        for frame in frames {
            let indices = all.indices.zip(frame.indices).filter(|_| frame.palette == all.palette);
            all.indices = indices.map(|(mut upper, lower)| {
                upper.extend(lower);
                upper
            });
            all.pixels.extend(frame.pixels);
            all.height += frame.height;
        }
        all
    }

    /// Makes every pixel of exactly this colour clear.
    pub(crate) fn clear_colour(&mut self, key: [u8; 3]) {
        self.pixels.iter_mut().filter(|pixel| pixel[..3] == key).for_each(|pixel| pixel[3] = 0);
    }
}

/// The `x`th value of `bits` bits in a row that has its leftmost highest.
pub(super) fn unpack(row: &[u8], x: usize, bits: usize) -> u8 {
    row[x * bits / 8] << (x * bits % 8) >> (8 - bits)
}

fn png(bytes: &[u8]) -> Result<Bitmap, Fault> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info()?;
    check_size(header.width as usize, header.height as usize)?;
    let is_indexed = header.color_type == ColorType::Indexed;
    if !is_indexed {
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    }
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let layout = reader.next_frame(&mut bytes)?;
    let (width, height) = (layout.width as usize, layout.height as usize);
    let bytes = &bytes[..layout.buffer_size()];
    if !is_indexed {
        let pixels = bytes.chunks(layout.color_type.samples()).map(|pixel| match *pixel {
            [grey, alpha] => [grey, grey, grey, alpha],
            _ => pixel.try_into().unwrap_or_default(),
        });
        return Ok(Bitmap::direct(width, height, pixels.collect()));
    }
    let (colours, _) = reader.info().palette.as_deref().ok_or("it has no palette")?.as_chunks();
    let alphas = reader.info().trns.as_deref().unwrap_or_default();
    let alphas = alphas.iter().copied().chain(std::iter::repeat(255));
    let palette = colours.iter().zip(alphas).map(|(&[r, g, b], alpha)| [r, g, b, alpha]);
    let bits = layout.bit_depth as usize;
    let rows = bytes.chunks(layout.line_size);
    let indices = rows.flat_map(|row| (0..width).map(move |x| unpack(row, x, bits)));
    Ok(Bitmap::indexed(width, indices.collect(), palette.collect()))
}

fn jpeg(bytes: &[u8]) -> Result<Bitmap, Fault> {
    let mut decoder = jpeg_decoder::Decoder::new(bytes);
    decoder.read_info()?;
    let info = decoder.info().ok_or("it has no header")?;
    let (width, height) = (info.width.into(), info.height.into());
    check_size(width, height)?;
    if info.coding_process == jpeg_decoder::CodingProcess::Lossless
        || info.pixel_format == PixelFormat::L16
    {
        return Err("it is lossless, or deeper than 8 bits".into());
    }
    let bytes = decoder.decode()?;
    let pixels = bytes.chunks(info.pixel_format.pixel_bytes()).map(|pixel| match *pixel {
        [red, green, blue] => [red, green, blue, 255],
        [cyan, magenta, yellow, black] => {
            let light = |ink: u8| (u16::from(!ink) * u16::from(!black) / 255) as u8;
            [light(cyan), light(magenta), light(yellow), 255]
        }
        _ => [pixel[0], pixel[0], pixel[0], 255],
    });
    let pixels: Vec<Rgba> = pixels.collect();
    if pixels.len() != width * height {
        return Err("it ends early".into());
    }
    let orientation = decoder.exif_data().and_then(orientation).unwrap_or(1);
    Ok(upright(&Bitmap::direct(width, height, pixels), orientation))
}

/// Which way a camera was held: Exif's number from 1 to 8.
fn orientation(exif: &[u8]) -> Option<usize> {
    let number = |at: usize, length: usize| {
        let (bytes, add) = (exif.get(at..)?.get(..length)?, |sum, &b| sum << 8 | usize::from(b));
        let is_big_endian = exif.starts_with(b"MM");
        Some(if is_big_endian { bytes.iter().fold(0, add) } else { bytes.iter().rfold(0, add) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|nth| directory + 2 + 12 * nth);
    number(entries.find(|&at| number(at, 2) == Some(0x112))? + 8, 2)
}

fn upright(stored: &Bitmap, orientation: usize) -> Bitmap {
    let (across, down) = (stored.width, stored.height);
    let is_on_side = matches!(orientation, 5..=8);
    let (width, height) = if is_on_side { (down, across) } else { (across, down) };
    let pixel = |index: usize| {
        let (x, y) = (index % width, index / width);
        let (x, y) = if is_on_side { (y, x) } else { (x, y) };
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { across - 1 - x } else { x };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) { down - 1 - y } else { y };
        stored.pixels[y * across + x]
    };
    Bitmap::direct(width, height, (0..width * height).map(pixel).collect())
}
