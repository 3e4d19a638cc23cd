//! The link cable's hardware, in multi-player mode.
//!
//! The console with the cable's small plug starts every exchange, on a timer. Each one interrupts
//! both, which then hand the word to their [`Wire`] and load the next.

use core::mem::MaybeUninit;

use pockstep::target::cable::{Port, Wire};

use crate::hardware::{self, IE, RCNT, SIOCNT, SIOMLT_SEND, SIOMULTI, TM1CNT_H, TM1CNT_L};
use crate::vblank::{self, VBLANK};

const TIMER_1: u16 = 1 << 4;
const SERIAL: u16 = 1 << 7;

/// 115,200 baud, multi-player mode, and an interrupt after each exchange.
const SET_UP: u16 = 3 | 1 << 13 | 1 << 14;
const IS_CHILD: u16 = 1 << 2;
const ALL_READY: u16 = 1 << 3;
const ID_SHIFT: u16 = 4;
const ERROR: u16 = 1 << 6;
const BUSY: u16 = 1 << 7;
/// On, with an interrupt, and counting every 64th cycle.
const TIMER_ON: u16 = 1 | 1 << 6 | 1 << 7;

/// The timer's counts between two exchanges, each of which takes 95.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u16)]
pub enum Pace {
    /// 22 a frame, while there is little else to do.
    Brisk = 200,
    /// 4 a frame, which is twice what a pad needs.
    Steady = 1097,
}

#[unsafe(link_section = ".ewram.wire")]
static mut WIRE: MaybeUninit<Wire> = MaybeUninit::uninit();

pub struct Serial {
    /// The timer's, if it runs.
    pace: Option<Pace>,
}

impl Serial {
    /// Starts to listen.
    ///
    /// # Safety
    /// Call it once, after interrupts are enabled.
    pub unsafe fn open() -> Self {
        // SAFETY: no interrupt uses it yet.
        unsafe { (&raw mut WIRE).write(MaybeUninit::new(Wire::NEW)) };
        RCNT.write(0);
        SIOCNT.write(SET_UP);
        SIOMLT_SEND.write(0);
        vblank::share_interrupt(on_interrupt);
        IE.write(VBLANK | TIMER_1 | SERIAL);
        Self { pace: None }
    }

    /// Keeps exchanges going at `pace`, if this is the console that starts them.
    pub fn drive(&mut self, pace: Pace) {
        let control = SIOCNT.read();
        // During an exchange, the line that tells which console this is carries other signals.
        let pace = (control & IS_CHILD == 0).then_some(pace);
        if control & BUSY == 0 && pace != core::mem::replace(&mut self.pace, pace) {
            TM1CNT_L.write(pace.map_or(0, |pace| (pace as u16).wrapping_neg()));
            TM1CNT_H.write(pace.map_or(0, |_| TIMER_ON));
        }
    }

    /// 0 for the console that starts the exchanges, and 1 for the other. It holds once one is over.
    pub fn seat(&self) -> u8 {
        (SIOCNT.read() >> ID_SHIFT & 1) as u8
    }

    /// Falls silent for good.
    pub fn close(&mut self) {
        IE.write(VBLANK);
        TM1CNT_H.write(0);
        SIOMLT_SEND.write(0);
    }
}

impl Port for Serial {
    fn with<T>(&mut self, work: impl FnOnce(&mut Wire) -> T) -> T {
        // SAFETY: `open` has set it, and only an interrupt uses it besides.
        hardware::without_interrupts(|| work(unsafe { &mut *(&raw mut WIRE).cast() }))
    }
}

/// It shares the interrupt's small stack.
fn on_interrupt(raised: u16) {
    let control = SIOCNT.read();
    if raised & SERIAL != 0 {
        let word = match control >> ID_SHIFT & 3 {
            _ if control & (ERROR | BUSY) != 0 => 0,
            id @ (0 | 1) => SIOMULTI[usize::from(1 - id)].read(),
            _ => 0,
        };
        // SAFETY: `open` has set it, and `with` keeps this from running.
        SIOMLT_SEND.write(unsafe { &mut *(&raw mut WIRE).cast::<Wire>() }.exchange(word));
    } else if control & (IS_CHILD | ALL_READY | BUSY) == ALL_READY {
        SIOCNT.write(SET_UP | BUSY);
    }
}
