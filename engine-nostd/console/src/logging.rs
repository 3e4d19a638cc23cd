//! Messages from the [`log`] crate's macros, each level sent where the game wants it.
//!
//! ```
//! use pockstep::log::Level;
//! use pockstep::logging::{Route, Routes};
//!
//! // As a game's `Game::LOG`, this shows its `log::debug!` lines over the picture.
//! const LOG: Routes = Routes::DEFAULT.with(Level::Debug, Route::SCREEN);
//! assert!(LOG.of(Level::Debug).includes(Route::SCREEN));
//! ```

use core::fmt::{self, Write};

use log::{Level, LevelFilter};

use crate::text::Ink;
use crate::video::{Frame, HEIGHT, WIDTH};

/// A set of places for messages. A target ignores those that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route(u8);

impl Route {
    /// The message is dropped.
    pub const NOWHERE: Self = Self(0);
    /// A file in the user's data folder, on the desktop.
    pub const FILE: Self = Self(1);
    /// Over the picture, for three seconds. That makes the picture depend on more than the world.
    pub const SCREEN: Self = Self(2);
    /// The emulator's log; on the desktop, standard error.
    pub const EMULATOR: Self = Self(4);

    /// The places of both.
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether `place` is in this set.
    pub const fn includes(self, place: Self) -> bool {
        self.0 & place.0 != 0
    }
}

/// A [`Route`] for each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Routes([Route; 5]);

impl Routes {
    /// Errors and warnings go to the file and the emulator's log, and information to the file.
    pub const DEFAULT: Self = Self([Route::NOWHERE; 5])
        .with(Level::Error, Route::FILE.and(Route::EMULATOR))
        .with(Level::Warn, Route::FILE.and(Route::EMULATOR))
        .with(Level::Info, Route::FILE);

    /// These routes, with `level` sent to `route` instead.
    pub const fn with(mut self, level: Level, route: Route) -> Self {
        self.0[level as usize - 1] = route;
        self
    }

    /// Where `level` goes.
    pub const fn of(&self, level: Level) -> Route {
        self.0[level as usize - 1]
    }

    /// Whether any level goes to `place`.
    pub(crate) const fn reaches(&self, place: Route) -> bool {
        let [error, warn, info, debug, trace] = self.0;
        error.and(warn).and(info).and(debug).and(trace).includes(place)
    }

    /// The most detailed level that goes to any of `places`, for [`log::set_max_level`].
    #[doc(hidden)]
    pub fn filter(&self, places: Route) -> LevelFilter {
        let wanted = Level::iter().filter(|&level| self.of(level).includes(places));
        wanted.last().map_or(LevelFilter::Off, |level| level.to_level_filter())
    }
}

const SHOWN_TICKS: u8 = 180;

/// The last few messages that were routed to the screen. A target's logger keeps one.
#[doc(hidden)]
#[derive(Clone)]
pub struct Lines(heapless::Vec<Line, 4>);

#[derive(Clone)]
struct Line {
    level: Level,
    text: heapless::String<64>,
    age_ticks: u8,
}

/// Keeps what fits of a long message.
impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|letter| self.text.push(letter)).or(Err(fmt::Error))
    }
}

impl Lines {
    /// No messages.
    pub const EMPTY: Self = Self(heapless::Vec::new());

    /// Adds a message, in place of the oldest if there are four.
    pub fn push(&mut self, level: Level, message: &fmt::Arguments<'_>) {
        let mut line = Line { level, text: heapless::String::new(), age_ticks: 0 };
        _ = line.write_fmt(*message);
        if self.0.is_full() {
            self.0.remove(0);
        }
        _ = self.0.push(line);
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Lets one tick pass.
    pub fn advance(&mut self) {
        self.0.retain_mut(|line| {
            line.age_ticks += 1;
            line.age_ticks <= SHOWN_TICKS
        });
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        frame.camera((0, 0));
        let mut y = HEIGHT;
        for Line { level, text, .. } in self.0.iter().rev() {
            let ink = match level {
                Level::Error => Ink::Red,
                Level::Warn => Ink::Gold,
                Level::Info => Ink::White,
                Level::Debug | Level::Trace => Ink::Grey,
            };
            y -= frame.content().measure(format_args!("{level} {text}"), WIDTH).y;
            frame.text(format_args!("{level} {text}"), (0, y)).ink(ink);
        }
    }
}
