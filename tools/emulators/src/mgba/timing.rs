//! Times any ROM that reads its keys once a tick, whatever engine made it.

use anyhow::{Result, ensure};
use pockstep::input::Buttons;
use pockstep::target::{HEIGHT, Picture, STORAGE_BYTES, WIDTH};

use super::gba::{Gba, ROM_START};
use super::probe::SPIN;
use super::{FRAME_CYCLES, PATIENCE_FRAMES};

/// What [`time`] saw.
pub struct Timing {
    /// For each tick, the cycles from one read of the keys to the next, less the time halted.
    pub busy_cycles: Vec<u32>,
    /// What the last tick left on the screen.
    pub picture: Box<Picture>,
    /// What the sound hardware put out: left and right, at 65,536 Hz.
    pub sound: Vec<[i16; 2]>,
}

/// Plays `ticks` ticks of `rom`, with no key held.
pub fn time(rom: &[u8], ticks: usize) -> Result<Timing> {
    let mut rom = rom.to_vec();
    rom.resize(rom.len().next_multiple_of(4), 0);
    let spin_at = ROM_START + rom.len() as u32;
    rom.extend(SPIN);
    let mut gba = Gba::power_on(&rom, Some(&[0xFF; STORAGE_BYTES]), true)?;

    let (_, mut sp) = until_keys_are_read(&mut gba)?;
    let mut busy_cycles = vec![0; ticks];
    for cycles in &mut busy_cycles {
        (*cycles, sp) = until_keys_are_read(&mut gba)?;
    }
    let sound = std::mem::take(&mut gba.output().sound);

    // A late tick may have changed the picture part of the way down, so a whole frame must pass.
    gba.call(spin_at, [0, 0], sp, spin_at | 1);
    for _ in 0..2 {
        while !gba.run(Buttons::NONE, FRAME_CYCLES).ended_frame() {}
    }
    let mut picture = Box::new([0; WIDTH * HEIGHT]);
    gba.picture(&mut picture);
    Ok(Timing { busy_cycles, picture, sound })
}

/// Gives the cycles spent awake, and the stack pointer at the end.
fn until_keys_are_read(gba: &mut Gba) -> Result<(u32, u32)> {
    let (mut busy_cycles, mut frames) = (0, 0);
    loop {
        let pause = gba.run(Buttons::NONE, FRAME_CYCLES);
        busy_cycles += pause.cycles - pause.asleep_cycles;
        if pause.read_keys() {
            return Ok((busy_cycles, pause.sp));
        }
        frames += u32::from(pause.ended_frame());
        ensure!(frames <= PATIENCE_FRAMES, "it hung for ten seconds, at {:#010x}", pause.pc);
    }
}
