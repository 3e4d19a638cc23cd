//! Whether a player can get away from where random play has left them.

use std::collections::BTreeSet;

use pockstep::profile::Sight;
use pockstep::target::Input;
use pockstep_desktop::{AnyMachine, picture_hash};

use super::player;

/// How long a way out is looked for: an hour.
const PATIENCE_TICKS: usize = 216_000;
/// For a game with no screens: how many tries it gets to answer the pad, and how long each is.
const TRIES: u32 = 20;
const TRY_TICKS: usize = 600;
const LOOK_EVERY_TICKS: usize = 13;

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
        let problem = "the picture is the same whatever is pressed";
        return (!answers_the_pad(machine, seed, history)).then(|| problem.into());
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

/// Whether some presses give another picture than pressing nothing does.
fn answers_the_pad(machine: &mut dyn AnyMachine, seed: u32, history: &mut Vec<Input>) -> bool {
    let (snapshot, length) = (machine.snapshot(), history.len());
    let mut film = |inputs: &mut dyn Iterator<Item = Input>| {
        machine.restore(&snapshot).expect("a game can read its own snapshot");
        let look = |(tick, input): (usize, Input)| {
            history.push(input);
            machine.guess(&input);
            tick.is_multiple_of(LOOK_EVERY_TICKS).then(|| picture_hash(machine.picture()))
        };
        let pictures: Vec<_> = inputs.take(TRY_TICKS).enumerate().filter_map(look).collect();
        history.truncate(length);
        pictures
    };
    let untouched = film(&mut std::iter::repeat(Input::default()));
    (0..TRIES).any(|number| film(&mut player::seeker(seed.wrapping_add(number))) != untouched)
}
