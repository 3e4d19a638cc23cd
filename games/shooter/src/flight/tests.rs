//! The rule book, played on the shipped tables.

use std::collections::VecDeque;
use std::mem::MaybeUninit;
use std::sync::LazyLock;

use pockstep::target::{Console, STORAGE_BYTES};

use super::*;
use crate::{Shooter, pilot};

static PACK: LazyLock<Pack> =
    LazyLock::new(|| pockstep_content::build(&crate::CONTENT, None).unwrap());

/// A flight that has just begun, with the ship under control.
struct Rig(&'static mut Console<Shooter>);

impl Rig {
    /// The tick of the first press is the seed.
    fn new(seed: u32) -> Self {
        let place = Box::leak(Box::new(MaybeUninit::uninit()));
        let mut rig = Self(Console::power_on(place, *PACK, &mut [0xFF; STORAGE_BYTES]));
        rig.hold(Buttons::NONE, 10 + seed);
        rig.hold(Buttons::A, 1);
        rig.hold(Buttons::NONE, 40);
        assert_eq!(rig.screen(), Screen::Flight);
        rig
    }

    /// A flight into which no enemy comes by itself.
    fn alone() -> Self {
        let mut rig = Self::new(0);
        rig.flight().waves.hold_off();
        rig
    }

    /// Alone with a boss that has arrived.
    fn with_boss() -> Self {
        let mut rig = Self::alone();
        rig.flight().boss = Some(Boss::new(PACK.table(art::MOTHERSHIP), Fx::ONE));
        rig.hold(Buttons::NONE, 120);
        rig
    }

    fn hold(&mut self, buttons: Buttons, ticks: u32) {
        (0..ticks).for_each(|_| self.0.update(&buttons.into()));
    }

    fn screen(&self) -> Screen {
        self.0.game().screens.current()
    }

    fn flight(&mut self) -> &mut Flight {
        &mut self.0.game_mut().flight
    }

    fn send(&mut self, breed: TableId<Breed>, from_player: (i32, i32)) {
        let at = self.flight().player.at + from_player.into();
        let enemy = Enemy::new(&PACK, breed, at, Angle::LEFT, Fx::ONE);
        assert!(self.flight().enemies.insert(enemy).is_ok());
    }

    /// Drops `gift` on the ship, and tells whether it was taken.
    fn offer(&mut self, gift: Gift) -> bool {
        let flight = self.flight();
        flight.pickups.floating.clear();
        flight.pickups.drop(gift, flight.player.at);
        self.hold(Buttons::NONE, 2);
        self.flight().pickups.floating.is_empty()
    }

    /// Plays to the end, with each decision acted on `late_ticks` later, and gives the seconds.
    fn survive(mut self, late_ticks: usize, decide: impl Fn(&Flight) -> Buttons) -> u32 {
        let mut planned = VecDeque::from(vec![Buttons::NONE; late_ticks]);
        while self.screen() == Screen::Flight && self.flight().clock < Ticks::seconds(1800) {
            planned.push_back(decide(self.flight()));
            self.hold(planned.pop_front().unwrap(), 1);
        }
        self.flight().result().time.0 / 60
    }
}

#[test]
fn ships_close_in_and_meteors_fly_straight() {
    for (breed, closes_in) in
        [(art::SCOUT, true), (art::DIVER, true), (art::GUNNER, true), (art::BOULDER, false)]
    {
        let mut rig = Rig::alone();
        rig.send(breed, (190, 50));
        rig.hold(Buttons::NONE, 60);
        let flight = rig.flight();
        let gap = flight.enemies.iter().next().unwrap().at.y - flight.player.at.y;
        assert_eq!(gap < Fx::int(48), closes_in, "{breed:?} is {gap} below");
    }
}

#[test]
fn every_meteor_is_slower_tougher_and_worth_more_than_every_ship() {
    for meteor in [art::PEBBLE, art::BOULDER].map(|id| PACK.table(id)) {
        for ship in [art::SCOUT, art::DIVER, art::GUNNER].map(|id| PACK.table(id)) {
            assert!(meteor.speed < ship.speed && meteor.health > ship.health);
            assert!(meteor.score > ship.score);
        }
    }
}

#[test]
fn ramming_destroys_scores_and_hurts() {
    for breed in [art::SCOUT, art::BOULDER] {
        let (mut rig, rules) = (Rig::alone(), PACK.table(breed));
        rig.send(breed, (26, 0));
        rig.hold(Buttons::NONE, 20);
        let flight = rig.flight();
        assert!(flight.enemies.is_empty());
        assert_eq!(
            (flight.result().score, flight.player.health),
            (rules.score, 100 - rules.ram_damage)
        );
    }
}

#[test]
fn a_shot_boulder_breaks_in_two() {
    let mut rig = Rig::alone();
    rig.send(art::BOULDER, (170, 0));
    while rig.flight().result().kills == 0 {
        rig.hold(Buttons::A, 1);
    }
    assert!(rig.flight().enemies.iter().map(|enemy| enemy.breed).eq([art::PEBBLE; 2]));
}

#[test]
fn a_repair_works_only_below_four_fifths() {
    for (before, is_taken, after) in
        [(100, false, 100), (80, false, 80), (79, true, 100), (10, true, 40)]
    {
        let mut rig = Rig::alone();
        rig.flight().player.health = before;
        assert_eq!((rig.offer(Gift::Repair), rig.flight().player.health), (is_taken, after));
    }
}

#[test]
fn each_weapon_pickup_makes_the_gun_stronger_and_then_scores() {
    let mut rig = Rig::alone();
    let mut damages = Vec::new();
    for _ in 0..PACK.table(art::SHIP).weapon.len() {
        rig.hold(Buttons::NONE, 60);
        rig.hold(Buttons::A, 20);
        damages.push(rig.flight().shots.0.iter().map(|shot| shot.damage).sum::<u8>());
        assert_eq!(rig.flight().result().score, 0);
        assert!(rig.offer(Gift::Power));
    }
    assert!(damages.is_sorted_by(|weaker, stronger| weaker < stronger), "{damages:?}");
    assert!(rig.flight().result().score > 0);
}

#[test]
fn the_boss_idles_until_hit_then_roams_then_rages_and_never_goes_back_or_leaves() {
    let mut rig = Rig::with_boss();
    rig.hold(Buttons::NONE, 3600);
    assert_eq!(rig.flight().boss.as_ref().map(|boss| boss.mood.state()), Some(Mood::Idle));
    assert!(rig.flight().bullets.0.is_empty());

    let (mut moods, mut velocities) = (vec![Mood::Idle], Vec::new());
    while let Flight { boss: Some(boss), player, .. } = rig.flight() {
        (player.at.y, player.health) = (boss.at.y, 100);
        assert!(is_near_screen(boss.at, -24));
        if boss.mood.state() == Mood::Roam {
            assert!(boss.health * 100 / boss.full_health >= 45);
            velocities.push(boss.velocity.x.abs());
        }
        moods.push(boss.mood.state());
        rig.hold(Buttons::A, 1);
    }
    moods.dedup();
    velocities.dedup();
    assert_eq!(moods, [Mood::Idle, Mood::Roam, Mood::Rage, Mood::BreakingUp]);
    assert!(velocities.len() > 4, "it changed direction {} times", velocities.len());
    assert!(rig.flight().result().score > PACK.table(art::MOTHERSHIP).score, "its shots score too");
}

#[test]
fn touching_the_boss_is_death() {
    let mut rig = Rig::with_boss();
    rig.hold(Buttons::RIGHT, 75);
    assert_eq!(rig.flight().player.health, 0);
    rig.hold(Buttons::NONE, 90);
    assert_eq!(rig.screen(), Screen::GameOver);
}

#[test]
fn enemies_get_tougher_and_come_sooner_and_a_living_boss_is_never_replaced() {
    let mut rig = Rig::new(0);
    let mut minutes = Vec::new();
    for minute in 0..5 {
        let (mut count, mut scout_health) = (0, 0);
        for _ in 0..3600 {
            let flight = rig.flight();
            count += flight.enemies.len();
            for enemy in flight.enemies.iter().filter(|enemy| enemy.breed == art::SCOUT) {
                scout_health = enemy.health;
            }
            flight.enemies.clear();
            rig.hold(Buttons::NONE, 1);
        }
        let boss = rig.flight().boss.as_ref().unwrap();
        assert!(boss.mood.age() > Ticks::seconds(60 * minute));
        minutes.push((count, scout_health));
    }
    assert!(minutes[1].0 < minutes[2].0 && minutes[2].0 < minutes[4].0, "{minutes:?}");
    assert!(minutes.is_sorted_by(|early, late| early.1 < late.1), "{minutes:?}");
}

#[test]
fn pausing_stops_the_flight() {
    let mut rig = Rig::new(0);
    rig.hold(Buttons::A, 200);
    let clock = rig.flight().clock;
    rig.hold(Buttons::START, 100);
    assert_eq!(rig.flight().clock, clock);
    rig.hold(Buttons::B, 11);
    assert_eq!(rig.flight().clock, clock + Ticks(10));
}

#[test]
fn skill_pays_and_every_flight_ends() {
    let median = |late_ticks, decide: fn(&Flight) -> Buttons| {
        let mut seconds: Vec<_> =
            (0..5).map(|seed| Rig::new(seed).survive(late_ticks, decide)).collect();
        seconds.sort_unstable();
        println!("{seconds:?}");
        seconds[2]
    };
    let flying: fn(&Flight) -> Buttons = |flight| pilot::steer(flight, &PACK) | Buttons::A;
    let (idle, firing) = (median(0, |_| Buttons::NONE), median(0, |_| Buttons::A));
    let (late, sharp) = (median(12, flying), median(0, flying));
    assert!(idle < firing && firing < late && late < sharp, "{idle} {firing} {late} {sharp}");
    assert!(late > 55, "a slow player should meet the first boss");
    assert!(sharp < 1200);
}
