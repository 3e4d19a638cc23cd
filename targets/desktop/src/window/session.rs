//! What happens at each tick, whatever the window is doing.

use std::iter;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use pockstep::target::{Input, Picture, Samples, Storage};

use crate::AnyMachine;
use crate::replay::Replay;
use crate::save_file::SaveFile;

/// A machine, the replay that drives it, and the file that keeps its saves.
pub(super) struct Session<'a> {
    machine: &'a mut dyn AnyMachine,
    replay: Box<dyn Iterator<Item = Input> + 'a>,
    save: Option<SaveFile>,
    save_failed: bool,
    /// The last thing said about the save file, which is not said again.
    complaint: String,
    notices_told: usize,
    /// When the last picture was taken, and the time that ticks have needed since.
    last_picture: Instant,
    busy: Duration,
}

impl<'a> Session<'a> {
    pub fn new(
        machine: &'a mut dyn AnyMachine,
        replay: Option<&'a Replay>,
        save: Option<SaveFile>,
    ) -> Self {
        let refusal = save.as_ref().and_then(SaveFile::refusal).map(str::to_owned);
        let mut session = Self {
            machine,
            replay: replay.map_or(Box::new(iter::empty()), |replay| Box::new(replay.inputs())),
            save,
            save_failed: false,
            complaint: String::new(),
            notices_told: 0,
            last_picture: Instant::now(),
            busy: Duration::ZERO,
        };
        if let Some(refusal) = refusal {
            session.complain(refusal);
        }
        session
    }

    /// Runs a tick of the replay, or after its end a tick of `live`, and returns its sound.
    pub fn tick(&mut self, live: Input) -> &Samples {
        let input = self.replay.next().unwrap_or_else(|| {
            let mut input = live;
            input.save_failed = std::mem::take(&mut self.save_failed);
            input
        });
        let started = Instant::now();
        self.machine.step(&input);
        self.busy += started.elapsed();
        if !self.machine.is_saving()
            && let Err(error) = self.keep(SaveFile::commit)
        {
            self.save_failed = true;
            self.complain(error.to_string());
        }
        for notice in &self.machine.notices()[self.notices_told..] {
            eprintln!("warning: {notice}");
            self.notices_told += 1;
        }
        self.machine.samples()
    }

    pub fn picture(&mut self) -> &Picture {
        let started = Instant::now();
        self.machine.picture();
        let busy = std::mem::take(&mut self.busy) + started.elapsed();
        self.machine.time_frame(busy, started - std::mem::replace(&mut self.last_picture, started));
        self.machine.picture()
    }

    /// Completes any save in progress, and waits for the disk.
    pub fn finish(&mut self) -> Result<()> {
        let completed = self.machine.finish_saving();
        // Even a journal that was cut short holds the records that came before.
        self.keep(SaveFile::finish)?;
        completed.map_err(|_| anyhow!("the last save did not fit in the game's storage"))
    }

    /// Brings the save file level with the machine, and sends it to the disk by `write`.
    fn keep(&mut self, write: fn(&mut SaveFile) -> Result<()>) -> Result<()> {
        let Some(file) = &mut self.save else { return Ok(()) };
        file.write(0, &self.machine.storage()).expect("all storage is one size");
        write(file)
    }

    fn complain(&mut self, complaint: String) {
        if complaint != self.complaint {
            eprintln!("warning: {complaint}");
            self.complaint = complaint;
        }
    }
}
