//! Scoring, which only listens: nothing else in a flight knows about points.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

use super::{Event, Gift, is_within};
use crate::art;

const MAX_SCORE: u32 = 9_999_999;
const NOTE_TIME: Ticks = Ticks(40);
const NOTE_WIDTH: Fx = Fx::int(32);

#[derive(Table)]
#[repr(C)]
pub(crate) struct ScoreRules {
    /// A chain ends after this long without a kill or a hit on a boss, or when a ship is hurt.
    #[table(range = 1..=600)]
    pub(super) chain_time: Ticks,
    /// The multiplier rises by one after this many kills in a chain.
    #[table(range = 1..=100)]
    kills_a_step: u8,
    #[table(range = 1..=9)]
    most_steps: u8,
    gem: u32,
    /// For a pickup that the ship has no room for.
    surplus: u32,
    /// Smaller gains are too common to point out.
    notable: u32,
}

/// Kills in quick succession, which multiply their points.
#[derive(State)]
pub(super) struct Chain {
    /// The multiplier, less one.
    pub(super) steps: u8,
    pub(super) left: Ticks,
    kills: u8,
}

impl Chain {
    fn extend(&mut self, tick: &mut Tick, rules: &ScoreRules) {
        (self.kills, self.left) = (self.kills.saturating_add(1), rules.chain_time);
        if self.kills >= rules.kills_a_step && self.steps < rules.most_steps {
            (self.kills, self.steps) = (0, self.steps + 1);
            let pitch = Fx::ONE + Fx::ratio(1, 8) * i32::from(self.steps - 1);
            tick.play(art::CHAIN_STEP).priority(120).speed(pitch);
        }
    }
}

/// How a flight has gone.
#[derive(Clone, Copy, State)]
pub(crate) struct Tally {
    pub(crate) score: u32,
    pub(crate) kills: u32,
    pub(crate) time: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(super) enum Prize {
    Points(u32),
    Gift(Gift),
}

/// Words that float up from where something was won.
#[derive(State)]
pub(super) struct Note {
    at: Vec2,
    pub(super) prize: Prize,
    left: Ticks,
}

#[derive(State)]
pub(super) struct Score {
    pub(super) tally: Tally,
    pub(super) chain: Chain,
    pub(super) notes: Vec<Note, 2>,
}

impl Score {
    pub(super) fn update(&mut self, is_flying: bool) {
        if is_flying {
            self.tally.time.count_up();
        }
        if self.chain.left.count_down() {
            self.chain.reset();
        }
        self.notes.retain_mut(|note| {
            note.at.y -= Fx::ratio(1, 3);
            !note.left.count_down()
        });
    }

    /// Adds the points for `event`, times the difficulty's `share`.
    pub(super) fn hear(&mut self, event: &Event, tick: &mut Tick, share: Fx) {
        let content = *tick.content();
        let (rules, times) = (content.table(art::SCORING), u32::from(self.chain.steps) + 1);
        let (points, at) = match *event {
            Event::EnemyDestroyed(breed, at, _) => {
                self.tally.kills += 1;
                self.chain.extend(tick, rules);
                (content.table(breed).score.saturating_mul(times), Some(at))
            }
            Event::BossDestroyed(kind, at) => {
                self.tally.kills += 1;
                (content.table(kind).score.saturating_mul(times), Some(at))
            }
            Event::GemsCollected(count) => (rules.gem.saturating_mul(count.into()), None),
            Event::Surplus(at) => (rules.surplus, Some(at)),
            Event::SectorCleared(bonus) => (bonus, None),
            Event::Collected(gift, at) => return self.point_out(Prize::Gift(gift), at),
            Event::BossHit => return self.chain.left = rules.chain_time,
            Event::ShipHurt | Event::ShipDestroyed(_) => return self.chain.reset(),
            _ => return,
        };
        let points = scaled(points, share);
        self.tally.score = self.tally.score.saturating_add(points).min(MAX_SCORE);
        if let Some(at) = at.filter(|_| points >= rules.notable) {
            self.point_out(Prize::Points(points), at);
        }
    }

    /// Two notes in one place could not be read, so points are added up and a gift's name wins.
    fn point_out(&mut self, prize: Prize, at: Vec2) {
        let at = at.clamp(Vec2::px(26, 46), Vec2::px(WIDTH - 26, HEIGHT - 8));
        let new = Note { at, prize, left: NOTE_TIME };
        match (self.notes.iter_mut().find(|note| is_within(note.at, at, NOTE_WIDTH)), prize) {
            (None, _) => _ = self.notes.push(new),
            (Some(note), Prize::Gift(_)) => *note = new,
            (Some(Note { prize: Prize::Points(sum), .. }), Prize::Points(more)) => {
                *sum = sum.saturating_add(more);
            }
            (Some(_), Prize::Points(_)) => {}
        }
    }

    pub(super) fn note_count(&self) -> usize {
        self.notes.len()
    }

    pub(super) fn draw_notes(&self, frame: &mut Frame) {
        for note in &self.notes {
            let at = note.at - Vec2::px(0, 20);
            match note.prize {
                Prize::Points(points) => _ = frame.text(format_args!("{points}"), at).centred(),
                Prize::Gift(gift) => _ = frame.text(gift.name(), at).centred().ink(Ink::Gold),
            }
        }
    }
}

/// `points` times `share`, rounded down to tens.
pub(super) fn scaled(points: u32, share: Fx) -> u32 {
    let tenths = (share * 10).round().max(0) as u32;
    points.saturating_mul(tenths) / 100 * 10
}
