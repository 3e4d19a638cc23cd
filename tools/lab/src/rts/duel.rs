//! One game between two players, with no picture.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use pockstep::prelude::*;
use pockstep_desktop::{Machine, MemoryStorage};
use pockstep_strategy::{Owner, Tally};
use rts::War;
use rts::tape::{Bout, Contender, Message};
use serde_json::{Value, json};

use super::maps::Map;
use super::program::{Program, TURN_TICKS};
use super::{Host, Player};

/// The time between the points of a game's curves.
const SAMPLE_TICKS: u32 = 30 * 60;

#[derive(Clone)]
pub(super) struct Duel {
    pub(super) host: Host,
    pub(super) map: Map,
    /// By seat.
    pub(super) players: [Player; 2],
    pub(super) seed: u32,
    pub(super) limit: Ticks,
    pub(super) timeout: Duration,
}

pub(super) struct Outcome {
    /// A seat.
    pub(super) winner: Option<usize>,
    pub(super) length: Ticks,
    pub(super) scores: [Score; 2],
    /// The programs' commands that were taken.
    pub(super) commands: Vec<Message>,
}

/// How one player did.
#[derive(Default)]
pub(super) struct Score {
    pub(super) tally: Option<Tally>,
    /// The ore that it had gathered, its units and its buildings.
    samples: Vec<[u32; 3]>,
}

impl Score {
    pub(super) fn json(&self, name: &str, seat: usize) -> Value {
        let Tally { ore, made, lost, destroyed } = self.tally.unwrap_or(Tally::BLANK);
        let curve = |part: usize| self.samples.iter().map(|it| it[part]).collect::<Vec<_>>();
        json!({
            "name": name, "player": seat + 1,
            "ore": ore, "made": made, "lost": lost, "destroyed": destroyed,
            "every_30_s": {"ore": curve(0), "units": curve(1), "buildings": curve(2)},
        })
    }
}

impl Duel {
    pub(super) fn bout(&self) -> Bout {
        let contenders = self.players.each_ref().map(|it| it.contender);
        Bout { arena: self.map.arena, contenders, seed: self.seed }
    }

    pub(super) fn play(self) -> Result<Outcome> {
        on_a_console(self.map.pack, move |war, tick| self.fight(war, tick))
    }

    /// A tick goes as it does in MoonGate: the war, then the guests, then the programs.
    fn fight(&self, war: &mut War, tick: &mut Tick) -> Result<Outcome> {
        self.bout().begin(war, tick.content());
        while !war.is_ready() {
            war.advance(tick);
        }
        let (mut guests, mut programs) = (Vec::new(), Vec::new());
        for (owner, player) in Owner::PLAYERS.into_iter().zip(&self.players) {
            match player.contender {
                Contender::Own(_) => {}
                Contender::Guest => guests.extend(self.host.guest.map(|new| (owner, new()))),
                Contender::Program => {
                    programs.push((owner, Program::start(self, player, &war.battle.sight(owner))?));
                }
            }
        }
        let (mut scores, mut commands) = (<[Score; 2]>::default(), Vec::new());
        while war.mission.board.winner.is_none() && war.battle.now() < self.limit {
            war.advance(tick);
            let now = war.battle.now();
            for (owner, guest) in &mut guests {
                guest.think(&mut war.battle.seat(*owner));
            }
            if now.0.is_multiple_of(TURN_TICKS) {
                // Both look before either acts, so they think at the same time and neither is ahead.
                for (owner, program) in &mut programs {
                    program.ask(&war.battle.sight(*owner));
                }
                for (owner, program) in &mut programs {
                    let taken = program.obey(&mut war.battle.seat(*owner))?;
                    commands.extend(taken.into_iter().map(|it| Message::Command(now, *owner, it)));
                }
            }
            for (owner, score) in Owner::PLAYERS.into_iter().zip(&mut scores) {
                let it = war.battle.player(owner);
                score.tally = Some(it.tally());
                if now.0.is_multiple_of(SAMPLE_TICKS) {
                    score.samples.push([it.tally().ore, it.units().into(), it.buildings().into()]);
                }
            }
        }
        let has_won = |owner: Owner| {
            war.mission.board.winner.map(|team| war.battle.player(owner).team() == Some(team))
        };
        for (owner, program) in programs {
            program.finish(has_won(owner));
        }
        let winner = (0..2).find(|&seat| has_won(Owner::PLAYERS[seat]) == Some(true));
        Ok(Outcome { winner, length: war.battle.now(), scores, commands })
    }
}

/// A map's script needs a `Tick`, and only a console has one. So `job` runs as a game's start, and
/// nothing is drawn or mixed.
fn on_a_console<T: 'static>(pack: Pack, job: impl FnOnce(&mut War, &mut Tick) -> T + 'static) -> T {
    type Job = Box<dyn FnOnce(&mut War, &mut Tick)>;
    thread_local!(static JOB: Cell<Option<Job>> = const { Cell::new(None) });

    #[derive(State)]
    struct Arena(War);

    impl Game for Arena {
        fn start(&mut self, tick: &mut Tick) {
            JOB.take().expect("a job was left")(&mut self.0, tick);
        }

        fn update(&mut self, _: &mut Tick) {}

        fn draw(&self, _: &mut Frame) {}
    }

    let result = Rc::new(Cell::new(None));
    let place = result.clone();
    JOB.set(Some(Box::new(move |war, tick| place.set(Some(job(war, tick))))));
    Machine::<Arena>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    result.take().expect("a console starts its game")
}
