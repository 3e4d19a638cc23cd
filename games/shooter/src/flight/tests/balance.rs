//! How players of different skill fare. `--nocapture` prints the tables.

use std::collections::VecDeque;

use super::*;

const LATE_TICKS: usize = 15;
const FIXED: [Difficulty; 3] = [Difficulty::Cadet, Difficulty::Pilot, Difficulty::Ace];
const SEEDS: std::ops::Range<u32> = 0..5;

#[derive(Clone, Copy, Debug)]
enum Player {
    Idle,
    HoldsFire,
    /// It holds fire, and a direction that keeps it in a corner.
    Hides(Buttons),
    /// Every press comes late, so it also misjudges where its own ship is.
    LateHands,
    /// It sees the sky late, guesses how things have moved since, and overlooks some.
    LateEyes,
    Sharp,
}

/// How a flight went.
#[derive(Debug)]
struct Outcome {
    cleared: u16,
    seconds: u32,
}

/// Plays until the flight is lost, or has cleared `sectors`.
fn play(rig: &mut Rig, player: Player, sectors: u16) -> Outcome {
    let (mut views, mut presses) = (VecDeque::new(), VecDeque::from([Buttons::NONE; LATE_TICKS]));
    let (mut random, mut held) = (Random::new(rig.0.now().0), Buttons::NONE);
    let first = rig.flight().sector.number;
    loop {
        let flight = rig.flight();
        let cleared = flight.sector.number - first + u16::from(flight.sector.is_cleared());
        if cleared == sectors || flight.is_lost() {
            return Outcome { cleared, seconds: flight.result().time.0 / 60 };
        }
        assert!(
            flight.clock < Ticks::seconds(400 * u32::from(sectors)),
            "{player:?} is in a stalemate"
        );
        let (see, ship) = (|| View::of(&flight.sky, &PACK, 0), &flight.sky.ships[0]);
        held = match player {
            Player::Idle => Buttons::NONE,
            Player::HoldsFire => Buttons::A,
            Player::Hides(corner) => Buttons::A | Buttons::LEFT | corner,
            Player::Sharp => see().answer(ship, &PACK, held),
            Player::LateHands => {
                presses.push_back(see().answer(ship, &PACK, presses[LATE_TICKS - 1]));
                presses.pop_front().unwrap()
            }
            Player::LateEyes => {
                views.push_back(see());
                let old = if views.len() > LATE_TICKS { views.pop_front() } else { None };
                let old = old.filter(|_| flight.clock.every(6));
                old.map_or(held, |old| guess(old, &mut random).answer(ship, &PACK, held))
            }
        };
        rig.hold(held, 1);
    }
}

fn guess(mut view: View, random: &mut Random) -> View {
    view.threats.retain(|_| !random.chance(20));
    for threat in &mut view.threats {
        let error = Angle::degrees(random.range(-12..=12));
        threat.velocity =
            threat.velocity.rotated(error) * random.between(Fx::ratio(3, 4), Fx::ratio(5, 4));
        threat.at += threat.velocity * LATE_TICKS as i32;
    }
    view
}

fn campaigns(player: Player, difficulty: Difficulty, sectors: u16) -> Vec<u16> {
    let outcomes =
        SEEDS.map(|seed| play(&mut Rig::flying(seed, difficulty, None), player, sectors));
    let cleared: Vec<u16> = outcomes.map(|outcome| outcome.cleared).collect();
    println!("{player:?} as {difficulty:?} clears {cleared:?} of {sectors}");
    cleared
}

#[test]
fn pressing_nothing_or_only_holding_fire_loses_every_sector() {
    for player in
        [Player::Idle, Player::HoldsFire, Player::Hides(Buttons::UP), Player::Hides(Buttons::DOWN)]
    {
        for (sector, difficulty) in SECTORS.flat_map(|it| FIXED.map(|rank| (it, rank))) {
            let outcomes =
                SEEDS.map(|seed| play(&mut Rig::practising(seed, difficulty, sector), player, 1));
            let (cleared, seconds): (Vec<_>, Vec<_>) =
                outcomes.map(|it| (it.cleared, it.seconds)).unzip();
            println!("{player:?} as {difficulty:?} lasts {seconds:?} s in sector {sector}");
            assert!(cleared.iter().all(|&cleared| cleared == 0), "it cleared {cleared:?}");
        }
    }
}

#[test]
fn a_late_player_clears_the_first_sector_as_a_cadet_and_does_not_finish_as_an_ace() {
    for player in [Player::LateHands, Player::LateEyes] {
        assert!(campaigns(player, Difficulty::Cadet, 1).iter().all(|&cleared| cleared == 1));
        assert!(campaigns(player, Difficulty::Ace, 4).iter().all(|&cleared| cleared < 4));
    }
}

#[test]
fn a_sharp_player_clears_each_sector_in_about_two_minutes() {
    for sector in SECTORS {
        let outcome = play(&mut Rig::practising(0, Difficulty::Pilot, sector), Player::Sharp, 1);
        println!("sector {sector}: {outcome:?}");
        assert!(outcome.cleared == 1 && (100..=145).contains(&outcome.seconds), "{outcome:?}");
    }
}

#[test]
fn the_adaptive_difficulty_follows_the_player_and_is_saved() {
    let [weak, middling, strong] =
        [Player::LateHands, Player::LateEyes, Player::Sharp].map(|player| {
            let mut rig = Rig::power_on(0);
            let (mut heats, mut flawless) = (Vec::new(), 0);
            for sector in SECTORS.cycle().take(24) {
                rig.launch(Difficulty::Adaptive, Some(Practice { sector, is_boss_only: false }));
                heats.push(rig.sky().fleet.heat.level);
                play(&mut rig, player, 1);
                flawless += u32::from(!rig.flight().sector.has_lost_a_ship);
                rig.hold(Buttons::NONE, 60);
                rig = rig.restarted();
            }
            println!("{player:?} meets {heats:?}, and loses no ship in {flawless}");
            heats[16..].iter().fold(Fx::ZERO, |sum, &heat| sum + heat) / 8
        });
    assert!(weak < Fx::HALF && weak < middling && middling < strong && strong > Fx::int(2));
}

#[test]
fn no_boss_before_the_last_wrecks_a_late_cadet() {
    for (sector, seed) in (0..3).flat_map(|it| SEEDS.map(move |seed| (it, seed))) {
        let practice = Some(Practice { sector, is_boss_only: true });
        let mut rig = Rig::flying(seed, Difficulty::Cadet, practice);
        play(&mut rig, Player::LateEyes, 1);
        assert!(!rig.flight().sector.has_lost_a_ship, "boss {sector}, seed {seed}");
    }
}

#[test]
#[ignore = "makes the table in docs/shooter.md"]
fn how_far_each_player_gets() {
    for player in [Player::LateHands, Player::LateEyes, Player::Sharp] {
        for difficulty in FIXED {
            campaigns(player, difficulty, 40);
        }
    }
}
