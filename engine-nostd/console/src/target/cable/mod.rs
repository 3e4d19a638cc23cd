//! Two consoles in lockstep over a cable: all of it but the hardware.
//!
//! Each sends the fingerprint of its ROM, and a byte when its player is ready. The first then sends
//! its saved records, and both start the game again with those. From then on each sends two bytes a
//! tick, and runs a tick when it has both pads for it.

mod page;
mod wire;

use heapless::Deque;
pub use page::Page;
pub use wire::Wire;

use super::{Console, Input, STORAGE_BYTES, Taps};
use crate::input::Buttons;
use crate::peers::Peers;
use crate::state::{Hasher, Sink};
use crate::{Game, State};

/// How long after its press a button takes effect, which is the time that it has to cross.
pub const DELAY_TICKS: usize = 3;
/// The other console is missed when it has not been heard for this long.
const SILENT_FRAMES: u8 = 30;
/// A parcel's length comes before the records, and their hash after.
const LENGTH_BYTES: usize = 2;
const HASH_BYTES: usize = 8;
const BUTTON_BITS: u32 = Buttons::ANY.bits().count_ones();

/// Room for the saved records on their way.
pub type Parcel = [u8; STORAGE_BYTES];

/// The hardware's side.
pub trait Port {
    /// Lends the wire, and keeps exchanges from it meanwhile.
    fn with<T>(&mut self, work: impl FnOnce(&mut Wire) -> T) -> T;
}

/// What a console is to do with a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Play by itself. The cable is of no more use until the power goes.
    Decline,
    /// Play by itself, and look for another console again.
    Part,
    /// Show this in place of the game.
    Show(Page),
    /// The game has started again, and its caches are empty.
    Begin,
    /// Show the same picture: the other console's pad is late.
    Wait,
    /// Run a tick.
    Play(Input),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Meeting,
    Refused,
    Lobby {
        ready: [bool; 2],
        is_pressed: bool,
    },
    Copying {
        done: usize,
    },
    Playing,
    /// A pad has come damaged, so the two can no longer agree.
    Spoilt,
    Alone,
}

/// A console's dealings with the other on its cable, from when it first hears it.
pub struct Meeting {
    seat: u8,
    fingerprint: [u8; 8],
    stage: Stage,
    taps: Taps,
    silent_frames: u8,
    /// This console's buttons for the coming ticks.
    queue: Deque<Buttons, { DELAY_TICKS + 1 }>,
}

impl Meeting {
    /// Greets the other console from `seat`, 0 or 1. Their `fingerprint`s must be equal.
    pub fn new(seat: u8, fingerprint: u64, port: &mut impl Port) -> Self {
        let fingerprint = fingerprint.to_le_bytes();
        port.with(|wire| wire.send(&fingerprint));
        let (stage, queue) = (Stage::Meeting, Deque::new());
        Self { seat: seat % 2, fingerprint, stage, taps: Taps::NEW, silent_frames: 0, queue }
    }

    /// The seat that sees this console's screen.
    pub fn seat(&self) -> u8 {
        self.seat
    }

    /// Spends a frame in which `buttons` are held.
    pub fn advance<G: Game>(
        &mut self,
        console: &mut Console<G>,
        buttons: Buttons,
        port: &mut impl Port,
        parcel: &mut Parcel,
    ) -> Turn {
        let tapped = self.taps.advance(buttons);
        let is_heard = port.with(Wire::take_heard);
        self.silent_frames = if is_heard { 0 } else { self.silent_frames.saturating_add(1) };
        let is_missed = self.silent_frames >= SILENT_FRAMES;
        match self.stage {
            Stage::Alone => Turn::Play(self.input(buttons, None)),
            Stage::Playing if !is_missed => self.play(console.now().0, buttons, port),
            Stage::Playing | Stage::Spoilt => {
                // A player who is still mashing has had no time to read.
                let has_read =
                    self.stage == Stage::Spoilt || self.silent_frames > 3 * SILENT_FRAMES;
                if has_read && tapped.any_of(Buttons::START) {
                    self.stage = Stage::Alone;
                    port.with(|wire| *wire = Wire::NEW);
                    return Turn::Wait;
                }
                Turn::Show(Page::Unplugged)
            }
            _ if tapped.any_of(Buttons::B) => Turn::Decline,
            _ if is_missed => Turn::Part,
            Stage::Meeting => {
                let (ready, is_pressed) = ([false; 2], false);
                match port.with(Wire::receive) {
                    Some(theirs) if theirs != self.fingerprint => self.stage = Stage::Refused,
                    Some(_) => self.stage = Stage::Lobby { ready, is_pressed },
                    None => {}
                }
                Turn::Show(Page::Lobby { seat: self.seat, ready })
            }
            Stage::Refused => Turn::Show(Page::Refused),
            Stage::Lobby { mut ready, mut is_pressed } => {
                let own = usize::from(self.seat);
                is_pressed |= tapped.any_of(Buttons::A | Buttons::START);
                // Nothing is saved once the match has begun.
                let may_start = is_pressed && !console.is_saving();
                ready[own] = ready[own] || may_start && port.with(|wire| wire.send(&[1]));
                ready[1 - own] = ready[1 - own] || port.with(Wire::receive::<1>).is_some();
                self.stage = Stage::Lobby { ready, is_pressed };
                if ready == [true; 2] {
                    pack(console, parcel);
                    self.stage = Stage::Copying { done: 0 };
                }
                Turn::Show(Page::Lobby { seat: self.seat, ready })
            }
            Stage::Copying { done } => self.copy(console, done, port, parcel),
        }
    }

    fn copy<G: Game>(
        &mut self,
        console: &mut Console<G>,
        mut done: usize,
        port: &mut impl Port,
        parcel: &mut Parcel,
    ) -> Turn {
        let is_sender = self.seat == 0;
        let mut carry = |byte: &mut u8| match is_sender {
            true => port.with(|wire| wire.send(&[*byte])),
            false => port.with(Wire::receive).map(|[got]| *byte = got).is_some(),
        };
        while (done < LENGTH_BYTES || done < length_of(parcel)) && carry(&mut parcel[done]) {
            done += 1;
        }
        let length = length_of(parcel);
        if done < length {
            self.stage = Stage::Copying { done };
            return Turn::Show(Page::Copying { percent: (done * 100 / length) as u8 });
        }
        let (records, hash) = parcel[..length].split_at(length - HASH_BYTES);
        if hash != hash_of(records) {
            return Turn::Decline;
        }
        if !is_sender {
            console.keep_settings(console.settings());
        }
        if console.restart(records).is_err() {
            return Turn::Decline;
        }
        self.stage = Stage::Playing;
        self.queue.extend([Buttons::NONE; DELAY_TICKS]);
        Turn::Begin
    }

    /// `now` ticks have been run.
    fn play(&mut self, now: u32, buttons: Buttons, port: &mut impl Port) -> Turn {
        let word = seal(buttons, now + DELAY_TICKS as u32);
        if !self.queue.is_full() && port.with(|wire| wire.send(&word)) {
            _ = self.queue.push_back(buttons);
        }
        let theirs = match now as usize {
            _ if !self.queue.is_full() => None,
            ..DELAY_TICKS => Some(seal(Buttons::NONE, now)),
            _ => port.with(Wire::receive),
        };
        let Some(word) = theirs else { return Turn::Wait };
        let theirs = Buttons::from_bits(u16::from_le_bytes(word));
        if word != seal(theirs, now) {
            self.stage = Stage::Spoilt;
            port.with(|wire| *wire = Wire::NEW);
            return Turn::Wait;
        }
        let own = self.queue.pop_front().unwrap_or_default();
        Turn::Play(self.input(own, Some(theirs)))
    }

    fn input(&self, own: Buttons, theirs: Option<Buttons>) -> Input {
        let (mut input, seat) = (Input::BLANK, usize::from(self.seat % 2));
        (input.pads[seat], input.pads[1 - seat]) = (own, theirs.unwrap_or_default());
        input.peers = theirs.map_or(Peers::from_bits(1 << seat), |_| Peers::first(2));
        input
    }
}

/// The pad for the tick after `now`, with a check of both in its spare bits.
fn seal(buttons: Buttons, now: u32) -> [u8; 2] {
    let check = (u32::from(buttons.bits()) * 37 + now % 64) % 61;
    (buttons.bits() | (check << BUTTON_BITS) as u16).to_le_bytes()
}

/// Fills `parcel` with the written form of the records, which starts with its length, and a hash.
fn pack<G: Game>(console: &Console<G>, parcel: &mut Parcel) {
    let mut length = 0;
    console.write_records(&mut |part: &[u8]| {
        parcel[length..][..part.len()].copy_from_slice(part);
        length += part.len();
    });
    let hash = hash_of(&parcel[..length]);
    parcel[length..][..HASH_BYTES].copy_from_slice(&hash);
}

fn length_of(parcel: &Parcel) -> usize {
    let records = usize::from(u16::from_le_bytes([parcel[0], parcel[1]]));
    (LENGTH_BYTES + records + HASH_BYTES).min(parcel.len())
}

fn hash_of(bytes: &[u8]) -> [u8; HASH_BYTES] {
    let mut hasher = Hasher::EMPTY;
    hasher.put(bytes);
    hasher.finish().to_le_bytes()
}
