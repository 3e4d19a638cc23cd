//! The two runs in an emulator, which go side by side.

use std::cell::RefCell;
use std::{panic, thread};

use anyhow::{Context, Result};
use pockstep_emulators::{Lap, Plan, Sample, Taps, mgba, rp2040js};
use pockstep_images::{Handheld, Image};

use super::program::{self, Program};
use super::samples::Sampler;
use super::scopes::History;
use super::{FrameTime, Profile, marks};
use crate::{Cartridge, build, terminal};

/// Some ticks of a replay, on a handheld.
pub(super) struct Stretch<'a> {
    pub cartridge: &'a Cartridge,
    pub handheld: Handheld,
    /// It may start before the first tick that counts.
    pub plan: Plan<'a>,
    pub first_tick: u32,
    pub ticks: u32,
}

impl Stretch<'_> {
    /// Fills in all of `profile` that an emulator can tell.
    pub(super) fn measure(&self, has_scopes: bool, profile: &mut Profile) -> Result<()> {
        let pack = self.cartridge.pack()?;
        let shipped = build::image(self.cartridge, &pack, self.handheld)?;
        let second = || build::image_with(self.cartridge, &pack, self.handheld, true);
        let scoped = has_scopes.then(second).transpose();
        let scoped = scoped.context("the build with scopes, which --no-scopes leaves out")?;

        let history = thread::scope(|threads| {
            let timing = scoped.as_ref().map(|image| threads.spawn(|| self.time_scopes(image)));
            self.sample(&shipped, profile)?;
            let join = |it: thread::ScopedJoinHandle<'_, _>| it.join();
            timing
                .map(|it| join(it).unwrap_or_else(|cause| panic::resume_unwind(cause)))
                .transpose()
        })?;
        if let Some((history, image)) = history.zip(scoped) {
            let bytes = program::read(&image)?;
            history.report(&Program::new(&image, &bytes)?, profile);
            if self.handheld == Handheld::Gba {
                profile.memory.extend(marks::of_copying(&profile.scopes));
            }
        }
        Ok(())
    }

    fn sample(&self, image: &Image, profile: &mut Profile) -> Result<()> {
        let bytes = program::read(image)?;
        let program = Program::new(image, &bytes)?;
        let (sampler, mut frames) = (RefCell::new(Sampler::new(&program)?), Vec::new());
        let budget_cycles = profile.budget_cycles.unwrap_or(u32::MAX);
        let mut take = |sample: &Sample<'_>| {
            if self.counted(sample.tick).is_some() {
                sampler.borrow_mut().add(sample);
            }
        };
        let bar = terminal::progress(format!("Profiling on {}", self.handheld), self.ticks.into());
        let mut laps = |&Lap { tick, busy_cycles, lag_frames, .. }: &Lap<'_>| {
            if let Some(tick) = self.counted(tick) {
                let frame = FrameTime { tick, busy_cycles, lag_frames };
                sampler.borrow_mut().finish(frame, budget_cycles);
                frames.push(frame);
                bar.inc(1);
            }
        };
        let stack_bytes = self.play(image, Taps { laps: &mut laps, samples: Some(&mut take) })?;
        profile.set_frames(frames);
        sampler.into_inner().report(profile);
        profile.memory = marks::of_image(image, stack_bytes)?;
        Ok(())
    }

    fn time_scopes(&self, image: &Image) -> Result<History> {
        let mut history = History::new();
        let mut laps = |lap: &Lap<'_>| {
            lap.ledger.inspect(|ledger| history.add(ledger, self.counted(lap.tick).is_some()));
        };
        self.play(image, Taps { laps: &mut laps, samples: None })?;
        Ok(history)
    }

    /// The replay's number for the plan's `tick`, if that is in the stretch.
    fn counted(&self, tick: usize) -> Option<u32> {
        let lead_in_ticks = self.plan.inputs.len() - self.ticks as usize;
        let place = tick.checked_sub(lead_in_ticks + 1)? as u32;
        (place < self.ticks).then(|| self.first_tick + place)
    }

    fn play(&self, image: &Image, taps: Taps<'_>) -> Result<usize> {
        match self.handheld {
            Handheld::Gba => mgba::profile(image, &self.plan, taps),
            Handheld::PicoSystem => rp2040js::profile(image, &self.plan, taps),
        }
    }
}
