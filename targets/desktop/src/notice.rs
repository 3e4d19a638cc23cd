//! What a machine has to tell the person who runs it.

use std::fmt;
use std::mem::discriminant;

use pockstep::target::Limit;

/// The first time that one kind of trouble came up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// When, in ticks since power-on.
    pub tick: u32,
    /// What.
    pub trouble: Trouble,
}

/// Something that went wrong without stopping the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trouble {
    /// A frame asked for more than a handheld has.
    Limit(Limit),
    /// A line has more sprite pixels than the GBA has time to draw.
    CrowdedLine,
    /// A frame copies more than fits the GBA's vertical blank.
    LagFrame,
    /// Storage refused a write.
    SaveFailed,
    /// The recording ends before this tick, for this reason.
    RecordingStopped(String),
}

impl Trouble {
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Limit(one), Self::Limit(other)) => one == other,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tick {}: {}", self.tick, self.trouble)
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Limit(limit) => limit.fmt(f),
            Self::CrowdedLine => {
                f.write_str("too many sprites share a line, so the rearmost are missing from it")
            }
            Self::LagFrame => f.write_str(
                "the frame loads more tiles than the GBA can between two frames, so it lags there",
            ),
            Self::SaveFailed => f.write_str("the game could not be saved"),
            Self::RecordingStopped(reason) => write!(f, "the recording stopped: {reason}"),
        }
    }
}
