//! Measures Pockstep beside agb, in mGBA, and the strategy kit and the games on the desktop.
//! `docs/performance.md` gives the method.
//!
//! This crate is internal: a game does not use it, and any release may change it.
//!
//! Each workload is written twice: as a game in `workloads/`, and on agb in `agb/`. Both ROMs are
//! timed by the emulator alone, and must leave the picture or sound that a model predicts.

mod armies;
mod desktop;
mod model;
mod peer;
mod workload;

use anyhow::{Context, Result};
use pockstep_emulators::mgba;
use pockstep_images::Options;

pub use desktop::beside_mgba;
use workload::{WORKLOADS, Workload};

/// How many ticks each ROM plays.
const TICKS: usize = 600;
/// How many times [`run`] reports progress.
pub const STEPS: usize = 2 + WORKLOADS.len();

/// One measure. Lower is better.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// What was measured.
    pub name: &'static str,
    /// Pockstep's figure.
    pub ours: u32,
    /// agb's figure; for `rts_query` a quadtree's, and for a game mGBA's.
    pub peer: Option<u32>,
    /// `cycles`, `bytes`, `us` or `ns`.
    pub unit: &'static str,
    /// What Pockstep's figure must not pass.
    pub goal: Option<Goal>,
}

/// The most that a figure may be.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// This many hundredths of agb's.
    Percent(u32),
    /// This many of its unit.
    Amount(u32),
}

impl Row {
    /// Whether it is within its goal, or has none.
    pub fn is_met(&self) -> bool {
        self.goal.is_none_or(|goal| match goal {
            Goal::Percent(most) => self.peer.is_some_and(|peer| {
                u64::from(self.ours) * 100 <= u64::from(peer) * u64::from(most)
            }),
            Goal::Amount(most) => self.ours <= most,
        })
    }
}

/// Builds and plays every workload on both engines, telling `progress` of each step as it starts.
pub fn run(options: &Options, mut progress: impl FnMut(&str)) -> Result<Vec<Row>> {
    progress("building agb");
    let peer = peer::Programs::build(options)?;
    let mut rows = Vec::new();
    for workload in &WORKLOADS {
        progress(workload.game);
        let ours = Run::of(&workload.build(options)?.bytes, workload, options);
        let ours = ours.with_context(|| format!("{} failed", workload.game))?;
        let theirs = Run::of(&peer.rom(workload.twin)?, workload, options);
        let theirs = theirs.with_context(|| format!("agb's `{}` failed", workload.twin))?;
        rows.extend(workload.measures.iter().map(|&(name, measure, goal)| Row {
            name,
            ours: measure.of(&ours),
            peer: Some(measure.of(&theirs)),
            unit: measure.unit(),
            goal,
        }));
    }
    progress("armies");
    rows.extend(armies::measure()?);
    Ok(rows)
}

/// A ROM that has done its work.
struct Run {
    rom_bytes: usize,
    busy_cycles: Vec<u32>,
}

impl Run {
    fn of(rom: &[u8], workload: &Workload, options: &Options) -> Result<Self> {
        let timing = mgba::time(rom, TICKS)?;
        (workload.check)(&timing, &options.engine_folder)?;
        Ok(Self { rom_bytes: rom.len(), busy_cycles: timing.busy_cycles })
    }
}

/// How a run becomes a figure.
#[derive(Clone, Copy)]
enum Measure {
    Mean,
    Worst,
    /// The mean of ticks 2, 4, 6 and so on.
    MeanOfEven,
    RomSize,
}

impl Measure {
    fn of(self, run: &Run) -> u32 {
        let ticks = run.busy_cycles.iter().map(|&cycles| u64::from(cycles));
        let figure = match self {
            Self::Mean => ticks.sum::<u64>() / TICKS as u64,
            Self::Worst => ticks.max().unwrap_or(0),
            Self::MeanOfEven => ticks.skip(1).step_by(2).sum::<u64>() / (TICKS / 2) as u64,
            Self::RomSize => run.rom_bytes as u64,
        };
        figure as u32
    }

    fn unit(self) -> &'static str {
        if matches!(self, Self::RomSize) { "bytes" } else { "cycles" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_goal_is_met_up_to_its_edge() {
        let is_met = |ours, goal| Row { name: "", ours, peer: Some(200), unit: "", goal }.is_met();
        for goal in [Goal::Percent(25), Goal::Amount(50)] {
            assert_eq!([is_met(50, Some(goal)), is_met(51, Some(goal))], [true, false]);
        }
        assert!(is_met(u32::MAX, None));
    }
}
