//! When ticks are due. This depends on the time alone, never on the monitor or the sound card.

use std::time::Duration;

pub(super) const TICKS_PER_SECOND: u32 = 60;
/// After a longer stall the rest of the time is let go, since nobody can play a sprint.
const MAX_CATCH_UP_TICKS: u64 = 15;
const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// Tick `n` is due `n / 60` seconds after the start, so rounding never adds up.
#[derive(Default)]
pub(super) struct Pace {
    next_tick: u64,
}

impl Pace {
    /// How many ticks to run, `now` after the start.
    pub fn take_due(&mut self, now: Duration) -> u64 {
        let reached = (now.as_nanos() * u128::from(TICKS_PER_SECOND) / NANOS_PER_SECOND) as u64;
        let due = (reached + 1).saturating_sub(self.next_tick);
        self.next_tick += due;
        due.min(MAX_CATCH_UP_TICKS)
    }

    /// The first moment at which another tick is due.
    pub fn next_due(&self) -> Duration {
        let nanos = u128::from(self.next_tick) * NANOS_PER_SECOND;
        Duration::from_nanos(nanos.div_ceil(TICKS_PER_SECOND.into()) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_monitor_gets_sixty_ticks_a_second() {
        for hz in [5, 24, 48, 59, 60, 75, 144, 360] {
            let mut pace = Pace::default();
            assert_eq!(pace.take_due(Duration::ZERO), 1);
            let frames = (1..=600 * hz).map(|frame| Duration::from_secs(1) * frame / hz);
            assert_eq!(frames.map(|now| pace.take_due(now)).sum::<u64>(), 600 * 60, "{hz} Hz");
        }
    }

    #[test]
    fn waking_when_told_finds_exactly_one_tick() {
        let mut pace = Pace::default();
        pace.take_due(Duration::ZERO);
        for _ in 0..1000 {
            let due = pace.next_due();
            assert_eq!(pace.take_due(due - Duration::from_nanos(1)), 0);
            assert_eq!(pace.take_due(due), 1);
        }
    }

    #[test]
    fn a_stall_is_caught_up_only_so_far() {
        let mut pace = Pace::default();
        pace.take_due(Duration::ZERO);
        assert_eq!(pace.take_due(Duration::from_millis(100)), 6);
        let next_day = Duration::from_secs(86_400);
        assert_eq!(pace.take_due(next_day), MAX_CATCH_UP_TICKS);
        assert_eq!(pace.take_due(next_day + Duration::from_millis(17)), 1);
    }
}
