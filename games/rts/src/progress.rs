//! What MoonGate remembers between battles.

use pockstep::prelude::*;
use pockstep_strategy::ai::Lessons;

use crate::plan::MAX_MISSIONS;
use crate::screens::Setup;

#[derive(State)]
pub(crate) struct Progress {
    /// How many missions have been won.
    pub(crate) won: u8,
    /// The quickest win of each, or 0.
    best_seconds: [u16; MAX_MISSIONS],
    /// What the hard AI has learnt about the player.
    pub(crate) lessons: Lessons,
    /// The last skirmish.
    pub(crate) setup: Setup,
}

impl Record for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u16 = 1;
}

impl Progress {
    pub(crate) const SAVE_BYTES: usize = 48;

    pub(crate) fn best(&self, mission: u8) -> Option<Ticks> {
        let seconds = self.best_seconds.get(usize::from(mission)).filter(|&&seconds| seconds > 0);
        seconds.map(|&seconds| Ticks::seconds(seconds.into()))
    }

    pub(crate) fn win(&mut self, mission: u8, time: Ticks) {
        self.won = self.won.max(mission.saturating_add(1));
        let time = self.best(mission).map_or(time, |best| best.min(time));
        if let Some(best) = self.best_seconds.get_mut(usize::from(mission)) {
            *best = (time.0 / 60).clamp(1, u16::MAX.into()) as u16;
        }
    }
}
