//! 128 balls that bounce round the screen. Each keeps its `Object`, which is three times as quick
//! as making them in every frame. Moving and showing are separate loops over separate lists, which
//! is quicker again.
#![no_std]
#![no_main]

extern crate alloc;

use alloc::vec::Vec;
use core::hint::cold_path;

use agb::display::object::Object;
use agb::fixnum::{Num, Vector2D, vec2};

agb::include_aseprite!(mod art, "../workloads/content/sprites/ball.png");

type Number = Num<i32, 8>;

struct Ball {
    at: Vector2D<Number>,
    velocity: Vector2D<Number>,
}

fn ball(i: i32) -> Ball {
    let speed = |steps: i32, is_backward| {
        Number::from_raw(64 + steps % 448) * if is_backward { -1 } else { 1 }
    };
    Ball {
        at: vec2(37 * i % 224, 53 * i % 144).into(),
        velocity: vec2(speed(29 * i, i & 1 != 0), speed(71 * i, i & 2 != 0)),
    }
}

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut graphics = gba.graphics.get();
    // What agb shows first is in front.
    let mut balls: Vec<Ball> = (0..128).rev().map(ball).collect();
    let mut objects: Vec<_> = balls.iter().map(|_| Object::new(art::BALL.sprite(0))).collect();
    graphics.frame().commit();
    loop {
        pockstep_peer::read_keys();
        for (Ball { at, velocity }, object) in balls.iter_mut().zip(&mut objects) {
            *at += *velocity;
            if at.x < Number::new(0) || at.x > Number::new(224) {
                cold_path();
                velocity.x = -velocity.x;
            }
            if at.y < Number::new(0) || at.y > Number::new(144) {
                cold_path();
                velocity.y = -velocity.y;
            }
            object.set_pos(at.floor());
        }
        let mut frame = graphics.frame();
        for object in &objects {
            object.show(&mut frame);
        }
        frame.commit();
    }
}
