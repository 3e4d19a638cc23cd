//! The frames of a sprite and how they play, before they are cut up.

use std::path::Path;

use bytemuck::Zeroable;
use pockstep::video::format::SlicePlace;
use pockstep_index::aseprite::{self, Slice, SliceKey, is_aseprite};
use pockstep_index::read_bytes;

use crate::Error;
use crate::aseprite::Document;
use crate::picture::Picture;
use crate::picture::bitmap::Bitmap;
use crate::settings::Section;

const MAX_FRAMES: usize = 256;
const MAX_FRAME_PX: i64 = 512;
const DEFAULT_FRAME_TICKS: u8 = 6;
/// The slice that places the sprite.
const PIVOT_SLICE: &str = "pivot";

pub(crate) struct Animation {
    pub(crate) frames: Vec<Picture>,
    /// The point of each frame that is placed.
    pub(crate) pivots: Vec<[i32; 2]>,
    /// The frame that shows at each tick.
    pub(crate) timeline: Vec<u8>,
    /// Each slice's id, and its place in each frame.
    pub(crate) slices: Vec<(u32, Vec<SlicePlace>)>,
}

impl Animation {
    /// Reads a file once, and gives what `convert` makes of each of `tags`. `None` is all of it.
    pub(crate) fn read<T>(
        path: &Path,
        tags: &[Option<&str>],
        settings: &Section<'_>,
        mut convert: impl FnMut(Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let bytes = read_bytes(path)?;
        let size = settings.get("frame", 1, MAX_FRAME_PX)?;
        if is_aseprite(&bytes) {
            let document = Document::read(path, &bytes)?;
            if size.is_none() {
                Self::check_limits(path, &document)?;
                let each = |&tag| convert(Self::of_document(path, &document, tag, settings)?);
                return tags.iter().map(each).collect();
            } else if document.outline.frames.len() > 1 {
                let problem = "cuts up one picture, but this file has frames of its own";
                return Err(settings.error("frame", problem, "remove the setting"));
            }
        }
        let picture = Picture::keyed(Bitmap::decode(path, &bytes)?, settings)?;
        tags.iter().map(|_| convert(Self::of_picture(path, &picture, size, settings)?)).collect()
    }

    fn of_picture(
        path: &Path,
        picture: &Picture,
        size: Option<[i32; 2]>,
        settings: &Section<'_>,
    ) -> Result<Self, Error> {
        let [width, height] = size.unwrap_or([picture.width, picture.height]);
        let pivot = settings.get("pivot", -MAX_FRAME_PX, MAX_FRAME_PX)?;
        let ticks = settings.get("ticks", 1, 255)?.unwrap_or(DEFAULT_FRAME_TICKS);
        let frames = frames(path, picture, width, height)?;
        let timeline = (0..frames.len()).flat_map(|frame| vec![frame as u8; ticks.into()]);
        Ok(Self {
            pivots: vec![pivot.unwrap_or([width / 2, height / 2]); frames.len()],
            timeline: timeline.collect(),
            frames,
            slices: Vec::new(),
        })
    }

    fn check_limits(path: &Path, document: &Document<'_>) -> Result<(), Error> {
        let &Document { ref outline, width, height, .. } = document;
        if width.max(height) > MAX_FRAME_PX as usize {
            let problem =
                format!("is {width}x{height}, but a frame can be {MAX_FRAME_PX} pixels a side");
            return Err(Error::new(path, problem, "trim it, or move a background to maps/"));
        } else if outline.frames.len() > MAX_FRAMES {
            let count = outline.frames.len();
            let problem = format!("has {count} frames, but a sheet can have {MAX_FRAMES}");
            return Err(Error::new(path, problem, "split it into several files"));
        }
        document.check_tags()
    }

    fn of_document(
        path: &Path,
        document: &Document<'_>,
        tag: Option<&str>,
        settings: &Section<'_>,
    ) -> Result<Self, Error> {
        let &Document { ref outline, width, height, .. } = document;
        let tag = outline.tags.iter().find(|other| Some(other.name.as_str()) == tag);
        let range = tag.map_or(0..outline.frames.len(), |tag| tag.frames.clone());
        let mut order: Vec<usize> = range.clone().collect();
        if tag.is_some_and(|tag| tag.is_reversed) {
            order.reverse();
        }
        if tag.is_some_and(|tag| tag.bounces) && order.len() > 2 {
            order.extend(order.clone()[1..order.len() - 1].iter().rev());
        }
        let fixed_ticks = settings.get::<u8>("ticks", 1, 255)?.map(usize::from);
        let ticks = |frame| fixed_ticks.unwrap_or(document.ticks(frame));
        let held = |&frame: &usize| vec![(frame - range.start) as u8; ticks(frame)];
        let timeline: Vec<u8> = order.iter().flat_map(held).collect();
        if timeline.len() > usize::from(u16::MAX) {
            let problem = format!("plays for {} ticks; the limit is 65,535", timeline.len());
            return Err(Error::new(path, problem, "shorten its frames"));
        }

        let fixed_pivot = settings.get("pivot", -MAX_FRAME_PX, MAX_FRAME_PX)?;
        let marked = outline.slices.iter().find(|slice| slice.name == PIVOT_SLICE);
        let pivot = |frame| {
            let marked = marked.and_then(|slice| key_at(slice, frame)).map(pivot_of);
            fixed_pivot.or(marked).unwrap_or([width as i32 / 2, height as i32 / 2])
        };
        let pivots: Vec<_> = range.clone().map(pivot).collect();
        let slices = outline.slices.iter().map(|slice| {
            let places = range.clone().zip(&pivots).map(|(frame, &at)| place(slice, frame, at));
            (aseprite::slice_id(&slice.name), places.collect())
        });
        let slices = slices.collect();
        let frames = document.paint(range)?.into_iter().map(|f| Picture::keyed(f, settings));
        Ok(Self { frames: frames.collect::<Result<_, _>>()?, pivots, timeline, slices })
    }
}

fn key_at(slice: &Slice, frame: usize) -> Option<&SliceKey> {
    let key = slice.keys.iter().filter(|key| key.frame <= frame).max_by_key(|key| key.frame);
    key.filter(|key| key.size[0] > 0 && key.size[1] > 0)
}

fn pivot_of(key: &SliceKey) -> [i32; 2] {
    let pivot = key.pivot.unwrap_or(key.size.map(|size| size / 2));
    [0, 1].map(|axis| key.corner[axis] + pivot[axis])
}

fn place(slice: &Slice, frame: usize, origin: [i32; 2]) -> SlicePlace {
    let Some(key) = key_at(slice, frame) else { return SlicePlace::zeroed() };
    let far_corner = [0, 1].map(|axis| key.corner[axis] + key.size[axis]);
    let [min, max, pivot] = [key.corner, far_corner, pivot_of(key)]
        .map(|point| [0, 1].map(|axis| (point[axis] - origin[axis]) as i16));
    SlicePlace { min, max, pivot }
}

/// The versions of an animated background, and how long each shows if its file says.
pub(crate) fn background(
    path: &Path,
    settings: &Section<'_>,
) -> Result<(Vec<Picture>, Option<u16>), Error> {
    let (bytes, mut count, mut ticks) = (read_bytes(path)?, settings.get("frames", 1, 64)?, None);
    let bitmap = if is_aseprite(&bytes) {
        let document = Document::read(path, &bytes)?;
        let frames = document.outline.frames.len();
        let is_even = (0..frames).all(|frame| document.ticks(frame) == document.ticks(0));
        if frames > 64 || !(is_even || settings.has("ticks")) {
            let problem = format!("has {frames} frames; a map can have 64, all as long");
            return Err(Error::new(path, problem, "remove frames, or set `ticks` for this file"));
        }
        if frames > 1 {
            (count, ticks) = (Some(frames as i32), Some(document.ticks(0) as u16));
        }
        Bitmap::stack(document.paint(0..frames)?)
    } else {
        Bitmap::decode(path, &bytes)?
    };
    let (picture, count) = (Picture::keyed(bitmap, settings)?, count.unwrap_or(1));
    if picture.height % count != 0 {
        let problem = format!("is {} high, which is not {count} equal frames", picture.height);
        let help = "stack the frames, or correct `frames` in content.toml";
        return Err(Error::new(path, problem, help));
    }
    let frames = picture.whole().grid(picture.width, picture.height / count);
    Ok((frames.map(|area| picture.crop(area)).collect(), ticks))
}

fn frames(path: &Path, picture: &Picture, width: i32, height: i32) -> Result<Vec<Picture>, Error> {
    let size = format!("is {}x{}", picture.width, picture.height);
    let count = (picture.width / width * (picture.height / height)) as usize;
    let problem = if i64::from(width.max(height)) > MAX_FRAME_PX {
        format!("{size}, but a frame can be {MAX_FRAME_PX} pixels a side")
    } else if picture.width % width != 0 || picture.height % height != 0 {
        format!("{size}, which is not a whole number of {width}x{height} frames")
    } else if count > MAX_FRAMES {
        format!("has {count} frames, but a sheet can have {MAX_FRAMES}")
    } else {
        return Ok(picture.whole().grid(width, height).map(|area| picture.crop(area)).collect());
    };
    let help =
        "set `frame = [WIDTH, HEIGHT]` for it in content.toml, or move a background to maps/";
    Err(Error::new(path, problem, help))
}
