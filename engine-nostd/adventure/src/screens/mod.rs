//! The screens round a game: its title, its menu and its settings.
//!
//! ```
//! use pockstep::prelude::*;
//! use pockstep_adventure::Progress;
//! use pockstep_adventure::screens::{Title, TitleAnswer};
//! # use pockstep_adventure::{Brain, Story, tables::*};
//! # pockstep::content!(
//! #     mod art in "../../templates/adventure/content",
//! #     game: Rules, maps: Map, items: Item, things: Thing, people: Person, enemies: Enemy,
//! #     attacks: Attack, story: Story<'static>, brains: Brain<'static>,
//! # );
//!
//! #[derive(State)]
//! struct Front {
//!     title: Title,
//!     scratch: Progress,
//!     slot: Option<u8>,
//! }
//!
//! impl Game for Front {
//!     fn update(&mut self, tick: &mut Tick) {
//!         let rules = tick.content().table(art::GAME);
//!         let answer = self.title.update(tick, rules, &mut self.scratch);
//!         if let Some(TitleAnswer::Play { slot, .. }) = answer {
//!             self.slot = Some(slot);
//!         }
//!     }
//!
//!     fn draw(&self, frame: &mut Frame) {
//!         self.title.draw(frame, frame.content().table(art::GAME));
//!     }
//! }
//!
//! # fn main() {
//! let mut front = pockstep_test::Tester::<Front>::power_on(&CONTENT);
//! front.play("30 -\n1 a\n30 -\n1 a");
//! assert_eq!(front.game().slot, Some(0));
//! # }
//! ```

mod chart;
mod menu;
mod settings;
mod title;

#[cfg(not(target_os = "none"))]
pub(crate) use menu::FOOT_PX;
pub use menu::{GameMenu, MenuAnswer};
pub use settings::SettingsMenu;
pub use title::{SLOTS, Title, TitleAnswer};
