//! The twin of the console's `render`, which gives the same samples with loops in assembly.
//!
//! A byte takes twice as long to load from ROM as from fast RAM, so a voice that is read by the byte
//! is first copied to the stack by DMA. That also joins the two sides of a loop's seam.

use core::mem::MaybeUninit;

use pockstep::audio::format::WINDOW_WORDS;
use pockstep::audio::mixer::{FRACTION_BITS, Strand, UNIT_STEP};
use pockstep::target::{SAMPLES_PER_TICK, Samples};

use crate::hardware::Dma;

/// Copying more than this takes longer than it saves.
const MAX_COPY_WORDS: usize = 176;

type Sums = MaybeUninit<[u32; SAMPLES_PER_TICK]>;
type Window = MaybeUninit<[u32; WINDOW_WORDS]>;

/// A [`Strand`] whose samples are in one piece.
#[derive(Clone, Copy)]
#[repr(C)]
struct Voice {
    window: *const u32,
    phase: u32,
    step: u32,
    gains: u32,
}

// The loops take sixteen sums at a time.
const _: () = assert!(SAMPLES_PER_TICK.is_multiple_of(16));
core::arch::global_asm!(
    include_str!("mixer.s"),
    sums_bytes = const size_of::<Sums>(),
    fraction_bits = const FRACTION_BITS,
    unit_step = const UNIT_STEP,
);

unsafe extern "C" {
    fn __pockstep_start_sums(sums: &mut Sums, start: u32);
    fn __pockstep_add_pair(sums: &mut Sums, pair: &[Voice; 2]);
    fn __pockstep_clip_sums(sums: &Sums, left: *mut i8, right: *mut i8);
}

#[unsafe(no_mangle)]
#[pockstep::hot]
fn __pockstep_render_sound(mut strands: &[Strand], start: u32, samples: &mut Samples) {
    let mut sums = Sums::uninit();
    let mut one_window = Window::uninit();
    let mut other_window = Window::uninit();
    // SAFETY: the sums are set before they are read. A strand holds every sample that its phase
    // reaches and at most a window, and `Samples` is aligned to a word.
    unsafe {
        __pockstep_start_sums(&mut sums, start);
        while let [first, rest @ ..] = strands {
            let is_by_words = is_plain(first) && (rest.is_empty() || is_plain(&rest[0]));
            let most_words = if is_by_words { 0 } else { MAX_COPY_WORDS };
            let one = gather(first, &raw mut one_window, most_words);
            let other;
            (other, strands) = match rest {
                [second, rest @ ..] => (gather(second, &raw mut other_window, most_words), rest),
                [] => (Voice { gains: 0, ..one }, rest),
            };
            __pockstep_add_pair(&mut sums, &[one, other]);
        }
        __pockstep_clip_sums(&sums, samples.left.as_mut_ptr(), samples.right.as_mut_ptr());
    }
}

/// Whether it starts on a word and plays at its own speed. Two such are read by the word.
#[inline(always)]
fn is_plain(strand: &Strand) -> bool {
    strand.phase == 0 && strand.step == UNIT_STEP
}

/// Copies a strand's samples to `window`, unless they are in one piece of over `most_words`.
///
/// # Safety
/// They must fit, and no reference may point to `window`.
#[inline(always)]
unsafe fn gather(strand: &Strand, window: *mut Window, most_words: usize) -> Voice {
    let &Strand { first, then, phase, step, gains } = strand;
    if then.is_empty() && first.len() > most_words {
        return Voice { window: first.as_ptr(), phase, step, gains };
    }
    // SAFETY: the caller vouches for the window, and neither count is zero.
    unsafe {
        if !first.is_empty() {
            Dma::COPIES.start(first.as_ptr(), window as usize, Dma::WORDS | first.len() as u32);
        }
        if !then.is_empty() {
            let to = window as usize + 4 * first.len();
            Dma::COPIES.start(then.as_ptr(), to, Dma::WORDS | then.len() as u32);
        }
    }
    Voice { window: window.cast(), phase, step, gains }
}
