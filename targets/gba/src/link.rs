//! Looking for a second console on the cable, and playing with it.

use core::mem::MaybeUninit;

use pockstep::Game;
use pockstep::input::Buttons;
use pockstep::target::Console;
use pockstep::target::cable::{Meeting, Parcel, Port, Turn, Wire};

use crate::serial::{Pace, Serial};

const ROM_START: usize = 0x0800_0000;

#[unsafe(link_section = ".ewram.parcel")]
static mut PARCEL: MaybeUninit<Parcel> = MaybeUninit::uninit();

pub struct Cable {
    /// It is gone once the player has chosen to play alone.
    serial: Option<Serial>,
    meeting: Option<Meeting>,
    pace: Pace,
}

impl Cable {
    /// For a game that never links.
    pub const NONE: Self = Self { serial: None, meeting: None, pace: Pace::Steady };

    /// # Safety
    /// Call it once, after interrupts are enabled.
    pub unsafe fn open() -> Self {
        // SAFETY: the caller's promise.
        Self { serial: Some(unsafe { Serial::open() }), ..Self::NONE }
    }

    /// The seat that sees the screen and hears the speaker.
    #[inline(always)]
    pub fn seat(&self) -> u8 {
        self.meeting.as_ref().map_or(0, Meeting::seat)
    }

    /// What to do with a frame in which `buttons` are held, if there is another console.
    #[inline(never)]
    pub fn turn<G: Game>(&mut self, console: &mut Console<G>, buttons: Buttons) -> Option<Turn> {
        let serial = self.serial.as_mut()?;
        serial.drive(self.pace);
        if self.meeting.is_none() && serial.with(Wire::take_heard) {
            // SAFETY: only this function uses it, and zeros are a parcel.
            unsafe { (&raw mut PARCEL).write_bytes(0, 1) };
            self.meeting = Some(Meeting::new(serial.seat(), fingerprint(console), serial));
        }
        let meeting = self.meeting.as_mut()?;
        // SAFETY: it was set when the meeting began.
        let parcel = unsafe { &mut *(&raw mut PARCEL).cast() };
        let turn = meeting.advance(console, buttons, serial, parcel);
        self.pace = if matches!(turn, Turn::Show(_)) { Pace::Brisk } else { Pace::Steady };
        match turn {
            Turn::Decline => {
                serial.close();
                *self = Self::NONE;
            }
            Turn::Part => {
                serial.with(|wire| *wire = Wire::NEW);
                self.meeting = None;
            }
            _ => {}
        }
        Some(turn)
    }
}

/// A hash of the program, and of its content.
fn fingerprint<G: Game>(console: &Console<G>) -> u64 {
    // A flash cart may rewrite the header.
    let (start, end) = (ROM_START + 0x200, console.pack().words().as_ptr().addr());
    // SAFETY: the program lies between the header and the pack, and never changes.
    let program = unsafe { core::slice::from_raw_parts(start as *const u32, (end - start) / 4) };
    let sum = program.iter().fold(0_u32, |sum, &word| sum.rotate_left(5).wrapping_add(word));
    console.pack().hash() ^ u64::from(sum)
}
