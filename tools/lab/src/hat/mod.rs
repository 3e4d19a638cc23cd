//! `lab hat` and its kin: adaptive difficulty on tables, in simulations, and in saved files.

mod export;
mod import;
mod ledger;
mod simulate;
mod table;
#[cfg(test)]
mod tests;
mod updates;
mod xml;

use std::path::PathBuf;

use anyhow::Result;

use crate::text;
use ledger::Place;

/// The experiments on HAT.
#[derive(clap::Subcommand)]
pub enum Experiment {
    /// Make one HAT update for each row of a CSV file
    Hat {
        /// A file with a player, a scenario, a match and its settings in each row
        csv: PathBuf,
    },
    /// Play simulated players against the scenarios that HAT picks, and print each match as CSV
    HatSimulate(simulate::Args),
    /// Print the ratings in a save as CSV
    HatRatings(Place),
    /// Print the match log in a save as CSV
    HatLog(Place),
    /// Write the ratings and the log in a save as TwoA's three XML files
    HatExport(export::Args),
    /// Put the ratings and the log of HAT's or TwoA's XML files into a save
    HatImport(import::Args),
}

pub(crate) fn execute(experiment: Experiment) -> Result<()> {
    match experiment {
        Experiment::Hat { csv } => text::print(&updates::run(&csv, &text::read(&csv)?)?),
        Experiment::HatSimulate(args) => text::print(&simulate::run(&args)?),
        Experiment::HatRatings(place) => text::print(&table::ratings(&place.read()?)),
        Experiment::HatLog(place) => text::print(&table::log(&place.read()?)),
        Experiment::HatExport(args) => export::run(&args),
        Experiment::HatImport(args) => import::run(&args),
    }
}
