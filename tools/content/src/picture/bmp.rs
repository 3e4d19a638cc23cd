//! Windows bitmaps, with their indices, which palette swaps and `transparent = 0` need.

use pockstep_index::Reader;

use super::bitmap::{Bitmap, Fault, Rgba, check_size, unpack};

const PLAIN: u32 = 0;
const RUNS_8: u32 = 1;
const RUNS_4: u32 = 2;
const MASKS: u32 = 3;
const ALPHA_MASKS: u32 = 6;
const ENDS_EARLY: &str = "it ends early";

pub(super) fn decode(bytes: &[u8]) -> Result<Bitmap, Fault> {
    let mut file = Reader::new(bytes);
    let (pixels_at, header_bytes) = (file.skip(10)?.u32()? as usize, file.u32()? as usize);
    let is_old = header_bytes == 12;
    let (width, height): (i32, i32) =
        if is_old { (file.u16()?.into(), file.u16()?.into()) } else { (file.i32()?, file.i32()?) };
    let (is_top_down, bits) = (height < 0, usize::from(file.skip(2)?.u16()?));
    let (width, height) = (width.max(0) as usize, height.unsigned_abs() as usize);
    check_size(width, height)?;
    let packing = if is_old { PLAIN } else { file.u32()? };

    let data = bytes.get(pixels_at..).ok_or(ENDS_EARLY)?;
    let stride = (width * bits).div_ceil(32) * 4;
    // Some programs leave out the last row's padding.
    let is_whole = data.len() >= stride * (height - 1) + (width * bits).div_ceil(8);
    let rows = || is_whole.then(|| data.chunks(stride).take(height)).ok_or(ENDS_EARLY);
    let indices = match (packing, bits) {
        (PLAIN, 1 | 2 | 4 | 8) => {
            rows()?.flat_map(|row| (0..width).map(move |x| unpack(row, x, bits))).collect()
        }
        (RUNS_8, 8) | (RUNS_4, 4) => expand_runs(data, width, height, bits)?,
        (PLAIN | MASKS | ALPHA_MASKS, 16 | 24 | 32) => {
            let masks = match (packing, bits) {
                (PLAIN, 16) => [0x7C00, 0x3E0, 0x1F, 0],
                (PLAIN, _) => [0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000],
                _ => {
                    let colours = [file.skip(20)?.u32()?, file.u32()?, file.u32()?];
                    let has_alpha = header_bytes >= 56 || packing == ALPHA_MASKS;
                    [colours[0], colours[1], colours[2], if has_alpha { file.u32()? } else { 0 }]
                }
            };
            let pixels = rows()?.flat_map(|row| row.chunks(bits / 8).take(width));
            let mut pixels: Vec<Rgba> = pixels.map(|pixel| channels(pixel, masks)).collect();
            // Most programs fill the fourth byte with zero, and mean nothing by it.
            if pixels.iter().all(|pixel| pixel[3] == 0) && (packing == PLAIN || masks[3] == 0) {
                pixels.iter_mut().for_each(|pixel| pixel[3] = 255);
            }
            return Ok(Bitmap::direct(width, height, upright(pixels, width, is_top_down)));
        }
        _ => return Err(format!("it has {bits} bits a pixel, and compression {packing}").into()),
    };
    let palette = bytes.get(header_bytes.saturating_add(14)..pixels_at).unwrap_or_default();
    if palette.is_empty() {
        return Err("it has no palette".into());
    }
    let palette = palette.chunks_exact(if is_old { 3 } else { 4 }).take(256);
    let palette = palette.map(|colour| [colour[2], colour[1], colour[0], 255]).collect();
    Ok(Bitmap::indexed(width, upright(indices, width, is_top_down), palette))
}

fn upright<T: Copy>(pixels: Vec<T>, width: usize, is_top_down: bool) -> Vec<T> {
    if is_top_down { pixels } else { pixels.rchunks(width).flatten().copied().collect() }
}

fn channels(pixel: &[u8], masks: [u32; 4]) -> Rgba {
    let value = pixel.iter().rfold(0, |value, &byte| value << 8 | u32::from(byte));
    masks.map(|mask| (u64::from(value & mask) * 255).checked_div(mask.into()).unwrap_or(0) as u8)
}

fn expand_runs(data: &[u8], width: usize, height: usize, bits: usize) -> Result<Vec<u8>, Fault> {
    let (mut data, mut indices) = (Reader::new(data), vec![0; width * height]);
    let (mut x, mut y) = (0, 0);
    while y < height {
        let (count, source) = match (usize::from(data.u8()?), data.take(1)?) {
            (0, [0]) => {
                (x, y) = (0, y + 1);
                continue;
            }
            (0, [1]) => break,
            (0, [2]) => {
                (x, y) = (x + usize::from(data.u8()?), y + usize::from(data.u8()?));
                continue;
            }
            (0, &[count]) => {
                (count.into(), data.take((usize::from(count) * bits).div_ceil(16) * 2)?)
            }
            run => run,
        };
        for nth in 0..count.min(width.saturating_sub(x)) {
            indices[y * width + x + nth] = unpack(source, nth % (source.len() * 8 / bits), bits);
        }
        x += count;
    }
    Ok(indices)
}
