//! What `verify` tells.

use std::fmt;

use pockstep_emulators::Observation;
use serde::Serialize;

use super::{Difference, Missed, Stretch};
use crate::Target;

/// One replay on every target that was asked for.
#[derive(Serialize)]
pub(super) struct Report {
    pub(super) replay: String,
    pub(super) game: &'static str,
    pub(super) ok: bool,
    pub(super) ticks: u32,
    pub(super) most_sprites: usize,
    pub(super) most_sprites_tick: u32,
    pub(super) hashes_checked: usize,
    pub(super) hash_missed: Option<Missed>,
    pub(super) targets: Vec<Verdict>,
}

/// One replay on one target.
#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    /// Where it was played.
    pub target: Target,
    /// What was played.
    pub stretches: Vec<Stretch>,
    /// The first difference from the desktop.
    pub difference: Option<Difference>,
    /// What it cost a handheld.
    #[serde(flatten)]
    pub cost: Option<Cost>,
}

/// What the ticks that were played cost a handheld.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Cost {
    /// The cycles that one tick may take.
    pub budget_cycles: u32,
    /// The busy cycles of the average tick.
    pub mean_cycles: u32,
    /// The busy cycles of the worst tick.
    pub worst_cycles: u32,
    /// Which tick that is.
    pub worst_tick: u32,
    /// How many extra frames of the display the ticks took.
    pub lag_frames: u32,
    /// The first tick that took one.
    pub first_lag_tick: Option<u32>,
    /// The most stack that was in use.
    pub stack_bytes: usize,
    #[serde(skip)]
    pub(super) ticks: u64,
    #[serde(skip)]
    pub(super) total_cycles: u64,
}

impl Cost {
    pub(super) fn count(&mut self, tick: u32, seen: &Observation<'_>) {
        self.add(&Self {
            worst_cycles: seen.busy_cycles,
            worst_tick: tick,
            lag_frames: seen.lag_frames,
            first_lag_tick: (seen.lag_frames > 0).then_some(tick),
            ticks: 1,
            total_cycles: seen.busy_cycles.into(),
            ..Self::default()
        });
    }

    /// Takes in the cost of later ticks.
    pub(crate) fn add(&mut self, later: &Self) {
        if later.worst_cycles > self.worst_cycles {
            (self.worst_cycles, self.worst_tick) = (later.worst_cycles, later.worst_tick);
        }
        self.lag_frames += later.lag_frames;
        self.first_lag_tick = self.first_lag_tick.or(later.first_lag_tick);
        self.stack_bytes = self.stack_bytes.max(later.stack_bytes);
        self.ticks += later.ticks;
        self.total_cycles += later.total_cycles;
        self.mean_cycles = self.total_cycles.checked_div(self.ticks).unwrap_or(0) as u32;
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { replay, game, ticks, most_sprites, most_sprites_tick, hashes_checked, .. } =
            self;
        write!(f, "{replay}: {game}, {ticks} ticks, ")?;
        write!(f, "most sprites {most_sprites} at tick {most_sprites_tick}")?;
        match self.hash_missed {
            Some(Missed { tick, expected, found }) => write!(
                f,
                "\n  FAILED: at tick {tick} the world differs from the recording: its hash is \
                 {found}, not {expected}"
            ),
            None if *hashes_checked > 0 => write!(f, ", expected hashes met: {hashes_checked}"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.difference {
            Some(difference) => write!(f, "  {}: FAILED: {difference}", self.target)?,
            None => write!(f, "  {}: same world, picture and samples", self.target)?,
        }
        self.stretches.iter().try_for_each(|stretch| write!(f, "\n    {stretch}"))?;
        self.cost.iter().try_for_each(|cost| write!(f, "\n{cost}"))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { budget_cycles, mean_cycles, worst_cycles, worst_tick, .. } = *self;
        let share = |cycles| f64::from(cycles) * 100.0 / f64::from(budget_cycles);
        write!(f, "    busy cycles, of {budget_cycles}: ")?;
        write!(f, "worst {worst_cycles} ({:.1}%) at tick {worst_tick}, ", share(worst_cycles))?;
        writeln!(f, "mean {mean_cycles} ({:.1}%)", share(mean_cycles))?;
        write!(f, "    lag frames: {}", self.lag_frames)?;
        self.first_lag_tick.iter().try_for_each(|tick| write!(f, ", the first at tick {tick}"))?;
        write!(f, "; stack: {} bytes", self.stack_bytes)
    }
}
