//! The scripted player that makes the replays. It reads the world, and presses pad 0 as a person
//! would: `plans.rs` is what it does in each battle, and `hands.rs` how.

mod comrade;
mod hands;
mod plans;

pub use comrade::Comrade;
use hands::Hands;
use plans::{CAMPAIGN, CLASH, Step};
use pockstep::bot::{Bot, Goal};
use pockstep::prelude::*;

use crate::plan::Venue;
use crate::play::{Outcome, Phase};
use crate::{MoonGate, Screen};

/// From the title to a skirmish of whole armies on the third map, against the hard AI.
const TO_THE_CLASH: [Buttons; 13] = {
    const A: Buttons = Buttons::A;
    const DOWN: Buttons = Buttons::DOWN;
    [DOWN, A, DOWN, A, A, DOWN, A, DOWN, DOWN, A, A, DOWN, A]
};
/// How long it looks at a screen before each press.
const GLANCE_TICKS: u8 = 24;
/// It gives a step up after this long.
const PATIENCE_TICKS: u32 = 60 * 60;

/// Wins the campaign, or fights the largest battle that skirmish offers.
pub struct General {
    goal: Goal,
    hands: Hands,
    /// The battle that it is in, and its place in the plan for that.
    venue: Option<Venue>,
    step: usize,
    presses: usize,

    has_seen_ending: bool,
}

impl Bot<MoonGate> for General {
    fn new(goal: Goal) -> Self {
        Self {
            goal,
            hands: Hands::default(),
            venue: None,
            step: 0,
            presses: 0,

            has_seen_ending: false,
        }
    }

    fn press(&mut self, game: &MoonGate, _: &Pack) -> Option<Buttons> {
        if self.hands.rests() || game.screens.is_leaving() {
            return Some(Buttons::NONE);
        }
        let button = match game.screens.current() {
            Screen::Battle => return self.fight(game),
            _ if game.screens.age() < Ticks(GLANCE_TICKS.into()) => return Some(Buttons::NONE),
            Screen::Title if self.has_seen_ending => return None,
            Screen::Title | Screen::Skirmish if self.goal == Goal::Busiest => {
                self.presses += 1;
                *TO_THE_CLASH.get(self.presses - 1)?
            }
            Screen::Loading => Buttons::NONE,
            screen => {
                self.has_seen_ending |= screen == Screen::Ending;
                Buttons::A
            }
        };
        Some(self.hands.tap_and_rest(button, GLANCE_TICKS))
    }
}

impl General {
    fn fight(&mut self, game: &MoonGate) -> Option<Buttons> {
        let venue = game.play.plan.venue;
        if let Phase::Over { outcome, .. } = game.play.phase {
            assert!(outcome == Outcome::Victory, "the bot has lost {venue:?}: mend its plan");
            return Some(Buttons::NONE);
        }
        if self.venue.replace(venue) != Some(venue) {
            (self.step, self.hands) = (0, Hands::default());
        }
        let plan = match venue {
            Venue::Mission(number) => CAMPAIGN[usize::from(number)],
            _ => CLASH,
        };
        let Some(&step) = plan.get(self.step) else {
            return (self.goal == Goal::Full).then_some(Buttons::NONE);
        };
        if let Some(buttons) =
            self.hands.work(game, step).filter(|_| self.hands.age < PATIENCE_TICKS)
        {
            return Some(buttons);
        }
        self.step = match step {
            Step::Repeat(steps, until) if !until.holds(game) => self.step - steps,
            _ => self.step + 1,
        };
        self.hands = Hands::default();
        Some(Buttons::NONE)
    }
}
