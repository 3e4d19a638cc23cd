//! What the screens' menus share.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, Row};

use crate::art::text;

/// The panel for a menu of `rows` rows, whose top left cell is (`x`, `y`).
pub(crate) const fn area(x: u8, y: u8, width: u8, rows: usize) -> Cells {
    Cells::new(x, y, width, (rows as u8 * 13 + 10).div_ceil(8))
}

/// Follows both the pad of `seat` and the mouse.
pub(crate) fn follow<K: Copy>(
    menu: &mut Menu,
    tick: &mut Tick,
    (seat, mouse): (usize, &Mouse),
    area: Cells,
    rows: &[Row<K>],
) -> Option<Answer<K>> {
    menu.update(tick, seat, rows).or_else(|| menu.point(tick, mouse, area, rows))
}

/// -1, 0 or 1, as the first pad presses left or right.
pub(crate) fn sideways(tick: &Tick) -> i32 {
    let pad = tick.pad(0);
    i32::from(pad.repeated(Buttons::RIGHT)) - i32::from(pad.repeated(Buttons::LEFT))
}

/// Asks before something is lost, with its cursor on no. Unlike `ui::Confirm`, it takes the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) struct Question {
    menu: Menu,
    /// The column of cells that it is centred on.
    middle: u8,
}

impl Question {
    pub(crate) const ON_SCREEN: Self = Self { menu: Menu::BLANK, middle: 15 };
    /// One that keeps clear of the table's sides.
    pub(crate) const ON_BOARD: Self = Self { menu: Menu::BLANK, middle: 13 };

    pub(crate) fn update(&mut self, tick: &mut Tick, hands: (usize, &Mouse)) -> Option<bool> {
        let answers = self.answers();
        let answer = follow(&mut self.menu, tick, hands, answers, &Self::rows())?;
        Some(answer == Answer::Chose(true))
    }

    /// Draws `words`, of up to two lines, and the answers.
    pub(crate) fn draw(&self, frame: &mut Frame, words: TextId) {
        frame.panel(Cells::new(self.middle.saturating_sub(10), 5, 20, 5));
        frame.text(words, (8 * i32::from(self.middle), 46)).centred().wrap(144);
        self.menu.draw(frame, self.answers(), &Self::rows());
    }

    fn answers(&self) -> Cells {
        area(self.middle.saturating_sub(4), 10, 8, 2)
    }

    fn rows() -> [Row<'static, bool>; 2] {
        [Row::action(false, text::NO), Row::action(true, text::YES)]
    }
}
