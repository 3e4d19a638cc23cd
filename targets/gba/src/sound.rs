//! DirectSound. A timer plays exactly one tick's samples in each frame, and two DMA channels feed
//! it from one buffer while the mixer fills the other.

use core::ptr;

use pockstep::target::{HEIGHT, SAMPLES_PER_TICK, Samples};

use crate::hardware::{self, Dma, FIFO_A, FIFO_B, SOUNDBIAS, SOUNDCNT_H, SOUNDCNT_X};
use crate::hardware::{TM0CNT_H, TM0CNT_L};

const FRAME_CYCLES: usize = 280_896;
const SAMPLE_CYCLES: u16 = (FRAME_CYCLES / SAMPLES_PER_TICK) as u16;
// A FIFO is filled 16 samples at a time, and its last filling must end with the buffer.
const _: () =
    assert!(FRAME_CYCLES.is_multiple_of(SAMPLES_PER_TICK) && SAMPLES_PER_TICK.is_multiple_of(16));

/// The FIFOs are filled every 12 lines, in step with the timer. Starting it here puts one filling
/// about 3 lines before the interrupt and the next 9 after, so even a late one falls between them.
const START_LINE: u16 = HEIGHT as u16 - 5;

const ON: u16 = 1 << 7;
/// Both FIFOs are emptied and play at full volume on timer 0: A to the left, B to the right.
const STEREO: u16 = 1 << 2 | 1 << 3 | 1 << 9 | 1 << 11 | 1 << 12 | 1 << 15;
/// The usual bias, with 8 bits at 65,536 Hz: samples have no ninth bit to lose.
const BIAS: u16 = 0x4200;
const FEED: u32 = Dma::FOR_FIFO | Dma::REPEAT | Dma::WORDS | Dma::SAME_DESTINATION;

static mut BUFFERS: [Samples; 2] = [Samples::SILENT; 2];
/// The buffer for the next frame, or null if the tick is late.
static mut NEXT: *const Samples = ptr::null();
/// Each channel's last sample, four times over. A lag frame holds it, as a jump to 0 would click.
static mut HELD: [u32; 2] = [0; 2];
/// The buffer that the last frame played, unless it was a lag frame.
static mut PLAYED: *const Samples = ptr::null();

/// The mixer's side of the buffers.
pub struct Sound {
    back: usize,
}

impl Sound {
    /// Starts to play silence. Enable the interrupt straight afterwards.
    ///
    /// # Safety
    /// Call it once.
    pub unsafe fn start() -> Self {
        SOUNDCNT_X.write(ON);
        SOUNDCNT_H.write(STEREO);
        SOUNDBIAS.write(BIAS);
        next_frame();
        TM0CNT_L.write(SAMPLE_CYCLES.wrapping_neg());
        hardware::wait_for_line(START_LINE);
        TM0CNT_H.write(ON);
        Self { back: 0 }
    }

    /// Has `mix` fill the buffer that the next frame will play, and returns its address.
    ///
    /// # Safety
    /// A vertical blank must have passed since the last call.
    #[inline(always)]
    pub unsafe fn queue(&mut self, mix: impl FnOnce(&mut Samples)) -> *const Samples {
        self.back ^= 1;
        // SAFETY: that vertical blank moved the channels on from this buffer.
        unsafe {
            let buffer = &raw mut BUFFERS[self.back & 1];
            mix(&mut *buffer);
            hardware::barrier();
            (&raw mut NEXT).write_volatile(buffer);
            buffer
        }
    }
}

/// Points the channels at the next frame's samples. The FIFOs play on meanwhile.
#[inline(always)]
pub fn next_frame() {
    Dma::LEFT.stop();
    Dma::RIGHT.stop();
    // SAFETY: only the interrupt gets here once it is enabled. The channels read statics, and no
    // more than a frame's worth before the next interrupt.
    unsafe {
        let (next, played) = ((&raw const NEXT).read_volatile(), PLAYED);
        (&raw mut NEXT).write_volatile(ptr::null());
        PLAYED = next;
        if next as usize != 0 {
            Dma::LEFT.start((&raw const (*next).left).cast(), FIFO_A.address(), FEED);
            Dma::RIGHT.start((&raw const (*next).right).cast(), FIFO_B.address(), FEED);
            return;
        }
        if played as usize != 0 {
            HELD[0] = (*played).left[SAMPLES_PER_TICK - 1] as u8 as u32 * 0x0101_0101;
            HELD[1] = (*played).right[SAMPLES_PER_TICK - 1] as u8 as u32 * 0x0101_0101;
        }
        Dma::LEFT.start(&raw const HELD[0], FIFO_A.address(), FEED | Dma::SAME_SOURCE);
        Dma::RIGHT.start(&raw const HELD[1], FIFO_B.address(), FEED | Dma::SAME_SOURCE);
    }
}

/// Silences the console for good.
pub fn stop() {
    SOUNDCNT_H.write(0);
    SOUNDCNT_X.write(0);
    TM0CNT_H.write(0);
    Dma::LEFT.stop();
    Dma::RIGHT.stop();
}
