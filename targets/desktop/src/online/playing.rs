//! A match that has started.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use pockstep::input::{Buttons, Pointer};
use pockstep::peers::Peers;

use super::SILENCE;
use super::agreement::Agreement;
use super::mesh::Mesh;
use super::moves::Move;
use super::packet::{Letter, Pulse};
use super::rollback::Rollback;
use super::timeline::Timeline;
use crate::AnyMachine;
use crate::replay::{MAX_TICKS, Replay};

const PULSE_EVERY: Duration = Duration::from_millis(50);
/// A peer is waited for, in words, after this long.
const HESITATION: Duration = Duration::from_millis(700);
/// Nobody answers a farewell, so it is said this many times.
const FAREWELLS: usize = 8;

/// Two peers' worlds have differed, which ends a match.
#[derive(Clone, Debug)]
pub struct Desync {
    /// The first tick after which they did.
    pub tick: u32,
    /// The match up to there, with this machine's hashes.
    pub replay: Replay,
}

impl Desync {
    /// Writes the replay to `STEM-N.replay`, with the first number that is free, and gives the error
    /// to show.
    pub fn explain(&self, stem: &Path) -> anyhow::Error {
        let help = match self.keep(stem) {
            Ok(path) => format!(
                "{} replays the match; `pockstep verify` it on each machine",
                path.display()
            ),
            Err(error) => format!("its replay could not be written: {error:#}"),
        };
        anyhow!("the match has stopped: the worlds differ after tick {}\nhelp: {help}", self.tick)
    }

    fn keep(&self, stem: &Path) -> Result<PathBuf> {
        let (mut file, path) = crate::session::create_numbered(stem, "replay")?;
        let written = file.write_all(self.replay.to_string().as_bytes());
        written.inspect_err(|_| _ = fs::remove_file(&path)).context(path.display().to_string())?;
        Ok(path)
    }
}

/// A match. Dropping it leaves, and tells the others.
pub struct Match {
    mesh: Mesh,
    timeline: Timeline,
    agreement: Agreement,
    /// There is none while the peers gather.
    rollback: Option<Rollback>,
    /// Who was there when that last changed.
    group: Peers,
    last_tick: u32,
    pulsed: Option<Instant>,
    news: Vec<String>,
}

impl Match {
    pub(super) fn new(mesh: Mesh, timeline: Timeline, ticks: Option<u32>) -> Self {
        let (group, last_tick) = (mesh.peers(), ticks.unwrap_or(MAX_TICKS).min(MAX_TICKS));
        let (agreement, news) = (Agreement::new(mesh.seat, group), Vec::new());
        Self { mesh, timeline, agreement, rollback: None, group, last_tick, pulsed: None, news }
    }

    /// This machine's seat.
    pub fn seat(&self) -> usize {
        self.mesh.seat
    }

    /// The machine, which is ahead of what is confirmed. Look and listen, but do not step it.
    pub fn machine(&mut self) -> &mut dyn AnyMachine {
        self.timeline.machine.as_mut()
    }

    /// How many ticks that machine has run.
    pub fn now(&self) -> u32 {
        self.timeline.machine.now()
    }

    /// The tick at which the match ends.
    pub fn last_tick(&self) -> u32 {
        self.last_tick
    }

    /// How often guesses have been taken back.
    pub fn rollbacks(&self) -> u32 {
        self.timeline.rollbacks
    }

    /// By how many ticks this machine leads the slowest other. Waiting a little evens that out.
    pub fn lead_ticks(&self) -> i32 {
        self.rollback.as_ref().map_or(0, Rollback::lead_ticks)
    }

    /// A seat that has been silent for long enough to be missed.
    pub fn awaited(&self) -> Option<usize> {
        self.agreement.others().find(|&seat| self.mesh.silence(seat) > HESITATION)
    }

    /// What the player should be told since the last call, such as who has left.
    pub fn take_news(&mut self) -> Vec<String> {
        let stopped = self.timeline.recording_error.take();
        self.news.extend(stopped.map(|error| format!("the recording stopped: {error}")));
        std::mem::take(&mut self.news)
    }

    /// The confirmed ticks.
    pub fn replay(&self) -> Replay {
        self.timeline.replay(MAX_TICKS)
    }

    /// Whether every tick has been played, and found equal on every peer.
    pub fn is_over(&self) -> bool {
        self.has_played_all() && self.agreement.is_sure_of(self.last_tick)
    }

    /// Sends and receives. Call it many times a second.
    pub fn poll(&mut self) -> Result<(), Box<Desync>> {
        for (from, letter) in self.mesh.receive() {
            match (letter, &mut self.rollback) {
                _ if !self.agreement.peers.has(from) => {}
                (Letter::Pulse(pulse), _) => self.hear(from, &pulse),
                (Letter::Rollback { peers, message }, Some(it)) => it.hear(from, peers, &message),
                (Letter::Rollback { .. }, None) => {}
            }
        }
        for seat in self.agreement.others().filter(|&seat| self.mesh.silence(seat) > SILENCE) {
            self.agreement.drop_seats(1 << seat);
        }
        self.flush();
        self.agreement.compare(&self.timeline);
        if let Some(tick) = self.agreement.desync_tick {
            return Err(Box::new(Desync { tick, replay: self.timeline.replay(tick) }));
        }
        let confirmed = self.timeline.confirmed();
        if self.rollback.is_none() && self.agreement.is_gathered_at(confirmed) {
            self.rollback = Some(Rollback::new(self.group, self.seat(), confirmed));
        }
        if self.pulsed.is_none_or(|then| then.elapsed() >= PULSE_EVERY) {
            self.pulsed = Some(Instant::now());
            for seat in self.agreement.others() {
                self.mesh.send(seat, Letter::Pulse(self.pulse(seat)));
            }
        }
        Ok(())
    }

    /// Runs the next tick with this seat's pad and pointer, and guesses at the others'. False if it
    /// must wait for them instead.
    pub fn advance(&mut self, buttons: Buttons, pointer: Option<Pointer>) -> bool {
        let (before, has_played_all) = (self.now(), self.has_played_all());
        if let Some(rollback) = self.rollback.as_mut().filter(|_| !has_played_all) {
            rollback.advance(Move::new(buttons, pointer), &mut self.timeline, self.last_tick);
        }
        let has_advanced = self.now() > before;
        self.flush();
        has_advanced
    }

    #[cfg(test)]
    pub(super) fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    #[cfg(feature = "fuzzing")]
    pub(super) fn mesh_mut(&mut self) -> &mut Mesh {
        &mut self.mesh
    }

    fn has_played_all(&self) -> bool {
        self.timeline.confirmed() >= self.last_tick
    }

    fn pulse(&self, seat: usize) -> Pulse {
        self.agreement.pulse(seat, self.rollback.as_ref().map(|it| it.base_tick), &self.timeline)
    }

    fn hear(&mut self, from: usize, pulse: &Pulse) {
        self.agreement.hear(from, pulse);
        self.regroup();
        let lacking = pulse.base_tick.saturating_sub(self.timeline.confirmed()) as usize;
        let first = pulse.tail.len().checked_sub(lacking);
        if let Some(first) = first.filter(|_| self.rollback.is_none() && self.group.has(from)) {
            for &moves in &pulse.tail[first..] {
                self.timeline.guess(moves);
                self.timeline.confirm(self.last_tick);
            }
        }
    }

    fn flush(&mut self) {
        if let Some(seat) = self.rollback.as_mut().and_then(|it| it.poll(&self.mesh)) {
            self.agreement.drop_seats(1 << seat);
        }
        self.regroup();
    }

    /// If anyone has left, stops at the last confirmed tick to gather the rest.
    fn regroup(&mut self) {
        let (before, peers) = (self.group, self.agreement.peers);
        if before == peers {
            return;
        }
        (self.group, self.rollback, self.pulsed) = (peers, None, None);
        self.timeline.rewind(0);
        if !self.has_played_all() {
            let leavers = before.iter().filter(|&seat| !peers.has(seat));
            self.news.extend(leavers.map(|seat| format!("player {} has left", seat + 1)));
        }
    }
}

impl Drop for Match {
    fn drop(&mut self) {
        for seat in self.agreement.others() {
            let farewell = Pulse { peers: 1 << self.seat(), ..self.pulse(seat) };
            (0..FAREWELLS).for_each(|_| self.mesh.send(seat, Letter::Pulse(farewell.clone())));
        }
    }
}
