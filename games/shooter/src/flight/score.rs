//! Scoring, which only listens: nothing else in a flight knows about points.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::{Event, Gift};
use crate::art;

const MAX_SCORE: u32 = 9_999_999;
/// Smaller gains are too common to point out.
const NOTABLE_POINTS: u32 = 250;
const NOTE_TIME: Ticks = Ticks(40);

/// How a flight has gone.
#[derive(Clone, Copy, State)]
pub(crate) struct Tally {
    pub(crate) score: u32,
    pub(crate) kills: u32,
    pub(crate) time: Ticks,
}

/// Points that float up from where they were won.
#[derive(State)]
struct Note {
    at: Vec2,
    points: u32,
    left: Ticks,
}

#[derive(State)]
pub(super) struct Score {
    pub(super) tally: Tally,
    notes: Vec<Note, 3>,
}

impl Score {
    pub(super) fn update(&mut self, is_flying: bool) {
        if is_flying {
            self.tally.time.count_up();
        }
        self.notes.retain_mut(|note| {
            note.at.y -= Fx::ratio(1, 3);
            !note.left.count_down()
        });
    }

    pub(super) fn hear(&mut self, event: &Event, content: &Pack) {
        let (points, at) = match *event {
            Event::EnemyDestroyed(breed, at) => {
                self.tally.kills += 1;
                (content.table(breed).score, Some(at))
            }
            Event::BossDestroyed(at) => {
                self.tally.kills += 1;
                (content.table(art::MOTHERSHIP).score, Some(at))
            }
            Event::Collected(Gift::Gem) => (content.table(art::PICKUPS).gem_score, None),
            Event::Surplus(at) => (content.table(art::PICKUPS).surplus_score, Some(at)),
            _ => return,
        };
        self.tally.score = self.tally.score.saturating_add(points).min(MAX_SCORE);
        if let Some(at) = at.filter(|_| points >= NOTABLE_POINTS) {
            let at = at.clamp(Vec2::px(16, 42), Vec2::px(WIDTH - 16, HEIGHT - 8));
            _ = self.notes.push(Note { at, points, left: NOTE_TIME });
        }
    }

    pub(super) fn draw_notes(&self, frame: &mut Frame) {
        for Note { at, points, .. } in &self.notes {
            frame.text(format_args!("{points}"), *at - Vec2::px(0, 16)).centred();
        }
    }
}
