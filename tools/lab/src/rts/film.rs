//! A game's replay, made by having MoonGate itself play it back.

use std::borrow::Borrow;
use std::iter;

use anyhow::{Result, ensure};
use pockstep::prelude::*;
use pockstep::target::Input;
use pockstep_desktop::replay::{Header, MAX_TICKS, Replay};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_strategy::Owner;
use rts::MoonGate;
use rts::tape::Message;

use super::duel::{Duel, Outcome};

/// By now the battle has faded in, and the spectator's buttons work.
const SHOWN_AT: Ticks = Ticks::seconds(2);

/// What the spectator looks at.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// The seat whose fog is shown.
    pub(super) fog: Option<usize>,
    pub(super) has_paths: bool,
}

pub(super) fn shoot<G: Game + Borrow<MoonGate> + 'static>(
    duel: &Duel,
    outcome: &Outcome,
    camera: Camera,
) -> Result<Replay> {
    let (pack, game) = (duel.map.pack, duel.host.name.map(String::from));
    let mut replay = Replay::new(Header { game, content_hash: Some(pack.hash()), storage: None });
    let mut machine = Machine::<G>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    let commands = outcome.commands.iter().flat_map(Message::letters);
    let mut letters = Message::Begin(duel.bout()).letters().chain(commands);
    // R steps through the players' fogs, and A shows the paths.
    let presses = iter::repeat_n(Buttons::R, camera.fog.map_or(0, |seat| seat + 1));
    let presses = presses.chain(camera.has_paths.then_some(Buttons::A));
    let mut pads = presses.flat_map(|press| [press, Buttons::NONE]).peekable();

    let now = |machine: &Machine<G>| machine.game().borrow().war().battle.now();
    while now(&machine) < outcome.length && replay.ticks() < MAX_TICKS {
        let before = now(&machine);
        let pad = pads.peek().filter(|_| before >= SHOWN_AT);
        let mut input = Input::from(pad.copied().unwrap_or(Buttons::NONE));
        input.typed = machine.game().borrow().has_room_on_tape().then(|| letters.next()).flatten();
        machine.step(&input);
        replay.push(&input, 1);
        // A tick in which the game waited for its tape has missed the button, which stays down.
        if before >= SHOWN_AT && now(&machine) > before {
            pads.next();
        }
    }
    replay.expect(machine.world_hash());

    let battle = &machine.game().borrow().war().battle;
    let mut scores = Owner::PLAYERS.into_iter().zip(&outcome.scores);
    ensure!(
        scores.all(|(owner, score)| Some(battle.player(owner).tally()) == score.tally),
        "a game went another way when it was played back\n\
         help: keep all of a guest AI's memory in its struct, and chance out of the map's script"
    );
    Ok(replay)
}
