//! The game as a player meets it: through the pad and the mouse.

mod busiest;
mod campaign;
mod controls;
mod editor;
mod novice;
mod sample;
mod saving;
mod screens;
mod together;

use std::path::Path;
use std::sync::LazyLock;

use pockstep::input::{Input, Pointer};
use pockstep::prelude::*;
use pockstep::table::Name;
use pockstep::target::Console;
use pockstep_desktop::MemoryStorage;
use pockstep_desktop::replay::Replay;
use pockstep_strategy::{Cell, Kind, Owner, Seen, Sight, UnitId};

use crate::desk::Desk;
use crate::play::Phase;
use crate::{MoonGate, Screen};

const ME: Owner = Owner::PLAYERS[0];
const A: Buttons = Buttons::A;
const B: Buttons = Buttons::B;
const R: Buttons = Buttons::R;
const START: Buttons = Buttons::START;
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;

static PACK: LazyLock<Pack> = LazyLock::new(|| {
    pockstep_content::build(&crate::CONTENT, None).unwrap_or_else(|error| panic!("{error}"))
});

fn replay(name: &str) -> Replay {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("replays").join(name);
    Replay::read(&path).unwrap_or_else(|error| panic!("{error}"))
}

/// A console that neither draws nor mixes, so that it plays minutes in a moment.
struct Rig {
    console: &'static mut Console<MoonGate>,
    storage: MemoryStorage,
}

impl Rig {
    fn new() -> Self {
        Self::with(MemoryStorage::new(&[]))
    }

    fn with(storage: MemoryStorage) -> Self {
        Self::of(*PACK, storage)
    }

    fn of(pack: Pack, mut storage: MemoryStorage) -> Self {
        Self {
            console: Console::power_on(Box::leak(Box::new_uninit()), pack, &mut storage),
            storage,
        }
    }

    /// Cuts the power, and turns it on again.
    fn restarted(self) -> Self {
        Self::with(self.storage)
    }

    /// At the start of a mission, counted from 0.
    fn in_mission(number: u8) -> Self {
        let mut rig = Self::new();
        rig.game().progress.won = number;
        rig.choose(&[A, A]);
        rig.reach(Screen::Battle);
        rig
    }

    /// At the start of a skirmish, after `choices` in its menu that end on the first row.
    fn in_skirmish(choices: &[Buttons]) -> Self {
        let mut rig = Self::new();
        rig.choose(&[DOWN, A]);
        rig.choose(choices);
        rig.choose(&[A]);
        rig.reach(Screen::Battle);
        rig
    }

    fn game(&mut self) -> &mut MoonGate {
        self.console.game_mut()
    }

    fn screen(&self) -> Screen {
        self.console.game().screens.current()
    }

    fn phase(&self) -> Phase {
        self.console.game().play.phase
    }

    fn desk(&self) -> &Desk {
        &self.console.game().play.desks[0]
    }

    /// With no fog.
    fn sight(&self) -> Sight<'_> {
        self.console.game().play.war.battle.sight(Owner::NOBODY)
    }

    fn kind(&self, name: &str) -> Kind {
        self.sight().kinds().named(Name::of(name)).unwrap()
    }

    fn all(&self, owner: Owner, name: &str) -> Vec<Seen<'_>> {
        let kind = self.kind(name);
        self.sight().units().filter(|unit| unit.owner() == owner && unit.kind() == kind).collect()
    }

    fn unit(&self, id: UnitId) -> Seen<'_> {
        self.sight().unit(id).unwrap()
    }

    fn ore(&self) -> u16 {
        self.console.game().play.war.battle.player(ME).ore()
    }

    fn step(&mut self, input: &Input) {
        self.console.update(input);
        self.console.persist(&mut self.storage).unwrap();
    }

    fn hold(&mut self, buttons: Buttons, ticks: u32) {
        (0..ticks).for_each(|_| self.step(&buttons.into()));
    }

    fn wait(&mut self, ticks: u32) {
        self.hold(Buttons::NONE, ticks);
    }

    fn tap(&mut self, buttons: &[Buttons]) {
        for &button in buttons {
            self.hold(button, 2);
            self.wait(2);
        }
    }

    /// Taps with time for a fade after each.
    fn choose(&mut self, buttons: &[Buttons]) {
        for &button in buttons {
            self.tap(&[button]);
            self.wait(16);
        }
    }

    /// Takes one way of the four-way menu.
    fn wheel(&mut self, way: Buttons) {
        self.hold(R, 12);
        self.tap(&[R | way]);
    }

    fn point_at(&mut self, at: Point) {
        self.game().play.desks[0].cursor.jump(at);
        self.wait(4);
    }

    /// Holds the mouse over a pixel of the map.
    fn mouse(&mut self, at: Point, primary: bool, secondary: bool) {
        let mut input = Input::default();
        input.pointers[0] =
            Some(Pointer { at: at - self.desk().cursor.camera, primary, secondary });
        (0..2).for_each(|_| self.step(&input));
    }

    /// Waits for a screen, and gives how many ticks that took.
    #[track_caller]
    fn reach(&mut self, screen: Screen) -> u32 {
        let arrival = (0..2000).find(|_| {
            self.wait(1);
            self.screen() == screen
        });
        self.wait(10);
        arrival.unwrap_or_else(|| panic!("still at {:?}", self.screen()))
    }
}

fn cell(x: i32, y: i32) -> Point {
    Cell::new(x, y).centre().point()
}
