//! Whether a player can get away from where random play has left them.

use std::collections::BTreeSet;
use std::iter;

use pockstep::input::Buttons;
use pockstep::profile::Sight;
use pockstep::target::Input;
use pockstep_desktop::AnyMachine;

use super::player;

/// How long a way out is looked for: an hour.
const PATIENCE_TICKS: usize = 216_000;
/// For a game with no screens: how many tries it gets to answer the pad, and how long each is.
const TRIES: u32 = 20;
const TRY_TICKS: usize = 600;
/// Long enough for the pad's own part of the world to forget a press.
const SETTLE_TICKS: usize = 4;

/// The variant that each `Scenes` of a world shows. It is empty if the world has none.
pub(super) type Screen = Vec<u8>;

pub(super) fn screen(machine: &dyn AnyMachine) -> Screen {
    let mut screen = Screen::new();
    machine.visit_pools(&mut |_, sight| {
        if let Sight::Screen(number) = sight {
            screen.push(number);
        }
    });
    screen
}

pub(super) fn name(screen: &Screen) -> String {
    screen.iter().map(u8::to_string).collect::<Vec<_>>().join(".")
}

/// Looks for a way out, and says what is wrong if it finds none. Each input is added to `history`
/// before it is played. After a failure, `history` ends where the player is stuck.
pub(super) fn search(
    machine: &mut dyn AnyMachine,
    known: &BTreeSet<Screen>,
    seed: u32,
    history: &mut Vec<Input>,
) -> Option<String> {
    let mut here = screen(machine);
    if here.is_empty() {
        let is_stuck = !answers_the_pad(machine, seed, history) && ever_answers(machine, seed);
        return is_stuck.then(|| "the game has stopped answering the pad".into());
    }
    let mut arrived = history.len();
    for input in player::seeker(seed).take(PATIENCE_TICKS) {
        history.push(input);
        // Only the world matters here, and this leaves out drawing and mixing.
        machine.guess(&input);
        let now = screen(machine);
        if now != here {
            // Two screens that lead only to each other are no way out.
            if known.len() < 2 || known.contains(&now) {
                return None;
            }
            (here, arrived) = (now, history.len());
        }
    }
    history.truncate(arrived);
    Some(format!("an hour of presses finds no way out of screen {}", name(&here)))
}

/// Whether some presses leave another world than pressing nothing does.
fn answers_the_pad(machine: &mut dyn AnyMachine, seed: u32, history: &mut Vec<Input>) -> bool {
    let (snapshot, length) = (machine.snapshot(), history.len());
    let mut world_after = |inputs: &mut dyn Iterator<Item = Input>| {
        machine.restore(&snapshot).expect("a game can read its own snapshot");
        for input in inputs.take(TRY_TICKS).chain([Input::default(); SETTLE_TICKS]) {
            history.push(input);
            machine.guess(&input);
        }
        history.truncate(length);
        machine.world_hash()
    };
    let untouched = world_after(&mut iter::repeat(Input::default()));
    (0..TRIES)
        .any(|attempt| world_after(&mut player::seeker(seed.wrapping_add(attempt))) != untouched)
}

/// Whether the game answers the pad when it is new. One that is only watched cannot be stuck.
fn ever_answers(machine: &dyn AnyMachine, seed: u32) -> bool {
    let mut fresh = machine.twin(&[]);
    // The first press seeds the random numbers, which is no answer.
    fresh.guess(&Buttons::L.into());
    answers_the_pad(fresh.as_mut(), seed, &mut Vec::new())
}
