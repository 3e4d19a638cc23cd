//! Those who are talked to, and walk their rounds.

use pockstep::prelude::*;

use super::view::Painter;
use super::{Room, World};
use crate::character::{Character, Sheet, Walk};
use crate::floor::Floor;
use crate::grid::{Facing, cell_of, is_near};
use crate::tables::{Map, Person};

/// How near the middles of the hero and a person can come.
pub(super) const ELBOW_ROOM_PX: i32 = 12;
/// How long a person stops at each corner of a round.
const REST_TICKS: u8 = 90;

/// Why someone is walking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Errand {
    None,
    /// A script sent them.
    Sent,
    /// And it waits for them.
    Awaited,
}

impl Errand {
    /// Walks `body` on. With no way there it goes straight, so that no script waits for ever.
    pub(super) fn run(&mut self, body: &mut Character, floor: &Floor, speed: Fx) {
        match body.walk() {
            Walk::Done => *self = Self::None,
            Walk::Lost => body.barge(speed),
            Walk::Asking | Walk::Going => _ = body.follow(floor, speed),
        }
    }
}

/// A person in the room.
#[derive(Clone, Debug, State)]
pub struct Villager {
    /// Where they are.
    pub body: Character,
    /// Their object's number in Tiled.
    pub id: u16,
    /// Who they are.
    pub kind: TableId<Person>,
    /// Whether they walk a round.
    pub has_round: bool,
    pub(crate) is_there: bool,
    pub(super) errand: Errand,
    pub(crate) index: u8,
    /// The corner of their round that they last set out for.
    corner: u8,
    rest_ticks: u8,
    speed: Fx,
    sheet: Sheet,
}

impl Room {
    pub(super) fn draw_people(&self, painter: &mut Painter) {
        for Villager { body, sheet, .. } in self.people() {
            painter.character(*sheet, body, sheet.looped(body.stride.div_ceil(8)), 0);
        }
    }
}

impl World {
    pub(super) fn load_people(&mut self, content: &Pack, map: &Level<Map>) {
        let room = self.room.cells();
        for (index, object) in
            (0..).zip(map.person.iter()).filter(|it| room.contains(cell_of(it.1.at)))
        {
            let kind = content.table(object.kind);
            _ = self.room.people.push(Villager {
                body: Character::new(object.at, object.facing),
                id: object.id,
                kind: object.kind,
                has_round: object.points.len() > 1,
                is_there: self.allows(object.condition()),
                index,
                speed: kind.speed(),
                sheet: Sheet::new(content, kind.look, kind.views()),
                ..Villager::BLANK
            });
        }
    }

    pub(super) fn refresh_people(&mut self, map: &Level<Map>) {
        for number in 0..self.room.people.len() {
            let object = map.person.get(self.room.people[number].index.into());
            self.room.people[number].is_there =
                object.is_some_and(|it| self.allows(it.condition()));
        }
    }

    /// Walks those on errands, and with `does_rounds` the others.
    pub(super) fn move_people(&mut self, tick: &Tick, does_rounds: bool) {
        let Room { people, floor, .. } = &mut self.room;
        for person in people {
            let (body, hero) = (&mut person.body, self.hero.body.at);
            if person.errand != Errand::None {
                person.errand.run(body, floor, person.speed.max(Fx::HALF));
            } else if !(does_rounds && person.has_round && person.is_there)
                || is_near(body.at + body.facing.px(6), hero, ELBOW_ROOM_PX)
            {
                body.stride = 0;
            } else if person.rest_ticks > 0 {
                person.rest_ticks -= 1;
            } else if matches!(body.follow(floor, person.speed), Walk::Done | Walk::Lost) {
                let map = tick.content().level(self.map);
                let Some(object) = map.person.get(person.index.into()) else { continue };
                person.corner += 1;
                if usize::from(person.corner) >= object.points.len() {
                    person.corner = 0;
                }
                body.halt();
                body.go_to(cell_of(*object.points.get(person.corner.into()).unwrap_or(&object.at)));
                person.rest_ticks = REST_TICKS;
            }
        }
    }

    /// Has a person turn to the hero and speak.
    pub(crate) fn talk_to(&mut self, tick: &mut Tick, number: usize) {
        let (map, person) = (tick.content().level(self.map), &mut self.room.people[number]);
        let Some(object) = map.person.get(person.index.into()) else { return };
        person.body.facing = Facing::of(self.hero.body.at - person.body.at);
        person.rest_ticks = REST_TICKS / 2;
        self.say(object.kind, object.text);
        let memory = self.map_name.part(object.id);
        if object.item != TableId::BLANK && !self.holds(memory) {
            self.set_flag(memory, true);
            self.find(tick, object.item, 1, self.hero.body.at);
        }
        self.run(object.script);
    }
}
