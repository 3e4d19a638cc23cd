//! Builds the workloads on agb.

use std::path::{PathBuf, absolute};

use agb_gbafix::{GbaHeader, PaddingBehaviour, write_gba_file};
use anyhow::{Context, Result, ensure};
use pockstep_images::Options;

/// The linked programs of the crate in `agb/`.
pub(crate) struct Programs {
    folder: PathBuf,
}

impl Programs {
    pub fn build(options: &Options) -> Result<Self> {
        let output = absolute(&options.work_folder)?.join("agb");
        let mut cargo = pockstep_images::cargo_in(&options.engine_folder.join("tools/bench/agb"))?;
        cargo.args(["build", "--release", "--locked", "--quiet", "--target-dir"]).arg(&output);
        let answer = cargo.output().context("cannot run cargo")?;
        let messages = String::from_utf8_lossy(&answer.stderr);
        ensure!(answer.status.success(), "the workloads do not build on agb:\n{}", messages.trim());
        Ok(Self { folder: output.join("thumbv4t-none-eabi/release") })
    }

    /// The ROM of the program `name`, with no padding and no debugging data.
    pub fn rom(&self, name: &str) -> Result<Vec<u8>> {
        let path = self.folder.join(name);
        let elf =
            std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut rom = Vec::new();
        write_gba_file(&elf, GbaHeader::default(), PaddingBehaviour::DoNotPad, false, &mut rom)?;
        Ok(rom)
    }
}
