//! What the fuzz targets need: any packets, given to a lobby and to a match as if they were sound.
//!
//! An input is a row of packets, each after its length in two bytes. The checksums and secrets that
//! a fuzzer could not guess are filled in. Only sockets that are made here, on loopback, are sent
//! to: an address inside a packet is never used.

use std::net::{Ipv4Addr, SocketAddr};

use pockstep::input::Buttons;

use super::guest::Guest;
use super::host::Host;
use super::mesh::Mesh;
use super::moves::Moves;
use super::packet::{Build, Hello, Letter, PIECE_BYTES, Packet, Pulse, Receipt, Refusal, Roster};
use super::packet::{from_bytes, to_bytes};
use super::socket::Socket;
use super::timeline::Timeline;
use super::{Match, Options};
use crate::AnyMachine;
use crate::replay::Header;

/// In a match of three, the last seat sends the packets to the first.
const SENDER: usize = 2;
/// Enough for the peers to greet one another and play a few ticks.
const OPENING_ROUNDS: usize = 20;

/// Gives the packets to a host and a guest. True if there are any.
pub fn lobby(bytes: &[u8]) -> bool {
    let (own, other) = (socket(), socket());
    let mut host = Host::new(build(), vec![1; 2 * PIECE_BYTES], &Options::default());
    let mut guest = Guest::new(own.address, build(), &Options::default());
    guest.greet(&other).expect("no host has been heard yet");
    let Some((Packet::Hello(Hello { nonce: secret, .. }), _)) = own.receive().next() else {
        return false;
    };
    let hear = |mut packet: Packet| {
        match &mut packet {
            Packet::Hello(Hello { receipt: Some(receipt), .. }) => receipt.key = host.roster(0).key,
            Packet::Refused { nonce, .. }
            | Packet::Roster { nonce, .. }
            | Packet::Piece { nonce, .. } => *nonce = secret,
            _ => {}
        }
        host.hear(packet.clone(), other.address, &own);
        assert!(host.roster(0).guests.len() < pockstep::input::SEATS);
        if let Err(refusal) = guest.hear(packet, own.address).and_then(|()| guest.greet(&other)) {
            assert!(!refusal.to_string().contains(|it: char| it.is_control() && it != '\n'));
        }
    };
    packets(bytes).map(hear).count() > 0
}

/// Sends the letters into a match of three twins of `machine`. True if there are any.
pub fn play(bytes: &[u8], machine: &dyn AnyMachine) -> bool {
    let mut games = start(machine);
    // ggrs heeds only messages that start with their sender's number.
    let honest = overhear(&mut games).into_iter().find_map(|letter| match letter {
        Letter::Rollback { message, .. } => Some(message),
        Letter::Pulse(_) => None,
    });
    let mut count = 0;
    for packet in packets(bytes) {
        let Packet::Post { mut letter, .. } = packet else { continue };
        if let Letter::Rollback { message, .. } = &mut letter {
            message.iter_mut().zip(honest.iter().flatten()).take(2).for_each(|(a, b)| *a = *b);
        }
        games[SENDER].mesh_mut().send(0, letter);
        round(&mut games);
        count += 1;
    }
    (0..4).for_each(|_| round(&mut games));
    count > 0
}

/// One input with every packet of a lobby.
pub fn lobby_sample() -> Vec<u8> {
    let receipt = Some(Receipt { key: 0, clock_ms: 0, missing: 3 });
    let hello = Hello { nonce: 1, build: build(), seat: Some(1), ticks: Some(9), receipt };
    let (mut host, socket) = (Host::new(build(), Vec::new(), &Options::default()), socket());
    host.hear(Packet::Hello(hello.clone()), socket.address, &socket);
    join([
        Packet::Hello(hello),
        Packet::Roster { nonce: 0, roster: host.roster(1) },
        Packet::Goodbye { nonce: 1 },
        Packet::Refused { nonce: 0, why: Refusal::Game("moth".into()) },
        Packet::Piece { nonce: 0, number: 31, bytes: vec![7; PIECE_BYTES] },
    ])
}

/// Inputs with the letters of a real match, and with those of a peer that has seen another leave.
pub fn play_samples(machine: &dyn AnyMachine) -> Vec<Vec<u8>> {
    let post = |letter| Packet::Post { key: 0, from: 0, to: 0, letter };
    let pulse = |peers, base_tick| {
        let tail = vec![Moves { peers: 7, ..Moves::default() }; 12];
        post(Letter::Pulse(Pulse { peers, base_tick, tail, ..Pulse::default() }))
    };
    let pulses = [pulse(7, 0)].into_iter().chain((8..20).step_by(4).map(|tick| pulse(5, tick)));
    vec![join(overhear(&mut start(machine)).into_iter().map(post)), join(pulses)]
}

fn packets(mut bytes: &[u8]) -> impl Iterator<Item = Packet> {
    let parts = std::iter::from_fn(move || {
        let length = u16::from_le_bytes(*bytes.split_off(..2)?.as_array()?);
        bytes.split_off(..usize::from(length).min(bytes.len()))
    });
    parts.filter_map(|part| {
        Packet::decode(part).or_else(|| Packet::decode(&from_bytes::<Packet>(part)?.encode()))
    })
}

fn join(packets: impl IntoIterator<Item = Packet>) -> Vec<u8> {
    let parts = packets.into_iter().map(|packet| to_bytes(&packet));
    parts.flat_map(|part| [&(part.len() as u16).to_le_bytes(), &part[..]].concat()).collect()
}

fn socket() -> Socket {
    Socket::bind((Ipv4Addr::LOCALHOST, 0).into()).expect("loopback has a free port")
}

fn build() -> Build {
    Build { version: "1".into(), game: "moth".into(), code_hash: 0, content_hash: 0 }
}

fn start(machine: &dyn AnyMachine) -> Vec<Match> {
    let sockets = [(); SENDER + 1].map(|()| socket());
    let addresses: Vec<SocketAddr> = sockets.iter().map(|socket| socket.address).collect();
    let roster = Host::new(build(), Vec::new(), &Options::default()).roster(0);
    let games = (0..).zip(sockets).map(|(seat, socket)| {
        let roster = Roster { seat, ..roster.clone() };
        let mesh = Mesh::new(socket, &roster, addresses.iter().copied(), None);
        let timeline = Timeline::new(machine.twin(&[]), Header::default(), None);
        Match::new(mesh, timeline.expect("it records nothing"), None)
    });
    let mut games: Vec<_> = games.collect();
    // A greeting that came before its receiver had gathered would be sent again only much later.
    (0..2).for_each(|_| games.iter_mut().for_each(|game| _ = game.poll()));
    (0..OPENING_ROUNDS).for_each(|_| round(&mut games));
    games
}

/// Takes away the letters of the sender's next ticks, before the first seat has read them.
fn overhear(games: &mut [Match]) -> Vec<Letter> {
    (0..2).for_each(|_| round(&mut games[SENDER..]));
    let letters = games[0].mesh_mut().receive().into_iter();
    letters.filter(|&(from, _)| from == SENDER).map(|(_, letter)| letter).collect()
}

/// A peer that has found a desync stands still.
fn round(games: &mut [Match]) {
    for game in games {
        if game.poll().is_ok() {
            let buttons = Buttons::from_bits(game.now() as u16 / 2);
            game.advance(buttons, None);
        }
    }
}
