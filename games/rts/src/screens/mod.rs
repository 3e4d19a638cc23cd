//! The screens round a battle.

mod briefing;
mod ending;
mod help;
mod loading;
mod results;
mod skirmish;
mod title;

pub(crate) use briefing::Briefing;
pub(crate) use ending::{draw_ending, update_ending};
pub(crate) use help::Help;
pub(crate) use loading::draw_loading;
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Key, Menu, Row};
pub(crate) use results::Results;
pub(crate) use skirmish::{Setup, Skirmish};
pub(crate) use title::Title;

use crate::{Screen, art};

/// The picture behind a screen, if it has one.
pub(crate) fn backdrop(screen: Screen) -> Option<MapId> {
    match screen {
        Screen::Battle | Screen::Parade | Screen::Help | Screen::Exit => None,
        Screen::Title => Some(art::TITLE_SKY),
        Screen::Ending => Some(art::HOMECOMING),
        _ => Some(art::ORBIT),
    }
}

/// Follows both the first pad and the mouse over a menu.
pub(crate) fn answer<K: Copy>(
    menu: &mut Menu,
    tick: &mut Tick,
    mouse: &Mouse,
    area: Cells,
    rows: &[Row<K>],
) -> Option<Answer<K>> {
    menu.update(tick, 0, rows).or_else(|| menu.point(tick, mouse, area, rows))
}

fn is_accepted(tick: &Tick, mouse: &Mouse) -> bool {
    tick.menu_pad(0).pressed(Key::Accept) || mouse.clicked().is_some()
}

fn is_cancelled(tick: &Tick, mouse: &Mouse) -> bool {
    tick.menu_pad(0).pressed(Key::Back) || mouse.cancelled()
}
