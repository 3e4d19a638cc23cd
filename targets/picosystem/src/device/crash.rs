//! Panics and hard faults. Either shows its message on the panel and stops.

use core::arch::naked_asm;
use core::fmt::Display;
use core::panic::PanicInfo;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pockstep::target::panic::draw_message;

use super::harness::{self, Signal};
use super::panel::Panel;
use super::piezo;

const RAM_START: usize = 0x2000_0000;

#[panic_handler]
fn panic(panic: &PanicInfo<'_>) -> ! {
    stop(&panic.message(), panic.location().map(|place| (place.file(), place.line())))
}

/// The stack may be what failed, so this starts a new one in the old one's upper part.
#[unsafe(naked)]
#[unsafe(no_mangle)]
extern "C" fn HardFault() -> ! {
    naked_asm!(
        "mov r0, sp",
        "ldr r1, =_stack_start",
        "mov sp, r1",
        "ldr r2, ={ram_start}",
        "cmp r0, r2",
        "blo 1f",
        "ldr r0, [r0, #24]", // The place of the fault, as the processor saved it.
        "bl {fault}",
        "1: bl {overflow}",
        ".ltorg",
        ram_start = const RAM_START,
        fault = sym fault,
        overflow = sym overflow,
    )
}

extern "C" fn fault(address: usize) -> ! {
    stop(&format_args!("hard fault at {address:#010x}"), None)
}

extern "C" fn overflow() -> ! {
    stop(&"the stack overflowed", None)
}

fn stop(message: &dyn Display, place: Option<(&str, u32)>) -> ! {
    static IS_STOPPING: AtomicBool = AtomicBool::new(false);
    cortex_m::interrupt::disable();
    // Formatting a message can itself panic, and then the second panic's place is enough.
    let message = if IS_STOPPING.load(Relaxed) { &"a panic's message failed" } else { message };
    IS_STOPPING.store(true, Relaxed);

    match place {
        Some((file, line)) => harness::log(format_args!("panicked at {file}:{line}: {message}")),
        None => harness::log(format_args!("{message}")),
    }
    // SAFETY: interrupts are off and this never returns, so the panel's owner has no more turns.
    if let Some(mut panel) = unsafe { Panel::take_over() } {
        piezo::hush();
        draw_message(&mut panel, message, place);
        panel.light();
    }
    harness::signal(Signal::Stopped);
    // A pending interrupt would end each sleep at once.
    // SAFETY: nothing is left that needs an interrupt.
    unsafe { (*cortex_m::peripheral::NVIC::PTR).icer[0].write(!0) };
    loop {
        cortex_m::asm::wfi();
    }
}
