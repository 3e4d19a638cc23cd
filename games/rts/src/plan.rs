//! What a battle is to be: where, between whom, and with what.

use pockstep::prelude::*;
use pockstep::table::{Catalogue, Name};
use pockstep::text::Words;
use pockstep_strategy::edit::Ornaments;
pub(crate) use pockstep_strategy::mission::HOMES;
use pockstep_strategy::mission::{Stage, Strings};
use pockstep_strategy::{Owner, PLAYERS};

use crate::art::{self, text};
use crate::library::Bookmark;
use crate::war::Side;

pub(crate) const MAX_MISSIONS: usize = 8;
/// The players' names, which are their colours.
pub(crate) const COLONIES: [TextId; PLAYERS] = [text::BLUE, text::RED, text::GOLD, text::GREEN];

/// `content/campaign.toml`.
#[derive(Table)]
#[repr(C)]
pub struct Campaign {
    pub(crate) missions: List<Chapter, MAX_MISSIONS>,
    /// The maps of skirmish.
    pub arenas: List<LevelId<Stage>, 16>,
    /// The scenery that the editor offers. The tool lists it.
    pub ornaments: Ornaments,
}

/// `content/names.toml`: what saves call things, since ids change when files are added.
#[derive(Table)]
#[repr(C)]
pub struct Names {
    stages: Catalogue<LevelId<Stage>, 64>,
    pub(crate) strings: Strings,
}

/// One mission.
#[derive(Table)]
#[repr(C)]
pub(crate) struct Chapter {
    pub(crate) stage: LevelId<Stage>,
    /// Its icon in the briefing.
    pub(crate) emblem: SpriteId,
    pub(crate) briefing: TextId,
    /// What is said after it is won, and after it is lost.
    pub(crate) praise: TextId,
    pub(crate) advice: TextId,
    /// Each line of its script stays on the screen until the next.
    #[table(optional)]
    pub(crate) is_lesson: bool,
    /// The third player is on the first's team.
    #[table(optional)]
    has_ally: bool,
}

/// Where a battle is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Venue {
    /// The battle that the title shows when it is left alone.
    Parade,
    Mission(u8),
    Arena(u8),
}

impl Venue {
    pub(crate) fn chapter(self, content: &Pack) -> Option<&'static Chapter> {
        let Self::Mission(number) = self else { return None };
        content.table(art::CAMPAIGN).missions.get(number.into())
    }

    /// Its map, which is blank if the content has no such one.
    pub(crate) fn stage(self, content: &Pack) -> LevelId<Stage> {
        let stage = match self {
            Self::Parade => Some(art::PARADE_GROUND),
            Self::Mission(_) => self.chapter(content).map(|chapter| chapter.stage),
            Self::Arena(number) => content.table(art::CAMPAIGN).arenas.get(number.into()).copied(),
        };
        stage.unwrap_or(LevelId::BLANK)
    }

    /// The name of its map, which is blank if the content has no such one.
    pub(crate) fn name(self, content: &Pack) -> Name {
        content.table(art::NAMES).stages.name(self.stage(content))
    }

    /// The number of the mission or the arena whose map is called `name`.
    pub(crate) fn number(content: &Pack, kind: fn(u8) -> Self, name: Name) -> Option<u8> {
        let wanted = content.table(art::NAMES).stages.id(name)?;
        let stages = (0..=u8::MAX).map(|number| kind(number).stage(content));
        let place = stages.take_while(|&it| it != LevelId::BLANK).position(|it| it == wanted)?;
        Some(place as u8)
    }

    pub(crate) fn title(self, content: &Pack) -> TextId {
        content.try_level(self.stage(content)).map_or(TextId::BLANK, |stage| stage.title)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) struct Plan {
    pub(crate) venue: Venue,
    /// A map from the editor, which takes the place of all but the venue's script.
    pub(crate) map: Option<Bookmark>,
    pub(crate) sides: [Option<Side>; PLAYERS],
    /// Everyone starts with a whole army.
    pub(crate) has_armies: bool,
    /// The seats of a [`WithGuest`](crate::WithGuest)'s AI.
    pub(crate) guests: [bool; PLAYERS],
    /// It is a game of the lab's, played back.
    pub(crate) is_taped: bool,
}

impl Plan {
    /// A battle whose script says who does what.
    pub(crate) fn scripted(content: &Pack, venue: Venue) -> Self {
        let side = |team| Some(Side { team, skill: None });
        let has_ally = venue.chapter(content).is_some_and(|chapter| chapter.has_ally);
        let sides = [side(0), side(1), side(0).filter(|_| has_ally), None];
        Self { venue, sides, ..Self::BLANK }
    }

    pub(crate) fn title(&self, content: &Pack) -> Words<'_> {
        match (&self.map, self.venue) {
            (Some(map), Venue::Arena(_)) => map.name.as_str().into(),
            (_, venue) => venue.title(content).into(),
        }
    }

    /// The player that a person in `seat` would command, or nobody if they would only watch.
    pub(crate) fn owner(&self, seat: usize) -> Owner {
        let watches = self.is_taped
            || self.guests[seat]
            || self.venue == Venue::Parade
            || self.sides[seat].is_none_or(|side| side.skill.is_some());
        if watches { Owner::NOBODY } else { Owner::PLAYERS[seat] }
    }

    /// Whether the first seat only watches.
    pub(crate) fn is_watched(&self) -> bool {
        self.owner(0) == Owner::NOBODY
    }
}
