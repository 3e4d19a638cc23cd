//! The harness's side of an image's probe table.
//!
//! Its routines run on a second console, in a copy of the first one's RAM. So they take none of
//! the first one's time, and leave no mark on its stack.

use std::mem::offset_of;

use anyhow::{Result, bail, ensure};
use pockstep::input::Buttons;
use pockstep::peers::Peers;
use pockstep::target::probe::{self, MAIL_BYTES, Probe};
use pockstep::target::{Input, SAMPLES_PER_TICK, Samples};
use pockstep_images::Image;

use super::gba::{EWRAM, Gba, IWRAM, ROM_START};
use super::stack::Stack;
use super::{FRAME_CYCLES, PATIENCE_FRAMES};

/// A Thumb instruction that jumps to itself, twice to fill a word.
pub(super) const SPIN: [u8; 4] = [0xFE, 0xE7, 0xFE, 0xE7];

pub(super) struct Prober {
    table_at: u32,
    stack: Stack,
    /// Its ROM is the image, then `SPIN` for routines to return to, then the snapshot.
    twin: Gba,
    spin_at: u32,
    snapshot_bytes: u32,
}

impl Prober {
    pub fn new(image: &Image, snapshot: &[u8]) -> Result<Self> {
        Ok(Self {
            table_at: image.address_of(probe::SYMBOL)?,
            stack: Stack::of(image)?,
            twin: Gba::power_on(&[&image.bytes, &SPIN[..], snapshot].concat(), None, false)?,
            spin_at: ROM_START + image.bytes.len() as u32,
            snapshot_bytes: snapshot.len() as u32,
        })
    }

    /// Delivers the part of `input` that the keys cannot carry.
    pub fn post(&self, gba: &mut Gba, input: &Input) -> Result<()> {
        if let Some(mail) = probe::mail(input, Buttons::ANY) {
            let at = self.field(offset_of!(Probe, mail));
            gba.memory(at..at + MAIL_BYTES as u32)?.copy_from_slice(&mail);
            let at = self.field(offset_of!(Probe, has_mail));
            gba.memory(at..at + 1)?.fill(1);
        }
        Ok(())
    }

    pub fn ticks(&self, gba: &mut Gba) -> Result<usize> {
        Ok(gba.word(self.field(offset_of!(Probe, ticks)))? as usize)
    }

    /// The input of the last tick that was played over a cable.
    pub fn linked_input(&self, gba: &mut Gba) -> Result<Input> {
        let word = gba.word(self.field(offset_of!(Probe, linked)))?;
        let mut input = Input::from(Buttons::from_bits(word as u16));
        input.pads[1] = Buttons::from_bits((word >> 12) as u16);
        input.peers = Peers::from_bits((word >> 24) as u8);
        Ok(input)
    }

    pub fn samples(&self, gba: &mut Gba) -> Result<Samples> {
        let at = gba.word(self.field(offset_of!(Probe, samples_at)))?;
        let bytes = gba.memory(at..at.saturating_add(size_of::<Samples>() as u32))?;
        let (left, right) = bytes.split_at(SAMPLES_PER_TICK);
        let signed = |bytes: &[u8]| std::array::from_fn(|index| bytes[index] as i8);
        Ok(Samples { left: signed(left), right: signed(right) })
    }

    /// Hashes the world of `gba`, which stands between ticks with its stack pointer at `sp`.
    pub fn world_hash(&mut self, gba: &mut Gba, sp: u32) -> Result<u64> {
        self.call(gba, offset_of!(Probe, hash_at), [0, 0], sp)
    }

    /// Gives `gba`, which stands likewise, the world of the snapshot.
    pub fn restore(&mut self, gba: &mut Gba, sp: u32) -> Result<()> {
        let snapshot = [self.spin_at + SPIN.len() as u32, self.snapshot_bytes];
        let is_restored = self.call(gba, offset_of!(Probe, restore_at), snapshot, sp)? as u32 != 0;
        ensure!(is_restored, "the snapshot is not of this game\nhelp: take it with the same build");
        for statics in self.stack.statics() {
            gba.memory(statics.clone())?.copy_from_slice(self.twin.memory(statics)?);
        }
        Ok(())
    }

    fn call(&mut self, gba: &mut Gba, field: usize, arguments: [u32; 2], sp: u32) -> Result<u64> {
        for ram in [EWRAM, IWRAM] {
            self.twin.memory(ram.clone())?.copy_from_slice(gba.memory(ram)?);
        }
        let routine = gba.word(self.field(field))?;
        self.twin.call(routine, arguments, sp & !7, self.spin_at | 1);
        for _ in 0..PATIENCE_FRAMES * 16 {
            let pause = self.twin.run(Buttons::NONE, FRAME_CYCLES / 16);
            if pause.pc == self.spin_at {
                return Ok(self.twin.result());
            } else if pause.has_stopped() {
                let message = super::last_words(&self.twin.output().log);
                bail!("the game panicked while its world was written or read: {message}");
            }
        }
        bail!("the game hung while its world was written or read")
    }

    fn field(&self, offset: usize) -> u32 {
        self.table_at + offset as u32
    }
}
