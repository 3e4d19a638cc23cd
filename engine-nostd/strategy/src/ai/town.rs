//! Workers, buildings and production.

use pockstep::prelude::*;

use super::counters::Counters;
use super::survey::Survey;
use super::temper::Temper;
use crate::kind::{Kind, Kinds, Role, Stats};
use crate::place::{Area, CELL_PX, Spot};
use crate::seat::{Refusal, Seat};
use crate::seen::Seen;
use crate::sight::Sight;
use crate::unit::{Order, UnitId};

/// With this much ore unspent, any idle building makes what it can, and it builds another.
const SURPLUS_ORE: u16 = 250;
/// How fast it supposes that an enemy's army grows.
const FEARED_ORE_A_SECOND: u32 = 5;
/// After this many rounds with no site found, it does without a building for a while.
const PATIENCE_ROUNDS: u8 = 60;

/// A building that it is saving for.
#[derive(Clone, Copy, State)]
struct Wish {
    kind: Kind,
    near: Spot,
    /// How far from there it may go, in cells.
    reach: u8,
}

#[derive(State)]
pub(super) struct Town {
    wish: Option<Wish>,
    builder: Option<UnitId>,
    failed_rounds: u8,
    /// The soldiers that it has the buildings for.
    available: Kinds,
    /// When it last built something that opened new kinds.
    grown_at: Ticks,
}

impl Town {
    pub(super) fn order(
        &self,
        worker: &Seen,
        known: &Survey,
        random: &mut Random,
    ) -> Option<Order> {
        let is_builder = self.builder == Some(worker.id());
        match (self.wish, known.site) {
            (_, Some(site)) if is_builder && known.tended_site.is_none() => Some(Order::Work(site)),
            (Some(wish), None) if is_builder && worker.at().distance(wish.near) > 9 * CELL_PX => {
                Some(Order::Move(wish.near))
            }
            // Now and then one moves house, which evens out the depots.
            _ if worker.order() == Some(Order::Idle)
                || (known.depots.len() > 1 && worker.is_waiting() && random.chance(25)) =>
            {
                random.pick(&known.seams).map(|&seam| Order::Gather(seam))
            }
            _ => None,
        }
    }

    /// Gives an idle building something to make.
    pub(super) fn produce(
        &self,
        seat: &mut Seat<'_>,
        building: UnitId,
        makes: Kinds,
        known: &mut Survey,
        counters: &Counters,
        temper: &Temper,
    ) {
        let sight = seat.sight();
        let (kinds, ore) = (sight.kinds(), sight.player().ore());
        let saved = self
            .wish
            .filter(|_| known.threat.count == 0)
            .map_or(0, |wish| kinds.stats(wish.kind).cost);
        let spare = ore.saturating_sub(saved);
        let can_make = |kind: &Kind| sight.can_afford(*kind).is_ok();
        let wanted_workers =
            (known.seams.len() as u8 * temper.workers_a_pair / 2).clamp(2, temper.most_workers);
        let wanted_workers =
            wanted_workers.min((sight.player().unit_limit() / 3).clamp(2, 255) as u8);

        let worker = makes
            .and(kinds.with_role(Role::Worker))
            .iter()
            .find(can_make)
            .filter(|_| known.workers < wanted_workers);
        let choice = worker.or_else(|| {
            let upgrade = makes.and(kinds.with_role(Role::Upgrade)).iter().find(can_make);
            let upgrade = upgrade.filter(|_| known.army.worth >= temper.research_worth);
            let own = Some(makes.and(self.available)).filter(|own| !own.is_empty());
            let soldier = own.and_then(|own| {
                counters.best(
                    &sight,
                    known,
                    if spare >= SURPLUS_ORE { own } else { self.available },
                )
            });
            upgrade
                .or(soldier)
                .filter(|&kind| makes.contains(kind) && kinds.stats(kind).cost <= spare)
        });
        if let Some(kind) = choice.filter(|&kind| seat.make(building, kind).is_ok()) {
            known.own[kind.index()] = known.own[kind.index()].saturating_add(1);
            known.workers = known.workers.saturating_add(worker.is_some().into());
        }
    }

    /// Chooses the next building. `caution` is how many gun emplacements come first.
    pub(super) fn plan(
        &mut self,
        sight: &Sight,
        known: &Survey,
        counters: &Counters,
        temper: &Temper,
        caution: u8,
    ) {
        let (kinds, player, now) = (sight.kinds(), sight.player(), sight.now().0);
        let soldiers = kinds.with_role(Role::Soldier).without(player.forbidden());
        let is_unlocked =
            |kind: &Kind| kinds.stats(*kind).requires.without(player.has()).is_empty();
        let made =
            player.has().iter().fold(Kinds::BLANK, |made, kind| made.or(kinds.stats(kind).makes));
        self.available = soldiers.and(made).iter().filter(is_unlocked).collect();
        self.builder = self.builder.filter(|&id| sight.unit(id).is_some()).or(known.builder.get());
        self.failed_rounds = if self.wish.is_some() {
            self.failed_rounds + 1
        } else {
            self.failed_rounds.saturating_sub(1)
        };
        self.wish = None;
        let Some(builder) = self.builder.and_then(|id| sight.unit(id)) else { return };
        if known.site.is_some() || self.failed_rounds > PATIENCE_ROUNDS {
            self.failed_rounds = self.failed_rounds.min(PATIENCE_ROUNDS + 20);
            return;
        }

        let buildable: Kinds =
            builder.stats().makes.without(player.forbidden()).iter().filter(is_unlocked).collect();
        let such = |suits: &dyn Fn(&Stats) -> bool| -> Kinds {
            buildable.iter().filter(|&kind| suits(kinds.stats(kind))).collect()
        };
        let cheapest = |among: Kinds| among.iter().min_by_key(|&kind| kinds.stats(kind).cost);
        let count =
            |among: Kinds| among.iter().map(|kind| u32::from(known.own[kind.index()])).sum::<u32>();
        let (makers, guns) =
            (such(&|it| !it.makes.and(soldiers).is_empty()), such(&|it| !it.guns.is_empty()));
        let depot = cheapest(buildable.and(kinds.with_role(Role::Depot)));
        let outpost =
            depot.zip(known.new_seam.get()).map(|(kind, near)| Wish { kind, near, reach: 4 });
        let Some(home) = known.home() else { return self.wish = outpost };
        let at_home = |kind| Wish { kind, near: home, reach: 9 };
        let centre = Spot::px(sight.side() * CELL_PX / 2, sight.side() * CELL_PX / 2);

        // It invests only while its army could hold off what the enemy has, or could have by now.
        let feared =
            counters.enemy_worth().max((now / 60 * FEARED_ORE_A_SECOND).min(temper.feared_worth));
        let is_calm =
            known.threat.count == 0 && (known.army.worth >= feared || known.seams.len() < 3);
        let is_short_of_ore = known.seams.len() < 3
            || now >= temper.expand_seconds * 60 && known.seams.len() < usize::from(temper.seams);
        let is_time_to_grow =
            is_calm && caution == 0 && now - self.grown_at.0 >= temper.tech_seconds * 60;
        let opening = || {
            let new = buildable.without(player.has());
            let best = counters.best(sight, known, soldiers.without(self.available));
            let is_key = |kind: &Kind| {
                best.is_some_and(|best| {
                    kinds.stats(*kind).makes.contains(best)
                        || kinds.stats(best).requires.contains(*kind)
                })
            };
            let researches = |kind: &Kind| {
                !kinds.stats(*kind).makes.and(kinds.with_role(Role::Upgrade)).is_empty()
            };
            let lab =
                new.iter().find(researches).filter(|_| known.army.worth >= temper.research_worth);
            let has_room = count(makers) < u32::from(temper.most_makers);
            let maker = new.iter().find(is_key).or(cheapest(new.and(makers)));
            lab.or(maker.filter(|&kind| has_room || !makers.contains(kind)))
        };
        self.wish = if count(makers) == 0 {
            cheapest(makers).map(at_home)
        } else if count(guns) < u32::from(caution) && !guns.is_empty() {
            cheapest(guns).map(|kind| Wish {
                kind,
                near: home.toward(centre, 3 * CELL_PX),
                reach: 3,
            })
        } else if is_calm
            && caution == 0
            && is_short_of_ore
            && outpost.is_some()
            && !known.depots.is_full()
        {
            outpost
        } else if let Some(kind) = is_time_to_grow.then(opening).flatten() {
            Some(at_home(kind))
        } else if player.ore() >= SURPLUS_ORE && count(makers) < u32::from(temper.most_makers) {
            let best = counters.best(sight, known, self.available);
            makers
                .iter()
                .find(|&kind| best.is_some_and(|best| kinds.stats(kind).makes.contains(best)))
                .map(at_home)
        } else {
            None
        };
    }

    /// Tries one place at random for the building that it wishes for.
    pub(super) fn try_a_site(
        &mut self,
        seat: &mut Seat<'_>,
        known: &mut Survey,
        random: &mut Random,
    ) {
        let (Some(wish), Some(builder), sight) = (self.wish, self.builder, seat.sight()) else {
            return;
        };
        if sight.can_afford(wish.kind).is_err() {
            return self.failed_rounds = 0;
        }
        let (stats, reach) = (sight.kinds().stats(wish.kind), i32::from(wish.reach));
        let cell =
            wish.near.cell().step(random.range(-reach..=reach), random.range(-reach..=reach));
        let area = Area::around(cell.centre(), stats.size);
        let is_in_mine = stats.role != Role::Depot
            && known
                .home_seams
                .centre()
                .is_some_and(|seams| seams.distance(area.centre()) < 5 * CELL_PX);
        // Lanes two cells wide stay open round what makes units, for the largest of them.
        let lanes =
            if stats.role == Role::Structure && !stats.makes.is_empty() && self.failed_rounds < 8 {
                2
            } else {
                1
            };
        let is_lane = |cell| sight.can_build_on(cell) != Err(Refusal::Blocked);
        if is_in_mine
            || sight.can_place(wish.kind, area.centre()).is_err()
            || !(1..=lanes).all(|lane| area.grown(lane).rim().all(is_lane))
        {
            return;
        }
        if known.own[wish.kind.index()] == 0 {
            self.grown_at = sight.now();
        }
        if let Ok(site) = seat.build(builder, wish.kind, area.centre()) {
            (self.wish, self.failed_rounds, known.site, known.tended_site) =
                (None, 0, Some(site), Some(site));
        }
    }
}
