//! Experiments on the games' algorithms, with no picture.

mod hat;
mod path;
mod series;
mod text;
mod tilezero;

use anyhow::Result;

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
    /// TileZero.
    #[command(flatten)]
    Tilezero(tilezero::Experiment),
    /// Adaptive difficulty.
    #[command(flatten)]
    Hat(hat::Experiment),
}

/// Carries out `verb`.
pub fn execute(Verb::Lab(experiment): Verb) -> Result<()> {
    match experiment {
        Experiment::Path(args) => path::execute(args),
        Experiment::Match(game) => series::execute(game),
        Experiment::Tilezero(experiment) => tilezero::execute(experiment),
        Experiment::Hat(experiment) => hat::execute(experiment),
    }
}
