use embedded_graphics::geometry::Point;

use super::{Block, Body, Terrain};
use crate::math::{Fx, Random, Vec2};

/// Rows of letters, with solid rock all round.
struct Drawn {
    rows: Vec<Vec<u8>>,
    side: i32,
}

impl Drawn {
    fn new(side: i32, rows: &[&str]) -> Self {
        Self { rows: rows.iter().map(|row| row.as_bytes().into()).collect(), side }
    }

    /// Whether the middle of a pixel is in rock, worked out apart from the code under test.
    fn is_rock(&self, x: i32, y: i32) -> bool {
        let side = self.side;
        match self.block(Point::new(x.div_euclid(side), y.div_euclid(side))) {
            Block::Slope { left_px, right_px } => {
                let share = (f64::from(x.rem_euclid(side)) + 0.5) / f64::from(side);
                let line = f64::from(left_px) + (f64::from(right_px) - f64::from(left_px)) * share;
                f64::from(side - y.rem_euclid(side)) - 0.5 <= line + 1e-9
            }
            block => block == Block::Solid,
        }
    }

    fn holds(&self, body: &Body) -> bool {
        let (min, max) = (body.bounds().min.floor(), body.bounds().max.floor());
        (min.y..max.y).all(|y| (min.x..max.x).all(|x| !self.is_rock(x, y)))
    }
}

impl Terrain for Drawn {
    fn cell_size(&self) -> Point {
        Point::new(self.side, self.side)
    }

    fn block(&self, cell: Point) -> Block {
        let half = self.side as u8 / 2;
        let slope = |left, right| Block::Slope { left_px: left * half, right_px: right * half };
        match self.rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)) {
            Some(b'.') => Block::Empty,
            Some(b'-') => Block::OneWay,
            Some(b'H') => Block::Ladder,
            Some(b'/') => slope(0, 2),
            Some(b'`') => slope(2, 0),
            Some(b'a') => slope(0, 1),
            Some(b'b') => slope(1, 2),
            Some(b'c') => slope(2, 1),
            Some(b'd') => slope(1, 0),
            _ => Block::Solid,
        }
    }
}

#[test]
fn no_speed_takes_a_body_into_rock_or_through_a_wall() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let side = *random.pick(&[8, 12, 16, 32]).unwrap();
        let mut letter = |x, y| match (x, y) {
            (10, _) | (_, 10) => b'#',
            (..2, ..2) => b'.',
            _ => *random.pick(b"..............#-H/`abcd").unwrap(),
        };
        let rows = (0..20).map(|y| (0..20).map(|x| letter(x, y)).collect()).collect();
        let cave = Drawn { rows, side };
        let mut body =
            Body::new(Vec2::px(8, 16), random.range(1..=14) as u8, random.range(1..=16) as u8);
        for _ in 0..400 {
            let most = Fx::int(*random.pick(&[1, 4, 40, 16_000]).unwrap());
            body.velocity = Vec2::new(random.between(-most, most), random.between(-most, most));
            body.drops = random.chance(20);
            body.advance(&cave);
            assert!(cave.holds(&body), "seed {seed}: {body:?}");
            let corner = body.bounds().max.floor();
            assert!(corner.x <= 10 * side && corner.y <= 10 * side, "seed {seed}: {body:?}");
        }
    }
}

#[test]
fn a_walker_crosses_every_join_at_full_speed_with_its_feet_on_the_ground() {
    let hills = [
        "..............................",
        "..............................",
        "....../`......ab#--#cd........",
        "...../##`/#`ab###..###`/cd....",
        "##-##########################.",
    ];
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let side = *random.pick(&[8, 12, 16, 32]).unwrap();
        let (hills, speed) =
            (Drawn::new(side, &hills), random.between(Fx::ratio(1, 3), Fx::int(7)));
        let mut body = Body::new(Vec2::px(side, 4 * side), random.range(1..=14) as u8, 12);
        body.advance(&hills);
        for (speed, end) in [(speed, 27), (-speed, 2)] {
            while (Fx::int(end * side) < body.at.x) == (speed < Fx::ZERO) {
                let from = body.at.x;
                body.velocity = Vec2::new(speed, Fx::ratio(1, 4));
                body.advance(&hills);
                assert!(body.is_grounded() && body.at.x == from + speed, "seed {seed}: {body:?}");
                assert!(hills.holds(&body), "seed {seed}: {body:?}");
            }
        }
    }
}

#[test]
fn a_one_way_block_stops_only_a_fall() {
    let shaft = Drawn::new(16, &[".", ".", "-", ".", "."]);
    let mut body = Body::new(Vec2::px(8, 80), 16, 16);
    let mut go = |speed, drops| {
        (body.velocity, body.drops) = (Vec2::px(0, speed), drops);
        let bumps = body.advance(&shaft);
        (body.at.y.floor(), bumps.above, bumps.below)
    };
    assert_eq!(go(-500, false), (16, true, false));
    assert_eq!(go(500, false), (32, false, true));
    assert_eq!(go(1, false), (32, false, false));
    assert_eq!(go(1, true), (33, false, false));
    assert_eq!(go(500, false), (80, false, true));
}

#[test]
fn a_ladder_is_climbed_and_stood_on() {
    let loft = Drawn::new(16, &["...", "#H#", ".H.", ".H."]);
    let mut body = Body::new(Vec2::px(10, 64), 10, 14);
    assert_eq!(body.ladder(&loft), None);
    body.at.x = Fx::int(22);
    assert_eq!(body.ladder(&loft), Some(Fx::int(24)));
    while body.ladder(&loft).is_some() {
        body.velocity = Vec2::px(0, -1);
        assert!(!body.advance(&loft).above);
    }
    for (drops, rests_at) in [(false, 16), (true, 64)] {
        (body.velocity, body.drops) = (Vec2::px(0, 99), drops);
        body.advance(&loft);
        assert_eq!((body.at.y.floor(), body.ladder(&loft).is_some()), (rests_at, true));
    }
}

#[test]
fn a_body_slides_down_a_wall_that_it_pushes() {
    let room = Drawn::new(8, &[".."; 9]);
    let mut body = Body::new(Vec2::px(12, 8), 8, 8);
    for tick in 1..=20 {
        body.velocity = Vec2::new(if tick == 1 { Fx::ONE } else { Fx::ratio(1, 9) }, Fx::int(3));
        assert!(body.advance(&room).right);
        assert_eq!(body.at.floor(), Point::new(12, 8 + 3 * tick));
    }
}
