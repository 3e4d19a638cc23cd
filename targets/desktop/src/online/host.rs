//! The host's side of a lobby.

use std::net::SocketAddr;
use std::time::Instant;

use pockstep::input::SEATS;

use super::packet::{Build, Hello, Listing, PIECE_BYTES, Packet, Refusal, Roster};
use super::socket::{Socket, secret};
use super::{Options, SILENCE};
use crate::memory::BLANK_BYTE;

/// How many pieces of saved data answer one hello.
const PIECES_AT_ONCE: usize = 12;

struct Visitor {
    nonce: u64,
    listing: Listing,
    seat: Option<u8>,
    ticks: Option<u32>,
    heard: Instant,
}

pub(super) struct Host {
    build: Build,
    key: u64,
    opened: Instant,
    pub storage: Vec<u8>,
    seats: usize,
    ticks: Option<u32>,
    visitors: Vec<Visitor>,
    pub has_started: bool,
    /// The last guest that was turned away, and why.
    pub turned_away: Option<(SocketAddr, Refusal)>,
}

impl Host {
    pub fn new(build: Build, storage: Vec<u8>, options: &Options) -> Self {
        Self {
            build,
            key: secret(),
            opened: Instant::now(),
            storage,
            seats: options.players.unwrap_or(SEATS).min(SEATS),
            ticks: options.ticks,
            visitors: Vec::new(),
            has_started: false,
            turned_away: None,
        }
    }

    pub fn hear(&mut self, packet: Packet, from: SocketAddr, socket: &Socket) {
        match packet {
            Packet::Hello(hello) => {
                let nonce = hello.nonce;
                if let Err(why) = self.greet(hello, from, socket) {
                    self.turned_away = Some((from, why.clone()));
                    socket.send(&Packet::Refused { nonce, why }, from);
                }
            }
            Packet::Goodbye { nonce } if !self.has_started => {
                self.visitors.retain(|visitor| visitor.nonce != nonce);
            }
            _ => {}
        }
    }

    pub fn forget_the_silent(&mut self) {
        self.visitors.retain(|visitor| visitor.heard.elapsed() < SILENCE);
    }

    pub fn is_full(&self) -> bool {
        self.visitors.len() + 1 >= self.seats
    }

    /// Whether there is a guest, and all have the saved data.
    pub fn can_start(&self) -> bool {
        !self.visitors.is_empty() && self.visitors.iter().all(|it| it.listing.is_ready)
    }

    pub fn roster(&self, seat: u8) -> Roster {
        let is_used = |(_, piece): &(u32, &[u8])| piece.iter().any(|&byte| byte != BLANK_BYTE);
        let pieces = (0..).zip(self.storage.chunks(PIECE_BYTES)).filter(is_used);
        let mut lengths = self.visitors.iter().map(|visitor| visitor.ticks);
        Roster {
            key: self.key,
            clock_ms: self.clock_ms(),
            pieces: pieces.map(|(number, _)| 1 << number).sum(),
            guests: self.visitors.iter().map(|visitor| visitor.listing).collect(),
            seat,
            has_started: self.has_started,
            ticks: self.ticks.and_then(|own| lengths.try_fold(own, |most, it| Some(most.max(it?)))),
        }
    }

    fn clock_ms(&self) -> u32 {
        self.opened.elapsed().as_millis() as u32
    }

    fn greet(&mut self, hello: Hello, address: SocketAddr, socket: &Socket) -> Result<(), Refusal> {
        let Hello { nonce, build, seat, ticks, receipt } = hello;
        self.build.refusal(&build).map_or(Ok(()), Err)?;
        if !self.visitors.iter().any(|visitor| visitor.nonce == nonce) {
            if self.has_started || self.is_full() {
                return Err(if self.has_started { Refusal::Started } else { Refusal::Full });
            }
            let listing = Listing { address, ping_ms: None, is_ready: false };
            self.visitors.push(Visitor { nonce, listing, seat, ticks, heard: Instant::now() });
            self.visitors.sort_by_key(|visitor| visitor.seat.unwrap_or(u8::MAX));
        }
        let (now_ms, receipt) = (self.clock_ms(), receipt.filter(|it| it.key == self.key));
        let is_sender = |it: &Visitor| (it.nonce, it.listing.address) == (nonce, address);
        let Some(index) = self.visitors.iter().position(is_sender) else { return Ok(()) };
        let visitor = &mut self.visitors[index];
        visitor.heard = Instant::now();
        if let Some(receipt) = receipt {
            let ping_ms = now_ms.saturating_sub(receipt.clock_ms);
            visitor.listing.ping_ms = Some(ping_ms.try_into().unwrap_or(u16::MAX));
            visitor.listing.is_ready |= receipt.missing == 0;
            let pieces = (0..).zip(self.storage.chunks(PIECE_BYTES));
            let missing = pieces.filter(|(number, _)| receipt.missing >> number & 1 != 0);
            for (number, bytes) in missing.take(PIECES_AT_ONCE) {
                socket.send(&Packet::Piece { nonce, number, bytes: bytes.into() }, address);
            }
        }
        socket.send(&Packet::Roster { nonce, roster: self.roster(index as u8 + 1) }, address);
        Ok(())
    }
}
