//! Ships, enemies, weapons, pickups and scoring.

use super::*;

#[test]
fn ships_close_in_and_meteors_fly_straight() {
    for (breed, closes_in) in
        [(art::SCOUT, true), (art::DIVER, true), (art::GUNNER, true), (art::BOULDER, false)]
    {
        let mut rig = Rig::alone();
        rig.send(breed, (190, 50));
        rig.hold(Buttons::NONE, 60);
        let sky = rig.sky();
        let gap = sky.enemies.iter().next().unwrap().craft.at().y - sky.ships[0].at.get().y;
        assert_eq!(gap < Fx::int(48), closes_in, "{breed:?} is {gap} below");
    }
}

#[test]
fn every_meteor_is_slower_tougher_and_worth_more_than_every_ship_that_closes_in() {
    for meteor in [art::PEBBLE, art::BOULDER, art::FLOE, art::BERG].map(|id| PACK.table(id)) {
        for ship in [art::SCOUT, art::DIVER, art::GUNNER, art::GNAT].map(|id| PACK.table(id)) {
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
        assert!(rig.sky().enemies.is_empty());
        assert_eq!((rig.score(), rig.zeus().health), (rules.score, 100 - rules.ram_damage));
    }
}

#[test]
fn a_shot_boulder_breaks_in_two() {
    let mut rig = Rig::alone();
    rig.send(art::BOULDER, (170, 0));
    rig.until(Buttons::A, |flight| flight.result().kills > 0);
    rig.hold(Buttons::NONE, 1);
    assert!(rig.sky().enemies.iter().map(|enemy| enemy.breed).eq([art::PEBBLE; 2]));
}

#[test]
fn a_repair_works_only_below_four_fifths() {
    for (before, is_taken, after) in
        [(100, false, 100), (80, false, 80), (79, true, 100), (10, true, 40)]
    {
        let mut rig = Rig::alone();
        rig.zeus().health = before;
        assert_eq!((rig.offer(Gift::Repair), rig.zeus().health), (is_taken, after));
    }
}

#[test]
fn each_weapon_has_three_levels_of_rising_strength_and_then_a_pickup_scores() {
    for (letter, weapon) in
        [(Gift::Spread, art::SPREAD), (Gift::Lance, art::LANCE), (Gift::Seeker, art::SEEKER)]
    {
        let mut rig = Rig::alone();
        rig.zeus().gun.weapon = if weapon == art::LANCE { art::SPREAD } else { art::LANCE };
        let damages = [letter, Gift::Power, letter].map(|gift| {
            assert!(rig.offer(gift));
            rig.hold(Buttons::NONE, 60);
            rig.hold(Buttons::A, 1);
            rig.sky().shots.0.iter().map(|shot| shot.damage).sum::<u8>()
        });
        assert!(damages.is_sorted_by(|weaker, stronger| weaker < stronger), "{damages:?}");
        assert_eq!((rig.zeus().gun.weapon, rig.score()), (weapon, 0));
        assert!(rig.offer(Gift::Power) && rig.score() > 0);
    }
}

/// How many of `enemies` one volley of `weapon` hurts.
fn hurt_by(weapon: TableId<Weapon>, enemies: &[(TableId<Breed>, (i32, i32))]) -> usize {
    let mut rig = Rig::alone();
    rig.zeus().gun.weapon = weapon;
    enemies.iter().for_each(|&(breed, at)| rig.send(breed, at));
    rig.hold(Buttons::A, 1);
    rig.hold(Buttons::NONE, 40);
    let is_hurt = |it: &&enemy::Enemy| it.craft.health.get() < PACK.table(it.breed).health as i16;
    rig.sky().enemies.iter().filter(is_hurt).count()
}

#[test]
fn only_lances_pierce_files_and_shields_and_only_seekers_turn() {
    let weapons = [art::SPREAD, art::LANCE, art::SEEKER];
    let file = [(art::BOULDER, (90, 0)), (art::BOULDER, (150, 0))];
    assert_eq!(weapons.map(|it| hurt_by(it, &file)), [1, 2, 1]);
    assert_eq!(weapons.map(|it| hurt_by(it, &[(art::BULWARK, (120, 0))])), [0, 1, 0]);
    assert_eq!(weapons.map(|it| hurt_by(it, &[(art::PEBBLE, (140, 50))])), [0, 0, 1]);
}

#[test]
fn focusing_halves_the_speed_and_narrows_the_fan() {
    let [(far, wide), (near, narrow)] = [Buttons::NONE, Buttons::R].map(|focus| {
        let mut rig = Rig::alone();
        let from = rig.zeus().at.get().x;
        rig.hold(focus | Buttons::A | Buttons::RIGHT, 10);
        let fan = rig.sky().shots.0.iter().map(|shot| shot.velocity.y).max().unwrap();
        (rig.zeus().at.get().x - from, fan)
    });
    assert_eq!((far, near), (Fx::int(20), Fx::int(10)));
    assert!(narrow * 3 < wide);
}

#[test]
fn a_bomb_wipes_out_shots_and_enemies_and_there_are_only_two() {
    let mut rig = Rig::alone();
    for (bombs_left, works) in [(1, true), (0, true), (0, false)] {
        rig.send(art::GUNNER, (190, -40));
        rig.until(Buttons::NONE, |flight| !flight.sky.fleet.hazards.bullets.is_empty());
        rig.hold(Buttons::B, 34);
        let sky = rig.sky();
        let after = (sky.enemies.is_empty(), sky.fleet.hazards.bullets.is_empty());
        assert_eq!((after, sky.ships[0].bombs), ((works, works), bombs_left));
    }
}

#[test]
fn a_laser_warns_before_it_burns_and_dies_with_its_owner() {
    let mut rig = Rig::alone();
    let has_beam = |flight: &Flight| !flight.sky.fleet.hazards.beams.is_empty();
    rig.send(art::BEAMER, (190, 30));
    rig.until(Buttons::NONE, has_beam);
    assert!(rig.until(Buttons::NONE, |flight| flight.sky.ships[0].health < 100) >= 30);
    rig.sky().enemies.iter_mut().for_each(|enemy| enemy.doom());
    assert_eq!(rig.until(Buttons::NONE, |flight| !has_beam(flight)), 1);
}

#[test]
fn nothing_fires_at_point_blank() {
    for (from_zeus, fires) in [((100, 60), true), ((66, 30), false)] {
        let mut rig = Rig::alone();
        rig.send(art::SENTRY, from_zeus);
        rig.hold(Buttons::NONE, 70);
        assert_eq!(!rig.sky().fleet.hazards.bullets.is_empty(), fires);
    }
}

#[test]
fn a_chain_multiplies_points_until_time_or_a_hit_breaks_it() {
    let kill = |rig: &mut Rig| {
        let before = rig.score();
        rig.send(art::BUOY, (0, 0));
        rig.hold(Buttons::NONE, 2);
        (rig.score() - before) / PACK.table(art::BUOY).score
    };
    let breaks: [fn(&mut Rig); 2] = [
        |rig| rig.hold(Buttons::NONE, 150),
        |rig| {
            rig.zeus().blow = Latch::new(1);
            rig.hold(Buttons::NONE, 1);
        },
    ];
    for interrupt in breaks {
        let mut rig = Rig::alone();
        let times: Vec<u32> = (0..80).map(|_| kill(&mut rig)).collect();
        assert_eq!([times[7], times[8], times[16], times[79]], [1, 2, 3, 8]);
        interrupt(&mut rig);
        assert_eq!(kill(&mut rig), 1);
    }
}

#[test]
fn points_that_are_won_close_together_share_a_note() {
    for (apart_px, notes) in [(10, 1), (60, 2)] {
        let mut rig = Rig::alone();
        let chain = &mut rig.flight().score.chain;
        (chain.steps, chain.left) = (7, Ticks(60));
        rig.send(art::GUNNER, (60, 0));
        rig.send(art::GUNNER, (60 + apart_px, 0));
        rig.sky().enemies.iter_mut().for_each(|enemy| enemy.doom());
        rig.hold(Buttons::NONE, 1);
        assert_eq!(rig.flight().score.note_count(), notes);
    }
}

#[test]
fn the_order_of_the_rules_does_not_matter() {
    #[derive(State)]
    struct Trial([Sky; 2]);

    impl Game for Trial {
        fn update(&mut self, tick: &mut Tick) {
            let backward: Vec<_> = rules::ALL.iter().rev().copied().collect();
            tick.apply(&mut self.0[0], rules::ALL);
            tick.apply(&mut self.0[1], &backward);
        }

        fn draw(&self, _: &mut Frame) {}
    }

    let place = Box::leak(Box::new(MaybeUninit::uninit()));
    let trial = Console::<Trial>::power_on(place, *PACK, &mut [0xFF; STORAGE_BYTES]);
    let written = |sky: &Sky| bytes_of(|sink| sky.write(sink));
    let mut rig = Rig::with_boss(3);
    for tick in 0..1500 {
        let buttons = rig.bot(0) | if tick == 600 { Buttons::B } else { Buttons::NONE };
        rig.hold(buttons, 1);
        let before = written(rig.sky());
        for sky in &mut trial.game_mut().0 {
            sky.read(&mut pockstep::state::Source::new(&before)).unwrap();
        }
        trial.update(&Input::default());
        let [forward, backward] = trial.game().0.each_ref().map(written);
        assert!(forward == backward && forward != before, "at tick {tick}");
    }
}

#[test]
fn enemies_get_tougher_and_come_sooner_with_every_sector() {
    let heats: Vec<_> = (0..20)
        .map(|cleared| Heat::new(&PACK, Difficulty::Pilot.rules(&PACK).heat_after(cleared)))
        .collect();
    assert!(
        heats.is_sorted_by(|early, late| early.toughness < late.toughness && early.gap > late.gap)
    );
    let [cool, hot] = [Difficulty::Cadet, Difficulty::Ace].map(|difficulty| {
        let mut rig = Rig::practising(0, difficulty, 1);
        let has_berg = |flight: &Flight| flight.sky.enemies.iter().any(|it| it.breed == art::BERG);
        let ticks = rig.until(Buttons::NONE, has_berg);
        (ticks, rig.sky().enemies.iter().map(|it| it.craft.health.get()).max())
    });
    assert!(hot.0 < cool.0 && hot.1 > cool.1, "{hot:?} {cool:?}");
}

#[test]
fn the_first_twenty_seconds_cannot_hurt_and_teach_firing_and_pickups() {
    for (seed, difficulty) in (0..).zip(Difficulty::ALL) {
        let (mut rig, mut random) = (Rig::flying(seed, difficulty, None), Random::new(seed));
        let mut hints = Vec::new();
        while rig.flight().clock < Ticks::seconds(20) {
            rig.hold(Buttons::from_bits(random.bits() as u16 & 0x1F3), 5);
            let flight = rig.flight();
            assert_eq!(flight.sky.fleet.hazards.sprites(), 0);
            assert!(flight.sky.enemies.iter().all(|it| PACK.table(it.breed).ram_damage == 0));
            hints.extend(flight.sector.hint);
        }
        assert!(hints.contains(&art::text::HINT_FIRE) && hints.contains(&art::text::HINT_COURIER));
    }
    let mut rig = Rig::flying(0, Difficulty::Pilot, None);
    rig.hold(Buttons::A, 20 * 60);
    assert_eq!(rig.zeus().gun.level, 1, "the first courier comes to a ship that only fires");
}

#[test]
fn a_pickup_says_what_it_is_in_place_of_points_beside_it() {
    let mut rig = Rig::alone();
    let prizes = |rig: &mut Rig| Vec::from_iter(rig.flight().score.notes.iter().map(|it| it.prize));
    let chain = &mut rig.flight().score.chain;
    (chain.steps, chain.left) = (7, Ticks(60));
    rig.send(art::GUNNER, (28, 0));
    rig.sky().enemies.iter_mut().for_each(|enemy| enemy.doom());
    rig.hold(Buttons::NONE, 1);
    assert!(matches!(prizes(&mut rig)[..], [score::Prize::Points(_)]));
    assert!(rig.offer(Gift::Lance));
    assert_eq!(prizes(&mut rig), [score::Prize::Gift(Gift::Lance)]);
}

#[test]
fn a_second_flight_has_the_lessons_pickups_but_not_its_wait() {
    let mut rig = Rig::power_on(0);
    let [first, second] = [(); 2].map(|()| {
        rig.launch(Difficulty::Pilot, None);
        let mut cargo = Vec::new();
        while rig.sky().enemies.iter().all(|it| it.breed != art::SCOUT) {
            rig.hold(Buttons::NONE, 1);
            let newest = rig.sky().enemies.iter().filter(|it| it.craft.age == Ticks(1));
            cargo.extend(newest.filter_map(|it| it.cargo));
        }
        let seconds = rig.flight().clock.0 / 60;
        rig.hold(Buttons::NONE, 180);
        (cargo, seconds)
    });
    assert!(first.0.len() == 3 && first.0 == second.0, "{first:?} {second:?}");
    assert!(first.1 >= 20 && second.1 <= 7, "{first:?} {second:?}");
}
