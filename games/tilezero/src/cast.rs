//! Who can sit at the table, with their names and faces.

use pockstep::prelude::*;
use tilezero_rules::Opponent;

use crate::art::{self, text};
use crate::ladder::Ladder;

/// The face, the name and the description of each opponent, in the order of [`Opponent::ALL`].
const OPPONENTS: [(SpriteId, TextId, TextId); 7] = [
    (art::PIP, text::PIP, text::ABOUT_PIP),
    (art::CLOVER, text::CLOVER, text::ABOUT_CLOVER),
    (art::IRIS, text::IRIS, text::ABOUT_IRIS),
    (art::MASON, text::MASON, text::ABOUT_MASON),
    (art::RUSTY, text::RUSTY, text::ABOUT_RUSTY),
    (art::SABLE, text::SABLE, text::ABOUT_SABLE),
    (art::ZERO, text::ZERO, text::ABOUT_ZERO),
];
const PEOPLE: [SpriteId; 4] = [art::PLAYER_1, art::PLAYER_2, art::PLAYER_3, art::PLAYER_4];
const PEERS: [TextId; 4] = [text::GUEST, text::PEER_2, text::PEER_3, text::PEER_4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Who {
    Guest,
    Profile(u8),
    Ai(Opponent),
    /// The person at another machine, with this pad.
    Peer(u8),
}

/// The frames of every face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Blinking,
    Thinking,
    Glad,
    Sorry,
}

impl Who {
    pub(crate) fn profile(self) -> Option<u8> {
        if let Self::Profile(profile) = self { Some(profile) } else { None }
    }

    pub(crate) fn opponent(self) -> Option<Opponent> {
        if let Self::Ai(opponent) = self { Some(opponent) } else { None }
    }

    pub(crate) fn pad(self) -> u8 {
        if let Self::Peer(pad) = self { pad } else { 0 }
    }

    pub(crate) fn is_person(self) -> bool {
        self.opponent().is_none()
    }

    pub(crate) fn name<'a>(self, content: &Pack, ladder: &'a Ladder) -> &'a str {
        match self {
            Self::Guest => content.text(text::GUEST),
            Self::Peer(pad) => content.text(PEERS[usize::from(pad) % PEERS.len()]),
            Self::Profile(profile) => ladder.name(profile),
            Self::Ai(opponent) => content.text(OPPONENTS[usize::from(opponent.index())].1),
        }
    }

    pub(crate) fn about(self) -> TextId {
        match self {
            Self::Guest => text::ABOUT_GUEST,
            Self::Peer(_) => text::ABOUT_PEER,
            Self::Profile(_) => text::ABOUT_PROFILE,
            Self::Ai(opponent) => OPPONENTS[usize::from(opponent.index())].2,
        }
    }

    /// Draws the face about `at`. A calm one blinks now and then, and never with its neighbours.
    pub(crate) fn draw<'f, 'a>(
        self,
        frame: &'f mut Frame<'a>,
        at: impl Into<Point>,
        mood: Mood,
    ) -> pockstep::video::SpriteMut<'f, 'a> {
        let sheet = match self {
            Self::Guest => art::GUEST,
            Self::Profile(number) | Self::Peer(number) => {
                PEOPLE[usize::from(number) % PEOPLE.len()]
            }
            Self::Ai(opponent) => OPPONENTS[usize::from(opponent.index())].0,
        };
        let at = at.into();
        let is_blinking = frame.now().0.wrapping_add((at.x * 5 + at.y * 3) as u32) % 256 < 7;
        let mood = if mood == Mood::Calm && is_blinking { Mood::Blinking } else { mood };
        frame.sprite(sheet, at).frame(mood as u16)
    }
}

/// The profile and its opponent, if they are all of `players`. Only such a match can be rated.
pub(crate) fn duel(mut players: impl Iterator<Item = Who>) -> Option<(u8, Opponent)> {
    match (players.next()?, players.next()?, players.next()) {
        (Who::Profile(profile), Who::Ai(opponent), None)
        | (Who::Ai(opponent), Who::Profile(profile), None) => Some((profile, opponent)),
        _ => None,
    }
}
