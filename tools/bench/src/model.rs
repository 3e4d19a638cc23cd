//! What each workload must leave on the screen or in the speaker, worked out with neither engine.

use std::f64::consts::TAU;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pockstep::target::{HEIGHT, WIDTH};
use pockstep_emulators::mgba::Timing;

use crate::TICKS;

const CONTENT: &str = "tools/bench/workloads/content";

/// Pixels in RGB555, or clear.
struct Art {
    width: usize,
    pixels: Vec<Option<u16>>,
}

impl Art {
    /// Reads a PNG that has a palette and a clear colour.
    fn read(path: &Path) -> Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut decoder = png::Decoder::new(BufReader::new(file));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let width = reader.next_frame(&mut bytes)?.width as usize;
        let pixel = |rgba: &[u8; 4]| {
            let [red, green, blue, alpha] = rgba.map(|part| u16::from(part >> 3));
            (alpha != 0).then_some(red | green << 5 | blue << 10)
        };
        Ok(Self { width, pixels: bytes.as_chunks().0.iter().map(pixel).collect() })
    }

    /// The drawn pixels of cell `index` of a grid, as x, y and colour.
    fn cell(&self, index: usize, (width, height): (usize, usize)) -> Vec<(i32, i32, u16)> {
        let columns = self.width / width;
        let corner = index / columns * height * self.width + index % columns * width;
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let drawn = |(x, y)| {
            let pixel: Option<u16> = self.pixels[corner + y * self.width + x];
            pixel.map(|colour| (x as i32, y as i32, colour))
        };
        places.filter_map(drawn).collect()
    }
}

/// The picture that is expected. It starts black.
struct Model(Vec<u16>);

impl Model {
    fn new() -> Self {
        Self(vec![0; WIDTH * HEIGHT])
    }

    fn stamp(&mut self, pixels: &[(i32, i32, u16)], left: i32, top: i32) {
        for &(x, y, colour) in pixels {
            let (x, y) = ((left + x) as usize, (top + y) as usize);
            if x < WIDTH && y < HEIGHT {
                self.0[y * WIDTH + x] = colour;
            }
        }
    }

    fn must_be(&self, shown: &[u16]) -> Result<()> {
        let mut wrong = (0..shown.len()).filter(|&at| shown[at] != self.0[at]);
        let Some(at) = wrong.next() else { return Ok(()) };
        let (x, y, count) = (at % WIDTH, at / WIDTH, 1 + wrong.count());
        bail!("{count} pixels of its last picture are wrong, the first at ({x}, {y})")
    }
}

pub(crate) fn nothing(run: &Timing, _: &Path) -> Result<()> {
    Model::new().must_be(&*run.picture)
}

pub(crate) fn moth(run: &Timing, root: &Path) -> Result<()> {
    let moth = Art::read(&root.join("games/examples/content/moth/moth.png"))?;
    let mut model = Model::new();
    model.stamp(&moth.cell(0, (16, 16)), 112, 72);
    model.must_be(&*run.picture)
}

pub(crate) fn balls(run: &Timing, root: &Path) -> Result<()> {
    let ball = Art::read(&root.join(CONTENT).join("sprites/ball.png"))?.cell(0, (16, 16));
    let bounce = |start: i32, steps: i32, is_backward: bool, room: i32| {
        let mut at = (start % room) << 8;
        let mut velocity = (64 + steps % 448) * if is_backward { -1 } else { 1 };
        for _ in 0..TICKS {
            at += velocity;
            velocity *= if (0..=room << 8).contains(&at) { 1 } else { -1 };
        }
        at >> 8
    };
    let mut model = Model::new();
    for i in 0..128 {
        let x = bounce(37 * i, 29 * i, i & 1 != 0, 224);
        model.stamp(&ball, x, bounce(53 * i, 71 * i, i & 2 != 0, 144));
    }
    model.must_be(&*run.picture)
}

pub(crate) fn land(run: &Timing, root: &Path) -> Result<()> {
    let tiles = Art::read(&root.join(CONTENT).join("agb/tiles.png"))?;
    let tiles: Vec<_> = (0..256).map(|index| tiles.cell(index, (8, 8))).collect();
    let (mut model, mut state, camera) = (Model::new(), 1u32, 2 * TICKS as i32);
    for cell in 0..256 * 256 {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        model.stamp(&tiles[state as usize >> 24], cell % 256 * 8 - camera, cell / 256 * 8 - camera);
    }
    model.must_be(&*run.picture)
}

/// Only the letters are compared: Pockstep draws a dark shadow too, and its white is warmer.
pub(crate) fn words(run: &Timing, root: &Path) -> Result<()> {
    const SPACE_PX: i32 = 3;
    const LINE_PX: i32 = 13;
    let font = Art::read(&root.join(CONTENT).join("agb/font.png"))?;
    let glyph = |letter: u8| font.cell(usize::from(letter - b'!'), (10, 12));
    let advance = |letter| glyph(letter).iter().map(|&(x, ..)| x + 2).max().unwrap_or(0);
    let (mut model, mut x, mut y) = (Model::new(), 0, 0);
    for word in pockstep_workloads::text::WORDS.split(' ') {
        if x + word.bytes().map(advance).sum::<i32>() > 200 {
            (x, y) = (0, y + LINE_PX);
        }
        for letter in word.bytes() {
            let ink: Vec<_> = glyph(letter).into_iter().map(|(x, y, _)| (x, y, 1)).collect();
            model.stamp(&ink, 16 + x, 16 + y);
            x += advance(letter);
        }
        x += SPACE_PX;
    }
    model.must_be(&run.picture.map(|colour| u16::from(colour & 31 > 24)))
}

/// Every tone must be in the last half second of both channels, as loud as the others, and far
/// louder than what lies between them.
pub(crate) fn tones(run: &Timing, _: &Path) -> Result<()> {
    const RATE_HZ: usize = 65_536;
    let sound = run.sound.last_chunk::<{ RATE_HZ / 2 }>().context("it made no sound")?;
    for (side, name) in ["left", "right"].into_iter().enumerate() {
        let level = |hz: u32| {
            let (mut along, mut across) = (0.0, 0.0);
            for (sample, at) in sound.iter().zip(0..) {
                let (sin, cos) = (TAU * f64::from(hz * at) / RATE_HZ as f64).sin_cos();
                along += cos * f64::from(sample[side]);
                across += sin * f64::from(sample[side]);
            }
            f64::hypot(along, across) / sound.len() as f64
        };
        let pitches = (1..=8).map(|number| 130 + 200 * number);
        let loudest = pitches.clone().map(level).fold(1.0, f64::max);
        for hz in pitches {
            let is_heard = level(hz) > loudest * 0.8 && level(hz) > level(hz + 100) * 10.0;
            ensure!(is_heard, "the tone of {hz} Hz is missing on the {name}");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rom_that_does_nothing_passes_no_other_model() {
        let (picture, sound) = (Box::new([0; WIDTH * HEIGHT]), vec![[0; 2]; 65_536]);
        let idle = Timing { busy_cycles: Vec::new(), picture, sound };
        let root = pockstep_images::Options::default().engine_folder;
        nothing(&idle, &root).unwrap();
        for model in [moth, balls, land, words, tones] {
            let error = model(&idle, &root).unwrap_err().to_string();
            assert!(error.contains("are wrong") || error.contains("is missing"), "{error}");
        }
    }
}
