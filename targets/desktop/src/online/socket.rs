//! The one UDP socket of a peer.

use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::net::{SocketAddr, UdpSocket};

use anyhow::{Result, anyhow};

use super::packet::{MAX_BYTES, Packet};

/// One look reads no more, so that a flood cannot hold the game up. The system drops the rest.
const MAX_READS: usize = 1024;

pub(super) struct Socket {
    udp: UdpSocket,
    pub address: SocketAddr,
}

impl Socket {
    pub fn bind(address: SocketAddr) -> Result<Self> {
        let open = || {
            let udp = UdpSocket::bind(address)?;
            udp.set_nonblocking(true)?;
            Ok(Self { address: udp.local_addr()?, udp })
        };
        open().map_err(|error: std::io::Error| {
            let help = match error.kind() {
                ErrorKind::AddrNotAvailable => "bind an address of this computer",
                _ => "choose another port, above 1023",
            };
            anyhow!("cannot listen on {address}: {error}\nhelp: {help}")
        })
    }

    /// A packet that cannot be sent counts as lost.
    pub fn send(&self, packet: &Packet, to: SocketAddr) {
        _ = self.udp.send_to(&packet.encode(), to);
    }

    /// The packets that have come. Whatever else has is dropped.
    pub fn receive(&self) -> impl Iterator<Item = (Packet, SocketAddr)> {
        let mut buffer = [0; MAX_BYTES + 1];
        let reads = (0..MAX_READS).map_while(move |_| match self.udp.recv_from(&mut buffer) {
            Ok((length, from)) => Some(Packet::decode(&buffer[..length]).zip(Some(from))),
            Err(error) => (error.kind() != ErrorKind::WouldBlock).then_some(None),
        });
        reads.flatten()
    }
}

/// A number that a stranger cannot guess.
pub(super) fn secret() -> u64 {
    RandomState::new().hash_one(())
}
