//! Maps that people made, against the pictures that Tiled's `tmxrasterizer` draws of them.

use std::path::{Path, PathBuf};

use pockstep_content::preview::{self, Image, Options};

/// The maps that break a limit, with what the error must say.
const REFUSED: [(&str, &str); 3] = [
    ("pytiled/layer_tests/infinite_map_b64/map.json", "colours in 8x8 pixels; a tile can have 15"),
    ("tiled/desert.tmx", "colours in 8x8 pixels; a tile can have 15"),
    ("tiled/isometric_grass_and_water.tmx", "is isometric"),
];
/// The rasterizer is older than tiles that are part of a picture, so this has no reference.
const FOREST: &str = "tiled/forest/forest.tmx";

fn maps(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        match path.extension().and_then(|extension| extension.to_str()) {
            _ if path.is_dir() => maps(&path, found),
            Some("tmx" | "json") if !path.ends_with("tileset.json") => found.push(path),
            _ => {}
        }
    }
}

fn picture(path: &Path) -> Image {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    let top = |part: u8| u16::from(part >> 3);
    let colour = |&[r, g, b, a]: &[u8; 4]| (a >= 128).then(|| top(r) | top(g) << 5 | top(b) << 10);
    let pixels = bytes.as_chunks().0.iter().map(colour).collect();
    Image { width: info.width as i32, height: info.height as i32, pixels }
}

/// The mean difference in a channel of five bits. The two must have one size and one outline.
fn difference(name: &str, a: &Image, b: &Image) -> f64 {
    assert_eq!((a.width, a.height), (b.width, b.height), "{name}");
    let mut total = 0;
    for (a, b) in a.pixels.iter().zip(&b.pixels).filter(|(a, b)| a != b) {
        let (a, b) = a.zip(*b).unwrap_or_else(|| panic!("{name} is clear in the wrong place"));
        total += [0, 5, 10]
            .map(|at| u32::from((a >> at & 31).abs_diff(b >> at & 31)))
            .iter()
            .sum::<u32>();
    }
    f64::from(total) / (3 * a.pixels.len()) as f64
}

#[test]
fn every_sample_equals_its_reference_or_is_refused_for_a_limit() {
    let Some(data) = std::env::var_os("POCKSTEP_TEST_DATA") else {
        return println!("skipped: POCKSTEP_TEST_DATA is not set");
    };
    let (root, mut paths, mut refused) = (Path::new(&data).join("tiled"), Vec::new(), Vec::new());
    maps(&root, &mut paths);
    paths.sort();
    for path in &paths {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let file = name.replacen('/', "__", 1).replace('/', "_");
        let reference = || picture(&root.join(format!("rendered/{file}.png")));
        match preview::map(path, &Options::default()) {
            Ok(image) if name == FOREST => {
                let sheet = picture(&path.with_file_name("squirrel.png"));
                let tile = |of: &Image, left: i32, top: i32| -> Vec<_> {
                    (0..256)
                        .map(|i| of.pixels[((top + i / 16) * of.width + left + i % 16) as usize])
                        .collect()
                };
                assert_eq!(tile(&image, 4 * 16, 10 * 16), tile(&sheet, 1, 1));
            }
            Ok(image) => assert_eq!(difference(&name, &image, &reference()), 0.0, "{name}"),
            Err(error) => {
                let listed = REFUSED.iter().find(|(file, _)| *file == name);
                assert!(listed.is_some_and(|(_, words)| error.problem.contains(words)), "{error}");
                if error.help.contains("quantize") {
                    let image = preview::map(path, &Options { frame: 0, quantize: true }).unwrap();
                    let off = difference(&name, &image, &reference());
                    assert!(off < 0.5, "{name} is off by {off}");
                }
                refused.push(name);
            }
        }
    }
    assert_eq!(refused, REFUSED.map(|(name, _)| name));
}
