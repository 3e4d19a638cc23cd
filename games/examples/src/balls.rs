//! One more bouncing ball each second.

use pockstep::prelude::*;

pockstep::content!(mod art in "content/balls", juggler: Balls);

const GRAVITY: Vec2 = Vec2::new(Fx::ZERO, Fx::ratio(1, 8));
const ROOM: Rect = Rect { min: Vec2::px(8, 8), max: Vec2::px(232, 138) };

/// The whole world.
#[derive(State)]
pub struct Balls {
    balls: Pool<Mover, 60>,
    juggler: Script,
}

#[pockstep::commands]
impl Balls {
    fn throw(&mut self, heading: Angle, speed: Fx) {
        _ = self.balls.insert(Mover::new(Vec2::px(120, 136), heading, speed));
    }
}

impl Game for Balls {
    fn start(&mut self, _: &mut Tick) {
        self.juggler = Script::new(art::JUGGLER);
    }

    fn update(&mut self, tick: &mut Tick) {
        tick.run(self, |world| &mut world.juggler);
        self.balls.iter_mut().for_each(|ball| ball.bounce(GRAVITY, ROOM));
    }

    fn draw(&self, frame: &mut Frame) {
        frame.layer(Layer::Far, art::ROOM);
        // A ball keeps its sideways speed, so that can pick its colour.
        let colour = |ball: &Mover| ball.velocity.x.abs().to_bits() as u16 % 4;
        frame.pool_with(art::BALL, &self.balls, |sprite, ball| sprite.frame(colour(ball)));
    }
}
