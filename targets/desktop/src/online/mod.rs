//! Matches over UDP, for any game. `docs/online.md` is the guide.
//!
//! A [`Lobby`] gathers two to four peers and hands each the host's saved data. It then becomes a
//! [`Match`], in which every peer runs the whole world from power-on.

mod agreement;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
mod guest;
mod host;
mod lobby;
mod mesh;
mod moves;
mod packet;
mod playing;
mod rollback;
mod socket;
#[cfg(test)]
mod tests;
mod timeline;
mod vetting;

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

pub use lobby::{Lobby, Member};
pub use playing::{Desync, Match};

/// The port that the lobby screen offers.
pub const USUAL_PORT: u16 = 7447;
/// A peer that has not been heard for this long has left.
pub const SILENCE: Duration = Duration::from_secs(5);
/// How far a peer runs on guesses before it waits for the others.
const MAX_GUESSED_TICKS: usize = 30;

/// What a peer brings to a lobby.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The game's name on the command line.
    pub game: String,
    /// The hash of its source, which must be every peer's.
    pub code_hash: u64,
    /// The local address to use. A host otherwise listens on all of IPv4's.
    pub bind: Option<IpAddr>,
    /// A host starts as soon as so many are in, itself included.
    pub players: Option<usize>,
    /// Guests who ask for a seat are seated first, in that order.
    pub seat: Option<u8>,
    /// How long this peer will play. If all say so, the match lasts as long as the longest.
    pub ticks: Option<u32>,
    /// A replay file, to which ticks are written as they are confirmed.
    pub record: Option<PathBuf>,
}
