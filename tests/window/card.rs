//! A sound card made of ALSA's file plugin, and a way to recognise what it played.

use std::fs::{self, File};
use std::io::Read;
use std::process::Command;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use pockstep::target::SAMPLES_PER_TICK;

use super::desktop::{Desktop, output};

/// cpal's choice for a card that takes anything, with two channels of `f32`.
const CARD_RATE_HZ: usize = 48_000;
const GAME_RATE_HZ: usize = SAMPLES_PER_TICK * 60;
const CARD_SAMPLE_BYTES: usize = 8;
/// Short enough that drift control does not stretch a clip by a whole sample.
const CLIP_SAMPLES: usize = 96;
/// The energy of a clip whose levels are about 4, which is well clear of silence.
pub const LOUD_ENERGY: f32 = (2 * CLIP_SAMPLES * 4 * 4) as f32;

/// Left and right, in the game's levels of -128 to 127.
pub type Pair = [f32; 2];

pub struct Card(JoinHandle<Vec<u8>>);

impl Card {
    /// Makes this the default card of `command`.
    pub fn fit(desktop: &Desktop, command: &mut Command) -> Self {
        let config =
            "pcm.default { type file; format raw; file card.pipe; slave.pcm { type null } }";
        fs::write(desktop.path("card.conf"), config).unwrap();
        command.env("ALSA_CONFIG_PATH", desktop.path("card.conf"));
        output(desktop.command("mkfifo").arg("card.pipe"));
        let pipe = desktop.path("card.pipe");
        // The null device has no clock. Reading the pipe at a card's pace gives it one.
        Self(thread::spawn(move || {
            let (mut pipe, mut bytes) = (File::open(pipe).unwrap(), Vec::new());
            let started = Instant::now();
            while pipe.by_ref().take(4096).read_to_end(&mut bytes).unwrap() > 0 {
                let seconds = (bytes.len() / CARD_SAMPLE_BYTES) as f64 / CARD_RATE_HZ as f64;
                thread::sleep(Duration::from_secs_f64(seconds).saturating_sub(started.elapsed()));
            }
            bytes
        }))
    }

    /// All that was played, once the program has ended.
    pub fn heard(self) -> Vec<Pair> {
        let bytes = self.0.join().unwrap();
        let levels: Vec<f32> =
            bytes.as_chunks().0.iter().map(|&level| f32::from_ne_bytes(level) * 128.0).collect();
        levels.as_chunks().0.to_vec()
    }
}

/// The clip of `heard` that starts at `start`, at the game's rate.
pub fn clip(heard: &[Pair], start: usize) -> Option<Vec<Pair>> {
    let sample = |at: usize| {
        let (whole, rest) = (at * CARD_RATE_HZ / GAME_RATE_HZ, at * CARD_RATE_HZ % GAME_RATE_HZ);
        let (two, part) = (heard.get(start + whole..start + whole + 2)?, rest as f32);
        let between = |s: usize| two[0][s] + (two[1][s] - two[0][s]) * part / GAME_RATE_HZ as f32;
        Some([between(0), between(1)])
    };
    (0..CLIP_SAMPLES).map(sample).collect()
}

pub fn energy(clip: &[Pair]) -> f32 {
    clip.as_flattened().iter().map(|level| level * level).sum()
}

/// Where in `sound` the card's samples from `start` came from, to within a thirtieth of their
/// energy. The card's samples fall between the game's, so three neighbouring starts are tried.
pub fn source(heard: &[Pair], start: usize, sound: &[Pair]) -> Option<usize> {
    (start..start + 3).filter_map(|start| clip(heard, start)).find_map(|clip| {
        let allowed = energy(&clip) / 30.0;
        sound.windows(CLIP_SAMPLES).position(|part| {
            let mut error = 0.0;
            part.as_flattened().iter().zip(clip.as_flattened()).all(|(made, played)| {
                error += (made - played).powi(2);
                error <= allowed
            })
        })
    })
}
