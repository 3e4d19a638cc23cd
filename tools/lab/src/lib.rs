//! Experiments on the games' algorithms, with no picture.

mod hat;
mod path;
mod rts;
mod rts_map;
mod series;
mod text;
mod tilezero;

use anyhow::Result;
use pockstep::State;
use pockstep_strategy::Ai;

use crate::rts::Host;

/// The verb that this crate adds to the command line.
#[derive(clap::Subcommand)]
pub enum Verb {
    /// Try the games' algorithms on files, or against each other
    #[command(subcommand)]
    Lab(Experiment),
}

/// What follows `lab`.
#[derive(clap::Subcommand)]
pub enum Experiment {
    /// Find the shortest path for each row of a Moving AI scenario
    Path(path::Args),
    /// Play one AI against another
    #[command(subcommand)]
    Match(series::Game),
    /// Take the maps of MoonGate's editor to Tiled and back
    #[command(subcommand)]
    Map(rts_map::Verb),
    /// TileZero.
    #[command(flatten)]
    Tilezero(tilezero::Experiment),
    /// Adaptive difficulty.
    #[command(flatten)]
    Hat(hat::Experiment),
}

/// Carries out `verb`.
pub fn execute(verb: Verb) -> Result<()> {
    execute_on(verb, Host::PLAIN)
}

/// The same, with `A` as the player that `lab match rts` calls `guest`.
pub fn execute_with_guest<A: Ai + State + 'static>(verb: Verb) -> Result<()> {
    execute_on(verb, Host::with_guest::<A>())
}

fn execute_on(Verb::Lab(experiment): Verb, host: Host) -> Result<()> {
    match experiment {
        Experiment::Path(args) => path::execute(args),
        Experiment::Match(game) => series::execute(game, host),
        Experiment::Map(verb) => rts_map::execute(verb),
        Experiment::Tilezero(experiment) => tilezero::execute(experiment),
        Experiment::Hat(experiment) => hat::execute(experiment),
    }
}
