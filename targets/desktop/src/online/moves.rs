//! What the seats do in a tick, in the few bits that are sent.

use pockstep::embedded_graphics::geometry::Point;
use pockstep::input::{Buttons, Pointer, SEATS};
use pockstep::peers::Peers;
use pockstep::target::{HEIGHT, Input, WIDTH};
use serde::{Deserialize, Serialize};

const POINTS: u16 = 1 << 10;
const PRIMARY: u16 = 1 << 11;
const SECONDARY: u16 = 1 << 12;

/// One seat's pad and pointer. Any bits are a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Move {
    held: u16,
    at: [u8; 2],
}

impl Move {
    pub fn new(buttons: Buttons, pointer: Option<Pointer>) -> Self {
        let Some(Pointer { at, primary, secondary }) = pointer else {
            return Self { held: buttons.bits(), at: [0; 2] };
        };
        let clicks = u16::from(primary) * PRIMARY + u16::from(secondary) * SECONDARY;
        Self { held: buttons.bits() | POINTS | clicks, at: on_screen(at) }
    }

    fn pointer(self) -> Option<Pointer> {
        let [x, y] = on_screen(self.at.map(i32::from).into());
        let [points, primary, secondary] =
            [POINTS, PRIMARY, SECONDARY].map(|it| self.held & it != 0);
        points.then_some(Pointer { at: Point::new(x.into(), y.into()), primary, secondary })
    }
}

fn on_screen(at: Point) -> [u8; 2] {
    [at.x.clamp(0, WIDTH as i32 - 1) as u8, at.y.clamp(0, HEIGHT as i32 - 1) as u8]
}

/// Who was there at a tick, and what each did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Moves {
    pub peers: u8,
    pub seats: [Move; SEATS],
}

impl Moves {
    pub fn input(&self) -> Input {
        let mut input = Input::default();
        input.peers = Peers::from_bits(self.peers);
        input.pads = self.seats.map(|seat| Buttons::from_bits(seat.held));
        input.pointers = self.seats.map(Move::pointer);
        input
    }
}
