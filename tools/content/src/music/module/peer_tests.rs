//! Compares previews with what libopenmpt plays.

use std::f64::consts::TAU;
use std::path::Path;
use std::process::{Command, Stdio};

use pockstep::audio::SAMPLE_RATE_HZ;

use super::tests::{Xm, effect, note, with};
use crate::preview;

const RATE_HZ: f64 = SAMPLE_RATE_HZ as f64;
/// libopenmpt makes each tick a whole number of samples, so its tempo is truer at a high rate.
const OVERSAMPLING: usize = 8;
/// It lets the last notes fade for this long.
const FADE_SECONDS: f64 = 0.1;

fn has_peer() -> bool {
    let found = Command::new("openmpt123").arg("--version").output().is_ok();
    if !found {
        println!("skipped: openmpt123 is not installed");
    }
    found
}

/// 16-bit samples, averaged in groups of `count`.
fn mono(bytes: &[u8], count: usize) -> Vec<f64> {
    let samples = bytes.as_chunks().0.iter().map(|&pair| f64::from(i16::from_le_bytes(pair)));
    Vec::from_iter(samples)
        .chunks(count)
        .map(|all| all.iter().sum::<f64>() / count as f64)
        .collect()
}

fn peer(path: &Path) -> Vec<f64> {
    let output = Command::new("openmpt123")
        .args(["--quiet", "--batch", "--stdout", "--no-float", "--dither", "0", "--channels", "2"])
        .args(["--filter", "2", "--subsong", "0", "--samplerate"])
        .arg((SAMPLE_RATE_HZ as usize * OVERSAMPLING).to_string())
        .arg(path)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    mono(&output.stdout, 2 * OVERSAMPLING)
}

/// The cosine between two lists: 1 if they are in proportion.
fn likeness(a: &[f64], b: &[f64]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

/// The loudness of every 33 ms.
fn rhythm(samples: &[f64]) -> Vec<f64> {
    samples.chunks(608).map(|block| block.iter().map(|s| s * s).sum::<f64>().sqrt()).collect()
}

/// The strength of each quarter tone from 110 Hz to 3.5 kHz, at up to 40 places.
fn pitches(samples: &[f64], cents: f64) -> Vec<f64> {
    const BLOCK: usize = 1536;
    let turn = |step| TAU * 110.0 * ((step as f64 * 50.0 + cents) / 1200.0).exp2() / RATE_HZ;
    let factors: [f64; 120] = std::array::from_fn(|step| 2.0 * turn(step).cos());
    let mut strengths = Vec::new();
    for block in samples.chunks_exact(BLOCK).step_by((samples.len() / BLOCK).div_ceil(40)) {
        // Goertzel's method, under a Hann window.
        let mut states = [(0.0, 0.0); 120];
        for (at, sample) in block.iter().enumerate() {
            let sample = sample * (1.0 - (TAU * at as f64 / BLOCK as f64).cos());
            for ((last, before), factor) in states.iter_mut().zip(&factors) {
                (*last, *before) = (sample + factor * *last - *before, *last);
            }
        }
        let strength = |(&(a, b), factor): (&(f64, f64), f64)| a * a + b * b - factor * a * b;
        strengths.extend(states.iter().zip(factors).map(|state| strength(state).abs().sqrt()));
    }
    strengths
}

/// Whether the length, the rhythm and the pitches of a module are the peer's.
fn agrees(path: &Path) -> bool {
    let (ours, theirs) = (mono(&preview::sound(path).unwrap()[44..], 2), peer(path));
    let seconds = [ours.len() as f64 / RATE_HZ, theirs.len() as f64 / RATE_HZ - FADE_SECONDS];
    let common = ours.len().min(theirs.len());
    let (ours, theirs) = (&ours[..common], &theirs[..common]);
    let rhythm = likeness(&rhythm(ours), &rhythm(theirs));
    let wanted = pitches(theirs, 0.0);
    let [flat, pitch, sharp] = [-10.0, 0.0, 10.0].map(|c| likeness(&pitches(ours, c), &wanted));
    let name = path.file_name().unwrap().display();
    println!("{name}: {seconds:.3?} s, rhythm {rhythm:.3}, pitch {flat:.3} {pitch:.3} {sharp:.3}");
    (seconds[0] - seconds[1]).abs() < 0.01 + seconds[1] / 2000.0
        && rhythm > 0.97
        && pitch > flat.max(sharp).max(0.95)
}

#[test]
fn effects_sound_as_in_libopenmpt() {
    if !has_peer() {
        return;
    }
    // The first ones are also in MODs.
    let shared = ["047", "103", "204", "308", "446", "748", "A02", "C10", "E13", "E23", "E53"];
    let shared = [&shared[..], &["E93", "EB8", "EC3", "ED4", "EE1", "F03", "FC8"]].concat();
    let own = ["G10", "H02", "K03", "R43", "T32", "X1F"];
    let (folder, mut differing) = (tempfile::tempdir().unwrap(), Vec::new());
    for text in shared.iter().chain(&own) {
        let mut cells = vec![(0, 0, note(57)), (1, 0, with(note(52), text))];
        cells.extend((2..6).map(|row| (row, 0, effect(text))));
        cells.push((7, 0, effect("D00")));
        let mut xm = Xm::new(2, 8, &cells);
        let mut files = vec![("linear.xm", xm.bytes())];
        if shared.contains(text) {
            xm.is_linear = false;
            files.extend([("amiga.xm", xm.bytes()), ("amiga.mod", xm.as_mod())]);
        }
        for (name, bytes) in files {
            let path = folder.path().join(format!("{text}-{name}"));
            std::fs::write(&path, bytes).unwrap();
            differing.extend((!agrees(&path)).then_some(path));
        }
    }
    // An envelope, a key that is let go, the volume column and a loop that bounces, at 200 BPM.
    let cells = [(0, 0, note(60)), (4, 0, [97, 0, 0, 0, 0]), (9, 0, [65, 1, 0x63, 0, 0])];
    let mut xm = Xm::new(2, 16, &cells);
    (xm.envelope, xm.sample_flags) = (vec![[0, 0], [6, 64], [12, 20], [30, 0]], 0x12);
    (xm.orders, xm.bpm) = (2, 200);
    let path = folder.path().join("envelope.xm");
    std::fs::write(&path, xm.bytes()).unwrap();
    differing.extend((!agrees(&path)).then_some(path));
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn every_outside_file_previews_as_its_reference_and_none_is_refused() {
    let Some(folder) = std::env::var_os("POCKSTEP_TEST_DATA") else {
        return println!("skipped: POCKSTEP_TEST_DATA is not set");
    };
    let list = |folder: &Path| folder.read_dir().into_iter().flatten().map(|e| e.unwrap().path());
    let files = list(&Path::new(&folder).join("audio")).flat_map(|source| list(&source));
    let (has_peer, mut count) = (has_peer(), 0);
    let (mut refused, mut differing) = (Vec::new(), Vec::new());
    for path in files.filter(|path| path.extension().is_some()) {
        count += 1;
        let is_right = match preview::sound(&path) {
            Err(error) => {
                refused.push(error.to_string());
                continue;
            }
            Ok(file) if path.extension().unwrap() == "wav" => is_like_its_source(&file, &path),
            Ok(_) => !has_peer || agrees(&path),
        };
        differing.extend((!is_right).then_some(path));
    }
    assert_eq!((count, refused, differing), (17, vec![], vec![]));
}

/// Whether a WAV file's preview has its length, and its shape if it is long enough to have one.
fn is_like_its_source(file: &[u8], path: &Path) -> bool {
    use crate::sound::recording::{Purpose, Recording};
    let source = Recording::read(path, &std::fs::read(path).unwrap(), Purpose::Effect).unwrap();
    let (heard, source_count) = (mono(&file[44..], 2), source.samples.len() as f64);
    let stride = source_count / heard.len() as f64;
    let nearest =
        |at| source.samples[((at as f64 * stride + 0.5).min(source_count - 1.0)) as usize];
    let wanted = Vec::from_iter((0..heard.len()).map(nearest));
    (heard.len() as f64 - source_count * RATE_HZ / f64::from(source.rate_hz)).abs() <= 4.0
        && (heard.len() <= 4 || likeness(&heard, &wanted) > 0.95)
}
