//! Reads a PNG as the console's colours, and makes tiles of it.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use png::{ColorType, DecodingError, Transformations};

use crate::Error;

/// The most pixels that a picture can have.
const MAX_PIXELS: usize = 4096 * 4096;
/// The longest side, which is as far as a position can reach.
const MAX_SIDE_PX: usize = 32_760;

/// A pixel that is drawn. It is an index if the picture keeps its palette, and else RGB555.
pub(crate) type Paint = u16;
/// The paints of a palette, in the order of their indices from 1.
pub(crate) type Paints = Vec<Paint>;
/// Eight rows of eight indices, leftmost lowest.
pub(crate) type Tile = [u32; 8];

/// A rectangle of a picture. It may reach outside, where all is clear.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Area {
    pub(crate) fn points(self) -> impl Iterator<Item = (i32, i32)> {
        let Self { x, y, width, height } = self;
        (y..y + height).flat_map(move |y| (x..x + width).map(move |x| (x, y)))
    }

    /// The areas of `width` by `height` that cover this one, row by row.
    pub(crate) fn grid(self, width: i32, height: i32) -> impl Iterator<Item = Self> {
        let ys = (self.y..self.y + self.height).step_by(height as usize);
        ys.flat_map(move |y| {
            (self.x..self.x + self.width).step_by(width as usize).map(move |x| Self {
                x,
                y,
                width,
                height,
            })
        })
    }
}

#[derive(Clone)]
pub(crate) struct Picture {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pixels: Vec<Option<Paint>>,
    /// The author's own palette, kept when it is the console's kind, so that swaps line up with it.
    kept: Option<[u16; 16]>,
}

impl Picture {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(|error| Error::unreadable(path, &error))?;
        let broken = |error: DecodingError| {
            Error::new(
                path,
                format!("is not a PNG that can be read: {error}"),
                "save it again as a PNG",
            )
        };
        let mut decoder = png::Decoder::new(BufReader::new(file));
        let header = decoder.read_header_info().map_err(broken)?;
        let (width, height) = (header.width as usize, header.height as usize);
        if width.max(height) > MAX_SIDE_PX || width * height > MAX_PIXELS {
            let problem =
                format!("is {width}x{height}; the limit is 16 million pixels, and 32,760 a side");
            return Err(Error::new(path, problem, "make it smaller, or split it"));
        }
        let is_indexed = header.color_type == ColorType::Indexed;
        if !is_indexed {
            decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        }
        let mut reader = decoder.read_info().map_err(broken)?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let layout = reader.next_frame(&mut bytes).map_err(broken)?;
        let mut picture =
            Self { width: width as i32, height: height as i32, pixels: Vec::new(), kept: None };
        if is_indexed {
            let bits = layout.bit_depth as usize;
            let index = |row: &[u8], x: usize| row[x * bits / 8] << (x * bits % 8) >> (8 - bits);
            let rows = bytes.chunks(layout.line_size);
            let indices = rows.flat_map(|row| (0..width).map(move |x| index(row, x)));
            picture.set_indices(&indices.collect::<Vec<_>>(), reader.info());
        } else {
            let pixels = bytes.chunks(layout.color_type.samples()).map(|pixel| match *pixel {
                [grey, alpha] => (alpha >= 128).then(|| rgb555([grey; 3])),
                [red, green, blue, alpha] => (alpha >= 128).then(|| rgb555([red, green, blue])),
                _ => None,
            });
            picture.pixels = pixels.collect();
        }
        Ok(picture)
    }

    fn set_indices(&mut self, indices: &[u8], info: &png::Info<'_>) {
        let (palette, _) = info.palette.as_deref().unwrap_or_default().as_chunks();
        let colour = |index: u8| palette.get(usize::from(index)).copied().map_or(0, rgb555);
        let alphas = info.trns.as_deref().unwrap_or_default();
        let is_drawn = |index: u8| alphas.get(usize::from(index)).is_none_or(|&alpha| alpha >= 128);
        let keeps = indices.iter().all(|&index| index < 16 && is_drawn(index) == (index != 0));
        self.kept = keeps.then(|| std::array::from_fn(|index| colour(index as u8)));
        let paint = |index: u8| if keeps { index.into() } else { colour(index) };
        self.pixels = indices.iter().map(|&index| is_drawn(index).then(|| paint(index))).collect();
    }

    pub(crate) fn whole(&self) -> Area {
        Area { x: 0, y: 0, width: self.width, height: self.height }
    }

    pub(crate) fn at(&self, x: i32, y: i32) -> Option<Paint> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if is_inside { self.pixels[(y * self.width + x) as usize] } else { None }
    }

    /// A copy of `area` alone.
    pub(crate) fn crop(&self, area: Area) -> Self {
        let pixels = area.points().map(|(x, y)| self.at(x, y)).collect();
        Self { width: area.width, height: area.height, pixels, kept: self.kept }
    }

    /// The smallest area that holds every drawn pixel of `area`.
    pub(crate) fn bounds(&self, area: Area) -> Option<Area> {
        let drawn = area.points().filter(|&(x, y)| self.at(x, y).is_some());
        let corners = drawn.map(|(x, y)| [x, y, x, y]);
        let [x, y, right, bottom] = corners
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
        Some(Area { x, y, width: right - x + 1, height: bottom - y + 1 })
    }

    /// The paints that a palette for `area` must have.
    pub(crate) fn paints(&self, area: Area) -> BTreeSet<Paint> {
        match self.kept {
            Some(_) => (1..16).collect(),
            None => area.points().filter_map(|(x, y)| self.at(x, y)).collect(),
        }
    }

    pub(crate) fn colour(&self, paint: Paint) -> u16 {
        self.kept.map_or(paint, |palette| palette[usize::from(paint)])
    }

    /// The hardware palette for up to 15 `paints`.
    pub(crate) fn palette(&self, paints: &[Paint]) -> [u16; 16] {
        let paint = |index: usize| paints.get(index.checked_sub(1)?);
        std::array::from_fn(|index| paint(index).map_or(0, |&paint| self.colour(paint)))
    }

    /// The tile whose top left corner is that of `area`.
    pub(crate) fn tile(&self, area: Area, paints: &[Paint]) -> Tile {
        let index = |paint| paints.iter().position(|&other| other == paint).map_or(0, |i| i + 1);
        let pixel = |x, y| self.at(area.x + x, area.y + y).map_or(0, index) as u32;
        std::array::from_fn(|y| (0..8).map(|x| pixel(x, y as i32) << (4 * x)).sum())
    }
}

fn rgb555([red, green, blue]: [u8; 3]) -> u16 {
    u16::from(red >> 3) | u16::from(green >> 3) << 5 | u16::from(blue >> 3) << 10
}
