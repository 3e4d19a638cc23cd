//! Getting letters from seat to seat: straight where that works, and otherwise through the host.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use pockstep::peers::Peers;

use super::host::Host;
use super::packet::{Letter, Packet, Roster};
use super::socket::Socket;

const HOST: usize = 0;
/// A straight way to a guest is trusted for this long after something came by it.
const TRUST: Duration = Duration::from_secs(1);

struct Route {
    address: SocketAddr,
    heard: Instant,
    heard_straight: Option<Instant>,
}

pub(super) struct Mesh {
    socket: Socket,
    key: u64,
    pub seat: usize,
    /// By seat.
    routes: Vec<Route>,
    /// The host goes on answering those who are still in the lobby.
    door: Option<Host>,
}

impl Mesh {
    pub fn new(
        socket: Socket,
        roster: &Roster,
        addresses: impl Iterator<Item = SocketAddr>,
        door: Option<Host>,
    ) -> Self {
        let route = |address| Route { address, heard: Instant::now(), heard_straight: None };
        let routes = addresses.map(route).collect();
        Self { socket, key: roster.key, seat: roster.seat.into(), routes, door }
    }

    #[cfg(test)]
    pub fn address(&self) -> SocketAddr {
        self.socket.address
    }

    /// Those who started the match.
    pub fn peers(&self) -> Peers {
        Peers::first(self.routes.len())
    }

    /// How long it is since `seat` was heard.
    pub fn silence(&self, seat: usize) -> Duration {
        self.routes[seat].heard.elapsed()
    }

    pub fn send(&self, to: usize, letter: Letter) {
        let route = &self.routes[to];
        let is_straight = to == HOST
            || self.seat == HOST
            || route.heard_straight.is_some_and(|then| then.elapsed() < TRUST);
        // Pulses also try the straight way, which opens it through most routers.
        let is_probe = matches!(letter, Letter::Pulse(_));
        let packet = Packet::Post { key: self.key, from: self.seat as u8, to: to as u8, letter };
        if is_straight || is_probe {
            self.socket.send(&packet, route.address);
        }
        if !is_straight {
            self.socket.send(&packet, self.routes[HOST].address);
        }
    }

    /// The letters that have come, each with its sender's seat.
    pub fn receive(&mut self) -> Vec<(usize, Letter)> {
        let mut letters = Vec::new();
        for (packet, source) in self.socket.receive() {
            let Packet::Post { key, from, to, .. } = packet else {
                if let Some(door) = &mut self.door {
                    door.hear(packet, source, &self.socket);
                }
                continue;
            };
            let (from, to, count) = (usize::from(from), usize::from(to), self.routes.len());
            if key != self.key || from >= count || to >= count || from == self.seat {
                continue;
            }
            let is_straight = source == self.routes[from].address;
            if !is_straight && (self.seat == HOST || source != self.routes[HOST].address) {
                continue;
            }
            match packet {
                Packet::Post { letter, .. } if to == self.seat => {
                    let route = &mut self.routes[from];
                    route.heard = Instant::now();
                    route.heard_straight =
                        is_straight.then_some(route.heard).or(route.heard_straight);
                    letters.push((from, letter));
                }
                _ if self.seat == HOST => self.socket.send(&packet, self.routes[to].address),
                _ => {}
            }
        }
        letters
    }
}
