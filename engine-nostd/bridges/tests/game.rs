//! Components in a game on the desktop: saved, dated, posted to a server on loopback, and replayed.

use std::time::{Duration, Instant};

use pockstep::pack::format::MAGIC;
use pockstep::prelude::*;
use pockstep::target::Input;
use pockstep_bridges::components::{Clock, MATCH_ENDED, MatchEnded, Outcome, Statistics};
use pockstep_bridges::hat::{Hat, Num};
use pockstep_bridges::{Components, Kept};
use pockstep_desktop::replay::Replay;
use pockstep_desktop::session::{Outside, Session, Speed};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_desktop_bridges::System;
use pockstep_desktop_bridges::test_server::TestServer;

/// A wins a match, which has taken as many milliseconds as there have been ticks.
#[derive(State)]
struct Duel {
    hat: Kept<Hat<1, 1, 8>>,
    statistics: Kept<Statistics<1, 1>>,
}

impl Game for Duel {
    const SAVE_BYTES: usize = 512;

    fn start(&mut self, tick: &mut Tick) {
        self.hat.set_player(0, "Zé \"Z\"");
        self.hat.set_scenario(0, "ogre", Num::ONE);
        tick.components([&mut *self.hat, &mut *self.statistics], |it| it.load()).unwrap();
    }

    fn update(&mut self, tick: &mut Tick) {
        tick.deliver_reply([&mut *self.hat, &mut *self.statistics]);
        if tick.pad(0).pressed(Buttons::A) {
            let (outcome, time_ms, limit_ms) = (Outcome::Win, tick.now().0, None);
            let ended = MatchEnded {
                player: 0,
                scenario: 0,
                outcome,
                time_ms,
                limit_ms,
                score: 1,
                is_rated: true,
            };
            tick.components([&mut *self.hat, &mut *self.statistics], |registry| {
                assert_eq!(registry.publish(&MATCH_ENDED, &ended), 2);
                registry.save().unwrap();
            });
        }
    }

    fn draw(&self, _: &mut Frame) {}
}

fn power_on(storage: &[u8]) -> Machine<Duel> {
    let pack = Pack::new(&[MAGIC, 9, 0, 0, 1, 0, 1, 9, 0]).unwrap();
    Machine::power_on(pack, Box::new(MemoryStorage::new(storage)))
}

fn play(session: &mut Session<'_>, buttons: Buttons) {
    session.advance(buttons.into(), Speed::Normal);
}

#[test]
fn data_outlasts_the_power_and_a_snapshot_and_the_days_between_count() {
    let win_on = |machine: &mut Machine<Duel>, day| {
        let mut input = Input::from(Buttons::A);
        input.day = day;
        [input, Input::default()].iter().for_each(|input| machine.step(input));
        machine.game().hat.player(0).unwrap().rating.uncertainty.scaled(1000)
    };
    let mut machine = power_on(&[]);
    assert_eq!([100; 8].map(|day| win_on(&mut machine, day))[7], 800);
    machine.finish_saving().unwrap();

    let mut again = power_on(&machine.storage());
    assert_eq!(again.game().hat, machine.game().hat);
    assert_eq!(again.game().statistics.of(0).unwrap().total.wins, 8);
    let snapshot = again.snapshot();
    assert_eq!(win_on(&mut again, 103), 875);
    again.restore(&snapshot).unwrap();
    assert_eq!(win_on(&mut again, 0), 775);
}

#[test]
fn a_played_match_is_posted_and_its_reply_is_recorded_but_a_replayed_one_is_not_posted() {
    let (server, file) = (TestServer::start(), tempfile::NamedTempFile::new().unwrap());
    let outside = || Outside::new(Some(server.address().parse().unwrap()));
    let (mut machine, first_day) = (power_on(&[]), System.today().unwrap());
    machine.record(file.path(), "duel").unwrap();
    let mut session = Session::new(&mut machine, None, None);
    session.connect(outside());
    play(&mut session, Buttons::A);
    let post = server.receive();
    let start = r#"{"engine":"Pockstep","adapter":"cap","player":"Zé \"Z\"","scenario":"ogre","accuracy":1,"time_ms":1,"#;
    assert!(post.body.starts_with(start), "{}", post.body);
    // Play goes on while the server keeps it waiting.
    (0..10).for_each(|_| play(&mut session, Buttons::NONE));
    post.answer(200, "");
    let (started, recorded) = (Instant::now(), || Replay::read(file.path()).unwrap());
    while recorded().inputs().all(|input| input.reply.is_none()) {
        assert!(started.elapsed() < Duration::from_secs(60), "no reply came");
        play(&mut session, Buttons::NONE);
    }
    drop(session);
    assert_eq!(machine.game().hat.posts().accepted, 1);
    assert!(machine.game().hat.log()[0].day() >= Some(first_day));

    let (replay, mut again) = (recorded(), power_on(&[]));
    replay.inputs().for_each(|input| again.step(&input));
    assert_eq!(again.world_hash(), machine.world_hash());

    let mut again = power_on(&[]);
    let mut session = Session::new(&mut again, Some(&replay), None);
    session.connect(outside());
    (0..=replay.ticks()).for_each(|_| play(&mut session, Buttons::A));
    let after_the_replay = format!(r#""time_ms":{},"#, replay.ticks() + 1);
    assert!(server.receive().body.contains(&after_the_replay));
}
