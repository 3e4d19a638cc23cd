//! A picture in the console's colours, and the tiles of it.

pub(crate) mod bitmap;
mod bmp;

use std::collections::BTreeSet;
use std::path::Path;

use crate::Error;
use crate::settings::Section;
use bitmap::{Bitmap, Rgba};

/// The remedy that every error about colours ends with.
pub(crate) const OR_QUANTIZE: &str = "or set `quantize = true` for this file";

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

impl From<Bitmap> for Picture {
    fn from(bitmap: Bitmap) -> Self {
        let mut picture =
            Self::from_rgba(bitmap.width as i32, bitmap.height as i32, &bitmap.pixels);
        let Some(indices) = bitmap.indices else { return picture };
        let mut pairs = indices.iter().zip(&picture.pixels);
        if pairs.all(|(&index, pixel)| index < 16 && pixel.is_some() == (index != 0)) {
            picture.kept = Some(std::array::from_fn(|index| rgb555(bitmap.palette[index])));
            picture.pixels = indices.iter().map(|&i| (i != 0).then_some(i.into())).collect();
        }
        picture
    }
}

impl Picture {
    /// Reads a picture that has no settings.
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        Ok(Bitmap::read(path)?.into())
    }

    /// Clears what the setting `transparent` names.
    pub(crate) fn keyed(mut bitmap: Bitmap, settings: &Section<'_>) -> Result<Self, Error> {
        if !settings.has("transparent") {
            return Ok(bitmap.into());
        }
        let word = settings.text("transparent").unwrap_or_default().trim();
        let digits = Some(word.trim_start_matches('#')).filter(|digits| digits.len() == 6);
        let colour = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let help = "write a colour such as \"#ff00ff\" or, for an indexed picture, an index";
        match (colour.map(u32::to_be_bytes), word.parse::<u8>(), &bitmap.indices) {
            (Some([_, key @ ..]), ..) => bitmap.clear_colour(key),
            (_, Ok(key), Some(indices)) => {
                let pairs = bitmap.pixels.iter_mut().zip(indices);
                pairs.filter(|&(_, &index)| index == key).for_each(|(pixel, _)| pixel[3] = 0);
            }
            (_, Ok(_), None) => {
                let problem = "is an index, but the picture has no palette";
                return Err(settings.error("transparent", problem, help));
            }
            _ => return Err(settings.error("transparent", "is not a colour or an index", help)),
        }
        Ok(bitmap.into())
    }

    /// A picture of RGB555 colours, row by row, with `None` where it is clear.
    pub(crate) fn from_colours(width: i32, height: i32, pixels: Vec<Option<u16>>) -> Self {
        assert_eq!(pixels.len(), (width * height) as usize);
        Self { width, height, pixels, kept: None }
    }

    /// A pixel that is less than half opaque is clear.
    pub(crate) fn from_rgba(width: i32, height: i32, pixels: &[Rgba]) -> Self {
        let colours = pixels.iter().map(|&pixel| (pixel[3] >= 128).then(|| rgb555(pixel)));
        Self::from_colours(width, height, colours.collect())
    }

    /// The colour of each drawn pixel of `area`.
    pub(crate) fn colours(&self, area: Area) -> impl Iterator<Item = u16> {
        area.points().filter_map(|(x, y)| self.at(x, y)).map(|paint| self.colour(paint))
    }

    /// Changes the colours of `area`.
    pub(crate) fn recolour(&mut self, area: Area, change: impl Fn(u16) -> u16) {
        let changed = |(x, y)| self.at(x, y).map(|paint| change(self.colour(paint)));
        self.paste(area, &area.points().map(changed).collect::<Vec<_>>());
    }

    /// Fills `area` with RGB555 colours, which gives up the author's indices.
    pub(crate) fn paste(&mut self, area: Area, colours: &[Option<u16>]) {
        if let Some(palette) = self.kept.take() {
            self.pixels.iter_mut().flatten().for_each(|paint| *paint = palette[*paint as usize]);
        }
        for ((x, y), &colour) in area.points().zip(colours) {
            if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
                self.pixels[(y * self.width + x) as usize] = colour;
            }
        }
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

fn rgb555([red, green, blue, _]: Rgba) -> u16 {
    u16::from(red >> 3) | u16::from(green >> 3) << 5 | u16::from(blue >> 3) << 10
}
