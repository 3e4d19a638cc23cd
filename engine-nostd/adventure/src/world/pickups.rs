//! Items that lie about, are dropped, or are for sale.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::story::Cue;
use super::view::Painter;
use super::{Room, World, memory_of};
use crate::character::toward;
use crate::dialogue::Speaker;
use crate::grid::{cell_of, is_near};
use crate::tables::{Drop, Item, Map, or};

const REACH_PX: i32 = 11;
const DROP_TICKS: u16 = 8 * 60;
/// A drop hops for this long before it can be taken, so that it is seen.
const HOP_TICKS: u16 = 16;
const BLINK_TICKS: u16 = 2 * 60;

/// An item in the room.
#[derive(Clone, Debug, State)]
pub struct Pickup {
    /// Where it is.
    pub at: Vec2,
    /// Its object's number in Tiled, or 0 for a drop.
    pub id: u16,
    /// What it is.
    pub kind: TableId<Item>,
    /// What it costs, if it is for sale.
    pub price: u16,
    pub(crate) is_there: bool,
    /// It is on its way to the hero.
    pub(super) is_fetched: bool,
    /// Its object's place in the map's list. A drop has none.
    pub(crate) index: Option<u8>,
    is_taken: bool,
    ticks_left: u16,
    sprite: SpriteId,
}

impl Pickup {
    /// Whether touching it takes it.
    pub(super) fn is_loose(&self) -> bool {
        self.is_there && self.price == 0 && self.ticks_left < DROP_TICKS - HOP_TICKS
    }
}

impl Room {
    pub(super) fn draw_pickups(&self, painter: &mut Painter, shows_prices: bool) {
        for item in self.items() {
            let hop = i32::from(item.ticks_left.saturating_sub(DROP_TICKS - HOP_TICKS));
            let (at, now) = (item.at.floor(), painter.frame.now());
            if !(1..BLINK_TICKS).contains(&item.ticks_left) || item.ticks_left & 4 != 0 {
                let lift = Point::new(0, (hop * (i32::from(HOP_TICKS) - hop)) >> 3);
                painter.standing(item.sprite, at - lift, at.y - 4).animate(now);
            }
            if item.price > 0 && shows_prices {
                let price = format_args!("{}", item.price);
                painter.frame.text(price, at + Point::new(0, 6)).centred();
            }
        }
    }
}

impl World {
    pub(super) fn load_pickups(&mut self, content: &Pack, map: &Level<Map>) {
        let room = self.room.cells();
        for (index, object) in
            (0..).zip(map.item.iter()).filter(|it| room.contains(cell_of(it.1.at)))
        {
            _ = self.room.pickups.push(Pickup {
                at: object.at,
                id: object.id,
                kind: object.kind,
                price: object.price,
                index: Some(index),
                sprite: content.table(object.kind).look,
                ..Pickup::BLANK
            });
        }
        self.refresh_pickups(map);
    }

    pub(super) fn refresh_pickups(&mut self, map: &Level<Map>) {
        for number in 0..self.room.pickups.len() {
            let Pickup { index: Some(index), is_taken, .. } = self.room.pickups[number] else {
                continue;
            };
            self.room.pickups[number].is_there = map.item.get(index.into()).is_some_and(|it| {
                let is_gone = !it.again && self.holds(memory_of(self.map_name, it.id, it.flag));
                !is_taken && !is_gone && self.allows(it.condition())
            });
        }
    }

    pub(super) fn move_pickups(&mut self, tick: &mut Tick) {
        let hero = self.hero.body.at;
        for number in (0..self.room.pickups.len()).rev() {
            let item = &mut self.room.pickups[number];
            if item.is_fetched {
                item.at += toward(item.at, hero, Fx::int(4));
            }
            let (is_drop, is_reached) = (item.index.is_none(), is_near(item.at, hero, REACH_PX));
            item.ticks_left = item.ticks_left.saturating_sub(1);
            if is_reached && item.is_loose() {
                self.pick_up(tick, number);
            }
            if is_drop && self.room.pickups[number].ticks_left == 0 {
                self.room.pickups.swap_remove(number);
            }
        }
    }

    /// Gives the hero an item of the room.
    pub(crate) fn pick_up(&mut self, tick: &mut Tick, number: usize) {
        let (map, item) = (tick.content().level(self.map), &mut self.room.pickups[number]);
        let object = item.index.and_then(|index| map.item.get(index.into()));
        let (kind, is_restocked) = (item.kind, item.price > 0 && object.is_some_and(|it| it.again));
        (item.is_there, item.is_taken, item.ticks_left) = (is_restocked, !is_restocked, 0);
        if let Some(it) = object {
            self.set_flag(
                if it.again { it.flag } else { memory_of(self.map_name, it.id, it.flag) },
                true,
            );
        }
        self.receive(tick, kind, object.map_or(1, |it| or(it.count, 1)));
    }

    /// Gives the hero what was in something at `at`, and shows it.
    pub(super) fn find(&mut self, tick: &mut Tick, item: TableId<Item>, count: u16, at: Vec2) {
        let Some(kind) = tick.content().try_table(item) else { return };
        if kind.found == TextId::BLANK {
            self.float(kind.look, at);
        }
        self.receive(tick, item, count);
    }

    /// Gives the hero an item, with its sound or its fanfare.
    pub(super) fn receive(&mut self, tick: &mut Tick, item: TableId<Item>, count: u16) {
        let (content, rules) = (*tick.content(), self.rules(tick.content()));
        let Some(kind) = content.try_table(item) else { return };
        self.progress_mut().give(rules, &content, item, count);
        if kind.found == TextId::BLANK {
            tick.play(or(kind.sound, rules.sounds.pickup));
        } else {
            self.cue(Cue::Found(item));
        }
    }

    /// Leaves at most one of `drops` at `at`.
    pub(super) fn drop_from(&mut self, tick: &mut Tick, drops: &List<Drop, 4>, at: Vec2) {
        if drops.is_empty() {
            return;
        }
        let mut roll = tick.random().below(100);
        let dropped = drops.iter().find(|it| {
            let left = roll.checked_sub(it.chance.into());
            roll = left.unwrap_or(0);
            left.is_none()
        });
        if let Some(&Drop { item: kind, .. }) = dropped {
            let sprite = tick.content().table(kind).look;
            let drop = Pickup {
                at,
                kind,
                sprite,
                is_there: true,
                ticks_left: DROP_TICKS,
                ..Pickup::BLANK
            };
            _ = self.room.pickups.push(drop);
        }
    }

    /// Asks whether the hero wants a ware.
    pub(crate) fn offer(&mut self, content: &Pack, number: usize) {
        let (words, kind) =
            (&self.rules(content).words, content.table(self.room.pickups[number].kind));
        let seller = Speaker { name: kind.name, portrait: kind.look, ..self.narrator(content) };
        if kind.about != TextId::BLANK {
            self.cue(Cue::Speak(seller, kind.about));
        }
        self.cue(Cue::Offer(seller, words.buy, self.room.pickups[number].id));
    }

    /// Sells the ware whose object is `id`, or says why not.
    pub(super) fn sell(&mut self, tick: &mut Tick, id: u16) {
        let (content, rules) = (*tick.content(), self.rules(tick.content()));
        let Some(number) = self.room.pickups.iter().position(|it| it.id == id) else { return };
        let Pickup { price, kind, .. } = self.room.pickups[number];
        let money: Name = rules.items.name(rules.money);
        if self.progress.count(money) < price {
            self.narrate(rules.words.too_poor);
        } else if !self.progress.has_room_for(rules, &content, kind) {
            self.narrate(rules.words.full);
        } else {
            self.progress.take(money, price);
            self.pick_up(tick, number);
        }
    }
}
