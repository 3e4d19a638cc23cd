//! State machines.

use crate::State;
use crate::math::Ticks;

/// The state that a screen or an enemy is in, and how long it has been there. A blank machine is
/// in the blank state, which for an enum is its first variant.
///
/// Call [`advance`](Self::advance) once a tick, before the rules. Each state then sees
/// [`just_entered`](Self::just_entered) at exactly one tick, wherever [`go`](Self::go) was called.
///
/// ```
/// use pockstep::prelude::*;
///
/// #[derive(Clone, Copy, State)]
/// enum Turret {
///     Aim,
///     Fire,
/// }
///
/// let (mut turret, mut shots) = (Machine::<Turret>::BLANK, 0);
/// for _ in 0..100 {
///     turret.advance();
///     match turret.state() {
///         Turret::Aim if turret.age() == Ticks(30) => turret.go(Turret::Fire),
///         Turret::Fire if turret.just_entered() => shots += 1,
///         Turret::Fire if turret.age() == Ticks(10) => turret.go(Turret::Aim),
///         _ => {}
///     }
/// }
/// assert_eq!(shots, 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Machine<S> {
    state: S,
    /// The calls of `advance` since the last `go`.
    advances: Ticks,
}

impl<S: Copy> Machine<S> {
    /// A machine that is about to enter `state`.
    pub const fn new(state: S) -> Self {
        Self { state, advances: Ticks::ZERO }
    }

    /// The state that it is in.
    #[inline]
    pub fn state(&self) -> S {
        self.state
    }

    /// Changes to `state` at once. Going to the present state starts it again.
    #[inline]
    pub fn go(&mut self, state: S) {
        *self = Self::new(state);
    }

    /// Starts a tick.
    #[inline]
    pub fn advance(&mut self) {
        self.advances.count_up();
    }

    /// The time in this state: zero until the end of its first tick.
    #[inline]
    pub fn age(&self) -> Ticks {
        self.advances - Ticks(1)
    }

    /// Whether this is the first tick that started in this state.
    #[inline]
    pub fn just_entered(&self) -> bool {
        self.advances == Ticks(1)
    }
}
