//! Gathering the peers of a match.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use anyhow::{Context, Result, anyhow};

use super::guest::Guest;
use super::host::Host;
use super::mesh::Mesh;
use super::packet::{Build, Listing, Roster};
use super::socket::Socket;
use super::timeline::Timeline;
use super::{Match, Options};
use crate::AnyMachine;
use crate::replay::Header;

/// One peer in a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// Where the host hears it from. The host itself has none.
    pub address: Option<SocketAddr>,
    /// Its round trip to the host, once that is known.
    pub ping_ms: Option<u16>,
    /// Whether it has the host's saved data.
    pub is_ready: bool,
    /// Whether it is this machine.
    pub is_local: bool,
}

enum Side {
    Host(Host),
    Guest(Guest),
}

/// A match that has not started. Nothing listens before one is made, or after it is dropped.
pub struct Lobby {
    socket: Socket,
    side: Side,
    options: Options,
}

impl Lobby {
    /// Listens on `port`, or on a free one if that is 0. The match will start from what `machine`
    /// has in storage now.
    pub fn host(port: u16, machine: &mut dyn AnyMachine, options: Options) -> Result<Self> {
        let address = options.bind.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
        let host = Host::new(build(machine, &options), machine.storage(), &options);
        Ok(Self { socket: Socket::bind((address, port).into())?, side: Side::Host(host), options })
    }

    /// Starts to call the host at `address`, which is `HOST:PORT`.
    pub fn join(address: &str, machine: &dyn AnyMachine, options: Options) -> Result<Self> {
        let unknown = |problem: &dyn std::fmt::Display| {
            let help = "write the host's name or address and its port, as in `192.168.1.20:7447`";
            anyhow!("cannot find `{}`: {problem}\nhelp: {help}", address.escape_debug())
        };
        let found = address.trim().to_socket_addrs().map_err(|error| unknown(&error))?;
        let usable =
            found.filter(|it| options.bind.is_none_or(|own| own.is_ipv4() == it.is_ipv4()));
        // A host listens on IPv4 unless it is told otherwise.
        let host = usable.min_by_key(SocketAddr::is_ipv6);
        let host = host.ok_or_else(|| unknown(&"it has no address of the kind that is bound"))?;
        let own: IpAddr = options.bind.unwrap_or(match host.ip() {
            IpAddr::V4(it) if it.is_loopback() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(it) if it.is_loopback() => it.into(),
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        });
        let guest = Guest::new(host, build(machine, &options), &options);
        Ok(Self { socket: Socket::bind((own, 0).into())?, side: Side::Guest(guest), options })
    }

    /// Whether this machine is the host.
    pub fn is_host(&self) -> bool {
        matches!(self.side, Side::Host(_))
    }

    /// Where the host listens.
    pub fn address(&self) -> SocketAddr {
        match &self.side {
            Side::Host(_) => self.socket.address,
            Side::Guest(guest) => guest.host,
        }
    }

    /// Sends and receives. Call it many times a second. It fails for a guest that is refused, or
    /// whose host has gone.
    pub fn poll(&mut self) -> Result<()> {
        let socket = &self.socket;
        match &mut self.side {
            Side::Host(host) => {
                socket.receive().for_each(|(packet, from)| host.hear(packet, from, socket));
                host.forget_the_silent();
                if self.options.players.is_some() && host.is_full() {
                    self.start();
                }
                Ok(())
            }
            Side::Guest(guest) => {
                socket.receive().try_for_each(|(packet, from)| guest.hear(packet, from))?;
                guest.greet(socket)
            }
        }
    }

    /// Who is in, by seat. A guest knows of nobody until the host has answered.
    pub fn members(&self) -> Vec<Member> {
        let Some(Roster { guests, seat, .. }) = self.roster() else { return Vec::new() };
        let host = Member { address: None, ping_ms: None, is_ready: true, is_local: seat == 0 };
        let guests = (1..).zip(guests).map(|(number, Listing { address, ping_ms, is_ready })| {
            Member { address: Some(address), ping_ms, is_ready, is_local: number == seat }
        });
        [host].into_iter().chain(guests).collect()
    }

    /// Whom a host has last turned away, and why.
    pub fn turned_away(&self) -> Option<String> {
        let Side::Host(host) = &self.side else { return None };
        host.turned_away.as_ref().map(|(address, why)| format!("{address} was refused: {why}"))
    }

    /// Whether [`start`](Self::start) would.
    pub fn can_start(&self) -> bool {
        matches!(&self.side, Side::Host(host) if host.can_start())
    }

    /// Starts the match, if this is the host and has guests who are all ready.
    pub fn start(&mut self) {
        if let Side::Host(host) = &mut self.side {
            host.has_started |= host.can_start();
        }
    }

    /// Whether it is time for [`into_match`](Self::into_match).
    pub fn has_started(&self) -> bool {
        self.roster().is_some_and(|roster| roster.has_started)
    }

    /// Tells the host that this guest has gone.
    pub fn leave(self) {
        if let Side::Guest(guest) = &self.side {
            guest.leave(&self.socket);
        }
    }

    /// Powers on a twin of `local` with the host's saved data. `local` and its saves stay as they are.
    pub fn into_match(self, local: &dyn AnyMachine) -> Result<Match> {
        let roster = self.roster().filter(|it| it.has_started).context("it has not started")?;
        let (address, Self { socket, side, options }) = (self.address(), self);
        let (storage, door) = match side {
            Side::Host(host) => (host.storage.clone(), Some(host)),
            Side::Guest(guest) => (guest.storage, None),
        };
        let mut machine = local.twin(&storage);
        machine.set_viewer(roster.seat);
        if door.is_none() {
            machine.keep_settings(local.settings());
        }
        let content_hash = Some(local.pack().hash());
        let header = Header { game: Some(options.game), content_hash, storage: Some(storage) };
        let timeline = Timeline::new(machine, header, options.record.as_deref())?;
        let addresses = roster.guests.iter().map(|guest| guest.address);
        let mesh = Mesh::new(socket, &roster, [address].into_iter().chain(addresses), door);
        Ok(Match::new(mesh, timeline, roster.ticks.or(options.ticks)))
    }

    fn roster(&self) -> Option<Roster> {
        match &self.side {
            Side::Host(host) => Some(host.roster(0)),
            Side::Guest(guest) => guest.roster.as_ref().map(|(roster, _)| roster.clone()),
        }
    }
}

fn build(machine: &dyn AnyMachine, options: &Options) -> Build {
    Build {
        version: env!("CARGO_PKG_VERSION").into(),
        game: options.game.clone(),
        code_hash: options.code_hash,
        content_hash: machine.pack().hash(),
    }
}
