//! The scripted player that makes the replays.

pub(crate) mod view;

use pockstep::bot::{Bot, Goal};
use pockstep::prelude::*;

use crate::flight::{Flight, Mood};
use crate::{Screen, Shooter};
use view::View;

/// For the busiest replay it holds its fire at a raging boss for this long, to weather the worst.
const WEATHER_RAGE: Ticks = Ticks::seconds(8);

/// For `full.replay` it reads the help, clears the four sectors with one pause, gives up in the
/// second lap, and signs the high scores. For `busiest.replay` it practises the last sector as an ace.
pub struct Pilot {
    goal: Goal,
    has_read_help: bool,
    has_flown: bool,
    held: Buttons,
}

impl Bot<Shooter> for Pilot {
    fn new(goal: Goal) -> Self {
        Self { goal, has_read_help: false, has_flown: false, held: Buttons::NONE }
    }

    fn press(&mut self, game: &Shooter, content: &Pack) -> Option<Buttons> {
        let age = game.screens.age().0;
        // One button every third of a second, from two thirds of a second into a screen.
        let tap = |buttons: &[Buttons]| {
            let step = age.checked_sub(40).filter(|time| time % 20 < 3).map(|time| time / 20);
            step.and_then(|step| buttons.get(step as usize).copied()).unwrap_or(Buttons::NONE)
        };
        let (up, down, a, wait) = (Buttons::UP, Buttons::DOWN, Buttons::A, Buttons::NONE);
        let is_first_sector = game.flight.sector.number == 0;
        self.held = match game.screens.current() {
            Screen::Title if self.has_flown => return (age < 60).then_some(wait),
            Screen::Title if self.goal == Goal::Busiest => tap(&[up, a]),
            Screen::Title if self.has_read_help => tap(&[up, up, a]),
            Screen::Title => tap(&[down, down, a]),
            Screen::Options => tap(&[Buttons::RIGHT, down, Buttons::LEFT, down, down, a]),
            Screen::Controls | Screen::Pickups | Screen::HighScores => {
                self.has_read_help = true;
                tap(&[wait, wait, wait, a])
            }
            Screen::GameOver if self.goal == Goal::Busiest => return None,
            Screen::GameOver => tap(&[up, a, a, up, up, a]),
            Screen::Flight if is_first_sector && matches!(age, 600 | 660) => Buttons::START,
            Screen::Flight => self.fly(&game.flight, content),
            Screen::Exit => return None,
            _ => wait,
        };
        Some(self.held)
    }
}

impl Pilot {
    /// The buttons of `seat` in a flight for two, until the first sector is cleared.
    pub fn press_together(
        &mut self,
        seat: usize,
        game: &Shooter,
        content: &Pack,
    ) -> Option<Buttons> {
        let (sky, is_beat) = (&game.flight.sky, game.screens.age().0 % 40 == 39);
        self.held = match game.screens.current() {
            _ if game.flight.sector.number > 0 => return None,
            Screen::Flight if sky.ships[seat].has_joined() => {
                View::of(sky, content, seat).answer(&sky.ships[seat], content, self.held)
            }
            Screen::Title | Screen::Flight if is_beat => Buttons::A,
            _ => Buttons::NONE,
        };
        Some(self.held)
    }

    fn fly(&mut self, flight: &Flight, content: &Pack) -> Buttons {
        self.has_flown = true;
        let view = View::of(&flight.sky, content, 0);
        if flight.sector.stage(content).lap > 1 && flight.sector.phase.age() > Ticks::seconds(8) {
            // A replay has to end, so it stops firing and flies at whatever comes.
            return view.ram(&flight.sky.ships[0]);
        }
        let mood = flight.sky.boss.as_ref().map(|boss| (boss.mood.state(), boss.mood.age()));
        let is_weathering = self.goal == Goal::Busiest
            && mood.is_some_and(|(mood, age)| mood == Mood::Rage && age < WEATHER_RAGE);
        let buttons = view.answer(&flight.sky.ships[0], content, self.held);
        if is_weathering {
            Buttons::from_bits(buttons.bits() & !Buttons::A.bits())
        } else {
            buttons
        }
    }
}
