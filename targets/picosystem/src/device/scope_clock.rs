//! The clock of the profiler's scopes: SysTick, which counts the processor's cycles down.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use cortex_m::peripheral::SYST;
use cortex_m::peripheral::syst::SystClkSource;

/// SysTick has 24 bits, so it must be read every 67 ms to be widened.
const MASK: u32 = 0xFF_FFFF;

static CYCLES: AtomicU32 = AtomicU32::new(0);

/// Starts the count, and the scopes.
///
/// # Safety
/// Call it before any scope opens.
pub unsafe fn start() {
    // SAFETY: only this module uses SysTick.
    let mut timer = unsafe { cortex_m::Peripherals::steal() }.SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(MASK);
    timer.clear_current();
    timer.enable_counter();
    // SAFETY: the caller's promise, and no interrupt has a scope.
    unsafe { pockstep::profile::start() }
}

#[unsafe(no_mangle)]
fn __pockstep_cycles() -> u32 {
    let last = CYCLES.load(Relaxed);
    let now = last.wrapping_add((!SYST::get_current()).wrapping_sub(last) & MASK);
    CYCLES.store(now, Relaxed);
    now
}
