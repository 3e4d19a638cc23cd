//! Plays one voice of a score, and writes down what it does at every tick.

use super::part::{Event, Sound};
use super::score::Score;

/// How long the fade before a tune's end, and before its loop's start, takes.
const CLOSING_TICKS: usize = 3;

/// What a voice does during one tick.
#[derive(Clone, Copy)]
pub(super) struct Instant {
    pub(super) source: Source,
    /// A share of full scale.
    pub(super) volume: f64,
    /// Whether a note or a hit starts here.
    pub(super) is_onset: bool,
}

/// What is sounding.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// `top_pitch` is the highest that the note reaches, which limits its harmonics.
    Wave {
        instrument: usize,
        pitch: f64,
        top_pitch: i32,
    },
    Drum {
        drum: usize,
        age_ticks: usize,
    },
}

/// An event that is not a rest, with its time.
struct Stroke<'a> {
    event: &'a Event,
    start_tick: usize,
    end_tick: usize,
}

impl Stroke<'_> {
    fn root(&self) -> Option<i32> {
        match &self.event.sound {
            Sound::Note { pitches, .. } => pitches.first().copied(),
            _ => None,
        }
    }

    fn slides_on_from(&self, before: &Self) -> bool {
        matches!(self.event.sound, Sound::Note { slides: true, .. })
            && before.root().is_some()
            && before.end_tick == self.start_tick
    }
}

/// What a voice that plays `events` does at each tick of the tune.
pub(super) fn perform(score: &Score, events: &[Event]) -> Vec<Option<Instant>> {
    let length_ticks = score.tick(score.length_steps);
    let strokes = strokes(score, events);
    let mut ticks = vec![None; length_ticks];
    let mut struck_tick = 0;
    for (index, stroke) in strokes.iter().enumerate() {
        let before = strokes[..index].last().filter(|before| stroke.slides_on_from(before));
        if before.is_none() {
            struck_tick = stroke.start_tick;
        }
        // It rings on through rests, until the voice is needed again.
        let next_tick = strokes.get(index + 1).map_or(length_ticks, |next| next.start_tick);
        for (tick, instant) in ticks.iter_mut().enumerate().take(next_tick).skip(stroke.start_tick)
        {
            *instant = sound(score, stroke, before.and_then(Stroke::root), struck_tick, tick);
        }
    }
    add_echoes(score, &mut ticks);
    if let Some(Some(instant)) = ticks.get_mut(score.loop_tick()) {
        instant.is_onset = true;
    }
    close(&mut ticks[..score.loop_tick()]);
    if score.loop_step.is_some() {
        close(&mut ticks);
    }
    ticks
}

/// Fades the last few ticks. A loop's start is reached from two places, and neither may click.
fn close(ticks: &mut [Option<Instant>]) {
    for (ticks_left, instant) in ticks.iter_mut().rev().take(CLOSING_TICKS).enumerate() {
        if let Some(Instant { source: Source::Wave { .. }, volume, .. }) = instant {
            *volume *= (ticks_left as f64 + 0.25) / CLOSING_TICKS as f64;
        }
    }
}

fn strokes<'a>(score: &Score, events: &'a [Event]) -> Vec<Stroke<'a>> {
    let mut step = 0;
    let timed = events.iter().map(|event| {
        let start_tick = score.tick(step);
        step += event.steps;
        Stroke { event, start_tick, end_tick: score.tick(step) }
    });
    timed.filter(|stroke| !matches!(stroke.event.sound, Sound::Rest)).collect()
}

/// `stroke` at `tick`. If it slides `from` a pitch, its envelope began earlier, at `struck_tick`.
fn sound(
    score: &Score,
    stroke: &Stroke,
    from: Option<i32>,
    struck_tick: usize,
    tick: usize,
) -> Option<Instant> {
    let age_ticks = tick - stroke.start_tick;
    let (source, volume) = match stroke.event.sound {
        Sound::Rest => return None,
        Sound::Drum(drum) => {
            let recipe =
                Some(&score.drums.values[drum]).filter(|drum| age_ticks < drum.length_ticks)?;
            (Source::Drum { drum, age_ticks }, recipe.volume)
        }
        Sound::Note { instrument, ref pitches, .. } => {
            let recipe = &score.instruments.values[instrument];
            let goal = f64::from(pitches[age_ticks / recipe.arpeggio_ticks % pitches.len()]);
            let to_go = 1.0 - ((age_ticks + 1) as f64 / recipe.slide_ticks as f64).min(1.0);
            let slide = from.map_or(0.0, |from| f64::from(from - pitches[0]) * to_go);
            let pitch = goal + slide + recipe.vibrato.offset(age_ticks);
            let top_pitch = pitches.iter().copied().chain(from).max()?;
            let level = recipe.envelope.level(tick - struck_tick, stroke.end_tick - struck_tick);
            (Source::Wave { instrument, pitch, top_pitch }, recipe.volume * level)
        }
    };
    Some(Instant { source, volume: volume * stroke.event.level, is_onset: age_ticks == 0 })
}

/// An echo takes no voice of its own: it is heard wherever it is louder than what the voice plays.
fn add_echoes(score: &Score, ticks: &mut [Option<Instant>]) {
    for tick in 0..ticks.len() {
        let Some(heard @ Instant { source: Source::Wave { instrument, .. }, .. }) = ticks[tick]
        else {
            continue;
        };
        let recipe = &score.instruments.values[instrument];
        let echo = Instant { volume: heard.volume * recipe.echo_share, is_onset: false, ..heard };
        if let Some(later) = ticks.get_mut(tick + score.tick(recipe.echo_steps))
            && later.is_none_or(|own| own.volume < echo.volume)
        {
            *later = Some(echo);
        }
    }
}
