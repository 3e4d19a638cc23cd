//! An arithmetic quiz for the terminal, which HAT keeps at the player's level. It uses no part of
//! the console.
#![forbid(unsafe_code)]

mod sums;

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use pockstep_components::{Component, Facts, Id, MATCH_ENDED, MatchEnded, Outcome, Registry};
use pockstep_components::{Statistics, StorageError};
use pockstep_desktop_bridges::{Address, Files, Http, System};
use pockstep_hat::{Hat, MAX_NAME_BYTES, Settings};
use sums::{LEVELS, Sums};

const PLAYERS: usize = 32;
const SCENARIOS: usize = LEVELS.len();
const MAX_LINE_BYTES: u64 = 256;

/// An arithmetic quiz that keeps to your level
#[derive(Parser)]
struct Args {
    /// Your name
    player: String,
    /// How many questions to ask
    #[arg(long, default_value_t = 10)]
    questions: u32,
    /// The folder for ratings and settings
    #[arg(long, default_value = "hat-quiz")]
    folder: PathBuf,
    /// The language of the quiz's words
    #[arg(long, default_value = "en", value_parser = ["en", "pt"])]
    language: String,
    /// Post each result to this http:// address [default: nothing is posted]
    #[arg(long, value_name = "ADDRESS")]
    post_to: Option<Address>,
    /// The seed of the questions [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
}

struct Quiz {
    args: Args,
    hat: Hat<PLAYERS, SCENARIOS, 1000>,
    statistics: Statistics<PLAYERS, SCENARIOS>,
    sums: Sums,
    /// HAT's own bridge: no other component can post.
    http: Http,
    bridge: (Files, System),
}

fn main() -> ExitCode {
    let args = Args::parse();
    let sums = Sums(args.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed));
    let (http, bridge) = (Http::new(args.post_to.clone()), (Files::new(&args.folder), System));
    let mut quiz =
        Quiz { args, hat: Hat::new(), statistics: Statistics::new(), sums, http, bridge };
    match quiz.run(&mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

impl Quiz {
    fn run(&mut self, out: &mut impl Write) -> Result<()> {
        self.open()?;
        let player = self.seat()?;
        let (mut registry, sums) = self.registry();
        writeln!(out, "{}", registry.call(sums, Sums::greeting).unwrap_or_default())?;
        drop(registry);

        for _ in 0..self.args.questions {
            let Some(ended) = self.ask(player, out)? else { break };
            self.registry().0.publish(&MATCH_ENDED, &ended);
            self.store(|registry| registry.save())?;
            while let Some(answer) = self.http.answer() {
                self.registry().0.deliver(answer.reply());
            }
        }
        for answer in self.http.finish() {
            self.registry().0.deliver(answer.reply());
        }

        let both = self.hat.player(player).zip(self.statistics.of(player));
        let (entrant, career) = both.expect("the player is seated");
        let (wins, played) = (career.total.wins, career.total.played());
        writeln!(out, "{}: {wins}/{played}", self.text("tally"))?;
        Ok(writeln!(out, "{}: {:.2}", self.text("rating"), entrant.rating.value)?)
    }

    /// Loads what is saved. On the first run it writes the settings, for a teacher to edit.
    fn open(&mut self) -> Result<()> {
        self.registry().0.check().map_err(|report| anyhow!("a component is missing\n{report}"))?;
        let settings = Settings { time_limit_ms: 20_000, ..Settings::DEFAULT };
        self.hat.configure(settings).map_err(|rule| anyhow!(rule))?;
        self.store(|registry| registry.load_settings().and_then(|()| registry.load()))?;
        if !self.args.folder.join("Hat_0.settings").exists() {
            self.store(|registry| registry.save_settings())?;
        }
        for (slot, level) in (0..).zip(&LEVELS) {
            if self.hat.scenario(slot).is_none() {
                self.hat.set_scenario(slot, level.name, level.difficulty);
            }
        }
        Ok(())
    }

    /// The slot of the player, who gets a free one the first time.
    fn seat(&mut self) -> Result<u8> {
        let name = self.args.player.trim();
        let help = format!("give 1 to {MAX_NAME_BYTES} bytes");
        ensure!((1..=MAX_NAME_BYTES).contains(&name.len()), "the name does not fit\nhelp: {help}");
        let is_named = |known: &str| known.to_lowercase() == name.to_lowercase();
        if let Some((slot, _)) = self.hat.players().find(|(_, player)| is_named(&player.name)) {
            return Ok(slot);
        }
        let free = (0..PLAYERS as u8).find(|&slot| self.hat.player(slot).is_none());
        let full = || format!("there are {PLAYERS} players already\nhelp: use another --folder");
        let slot = free.with_context(full)?;
        self.hat.set_player(slot, name);
        Ok(slot)
    }

    /// Asks one question, unless the player leaves.
    fn ask(&mut self, player: u8, out: &mut impl Write) -> Result<Option<MatchEnded>> {
        let scenario = self.hat.select(player, &mut || self.sums.0.u32(..)).expect("a level");
        let (question, answer) = self.sums.ask(&LEVELS[usize::from(scenario)]);
        let asked = Instant::now();
        let given = loop {
            write!(out, "{question}")?;
            out.flush()?;
            let mut line = Vec::new();
            io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
            match String::from_utf8_lossy(&line).trim() {
                "" => return Ok(None),
                typed => match typed.parse::<i32>() {
                    Ok(given) => break given,
                    Err(_) => writeln!(out, "{}", self.text("number"))?,
                },
            }
        };
        let time_ms = asked.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
        let outcome = if given == answer { Outcome::Win } else { Outcome::Loss };
        match outcome {
            Outcome::Win => writeln!(out, "{}", self.text("right"))?,
            _ => writeln!(out, "{} {answer}.", self.text("wrong"))?,
        }
        let limit_ms = Some(self.hat.settings().time_limit_ms);
        Ok(Some(MatchEnded {
            player,
            scenario,
            outcome,
            time_ms,
            limit_ms,
            score: 0,
            is_rated: true,
        }))
    }

    /// A view of the components for one call, and the id of [`Sums`] in it.
    fn registry(&mut self) -> (Registry<'_>, Id) {
        let (player, language) = (Some(self.args.player.trim()), &self.args.language);
        let mut registry = Registry::new(Facts { engine: "hat-quiz", player, language });
        registry.set_bridge(&mut self.bridge);
        let id = (registry.register_with(&mut self.hat, &mut self.http))
            .and(registry.register(&mut self.statistics))
            .and(registry.register(&mut self.sums));
        (registry, id.expect("three components fit"))
    }

    fn store(&mut self, call: fn(&mut Registry<'_>) -> Result<(), StorageError>) -> Result<()> {
        let stored = call(&mut self.registry().0);
        stored.map_err(|error| {
            let cause = self.bridge.0.last_error().map(|cause| format!(" ({cause})"));
            anyhow!("in {}{}, {error}", self.args.folder.display(), cause.unwrap_or_default())
        })
    }

    fn text(&self, key: &'static str) -> &'static str {
        self.sums.class().text(&self.args.language, key)
    }
}
