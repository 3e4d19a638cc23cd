//! The scripted player that makes the replays. It runs on the host only.

extern crate std;

use std::boxed::Box;
use std::collections::VecDeque;
use std::vec::Vec;

use pockstep::bot::{Bot, Goal};
use pockstep::prelude::*;
use pockstep::ui::Menu;
use tilezero_rules::{Cell, Length, Opponent, Plan, Step, Thinker};

use crate::cast::Who;
use crate::play::{Aim, Lesson, Occasion, Order, Phase, Play};
use crate::title::Item;
use crate::{Screen, TileZero};

/// It presses a button once in this many ticks.
const PACE_TICKS: u32 = 8;
const A: Buttons = Buttons::A;
const WAYS: [(Buttons, Point); 4] = [
    (Buttons::LEFT, Point::new(-1, 0)),
    (Buttons::RIGHT, Point::new(1, 0)),
    (Buttons::UP, Point::new(0, -1)),
    (Buttons::DOWN, Point::new(0, 1)),
];
const ME: Option<Who> = Some(Who::Profile(0));
const MASTER: Option<Who> = Some(Who::Ai(Opponent::Master));

/// What it sets out to do from the title.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Errand {
    Watch,
    Visit(Item),
    Match(Length, &'static [Option<Who>]),
}

/// For the full replay it watches, reads, learns, names its profile, plays whom HAT picks, and then
/// the master until it wins. For the busiest it plays a full match of four, with a hint and the overview.
pub struct Challenger {
    goal: Goal,
    errands: VecDeque<Errand>,
    /// Presses that need no look at the world.
    presses: VecDeque<Buttons>,
    screen: Screen,
    has_renamed: bool,
    has_seen_chart: bool,
    ticks: u32,
    hand: Hand,
}

impl Bot<TileZero> for Challenger {
    fn new(goal: Goal) -> Self {
        const CROWD: [Option<Who>; 4] = [ME, MASTER, Some(Who::Guest), None];
        let errands: &[Errand] = match goal {
            Goal::Full => &[
                Errand::Watch,
                Errand::Visit(Item::Open(Screen::Help)),
                Errand::Visit(Item::Learn),
                Errand::Visit(Item::Open(Screen::Profiles)),
                Errand::Match(Length::Quick, &[ME, None]),
                Errand::Match(Length::Quick, &[ME, MASTER]),
            ],
            Goal::Busiest => &[Errand::Match(Length::Full, &CROWD)],
        };
        Self {
            goal,
            errands: errands.iter().copied().collect(),
            presses: VecDeque::new(),
            screen: Screen::Title,
            has_renamed: false,
            has_seen_chart: false,
            ticks: 0,
            hand: Hand::new(Opponent::Master),
        }
    }

    fn press(&mut self, game: &TileZero, _: &Pack) -> Option<Buttons> {
        let (screen, age) = (game.screens.current(), game.screens.age().0);
        if core::mem::replace(&mut self.screen, screen) != screen && screen == Screen::Title {
            self.errands.pop_front();
            self.hand.plan = None;
        }
        self.ticks += 1;
        if !self.ticks.is_multiple_of(PACE_TICKS) || age < 60 || game.screens.is_leaving() {
            return Some(Buttons::NONE);
        }
        let errand = *self.errands.front()?;
        if let Some(buttons) = self.presses.pop_front() {
            return Some(buttons);
        }
        let after = |ticks: u32, buttons| if age > ticks { buttons } else { Buttons::NONE };
        Some(match (screen, errand) {
            (Screen::Title, Errand::Watch) => Buttons::NONE,
            (Screen::Title, _) => {
                let item = if let Errand::Visit(item) = errand { item } else { Item::Play };
                choose(&game.title.menu, game.title.items().position(|it| it.0 == item)?)
            }
            (Screen::Help, _) => self.then(&[Buttons::NONE; 8], A),
            (Screen::Profiles, _) if self.has_renamed => Buttons::B,
            (Screen::Profiles, _) => choose(&game.profiles.menu, 2),
            (Screen::Naming, _) => {
                self.has_renamed = true;
                let (left, right) = (Buttons::LEFT, Buttons::RIGHT);
                self.then(&[right, right, right, A, left, left, left, A, Buttons::START], A)
            }
            (Screen::SetUp, Errand::Match(length, seats)) => set_up(game, length, seats),
            (Screen::Play, Errand::Watch) => after(600, A),
            (Screen::Play, _) => self.play(&game.play),
            (Screen::Verdict, _) if self.goal == Goal::Busiest && age > 240 => return None,
            (Screen::Verdict, _) if self.goal == Goal::Busiest => Buttons::NONE,
            (Screen::Verdict, _) if self.errands.len() == 1 => after(120, A),
            (Screen::Verdict, _) => {
                after(120, choose(&game.verdict.menu, 1 + usize::from(self.has_seen_chart)))
            }
            (Screen::Chart, _) => {
                self.has_seen_chart = true;
                after(120, A)
            }
            (Screen::Ending, _) => after(700, A),
            (Screen::SetUp | Screen::Exit, _) => return None,
        })
    }
}

impl Challenger {
    /// The buttons of `seat` in a quick match of everyone who is there, until its verdict.
    pub fn press_together(&mut self, seat: usize, game: &TileZero) -> Option<Buttons> {
        self.ticks += 1;
        let is_due = self.ticks.is_multiple_of(PACE_TICKS) && !game.screens.is_leaving();
        Some(match game.screens.current() {
            Screen::Verdict => return None,
            _ if !is_due => Buttons::NONE,
            Screen::Play if game.play.pad() == seat => self.hand.press(&game.play),
            Screen::Title if seat == 0 => {
                choose(&game.title.menu, game.title.items().position(|it| it.0 == Item::Play)?)
            }
            Screen::SetUp if seat == 0 => A,
            _ => {
                self.hand.plan = None;
                Buttons::NONE
            }
        })
    }

    /// Gives `now`, and presses `later` after it.
    fn then(&mut self, later: &[Buttons], now: Buttons) -> Buttons {
        self.presses.extend(later);
        now
    }

    fn play(&mut self, play: &Play) -> Buttons {
        let is_choosing = play.phase.state() == Phase::Choosing;
        let is_late = self.goal == Goal::Busiest && play.sitting.game.tiles_left() < 40;
        match play.occasion {
            Occasion::Lesson(lesson) if is_choosing => pupil(lesson, play, &mut self.hand),
            _ if is_choosing && is_late && !play.sitting.is_hinted => order(play, Order::Hint),
            _ if is_choosing && is_late && !play.lens.is_far => order(play, Order::Overview),
            _ => self.hand.press(play),
        }
    }
}

/// The next press of someone who does as a lesson says.
pub(crate) fn pupil(lesson: Lesson, play: &Play, hand: &mut Hand) -> Buttons {
    match lesson {
        Lesson::Lay | Lesson::End | Lesson::Done => A,
        Lesson::Undo => Buttons::B,
        Lesson::Pick => Buttons::R,
        Lesson::Six | Lesson::Watch | Lesson::Shape => hand.press(play),
    }
}

/// Plays a person's turns with the pad, as an opponent would play them.
pub(crate) struct Hand {
    mind: Opponent,
    thinker: Box<Thinker>,
    /// How many steps of this turn had been taken when it made its plan, and the plan.
    plan: Option<(usize, Plan)>,
}

impl Hand {
    pub(crate) fn new(mind: Opponent) -> Self {
        #[allow(clippy::large_stack_frames, reason = "the host has stack to spare")]
        fn thinker() -> Box<Thinker> {
            Box::new(Thinker::BLANK)
        }
        Self { mind, thinker: thinker(), plan: None }
    }

    pub(crate) fn press(&mut self, play: &Play) -> Buttons {
        let (game, aim, phase) = (&play.sitting.game, &play.aim, play.phase.state());
        if !matches!(phase, Phase::Choosing | Phase::Swapping) {
            self.plan = None;
            return if phase == Phase::HandOver { A } else { Buttons::NONE };
        }
        let done = game.this_turn().len() + usize::from(game.swapped());
        let (first, plan) = self.plan.get_or_insert_with(|| {
            self.thinker.start(self.mind, game.view(), game.turns().into());
            let plan = core::iter::repeat_with(|| self.thinker.think().cloned()).flatten().next();
            (done, plan.unwrap_or_default())
        });
        match plan.get(done - *first) {
            None if aim.is_stuck() && done > 0 && phase == Phase::Choosing => A,
            None => order(play, Order::Finish),
            Some(Step::Swap(_)) if phase == Phase::Choosing => order(play, Order::Swap),
            Some(&Step::Swap(tile)) => {
                let is_it = aim.tile(game) == Some(tile) && game.may_swap(aim.slot.into()).is_ok();
                if is_it { A } else { Buttons::R }
            }
            Some(Step::Lay(_)) if phase == Phase::Swapping => Buttons::B,
            Some(Step::Lay(it)) if aim.tile(game) != Some(it.tile) => Buttons::R,
            Some(Step::Lay(it)) => {
                route(aim, it.cell, game.board().side()).expect("the d-pad reaches every spot")
            }
        }
    }
}

/// The first press on the shortest way to `goal`, or A if the cursor is there.
pub(crate) fn route(aim: &Aim, goal: Cell, side: i32) -> Option<Buttons> {
    let (mut probe, mut seen, mut next) = (aim.clone(), Vec::from([(aim.cell, A)]), 0);
    loop {
        let (cell, first) = *seen.get(next)?;
        if cell == goal {
            return Some(first);
        }
        probe.cell = cell;
        for (button, way) in WAYS {
            let new = probe.next(way, side).filter(|&to| seen.iter().all(|it| it.0 != to));
            seen.extend(new.map(|to| (to, if next == 0 { button } else { first })));
        }
        next += 1;
    }
}

/// The next press toward giving an order from the turn's menu.
pub(crate) fn order(play: &Play, order: Order) -> Buttons {
    let row = play.orders().position(|it| it.0 == order).expect("the menu offers it");
    play.menu.map_or(Buttons::START, |menu| choose(&menu.list, row))
}

/// The next press toward choosing `row`.
fn choose(menu: &Menu, row: usize) -> Buttons {
    match menu.row().cmp(&row) {
        core::cmp::Ordering::Less => Buttons::DOWN,
        core::cmp::Ordering::Equal => A,
        core::cmp::Ordering::Greater => Buttons::UP,
    }
}

/// The next press toward starting a match of `seats`. A steps the row that is wrong.
pub(crate) fn set_up(game: &TileZero, length: Length, seats: &[Option<Who>]) -> Buttons {
    let lineup = &game.set_up.lineup;
    let seats_differ = lineup.seats.iter().zip(seats).map(|(has, wants)| has != wants);
    let mut wrong = [false, lineup.length != length, lineup.seats.len() != seats.len()]
        .into_iter()
        .chain(seats_differ);
    choose(&game.set_up.menu, wrong.position(|is_wrong| is_wrong).unwrap_or(0))
}
