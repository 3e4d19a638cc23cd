//! The tutorial: two turns against Pip from a stacked bag, with a task at each step.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::Cue;
use tilezero_rules::{Length, Opponent, Setup, Tile};

use super::{Occasion, Phase, Play};
use crate::art::{self, text};
use crate::cast::Who;

/// As colour and shape: the pupil's hand, Pip's, the start tiles, and the pupil's next three.
const BAG: [[(u8, u8); 3]; 6] = [
    [(0, 3), (2, 4), (0, 4)],
    [(0, 5), (3, 0), (5, 0)],
    [(1, 1), (4, 2), (2, 3)],
    [(3, 5), (5, 4), (1, 2)],
    [(0, 0), (0, 1), (0, 2)],
    [(4, 0), (3, 2), (5, 5)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Lesson {
    Lay,
    Undo,
    Pick,
    Six,
    End,
    Watch,
    Shape,
    Done,
}

impl Lesson {
    pub(crate) const WORDS: [TextId; 8] = [
        text::LESSON_LAY,
        text::LESSON_UNDO,
        text::LESSON_PICK,
        text::LESSON_SIX,
        text::LESSON_END,
        text::LESSON_WATCH,
        text::LESSON_SHAPE,
        text::LESSON_DONE,
    ];

    pub(super) fn draw(self, frame: &mut Frame) {
        frame.panel(Cells::new(3, 0, 20, 6));
        frame.text(Self::WORDS[self as usize], (31, 4)).wrap(148);
    }
}

impl Play {
    pub(crate) fn teach(&mut self) {
        let top = BAG.map(|tiles| tiles.map(|(colour, shape)| Tile::new(colour, shape)));
        let setup = Setup { players: 2, length: Length::Quick, first: 0, seed: 0 };
        self.sitting.game.deal_from(setup, top.as_flattened());
        self.sitting.seat(&[Who::Guest, Who::Ai(Opponent::VeryEasy)]);
        self.open(Occasion::Lesson(Lesson::Lay));
    }

    /// Whether a person may do as they like, as they may not in a lesson.
    pub(super) fn is_free(&self) -> bool {
        !matches!(self.occasion, Occasion::Lesson(_))
    }

    pub(super) fn may_finish(&self) -> bool {
        self.is_free() || self.occasion == Occasion::Lesson(Lesson::End)
    }

    /// Goes on to the next task when one is done, and tells whether the lesson is over.
    pub(super) fn follow_lesson(&mut self, tick: &mut Tick, mouse: &Mouse) -> bool {
        let Occasion::Lesson(lesson) = self.occasion else { return false };
        let (laid, phase) = (self.sitting.game.this_turn().len(), self.phase.state());
        let next = match lesson {
            Lesson::Lay if laid > 0 => Lesson::Undo,
            Lesson::Undo if laid == 0 => Lesson::Pick,
            Lesson::Pick if !self.aim.fits[usize::from(self.aim.slot)] => Lesson::Six,
            Lesson::Six if self.count.has_six() => Lesson::End,
            Lesson::End if phase == Phase::Resting => Lesson::Watch,
            Lesson::End if !self.count.has_six() => Lesson::Six,
            Lesson::Watch if phase == Phase::Choosing => Lesson::Shape,
            Lesson::Shape if laid > 1 => Lesson::Done,
            Lesson::Done if tick.pad(0).pressed(Buttons::A) || mouse.clicked().is_some() => {
                Cue::Choose.play(tick);
                return true;
            }
            _ => return false,
        };
        self.occasion = Occasion::Lesson(next);
        tick.play(art::IDEA);
        false
    }
}
