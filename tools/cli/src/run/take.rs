//! One run, and what is kept of it.

use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;
use pockstep::state::Hasher;
use pockstep::target::{Input, Picture, Samples};
use pockstep_desktop::{AnyMachine, hash_samples, picture_hash};
use pockstep_emulators::Plan;

use super::wav::Wav;
use super::{Report, sheet};
use crate::Rig;
use crate::output::Output;
use crate::terminal::{self, Hex};

/// A game that is still saving after this long never stops.
const MAX_SAVING_TICKS: usize = 3600;

pub(super) struct Take {
    ticks: u32,
    every_ticks: Option<u32>,
    wav: Option<Wav>,
    audio: Hasher,
    /// Each with its tick. The last is that of the last tick.
    pictures: Vec<(u32, Box<Picture>)>,
    world_hash: Option<u64>,
    bar: ProgressBar,
}

impl Take {
    pub(super) fn new(ticks: u32, every_ticks: Option<u32>, wav: Option<Wav>) -> Self {
        let bar = terminal::progress("Running".into(), ticks.into());
        let (audio, pictures) = (Hasher::EMPTY, Vec::new());
        Self { ticks, every_ticks, wav, audio, pictures, world_hash: None, bar }
    }

    /// Plays `inputs`, painting only the pictures that are kept, and returns what storage holds.
    pub(super) fn on_desktop(
        &mut self,
        machine: &mut dyn AnyMachine,
        inputs: impl Iterator<Item = Input>,
    ) -> Result<Vec<u8>> {
        self.look(0, || machine.picture());
        for (tick, input) in (1..).zip(inputs) {
            machine.step(&input);
            self.listen(machine.samples())?;
            self.look(tick, || machine.picture());
        }
        self.world_hash = Some(machine.world_hash());
        self.bar.finish_and_clear();
        machine.notices().iter().for_each(terminal::warn);
        machine.finish_saving().map_err(|_| anyhow!("the game's save could not be finished"))?;
        Ok(machine.storage())
    }

    /// Plays `inputs`, keeps nothing of those past the take's length, and returns what storage holds.
    pub(super) fn on_handheld(
        &mut self,
        rig: &Rig<'_>,
        storage: &[u8],
        inputs: &[Input],
    ) -> Result<Vec<u8>> {
        let plan = Plan { storage, start: None, inputs, hash_every_ticks: self.ticks as usize };
        let mut heard = Ok(());
        let outcome = rig.play(&plan, &mut |seen| {
            if seen.tick <= self.ticks as usize {
                heard = self.listen(seen.samples);
                self.look(seen.tick as u32, || seen.picture);
                self.world_hash = seen.world_hash;
            }
            if heard.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        self.bar.finish_and_clear();
        outcome.log.iter().for_each(terminal::say);
        heard.map(|()| outcome.storage)
    }

    /// Writes the files.
    pub(super) fn finish(self, screenshot: Option<Output>) -> Result<Report> {
        let last = self.world_hash.zip(self.pictures.last());
        let (world_hash, (_, picture)) =
            last.context("the emulator stopped before the last tick")?;
        if let Some(output) = screenshot {
            output.write(&match self.every_ticks {
                Some(_) => sheet::contact_sheet(&self.pictures)?,
                None => sheet::screenshot(picture)?,
            })?;
        }
        self.wav.map(Wav::finish).transpose()?;
        Ok(Report {
            ticks: self.ticks,
            world_hash: Hex(world_hash),
            picture_hash: Hex(picture_hash(picture)),
            audio_hash: Hex(self.audio.finish()),
            together: None,
        })
    }

    fn listen(&mut self, samples: &Samples) -> Result<()> {
        self.bar.inc(1);
        hash_samples(&mut self.audio, samples);
        self.wav.as_mut().map_or(Ok(()), |wav| wav.push(samples))
    }

    fn look<'a>(&mut self, tick: u32, picture: impl FnOnce() -> &'a Picture) {
        let is_due = tick > 0 && self.every_ticks.is_some_and(|every| tick.is_multiple_of(every));
        if is_due || tick == self.ticks {
            self.pictures.push((tick, Box::new(*picture())));
        }
    }
}

/// A handheld saves only as it ticks, so this adds the idle ticks that `desktop` needs to finish.
pub(super) fn extend_until_saved(desktop: &mut dyn AnyMachine, inputs: &mut Vec<Input>) {
    inputs.iter().for_each(|input| desktop.step(input));
    for idle in [Input::default()].iter().cycle().take(MAX_SAVING_TICKS) {
        if !desktop.is_saving() {
            return;
        }
        desktop.step(idle);
        inputs.push(*idle);
    }
    terminal::warn("the game never stops saving, so the save file holds an earlier record");
}
