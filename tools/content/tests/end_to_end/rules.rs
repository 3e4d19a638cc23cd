use pockstep::prelude::*;
use pockstep::rules::Rule;
use pockstep::video::Bitmap;

use crate::studio::{Art, Folder, id};

#[derive(Clone, Debug, PartialEq, State)]
struct Germ {
    name: u8,
    at: Total<Vec2>,
    strain: Latch<u8>,
    food: Total<i16>,
}

impl Placed for Germ {
    fn at(&self) -> Vec2 {
        self.at.get()
    }
}

type Dish = Pool<Germ, 24>;

/// Each reads what the others write, on other objects than its own.
const RULES: [Rule<Dish>; 3] = [chase, infect, steal];

fn chase(dish: &Dish, _: &Tick) {
    for germ in dish.iter() {
        let richer = dish.filter(|other| other.food.get() > germ.food.get()).nearest(germ.at());
        germ.at.add(richer.map_or(Vec2::px(3, 1), |(_, other)| (other.at() - germ.at()) / 16));
    }
}

fn infect(dish: &Dish, _: &Tick) {
    for germ in dish.iter() {
        for (_, other) in dish.within(germ.at(), Fx::int(20)) {
            other.strain.set(germ.strain.get().wrapping_mul(5).wrapping_add(germ.name));
        }
    }
}

fn steal(dish: &Dish, _: &Tick) {
    for germ in dish.iter() {
        let others = dish.filter(|other| other.strain.get() != germ.strain.get());
        for (_, other) in others.within(germ.at(), Fx::int(40)) {
            other.food.add(-other.food.get() / 8);
            germ.food.add(other.food.get() / 8);
        }
    }
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    (1..items.len()).for_each(|index| items.swap(index, random.below(index as u32 + 1) as usize));
}

#[test]
fn the_order_of_rules_and_of_objects_changes_nothing() {
    let mut studio = Folder::new().studio();
    let mut play = |seed, ticks| {
        studio.tick(Buttons::NONE, move |tick| {
            // On a grid, so that `nearest` meets many ties.
            let germ = |name: u8| Germ {
                name,
                at: Total::new(Vec2::px(i32::from(name % 6) * 16, i32::from(name / 6) * 16)),
                strain: Latch::new(name),
                food: Total::new(100 + i16::from(name) * 37 % 90),
            };
            let (mut random, mut rules) = (Random::new(seed), RULES);
            let mut germs: Vec<Germ> = (0..24).map(germ).collect();
            for _ in 0..ticks {
                shuffle(&mut germs, &mut random);
                shuffle(&mut rules, &mut random);
                let mut dish = Dish::BLANK;
                germs.into_iter().for_each(|germ| _ = dish.insert(germ));
                tick.apply(&mut dish, &rules);
                germs = dish.iter().cloned().collect();
            }
            germs.sort_by_key(|germ| germ.name);
            germs
        })
    };
    let (start, end) = (play(0, 0), play(0, 60));
    let pairs = || start.iter().zip(&end);
    assert!(pairs().all(|(a, b)| a.at != b.at));
    assert!(pairs().any(|(a, b)| a.strain != b.strain) && pairs().any(|(a, b)| a.food != b.food));
    (1..12).for_each(|seed| assert_eq!(play(seed, 60), end, "seed {seed}"));
}

#[test]
fn queries_find_what_is_near_and_skip_what_was_removed() {
    let mut pool = Pool::<Vec2, 4>::BLANK;
    let places = [Vec2::px(3, 4), Vec2::px(-30_000, 30_000), Vec2::px(0, 9), Vec2::px(1, 1)];
    let [near, far, middling, gone] = places.map(|at| pool.insert(at).unwrap());
    pool.remove(gone);
    assert_eq!(pool.nearest(Vec2::ZERO).unwrap().0, near);
    assert_eq!(pool.filter(|at| at.y > Fx::int(5)).nearest(Vec2::ZERO).unwrap().0, middling);
    assert_eq!(pool.nearest(Vec2::px(-32_000, 0)).unwrap().0, far);
    assert_eq!(
        [5, 6, 10].map(|radius| pool.within(Vec2::ZERO, Fx::int(radius)).count()),
        [0, 1, 2]
    );
}

#[test]
fn a_bouncing_mover_stays_in_its_room_and_keeps_its_height() {
    let mut ball = Mover { at: Vec2::px(20, 40), velocity: Vec2::new(Fx::ratio(7, 3), Fx::ZERO) };
    let mut highest = |ticks| {
        let heights = (0..ticks).map(|_| {
            ball.bounce(Vec2::new(Fx::ZERO, Fx::ratio(1, 8)), Rect::screen(-8));
            assert!(Rect::screen(-7).contains(ball.at));
            ball.at.y
        });
        heights.min().unwrap()
    };
    assert_eq!([highest(50_000), highest(200)], [Fx::int(40); 2]);
}

#[test]
fn a_pool_is_drawn_as_a_loop_would_draw_it() {
    let mut studio = Folder::new().picture("dot.png", &Art::noise(8, 8, 5, 1)).studio();
    let (dot, places) = (SpriteId::from_index(id(0)), [Vec2::px(9, 9), Vec2::px(12, 11)]);
    let mut pool = Pool::<Vec2, 2>::BLANK;
    places.iter().for_each(|&at| _ = pool.insert(at));
    let looped = studio.draw(move |frame| places.iter().for_each(|&at| _ = frame.sprite(dot, at)));
    assert!(looped.span(0..20).is_some());
    assert!(studio.draw(move |frame| _ = frame.pool(dot, &pool)).pixels == looped.pixels);
}

#[test]
fn a_bitmap_is_shown_pixel_for_pixel_as_it_changes() {
    let strip = Art::new(2, 1, |x, _| (x == 1).then_some(0x1234));
    let mut studio = Folder::new().picture("palettes/ink.png", &strip).studio();
    let (mut bitmap, mut random) = (Bitmap::BLANK, Random::new(4));
    for flips in [9000, 1, 1] {
        (0..flips)
            .for_each(|_| bitmap.flip(Point::new(random.range(-9..=250), random.range(-9..=170))));
        let ink = PaletteId::from_index(id(0));
        let shot = studio.draw(move |frame| frame.bitmap(Layer::Far, &bitmap, ink));
        shot.assert_is("bitmap", |x, y| bitmap.get(Point::new(x, y)).then_some(0x1234));
    }
}
