//! The smallest game: a moth that follows the d-pad.
#![no_std]
#![no_main]

use agb::display::object::Object;
use agb::fixnum::{Vector2D, vec2};
use agb::input::ButtonController;
use pockstep_peer as _;

agb::include_aseprite!(mod art, "../../../games/examples/content/moth/moth.png");

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let (mut graphics, mut pad) = (gba.graphics.get(), ButtonController::new());
    let mut moth = Object::new(art::MOTH.sprite(0));
    let mut at: Vector2D<i32> = vec2(112, 72);
    loop {
        pad.update();
        at += pad.vector();
        let mut frame = graphics.frame();
        moth.set_pos(at).show(&mut frame);
        frame.commit();
    }
}
