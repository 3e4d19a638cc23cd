//! The PicoSystem, in rp2040js.
//!
//! The emulator runs in a Node process, with the board around it in `harness/`. [`play`] is enough
//! to compare a game with the desktop; a [`Device`] also shows the letterbox, buzzer and timing.

mod device;
mod harness;
mod install;
mod saves;

use anyhow::{Result, ensure};
use pockstep_images::Image;

use crate::{Observation, Observer, Outcome, Plan, Taps};
pub use device::{Bench, Device, PANEL_SIDE, Report};

/// The processor's cycles in a sixtieth of a second.
pub const FRAME_CYCLES: u32 = 4_166_667;

/// Boots `image` and plays `plan`, showing each tick to `observer`.
pub fn play(image: &Image, plan: &Plan, observer: Observer) -> Result<Outcome> {
    let mut device = start(image, plan, &Bench::default())?;
    for (tick, input) in (1_usize..).zip(plan.inputs) {
        let report = device.tick(input)?;
        ensure!(report.was_drawn, "the PicoSystem sent no picture at tick {tick}");
        let is_hashed = tick.is_multiple_of(plan.hash_every_ticks) || tick == plan.inputs.len();
        let observation = Observation {
            tick,
            picture: &device.picture(),
            samples: &device.samples()?,
            world_hash: is_hashed.then(|| device.world_hash()).transpose()?,
            busy_cycles: report.busy_cycles,
            lag_frames: report.lag_frames,
        };
        if observer(&observation).is_break() {
            break;
        }
    }
    device.finish()
}

/// Plays `plan`, at the costs that [`play`] reports. Gives the most stack in use.
pub fn profile(image: &Image, plan: &Plan, mut taps: Taps) -> Result<usize> {
    let bench = Bench { takes_samples: taps.samples.is_some(), ..Bench::default() };
    let mut device = start(image, plan, &bench)?;
    taps.finish_lap(image, (0, 0, 0), |at, length| device.read(at, length))?;
    for (tick, input) in (1_usize..).zip(plan.inputs) {
        let Report { busy_cycles, lag_frames, .. } = device.tick(input)?;
        if let Some(sampler) = &mut taps.samples {
            device.take_samples(sampler)?;
        }
        let read = |at, length| device.read(at, length);
        taps.finish_lap(image, (tick, busy_cycles, lag_frames), read)?;
    }
    Ok(device.finish()?.stack_bytes)
}

/// A device that is about to play the first tick of `plan`.
fn start<'a>(image: &'a Image, plan: &Plan, bench: &Bench) -> Result<Device<'a>> {
    let mut device = Device::new(image, bench)?;
    device.set_storage(plan.storage)?;
    device.power_on()?;
    if let Some(snapshot) = plan.start {
        device.restore(snapshot)?;
    }
    Ok(device)
}
