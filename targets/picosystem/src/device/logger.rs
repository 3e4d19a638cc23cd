//! Sends `log` messages to the screen and the emulator's log, as the game routes them.

use core::cell::{Cell, RefCell};

use pockstep::log::{self, Log, Metadata, Record};
use pockstep::logging::{Lines, Route, Routes};

use super::harness;

const PLACES: Route = Route::SCREEN.and(Route::EMULATOR);

struct Logger {
    routes: Cell<Routes>,
    lines: RefCell<Lines>,
}

// SAFETY: one core runs, and no interrupt handler logs.
unsafe impl Sync for Logger {}
static LOGGER: Logger =
    Logger { routes: Cell::new(Routes::DEFAULT), lines: RefCell::new(Lines::EMPTY) };

/// Makes this the `log` crate's logger.
pub fn install(routes: Routes) {
    LOGGER.routes.set(routes);
    // SAFETY: with one thread there is no race. This processor lacks the atomics of the safe form.
    unsafe {
        _ = log::set_logger_racy(&LOGGER);
        log::set_max_level_racy(routes.filter(PLACES));
    }
}

/// Lets one tick pass for the messages on the screen.
pub fn advance() {
    LOGGER.lines.borrow_mut().advance();
}

/// The messages on the screen. It is a copy, since drawing can log more.
pub fn lines() -> Lines {
    LOGGER.lines.borrow().clone()
}

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        self.routes.get().of(metadata.level()).includes(PLACES)
    }

    fn log(&self, record: &Record<'_>) {
        let route = self.routes.get().of(record.level());
        if route.includes(Route::EMULATOR) {
            let level = ["error", "warn", "info", "debug", "trace"][record.level() as usize - 1];
            harness::log(format_args!("{level}: {}", record.args()));
        }
        if route.includes(Route::SCREEN)
            && let Ok(mut lines) = self.lines.try_borrow_mut()
        {
            lines.push(record.level(), record.args());
        }
    }

    fn flush(&self) {}
}
