//! The rule book, played on the shipped content.

mod balance;
mod bosses;
mod picture;
mod rule_book;
mod screens;
mod shell;

use std::mem::MaybeUninit;
use std::sync::LazyLock;

use pockstep::state::Sink;
use pockstep::target::{Console, Input, STORAGE_BYTES};

use super::*;
use crate::Shooter;
use crate::pilot::view::View;

static PACK: LazyLock<Pack> = LazyLock::new(|| {
    pockstep_content::build(&crate::CONTENT, None).unwrap_or_else(|error| panic!("{error}"))
});

const SECTORS: std::ops::Range<u8> = 0..4;

struct Rig(&'static mut Console<Shooter>, Box<[u8; STORAGE_BYTES]>);

impl Rig {
    /// At the title, with nothing saved.
    fn power_on(seed: u32) -> Self {
        Self::with_storage(seed, Box::new([0xFF; STORAGE_BYTES]))
    }

    /// The tick of the first press is the seed.
    fn with_storage(seed: u32, mut storage: Box<[u8; STORAGE_BYTES]>) -> Self {
        let place = Box::leak(Box::new(MaybeUninit::uninit()));
        let mut rig = Self(Console::power_on(place, *PACK, &mut *storage), storage);
        rig.hold(Buttons::NONE, 10 + seed);
        rig.tap(&[Buttons::L]);
        rig
    }

    /// Switches off, once all is saved, and on again.
    fn restarted(mut self) -> Self {
        while self.0.is_saving() {
            self.0.persist(&mut *self.1).unwrap();
        }
        Self::with_storage(self.0.now().0 % 100, self.1)
    }

    /// Begins a flight, and waits until the ship is under control.
    fn launch(&mut self, difficulty: Difficulty, practice: Option<Practice>) {
        self.flight().plan = Plan { difficulty, practice };
        self.0.game_mut().screens.fade_to(Screen::Retry);
        self.hold(Buttons::NONE, 40);
        assert_eq!(self.screen(), Screen::Flight);
    }

    fn flying(seed: u32, difficulty: Difficulty, practice: Option<Practice>) -> Self {
        let mut rig = Self::power_on(seed);
        rig.launch(difficulty, practice);
        rig
    }

    fn practising(seed: u32, difficulty: Difficulty, sector: u8) -> Self {
        Self::flying(seed, difficulty, Some(Practice { sector, is_boss_only: false }))
    }

    /// A flight that waits for ever for a boss, so that no enemy comes by itself.
    fn alone() -> Self {
        let mut rig = Self::flying(0, Difficulty::Pilot, None);
        rig.flight().sector.phase.go(Phase::Boss);
        rig.flight().sector.hint = None;
        rig
    }

    /// Alone with a sector's boss, which has arrived.
    fn with_boss(sector: u8) -> Self {
        let practice = Some(Practice { sector, is_boss_only: true });
        let mut rig = Self::flying(0, Difficulty::Pilot, practice);
        rig.until(Buttons::NONE, |it| it.sky.boss.as_ref().is_some_and(|boss| boss.has_arrived));
        rig
    }

    fn hold(&mut self, buttons: Buttons, ticks: u32) {
        self.hold_both([buttons, Buttons::NONE], ticks);
    }

    fn hold_both(&mut self, pads: [Buttons; 2], ticks: u32) {
        let mut input = Input::default();
        input.pads[..2].copy_from_slice(&pads);
        (0..ticks).for_each(|_| self.0.update(&input));
    }

    /// Presses each in turn, and leaves time for a fade after each.
    fn tap(&mut self, presses: &[Buttons]) {
        for &buttons in presses {
            self.hold(buttons, 1);
            self.hold(Buttons::NONE, 20);
        }
    }

    /// Holds `buttons` until `is_done`, and gives the ticks that it took.
    #[track_caller]
    fn until(&mut self, buttons: Buttons, is_done: impl Fn(&Flight) -> bool) -> u32 {
        for ticks in 0..20_000 {
            if is_done(self.flight()) {
                return ticks;
            }
            self.hold(buttons, 1);
        }
        panic!("it never happened");
    }

    /// What the bot would press in `seat`.
    fn bot(&mut self, seat: usize) -> Buttons {
        let sky = &self.flight().sky;
        View::of(sky, &PACK, seat).answer(&sky.ships[seat], &PACK, Buttons::NONE)
    }

    fn screen(&self) -> Screen {
        self.0.game().screens.current()
    }

    fn flight(&mut self) -> &mut Flight {
        &mut self.0.game_mut().flight
    }

    fn sky(&mut self) -> &mut Sky {
        &mut self.flight().sky
    }

    fn zeus(&mut self) -> &mut Ship {
        &mut self.sky().ships[0]
    }

    fn score(&mut self) -> u32 {
        self.flight().result().score
    }

    fn send(&mut self, breed: TableId<Breed>, from_zeus: (i32, i32)) {
        let at = self.zeus().at.get() + from_zeus.into();
        let sky = self.sky();
        sky.fleet.launch(breed, at, Angle::LEFT);
        sky.fleet.admit(&PACK, &mut sky.enemies);
    }

    /// Drops `gift` on Zeus, and tells whether it was taken.
    fn offer(&mut self, gift: Gift) -> bool {
        let at = self.zeus().at.get();
        self.sky().pickups.clear();
        self.sky().pickups.drop(gift, at);
        self.hold(Buttons::NONE, 2);
        self.sky().pickups.floating.is_empty()
    }

    fn wreck(&mut self, seat: usize) {
        let ship = &mut self.sky().ships[seat];
        (ship.safe, ship.blow) = (Ticks::ZERO, Latch::new(Ship::FATAL));
        self.hold(Buttons::NONE, 1);
    }
}

fn bytes_of(write: impl FnOnce(&mut dyn Sink)) -> Vec<u8> {
    struct Bytes(Vec<u8>);

    impl Sink for Bytes {
        fn put(&mut self, bytes: &[u8]) {
            self.0.extend(bytes);
        }
    }

    let mut bytes = Bytes(Vec::new());
    write(&mut bytes);
    bytes.0
}
