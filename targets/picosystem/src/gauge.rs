//! Turns the battery's noisy voltage into a figure that stands still.

const EMPTY_MV: i32 = 2800;
const FULL_MV: i32 = 4100;
const STEP_PERCENT: i32 = 5;
const STEP_MV: i32 = (FULL_MV - EMPTY_MV) * STEP_PERCENT / 100;
/// About how many readings are averaged.
const SMOOTHING: i32 = 64;

/// The battery's level.
pub struct Gauge {
    /// [`SMOOTHING`] times the running average.
    sum_mv: i32,
    steps: i32,
}

impl Gauge {
    /// Starts from a single reading.
    pub fn new(reading_mv: u16) -> Self {
        let reading_mv = i32::from(reading_mv);
        Self { sum_mv: reading_mv * SMOOTHING, steps: nearest_step(reading_mv) }
    }

    /// Takes the next reading.
    pub fn update(&mut self, reading_mv: u16) {
        self.sum_mv += i32::from(reading_mv) - self.sum_mv / SMOOTHING;
        let mean_mv = self.sum_mv / SMOOTHING;
        // More than half a step, so that a voltage between two does not flicker.
        if (mean_mv - EMPTY_MV - self.steps * STEP_MV).abs() > STEP_MV * 3 / 4 {
            self.steps = nearest_step(mean_mv);
        }
    }

    /// From 0 to 100, in steps of five.
    pub fn percent(&self) -> u8 {
        (self.steps * STEP_PERCENT) as u8
    }
}

fn nearest_step(mv: i32) -> i32 {
    (mv.clamp(EMPTY_MV, FULL_MV) - EMPTY_MV + STEP_MV / 2) / STEP_MV
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_runs_from_empty_to_full_and_stops_there() {
        let percents = [0, 2800, 3450, 4100, 9900].map(|mv| Gauge::new(mv).percent());
        assert_eq!(percents, [0, 0, 50, 100, 100]);
    }

    #[test]
    fn noise_between_two_steps_does_not_show_but_a_real_drop_does() {
        let mut gauge = Gauge::new(3450);
        for reading_mv in [3380, 3585].into_iter().cycle().take(1000) {
            gauge.update(reading_mv);
            assert_eq!(gauge.percent(), 50);
        }
        (0..400).for_each(|_| gauge.update(3060));
        assert_eq!(gauge.percent(), 20);
    }
}
