//! Turning one step of a plan into presses, by watching what the desk does with them.

use pockstep::prelude::*;
use pockstep::table::Name;
use pockstep_strategy::{Cell, Kind, Owner, Role, Seen, Sight, Spot, Standing};

use super::plans::{Place, Step};
use crate::MoonGate;
use crate::desk::{Aim, Desk, Item, Mode, Shelf};
use crate::play::{Choice, Phase};

/// The time between two presses.
const REST_TICKS: u8 = 6;
/// How long it holds R before it picks a way.
const WHEEL_TICKS: u8 = 14;

/// Gives the buttons of a part of the work that is not finished, and otherwise goes on.
macro_rules! first {
    ($part:expr) => {
        if let Some(buttons) = $part {
            return Some(buttons);
        }
    };
}

/// Each method gives the buttons to hold now, or `None` when there is nothing left to do.
#[derive(Default)]
pub(super) struct Hands {
    seat: usize,
    /// How many presses of the step have been made, for steps that need several.
    done: u8,
    rest_ticks: u8,
    pub(super) age: u32,
}

impl Hands {
    pub(super) fn of(seat: usize) -> Self {
        Self { seat, ..Self::default() }
    }

    fn sight<'a>(&self, game: &'a MoonGate) -> Sight<'a> {
        game.play.war.battle.sight(Owner::PLAYERS[self.seat])
    }

    pub(super) fn rests(&mut self) -> bool {
        let rests = self.rest_ticks > 0;
        self.rest_ticks -= u8::from(rests);
        self.age += 1;
        rests
    }

    pub(super) fn tap_and_rest(&mut self, buttons: Buttons, ticks: u8) -> Buttons {
        self.rest_ticks = ticks;
        buttons
    }

    fn tap(&mut self, buttons: Buttons) -> Option<Buttons> {
        Some(self.tap_and_rest(buttons, REST_TICKS))
    }

    /// A tap that finishes a part of the step.
    fn commit(&mut self, buttons: Buttons) -> Option<Buttons> {
        self.done += 1;
        self.tap(buttons)
    }

    pub(super) fn work(&mut self, game: &MoonGate, step: Step) -> Option<Buttons> {
        let desk = &game.play.desks[self.seat];
        match (step, self.done) {
            (Step::Wait(seconds), _) => (self.age < seconds * 60).then_some(Buttons::NONE),
            (Step::Await(until), _) => (!until.holds(game)).then_some(Buttons::NONE),
            (Step::Train(name, count), done) if done < count => self.train(game, kind(game, name)),
            (Step::Stock(name, count), done)
                if done < count && can_stock(&self.sight(game), kind(game, name)) =>
            {
                self.train(game, kind(game, name))
            }
            (Step::Build(name, place), _) => self.build(game, kind(game, name), pixel(place)),
            (Step::Army | Step::Send(_), 0) => {
                first!(self.free(desk));
                self.commit(Buttons::R)
            }
            (Step::Send(place), 1) | (Step::Order(place), 0) => self.order(game, pixel(place)),
            (Step::Drive(place), 0) => self.aim(desk, Shelf::Orders, Aim::Move, pixel(place)),
            (Step::Look(place), _) => steer(desk, pixel(place), 4),
            (Step::Watch(seconds), _) if self.age < seconds * 60 => {
                Some(steer(desk, fighting(game), 8).unwrap_or_default())
            }
            (Step::Tap(place), 0) => {
                first!(self.free(desk).or_else(|| steer(desk, pixel(place), 2)));
                self.commit(Buttons::A)
            }
            (Step::Press(buttons), 0) => self.commit(buttons),
            (Step::Box(from, _), 0) => {
                first!(self.free(desk).or_else(|| steer(desk, pixel(from), 2)));
                self.done += 1;
                Some(Buttons::A)
            }
            (Step::Box(_, to), 1) => steer(desk, pixel(to), 4).map(|way| way | Buttons::A),
            (Step::Rally(place), 0) => self.aim(desk, Shelf::Train, Aim::RallyAll, pixel(place)),
            (Step::Ping(place), 0) => self.aim(desk, Shelf::Orders, Aim::Ping, pixel(place)),
            (Step::SaveAndQuit, _) => self.save_and_quit(game),
            _ => None,
        }
    }

    fn free(&mut self, desk: &Desk) -> Option<Buttons> {
        if desk.mode == Mode::Free { None } else { self.tap(Buttons::B) }
    }

    /// Opens a menu, and goes to one of its items.
    fn find(&mut self, desk: &Desk, shelf: Shelf, item: Item) -> Option<Buttons> {
        let way = match shelf {
            Shelf::Build => Buttons::UP,
            Shelf::Orders => Buttons::DOWN,
            _ => Buttons::RIGHT,
        };
        let items = &desk.picker.items;
        match (desk.mode, items.iter().position(|&other| other == item)) {
            (Mode::Free | Mode::Wheel { ticks: ..WHEEL_TICKS }, _) => Some(Buttons::R),
            (Mode::Wheel { .. }, _) => self.tap(Buttons::R | way),
            (Mode::Picking, Some(index)) if desk.picker.shelf == shelf => {
                match (index + items.len() - usize::from(desk.picker.index)) % items.len() {
                    0 => None,
                    ahead if ahead <= items.len() / 2 => self.tap(Buttons::RIGHT),
                    _ => self.tap(Buttons::LEFT),
                }
            }
            _ => self.tap(Buttons::B),
        }
    }

    fn train(&mut self, game: &MoonGate, kind: Kind) -> Option<Buttons> {
        first!(self.find(&game.play.desks[self.seat], Shelf::Train, Item::Kind(kind)));
        first!(wait_to_afford(&self.sight(game), kind));
        self.commit(Buttons::A)
    }

    fn build(&mut self, game: &MoonGate, kind: Kind, at: Point) -> Option<Buttons> {
        let desk = &game.play.desks[self.seat];
        if desk.mode == Mode::Placing(kind) {
            let sight = self.sight(game);
            let fits = |at: Point| sight.can_place(kind, at.into()).is_ok();
            first!(steer(desk, around(at, 16).find(|&at| fits(at))?, 3));
            return if fits(desk.cursor.at) {
                self.commit(Buttons::A)
            } else {
                self.tap(Buttons::RIGHT)
            };
        } else if self.done > 0 {
            return None;
        }
        first!(self.find(desk, Shelf::Build, Item::Kind(kind)));
        first!(wait_to_afford(&self.sight(game), kind));
        self.tap(Buttons::A)
    }

    fn aim(&mut self, desk: &Desk, shelf: Shelf, aim: Aim, at: Point) -> Option<Buttons> {
        if desk.mode == Mode::Aiming(aim) {
            return steer(desk, at, 4).or_else(|| self.commit(Buttons::A));
        }
        self.find(desk, shelf, Item::Aim(aim)).or_else(|| self.tap(Buttons::A))
    }

    /// Taps at about `at`, but not on one of its own, which would be selected.
    fn order(&mut self, game: &MoonGate, at: Point) -> Option<Buttons> {
        let (desk, sight) = (&game.play.desks[self.seat], self.sight(game));
        let is_own = |unit: &Seen| unit.standing() == Standing::Own && unit.role() != Role::Outpost;
        let is_clear = |at: Point, pixels| sight.nearest(at.into(), pixels, is_own).is_none();
        let goal = around(at, 20).find(|&at| is_clear(at, 14))?;
        first!(steer(desk, goal, 6));
        if is_clear(desk.cursor.at, 6) { self.commit(Buttons::A) } else { Some(Buttons::NONE) }
    }

    /// The title's first row then takes the battle up again.
    fn save_and_quit(&mut self, game: &MoonGate) -> Option<Buttons> {
        let play = &game.play;
        let wanted = if play.keeper.is_saved(&play.war) { Choice::Quit } else { Choice::Save };
        match play.phase {
            Phase::Paused if play.keeper.is_busy() => Some(Buttons::NONE),
            Phase::Paused if play.pause_choice() == Some(wanted) => self.commit(Buttons::A),
            Phase::Paused => self.tap(Buttons::DOWN),
            _ if self.done == 0 => self.tap(Buttons::START),
            _ => None,
        }
    }
}

pub(super) fn kind(game: &MoonGate, name: &str) -> Kind {
    game.play.war.battle.kinds().named(Name::of(name)).expect("a plan names a kind of the roster")
}

fn pixel((x, y): Place) -> Point {
    Cell::new(x, y).centre().point()
}

/// `at`, and then places further and further from it.
fn around(at: Point, pitch: i32) -> impl Iterator<Item = Point> {
    let ways = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(Point::from);
    (0..8).flat_map(move |far| ways.map(|way| at + way * far * pitch))
}

fn wait_to_afford(sight: &Sight, kind: Kind) -> Option<Buttons> {
    sight.can_afford(kind).is_err().then_some(Buttons::NONE)
}

/// Whether it has the ore for a `kind`, and a building that would start on it soon.
fn can_stock(sight: &Sight, kind: Kind) -> bool {
    let mut own = sight.units().filter(|unit| unit.owner() == sight.owner() && unit.is_finished());
    sight.can_afford(kind).is_ok()
        && own.any(|unit| unit.stats().makes.contains(kind) && unit.queue().len() < 2)
}

/// The middle of the fighting, or the cursor if there is none.
fn fighting(game: &MoonGate) -> Point {
    let units = game.play.war.battle.sight(Owner::NOBODY).units();
    let spots = units.filter(|unit| unit.is_fighting()).map(|unit| unit.at());
    match spots.clone().count() as i32 {
        0 => game.play.desks[0].cursor.at,
        count => spots.map(Spot::point).fold(Point::zero(), |sum, at| sum + at) / count,
    }
}

/// Moves the cursor to within `slack_px` of `goal`.
fn steer(desk: &Desk, goal: Point, slack_px: i32) -> Option<Buttons> {
    let way = goal - desk.cursor.at;
    let axis = |part: i32, less, more| match part {
        _ if part.abs() <= slack_px => Buttons::NONE,
        ..0 => less,
        _ => more,
    };
    let buttons =
        axis(way.x, Buttons::LEFT, Buttons::RIGHT) | axis(way.y, Buttons::UP, Buttons::DOWN);
    // Letting go for a tick slows it down.
    let is_too_fast = desk.cursor.speed() > way.x.abs().max(way.y.abs());
    (buttons != Buttons::NONE).then_some(if is_too_fast { Buttons::NONE } else { buttons })
}
