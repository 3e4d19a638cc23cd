//! One number, the heat, says how hard the game is. The difficulty sets where it starts, and it
//! rises with every sector.

use pockstep::prelude::*;

use crate::art;

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Difficulty {
    Pilot,
    Ace,
    /// The heat is picked for each sector, from how the player has fared.
    Adaptive,
    Cadet,
}

impl Difficulty {
    /// As the menu and `difficulty.toml` list them.
    pub(crate) const ALL: [Self; 4] = [Self::Cadet, Self::Pilot, Self::Ace, Self::Adaptive];

    pub(crate) fn place(self) -> usize {
        Self::ALL.iter().position(|&other| other == self).unwrap_or(0)
    }

    pub(crate) fn rules(self, content: &Pack) -> &'static Rank {
        &content.table(art::DIFFICULTY).rank[self.place()]
    }
}

#[derive(Table)]
#[repr(C)]
pub(crate) struct DifficultyRules {
    rank: [Rank; Difficulty::ALL.len()],
    /// What a boss's health is multiplied by when it meets two ships.
    #[table(range = 1..=2)]
    pub(super) boss_health_for_two: Fx,
    /// What the game is like at heat 0, 1, 2 and so on. Past the last, it stays like that.
    heat: List<Row, 8>,
}

#[derive(Table)]
#[repr(C)]
pub(crate) struct Rank {
    pub(crate) name: TextId,
    pub(crate) about: TextId,
    #[table(optional, range = 0..=8)]
    heat: Fx,
    #[table(optional, range = 0..=2)]
    heat_a_sector: Fx,
    #[table(range = 0..=9)]
    pub(super) spare_ships: u8,
}

impl Rank {
    pub(crate) fn heat_after(&self, cleared_sectors: u16) -> Fx {
        self.heat + self.heat_a_sector * i32::from(cleared_sectors.min(1000))
    }
}

/// The fields of [`Heat`], at a whole level.
#[derive(Table)]
#[repr(C)]
struct Row {
    #[table(range = 0..=4)]
    toughness: Fx,
    #[table(range = 0..=4)]
    gap: Fx,
    #[table(range = 0..=4)]
    reload: Fx,
    #[table(range = 0..=4)]
    shot_speed: Fx,
    #[table(range = 0..=4)]
    damage: Fx,
    #[table(range = 0..=8)]
    score: Fx,
}

/// The heat, and what it multiplies things by.
#[derive(Clone, Copy, State)]
pub(super) struct Heat {
    pub(super) level: Fx,
    /// Enemies' health.
    pub(super) toughness: Fx,
    /// The time between waves.
    pub(super) gap: Fx,
    /// The time between volleys.
    pub(super) reload: Fx,
    pub(super) shot_speed: Fx,
    pub(super) damage: Fx,
    pub(super) score: Fx,
}

impl Heat {
    pub(super) fn new(content: &Pack, level: Fx) -> Self {
        let rules = content.table(art::DIFFICULTY);
        let top = rules.heat.len().saturating_sub(1);
        let level = level.clamp(Fx::ZERO, Fx::int(top as i32));
        let (index, share) = (level.floor() as usize, level - Fx::int(level.floor()));
        let rows = rules.heat.get(index).zip(rules.heat.get(top.min(index + 1)));
        let between = |field: fn(&Row) -> Fx| {
            rows.map_or(Fx::ONE, |(cooler, hotter)| field(cooler).lerp(field(hotter), share))
        };
        Self {
            level,
            toughness: between(|row| row.toughness),
            gap: between(|row| row.gap),
            reload: between(|row| row.reload),
            shot_speed: between(|row| row.shot_speed),
            damage: between(|row| row.damage),
            score: between(|row| row.score),
        }
    }

    pub(super) fn reload_time(&self, usual: Ticks) -> Ticks {
        scaled(usual, self.reload)
    }

    pub(super) fn gap_time(&self, usual: Ticks) -> Ticks {
        scaled(usual, self.gap)
    }
}

/// Never less than a tick, so that a loop which waits for it does wait.
fn scaled(time: Ticks, share: Fx) -> Ticks {
    Ticks((share * time.0.min(8000) as i32).round().max(1) as u32)
}
