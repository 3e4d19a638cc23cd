//! Choosing a scenario near the difficulty at which a player should succeed.

use crate::{Num, Rating, Settings};

const LEAST_CHANCE: Num = Num::lit("0.001");
const MOST_CHANCE: Num = Num::lit("0.999");
/// How often a draw is tried before its last value is taken as it is.
const MAX_TRIES: usize = 12;

/// Gives 32 random bits at each call.
pub type Random<'a> = &'a mut dyn FnMut() -> u32;

/// The difficulties from which one choice is made. Each pair is the lowest and the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// Scenarios in here are chosen first.
    pub core: [Num; 2],
    /// Failing that, those in here, and failing that, those nearest to the core.
    pub support: [Num; 2],
}

impl Settings {
    /// The difficulty at which a player of this `skill` succeeds as often as `target_mean` says.
    pub fn target(&self, skill: Num) -> Num {
        difficulty(skill, self.target_mean)
    }

    /// Draws a window around the [`target`](Self::target).
    pub fn window(&self, skill: Num, random: Random<'_>) -> Window {
        let (one, other) = (self.draw_chance(random), self.draw_chance(random));
        let (low, high) = (one.min(other), one.max(other));
        // Each outer chance is half a normal curve from its start, and lies beyond the inner one.
        let mut beyond = |gap: Num| {
            let least = if gap > Num::ZERO { gap / self.target_spread } else { Num::ZERO };
            self.target_spread * normal_tail(least, random)
        };
        let reach = self.fuzziness * self.target_spread;
        let (floor, ceiling) = (clip(self.target_mean - reach), clip(self.target_mean + reach));
        let lowest = clip(floor - beyond(floor - low));
        let highest = clip(ceiling + beyond(high - ceiling));
        let at = |chance| difficulty(skill, chance);
        Window { core: [at(high), at(low)], support: [at(highest), at(lowest)] }
    }

    fn draw_chance(&self, random: Random<'_>) -> Num {
        for _ in 0..MAX_TRIES {
            let offset = self.target_spread * normal_tail(Num::ZERO, random);
            let chance =
                clip(self.target_mean + if random() >> 31 == 0 { offset } else { -offset });
            if (self.target_low..=self.target_high).contains(&chance) {
                return chance;
            }
        }
        clip(self.target_mean)
    }
}

impl Window {
    /// Picks one of the scenarios that fit best and, among those, have been played least.
    pub fn pick<'a, T>(
        &self,
        scenarios: impl Iterator<Item = (T, &'a Rating)>,
        random: Random<'_>,
    ) -> Option<T> {
        let (mut best, mut ties) = (None, 0_u32);
        for (scenario, rating) in scenarios {
            let rank = (self.misfit(rating.value), rating.count);
            ties = match &best {
                Some((least, _)) if rank > *least => continue,
                Some((least, _)) if rank == *least => ties + 1,
                _ => 1,
            };
            // The n-th of equals takes over one time in n, which leaves each as likely.
            if ties == 1 || u64::from(random()) * u64::from(ties) < 1 << 32 {
                best = Some((rank, scenario));
            }
        }
        best.map(|(_, scenario)| scenario)
    }

    /// The class of a difficulty, and in the last class its distance from the core.
    fn misfit(&self, difficulty: Num) -> (u8, Num) {
        let holds = |[low, high]: [Num; 2]| (low..=high).contains(&difficulty);
        match self.core {
            core if holds(core) => (0, Num::ZERO),
            _ if holds(self.support) => (1, Num::ZERO),
            [low, high] => (2, (difficulty - low).abs().min((difficulty - high).abs())),
        }
    }
}

fn clip(chance: Num) -> Num {
    chance.clamp(LEAST_CHANCE, MOST_CHANCE)
}

/// The difficulty at which `skill` has this `chance` of success.
fn difficulty(skill: Num, chance: Num) -> Num {
    skill + (Num::ONE - chance).ln() - chance.ln()
}

/// A draw from the part of the standard normal curve above `least`, which is not negative.
///
/// This is C. P. Robert's method (1995). About two tries in three succeed however far out `least`
/// is, whereas drawing until a value is large enough has no bound.
fn normal_tail(least: Num, random: Random<'_>) -> Num {
    let mut exponential = || -Num::from_bits(random().into()).ln();
    let (rate, mut draw) = (least.max(Num::ONE), least);
    for _ in 0..MAX_TRIES {
        draw = least + if rate == Num::ONE { exponential() } else { exponential() / rate };
        let allowed = exponential();
        if (draw - rate) * (draw - rate) <= allowed + allowed {
            break;
        }
    }
    draw
}
