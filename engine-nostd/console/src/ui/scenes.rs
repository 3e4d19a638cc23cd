//! Screens that fade into one another.

use crate::math::{Fx, Ticks};
use crate::memory::Machine;
use crate::profile::{Field, PoolVisitor, Sight};
use crate::state::{Malformed, Sink, Source};
use crate::video::Colour;
use crate::{Frame, State};

/// How long a fade takes each way. A power of two, so that its share needs no division.
const FADE_TICKS: u8 = 8;

/// A [`Machine`] of screens that goes through black between them, where loading cannot be seen.
/// A blank one fades in on the first screen.
///
/// `pockstep soak` checks that a player can leave each of these screens.
#[derive(Clone, Copy, Debug)]
pub struct Scenes<S> {
    machine: Machine<S>,
    next: Option<S>,
    /// From 0, which is black, to `FADE_TICKS`.
    light: u8,
}

// Not derived, so that the tool can see which screen is showing.
impl<S: State> State for Scenes<S> {
    const BLANK: Self = Self { machine: Machine::BLANK, next: None, light: 0 };

    fn write(&self, sink: &mut dyn Sink) {
        self.machine.write(sink);
        self.next.write(sink);
        self.light.write(sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.machine.read(source)?;
        self.next.read(source)?;
        self.light.read(source)
    }

    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        // A machine's written form starts with the number of its state's variant.
        let mut number = None;
        self.machine.write(&mut |bytes: &[u8]| number = number.or(bytes.first().copied()));
        visitor(field, Sight::Screen(number.unwrap_or(0)));
    }
}

impl<S: Copy> Scenes<S> {
    /// The screen that is showing.
    pub fn current(&self) -> S {
        self.machine.state()
    }

    /// How long it has been showing.
    pub fn age(&self) -> Ticks {
        self.machine.age()
    }

    /// Whether it is fading out, when it should take no more input.
    pub fn is_leaving(&self) -> bool {
        self.next.is_some()
    }

    /// Changes to `screen` at once.
    pub fn cut_to(&mut self, screen: S) {
        self.machine.go(screen);
        self.next = None;
    }

    /// Starts to fade out, toward `screen`.
    pub fn fade_to(&mut self, screen: S) {
        self.next = Some(screen);
    }

    /// Starts a tick. When a fade reaches black, it gives the new screen for the game to set up.
    pub fn advance(&mut self) -> Option<S> {
        self.machine.advance();
        let Some(next) = self.next else {
            self.light = FADE_TICKS.min(self.light.saturating_add(1));
            return None;
        };
        self.light = self.light.saturating_sub(1);
        (self.light == 0).then(|| {
            self.cut_to(next);
            next
        })
    }

    /// Applies the fade, if one is under way.
    pub fn draw(&self, frame: &mut Frame) {
        const STEP: Fx = Fx::ratio(1, FADE_TICKS as i32);
        if self.light < FADE_TICKS {
            frame.fade(Colour::BLACK, STEP * i32::from(FADE_TICKS - self.light));
        }
    }
}
