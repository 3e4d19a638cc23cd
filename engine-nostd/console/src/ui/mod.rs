//! Menus and screens, with one look and feel for every game.
//!
//! Each is plain data with an `update` and a `draw`, and plays its own sounds.
//!
//! ```
//! use pockstep::prelude::*;
//! use pockstep::ui::{Answer, Menu, Row};
//!
//! #[derive(Clone, Copy)]
//! enum Item {
//!     Hints,
//!     Play,
//! }
//!
//! #[derive(State)]
//! struct Options {
//!     menu: Menu,
//!     hints: bool,
//!     is_playing: bool,
//! }
//!
//! impl Options {
//!     fn rows(&self) -> [Row<'static, Item>; 2] {
//!         [Row::toggle(Item::Hints, "Hints", self.hints), Row::action(Item::Play, "Play")]
//!     }
//! }
//!
//! impl Game for Options {
//!     fn update(&mut self, tick: &mut Tick) {
//!         let rows = self.rows();
//!         match self.menu.update(tick, 0, &rows) {
//!             Some(Answer::Toggled(_, on)) => self.hints = on,
//!             Some(Answer::Chose(_)) => self.is_playing = true,
//!             _ => {}
//!         }
//!     }
//!
//!     fn draw(&self, frame: &mut Frame) {
//!         self.menu.draw(frame, Cells::centred(14, 6), &self.rows());
//!     }
//! }
//! ```

mod confirm;
mod menu;
mod name_entry;
mod pause;
mod scenes;
mod setting;

pub use confirm::Confirm;
pub use menu::{Answer, Menu, Row};
pub use name_entry::NameEntry;
pub use pause::{PauseAnswer, PauseMenu};
pub use scenes::Scenes;
pub use setting::Setting;

use crate::Tick;
use crate::engine::system;
use crate::input::{Action, Buttons};
use crate::pack::SoundId;

/// What the buttons mean in every menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A or Start.
    Accept,
    /// B.
    Back,
}

impl Action for Key {
    fn buttons(self) -> Buttons {
        match self {
            Self::Accept => Buttons::A | Buttons::START,
            Self::Back => Buttons::B,
        }
    }
}

/// The sounds of every menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The cursor moved.
    Move,
    /// Something was chosen.
    Choose,
    /// A menu closed.
    Back,
    /// That cannot be done.
    Refuse,
}

impl Cue {
    /// Plays it, over a game's own effects.
    pub fn play(self, tick: &mut Tick) {
        let sound: SoundId = match self {
            Self::Move => system::MOVE,
            Self::Choose => system::CHOOSE,
            Self::Back => system::BACK,
            Self::Refuse => system::REFUSE,
        };
        tick.play(sound).priority(u8::MAX);
    }
}

/// -1, 0 or 1, as `less` or `more` repeats on the pad of `seat`.
pub(crate) fn step(tick: &Tick, seat: usize, less: Buttons, more: Buttons) -> i32 {
    let pad = tick.menu_pad(seat);
    i32::from(pad.repeated(more)) - i32::from(pad.repeated(less))
}

/// `place` moved by `step` round a ring of `count` values, as after [`Answer::Stepped`].
///
/// ```
/// use pockstep::ui::stepped;
///
/// assert_eq!([stepped(0, -1, 3), stepped(2, 1, 3), stepped(0, 1, 0)], [2, 0, 0]);
/// ```
pub fn stepped(place: usize, step: i32, count: usize) -> usize {
    (place as i32 + step).rem_euclid(count.max(1) as i32) as usize
}

/// Like [`stepped`] by one, with no division.
fn round(index: u8, step: i32, count: usize) -> u8 {
    match i32::from(index) + step {
        ..0 => count.saturating_sub(1) as u8,
        moved if moved as usize >= count => 0,
        moved => moved as u8,
    }
}
