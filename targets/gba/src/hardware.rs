//! The registers and memories that this target uses, under the names that GBATEK gives them.
//!
//! Everything here is always inlined, because ARM code in fast RAM would otherwise call into ROM.

use core::arch::asm;

/// A hardware register, or a cell of video memory.
#[derive(Clone, Copy)]
pub struct Register<T>(*mut T);

impl<T> Register<T> {
    #[inline(always)]
    const fn at(address: usize) -> Self {
        Self(address as *mut T)
    }

    #[inline(always)]
    pub fn read(self) -> T {
        // SAFETY: only this module makes registers, at addresses outside of Rust's memory.
        unsafe { self.0.read_volatile() }
    }

    #[inline(always)]
    pub fn write(self, value: T) {
        // SAFETY: as in `read`. The registers that can change Rust's memory are private to `Dma`.
        unsafe { self.0.write_volatile(value) }
    }

    #[inline(always)]
    pub fn address(self) -> usize {
        self.0 as usize
    }
}

pub const DISPCNT: Register<u16> = Register::at(0x0400_0000);
pub const DISPSTAT: Register<u16> = Register::at(0x0400_0004);
pub const VCOUNT: Register<u16> = Register::at(0x0400_0006);
/// The four layers' control registers, followed by their scroll registers.
pub const BGCNT: Register<u16> = Register::at(0x0400_0008);
/// Layer 2's matrix, as two pairs, and its origin.
pub const BG2_AFFINE: [Register<u32>; 4] = [
    Register::at(0x0400_0020),
    Register::at(0x0400_0024),
    Register::at(0x0400_0028),
    Register::at(0x0400_002C),
];
pub const BLDCNT: Register<u16> = Register::at(0x0400_0050);
pub const BLDALPHA: Register<u16> = Register::at(0x0400_0052);
pub const SOUNDCNT_H: Register<u16> = Register::at(0x0400_0082);
pub const SOUNDCNT_X: Register<u16> = Register::at(0x0400_0084);
pub const SOUNDBIAS: Register<u16> = Register::at(0x0400_0088);
pub const FIFO_A: Register<u32> = Register::at(0x0400_00A0);
pub const FIFO_B: Register<u32> = Register::at(0x0400_00A4);
pub const TM0CNT_L: Register<u16> = Register::at(0x0400_0100);
pub const TM0CNT_H: Register<u16> = Register::at(0x0400_0102);
pub const TM1CNT_L: Register<u16> = Register::at(0x0400_0104);
pub const TM1CNT_H: Register<u16> = Register::at(0x0400_0106);
/// What the first two consoles on the cable sent in the last exchange.
pub const SIOMULTI: [Register<u16>; 2] = [Register::at(0x0400_0120), Register::at(0x0400_0122)];
pub const SIOCNT: Register<u16> = Register::at(0x0400_0128);
pub const SIOMLT_SEND: Register<u16> = Register::at(0x0400_012A);
pub const KEYINPUT: Register<u16> = Register::at(0x0400_0130);
pub const RCNT: Register<u16> = Register::at(0x0400_0134);
pub const IE: Register<u16> = Register::at(0x0400_0200);
pub const IF: Register<u16> = Register::at(0x0400_0202);
pub const IME: Register<u16> = Register::at(0x0400_0208);
/// The first colour of the palettes.
pub const BACKDROP: Register<u16> = Register::at(PALETTES);

/// mGBA's log. A console ignores these addresses.
pub const DEBUG_ENABLE: Register<u16> = Register::at(0x04FF_F780);
pub const DEBUG_SEND: Register<u16> = Register::at(0x04FF_F700);

pub const PALETTES: usize = 0x0500_0000;
pub const VRAM: usize = 0x0600_0000;
pub const OAM: usize = 0x0700_0000;

/// The horizontal scroll of a layer.
#[inline(always)]
pub fn bg_hofs(layer: u8) -> Register<u16> {
    Register::at(0x0400_0010 + 4 * (layer & 3) as usize)
}

/// A timer's count in the low half, and its control in the high one. Sound has timer 0, and the
/// link cable timer 1.
#[cfg(pockstep_scopes)]
#[inline(always)]
pub fn timer(number: u8) -> Register<u32> {
    Register::at(0x0400_0100 + 4 * (number & 3) as usize)
}

/// The 16 bits of video memory with this index.
#[inline(always)]
pub fn vram(index: usize) -> Register<u16> {
    Register::at(VRAM + 2 * (index & 0xFFFF))
}

/// A byte of the next line of mGBA's log.
#[inline(always)]
pub fn debug_text(index: u8) -> Register<u8> {
    Register::at(0x04FF_F600 + index as usize)
}

/// A byte of the cartridge's save memory.
#[inline(always)]
pub fn sram(index: usize) -> Register<u8> {
    Register::at(0x0E00_0000 + (index & 0x7FFF))
}

/// A DMA channel. One with a lower number interrupts one with a higher.
#[derive(Clone, Copy)]
pub struct Dma(*mut u32);

impl Dma {
    pub const LINES: Self = Self(0x0400_00B0 as _);
    pub const LEFT: Self = Self(0x0400_00BC as _);
    pub const RIGHT: Self = Self(0x0400_00C8 as _);
    pub const COPIES: Self = Self(0x0400_00D4 as _);

    // A control word is some of these, and a count in the low half.
    pub const SAME_DESTINATION: u32 = 2 << 21;
    pub const SAME_SOURCE: u32 = 2 << 23;
    pub const REPEAT: u32 = 1 << 25;
    pub const WORDS: u32 = 1 << 26;
    pub const AT_HBLANK: u32 = 2 << 28;
    pub const FOR_FIFO: u32 = 3 << 28;
    const ON: u32 = 1 << 31;

    /// Starts a transfer on a stopped channel. An immediate one is over when this returns.
    ///
    /// # Safety
    /// `from` must be readable for as long as the transfer lasts, and `to` must be a place that
    /// no reference points to. A count of zero means 65,536.
    #[inline(always)]
    pub unsafe fn start(self, from: *const u32, to: usize, control: u32) {
        barrier();
        // SAFETY: these are the channel's three registers, and the caller vouches for the rest.
        unsafe {
            self.0.write_volatile(from as u32);
            self.0.add(1).write_volatile(to as u32);
            self.0.add(2).write_volatile(control | Self::ON);
            // The processor runs on for two cycles before the channel takes the bus.
            asm!("nop", "nop", options(nostack, preserves_flags));
        }
    }

    #[inline(always)]
    pub fn stop(self) {
        // SAFETY: this is the channel's control register.
        unsafe { self.0.add(2).write_volatile(0) }
    }
}

/// Keeps the compiler from moving reads and writes of memory past this point.
#[inline(always)]
pub fn barrier() {
    // SAFETY: there is no instruction. `compiler_fence` would do, but it does not link here.
    unsafe { asm!("", options(nostack, preserves_flags)) }
}

/// Holds interrupts back during `work`, which must be short: the vertical blank's cannot wait long.
#[inline(always)]
pub fn without_interrupts<T>(work: impl FnOnce() -> T) -> T {
    IME.write(0);
    barrier();
    let result = work();
    barrier();
    IME.write(1);
    result
}

/// Sleeps until an interrupt has been handled. Call it from Thumb code only.
#[inline(always)]
pub fn halt() {
    // SAFETY: this is the BIOS's `Halt`, which follows the C calling convention.
    unsafe { asm!("swi #2", clobber_abi("C")) }
}

/// Waits, awake, for the display to start `line`.
pub fn wait_for_line(line: u16) {
    while VCOUNT.read() != line - 1 {}
    while VCOUNT.read() != line {}
}
