//! A second game with a fault stands in for a target that has one.

use pockstep::prelude::*;
use pockstep::save::Record;
use pockstep::video::Colour;

use super::*;
use crate::testing::cartridge;

const NEVER: u32 = 0;

/// From tick `DRIFT` on its world is off, which shows at tick `SHOW`. At tick `TINT` only its
/// picture is off. It saves at tick 300.
#[derive(State)]
struct Toy<const DRIFT: u32, const SHOW: u32, const TINT: u32> {
    has_drifted: bool,
}

#[derive(State)]
struct Score(u32);

impl Record for Score {
    const NAME: &'static str = "score";
    const VERSION: u16 = 1;
}

impl<const DRIFT: u32, const SHOW: u32, const TINT: u32> Game for Toy<DRIFT, SHOW, TINT> {
    fn update(&mut self, tick: &mut Tick) {
        self.has_drifted |= tick.now() == Ticks(DRIFT);
        if tick.now() == Ticks(300) {
            tick.save(&Score(7)).unwrap();
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let is_off = frame.now() == Ticks(TINT) || (self.has_drifted && frame.now() == Ticks(SHOW));
        frame.backdrop(if is_off { Colour::rgb(0xFF_0000) } else { Colour::BLACK });
    }
}

type Good = Toy<NEVER, NEVER, NEVER>;

fn verdict<G: Game + 'static>(choose: fn(&Survey) -> Vec<Stretch>) -> Verdict {
    let (good, other) = (cartridge::<Good>("".as_ref()), cartridge::<G>("".as_ref()));
    let (pack, replay) = (good.pack().unwrap(), Replay::parse("500 a", "".as_ref()).unwrap());
    let rig = Rig::new(&other, pack, Target::Desktop).unwrap();
    compare(&good, pack, &replay, &rig, choose(&Survey::of(&good, pack, &replay))).unwrap()
}

fn difference<G: Game + 'static>() -> String {
    verdict::<G>(Survey::whole).difference.unwrap().to_string()
}

#[test]
fn a_world_that_drifts_unseen_is_traced_to_its_tick() {
    assert!(difference::<Toy<1, NEVER, NEVER>>().starts_with("at tick 1 the world differs"));
    assert!(difference::<Toy<120, NEVER, NEVER>>().starts_with("at tick 120 the world differs"));
    assert!(difference::<Toy<495, NEVER, NEVER>>().starts_with("at tick 495 the world differs"));
}

#[test]
fn a_picture_is_blamed_only_if_the_world_is_the_same() {
    assert!(difference::<Toy<70, 80, NEVER>>().starts_with("at tick 70 the world differs"));
    let expected = "at tick 80 the picture differs: pixel (0, 0) is RGB [31, 0, 0], and [0, 0, 0] \
                    on the desktop (38400 in all)";
    assert_eq!(difference::<Toy<NEVER, NEVER, 80>>(), expected);
}

#[test]
fn stretches_find_the_save_and_name_ticks_of_the_whole_replay() {
    let highlights = |survey: &Survey| survey.highlights(20);
    let good = verdict::<Good>(highlights);
    let save = good.stretches.iter().find(|stretch| stretch.shows.contains(&"a save")).unwrap();
    assert!((280..300).contains(&save.first_tick) && (300..350).contains(&save.last_tick));
    assert_eq!(good.difference, None);
    assert_eq!(verdict::<Toy<305, NEVER, NEVER>>(highlights).difference.unwrap().tick, 305);
}
