//! Plays a `War` on a console, with a test's own code at each tick.

use std::cell::RefCell;
use std::sync::LazyLock;

use pockstep::prelude::*;
use pockstep::target::Input;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_strategy::ai::{Lessons, Skill};
use pockstep_strategy::mission::Stage;
use rts::{Side, War};

pub static PACK: LazyLock<Pack> = LazyLock::new(|| {
    pockstep_content::build(&rts::CONTENT, None).unwrap_or_else(|error| panic!("{error}"))
});

type Job = Box<dyn FnOnce(&mut War, &mut Tick)>;

thread_local! {
    static JOB: RefCell<Option<Job>> = const { RefCell::new(None) };
}

#[derive(State)]
struct Arena(War);

impl Game for Arena {
    fn update(&mut self, tick: &mut Tick) {
        JOB.take().expect("a job was left")(&mut self.0, tick);
    }

    fn draw(&self, _: &mut Frame) {}
}

/// Loads `stage` for players who are each their own team, and hands the war to `play`. All of it
/// happens within one tick of the console, so nothing is drawn or mixed.
pub fn play<T: 'static>(
    stage: LevelId<Stage>,
    skills: &[Option<Skill>],
    seed: u32,
    lessons: Lessons,
    play: impl FnOnce(&mut War, &mut Tick) -> T + 'static,
) -> T {
    let sides =
        std::array::from_fn(|seat| skills.get(seat).map(|&skill| Side { team: seat as u8, skill }));
    let (sender, result) = std::sync::mpsc::channel();
    JOB.set(Some(Box::new(move |war, tick| {
        war.begin(stage, sides, seed, lessons);
        while !war.is_ready() {
            war.advance(tick);
        }
        sender.send(play(war, tick)).unwrap();
    })));
    Machine::<Arena>::power_on(*PACK, Box::new(MemoryStorage::new(&[]))).step(&Input::default());
    result.recv().unwrap()
}

/// Plays until a team has won, or for `minutes`.
pub fn finish(
    war: &mut War,
    tick: &mut Tick,
    minutes: u32,
    mut each_tick: impl FnMut(&mut War),
) -> Option<u8> {
    while war.mission.board.winner.is_none() && war.battle.now().0 < minutes * 3600 {
        war.advance(tick);
        each_tick(war);
    }
    war.mission.board.winner
}
