//! Drawing the rack and the bag on the left, the players on the right, and the hand-over.

use pockstep::heapless::String;
use pockstep::prelude::*;
use tilezero_rules::HAND;

use super::{Phase, Play};
use crate::art::{self, text};
use crate::cast::Mood;
use crate::ladder::Ladder;

/// The frame of a tile that lies face down.
pub(super) const BACK: u16 = 36;
pub(super) const BAG: Point = Point::new(12, 131);
const FIRST_SLOT: Point = Point::new(12, 13);
const SLOT_PX: i32 = 19;
/// A turn that scores this much is worth a smile.
const GOOD_TURN_POINTS: u16 = 10;

/// The slot of the rack that is at a pixel of the screen.
pub(super) fn slot_at(at: Point) -> Option<usize> {
    let slot = (at.y - FIRST_SLOT.y + SLOT_PX / 2).div_euclid(SLOT_PX) as usize;
    (at.x < 2 * FIRST_SLOT.x && slot < HAND).then_some(slot)
}

pub(super) fn card_corner(seat: u8, players: u8) -> Point {
    let (top, pitch) = match players {
        2 => (14, 68),
        3 => (1, 48),
        _ => (0, 36),
    };
    Point::new(186, top + pitch * i32::from(seat))
}

/// A number that is set in every frame, beside an opponent's thinking: `format_args!` costs more.
fn figures(number: u16) -> String<5> {
    // Exact for any `u16`, and a handheld has no divider.
    let tens = ((u32::from(number) * 52_429) >> 19) as u16;
    let mut digits = if tens > 0 { figures(tens) } else { String::new() };
    _ = digits.push(char::from(b'0' + (number - 10 * tens) as u8));
    digits
}

impl Play {
    /// Draws the hand of `seen` face up or, if there is none to see, that of the actor face down.
    pub(super) fn draw_sides(&self, frame: &mut Frame, seen: Option<u8>) {
        let game = &self.sitting.game;
        self.draw_rack(frame, seen.unwrap_or(self.actor()), seen.is_some());
        frame.sprite(art::BAG, BAG).frame((game.tiles_left() == 0).into());
        let is_crowded = game.players() > 3;
        for (seat, who) in (0..).zip(self.sitting.players()) {
            let (corner, is_actor) = (card_corner(seat, game.players()), seat == self.actor());
            frame.sprite(art::CARD, corner).frame(2 * u16::from(is_crowded) + u16::from(is_actor));
            // A nod shows that a long thought is not a hang.
            let mood = self.mood(seat);
            let nod_px = i32::from(mood == Mood::Thinking && frame.now().blink(16));
            who.draw(frame, corner + Point::new(17, 18 - nod_px), mood);
            frame
                .sprite(art::HELD, corner + Point::new(36, 20))
                .frame(game.hand(seat).len() as u16);
        }
    }

    /// The words of the sides. With all of them after the sprites, a frame needs no sorting.
    pub(super) fn label_sides(&self, frame: &mut Frame, ladder: &Ladder) {
        let (game, content) = (&self.sitting.game, *frame.content());
        frame.text(figures(game.tiles_left().into()).as_str(), BAG - Point::new(0, 3)).centred();
        for (seat, who) in (0..).zip(self.sitting.players()) {
            let (corner, score) =
                (card_corner(seat, game.players()), self.count.scores[usize::from(seat)]);
            let ink = if seat == self.actor() { Ink::Gold } else { Ink::White };
            frame.text(figures(score).as_str(), corner + Point::new(43, 3)).centred().ink(ink);
            if game.players() <= 3 {
                frame
                    .text(who.name(&content, ladder), corner + Point::new(27, 32))
                    .centred()
                    .ink(ink);
            }
        }
    }

    fn draw_rack(&self, frame: &mut Frame, seat: u8, is_face_up: bool) {
        let (game, phase) = (&self.sitting.game, self.phase.state());
        let is_picking =
            is_face_up && seat == game.seat() && matches!(phase, Phase::Choosing | Phase::Swapping);
        let first_new = self.first_new_slot(seat);
        for (slot, tile) in game.hand(seat).iter().enumerate() {
            let is_picked = is_picking && slot == usize::from(self.aim.slot);
            let mut at = FIRST_SLOT + Point::new(3 * i32::from(is_picked), SLOT_PX * slot as i32);
            if let Some(place) = slot.checked_sub(first_new) {
                // New tiles come up from the bag one after another.
                let to_go = 18 + 4 * place as i32 - self.phase.age().0.min(99) as i32;
                if to_go > 16 {
                    break;
                }
                at.y += (BAG.y - at.y) * to_go.max(0).pow(2) / 256;
            }
            let is_dim = is_picking
                && if phase == Phase::Swapping {
                    game.may_swap(slot).is_err()
                } else {
                    !self.aim.fits[slot]
                };
            let look = if is_face_up { tile.index().into() } else { BACK };
            let sprite = frame.sprite(art::TILE, at).frame(look);
            if is_dim {
                sprite.palette(art::DIM);
            }
            if is_picked {
                frame.sprite(art::CURSOR, at);
            }
        }
    }

    fn mood(&self, seat: u8) -> Mood {
        let is_actor = seat == self.actor();
        match self.phase.state() {
            Phase::Over => match self.sitting.game.winner() {
                Some(winner) if winner == seat => Mood::Glad,
                _ => Mood::Sorry,
            },
            _ if self.count.is_cheering() && is_actor => Mood::Glad,
            _ if self.count.is_cheering() => Mood::Sorry,
            Phase::Thinking if is_actor => Mood::Thinking,
            Phase::Resting if is_actor && self.last.points >= GOOD_TURN_POINTS => Mood::Glad,
            Phase::Resting if is_actor && self.last.points == 0 => Mood::Sorry,
            _ => Mood::Calm,
        }
    }

    pub(super) fn draw_hand_over(&self, frame: &mut Frame, ladder: &Ladder) {
        const MIDDLE: i32 = 104;
        let (who, content) = (self.sitting.mover().who, *frame.content());
        frame.panel(Cells::new(5, 3, 16, 12));
        frame.text(text::HAND_OVER, (MIDDLE, 31)).centred();
        who.draw(frame, (MIDDLE, 62), Mood::Calm).on_top();
        frame.text(who.name(&content, ladder), (MIDDLE, 79)).heading().centred().ink(Ink::Gold);
        frame.text(text::READY, (MIDDLE, 99)).centred().ink(Ink::Blue);
    }
}

#[test]
fn figures_are_those_that_formatting_gives() {
    (0..=u16::MAX).for_each(|number| assert_eq!(figures(number).as_str(), number.to_string()));
}
