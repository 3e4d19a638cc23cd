//! One way to play a game on any target.

use std::fmt;

use anyhow::{Result, anyhow};
use pockstep::Pack;
use pockstep_desktop::AnyMachine;
use pockstep_emulators::{Observation, Observer, Outcome, Plan, mgba, rp2040js};
use pockstep_images::{Handheld, Image};
use serde::Serialize;

use crate::{Cartridge, build};

/// Where a game can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
pub enum Target {
    /// This computer.
    Desktop,
    /// The Game Boy Advance, in mGBA.
    Gba,
    /// The PicoSystem, in rp2040js.
    PicoSystem,
}

impl Target {
    /// Every target, the quickest first.
    pub const ALL: [Self; 3] = [Self::Desktop, Self::Gba, Self::PicoSystem];

    /// The cycles that a handheld has for one tick.
    pub fn budget_cycles(self) -> Option<u32> {
        match self {
            Self::Desktop => None,
            Self::Gba => Some(mgba::FRAME_CYCLES),
            Self::PicoSystem => Some(rp2040js::FRAME_CYCLES),
        }
    }

    pub(crate) fn handheld(self) -> Option<Handheld> {
        match self {
            Self::Desktop => None,
            Self::Gba => Some(Handheld::Gba),
            Self::PicoSystem => Some(Handheld::PicoSystem),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.handheld() {
            Some(handheld) => handheld.fmt(f),
            None => f.pad("desktop"),
        }
    }
}

/// A game and its content, ready to be played on one target.
pub struct Rig<'a> {
    cartridge: &'a Cartridge,
    pack: Pack,
    target: Target,
    image: Option<Image>,
}

impl<'a> Rig<'a> {
    /// Builds the game's image with `pack` in it, if `target` needs one.
    pub fn new(cartridge: &'a Cartridge, pack: Pack, target: Target) -> Result<Self> {
        let image = target.handheld().map(|handheld| build::image(cartridge, &pack, handheld));
        Ok(Self { cartridge, pack, target, image: image.transpose()? })
    }

    /// Where it plays.
    pub fn target(&self) -> Target {
        self.target
    }

    /// The handheld's image.
    pub fn image(&self) -> Option<&Image> {
        self.image.as_ref()
    }

    /// Plays `plan` from power-on. The desktop has no cycles to count, and reports none.
    pub fn play(&self, plan: &Plan<'_>, observer: Observer<'_>) -> Result<Outcome> {
        let Some(image) = &self.image else { return self.play_on_desktop(plan, observer) };
        match image.handheld {
            Handheld::Gba => mgba::play(image, plan, observer),
            Handheld::PicoSystem => rp2040js::play(image, plan, observer),
        }
    }

    fn play_on_desktop(&self, plan: &Plan<'_>, observer: Observer<'_>) -> Result<Outcome> {
        let mut machine = start(self.cartridge, self.pack, plan)?;
        for (tick, input) in (1_usize..).zip(plan.inputs) {
            machine.step(input);
            let is_hashed = tick.is_multiple_of(plan.hash_every_ticks) || tick == plan.inputs.len();
            let world_hash = is_hashed.then(|| machine.world_hash());
            let (samples, picture) = (&machine.samples().clone(), machine.picture());
            let seen =
                Observation { tick, picture, samples, world_hash, busy_cycles: 0, lag_frames: 0 };
            if observer(&seen).is_break() {
                break;
            }
        }
        Ok(Outcome { storage: machine.storage(), ..Outcome::default() })
    }
}

/// The desktop, about to play the first tick of `plan`.
pub(crate) fn start(game: &Cartridge, pack: Pack, plan: &Plan<'_>) -> Result<Box<dyn AnyMachine>> {
    let mut machine = game.machine(pack, plan.storage);
    if let Some(snapshot) = plan.start {
        machine.restore(snapshot).map_err(|_| {
            anyhow!("{}: cannot read its own snapshot\nhelp: `pockstep test` says more", game.name)
        })?;
    }
    Ok(machine)
}
