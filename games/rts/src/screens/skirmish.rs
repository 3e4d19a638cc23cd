//! Setting a skirmish up.

use pockstep::heapless::Vec;
use pockstep::input::Mouse;
use pockstep::prelude::*;

use pockstep::ui::{Answer, Menu, Row};
use pockstep_strategy::PLAYERS;
use pockstep_strategy::ai::{Lessons, Skill};

use super::answer;
use crate::Screen;
use crate::art::{self, text};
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
/// The ways to make teams.
const TEAMS: [([u8; PLAYERS], TextId); 3] =
    [([0, 1, 2, 3], text::FREE_FOR_ALL), ([0, 1, 0, 1], text::PAIRS), ([0, 1, 1, 1], text::ALONE)];

/// The player's choices, as places in their lists. A blank one is a duel with the easy AI.
#[derive(Clone, Copy, State)]
pub(crate) struct Setup {
    arena: u8,
    skills: [u8; PLAYERS],
    teams: u8,
    has_armies: bool,
    has_guest: bool,
}

impl Setup {
    /// Adds a guest AI to the choices. The first time, it becomes the player's rival.
    pub(crate) fn invite_guest(&mut self) {
        if !core::mem::replace(&mut self.has_guest, true) {
            self.skills[1] = self.choices(1).len() as u8 - 1;
        }
    }

    /// The second seat is never empty.
    fn choices(&self, seat: usize) -> &'static [(Option<Skill>, TextId)] {
        &SKILLS[usize::from(seat == 1)..SKILLS.len() - usize::from(!self.has_guest)]
    }

    pub(crate) fn plan(&self, content: &Pack) -> Plan {
        let (teams, seats) = (TEAMS[usize::from(self.teams) % TEAMS.len()].0, self.seats(content));
        let guests = core::array::from_fn(|seat| self.skill(seat).1 == text::GUEST);
        let sides = core::array::from_fn(|seat| {
            let skill = self.skill(seat).0;
            (seat == 0 || seat < seats && (skill.is_some() || guests[seat]))
                .then_some(Side { team: teams[seat], skill })
        });
        Plan {
            venue: self.venue(content),
            sides,
            has_armies: self.has_armies,
            guests,
            is_taped: false,
        }
    }

    fn venue(&self, content: &Pack) -> Venue {
        Venue::Arena(Some(self.arena).filter(|&it| usize::from(it) < arenas(content)).unwrap_or(0))
    }

    /// How many homes the map has.
    fn seats(&self, content: &Pack) -> usize {
        let Some(stage) = content.try_level(self.venue(content).stage(content)) else { return 0 };
        stage.places.iter().filter(|place| HOMES.contains(&place.name)).count()
    }

    fn skill(&self, seat: usize) -> (Option<Skill>, TextId) {
        let choices = self.choices(seat);
        match choices.get(usize::from(self.skills[seat])).unwrap_or(&choices[0]) {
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
    previewed: Option<Venue>,
}

impl Skirmish {
    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        setup: &mut Setup,
        play: &mut Play,
    ) -> Option<Screen> {
        let content = *tick.content();
        let venue = setup.venue(&content);
        if self.previewed.replace(venue) != Some(venue) {
            play.war.begin(venue.stage(&content), [None; PLAYERS], 0, Lessons::BLANK);
            play.desks[0].chart.reset();
        } else if play.war.is_ready() {
            play.desks[0].survey(&play.war.battle);
        } else {
            play.war.advance(tick);
        }

        let (line, step) = match answer(&mut self.menu, tick, mouse, AREA, &rows(&content, setup))?
        {
            Answer::Chose(_) => return Some(Screen::StartSkirmish),
            Answer::Stepped(line, step) => (line, step),
            _ => return Some(Screen::Title),
        };
        let turn = |place: &mut u8, count: usize| {
            *place = (i32::from(*place) + i32::from(step)).rem_euclid(count.max(1) as i32) as u8;
        };
        match line {
            Line::Start => {}
            Line::Map => turn(&mut setup.arena, arenas(&content)),
            Line::Forces => setup.has_armies = !setup.has_armies,
            Line::Seat(seat) => {
                let count = setup.choices(seat).len();
                turn(&mut setup.skills[seat], count);
            }
            Line::Teams => turn(&mut setup.teams, TEAMS.len()),
        }
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, setup: &Setup, play: &Play) {
        if age == Ticks::ZERO {
            return;
        }
        let content = *frame.content();
        frame.text(text::SKIRMISH, (WIDTH / 2, 10)).heading().centred().ink(Ink::Gold);
        self.menu.draw(frame, AREA, &rows(&content, setup));
        frame.panel(Cells::new(20, 4, 10, 15));
        if !play.war.is_ready() {
            return;
        }
        play.desks[0].draw_survey(frame, &play.war.battle, (21, 5));
        let plan = setup.plan(&content);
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

fn rows(content: &Pack, setup: &Setup) -> Vec<Row<'static, Line>, 8> {
    let seats = setup.seats(content);
    let forces = if setup.has_armies { text::ARMIES } else { text::MINERS };
    let first = [
        Row::action(Line::Start, text::START),
        Row::choice(Line::Map, text::MAP, setup.venue(content).title(content)),
        Row::choice(Line::Forces, text::FORCES, forces),
    ];
    let players = COLONIES.into_iter().enumerate().take(seats);
    let players =
        players.map(|(seat, name)| Row::choice(Line::Seat(seat), name, setup.skill(seat).1));
    let teams =
        Row::choice(Line::Teams, text::TEAMS, TEAMS[usize::from(setup.teams) % TEAMS.len()].1);
    first.into_iter().chain(players).chain(Some(teams).filter(|_| seats > 2)).collect()
}
