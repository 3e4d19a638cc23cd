//! A turning cannon among rocks. When it fires, and when rocks come, is up to round.script.

use pockstep::particles::Particles;
use pockstep::prelude::*;

pockstep::content!(mod art in "content/asteroids", round: Asteroids);

const CENTRE: Vec2 = Vec2::px(120, 80);
const TURN: Angle = Angle::degrees(3);
const ROCK_RADIUS: Fx = Fx::int(11);
const CANNON_RADIUS: Fx = Fx::int(8);

/// The whole world.
#[derive(State)]
pub struct Asteroids {
    round: Script,
    aim: Angle,
    shots: Pool<Mover, 16>,
    rocks: Pool<Mover, 16>,
    dust: Particles<48>,
    shields: u8,
    score: u32,
    shell: Shell,
}

#[pockstep::shell(score, aim)]
#[pockstep::commands]
impl Asteroids {
    fn new_game(&mut self, shields: u8) {
        (self.aim, self.shields, self.score) = (Angle::UP, shields, 0);
        self.rocks.clear();
    }

    fn fire(&mut self, speed: Fx) {
        _ = self.shots.insert(Mover::new(CENTRE + self.aim.direction() * 12, self.aim, speed));
    }

    /// Sends a rock at the cannon, from just off the screen.
    fn throw_rock(&mut self, from: Angle, speed: Fx) {
        let edge = Rect::screen(12);
        let at = (CENTRE + from.direction() * 160).clamp(edge.min, edge.max);
        _ = self.rocks.insert(Mover::new(at, (CENTRE - at).angle(), speed));
    }

    fn shields(&self) -> u8 {
        self.shields
    }

    fn pressed_a(&self, tick: &Tick) -> bool {
        tick.pad(0).pressed(Buttons::A)
    }
}

impl Game for Asteroids {
    fn start(&mut self, _: &mut Tick) {
        self.round = Script::new(art::ROUND);
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.shell(self) {
            return;
        }
        self.aim += TURN * tick.pad(0).direction().x.round();
        tick.run(self, |world| &mut world.round);
        self.dust.advance();
        self.shots.retain(|shot| shot.fly(Rect::screen(0)));
        self.rocks.retain(|rock| {
            let shot = self.shots.within(rock.at, ROCK_RADIUS).nearest(rock.at);
            let has_landed = Circle::new(CENTRE, CANNON_RADIUS + ROCK_RADIUS).contains(rock.at);
            if let Some((shot, _)) = shot {
                self.shots.remove(shot);
                self.score += 10;
            } else if has_landed && self.shields > 0 {
                self.shields -= 1;
                self.dust.emit(tick, art::CRASH, CENTRE);
            } else {
                return rock.fly(Rect::screen(16));
            }
            self.dust.emit(tick, art::RUBBLE, rock.at);
            tick.play(art::CRUNCH);
            false
        });
    }

    fn draw(&self, frame: &mut Frame) {
        let now = frame.now().0 as i32;
        frame.layer(Layer::Far, art::STARS).scroll((now / 16, 0)).repeat();
        frame.pool(art::SHOT, &self.shots);
        frame.pool_with(art::ROCK, &self.rocks, |sprite, rock| {
            sprite.rotate(Angle::turns((rock.at.x + rock.at.y) >> 7))
        });
        if self.shields > 0 {
            frame.sprite(art::CANNON, CENTRE).rotate(self.aim);
        } else {
            frame.text(art::text::OVER, (WIDTH / 2, 12)).heading().centred();
            frame.text(art::text::AGAIN, (WIDTH / 2, 140)).centred().ink(Ink::Blue);
        }
        self.dust.draw(frame);
        frame.text(format_args!("{}", self.score), (6, 3)).ink(Ink::Gold);
        let hearts = usize::from(self.shields);
        frame.text(format_args!("{:♥<hearts$}", ""), (WIDTH - 6, 3)).right().ink(Ink::Red);
        frame.shell(self);
    }
}
