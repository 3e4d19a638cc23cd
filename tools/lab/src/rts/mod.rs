//! `lab match rts`: MoonGate's AIs, a project's own, and outside programs, against each other.

mod duel;
mod film;
mod maps;
mod orders;
mod process;
mod program;
#[cfg(test)]
mod tests;
mod views;

use std::cmp::Ordering;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use duel::{Duel, Outcome};
use film::Camera;
pub(crate) use maps::Maps;
use pockstep::State;
use pockstep::math::Ticks;
use pockstep_desktop::replay::{MAX_FILE_BYTES, Replay};
use pockstep_strategy::Ai;
use pockstep_strategy::ai::Skill;
use rts::tape::Contender;
use rts::{MoonGate, WithGuest};
use serde_json::json;

use crate::series::{Series, fold};

const SIDES: [&str; 2] = ["a", "b"];

/// The arguments of `lab match rts`.
#[derive(clap::Args)]
pub struct Pairing {
    /// easy, normal, hard, guest (the AI of the project that you are in), or "run:COMMAND"
    #[arg(value_parser = Player::parse)]
    a: Player,
    /// The other, likewise
    #[arg(value_parser = Player::parse)]
    b: Player,
    #[command(flatten)]
    series: Series,
    /// A skirmish map's name, or a Tiled .tmx file [default: each skirmish map in turn]
    #[arg(long, value_name = "NAME|FILE")]
    map: Option<PathBuf>,
    /// A game that lasts this long, by its own clock, is a draw
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=120))]
    minutes: u32,
    /// How long a program may take over a turn
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    timeout_ms: u64,
    /// Write each game's statistics and replay into this new or empty folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Have the replays show this player's fog
    #[arg(long, requires = "out", value_parser = SIDES, ignore_case = true)]
    fog: Option<String>,
    /// Have the replays show the units' paths
    #[arg(long, requires = "out")]
    paths: bool,
}

#[derive(Clone)]
struct Player {
    name: String,
    contender: Contender,
    /// A program and its arguments.
    command: Vec<String>,
}

impl Player {
    fn parse(name: &str) -> Result<Self, &'static str> {
        let (kind, line) = name.split_once(':').map_or((name, None), |it| (it.0, Some(it.1)));
        let contender = match (kind.to_ascii_lowercase().as_str(), line) {
            ("easy", None) => Contender::Own(Skill::Easy),
            ("normal", None) => Contender::Own(Skill::Normal),
            ("hard", None) => Contender::Own(Skill::Hard),
            ("guest", None) => Contender::Guest,
            ("run", Some(_)) => Contender::Program,
            _ => return Err("choose easy, normal, hard, guest, or such as \"run:python3 bot.py\""),
        };
        let command = shlex::split(line.unwrap_or_default()).ok_or("a quote is not closed")?;
        if contender == Contender::Program && command.is_empty() {
            return Err("put a command after `run:`");
        }
        Ok(Self { name: name.into(), contender, command })
    }
}

/// The build of MoonGate that this program has.
#[derive(Clone, Copy)]
pub(crate) struct Host {
    /// What its replays call it. A project has only one game, which needs no name.
    name: Option<&'static str>,
    guest: Option<fn() -> Box<dyn Ai>>,
    film: fn(&Duel, &Outcome, Camera) -> Result<Replay>,
}

impl Host {
    pub(crate) const PLAIN: Self =
        Self { name: Some("rts"), guest: None, film: film::shoot::<MoonGate> };

    pub(crate) fn with_guest<A: Ai + State + 'static>() -> Self {
        Self { name: None, guest: Some(|| Box::new(A::BLANK)), film: film::shoot::<WithGuest<A>> }
    }
}

impl Pairing {
    pub(crate) fn report(&self, host: Host) -> Result<String> {
        let players = [&self.a, &self.b];
        ensure!(
            host.guest.is_some() || players.iter().all(|it| it.contender != Contender::Guest),
            "there is no guest AI here\n\
             help: run this in a project that `pockstep new DIR --template rts-ai` has made"
        );
        let maps = Maps::choose(self.map.as_deref())?;
        if let Some(folder) = &self.out {
            make_empty(folder)?;
            maps.keep_content(&folder.join("content"))?;
        }
        // The first failure makes the games after it return at once.
        let failure = OnceLock::new();
        let tally = self.series.play([0, 1], |seed, sides| {
            let played = failure.get().is_none().then(|| self.play(host, &maps, seed, sides));
            let result = played.and_then(|it| it.map_err(|error| failure.set(error)).ok());
            result.unwrap_or(Ordering::Equal)
        });
        if let Some(error) = failure.into_inner() {
            return Err(error);
        }
        Ok(self.series.report(players.map(|it| it.name.as_str()), tally))
    }

    /// Plays one game, and compares its first seat with its second. In `sides`, 0 is A and 1 is B.
    fn play(&self, host: Host, maps: &Maps, seed: u32, sides: [usize; 2]) -> Result<Ordering> {
        let start = seed.wrapping_sub(fold(self.series.seed));
        let number = 2 * start + sides[0] as u32 + 1;
        let duel = Duel {
            host,
            map: maps.in_turn(start),
            players: sides.map(|side| [&self.a, &self.b][side].clone()),
            seed,
            limit: Ticks::seconds(60 * self.minutes),
            timeout: Duration::from_millis(self.timeout_ms),
        };
        let outcome = duel.clone().play().with_context(|| format!("game {number}"))?;
        if let Some(folder) = &self.out {
            let digits = self.series.games.to_string().len();
            self.write(&folder.join(format!("game-{number:0digits$}")), &duel, &outcome, sides)?;
        }
        Ok(outcome.winner.map_or(Ordering::Equal, |seat| (1 - seat).cmp(&seat)))
    }

    fn write(&self, stem: &Path, duel: &Duel, outcome: &Outcome, sides: [usize; 2]) -> Result<()> {
        let write = |extension, text: &str| {
            let path = stem.with_extension(extension);
            fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
        };
        let mut statistics = json!({
            "map": duel.map.name,
            "seed": duel.seed,
            "ticks": outcome.length.0,
            "winner": outcome.winner.map(|seat| SIDES[sides[seat]]),
        });
        for (seat, side) in sides.into_iter().enumerate() {
            statistics[SIDES[side]] = outcome.scores[seat].json(&duel.players[seat].name, seat);
        }
        write("json", &format!("{statistics}\n"))?;

        let is_viewed = |side| self.fog.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(side));
        let fog = sides.iter().position(|&side| is_viewed(SIDES[side]));
        let replay = (duel.host.film)(duel, outcome, Camera { fog, has_paths: self.paths })?;
        let replay = replay.to_string();
        if replay.len() as u64 > MAX_FILE_BYTES {
            eprintln!("warning: {} has too many orders for a replay to hold", stem.display());
            return Ok(());
        }
        write("replay", &replay)
    }
}

fn make_empty(folder: &Path) -> Result<()> {
    let (name, help) = (folder.display(), "help: name a new folder, or an empty one");
    match fs::create_dir_all(folder).and_then(|()| Ok(folder.read_dir()?.next())) {
        Ok(None) => Ok(()),
        Ok(Some(_)) => bail!("{name} is not empty\n{help}"),
        Err(error) => Err(anyhow!("{name} cannot be used: {error}\n{help}")),
    }
}
