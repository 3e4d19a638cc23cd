use std::collections::HashMap;

use super::*;
use crate::prelude::*;
use crate::state::{Hasher, Source};

const WIDE: i32 = 24;
const HIGH: i32 = 17;
const CELLS: usize = (WIDE * HIGH) as usize;
const GAITS: [Gait; 4] = [Gait::Walk, Gait::Swim, Gait::Climb, Gait::Fly];
const ONE: Walker = Walker { size: 1, gait: Gait::Walk };

/// The ground with no clearances, and the plainest search of it.
struct Plain(Vec<Ground>);

impl Plain {
    fn new(random: &mut Random) -> Self {
        let rarity = 3 + random.below(40);
        let ground = |_| if random.below(rarity) == 0 { rough(random) } else { Ground::OPEN };
        Self((0..CELLS).map(ground).collect())
    }

    fn ground(&self, cell: Point) -> Ground {
        let is_inside = (0..WIDE).contains(&cell.x) && (0..HIGH).contains(&cell.y);
        if is_inside { self.0[(cell.y * WIDE + cell.x) as usize] } else { Ground::WALL }
    }

    fn map(&self) -> ClearanceMap<CELLS> {
        let mut map = ClearanceMap::BLANK;
        map.fill(WIDE as u16, HIGH as u16, |cell| self.ground(cell)).unwrap();
        map
    }

    fn fits(&self, cell: Point, walker: Walker) -> bool {
        let side = 0..i32::from(walker.size);
        let is_clear = |x, y| self.ground(cell + Point::new(x, y)).allows(walker.gait);
        side.clone().all(|y| side.clone().all(|x| is_clear(x, y)))
    }

    /// The length of a step, if it is allowed.
    fn step(&self, from: Point, to: Point, walker: Walker) -> Option<f64> {
        let corners = [from, to, Point::new(from.x, to.y), Point::new(to.x, from.y)];
        let square = (from.x - to.x).pow(2) + (from.y - to.y).pow(2);
        let is_allowed = square <= 2 && corners.iter().all(|cell| self.fits(*cell, walker));
        is_allowed.then(|| f64::from(square).sqrt())
    }

    fn shortest(&self, from: Point, to: Point, walker: Walker) -> Option<f64> {
        let mut lengths = HashMap::from([(from, self.step(from, from, walker)?)]);
        let mut changed = std::collections::VecDeque::from([from]);
        while let Some(cell) = changed.pop_front() {
            for next in (0..9).map(|way| cell + Point::new(way % 3 - 1, way / 3 - 1)) {
                let Some(step) = self.step(cell, next, walker) else { continue };
                let length = lengths[&cell] + step;
                if lengths.get(&next).is_none_or(|known| length < known - 1e-9) {
                    lengths.insert(next, length);
                    changed.push_back(next);
                }
            }
        }
        lengths.get(&to).copied()
    }
}

fn rough(random: &mut Random) -> Ground {
    GAITS.into_iter().filter(|_| random.below(4) == 0).fold(Ground::WALL, Ground::allow)
}

fn any_cell(random: &mut Random) -> Point {
    Point::new(random.below(WIDE as u32) as i32, random.below(HIGH as u32) as i32)
}

fn agrees_with_a_plain_search<const OPEN: usize>() {
    let (mut random, mut found, mut refused) = (Random::new(OPEN as u32), [0; 6], 0);
    let mut search = Search::<CELLS, OPEN>::BLANK;
    for round in 0..600 {
        let plain = Plain::new(&mut random);
        let walker = Walker { size: round as u8 % 6 + 1, gait: GAITS[random.below(4) as usize] };
        let mut end = || (0..30).map(|_| any_cell(&mut random)).find(|it| plain.fits(*it, walker));
        let (Some(from), Some(to)) = (end(), end()) else { continue };
        let map = plain.map();
        search.start(from, to, walker);
        while search.advance(&map, 7) == Progress::Searching {}
        let Some(shortest) = plain.shortest(from, to, walker) else {
            assert_eq!((search.progress(), search.next_cell(from)), (Progress::NoPath, None));
            refused += 1;
            continue;
        };
        let (end, length) = search.route(from).fold((from, 0.0), |(cell, length), next| {
            (next, length + plain.step(cell, next, walker).expect("a step that is allowed"))
        });
        assert_eq!((search.progress(), end), (Progress::Found, to), "round {round}");
        assert!((length - shortest).abs() < 1e-6, "round {round}: {length}, not {shortest}");
        found[usize::from(walker.size) - 1] += 1;
    }
    assert!(found.iter().all(|count| *count >= 10) && refused >= 10, "{found:?}, {refused}");
}

#[test]
fn routes_of_every_size_and_gait_are_as_short_as_a_plain_search_finds() {
    agrees_with_a_plain_search::<256>();
}

#[test]
fn a_frontier_that_is_too_small_still_finds_the_shortest() {
    agrees_with_a_plain_search::<1>();
    agrees_with_a_plain_search::<6>();
}

#[test]
fn changing_cells_one_by_one_keeps_every_clearance_right() {
    let mut random = Random::new(5);
    let mut plain = Plain(vec![Ground::OPEN; CELLS]);
    let mut map = plain.map();
    for _ in 0..100 {
        let cell = any_cell(&mut random);
        let ground =
            if plain.ground(cell) == Ground::OPEN { rough(&mut random) } else { Ground::OPEN };
        plain.0[(cell.y * WIDE + cell.x) as usize] = ground;
        map.set(cell, ground);
        for near in (0..64).map(|place| cell - Point::new(place % 8 - 1, place / 8 - 1)) {
            for (size, gait) in (1..=9).flat_map(|size| GAITS.map(|gait| (size, gait))) {
                let walker = Walker { size, gait };
                assert_eq!(map.fits(near, walker), plain.fits(near, walker), "{near} {walker:?}");
            }
        }
    }
}

#[test]
fn a_search_starts_again_when_a_door_shuts_or_opens() {
    let (mut map, mut search) = (ClearanceMap::<5>::BLANK, Search::<5>::BLANK);
    map.fill(5, 1, |_| Ground::OPEN).unwrap();
    assert_eq!(search.advance(&map, 9), Progress::NoPath);
    search.start(Point::zero(), Point::new(4, 0), ONE);
    assert_eq!(search.advance(&map, 3), Progress::Searching);
    map.set(Point::new(3, 0), Ground::WALL);
    assert_eq!(search.advance(&map, 9), Progress::NoPath);
    map.set(Point::new(3, 0), Ground::OPEN);
    assert_eq!(search.advance(&map, 9), Progress::Found);
    map.set(Point::new(3, 0), Ground::OPEN);
    assert_eq!(search.advance(&map, 0), Progress::Found);
}

#[test]
fn a_search_that_is_written_and_read_at_every_node_ends_the_same() {
    let map = Plain::new(&mut Random::new(8)).map();
    let [mut whole, mut sliced] = [Search::<CELLS, 8>::BLANK, Search::BLANK];
    let walker = Walker { size: 1, gait: Gait::Fly };
    whole.start(Point::new(1, 1), Point::new(20, 14), walker);
    sliced.start(Point::new(1, 1), Point::new(20, 14), walker);
    assert_eq!(whole.advance(&map, u32::MAX), Progress::Found);
    while sliced.advance(&map, 1) == Progress::Searching {
        let mut bytes = Vec::new();
        sliced.write(&mut |part: &[u8]| bytes.extend(part));
        sliced = Source::new(&bytes).take().unwrap();
    }
    assert_eq!(Hasher::of(&sliced), Hasher::of(&whole));
}

#[test]
fn what_is_outside_or_too_large_is_refused() {
    let (mut map, mut search) = (ClearanceMap::<2000>::BLANK, Search::<2000>::BLANK);
    map.fill(4, 4, |_| Ground::OPEN).unwrap();
    assert_eq!([map.reset_to(50, 41), map.reset_to(1025, 1)], [Err(TooLarge); 2]);
    for outside in [(-1, 0), (4, 0), (0, 4), (0, -1), (i32::MAX, i32::MIN)].map(Point::from) {
        map.set(outside, Ground::OPEN);
        search.start(Point::zero(), outside, ONE);
        assert_eq!(
            (search.advance(&map, 1), map.ground(outside)),
            (Progress::NoPath, Ground::WALL)
        );
    }
}
