//! A camera that follows something.

use embedded_graphics::geometry::Point;

use crate::math::{Fx, Vec2};
use crate::video::{HEIGHT, WIDTH};
use crate::{State, Table};

const HALF_SCREEN: Vec2 = Vec2::px(WIDTH / 2, HEIGHT / 2);

/// How a [`Camera`] follows. It can be part of a table.
#[derive(Clone, Copy, Debug, Table)]
#[repr(C)]
pub struct Follow {
    /// How far each way from the middle of the screen the target can go before the camera moves.
    #[table(range = 0..=120)]
    pub dead_zone: Vec2,
    /// How far ahead of the target the camera looks, across and down.
    #[table(range = 0..=120)]
    pub look_ahead: Vec2,
    /// The share of the remaining way that it goes each tick: 1 is rigid, and 0.1 is smooth.
    #[table(range = 0..=1)]
    pub easing: Fx,
}

/// A view that follows a target and stays inside a map. Hand it to
/// [`Frame::camera`](crate::Frame::camera).
///
/// A map that is smaller than the screen is shown in the middle of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub struct Camera {
    centre: Vec2,
}

impl Camera {
    /// Looks straight at `target`, in a map of `map_size` pixels.
    pub fn jump_to(&mut self, target: Vec2, map_size: Point) {
        let inside = |at: Fx, half: Fx, length: i32| match Fx::int(length) {
            length if length < half * 2 => length >> 1,
            length => at.clamp(half, length - half),
        };
        self.centre.x = inside(target.x, HALF_SCREEN.x, map_size.x);
        self.centre.y = inside(target.y, HALF_SCREEN.y, map_size.y);
    }

    /// Moves one tick's way after `target`, which faces along `heading`: from -1 to 1 each way.
    /// However fast the target is, it stays on the screen while it is in the map.
    pub fn follow(&mut self, target: Vec2, heading: Vec2, how: &Follow, map_size: Point) {
        let ahead = Vec2::new(heading.x * how.look_ahead.x, heading.y * how.look_ahead.y);
        let away = target - self.centre + ahead;
        let eased = (away - away.clamp(-how.dead_zone, how.dead_zone)) * how.easing;
        let reach = HALF_SCREEN - Vec2::px(8, 8);
        let from_target = (self.centre + eased - target).clamp(-reach, reach);
        self.jump_to(target + from_target, map_size);
    }

    /// The point of the world that is at the screen's corner.
    pub fn top_left(self) -> Point {
        (self.centre - HALF_SCREEN).round()
    }
}

impl From<Camera> for Point {
    fn from(camera: Camera) -> Self {
        camera.top_left()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    const HOW: Follow = Follow {
        dead_zone: Vec2::px(10, 20),
        look_ahead: Vec2::px(30, 0),
        easing: Fx::ratio(1, 8),
    };
    const MAP: Point = Point::new(2000, 1000);

    #[test]
    fn it_rests_in_the_dead_zone_and_eases_to_a_place_ahead() {
        let mut camera = Camera::default();
        camera.jump_to(Vec2::px(500, 500), MAP);
        camera.follow(Vec2::px(510, 480), Vec2::ZERO, &HOW, MAP);
        assert_eq!(camera.top_left(), Point::new(380, 420));
        camera.follow(Vec2::px(512, 500), Vec2::px(1, 0), &HOW, MAP);
        assert_eq!(camera.top_left(), Point::new(384, 420));
        (0..200).for_each(|_| camera.follow(Vec2::px(512, 500), Vec2::px(1, 0), &HOW, MAP));
        assert_eq!(camera.top_left(), Point::new(412, 420));
    }

    #[test]
    fn it_shows_the_target_and_nothing_outside_the_map() {
        let (mut camera, mut random) = (Camera::default(), Random::new(1));
        for _ in 0..2000 {
            let target = Point::new(random.range(0..=1999), random.range(0..=999));
            camera.follow(target.into(), Vec2::px(random.range(-1..=1), 0), &HOW, MAP);
            let corner = camera.top_left();
            assert!((0..=MAP.x - WIDTH).contains(&corner.x));
            assert!((0..=MAP.y - HEIGHT).contains(&corner.y));
            let seen = target - corner;
            assert!((0..WIDTH).contains(&seen.x) && (0..HEIGHT).contains(&seen.y));
        }
    }

    #[test]
    fn a_small_map_is_centred() {
        let mut camera = Camera::default();
        camera.follow(Vec2::px(90, 3), Vec2::ZERO, &HOW, Point::new(96, 64));
        assert_eq!(camera.top_left(), Point::new(-72, -48));
    }
}
