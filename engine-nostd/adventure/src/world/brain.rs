//! What an enemy's script can do and ask.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::enemies::Motion;
use super::{Foe, World};
use crate::character::Sheet;
use crate::grid::Facing;
use crate::tables::{Attack, Enemy};

/// How far off a straight line the hero can be, and still be lined up.
const LINE_PX: i32 = 8;

/// The commands of the scripts in `brains/`. docs/adventure.md lists them.
pub struct Brain<'a> {
    pub(super) world: &'a mut World,
    pub(super) number: usize,
}

impl Brain<'_> {
    fn foe(&self) -> &Foe {
        &self.world.room.enemies[self.number]
    }

    fn foe_mut(&mut self) -> &mut Foe {
        &mut self.world.room.enemies[self.number]
    }

    fn to_hero(&self) -> Vec2 {
        self.world.hero.body.at - self.foe().body.at
    }

    fn set_off(&mut self, motion: Motion) {
        let foe = self.foe_mut();
        if core::mem::replace(&mut foe.motion, motion) != motion {
            foe.body.halt();
        }
        foe.has_bumped = false;
    }
}

#[pockstep::commands]
impl Brain<'_> {
    fn chase(&mut self) {
        self.set_off(Motion::Chase);
    }

    fn approach(&mut self) {
        self.aim();
        self.set_off(Motion::Approach);
    }

    fn flee(&mut self) {
        self.heading((-self.to_hero()).angle());
        self.set_off(Motion::Flee);
    }

    fn wander(&mut self, tick: &mut Tick) {
        self.heading(Facing::ALL[tick.random().below(4) as usize].angle());
        self.set_off(Motion::Wander);
    }

    fn charge(&mut self) {
        self.turn(Angle(0));
        self.set_off(Motion::Charge);
    }

    fn home(&mut self) {
        self.set_off(Motion::Home);
        let foe = self.foe_mut();
        foe.body.go_to(foe.home);
    }

    fn halt(&mut self) {
        self.set_off(Motion::Halt);
    }

    fn speed(&mut self, pixels: Fx) {
        self.foe_mut().speed = pixels.clamp(Fx::ZERO, Fx::int(8));
    }

    fn aim(&mut self) {
        self.heading(self.to_hero().angle());
    }

    fn aim4(&mut self) {
        self.heading(Facing::of(self.to_hero()).angle());
    }

    fn turn(&mut self, degrees: Angle) {
        self.heading(self.foe().heading + degrees);
    }

    fn heading(&mut self, degrees: Angle) {
        self.foe_mut().head(degrees);
    }

    fn shoot(&mut self, tick: &mut Tick, attack: TableId<Attack>, degrees: Angle) {
        let (from, heading) = (self.foe().body.at, self.foe().heading);
        self.world.launch(tick, attack, from, heading + degrees, false);
    }

    fn spawn(&mut self, tick: &mut Tick, enemy: TableId<Enemy>) {
        let (content, at) = (tick.content(), self.foe().body.at);
        if self.world.room.enemies.push(Foe::new(content, enemy, at)).is_ok() {
            self.world.spark(content, self.world.rules(content).looks.puff, at);
        }
    }

    fn look(&mut self, tick: &mut Tick, sprite: SpriteId) {
        let views = tick.content().table(self.foe().kind).views;
        self.foe_mut().sheet = Sheet::new(tick.content(), sprite, views);
    }

    fn warn(&mut self, time: Ticks) {
        self.foe_mut().warn_ticks = time.0 as u16;
    }

    fn stance(&mut self, stance: Name) {
        self.foe_mut().stance = stance;
        self.foe_mut().struck.clear();
    }

    fn touch(&mut self, damage: u8) {
        self.foe_mut().touch = damage;
    }

    fn rise(&mut self, pixels: u8) {
        self.foe_mut().goal_height_px = pixels;
    }

    fn hide(&mut self) {
        self.foe_mut().is_hidden = true;
    }

    fn show(&mut self) {
        self.foe_mut().is_hidden = false;
    }

    fn sound(&mut self, tick: &mut Tick, sound: SoundId) {
        tick.play(sound).at(self.foe().body.at);
    }

    fn shake(&mut self, time: Ticks) {
        self.world.view.shake(time);
    }

    fn set(&mut self, flag: Name) {
        self.world.set_flag(flag, false);
    }

    fn clear(&mut self, flag: Name) {
        self.world.clear_flag(flag, false);
    }

    fn distance(&self) -> Fx {
        // An octagon is within 7% of the circle, and needs no root.
        let (x, y) = (self.to_hero().x.abs(), self.to_hero().y.abs());
        x.max(y) + (x.min(y) >> 2) + (x.min(y) >> 3)
    }

    fn lined_up(&self) -> bool {
        self.to_hero().x.abs().min(self.to_hero().y.abs()) <= Fx::int(LINE_PX)
    }

    fn bumped(&self) -> bool {
        self.foe().has_bumped
    }

    fn health(&self) -> u8 {
        self.foe().health
    }

    fn is(&self, stance: Name) -> bool {
        self.foe().stance == stance
    }

    fn struck(&self, element: Name) -> bool {
        self.foe().struck.contains(&element)
    }

    fn flag(&self, flag: Name) -> bool {
        self.world.holds(flag)
    }

    fn enemies(&self) -> u8 {
        self.world.room.enemies.len() as u8
    }
}
