//! A stream of bytes each way, over exchanges of 16 bits that may be lost, repeated or damaged.
//!
//! A word is a byte, its number and that of the next byte wanted (each modulo 8), a bit that says
//! whether the byte is data or a signal, and odd parity. So the 0 of a console that is not ready,
//! and the `FFFF` of one that is not there, are no words.

const NUMBER_SHIFT: u16 = 8;
const WANTED_SHIFT: u16 = 11;
const DATA: u16 = 1 << 14;
const PARITY: u16 = 1 << 15;
/// The signals.
const IDLE: u8 = 0;
const HELLO: u8 = 0xA5;
const HEARD_YOU: u8 = 0x5C;
/// How many bytes may be on their way before the first is sent again.
const WINDOW: u8 = 3;
const ROOM: u8 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Greeting,
    Answering,
    Open,
    /// The other end has started again.
    Broken,
}

/// Bytes from number `first` up to `end`. The numbers wrap.
struct Ring {
    bytes: [u8; ROOM as usize],
    first: u8,
    end: u8,
}

impl Ring {
    const EMPTY: Self = Self { bytes: [0; _], first: 0, end: 0 };

    fn len(&self) -> u8 {
        self.end.wrapping_sub(self.first)
    }

    fn push(&mut self, byte: u8) -> bool {
        let has_room = self.len() < ROOM;
        if has_room {
            self.bytes[usize::from(self.end % ROOM)] = byte;
            self.end = self.end.wrapping_add(1);
        }
        has_room
    }

    fn at(&self, offset: u8) -> u8 {
        self.bytes[usize::from(self.first.wrapping_add(offset) % ROOM)]
    }
}

/// One end of a cable.
pub struct Wire {
    stage: Stage,
    outbox: Ring,
    inbox: Ring,
    /// How many bytes of the outbox have been sent since it last went back to the first.
    sent: u8,
    has_heard: bool,
}

impl Wire {
    /// One that has met nobody.
    pub const NEW: Self = Self {
        stage: Stage::Greeting,
        outbox: Ring::EMPTY,
        inbox: Ring::EMPTY,
        sent: 0,
        has_heard: false,
    };

    /// Takes the word that an exchange brought, and gives the one for the next.
    #[inline]
    pub fn exchange(&mut self, word: u16) -> u16 {
        if is_odd(word) {
            self.hear(word);
        }
        let said = match self.stage {
            Stage::Greeting => HELLO.into(),
            Stage::Answering => HEARD_YOU.into(),
            Stage::Open => self.next_byte() | u16::from(self.inbox.end % 8) << WANTED_SHIFT,
            Stage::Broken => return 0,
        };
        if is_odd(said) { said } else { said | PARITY }
    }

    fn hear(&mut self, word: u16) {
        let signal = (word & DATA == 0).then_some(word as u8);
        self.stage = match (self.stage, signal) {
            (Stage::Greeting, Some(HELLO | HEARD_YOU)) => Stage::Answering,
            (Stage::Answering, None | Some(HEARD_YOU | IDLE)) => Stage::Open,
            (Stage::Open, Some(HELLO)) => Stage::Broken,
            (stage, _) => stage,
        };
        if self.stage != Stage::Open || !matches!(signal, None | Some(IDLE)) {
            return;
        }
        self.has_heard = true;
        let arrived = ((word >> WANTED_SHIFT) as u8).wrapping_sub(self.outbox.first) % 8;
        if arrived <= WINDOW.min(self.outbox.len()) {
            self.outbox.first = self.outbox.first.wrapping_add(arrived);
            self.sent = self.sent.saturating_sub(arrived);
        }
        if signal.is_none() && (word >> NUMBER_SHIFT) as u8 % 8 == self.inbox.end % 8 {
            self.inbox.push(word as u8);
        }
    }

    fn next_byte(&mut self) -> u16 {
        if self.outbox.len() == 0 {
            return IDLE.into();
        }
        let offset = if self.sent < WINDOW.min(self.outbox.len()) { self.sent } else { 0 };
        self.sent = offset + 1;
        let number = self.outbox.first.wrapping_add(offset) % 8;
        DATA | u16::from(number) << NUMBER_SHIFT | u16::from(self.outbox.at(offset))
    }

    /// Whether the other end has been heard since the last call.
    pub fn take_heard(&mut self) -> bool {
        core::mem::take(&mut self.has_heard)
    }

    /// Queues all of `bytes`, or none if there is no room.
    pub(super) fn send(&mut self, bytes: &[u8]) -> bool {
        usize::from(ROOM - self.outbox.len()) >= bytes.len()
            && bytes.iter().all(|&byte| self.outbox.push(byte))
    }

    /// The next `N` bytes, once all have come.
    pub(super) fn receive<const N: usize>(&mut self) -> Option<[u8; N]> {
        (usize::from(self.inbox.len()) >= N).then(|| {
            let bytes = core::array::from_fn(|offset| self.inbox.at(offset as u8));
            self.inbox.first = self.inbox.first.wrapping_add(N as u8);
            bytes
        })
    }
}

fn is_odd(word: u16) -> bool {
    let byte = word ^ word >> 8;
    0x6996 >> ((byte ^ byte >> 4) & 15) & 1 != 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    #[test]
    fn bytes_arrive_whole_and_in_order_through_missed_and_damaged_exchanges() {
        for seed in 0..20 {
            let (mut random, mut wires, mut words) = (Random::new(seed), [Wire::NEW; 2], [0; 2]);
            let (mut sent, mut got) = ([0_u32; 2], [Vec::new(), Vec::new()]);
            for _ in 0..5000 {
                let crossing = words;
                for (end, wire) in wires.iter_mut().enumerate() {
                    let heard = crossing[1 - end];
                    words[end] = match random.below(20) {
                        0 => words[end],
                        1 => wire.exchange(0xFFFF),
                        2 => wire.exchange(heard ^ u16::from(heard != 0) << random.below(16)),
                        _ => wire.exchange(heard),
                    };
                    sent[end] += u32::from(wire.send(&[(sent[end] % 251) as u8]));
                    got[end].extend(wire.receive::<1>().map(|[byte]| byte));
                }
            }
            for bytes in got {
                assert!(bytes.len() > 2000, "{}", bytes.len());
                assert!(bytes.into_iter().zip((0..251).cycle()).all(|(got, sent)| got == sent));
            }
        }
    }

    #[test]
    fn an_end_that_starts_again_is_not_taken_for_the_one_before() {
        let (mut wires, mut words) = ([Wire::NEW; 2], [0; 2]);
        let mut talk = |wires: &mut [Wire; 2]| {
            for _ in 0..10 {
                words = [wires[0].exchange(words[1]), wires[1].exchange(words[0])];
            }
            wires[0].take_heard()
        };
        assert!(talk(&mut wires));
        wires[1] = Wire::NEW;
        talk(&mut wires);
        assert!(!talk(&mut wires));
        wires[0] = Wire::NEW;
        assert!(talk(&mut wires));
    }
}
