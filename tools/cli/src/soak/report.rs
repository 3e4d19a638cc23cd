//! What `soak` tells.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::stretch::Kind;
use crate::Target;
use crate::verify::Cost;

/// One game's soak.
#[derive(Serialize)]
pub(super) struct Report {
    pub(super) game: &'static str,
    pub(super) target: Target,
    pub(super) seed: u32,
    /// Whether overflow of an `Fx` would have panicked on the desktop.
    pub(super) checked: bool,
    /// The ticks of random play, without those of looking for a way out.
    pub(super) ticks: u64,
    pub(super) stretches: usize,
    /// The ticks that were spent on each screen.
    pub(super) screens: BTreeMap<String, u64>,
    #[serde(flatten)]
    pub(super) cost: Option<Cost>,
    pub(super) failures: Vec<Failure>,
}

/// One thing that went wrong, in one stretch or more.
#[derive(Debug, Serialize)]
pub(super) struct Failure {
    pub(super) kind: Kind,
    pub(super) problem: String,
    pub(super) stretches: usize,
    /// The file that leads to it from power-on, and ends with it.
    pub(super) replay: String,
    pub(super) tick: u32,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, target, seed, ticks, stretches, .. } = self;
        let result = if self.failures.is_empty() { "ok" } else { "FAILED" };
        write!(f, "{game} on {target}: {ticks} ticks in {stretches} stretches, ")?;
        write!(f, "seed {seed}: {result}")?;
        let mut screens = Vec::from_iter(&self.screens);
        screens.sort_by_key(|&(_, ticks)| std::cmp::Reverse(ticks));
        for (place, (screen, &spent)) in screens.into_iter().enumerate() {
            f.write_str(if place == 0 { "\n    time on each screen: " } else { ", " })?;
            write!(f, "{:.1}% on {screen}", spent as f64 * 100.0 / *ticks as f64)?;
        }
        self.cost.iter().try_for_each(|cost| write!(f, "\n{cost}"))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, stretches, replay, tick, .. } = self;
        write!(f, "{replay}: tick {tick}: {problem} (stretches like it: {stretches})")
    }
}
