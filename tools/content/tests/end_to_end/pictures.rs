use std::collections::BTreeSet;

use pockstep::prelude::*;
use pockstep_content::preview::{self, Image, Options};

use crate::files::{BDF, ase, bmp, jpg, longs, ttf, words};
use crate::studio::{Art, Folder, id};

const PALETTE: [i32; 3] = [0xFF00FF, 0xFF0000, 0x0000FF];
const PINK: Option<u16> = Some(0x7C1F);
const RED: Option<u16> = Some(0x001F);
const BLUE: Option<u16> = Some(0x7C00);

impl Folder {
    pub fn preview(&self, name: &str, frame: usize, quantize: bool) -> Result<Image, String> {
        let image = preview::picture(&self.0.path().join(name), &Options { frame, quantize });
        image.map_err(|error| error.to_string())
    }
}

/// The pixels of a lone file, whose name says that it is a PNG.
pub fn shown(bytes: &[u8], frame: usize) -> Result<Vec<Option<u16>>, String> {
    Ok(Folder::new().file("a.png", bytes).preview("a.png", frame, false)?.pixels)
}

fn bitmaps() -> [Vec<u8>; 7] {
    let masks = [0xF800, 0x07E0, 0x001F];
    [
        bmp([2, 2], 4, 0, &PALETTE, &[0x21, 0, 0, 0, 0x01, 0, 0, 0]),
        bmp([2, -2], 8, 0, &PALETTE, &[0, 1, 0, 0, 2, 1]),
        bmp([2, 2], 4, 2, &PALETTE, &[2, 0x21, 0, 0, 0, 2, 1, 0, 1, 0x10, 0, 1]),
        bmp([2, 2], 8, 1, &PALETTE, &[0, 3, 2, 1, 1, 0, 0, 0, 1, 0, 1, 1, 0, 1]),
        bmp([2, 2], 16, 3, &masks, &words(&[0x001F, 0xF800, 0xF81F, 0xF800])),
        bmp([2, 2], 24, 0, &[], &[255, 0, 0, 0, 0, 255, 0, 0, 255, 0, 255, 0, 0, 255, 0, 0]),
        bmp([2, 2], 32, 0, &[], &longs(&[0xFF, 0xFF0000, 0xFF00FF, 0xFF0000])),
    ]
}

/// Smooth, with about 30 colours in a tile.
fn sunset(width: i32, height: i32) -> Art {
    let wave = |at: i32| (at.rem_euclid(62) - 31).unsigned_abs() as u16;
    Art::new(width, height, |x, y| {
        (x != y).then(|| wave(x * 2 / 3) | wave(y * 2 / 3) << 5 | wave((x + y) / 4) << 10)
    })
}

#[test]
fn bitmaps_of_every_depth_and_packing_are_known_by_their_content() {
    for (nth, bytes) in bitmaps().iter().enumerate() {
        assert_eq!(shown(bytes, 0).unwrap(), [PINK, RED, BLUE, RED], "bitmap {nth}");
    }
}

#[test]
fn a_png_that_is_a_jpg_is_read_upright_and_one_that_is_no_picture_is_named() {
    let (light, dark) = (Some(21 * 0x421), Some(13 * 0x421));
    assert_eq!(shown(&jpg(1), 0).unwrap(), [[light; 8], [dark; 8]].concat().repeat(8));
    assert_eq!(shown(&jpg(6), 0).unwrap(), [[light; 64], [dark; 64]].concat());
    assert_eq!(shown(&jpg(8), 0).unwrap(), [[dark; 64], [light; 64]].concat());
    Folder::new().file("a.png", "<html>").assert_refused("/a.png: is not a PNG, BMP, JPG or");
    let vast = bmp([30_000, 30_000], 8, 1, &PALETTE, &[0, 1]);
    Folder::new().file("a.bmp", vast).assert_refused("is 30000x30000; the limit is 16 million");
}

#[test]
fn transparency_is_by_alpha_by_colour_key_or_by_index() {
    let faint = bmp([2, 1], 32, 0, &[], &longs(&[0x7F00_00FF, 0x8000_00FF_u32 as i32]));
    assert_eq!(shown(&faint, 0).unwrap(), [None, BLUE]);
    let [indexed, .., direct] = bitmaps();
    let keyed = |bytes: &[u8], key: &str| {
        let settings = format!("[\"a.bmp\"]\ntransparent = {key}");
        Folder::new().file("a.bmp", bytes).file("content.toml", settings)
    };
    for (bytes, key) in [(&indexed, "0"), (&indexed, "'#FF00FF'"), (&direct, "'ff00ff'")] {
        let image = keyed(bytes, key).preview("a.bmp", 0, false).unwrap();
        assert_eq!(image.pixels, [None, RED, BLUE, RED]);
    }
    keyed(&direct, "0").assert_refused("content.toml:2: `transparent` is an index, but");
    keyed(&direct, "'pink'").assert_refused("`transparent` is not a colour or an index");
}

#[test]
fn a_lone_picture_is_refused_only_if_it_fits_neither_way() {
    let lone = |art: &Art| Folder::new().picture("a.png", art).preview("a.png", 0, false);
    let tiles = Art::new(32, 32, |x, y| Some((x / 8 + y / 8 * 4) as u16 * 8 + x as u16 % 8));
    // Small but colourful; a size that is padded; and more tiles than a background has.
    for art in [tiles, Art::noise(162, 145, 15, 1), Art::noise(256, 256, 15, 2)] {
        let image = lone(&art).unwrap();
        assert_eq!((image.width, image.height), (art.width, art.height));
        let expected = (0..art.width * art.height).map(|at| art.at(at % art.width, at / art.width));
        assert!(image.pixels.into_iter().eq(expected));
    }
    let error = lone(&Art::noise(264, 256, 15, 3)).unwrap_err();
    assert!(error.contains("has 1057 different tiles; a map can have 1024"), "{error}");
    assert!(lone(&sunset(32, 32)).unwrap_err().contains("a sprite can have 15"));
    let error = lone(&sunset(96, 96)).unwrap_err();
    assert!(error.ends_with("from that tile, or set `quantize = true` for this file"), "{error}");
}

#[test]
fn quantize_makes_a_close_likeness_and_the_preview_is_what_the_console_draws() {
    for (name, art, worst_mean) in
        [("maps/a.png", sunset(240, 160), 1.5), ("a.png", sunset(24, 24), 1.5)]
    {
        let folder = Folder::new().picture(name, &art);
        folder.assert_refused("or set `quantize = true` for this file");
        let folder = folder.file("content.toml", format!("['{name}']\nquantize = true"));
        assert_eq!(folder.build().unwrap().hash(), folder.build().unwrap().hash());
        let image = folder.preview(name, 0, false).unwrap();
        let shot = folder.studio().draw(move |frame| match name {
            "a.png" => _ = frame.sprite(SpriteId::from_index(id(0)), Vec2::px(12, 12)),
            _ => _ = frame.layer(Layer::Far, MapId::from_index(id(0))),
        });
        let mut error = 0;
        for (index, &pixel) in (0..).zip(&image.pixels) {
            let (x, y) = (index % art.width, index / art.width);
            assert_eq!((shot.at(x, y), pixel.is_some()), (pixel.unwrap_or(0), x != y));
            let (ours, source) = (pixel.unwrap_or(0), art.at(x, y).unwrap_or(0));
            let misses =
                [0, 5, 10].map(|shift| (ours >> shift & 31).abs_diff(source >> shift & 31));
            error += u32::from(misses.iter().sum::<u16>());
        }
        let mean = f64::from(error) / (3 * image.pixels.len()) as f64;
        assert!(mean < worst_mean, "{name} is off by {mean} of 31 a channel");
    }
}

#[test]
fn quantize_fits_noise_and_animated_tiles_and_spares_what_fits() {
    let mut random = Random::new(7);
    let noise = Art::new(64, 128, |_, _| Some(random.below(0x8000) as u16));
    let folder = Folder::new().picture("maps/a.png", &noise).picture("b.png", &noise);
    let folder =
        folder.file("content.toml", "['maps/a.png']\nframes = 2\n['b.png']\nframe = [64, 64]");
    let colours = |name| BTreeSet::from_iter(folder.preview(name, 1, true).unwrap().pixels).len();
    assert!((16..=240).contains(&colours("maps/a.png")));
    assert_eq!(colours("b.png"), 15);
    let fitting = Folder::new().picture("a.png", &crate::maps::terrain(96, 96, 1));
    assert_eq!(
        fitting.preview("a.png", 0, true).unwrap(),
        fitting.preview("a.png", 0, false).unwrap()
    );
}

#[test]
fn quantize_merges_no_more_tiles_than_it_must() {
    let art = Art::noise(264, 256, 15, 3);
    let image = Folder::new().picture("a.png", &art).preview("a.png", 0, true).unwrap();
    let places = (0..).zip(image.pixels).map(|(at, pixel)| (at % 264, at / 264, pixel));
    let changed = places.filter(|&(x, y, pixel)| pixel != art.at(x, y));
    let changed: BTreeSet<_> = changed.map(|(x, y, _)| (x / 8, y / 8)).collect();
    assert_eq!(changed.len(), 33 * 32 - 1023);
}

#[test]
fn tables_and_strings_preview_as_json() {
    let folder = Folder::new()
        .file("a.toml", "hp = 0x10\nfast = true\nat = [1.5, -2]\n[[young]]\nname = 'cub'")
        .file("b.xml", "<B hp='16'><Y>cub</Y><Y>pup</Y></B>")
        .file("en.txt", "Play: \"Go\"\nnow EOK");
    let path = |name| folder.0.path().join(name);
    let json = |text: Result<String, _>| text.unwrap().parse::<serde_json::Value>().unwrap();
    let table =
        serde_json::json!({"hp": 16, "fast": true, "at": [1.5, -2], "young": [{"name": "cub"}]});
    assert_eq!(json(preview::table(&path("a.toml"))), table);
    assert_eq!(
        json(preview::table(&path("b.xml"))),
        serde_json::json!({"hp": 16, "Y": ["cub", "pup"]})
    );
    assert_eq!(json(preview::strings(&path("en.txt"))), serde_json::json!({"play": "\"Go\"\nnow"}));
}

#[test]
fn a_damaged_file_converts_or_is_refused_by_name() {
    let png = Folder::new().picture("a.png", &Art::noise(8, 8, 4, 1));
    let png = std::fs::read(png.0.path().join("a.png")).unwrap();
    let pictures =
        [png, jpg(6), ase::hero(), crate::aseprite::tiled()].into_iter().chain(bitmaps());
    let fonts = [("a.ttf", ttf()), ("a.bdf", BDF.into())];
    let (mut random, mut refusals) = (Random::new(1), 0);
    for (name, whole) in pictures.map(|bytes| ("a.png", bytes)).chain(fonts) {
        let folder = Folder::new();
        for _ in 0..whole.len().min(400) {
            let mut bytes = whole.clone();
            for _ in 0..=random.below(3) {
                let value = [0, 1, 0x7F, 0xFF, random.below(256) as u8][random.below(5) as usize];
                bytes[random.below(whole.len() as u32) as usize] = value;
            }
            bytes.truncate(random.below(8 * whole.len() as u32) as usize);
            let path = folder.0.path().join(name);
            std::fs::write(&path, bytes).unwrap();
            let show = if name == "a.png" { preview::picture } else { preview::font };
            if let Err(error) = show(&path, &Options::default()) {
                assert_eq!(error.file, path);
                refusals += 1;
            }
        }
    }
    assert!(refusals > 500, "{refusals}");
}
