//! The frames, tags and slices of an Aseprite file, which can be listed without unpacking a pixel.

use std::collections::HashSet;
use std::path::Path;

use crate::{Entry, Error, Kind, Reader, is_name, normalise, read_bytes};

const MAX_FRAMES: usize = 4096;
/// The most tags, and the most slices.
const MAX_NAMES: usize = 256;
const TAGS: u16 = 0x2018;
const SLICE: u16 = 0x2022;

/// A file, split into its parts.
pub struct Outline<'a> {
    /// The header, from the canvas's width on.
    pub header: Reader<'a>,
    /// At least one.
    pub frames: Vec<Frame<'a>>,
    /// In the file's order.
    pub tags: Vec<Tag>,
    /// In the file's order.
    pub slices: Vec<Slice>,
}

/// One frame.
pub struct Frame<'a> {
    /// How long it shows.
    pub duration_ms: u16,
    /// The type and the body of each chunk.
    pub chunks: Vec<(u16, Reader<'a>)>,
}

/// A named run of frames.
pub struct Tag {
    /// What follows the file's own name in the tag's id.
    pub name: String,
    /// Frames that the file has.
    pub frames: std::ops::Range<usize>,
    /// Whether it starts from its last frame.
    pub is_reversed: bool,
    /// Whether it goes there and back.
    pub bounces: bool,
}

/// A named box.
pub struct Slice {
    /// Its name as an id, in lower case.
    pub name: String,
    /// Each holds from its frame until the next one's.
    pub keys: Vec<SliceKey>,
}

/// Where a slice is.
pub struct SliceKey {
    /// The frame from which this holds.
    pub frame: usize,
    /// The top left corner.
    pub corner: [i32; 2],
    /// Zero if the slice is hidden.
    pub size: [i32; 2],
    /// From the corner.
    pub pivot: Option<[i32; 2]>,
}

/// Whether a file's first bytes are Aseprite's.
pub fn is_aseprite(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xE0, 0xA5])
}

/// Whether a file's name is Aseprite's. Only such a file gives ids to its tags and slices.
pub(crate) fn is_named_so(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("aseprite") || extension.eq_ignore_ascii_case("ase")
}

/// The names of a sprite file's tags, and those of its slices.
pub(crate) fn names(path: &Path) -> Result<[Vec<String>; 2], Error> {
    let bytes = if is_named_so(path) { read_bytes(path)? } else { Vec::new() };
    if !is_aseprite(&bytes) {
        return Ok(Default::default());
    }
    let Outline { tags, slices, .. } = Outline::read(path, &bytes)?;
    let tags = tags.into_iter().map(|tag| tag.name).collect();
    Ok([tags, slices.into_iter().map(|slice| slice.name).collect()])
}

/// The names of the slices of all the sprites among `entries`, in order, each once.
pub fn slice_names(folder: &Path, entries: &[Entry]) -> Result<Vec<String>, Error> {
    let mut all = Vec::new();
    for entry in entries.iter().filter(|entry| entry.kind == Kind::Sprite && entry.tag().is_none())
    {
        let [_, slices] = names(&folder.join(&entry.file))?;
        all.extend(slices);
    }
    all.sort();
    all.dedup();
    Ok(all)
}

/// The id of a slice: FNV-1a of its name, so that it is the same in every sheet.
pub fn slice_id(name: &str) -> u32 {
    name.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The error for a file that is damaged, or is past a limit.
pub fn unreadable(path: &Path, cause: &str) -> Error {
    let problem = format!("is not an Aseprite file that can be read: {cause}");
    Error::new(path, problem, "correct that in Aseprite and save it again, or export it as a PNG")
}

impl<'a> Outline<'a> {
    /// Splits the file `path`, whose content is `bytes`.
    pub fn read(path: &Path, bytes: &'a [u8]) -> Result<Self, Error> {
        Self::split(Reader::new(bytes)).map_err(|cause| unreadable(path, &cause))
    }

    fn split(mut file: Reader<'a>) -> Result<Self, String> {
        let mut header = Reader::new(file.take(128)?);
        let count = usize::from(header.skip(6)?.u16()?);
        if !(1..=MAX_FRAMES).contains(&count) {
            return Err(format!("it has {count} frames; the limit is 1 to {MAX_FRAMES}"));
        }
        // The oldest files have one speed for all frames.
        let speed_ms = header.clone().skip(10)?.u16()?;
        let frames =
            (0..count).map(|_| frame(&mut file, speed_ms)).collect::<Result<Vec<_>, _>>()?;
        let (mut tags, mut slices) = (Vec::new(), Vec::new());
        let (mut tag_names, mut slice_names) = (HashSet::new(), HashSet::new());
        for (kind, chunk) in frames.iter().flat_map(|frame| &frame.chunks) {
            let chunk = &mut chunk.clone();
            if *kind == TAGS {
                for _ in 0..Reader::new(chunk.take(10)?).u16()? {
                    tags.extend(tag(chunk, count, &mut tag_names)?);
                }
            } else if *kind == SLICE {
                slices.push(slice(chunk, &mut slice_names)?);
            }
        }
        Ok(Self { header, frames, tags, slices })
    }
}

/// A part that starts with its own length.
fn sized<'a>(outer: &mut Reader<'a>) -> Result<Reader<'a>, &'static str> {
    let length = (outer.u32()? as usize).saturating_sub(4);
    Ok(Reader::new(outer.take(length)?))
}

fn frame<'a>(file: &mut Reader<'a>, speed_ms: u16) -> Result<Frame<'a>, &'static str> {
    let mut frame = sized(file)?;
    if frame.u16()? != 0xF1FA {
        return Err("a frame is damaged");
    }
    let (old_count, duration_ms, count) = (frame.u16()?, frame.u16()?, frame.skip(2)?.u32()?);
    let chunks = (0..if count == 0 { old_count.into() } else { count }).map(|_| {
        let mut chunk = sized(&mut frame)?;
        Ok((chunk.u16()?, chunk))
    });
    let chunks = chunks.collect::<Result<_, &str>>()?;
    Ok(Frame { duration_ms: if duration_ms == 0 { speed_ms } else { duration_ms }, chunks })
}

/// A tag can reach past the last frame, and one that is all past it is left out.
fn tag(
    chunk: &mut Reader<'_>,
    frames: usize,
    taken: &mut HashSet<String>,
) -> Result<Option<Tag>, String> {
    let frames = usize::from(chunk.u16()?)..frames.min(usize::from(chunk.u16()?) + 1);
    let (direction, name) = (chunk.u8()?, name(&chunk.skip(12)?.text()?, "tag", taken)?);
    let (is_reversed, bounces) = (direction & 1 != 0, direction & 2 != 0);
    Ok((!frames.is_empty()).then_some(Tag { name, frames, is_reversed, bounces }))
}

fn slice(chunk: &mut Reader<'_>, taken: &mut HashSet<String>) -> Result<Slice, String> {
    let (count, flags) = (chunk.u32()?, chunk.u32()?);
    let name = name(&chunk.skip(4)?.text()?, "slice", taken)?;
    if count as usize > MAX_FRAMES {
        return Err(format!("slice `{name}` has {count} keys; the limit is {MAX_FRAMES}"));
    }
    let pair = |chunk: &mut Reader<'_>| Ok::<_, &str>([chunk.i32()?, chunk.i32()?]);
    let keys = (0..count).map(|_| {
        let (frame, corner, size) = (chunk.u32()? as usize, pair(chunk)?, pair(chunk)?);
        // The middle of a nine-patch.
        chunk.skip(if flags & 1 != 0 { 16 } else { 0 })?;
        let pivot = if flags & 2 != 0 { Some(pair(chunk)?) } else { None };
        let mut numbers = corner.into_iter().chain(size).chain(pivot.unwrap_or_default());
        if numbers.any(|number| number.unsigned_abs() > 8192) {
            return Err(format!("slice `{name}` reaches past the limit of 8,192 pixels"));
        }
        Ok(SliceKey { frame, corner, size, pivot })
    });
    Ok(Slice { keys: keys.collect::<Result<_, _>>()?, name })
}

/// Aseprite allows any name, and allows it twice, so the later ones are numbered.
fn name(given: &str, kind: &str, taken: &mut HashSet<String>) -> Result<String, String> {
    if taken.len() == MAX_NAMES {
        return Err(format!("it has more than the limit of {MAX_NAMES} {kind}s"));
    }
    let words = given.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut plain = normalise(&words.collect::<Vec<_>>().join("_"));
    if !is_name(&plain) {
        plain = format!("{kind}_{plain}").trim_end_matches('_').into();
    }
    let mut numbered = (2..).map(|nth| format!("{plain}_{nth}"));
    let mut name = plain.clone();
    while !taken.insert(name.clone()) {
        name = numbered.next().unwrap_or_default();
    }
    Ok(name)
}
