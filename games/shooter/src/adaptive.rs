//! The adaptive difficulty. HAT rates the player by the sectors flown without losing a ship, and
//! picks each sector's heat so that about three in four are.

use pockstep::prelude::*;
use pockstep::save::LoadError;
use pockstep_bridges::components::{MATCH_ENDED, MatchEnded, Outcome, Problem};
use pockstep_bridges::hat::{Adapter, Hat, Num, Settings};
use pockstep_bridges::{Components, Kept};

use crate::art;
use crate::flight::Flight;

const RUNGS: usize = 8;
const PLAYER: u8 = 0;
/// Rating and saving are each a good part of a frame, so they wait until the sky is quiet.
const RATE_AFTER: Ticks = Ticks(50);
const SAVE_AFTER: Ticks = Ticks(55);

/// `content/ladder.toml`. Ratings are on HAT's scale, where a lead of 1.1 wins three times in four.
#[derive(Table)]
#[repr(C)]
pub(crate) struct Ladder {
    #[table(range = -16..=16)]
    first_rating: Fx,
    /// How far a surprise moves the rating once it has settled. At first it is five times this.
    #[table(range = 0..=1)]
    gain: Fx,
    rung: [Rung; RUNGS],
}

#[derive(Table)]
#[repr(C)]
struct Rung {
    #[table(range = 0..=8)]
    heat: Fx,
    #[table(range = -16..=16)]
    rating: Fx,
}

#[derive(State)]
pub(crate) struct Adaptive {
    hat: Kept<Hat<1, RUNGS, 0>>,
    /// The rung of the sector being flown, until that has been rated.
    rung: Option<u8>,
    since_verdict: Option<Ticks>,
}

impl Adaptive {
    /// A rating that cannot be read starts afresh.
    pub(crate) fn load(&mut self, tick: &mut Tick) -> Result<(), LoadError> {
        let ladder = tick.content().table(art::LADDER);
        let loaded = tick.components([&mut *self.hat], |registry| registry.load());
        _ = self.hat.configure(Settings {
            adapter: Adapter::Elo,
            k: wide(ladder.gain),
            k_down: Num::ZERO,
            player_calibration: 0,
            update_scenarios: false,
            start_rating: wide(ladder.first_rating),
            ..Settings::DEFAULT
        });
        if self.hat.player(PLAYER).is_none() {
            self.hat.set_player(PLAYER, "pilot");
        }
        for (slot, rung) in (0..).zip(&ladder.rung) {
            let name = [b'0' + slot];
            self.hat.set_scenario(slot, str::from_utf8(&name).unwrap_or("?"), wide(rung.rating));
        }
        loaded.map_err(|error| match error.problem {
            Problem::OtherVersion => LoadError::Newer,
            _ => LoadError::Malformed,
        })
    }

    pub(crate) fn rating(&self) -> Fx {
        self.hat.player(PLAYER).map_or(Fx::ZERO, |player| narrow(player.rating.value))
    }

    /// Picks the heat of the sector that is about to begin.
    pub(crate) fn pick(&mut self, tick: &mut Tick) -> Fx {
        self.rung = self.hat.select(PLAYER, &mut || tick.random().bits());
        let rungs = &tick.content().table(art::LADDER).rung;
        self.rung.and_then(|rung| rungs.get(usize::from(rung))).map_or(Fx::ONE, |rung| rung.heat)
    }

    /// Forgets a sector that was left before it could be rated.
    pub(crate) fn abandon(&mut self) {
        (self.rung, self.since_verdict) = (None, None);
    }

    /// Rates the sector once it is cleared or has cost a ship.
    pub(crate) fn watch(&mut self, tick: &mut Tick, flight: &Flight) {
        tick.deliver_reply([&mut *self.hat]);
        let Some(scenario) = self.rung else { return };
        let sector = &flight.sector;
        if !(sector.has_lost_a_ship || sector.is_cleared()) {
            return;
        }
        let since_verdict = self.since_verdict.get_or_insert(Ticks::ZERO);
        since_verdict.count_up();
        if *since_verdict == RATE_AFTER {
            let ended = MatchEnded {
                player: PLAYER,
                scenario,
                outcome: if sector.has_lost_a_ship { Outcome::Loss } else { Outcome::Win },
                time_ms: sector.age.0.saturating_mul(50) / 3,
                limit_ms: None,
                score: flight.result().score as i32,
                is_rated: flight.can_be_rated(),
            };
            tick.components([&mut *self.hat], |registry| registry.publish(&MATCH_ENDED, &ended));
        } else if *since_verdict == SAVE_AFTER {
            // The rating holds until power-off even if it cannot be kept.
            _ = tick.components([&mut *self.hat], |registry| registry.save());
            self.abandon();
        }
    }
}

fn narrow(number: Num) -> Fx {
    Fx::from_bits((number.to_bits() >> 16) as i32)
}

fn wide(number: Fx) -> Num {
    Num::from_bits(i64::from(number.to_bits()) << 16)
}
