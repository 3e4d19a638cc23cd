//! What a program is told. Of the battle, this file is given nothing but its player's `Sight`.

use std::collections::HashMap;
use std::fmt::Debug;

use anyhow::{Context, Result};
use pockstep::table::Name;
use pockstep_strategy::{
    CELL_PX, Categories, Category, Cell, Gun, Kind, Kinds, Light, Order, Refusal, Role,
    STRIDE_TICKS, Seen, Sight, Spot, Stats, UnitId,
};
use serde_json::{Value, json};

use super::duel::Duel;
use super::program::TURN_TICKS;

/// It goes up when a change would break a program. A new field does not.
const PROTOCOL: u32 = 1;

pub(super) struct Views {
    /// By kind.
    names: Vec<String>,
}

impl Views {
    pub(super) fn new(sight: &Sight, words: &HashMap<Name, String>) -> Self {
        let name = |kind| words.get(&sight.kinds().stats(kind).name).map(|it| it.to_lowercase());
        Self { names: sight.kinds().all().iter().map(|it| name(it).unwrap_or_default()).collect() }
    }

    pub(super) fn kind(&self, name: &str) -> Result<Kind> {
        let place = self.names.iter().position(|it| it == name);
        let problem = || format!("{name:?} is not one of the kinds {}", self.names.join(", "));
        Ok(Kind(place.with_context(problem)? as u8))
    }

    fn name(&self, kind: Kind) -> &str {
        &self.names[usize::from(kind.0)]
    }

    fn names(&self, kinds: Kinds) -> Vec<&str> {
        kinds.iter().map(|kind| self.name(kind)).collect()
    }

    pub(super) fn start(&self, sight: &Sight, duel: &Duel) -> Value {
        let entry = |kind| (self.name(kind).to_owned(), self.stats(sight.kinds().stats(kind)));
        json!({
            "type": "start",
            "protocol": PROTOCOL,
            "player": sight.owner().index() + 1,
            "seed": duel.seed,
            "turn_ticks": TURN_TICKS,
            "limit_ticks": duel.limit.0,
            "cell_px": CELL_PX,
            "ground": rows(sight, |cell| if sight.is_open(cell) { '.' } else { '#' }),
            "kinds": Value::Object(sight.kinds().all().iter().map(entry).collect()),
        })
    }

    fn stats(&self, stats: &Stats) -> Value {
        json!({
            "role": word(stats.role),
            "category": word(stats.category),
            "health": stats.health,
            "armour": stats.armour,
            "speed": f64::from(stats.speed) / 64.0,
            "sight_cells": stats.sight_cells,
            "size": stats.size,
            "cost": stats.cost,
            "build_ticks": u32::from(stats.build_strides) * STRIDE_TICKS,
            "requires": self.names(stats.requires),
            "makes": self.names(stats.makes),
            "guns": stats.guns.iter().map(gun).collect::<Value>(),
        })
    }

    pub(super) fn turn(&self, sight: &Sight, refused: Vec<Value>) -> Value {
        let player = sight.player();
        json!({
            "type": "turn",
            "tick": sight.now().0,
            "ore": player.ore(),
            "unit_count": player.units(),
            "unit_limit": player.unit_limit(),
            "upgrades": self.names(player.has().and(sight.kinds().with_role(Role::Upgrade))),
            "units": sight.units().map(|it| self.unit(&it)).collect::<Value>(),
            "fog": rows(sight, |cell| match sight.light(cell) {
                Light::Unseen => '?',
                Light::Visible if sight.can_build_on(cell).is_ok() => '+',
                Light::Visible => '.',
                _ => '-',
            }),
            "refused": refused,
        })
    }

    fn unit(&self, unit: &Seen) -> Value {
        json!({
            "id": unit.id().to_bits(),
            "kind": self.name(unit.kind()),
            "side": word(unit.standing()),
            "at": at(unit.at()),
            "health": unit.health(),
            "visible": unit.is_visible(),
            "finished": unit.is_finished(),
            "order": unit.order().map(order),
            "queue": unit.queue().iter().map(|&kind| self.name(kind)).collect::<Value>(),
        })
    }

    /// Why the order at `index` in an answer was not taken.
    pub(super) fn refusal(&self, index: usize, refusal: Refusal) -> Value {
        let why = match refusal {
            Refusal::Needs(kind) => {
                return json!({"order": index, "why": "needs", "kind": self.name(kind)});
            }
            Refusal::Unable => "unable",
            Refusal::Ore => "ore",
            Refusal::UnitLimit => "unit_limit",
            Refusal::QueueFull => "queue_full",
            Refusal::Researched => "researched",
            Refusal::Blocked => "blocked",
            Refusal::Dark => "dark",
        };
        json!({"order": index, "why": why})
    }
}

fn gun(gun: &Gun) -> Value {
    let words = |set: Categories| {
        Category::ALL.into_iter().filter(|&it| set.contains(it)).map(word).collect::<Value>()
    };
    json!({
        "attacks": words(gun.attacks),
        "strong": words(gun.strong),
        "damage": gun.damage,
        "range": gun.range_px,
        "splash": gun.splash_px,
        "reload_ticks": u32::from(gun.reload_strides) * STRIDE_TICKS,
    })
}

fn order(order: Order) -> Value {
    let on = |verb: &str, target: UnitId| json!({"do": verb, "target": target.to_bits()});
    match order {
        Order::Idle => json!({"do": "idle"}),
        Order::Stop => json!({"do": "stop"}),
        Order::Move(spot) => json!({"do": "move", "at": at(spot)}),
        Order::AttackMove(spot) => json!({"do": "attack_move", "at": at(spot)}),
        Order::Attack(target) => on("attack", target),
        Order::Guard(target) => on("guard", target),
        Order::Gather(target) => on("gather", target),
        Order::Work(target) => on("work", target),
    }
}

fn at(spot: Spot) -> [i32; 2] {
    [spot.point().x, spot.point().y]
}

/// The name of a variant that is one word.
fn word(variant: impl Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

/// The map as text, with a letter for each cell.
fn rows(sight: &Sight, letter: impl Fn(Cell) -> char) -> Vec<String> {
    let row = |y| (0..sight.side()).map(|x| letter(Cell::new(x, y))).collect();
    (0..sight.side()).map(row).collect()
}
