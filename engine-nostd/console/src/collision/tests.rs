//! Each test against plain geometry in floats, or against trying everything.

use embedded_graphics::geometry::Point;

use super::*;
use crate::math::{Fx, Random, Vec2};

type Spot = [f64; 2];

fn float(number: Fx) -> f64 {
    f64::from(number.to_bits()) / 65536.0
}

fn spot(point: Vec2) -> Spot {
    [float(point.x), float(point.y)]
}

fn vector(random: &mut Random, low: i32, high: i32) -> Vec2 {
    let [x, y] = [(); 2].map(|()| Fx::from_bits(random.range(low << 16..=high << 16)));
    Vec2::new(x, y)
}

/// The points within `radius` of a convex polygon, which can be a single point.
struct Outline {
    corners: Vec<Spot>,
    radius: f64,
}

impl Outline {
    fn of_box(centre: Vec2, half_size: Vec2, turn: u16) -> Self {
        let ([x, y], [across, down]) = (spot(centre), spot(half_size));
        let (sin, cos) = (f64::from(turn) / 65536.0 * core::f64::consts::TAU).sin_cos();
        let corners = [(-across, -down), (across, -down), (across, down), (-across, down)];
        let turned = corners.map(|(u, v)| [x + u * cos - v * sin, y + u * sin + v * cos]);
        Self { corners: turned.into(), radius: 0.0 }
    }

    fn of_disc(centre: Vec2, radius: Fx) -> Self {
        Self { corners: vec![spot(centre)], radius: float(radius) }
    }

    /// The widest gap between the two along any line that could part them; negative if none does.
    fn gap(&self, other: &Self) -> f64 {
        let all = || self.corners.iter().chain(&other.corners);
        let lines = all().flat_map(|a| all().map(move |b| [b[0] - a[0], b[1] - a[1]]));
        let gaps = lines.filter(|line| *line != [0.0; 2]).map(|[x, y]| {
            let along = |corner: &Spot| (corner[0] * x + corner[1] * y) / x.hypot(y);
            let start = other.corners.iter().map(along).fold(f64::MAX, f64::min);
            start - self.corners.iter().map(along).fold(f64::MIN, f64::max)
        });
        gaps.fold(f64::MIN, f64::max) - self.radius - other.radius
    }
}

fn shapes(random: &mut Random, at: Vec2, size: i32) -> (Rect, Circle, OrientedBox, [Outline; 3]) {
    let (centre, half) = (at + vector(random, -size, size), vector(random, 1, size));
    let angle = random.angle();
    let outlines = [
        Outline::of_box(centre, half, 0),
        Outline::of_disc(centre, half.x),
        Outline::of_box(centre, half, angle.0),
    ];
    let turned = OrientedBox::new(centre, half, angle);
    (Rect::new(centre, half), Circle::new(centre, half.x), turned, outlines)
}

#[test]
fn every_pair_of_shapes_agrees_with_geometry() {
    let (mut random, mut answers) = (Random::new(1), [0; 2]);
    for round in 0..6000 {
        let size = [4, 30, 200, 4096][round % 4];
        let here = vector(&mut random, -20_000, 20_000);
        let there = if round % 5 == 0 { -here } else { here };
        let (rect, circle, turned, outlines) = shapes(&mut random, here, size);
        let (b_rect, b_circle, b_turned, mut b_outlines) = shapes(&mut random, there, size);
        let mut check = |found: [bool; 3], other: &Outline| {
            for (found, outline) in found.into_iter().zip(&outlines) {
                let gap = outline.gap(other);
                let is_close = gap.abs() < 0.008 + f64::from(size) / 4000.0;
                assert!(is_close || found == (gap < 0.0), "round {round}: {found} at gap {gap}");
                answers[usize::from(found)] += 1;
            }
        };
        macro_rules! all {
            ($test:ident $other:expr) => {
                [rect.$test($other), circle.$test($other), turned.$test($other)]
            };
        }
        check(all!(overlaps b_rect), &b_outlines[0]);
        check(all!(overlaps b_circle), &b_outlines[1]);
        check(all!(overlaps b_turned), &b_outlines[2]);
        b_outlines[1].radius = 0.0;
        check(all!(contains b_circle.centre), &b_outlines[1]);
    }
    assert!(answers.iter().all(|&count| count > 20_000), "{answers:?}");
}

#[test]
fn touching_is_not_overlapping_and_the_ends_of_the_world_are_apart() {
    let (low, high) = (Vec2::new(Fx::MIN, Fx::MIN), Vec2::new(Fx::MAX, Fx::MAX));
    let (half, radius) = (Vec2::px(5, 5), Fx::int(5));
    for (a, b) in [(Vec2::ZERO, Vec2::px(10, 0)), (low, high)] {
        assert!(!Rect::new(a, half).overlaps(Rect::new(b, half)));
        assert!(!Circle::new(a, radius).overlaps(Circle::new(b, radius)));
        let turned = OrientedBox::new(a, half, crate::math::Angle::DOWN);
        assert!(!turned.overlaps(Circle::new(b, radius)) && !turned.overlaps(Rect::new(b, half)));
        assert!(turned.overlaps(Rect { min: low, max: high }));
    }
    assert!(!Circle::new(low, Fx::MAX).overlaps(Circle::new(high, Fx::MAX)));
}

/// A sparse mask, placed and flipped at random, and the pixels that it should cover.
fn mask(random: &mut Random) -> (Mask, Vec<Rect>) {
    let (width, height) = (random.range(1..=80), random.range(1..=12));
    let (origin, at) = (Point::new(-random.range(0..=40), -4), vector(random, -10, 10));
    let (flip_x, flip_y, stride) = (random.chance(50), random.chance(50), (width + 31) / 32);
    let (mut rows, mut pixels) = (vec![0; (stride * height) as usize], Vec::new());
    for _ in 0..width * height / 8 {
        let (x, y) = (random.range(0..=width - 1), random.range(0..=height - 1));
        rows[(y * stride + x / 32) as usize] |= 1 << (x % 32);
        let mirrored = |offset: i32, flip| if flip { -1 - offset } else { offset };
        let offset = Point::new(mirrored(origin.x + x, flip_x), mirrored(origin.y + y, flip_y));
        let min = Vec2::from(at.floor() + offset);
        pixels.push(Rect { min, max: min + Vec2::px(1, 1) });
    }
    let mask = Mask::new(origin, width as u16, height as u16, rows.leak());
    (mask.flip_x(flip_x).at(at).flip_y(flip_y), pixels)
}

#[test]
fn a_mask_is_its_pixels() {
    let (mut random, mut hits) = (Random::new(2), [0; 4]);
    for round in 0..3000 {
        let ((mask, pixels), (other, other_pixels)) = (mask(&mut random), mask(&mut random));
        let (rect, circle, ..) = shapes(&mut random, Vec2::ZERO, [5, 20][round % 2]);
        let expected = [
            pixels.iter().any(|pixel| other_pixels.contains(pixel)),
            pixels.iter().any(|pixel| pixel.overlaps(rect)),
            pixels.iter().any(|pixel| pixel.overlaps(circle)),
            pixels.iter().any(|pixel| pixel.contains(circle.centre)),
        ];
        let point = mask.contains(circle.centre);
        let found = [mask.overlaps(other), rect.overlaps(mask), circle.overlaps(mask), point];
        assert_eq!(found, expected, "round {round}");
        assert!(pixels.iter().all(|pixel| mask.bounds().contains(pixel.min)));
        assert!(!Mask::EMPTY.overlaps(mask) && !mask.overlaps(Mask::EMPTY));
        hits.iter_mut().zip(found).for_each(|(count, hit)| *count += u32::from(hit));
    }
    assert!(hits.iter().all(|count| (30..2900).contains(count)), "{hits:?}");
}

#[test]
fn the_broad_phase_finds_what_trying_everything_does() {
    let (mut random, mut phase) = (Random::new(3), BroadPhase::<usize, 96>::new());
    for round in 0..600 {
        let (spread, size) = [(100, 12), (600, 200), (32_767, 20_000)][round % 3];
        let body = |random: &mut Random| {
            let bounds = Rect::new(vector(random, -spread, spread), vector(random, -1, size));
            ((random.bits() & random.bits()) as u8, bounds)
        };
        let bodies: Vec<_> = (0..random.below(97)).map(|_| body(&mut random)).collect();
        phase.clear();
        for (id, &(kinds, bounds)) in bodies.iter().enumerate() {
            phase.insert(id, kinds, bounds).unwrap();
        }
        let ((kinds, area), (other_kinds, _)) = (body(&mut random), body(&mut random));
        let hits = |area: Rect, kinds: u8| {
            let bodies = &bodies;
            (0..bodies.len())
                .filter(move |&id| bodies[id].0 & kinds != 0 && bodies[id].1.overlaps(area))
        };
        assert!(phase.query(area, kinds).eq(hits(area, kinds)), "round {round}");

        let (mut found, mut expected) = (Vec::new(), Vec::new());
        let mut seen = std::collections::HashSet::new();
        phase.pairs(kinds, other_kinds, |a, b| found.push((a, b)));
        for a in (0..bodies.len()).filter(|&a| bodies[a].0 & kinds != 0) {
            let others = hits(bodies[a].1, other_kinds);
            let new = others.filter(|&b| a != b && seen.insert((a.min(b), a.max(b))));
            expected.extend(new.map(|b| (a, b)));
        }
        found.sort_unstable();
        assert_eq!(found, expected, "round {round}");
    }
}

#[test]
fn the_broad_phase_is_small_and_fills_up() {
    assert!(size_of::<BroadPhase<u32, 64>>() < 1536);
    let mut phase = BroadPhase::<u8, 32>::new();
    assert_eq!((0..40).try_for_each(|id| phase.insert(id, 1, Rect::default())), Err(32));
}
