//! The four bosses.

use super::*;

#[test]
fn every_boss_idles_until_hit_then_roams_then_rages_and_never_goes_back_or_leaves() {
    for sector in SECTORS {
        let mut rig = Rig::with_boss(sector);
        let (mut moods, mut velocities, mut armed) = (Vec::new(), Vec::new(), Vec::new());
        while let Sky { boss: Some(boss), ships: [zeus, _], fleet, .. } = rig.sky() {
            let (mood, age, craft) = (boss.mood.state(), boss.mood.age(), &boss.craft);
            (zeus.at, zeus.health) = (Total::new(Vec2::new(Fx::int(40), craft.at().y)), 100);
            assert!(is_near_screen(craft.at(), -20));
            if mood == Mood::Roam {
                assert!(i32::from(craft.health.get()) * 100 / i32::from(boss.full_health) >= 45);
                velocities.push(craft.velocity.x.abs());
            }
            if age == Ticks(1) {
                fleet.hazards.reset();
            } else if age > Ticks(1) && fleet.hazards.sprites() > 0 {
                armed.push(mood);
            }
            moods.push(mood);
            let waits = moods.len() < 1200;
            assert!(!waits || mood == Mood::Idle);
            rig.hold(if waits { Buttons::NONE } else { Buttons::A }, 1);
        }
        moods.dedup();
        armed.dedup();
        velocities.dedup();
        assert_eq!(moods, [Mood::Idle, Mood::Roam, Mood::Rage, Mood::BreakingUp]);
        assert_eq!(armed, moods[..3], "it attacks in each mood, until it is beaten");
        assert!(velocities.len() > 4, "it changed direction {} times", velocities.len());
        assert_eq!(rig.flight().sector.phase.state(), Phase::Tally);
    }
}

#[test]
fn a_beaten_boss_takes_its_escort_with_it_and_its_shots_turn_into_points() {
    let mut rig = Rig::with_boss(2);
    rig.until(Buttons::NONE, |it| {
        !it.sky.fleet.hazards.bullets.is_empty() && !it.sky.enemies.is_empty()
    });
    rig.sky().boss.as_mut().unwrap().craft.health = Total::new(0);
    rig.hold(Buttons::NONE, 10);
    assert!(rig.sky().enemies.is_empty() && rig.sky().fleet.hazards.sprites() == 0);
    let (gems, before) = (rig.sky().pickups.gems.len() as u32, rig.score());
    rig.until(Buttons::NONE, |flight| flight.sky.pickups.gems.is_empty());
    assert!(gems > 0 && rig.score() >= before + gems * 100);
}

#[test]
fn touching_a_boss_is_death() {
    for sector in SECTORS {
        let mut rig = Rig::with_boss(sector);
        rig.until(Buttons::RIGHT, |flight| flight.sky.ships[0].at.get().x > Fx::int(130));
        // As it would be just after a hit.
        (rig.zeus().health, rig.zeus().safe) = (100, Ticks(60));
        rig.hold(Buttons::RIGHT, 30);
        assert_eq!(rig.zeus().health, 0);
    }
}

#[test]
fn a_boss_cannot_be_hurt_before_it_has_arrived() {
    let practice = Some(Practice { sector: 0, is_boss_only: true });
    let mut rig = Rig::flying(0, Difficulty::Pilot, practice);
    rig.until(Buttons::A, |flight| flight.sky.boss.as_ref().is_some_and(|boss| boss.has_arrived));
    let boss = rig.sky().boss.as_ref().unwrap();
    assert!(boss.full_health - boss.craft.health.get() <= 7);
}
