//! The game, played through its buttons and its mouse on the shipped content.

mod looks;
mod ratings;
mod saves;
mod together;
mod turns;

use std::mem::MaybeUninit;
use std::sync::LazyLock;

use pockstep::input::{Input, Pointer};
use pockstep::logging::Lines;
use pockstep::prelude::*;
use pockstep::target::{Console, STORAGE_BYTES};
use pockstep_compositor::Compositor;
use tilezero_rules::{Length, Match, Opponent};

use crate::bot::{self, Hand};
use crate::cast::Who;
use crate::play::{Order, Phase, Play};
use crate::{Screen, TileZero};

static PACK: LazyLock<Pack> =
    LazyLock::new(|| pockstep_content::build(&crate::CONTENT, None).unwrap());

const A: Buttons = Buttons::A;
const B: Buttons = Buttons::B;
const DOWN: Buttons = Buttons::DOWN;
const START: Buttons = Buttons::START;
const ME: Option<Who> = Some(Who::Profile(0));
const PIP: Option<Who> = Some(Who::Ai(Opponent::VeryEasy));
const SABLE: Option<Who> = Some(Who::Ai(Opponent::VeryHard));

struct Rig {
    console: &'static mut Console<TileZero>,
    storage: Box<[u8; STORAGE_BYTES]>,
}

impl Rig {
    /// At the title, with nothing saved. The tick of the first press is the seed.
    fn new(seed: u32) -> Self {
        let mut rig = Self::power_on(Box::new([0xFF; STORAGE_BYTES]));
        rig.wait(seed);
        rig
    }

    fn power_on(mut storage: Box<[u8; STORAGE_BYTES]>) -> Self {
        let place = Box::leak(Box::new(MaybeUninit::uninit()));
        let mut rig = Self { console: Console::power_on(place, *PACK, &mut *storage), storage };
        rig.wait(10);
        rig
    }

    /// At the first turn of a person, in a quick match of `seats`.
    fn at_table(seed: u32, seats: &[Option<Who>]) -> Self {
        let mut rig = Self::new(seed);
        rig.begin(Length::Quick, seats);
        rig.await_turn();
        rig
    }

    /// At the start of the lesson, whose tiles are known.
    fn in_lesson() -> Self {
        let mut rig = Self::new(0);
        rig.press(&[DOWN, A]);
        rig.await_screen(Screen::Play);
        rig.await_turn();
        rig
    }

    /// Goes from the title, where no match is saved, to the table.
    fn begin(&mut self, length: Length, seats: &[Option<Who>]) {
        self.press(&[A]);
        self.await_screen(Screen::SetUp);
        self.drive(|rig| {
            (rig.screen() != Screen::Play).then(|| bot::set_up(rig.game(), length, seats))
        });
    }

    /// Cuts the power once what was saved has had a second to reach storage.
    fn restarted(mut self) -> Self {
        (0..60).for_each(|_| self.console.persist(&mut *self.storage).unwrap());
        Self::power_on(self.storage)
    }

    fn step(&mut self, input: Input) {
        self.console.update(&input);
        self.console.persist(&mut *self.storage).unwrap();
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(Input::BLANK));
    }

    fn press(&mut self, presses: &[Buttons]) {
        for &buttons in presses {
            self.step(buttons.into());
            self.wait(1);
        }
    }

    fn point(&mut self, at: impl Into<Point>, primary: bool, secondary: bool) {
        let mut input = Input::BLANK;
        input.pointers[0] = Some(Pointer { at: at.into(), primary, secondary });
        self.step(input);
    }

    fn click(&mut self, at: impl Into<Point> + Copy) {
        self.point(at, true, false);
        self.point(at, false, false);
    }

    /// Presses what `next` says until it has no more to say.
    #[track_caller]
    fn drive(&mut self, mut next: impl FnMut(&Self) -> Option<Buttons>) {
        for _ in 0..100_000 {
            let Some(buttons) = next(self) else { return };
            self.press(&[buttons]);
        }
        let play = self.play();
        panic!("stuck at {:?}, {:?}, {:?}", self.screen(), play.occasion, play.phase.state());
    }

    #[track_caller]
    fn await_screen(&mut self, screen: Screen) {
        self.drive(|rig| (rig.screen() != screen).then_some(Buttons::NONE));
    }

    #[track_caller]
    fn await_turn(&mut self) {
        let is_turn = |rig: &Self| matches!(rig.phase(), Phase::Choosing | Phase::HandOver);
        self.drive(|rig| (!is_turn(rig)).then_some(Buttons::NONE));
    }

    fn order(&mut self, order: Order) {
        let mut is_given = false;
        self.drive(|rig| {
            let buttons = (!is_given).then(|| bot::order(rig.play(), order))?;
            is_given = buttons == A;
            Some(buttons)
        });
    }

    /// Plays every person's turns as `mind` would, until `is_done`.
    fn play_until(&mut self, mind: Opponent, is_done: impl Fn(&Self) -> bool) {
        let mut hand = Hand::new(mind);
        self.drive(|rig| (!is_done(rig)).then(|| hand.press(rig.play())));
    }

    fn play_out(&mut self, mind: Opponent) {
        self.play_until(mind, |rig| rig.screen() == Screen::Verdict);
    }

    fn picture(&mut self, viewer: u8) -> Vec<u16> {
        paint(self.console, viewer)
    }

    fn game(&self) -> &TileZero {
        self.console.game()
    }

    fn screen(&self) -> Screen {
        self.game().screens.current()
    }

    fn play(&self) -> &Play {
        &self.game().play
    }

    fn play_mut(&mut self) -> &mut Play {
        &mut self.console.game_mut().play
    }

    fn phase(&self) -> Phase {
        self.play().phase.state()
    }

    fn table(&self) -> &Match {
        &self.play().sitting.game
    }

    fn points(&self) -> i32 {
        self.game().ladder.points(0)
    }
}

/// The picture that `viewer` sees, which must be within every limit.
fn paint<G: Game>(console: &mut Console<G>, viewer: u8) -> Vec<u16> {
    let (mut compositor, mut screen) = (Box::new(Compositor::NEW), pockstep::target::Screen::BLANK);
    console.forget_pictures();
    let usage = console.draw(viewer, &Lines::EMPTY, &mut screen, &mut *compositor);
    assert_eq!(usage.limits().count(), 0);
    let mut picture = [0; 240 * 160];
    compositor.paint(&screen, &mut picture);
    picture.into()
}
