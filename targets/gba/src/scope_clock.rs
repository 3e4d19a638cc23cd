//! The clock of the profiler's scopes: timer 2 counts cycles, and timer 3 its overflows.

use crate::hardware::timer;

const ON: u32 = 1 << 23;
const CASCADE: u32 = 1 << 18;

/// Starts the count, and the scopes.
///
/// # Safety
/// Call it before any scope opens.
pub unsafe fn start() {
    timer(3).write(ON | CASCADE);
    timer(2).write(ON);
    // SAFETY: the caller's promise, and the interrupt has no scope.
    unsafe { pockstep::profile::start() }
}

#[unsafe(no_mangle)]
fn __pockstep_cycles() -> u32 {
    loop {
        let (high, low) = (timer(3).read(), timer(2).read());
        // Otherwise the low half overflowed between the two reads.
        if timer(3).read() == high {
            return high << 16 | low & 0xFFFF;
        }
    }
}
