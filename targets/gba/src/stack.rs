//! The stack's guard.
//!
//! The stack is at the bottom of IWRAM, below which is a mirror of EWRAM's free end. So an
//! overflow harms nothing at first, and can never reach the code that reports it. That code runs
//! when the lowest word has changed, or when the interrupt finds the stack pointer below it.

/// What the start-up code puts in the lowest word.
pub const CANARY: u32 = 0x57AC_CE4D;

unsafe extern "C" {
    static __stack_bottom: u32;
}

#[inline(always)]
pub fn has_overflowed() -> bool {
    // SAFETY: the linker script puts the symbol on a word of RAM.
    unsafe { (&raw const __stack_bottom).read_volatile() != CANARY }
}

#[cold]
pub extern "C" fn overflowed() -> ! {
    let message = "The stack overflowed. Keep large values in the world, and limit recursion.";
    crate::panic::stop(&message, None)
}
