//! Experiments on the games' algorithms, with no picture.

mod hat;
mod path;
mod text;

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
    /// Adaptive difficulty.
    #[command(flatten)]
    Hat(hat::Experiment),
}

/// Carries out `verb`.
pub fn execute(Verb::Lab(experiment): Verb) -> Result<()> {
    match experiment {
        Experiment::Path(args) => path::execute(args),
        Experiment::Hat(experiment) => hat::execute(experiment),
    }
}
