//! The vertical blank's interrupt, which does what must happen in every frame, even a lag frame.

use pockstep::target::HEIGHT;

use crate::hardware::{self, DISPSTAT, IE, IF, IME, VCOUNT};
use crate::{display, sound};

pub const VBLANK: u16 = 1;
const INTERRUPT_AT_VBLANK: u16 = 1 << 3;
const FRAME_LINES: u32 = 228;
const FRAME_US: u32 = 16_743;

/// How many vertical blanks there have been. It wraps.
static mut COUNT: u32 = 0;
/// What handles the other interrupts, given their bits.
static mut OTHERS: Option<fn(u16)> = None;

/// Times frames by the display's own lines, which leaves the timers free.
pub struct Stopwatch {
    last_count: u32,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last_count: count() }
    }

    /// Call it as a tick's work ends. What it gives can work out how long that work took, and how
    /// long it is since the last tick's ended, in microseconds.
    pub fn lap(&mut self) -> impl FnOnce() -> (u32, u32) + use<> {
        let now = count();
        let frames = now.wrapping_sub(core::mem::replace(&mut self.last_count, now));
        move || {
            let lines = (u32::from(VCOUNT.read()) + FRAME_LINES - HEIGHT as u32) % FRAME_LINES;
            let late_us = frames.saturating_sub(1) * FRAME_US;
            (late_us + (lines + 1) * FRAME_US / FRAME_LINES, frames * FRAME_US)
        }
    }
}

fn count() -> u32 {
    // SAFETY: the read is one instruction, so the interrupt cannot split it.
    unsafe { (&raw const COUNT).read_volatile() }
}

pub fn enable() {
    DISPSTAT.write(INTERRUPT_AT_VBLANK);
    IE.write(VBLANK);
    IF.write(u16::MAX);
    IME.write(1);
}

/// Has `handler` called for the other interrupts. Enable them afterwards.
pub fn share_interrupt(handler: fn(u16)) {
    // SAFETY: the write is one instruction, so the interrupt cannot split it.
    unsafe { (&raw mut OTHERS).write_volatile(Some(handler)) }
}

/// Sleeps until the next vertical blank. Call it from Thumb code only.
#[inline(always)]
pub fn wait() {
    let before = count();
    while count() == before {
        hardware::halt();
    }
}

/// It runs on the 160 bytes of stack that the BIOS keeps for interrupts.
#[pockstep::hot]
pub extern "C" fn on_vblank() {
    let raised = IF.read();
    IF.write(raised);
    if raised & VBLANK != 0 {
        // SAFETY: only the interrupt writes it.
        unsafe { COUNT = COUNT.wrapping_add(1) };
        sound::next_frame();
        display::rewind_lines();
    }
    // SAFETY: it is written in one instruction.
    if let (true, Some(handler)) = (raised != VBLANK, unsafe { OTHERS }) {
        handler(raised);
    }
}
