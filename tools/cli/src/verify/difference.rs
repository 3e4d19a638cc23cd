//! How a target's tick differs from the desktop's.

use std::fmt;

use pockstep::target::{Picture, Samples, WIDTH};
use pockstep_desktop::AnyMachine;
use pockstep_emulators::Observation;
use serde::Serialize;

use crate::terminal::Hex;

/// The first thing that a target did otherwise than the desktop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    /// After how many ticks of the replay.
    pub tick: u32,
    /// What.
    #[serde(flatten)]
    pub part: Part,
}

/// A value that differs, as the desktop has it and as it was `found` on the target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "part", rename_all = "lowercase")]
#[allow(missing_docs, reason = "the fields are described together")]
pub enum Part {
    /// The world's hash.
    World { desktop: Hex, found: Hex },
    /// The first of a number of `pixels`, as red, green and blue from 0 to 31.
    Picture { x: usize, y: usize, desktop: [u16; 3], found: [u16; 3], pixels: usize },
    /// The first `sample` of the tick's sound, left and right.
    Samples { sample: usize, desktop: [i8; 2], found: [i8; 2] },
    /// The first byte of storage, at the end of a stretch.
    Storage { at: usize, desktop: u8, found: Option<u8> },
}

impl Part {
    /// Compares one tick. The world comes first, since it would explain the rest.
    pub(super) fn between(desktop: &mut dyn AnyMachine, seen: &Observation<'_>) -> Option<Self> {
        Self::in_world(desktop, seen)
            .or_else(|| Self::in_picture(desktop.picture(), seen.picture))
            .or_else(|| Self::in_samples(desktop.samples(), seen.samples))
    }

    pub(super) fn in_world(desktop: &dyn AnyMachine, seen: &Observation<'_>) -> Option<Self> {
        let (found, desktop) = (Hex(seen.world_hash?), Hex(desktop.world_hash()));
        (found != desktop).then_some(Self::World { desktop, found })
    }

    pub(crate) fn in_picture(desktop: &Picture, found: &Picture) -> Option<Self> {
        if desktop == found {
            return None;
        }
        let mut wrong = (0..desktop.len()).filter(|&at| desktop[at] != found[at]);
        let at = wrong.next()?;
        let [desktop, found] = [desktop, found].map(|it| [0, 5, 10].map(|bit| it[at] >> bit & 31));
        Some(Self::Picture {
            x: at % WIDTH,
            y: at / WIDTH,
            desktop,
            found,
            pixels: 1 + wrong.count(),
        })
    }

    fn in_samples(desktop: &Samples, found: &Samples) -> Option<Self> {
        (0..desktop.left.len()).find_map(|sample| {
            let [desktop, found] = [desktop, found].map(|it| [it.left[sample], it.right[sample]]);
            (desktop != found).then_some(Self::Samples { sample, desktop, found })
        })
    }

    pub(super) fn in_storage(desktop: &[u8], found: &[u8]) -> Option<Self> {
        let at = (0..desktop.len()).find(|&at| found.get(at) != Some(&desktop[at]))?;
        Some(Self::Storage { at, desktop: desktop[at], found: found.get(at).copied() })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at tick {} the ", self.tick)?;
        match &self.part {
            Part::World { desktop, found } => {
                write!(f, "world differs: its hash is {found}, and {desktop} on the desktop")
            }
            Part::Picture { x, y, desktop, found, pixels } => write!(
                f,
                "picture differs: pixel ({x}, {y}) is RGB {found:?}, and {desktop:?} on the \
                 desktop ({pixels} in all)"
            ),
            Part::Samples { sample, desktop, found } => {
                write!(
                    f,
                    "samples differ: number {sample} is {found:?}, and {desktop:?} on the desktop"
                )
            }
            Part::Storage { at, desktop, found } => {
                let found = found.map_or("missing".into(), |byte| byte.to_string());
                write!(f, "storage differs: byte {at} is {found}, and {desktop} on the desktop")
            }
        }
    }
}
