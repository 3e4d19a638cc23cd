//! Who comes when. As time passes, enemies get tougher and come sooner.

use pockstep::prelude::*;

use super::enemy::{Breed, Enemy, WINGS_PX};
use super::{Boss, CEILING, Enemies, Event};
use crate::art;

#[derive(Table)]
#[repr(C)]
pub(crate) struct WaveRules {
    /// The calm before the first group.
    opening: Ticks,
    /// The time between groups at first, and the least that it shrinks to.
    #[table(range = 1..=3600)]
    gap: [Ticks; 2],
    /// The gap loses a tick this often.
    #[table(range = 1..=36000)]
    quicken_every: Ticks,
    /// Health grows by what it was at first this often, up to `max_toughness` times that.
    #[table(range = 60..=30000)]
    toughen_every: Ticks,
    #[table(range = 1..=16)]
    max_toughness: Fx,
    /// The time before a boss, from the start or from the last one's end.
    boss_after: Ticks,
    #[table(range = 1..=600)]
    warning: Ticks,
    /// The calm after a boss.
    rest: Ticks,
    /// How many times longer the gaps are while a boss is there.
    #[table(range = 1..=100)]
    boss_gap_times: u8,
    group: List<Group, 16>,
}

/// Enemies that come in a file.
#[derive(Table)]
#[repr(C)]
struct Group {
    breed: TableId<Breed>,
    #[table(range = 1..=12)]
    count: u8,
    /// The time from one of them to the next, and how much lower the next one comes in.
    #[table(optional)]
    spacing: Ticks,
    #[table(optional, range = -64..=64)]
    step: Fx,
    /// The most that its heading differs from straight ahead.
    #[table(optional, range = 0..=45)]
    slant: Angle,
    /// How often it is picked, against the others.
    #[table(range = 1..=100)]
    weight: u8,
    /// It does not come before this.
    #[table(optional)]
    from: Ticks,
}

/// The group that is coming in.
#[derive(State)]
struct File {
    group: u8,
    left: u8,
    y: Fx,
    wait: Ticks,
}

#[derive(State)]
pub(crate) struct Waves {
    pub(crate) bosses_beaten: u16,
    file: File,
    until_group: Ticks,
    until_boss: Ticks,
    /// How much of the warning is left.
    warning: Ticks,
    toughness: Fx,
}

impl Waves {
    pub(super) fn new(rules: &WaveRules) -> Self {
        let (until_group, until_boss) = (rules.opening, rules.boss_after);
        Self { until_group, until_boss, toughness: Fx::ONE, ..Self::BLANK }
    }

    /// What enemies' health is multiplied by.
    pub(super) fn toughness(&self) -> Fx {
        self.toughness
    }

    pub(super) fn is_warning(&self) -> bool {
        self.warning > Ticks::ZERO
    }

    /// How far space bends as a boss comes through. It swells and then dies away.
    pub(super) fn warp_px(&self, rules: &WaveRules) -> i32 {
        let so_far = rules.warning - self.warning;
        (so_far.0 / 4).min(self.warning.0.div_ceil(16)).min(6) as i32
    }

    pub(super) fn update(
        &mut self,
        tick: &mut Tick,
        clock: Ticks,
        enemies: &mut Enemies,
        boss: &mut Option<Boss>,
    ) {
        let rules = tick.content().table(art::WAVES);
        if clock.every(64) {
            let growth = Fx::int(64) / rules.toughen_every.0 as i32;
            self.toughness = rules.max_toughness.min(self.toughness + growth);
        }
        self.send_next_in_file(tick, rules, enemies);
        if self.is_warning() {
            if self.warning.count_down() {
                *boss = Some(Boss::new(tick.content().table(art::MOTHERSHIP), self.toughness));
            }
        } else if boss.is_none() && self.until_boss.count_down() {
            self.warning = rules.warning;
            self.until_group = rules.rest;
            tick.play(art::ALARM).priority(230);
            tick.music().cross_fade(art::BATTLE, rules.warning);
        } else if self.file.left == 0 && self.until_group.count_down() {
            let times = if boss.is_some() { rules.boss_gap_times.into() } else { 1 };
            self.until_group = Ticks(rules.gap_at(clock).0 * times);
            self.pick_group(tick.random(), rules, clock);
        }
    }

    pub(super) fn hear(&mut self, event: &Event, tick: &mut Tick, is_flying: bool) {
        if let Event::BossDestroyed(_) = event {
            let rules = tick.content().table(art::WAVES);
            self.bosses_beaten = self.bosses_beaten.saturating_add(1);
            (self.until_boss, self.until_group) = (rules.boss_after, rules.rest);
            if is_flying {
                tick.music().cross_fade(art::FLIGHT, rules.rest);
            }
        }
    }

    fn pick_group(&mut self, random: &mut Random, rules: &WaveRules, clock: Ticks) {
        let weight = |group: &Group| if group.from <= clock { u32::from(group.weight) } else { 0 };
        let mut roll = random.below(rules.group.iter().map(weight).sum());
        for (index, group) in (0..).zip(rules.group.iter()) {
            if let Some(rest) = roll.checked_sub(weight(group)) {
                roll = rest;
                continue;
            }
            let spread = group.step * i32::from(group.count - 1);
            let top = CEILING + Fx::int(14) - spread.min(Fx::ZERO);
            let y = random.between(top, Fx::int(HEIGHT - 16) - spread.max(Fx::ZERO));
            self.file = File { group: index, left: group.count, y, wait: Ticks::ZERO };
            return;
        }
    }

    fn send_next_in_file(&mut self, tick: &mut Tick, rules: &WaveRules, enemies: &mut Enemies) {
        let file = &mut self.file;
        if file.left == 0 || !file.wait.count_down() {
            return;
        }
        let Some(group) = rules.group.get(file.group.into()) else { return file.left = 0 };
        // A slant is toward the middle, so that nothing skims the edge and leaves.
        let slant = Angle(tick.random().below(group.slant.0.into()) as u16);
        let heading = Angle::LEFT + if file.y < Fx::int(HEIGHT / 2) { -slant } else { slant };
        let at = Vec2::new(Fx::int(WIDTH + WINGS_PX), file.y);
        _ = enemies.insert(Enemy::new(tick.content(), group.breed, at, heading, self.toughness));
        *file = File { left: file.left - 1, y: file.y + group.step, wait: group.spacing, ..*file };
    }
}

impl WaveRules {
    fn gap_at(&self, clock: Ticks) -> Ticks {
        (self.gap[0] - Ticks(clock.0 / self.quicken_every.0)).max(self.gap[1])
    }
}

#[cfg(test)]
impl Waves {
    pub(super) fn hold_off(&mut self) {
        (self.until_group, self.until_boss) = (Ticks(u32::MAX), Ticks(u32::MAX));
    }
}
