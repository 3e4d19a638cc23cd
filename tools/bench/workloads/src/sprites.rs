//! 128 balls that bounce round the screen.

use core::hint::cold_path;

use pockstep::prelude::*;

pockstep::content!(mod art in "content/sprites");

#[derive(State)]
struct Ball {
    at: Vec2,
    velocity: Vec2,
}

/// Draws the balls with one call.
#[derive(State)]
pub struct Batch([Ball; 128]);

impl Game for Batch {
    fn start(&mut self, _: &mut Tick) {
        let speed = |steps: i32, is_backward| {
            Fx::from_bits((64 + steps % 448) << 8) * if is_backward { -1 } else { 1 }
        };
        for (i, ball) in (0..).zip(&mut self.0) {
            ball.at = Vec2::px(37 * i % 224, 53 * i % 144);
            ball.velocity = Vec2::new(speed(29 * i, i & 1 != 0), speed(71 * i, i & 2 != 0));
        }
    }

    fn update(&mut self, _: &mut Tick) {
        for Ball { at, velocity } in &mut self.0 {
            *at += *velocity;
            if at.x < Fx::ZERO || at.x > Fx::int(224) {
                cold_path();
                velocity.x = -velocity.x;
            }
            if at.y < Fx::ZERO || at.y > Fx::int(144) {
                cold_path();
                velocity.y = -velocity.y;
            }
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.sprites(art::BALL, self.0.iter().map(|ball| ball.at));
    }
}

/// Draws the same balls with a call each.
#[derive(State)]
pub struct Plain(Batch);

impl Game for Plain {
    fn start(&mut self, tick: &mut Tick) {
        self.0.start(tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
    }

    fn draw(&self, frame: &mut Frame) {
        for ball in &self.0.0 {
            frame.sprite(art::BALL, ball.at);
        }
    }
}
