//! The stack's guard.
//!
//! The stack is at the bottom of IWRAM, below which is a mirror of EWRAM's free end. So an
//! overflow harms nothing at first, and can never reach the code that reports it. That code runs
//! when a tick has changed the lowest words, or when the interrupt finds the stack pointer below
//! them.

const CANARY: u32 = 0x57AC_CE4D;
/// A function need not write all of its frame, so a single word is easily stepped over.
const CANARY_WORDS: usize = 16;

unsafe extern "C" {
    static mut __stack_bottom: [u32; CANARY_WORDS];
}

pub fn guard() {
    // SAFETY: the linker script puts the symbol at the far end of a stack that is nearly empty.
    unsafe { (&raw mut __stack_bottom).write_volatile([CANARY; CANARY_WORDS]) }
}

pub fn has_overflowed() -> bool {
    let words = (&raw const __stack_bottom).cast::<u32>();
    // SAFETY: the words are RAM.
    let read = |index| unsafe { words.add(index).read_volatile() };
    // Adding takes half the instructions of comparing, and this runs at every tick.
    let sum = (0..CANARY_WORDS).map(read).fold(0, u32::wrapping_add);
    sum != CANARY.wrapping_mul(CANARY_WORDS as u32)
}

#[cold]
pub extern "C" fn overflowed() -> ! {
    let message = "The stack overflowed. Keep large values in the world, and limit recursion.";
    crate::panic::stop(&message, None)
}
