//! The flags of a match across machines, which `play` and `run` share.

use std::net::{IpAddr, Ipv4Addr};

use clap::value_parser;
use pockstep_desktop::online::Options;
use pockstep_desktop::session::Venture;

use crate::Cartridge;

#[derive(Default, clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// Host a match on this UDP port; 0 takes a free one
    #[arg(long, value_name = "PORT")]
    host: Option<u16>,
    /// Join the match at this address
    #[arg(long, value_name = "HOST:PORT", conflicts_with = "host")]
    join: Option<String>,
    /// The local address for a match [default: all of IPv4's]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    bind: Option<IpAddr>,
    /// Start the match as soon as so many are in, the host included [default for `run`: 2]
    #[arg(long, value_name = "N", requires = "host", value_parser = value_parser!(u8).range(2..=4))]
    players: Option<u8>,
    /// The seat to ask the host for, from 1 to 3; for `run` with no match, the seat that looks
    #[arg(long, value_name = "N", conflicts_with = "host", value_parser = value_parser!(u8).range(..=3))]
    pub seat: Option<u8>,
}

impl Args {
    pub fn venture(&self) -> Option<Venture> {
        self.host.map(Venture::Host).or(self.join.clone().map(Venture::Join))
    }

    pub fn options(&self, cartridge: &Cartridge) -> Options {
        Options {
            game: cartridge.name.into(),
            code_hash: cartridge.content.code_hash(),
            bind: self.bind,
            players: self.players.map(usize::from),
            seat: self.seat,
            ..Options::default()
        }
    }
}

fn address(word: &str) -> Result<IpAddr, &'static str> {
    match word.eq_ignore_ascii_case("localhost") {
        true => Ok(Ipv4Addr::LOCALHOST.into()),
        false => word
            .parse()
            .or(Err("write an address of this computer, such as 127.0.0.1, with no port")),
    }
}
