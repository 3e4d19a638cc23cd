//! The firmware's main loop, over one module for each part of the board.

mod battery;
mod board;
mod buttons;
mod crash;
mod flash;
mod harness;
mod letterbox;
mod logger;
mod panel;
mod piezo;
#[cfg(pockstep_scopes)]
mod scope_clock;
mod time;

use core::mem::MaybeUninit;

use pockstep::Game;
use pockstep::target::probe::Link;
use pockstep::target::{Console, Samples, Screen};
use pockstep_compositor::{Band, Compositor};

use crate::pace::Pace;
use board::Board;
use harness::Signal;
use letterbox::Letterbox;

/// The picture is sent behind the panel's scan, which it never catches up with, so it does not
/// tear. The scan passes the picture's top line 3.1 ms into a frame; this allows for a slow panel.
const SCAN_PASSED_US: u32 = 3_500;
/// A frame that has taken longer than this has no time left for the letterbox.
const NEARLY_OVER_US: u32 = 15_500;

/// What is too large for the stack, the console aside. Every byte starts as zero, so it
/// takes no flash.
struct Buffers {
    compositor: Compositor,
    screen: Screen,
    /// One is painted while the other is sent.
    bands: [Band; 2],
    samples: Samples,
}

static mut BUFFERS: Buffers = Buffers {
    compositor: Compositor::NEW,
    screen: Screen::BLANK,
    bands: [Band::BLACK; 2],
    samples: Samples::SILENT,
};

/// Sets the board up, builds a console at `place`, and plays for ever.
///
/// # Safety
/// Call it once, straight from reset, with a `place` that nothing else uses.
pub unsafe fn run<G: Game>(place: *mut MaybeUninit<Console<G>>) -> ! {
    // SAFETY: the caller has just come from reset.
    let mut board = unsafe { Board::set_up() };
    #[cfg(pockstep_scopes)]
    // SAFETY: no scope has opened.
    unsafe {
        scope_clock::start();
    }
    logger::install(G::LOG);
    let buffers = &raw mut BUFFERS;
    // SAFETY: this is the only use of the static.
    let buffers = unsafe { &mut *buffers };

    let mut saves = flash::mount();
    let pack = flash::pack().expect("this firmware has no content");
    // SAFETY: the caller gave `place` away.
    let console: *mut Console<G> = Console::power_on(unsafe { &mut *place }, pack, &mut saves);
    // SAFETY: the console never moves, and each reference below ends within its tick.
    let mut link = unsafe { Link::attach(console) };
    let mut letterbox = Letterbox::draw(&mut board.panel, board.battery.read());

    let mut frame_us = time::first_frame();
    let (mut pace, mut save_failed) = (Pace::new(frame_us), false);
    let mut stopwatch = time::Stopwatch::start();
    loop {
        for ticks_left in (0..pace.ticks_due(frame_us)).rev() {
            harness::signal(Signal::BetweenTicks);
            // SAFETY: a harness, which is the console's only other user, has had its turn.
            let console = unsafe { &mut *console };
            let mut input = link.input(buttons::held());
            input.save_failed |= save_failed;
            console.update(&input);
            console.mix(0, &mut buffers.samples);
            board.piezo.play(console.tone());
            save_failed = console.persist(&mut saves).is_err();
            logger::advance();
            if ticks_left == 0 {
                show(console, buffers, &mut board, frame_us);
                let times_us = stopwatch.lap_us();
                console.time_frame(|| times_us);
                let battery = board.battery.read();
                if time::since_us(frame_us) < NEARLY_OVER_US {
                    letterbox.update(&mut board.panel, battery);
                }
                // Erasing stops everything for a few frames, which a flat screen hides.
                if buffers.screen.is_flat && saves.needs_tidy() {
                    board.piezo.play(None);
                    // A sector that will not erase is passed over, and no save is lost by that.
                    _ = saves.tidy();
                }
            }
            link.finish_tick(&buffers.samples);
        }
        frame_us = time::next_frame(frame_us);
    }
}

/// Draws the world, and sends the picture in the frame that started at `frame_us`.
fn show<G: Game>(
    console: &mut Console<G>,
    buffers: &mut Buffers,
    board: &mut Board,
    frame_us: u32,
) {
    let Buffers { compositor, screen, bands, .. } = buffers;
    console.draw(0, &logger::lines(), screen, compositor);
    let start_us = frame_us.wrapping_add(SCAN_PASSED_US);
    let mut painter = pockstep::scope!("paint", compositor.painter(screen));
    board.panel.show(&mut painter, bands, start_us);
    board.panel.light();
}
