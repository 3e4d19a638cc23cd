//! What the peers of a match must agree on: who is there, from which tick, and every world's hash.
//!
//! When one leaves, the others may have confirmed different numbers of ticks. So they stop, copy
//! the moves of whoever has most, and go on from there as a new group. A group only ever shrinks,
//! which makes its members its name.

use pockstep::input::SEATS;
use pockstep::peers::Peers;

use super::MAX_GUESSED_TICKS;
use super::packet::Pulse;
use super::timeline::Timeline;

/// Two peers' confirmed ticks differ by no more than one of them may guess.
const TAIL_TICKS: usize = MAX_GUESSED_TICKS + 2;
/// As many hashes as fit a packet, with a tail and without.
const FEW_HASHES: usize = 100;
const MANY_HASHES: usize = 250;

#[derive(Default)]
struct Other {
    /// Where it stands in the present group, once it is in that.
    base_tick: Option<u32>,
    /// Its newest hashes, and the tick of the first.
    hashes: (u32, Vec<u32>),
    /// How many of its hashes have been compared here, and how many of this machine's there.
    compared: u32,
    compared_there: u32,
}

pub(super) struct Agreement {
    seat: usize,
    pub peers: Peers,
    others: [Other; SEATS],
    pub desync_tick: Option<u32>,
}

impl Agreement {
    pub fn new(seat: usize, peers: Peers) -> Self {
        Self { seat, peers, others: Default::default(), desync_tick: None }
    }

    pub fn others(&self) -> impl Iterator<Item = usize> + use<> {
        Peers::from_bits(self.peers.bits() & !(1 << self.seat)).iter()
    }

    /// Goes on without the seats of `bits`.
    pub fn drop_seats(&mut self, bits: u8) {
        let staying = Peers::from_bits(self.peers.bits() & !bits | 1 << self.seat);
        if std::mem::replace(&mut self.peers, staying) != staying {
            self.others.iter_mut().for_each(|other| other.base_tick = None);
        }
    }

    /// Takes in all of `pulse` but its tail.
    pub fn hear(&mut self, from: usize, pulse: &Pulse) {
        let other = &mut self.others[from];
        other.compared_there = other.compared_there.max(pulse.compared);
        let end = |first: u32, hashes: &[u32]| u64::from(first) + hashes.len() as u64;
        let is_newer =
            end(pulse.first_hashed, &pulse.hashes) > end(other.hashes.0, &other.hashes.1);
        if is_newer && pulse.first_hashed <= other.compared {
            other.hashes = (pulse.first_hashed, pulse.hashes.clone());
        }
        self.desync_tick = self.desync_tick.into_iter().chain(pulse.desync_tick).min();

        // Those who have gone on without this machine are gone for it too.
        let has_room = Peers::from_bits(pulse.peers).has(self.seat);
        self.drop_seats(if has_room { !pulse.peers } else { pulse.peers | 1 << from });
        if pulse.peers == self.peers.bits() {
            let other = &mut self.others[from];
            other.base_tick = other.base_tick.max(Some(pulse.base_tick));
        }
    }

    /// Compares the hashes that both sides have by now.
    pub fn compare(&mut self, timeline: &Timeline) {
        for other in &mut self.others {
            let (first, theirs) = &other.hashes;
            while let Some(&hash) = theirs.get((other.compared - first) as usize)
                && let Some(&own) = timeline.hashes.get(other.compared as usize)
            {
                if hash != short(own) {
                    self.desync_tick = self.desync_tick.into_iter().chain([other.compared]).min();
                    break;
                }
                other.compared += 1;
            }
        }
    }

    /// Whether all of the group stand at `tick`.
    pub fn is_gathered_at(&self, tick: u32) -> bool {
        self.others().all(|seat| self.others[seat].base_tick == Some(tick))
    }

    /// Whether every world up to `tick` has been found equal on every peer.
    pub fn is_sure_of(&self, tick: u32) -> bool {
        let is_sure = |other: &Other| other.compared.min(other.compared_there) > tick;
        self.others().all(|seat| is_sure(&self.others[seat]))
    }

    /// What to tell `seat`. `base_tick` is that from which the group plays, if it does.
    pub fn pulse(&self, seat: usize, base_tick: Option<u32>, timeline: &Timeline) -> Pulse {
        let Other { compared, compared_there: first_hashed, .. } = self.others[seat];
        let (tail_ticks, most) = base_tick.map_or((TAIL_TICKS, FEW_HASHES), |_| (0, MANY_HASHES));
        let hashes = timeline.hashes.get(first_hashed as usize..).unwrap_or_default();
        Pulse {
            peers: self.peers.bits(),
            base_tick: base_tick.unwrap_or(timeline.confirmed()),
            tail: timeline.moves[timeline.moves.len().saturating_sub(tail_ticks)..].into(),
            first_hashed,
            hashes: hashes.iter().take(most).copied().map(short).collect(),
            compared,
            desync_tick: self.desync_tick,
        }
    }
}

fn short(hash: u64) -> u32 {
    (hash ^ hash >> 32) as u32
}
