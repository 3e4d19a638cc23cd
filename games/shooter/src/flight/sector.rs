//! A sector is its waves, a warning, its boss and a tally. After the last, they all come again.

use pockstep::prelude::*;

use super::boss::Boss;
use super::{BossRules, Director, Effects, Event, Sky};
use crate::art;
use crate::backdrop::Scenery;

/// The ships speed away this long before the tally ends.
const LEAVING_TIME: Ticks = Ticks(50);

#[derive(Table)]
#[repr(C)]
pub(crate) struct Campaign {
    #[table(range = 1..=600)]
    warning_time: Ticks,
    #[table(range = 60..=600)]
    tally_time: Ticks,
    pub(crate) sector: [SectorRules; 4],
    pub(crate) ending: crate::ending::EndingRules,
}

#[derive(Table)]
#[repr(C)]
pub(crate) struct SectorRules {
    pub(crate) name: TextId,
    pub(crate) scenery: Scenery,
    /// A script in `content/waves/`. When it ends, the boss comes.
    waves: ScriptId,
    tune: MusicId,
    pub(crate) boss: TableId<BossRules>,
    boss_tune: MusicId,
    /// Doubled if no ship was lost.
    bonus: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Phase {
    Waves,
    Warning,
    Boss,
    Tally,
}

/// How far a flight has got, which is written as `1-3` for the third sector of the first lap.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    /// From 1.
    pub(crate) lap: u16,
    /// From 0.
    pub(crate) place: u16,
}

impl Stage {
    pub(crate) fn after(content: &Pack, cleared: u16) -> Self {
        let count = content.table(art::CAMPAIGN).sector.len() as u16;
        Self { lap: cleared / count + 1, place: cleared % count }
    }
}

impl core::fmt::Display for Stage {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{}-{}", self.lap, self.place + 1)
    }
}

#[derive(State)]
pub(crate) struct Sector {
    /// How many came before it in this flight.
    pub(crate) number: u16,
    pub(crate) phase: Machine<Phase>,
    pub(crate) age: Ticks,
    pub(crate) has_lost_a_ship: bool,
    pub(crate) needs_no_lesson: bool,
    pub(super) hint: Option<TextId>,
    pub(super) waves: Script,
}

impl Sector {
    pub(super) fn rules(&self, content: &Pack) -> &'static SectorRules {
        &content.table(art::CAMPAIGN).sector[usize::from(self.stage(content).place)]
    }

    pub(crate) fn stage(&self, content: &Pack) -> Stage {
        Stage::after(content, self.number)
    }

    pub(super) fn is_last(&self, content: &Pack) -> bool {
        usize::from(self.stage(content).place) + 1 == content.table(art::CAMPAIGN).sector.len()
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.phase.state() == Phase::Tally
    }

    pub(super) fn is_over(&self, content: &Pack) -> bool {
        self.is_cleared() && self.phase.age() >= content.table(art::CAMPAIGN).tally_time
    }

    pub(super) fn bonus(&self, content: &Pack) -> u32 {
        self.rules(content).bonus.saturating_mul(if self.has_lost_a_ship { 1 } else { 2 })
    }

    pub(super) fn begin(&mut self, tick: &mut Tick, skips_waves: bool) {
        let rules = self.rules(tick.content());
        let waves = if skips_waves { Script::BLANK } else { Script::new(rules.waves) };
        *self = Self { number: self.number, waves, ..Self::BLANK };
        tick.music().play(rules.tune);
    }

    pub(super) fn update(&mut self, tick: &mut Tick, sky: &mut Sky, effects: &mut Effects) {
        let content = *tick.content();
        let (campaign, rules) = (content.table(art::CAMPAIGN), self.rules(&content));
        let ships = sky.fleet.targets.count();
        // Nothing new comes while there is no ship to meet it.
        if ships == 0 && !self.is_cleared() {
            return;
        }
        self.age.count_up();
        self.phase.advance();
        match self.phase.state() {
            Phase::Waves if self.waves.is_running() => {
                let (lap, has_flown) = (self.stage(&content).lap, self.needs_no_lesson);
                self.waves.run(&mut Director { sky, hint: &mut self.hint, lap, has_flown }, tick);
            }
            Phase::Waves => {
                self.hint = None;
                self.phase.go(Phase::Warning);
                tick.play(art::ALARM).priority(230);
                tick.music().cross_fade(rules.boss_tune, campaign.warning_time);
            }
            Phase::Warning if self.phase.age() >= campaign.warning_time => {
                let for_two = content.table(art::DIFFICULTY).boss_health_for_two;
                let toughness =
                    sky.fleet.heat.toughness * if ships > 1 { for_two } else { Fx::ONE };
                sky.boss = Some(Boss::new(&content, rules.boss, toughness));
                self.phase.go(Phase::Boss);
            }
            Phase::Tally if self.phase.just_entered() => {
                effects.announce(Event::SectorCleared(self.bonus(&content)));
            }
            Phase::Tally if self.phase.age() == campaign.tally_time - LEAVING_TIME => {
                sky.ships.iter_mut().for_each(|ship| ship.leave());
                tick.play(art::LAUNCH);
            }
            _ => {}
        }
    }

    pub(super) fn hear(&mut self, event: &Event, tick: &mut Tick) {
        match event {
            Event::ShipDestroyed(_) => self.has_lost_a_ship = true,
            Event::BossDestroyed(..) => {
                self.phase.go(Phase::Tally);
                tick.music().play(art::SECTOR_CLEAR);
            }
            _ => {}
        }
    }

    /// How far space bends as a boss comes through. It swells and then dies away.
    pub(super) fn warp_px(&self, content: &Pack) -> i32 {
        if self.phase.state() != Phase::Warning {
            return 0;
        }
        let left = content.table(art::CAMPAIGN).warning_time - self.phase.age();
        (self.phase.age().0 / 4).min(left.0.div_ceil(16)).min(6) as i32
    }
}
