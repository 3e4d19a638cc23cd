//! Replays: everything that reached a game, as text that a person can type.
//!
//! ```
//! use pockstep::input::Buttons;
//! use pockstep_desktop::replay::Replay;
//!
//! let replay = Replay::parse("30 -\n2 start\n90 right a\n", "fly.replay".as_ref()).unwrap();
//! assert_eq!(replay.ticks(), 122);
//! assert_eq!(replay.inputs().last().unwrap().pads[0], Buttons::RIGHT | Buttons::A);
//! ```

mod parse;
mod recorder;
#[cfg(test)]
mod tests;
pub(crate) mod words;
mod write;

use std::iter;
use std::path::Path;

use pockstep::target::Input;
pub use pockstep_index::Error;
pub use recorder::Recorder;

/// The length of the longest replay, which is 46 hours.
pub const MAX_TICKS: u32 = 10_000_000;
/// The size of the largest replay file.
pub const MAX_FILE_BYTES: u64 = 4 << 20;
/// The length of the longest line, without its comment.
pub const MAX_LINE_BYTES: usize = 1024;
/// How often a recording notes the world's hash.
pub const EXPECT_EVERY_TICKS: u32 = 600;

/// What a replay starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// The game's name on the command line.
    pub game: Option<String>,
    /// The hash of the pack that it was made with.
    pub content_hash: Option<u64>,
    /// What storage held at power-on, as in a `.sav` file. Blank storage is not written down.
    pub storage: Option<Vec<u8>>,
}

impl Header {
    /// What storage held at power-on; nothing if it was blank.
    pub fn storage(&self) -> &[u8] {
        self.storage.as_deref().unwrap_or_default()
    }
}

/// A world hash that a replay should reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expected {
    /// After how many ticks.
    pub tick: u32,
    /// The hash.
    pub world_hash: u64,
}

/// A run of a game from power-on. Its [`Display`](std::fmt::Display) form is the file's text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// What it starts from.
    pub header: Header,
    /// Inputs, each with the number of ticks for which it lasts. Neighbours differ.
    runs: Vec<(Input, u32)>,
    ticks: u32,
    expected: Vec<Expected>,
    torn_line: Option<usize>,
}

impl Replay {
    /// A replay of no ticks.
    pub fn new(header: Header) -> Self {
        Self { header, ..Self::default() }
    }

    /// Reads a file.
    pub fn read(path: &Path) -> Result<Self, Error> {
        if path.metadata().is_ok_and(|file| file.len() > MAX_FILE_BYTES) {
            let problem = format!("is larger than a replay's {} MiB", MAX_FILE_BYTES >> 20);
            return Err(Error::new(path, problem, "check that it is a replay, or cut off its end"));
        }
        Self::parse(&pockstep_index::read_text(path)?, path)
    }

    /// Reads `text`, and names `path` in any error.
    pub fn parse(text: &str, path: &Path) -> Result<Self, Error> {
        parse::parse(text, path)
    }

    /// Adds `ticks` ticks of `input`.
    pub fn push(&mut self, input: &Input, ticks: u32) {
        self.ticks += ticks;
        match self.runs.last_mut() {
            Some((last, count)) if last == input => *count += ticks,
            _ if ticks == 0 => {}
            _ => self.runs.push((*input, ticks)),
        }
    }

    /// Notes the hash that the world has after the ticks so far.
    pub fn expect(&mut self, world_hash: u64) {
        self.expected.push(Expected { tick: self.ticks, world_hash });
    }

    /// Its length.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// One input for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + Clone + '_ {
        self.runs.iter().flat_map(|&(input, ticks)| iter::repeat_n(input, ticks as usize))
    }

    /// The hashes that it should reach, earliest first.
    pub fn expected(&self) -> &[Expected] {
        &self.expected
    }

    /// The number of the last line, if a crash left it half written and it was ignored.
    pub fn torn_line(&self) -> Option<usize> {
        self.torn_line
    }
}
