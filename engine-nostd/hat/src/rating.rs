//! One update: how a match moves two ratings.

use core::fmt::{self, Display, Formatter};

use pockstep_components::data;

use crate::{Adapter, Num, Settings};

/// A player's skill or a scenario's difficulty. Both are on one scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The rating itself.
    pub value: Num,
    /// How many matches have gone into it.
    pub count: u32,
    /// From 0 to 1. It falls with each match, and rises with each day away.
    pub uncertainty: Num,
    /// How far the last match could move it. No update reads this.
    pub gain: Num,
}
data!(Rating { value, count, uncertainty, gain });

/// What a player did in one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// 1 for a win and 0 for a loss. Elo also takes anything between.
    pub accuracy: Num,
    /// How long the player took. Elo ignores it.
    pub time_ms: u32,
    /// The time limit, if it is not the scenario's own.
    pub limit_ms: Option<u32>,
    /// A gain over 0 for both sides, in place of those from the settings.
    pub gain: Option<Num>,
}

impl Attempt {
    /// A win or a loss that took `time_ms`.
    pub const fn new(is_win: bool, time_ms: u32) -> Self {
        Self { accuracy: Num::from_int(is_win as i32), time_ms, limit_ms: None, gain: None }
    }
}

/// What an update worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The score that the player made.
    pub actual: Num,
    /// The score that the two ratings foretold.
    pub expected: Num,
    /// The scenario's new rating, or what it would be if scenarios were updated.
    pub difficulty: Num,
}

/// Why an update changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The player's or the scenario's slot is empty.
    Nobody,
    /// CAP takes an accuracy of 0 or 1, and Elo one from 0 to 1.
    Accuracy,
    /// CAP needs a time and a limit over 0.
    Time,
}

impl Refusal {
    /// Its key in the component's string tables.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Nobody => "nobody",
            Self::Accuracy => "accuracy",
            Self::Time => "time",
        }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(crate::component::CLASS.text("en", self.key()))
    }
}

impl core::error::Error for Refusal {}

impl Settings {
    /// A rating of `value` that no match has gone into.
    pub fn new_rating(&self, value: Num) -> Rating {
        let uncertainty = self.start_uncertainty;
        Rating { value, count: 0, uncertainty, gain: self.k * (Num::ONE + self.k_up * uncertainty) }
    }

    /// Moves two ratings by one match. Each comes with the whole days since it was last played.
    pub fn update(
        &self,
        (player, player_days): (&mut Rating, u32),
        (scenario, scenario_days): (&mut Rating, u32),
        attempt: &Attempt,
    ) -> Result<Step, Refusal> {
        let actual = self.actual(attempt)?;
        let expected = self.expected(player.value - scenario.value);
        let learnt = Num::share(1, self.max_plays);
        let own = self.aged(player.uncertainty - learnt, player_days);
        let other = self.aged(scenario.uncertainty - learnt, scenario_days);

        let moved = |rating: &Rating, [own, other]: [Num; 2], (calibration, boost), surprise| {
            let boost = if rating.count < calibration { boost } else { Num::ZERO };
            // A large `k_down` must not make a win lower a rating.
            let share = (Num::ONE + self.k_up * own - self.k_down * other).max(Num::ZERO);
            let custom = attempt.gain.filter(|&gain| gain > Num::ZERO);
            let gain = custom.unwrap_or(self.k * share + boost);
            let (value, count) = (rating.value + gain * surprise, rating.count.saturating_add(1));
            Rating { value, count, uncertainty: own, gain }
        };
        let calibration = (self.player_calibration, self.player_boost);
        *player = moved(player, [own, other], calibration, actual - expected);
        let calibration = (self.scenario_calibration, self.scenario_boost);
        let next = moved(scenario, [other, own], calibration, expected - actual);
        if self.update_scenarios {
            *scenario = next;
        }
        Ok(Step { actual, expected, difficulty: next.value })
    }

    /// The score that is foretold for a player whose rating is `lead` above the scenario's.
    pub fn expected(&self, lead: Num) -> Num {
        match self.adapter {
            // The original steps round its 0/0 this way, and ratings follow from it.
            Adapter::Cap if lead == Num::ZERO => langevin(const { Num::lit("0.001") }),
            Adapter::Cap => langevin(lead),
            Adapter::Elo => logistic(lead * self.elo_base.ln() / self.elo_step),
        }
    }

    fn actual(&self, attempt: &Attempt) -> Result<Num, Refusal> {
        let Attempt { accuracy, time_ms, limit_ms, .. } = *attempt;
        let limit_ms = limit_ms.unwrap_or(self.time_limit_ms);
        match self.adapter {
            Adapter::Elo if (Num::ZERO..=Num::ONE).contains(&accuracy) => Ok(accuracy),
            Adapter::Cap if accuracy == Num::ZERO || accuracy == Num::ONE => {
                if time_ms == 0 || limit_ms == 0 {
                    return Err(Refusal::Time);
                }
                let left = Num::share(limit_ms.saturating_sub(time_ms), limit_ms);
                Ok(if accuracy == Num::ONE { left } else { -left })
            }
            _ => Err(Refusal::Accuracy),
        }
    }

    fn aged(&self, uncertainty: Num, days: u32) -> Num {
        let forgotten = match days.min(self.max_delay_days) {
            0 => Num::ZERO,
            days => Num::share(days, self.max_delay_days),
        };
        (uncertainty + forgotten).clamp(Num::ZERO, Num::ONE)
    }
}

/// coth(x) - 1/x.
fn langevin(x: Num) -> Num {
    if x.abs() < Num::from_int(2) {
        // The two terms cancel near 0. This is x / (3 + x²/(5 + x²/(7 + ... /17))), as one fraction.
        let (square, mut above, mut below) = (x * x, Num::from_int(17), Num::ONE);
        for odd in [15, 13, 11, 9, 7, 5, 3] {
            (above, below) = (Num::from_bits(above.to_bits() * odd) + square * below, above);
        }
        return x * below / above;
    }
    let small = (x + x).decay();
    let coth = (Num::ONE + small) / (Num::ONE - small);
    (if x < Num::ZERO { -coth } else { coth }) - Num::ONE / x
}

/// 1 / (1 + e^-x).
fn logistic(x: Num) -> Num {
    let small = x.decay();
    (if x < Num::ZERO { small } else { Num::ONE }) / (Num::ONE + small)
}
