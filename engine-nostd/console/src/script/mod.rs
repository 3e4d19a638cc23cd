//! Scripts: behaviour that takes many ticks, written in `.script` files.
//!
//! ```text
//! repeat 5
//!     ring 2
//!     wait 0.5s
//! end
//! wait until rung > 20
//! ```
//!
//! The game names what its scripts can do and ask with [`commands`](crate::commands), and gives
//! that type to [`content!`](crate::content) as it does a table's. docs/scripts.md describes the
//! language.
//!
//! ```
//! use pockstep::prelude::*;
//!
//! #[derive(State)]
//! struct Tower {
//!     script: Script,
//!     rung: u16,
//! }
//!
//! #[pockstep::commands]
//! impl Tower {
//!     fn ring(&mut self, times: u16) {
//!         self.rung += times;
//!     }
//!
//!     fn rung(&self) -> u16 {
//!         self.rung
//!     }
//! }
//!
//! fn update(tower: &mut Tower, tick: &mut Tick) {
//!     tick.run(tower, |tower| &mut tower.script);
//! }
//! ```

#[doc(hidden)]
pub mod format;
mod runner;
#[doc(hidden)]
pub mod values;

use crate::pack::ScriptId;
use crate::table::Shape;
use crate::{Pack, State, Table, Tick};
use format::{START, STRANDS, VARIABLES};

/// What a script acts on and asks. [`commands`](crate::commands) implements it.
pub trait Host {
    #[doc(hidden)]
    const SHAPE: Shape;

    /// Runs a command and gives its answer, unless there is no such command or argument.
    #[doc(hidden)]
    fn command(&mut self, tick: &mut Tick, index: u16, arguments: &[i32]) -> Option<i32>;
}

/// What an action gives to end its branch's tick, as a `wait 1` after it would. A game that then
/// leaves the script unrun for a while has an action that waits, such as a line of dialogue.
#[derive(Clone, Copy, Debug)]
pub struct Pause;

/// How far a [`Script`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
#[non_exhaustive]
pub enum Status {
    /// It reached its end, or is blank.
    Finished,
    /// It has more to do.
    Running,
    /// It did too much in one tick without waiting, and was stopped. The log names it.
    Runaway,
    /// It was run on another host than its own, or its state made no sense. The log names it.
    Broken,
}

/// One line of execution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
struct Strand {
    place: u16,
    /// When it goes on, by the script's clock.
    wake: u16,
}

impl Strand {
    #[inline(always)]
    fn ticks_left(self, clock: u16) -> i16 {
        self.wake.wrapping_sub(clock) as i16
    }
}

/// A running script: 88 bytes of plain data. A blank one does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Script {
    id: ScriptId,
    status: Status,
    stamp: u16,
    /// The ticks that it has been run for, so that a script which is not run stands still.
    clock: u16,
    strands: [Strand; STRANDS],
    variables: [i32; VARIABLES],
}

impl Script {
    /// The script `id`, about to start. A blank id gives one that has finished.
    pub fn new(id: ScriptId) -> Self {
        let mut script = Self { id, ..Self::BLANK };
        if id != ScriptId::BLANK {
            (script.status, script.strands[0].place) = (Status::Running, START);
        }
        script
    }

    /// Gives a new script the value at `index`, from 0, of its `takes` line. The others are zero.
    pub fn with<T: Table + Copy>(mut self, index: usize, value: T) -> Self {
        if let Some(variable) = self.variables.get_mut(index) {
            *variable = values::answer(value);
        }
        self
    }

    /// This script with no id, which is how to save it: another build may number its file anew.
    pub fn without_id(self) -> Self {
        Self { id: ScriptId::BLANK, ..self }
    }

    /// This script, as far on as `saved` had got. There is none if that was running other code.
    /// Comments make no difference, and nor do files that have been added or reordered, unless the
    /// script keeps an id in a variable.
    pub fn resumed(self, content: &Pack, saved: Self) -> Option<Self> {
        let is_under_way = saved.is_running() && saved.stamp != 0;
        let fits = !is_under_way || runner::stamp(content, self.id.0) == Some(saved.stamp);
        fits.then_some(Self { id: self.id, ..saved })
    }

    /// How far it has got.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether it has more to do.
    #[inline(always)]
    pub fn is_running(&self) -> bool {
        self.status == Status::Running
    }

    /// Runs for one tick. For a script that is a part of its host, use [`Tick::run`].
    #[inline]
    pub fn run<H: Host>(&mut self, host: &mut H, tick: &mut Tick) {
        if self.advance() {
            self.wake(host, tick);
        }
    }

    /// Counts a tick, and tells whether there is anything to do in it.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        self.is_running() && {
            self.clock = self.clock.wrapping_add(1);
            self.strands[0].ticks_left(self.clock) <= 0
        }
    }

    fn wake<H: Host>(&mut self, host: &mut H, tick: &mut Tick) {
        let commands = const { format::fingerprint(&H::SHAPE) };
        runner::run(self, tick, commands, &mut |tick, index, words| {
            host.command(tick, index, words)
        });
    }
}

impl Tick<'_> {
    /// Runs for one tick the script that `script` finds in its own `host`. If an action starts
    /// another in its place, that one takes over from the next tick.
    #[inline]
    pub fn run<H: Host>(&mut self, host: &mut H, script: impl Fn(&mut H) -> &mut Script) {
        if script(host).advance() {
            let mut running = core::mem::replace(script(host), Script::BLANK);
            running.wake(host, self);
            if !script(host).is_running() {
                *script(host) = running;
            }
        }
    }
}
