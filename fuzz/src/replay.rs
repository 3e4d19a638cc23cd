//! Replays: one that is accepted can be written, and reads back the same.

use pockstep_desktop::replay::{MAX_TICKS, Replay};

use crate::{Target, assert_is_helpful, read};

/// The text of a replay.
pub const REPLAY: Target = Target { run, samples };

fn run(bytes: &[u8]) -> bool {
    let parse = |text: &str| Replay::parse(text, "fuzz.replay".as_ref());
    let Ok(replay) = parse(&String::from_utf8_lossy(bytes)).inspect_err(assert_is_helpful) else {
        return false;
    };
    assert!(replay.ticks() <= MAX_TICKS);
    let again = parse(&replay.to_string()).unwrap();
    assert_eq!((again.ticks(), again.expected()), (replay.ticks(), replay.expected()));
    assert!(again.inputs().take(1000).eq(replay.inputs().take(1000)));
    assert_eq!(again.to_string(), replay.to_string());
    true
}

fn samples() -> Vec<Vec<u8>> {
    ["fuzz/samples/every_line.replay", "games/examples/replays/moth/tour.replay"].map(read).into()
}
