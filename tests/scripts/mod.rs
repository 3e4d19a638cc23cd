//! Matches across machines, as the games' bots play them on one.

use pockstep::input::Buttons;
use pockstep::peers::Peers;
use pockstep::target::Input;
use pockstep::{Game, Pack};
use pockstep_desktop::replay::Replay;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};

/// Plays from power-on until a seat has no more to `press`, or for `most_ticks`. The replay has a
/// hash every ten seconds, and at its end.
pub fn script<G: Game + 'static>(
    pack: Pack,
    people: usize,
    most_ticks: u32,
    mut press: impl FnMut(usize, &G) -> Option<Buttons>,
) -> Replay {
    let mut machine = Machine::<G>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    let (mut replay, mut input) = (Replay::default(), Input::default());
    input.peers = Peers::first(people);
    while replay.ticks() < most_ticks
        && (0..people)
            .all(|seat| press(seat, machine.game()).map(|it| input.pads[seat] = it).is_some())
    {
        if replay.ticks().is_multiple_of(600) {
            replay.expect(machine.world_hash());
        }
        machine.guess(&input);
        replay.push(&input, 1);
    }
    replay.expect(machine.world_hash());
    replay
}
