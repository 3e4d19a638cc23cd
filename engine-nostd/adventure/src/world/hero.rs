//! The character on the pad.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::World;
use super::fighting::Knock;
use super::people::{ELBOW_ROOM_PX, Errand};
use super::things::SLIDE_TICKS;
use super::view::Painter;
use crate::character::{Character, Sheet, toward};
use crate::grid::{CELL_PX, Span, cell_of, is_near};
use crate::tables::{Attack, HAND, Rules, Style, or};

/// How long a press waits for the hero to be free.
const BUFFER_TICKS: u8 = 7;
/// How far from passing a corner the hero is still led round it.
const CORNER_PX: i32 = 7;
/// How long the hero leans on a block before it moves.
const LEAN_TICKS: u8 = 10;
/// How far ahead A reaches.
const ARM_PX: i32 = 13;
const PULL_SPEED: Fx = Fx::int(4);
const FALL_TICKS: u8 = 100;

/// What the hero is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(super) enum Act {
    Free,
    Attacking {
        age: u8,
        ticks: u8,
    },
    /// Until the tether is back.
    Tethered,
    Pulled {
        to: Vec2,
    },
    Pushing {
        ticks_left: u8,
    },
    /// Holding this up.
    Cheering(SpriteId),
    Fallen {
        age: u8,
    },
}

/// What A would use, by its place in the room's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Target {
    Person(u8),
    Thing(u8),
    Ware(u8),
}

/// The player's character.
#[derive(Clone, Debug, State)]
pub struct Hero {
    /// Where they are.
    pub body: Character,
    /// For how long they cannot be hurt.
    pub safe_ticks: u8,
    pub(super) act: Act,
    pub(super) knock: Knock,
    pub(super) errand: Errand,
    pressed: Buttons,
    buffer_ticks: u8,
    lean_ticks: u8,
    /// With where to show it.
    target: Option<(Target, Point)>,
}

impl Hero {
    /// Whether the pad moves them now.
    pub fn is_free(&self) -> bool {
        self.act == Act::Free && !self.knock.is_on()
    }

    /// Whether A would talk, read, open or buy, and not attack.
    pub fn has_target(&self) -> bool {
        self.target.is_some()
    }

    pub(super) fn is_pulled(&self) -> bool {
        matches!(self.act, Act::Pulled { .. })
    }

    /// Whether any of their box is on `span`.
    pub(super) fn is_on(&self, span: Span) -> bool {
        let half = Vec2::px(self.body.half_px(), self.body.half_px());
        Span::touching(Rect::new(self.body.at.floor().into(), half)).meets(&span)
    }

    /// Ends whatever they were doing.
    pub(super) fn settle(&mut self) {
        *self = Self { body: Character::new(self.body.at, self.body.facing), ..Self::BLANK };
    }

    pub(super) fn listen(&mut self, pad: Pad) {
        self.buffer_ticks = self.buffer_ticks.saturating_sub(1);
        for button in [Buttons::B, Buttons::A] {
            if pad.pressed(button) {
                (self.pressed, self.buffer_ticks) = (button, BUFFER_TICKS);
            }
        }
    }

    /// Draws them at `at`, which in a slide is not yet their place.
    pub(super) fn draw(&self, painter: &mut Painter, rules: &Rules, at: Vec2, is_playing: bool) {
        let content = *painter.frame.content();
        let Some(person) = content.try_table(rules.hero) else { return };
        let sheet = |sprite| Sheet::new(&content, sprite, person.views());
        let single = |sprite| {
            if sprite == SpriteId::BLANK {
                sheet(person.look)
            } else {
                Sheet::new(&content, sprite, 1)
            }
        };
        let (sheet, column) = match self.act {
            Act::Attacking { age, ticks } => {
                let sheet = sheet(rules.attack_look);
                (sheet, sheet.once(age, ticks))
            }
            Act::Tethered | Act::Pulled { .. } => {
                let sheet = sheet(rules.attack_look);
                (sheet, sheet.once(1, 1))
            }
            Act::Cheering(item) => {
                painter.frame.sprite(item, at.floor() - Point::new(0, 26)).on_top();
                (single(rules.cheer_look), 0)
            }
            Act::Fallen { age } => {
                let sheet = single(rules.fallen_look);
                (sheet, sheet.once(age, FALL_TICKS / 2))
            }
            Act::Free | Act::Pushing { .. } => {
                let sheet = sheet(person.look);
                (sheet, sheet.looped(self.body.stride.div_ceil(8)))
            }
        };
        painter.shadow(at.floor());
        // Without flashing, a slow blink still shows that they are safe.
        let blink = if painter.frame.settings().flashing { 4 } else { 16 };
        if !is_playing || self.knock.is_on() || self.safe_ticks & blink == 0 {
            let sprite = painter.posed(sheet, at.floor(), self.body.facing, column, 0);
            sprite.flash(is_playing && self.knock.is_on());
        }
        if let Some((_, over)) = self.target.filter(|_| is_playing && self.is_free()) {
            let now = painter.frame.now();
            painter.frame.sprite(rules.looks.prompt, over).animate(now).on_top();
        }
    }
}

impl World {
    pub(crate) fn move_hero(&mut self, tick: &mut Tick) {
        let (hero, rules) = (&mut self.hero, tick.content().table(self.rules));
        hero.safe_ticks = hero.safe_ticks.saturating_sub(1);
        hero.knock.apply(&mut hero.body, &self.room.floor);
        hero.act = match hero.act {
            Act::Attacking { age, ticks } if age + 1 < ticks => {
                Act::Attacking { age: age + 1, ticks }
            }
            Act::Tethered if self.room.shots().any(|it| it.is_tether()) => Act::Tethered,
            Act::Pulled { to } if hero.body.at != to => {
                hero.body.at += toward(hero.body.at, to, PULL_SPEED);
                Act::Pulled { to }
            }
            Act::Pushing { ticks_left: left @ 1.. } => {
                hero.body.step(&self.room.floor, hero.body.facing.px(1));
                Act::Pushing { ticks_left: left - 1 }
            }
            Act::Fallen { age: FALL_TICKS } => {
                return self.leave_for(self.progress.map, self.progress.place);
            }
            Act::Fallen { age } => Act::Fallen { age: age + 1 },
            _ => Act::Free,
        };
        if tick.pad(0).pressed(Buttons::R) {
            self.next_tool(tick);
        }
        if self.hero.is_free() {
            self.steer(tick, rules);
        }
        if self.hero.is_free() && !self.is_passing() {
            self.hero.target = self.find_target();
            self.obey(tick);
        }
        if self.is_on_last_heart() && self.room.clock & 127 == 0 {
            tick.play(rules.sounds.low).priority(48);
        }
    }

    pub(super) fn is_on_last_heart(&self) -> bool {
        (1..=2).contains(&self.progress.health) && self.progress.max_health > 2
    }

    fn steer(&mut self, tick: &mut Tick, rules: &Rules) {
        let (way, body, floor) = (tick.pad(0).direction(), &mut self.hero.body, &self.room.floor);
        let leant_ticks = core::mem::take(&mut self.hero.lean_ticks);
        if way == Vec2::ZERO {
            return body.stride = 0;
        }
        let slowing = if floor.cell(body.cell()).is_slow() { rules.speed >> 2 } else { Fx::ZERO };
        let (from, by) = (body.at, way * (rules.speed - slowing));
        let has_bumped = body.step(floor, by);
        for person in self.room.people.iter().filter(|it| it.is_there) {
            let touches = |at| is_near(at, person.body.at, ELBOW_ROOM_PX);
            if touches(body.at) && !touches(from) {
                let along = [Vec2::new(body.at.x, from.y), Vec2::new(from.x, body.at.y)];
                body.at = along.into_iter().find(|&at| !touches(at)).unwrap_or(from);
            }
        }
        if !has_bumped {
            return;
        }
        let (at, facing, half_px) = (body.at, body.facing, body.half_px());
        let mut ways = crate::Facing::ALL.into_iter().filter(|it| tick.pad(0).held(it.button()));
        let room = self.room.cells();
        let way_out = ways.find(|it| !room.contains(cell_of(at + it.px(half_px + 1))));
        let is_diagonal = by.x != Fx::ZERO && by.y != Fx::ZERO;
        if way_out.is_some_and(|way| self.cross_edge(tick, way)) || is_diagonal {
            return;
        }
        let ahead = cell_of(at) + facing.step();
        let is_ahead = |it: &super::Prop| it.is_block && it.blocks() && it.span.contains(ahead);
        if let Some(block) = self.room.things.iter().position(is_ahead) {
            self.hero.lean_ticks = (leant_ticks + 1).min(LEAN_TICKS);
            if leant_ticks == LEAN_TICKS && self.push_thing(tick, block, HAND, facing) {
                self.hero.act = Act::Pushing { ticks_left: SLIDE_TICKS };
            }
        } else if let Some(aside) = self.room.floor.way_round(at, half_px, facing, CORNER_PX) {
            self.hero.body.shove(&self.room.floor, aside);
        }
    }

    fn find_target(&self) -> Option<(Target, Point)> {
        let Character { at, facing, .. } = self.hero.body;
        let near = at + facing.px(ARM_PX);
        let is_counter = self.room.floor.cell(cell_of(near)).is_counter();
        let far = if is_counter { near + facing.px(CELL_PX) } else { near };
        let over = |at: Vec2, height_px| at.floor() - Point::new(0, height_px);

        let mut wares = (0..).zip(&self.room.pickups).filter(|it| it.1.price > 0 && it.1.is_there);
        if let Some((number, ware)) =
            wares.find(|it| is_near(it.1.at, near, 9) || is_near(it.1.at, at, 8))
        {
            return Some((Target::Ware(number), over(ware.at, 15)));
        }
        let mut people = (0..).zip(&self.room.people).filter(|it| it.1.is_there);
        if let Some((number, it)) =
            people.find(|it| is_near(it.1.body.at, far, 11) || is_near(it.1.body.at, near, 11))
        {
            return Some((Target::Person(number), over(it.body.at, 24)));
        }
        let cell = cell_of(near);
        let (number, thing) =
            (0..).zip(&self.room.things).find(|it| it.1.is_usable && it.1.span.contains(cell))?;
        Some((Target::Thing(number), over(thing.span.centre(), 7 + thing.span.size.y * 8)))
    }

    /// Acts on a press, if one is waiting.
    fn obey(&mut self, tick: &mut Tick) {
        if core::mem::take(&mut self.hero.buffer_ticks) == 0 {
            return;
        }
        match self.hero.target {
            _ if self.hero.pressed == Buttons::B => self.attack(tick, self.gear.tool),
            Some((Target::Person(number), _)) => self.talk_to(tick, number.into()),
            Some((Target::Thing(number), _)) => self.use_thing(tick, number.into()),
            Some((Target::Ware(number), _)) => self.offer(tick.content(), number.into()),
            None => self.attack(tick, self.gear.weapon),
        }
    }

    /// Has the hero use `attack`, the way that they face.
    pub(crate) fn attack(&mut self, tick: &mut Tick, attack: TableId<Attack>) {
        let Some(kind) = tick.content().try_table(attack) else { return };
        let Character { at, facing, .. } = self.hero.body;
        self.launch(tick, attack, at, facing.angle(), true);
        self.hero.body.stride = 0;
        self.hero.act = match kind.style {
            Style::Tether => Act::Tethered,
            _ => Act::Attacking { age: 0, ticks: kind.ticks() },
        };
    }

    fn next_tool(&mut self, tick: &mut Tick) {
        let (content, current) = (*tick.content(), self.progress.tool);
        let items = self.progress.items(self.rules(&content), &content);
        let (mut first, mut next, mut has_passed) = (Name::BLANK, Name::BLANK, false);
        for (name, ..) in items.filter(|it| it.1.tool != TableId::BLANK) {
            (first, next) = (or(first, name), if has_passed { or(next, name) } else { next });
            has_passed |= name == current;
        }
        if or(next, first) != current {
            self.progress_mut().tool = or(next, first);
            pockstep::ui::Cue::Move.play(tick);
        }
    }
}
