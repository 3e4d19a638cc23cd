//! A bad network on loopback.
//!
//! Each peer has a socket here that stands for it, as a router's would. What a peer sends to
//! another's comes out of its own, late, twice or never.

use std::collections::BTreeMap;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use pockstep::math::Random;

/// Each way, which makes a round trip of 150 ms on average. The jitter reorders packets.
const DELAY_MS: std::ops::RangeInclusive<i32> = 55..=95;
const LOST_PERCENT: u32 = 10;
const DOUBLED_PERCENT: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Routers {
    /// Anyone can reach anyone.
    Open,
    /// Guests cannot reach one another.
    Strict,
}

pub struct Relay {
    /// What stands for the host.
    pub address: SocketAddr,
    is_done: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Relay {
    pub fn to(host: SocketAddr, routers: Routers) -> Self {
        let front = socket();
        let is_done = Arc::<AtomicBool>::default();
        let (address, shared) = (front.local_addr().unwrap(), is_done.clone());
        let thread = thread::spawn(move || carry(vec![(host, front)], routers, &shared));
        Self { address, is_done, thread: Some(thread) }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.is_done.store(true, Relaxed);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

fn socket() -> UdpSocket {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_nonblocking(true).unwrap();
    socket
}

fn carry(mut peers: Vec<(SocketAddr, UdpSocket)>, routers: Routers, is_done: &AtomicBool) {
    let (mut random, mut queue, mut buffer) = (Random::new(9), BTreeMap::new(), [0; 2048]);
    while !is_done.load(Relaxed) {
        for to in 0..peers.len() {
            while let Ok((length, source)) = peers[to].1.recv_from(&mut buffer) {
                let from = peers.iter().position(|peer| peer.0 == source).unwrap_or_else(|| {
                    peers.push((source, socket()));
                    peers.len() - 1
                });
                let chance = random.below(100);
                let is_lost =
                    chance < LOST_PERCENT || routers == Routers::Strict && from != 0 && to != 0;
                for _ in 0..u8::from(!is_lost) << u8::from(chance >= 100 - DOUBLED_PERCENT) {
                    let due = Instant::now() + Duration::from_millis(random.range(DELAY_MS) as u64);
                    queue.insert((due, random.bits()), (from, to, buffer[..length].to_vec()));
                }
            }
        }
        while let Some(first) = queue.first_entry().filter(|first| first.key().0 <= Instant::now())
        {
            let (from, to, bytes) = first.remove();
            _ = peers[from].1.send_to(&bytes, peers[to].0);
        }
        thread::sleep(Duration::from_millis(2));
    }
}
