//! Pictures from other programs, against their references.

use std::path::{Path, PathBuf};

use pockstep_content::preview::{self, Options};

type Pixels = Vec<Option<u16>>;

const SPRITE: &str = "colours; a sprite can have 15";
const TILE: &str = "colours; a tile can have 15";

/// The files that the console can show neither way, and the limit that each breaks.
const REFUSED: &[(&str, &str)] = &[
    ("basn0g08.png", SPRITE),
    ("basn0g16.png", SPRITE),
    ("basn2c16.png", SPRITE),
    ("basn3p08.png", SPRITE),
    ("blend_multiply.aseprite", TILE),
    ("blend_multiply.png", TILE),
    ("exif2c08.png", SPRITE),
    ("f04n2c08.png", SPRITE),
    ("grayscale.aseprite", SPRITE),
    ("grayscale.png", SPRITE),
    ("mr_and_mrs_andrews.bmp", TILE),
    ("oi9n2c16.png", SPRITE),
    ("tbbn3p08.png", SPRITE),
    ("tbrn2c08.png", SPRITE),
    ("tilemap.aseprite", SPRITE),
    ("tilemap.png", SPRITE),
    ("tp1n3p08.png", SPRITE),
    ("z00n2c08.png", SPRITE),
];

fn rgb555(rgba: &[u8]) -> Pixels {
    let colour = |pixel: &[u8]| (0..3).map(|c| u16::from(pixel[c] >> 3) << (5 * c)).sum();
    rgba.chunks(4).map(|pixel| (pixel[3] >= 128).then(|| colour(pixel))).collect()
}

/// Whatever the `png` crate expands a file to.
fn png(path: &Path) -> Option<Pixels> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).ok()?));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    if reader.next_frame(&mut bytes).unwrap().color_type == png::ColorType::GrayscaleAlpha {
        bytes =
            bytes.chunks(2).flat_map(|pixel| [pixel[0], pixel[0], pixel[0], pixel[1]]).collect();
    }
    Some(rgb555(&bytes))
}

/// A BMP of 4 or 24 bits that is not packed, and whose rows need no padding.
fn bmp(path: &Path) -> Option<Pixels> {
    let bytes = std::fs::read(path).ok()?;
    let word = |at: usize| u32::from_le_bytes(*bytes[at..].first_chunk().unwrap()) as usize;
    let (width, height, bits) = (word(18), word(22), usize::from(bytes[28]));
    let colour = |pixel: usize| {
        let place = (height - 1 - pixel / width) * width + pixel % width;
        let at = word(10) + place * bits / 8;
        let index = usize::from(bytes[at] >> (4 - place % 2 * 4) & 15);
        let at = if bits == 4 { 54 + 4 * index } else { at };
        [bytes[at + 2], bytes[at + 1], bytes[at], 255]
    };
    Some(rgb555(&Vec::from_iter((0..width * height).flat_map(colour))))
}

fn reference(path: &Path, frame: usize) -> Option<Pixels> {
    let stem = path.file_stem()?.to_str()?;
    let json = || std::fs::read(path.with_extension("json")).ok();
    let first = || {
        let listed = json().map(|json| rgb555(&serde_json::from_slice::<Vec<u8>>(&json).unwrap()));
        let listed = listed.or_else(|| png(&path.with_extension("png")));
        listed.or_else(|| bmp(&path.with_extension("bmp")))
    };
    png(&path.with_file_name(format!("{stem}_{:02}.png", frame + 1)))
        .or_else(|| (frame == 0).then(first)?)
}

#[test]
fn every_sample_equals_its_reference_or_is_refused_for_colours_that_quantize_mends() {
    let Some(data) = std::env::var_os("POCKSTEP_TEST_DATA").map(PathBuf::from) else {
        return println!("skipped: POCKSTEP_TEST_DATA is not set");
    };
    let folders = ["png/pngsuite", "png/butano", "aseprite/asefile", "aseprite/agb"];
    let files = folders.iter().flat_map(|folder| data.join(folder).read_dir().unwrap());
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end != "json"));
    paths.sort_by_key(|path| path.file_name().map(ToOwned::to_owned));
    let (mut refused, mut compared) = (Vec::new(), 0);
    for path in &paths {
        let name = path.file_name().unwrap().to_str().unwrap();
        let show = |frame, quantize| preview::picture(path, &Options { frame, quantize });
        for frame in 0.. {
            let expected = reference(path, frame);
            match show(frame, false) {
                Ok(image) => {
                    compared += usize::from(expected.is_some());
                    assert!(expected.is_none_or(|pixels| pixels == image.pixels), "{name} {frame}");
                }
                Err(error) if frame > 0 && error.problem.starts_with("has no frame") => break,
                Err(error) => {
                    assert!(error.help.contains("`quantize = true`"), "{error}");
                    let mended = show(frame, true).unwrap();
                    let pairs = expected.iter().flatten().zip(&mended.pixels);
                    let holes = pairs.filter(|(a, b)| a.is_some() != b.is_some()).count();
                    // A picture of 256x256 has one tile too many, which is merged.
                    let merged_pixels = if mended.pixels.len() == 256 * 256 { 64 } else { 0 };
                    assert!(holes <= merged_pixels, "{name}");
                    // Only equal sources are mended alike.
                    let source = path.with_extension("png");
                    if let Ok(twin) = preview::picture(&source, &Options { frame, quantize: true })
                    {
                        assert!(twin == mended, "{name}");
                    }
                    let limit =
                        [SPRITE, TILE].into_iter().find(|&end| error.problem.ends_with(end));
                    refused.push((name, limit.map_or(error.problem, Into::into)));
                    break;
                }
            }
        }
    }
    assert_eq!(Vec::from_iter(refused.iter().map(|(name, limit)| (*name, &limit[..]))), REFUSED);
    assert!(compared >= 40, "only {compared} frames were compared");
}
