//! The screens round a battle.

mod briefing;
mod ending;
mod help;
mod results;
mod skirmish;
mod title;

pub(crate) use briefing::Briefing;
pub(crate) use ending::{draw_ending, update_ending};
pub(crate) use help::Help;
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Key, Menu, Row};
pub(crate) use results::Results;
pub(crate) use skirmish::{Setup, Skirmish};
pub(crate) use title::Title;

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
