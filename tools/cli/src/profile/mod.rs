//! `profile`: what a replay costs a handheld, and where the time and memory go.
//!
//! Three runs make a [`Profile`]. The image that ships gives the frame times and the samples, a
//! second build gives the scopes, and the desktop gives the pools and what the pictures used.

mod emulate;
mod marks;
mod names;
mod page;
mod program;
mod samples;
mod scopes;
mod spikes;
mod text;
mod tree;
mod unwind;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::value_parser;
use pockstep::target::{Input, Picture};
use pockstep_desktop::replay::Replay;
use pockstep_emulators::Plan;
use serde::Serialize;

use crate::output::Output;
use crate::{Cartridge, Misuse, Target, replays, terminal};
pub use marks::{Kind, Mark};
pub use samples::Function;
pub use scopes::Scope;
pub use spikes::Spike;
use tree::Tree;

/// An hour. Every tick's scopes are kept until the worst tick is known.
const MAX_TICKS: u32 = 216_000;
/// How many of the worst frames a profile shows.
const WORST_FRAMES: usize = 4;
/// Frames that are closer than this would show one scene twice.
const APART_TICKS: u32 = 30;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game
    game: Option<String>,
    /// Where to run it; the desktop has no cycles, and gives only the high-water marks
    #[arg(long, value_name = "TARGET", default_value = "gba", ignore_case = true)]
    on: Target,
    /// The buttons to press; past its end none is held
    #[arg(long, value_name = "FILE")]
    replay: PathBuf,
    /// Start at this tick, from a snapshot that the desktop makes
    #[arg(long, value_name = "TICK", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    from: u32,
    /// Profile this many ticks [default: up to the replay's end]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_TICKS)))]
    ticks: Option<u32>,
    /// The share of a frame that a tick may take
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1000))]
    budget: u32,
    /// Leave out the second build, which times the scopes
    #[arg(long)]
    no_scopes: bool,
    /// Write a page with charts and screenshots
    #[arg(long, value_name = "HTML")]
    report: Option<PathBuf>,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

/// What to profile.
#[derive(Clone, Debug)]
pub struct Request<'a> {
    /// The input. Past its end no button is held.
    pub replay: &'a Replay,
    /// What the profile calls the replay.
    pub replay_name: String,
    /// Where to play it.
    pub target: Target,
    /// The ticks that count. The replay's first is 1.
    pub ticks: RangeInclusive<u32>,
    /// The share of a frame that a tick may take.
    pub budget_percent: u32,
    /// Whether to make and play the second build.
    pub has_scopes: bool,
}

/// What a replay cost. The desktop has no cycles, so there they are `None`.
#[derive(Default, Serialize)]
pub struct Profile {
    /// What commands call the game.
    pub game: &'static str,
    /// What commands call the target.
    pub target: String,
    /// The replay's name.
    pub replay: String,
    /// The first tick that was counted.
    pub first_tick: u32,
    /// How many were.
    pub ticks: u32,
    /// The cycles of one frame of the display.
    pub frame_cycles: Option<u32>,
    /// The share of those that a tick may take.
    pub budget_cycles: Option<u32>,
    /// The busy cycles of the mean tick.
    pub mean_cycles: Option<u32>,
    /// What 99 ticks in 100 stay within.
    pub p99_cycles: Option<u32>,
    /// The most that a tick took.
    pub worst_cycles: Option<u32>,
    /// The first tick that took so many.
    pub worst_tick: Option<u32>,
    /// How many frames showed no new picture. The desktop counts those that it predicts for the
    /// GBA's copying.
    pub lag_frames: u32,
    /// Each scope, before those inside it, and the costliest in the worst frame first.
    pub scopes: Vec<Scope>,
    /// How often a scope went untimed, because there were too many.
    pub untimed_scope_calls: u64,
    /// The sampled functions, those with the most cycles of their own first.
    pub functions: Vec<Function>,
    /// How many ticks were over the budget.
    pub ticks_over_budget: u32,
    /// The worst of those, each from another scene.
    pub spikes: Vec<Spike>,
    /// The high-water marks.
    pub memory: Vec<Mark>,
    #[serde(skip)]
    frames: Vec<FrameTime>,
    #[serde(skip)]
    calls: Tree,
    #[serde(skip)]
    screenshots: Vec<(FrameTime, Box<Picture>)>,
}

#[derive(Clone, Copy)]
struct FrameTime {
    tick: u32,
    busy_cycles: u32,
    lag_frames: u32,
}

pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    let cartridge = crate::choose(cartridges, args.game.as_deref())?;
    let (replay, replay_name) = (&replays::read(&args.replay)?, terminal::shown(&args.replay));
    let length = replay.ticks();
    let ticks = args.ticks.unwrap_or((length + 1).saturating_sub(args.from));
    if ticks == 0 || args.from > length + 1 {
        bail!(Misuse(format!(
            "{replay_name}: it has {length} ticks, so there is no tick {} to profile\n\
             help: give an earlier --from, or a longer replay",
            args.from
        )));
    }
    let report = args.report.as_deref().map(Output::create).transpose()?;
    replays::warn_if_foreign(replay, &args.replay, cartridge, &cartridge.pack()?);
    let request = Request {
        replay,
        replay_name,
        target: args.on,
        ticks: args.from..=args.from + ticks - 1,
        budget_percent: args.budget,
        has_scopes: !args.no_scopes,
    };
    let profile = Profile::of(cartridge, &request)?;
    if profile.untimed_scope_calls > 0 {
        let most = pockstep::profile::MAX_SCOPES;
        terminal::warn(format_args!("only the first {most} scopes are timed; remove some"));
    }
    if let Some(report) = report {
        report.write(profile.page(cartridge.title)?.as_bytes())?;
    }
    terminal::report(&profile, args.json)?;
    match profile.overrun() {
        Some(overrun) => bail!("{overrun}\nhelp: docs/profiling.md tells how to find the cause"),
        None => Ok(()),
    }
}

impl Profile {
    /// Plays the replay, and measures it.
    pub fn of(cartridge: &Cartridge, request: &Request<'_>) -> Result<Self> {
        let (first_tick, last_tick) = request.ticks.clone().into_inner();
        let ticks = last_tick.saturating_sub(first_tick.saturating_sub(1));
        ensure!(
            first_tick > 0 && (1..=MAX_TICKS).contains(&ticks),
            "{}: a profile has 1 to {MAX_TICKS} ticks, not {ticks}\n\
             help: choose a stretch with --from and --ticks",
            request.replay_name
        );
        let mut inputs = request.replay.inputs().chain(std::iter::repeat(Input::default()));
        let mut desktop = cartridge.machine(cartridge.pack()?, request.replay.header.storage());
        // A restore empties the caches, so one tick before the stretch fills them again.
        let skipped_ticks = first_tick.saturating_sub(2);
        inputs.by_ref().take(skipped_ticks as usize).for_each(|input| desktop.step(&input));
        let inputs: Vec<Input> = inputs.take((last_tick - skipped_ticks) as usize).collect();
        let (storage, snapshot) = (&desktop.storage(), desktop.snapshot());
        let start = (skipped_ticks > 0).then_some(&*snapshot);
        let plan = Plan { storage, start, inputs: &inputs, hash_every_ticks: usize::MAX };

        let (target, replay) = (request.target.to_string(), request.replay_name.clone());
        let mut profile =
            Self { game: cartridge.name, target, replay, first_tick, ticks, ..Self::default() };
        profile.frame_cycles = request.target.budget_cycles();
        let share = |cycles| (u64::from(cycles) * u64::from(request.budget_percent) / 100) as u32;
        profile.budget_cycles = profile.frame_cycles.map(share);
        if let Some(handheld) = request.target.handheld() {
            let stretch = emulate::Stretch { cartridge, handheld, plan, first_tick, ticks };
            stretch.measure(request.has_scopes, &mut profile)?;
        }
        marks::survey(desktop.as_mut(), &inputs, &mut profile);
        Ok(profile)
    }

    /// Why the replay is over its budget, if it is. Lag is allowed only by one of over a frame.
    pub fn overrun(&self) -> Option<String> {
        let (budget, worst, tick) = (self.budget_cycles?, self.worst_cycles?, self.worst_tick?);
        if worst > budget {
            let (worst, budget) = (text::grouped(worst), text::grouped(budget));
            return Some(format!("tick {tick} takes {worst} cycles, over the budget of {budget}"));
        }
        let late = self.frames.iter().find(|frame| frame.lag_frames > 0)?;
        (budget <= self.frame_cycles?).then(|| format!("tick {} misses its frame", late.tick))
    }

    fn set_frames(&mut self, frames: Vec<FrameTime>) {
        let mut cycles: Vec<u32> = frames.iter().map(|frame| frame.busy_cycles).collect();
        cycles.sort_unstable();
        let total: u64 = cycles.iter().copied().map(u64::from).sum();
        self.mean_cycles = total.checked_div(cycles.len() as u64).map(|mean| mean as u32);
        self.p99_cycles = cycles.get((cycles.len() * 99).div_ceil(100).wrapping_sub(1)).copied();
        self.worst_cycles = cycles.last().copied();
        self.lag_frames = frames.iter().map(|frame| frame.lag_frames).sum();
        let is_over = |&&it: &&u32| self.budget_cycles.is_some_and(|budget| it > budget);
        self.ticks_over_budget = cycles.iter().filter(is_over).count() as u32;
        self.frames = frames;
        self.worst_tick = self.worst_frames().first().map(|frame| frame.tick);
    }

    /// The worst frame of each of the worst scenes, the very worst first.
    fn worst_frames(&self) -> Vec<FrameTime> {
        let (mut frames, mut chosen) = (self.frames.clone(), Vec::<FrameTime>::new());
        frames.sort_by_key(|frame| std::cmp::Reverse(frame.busy_cycles));
        // A longer profile spreads them, so that the chart can mark each.
        let apart_ticks = APART_TICKS.max(self.ticks / 40);
        for frame in frames {
            let is_apart = |other: &FrameTime| other.tick.abs_diff(frame.tick) >= apart_ticks;
            if chosen.len() < WORST_FRAMES && chosen.iter().all(is_apart) {
                chosen.push(frame);
            }
        }
        chosen
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_are_of_all_frames_and_lag_breaks_any_budget_up_to_a_frame() {
        let frame = |tick| FrameTime { tick, busy_cycles: tick, lag_frames: (tick == 7).into() };
        let mut profile = Profile { frame_cycles: Some(300), ..Profile::default() };
        profile.set_frames((1..=200).map(frame).collect());
        let figures = [profile.mean_cycles, profile.p99_cycles, profile.worst_cycles];
        assert_eq!(figures, [100, 198, 200].map(Some));
        let worst: Vec<u32> = profile.worst_frames().iter().map(|frame| frame.tick).collect();
        assert_eq!(worst, [200, 170, 140, 110]);
        let verdicts = [199, 200, 301].map(|budget| {
            profile.budget_cycles = Some(budget);
            profile.overrun().unwrap_or_default()
        });
        let over = "tick 200 takes 200 cycles, over the budget of 199";
        assert_eq!(verdicts, [over, "tick 7 misses its frame", ""]);
    }
}
