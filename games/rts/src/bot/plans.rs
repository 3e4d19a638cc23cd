//! What the bot does in each battle. Places are cells of the maps in `art/`.

use Step::*;
use Until::*;
use pockstep::prelude::Buttons;
use pockstep_strategy::Owner;

use super::hands::kind;
use crate::MoonGate;

pub(super) type Place = (i32, i32);

#[derive(Clone, Copy)]
pub(super) enum Step {
    Wait(u32),
    Await(Until),
    /// Goes back so many steps, unless the condition holds.
    Repeat(usize, Until),
    /// Queues so many, waiting for the ore.
    Train(&'static str, u8),
    /// Queues up to so many, if there are ore and room now.
    Stock(&'static str, u8),
    Build(&'static str, Place),
    Rally(Place),
    Ping(Place),
    Box(Place, Place),
    Tap(Place),
    Press(Buttons),
    /// Sends those that are selected.
    Order(Place),
    /// Selects the army and looks at it.
    Army,
    /// The same, and sends it.
    Send(Place),
    /// Sends those that are selected, to stop for nothing.
    Drive(Place),
    Look(Place),
    /// Keeps the cursor on the fighting for so many seconds.
    Watch(u32),
    SaveAndQuit,
}

#[derive(Clone, Copy)]
pub(super) enum Until {
    /// It has at least so many.
    Has(u16, &'static str),
    /// The enemy has at most so many.
    Left(u16, &'static str),
    /// It has been shot at.
    Hit,
    Ever,
}

impl Until {
    pub(super) fn holds(self, game: &MoonGate) -> bool {
        let [own, enemy, ..] = Owner::PLAYERS.map(|player| game.play.war.battle.player(player));
        match self {
            Has(count, name) => own.count(kind(game, name)) >= count,
            Left(count, name) => enemy.count(kind(game, name)) <= count,
            Hit => own.alarm().is_some(),
            Ever => false,
        }
    }
}

pub(super) const CAMPAIGN: [&[Step]; 6] =
    [LANDFALL, LONG_NIGHT, THREE_GATES, THE_RIFT, OLD_FRIENDS, MOON_GATE];

const LANDFALL: &[Step] = &[
    Wait(2),
    Box((18, 44), (22, 48)),
    Wait(2),
    Order((26, 44)),
    Wait(4),
    Tap((15, 46)),
    Press(Buttons::A),
    Wait(2),
    Build("barracks", (19, 43)),
    Await(Has(1, "barracks")),
    Train("trooper", 2),
    Await(Has(5, "trooper")),
    Wait(5),
    Send((37, 37)),
    Watch(12),
    Repeat(2, Left(0, "barracks")),
    Send((41, 33)),
    Wait(10),
    Repeat(2, Ever),
];

const LONG_NIGHT: &[Step] = &[
    Build("tower", (28, 38)),
    Build("tower", (35, 36)),
    Build("tower", (29, 36)),
    Rally((32, 37)),
    Train("miner", 2),
    Build("tower", (33, 35)),
    Build("tower", (27, 40)),
    Stock("trooper", 2),
    Army,
    Watch(8),
    Repeat(3, Ever),
];

const THREE_GATES: &[Step] = &[
    Train("buggy", 4),
    Await(Has(6, "buggy")),
    Wait(2),
    Send((27, 49)),
    Watch(8),
    Repeat(2, Has(1, "gate")),
    Rally((27, 46)),
    Train("lancer", 7),
    SaveAndQuit,
    Await(Has(7, "lancer")),
    Wait(7),
    Send((38, 36)),
    Watch(8),
    Repeat(2, Has(2, "gate")),
    Rally((35, 36)),
    Train("tank", 4),
    Await(Has(4, "tank")),
    Wait(14),
    Send((26, 24)),
    Watch(8),
    Repeat(2, Ever),
];

const THE_RIFT: &[Step] = &[
    Build("airpad", (19, 29)),
    Build("airpad", (19, 35)),
    Train("miner", 2),
    Await(Has(2, "airpad")),
    Train("wasp", 6),
    Await(Has(6, "wasp")),
    Stock("wasp", 2),
    Send((41, 23)),
    Watch(8),
    Repeat(3, Left(1, "lab")),
    Stock("wasp", 2),
    Send((47, 37)),
    Watch(8),
    Repeat(3, Ever),
];

const OLD_FRIENDS: &[Step] = &[
    Rally((24, 38)),
    Train("tank", 2),
    Train("lancer", 2),
    Send((27, 33)),
    Ping((27, 31)),
    Stock("tank", 1),
    Stock("trooper", 1),
    Watch(9),
    Repeat(4, Has(7, "tank")),
    Ping((45, 31)),
    Stock("tank", 2),
    Stock("trooper", 2),
    Send((45, 31)),
    Watch(10),
    Repeat(5, Ever),
];

const MOON_GATE: &[Step] = &[
    Build("lab", (32, 50)),
    Rally((32, 44)),
    Train("tank", 2),
    Train("lancer", 2),
    Train("miner", 2),
    Await(Has(1, "lab")),
    Train("colossus", 2),
    Train("plating", 1),
    Train("mortar", 2),
    Train("ammo", 1),
    Await(Has(2, "mortar")),
    Wait(3),
    Stock("tank", 2),
    Stock("trooper", 2),
    Send((32, 16)),
    Watch(10),
    Repeat(4, Left(0, "base")),
    Send((32, 10)),
    Watch(8),
    Repeat(2, Ever),
];

/// The front half of its army drives through the enemy's, where every turret has a target.
pub(super) const CLASH: &[Step] =
    &[Box((13, 23), (20, 40)), Wait(2), Drive((35, 23)), Look((36, 27)), Await(Hit), Wait(6)];
