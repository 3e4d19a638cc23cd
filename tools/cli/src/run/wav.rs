//! Sound as a WAV file.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::Result;
use hound::{SampleFormat, WavSpec, WavWriter};
use pockstep::target::{SAMPLE_RATE_HZ, Samples};

use crate::output::Output;

/// A WAV file's length is a 32-bit number, which this many ticks stay under.
pub(super) const MAX_TICKS: u32 = 3_500_000;

/// Stereo at the mixer's rate. Its 8-bit samples are widened to 16, which more programs read.
pub(super) struct Wav {
    writer: WavWriter<BufWriter<File>>,
    output: Output,
}

impl Wav {
    pub(super) fn create(path: &Path) -> Result<Self> {
        let output = Output::create(path)?;
        let spec = WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE_HZ,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let writer = WavWriter::new(BufWriter::new(output.handle()?), spec);
        Ok(Self { writer: writer.map_err(|error| output.failure(error))?, output })
    }

    pub(super) fn push(&mut self, samples: &Samples) -> Result<()> {
        let mut both = samples.left.iter().zip(&samples.right).flat_map(<[_; 2]>::from);
        let written = both.try_for_each(|&level| self.writer.write_sample(i16::from(level) << 8));
        written.map_err(|error| self.output.failure(error))
    }

    pub(super) fn finish(self) -> Result<()> {
        self.writer.finalize().map_err(|error| self.output.failure(error))?;
        self.output.finish()
    }
}
