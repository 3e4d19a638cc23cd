//! A small virtual console that runs the same on the desktop, the Game Boy Advance and the
//! PicoSystem. It needs no `std`, no allocator and no floats.
//!
//! A [`Game`] is one value and two functions:
//!
//! ```
//! use pockstep::prelude::*;
//!
//! pockstep::content!(mod art); // Typed ids for the files in content/.
//!
//! #[derive(State)]
//! struct Pointer {
//!     at: Vec2,
//! }
//!
//! impl Game for Pointer {
//!     fn update(&mut self, tick: &mut Tick) {
//!         self.at += tick.pad(0).direction();
//!     }
//!
//!     fn draw(&self, frame: &mut Frame) {
//!         frame.sprite(art::CURSOR, self.at);
//!     }
//! }
//! # fn main() {}
//! ```
//!
//! | To | See |
//! |---|---|
//! | read buttons, play sound, save | [`Tick`], [`input`], [`audio`], [`save`] |
//! | draw | [`Frame`], [`video`], [`text`], [`ui`], [`particles`] |
//! | keep a world | [`state`], [`memory`], [`math`], [`collision`] |
//! | give it behaviour | [`rules`], [`script`], [`path`] |
//! | use files | [`content!`], [`table`], [`level`], [`pack`] |
//! | play across machines | [`peers`] |
//! | know the date, or post to the web | [`outside`] |
//! | try things while it runs | [`mod@shell`] |
//! | find what is slow | [`scope!`] |
//! | have replays made | [`bot`] |
//!
//! Names follow three rules. `update` takes the [`Tick`], and `advance` moves a thing on by a tick
//! without it. A unit comes last, as in `width_px`. A shape's middle is its `centre`.
#![cfg_attr(not(test), no_std)]
#![cfg_attr(not(test), deny(clippy::large_stack_frames))]

// The macros name this crate, and it uses them too.
extern crate self as pockstep;

pub mod audio;
pub mod bot;
pub mod collision;
#[doc(hidden)]
pub mod engine;
mod game;
pub mod input;
pub mod level;
pub mod logging;
pub mod math;
pub mod memory;
mod optional;
pub mod outside;
pub mod pack;
pub mod particles;
pub mod path;
pub mod peers;
#[doc(hidden)]
pub mod profile;
pub mod rules;
pub mod save;
pub mod script;
mod settings;
pub mod shell;
mod slot;
pub mod state;
pub mod table;
pub mod target;
pub mod text;
mod tick;
pub mod ui;
pub mod video;

pub use game::Game;
pub use pack::Pack;
pub use settings::Settings;
pub use slot::{Games, Slot};
pub use state::State;
pub use table::Table;
pub use tick::Tick;
pub use video::Frame;
pub use {bytemuck, embedded_graphics, heapless, log};

/// Declares a module of typed ids for the files in the crate's `content/` folder, and a constant
/// `CONTENT` from which the tool builds the pack.
///
/// | Form | Meaning |
/// |---|---|
/// | `content!(mod art)` | `content/moth.png` becomes `art::MOTH`, and the string `Play` becomes `art::text::PLAY`. |
/// | `content!(mod art, rules: Rules)` | `rules.toml` or `rules.xml` is a [`Table`] of type `Rules`, or every such file in `rules/` is. |
/// | `content!(mod art, maps: Stage)` | The objects and properties of each Tiled map in `maps/` fill a `Stage`: see [`level`]. |
/// | `content!(mod art, waves: Sky)` | `waves.script`, or every script in `waves/`, uses the [`commands`] of `Sky`. |
/// | `content!(mod art in "content/moth")` | Another folder, whose name becomes the game's. |
/// | `content!(mod art, games = [a::CONTENT])` | A launcher's games, in the order of its slot. |
pub use pockstep_macros::content;
#[cfg(not(any(pockstep_gba, pockstep_picosystem)))]
pub use pockstep_macros::hot_anywhere as hot;
#[cfg(pockstep_gba)]
pub use pockstep_macros::hot_gba as hot;
#[cfg(pockstep_picosystem)]
pub use pockstep_macros::hot_picosystem as hot;
pub use pockstep_macros::{State, Table, commands, shell};

/// What nearly every game uses.
pub mod prelude {
    pub use embedded_graphics::geometry::Point;

    pub use crate::collision::{Body, BroadPhase, Circle, OrientedBox, Overlaps, Rect};
    pub use crate::input::{Action, Buttons, Pad};
    pub use crate::level::{Camera, Follow, Level, LevelId};
    pub use crate::math::{Angle, Fx, Random, Ticks, Vec2};
    pub use crate::memory::{Handle, Machine, Pool, Queue};
    pub use crate::pack::ScriptId;
    pub use crate::pack::{FontId, MapId, MusicId, PaletteId, SoundId, SpriteId, TableId, TextId};
    pub use crate::rules::{Latch, Mover, Placed, Query, Total};
    pub use crate::save::Record;
    pub use crate::script::Script;
    pub use crate::shell::Shell;
    pub use crate::table::List;
    pub use crate::text::Ink;
    pub use crate::video::{Blend, Cells, Colour, HEIGHT, Layer, WIDTH};
    pub use crate::{Frame, Game, Pack, State, Table, Tick};
}
