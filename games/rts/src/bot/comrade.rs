//! A scripted player of a skirmish across machines.

use pockstep::prelude::*;
use pockstep_strategy::{Owner, Spot};

use super::hands::Hands;
use super::plans::{Place, Step};
use super::{GLANCE_TICKS, PATIENCE_TICKS};
use crate::plan::HOMES;
use crate::{MoonGate, Screen};

const A: Buttons = Buttons::A;
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
/// From the title to the second map. Four people have whole armies, and three are against the first.
const FOR_FOUR: &[Buttons] = &[DOWN, A, DOWN, A, DOWN, A, UP, UP, UP, A, A, DOWN, A];
/// Two start with miners, as allies against two easy AIs.
const FOR_TWO: &[Buttons] = &[DOWN, A, DOWN, A, UP, UP, UP, UP, A, DOWN, A, DOWN, A, A, A, DOWN, A];

/// Plays one seat of a skirmish of two people or of four. The first seat sets it up.
pub struct Comrade {
    seat: usize,
    presses: &'static [Buttons],
    hands: Hands,
    /// The step that it is on, and how many it has begun.
    step: Option<Step>,
    steps: u32,
}

impl Comrade {
    /// The player of `seat`, among so many `people`.
    pub fn new(seat: usize, people: usize) -> Self {
        let presses = if people > 2 { FOR_FOUR } else { FOR_TWO };
        let presses = if seat == 0 { presses } else { &[] };
        Self { seat, presses, hands: Hands::of(seat), step: None, steps: 0 }
    }

    /// The buttons to hold for the next tick, or `None` once the results are shown.
    pub fn press(&mut self, game: &MoonGate) -> Option<Buttons> {
        let is_looking = game.screens.age() < Ticks(GLANCE_TICKS.into());
        Some(match game.screens.current() {
            Screen::Results => return None,
            _ if self.hands.rests() || game.screens.is_leaving() || is_looking => Buttons::NONE,
            Screen::Battle => self.fight(game),
            _ => {
                let press = self.presses.split_off_first().copied().unwrap_or_default();
                self.hands.tap_and_rest(press, GLANCE_TICKS)
            }
        })
    }

    fn fight(&mut self, game: &MoonGate) -> Buttons {
        let step = self.step.filter(|_| self.hands.age < PATIENCE_TICKS / 4);
        step.and_then(|step| self.hands.work(game, step)).unwrap_or_else(|| {
            (self.step, self.hands) = (Some(self.next_step(game)), Hands::of(self.seat));
            self.steps += 1;
            Buttons::NONE
        })
    }

    fn next_step(&self, game: &MoonGate) -> Step {
        let (battle, me) = (&game.play.war.battle, Owner::PLAYERS[self.seat]);
        let home = game.play.war.mission.board.place(HOMES[self.seat]).unwrap_or(Spot::BLANK);
        let is_rival = |owner| {
            battle.player(owner).team().is_some_and(|it| Some(it) != battle.player(me).team())
        };
        let targets = battle.sight(Owner::NOBODY).units().filter(|it| it.role().is_building());
        let target = targets.filter(|it| is_rival(it.owner())).map(|it| it.at());
        let target = target.min_by_key(|at| at.distance(home)).unwrap_or(home);
        let (x, y) = place(home);
        let yard = (x + (32 - x).signum() * 4, y + (32 - y).signum() * 4);
        match (game.play.plan.has_armies, self.steps) {
            (_, steps) if steps % 2 == 0 => Step::Wait(3),
            (true, _) => Step::Send(place(target)),
            (false, 1) => Step::Train("miner", 1),
            (false, 3) => Step::Build("barracks", yard),
            (false, steps) if steps % 8 == 7 => Step::Send(yard),
            (false, _) => Step::Stock("trooper", 2),
        }
    }
}

fn place(at: Spot) -> Place {
    (at.cell().x, at.cell().y)
}
