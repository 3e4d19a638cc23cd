//! Every parameter.

use core::fmt::{self, Display, Formatter};
use core::str::FromStr;

use pockstep_components::settings::Value;
use pockstep_components::{Blank, Data, Malformed};

use crate::Num;

pockstep_components::settings! {
    /// Every parameter of rating and choosing. The defaults are those of TwoA 1.2.5.
    pub struct Settings {
        /// How a match is scored: `cap` counts its time, and `elo` does not.
        adapter: Adapter = Adapter::Cap,
        /// How far a match moves a rating that is certain.
        k: Num = Num::lit("0.0075"),
        /// How much a rating's own uncertainty adds to that.
        k_up: Num = Num::lit("4"),
        /// How much the other side's uncertainty takes from it.
        k_down: Num = Num::lit("0.5"),
        /// The matches that take uncertainty from 1 to 0.
        max_plays: u32 = 40,
        /// The days away that take it from 0 to 1.
        max_delay_days: u32 = 30,
        /// For how many matches a new player's rating moves further.
        player_calibration: u32 = 30,
        /// The same for a new scenario.
        scenario_calibration: u32 = 30,
        /// How much further the player's moves.
        player_boost: Num = Num::lit("0.1"),
        /// How much further the scenario's moves.
        scenario_boost: Num = Num::lit("0.1"),
        /// Whether matches change scenarios at all.
        update_scenarios: bool = true,
        /// The chance of success to aim for.
        target_mean: Num = Num::lit("0.75"),
        /// The standard deviation of the chances that are drawn around it.
        target_spread: Num = Num::lit("0.1"),
        /// A chance below this is drawn again.
        target_low: Num = Num::lit("0.5"),
        /// So is a chance above this.
        target_high: Num = Num::ONE,
        /// How many standard deviations from the mean the second-best scenarios reach, at least.
        fuzziness: Num = Num::ONE,
        /// With Elo, a lead of `elo_step` multiplies the odds of success by this.
        elo_base: Num = Num::lit("10"),
        /// The lead that does so.
        elo_step: Num = Num::lit("2.302573"),
        /// A new player's rating.
        start_rating: Num = Num::lit("0.01"),
        /// A new player's or scenario's uncertainty.
        start_uncertainty: Num = Num::ONE,
        /// A new scenario's time limit.
        time_limit_ms: u32 = 90_000,
    }
    check = Settings::first_broken_rule;
}

impl Settings {
    fn first_broken_rule(&self) -> Result<(), &'static str> {
        let (zero, one) = (Num::ZERO, Num::ONE);
        let Self { target_low: low, target_mean: mean, target_high: high, .. } = *self;
        let rules = [
            (self.k > zero, "`k` must be over 0"),
            (self.k_up >= zero, "`k_up` must not be negative"),
            (self.k_down >= zero, "`k_down` must not be negative"),
            (self.max_plays > 0, "`max_plays` must be over 0"),
            (self.max_delay_days > 0, "`max_delay_days` must be over 0"),
            (self.player_boost > zero, "`player_boost` must be over 0"),
            (self.scenario_boost > zero, "`scenario_boost` must be over 0"),
            (low >= zero && high <= one, "`target_low` and `target_high` must be from 0 to 1"),
            (
                low < mean && mean < high,
                "`target_mean` must be between `target_low` and `target_high`",
            ),
            (
                zero < self.target_spread && self.target_spread < one,
                "`target_spread` must be between 0 and 1",
            ),
            (self.fuzziness > zero, "`fuzziness` must be over 0"),
            (self.elo_base >= zero, "`elo_base` must not be negative"),
            (self.elo_step >= one, "`elo_step` must be 1 or more"),
            (
                (zero..=one).contains(&self.start_uncertainty),
                "`start_uncertainty` must be from 0 to 1",
            ),
            (self.time_limit_ms > 0, "`time_limit_ms` must be over 0"),
        ];
        rules.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, rule)| Err(rule))
    }
}

/// How a match is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adapter {
    /// Computerised adaptive practice: a quick win scores near 1, a quick loss near -1, and either
    /// scores 0 at the time limit.
    Cap,
    /// The score is the accuracy, from 0 to 1.
    Elo,
}

impl Display for Adapter {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Cap { "cap" } else { "elo" })
    }
}

impl FromStr for Adapter {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, &'static str> {
        let known = [("cap", Self::Cap), ("elo", Self::Elo)];
        let found = known.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map(|(_, adapter)| adapter).ok_or("write `cap` or `elo`")
    }
}

impl Value for Adapter {
    const KIND: &'static str = "`cap` or `elo`";
}

impl Data for Adapter {
    fn write(&self, out: &mut dyn FnMut(&[u8])) {
        (*self == Self::Elo).write(out);
    }

    fn read(&mut self, bytes: &mut &[u8]) -> Result<(), Malformed> {
        *self = if bool::take(bytes)? { Self::Elo } else { Self::Cap };
        Ok(())
    }

    fn clear(&mut self) {
        *self = Self::BLANK;
    }
}

impl Blank for Adapter {
    const BLANK: Self = Self::Cap;
}
