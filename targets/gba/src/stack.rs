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

#[pockstep::hot]
pub fn has_overflowed() -> bool {
    let (words, mut index, mut changes) = ((&raw const __stack_bottom).cast::<u32>(), 0, 0);
    while index < CANARY_WORDS {
        // SAFETY: the words are RAM.
        changes |= unsafe { words.add(index).read_volatile() } ^ CANARY;
        index += 1;
    }
    changes != 0
}

#[cold]
pub extern "C" fn overflowed() -> ! {
    let message = "The stack overflowed. Keep large values in the world, and limit recursion.";
    crate::panic::stop(&message, None)
}
