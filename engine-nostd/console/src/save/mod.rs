//! Records that outlast a power cut.
//!
//! A game sees what it saved at once. Storage follows a few ticks behind, and at every moment
//! holds either the old record or the new one.
//!
//! ```
//! use pockstep::prelude::*;
//! # use pockstep::target::{Console, Input, STORAGE_BYTES};
//!
//! #[derive(State)]
//! struct Best {
//!     score: u32,
//! }
//!
//! impl Record for Best {
//!     const NAME: &str = "best";
//!     const VERSION: u16 = 1;
//! }
//!
//! #[derive(State)]
//! struct Tapper {
//!     best: Best,
//!     is_unsaved: bool,
//! }
//!
//! impl Game for Tapper {
//!     fn start(&mut self, tick: &mut Tick) {
//!         // With nothing saved yet, the score stays blank.
//!         let _ = tick.load(&mut self.best);
//!     }
//!
//!     fn update(&mut self, tick: &mut Tick) {
//!         if tick.pad(0).pressed(Buttons::A) {
//!             self.best.score += 1;
//!             self.is_unsaved = tick.save(&self.best).is_err();
//!         }
//!         self.is_unsaved |= tick.save_failed();
//!     }
//!
//!     fn draw(&self, _: &mut Frame) {}
//! }
//! # let pack = Pack::new(&[pockstep::pack::format::MAGIC, 9, 0, 0, 1, 0, 1, 9, 0]).unwrap();
//! # let (mut storage, mut place) = ([0xFF; STORAGE_BYTES], Box::new_uninit());
//! # let console = Console::<Tapper>::power_on(&mut place, pack, &mut storage);
//! # console.update(&Input::from(Buttons::A));
//! # while console.is_saving() { console.persist(&mut storage).unwrap() }
//! # assert_eq!(Console::<Tapper>::power_on(&mut place, pack, &mut storage).game().best.score, 1);
//! ```

pub(crate) mod flash;
mod format;
mod journal;
mod ledger;
mod memory_flash;
mod mount;
mod named;
mod record;
mod records;
pub(crate) mod storage;
#[cfg(test)]
mod tests;

pub(crate) use journal::Journal;
#[cfg(not(target_os = "none"))]
pub use named::SavedGame;
pub use record::{LoadError, Record, SaveError};
pub(crate) use records::Records;
// Targets reach these through `crate::target`.
#[doc(hidden)]
pub use {
    flash::FlashStorage,
    memory_flash::MemoryFlash,
    storage::{STORAGE_BYTES, Storage, StorageError},
};
