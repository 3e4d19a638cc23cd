use std::fs;
use std::path::Path;

use pockstep::embedded_graphics::geometry::Point;
use pockstep::input::{Buttons, Pointer};
use pockstep::math::Random;
use pockstep::outside::Reply;
use pockstep::target::{Input, STORAGE_BYTES};

use super::*;

fn parse(text: &str) -> Result<Replay, Error> {
    Replay::parse(text, Path::new("t.replay"))
}

/// A replay with every kind of line in it.
fn any_replay(seed: u32) -> Replay {
    let random = &mut Random::new(seed);
    let storage = random.chance(50).then(|| {
        let mut bytes = vec![0xFF; STORAGE_BYTES];
        bytes[random.below(STORAGE_BYTES as u32) as usize] = random.below(255) as u8;
        bytes
    });
    let content_hash = Some(u64::from(random.bits()) << 20);
    let mut replay = Replay::new(Header { game: Some("moth".into()), content_hash, storage });
    let mut input = Input::default();
    for _ in 0..random.below(40) {
        let seat = random.below(4) as usize;
        let at = Point::new(random.range(-9..=300), random.bits().cast_signed());
        let pointer = Pointer { at, primary: random.chance(50), secondary: random.chance(50) };
        match random.below(8) {
            0 => input.pointers[seat] = random.chance(70).then_some(pointer),
            1 => input.typed = random.pick(&['a', 'U', ' ', '#', '|', 'é', '\n', '🦋']).copied(),
            2 => input.save_failed = true,
            3 => replay.expect(random.bits().into()),
            4 => input.pads[seat] = Buttons::NONE,
            5 => input.day = random.below(3) as u16 * 20_000,
            6 => input.reply = Some(Reply { ticket: random.bits() as u16, status: 200 }),
            _ => input.pads[seat] = Buttons::from_bits(random.bits() as u16),
        }
        replay.push(&input, random.below(14));
        (input.typed, input.save_failed, input.reply) = (None, false, None);
    }
    replay
}

#[test]
fn every_kind_of_line_means_what_it_says() {
    let text = "@game Moth\n@storage 2 0aFF01\n2 - # wait\n@pointer 1 7 -8 primary\n@type é\n\
                @save-failed\n2 A right | - | start\n@world 00000000000000ff\n@pointer 1 -\n1 l";
    let replay = parse(text).unwrap();
    let inputs: Vec<Input> = replay.inputs().collect();
    assert_eq!(replay.header.game.as_deref(), Some("moth"));
    assert_eq!(replay.header.storage.as_ref().unwrap()[..6], [255, 255, 10, 255, 1, 255]);
    assert_eq!(replay.expected(), [Expected { tick: 4, world_hash: 255 }]);

    let mut third = Input::from(Buttons::A | Buttons::RIGHT);
    third.pads[2] = Buttons::START;
    third.pointers[1] = Some(Pointer { at: Point::new(7, -8), primary: true, secondary: false });
    let fourth = third;
    (third.typed, third.save_failed) = (Some('é'), true);
    assert_eq!(inputs, [Input::default(), Input::default(), third, fourth, Buttons::L.into()]);
}

#[test]
fn what_is_written_reads_back() {
    for seed in 0..300 {
        let replay = any_replay(seed);
        assert_eq!(parse(&replay.to_string()).as_ref(), Ok(&replay), "seed {seed}");
    }
}

#[test]
fn a_recording_is_complete_after_every_tick() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for seed in 0..8 {
        let replay = any_replay(seed);
        let mut recorder = Recorder::create(file.path(), &replay.header).unwrap();
        let mut so_far = Replay::new(replay.header.clone());
        for input in replay.inputs() {
            recorder.push(&input).unwrap();
            so_far.push(&input, 1);
            if so_far.ticks().is_multiple_of(25) {
                recorder.expect(7).unwrap();
                so_far.expect(7);
            }
            assert_eq!(Replay::read(file.path()).as_ref(), Ok(&so_far), "seed {seed}");
        }
        assert_eq!(fs::read_to_string(file.path()).unwrap(), so_far.to_string());
    }
}

#[test]
fn a_recording_stops_before_it_is_too_large_to_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut recorder = Recorder::create(file.path(), &Header::default()).unwrap();
    let kept = (0..).take_while(|&x| {
        let mut input = Input::from(Buttons::ANY);
        input.pointers.fill(Some(Pointer { at: Point::new(x, x), primary: true, secondary: true }));
        recorder.push(&input).is_ok()
    });
    assert_eq!(kept.count(), Replay::read(file.path()).unwrap().ticks() as usize);
}

#[test]
fn a_recording_torn_anywhere_keeps_its_whole_lines() {
    for seed in 0..6 {
        let text = any_replay(seed).to_string();
        let body = text.match_indices('\n').nth(1).unwrap().0;
        for cut in body + 1..text.len() {
            let whole = parse(&text[..=text[..cut].rfind('\n').unwrap()]).unwrap();
            let torn = parse(&text[..cut]).unwrap();
            assert!(torn.inputs().take(whole.ticks() as usize).eq(whole.inputs()));
        }
    }
    assert_eq!(parse("@content 0000000000000000\n5 a\n9 rig").unwrap().torn_line(), Some(3));
}

#[test]
fn mistakes_name_the_line_and_the_remedy() {
    let long = format!("1 {}", "a ".repeat(MAX_LINE_BYTES));
    for (line, problem, help) in [
        ("9 rihgt", "`rihgt` is not a button", "did you mean `right`?"),
        ("9 up+a", "`up+a` is not a button", "only spaces"),
        ("right 9", "`right` is not a count", "`90 right a`"),
        ("-1 a", "`-1` is not a count", "whole number"),
        ("9", "no buttons", "`9 -`"),
        ("1 a|a|a|a|a", "more than 4 pads", "remove"),
        ("10000000 a", "longer than 10000000 ticks", "shorten"),
        ("99999999999999999999 a", "longer than 10000000 ticks", "shorten"),
        (&long, "longer than 1024 bytes", "line of its own"),
        ("@gaem moth", "not a known `@` line", "did you mean `@game`?"),
        ("@game", "too few values", "`@game shooter`"),
        ("@game other", "an earlier `@game`", "delete"),
        ("@world 12ab", "not a hash", "16 hexadecimal"),
        ("@storage 0 00", "after the first tick", "top"),
        ("@pointer 4 0 0", "not a seat", "0 to 3"),
        ("@pointer 0 0 0 primry", "not a pointer's button", "did you mean `primary`?"),
        ("@type ab", "not a character", "U+0020"),
    ] {
        let error = parse(&format!("@game moth\n1 -\n{line}")).unwrap_err();
        assert!(error.to_string().starts_with("t.replay:3: "), "{error}");
        assert!(error.problem.contains(problem) && error.help.contains(help), "{error}");
    }
    assert!(parse("@storage 32767 0000").unwrap_err().problem.contains("beyond"));
    assert_eq!(parse("10000000 a").unwrap().ticks(), MAX_TICKS);
}

#[test]
fn damaged_text_is_refused_or_reads_as_a_replay_that_can_be_written() {
    let random = &mut Random::new(1);
    for seed in 0..2000 {
        let mut letters: Vec<char> = any_replay(seed % 50).to_string().chars().collect();
        let at = random.below(letters.len() as u32) as usize;
        letters[at] = *random.pick(&['9', '@', '|', '#', ' ', '\n', '-', 'é', '\0']).unwrap();
        if let Ok(replay) = parse(&String::from_iter(letters)) {
            let again = parse(&replay.to_string()).unwrap();
            assert_eq!((again.runs, again.expected), (replay.runs, replay.expected));
        }
    }
}

#[test]
fn a_file_from_another_editor_reads_like_a_clean_one() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "\u{feff}30\t-\r\n\r\n  2 START  \r\n90 Right\u{a0}A").unwrap();
    assert_eq!(Replay::read(file.path()), parse("30 -\n2 start\n90 right a\n"));
}
