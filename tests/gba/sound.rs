//! What comes out of mGBA's sound hardware is what the mixer made.

use pockstep::input::Buttons;
use pockstep::target::{SAMPLES_PER_TICK, Samples};
use pockstep_emulators::mgba::{FRAME_CYCLES, Rig};
use pockstep_fixtures::gba::Strain;

use super::cartridge::{Cartridge, Report, holding, plan};

const SAMPLE_CYCLES: usize = FRAME_CYCLES as usize / SAMPLES_PER_TICK;
/// mGBA puts out 65,536 values a second, each 192 times the sample.
const OUTPUT_CYCLES: usize = 256;
const OUTPUT_GAIN: i16 = 192;

fn listen(steps: &[(usize, Buttons)]) -> (Report, Vec<[i16; 2]>) {
    let mut sound = Vec::new();
    let rig = Rig { speaker: Some(&mut sound), ..Rig::default() };
    (Cartridge::<Strain>::fixture().compare(&plan(&holding(steps)), rig), sound)
}

fn pairs(samples: &Samples) -> Vec<[i16; 2]> {
    let both = samples.left.into_iter().zip(samples.right);
    both.map(|pair| <[i8; 2]>::from(pair).map(|sample| i16::from(sample) * OUTPUT_GAIN)).collect()
}

/// Whether a frame was played as mixed. Now and then mGBA's output repeats a sample in place of
/// the next, and goes on in step. A ROM cannot cause that, since it feeds four samples at a time.
fn sounds_as(played: &[[i16; 2]], mixed: &[[i16; 2]]) -> bool {
    let wrong: Vec<_> = (0..SAMPLES_PER_TICK).filter(|&at| played[at] != mixed[at]).collect();
    let is_lone_repeat =
        |&at: &usize| !wrong.contains(&(at + 1)) && (at == 0 || played[at] == played[at - 1]);
    wrong.len() <= SAMPLES_PER_TICK / 100 && wrong.iter().all(is_lone_repeat)
}

/// Cuts `sound` into frames of samples, from where the samples of `first` start.
fn frames(sound: &[[i16; 2]], first: &Samples) -> Vec<Vec<[i16; 2]>> {
    let from = |cycle: usize| {
        let cycles = (cycle..).step_by(SAMPLE_CYCLES);
        cycles.map_while(|cycle| sound.get(cycle / OUTPUT_CYCLES).copied())
    };
    let first = pairs(first);
    let fits = |&cycle: &usize| from(cycle).zip(&first).filter(|(a, b)| a != *b).nth(1).is_none();
    // Starts over about 670 cycles fit. The eighth is well inside them.
    let starts: Vec<_> =
        (0..sound.len() * OUTPUT_CYCLES).step_by(64).filter(fits).take(8).collect();
    let middle = *starts.last().expect("the first tick's samples are played");
    let played: Vec<_> = from(middle).collect();
    played.chunks_exact(SAMPLES_PER_TICK).map(<[_]>::to_vec).collect()
}

#[test]
fn every_sample_is_played_once_in_time_and_on_its_own_side() {
    let (report, sound) = listen(&[(90, Buttons::NONE)]);
    let loudness =
        |side: &[i8]| side.iter().map(|sample| u32::from(sample.unsigned_abs())).sum::<u32>();
    assert!(loudness(&report.samples[0].left) > loudness(&report.samples[0].right));
    let played = frames(&sound, &report.samples[0]);
    assert_eq!(played.len(), 89);
    for (tick, (played, mixed)) in played.iter().zip(&report.samples).enumerate() {
        assert!(sounds_as(played, &pairs(mixed)), "tick {}", tick + 1);
    }
}

#[test]
fn lag_frames_hold_the_last_sample_and_long_copies_lose_none() {
    let faded = [Strain::LATE, Strain::FLOOD].map(|button| button | Strain::FADE);
    let strains = [Strain::DAWDLE, Strain::LATE, Strain::FLOOD, faded[0], faded[1]];
    let steps = strains.into_iter().flat_map(|button| [(2, Buttons::NONE), (3, button)]);
    let (report, sound) = listen(&steps.chain([(3, Buttons::NONE)]).collect::<Vec<_>>());

    let (mut mixed, mut last) = (report.samples.iter().map(pairs).peekable(), [0, 0]);
    let mut held_frames = 0;
    for played in frames(&sound, &report.samples[0]) {
        if let Some(tick) = mixed.next_if(|mixed| sounds_as(&played, mixed)) {
            last = tick[SAMPLES_PER_TICK - 1];
        } else {
            let held = [last; SAMPLES_PER_TICK];
            assert!(sounds_as(&played, &held), "with {} ticks left", mixed.len());
            held_frames += 1;
        }
    }
    assert_eq!((mixed.len(), held_frames), (1, report.lag_frames.iter().sum()));
}
