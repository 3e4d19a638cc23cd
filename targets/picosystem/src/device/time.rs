//! The microsecond timer, the panel's frame signal, and sleeping until either.

use core::cell::Cell;
use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use cortex_m::asm::wfe;
use critical_section::Mutex;
use rp2040_hal::gpio::bank0::Gpio8;
use rp2040_hal::gpio::{FunctionNull, Interrupt::EdgeHigh, Pin, PullDown};
use rp2040_hal::pac::{self, Interrupt, NVIC, interrupt};

/// If the panel signals no frame for this long, the game goes on without it.
const LONGEST_FRAME_US: u32 = 33_333;

/// When the panel last began a frame, until the main loop has taken it.
static FRAME_US: Mutex<Cell<Option<u32>>> = Mutex::new(Cell::new(None));
/// How long the processor has slept since the stopwatch's last lap.
static ASLEEP_US: AtomicU32 = AtomicU32::new(0);

fn timer() -> pac::TIMER {
    // SAFETY: only this module uses the timer, and its handler only clears a flag.
    unsafe { pac::TIMER::steal() }
}

/// Starts listening to the timer, and to the panel's tearing effect (TE) line.
pub fn start(frame_signal: Pin<Gpio8, FunctionNull, PullDown>) {
    frame_signal.into_pull_down_input().set_interrupt_enabled(EdgeHigh, true);
    timer().inte().write(|w| w.alarm_0().set_bit());
    // SAFETY: nothing relies on these two being masked.
    unsafe {
        NVIC::unmask(Interrupt::IO_IRQ_BANK0);
        NVIC::unmask(Interrupt::TIMER_IRQ_0);
    }
}

/// The time since power-on. It wraps every 71 minutes.
fn now_us() -> u32 {
    timer().timerawl().read().bits()
}

/// How long ago `then_us` was.
pub fn since_us(then_us: u32) -> u32 {
    now_us().wrapping_sub(then_us)
}

/// Sleeps for `duration_ms`.
pub fn sleep_ms(duration_ms: u8) {
    sleep_until(now_us().wrapping_add(u32::from(duration_ms) * 1000));
}

/// Sleeps until `deadline_us`, unless that has passed.
pub fn sleep_until(deadline_us: u32) {
    while nap(deadline_us) {}
}

/// Sleeps until a frame begins, and returns when it did.
pub fn first_frame() -> u32 {
    take_frame();
    next_frame(now_us())
}

/// Sleeps unless a frame has begun since the one at `last_us`, and returns when it did.
pub fn next_frame(last_us: u32) -> u32 {
    loop {
        if let Some(frame_us) = take_frame() {
            return frame_us;
        }
        if !nap(last_us.wrapping_add(LONGEST_FRAME_US)) {
            return now_us();
        }
    }
}

fn take_frame() -> Option<u32> {
    critical_section::with(|section| FRAME_US.borrow(section).take())
}

/// Sleeps until the next interrupt, at `deadline_us` or before. False if that has passed.
fn nap(deadline_us: u32) -> bool {
    // SAFETY: any time is a valid alarm.
    timer().alarm0().write(|w| unsafe { w.bits(deadline_us) });
    // The alarm is set before the time is read, and an interrupt that comes before the sleep
    // leaves an event that ends it. So no wake-up is missed.
    let is_early = (since_us(deadline_us) as i32) < 0;
    if is_early {
        doze();
    }
    is_early
}

/// Sleeps until the next interrupt.
pub fn doze() {
    let start_us = now_us();
    wfe();
    ASLEEP_US.store(ASLEEP_US.load(Relaxed).wrapping_add(since_us(start_us)), Relaxed);
}

/// Times frames.
pub struct Stopwatch {
    last_us: u32,
}

impl Stopwatch {
    pub fn start() -> Self {
        ASLEEP_US.store(0, Relaxed);
        Self { last_us: now_us() }
    }

    /// How long the processor has been awake since the last lap, and how long ago that was.
    pub fn lap_us(&mut self) -> (u32, u32) {
        let (elapsed_us, asleep_us) = (since_us(self.last_us), ASLEEP_US.load(Relaxed));
        *self = Self::start();
        (elapsed_us.saturating_sub(asleep_us), elapsed_us)
    }
}

#[interrupt]
fn TIMER_IRQ_0() {
    timer().intr().write(|w| w.alarm_0().clear_bit_by_one());
}

#[interrupt]
fn IO_IRQ_BANK0() {
    // SAFETY: the write clears one flag, which nothing else uses. Register 1 has pins 8 to 15.
    unsafe { pac::IO_BANK0::steal() }.intr(1).write(|w| w.gpio0_edge_high().clear_bit_by_one());
    critical_section::with(|section| FRAME_US.borrow(section).set(Some(now_us())));
}
