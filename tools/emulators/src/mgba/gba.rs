//! One emulated console.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use pockstep::input::Buttons;
use pockstep::target::{Picture, STORAGE_BYTES};

use super::library::{Listener, Pause, Shim};

pub(super) const EWRAM: Range<u32> = 0x0200_0000..0x0204_0000;
pub(super) const IWRAM: Range<u32> = 0x0300_0000..0x0300_8000;
pub(super) const SRAM: Range<u32> = 0x0E00_0000..0x0E00_0000 + STORAGE_BYTES as u32;
pub(super) const ROM_START: u32 = 0x0800_0000;

/// A crashed program can draw a complaint from mGBA with every instruction.
const MAX_COMPLAINTS: usize = 100;

/// What has come out of the console.
#[derive(Default)]
pub(super) struct Output {
    pub log: Vec<String>,
    pub sound: Vec<[i16; 2]>,
    complaints: usize,
}

pub(super) struct Gba {
    shim: &'static Shim,
    handle: *mut c_void,
    /// Owned. The shim writes to it during calls, so it is not a `Box`.
    output: *mut Output,
}

impl Gba {
    pub fn power_on(rom: &[u8], sram: Option<&[u8; STORAGE_BYTES]>, listen: bool) -> Result<Self> {
        let shim = Shim::get()?;
        let output = Box::into_raw(Box::<Output>::default());
        let listener = Listener { context: output.cast(), log, hear: listen.then_some(hear) };
        let sram = sram.map_or(std::ptr::null(), |sram| sram.as_ptr());
        // SAFETY: the shim copies the ROM and SRAM, and `output` lives until it is closed.
        let handle = unsafe { (shim.open)(rom.as_ptr(), rom.len(), sram, listener) };
        let gba = Self { shim, handle, output };
        ensure!(!handle.is_null(), "mGBA cannot load the ROM");
        Ok(gba)
    }

    /// Runs with `keys` held until they are read or a frame ends, or for about `limit_cycles`.
    /// A short limit makes the pauses' `pc` a profile, and changes nothing else.
    pub fn run(&mut self, keys: Buttons, limit_cycles: u32) -> Pause {
        // SAFETY: the handle is open.
        unsafe { (self.shim.run)(self.handle, keys.bits(), limit_cycles) }
    }

    /// Stops the processor until the next interrupt.
    pub fn halt(&mut self) {
        // SAFETY: the handle is open.
        unsafe { (self.shim.halt)(self.handle) }
    }

    /// Makes the next run start in a Thumb routine.
    pub fn call(&mut self, routine: u32, [r0, r1]: [u32; 2], sp: u32, return_to: u32) {
        // SAFETY: the handle is open.
        unsafe { (self.shim.call)(self.handle, routine, &[r0, r1, sp, return_to]) }
    }

    /// What the last routine returned.
    pub fn result(&self) -> u64 {
        // SAFETY: the handle is open.
        unsafe { (self.shim.result)(self.handle) }
    }

    /// `r0` to `r14`, and the address of the next instruction.
    pub fn registers(&self) -> [u32; 16] {
        let mut registers = [0; 16];
        // SAFETY: the handle is open.
        unsafe { (self.shim.registers)(self.handle, &mut registers) };
        registers
    }

    /// The last frame.
    pub fn picture(&self, picture: &mut Picture) {
        // SAFETY: the handle is open, and the shim writes one picture.
        unsafe { (self.shim.picture)(self.handle, picture.as_mut_ptr()) }
    }

    /// The RAM or SRAM at `addresses`.
    pub fn memory(&mut self, addresses: Range<u32>) -> Result<&mut [u8]> {
        let Range { start, end } = addresses;
        let holds =
            |region: &Range<u32>| region.start <= start && start <= end && end <= region.end;
        let region = [EWRAM, IWRAM, SRAM].into_iter().find(holds);
        let region = region.with_context(|| format!("the GBA has no RAM at {start:#010x}"))?;
        // SAFETY: the shim's block is as long as the region, and changes only through `self`.
        unsafe {
            let block = (self.shim.memory)(self.handle, (start >> 24) as u8);
            let first = block.add((start - region.start) as usize);
            Ok(std::slice::from_raw_parts_mut(first, addresses.len()))
        }
    }

    pub fn word(&mut self, address: u32) -> Result<u32> {
        Ok(u32::from_le_bytes((&*self.memory(address..address + 4)?).try_into()?))
    }

    pub fn output(&mut self) -> &mut Output {
        // SAFETY: the shim touches it only during calls, which this borrow rules out.
        unsafe { &mut *self.output }
    }
}

/// A link cable. Dropping it pulls it out.
pub(super) struct Cable(&'static Shim, *mut c_void);

impl Cable {
    /// # Safety
    /// It must be dropped before either console, which must have no other.
    pub unsafe fn plug(parent: &mut Gba, child: &mut Gba) -> Result<Self> {
        // SAFETY: both handles are open, and stay so.
        let handle = unsafe { (parent.shim.plug)(parent.handle, child.handle) };
        ensure!(!handle.is_null(), "there is no memory for a cable");
        Ok(Self(parent.shim, handle))
    }
}

impl Drop for Cable {
    fn drop(&mut self) {
        // SAFETY: its consoles are open, and it is not used again.
        unsafe { (self.0.pull)(self.1) }
    }
}

impl Drop for Gba {
    fn drop(&mut self) {
        // SAFETY: neither is used again.
        unsafe {
            if !self.handle.is_null() {
                (self.shim.close)(self.handle);
            }
            drop(Box::from_raw(self.output));
        }
    }
}

unsafe extern "C" fn log(output: *mut c_void, is_games: bool, level: c_int, text: *const c_char) {
    // SAFETY: the shim passes back the listener's context, and a terminated string.
    let (output, text) = unsafe { (&mut *output.cast::<Output>(), CStr::from_ptr(text)) };
    let source = match level {
        _ if !is_games => "mgba",
        ..=2 => "error",
        4 => "warn",
        8 => "info",
        _ => "debug",
    };
    output.complaints += usize::from(!is_games);
    if is_games || output.complaints <= MAX_COMPLAINTS {
        output.log.push(format!("{source}: {}", text.to_string_lossy()));
    }
}

unsafe extern "C" fn hear(output: *mut c_void, left: i16, right: i16) {
    // SAFETY: the shim passes back the listener's context.
    unsafe { &mut *output.cast::<Output>() }.sound.push([left, right]);
}
