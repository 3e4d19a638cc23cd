//! The row of cartridges.

use pockstep::prelude::*;
use pockstep::ui::{Cue, Key};

use crate::art::{self, text};
use crate::{CARTS, Caption, EXTRAS_CART, SETTINGS_CART};

const PITCH_PX: i32 = 116;
const RESTING_Y: i32 = 83;
const LIFT_PX: i32 = 13;
/// How long a chosen cartridge takes to drop into the shelf.
const INSERT_TICKS: u32 = 22;

/// One cartridge.
pub(crate) struct Cart {
    pub(crate) label: SpriteId,
    pub(crate) name: TextId,
    pub(crate) about: TextId,
}

#[derive(State)]
pub(crate) struct Shelf {
    chosen: u8,
    /// How far the row has slid, which eases toward the chosen cartridge.
    slid_px: Fx,
    inserting: Option<Ticks>,
}

impl Shelf {
    pub(crate) fn chosen(&self) -> usize {
        usize::from(self.chosen).min(CARTS.len() - 1)
    }

    pub(crate) fn put_back(&mut self) {
        self.inserting = None;
    }

    /// Gives the index of a cartridge at the tick when it goes in, or opens its page.
    pub(crate) fn update(&mut self, tick: &mut Tick) -> Option<usize> {
        self.slid_px += (Fx::int(self.chosen() as i32 * PITCH_PX) - self.slid_px) >> 2;
        if let Some(time) = &mut self.inserting {
            time.count_up();
            return (time.0 == INSERT_TICKS).then_some(self.chosen());
        }
        let pad = tick.pad(0);
        if pad.pressed(Key::Accept) && self.chosen() >= EXTRAS_CART {
            Cue::Choose.play(tick);
            return Some(self.chosen());
        } else if pad.pressed(Key::Accept) {
            self.inserting = Some(Ticks::ZERO);
            tick.play(art::INSERT);
            tick.music().fade_out(Ticks(INSERT_TICKS));
        } else if pad.repeated(Buttons::LEFT | Buttons::RIGHT) {
            let step = if pad.held(Buttons::LEFT) { -1 } else { 1 };
            let next =
                self.chosen.checked_add_signed(step).filter(|&i| usize::from(i) < CARTS.len());
            if next.is_some() { Cue::Move } else { Cue::Refuse }.play(tick);
            self.chosen = next.unwrap_or(self.chosen);
        }
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame) -> Caption {
        let bob = (Angle(640) * frame.now().0 as i32).sin() * 2;
        for (index, cart) in CARTS.iter().enumerate() {
            let from_middle = index as i32 * PITCH_PX - self.slid_px.round();
            let x = WIDTH / 2 + from_middle;
            // A cartridge rises as it nears the middle.
            let nearness = Fx::ratio(1, 64) * (64 - from_middle.abs()).max(0);
            let mut y = RESTING_Y - ((Fx::int(LIFT_PX) + bob) * nearness).round();
            match self.inserting.filter(|_| index == self.chosen()) {
                // A little hop, and then down behind the shelf.
                Some(time) => y += time.0 as i32 * (time.0 as i32 - 10) / 4,
                None => _ = frame.sprite(art::SHADOW, (x, 113)).blended(),
            }
            for (sprite, y) in [(art::CART, y), (cart.label, y + 5)] {
                let shown = frame.sprite(sprite, (x, y));
                if self.inserting.is_some() && index == self.chosen() {
                    shown.behind(Layer::Middle);
                }
            }
        }
        if self.inserting.is_none() {
            let nudge = 56 + i32::from(frame.now().blink(32));
            for (side, is_there) in [(-1, self.chosen > 0), (1, self.chosen() < SETTINGS_CART)] {
                if is_there {
                    frame.sprite(art::ARROW, (WIDTH / 2 + side * nudge, 70)).flip_x(side < 0);
                }
            }
        }
        let Cart { name, about, .. } = CARTS[self.chosen()];
        let keys = if self.chosen() >= EXTRAS_CART { text::KEYS_OPEN } else { text::KEYS_PLAY };
        Caption { name, about, keys }
    }
}
