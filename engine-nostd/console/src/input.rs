//! Buttons, and the actions that a game binds to them.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! #[derive(Clone, Copy)]
//! enum Move {
//!     Jump,
//!     Dash,
//! }
//!
//! impl Action for Move {
//!     fn buttons(self) -> Buttons {
//!         match self {
//!             Move::Jump => Buttons::A | Buttons::UP,
//!             Move::Dash => Buttons::B,
//!         }
//!     }
//! }
//!
//! fn wants_to_jump(tick: &Tick) -> bool {
//!     tick.pad(0).pressed(Move::Jump)
//! }
//! ```

use core::ops::{BitOr, BitOrAssign};

use embedded_graphics::geometry::Point;

use crate::State;
use crate::math::{Fx, Vec2};

/// How many players a game can have.
pub const SEATS: usize = 4;
/// Holding just these at power-on turns the debug chords on until the power goes. It is for a game
/// with no settings screen.
#[doc(hidden)]
pub const DEBUG_AT_POWER_ON: Buttons = Buttons(Buttons::B.0 | Buttons::LEFT.0);
/// How long a debug chord is held for.
pub(crate) const CHORD_TICKS: u8 = 60;
const REPEAT_DELAY_TICKS: u8 = 20;
const REPEAT_PERIOD_TICKS: u8 = 5;

/// A set of the console's ten buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, State)]
#[repr(transparent)]
pub struct Buttons(u16);

#[allow(missing_docs, reason = "each is named after its button")]
impl Buttons {
    pub const NONE: Self = Self(0);
    pub const A: Self = Self(1 << 0);
    pub const B: Self = Self(1 << 1);
    pub const SELECT: Self = Self(1 << 2);
    pub const START: Self = Self(1 << 3);
    pub const RIGHT: Self = Self(1 << 4);
    pub const LEFT: Self = Self(1 << 5);
    pub const UP: Self = Self(1 << 6);
    pub const DOWN: Self = Self(1 << 7);
    pub const R: Self = Self(1 << 8);
    pub const L: Self = Self(1 << 9);
    pub const ANY: Self = Self(0x3FF);
}

impl Buttons {
    /// The set with these bits, in the order of the GBA's key register. Other bits are dropped.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ANY.0)
    }

    /// The bits of this set, in the order of the GBA's key register.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Whether the two sets share a button.
    pub const fn any_of(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Buttons {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// Something that a player does with any one of some buttons.
pub trait Action: Copy {
    /// The buttons that it is bound to.
    fn buttons(self) -> Buttons;
}

impl Action for Buttons {
    fn buttons(self) -> Buttons {
        self
    }
}

/// One player's buttons, at this tick and the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Pad {
    now: Buttons,
    before: Buttons,
    until_repeat_ticks: u8,
}

impl Pad {
    /// Whether a button of `action` is down.
    pub fn held(self, action: impl Action) -> bool {
        self.now.any_of(action.buttons())
    }

    /// Whether a button of `action` went down at this tick.
    pub fn pressed(self, action: impl Action) -> bool {
        Buttons(self.now.0 & !self.before.0).any_of(action.buttons())
    }

    /// Whether the last held button of `action` came up at this tick.
    pub fn released(self, action: impl Action) -> bool {
        self.before.any_of(action.buttons()) && !self.held(action)
    }

    /// True when `action` is pressed, again after a third of a second, and then 12 times a second.
    pub fn repeated(self, action: impl Action) -> bool {
        self.pressed(action) || (self.held(action) && self.until_repeat_ticks == 0)
    }

    /// Where the d-pad points, with length 1 on the diagonals too; zero at rest.
    pub fn direction(self) -> Vec2 {
        const DIAGONAL: Fx = Fx::from_bits(46341);
        let axis = |less, more| i32::from(self.held(more)) - i32::from(self.held(less));
        let (x, y) = (axis(Buttons::LEFT, Buttons::RIGHT), axis(Buttons::UP, Buttons::DOWN));
        let step = if x != 0 && y != 0 { DIAGONAL } else { Fx::ONE };
        Vec2::new(step * x, step * y)
    }

    /// Starts a tick with `buttons` down. The console does this for the seats; a game does it for
    /// a pad of its own, such as the one that plays its attract replay.
    pub fn advance(&mut self, buttons: Buttons) {
        // Most seats are empty.
        if buttons | self.now | self.before == Buttons::NONE {
            return;
        }
        (self.before, self.now) = (self.now, buttons);
        self.until_repeat_ticks = if self.pressed(Buttons::ANY) {
            REPEAT_DELAY_TICKS
        } else if buttons == Buttons::NONE {
            0
        } else {
            self.until_repeat_ticks.checked_sub(1).unwrap_or(REPEAT_PERIOD_TICKS - 1)
        };
    }
}

/// A mouse or a finger. Only the desktop has one, so it is never more than an extra.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct Pointer {
    /// Its place on the screen.
    pub at: Point,
    /// Whether the main button is down.
    pub primary: bool,
    /// Whether the other button is down.
    pub secondary: bool,
}

/// One player's pointer, at this tick and the last. A game that wants clicks keeps one in its world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Mouse {
    now: Option<Pointer>,
    before: Option<Pointer>,
}

impl Mouse {
    /// Starts a tick, with what [`Tick::pointer`](crate::Tick::pointer) gives.
    pub fn advance(&mut self, pointer: Option<Pointer>) {
        (self.before, self.now) = (self.now, pointer);
    }

    /// Where it is, if it is over the picture.
    pub fn at(&self) -> Option<Point> {
        self.now.map(|pointer| pointer.at)
    }

    /// Where it is, if it has just moved or clicked. One that lies still leaves a cursor to the pad.
    pub fn pointed(&self) -> Option<Point> {
        self.clicked().or(self.at().filter(|&at| self.before.is_none_or(|before| before.at != at)))
    }

    /// Where it is, if the main button went down at this tick.
    pub fn clicked(&self) -> Option<Point> {
        self.at().filter(|_| self.went_down(|pointer| pointer.primary))
    }

    /// Whether the other button went down at this tick.
    pub fn cancelled(&self) -> bool {
        self.went_down(|pointer| pointer.secondary)
    }

    fn went_down(&self, is_down: fn(Pointer) -> bool) -> bool {
        self.now.is_some_and(is_down) && !self.before.is_some_and(is_down)
    }
}

/// Everything that reaches a game from outside in one tick. A replay is a list of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Input {
    /// The buttons that each seat holds.
    pub pads: [Buttons; SEATS],
    /// Each seat's pointer, if it has one.
    pub pointers: [Option<Pointer>; SEATS],
    /// A character typed on a keyboard.
    pub typed: Option<char>,
    /// Storage has just refused a record.
    pub save_failed: bool,
    /// The days since 1 January 1970, or 0 where there is no clock.
    pub day: u16,
    /// What has just come of a post.
    pub reply: Option<crate::outside::Reply>,
    /// Who is in the match, if it is one across machines.
    pub peers: crate::peers::Peers,
}

impl From<Buttons> for Input {
    /// The first seat holds `buttons`, and nothing else happens.
    fn from(buttons: Buttons) -> Self {
        let mut input = Self::BLANK;
        input.pads[0] = buttons;
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks at which `test` holds, while A is held for ticks 1 to 31.
    fn ticks_when(test: fn(Pad) -> bool) -> Vec<u32> {
        let mut pad = Pad::BLANK;
        let hits = (0..40).filter(|tick| {
            pad.advance(if (1..32).contains(tick) { Buttons::A } else { Buttons::NONE });
            test(pad)
        });
        hits.collect()
    }

    #[test]
    fn a_long_press_is_pressed_repeated_and_released() {
        assert_eq!(ticks_when(|pad| pad.pressed(Buttons::A | Buttons::B)), [1]);
        assert_eq!(ticks_when(|pad| pad.repeated(Buttons::A)), [1, 21, 26, 31]);
        assert_eq!(ticks_when(|pad| pad.released(Buttons::A)), [32]);
        assert_eq!(ticks_when(|pad| pad.held(Buttons::A)).len(), 31);
        assert!(ticks_when(|pad| pad.repeated(Buttons::B)).is_empty());
    }

    #[test]
    fn diagonals_are_no_faster_and_opposites_cancel() {
        let mut pad = Pad::BLANK;
        pad.advance(Buttons::UP | Buttons::RIGHT);
        assert_eq!(pad.direction().length(), Fx::ONE);
        pad.advance(Buttons::LEFT | Buttons::RIGHT | Buttons::DOWN);
        assert_eq!(pad.direction(), Vec2::px(0, 1));
    }
}
