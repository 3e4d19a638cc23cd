//! What the firmware tells an emulator's harness. It goes to two of the watchdog's scratch
//! registers, which on a device nothing reads.

use core::fmt;

use rp2040_hal::pac;

/// A place in the firmware at which a harness takes its turn.
#[derive(Clone, Copy)]
pub enum Signal {
    /// A tick is about to read its buttons, and the last one is over.
    BetweenTicks = 1,
    /// The log's last line says why, and the panel shows it.
    Stopped = 2,
}

fn registers() -> pac::WATCHDOG {
    // SAFETY: only this module uses the first two scratch registers.
    unsafe { pac::WATCHDOG::steal() }
}

/// Gives a harness its turn, in which it may change any memory.
pub fn signal(signal: Signal) {
    // SAFETY: a scratch register takes any value.
    registers().scratch1().write(|w| unsafe { w.bits(signal as u32) });
    cortex_m::asm::dsb();
}

/// Adds a line to the emulator's log.
pub fn log(line: fmt::Arguments<'_>) {
    _ = fmt::write(&mut Log, line);
    put(0);
}

fn put(byte: u8) {
    // SAFETY: as in `signal`.
    registers().scratch0().write(|w| unsafe { w.bits(byte.into()) });
}

struct Log;

impl fmt::Write for Log {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().filter(|&byte| byte != 0).for_each(put);
        Ok(())
    }
}
