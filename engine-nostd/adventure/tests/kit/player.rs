//! Plays with the pad, by what the world shows.

use std::collections::{HashMap, VecDeque};

use pockstep::prelude::*;
use pockstep_adventure::tables::Gait;
use pockstep_adventure::{Facing, Foe, Mode, Name, Prop, World, cell_of, centre_of};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};

use crate::Quest;

const PATIENCE_TICKS: u32 = 3000;

pub struct Player {
    pub machine: Machine<Quest>,
    /// What was held at each tick.
    pub presses: Vec<Buttons>,
}

impl Player {
    pub fn power_on(pack: Pack, saved: &[u8]) -> Self {
        let machine = Machine::power_on(pack, Box::new(MemoryStorage::new(saved)));
        Self { machine, presses: Vec::new() }
    }

    /// Goes from the title into the first slot.
    #[track_caller]
    pub fn started(self) -> Self {
        self.started_in(0)
    }

    #[track_caller]
    pub fn started_in(mut self, slot: usize) -> Self {
        self.wait(30);
        self.press(Buttons::A);
        (0..slot).for_each(|_| self.press(Buttons::DOWN));
        self.press(Buttons::A);
        self.read();
        self
    }

    /// The same cartridge, switched off and on again.
    pub fn restarted(mut self) -> Self {
        self.machine.finish_saving().unwrap();
        Self::power_on(*self.machine.pack(), &self.machine.storage())
    }

    pub fn mode(&self) -> Mode {
        self.machine.game().mode()
    }

    pub fn world(&self) -> &World {
        self.machine.game().world()
    }

    pub fn at(&self) -> Vec2 {
        self.world().hero().body.at
    }

    pub fn cell(&self) -> (i32, i32) {
        cell_of(self.at()).into()
    }

    pub fn health(&self) -> u8 {
        self.world().progress().health
    }

    pub fn holds(&self, name: &str) -> bool {
        self.world().holds(Name::of(name))
    }

    pub fn count(&self, item: &str) -> u16 {
        self.world().progress().count(Name::of(item))
    }

    pub fn is_on(&self, map: &str) -> bool {
        self.machine.pack().table(crate::art::GAME).maps.name(self.world().map()) == Name::of(map)
    }

    pub fn is_open(&self, x: i32, y: i32) -> bool {
        self.world().room().is_open(Point::new(x, y), Gait::Walk)
    }

    #[track_caller]
    pub fn thing(&self, x: i32, y: i32) -> &Prop {
        self.world().room().things().find(|it| it.span.contains(Point::new(x, y))).unwrap()
    }

    pub fn foe(&self) -> Option<&Foe> {
        self.world().room().enemies().next()
    }

    /// The pixels of a part of the screen.
    pub fn pixels(&mut self, (x, y): (usize, usize), (width, height): (usize, usize)) -> Vec<u16> {
        let rows = self.machine.picture().chunks(WIDTH as usize).skip(y).take(height);
        rows.flat_map(|row| &row[x..x + width]).copied().collect()
    }

    pub fn hold(&mut self, buttons: Buttons, ticks: u32) {
        for _ in 0..ticks {
            self.machine.step(&buttons.into());
            self.presses.push(buttons);
        }
    }

    pub fn wait(&mut self, ticks: u32) {
        self.hold(Buttons::NONE, ticks);
    }

    pub fn press(&mut self, buttons: Buttons) {
        self.hold(buttons, 2);
        self.wait(4);
    }

    /// Holds `buttons` until `is_done`, and gives the ticks that it took.
    #[track_caller]
    pub fn hold_until(
        &mut self,
        buttons: Buttons,
        mut is_done: impl FnMut(&mut Self) -> bool,
    ) -> u32 {
        for ticks in 0..PATIENCE_TICKS {
            if is_done(self) {
                return ticks;
            }
            self.hold(buttons, 1);
        }
        panic!("it never happens; the hero is at {:?}, in {:?}", self.cell(), self.mode());
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl FnMut(&mut Self) -> bool) -> u32 {
        self.hold_until(Buttons::NONE, is_done)
    }

    /// Reads on, until there is something to do.
    #[track_caller]
    pub fn read(&mut self) {
        self.wait_until(|it| {
            if it.mode() == Mode::Talk {
                it.wait(30);
                if it.mode() == Mode::Talk {
                    it.press(Buttons::A);
                }
            }
            matches!(it.mode(), Mode::Play | Mode::Choice | Mode::Won)
        });
    }

    /// Picks an answer, from 1, and reads on.
    #[track_caller]
    pub fn answer(&mut self, number: usize) {
        assert_eq!(self.mode(), Mode::Choice);
        self.wait(10);
        (1..number).for_each(|_| self.press(Buttons::DOWN));
        self.press(Buttons::A);
        self.read();
    }

    /// Turns, presses `button`, and reads what that brings.
    #[track_caller]
    pub fn act(&mut self, way: Facing, button: Buttons) {
        self.hold(way.button(), 1);
        self.press(button);
        self.wait_until(|it| it.mode() != Mode::Play || it.world().hero().is_free());
        self.read();
    }

    /// Walks to a cell of the room, or into the warp or trigger that is there.
    #[track_caller]
    pub fn walk(&mut self, x: i32, y: i32) {
        let goal = Point::new(x, y);
        for _ in 0..PATIENCE_TICKS {
            let buttons = self.way_to(goal);
            if self.mode() != Mode::Play || buttons == Buttons::NONE {
                return self.read();
            }
            self.hold(buttons, 1);
        }
        panic!("the hero stops at {:?}, short of ({x}, {y})", self.cell());
    }

    /// Walks to a cell, and presses A at what is beside it.
    #[track_caller]
    pub fn visit(&mut self, x: i32, y: i32, way: Facing) {
        self.walk(x, y);
        self.act(way, Buttons::A);
    }

    /// Walks on into the next room.
    #[track_caller]
    pub fn leave(&mut self, way: Facing) {
        self.hold_until(way.button(), |it| it.mode() != Mode::Play);
        self.read();
    }

    /// Goes after each enemy with the sword.
    #[track_caller]
    pub fn fight(&mut self) {
        for _ in 0..PATIENCE_TICKS {
            let apart = self.world().room().enemies().map(|it| it.body.at - self.at());
            let Some(apart) = apart.min_by_key(|it| it.x.abs().max(it.y.abs())) else {
                self.wait(2);
                return self.read();
            };
            if apart.x.abs().max(apart.y.abs()) < Fx::int(26) {
                self.act(Facing::of(apart), Buttons::A);
            } else {
                self.hold(self.way_to(cell_of(self.at() + apart)), 1);
            }
        }
        panic!("the fight never ends");
    }

    /// The buttons that lead to the middle of `goal`.
    fn way_to(&self, goal: Point) -> Buttons {
        let (room, here) = (self.world().room(), cell_of(self.at()));
        let (mut next, mut open) = (HashMap::from([(goal, goal)]), VecDeque::from([goal]));
        while let Some(cell) = open.pop_front().filter(|_| !next.contains_key(&here)) {
            for from in Facing::ALL.map(|way| cell + way.step()) {
                let is_free = room.is_open(from, Gait::Walk)
                    && room.people().all(|it| it.body.cell() != from);
                if (is_free || from == here) && !next.contains_key(&from) {
                    next.insert(from, cell);
                    open.push_back(from);
                }
            }
        }
        let apart = centre_of(*next.get(&here).unwrap_or(&goal)) - self.at();
        let leads = [apart.y, -apart.y, apart.x, -apart.x].map(|it| it > Fx::ONE);
        let ways = Facing::ALL.into_iter().zip(leads).filter(|it| it.1);
        ways.fold(Buttons::NONE, |all, (way, _)| all | way.button())
    }
}
