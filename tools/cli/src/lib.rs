//! The Pockstep command line, for any game.
//!
//! A program describes each of its games as a [`Cartridge`], and hands them to [`main`].
//!
//! ```
//! use pockstep_cli::{Cartridge, Code};
//! use pockstep_examples::moth::{CONTENT, Moth};
//!
//! let (package, type_path) = ("pockstep-examples", "pockstep_examples::moth::Moth");
//! let code = Code { package, folder: "games/examples".into(), type_path };
//! let games = [Cartridge::new::<Moth>("moth", "Moth", &CONTENT, code)];
//! assert!(games[0].pack().is_ok());
//! // A program would end with `pockstep_cli::main(&games)`.
//! ```

mod bench;
mod build;
mod cartridge;
mod checks;
mod dist;
mod flash;
mod online;
mod output;
mod play;
mod preview;
#[doc(hidden)]
pub mod profile;
mod project;
mod record;
mod replays;
mod rig;
mod run;
mod soak;
mod source;
mod terminal;
#[cfg(test)]
mod testing;
#[doc(hidden)]
pub mod verify;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};

pub use cartridge::{Cartridge, Code};
use project::{Flavour, Project};
#[doc(hidden)]
pub use rig::{Rig, Target};
pub use source::Source;
#[doc(hidden)]
pub use terminal::Hex;

/// Plays, builds and checks games that run the same on the desktop, the GBA and the PicoSystem.
#[derive(clap::Parser)]
#[command(name = "pockstep", version)]
struct CommandLine {
    #[command(subcommand)]
    verb: Option<Verb>,
}

#[derive(clap::Subcommand)]
enum Verb {
    /// Make a small game of your own, in a new folder
    New(project::new::Args),
    /// Open a game in a window; this is what no arguments do
    Play(play::Args),
    /// Run a game with no window, as fast as it goes, and print its hashes
    Run(run::Args),
    /// Make a .gba or a .uf2, or a pack for another board
    Build(build::Args),
    /// Copy a game to a PicoSystem, or to a flash cart's card
    Flash(flash::Args),
    /// Fill a folder with the desktop program, the .gba and the .uf2, to hand to a player
    Dist(dist::Args),
    /// Convert one content file, and show what the console makes of it
    Preview(preview::Args),
    /// Regenerate a game's two replays from its bot
    Record(record::Args),
    /// Play replays on the targets, and name the first tick that differs from the desktop
    Verify(verify::Args),
    /// Check that a game rewinds, draws from its world alone and survives button mashing
    Test(checks::Args),
    /// Play at random for a long time, and look for panics, dead ends and broken limits
    Soak(soak::Args),
    /// Measure a replay against a handheld's frame budget, and show where the time goes
    Profile(profile::Args),
    /// Measure the engine beside agb, in mGBA
    Bench(bench::Args),
}

/// The whole program. The first of `cartridges` is the default game. Inside a project that `new`
/// made, the verbs act on that project's game instead.
///
/// The exit status is 0 when done, 1 when a check failed or an input was refused, and 2 for wrong
/// usage.
pub fn main(cartridges: &[Cartridge]) -> ExitCode {
    #[derive(clap::Subcommand)]
    enum Nothing {}
    main_with(cartridges, |verb: Nothing| match verb {})
}

/// [`main`], with more verbs, which `execute` carries out.
pub fn main_with<V: clap::Subcommand>(
    cartridges: &[Cartridge],
    execute: fn(V) -> Result<()>,
) -> ExitCode {
    let (names, engine) = (names(cartridges), pockstep_index::source::engine_folder().display());
    let games = format!("Games, the default first: {names}\nThe engine's source: {engine}");
    let command = CommandLine::command();
    let about = command.get_about().cloned().unwrap_or_default();
    let matches = V::augment_subcommands(command).about(about).after_help(games).get_matches();
    let run = || {
        if matches.subcommand_name().is_some_and(V::has_subcommand) {
            if let Some(project) = Project::around_here(cartridges)?.filter(Project::has_lab) {
                return project.hand_over(Flavour::Headless);
            }
            let verb = V::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
            return execute(verb).map(|()| ExitCode::SUCCESS);
        }
        let line = CommandLine::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        dispatch(line.verb, cartridges)
    };
    match catch_unwind(AssertUnwindSafe(run)) {
        Ok(Ok(status)) => status,
        Ok(Err(error)) => {
            terminal::say(format_args!("error: {error:#}"));
            ExitCode::from(if error.is::<Misuse>() { 2 } else { 1 })
        }
        // The panic has printed its own message.
        Err(_) => ExitCode::FAILURE,
    }
}

fn dispatch(verb: Option<Verb>, cartridges: &[Cartridge]) -> Result<ExitCode> {
    let verb = verb.unwrap_or(Verb::Play(play::Args::default()));
    let needs_game = !matches!(verb, Verb::New(_) | Verb::Preview(_) | Verb::Bench(_));
    if needs_game && let Some(project) = Project::around_here(cartridges)? {
        return project.hand_over(match verb {
            Verb::Play(_) => Flavour::Window,
            Verb::Soak(_) => Flavour::Checked,
            _ => Flavour::Headless,
        });
    }
    execute(verb, cartridges).map(|()| ExitCode::SUCCESS)
}

fn execute(verb: Verb, cartridges: &[Cartridge]) -> Result<()> {
    match verb {
        Verb::New(args) => project::new::execute(args),
        Verb::Play(args) => play::execute(args, cartridges),
        Verb::Run(args) => run::execute(args, cartridges),
        Verb::Build(args) => build::execute(args, cartridges),
        Verb::Flash(args) => flash::execute(args, cartridges),
        Verb::Dist(args) => dist::execute(args, cartridges),
        Verb::Preview(args) => preview::execute(args),
        Verb::Record(args) => record::execute(args, cartridges),
        Verb::Verify(args) => verify::execute(args, cartridges),
        Verb::Profile(args) => profile::execute(args, cartridges),
        Verb::Bench(args) => bench::execute(args, cartridges),
        Verb::Test(args) => checks::execute(args, cartridges),
        Verb::Soak(args) => soak::execute(args, cartridges),
    }
}

/// Wrong usage that the parser of arguments cannot see.
#[derive(Debug)]
struct Misuse(String);

impl fmt::Display for Misuse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Misuse {}

/// The game called `name`, or the default one.
fn choose<'a>(cartridges: &'a [Cartridge], name: Option<&str>) -> Result<&'a Cartridge, Misuse> {
    let is_it = |game: &&Cartridge| name.is_none_or(|name| name.eq_ignore_ascii_case(game.name));
    cartridges.iter().find(is_it).ok_or_else(|| {
        let (name, names) = (name.unwrap_or_default().escape_debug(), names(cartridges));
        Misuse(format!("there is no game `{name}`\nhelp: choose one of: {names}"))
    })
}

fn names(cartridges: &[Cartridge]) -> String {
    cartridges.iter().map(Cartridge::name).collect::<Vec<_>>().join(", ")
}
