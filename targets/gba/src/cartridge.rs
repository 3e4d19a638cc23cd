//! The loop that plays a game.

use core::mem::MaybeUninit;

use pockstep::input::Buttons;
use pockstep::target::cable::Turn;
use pockstep::target::probe::Link;
use pockstep::target::{Console, Screen, Usage};
use pockstep::{Game, Pack};

use crate::display::Display;
use crate::hardware::{self, KEYINPUT};
use crate::link::Cable;
use crate::logger::Logger;
use crate::sound::Sound;
use crate::sram::Sram;
use crate::{stack, vblank};

const ROM_END: usize = 0x0A00_0000;

static mut SCREEN: Screen = Screen::BLANK;

unsafe extern "C" {
    static __pack: [u32; 0];
}

/// Powers on a console at `place`, and plays until the power goes.
///
/// # Safety
/// Call it once, with a place that nothing else uses.
pub unsafe fn run<G: Game + 'static>(place: *mut MaybeUninit<Console<G>>) -> ! {
    stack::guard();
    #[cfg(pockstep_scopes)]
    // SAFETY: no scope has opened.
    unsafe {
        crate::scope_clock::start();
    }
    let screen = &raw mut SCREEN;
    // SAFETY: this is called once.
    let (mut display, screen) = unsafe { (Display::new(), &mut *screen) };
    Logger::<G>::install();
    // SAFETY: likewise. From here on the console is borrowed for one tick at a time.
    let (console, mut probe, mut sound) = unsafe {
        let console = power_on(&mut *place);
        (console, Link::attach(console), Sound::start())
    };
    vblank::enable();
    // SAFETY: likewise. The test is of a constant, so other games hold none of the cable's code.
    let mut cable = if G::CAN_LINK { unsafe { Cable::open() } } else { Cable::NONE };

    loop {
        // Sending everything now keeps the first tick from being late.
        display.forget();
        // SAFETY: no other borrow is alive.
        let usage = draw(unsafe { &mut *console }, cable.seat(), screen, &mut display);
        display.show(screen, &usage);

        let (mut save_failed, mut stopwatch) = (false, vblank::Stopwatch::start());
        loop {
            let buttons = read_buttons();
            if probe.take_restored() {
                break;
            }
            let mut input = probe.input(buttons);
            input.save_failed |= save_failed;

            // SAFETY: no other borrow is alive.
            let console = unsafe { &mut *console };
            match if G::CAN_LINK { cable.turn(console, buttons) } else { None } {
                None => {}
                Some(Turn::Play(linked)) => {
                    input = linked;
                    probe.note_linked(&input);
                }
                Some(Turn::Show(page)) => {
                    let usage =
                        console.draw_instead(&|frame| page.draw(frame), screen, &mut display);
                    save_failed |= console.persist(&mut Sram).is_err();
                    display.show(screen, &usage);
                    continue;
                }
                Some(Turn::Wait) => {
                    vblank::wait();
                    continue;
                }
                Some(Turn::Begin | Turn::Part | Turn::Decline) => break,
            }
            console.update(&input);
            Logger::<G>::advance();
            let usage = draw(console, cable.seat(), screen, &mut display);
            // SAFETY: `show` has slept through a vertical blank since the last tick's call.
            let samples = unsafe { sound.queue(|samples| console.mix(cable.seat(), samples)) };
            // An overflow may have damaged the records, which must then not be saved.
            if stack::has_overflowed() {
                stack::overflowed();
            }
            save_failed = console.persist(&mut Sram).is_err();
            probe.finish_tick(samples);
            console.time_frame(stopwatch.lap());
            display.show(screen, &usage);
        }
    }
}

/// Not inlined, so that the stack that it takes is free again in play.
#[inline(never)]
fn power_on<G: Game>(place: &mut MaybeUninit<Console<G>>) -> *mut Console<G> {
    let start = (&raw const __pack).cast::<u32>();
    // SAFETY: the rest of the cartridge's addresses can be read, and never change.
    let rest = unsafe { core::slice::from_raw_parts(start, (ROM_END - start as usize) / 4) };
    let pack = Pack::new(rest).expect("this ROM has no content; build it with `pockstep build`");
    Console::power_on(place, pack, &mut Sram)
}

#[inline(never)]
fn draw<G: Game + 'static>(
    console: &mut Console<G>,
    seat: u8,
    screen: &mut Screen,
    display: &mut Display,
) -> Usage {
    Logger::<G>::with_lines(|lines| console.draw(seat, lines, screen, display))
}

/// The one read of a tick. A harness stops the processor here to use the probe, so no use of
/// memory may move across it.
#[inline(always)]
fn read_buttons() -> Buttons {
    hardware::barrier();
    let released = KEYINPUT.read();
    hardware::barrier();
    Buttons::from_bits(!released)
}
