//! An outside program as a player. docs/strategy-ai.md is the protocol.

use std::mem;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use pockstep_strategy::{Seat, Sight};
use rts::tape::Command;
use serde_json::{Value, json};

use super::Player;
use super::duel::Duel;
use super::orders::{self, Request};
use super::process::{MAX_LINE_BYTES, Process, Silence};
use super::views::Views;

/// The time between a program's turns.
pub(super) const TURN_TICKS: u32 = 30;

pub(super) struct Program {
    name: String,
    process: Process,
    views: Views,
    timeout: Duration,
    asked_at: Instant,
    lines_read: u64,
    /// What came of the last turn's orders, for the next to tell.
    refused: Vec<Value>,
}

impl Program {
    pub(super) fn start(duel: &Duel, player: &Player, sight: &Sight) -> Result<Self> {
        let name = player.name.clone();
        let process = Process::start(&player.command).map_err(|error| {
            anyhow!("cannot start `{name}`: {error}\nhelp: try the command in this folder")
        })?;
        let views = Views::new(sight, &duel.map.words);
        process.say(views.start(sight, duel));
        let (timeout, asked_at) = (duel.timeout, Instant::now());
        Ok(Self { name, process, views, timeout, asked_at, lines_read: 0, refused: Vec::new() })
    }

    /// Starts its turn.
    pub(super) fn ask(&mut self, sight: &Sight) {
        self.process.say(self.views.turn(sight, mem::take(&mut self.refused)));
        self.asked_at = Instant::now();
    }

    /// Waits for its answer, carries that out, and gives the commands that were taken.
    pub(super) fn obey(&mut self, seat: &mut Seat) -> Result<Vec<Command>> {
        let now = seat.sight().now().0;
        let requests = self.answer(now).map_err(|problem| {
            anyhow!(
                "`{}`, at tick {now}, line {} of its output: {problem}",
                self.name,
                self.lines_read
            )
        })?;
        let mut taken = Vec::new();
        for (index, request) in requests.into_iter().enumerate() {
            let Some(command) = request.command(&seat.sight()) else { continue };
            match command.give(seat) {
                Ok(()) => taken.push(command),
                Err(why) => self.refused.push(self.views.refusal(index, why)),
            }
        }
        Ok(taken)
    }

    fn answer(&mut self, now: u32) -> Result<Vec<Request>> {
        let deadline = self.asked_at + self.timeout;
        loop {
            self.lines_read += 1;
            let line = self.process.hear(deadline).map_err(|it| self.complaint(it))?;
            let line = String::from_utf8_lossy(&line);
            match line.trim_start_matches('\u{feff}').trim() {
                "" if Instant::now() < deadline => {}
                "" => return Err(self.complaint(Silence::Late)),
                line => return orders::read(line, now, &self.views),
            }
        }
    }

    fn complaint(&self, silence: Silence) -> anyhow::Error {
        match silence {
            Silence::Late => anyhow!(
                "no answer came in {} ms\n\
                 help: end each answer with a line break and flush it, or raise --timeout-ms",
                self.timeout.as_millis()
            ),
            Silence::Ended => {
                anyhow!("the program ended\nhelp: answer every turn, until the line of type `end`")
            }
            Silence::TooLong => {
                anyhow!("the line is over {MAX_LINE_BYTES} bytes long\nhelp: give fewer orders")
            }
        }
    }

    /// Tells it whether it won, if anyone did, and lets it end.
    pub(super) fn finish(self, has_won: Option<bool>) {
        let result = has_won.map_or("draw", |it| if it { "win" } else { "loss" });
        self.process.say(json!({"type": "end", "result": result}));
        self.process.close(self.timeout);
    }
}
