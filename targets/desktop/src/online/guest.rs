//! A guest's side of a lobby.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use pockstep::input::SEATS;
use pockstep::target::STORAGE_BYTES;

use super::packet::{Build, Hello, PIECE_BYTES, Packet, Receipt, Roster};
use super::socket::{Socket, secret};
use super::{Options, SILENCE};
use crate::memory::BLANK_BYTE;

const HELLO_EVERY: Duration = Duration::from_millis(100);

pub(super) struct Guest {
    pub host: SocketAddr,
    hello: Hello,
    greeted: Option<Instant>,
    /// The newest, and when it came.
    pub roster: Option<(Roster, Instant)>,
    pub storage: Vec<u8>,
    /// A bit for each piece of that which has come.
    pieces: u32,
}

impl Guest {
    pub fn new(host: SocketAddr, build: Build, options: &Options) -> Self {
        let (seat, ticks) = (options.seat, options.ticks);
        let hello = Hello { nonce: secret(), build, seat, ticks, receipt: None };
        let storage = vec![BLANK_BYTE; STORAGE_BYTES];
        Self { host, hello, greeted: None, roster: None, storage, pieces: 0 }
    }

    pub fn hear(&mut self, packet: Packet, from: SocketAddr) -> Result<()> {
        match packet {
            Packet::Refused { nonce, why } if nonce == self.hello.nonce => {
                bail!("{} refused: {why}\nhelp: {}", self.host, why.help())
            }
            Packet::Roster { nonce, roster } if nonce == self.hello.nonce => {
                let is_sound = (1..=roster.guests.len()).contains(&usize::from(roster.seat))
                    && roster.guests.len() < SEATS;
                let order = |roster: &Roster| (roster.has_started, roster.clock_ms);
                if is_sound
                    && self.roster.as_ref().is_none_or(|old| order(&old.0) <= order(&roster))
                {
                    // A host with several addresses may answer from another.
                    (self.host, self.roster) = (from, Some((roster, Instant::now())));
                }
            }
            Packet::Piece { nonce, number, bytes } if nonce == self.hello.nonce => {
                let piece = self.storage.chunks_mut(PIECE_BYTES).nth(number.into());
                if let Some(piece) = piece.filter(|piece| piece.len() == bytes.len()) {
                    piece.copy_from_slice(&bytes);
                    self.pieces |= 1 << number;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Says hello if it is time to.
    pub fn greet(&mut self, socket: &Socket) -> Result<()> {
        if let Some((roster, came)) = &self.roster {
            ensure!(came.elapsed() < SILENCE, "the host has gone\nhelp: ask it to host again");
            let clock_ms = roster.clock_ms.wrapping_add(came.elapsed().as_millis() as u32);
            let missing = roster.pieces & !self.pieces;
            self.hello.receipt = Some(Receipt { key: roster.key, clock_ms, missing });
        }
        if self.greeted.is_none_or(|then| then.elapsed() >= HELLO_EVERY) {
            self.greeted = Some(Instant::now());
            socket.send(&Packet::Hello(self.hello.clone()), self.host);
        }
        Ok(())
    }

    pub fn leave(&self, socket: &Socket) {
        socket.send(&Packet::Goodbye { nonce: self.hello.nonce }, self.host);
    }
}
