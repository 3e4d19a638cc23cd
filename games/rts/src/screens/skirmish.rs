//! Setting a skirmish up.

use pockstep::heapless::Vec;
use pockstep::input::Mouse;
use pockstep::peers::Peers;
use pockstep::prelude::*;
use pockstep::text::Words;

use pockstep::ui::{Answer, Menu, Row, stepped};
use pockstep_strategy::PLAYERS;
use pockstep_strategy::ai::{Lessons, Skill};

use super::answer;
use crate::Screen;
use crate::art::{self, text};
use crate::library::{Entry, Library};
use crate::plan::{COLONIES, HOMES, Plan, Venue};
use crate::play::Play;
use crate::war::Side;

const AREA: Cells = Cells::new(0, 4, 20, 15);

/// What a seat can be set to. With no AI the first is the player's, and any other is empty.
const SKILLS: [(Option<Skill>, TextId); 5] = [
    (None, text::EMPTY_SEAT),
    (Some(Skill::Easy), text::EASY),
    (Some(Skill::Normal), text::NORMAL),
    (Some(Skill::Hard), text::HARD),
    (None, text::GUEST),
];
/// The ways to make teams. The last two are for people who play together against AIs.
const TEAMS: [([u8; PLAYERS], TextId); 5] = [
    ([0, 1, 2, 3], text::FREE_FOR_ALL),
    ([0, 1, 0, 1], text::PAIRS),
    ([0, 1, 1, 1], text::ALONE),
    ([0, 0, 1, 1], text::NEIGHBOURS),
    ([0, 0, 0, 1], text::ALL_BUT_GREEN),
];
const LOCAL_TEAMS: usize = 3;

/// The player's choices, as places in their lists. A blank one is a duel with the easy AI.
#[derive(Clone, Copy, State)]
pub(crate) struct Setup {
    pub(crate) arena: u8,
    skills: [u8; PLAYERS],
    teams: u8,
    has_armies: bool,
    has_guest: bool,
}

impl Setup {
    /// Adds a guest AI to the choices. The first time, it becomes the player's rival.
    pub(crate) fn invite_guest(&mut self) {
        if !core::mem::replace(&mut self.has_guest, true) {
            self.skills[1] = self.choices(1, None).len() as u8 - 1;
        }
    }

    /// The second seat is never empty, and nor is one that has units on a stored `map`.
    fn choices(&self, seat: usize, map: Option<&Entry>) -> &'static [(Option<Skill>, TextId)] {
        let is_needed = seat == 1 || seat > 1 && map.is_some_and(|map| map.owners[seat]);
        &SKILLS[usize::from(is_needed)..SKILLS.len() - usize::from(!self.has_guest)]
    }

    /// `maps` are the stored ones, which follow the game's own.
    fn plan(&self, content: &Pack, maps: &[Entry], peers: Peers) -> Plan {
        let map = self.map(content, maps);
        let (teams, seats) = (self.teams(map).0, self.seats(content, map));
        let guests = core::array::from_fn(|seat| self.skill(seat, map, peers).1 == text::GUEST);
        let mut sides: [_; PLAYERS] = core::array::from_fn(|seat| {
            let skill = self.skill(seat, map, peers).0;
            (seat == 0 || seat < seats && (skill.is_some() || guests[seat] || peers.has(seat)))
                .then_some(Side { team: teams[seat], skill })
        });
        // A map's own teams may leave nobody to fight, once a seat is empty.
        if let [Some(first), Some(second), others @ ..] = &mut sides
            && others.iter().flatten().chain([&*second]).all(|side: &Side| side.team == first.team)
        {
            second.team = (first.team + 1) % PLAYERS as u8;
        }
        let (venue, map) = (self.venue(content), map.map(Entry::bookmark));
        Plan { venue, map, sides, has_armies: self.has_armies, guests, ..Plan::BLANK }
    }

    fn venue(&self, content: &Pack) -> Venue {
        Venue::Arena(Some(self.arena).filter(|&it| usize::from(it) < arenas(content)).unwrap_or(0))
    }

    fn map<'a>(&self, content: &Pack, maps: &'a [Entry]) -> Option<&'a Entry> {
        maps.get(usize::from(self.arena).checked_sub(arenas(content))?)
    }

    /// How many homes the map has.
    fn seats(&self, content: &Pack, map: Option<&Entry>) -> usize {
        if let Some(map) = map {
            return map.cover.seats().max(2);
        }
        let Some(stage) = content.try_level(self.venue(content).stage(content)) else { return 0 };
        stage.places.iter().filter(|place| HOMES.contains(&place.name)).count()
    }

    /// A stored map's own teams come before the usual ways.
    fn teams(&self, map: Option<&Entry>) -> ([u8; PLAYERS], TextId) {
        let own = map.map(|map| (map.cover.teams, text::EDIT_OWN_TEAMS));
        own.into_iter().chain(TEAMS).nth(self.teams.into()).unwrap_or(TEAMS[0])
    }

    /// Whoever is at another machine has the seat of their pad.
    fn skill(&self, seat: usize, map: Option<&Entry>, peers: Peers) -> (Option<Skill>, TextId) {
        let choices = self.choices(seat, map);
        match choices.get(usize::from(self.skills[seat])).unwrap_or(&choices[0]) {
            _ if peers.has(seat) => (None, text::PERSON),
            (None, text::EMPTY_SEAT) if seat == 0 => (None, text::YOU),
            &choice => choice,
        }
    }
}

fn arenas(content: &Pack) -> usize {
    content.table(art::CAMPAIGN).arenas.len()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Start,
    Map,
    Forces,
    Seat(usize),
    Teams,
}

#[derive(State)]
pub(crate) struct Skirmish {
    menu: Menu,
    /// The map that has been asked for, to show.
    previewed: Option<u8>,
    peers: Peers,
    pub(crate) library: Library,
}

impl Skirmish {
    pub(crate) fn plan(&self, content: &Pack, setup: &Setup) -> Plan {
        setup.plan(content, self.library.maps(), self.peers)
    }

    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        setup: &mut Setup,
        play: &mut Play,
    ) -> Option<Screen> {
        let (content, peers) = (*tick.content(), tick.peers());
        self.peers = peers;
        let (venue, maps) = (setup.venue(&content), self.library.maps());
        let map = setup.map(&content, maps);
        if self.previewed.replace(setup.arena) != Some(setup.arena) {
            play.war.begin(venue.stage(&content), [None; PLAYERS], 0, Lessons::BLANK);
            map.inspect(|map| play.war.use_map(map.slot));
            play.desks[0].chart.reset();
        } else if play.war.is_ready() {
            play.desks[0].survey(&play.war.battle);
        } else {
            play.war.advance(tick);
        }

        let (line, step) =
            match answer(&mut self.menu, tick, mouse, AREA, &rows(&content, setup, map, peers))? {
                Answer::Chose(_) => return Some(Screen::StartSkirmish),
                Answer::Stepped(line, step) => (line, step),
                _ => return Some(Screen::Title),
            };
        let turn = |place: &mut u8, count: usize| {
            *place = stepped((*place).into(), step.into(), count) as u8;
        };
        match line {
            Line::Start => {}
            Line::Map => turn(&mut setup.arena, arenas(&content) + maps.len()),
            Line::Forces => setup.has_armies = !setup.has_armies,
            Line::Seat(seat) => {
                let count = setup.choices(seat, map).len();
                turn(&mut setup.skills[seat], count);
            }
            Line::Teams => {
                let ways = if peers == Peers::NONE { LOCAL_TEAMS } else { TEAMS.len() };
                turn(&mut setup.teams, ways + usize::from(map.is_some()));
            }
        }
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, setup: &Setup, play: &Play) {
        if age == Ticks::ZERO {
            return;
        }
        let content = *frame.content();
        frame.text(text::SKIRMISH, (WIDTH / 2, 10)).heading().centred().ink(Ink::Gold);
        let maps = self.library.maps();
        self.menu.draw(frame, AREA, &rows(&content, setup, setup.map(&content, maps), self.peers));
        frame.panel(Cells::new(20, 4, 10, 15));
        if !play.war.is_ready() {
            // The menu's own words fill the frame before.
            if age > Ticks(1) {
                frame.sprite(art::GATE_HULL, (200, 72)).animate(age).palette(art::TEAM_1).on_top();
                frame.text(text::SURVEYING, (200, 107)).centred().ink(Ink::Blue);
            }
            return;
        }
        play.desks[0].draw_survey(frame, &play.war.battle, (21, 5));
        let plan = self.plan(&content, setup);
        for (seat, home) in
            HOMES.into_iter().enumerate().filter(|&(seat, _)| plan.sides[seat].is_some())
        {
            if let Some(home) = play.war.mission.board.place(home) {
                let at = Point::new(168, 40) + home.point() / 16;
                frame.sprite(art::ICON_BASE, at).palette(TEAM_COLOURS[seat]).on_top();
            }
        }
        let about = if plan.is_watched() { text::SKIRMISH_WATCH } else { text::SKIRMISH_GOAL };
        frame.text(about, (200, 107)).centred().wrap(72).ink(Ink::Blue);
    }
}

pub(super) const TEAM_COLOURS: [PaletteId; PLAYERS] =
    [art::TEAM_1, art::TEAM_2, art::TEAM_3, art::TEAM_4];

fn rows<'a>(
    content: &Pack,
    setup: &Setup,
    map: Option<&'a Entry>,
    peers: Peers,
) -> Vec<Row<'a, Line>, 8> {
    let seats = setup.seats(content, map);
    let own = || Words::from(setup.venue(content).title(content));
    let title = map.map_or_else(own, |map| map.cover.name.as_str().into());
    let forces = if setup.has_armies { text::ARMIES } else { text::MINERS };
    let first = [
        Row::action(Line::Start, text::START),
        Row::choice(Line::Map, text::MAP, title),
        Row::choice(Line::Forces, text::FORCES, forces),
    ];
    let players = COLONIES.into_iter().enumerate().take(seats);
    let players = players
        .map(|(seat, name)| Row::choice(Line::Seat(seat), name, setup.skill(seat, map, peers).1));
    let teams = Row::choice(Line::Teams, text::TEAMS, setup.teams(map).1);
    first.into_iter().chain(players).chain(Some(teams).filter(|_| seats > 2)).collect()
}
