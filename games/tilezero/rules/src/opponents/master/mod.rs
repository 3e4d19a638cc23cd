//! The seventh opponent. It lists the likeliest moves and swaps, and forecasts the rest of the
//! match after each one from the board and the hand that it leaves.

mod outlook;
mod shortlist;
mod traits;
mod unseen;
mod weights;

use pockstep::State;
use pockstep::math::Random;

pub use traits::Traits;

use super::MAX_THINKING_TICKS;
use super::fuel::{self, Fuel};
use super::position::{self, Position};
use super::search::{Move, Search, Slots, Visit};
use crate::board::Spots;
use crate::referee::{Hand, Plan, Step, View};
use crate::{HAND, OUT_BONUS, Tile};
use outlook::{Families, Outlook};
use shortlist::Shortlist;
use traits::Remainder;
use unseen::Unseen;

/// The search for moves ends by this tick, to leave time for weighing them.
const LISTING_TICKS: u8 = 90;
/// What a certain win is worth, or a certain loss costs, in points.
const CERTAINTY: i32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq, State)]
enum Task {
    Prepare,
    List,
    Guess,
    Survey,
    TryGuesses,
    Judge,
    Done,
}

#[derive(State)]
pub(super) struct Master {
    task: Task,
    tiles_left: u8,
    lead: i16,
    is_quiet: bool,
    unseen: Unseen,
    shortlist: Shortlist,
    /// The move that is being weighed, with the board that it leaves.
    rank: u8,
    spots: Spots,
    outlook: Outlook,
    rest: Remainder,
    guesses_tried: u8,
    traits: Traits,
    chosen: Option<(i32, u8)>,
    chosen_traits: Traits,
    /// The most points that are added at random to a forecast. None, except when fitting.
    pub(super) whim: u8,
}

impl Master {
    pub(super) fn start(&mut self, view: &View<'_>) {
        (self.task, self.rank, self.chosen, self.whim) = (Task::Prepare, 0, None, 0);
        (self.tiles_left, self.lead) = (view.tiles_left, view.lead);
        self.is_quiet = view.last_turn.is_empty();
        self.unseen.count(view);
    }

    pub(super) fn chosen_traits(&self) -> &Traits {
        &self.chosen_traits
    }

    /// Does the work of tick number `tick`, and gives the plan if that was the last.
    pub(super) fn think(
        &mut self,
        position: &mut Position,
        search: &mut Search,
        random: &mut Random,
        tick: u8,
    ) -> Option<Plan> {
        let mut fuel = Fuel::for_a_tick();
        while self.task != Task::Done {
            let next = match self.task {
                Task::Prepare => self.prepare(position, &mut fuel),
                Task::List => self.list(position, search, tick, &mut fuel),
                Task::Guess => self.guess(random, &mut fuel),
                Task::Survey => self.survey(position, &mut fuel),
                Task::TryGuesses => self.try_guesses(&mut fuel),
                Task::Judge | Task::Done => self.judge(random, &mut fuel),
            };
            self.task = next.or((tick >= MAX_THINKING_TICKS).then_some(Task::Done))?;
        }
        let chosen = self.shortlist.get(self.chosen.map_or(0, |(_, rank)| rank));
        Some(chosen.map_or(Plan::new(), |chosen| plan(chosen, &position.hand)))
    }

    fn prepare(&mut self, position: &Position, fuel: &mut Fuel) -> Option<Task> {
        fuel.pay(fuel::PREPARE)?;
        pockstep::scope!("prepare");
        self.shortlist.start(&position.hand);
        Some(Task::List)
    }

    fn list(
        &mut self,
        position: &mut Position,
        search: &mut Search,
        tick: u8,
        fuel: &mut Fuel,
    ) -> Option<Task> {
        loop {
            match search.next(&mut position.grid, fuel) {
                Visit::Move => self.shortlist.offer(search, fuel),
                Visit::OutOfFuel if tick < LISTING_TICKS => return None,
                Visit::OutOfFuel | Visit::Done => break search.stop(&mut position.grid),
            }
        }
        fuel.pay(fuel::SHORTLIST * 6)?;
        // It never chooses to swap while nobody is laying, or a match might not end.
        if position.may_swap && (!self.is_quiet || self.shortlist.get(0).is_none()) {
            self.shortlist.add_swaps(position.hand.len());
        }
        Some(Task::Guess)
    }

    fn guess(&mut self, random: &mut Random, fuel: &mut Fuel) -> Option<Task> {
        while !self.unseen.guesses.is_full() {
            fuel.pay(fuel::SHUFFLE + fuel::SHUFFLE_TILE * i32::from(self.unseen.total))?;
            pockstep::scope!("shuffle");
            self.unseen.guess_more(random);
        }
        Some(Task::Survey)
    }

    fn survey(&mut self, position: &mut Position, fuel: &mut Fuel) -> Option<Task> {
        let Some(Move { tiles, used, .. }) = self.shortlist.get(self.rank) else {
            return Some(Task::Done);
        };
        let spots = position.spots.len() as i32;
        let laying = tiles.len() as i32 * (fuel::TRY_OUT + fuel::TRY_OUT_SPOT * spots);
        fuel.pay(laying + fuel::SURVEY + fuel::SURVEY_SPOT * spots)?;
        pockstep::scope!("survey");
        self.spots.clear();
        self.spots.extend_from_slice(&position.spots).ok();
        tiles.iter().for_each(|laid| position::lay(&mut position.grid, &mut self.spots, *laid));
        tiles.iter().for_each(|laid| position.grid.lift(laid.cell));
        self.outlook.survey(&self.spots);
        self.leave(&position.hand, *used, tiles.is_empty());
        (self.traits, self.guesses_tried) = State::BLANK;
        Some(Task::TryGuesses)
    }

    fn leave(&mut self, hand: &Hand, used: Slots, is_swap: bool) {
        let kept: Hand = in_slots(hand, !used).collect();
        let (draws, tiles_left) = if is_swap {
            ((hand.len() - kept.len()) as u8, self.tiles_left)
        } else {
            let draws = ((HAND - kept.len()) as u8).min(self.tiles_left);
            (draws, self.tiles_left - draws)
        };
        self.rest = Remainder { families: Families::BLANK.with(&kept), kept, draws, tiles_left };
    }

    fn try_guesses(&mut self, fuel: &mut Fuel) -> Option<Task> {
        pockstep::scope!("guesses");
        for guess in self.unseen.guesses.iter().skip(self.guesses_tried.into()) {
            if fuel.is_spent() {
                return None;
            }
            self.traits.try_guess(&self.outlook, guess, &self.rest, fuel);
            self.guesses_tried += 1;
        }
        Some(Task::Judge)
    }

    fn judge(&mut self, random: &mut Random, fuel: &mut Fuel) -> Option<Task> {
        fuel.pay(fuel::JUDGE)?;
        pockstep::scope!("judge");
        let points = self.shortlist.get(self.rank).map_or(0, |it| i32::from(it.points));
        let mut worth = if self.rest.kept.is_empty() && self.rest.draws == 0 {
            let points = points + i32::from(OUT_BONUS);
            Traits::POINT * (points + CERTAINTY * (i32::from(self.lead) + points).signum())
        } else {
            self.traits.measure(&self.outlook, &self.unseen, &self.rest);
            Traits::POINT * points + self.traits.worth()
        };
        worth += random.below(u32::from(self.whim) * Traits::POINT as u32) as i32;
        if self.chosen.is_none_or(|(best, _)| worth > best) {
            (self.chosen, self.chosen_traits) = (Some((worth, self.rank)), self.traits.clone());
        }
        self.rank += 1;
        Some(Task::Survey)
    }
}

fn in_slots(hand: &[Tile], slots: Slots) -> impl Iterator<Item = Tile> {
    (0..).zip(hand).filter(move |(slot, _)| slots >> slot & 1 != 0).map(|(_, tile)| *tile)
}

fn plan(chosen: &Move, hand: &Hand) -> Plan {
    if chosen.tiles.is_empty() {
        in_slots(hand, chosen.used).map(Step::Swap).collect()
    } else {
        chosen.tiles.iter().copied().map(Step::Lay).collect()
    }
}
