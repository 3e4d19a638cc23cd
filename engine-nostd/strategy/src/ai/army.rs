//! Where the soldiers go: muster, take outposts, defend, help, attack, or run.

use pockstep::prelude::*;

use super::counters::Counters;
use super::scouting::Scouting;
use super::survey::Survey;
use super::temper::Temper;
use crate::place::{CELL_PX, Spot};
use crate::seen::Seen;
use crate::sight::Sight;
use crate::unit::Order;

/// How long it answers a ping for.
const HELP_TICKS: u32 = 30 * 60;
/// How long it runs for, and then how long until it will go out again.
const RETREAT_TICKS: u32 = 8 * 60;
const REST_TICKS: u32 = 30 * 60;
/// With fewer kills than this, an enemy that seems weak may only be unseen.
const VICTORY_KILLS: u16 = 8;
/// After this long it stops picking its fights, so that no battle goes on for ever.
const PATIENCE_TICKS: u32 = 14 * 60 * 60;

#[derive(Clone, Copy, PartialEq, Eq, State)]
enum Stance {
    Muster,
    /// Going to an outpost, a threat or a ping.
    Errand,
    Attack,
    Retreat,
}

#[derive(State)]
pub(super) struct Army {
    stance: Stance,
    pub(super) goal: Spot,
    /// The middle of its main body.
    pub(super) middle: Spot,
    /// When it last turned and ran.
    ran_at: Option<Ticks>,
}

impl Army {
    /// `caution` is how much it expects to be rushed.
    pub(super) fn plan(
        &mut self,
        sight: &Sight,
        known: &Survey,
        counters: &Counters,
        scouting: &Scouting,
        temper: &Temper,
        caution: u8,
    ) {
        let (now, player) = (sight.now(), sight.player());
        let centre = Spot::px(sight.side() * CELL_PX / 2, sight.side() * CELL_PX / 2);
        let front_depot = known.depots.iter().min_by_key(|depot| depot.distance(centre));
        let muster = front_depot.map_or(self.middle, |depot| depot.toward(centre, 4 * CELL_PX));
        let is_scattered = known.body.worth * 4 < known.army.worth && self.stance == Stance::Muster;
        let middle = known.body.centre().filter(|_| !is_scattered);
        self.middle = middle.or(known.leader.get()).unwrap_or(muster);

        let since_running = self.ran_at.map_or(u32::MAX, |then| now.0 - then.0);
        let is_spent = known.seams.is_empty() && player.ore() < 100;
        let is_all_in =
            player.units() + 2 >= player.unit_limit() || is_spent || now.0 > PATIENCE_TICKS;
        let is_outgunned = known.front.worth * 8 > known.body.worth * temper.retreat_eighths;
        let is_away = self.middle.distance(muster) > 8 * CELL_PX;
        let is_ready = since_running > REST_TICKS && caution == 0;
        let is_strong = known.army.worth >= temper.attack_worth
            && known.army.worth * 8 >= counters.enemy_worth() * temper.attack_eighths;
        let has_won = player.tally().destroyed >= VICTORY_KILLS
            && known.army.worth >= 2 * counters.enemy_worth().max(temper.attack_worth / 4);
        let is_strong = is_strong || temper.is_sharp && has_won;
        // An attack that is going well is not called off for a nuisance at home.
        let is_nuisance =
            self.stance == Stance::Attack && known.threat.worth * 4 < known.body.worth;
        let threat = known.nearest_threat.get().filter(|_| !is_nuisance);
        // Outnumbered at home, it waits among its buildings and guns, rather than go out by ones.
        let is_besieged = temper.is_sharp && known.threat.worth > known.army.worth;
        let threat = threat.map(|at| match known.depots.iter().min_by_key(|it| it.distance(at)) {
            Some(depot) if is_besieged => depot.toward(at, 2 * CELL_PX),
            _ => at,
        });
        let call = player.ping().filter(|ping| now.0 - ping.time.0 < HELP_TICKS);
        let outpost =
            known.outpost.get().filter(|_| is_ready && known.army.worth >= temper.outpost_worth);

        (self.stance, self.goal) = if since_running < RETREAT_TICKS && is_away {
            (Stance::Retreat, muster)
        } else if is_outgunned && is_away && threat.is_none() && !is_all_in && known.body.count > 0
        {
            self.ran_at = Some(now);
            (Stance::Retreat, muster)
        } else if let Some(at) = threat.or(call.map(|ping| ping.at)) {
            (Stance::Errand, self.steady(at))
        } else if is_all_in
            || is_ready && is_strong
            || self.stance == Stance::Attack && known.army.worth * 3 > temper.attack_worth
        {
            (Stance::Attack, known.prey.get().unwrap_or(scouting.frontier()))
        } else if let Some(at) = outpost {
            (Stance::Errand, at)
        } else {
            (Stance::Muster, muster)
        };
    }

    /// The goal as it is, if `at` is near it: each new goal costs the pathfinder a search.
    fn steady(&self, at: Spot) -> Spot {
        if self.goal.distance(at) < 3 * CELL_PX { self.goal } else { at }
    }

    pub(super) fn is_attacking(&self) -> bool {
        self.stance == Stance::Attack
    }

    pub(super) fn is_running(&self) -> bool {
        self.stance == Stance::Retreat
    }

    pub(super) fn order(&self, soldier: &Seen, known: &Survey) -> Order {
        let room = 2 * CELL_PX + 2 * i32::from(known.army.count);
        match self.stance {
            Stance::Muster | Stance::Retreat if soldier.at().distance(self.goal) < room => {
                Order::Idle
            }
            Stance::Retreat => Order::Move(self.goal),
            _ => Order::AttackMove(self.goal),
        }
    }
}
