//! What peers send: four bytes that name the protocol, a message in bincode, and a CRC-32.

use std::fmt;
use std::net::SocketAddr;

use bincode::Options as _;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::moves::Moves;

/// No network splits a datagram of this size.
pub(super) const MAX_BYTES: usize = 1200;
/// Saved data goes in 32 pieces of this size.
pub(super) const PIECE_BYTES: usize = pockstep::target::STORAGE_BYTES / u32::BITS as usize;
const MAGIC: &[u8; 4] = b"PKS1";
const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISCSI);

/// The first two must keep their form, so that any two versions can refuse one another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Packet {
    Hello(Hello),
    /// `nonce`, here and below, is that of the guest's [`Hello`].
    Refused {
        nonce: u64,
        why: Refusal,
    },
    Roster {
        nonce: u64,
        roster: Roster,
    },
    Piece {
        nonce: u64,
        number: u8,
        bytes: Vec<u8>,
    },
    /// A guest has left the lobby.
    Goodbye {
        nonce: u64,
    },
    /// In a match, from one seat to another.
    Post {
        key: u64,
        from: u8,
        to: u8,
        letter: Letter,
    },
}

/// A guest says this ten times a second until the match starts, and the host answers each.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Hello {
    pub nonce: u64,
    pub build: Build,
    pub seat: Option<u8>,
    pub ticks: Option<u32>,
    /// What it has from the last roster, which shows that its address is real.
    pub receipt: Option<Receipt>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Receipt {
    pub key: u64,
    /// The roster's clock, plus the time since it came.
    pub clock_ms: u32,
    /// A bit for each piece of saved data that it lacks.
    pub missing: u32,
}

/// All that must be equal for two machines to play alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Build {
    pub version: String,
    pub game: String,
    pub code_hash: u64,
    pub content_hash: u64,
}

impl Build {
    /// Why a host of this build cannot play with `guest`.
    pub fn refusal(&self, guest: &Self) -> Option<Refusal> {
        Some(match () {
            () if self.game != guest.game => Refusal::Game(self.game.clone()),
            () if self.version != guest.version => Refusal::Version(self.version.clone()),
            () if self.code_hash != guest.code_hash => Refusal::Code,
            () if self.content_hash != guest.content_hash => Refusal::Content,
            () => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Refusal {
    Game(String),
    Version(String),
    Code,
    Content,
    Full,
    Started,
}

impl Refusal {
    pub fn help(&self) -> &'static str {
        match self {
            Self::Game(_) => "start the same game as the host",
            Self::Version(_) | Self::Code => "use programs that are built from the same source",
            Self::Content => "use the same content files as the host",
            Self::Full | Self::Started => "ask the host to open another match",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A stranger's words, which a terminal must not obey.
        let tame =
            |word: &str| word.chars().take(32).flat_map(char::escape_debug).collect::<String>();
        match self {
            Self::Game(game) => write!(f, "the host plays another game, `{}`", tame(game)),
            Self::Version(it) => write!(f, "the host has another build, version {}", tame(it)),
            Self::Code => f.write_str("the host has another build, from other source code"),
            Self::Content => f.write_str("the host has other content"),
            Self::Full => f.write_str("the match is full"),
            Self::Started => f.write_str("the match has started"),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Roster {
    /// Every packet of the match carries it.
    pub key: u64,
    pub clock_ms: u32,
    /// A bit for each piece of saved data that is not blank.
    pub pieces: u32,
    /// From seat 1 on.
    pub guests: Vec<Listing>,
    /// The seat of the guest that it is sent to.
    pub seat: u8,
    pub has_started: bool,
    pub ticks: Option<u32>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Listing {
    pub address: SocketAddr,
    pub ping_ms: Option<u16>,
    pub is_ready: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Letter {
    Pulse(Pulse),
    /// A message of the ggrs session that these `peers` have.
    Rollback {
        peers: u8,
        message: Vec<u8>,
    },
}

/// How a peer stands, twenty times a second.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pulse {
    /// Who it thinks is still there. Only itself, when it leaves.
    pub peers: u8,
    /// The tick from which they play, or until that is agreed the last that it has confirmed.
    pub base_tick: u32,
    /// Until then, the moves that led up to that tick.
    pub tail: Vec<Moves>,
    /// Its hashes of the confirmed worlds from `first_hashed` on.
    pub first_hashed: u32,
    pub hashes: Vec<u32>,
    /// How many of the receiver's hashes it has compared with its own.
    pub compared: u32,
    /// The first tick at which two worlds have been found to differ.
    pub desync_tick: Option<u32>,
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &to_bytes(self)].concat();
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (body, sum) = bytes.split_last_chunk().filter(|_| bytes.len() <= MAX_BYTES)?;
        let message = body.strip_prefix(MAGIC)?;
        (CRC.checksum(body).to_le_bytes() == *sum).then(|| from_bytes(message))?
    }
}

pub(super) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    bincode::options().with_fixint_encoding().serialize(value).expect("every message has a size")
}

/// Reading from a slice, bincode allocates no more than serde's own cap of 1 MiB for a list.
pub(super) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    bincode::options().with_fixint_encoding().deserialize(bytes).ok()
}
