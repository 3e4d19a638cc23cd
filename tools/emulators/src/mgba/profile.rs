//! Plays a ROM for its times alone, stopping often to take a sample.

use std::ops::Range;

use anyhow::{Result, ensure};
use pockstep::input::Buttons;
use pockstep::math::Random;
use pockstep::target::{HEIGHT, STORAGE_BYTES, WIDTH};
use pockstep_images::{Handheld, Image};

use super::gba::{Gba, IWRAM};
use super::probe::Prober;
use super::stack::Stack;
use super::{PATIENCE_FRAMES, Rig, Run, Span};
use crate::{Plan, Sample, Taps};

/// The gaps between samples vary, so that like frames are not sampled in like places.
const GAP_CYCLES: Range<u32> = 500..1500;

/// Plays `plan`, at the costs that [`play`](super::play) reports. Gives the most stack in use.
pub fn profile(image: &Image, plan: &Plan, mut taps: Taps) -> Result<usize> {
    ensure!(image.handheld == Handheld::Gba, "mGBA cannot play a {} image", image.handheld);
    let mut storage = plan.storage.to_vec();
    storage.resize(STORAGE_BYTES, 0xFF);
    let mut gba = Gba::power_on(&image.bytes, storage.as_array(), false)?;
    let (stack, stack_top) = (Stack::of(image)?, image.address_of("__stack_top")?);
    stack.paint(&mut gba)?;
    let mut prober = Prober::new(image, plan.start.unwrap_or_default())?;
    let picture = Box::new([0; WIDTH * HEIGHT]);
    let mut run = Run { image, gba, rig: Rig::default(), picture, tick: 0 };
    let keys = |tick: usize| plan.inputs.get(tick).map_or(Buttons::NONE, |input| input.pads[0]);

    let booted = run.until_keys_are_read(keys(0), Span::default())?;
    if plan.start.is_some() {
        prober.restore(&mut run.gba, booted.sp)?;
        run.until_keys_are_read(keys(0), Span::default())?;
    }
    let (mut span, mut unsampled_cycles) = (Span::default(), 0_u32);
    let mut random = Random::new(1);
    for tick in 0.. {
        let read = |at, length| Ok(run.gba.memory(at..at + length as u32)?.to_vec());
        taps.finish_lap(image, (tick, span.busy_cycles, span.frames.saturating_sub(1)), read)?;
        let Some(input) = plan.inputs.get(tick) else { break };
        prober.post(&mut run.gba, input)?;
        run.tick = tick + 1;
        span = Span { frames: span.ends_with_frame.into(), ..Span::default() };
        loop {
            let gap_cycles = GAP_CYCLES.start + random.below(GAP_CYCLES.len() as u32);
            let pause = run.gba.run(keys(run.tick), gap_cycles);
            span.busy_cycles += pause.cycles - pause.asleep_cycles;
            unsampled_cycles = unsampled_cycles.wrapping_add(pause.cycles - pause.asleep_cycles);
            // A sleep or a read of the keys ends a run at one place, which must get no extra share.
            let is_fair = pause.asleep_cycles == 0 && pause.cycles >= gap_cycles;
            if let Some(sampler) = taps.samples.as_mut().filter(|_| is_fair) {
                let (registers, cycles) =
                    (run.gba.registers(), std::mem::take(&mut unsampled_cycles));
                let sp =
                    if (IWRAM.start..stack_top).contains(&pause.sp) { pause.sp } else { stack_top };
                let stack = run.gba.memory(sp..stack_top)?;
                sampler(&Sample { tick: run.tick, cycles, registers, stack });
            }
            if pause.read_keys() {
                span.ends_with_frame = pause.ended_frame();
                break;
            }
            span.frames += u32::from(pause.ended_frame());
            if pause.has_stopped() || span.frames > PATIENCE_FRAMES {
                // It has crashed, or nearly, and this knows what to say.
                span = run.until_keys_are_read(keys(run.tick), span)?;
                break;
            }
        }
    }
    stack.used_bytes(&mut run.gba)
}
