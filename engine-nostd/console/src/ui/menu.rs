//! A list of actions, toggles, sliders and choices.

use core::ops::Range;

use embedded_graphics::geometry::Point;

use super::{Cue, Key, round, step};
use crate::engine::system;
use crate::input::{Action, Buttons, Mouse};
use crate::text::{Ink, Words};
use crate::video::Cells;
use crate::{Frame, State, Tick};

const ROW_PX: i32 = 13;
const MARGIN_PX: i32 = 7;
/// The top of a slider, which starts at 0.
const SLIDER_TOP: u8 = 8;
const SLIDER_BAR_PX: i32 = 6;

/// One line of a [`Menu`]. `K` is whatever the game tells its rows apart by.
#[derive(Clone, Copy)]
pub struct Row<'w, K> {
    key: K,
    label: Words<'w>,
    control: Control<'w>,
}

#[derive(Clone, Copy)]
enum Control<'w> {
    Action,
    Toggle(bool),
    Slider(u8),
    Choice(Words<'w>),
}

impl<'w, K> Row<'w, K> {
    /// A row to choose.
    pub fn action(key: K, label: impl Into<Words<'w>>) -> Self {
        Self { key, label: label.into(), control: Control::Action }
    }

    /// A switch.
    pub fn toggle(key: K, label: impl Into<Words<'w>>, on: bool) -> Self {
        Self { key, label: label.into(), control: Control::Toggle(on) }
    }

    /// One of several values, which the game steps through. `value` names the present one. With
    /// the cursor on it, the row has an arrow at each end.
    pub fn choice(key: K, label: impl Into<Words<'w>>, value: impl Into<Words<'w>>) -> Self {
        Self { key, label: label.into(), control: Control::Choice(value.into()) }
    }

    /// A level from 0 to 8.
    pub fn slider(key: K, label: impl Into<Words<'w>>, level: u8) -> Self {
        Self { key, label: label.into(), control: Control::Slider(level.min(SLIDER_TOP)) }
    }
}

/// What the player did in a [`Menu`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer<K> {
    /// Chose an action.
    Chose(K),
    /// Set a switch.
    Toggled(K, bool),
    /// Set a slider.
    Slid(K, u8),
    /// Asked for a choice's previous value, -1, or its next, 1.
    Stepped(K, i8),
    /// Pressed B.
    Back,
}

impl<K> Answer<K> {
    /// The key of the row that it is about. B is about none.
    pub fn key(self) -> Option<K> {
        match self {
            Self::Chose(key)
            | Self::Toggled(key, _)
            | Self::Slid(key, _)
            | Self::Stepped(key, _) => Some(key),
            Self::Back => None,
        }
    }
}

/// A cursor in a list of rows. The rows are given to each call, so they show the game's own values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Menu {
    row: u8,
}

impl Menu {
    /// The row that the cursor is on, from 0.
    pub fn row(&self) -> usize {
        self.row.into()
    }

    /// Follows the pad of `seat` for one tick.
    pub fn update<K: Copy>(
        &mut self,
        tick: &mut Tick,
        seat: usize,
        rows: &[Row<K>],
    ) -> Option<Answer<K>> {
        let down = step(tick, seat, Buttons::UP, Buttons::DOWN);
        self.row = round(self.row, down, rows.len());
        if down != 0 {
            Cue::Move.play(tick);
        }
        let &Row { key, control, .. } = rows.get(self.row())?;
        let (pad, right) = (tick.menu_pad(seat), step(tick, seat, Buttons::LEFT, Buttons::RIGHT));
        let (cue, answer) = match control {
            _ if pad.pressed(Key::Back) => (Cue::Back, Some(Answer::Back)),
            Control::Action if pad.pressed(Key::Accept) => (Cue::Choose, Some(Answer::Chose(key))),
            Control::Toggle(on)
                if pad.pressed(Key::Accept.buttons() | Buttons::LEFT | Buttons::RIGHT) =>
            {
                (Cue::Choose, Some(Answer::Toggled(key, !on)))
            }
            Control::Slider(level) if right != 0 => {
                match level.checked_add_signed(right as i8).filter(|&level| level <= SLIDER_TOP) {
                    Some(level) => (Cue::Move, Some(Answer::Slid(key, level))),
                    None => (Cue::Refuse, None),
                }
            }
            Control::Choice(_) if right != 0 || pad.pressed(Key::Accept) => {
                (Cue::Choose, Some(Answer::Stepped(key, if right < 0 { -1 } else { 1 })))
            }
            _ => return None,
        };
        cue.play(tick);
        answer
    }

    /// Follows `mouse` over the menu as it is drawn in `area`. A click does what A would, sets a
    /// slider, or steps a choice back if it is on the left half; the other button is B.
    pub fn point<K: Copy>(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        area: Cells,
        rows: &[Row<K>],
    ) -> Option<Answer<K>> {
        if mouse.cancelled() {
            Cue::Back.play(tick);
            return Some(Answer::Back);
        }
        let (corner, shown) = self.lay_out(area, rows.len());
        let at = Some(mouse.pointed()? - corner)
            .filter(|at| (0..area.size().x).contains(&at.x) && at.y >= 0)?;
        let row = Some(shown.start + (at.y / ROW_PX) as usize).filter(|row| shown.contains(row))?;
        // A list that scrolls with the cursor would run away from a pointer that only hovers.
        if row != self.row() && (shown.len() == rows.len() || mouse.clicked().is_some()) {
            self.row = row as u8;
            Cue::Move.play(tick);
        }
        mouse.clicked()?;
        Cue::Choose.play(tick);
        let Row { key, control, .. } = rows[row];
        Some(match control {
            Control::Action => Answer::Chose(key),
            Control::Toggle(on) => Answer::Toggled(key, !on),
            Control::Choice(_) => {
                Answer::Stepped(key, if at.x < area.size().x / 2 { -1 } else { 1 })
            }
            Control::Slider(_) => {
                let bars_left = (area.size().x - MARGIN_PX - 2 - at.x) / SLIDER_BAR_PX;
                Answer::Slid(key, SLIDER_TOP.saturating_sub(bars_left.max(0) as u8))
            }
        })
    }

    /// Draws a panel over `area`, with the rows in the middle of it. A row is 13 pixels high; if
    /// they do not all fit, the list scrolls with the cursor.
    pub fn draw<K>(&self, frame: &mut Frame, area: Cells, rows: &[Row<K>]) {
        frame.panel(area);
        let (corner, shown) = self.lay_out(area, rows.len());
        self.draw_rows(frame, corner, area.size().x, shown.start, &rows[shown]);
    }

    /// Which of `count` rows show in `area`, and the top left corner of the first of those.
    fn lay_out(&self, area: Cells, count: usize) -> (Point, Range<usize>) {
        let fit = ((area.size().y - 8).max(ROW_PX) as u32 / ROW_PX as u32) as usize;
        let shown = count.min(fit);
        let top = (area.size().y - shown as i32 * ROW_PX) / 2 - 1;
        let first = self.row().saturating_sub(shown / 2).min(count - shown);
        (area.corner() + Point::new(0, top), first..first + shown)
    }

    /// Draws `rows`, of which the first is row `first` of the menu, with no panel.
    pub(super) fn draw_rows<K>(
        &self,
        frame: &mut Frame,
        corner: Point,
        width_px: i32,
        first: usize,
        rows: &[Row<K>],
    ) {
        frame.camera((0, 0));
        let (left, right, now) =
            (corner.x + MARGIN_PX, corner.x + width_px - MARGIN_PX, frame.now());
        for (index, row) in rows.iter().enumerate() {
            let (y, is_current) = (corner.y + index as i32 * ROW_PX, first + index == self.row());
            frame.text(row.label, (left + 11, y)).ink(if is_current {
                Ink::Gold
            } else {
                Ink::White
            });
            // At the row's ends, because a long value leaves no room for one beside it.
            let has_arrows = is_current && matches!(row.control, Control::Choice(_));
            if has_arrows {
                frame.text("◀", (left + 2, y)).ink(Ink::Gold);
                frame.text("▶", (right - 2, y)).ink(Ink::Gold);
            } else if is_current {
                frame.sprite(system::CURSOR, (left + 4, y + 7)).animate(now).on_top();
            }
            let (sheet, half_width_px, index) = match row.control {
                Control::Action => continue,
                Control::Choice(value) => {
                    let end = right - if has_arrows { 4 } else { 1 };
                    frame.text(value, (end, y)).right().ink(Ink::Blue);
                    continue;
                }
                Control::Toggle(on) => (system::TOGGLE, 8, on.into()),
                Control::Slider(level) => (system::SLIDER, 24, level.into()),
            };
            frame.sprite(sheet, (right - 2 - half_width_px, y + 7)).frame(index).on_top();
        }
    }
}
