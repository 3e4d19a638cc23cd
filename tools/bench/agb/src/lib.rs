//! What the workloads share.
#![no_std]

/// Starts a tick, as a Pockstep cartridge does. The emulator counts from one call to the next.
#[inline(always)]
pub fn read_keys() {
    // SAFETY: this is the KEYINPUT register, and reading it changes nothing.
    unsafe { (0x0400_0130 as *const u16).read_volatile() };
}

#[panic_handler]
fn stop(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        agb::halt();
    }
}
