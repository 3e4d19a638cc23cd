//! A moth eats the berries of a garden, one after another.
#![no_std]

use pockstep::prelude::*;

#[cfg(test)]
mod tests;

pockstep::content!(mod art, rules: Rules);

/// What `content/rules.toml` holds.
#[derive(Table)]
#[repr(C)]
struct Rules {
    speed: Fx,
    reach: Fx,
    berries: List<Vec2, 16>,
}

/// The whole world.
#[derive(State)]
pub struct Garden {
    moth: Vec2,
    eaten: u8,
    shell: Shell,
}

// The key left of 1 opens a shell, which has these values and commands.
#[pockstep::shell(eaten, x = moth.x, y = moth.y)]
impl Garden {
    fn warp(&mut self, x: Fx, y: Fx) {
        self.moth = Vec2::new(x, y);
    }
}

impl Game for Garden {
    fn start(&mut self, _: &mut Tick) {
        self.moth = Vec2::px(120, 80);
        self.eaten = 0;
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.shell(self) {
            return;
        }
        let rules = tick.content().table(art::RULES);
        self.moth += tick.pad(0).direction() * rules.speed;

        let mouth = Circle::new(self.moth, rules.reach);
        match rules.berries.get(usize::from(self.eaten)) {
            Some(&berry) if mouth.overlaps(Circle::new(berry, Fx::int(4))) => {
                self.eaten += 1;
                tick.play(art::PICK);
            }
            None if tick.pad(0).pressed(Buttons::A) => self.start(tick),
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let rules = frame.content().table(art::RULES);
        frame.backdrop(Colour::rgb(0x10_2838));
        if let Some(&berry) = rules.berries.get(usize::from(self.eaten)) {
            frame.sprite(art::BERRY, berry);
        } else {
            frame.text(art::text::FULL, (WIDTH / 2, 40)).centred();
        }
        frame.sprite(art::MOTH, self.moth);
        frame.text(format_args!("{}", self.eaten), (4, 4));
        frame.shell(self);
    }
}
