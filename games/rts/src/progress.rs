//! What MoonGate remembers between battles.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::save::{LoadError, SaveError};
use pockstep::table::Name;
use pockstep_strategy::ai::Lessons;

use crate::art;
use crate::plan::{MAX_MISSIONS, Venue};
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

/// The same with maps by name, so that missions and arenas can be added anywhere in their lists.
#[derive(State)]
struct Saved {
    /// Each mission that has been passed, and its quickest win.
    wins: Vec<(Name, u16), MAX_MISSIONS>,
    lessons: Lessons,
    /// The last skirmish's map. If that was a stored one this is blank, and the set-up counts those.
    arena: Name,
    setup: Setup,
}

impl Record for Saved {
    const NAME: &'static str = "progress";
    const VERSION: u16 = 1;
}

impl Progress {
    pub(crate) const SAVE_BYTES: usize = 64;

    pub(crate) fn save(&self, tick: &mut Tick) -> Result<(), SaveError> {
        let content = *tick.content();
        let missions = (0..self.won).map(|number| Venue::Mission(number).name(&content));
        let mut setup = self.setup;
        let arena = Venue::Arena(setup.arena).name(&content);
        setup.arena = setup.arena.saturating_sub(arenas(&content));
        let wins = missions.zip(self.best_seconds).collect();
        tick.save(&Saved { wins, lessons: self.lessons, arena, setup })
    }

    /// Fills this blank one.
    pub(crate) fn load(&mut self, tick: &Tick) -> Result<(), LoadError> {
        let (content, mut saved) = (tick.content(), Saved::BLANK);
        tick.load(&mut saved)?;
        for &(name, seconds) in &saved.wins {
            if let Some(number) = Venue::number(content, Venue::Mission, name) {
                self.won = self.won.max(number + 1);
                self.best_seconds[usize::from(number)] = seconds;
            }
        }
        (self.lessons, self.setup) = (saved.lessons, saved.setup);
        self.setup.arena = match saved.arena {
            Name::BLANK => saved.setup.arena.saturating_add(arenas(content)),
            name => Venue::number(content, Venue::Arena, name).unwrap_or(0),
        };
        Ok(())
    }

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

fn arenas(content: &Pack) -> u8 {
    content.table(art::CAMPAIGN).arenas.len() as u8
}
