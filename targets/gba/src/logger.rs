//! Sends the `log` crate's messages to the screen and to mGBA's log. A cartridge has no files.

use core::fmt::{self, Display, Write};
use core::marker::PhantomData;
use core::mem::{ManuallyDrop, MaybeUninit};

use pockstep::Game;
use pockstep::log::{self, Level, Log, Metadata, Record};
use pockstep::logging::{Lines, Route};

use crate::hardware::{DEBUG_ENABLE, DEBUG_SEND, debug_text};

const KNOCK: u16 = 0xC0DE;
const ANSWER: u16 = 0x1DEA;
const SEND: u16 = 0x100;
const PLACES: Route = Route::SCREEN.and(Route::EMULATOR);

#[unsafe(link_section = ".ewram.lines")]
static mut LINES: MaybeUninit<Lines> = MaybeUninit::uninit();
/// Whether [`LINES`] has been written, and holds a message. Most ticks then need not read slow RAM.
static mut HAS_LINES: bool = false;

/// Follows `G::LOG`.
pub struct Logger<G>(PhantomData<fn() -> G>);

impl<G: Game + 'static> Logger<G> {
    const USES_SCREEN: bool = {
        let all = G::LOG.of(Level::Error).and(G::LOG.of(Level::Warn)).and(G::LOG.of(Level::Info));
        all.and(G::LOG.of(Level::Debug)).and(G::LOG.of(Level::Trace)).includes(Route::SCREEN)
    };

    pub fn install() {
        // SAFETY: there is one thread, and the interrupt does not log.
        unsafe {
            _ = log::set_logger_racy(&Self(PhantomData));
            log::set_max_level_racy(G::LOG.filter(PLACES));
        }
    }

    /// Lets one tick pass for the messages on the screen.
    #[inline(always)]
    pub fn advance() {
        if Self::USES_SCREEN && has_lines() {
            change_lines(Lines::advance);
        }
    }

    /// Lends the messages for the screen: a copy of them, since `draw` may log more.
    #[inline(always)]
    pub fn with_lines<T>(draw: impl FnOnce(&Lines) -> T) -> T {
        static NONE: Lines = Lines::EMPTY;
        if Self::USES_SCREEN && has_lines() { draw(&copy_lines()) } else { draw(&NONE) }
    }
}

impl<G: Game> Log for Logger<G> {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        G::LOG.of(metadata.level()).includes(PLACES)
    }

    fn log(&self, record: &Record<'_>) {
        let route = G::LOG.of(record.level());
        if route.includes(Route::EMULATOR) {
            send(record.level(), record.args());
        }
        if route.includes(Route::SCREEN) {
            change_lines(|lines| lines.push(record.level(), record.args()));
        }
    }

    fn flush(&self) {}
}

fn has_lines() -> bool {
    // SAFETY: there is one thread.
    unsafe { HAS_LINES }
}

fn copy_lines() -> ManuallyDrop<Lines> {
    if !has_lines() {
        return ManuallyDrop::new(Lines::EMPTY);
    }
    // SAFETY: the static has been written. There is one thread, no reference to the static is ever
    // made, and lines own nothing.
    ManuallyDrop::new(unsafe { (&raw const LINES).read().assume_init() })
}

/// Works on a copy, since writing one message can log another.
fn change_lines(change: impl FnOnce(&mut Lines)) {
    let mut lines = copy_lines();
    change(&mut lines);
    // SAFETY: there is one thread.
    unsafe { HAS_LINES = !lines.is_empty() };
    // SAFETY: as in `copy_lines`.
    unsafe { (&raw mut LINES).write(MaybeUninit::new(ManuallyDrop::into_inner(lines))) }
}

/// Writes to mGBA's log. Anywhere else it does nothing, and quickly.
pub fn send(level: Level, message: &dyn Display) {
    DEBUG_ENABLE.write(KNOCK);
    if DEBUG_ENABLE.read() == ANSWER {
        // mGBA numbers its levels as `log` does, but has none for tracing.
        let mut line = Line { level: level.min(Level::Debug) as u16, length: 0 };
        _ = write!(line, "{message}");
        line.finish();
    }
}

/// A line of mGBA's log. A longer message goes on in the next.
struct Line {
    level: u16,
    length: u8,
}

impl Line {
    fn finish(&mut self) {
        DEBUG_SEND.write(SEND | self.level);
        self.length = 0;
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            // The leading ones of a letter's first byte count its bytes, which stay together.
            let letter_bytes = if byte < 0xC0 { 1 } else { byte.leading_ones() as u8 };
            if self.length.checked_add(letter_bytes).is_none() {
                self.finish();
            }
            debug_text(self.length).write(byte);
            self.length += 1;
        }
        Ok(())
    }
}
