//! Attacks and enemies.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::{Drop, or};

/// How an attack moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Table)]
#[repr(u8)]
pub enum Style {
    /// It sweeps the ground in front of its user.
    Swing,
    /// It flies straight.
    Shot,
    /// It flies out and back on a chain, fetches items and pulls the hero to anchors.
    Tether,
}

/// A file of `attacks/`: a weapon, a tool or an enemy's shot.
#[derive(Table)]
#[repr(C)]
pub struct Attack {
    /// Its sheet.
    pub look: SpriteId,
    /// The rows of that sheet.
    #[table(optional, range = 1..=4)]
    pub views: u8,
    /// How it moves.
    pub style: Style,
    /// What things and enemies know it as.
    #[table(optional)]
    pub element: Name,
    /// The health that it takes.
    #[table(optional)]
    pub damage: u8,
    /// Its pixels a tick.
    #[table(optional, range = 0..=8)]
    pub speed: Fx,
    /// How far from its user's middle it can hit, in pixels.
    #[table(range = 8..=480)]
    pub reach: u16,
    /// Half of its width, in pixels.
    #[table(optional, range = 1..=32)]
    pub radius: u8,
    /// How long the hero stands still to use it.
    #[table(optional, range = 1..=255)]
    pub ticks: Ticks,
    /// It goes on through what it hits.
    #[table(optional)]
    pub pierces: bool,
    /// A link of a tether's chain.
    #[table(optional)]
    pub chain: SpriteId,
    /// Plays when it is used.
    #[table(optional)]
    pub sound: SoundId,
}

impl Attack {
    /// Its pixels a tick: three, unless it says.
    pub fn speed(&self) -> Fx {
        or(self.speed, Fx::int(3))
    }

    /// Half of its width: five pixels, unless it says.
    pub fn radius(&self) -> i32 {
        or(self.radius, 5).into()
    }

    /// How long it takes: 12 ticks, unless it says.
    pub fn ticks(&self) -> u8 {
        or(self.ticks.0 as u8, 12)
    }

    /// How many cells away a thing can be hit, from the middle of a cell.
    pub fn reach_cells(&self) -> i32 {
        (i32::from(self.reach) + 5) >> 4
    }
}

/// What a body can cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Table)]
#[repr(u8)]
pub enum Gait {
    /// Floor.
    Walk,
    /// Water too.
    Swim,
    /// Pits and low things too.
    Fly,
}

/// What an element does to an enemy.
#[derive(Table)]
#[repr(C)]
pub struct Reaction {
    /// The element.
    pub element: Name,
    /// The only stance in which it does so.
    #[table(optional)]
    pub stance: Name,
    /// The stance that it leaves the enemy in.
    #[table(optional)]
    pub then: Name,
    /// What the attack's damage is multiplied by.
    #[table(optional)]
    pub damage: u8,
    /// The knock-back, in pixels a tick.
    #[table(optional, range = 0..=8)]
    pub push: Fx,
    /// How long the enemy is stunned for.
    #[table(optional, range = 0..=30000)]
    pub stun: Ticks,
    /// What it turns the enemy into.
    #[table(optional)]
    pub becomes: TableId<Enemy>,
}

/// A file of `enemies/`.
#[derive(Table)]
#[repr(C)]
pub struct Enemy {
    /// Its first sheet.
    pub look: SpriteId,
    /// The rows of each of its sheets.
    #[table(optional, range = 1..=4)]
    pub views: u8,
    /// With one row, it is mirrored when it faces left.
    #[table(optional)]
    pub mirrors: bool,
    /// Its pixels a tick, until its brain says otherwise.
    #[table(optional, range = 0..=8)]
    pub speed: Fx,
    /// The side of the gap that it needs, in cells.
    #[table(optional, range = 1..=4)]
    pub size: u8,
    /// Half the side of the box in which it hits and is hit, in pixels.
    #[table(optional, range = 1..=64)]
    pub radius: u8,
    /// The damage that it can take.
    #[table(range = 1..=255)]
    pub health: u8,
    /// The damage of touching it.
    #[table(optional)]
    pub touch: u8,
    /// What it can cross.
    #[table(optional)]
    pub gait: Gait,
    /// It has a health bar and a long death, and is never knocked back.
    #[table(optional)]
    pub boss: bool,
    /// Its script, which starts again when it ends.
    #[table(optional)]
    pub brain: ScriptId,
    /// What it may leave.
    #[table(optional)]
    pub drops: List<Drop, 4>,
    /// Elements that its brain makes necessary, for the solver.
    #[table(optional)]
    pub needs: List<Name, 4>,
    /// What elements do to it. The first row that fits counts.
    #[table(optional)]
    pub takes: List<Reaction, 8>,
}

impl Enemy {
    /// Half the side of its box: a little less than its cells, unless it says.
    pub fn radius(&self) -> u8 {
        or(self.radius, or(self.size, 1) * 8 - 2)
    }

    /// What `element` does to it in `stance`, if anything.
    pub fn reaction(&self, element: Name, stance: Name) -> Option<&Reaction> {
        self.takes.iter().find(|row| row.element == element && or(row.stance, stance) == stance)
    }
}
