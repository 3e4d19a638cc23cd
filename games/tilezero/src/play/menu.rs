//! The menu on Start, which is also the pause.

use pockstep::heapless::Vec;
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Cue, Menu, Row};

use super::{Occasion, Phase, Play, strip};
use crate::Screen;
use crate::art::text;
use crate::ladder::Ladder;
use crate::menus::{self, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Resume,
    Finish,
    Swap,
    Hint,
    Overview,
    Jump,
    Quit,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) struct TurnMenu {
    pub(crate) list: Menu,
    question: Option<Question>,
    /// The words come a tick after the panel, so that no frame has both to set.
    has_words: bool,
}

impl Play {
    /// Opens the menu if it is asked for, and tells whether it was.
    pub(super) fn open_menu(&mut self, tick: &mut Tick, mouse: &Mouse) -> bool {
        let is_clicked = mouse.clicked().is_some_and(|at| strip::is_on(strip::MENU_BUTTON, at));
        if is_clicked || tick.pad(self.pad()).pressed(Buttons::START) {
            self.menu = Some(TurnMenu::BLANK);
            Cue::Choose.play(tick);
        }
        self.menu.is_some()
    }

    pub(super) fn follow_menu(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        ladder: &mut Ladder,
    ) -> Option<Screen> {
        let (rows, hands) = (self.rows(), (self.pad(), mouse));
        let menu = self.menu.as_mut()?;
        menu.has_words = true;
        if let Some(question) = &mut menu.question {
            if question.update(tick, hands)? {
                self.sitting.give_up(tick, ladder);
                return Some(Screen::Title);
            }
            menu.question = None;
            return None;
        }
        let order = match menus::follow(&mut menu.list, tick, hands, area(rows.len()), &rows) {
            Some(Answer::Chose(order) | Answer::Toggled(order, _)) => order,
            Some(_) => Order::Resume,
            None if mouse.clicked().is_some() => Order::Resume,
            None => return None,
        };
        match order {
            Order::GiveUp => {
                menu.question = Some(Question::ON_BOARD);
                return None;
            }
            Order::Jump => {
                self.aim.is_stepping = !self.aim.is_stepping;
                return None;
            }
            Order::Quit => {
                // An opponent that has begun to lay takes its whole turn again.
                if !matches!(self.phase.state(), Phase::Laying | Phase::Counting) {
                    self.save(tick, ladder);
                }
                return Some(Screen::Title);
            }
            Order::Resume => {}
            Order::Finish => self.finish(tick),
            Order::Swap => self.begin_swapping(tick),
            Order::Overview => self.zoom(tick),
            Order::Hint => {
                self.sitting.is_hinted = true;
                self.has_changed = true;
                self.phase.go(Phase::Thinking);
            }
        }
        self.menu = None;
        None
    }

    /// What the menu offers now. Start twice ends a turn that has been played, and never passes.
    pub(crate) fn orders(&self) -> impl Iterator<Item = (Order, TextId)> {
        let is_choosing = self.phase.state() == Phase::Choosing;
        let can_finish =
            (is_choosing || self.phase.state() == Phase::Swapping) && self.may_finish();
        let (has_moved, is_real) = (self.has_moved(), self.occasion == Occasion::Real);
        let hint = if self.sitting.rated().is_some() { text::HINT_UNRATED } else { text::HINT };
        let orders = [
            (can_finish && has_moved, Order::Finish, text::END_TURN),
            (true, Order::Resume, text::RESUME),
            (is_choosing && self.can_swap(), Order::Swap, text::SWAP),
            (is_choosing && is_real, Order::Hint, hint),
            (can_finish && !has_moved, Order::Finish, text::PASS),
            (true, Order::Overview, text::OVERVIEW),
            (true, Order::Jump, text::JUMP),
            (true, Order::Quit, if is_real { text::QUIT } else { text::LEAVE_LESSON }),
            (is_real, Order::GiveUp, text::GIVE_UP),
        ];
        orders.into_iter().filter(|order| order.0).map(|(_, order, label)| (order, label))
    }

    fn rows(&self) -> Vec<Row<'static, Order>, 9> {
        let row = |(order, label)| match order {
            Order::Overview => Row::toggle(order, label, self.lens.is_far),
            Order::Jump => Row::toggle(order, label, !self.aim.is_stepping),
            _ => Row::action(order, label),
        };
        self.orders().map(row).collect()
    }

    pub(super) fn draw_menu(&self, frame: &mut Frame, menu: &TurnMenu) {
        frame.tint(Colour::BLACK, Fx::ratio(1, 4));
        if let Some(question) = &menu.question {
            question.draw(frame, text::ASK_GIVE_UP);
        } else if menu.has_words {
            let rows = self.rows();
            menu.list.draw(frame, area(rows.len()), &rows);
        } else {
            frame.panel(area(self.orders().count()));
        }
    }
}

fn area(rows: usize) -> Cells {
    menus::area(4, 9u8.saturating_sub(rows as u8), 18, rows)
}
