//! The screens round a game: its title, its menu and its settings.

mod chart;
mod menu;
mod settings;
mod title;

#[cfg(not(target_os = "none"))]
pub(crate) use menu::FOOT_PX;
pub use menu::{GameMenu, MenuAnswer};
pub use settings::SettingsMenu;
pub use title::{SLOTS, Title, TitleAnswer};
