//! A match as it is seen and handled: whose turn it is, and what is going on in it.

mod aim;
mod board;
mod count;
mod leavers;
mod lens;
mod lesson;
mod menu;
mod rival;
mod sides;
mod sitting;
mod strip;
mod turn;

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::save::{LoadError, SaveError};
use tilezero_rules::{HAND, Length, Opponent, Plan, Setup, Thinker};

use crate::Screen;
use crate::art::{self, text};
use crate::cast::Who;
use crate::ladder::Ladder;
pub(crate) use aim::Aim;
use count::Count;
use lens::Lens;
pub(crate) use lesson::Lesson;
#[cfg(not(target_os = "none"))]
pub(crate) use menu::Order;
use menu::TurnMenu;
pub(crate) use sitting::Sitting;

/// Why a match is being played. Only a real one is saved and has a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Occasion {
    Real,
    Lesson(Lesson),
    /// The title's demonstration, and how long it has run.
    Attract(Ticks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Phase {
    /// The hands are being drawn.
    Opening,
    /// People who share a pad are changing places.
    HandOver,
    Choosing,
    Swapping,
    /// An opponent is working out its turn, or a hint.
    Thinking,
    /// An opponent's tile is on its way.
    Laying,
    /// What it scored is being counted.
    Counting,
    /// A turn has just ended.
    Resting,
    Over,
}

/// What the last turn came to.
#[derive(Clone, Copy, State)]
struct Summary {
    seat: u8,
    points: u16,
    has_swapped: bool,
    /// How many tiles it left in the hand. The rest are new.
    kept: u8,
}

#[derive(State)]
pub(crate) struct Play {
    pub(crate) sitting: Sitting,
    pub(crate) occasion: Occasion,
    pub(crate) phase: Machine<Phase>,
    pub(crate) aim: Aim,
    pub(crate) menu: Option<TurnMenu>,
    pub(crate) lens: Lens,
    /// The rating of a rated match's profile, before its result.
    pub(crate) points_before: i32,
    thinker: Thinker,
    /// What is left of an opponent's turn, or of a hint.
    pub(crate) plan: Option<Plan>,
    count: Count,
    last: Summary,
    /// Of people who share a pad, the one who has it now.
    holder: Option<u8>,
    /// Saving waits for the next tick, which has less to do than the one that made the change.
    has_changed: bool,
}

impl Play {
    pub(crate) fn deal(&mut self, tick: &mut Tick, length: Length, players: &[Who]) {
        let count = players.len() as u8;
        let (first, seed) = (tick.random().below(count.into()) as u8, tick.random().bits());
        self.sitting.game.deal(Setup { players: count, length, first, seed });
        self.sitting.seat(players);
        self.open(Occasion::Real);
        self.has_changed = true;
    }

    /// Sets two opponents playing, for the title.
    pub(crate) fn show_off(&mut self, tick: &mut Tick) {
        let first = tick.random().below(3) as usize;
        let players = [first + 1, first + 3].map(|index| Who::Ai(Opponent::ALL[index]));
        self.deal(tick, Length::Quick, &players);
        self.occasion = Occasion::Attract(Ticks::ZERO);
    }

    /// Takes up the saved match, and tells whether there is one that can be played.
    pub(crate) fn resume(&mut self, tick: &mut Tick, ladder: &mut Ladder) -> bool {
        match tick.load(&mut self.sitting) {
            Ok(()) if self.sitting.is_sound() => {
                self.open(Occasion::Real);
                return true;
            }
            Err(LoadError::Missing) => {}
            Err(LoadError::Newer) => ladder.trouble = Some(text::SAVE_NEWER),
            _ => {
                ladder.trouble = Some(text::SAVE_DAMAGED);
                _ = tick.erase::<Sitting>();
            }
        }
        false
    }

    fn open(&mut self, occasion: Occasion) {
        self.occasion = occasion;
        self.phase.go(Phase::Opening);
        (self.menu, self.plan, self.holder, self.has_changed) = (None, None, None, false);
        self.count.start(&self.sitting.game);
        self.lens.start(self.sitting.game.board(), matches!(occasion, Occasion::Lesson(_)));
        self.aim.cell = self.sitting.game.length().centre();
    }

    /// The pad in charge: that of the person to move, or else of the first person.
    pub(crate) fn pad(&self) -> usize {
        let mut seats =
            [self.sitting.mover()].into_iter().chain(self.sitting.seats.iter().copied());
        seats.find(|seat| seat.who.is_person()).map_or(0, |seat| seat.pad.into())
    }

    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        ladder: &mut Ladder,
    ) -> Option<Screen> {
        let timing = tick.content().table(art::TIMING);
        self.fill_empty_seats(tick);
        if let Occasion::Attract(age) = &mut self.occasion {
            age.count_up();
            let is_wanted = tick.pad(0).pressed(Buttons::ANY) || mouse.clicked().is_some();
            if is_wanted || *age >= timing.attract_for {
                return Some(Screen::Title);
            }
        } else if self.menu.is_some() {
            return self.follow_menu(tick, mouse, ladder);
        } else if self.phase.state() != Phase::Over && self.open_menu(tick, mouse) {
            return None;
        }
        if core::mem::take(&mut self.has_changed) {
            self.save(tick, ladder);
        }
        self.phase.advance();
        self.lens.update();
        self.count.update(tick, &self.sitting.game);
        if self.follow_lesson(tick, mouse) {
            return Some(Screen::Title);
        }
        let age = self.phase.age();
        match self.phase.state() {
            Phase::Opening if self.phase.just_entered() => {
                tick.play(art::RATTLE);
                self.choose_music(tick);
            }
            Phase::Opening | Phase::Resting if age >= timing.rest && self.count.is_done() => {
                self.begin_turn(tick)
            }
            Phase::Opening | Phase::Resting => {}
            Phase::HandOver => {
                if tick.pad(self.pad()).pressed(Buttons::A) || mouse.clicked().is_some() {
                    self.begin_choosing(tick);
                }
            }
            Phase::Choosing | Phase::Swapping => {
                self.sitting.seats[usize::from(self.sitting.game.seat())].time.count_up();
                self.follow_person(tick, mouse);
            }
            Phase::Thinking => self.think(tick),
            Phase::Laying => self.follow_plan(tick),
            Phase::Counting if self.count.is_done() => self.phase.go(Phase::Laying),
            Phase::Counting => {}
            Phase::Over if self.occasion != Occasion::Real => return Some(Screen::Title),
            Phase::Over if self.phase.just_entered() => {
                self.points_before = self.sitting.rated().map_or(0, |it| ladder.points(it.0));
                self.sitting.finish(tick, ladder);
                tick.music().fade_out(timing.last_rest);
            }
            Phase::Over => return (age >= timing.last_rest).then_some(Screen::Verdict),
        }
        None
    }

    fn begin_turn(&mut self, tick: &mut Tick) {
        let mover = self.sitting.mover();
        (self.holder, self.plan) = (None, None);
        self.choose_music(tick);
        if !mover.who.is_person() {
            self.phase.go(Phase::Thinking);
        } else if self.sitting.people_on(mover.pad.into()).count() > 1 {
            self.phase.go(Phase::HandOver);
        } else {
            self.begin_choosing(tick);
        }
    }

    fn end_turn(&mut self, tick: &mut Tick) {
        let game = &mut self.sitting.game;
        let (seat, points, has_swapped) = (game.seat(), game.turn_points(), game.swapped() > 0);
        self.last = Summary { seat, points, has_swapped, kept: game.hand(seat).len() as u8 };
        game.end_turn();
        let has_drawn = game.hand(seat).len() > usize::from(self.last.kept);
        tick.play(if has_drawn { art::RATTLE } else { art::PICK });
        self.has_changed = game.ending().is_none();
        self.phase.go(if self.has_changed { Phase::Resting } else { Phase::Over });
    }

    fn choose_music(&self, tick: &mut Tick) {
        let tune = match self.occasion {
            Occasion::Attract(_) => art::PARLOUR,
            _ if self.sitting.game.tiles_left() == 0 => art::LAST_TILES,
            _ => art::MUSING,
        };
        // A cross-fade would mix two tunes while an opponent thinks.
        tick.music().play(tune);
    }

    fn save(&self, tick: &mut Tick, ladder: &mut Ladder) {
        if self.occasion == Occasion::Real
            && let Err(error) = tick.save(&self.sitting)
        {
            let is_newer = error == SaveError::Newer;
            ladder.trouble = Some(if is_newer { text::SAVE_NEWER } else { text::SAVE_FAILED });
        }
    }

    /// The seat whose hand `viewer` may see. Where no person plays, there is nothing to hide.
    pub(crate) fn seen_by(&self, viewer: usize) -> Option<u8> {
        if !self.sitting.players().any(Who::is_person) {
            return Some(self.actor());
        }
        let mut theirs = self.sitting.people_on(viewer);
        let first = theirs.next()?;
        if theirs.next().is_none() {
            return Some(first);
        }
        self.holder.filter(|&seat| usize::from(self.sitting.at(seat).pad) == viewer)
    }

    /// The seat that everyone is watching: the one to move, or the one that has just moved.
    fn actor(&self) -> u8 {
        let has_moved = matches!(self.phase.state(), Phase::Resting | Phase::Over);
        if has_moved { self.last.seat } else { self.sitting.game.seat() }
    }

    /// The first slot of `seat` whose tile is still coming from the bag.
    fn first_new_slot(&self, seat: u8) -> usize {
        match self.phase.state() {
            Phase::Opening => 0,
            Phase::Resting if seat == self.last.seat => self.last.kept.into(),
            _ => HAND,
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, mouse: &Mouse, ladder: &Ladder) {
        let seen = self.seen_by(frame.viewer());
        // The cursor and the spots would give a tile away.
        let is_mover = seen == Some(self.sitting.game.seat());
        self.draw_board(frame, is_mover);
        self.draw_sides(frame, seen);
        self.draw_flight(frame);
        // The first frame has the art to load, so the words wait for the next.
        if age == Ticks::ZERO {
            return;
        }
        self.draw_strip(frame, is_mover, mouse, ladder);
        self.label_sides(frame, ladder);
        if let Some(menu) = &self.menu {
            self.draw_menu(frame, menu);
        } else if self.phase.state() == Phase::HandOver {
            self.draw_hand_over(frame, ladder);
        } else if let Occasion::Lesson(lesson) = self.occasion {
            lesson.draw(frame);
        }
    }
}
