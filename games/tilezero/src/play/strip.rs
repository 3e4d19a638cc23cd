//! The strip under the board: what is happening, what to press, and why a move is refused.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use tilezero_rules::{Ending, Illegal, Placement, Step};

use super::rival::ADVISER;
use super::{Occasion, Phase, Play};
use crate::art::{self, text};
use crate::cast::Who;
use crate::ladder::Ladder;

const WORDS: Point = Point::new(4, 146);
/// The corners of the two buttons for the mouse.
pub(super) const FINISH_BUTTON: Point = Point::new(208, 144);
pub(super) const MENU_BUTTON: Point = Point::new(224, 144);

pub(super) fn is_on(button: Point, at: Point) -> bool {
    (0..16).contains(&(at.x - button.x)) && at.y >= button.y
}

impl Play {
    pub(super) fn draw_strip(
        &self,
        frame: &mut Frame,
        is_mover: bool,
        mouse: &Mouse,
        ladder: &Ladder,
    ) {
        let (game, content) = (&self.sitting.game, *frame.content());
        let is_choosing =
            is_mover && matches!(self.phase.state(), Phase::Choosing | Phase::Swapping);
        if matches!(self.occasion, Occasion::Attract(_)) {
            frame.text(text::KEYS_ATTRACT, (WIDTH / 2, WORDS.y)).centred().ink(Ink::Gold);
            return;
        }
        if mouse.at().is_some() {
            frame.sprite(art::BUTTON, MENU_BUTTON).frame(1);
            if is_choosing && self.has_moved() && self.menu.is_none() {
                frame.sprite(art::BUTTON, FINISH_BUTTON);
            }
        }
        let mut who = self.sitting.at(self.actor()).who;
        let deed = match self.phase.state() {
            _ if self.menu.is_some() => {
                frame.text(text::KEYS_MENU, WORDS).ink(Ink::Blue);
                return;
            }
            _ if is_choosing => {
                let (words, ink) = self.advice();
                frame.text(words, WORDS).ink(ink);
                return;
            }
            Phase::HandOver | Phase::Thinking if let Some(words) = ladder.trouble => {
                frame.text(words, WORDS).ink(Ink::Red);
                return;
            }
            Phase::Over if game.ending() == Some(Ending::Blocked) => {
                frame.text(text::BLOCKED, WORDS);
                return;
            }
            // Whoever came out of the hat is introduced during their first turn.
            Phase::Thinking | Phase::Laying | Phase::Counting
                if !who.is_person() && game.turns() < u16::from(game.players()) =>
            {
                frame.text(who.about(), WORDS).ink(Ink::Green);
                return;
            }
            Phase::Opening if game.turns() == 0 => text::MOVES_FIRST,
            Phase::Opening | Phase::HandOver => text::MOVES_NEXT,
            Phase::Thinking => {
                who = Who::Ai(who.opponent().unwrap_or(ADVISER));
                text::THINKS
            }
            Phase::Choosing | Phase::Swapping | Phase::Laying | Phase::Counting => text::MOVES,
            Phase::Resting if self.last.points > 0 => {
                let (name, verb) = (who.name(&content, ladder), content.text(text::SCORES));
                frame.text(format_args!("{name} {verb} {}.", self.last.points), WORDS);
                return;
            }
            Phase::Resting if self.last.has_swapped => text::SWAPS,
            Phase::Resting => text::PASSES,
            Phase::Over => text::GOES_OUT,
        };
        frame.text(format_args!("{} {}", who.name(&content, ladder), content.text(deed)), WORDS);
    }

    /// What to tell the person whose turn it is.
    pub(crate) fn advice(&self) -> (TextId, Ink) {
        let (game, aim) = (&self.sitting.game, &self.aim);
        let (tile, is_swapping) = (aim.tile(game), self.phase.state() == Phase::Swapping);
        if let Some(why) = aim.refusal {
            return (reason(why), Ink::Red);
        }
        match self.plan.as_ref().map(|plan| plan.first().copied()) {
            Some(None) if !aim.is_stuck() => return (text::HINT_END, Ink::Green),
            Some(step) if is_swapping && step.is_some() && step == tile.map(Step::Swap) => {
                return (text::HINT_SWAP, Ink::Green);
            }
            Some(Some(Step::Lay(Placement { tile: wanted, cell })))
                if !is_swapping && (Some(wanted), cell) == (tile, aim.cell) =>
            {
                return (text::HINT_LAY, Ink::Green);
            }
            _ => {}
        }
        let keys = match (is_swapping, aim.is_stuck(), self.has_moved()) {
            (true, _, false) => text::KEYS_SWAP,
            (true, _, true) => text::KEYS_SWAPPED,
            (_, true, true) if self.may_finish() => text::KEYS_DONE,
            (_, true, true) => text::KEYS_UNDO,
            (_, true, false) if self.can_swap() => text::KEYS_STUCK,
            (_, true, false) => text::KEYS_PASS,
            (_, false, has_moved) => match tile.map(|tile| game.check(tile, aim.cell)) {
                // What is plain to see is said only when A is pressed.
                Some(Err(why @ (Illegal::Mismatch | Illegal::Repeat | Illegal::Unrelated))) => {
                    return (reason(why), Ink::Red);
                }
                _ if has_moved => text::KEYS_LATER,
                _ => text::KEYS_FIRST,
            },
        };
        (keys, Ink::Blue)
    }
}

fn reason(why: Illegal) -> TextId {
    match why {
        Illegal::OffBoard => text::WHY_OFF_BOARD,
        Illegal::Taken => text::WHY_TAKEN,
        Illegal::Alone => text::WHY_ALONE,
        Illegal::Mismatch => text::WHY_MISMATCH,
        Illegal::Repeat => text::WHY_REPEAT,
        Illegal::Unrelated => text::WHY_UNRELATED,
        Illegal::AfterSwap | Illegal::AfterLay => text::WHY_EITHER,
        Illegal::JustDrawn => text::WHY_JUST_DRAWN,
        Illegal::EmptyBag => text::WHY_EMPTY_BAG,
        Illegal::NotInHand | Illegal::Over => text::WHY_NOT_NOW,
    }
}
