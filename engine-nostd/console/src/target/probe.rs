//! The table through which an emulator's harness looks into a handheld image.
//!
//! Every image carries it, so the image that is tested is the one that ships. A harness finds it
//! at [`SYMBOL`], and its fields with `offset_of!`: they are laid out alike on every machine.
//!
//! The routines follow the C calling convention. A harness calls them between ticks, with
//! interrupts off, and does not count their cycles.

use core::slice;

use super::{Console, Input, Samples};
use crate::input::Buttons;
use crate::state::{Sink, Source};
use crate::{Game, State};

/// The table's name among an image's symbols.
pub const SYMBOL: &str = "POCKSTEP_PROBE";
/// Room for the longest written form of an [`Input`].
pub const MAIL_BYTES: usize = 68;

/// Counters and addresses, all zero until the game has started.
#[repr(C)]
pub struct Probe {
    /// How many ticks have been updated, drawn and mixed since power-on.
    pub ticks: u32,
    /// The address of the last tick's [`Samples`].
    pub samples_at: u32,
    /// The address of `fn() -> u64`, which hashes the world.
    pub hash_at: u32,
    /// The address of `fn(bytes, capacity) -> length`, which writes as much of a snapshot as fits.
    pub snapshot_at: u32,
    /// The address of `fn(bytes, length) -> u32`, which restores a snapshot, or returns 0.
    pub restore_at: u32,
    /// Not zero while `mail` waits for the next tick.
    pub has_mail: u32,
    /// The written form of an [`Input`]. The handheld's own buttons are added to its first pad.
    pub mail: [u8; MAIL_BYTES],
    /// On a link cable, the last tick's [`Peers`](crate::peers::Peers) from bit 24, and its two
    /// pads from bits 0 and 12.
    pub linked: u32,
    was_restored: u32,
}

#[unsafe(no_mangle)]
static mut POCKSTEP_PROBE: Probe = Probe {
    ticks: 0,
    samples_at: 0,
    hash_at: 0,
    snapshot_at: 0,
    restore_at: 0,
    has_mail: 0,
    mail: [0; MAIL_BYTES],
    linked: 0,
    was_restored: 0,
};
static mut CONSOLE: *mut () = core::ptr::null_mut();

/// What a harness puts in [`Probe::mail`] for `input`, unless buttons can carry all of it. The
/// buttons of `carried` are left for the emulated ones.
pub fn mail(input: &Input, carried: Buttons) -> Option<[u8; MAIL_BYTES]> {
    let mut rest = *input;
    rest.pads[0] = Buttons::from_bits(input.pads[0].bits() & !carried.bits());
    let (mut mail, mut length) = ([0; MAIL_BYTES], 0);
    rest.write(&mut |part: &[u8]| {
        mail[length..][..part.len()].copy_from_slice(part);
        length += part.len();
    });
    (rest != Input::BLANK).then_some(mail)
}

/// A target's side of the table.
pub struct Link(*mut Probe);

impl Link {
    /// Fills in the table.
    ///
    /// # Safety
    /// Call it once. `console` must stay where it is for good, and no reference to it may be
    /// kept from one tick to the next.
    pub unsafe fn attach<G: Game>(console: *mut Console<G>) -> Self {
        let table = &raw mut POCKSTEP_PROBE;
        let address = |routine: *const ()| routine as usize as u32;
        // SAFETY: this is the only code that uses either static so far.
        unsafe {
            (&raw mut CONSOLE).write_volatile(console.cast());
            (&raw mut (*table).hash_at).write_volatile(address(hash::<G> as _));
            (&raw mut (*table).snapshot_at).write_volatile(address(snapshot::<G> as _));
            (&raw mut (*table).restore_at).write_volatile(address(restore::<G> as _));
        }
        Self(table)
    }

    /// The input of a tick at which `buttons` are held. It empties the mailbox.
    #[inline(always)]
    pub fn input(&mut self, buttons: Buttons) -> Input {
        // SAFETY: the table is a static, which a harness touches only while the processor stands.
        let has_mail = unsafe { (&raw const (*self.0).has_mail).read_volatile() } != 0;
        let mut input = Input::from(buttons);
        if has_mail {
            self.open_mail(&mut input);
        }
        input
    }

    #[cold]
    fn open_mail(&mut self, input: &mut Input) {
        // SAFETY: as in `input`.
        let mail = unsafe {
            (&raw mut (*self.0).has_mail).write_volatile(0);
            // Read in place: a volatile copy takes two instructions of ROM for each byte.
            &*core::hint::black_box(&raw const (*self.0).mail)
        };
        let buttons = input.pads[0];
        *input = Source::new(mail).take().unwrap_or(Input::BLANK);
        input.pads[0] |= buttons;
    }

    /// Notes the input of a tick that is played over a link cable.
    pub fn note_linked(&mut self, input: &Input) {
        let [first, second, ..] = input.pads.map(|pad| u32::from(pad.bits()));
        let word = u32::from(input.peers.bits()) << 24 | second << 12 | first;
        // SAFETY: as in `input`.
        unsafe { (&raw mut (*self.0).linked).write_volatile(word) }
    }

    /// Counts a tick, and says where its samples are.
    #[inline(always)]
    pub fn finish_tick(&mut self, samples: *const Samples) {
        // SAFETY: as in `input`.
        unsafe {
            (&raw mut (*self.0).samples_at).write_volatile(samples as usize as u32);
            let ticks = &raw mut (*self.0).ticks;
            ticks.write_volatile(ticks.read_volatile().wrapping_add(1));
        }
    }

    /// Whether a snapshot has been restored since the last call, which empties the video caches.
    #[inline(always)]
    pub fn take_restored(&mut self) -> bool {
        // SAFETY: as in `input`.
        unsafe {
            let flag = &raw mut (*self.0).was_restored;
            let was_restored = flag.read_volatile() != 0;
            flag.write_volatile(0);
            was_restored
        }
    }
}

/// # Safety
/// Only between ticks, with the `G` that was attached.
unsafe fn console<'a, G>() -> &'a mut Console<G> {
    // SAFETY: `attach` stored the address, and its caller holds no reference between ticks.
    unsafe { &mut *(&raw const CONSOLE).read_volatile().cast() }
}

unsafe extern "C" fn hash<G: Game>() -> u64 {
    // SAFETY: a harness calls this between ticks.
    unsafe { console::<G>() }.world_hash()
}

unsafe extern "C" fn snapshot<G: Game>(bytes: *mut u8, capacity: usize) -> usize {
    // SAFETY: a harness calls this between ticks, with memory that the image does not use.
    let (console, room) = unsafe { (console::<G>(), slice::from_raw_parts_mut(bytes, capacity)) };
    let mut length = 0;
    let sink: &mut dyn Sink = &mut |part: &[u8]| {
        if let Some(place) = room.get_mut(length..length + part.len()) {
            place.copy_from_slice(part);
        }
        length += part.len();
    };
    // Otherwise the ROM would have a copy of the sink for each field.
    console.snapshot(core::hint::black_box(sink));
    length
}

unsafe extern "C" fn restore<G: Game>(bytes: *const u8, length: usize) -> u32 {
    // SAFETY: as in `snapshot`.
    unsafe {
        (&raw mut POCKSTEP_PROBE.was_restored).write_volatile(1);
        console::<G>().restore(slice::from_raw_parts(bytes, length)).is_ok().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Pointer, SEATS};
    use crate::pack::format::MAGIC;
    use crate::target::STORAGE_BYTES;
    use crate::{Frame, Pack, Tick};

    #[test]
    fn the_fullest_input_fits_the_mailbox_without_the_carried_buttons() {
        let mut input = Input::from(Buttons::A | Buttons::L);
        assert_eq!(mail(&input, Buttons::ANY), None);
        input.pointers = [Some(Pointer::default()); SEATS];
        (input.typed, input.save_failed) = (Some('é'), true);
        input.reply = Some(crate::outside::Reply { ticket: 1, status: 200 });
        let mail = mail(&input, Buttons::A).unwrap();
        input.pads[0] = Buttons::L;
        assert_eq!(Source::new(&mail).take(), Ok(input));
    }

    #[derive(State)]
    struct Counter(u32);

    impl Game for Counter {
        fn update(&mut self, _: &mut Tick) {
            self.0 += 3;
        }

        fn draw(&self, _: &mut Frame) {}
    }

    #[test]
    fn the_routines_write_a_world_and_return_to_it() {
        let pack = Pack::new(&[MAGIC, 9, 0, 0, 1, 0, 1, 9, 0]).unwrap();
        let (mut place, mut bytes) = (Box::new_uninit(), [0; 1024]);
        let console: *mut _ =
            Console::<Counter>::power_on(&mut place, pack, &mut [0xFF; STORAGE_BYTES]);
        // SAFETY: no other test uses the table, and the console is not borrowed during a routine.
        unsafe {
            let mut link = Link::attach(console);
            (*console).update(&link.input(Buttons::A));
            let (before, length) = (hash::<Counter>(), snapshot::<Counter>(bytes.as_mut_ptr(), 0));
            assert_eq!(bytes, [0; 1024]);
            assert_eq!(snapshot::<Counter>(bytes.as_mut_ptr(), bytes.len()), length);
            (*console).update(&Input::BLANK);
            assert_ne!(hash::<Counter>(), before);
            assert_eq!(restore::<Counter>(bytes.as_ptr(), length - 1), 0);
            assert_eq!(restore::<Counter>(bytes.as_ptr(), length), 1);
            assert_eq!(hash::<Counter>(), before);
            assert_eq!([link.take_restored(), link.take_restored()], [true, false]);
        }
    }
}
