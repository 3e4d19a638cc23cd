//! How the three skills differ. None of them cheats.

use pockstep::prelude::*;

/// How well a [`Commander`](super::Commander) plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Table)]
#[repr(u8)]
pub enum Skill {
    /// Keeps a small colony, and attacks in dribs and drabs.
    Easy,
    /// Grows, researches, and attacks in force.
    Normal,
    /// Takes outposts early, picks its fights and its targets, and learns between battles.
    Hard,
}

pub(super) struct Temper {
    /// Workers for each two seams that it is mining, and in all.
    pub(super) workers_a_pair: u8,
    pub(super) most_workers: u8,
    /// How many buildings make its soldiers, at most.
    pub(super) most_makers: u8,
    /// It wants this many seams by its depots, after this many seconds.
    pub(super) seams: u8,
    pub(super) expand_seconds: u32,
    /// The least time between buildings that open new kinds.
    pub(super) tech_seconds: u32,
    /// The most worth that it supposes an enemy's army to have without seeing it.
    pub(super) feared_worth: u32,
    /// The worth of army at which it starts to research.
    pub(super) research_worth: u32,
    /// The worth of army at which it goes for outposts, and at which it attacks.
    pub(super) outpost_worth: u32,
    pub(super) attack_worth: u32,
    /// It attacks only with this many eighths of what it believes the enemy to have.
    pub(super) attack_eighths: u32,
    /// It gangs up on the wounded, lets a stronger attack come to it, and follows up a win.
    pub(super) is_sharp: bool,
    /// It retreats when it faces this many eighths of its own worth.
    pub(super) retreat_eighths: u32,
    /// How much chance there is in its choice of units, in 16ths.
    pub(super) whim: u32,
    /// The time between scouts.
    pub(super) scout_seconds: u32,
}

impl Skill {
    /// All three, from the weakest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub(super) fn temper(self) -> &'static Temper {
        match self {
            Self::Easy => &Temper {
                workers_a_pair: 2,
                most_workers: 3,
                most_makers: 2,
                seams: 3,
                expand_seconds: 300,
                tech_seconds: 60,
                feared_worth: 0,
                research_worth: u32::MAX,
                outpost_worth: 1200,
                attack_worth: 700,
                attack_eighths: 4,
                is_sharp: false,
                retreat_eighths: 24,
                whim: 12,
                scout_seconds: 150,
            },
            Self::Normal => &Temper {
                workers_a_pair: 3,
                most_workers: 10,
                most_makers: 3,
                seams: 7,
                expand_seconds: 300,
                tech_seconds: 90,
                feared_worth: 600,
                research_worth: 1200,
                outpost_worth: 1000,
                attack_worth: 1400,
                attack_eighths: 8,
                is_sharp: false,
                retreat_eighths: 14,
                whim: 8,
                scout_seconds: 90,
            },
            Self::Hard => &Temper {
                workers_a_pair: 4,
                most_workers: 18,
                most_makers: 6,
                seams: 9,
                expand_seconds: 240,
                tech_seconds: 150,
                feared_worth: 1600,
                research_worth: 1200,
                outpost_worth: 50,
                attack_worth: 1800,
                attack_eighths: 11,
                is_sharp: true,
                retreat_eighths: 10,
                whim: 2,
                scout_seconds: 100,
            },
        }
    }
}
