//! For tests: plays a converted sound or tune on a real console, and measures what comes out.

use std::f64::consts::TAU;
use std::mem::MaybeUninit;
use std::path::{Path, PathBuf};

use pockstep::audio::{SAMPLE_RATE_HZ, Samples, Tone};
use pockstep::prelude::*;
use pockstep::target::{Console, Input, STORAGE_BYTES};

use crate::assemble::Assembler;

/// The button that makes a [`Player`] play its item once as a sound.
pub(crate) const ONCE: Buttons = Buttons::A;
pub(crate) const LOOPED: Buttons = Buttons::B;
pub(crate) const MUSIC: Buttons = Buttons::START;

#[derive(State)]
struct Player;

impl Game for Player {
    fn update(&mut self, tick: &mut Tick) {
        let pad = tick.pad(0);
        if pad.pressed(ONCE) {
            tick.play(SoundId::from_index(1));
        } else if pad.pressed(LOOPED) {
            tick.play(SoundId::from_index(1)).looped();
        } else if pad.pressed(MUSIC) {
            tick.music().play(MusicId::from_index(1));
        }
    }

    fn draw(&self, _: &mut Frame) {}
}

/// What came out.
#[derive(Default)]
pub(crate) struct Heard {
    pub(crate) left: Vec<i8>,
    pub(crate) right: Vec<i8>,
    /// One for each tick.
    pub(crate) tones: Vec<Option<Tone>>,
}

/// Plays `item` in the way that `button` stands for.
pub(crate) fn listen(item: &[u32], button: Buttons, ticks: usize) -> Heard {
    let mut assembler = Assembler::default();
    let directory = vec![u32::MAX, assembler.add_item(item.to_vec())];
    assembler.add_shelf("player", directory);
    let pack = Pack::new(assembler.finish().leak()).unwrap();
    let mut place = Box::new(MaybeUninit::uninit());
    let console = Console::<Player>::power_on(&mut place, pack, &mut [0xFF; STORAGE_BYTES]);
    let (mut heard, mut samples) = (Heard::default(), Samples::SILENT);
    let mut input = Input::BLANK;
    input.pads[0] = button;
    for _ in 0..ticks {
        console.update(&input);
        console.mix(0, &mut samples);
        heard.left.extend(samples.left);
        heard.right.extend(samples.right);
        heard.tones.push(console.tone());
    }
    heard
}

/// The amplitude of the sine at `hz` in `samples`.
pub(crate) fn strength(samples: &[i8], hz: f64) -> f64 {
    let (mut real, mut imaginary, count) = (0.0, 0.0, samples.len() as f64);
    for (at, &sample) in samples.iter().enumerate() {
        let weighted = f64::from(sample) * (1.0 - (TAU * at as f64 / count).cos());
        let (sin, cos) = (TAU * hz * at as f64 / f64::from(SAMPLE_RATE_HZ)).sin_cos();
        (real, imaginary) = (real + weighted * cos, imaginary + weighted * sin);
    }
    2.0 * real.hypot(imaginary) / count
}

/// The largest jump from one sample to the next.
pub(crate) fn steepest(samples: &[i8]) -> u8 {
    samples.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap()
}

/// The engine's and the games' files that end in `extension`.
pub(crate) fn bundled(extension: &str) -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (mut folders, mut files) =
        (vec![root.join("games"), root.join("engine-nostd")], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|found| found == extension) {
                files.push(path);
            }
        }
    }
    assert!(!files.is_empty());
    files
}
