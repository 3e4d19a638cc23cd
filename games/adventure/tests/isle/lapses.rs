//! How each fight goes for a player who reacts late. `--nocapture` prints the table.

use pockstep::bot::Bot;
use pockstep::prelude::*;
use pockstep_adventure::Mode;
use pockstep_desktop::AnyMachine;

use crate::voyage::{Encounter, PACK, VOYAGE, power_on};

const SEEDS: std::ops::Range<u32> = 0..8;
const PATIENCE: Ticks = Ticks::seconds(200);

#[derive(Debug)]
struct Outcome {
    /// In half hearts.
    damage: u8,
    has_fallen: bool,
    is_over: bool,
    seconds: u32,
}

/// Plays as the bot would, until the room is cleared or left. But for about half of the time it
/// notices nothing, for 10 to 25 ticks at a stretch, and goes on with what it was pressing.
fn play(encounter: &Encounter, seed: u32) -> Outcome {
    let (mut machine, mut bot) = (power_on(&[]), encounter.bot.clone());
    machine.restore(&encounter.snapshot).unwrap();
    let (mut random, mut lapse_ticks, mut held) = (Random::new(seed), 0, Buttons::NONE);
    let mut outcome = Outcome { damage: 0, has_fallen: false, is_over: false, seconds: 0 };
    let first = (machine.game().progress().map, machine.game().world().room().cells().corner);
    for tick in 0..PATIENCE.0 {
        let (game, room) = (machine.game(), machine.game().world().room());
        let health = game.progress().health;
        (outcome.seconds, outcome.has_fallen) = (tick / 60, health == 0);
        outcome.is_over = health == 0
            || room.enemies().next().is_none()
            || (game.progress().map, room.cells().corner) != first;
        let Some(wanted) = bot.press(game, &PACK).filter(|_| !outcome.is_over) else { break };
        if lapse_ticks > 0 && game.mode() == Mode::Play {
            lapse_ticks -= 1;
        } else {
            held = wanted;
            lapse_ticks = if random.chance(6) { random.range(10..=25) } else { 0 };
        }
        machine.step(&held.into());
        outcome.damage += health.saturating_sub(machine.game().progress().health);
    }
    outcome
}

#[test]
fn a_late_player_is_hurt_but_seldom_falls() {
    for encounter in &VOYAGE.encounters {
        let mut machine = power_on(&[]);
        machine.restore(&encounter.snapshot).unwrap();
        let (progress, room) = (machine.game().progress(), machine.game().world().room());
        let outcomes = Vec::from_iter(SEEDS.map(|seed| play(encounter, seed)));
        let damage = Vec::from_iter(outcomes.iter().map(|it| it.damage));
        let seconds = Vec::from_iter(outcomes.iter().map(|it| it.seconds));
        let falls = outcomes.iter().filter(|it| it.has_fallen).count();
        let stalls = outcomes.iter().filter(|it| !it.is_over).count();
        let title = PACK.text(machine.game().world().title());
        let (corner, health) = (room.cells().corner, progress.health);
        let boss = room.enemies().any(|it| PACK.table(it.kind).boss);
        println!(
            "{title} {},{} boss={boss}: loses {damage:?} of {health}, falls {falls} stalls {stalls} {seconds:?}",
            corner.x / 15,
            corner.y / 9
        );
    }
}
