//! What a tap on the map means, and giving the order.

use pockstep::prelude::*;
use pockstep::ui::Cue;
use pockstep_strategy::{Kind, Order, Refusal, Role, Seen, Sight, Spot, Standing, UnitId};

use super::selection::Selection;
use super::{Context, Desk, Mode, Notice};
use crate::art::{self, text};

const MARK_TICKS: Ticks = Ticks(24);

/// The obvious thing to do where the cursor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Verb {
    Nothing,
    Select(UnitId),
    Order(Order),
    Capture(Spot),
    Rally(Order),
}

impl Verb {
    /// Its frame of the cursor's sheet, and its word.
    pub(super) fn look(self) -> (u16, Option<TextId>) {
        let (frame, word) = match self {
            Self::Nothing | Self::Order(Order::Idle | Order::Stop) => return (0, None),
            Self::Select(_) => (1, text::SELECT),
            Self::Order(Order::Move(_)) => (2, text::MOVE),
            Self::Order(Order::AttackMove(_)) => (2, text::ADVANCE),
            Self::Order(Order::Attack(_)) => (3, text::ATTACK),
            Self::Order(Order::Gather(_)) => (4, text::GATHER),
            Self::Order(Order::Work(_)) => (5, text::WORK),
            Self::Order(Order::Guard(_)) => (7, text::GUARD),
            Self::Capture(_) => (2, text::CAPTURE),
            Self::Rally(_) => (8, text::RALLY),
        };
        (frame, Some(word))
    }
}

/// An order from a menu, which still needs its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Aim {
    Move,
    Attack,
    Guard,
    Ping,
    /// For the selected building.
    Rally,
    /// For every building that makes soldiers.
    RallyAll,
}

/// The sign on the map that an order was taken.
#[derive(Clone, Copy, State)]
pub(super) struct Mark {
    at: Point,
    sheet: SpriteId,
    age: Ticks,
}

impl Mark {
    pub(super) fn aged(self) -> Option<Self> {
        (self.age < MARK_TICKS).then_some(Self { age: self.age + Ticks(1), ..self })
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        frame.sprite(self.sheet, self.at).animate_once(self.age);
    }
}

impl Selection {
    pub(super) fn verb(&self, sight: &Sight, at: Spot, hover: Option<&Seen>) -> Verb {
        let is_selectable =
            |unit: &&Seen| unit.standing() == Standing::Own && unit.role() != Role::Outpost;
        match (self.command(sight, at, hover), hover.filter(is_selectable)) {
            (repair @ Verb::Order(Order::Work(_)), _) => repair,
            (_, Some(unit)) => Verb::Select(unit.id()),
            (verb, None) => verb,
        }
    }

    /// The obvious order, as if nothing could be selected.
    pub(super) fn command(&self, sight: &Sight, at: Spot, hover: Option<&Seen>) -> Verb {
        let (has_soldiers, has_workers) =
            (self.has(sight, Role::Soldier), self.has(sight, Role::Worker));
        if !has_soldiers && !has_workers {
            let makes = self.kind().map(|kind| sight.kinds().stats(kind).makes).unwrap_or_default();
            let makes_any = |role| !makes.and(sight.kinds().with_role(role)).is_empty();
            return match hover.filter(|unit| unit.role() == Role::Resource) {
                _ if makes_any(Role::Soldier) => Verb::Rally(Order::AttackMove(at)),
                _ if !makes_any(Role::Worker) => Verb::Nothing,
                Some(seam) => Verb::Rally(Order::Gather(seam.id())),
                None => Verb::Rally(Order::Move(at)),
            };
        }
        let go = if has_soldiers { Order::AttackMove(at) } else { Order::Move(at) };
        let Some(unit) = hover else { return Verb::Order(go) };
        let needs_work = !unit.is_finished() || unit.health() < unit.stats().health;
        Verb::Order(match (unit.role(), unit.standing()) {
            (Role::Resource, _) if has_workers => Order::Gather(unit.id()),
            (Role::Outpost, Standing::Neutral | Standing::Enemy) => {
                return Verb::Capture(unit.at());
            }
            (Role::Resource | Role::Outpost, _) | (_, Standing::Neutral) => go,
            (_, Standing::Enemy) if has_soldiers => Order::Attack(unit.id()),
            (_, Standing::Enemy) => go,
            (role, _) if role.is_building() && has_workers && needs_work => Order::Work(unit.id()),
            (_, Standing::Ally) => Order::Guard(unit.id()),
            (_, Standing::Own) => go,
        })
    }
}

impl Desk {
    pub(super) fn obey(&mut self, cx: &mut Context, verb: Verb) {
        self.tour.end();
        match verb {
            Verb::Nothing => Cue::Move.play(cx.tick),
            Verb::Select(unit) => self.select(cx, unit),
            Verb::Order(order) | Verb::Rally(order) => self.give(cx, order),
            Verb::Capture(at) => self.give(cx, Order::AttackMove(at)),
        }
    }

    /// A mouse has a button for orders, so this one only selects.
    pub(super) fn left_click(&mut self, cx: &mut Context) {
        let hover = self.hover.and_then(|id| self.sight(cx).unit(id));
        match Selection::BLANK.verb(&self.sight(cx), Spot::BLANK, hover.as_ref()) {
            Verb::Select(unit) => self.select(cx, unit),
            _ => self.selection.clear(),
        }
    }

    pub(super) fn right_click(&mut self, cx: &mut Context) {
        let sight = self.sight(cx);
        let hover = self.hover.and_then(|id| sight.unit(id));
        self.obey(cx, self.selection.command(&sight, self.cursor.at.into(), hover.as_ref()));
    }

    pub(super) fn give(&mut self, cx: &mut Context, order: Order) {
        if cx.battle.seat(self.owner).order(self.selection.ids(), order) == 0 {
            return self.refuse(cx, Notice::Bad(text::SELECT_FIRST));
        }
        self.acknowledge(cx, order);
    }

    fn acknowledge(&mut self, cx: &mut Context, order: Order) {
        let (sheet, sound) = match order {
            Order::Attack(_) => (art::MARK_ATTACK, art::SFX_ATTACK),
            _ => (art::MARK_MOVE, art::SFX_ORDER),
        };
        let at = goal(&self.sight(cx), order).unwrap_or(self.cursor.at);
        self.mark = Some(Mark { at, sheet, age: Ticks::ZERO });
        cx.sound(sound);
    }

    pub(super) fn aim(&mut self, cx: &mut Context, aim: Aim) {
        self.point(cx);
        if !self.is_accepted(cx) {
            return;
        }
        let (sight, at) = (self.sight(cx), Spot::from(self.cursor.at));
        let hover = self.hover.and_then(|id| sight.unit(id));
        let such = |standings: &[Standing]| {
            let unit = hover.filter(|unit| standings.contains(&unit.standing()));
            unit.map(|unit| unit.id())
        };
        match aim {
            Aim::Move => self.give(cx, Order::Move(at)),
            Aim::Attack => {
                self.give(
                    cx,
                    such(&[Standing::Enemy]).map_or(Order::AttackMove(at), Order::Attack),
                );
            }
            Aim::Guard => match such(&[Standing::Own, Standing::Ally]) {
                Some(friend) => self.give(cx, Order::Guard(friend)),
                None => return self.refuse(cx, Notice::Bad(text::GUARD_WHOM)),
            },
            Aim::Ping => {
                cx.battle.seat(self.owner).ping(at);
                cx.note("pinged");
                self.notices.ping(at);
                cx.sound(art::SFX_PING);
            }
            Aim::Rally => self.right_click(cx),
            Aim::RallyAll => self.rally_all(cx, Order::AttackMove(at)),
        }
        self.mode = Mode::Free;
    }

    fn rally_all(&mut self, cx: &mut Context, order: Order) {
        for &maker in &self.census.roll().makers {
            if self.sight(cx).unit(maker).is_some_and(|unit| unit.role() != Role::Depot) {
                cx.battle.seat(self.owner).order(&[maker], order);
            }
        }
        self.acknowledge(cx, order);
    }

    pub(super) fn place(&mut self, cx: &mut Context, kind: Kind) {
        self.cursor.follow(cx.pad(), &self.mouse);
        if !self.is_accepted(cx) {
            return;
        }
        let at = Spot::from(self.cursor.at);
        let Some(worker) = self.builder(&self.sight(cx), at) else {
            return self.refuse(cx, Notice::Bad(text::NO_WORKER));
        };
        match cx.battle.seat(self.owner).build(worker, kind, at) {
            Ok(_) => {
                self.mode = Mode::Free;
                cx.sound(art::SFX_PLACE);
            }
            Err(refusal) => self.refuse(cx, Notice::Refused(refusal)),
        }
    }

    /// The nearest worker, but rather a selected one, and rather one that is not building already.
    fn builder(&self, sight: &Sight, site: Spot) -> Option<UnitId> {
        let is_chosen = self.selection.has(sight, Role::Worker);
        let ids = if is_chosen { self.selection.ids() } else { &self.census.roll().workers };
        let is_busy = |unit: &Seen| matches!(unit.order(), Some(Order::Work(_)));
        let workers = ids.iter().filter_map(|&id| sight.unit(id));
        workers.min_by_key(|unit| (is_busy(unit), unit.at().distance(site))).map(|unit| unit.id())
    }

    /// Queues `kind` in `building`, or else in the least busy one that makes it.
    pub(super) fn train(
        &mut self,
        cx: &mut Context,
        building: Option<UnitId>,
        kind: Kind,
    ) -> Result<(), Refusal> {
        let sight = self.sight(cx);
        let makers = self.makers(&sight, building).filter(|it| it.stats().makes.contains(kind));
        let maker = makers.min_by_key(|unit| unit.queue().len()).ok_or(Refusal::Unable)?.id();
        cx.battle.seat(self.owner).make(maker, kind)
    }

    /// Takes back the last `kind` that is at the end of a queue.
    pub(super) fn untrain(
        &mut self,
        cx: &mut Context,
        building: Option<UnitId>,
        kind: Kind,
    ) -> Result<(), Refusal> {
        let sight = self.sight(cx);
        let makers = self.makers(&sight, building).filter(|it| it.queue().last() == Some(&kind));
        let maker = makers.max_by_key(|unit| unit.queue().len()).ok_or(Refusal::Unable)?.id();
        cx.battle.seat(self.owner).cancel(maker)
    }

    /// The one building, or with none all that make something.
    pub(super) fn makers<'a>(
        &'a self,
        sight: &'a Sight,
        only: Option<UnitId>,
    ) -> impl Iterator<Item = Seen<'a>> {
        let all = if only.is_some() { &[] } else { &self.census.roll().makers[..] };
        all.iter().copied().chain(only).filter_map(|id| sight.unit(id))
    }
}

/// The pixel that an order is about.
pub(super) fn goal(sight: &Sight, order: Order) -> Option<Point> {
    match order {
        Order::Idle | Order::Stop => None,
        Order::Move(at) | Order::AttackMove(at) => Some(at.point()),
        Order::Attack(id) | Order::Guard(id) | Order::Gather(id) | Order::Work(id) => {
            sight.unit(id).map(|unit| unit.point())
        }
    }
}
