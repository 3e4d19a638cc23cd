//! An emulated PicoSystem, a tick at a time.

use std::mem::offset_of;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use pockstep::input::Buttons;
use pockstep::target::probe::{self, Probe};
use pockstep::target::{HEIGHT, Input, Picture, SAMPLES_PER_TICK, Samples, WIDTH};
use pockstep_images::{Handheld, Image, Options};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::harness::Harness;
use super::saves;
use crate::{Outcome, Sample};

/// The width and height of the whole panel.
pub const PANEL_SIDE: usize = 240;

/// The console's button for each of the device's, by pin: Y, X, A, B and the d-pad.
const BUTTONS: [Buttons; 8] = [
    Buttons::START,
    Buttons::R,
    Buttons::A,
    Buttons::B,
    Buttons::DOWN,
    Buttons::RIGHT,
    Buttons::LEFT,
    Buttons::UP,
];
/// Emulated time after which the firmware counts as hung. Power-on may have to erase flash.
const POWER_ON_LIMIT_MS: u32 = 5000;
const TICK_LIMIT_MS: u32 = 500;

/// How the emulated device is built. The default is a healthy one.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Bench {
    /// The panel's true frame rate.
    pub panel_hz: u32,
    /// Whether the panel's TE line works.
    pub signals_frames: bool,
    /// Hides each missed frame from the firmware, which would make it up by skipping a draw. It
    /// still counts as lag.
    pub draws_every_tick: bool,
    /// The flash chip takes neither programming nor erasing.
    pub is_flash_worn: bool,
    /// Runs about twice as fast, with the same results.
    pub caches_decoding: bool,
    /// Keeps samples for [`Device::take_samples`].
    pub takes_samples: bool,
    /// Where the emulator is installed.
    #[serde(skip)]
    pub work_folder: PathBuf,
}

impl Default for Bench {
    fn default() -> Self {
        Self {
            panel_hz: 60,
            signals_frames: true,
            draws_every_tick: true,
            is_flash_worn: false,
            caches_decoding: true,
            takes_samples: false,
            work_folder: Options::default().work_folder,
        }
    }
}

/// What happened from the start of one tick to the start of the next.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The cycles for which the processor was awake, not counting waits for the flash chip.
    pub busy_cycles: u32,
    /// The emulated time that passed.
    pub elapsed_us: u32,
    /// How many frames late the picture was, or how many the firmware missed if that is more.
    pub lag_frames: u32,
    /// Whether a whole picture was sent.
    pub was_drawn: bool,
    /// Whether the panel's scan showed a part of that picture before the rest.
    pub is_torn: bool,
    /// Whether the backlight has come on.
    pub is_lit: bool,
    /// The frequency of the last pulses on the buzzer's pin, if there were any.
    pub piezo_hz: Option<f64>,
    /// How many sectors of flash were erased.
    pub erased_sectors: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Ran {
    hung_at: Option<u32>,
    has_stopped: bool,
    log: Vec<String>,
    stack_bytes: usize,
    report: Report,
}

/// A PicoSystem with firmware in its flash.
pub struct Device<'a> {
    image: &'a Image,
    harness: Harness,
    probe_at: u32,
    saves: Range<u32>,
    ticks: usize,
    panel: Vec<u16>,
    outcome: Outcome,
}

impl<'a> Device<'a> {
    /// A device that is switched off, with blank saves and a battery at three quarters.
    pub fn new(image: &'a Image, bench: &Bench) -> Result<Self> {
        ensure!(image.handheld == Handheld::PicoSystem, "rp2040js runs only PicoSystem firmware");
        ensure!((1..=240).contains(&bench.panel_hz), "a panel runs at 1 to 240 Hz");
        let saves = image.address_of("__saves")?..image.address_of("__saves_end")?;
        let mut layout = serde_json::to_value(bench)?;
        layout["stack"] =
            json!([image.address_of("_stack_end")?, image.address_of("_stack_start")?]);
        layout["saves"] = json!([saves.start, saves.end]);
        let mut harness = Harness::start(&bench.work_folder)?;
        harness.tell(&json!({ "do": "build", "bench": layout }), &image.bytes)?;

        let (probe_at, panel) =
            (image.address_of(probe::SYMBOL)?, vec![0; PANEL_SIDE * PANEL_SIDE]);
        let outcome = Outcome::default();
        let mut device = Self { image, harness, probe_at, saves, ticks: 0, panel, outcome };
        device.set_battery(3775, false)?;
        Ok(device)
    }

    /// Puts the contents of a `.sav` file in flash. Do it before power-on.
    pub fn set_storage(&mut self, storage: &[u8]) -> Result<()> {
        self.set_save_region(&saves::to_flash(storage, self.saves.len())?)
    }

    /// Puts raw bytes at the start of the part of flash that saves are kept in.
    pub fn set_save_region(&mut self, bytes: &[u8]) -> Result<()> {
        ensure!(bytes.len() <= self.saves.len(), "the save region has {} bytes", self.saves.len());
        self.harness.write(self.saves.start, bytes)
    }

    /// Sets the battery's voltage, and whether it is being charged.
    pub fn set_battery(&mut self, mv: u16, is_charging: bool) -> Result<()> {
        self.harness.tell(&json!({ "do": "battery", "mv": mv, "isCharging": is_charging }), &[])
    }

    /// Boots the firmware, up to its first tick.
    pub fn power_on(&mut self) -> Result<Report> {
        self.run(Buttons::NONE, POWER_ON_LIMIT_MS).context("the PicoSystem stopped at power-on")
    }

    /// Plays one tick. A panic, a fault or a hang is an error, and leaves the panel to look at.
    pub fn tick(&mut self, input: &Input) -> Result<Report> {
        let carried = BUTTONS.into_iter().fold(Buttons::NONE, |all, button| all | button);
        if let Some(mail) = probe::mail(input, carried) {
            self.harness.write(self.probe_at + offset_of!(Probe, mail) as u32, &mail)?;
            self.harness.write(self.probe_at + offset_of!(Probe, has_mail) as u32, &[1])?;
        }
        self.ticks += 1;
        self.run(input.pads[0], TICK_LIMIT_MS)
            .with_context(|| format!("the PicoSystem stopped at tick {}", self.ticks))
    }

    /// The whole panel in RGB565, row by row.
    pub fn panel(&self) -> &[u16] {
        &self.panel
    }

    /// The game's part of the panel.
    pub fn picture(&self) -> Picture {
        let shown = &self.panel[(PANEL_SIDE - HEIGHT) / 2 * WIDTH..];
        std::array::from_fn(|at| {
            shown[at] >> 11 | (shown[at] >> 6 & 31) << 5 | (shown[at] & 31) << 10
        })
    }

    /// The samples mixed for the last tick.
    pub fn samples(&mut self) -> Result<Samples> {
        let at = self.probe(offset_of!(Probe, samples_at))?;
        let bytes = self.harness.read(at, size_of::<Samples>())?;
        let channel = |start: usize| -> [i8; SAMPLES_PER_TICK] {
            std::array::from_fn(|at| bytes[start + at].cast_signed())
        };
        let (left, right) = (offset_of!(Samples, left), offset_of!(Samples, right));
        Ok(Samples { left: channel(left), right: channel(right) })
    }

    /// Hashes the world, off the clock.
    pub fn world_hash(&mut self) -> Result<u64> {
        let routine = self.probe(offset_of!(Probe, hash_at))?;
        let [low, high] = self.harness.call(routine, &[])?;
        Ok(u64::from(high) << 32 | u64::from(low))
    }

    /// Restores a snapshot, off the clock.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<()> {
        // Nothing uses the flash after the saves.
        self.harness.write(self.saves.end, snapshot)?;
        let routine = self.probe(offset_of!(Probe, restore_at))?;
        let [is_restored, _] =
            self.harness.call(routine, &[self.saves.end, snapshot.len() as u32])?;
        ensure!(is_restored != 0, "the PicoSystem refused the snapshot, which is of another game");
        Ok(())
    }

    /// Shows `sampler` the samples since the last call, if the bench [takes](Bench::takes_samples)
    /// any.
    pub fn take_samples(&mut self, sampler: &mut dyn FnMut(&Sample<'_>)) -> Result<()> {
        let request = json!({ "do": "samples" });
        let (samples, stacks): (Vec<(u32, [u32; 16], usize)>, _) =
            self.harness.ask(&request, &[])?;
        let mut stacks = &stacks[..];
        for (cycles, registers, stack_bytes) in samples {
            let stack = stacks.split_off(..stack_bytes).context("a sample has no stack")?;
            sampler(&Sample { tick: self.ticks, cycles, registers, stack });
        }
        Ok(())
    }

    /// Reads RAM or flash.
    pub fn read(&mut self, at: u32, length: usize) -> Result<Vec<u8>> {
        self.harness.read(at, length)
    }

    /// Switches the device off.
    pub fn finish(mut self) -> Result<Outcome> {
        let storage = saves::from_flash(self.harness.read(self.saves.start, self.saves.len())?)?;
        Ok(Outcome { storage, ..self.outcome })
    }

    fn probe(&mut self, field_offset: usize) -> Result<u32> {
        let bytes = self.harness.read(self.probe_at + field_offset as u32, 4)?;
        Ok(u32::from_le_bytes(bytes[..].try_into()?))
    }

    fn run(&mut self, held: Buttons, limit_ms: u32) -> Result<Report> {
        let pins: u32 = (0..).zip(BUTTONS).map(|(pin, b)| u32::from(held.any_of(b)) << pin).sum();
        let request = json!({ "do": "run", "pressedPins": pins, "limitMs": limit_ms });
        let (ran, panel): (Ran, _) = self.harness.ask(&request, &[])?;
        self.panel = panel.as_chunks().0.iter().map(|&pixel| u16::from_le_bytes(pixel)).collect();
        self.outcome.log.extend(ran.log);
        self.outcome.stack_bytes = ran.stack_bytes;
        if let Some(address) = ran.hung_at {
            let place = self.image.symbol_at(address).map_or("no function", |symbol| &symbol.name);
            bail!("it hung for {limit_ms} ms, at {address:#010x} in {place}");
        }
        if ran.has_stopped {
            bail!("{}", self.outcome.log.last().map_or("it gave no reason", String::as_str));
        }
        Ok(ran.report)
    }
}
