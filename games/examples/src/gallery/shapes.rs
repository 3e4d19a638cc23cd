//! A key's pixels against a box, a circle, a turning box and other pixels, drawn on canvases.

use pockstep::embedded_graphics::prelude::{Drawable, Primitive, Size};
use pockstep::embedded_graphics::primitives::{self, Polyline, PrimitiveStyle};
use pockstep::memory::{Arena, Offset};
use pockstep::prelude::*;
use pockstep::text::PALETTE;
use pockstep::video::{Canvas, Pen};

use super::art;

/// Each shape is in the middle of a canvas of 6x6 cells.
const MIDDLE: Point = Point::new(24, 24);
const BOX: Vec2 = Vec2::px(16, 11);
const PLANK: Vec2 = Vec2::px(20, 6);
const RADIUS: i32 = 17;

#[derive(State)]
pub(super) struct Shapes {
    /// What this page loads, which goes when it is loaded again.
    arena: Arena<64>,
    balls: Offset<[Vec2]>,
    key: Vec2,
    turn: Angle,
}

impl Shapes {
    pub(super) fn load(&mut self) {
        self.arena.clear();
        let balls = [(50, 112), (95, 120), (145, 120), (190, 112)].map(Vec2::from);
        self.balls = self.arena.insert_slice(&balls).unwrap_or(Offset::BLANK);
        self.key = Vec2::px(120, 84);
    }

    pub(super) fn update(&mut self, tick: &Tick) {
        self.key = (self.key + tick.pad(0).direction()).clamp(Vec2::ZERO, Vec2::px(WIDTH, 130));
        self.turn += Angle(128);
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        let key = frame.content().mask(art::KEY, 0).at(self.key);
        let areas = [4, 12, 20].map(|x| Cells::new(x, 2, 6, 6));
        let [first, second, third] = areas.map(|area| Vec2::from(area.corner() + MIDDLE));

        let is_hit = key.overlaps(Rect::new(first, BOX));
        frame.canvas(Layer::Near, areas[0], PALETTE, &is_hit, |canvas, &is_hit| {
            let size = Size::new(2 * BOX.x.floor() as u32, 2 * BOX.y.floor() as u32);
            let shape = primitives::Rectangle::new(MIDDLE - BOX.floor(), size);
            let Ok(()) = shape.into_styled(style(is_hit)).draw(canvas);
        });
        let is_hit = key.overlaps(Circle::new(second, Fx::int(RADIUS)));
        frame.canvas(Layer::Near, areas[1], PALETTE, &is_hit, |canvas, &is_hit| {
            let shape = primitives::Circle::with_center(MIDDLE, 2 * RADIUS as u32);
            let Ok(()) = shape.into_styled(style(is_hit)).draw(canvas);
        });
        let is_hit = OrientedBox::new(third, PLANK, self.turn).overlaps(key.bounds());
        frame.canvas(Layer::Near, areas[2], PALETTE, &(is_hit, self.turn), paint_plank);

        for &at in self.arena.slice(self.balls).unwrap_or_default() {
            let is_hit = key.overlaps(frame.content().mask(art::BALL, 0).at(at));
            let ball = frame.sprite(art::BALL, at - Vec2::px(0, is_hit.into()));
            if is_hit {
                ball.palette(art::MINT);
            }
        }
        frame.sprite(art::KEY, self.key);
    }
}

/// A shape that is hit is filled, as well as red.
fn style(is_hit: bool) -> PrimitiveStyle<Pen> {
    if is_hit {
        PrimitiveStyle::with_fill(Ink::Red.into())
    } else {
        PrimitiveStyle::with_stroke(Ink::Blue.into(), 1)
    }
}

fn paint_plank(canvas: &mut Canvas, &(is_hit, turn): &(bool, Angle)) {
    let corner = |(x, y)| MIDDLE + Vec2::new(PLANK.x * x, PLANK.y * y).rotated(turn).round();
    // When it is hit, the outline goes on across the middle.
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1), (1, 1)].map(corner);
    let ink = if is_hit { Ink::Red } else { Ink::Blue };
    let outline = Polyline::new(&corners[..5 + usize::from(is_hit)]);
    let Ok(()) = outline.into_styled(PrimitiveStyle::with_stroke(ink.into(), 1)).draw(canvas);
}
