//! A session's lobby and online match, while its own machine waits.

use std::net::SocketAddr;

use anyhow::Result;
use pockstep::input::Buttons;
use pockstep::target::{Input, Samples, Taps};

use super::Session;
use crate::banner::Page;
use crate::online::{Desync, Lobby, Match, Member};

/// A machine that is this far ahead of another waits for one frame in so many.
const LEAD_TICKS: i32 = 2;
const WAIT_EVERY_FRAMES: u32 = 8;

/// How to get into a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Venture {
    /// Listen on this port.
    Host(u16),
    /// Call this `HOST:PORT`.
    Join(String),
}

pub(super) enum Online {
    Lobby(Box<Lobby>),
    Match(Box<Match>),
    /// Why there is no match, until the player has read it.
    Failed(String),
}

impl Session<'_> {
    /// Opens a lobby, in place of any match. The game waits where it is.
    pub fn venture(&mut self, venture: &Venture) -> Result<()> {
        self.go_offline();
        self.taps = Taps::NEW;
        let options = self.online_options.clone();
        let lobby = match venture {
            Venture::Host(port) => {
                // A save that fails leaves the records from before, which are as good to play from.
                _ = self.machine.finish_saving();
                Lobby::host(*port, self.machine, options)?
            }
            Venture::Join(address) => Lobby::join(address, self.machine, options)?,
        };
        if lobby.is_host() {
            eprintln!("hosting on {}", lobby.address());
        }
        // Only the first match is recorded, or the next would overwrite it.
        self.online_options.record = None;
        self.online = Some(Online::Lobby(lobby.into()));
        Ok(())
    }

    /// Shows why there is no match, until a button is pressed.
    pub fn fail_online(&mut self, error: &anyhow::Error) {
        eprintln!("error: {error:#}");
        (self.online, self.taps) = (Some(Online::Failed(format!("{error:#}"))), Taps::NEW);
    }

    /// Leaves any lobby or match, and returns to the game as it was.
    pub fn go_offline(&mut self) {
        if let Some(Online::Lobby(lobby)) = self.online.take() {
            lobby.leave();
        }
    }

    /// Whether there is a lobby or a match, which must be [advanced](Self::advance) in every frame.
    pub fn is_online(&self) -> bool {
        matches!(self.online, Some(Online::Lobby(_) | Online::Match(_)))
    }

    /// Spends a frame online. Tells whether a tick was run.
    pub(super) fn advance_online(&mut self, live: Input) -> bool {
        let tapped = self.taps.advance(merged(&live));
        let is_accepted = tapped.any_of(Buttons::A | Buttons::START);
        match self.online.take() {
            Some(Online::Lobby(lobby)) if tapped.any_of(Buttons::B) => lobby.leave(),
            Some(Online::Lobby(lobby)) => {
                if let Err(error) = self.wait_in(lobby, is_accepted) {
                    self.fail_online(&error);
                }
            }
            Some(Online::Match(game)) => return self.play_in(game, live),
            Some(Online::Failed(_)) if is_accepted || tapped.any_of(Buttons::B) => {}
            other => self.online = other,
        }
        false
    }

    fn wait_in(&mut self, mut lobby: Box<Lobby>, is_accepted: bool) -> Result<()> {
        lobby.poll()?;
        if is_accepted {
            lobby.start();
        }
        self.online = Some(match lobby.has_started() {
            true => {
                let game = lobby.into_match(self.machine)?;
                self.say(&format!("You are player {}", game.seat() + 1));
                Online::Match(game.into())
            }
            false => Online::Lobby(lobby),
        });
        Ok(())
    }

    fn play_in(&mut self, mut game: Box<Match>, live: Input) -> bool {
        if let Err(desync) = game.poll() {
            self.fail_online(&self.report(&desync));
            return false;
        }
        for news in game.take_news() {
            eprintln!("warning: {news}");
            self.say(&(news[..1].to_uppercase() + &news[1..]));
        }
        let is_early =
            game.lead_ticks() >= LEAD_TICKS && self.frames.is_multiple_of(WAIT_EVERY_FRAMES);
        let input = self.replay.peek().unwrap_or(&live);
        let has_ticked = !is_early && game.advance(merged(input), input.pointers[0]);
        if has_ticked {
            self.replay.next();
            game.machine().mix_guesses();
        }
        self.online = Some(Online::Match(game));
        has_ticked
    }

    fn report(&self, desync: &Desync) -> anyhow::Error {
        let stem = self.screenshots.as_ref().and_then(|stem| stem.parent()?.parent());
        let stem =
            stem.unwrap_or(".".as_ref()).join(format!("{}-desync", self.online_options.game));
        desync.explain(&stem)
    }

    /// The sound of a frame in which a tick was run.
    pub(super) fn samples(&mut self) -> &Samples {
        self.shown_machine().samples()
    }

    /// The words along the bottom of a match.
    pub(super) fn online_note(&self) -> Option<String> {
        let Some(Online::Match(game)) = &self.online else { return None };
        game.awaited().map(|seat| format!("Waiting for player {}", seat + 1))
    }
}

impl Online {
    /// What covers the picture.
    pub(super) fn page(&self) -> Option<Page> {
        let lobby = match self {
            Self::Lobby(lobby) => lobby,
            Self::Match(_) => return None,
            Self::Failed(why) => {
                let rows = why.lines().flat_map(crate::banner::wrap_row).collect();
                let footer = "A: back to your own game".into();
                return Some(Page { title: "No match".into(), rows, chosen: None, footer });
            }
        };
        let (members, address) = (lobby.members(), lobby.address());
        let (title, keys) = match (lobby.is_host(), lobby.can_start()) {
            (true, true) => (hosting(address), "A: start the match    B: close the lobby"),
            (true, false) => (hosting(address), "Waiting for players    B: close the lobby"),
            _ if members.is_empty() => {
                (format!("Calling {address}"), "No answer yet    B: give up")
            }
            _ => (format!("In the lobby of {address}"), "The host starts the match    B: leave"),
        };
        Some(Page {
            title,
            chosen: members.iter().position(|member| member.is_local),
            rows: (1..).zip(members).map(|(number, member)| row(number, member)).collect(),
            footer: lobby.turned_away().map_or(keys.into(), |news| format!("{news}\n{keys}")),
        })
    }
}

/// Every gamepad here works this machine's one seat.
fn merged(input: &Input) -> Buttons {
    input.pads.iter().fold(Buttons::NONE, |all, &pad| all | pad)
}

fn hosting(address: SocketAddr) -> String {
    match address.ip().is_unspecified() {
        true => format!("Hosting on UDP port {}", address.port()),
        false => format!("Hosting on {address}"),
    }
}

fn row(number: usize, member: Member) -> String {
    let name = match member.address {
        _ if member.is_local => "You".into(),
        None => "The host".into(),
        Some(address) => address.ip().to_string(),
    };
    let state = match member.ping_ms {
        _ if member.address.is_none() => String::new(),
        Some(ping_ms) if member.is_ready => format!("{ping_ms} ms"),
        _ => "joining".into(),
    };
    format!("{number}  {name:24.24}{state:>8}")
}
