//! The workloads, and the goals that they are held to.

use std::path::Path;

use anyhow::Result;
use pockstep::pack::Manifest;
use pockstep_emulators::mgba::Timing;
use pockstep_images::{GameCrate, Handheld, Image, Options};
use pockstep_workloads::{mixer, scroll, sprites};

use crate::Goal::{self, Amount, Percent};
use crate::Measure::{self, Mean, MeanOfEven, RomSize, Worst};
use crate::model;

pub(crate) struct Workload {
    /// The path of the game's type.
    pub game: &'static str,
    content: &'static Manifest,
    /// The program in `agb/src/bin` that does the same.
    pub twin: &'static str,
    /// Fails unless a run did the work. It is given the engine's folder.
    pub check: fn(&Timing, &Path) -> Result<()>,
    pub measures: &'static [(&'static str, Measure, Option<Goal>)],
}

pub(crate) const WORKLOADS: [Workload; 7] = [
    Workload {
        game: "pockstep_workloads::sprites::Batch",
        content: &sprites::CONTENT,
        twin: "sprites",
        check: model::balls,
        measures: &[("sprites", Mean, Some(Percent(50)))],
    },
    Workload {
        game: "pockstep_workloads::sprites::Plain",
        content: &sprites::CONTENT,
        twin: "sprites",
        check: model::balls,
        measures: &[("sprites_plain", Mean, Some(Percent(55)))],
    },
    Workload {
        game: "pockstep_workloads::scroll::Scroll",
        content: &scroll::CONTENT,
        twin: "scroll",
        check: model::land,
        measures: &[
            ("scroll_mean", Mean, Some(Percent(25))),
            ("scroll_worst", Worst, Some(Percent(8))),
        ],
    },
    Workload {
        game: "pockstep_workloads::mixer::Mixer",
        content: &mixer::CONTENT,
        twin: "mixer",
        check: model::tones,
        measures: &[("mixer", Mean, Some(Percent(66)))],
    },
    Workload {
        game: "pockstep_workloads::text::Text",
        content: &sprites::CONTENT,
        twin: "text",
        check: model::words,
        measures: &[("text", MeanOfEven, Some(Percent(10)))],
    },
    Workload {
        game: "pockstep_workloads::Empty",
        content: &sprites::CONTENT,
        twin: "empty",
        check: model::nothing,
        measures: &[("empty", Mean, None)],
    },
    Workload {
        game: "pockstep_examples::moth::Moth",
        content: &pockstep_examples::moth::CONTENT,
        twin: "moth",
        check: model::moth,
        measures: &[("rom_bytes", RomSize, Some(Amount(32 * 1024)))],
    },
];

impl Workload {
    /// Makes its ROM as `pockstep build gba` would.
    pub fn build(&self, options: &Options) -> Result<Image> {
        let (package, folder) = if self.game.starts_with("pockstep_examples") {
            ("pockstep-examples", "games/examples")
        } else {
            ("pockstep-workloads", "tools/bench/workloads")
        };
        let folder = options.engine_folder.join(folder);
        let game = GameCrate { package: package.into(), folder, type_path: self.game.into() };
        let pack = pockstep_content::build(self.content, None)?;
        pockstep_images::build(Handheld::Gba, &game, &pack, options, |_| {})
    }
}
