use std::f64::consts::TAU;
use std::path::Path;

use pockstep::audio::format::Tune;
use pockstep::math::Random;
use pockstep::pack::format::head;
use pockstep_index::Error;

use crate::sound::listen::{MUSIC, listen};
use crate::sound::measure::{steepest, strength};

/// What C-4 sounds at: the sample is one cycle of a sine, 32 long.
const MIDDLE_C_HZ: f64 = 8363.0 / 32.0;

/// A note, an instrument, a volume, an effect and its value.
type Cell = [u8; 5];

pub(crate) fn note(semitones: u8) -> Cell {
    [semitones + 1, 1, 0, 0, 0]
}

/// `cell` with an effect as a tracker shows it, such as `A0F`.
pub(super) fn with(mut cell: Cell, effect: &str) -> Cell {
    cell[3] = u8::from_str_radix(&effect[..1], 36).unwrap();
    cell[4] = u8::from_str_radix(&effect[1..], 16).unwrap();
    cell
}

pub(super) fn effect(effect: &str) -> Cell {
    with([0; 5], effect)
}

fn sine() -> impl Iterator<Item = i8> {
    (0..32).map(|at| (120.0 * (TAU * f64::from(at) / 32.0).sin()).round() as i8)
}

/// A module with one pattern and one instrument.
pub(crate) struct Xm {
    channels: usize,
    cells: Vec<Cell>,
    pub(super) orders: u16,
    restart: u16,
    pub(super) bpm: u16,
    pub(super) is_linear: bool,
    /// Points of the volume envelope. It sustains at the second.
    pub(super) envelope: Vec<[u16; 2]>,
    pub(super) sample_flags: u8,
}

impl Xm {
    /// Each of `cells` has its row and its channel.
    pub(crate) fn new(channels: usize, rows: usize, cells: &[(usize, usize, Cell)]) -> Self {
        let mut all = vec![[0; 5]; rows * channels];
        cells.iter().for_each(|&(row, channel, cell)| all[row * channels + channel] = cell);
        let (orders, restart, bpm, envelope) = (1, 0, 125, Vec::new());
        Self {
            channels,
            cells: all,
            orders,
            restart,
            bpm,
            is_linear: true,
            envelope,
            sample_flags: 1,
        }
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        let halves = |values: &[u16]| Vec::from_iter(values.iter().flat_map(|v| v.to_le_bytes()));
        let padded = |mut bytes: Vec<u8>, length| {
            bytes.resize(length, 0);
            bytes
        };
        let (channels, rows) = (self.channels as u16, (self.cells.len() / self.channels) as u16);
        let mut file =
            format!("Extended Module: {:20}\x1A{:20}", "", "FastTracker v2.00").into_bytes();
        file.extend(halves(&[0x104, 276, 0, self.orders, self.restart, channels, 1, 1]));
        file.extend(padded(halves(&[self.is_linear.into(), 6, self.bpm]), 262));
        file.extend([9, 0, 0, 0, 0]);
        file.extend(halves(&[rows, rows * channels * 5]));
        file.extend(self.cells.as_flattened());
        file.extend(padded(halves(&[263]), 27));
        file.extend(padded(halves(&[1, 40]), 102));
        file.extend(padded(halves(self.envelope.as_flattened()), 96));
        let flags = if self.envelope.is_empty() { 0 } else { 3 };
        file.extend(padded(vec![self.envelope.len() as u8, 0, 1, 0, 0, 0, 0, 0, flags], 38));
        let width = 1 + u16::from(self.sample_flags >> 4);
        file.extend(halves(&[32 * width, 0, 0, 0, 32 * width, 0]));
        file.extend(padded(vec![64, 0, self.sample_flags, 128], 28));
        for (before, after) in [0].into_iter().chain(sine()).zip(sine()) {
            file.extend(&[0, after.wrapping_sub(before) as u8][2 - usize::from(width)..]);
        }
        file
    }

    /// The same notes and effects as a MOD of four channels.
    pub(super) fn as_mod(&self) -> Vec<u8> {
        let mut file = vec![0; 1084 + 1024];
        file[42..50].copy_from_slice(&[0, 16, 0, 64, 0, 0, 0, 16]);
        file[950..952].copy_from_slice(&[self.orders as u8, self.restart as u8]);
        file[1080..1084].copy_from_slice(b"M.K.");
        for (index, &[note, instrument, _, effect, value]) in self.cells.iter().enumerate() {
            let period = 428.0 * ((49.0 - f64::from(note)) / 12.0).exp2();
            let [high, low] = if note == 0 { [0; 2] } else { (period as u16).to_be_bytes() };
            let at = 1084 + index / self.channels * 16 + index % self.channels * 4;
            file[at..at + 4].copy_from_slice(&[high, low, instrument << 4 | effect, value]);
        }
        file.extend(sine().map(|sample| sample as u8));
        file
    }

    pub(crate) fn convert(&self) -> Result<Vec<u32>, Error> {
        convert(&self.bytes())
    }

    fn header(&self) -> Tune {
        *head(&self.convert().unwrap()).unwrap()
    }
}

fn convert(bytes: &[u8]) -> Result<Vec<u32>, Error> {
    super::convert(Path::new("test.xm"), bytes)
}

#[test]
fn every_octave_is_in_tune_round_its_loop_and_on_the_buzzer() {
    for (semitones, sample_flags) in [(36, 1), (48, 0x11), (67, 1), (72, 1), (91, 0x11)] {
        let xm = Xm { sample_flags, ..Xm::new(1, 8, &[(0, 0, note(semitones))]) };
        let heard = listen(&xm.convert().unwrap(), MUSIC, 50);
        let hz = MIDDLE_C_HZ * ((f64::from(semitones) - 48.0) / 12.0).exp2();
        assert!(strength(&heard.left, hz) > 72.0, "{hz} Hz: {}", strength(&heard.left, hz));
        assert!(f64::from(steepest(&heard.left)) < 20.0 + hz * 0.05, "{hz} Hz");
        assert!(
            heard.tones.iter().all(|tone| (f64::from(tone.unwrap().hz) / hz - 1.0).abs() < 0.01)
        );
    }
    let heard = listen(&convert(&Xm::new(1, 1, &[(0, 0, note(48))]).as_mod()).unwrap(), MUSIC, 99);
    assert!(strength(&heard.left, 258.97) > 78.0);
}

#[test]
fn the_tempo_holds_above_150_bpm() {
    for bpm in [32, 125, 150, 151, 200, 255] {
        let cells = Vec::from_iter((0..32).map(|beat| (beat * 2, 0, with(note(72), "EC3"))));
        let words = Xm { bpm, ..Xm::new(1, 64, &cells) }.convert().unwrap();
        let beat_ticks = 12.0 * 2.5 / f64::from(bpm) * 18_157.0 / 304.0;
        let length_ticks = head::<Tune>(&words).unwrap().length_ticks;
        assert_eq!(length_ticks, (32.0 * beat_ticks).round() as u32);
        let tones = listen(&words, MUSIC, length_ticks as usize).tones;
        let starts = (1..tones.len()).filter(|&at| tones[at].is_some() && tones[at - 1].is_none());
        assert!(starts.eq((1..32).map(|beat| (f64::from(beat) * beat_ticks).round() as usize)));
    }
}

#[test]
fn jumps_loops_and_the_restart_point_set_the_length_and_the_loop() {
    let rows = |ticks: u32| (f64::from(ticks) * 304.0 / 18_157.0 / 0.12).round() as u32;
    for (effects, restart, wanted) in [
        (&[][..], 0, (0, 48)),
        (&[], 2, (32, 48)),
        (&[(3, "D00")], 1, (4, 12)),
        (&[(9, "B00")], 0, (0, 10)),
        (&[(2, "E60"), (5, "E62")], 0, (0, 72)),
        (&[(2, "EE3")], 0, (0, 57)),
        (&[(0, "F03")], 0, (0, 24)),
        (&[(7, "F00")], 0, (7, 7)),
    ] {
        let mut cells = vec![(0, 0, note(48))];
        cells.extend(effects.iter().map(|&(row, text)| (row, 1, effect(text))));
        let tune = Xm { orders: 3, restart, ..Xm::new(2, 16, &cells) }.header();
        assert_eq!((rows(tune.loop_tick), rows(tune.length_ticks)), wanted, "{effects:?}");
    }
}

#[test]
fn an_envelope_that_sustains_at_zero_frees_its_voice() {
    let xm = Xm { envelope: vec![[0, 64], [10, 0]], ..Xm::new(1, 16, &[(0, 0, note(48))]) };
    let words = xm.convert().unwrap();
    let tune: &Tune = head(&words).unwrap();
    // Ten of its ticks are twelve of the console's, and the mixer has nothing to do after those.
    assert_eq!((tune.samples_at - tune.moments_at) / 2, 12);
    assert!(listen(&words, MUSIC, 60).left[12 * 304..].iter().all(|&sample| sample == 0));
}

#[test]
fn only_channels_that_sound_count_and_over_four_become_a_stereo_stream() {
    for (count, voices) in [(2, 2), (4, 4), (5, 2), (12, 2)] {
        let pan = |index: usize| if index.is_multiple_of(2) { "800" } else { "8FF" };
        let cell = |index| (0, index * 2, with(note(48 + index as u8 * 2), pan(index)));
        let xm = Xm::new(32, 8, &Vec::from_iter((0..count).map(cell)));
        assert_eq!(xm.header().voices, voices);
        let heard = listen(&xm.convert().unwrap(), MUSIC, 50);
        for index in 0..count {
            let hz = MIDDLE_C_HZ * (index as f64 / 6.0).exp2();
            let sides = [strength(&heard.left, hz), strength(&heard.right, hz)];
            assert!(sides[index % 2] > 10.0 * sides[1 - index % 2].max(1.0), "{sides:?}");
        }
    }
}

#[test]
fn limits_are_refused_with_count_and_limit() {
    let chord = Vec::from_iter((0..5).map(|channel| (0, channel, note(48))));
    for (bytes, reason) in [
        (Xm::new(34, 1, &chord).bytes(), "34 channels; a module can have 1 to 32"),
        (Xm { orders: 40, ..Xm::new(5, 64, &chord) }.bytes(), "5 channels for 308 s"),
        (Xm { orders: 80, ..Xm::new(1, 64, &chord[..1]) }.bytes(), "over 600 s"),
        (Xm::new(1, 4, &[]).bytes(), "plays no notes"),
        (Xm::new(5, 4, &chord).bytes()[..700].to_vec(), "instrument 1: it ends early"),
        (b"IMPM".repeat(400), "not an XM"),
    ] {
        let error = convert(&bytes).unwrap_err().to_string();
        assert!(error.starts_with("test.xm: ") && error.contains(reason), "{error}");
    }
}

#[test]
fn any_effect_and_any_damage_is_refused_or_plays_without_a_panic() {
    let (mut random, mut played) = (Random::new(7), 0);
    for round in 0..200 {
        let mut xm = Xm { bpm: 255, envelope: vec![[0, 64], [4, 9]], ..Xm::new(2, 6, &[]) };
        for cell in &mut xm.cells {
            *cell = [99, 2, 256, 36, 256].map(|bound| random.below(bound) as u8);
        }
        xm.is_linear = round % 2 == 0;
        let mut bytes = if round % 20 == 0 { xm.as_mod() } else { xm.bytes() };
        for _ in 0..4 {
            let at = random.below(bytes.len() as u32) as usize;
            bytes[at] = random.bits() as u8;
        }
        if let Ok(words) = convert(&bytes) {
            played += listen(&words, MUSIC, 30).tones.len() / 30;
        }
    }
    assert!((100..200).contains(&played), "{played}");
}
