//! The frames of a sprite and how they play, before they are cut up.

use std::path::Path;

use crate::Error;
use crate::picture::Picture;
use crate::settings::Section;

pub(crate) const MAX_FRAMES: usize = 256;
pub(crate) const MAX_FRAME_PX: i64 = 512;
const DEFAULT_FRAME_TICKS: u8 = 6;

pub(crate) struct Animation {
    pub(crate) frames: Vec<Picture>,
    /// The point of each frame that is placed.
    pub(crate) pivots: Vec<[i32; 2]>,
    /// The frame that shows at each tick.
    pub(crate) timeline: Vec<u8>,
}

impl Animation {
    pub(crate) fn read(path: &Path, settings: &Section<'_>) -> Result<Self, Error> {
        let picture = Picture::open(path, settings)?;
        let size = settings.get("frame", 1, MAX_FRAME_PX)?;
        let [width, height] = size.unwrap_or([picture.width, picture.height]);
        let pivot = settings.get("pivot", -MAX_FRAME_PX, MAX_FRAME_PX)?;
        let ticks = settings.get("ticks", 1, 255)?.unwrap_or(DEFAULT_FRAME_TICKS);
        let frames = frames(path, &picture, width, height)?;
        let timeline = (0..frames.len()).flat_map(|frame| vec![frame as u8; ticks.into()]);
        Ok(Self {
            pivots: vec![pivot.unwrap_or([width / 2, height / 2]); frames.len()],
            timeline: timeline.collect(),
            frames,
        })
    }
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
