//! A frame with nothing in it.
#![no_std]
#![no_main]

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut graphics = gba.graphics.get();
    graphics.frame().commit();
    loop {
        pockstep_peer::read_keys();
        graphics.frame().commit();
    }
}
