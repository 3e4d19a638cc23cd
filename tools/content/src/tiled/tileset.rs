//! Tilesets, and the pictures of their tiles.

use std::cell::{Cell, RefCell};
use std::collections::hash_map::{Entry, HashMap};
use std::path::PathBuf;
use std::rc::Rc;

use super::element::{Element, SAVE_AGAIN};
use super::encoding::Gid;
use super::properties::Properties;
use crate::Error;
use crate::picture::bitmap::{Bitmap, Rgba};
use crate::picture::{Area, Picture};

/// The most pixels that the pictures of a map can have between them.
const MAX_PIXELS: usize = 64 << 20;
/// The most frames that an animated tile can have.
pub(super) const MAX_FRAMES: usize = 64;
/// The most pixels that the different tiles of a map can have, in all their frames.
pub(super) const MAX_LOOK_PIXELS: usize = 64 << 20;
/// Old JSON says what it has to say of a tile in two places.
const MAX_DESCRIPTIONS: usize = 2;

/// Something that a layer shows: a tile with its flips, or an image.
pub(super) struct Look {
    /// One, unless it is animated.
    pub(super) frames: Vec<Picture>,
    /// The tick at which each frame ends.
    pub(super) ends: Vec<u32>,
    pub(super) offset: [i32; 2],
}

/// The pictures of a map, each read when it is first needed.
#[derive(Default)]
pub(super) struct Images {
    read: RefCell<HashMap<PathBuf, Rc<Bitmap>>>,
    pixels: Cell<usize>,
}

impl Images {
    fn bitmap(&self, image: &Element) -> Result<Rc<Bitmap>, Error> {
        let help = "save the picture as a file of its own, and use that";
        let path = image.path("source")?.ok_or_else(|| image.error("names no file", help))?;
        let mut read = self.read.borrow_mut();
        if !read.contains_key(&path) {
            read.insert(path.clone(), Rc::new(Bitmap::read(&path)?));
            let total = self.pixels.get() + read[&path].pixels.len();
            self.pixels.set(total);
            if total > MAX_PIXELS {
                let problem = format!("brings the map to {total} pixels; it can use {MAX_PIXELS}");
                return Err(image.error(problem, "use fewer pictures, or smaller ones"));
            }
        }
        Ok(read[&path].clone())
    }

    pub(super) fn whole(&self, image: &Element) -> Result<Area, Error> {
        let bitmap = self.bitmap(image)?;
        Ok(Area { x: 0, y: 0, width: bitmap.width as i32, height: bitmap.height as i32 })
    }

    /// An `area` of a picture, with the flips of `gid`, multiplied by `tint`.
    pub(super) fn cut(
        &self,
        image: &Element,
        area: Area,
        gid: Gid,
        tint: Rgba,
    ) -> Result<Picture, Error> {
        let (bitmap, key) = (self.bitmap(image)?, image.colour("trans")?);
        let (width, height) =
            if gid.is_transposed() { (area.height, area.width) } else { (area.width, area.height) };
        let pixels = Area { x: 0, y: 0, width, height }.points().map(|(x, y)| {
            let x = if gid.flips_x() { width - 1 - x } else { x };
            let y = if gid.flips_y() { height - 1 - y } else { y };
            let (x, y) = if gid.is_transposed() { (y, x) } else { (x, y) };
            let pixel = bitmap.pixels[(area.y + y) as usize * bitmap.width + (area.x + x) as usize];
            if key == Some(pixel) { [0; 4] } else { multiply(pixel, tint) }
        });
        Ok(Picture::from_rgba(width, height, &pixels.collect::<Vec<_>>()))
    }
}

pub(super) fn multiply(a: Rgba, b: Rgba) -> Rgba {
    std::array::from_fn(|part| ((u32::from(a[part]) * u32::from(b[part]) + 127) / 255) as u8)
}

pub(super) struct Tileset {
    pub(super) element: Rc<Element>,
    image: Option<Rc<Element>>,
    offset: Option<Rc<Element>>,
    /// The tiles that have something said about them.
    described: HashMap<u32, Vec<Rc<Element>>>,
}

/// The tilesets of a map or a template, each with the number of its first tile.
pub(super) struct Tilesets(Vec<(u32, Rc<Tileset>)>);

/// The tileset files that have been read, so that naming one again costs nothing.
pub(super) type Files = HashMap<PathBuf, Rc<Tileset>>;

impl Tilesets {
    pub(super) fn read(owner: &Element, files: &mut Files) -> Result<Self, Error> {
        let mut sets = Vec::new();
        for mention in owner.all("tileset") {
            let set = match mention.keyed_path("source")? {
                Some((key, path)) => match files.entry(key) {
                    Entry::Occupied(known) => known.get().clone(),
                    Entry::Vacant(new) => {
                        new.insert(Tileset::new(Element::read(&path, "tileset")?)?).clone()
                    }
                },
                None => Tileset::new(mention.clone())?,
            };
            sets.push((mention.required("firstgid", 1..=u32::MAX)?, set));
        }
        sets.sort_by_key(|&(first, _)| first);
        Ok(Self(sets))
    }

    /// The tileset of a tile that `user` has, and its id there.
    pub(super) fn find(&self, gid: Gid, user: &Element) -> Result<(&Tileset, u32), Error> {
        let number = gid.number();
        let set = self.0[..self.0.partition_point(|&(first, _)| first <= number)].last();
        let lost = || user.error(format!("has tile {number}, which is in no tileset"), SAVE_AGAIN);
        set.map(|(first, set)| (&**set, number - first)).ok_or_else(lost)
    }
}

impl Tileset {
    fn new(element: Rc<Element>) -> Result<Rc<Self>, Error> {
        let mut described = HashMap::<_, Vec<_>>::new();
        for tile in element.all("tile") {
            let all = described.entry(tile.required("id", 0..=u32::MAX)?).or_default();
            if all.len() == MAX_DESCRIPTIONS {
                return Err(tile.error("is described again and again", SAVE_AGAIN));
            }
            all.push(tile.clone());
        }
        let [image, offset] = ["image", "tileoffset"].map(|tag| element.child(tag).cloned());
        Ok(Rc::new(Self { element, image, offset, described }))
    }

    pub(super) fn described(&self, id: u32) -> impl Iterator<Item = &Rc<Element>> {
        self.described.get(&id).into_iter().flatten()
    }

    pub(super) fn properties(&self, id: u32) -> Properties {
        self.described(id).fold(Properties::default(), |properties, tile| properties.and(tile))
    }

    pub(super) fn class(&self, id: u32) -> Option<&str> {
        self.described(id).find_map(|tile| tile.class())
    }

    pub(super) fn offset(&self) -> Result<[i32; 2], Error> {
        let Some(offset) = &self.offset else { return Ok([0; 2]) };
        Ok([offset.distance("x")? as i32, offset.distance("y")? as i32])
    }

    /// How the tile `id` looks with the flips of `gid`, on a map whose tiles are `grid_px`.
    pub(super) fn look(
        &self,
        id: u32,
        gid: Gid,
        tint: Rgba,
        grid_px: [i32; 2],
        images: &Images,
    ) -> Result<Look, Error> {
        let mut pixels = 0;
        let mut place = |id| {
            let (image, area) = self.place(id, images)?;
            let is_scaled = self.element.word("tilerendersize") == Some("grid");
            if is_scaled && [area.width, area.height] != grid_px {
                let help = "set its Tile Render Size to Tile Size, and resize the picture";
                return Err(self.element.error("scales its tiles, which a layer cannot", help));
            }
            pixels += (area.width * area.height) as usize;
            if pixels > MAX_LOOK_PIXELS {
                let problem = format!("has a tile whose frames pass {MAX_LOOK_PIXELS} pixels");
                return Err(self.element.error(problem, "use fewer frames, or smaller ones"));
            }
            Ok((image, area))
        };
        let (mut places, mut ends, offset) = (Vec::new(), Vec::new(), self.offset()?);
        let (mut time_ms, mut end) = (0, 0);
        for animation in self.described(id).filter_map(|tile| tile.child("animation")) {
            let count = animation.all("frame").count();
            if count > MAX_FRAMES {
                let problem =
                    format!("has {count} frames in tile {id}; a tile can have {MAX_FRAMES}");
                return Err(self.element.error(problem, "remove some frames"));
            }
            for frame in animation.all("frame") {
                // Rounding the total, not each frame, keeps the whole animation's length.
                time_ms += frame.required("duration", 0..=600_000u32)?;
                end = ((time_ms * 3 + 25) / 50).max(end + 1);
                ends.push(end);
                places.push(place(frame.required("tileid", 0..=u32::MAX)?)?);
            }
        }
        if places.is_empty() {
            (places, ends) = (vec![place(id)?], vec![1]);
        }
        let frames = places.into_iter().map(|(image, area)| images.cut(image, area, gid, tint));
        Ok(Look { frames: frames.collect::<Result<_, _>>()?, ends, offset })
    }

    /// The image that has the tile `id`, and where.
    fn place(&self, id: u32, images: &Images) -> Result<(&Element, Area), Error> {
        let set = &self.element;
        let lost = || {
            let help = "erase that tile from the map, or restore the tileset's picture";
            set.error(format!("has no tile {id}, which the map uses"), help)
        };
        if let Some((tile, image)) = self.described(id).find_map(|t| Some((t, t.child("image")?))) {
            let whole = images.whole(image)?;
            let x = tile.number("x", 0..=whole.width - 1)?.unwrap_or(0);
            let y = tile.number("y", 0..=whole.height - 1)?.unwrap_or(0);
            let side = |key, most| tile.number(key, 1..=most).map(|side| side.unwrap_or(most));
            let (width, height) =
                (side("width", whole.width - x)?, side("height", whole.height - y)?);
            return Ok((image, Area { x, y, width, height }));
        }
        let image = self.image.as_ref().ok_or_else(lost)?;
        let (width, height) =
            (set.required("tilewidth", 1..=4096)?, set.required("tileheight", 1..=4096)?);
        let gap = |key| set.number(key, 0..=4096).map(Option::unwrap_or_default);
        let (margin, spacing, whole): (i32, i32, _) =
            (gap("margin")?, gap("spacing")?, images.whole(image)?);
        // The last column and row need no spacing or margin after them.
        let count = |length: i32, side: i32| (length - margin + spacing).max(0) / (side + spacing);
        let (columns, rows) = (count(whole.width, width), count(whole.height, height));
        if id >= (columns * rows) as u32 {
            return Err(lost());
        }
        let x = margin + id as i32 % columns * (width + spacing);
        let y = margin + id as i32 / columns * (height + spacing);
        Ok((image, Area { x, y, width, height }))
    }
}
