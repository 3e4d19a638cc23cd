//! How each fight goes for a player who reacts late. `--nocapture` prints the table.

use adventure::LanternIsle;
use pockstep::bot::Bot;
use pockstep::prelude::*;
use pockstep_adventure::Mode;
use pockstep_desktop::{AnyMachine, Machine};

use crate::voyage::{Encounter, PACK, VOYAGE, power_on};

const SEEDS: std::ops::Range<u32> = 0..8;
const PATIENCE: Ticks = Ticks::seconds(120);
const HEALTH_WITHOUT_PIECES: u8 = 10;

/// Plays as the bot would, until the room is cleared or left. But for about half of the time it
/// notices nothing, for 10 to 25 ticks at a stretch, and goes on with what it was pressing.
/// It gives the half hearts that were lost.
fn damage(machine: &mut Machine<LanternIsle>, encounter: &Encounter, seed: u32) -> u8 {
    machine.restore(&encounter.snapshot).unwrap();
    let (mut bot, mut random) = (encounter.bot.clone(), Random::new(seed));
    let (mut lapse_ticks, mut held, mut damage) = (0, Buttons::NONE, 0);
    for _ in 0..PATIENCE.0 {
        let (game, room) = (machine.game(), machine.game().world().room());
        let health = game.progress().health;
        let is_over = health == 0
            || room.enemies().next().is_none()
            || (game.progress().map, room.cells().corner) != encounter.place;
        let Some(wanted) = bot.press(game, &PACK).filter(|_| !is_over) else { break };
        if lapse_ticks > 0 && game.mode() == Mode::Play {
            lapse_ticks -= 1;
        } else {
            held = wanted;
            lapse_ticks = if random.chance(6) { random.range(10..=25) } else { 0 };
        }
        machine.step(&held.into());
        damage += health.saturating_sub(machine.game().progress().health);
    }
    damage
}

#[test]
fn a_late_player_is_hurt_in_most_rooms_and_falls_in_none() {
    let (mut machine, mut hurt_in) = (power_on(&[]), 0);
    for encounter in &VOYAGE.encounters {
        machine.restore(&encounter.snapshot).unwrap();
        let title = PACK.text(machine.game().world().title());
        // The bot has found heart pieces that a newcomer may not.
        let health = machine.game().progress().health.min(HEALTH_WITHOUT_PIECES);
        let losses = Vec::from_iter(SEEDS.map(|seed| damage(&mut machine, encounter, seed)));
        let row = format!("{title}, at {:?}: loses {losses:?} of {health}", encounter.place.1);
        println!("{row}");
        assert!(losses.iter().all(|&it| it < health), "{row}");
        hurt_in += usize::from(losses.iter().any(|&it| it > 0));
    }
    assert!(2 * hurt_in > VOYAGE.encounters.len(), "it is hurt in {hurt_in} rooms");
}
