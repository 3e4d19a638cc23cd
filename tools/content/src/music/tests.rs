use std::path::Path;

use pockstep::audio::SAMPLES_PER_TICK as TICK;
use pockstep::audio::format::{Note, Tune};
use pockstep::math::Random;
use pockstep::pack::format::{head, list};
use pockstep_index::Error;

use super::{convert, pitch};
use crate::sound::listen::{Heard, MUSIC, listen};
use crate::sound::measure::{bundled, steepest, strength};

/// A step is six ticks, a bar is four steps, and a note is a plain sine.
const START: &str = "tempo 150 beats 1 instrument v sine volume 50 envelope 0 0 100 0";

fn compile(text: &str) -> Result<Vec<u32>, Error> {
    super::compile(Path::new("test.tune"), text)
}

fn words(settings: &str, part: &str) -> Vec<u32> {
    compile(&format!("{START} {settings} voice v pattern p v: {part} order p")).unwrap()
}

fn header(words: &[u32]) -> &Tune {
    head(words).unwrap()
}

fn notes(words: &[u32]) -> &[Note] {
    let lead = header(words).parts[0];
    list(&words[lead.notes_at as usize..], lead.notes as usize).unwrap()
}

fn play(words: &[u32]) -> Heard {
    listen(words, MUSIC, header(words).length_ticks as usize)
}

fn pitches(heard: &Heard) -> Vec<u16> {
    heard.tones.iter().map(|tone| tone.map_or(0, |tone| tone.hz)).collect()
}

fn peaks(heard: &Heard) -> Vec<i8> {
    heard.left.chunks(TICK).map(|tick| *tick.iter().max().unwrap()).collect()
}

#[test]
fn every_note_is_in_tune_within_five_cents() {
    for (octave, name) in
        (1..=7).flat_map(|octave| ["c", "eb", "f#", "a", "b"].map(|name| (octave, name)))
    {
        let note = format!("{name}{octave}");
        let samples = play(&words("", &format!("{note}:4"))).left;
        let rises: Vec<usize> =
            (1..20 * TICK).filter(|&at| samples[at - 1] < 0 && samples[at] >= 0).collect();
        let hz = 18_157.0 * (rises.len() - 1) as f64 / (rises[rises.len() - 1] - rises[0]) as f64;
        let cents = 1200.0 * (hz / pitch::hz(pitch::parse(&note).unwrap().into())).log2();
        assert!(cents.abs() < 5.0, "{note} is {cents} cents out");
    }
    assert_eq!(
        pitches(&play(&words("", "a4 c4 c#4 db4")))[..24].iter().step_by(6).collect::<Vec<_>>(),
        [&440, &262, &277, &277]
    );
}

#[test]
fn any_tempo_holds_to_half_a_tick() {
    for tempo in [61.0, 133.3, 151.0, 222.0, 599.0] {
        let words = words(&format!("tempo {tempo}"), &"c5 ".repeat(1000));
        assert_eq!(notes(&words).len(), 1000);
        for (step, note) in notes(&words).iter().enumerate() {
            assert!((f64::from(note.start_tick) - step as f64 * 900.0 / tempo).abs() <= 0.5001);
        }
    }
}

#[test]
fn an_envelope_rises_falls_holds_and_lets_go() {
    let heard = play(&words("envelope 1 2 50 1", "a5 ."));
    assert_eq!(peaks(&heard)[..8], [32, 64, 40, 32, 32, 32, 8, 0]);
}

#[test]
fn an_envelope_that_sustains_at_nothing_frees_its_voice() {
    let words = words("envelope 0 5 0 30", "a5:16");
    assert_eq!(notes(&words).iter().map(|note| note.length_ticks).collect::<Vec<_>>(), [5]);
}

#[test]
fn vibrato_waits_and_then_wavers_by_its_depth() {
    let hz = pitches(&play(&words("vibrato 20 100 5", "a5:16")));
    assert_eq!(hz[..21], [880; 21]);
    assert_eq!((hz.iter().min(), hz.iter().max()), (Some(&831), Some(&932)));
}

#[test]
fn a_slide_glides_without_a_new_attack_and_an_arpeggio_cycles() {
    let heard = play(&words("slide 2 envelope 0 3 50 0", "a4 ~a5 . ~a4"));
    assert_eq!(
        (&pitches(&heard)[5..9], &peaks(&heard)[5..9]),
        (&[440, 622, 880, 880][..], &[32; 4][..])
    );
    assert_eq!((pitches(&heard)[18], peaks(&heard)[18]), (440, 64));
    assert_eq!(
        pitches(&play(&words("arpeggio 2", "a4/7/12:2")))[..7],
        [440, 440, 659, 659, 880, 880, 440]
    );
}

#[test]
fn an_echo_repeats_in_the_gaps() {
    let heard = play(&words("echo 2 50", "a5 . . . a4 . . ."));
    let every_step = pitches(&heard).into_iter().zip(peaks(&heard)).step_by(6);
    assert_eq!(
        every_step.step_by(2).collect::<Vec<_>>(),
        [(880, 64), (880, 32), (440, 64), (440, 32)]
    );
}

#[test]
fn a_wave_carries_on_from_note_to_note_and_has_no_harmonics_to_fold_back() {
    assert!(steepest(&play(&words("", "c3 e3 g3 b3 d3 f3 a3:4")).left[..40 * TICK]) <= 7);
    let high = play(&words("saw", "a7:8")).left;
    assert!(strength(&high, 7040.0) > 10.0 && strength(&high, 18_157.0 - 3.0 * 3520.0) < 0.2);
}

#[test]
fn waveforms_have_their_own_harmonics() {
    let shares = [
        ("square", 0.0, 0.33),
        ("saw", 0.5, 0.33),
        ("triangle", 0.0, 0.11),
        ("pulse 25", 0.71, 0.33),
        ("harmonics 50 10 40", 0.2, 0.8),
    ];
    for (wave, second, third) in shares {
        let samples = play(&words(wave, "a3:8")).left;
        let share = |n: f64| strength(&samples, 220.0 * n) / strength(&samples, 220.0);
        assert!((share(2.0) - second).abs() < 0.02 && (share(3.0) - third).abs() < 0.02, "{wave}");
    }
}

#[test]
fn drums_ring_through_rests_and_stay_off_the_buzzer() {
    let heard = play(&words("drum k kick pitch 200 200 noise 0 length 9", "k . . k:2"));
    assert!(strength(&heard.left[..TICK * 3], 200.0) > 15.0);
    assert_eq!((peaks(&heard)[7] > 0, peaks(&heard)[9]), (true, 0));
    assert_eq!(heard.left[..9 * TICK], heard.left[18 * TICK..27 * TICK]);
    assert_eq!(pitches(&heard), [0; 30]);
}

#[test]
fn pan_and_level_set_each_side() {
    let heard =
        play(&compile(&format!("{START} voice v pan 75 pattern p v: *50 a5:4 order p")).unwrap());
    assert_eq!((heard.left.iter().max(), heard.right.iter().max()), (Some(&8), Some(&32)));
}

#[test]
fn shorthands_mean_what_they_stand_for() {
    let tune = |rest: &str| compile(&format!("{START} voice v voice w @v {rest}")).unwrap();
    let plain = tune("pattern p v: c4:2 e4:2 d4:2 f#4:2 w: c3:4 c3:4 order p");
    for same in [
        "pattern p v: c4 - e4 -|%+2 w: c3:4 order p",
        "pattern q v: .:8 w: c3:4 | % pattern p from q v: c4:2 e4:2 d4:2 gb4:2 order p",
        "pattern p v: d4:2 f#4:2 e4:2 g#4:2 w: d3:4 order p-2",
        "PATTERN P # a comment\r\n\r\n\tV: C4:2, E4:2,\n D4:2 F♯4:2 W: C3:4\nOrder p\n",
    ] {
        assert_eq!(tune(same), plain, "{same}");
    }
    let looped = tune("pattern p v: c4:4 order p loop p p+1");
    assert_eq!((header(&looped).loop_tick, header(&looped).length_ticks), (24, 72));
}

#[test]
fn mistakes_are_named_by_line_and_column() {
    let cases = [
        ("tempo fast", "7: `fast` cannot be a tempo"),
        ("tempo NaN", "7: `nan` cannot be a tempo"),
        ("tempo", "1: a tempo is missing"),
        ("tempo 90 tmpo 3", "10: `tmpo` is not a statement"),
        ("key h minor", "5: `h` is not a note"),
        ("instrument w sqare", "14: `sqare` is not a setting"),
        ("instrument v", "12: `v` is an instrument already"),
        ("drum b2 kick", "6: `b2` is a note"),
        ("voice a voice b voice c voice d", "31: `d` is a voice too many"),
        ("voice w pattern p w: c4", "22: this voice has no instrument"),
        ("pattern p c4", "11: `c4` belongs to no voice"),
        ("pattern p w: c4", "11: `w` is not a voice"),
        ("pattern p v: c4 é", "17: `é` is not a note or a drum"),
        ("pattern p v: c4:0", "14: `0` cannot be a length"),
        ("pattern p v: c9", "14: `c9` plays c9, which is out of range"),
        ("pattern p v: - c4", "14: `-` has nothing to hold"),
        ("pattern p v: c4:3 | c4", "19: the bar that ends here has 3 steps, not 4"),
        ("pattern p v: c4:4 | c4", "21: the bar that ends here has 1 steps"),
        ("pattern p v: c4 %", "17: `%` has no bar"),
        ("key c major pattern p v: e4:4 %+2", "31: `%+2` plays f#4, which is not in the key"),
        ("voice w @v pattern p v: c4:4 w: c4:3", "20: the 3 steps of `w`"),
        ("pattern p v: c4 tempo 90", "17: `tempo` holds for the whole tune"),
        ("pattern p v: c4", "14: the tune plays nothing"),
        ("pattern p v: c4 order p q", "25: `q` is not a pattern"),
        ("pattern p v: c4 order p+48", "23: `p+48` plays c8"),
        ("pattern p v: c4 order p loop", "25: nothing follows `loop`"),
        ("pattern p v: c4:1024 order p p p p p p", "38: the tune passes 10 minutes"),
        ("pattern p v: .:1024 -:1024 -:1024 -:1024 -", "42: the part passes 4096 steps"),
        ("tempo 600 steps 7 pattern p v: c4 order p", "35: a step is shorter"),
    ];
    for (line, reason) in cases {
        let error = compile(&format!("{START} voice v\n{line}")).unwrap_err().to_string();
        assert!(error.starts_with(&format!("test.tune:2: column {reason}")), "{line}: {error}");
    }
}

#[test]
fn too_large_a_tune_is_refused() {
    assert!(compile(&"| ".repeat(200_000)).unwrap_err().problem.contains("256 KiB"));
    let drums: String = (0..9).map(|n| format!("drum x{n} hat length 120 ")).collect();
    let text = format!("{drums} voice v pattern p v: x0 x1 x2 x3 x4 x5 x6 x7 x8 order p");
    assert!(compile(&text).unwrap_err().problem.contains("too many waveforms and drums"));
}

#[test]
fn a_mangled_tune_is_refused_or_plays_without_a_panic() {
    let text = format!(
        "{START} echo 2 30 vibrato 1 50 6 drum k kick voice v pan 9 pattern p v: c4 ~e4/3:2 k | %+2 order p loop p-1"
    );
    let (mut random, mut played) = (Random::new(4), 0);
    for _ in 0..1500 {
        let mut letters: Vec<char> = text.chars().collect();
        let at = random.below(letters.len() as u32) as usize;
        letters[at] = *random
            .pick(&['0', '1', '7', '9', ' ', '-', '.', ':', '%', '~', '/', '#', 'é'])
            .unwrap();
        if let Ok(words) = compile(&String::from_iter(letters)) {
            played += listen(&words, MUSIC, 40).tones.len() / 40;
        }
    }
    assert!((50..1000).contains(&played), "{played}");
}

#[test]
fn bundled_tunes_are_in_key_and_neither_clip_nor_click() {
    for path in bundled("tune") {
        // The converter refuses notes outside a stated key.
        assert!(std::fs::read_to_string(&path).unwrap().contains("\nkey "), "{path:?}");
        let words = convert(&path).unwrap();
        let end = header(&words).length_ticks as usize * TICK;
        let heard = listen(&words, MUSIC, end / TICK + 2);
        for side in [&heard.left, &heard.right] {
            // The rest of the range is left for effects.
            let peak = side.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            assert!((40..=100).contains(&peak), "{path:?} peaks at {peak}");
            let (jump, usual) = (steepest(&side[end - 1..=end]), steepest(&side[..end]));
            assert!(jump <= usual / 2, "{path:?} jumps by {jump} at its end, and {usual} within");
        }
        // What the buzzer plays is the lead, and the lead stands out in the mix.
        let hz = pitches(&heard);
        let steady = (1..hz.len() - 4)
            .filter(|&at| hz[at] != hz[at - 1] && hz[at] > 0 && hz[at + 3] == hz[at]);
        let levels: Vec<f64> = steady
            .map(|at| strength(&heard.left[at * TICK..][..4 * TICK], hz[at].into()))
            .collect();
        let mean = levels.iter().sum::<f64>() / levels.len() as f64;
        assert!(mean > 8.0, "{path:?} has a lead of {mean}");
    }
}

#[test]
fn the_manuals_example_is_a_tune() {
    let manual = include_str!("../../../../docs/audio.md");
    let example =
        manual.split("```").find(|block| block.trim_start().starts_with("tempo")).unwrap();
    assert_eq!(header(&compile(example).unwrap()).voices, 3);
}
