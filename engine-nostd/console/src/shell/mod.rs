//! An in-game console, for running a game's commands and for reading, setting and watching its
//! values. docs/shell.md tells how it is worked.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! #[derive(State)]
//! struct Cave {
//!     hero: Vec2,
//!     lives: u8,
//!     shell: Shell,
//! }
//!
//! #[pockstep::shell(lives, x = hero.x)]
//! impl Cave {
//!     fn warp(&mut self, x: Fx, y: Fx) {
//!         self.hero = Vec2::new(x, y);
//!     }
//! }
//!
//! impl Game for Cave {
//!     fn update(&mut self, tick: &mut Tick) {
//!         if tick.shell(self) {
//!             return;
//!         }
//!         self.hero += tick.pad(0).direction();
//!     }
//!
//!     fn draw(&self, frame: &mut Frame) {
//!         frame.shell(self);
//!     }
//! }
//! ```

mod draw;
mod edit;
mod line;
mod run;
#[doc(hidden)]
pub mod values;

use heapless::{String, Vec};

use crate::input::{Buttons, CHORD_TICKS};
use crate::table::Shape;
use crate::{Frame, State, Tick};
use line::Line;

/// Both handhelds have these. Start is left out, since a pause menu would take it.
const CHORD: Buttons =
    Buttons::from_bits(Buttons::A.bits() | Buttons::B.bits() | Buttons::R.bits());
const TOGGLE_KEY: char = '`';
const MAX_HISTORY: usize = 6;
const MAX_ANSWERS: usize = 3;
const MAX_WATCHES: usize = 4;
/// More than a row of the panel has room for.
const ANSWER_BYTES: usize = 52;

/// What a shell can call and read. [`shell`](macro@crate::shell) implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no commands for a shell",
    note = "put `#[pockstep::shell]` on an `impl` block of it"
)]
pub trait Commands {
    #[doc(hidden)]
    fn entries(&self) -> &'static [Entry];

    #[doc(hidden)]
    fn own_shell(&self) -> &Shell;

    #[doc(hidden)]
    fn own_shell_mut(&mut self) -> &mut Shell;

    /// The value of a live entry.
    #[doc(hidden)]
    fn peek(&self, index: u8) -> Option<u32>;

    /// Runs a command or sets a value, and gives the answer.
    #[doc(hidden)]
    fn call(&mut self, tick: &mut Tick, index: u8, arguments: &[u32]) -> Option<u32>;
}

/// A command, or a value, which is a command that takes and gives that value.
#[doc(hidden)]
#[derive(Debug)]
pub struct Entry {
    pub name: &'static str,
    pub parameters: &'static [(&'static str, &'static Shape)],
    pub answer: Option<&'static Shape>,
    /// Whether the answer can be had at any time, from the world alone.
    pub is_live: bool,
}

/// The console's line, history and watches: about 500 bytes. Keep it in a field called `shell`.
///
/// It is a part of the world, so it is replayed and rewound with the rest.
#[derive(State)]
pub struct Shell {
    is_open: bool,
    chord_ticks: u8,
    line: Line,
    /// 0 is the line, 1 and more are the rows of the list, and -1 and less go back in history.
    cursor: i16,
    history: Vec<Line, MAX_HISTORY>,
    answers: Vec<Answer, MAX_ANSWERS>,
    /// Indices of live entries.
    watches: Vec<u8, MAX_WATCHES>,
}

#[derive(State)]
struct Answer {
    text: String<ANSWER_BYTES>,
    is_refusal: bool,
}

impl Shell {
    /// Whether it is open, and has the keyboard and the first pad.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// What it answered to the last line, for a test to read.
    pub fn last_answer(&self) -> Option<&str> {
        self.answers.last().map(|answer| answer.text.as_str())
    }

    #[inline]
    fn is_asked_for(&mut self, tick: &Tick) -> bool {
        let is_held = tick.input.pads[0] == CHORD;
        self.chord_ticks = if is_held { self.chord_ticks.saturating_add(1) } else { 0 };
        tick.typed() == Some(TOGGLE_KEY)
            || (self.chord_ticks == CHORD_TICKS && tick.allows_debug_chords())
    }
}

impl Tick<'_> {
    /// Runs the shell of `world`, and tells whether it has used this tick's input. Call it first in
    /// `update`, and return if it has: the game then stands still while the shell is open.
    #[inline]
    #[must_use = "the game should stand still while the shell is open"]
    pub fn shell(&mut self, world: &mut impl Commands) -> bool {
        let shell = world.own_shell_mut();
        if shell.is_open {
            work(world, self);
            return true;
        }
        shell.is_open = shell.is_asked_for(self);
        shell.is_open
    }

    fn allows_debug_chords(&self) -> bool {
        self.shared.is_unlocked() || self.load_settings().debug_chords
    }
}

/// The shell is out of the world meanwhile, so a command may reset all of that.
#[cold]
#[inline(never)]
fn work(world: &mut dyn Commands, tick: &mut Tick) {
    let mut shell = core::mem::replace(world.own_shell_mut(), Shell::BLANK);
    shell.edit(world, tick);
    *world.own_shell_mut() = shell;
}

impl Frame<'_> {
    /// Draws the shell of `world` if it is open, and its watches in any case. Call it last.
    #[inline]
    pub fn shell(&mut self, world: &impl Commands) {
        let shell = world.own_shell();
        if shell.is_open || !shell.watches.is_empty() {
            shell.draw(world, self);
        }
    }
}

/// Adds `item`, in place of the oldest if the list is full.
fn push_newest<T, const N: usize>(list: &mut Vec<T, N>, item: T) {
    if list.is_full() {
        list.remove(0);
    }
    _ = list.push(item);
}
