//! No limit ever drops an enemy shot from the picture, and nothing spoils the score.

use pockstep::target::LINE_CYCLES;
use pockstep::video::Limit;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};

use super::*;

struct Camera(Machine<Shooter>);

impl Camera {
    fn new() -> Self {
        Self(Machine::power_on(*PACK, Box::new(MemoryStorage::new(&[]))))
    }

    fn look(&mut self, rig: &Rig) -> Vec<u16> {
        self.0.restore(&bytes_of(|sink| rig.0.snapshot(sink))).unwrap();
        self.0.picture().to_vec()
    }

    /// Checks that each pixel which the hazards would paint in an empty sky is painted in this one,
    /// and gives their number.
    fn check(&mut self, rig: &mut Rig) -> usize {
        let world = bytes_of(|sink| rig.0.snapshot(sink));
        let whole = self.look(rig);
        let flight = rig.flight();
        flight.effects.reset();
        flight.sky.enemies.clear();
        flight.sky.shots.0.clear();
        flight.sky.pickups.clear();
        let hazards_alone = self.look(rig);
        assert!(
            self.0.usage().limits().next().is_none() && self.0.busiest_line_cycles() <= LINE_CYCLES
        );
        rig.sky().fleet.hazards.reset();
        let empty = self.look(rig);
        rig.0.restore(&world).unwrap();
        let painted = (0..whole.len()).filter(|&at| hazards_alone[at] != empty[at]);
        painted.inspect(|&at| assert_eq!(whole[at], hazards_alone[at], "at pixel {at}")).count()
    }
}

/// Two aces with the widest weapon at the last boss, which rages, at the greatest heat.
fn inferno() -> Rig {
    let mut rig = Rig::with_boss(3);
    rig.hold_both([Buttons::NONE, Buttons::A], 30);
    let sky = rig.sky();
    sky.fleet.heat = Heat::new(&PACK, Fx::int(8));
    // Slow shots pile up, and nothing dies.
    (sky.fleet.heat.shot_speed, sky.fleet.heat.toughness) = (Fx::HALF, Fx::int(100));
    let boss = sky.boss.as_mut().unwrap();
    (boss.full_health, boss.craft.health) = (30_000, Total::new(10_000));
    for ship in &mut sky.ships {
        (ship.gun.weapon, ship.gun.level, ship.bombs) = (art::SPREAD, 2, 4);
    }
    rig
}

#[test]
fn every_enemy_shot_shows_in_a_sky_that_is_past_the_sprite_limits() {
    let (mut rig, mut camera, mut random) = (inferno(), Camera::new(), Random::new(1));
    let (mut past_sprites, mut past_line, mut most_hazards, mut beams) = (0, 0, 0, 0);
    for round in 0..160 {
        // All on one line, which is the worst for the time that a line has.
        while !rig.sky().enemies.is_full() {
            let y = if round % 2 == 0 { 0 } else { random.range(-60..=60) };
            rig.send(art::BOULDER, (random.range(70..=190), y));
        }
        rig.sky().pickups.drop(Gift::Bomb, Vec2::px(230, 30));
        rig.flight().sector.hint = Some(art::text::HINT_COURIER);
        rig.sky().ships.iter_mut().for_each(|ship| ship.safe = Ticks(60));
        rig.hold_both([Buttons::A; 2], 5);
        let hazards = &rig.sky().fleet.hazards;
        let sprites = hazards.sprites();
        (most_hazards, beams) = (most_hazards.max(sprites), beams + hazards.beams.len());
        camera.look(&rig);
        past_sprites += camera.0.usage().limits().filter(|&it| it == Limit::Sprites).count();
        past_line += usize::from(camera.0.busiest_line_cycles() > LINE_CYCLES);
        assert!(camera.check(&mut rig) >= sprites);
        if round % 8 == 0 {
            rig.hold(Buttons::START, 1);
            camera.check(&mut rig);
            rig.hold(Buttons::B, 1);
        }
    }
    assert!(past_sprites > 10 && past_line > 10, "{past_sprites} and {past_line} frames were past");
    assert!(most_hazards == hazards::MAX_SPRITES && beams > 0);
}

#[test]
fn sparks_go_first() {
    let (mut rig, mut camera) = (inferno(), Camera::new());
    let mut crowded = 0;
    for _ in 0..150 {
        rig.send(art::PEBBLE, (120, 40));
        rig.sky().enemies.iter_mut().for_each(|enemy| enemy.doom());
        rig.sky().ships.iter_mut().for_each(|ship| ship.safe = Ticks(60));
        rig.hold(Buttons::A, 4);
        camera.look(&rig);
        assert_eq!(camera.0.usage().limits().next(), None, "more than sparks was left out");
        let flight = rig.flight();
        crowded += usize::from(flight.sky.spare_sprites(flight.status_sprites()) < 20);
    }
    assert!(crowded > 50, "only {crowded} frames were short of sprites");
}

#[test]
fn an_enemy_passes_behind_the_score() {
    let (mut rig, mut camera) = (Rig::with_boss(0), Camera::new());
    rig.send(art::BOULDER, (90, 0));
    rig.hold(Buttons::NONE, 2);
    for enemy in rig.sky().enemies.iter_mut() {
        enemy.craft.at = Total::new(Vec2::px(214, 10));
    }
    let with = camera.look(&rig);
    rig.sky().enemies.clear();
    let without = camera.look(&rig);
    let differs = |y: usize| (194..240).any(|x| with[240 * y + x] != without[240 * y + x]);
    assert_eq!((0..16).find(|&y| differs(y)), Some(14));
}

#[test]
fn the_score_has_seven_digits_or_more() {
    for score in [0, 7, 1_090, 9_999_999, 10_000_000, 305_000_001, u32::MAX] {
        assert_eq!(status::digits(score).as_str(), std::format!("{score:07}"));
    }
}
