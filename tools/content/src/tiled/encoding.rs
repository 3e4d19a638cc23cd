//! The tiles of a layer, in any of the ways that Tiled writes them.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::{Element, SAVE_AGAIN};
use crate::Error;

/// The most tiles that a layer, or the grid of a map, can have.
pub(super) const MAX_TILES: usize = 1 << 20;
/// A zstd stream is unpacked this far before its first byte can be had. It is twice the largest layer.
const MAX_WINDOW_BYTES: u64 = 8 << 20;

/// A tile's number among all the tilesets of a map, from 1, with its flips in the top bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Gid(pub(super) u32);

impl Gid {
    pub(super) fn number(self) -> u32 {
        self.0 & 0x0FFF_FFFF
    }

    pub(super) fn flips_x(self) -> bool {
        self.0 & 1 << 31 != 0
    }

    pub(super) fn flips_y(self) -> bool {
        self.0 & 1 << 30 != 0
    }

    /// Whether x and y change places, before the other flips.
    pub(super) fn is_transposed(self) -> bool {
        self.0 & 1 << 29 != 0
    }
}

/// A tile in its column and row.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub(super) cell: [i32; 2],
    pub(super) gid: Gid,
}

/// The tiles of `layer`, without the empty places.
pub(super) fn tiles(layer: &Element) -> Result<Vec<Placed>, Error> {
    // JSON has no element for the data, and keeps it in the layer.
    let data = layer.child("data").map_or(layer, |data| data);
    let mut blocks: Vec<(&Element, &Element)> = data.all("chunk").map(|c| (&**c, &**c)).collect();
    if blocks.is_empty() && (!data.text.trim().is_empty() || data.child("tile").is_some()) {
        blocks.push((layer, data));
    }
    let (mut placed, mut total) = (Vec::new(), 0);
    for (block, holder) in blocks {
        let place = |key| block.number(key, -1_000_000..=1_000_000).map(Option::unwrap_or_default);
        let (left, top): (i32, i32) = (place("x")?, place("y")?);
        let (width, height) =
            (block.required("width", 1..=32_760)?, block.required("height", 1..=32_760)?);
        total += width * height;
        if total > MAX_TILES {
            let problem = format!("has at least {total} tiles; a layer can have {MAX_TILES}");
            return Err(layer.error(problem, "split the map"));
        }
        let gids = decode(data, holder, width * height);
        let gids = gids.map_err(|problem| layer.error(problem, SAVE_AGAIN))?;
        if gids.len() != width * height {
            let count = if gids.len() > width * height { "too many" } else { "too few" };
            return Err(layer.error(format!("has {count} tiles for {width}x{height}"), SAVE_AGAIN));
        }
        let all = gids.into_iter().enumerate().map(|(index, gid)| Placed {
            cell: [left + (index % width) as i32, top + (index / width) as i32],
            gid: Gid(gid),
        });
        placed.extend(all.filter(|tile| tile.gid.number() != 0));
    }
    Ok(placed)
}

/// Stops unpacking just past `count`, so that a small file cannot fill the memory.
fn decode(data: &Element, holder: &Element, count: usize) -> Result<Vec<u32>, String> {
    let parse =
        |word: &str| word.parse().map_err(|_| format!("has `{word:.20}` in place of a tile"));
    match data.word("encoding") {
        None if holder.child("tile").is_some() => {
            holder.all("tile").map(|tile| parse(tile.word("gid").unwrap_or("0"))).collect()
        }
        None | Some("csv") => holder
            .text
            .split(',')
            .map(str::trim)
            .filter(|word| !word.is_empty())
            .map(parse)
            .collect(),
        Some("base64") => {
            let damaged = |error: &dyn std::fmt::Display| format!("has damaged tiles: {error}");
            let letters: String = holder.text.split_whitespace().collect();
            let packed = STANDARD.decode(letters).map_err(|error| damaged(&error))?;
            let packed = packed.as_slice();
            let reader: Box<dyn Read> = match data.word("compression") {
                None => Box::new(packed),
                Some("zlib") => Box::new(ZlibDecoder::new(packed)),
                Some("gzip") => Box::new(GzDecoder::new(packed)),
                Some("zstd") => Box::new(
                    StreamingDecoder::new_with_max_window_size(packed, MAX_WINDOW_BYTES)
                        .map_err(|e| damaged(&e))?,
                ),
                Some(other) => return Err(format!("has the unknown compression `{other}`")),
            };
            let mut bytes = Vec::new();
            reader.take(4 * count as u64 + 4).read_to_end(&mut bytes).map_err(|e| damaged(&e))?;
            Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
        }
        Some(other) => Err(format!("has the unknown encoding `{other}`")),
    }
}
