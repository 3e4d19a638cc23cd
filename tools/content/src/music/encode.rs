//! Stores a performance in the console's format, with each different note and waveform once.

use std::collections::HashMap;

use bytemuck::Zeroable;
use pockstep::audio::format::{DRUM_STEP, FULL_GAIN, MOMENT_SHIFT, Moment, Note, Part, Tune};
use pockstep::audio::{SAMPLE_RATE_HZ, SAMPLES_PER_TICK};

use super::instrument::HARMONICS;
use super::perform::{Instant, Source, perform};
use super::pitch;
use super::score::Score;
use crate::sound::{peak, quantize};

/// Harmonics stay below this, so that none folds back from half the mixer's rate.
const TOP_HZ: f64 = 8000.0;
/// A waveform is stored with these numbers of harmonics, as far as notes need them.
const HARMONIC_COUNTS: [usize; 7] = [HARMONICS, 24, 12, 6, 3, 2, 1];

/// What the tune has more of than the format can count.
pub(super) struct TooLarge(pub(super) &'static str);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sample {
    Cycle { instrument: usize, harmonics: usize },
    Hit { drum: usize },
}

/// What the voices share.
#[derive(Default)]
struct Store {
    samples: Vec<u32>,
    sample_places: HashMap<Sample, usize>,
    moments: Vec<Moment>,
    moment_places: HashMap<Vec<Moment>, usize>,
}

/// The words of a tune.
pub(super) fn encode(score: &Score) -> Result<Vec<u32>, TooLarge> {
    let mut header = Tune::zeroed();
    header.length_ticks = score.tick(score.length_steps) as u32;
    header.loop_tick = score.loop_tick() as u32;
    header.voices = score.voices.values.len() as u16;

    let header_words = size_of::<Tune>() / 4;
    let (mut store, mut words) = (Store::default(), vec![0; header_words]);
    for (part, voice) in header.parts.iter_mut().zip(&score.voices.values) {
        let notes = store.notes(score, &perform(score, &voice.events))?;
        let sides =
            [voice.pan, -voice.pan].map(|away| libm::round(256.0 * (1.0 - away.max(0.0))) as u16);
        *part = Part { notes_at: words.len() as u32, notes: notes.len() as u32, sides };
        words.extend(notes.into_iter().flat_map(bytemuck::cast::<_, [u32; 2]>));
    }
    header.moments_at = words.len() as u32;
    words.extend(store.moments.into_iter().flat_map(bytemuck::cast::<_, [u32; 2]>));
    header.samples_at = words.len() as u32;
    words.extend(store.samples);
    words[..header_words].copy_from_slice(bytemuck::cast_slice(&[header]));
    Ok(words)
}

impl Store {
    /// Cuts a voice's ticks into notes. Silent ticks are in none, and so cost the mixer nothing.
    fn notes(&mut self, score: &Score, ticks: &[Option<Instant>]) -> Result<Vec<Note>, TooLarge> {
        let loudest = ticks.iter().flatten().fold(0.0, |most, instant| instant.volume.max(most));
        let is_wave = |instant: Instant| matches!(instant.source, Source::Wave { .. });
        let audible = |tick: &Option<Instant>| tick.filter(|instant| gain(instant) > 0);
        let goes_on = |before: &_, after: &_| match (audible(before), audible(after)) {
            (Some(before), Some(after)) => !after.is_onset && is_wave(before) == is_wave(after),
            _ => false,
        };
        let (mut notes, mut start_tick, mut half_phase) = (Vec::new(), 0, 0_u16);
        for run in ticks.chunk_by(goes_on) {
            let (mut moments, mut advance) = (Vec::new(), 0_u16);
            for instant in run.iter().filter_map(audible) {
                let moment = self.moment(score, &instant, loudest)?;
                moments.push(Moment { half_phase: advance, ..moment });
                if is_wave(instant) {
                    advance =
                        advance.wrapping_add(moment.step.wrapping_mul(SAMPLES_PER_TICK as u16 / 2));
                }
            }
            // A drum starts at its first sample. So does a wave after a drum or a silence, and where
            // the loop comes in.
            if !audible(&run[0]).is_some_and(is_wave)
                || usize::from(start_tick) == score.loop_tick()
            {
                half_phase = 0;
            }
            let length_ticks = run.len() as u16;
            if !moments.is_empty() {
                notes.push(Note {
                    start_tick,
                    length_ticks,
                    first_moment: self.share(moments)?,
                    half_phase,
                });
            }
            (start_tick, half_phase) =
                (start_tick + length_ticks, half_phase.wrapping_add(advance));
        }
        Ok(notes)
    }

    fn moment(
        &mut self,
        score: &Score,
        instant: &Instant,
        loudest: f64,
    ) -> Result<Moment, TooLarge> {
        let (word, step, loudness) = match instant.source {
            Source::Drum { drum, age_ticks } => {
                let start = self.place(score, Sample::Hit { drum });
                (start + age_ticks * SAMPLES_PER_TICK / 4, DRUM_STEP, 0)
            }
            Source::Wave { instrument, pitch, top_pitch } => {
                let room = (TOP_HZ / pitch::hz(top_pitch.into())) as usize;
                let harmonics =
                    HARMONIC_COUNTS.into_iter().find(|&count| count <= room).unwrap_or(1);
                let harmonics = harmonics.min(score.instruments.values[instrument].harmonics());
                let steps_per_hz = f64::from(1 << (32 - MOMENT_SHIFT)) / f64::from(SAMPLE_RATE_HZ);
                // An arpeggio on a long slide can dip below what any note may be.
                let step = (libm::round(pitch::hz(pitch) * steps_per_hz) as u16).max(DRUM_STEP + 1);
                let loudness = libm::ceil(255.0 * instant.volume / loudest) as u8;
                (self.place(score, Sample::Cycle { instrument, harmonics }), step, loudness)
            }
        };
        let word = word.try_into().or(Err(TooLarge("waveforms and drums: over 256 KiB")))?;
        Ok(Moment { word, step, half_phase: 0, gain: gain(instant), loudness })
    }

    /// The word at which `sample` starts.
    fn place(&mut self, score: &Score, sample: Sample) -> usize {
        *self.sample_places.entry(sample).or_insert_with(|| {
            let samples = match sample {
                Sample::Hit { drum } => score.drums.values[drum].samples(),
                Sample::Cycle { instrument, harmonics } => {
                    score.instruments.values[instrument].cycle(harmonics)
                }
            };
            self.samples.extend(quantize(&samples, peak(&samples)));
            self.samples.len() - samples.len() / 4
        })
    }

    /// The index at which `moments` start.
    fn share(&mut self, moments: Vec<Moment>) -> Result<u16, TooLarge> {
        let place = *self.moment_places.entry(moments).or_insert_with_key(|moments| {
            self.moments.extend(moments);
            self.moments.len() - moments.len()
        });
        place.try_into().or(Err(TooLarge("different notes: over 65,536 ticks of them")))
    }
}

fn gain(instant: &Instant) -> u8 {
    libm::round(instant.volume * f64::from(FULL_GAIN)) as u8
}
