//! Keeps 60 ticks a second on a panel whose own oscillator is only roughly right.

/// Time is counted in thirds of a microsecond, of which a tick has a whole number.
const TICK: i32 = 50_000;
/// Time that is lost beyond this is forgotten, so a stall never ends in a rush.
const MOST_TICKS: i32 = 4;

/// How far game time is from real time.
pub struct Pace {
    last_frame_us: u32,
    owed: i32,
}

impl Pace {
    /// In step, with the first frame at `first_frame_us`.
    pub fn new(first_frame_us: u32) -> Self {
        Self { last_frame_us: first_frame_us, owed: TICK }
    }

    /// How many ticks the frame that starts at `frame_us` should run. It is one until game time is
    /// a whole tick out, so jitter never shows.
    pub fn ticks_due(&mut self, frame_us: u32) -> u32 {
        let elapsed_us = frame_us.wrapping_sub(self.last_frame_us).min(1_000_000);
        self.last_frame_us = frame_us;
        self.owed = (self.owed + 3 * elapsed_us as i32).min(MOST_TICKS * TICK);
        let ticks = if self.owed > 0 { (self.owed / TICK).max(1) } else { 0 };
        self.owed -= ticks * TICK;
        ticks as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks of each frame in a minute, with the timer wrapping and the frames jittering.
    fn minute_at(frame_hz: u64) -> impl Iterator<Item = u32> {
        let start_us = u32::MAX - 5_000_000;
        let mut pace = Pace::new(start_us);
        (0..60 * frame_hz).map(move |frame| {
            let time_us = frame * 1_000_000 / frame_hz + frame % 3 * 900;
            pace.ticks_due(start_us.wrapping_add(time_us as u32))
        })
    }

    #[test]
    fn a_true_panel_runs_one_tick_every_frame() {
        assert!(minute_at(60).all(|ticks| ticks == 1));
    }

    #[test]
    fn any_panel_runs_sixty_ticks_a_second() {
        for frame_hz in [20, 30, 50, 59, 61, 75, 120] {
            let ticks: u32 = minute_at(frame_hz).sum();
            assert!(ticks.abs_diff(3600) <= 2, "{ticks} ticks at {frame_hz} Hz");
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        let mut pace = Pace::new(0);
        assert_eq!([0, 5_000_000, 5_016_667].map(|time_us| pace.ticks_due(time_us)), [1, 4, 1]);
    }
}
