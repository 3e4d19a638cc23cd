//! A match with no window, as fast as the peers and the network allow.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use pockstep::input::Buttons;
use pockstep::target::Input;
use pockstep_desktop::AnyMachine;
use pockstep_desktop::online::{Lobby, Match, Options};
use pockstep_desktop::replay::Replay;
use pockstep_desktop::session::Venture;
use serde::Serialize;

use crate::terminal;

const REST: Duration = Duration::from_millis(1);
/// Peers are heard and answered at least this often.
const TICKS_AT_ONCE: usize = 32;

/// What `--json` says of a match.
#[derive(Serialize)]
pub(super) struct Summary {
    pub seat: u8,
    /// The seats that were there at its end.
    peers: Vec<usize>,
    rollbacks: u32,
}

/// Plays a match with `script` at this machine's seat, and gives its confirmed ticks.
pub(super) fn play(
    local: &mut dyn AnyMachine,
    venture: &Venture,
    options: Options,
    patience: Duration,
    script: &Replay,
) -> Result<(Replay, Summary)> {
    let stem = format!("{}-desync", options.game);
    let mut game = gather(local, venture, options, patience)?.into_match(local)?;
    terminal::say(format_args!("playing as player {}", game.seat() + 1));
    follow(&mut game, script, stem.as_ref())?;
    let replay = game.replay();
    let peers = replay.inputs().last().map(|last| last.peers.iter().collect()).unwrap_or_default();
    Ok((replay, Summary { seat: game.seat() as u8, peers, rollbacks: game.rollbacks() }))
}

fn gather(
    local: &mut dyn AnyMachine,
    venture: &Venture,
    options: Options,
    patience: Duration,
) -> Result<Lobby> {
    let players = options.players.unwrap_or(2);
    let options = Options { players: Some(players), ..options };
    let mut lobby = match venture {
        Venture::Host(port) => Lobby::host(*port, local, options)?,
        Venture::Join(address) => Lobby::join(address, local, options)?,
    };
    let (address, opened, mut refusals) = (lobby.address(), Instant::now(), Vec::new());
    if lobby.is_host() {
        terminal::say(format_args!("hosting on {address}"));
    }
    while !lobby.has_started() {
        lobby.poll()?;
        // Only the first few are told, since anyone can knock.
        if let Some(news) =
            lobby.turned_away().filter(|it| refusals.len() < 8 && !refusals.contains(it))
        {
            terminal::warn(&news);
            refusals.push(news);
        }
        if opened.elapsed() > patience {
            let (count, seconds) = (lobby.members().len(), patience.as_secs());
            let problem = match lobby.is_host() {
                true => format!("only {count} of {players} players came to {address}"),
                false if count == 0 => format!("nobody answered at {address}"),
                false => format!("{address} did not start the match"),
            };
            bail!(
                "{problem} in {seconds} s\nhelp: check the address and any firewall, or raise `--wait`"
            );
        }
        sleep(REST);
    }
    Ok(lobby)
}

fn follow(game: &mut Match, script: &Replay, desync_stem: &Path) -> Result<()> {
    let has_others = |input: Input| {
        input.pads[1..].iter().any(|&pad| pad != Buttons::NONE)
            || input.pointers[1..].iter().any(Option::is_some)
    };
    let column = if script.inputs().any(has_others) { game.seat() } else { 0 };
    let moves: Vec<_> = script.inputs().map(|it| (it.pads[column], it.pointers[column])).collect();
    let bar = terminal::progress("Playing".into(), game.last_tick().into());
    while !game.is_over() {
        game.poll().map_err(|desync| desync.explain(desync_stem))?;
        game.take_news().iter().for_each(|news| bar.suspend(|| terminal::warn(news)));
        let mut advance = || {
            let (buttons, pointer) = moves.get(game.now() as usize).copied().unwrap_or_default();
            game.advance(buttons, pointer)
        };
        if (0..TICKS_AT_ONCE).take_while(|_| advance()).count() == 0 {
            sleep(REST);
        }
        bar.set_position(game.now().into());
    }
    bar.finish_and_clear();
    Ok(())
}
