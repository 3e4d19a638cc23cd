//! Setting up a match: its length, and who sits where.

use pockstep::heapless::Vec;
use pockstep::input::Mouse;
use pockstep::peers::Peers;
use pockstep::prelude::*;
use pockstep::save::LoadError;
use pockstep::text::Words;
use pockstep::ui::{Answer, Menu, Row, stepped};
use tilezero_rules::{Length, MAX_PLAYERS, Opponent};

use crate::art::{self, text};
use crate::cast::{self, Mood, Who};
use crate::ladder::{Ladder, PROFILES};
use crate::play::Play;
use crate::{Screen, decor, menus};

const SEATS: [TextId; MAX_PLAYERS] = [text::SEAT_1, text::SEAT_2, text::SEAT_3, text::SEAT_4];
/// The rows before those of the seats.
const FIRST_SEAT_ROW: usize = 3;

/// What was last played, which the next match starts from.
#[derive(State)]
pub(crate) struct Lineup {
    pub(crate) length: Length,
    /// `None` is an opponent for HAT to pick.
    pub(crate) seats: Vec<Option<Who>, MAX_PLAYERS>,
}

impl Record for Lineup {
    const NAME: &str = "lineup";
    const VERSION: u16 = 1;
}

#[derive(Clone, Copy)]
enum Item {
    Begin,
    Length,
    Players,
    Seat(usize),
}

#[derive(State)]
pub(crate) struct SetUp {
    pub(crate) lineup: Lineup,
    pub(crate) menu: Menu,
}

impl SetUp {
    pub(crate) fn load(&mut self, tick: &Tick, ladder: &mut Ladder) {
        let lineup = &mut self.lineup;
        let loaded = tick.load(lineup);
        if loaded == Err(LoadError::Newer) {
            ladder.trouble = Some(text::SAVE_NEWER);
        }
        let is_sound = loaded.is_ok()
            && lineup.seats.len() >= 2
            && lineup.seats.iter().all(|seat| choices(tick.peers()).any(|choice| choice == *seat));
        if !is_sound {
            lineup.seats = Vec::from_array([Some(Who::Profile(0)), None]);
        }
    }

    /// Everyone at another machine gets a seat.
    pub(crate) fn start(&mut self, tick: &Tick) {
        self.menu = Menu::BLANK;
        let (seats, peers) = (&mut self.lineup.seats, peers(tick.peers()).map(Some));
        if peers.clone().any(|peer| !seats.contains(&peer)) {
            *seats = [Some(Who::Profile(0))].into_iter().chain(peers).collect();
        }
    }

    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        ladder: &Ladder,
    ) -> Option<Screen> {
        let (rows, lineup) = (self.rows(tick.content(), ladder), &mut self.lineup);
        match menus::follow(&mut self.menu, tick, (0, mouse), area(rows.len()), &rows)? {
            Answer::Chose(_) => return Some(Screen::Play),
            Answer::Stepped(Item::Length, _) => {
                let is_quick = lineup.length == Length::Quick;
                lineup.length = if is_quick { Length::Full } else { Length::Quick };
            }
            Answer::Stepped(Item::Players, step) => {
                let count = 2 + stepped(lineup.seats.len() - 2, step.into(), MAX_PLAYERS - 1);
                _ = lineup.seats.resize(count, None);
            }
            Answer::Stepped(Item::Seat(seat), step) => lineup.step(seat, step.into(), tick.peers()),
            _ => return Some(Screen::Title),
        }
        None
    }

    /// Starts a match of the lineup. HAT picks for the first profile at the table.
    pub(crate) fn deal(&self, tick: &mut Tick, play: &mut Play, ladder: &Ladder) {
        let seats = &self.lineup.seats;
        let profile = seats.iter().flatten().find_map(|who| who.profile()).unwrap_or(0);
        let mut players: Vec<Who, MAX_PLAYERS> = Vec::new();
        // One pick sets the level, and the other seats take the nearest opponents that are free.
        let level = if seats.contains(&None) { ladder.pick(tick, profile).index() } else { 0 };
        for seat in seats {
            let is_free = |who: &Who| !players.contains(who) && !seats.contains(&Some(*who));
            let distance = |who: &Who| who.opponent().map(|it| it.index().abs_diff(level));
            let nearest =
                || Opponent::ALL.map(Who::Ai).into_iter().filter(is_free).min_by_key(distance);
            let who = seat.or_else(nearest).unwrap_or(Who::Guest);
            _ = players.push(who);
        }
        // A failure shows when the match itself is saved.
        _ = tick.save(&self.lineup);
        play.deal(tick, self.lineup.length, &players);
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, ladder: &Ladder) {
        let (seats, content) = (&self.lineup.seats, *frame.content());
        let pointed = self.menu.row().checked_sub(FIRST_SEAT_ROW);
        decor::wallpaper(frame);
        decor::ledge(frame, 35);
        for (index, seat) in seats.iter().enumerate() {
            let at = (WIDTH / 2 + 20 + 40 * index as i32 - 20 * seats.len() as i32, 19);
            let mood = if pointed == Some(index) { Mood::Glad } else { Mood::Calm };
            match seat {
                Some(who) => who.draw(frame, at, mood),
                None => frame.sprite(art::TOP_HAT, at),
            };
        }
        if age == Ticks::ZERO {
            return;
        }
        let rows = self.rows(&content, ladder);
        self.menu.draw(frame, area(rows.len()), &rows);
        let players = seats.iter().map(|seat| seat.unwrap_or(Who::Ai(Opponent::Easy)));
        let about = match pointed.and_then(|seat| seats.get(seat)) {
            Some(seat) => seat.map_or(text::ABOUT_HAT, Who::about),
            None if self.menu.row() == 1 => describe(self.lineup.length).1,
            None if cast::duel(players).is_some() => text::RATED,
            None => text::UNRATED,
        };
        frame.text(about, (WIDTH / 2, 145)).centred().ink(Ink::Green);
    }

    fn rows<'a>(&self, content: &Pack, ladder: &'a Ladder) -> Vec<Row<'a, Item>, 7> {
        let seats = &self.lineup.seats;
        let mut rows = Vec::from_array([
            Row::action(Item::Begin, text::BEGIN),
            Row::choice(Item::Length, text::LENGTH, describe(self.lineup.length).0),
            Row::choice(Item::Players, text::PLAYERS, ["2", "3", "4"][seats.len() - 2]),
        ]);
        rows.extend(seats.iter().zip(SEATS).enumerate().map(|(index, (seat, label))| {
            let name: Words = seat.map_or(text::HAT.into(), |who| who.name(content, ladder).into());
            Row::choice(Item::Seat(index), label, name)
        }));
        rows
    }
}

impl Lineup {
    /// Gives `seat` to the next or the previous choice. Nobody has two seats.
    fn step(&mut self, seat: usize, step: i32, peers: Peers) {
        let is_free = |choice: &Option<Who>| {
            choice.is_none() || *choice == self.seats[seat] || !self.seats.contains(choice)
        };
        let free: Vec<_, 16> = choices(peers).filter(is_free).collect();
        let index = free.iter().position(|choice| *choice == self.seats[seat]).unwrap_or(0);
        self.seats[seat] = free[stepped(index, step, free.len())];
    }
}

fn peers(peers: Peers) -> impl Iterator<Item = Who> + Clone {
    peers.iter().filter(|&pad| pad != 0).map(|pad| Who::Peer(pad as u8))
}

fn choices(present: Peers) -> impl Iterator<Item = Option<Who>> {
    let people = (0..PROFILES as u8).map(Who::Profile).chain([Who::Guest]).chain(peers(present));
    people.map(Some).chain([None]).chain(Opponent::ALL.map(|it| Some(Who::Ai(it))))
}

/// The name of a length, and a line about it.
fn describe(length: Length) -> (TextId, TextId) {
    match length {
        Length::Quick => (text::QUICK, text::ABOUT_QUICK),
        Length::Full => (text::FULL, text::ABOUT_FULL),
    }
}

fn area(rows: usize) -> Cells {
    menus::area(5, 5, 20, rows)
}
