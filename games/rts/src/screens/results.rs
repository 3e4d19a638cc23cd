//! How a battle went, and what comes next.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, Row};
use pockstep_strategy::Owner;
use pockstep_strategy::ai::Skill;

use super::answer;
use super::skirmish::TEAM_COLOURS;
use crate::Screen;
use crate::art::{self, text};
use crate::plan::{COLONIES, Venue};
use crate::play::{Outcome, Phase, Play};
use crate::progress::Progress;
use crate::words::{Clock, draw_speech};

const AREA: Cells = Cells::new(7, 15, 16, 5);
/// Each column's heading and right edge.
const COLUMNS: [(TextId, i32); 4] =
    [(text::ORE_MINED, 118), (text::MADE, 154), (text::LOST, 190), (text::DESTROYED, 232)];

#[derive(State)]
pub(crate) struct Results {
    menu: Menu,
    outcome: Outcome,
}

impl Results {
    /// Notes what the battle has changed for good.
    pub(crate) fn open(&mut self, tick: &mut Tick, play: &mut Play, progress: &mut Progress) {
        let Phase::Over { outcome, .. } = play.phase else { return };
        *self = Self { menu: Menu::BLANK, outcome };
        if outcome == Outcome::Victory {
            play.keeper.discard(tick);
            if let Venue::Mission(number) = play.plan.venue {
                progress.win(number, play.war.length());
            }
        }
        let battle = &play.war.battle;
        let is_rival = |&player: &Owner| {
            battle.player(player).team() != battle.player(Owner::PLAYERS[0]).team()
        };
        let mut rivals =
            Owner::PLAYERS.into_iter().filter(is_rival).filter_map(|it| play.war.commander(it));
        if let Some(pupil) = rivals.find(|ai| ai.skill() == Skill::Hard && !play.plan.is_watched())
        {
            progress.lessons = pupil.lessons();
        }
    }

    pub(crate) fn update(&mut self, tick: &mut Tick, mouse: &Mouse, play: &Play) -> Option<Screen> {
        let rows = self.rows(tick.content(), play.plan.venue);
        match answer(&mut self.menu, tick, mouse, AREA, &rows)? {
            Answer::Chose(screen) => Some(screen),
            _ => None,
        }
    }

    fn rows(&self, content: &Pack, venue: Venue) -> [Row<'static, Screen>; 2] {
        let again = Row::action(Screen::Retry, text::RESTART);
        match venue {
            Venue::Mission(number) if self.outcome == Outcome::Victory => {
                let is_last =
                    usize::from(number) + 1 == content.table(art::CAMPAIGN).missions.len();
                let next = if is_last { Screen::Ending } else { Screen::NextBriefing };
                [Row::action(next, text::CONTINUE), again]
            }
            _ => [again, Row::action(Screen::Title, text::QUIT)],
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, play: &Play) {
        let (content, battle) = (*frame.content(), &play.war.battle);
        let (words, ink) = play.outcome_for(frame.viewer()).unwrap_or(self.outcome).heading();
        if age == Ticks::ZERO {
            return;
        }
        let chapter = play.plan.venue.chapter(&content);
        let players = Owner::PLAYERS.into_iter().filter(|&it| battle.player(it).team().is_some());
        frame.text(words, (WIDTH / 2, 3)).heading().centred().ink(ink);
        frame.panel(Cells::new(0, 3, 30, 2 + (players.clone().count() as u8 * 14 + 13) / 8));
        frame.text(format_args!("{}", Clock(play.war.length())), (8, 28)).ink(Ink::Blue);
        for (heading, right) in COLUMNS {
            frame.text(heading, (right, 28)).right().ink(Ink::Blue);
        }
        // The rows come one by one, which spreads the work of setting them.
        for (y, owner) in (42..).step_by(14).zip(players).take(age.0 as usize / 4) {
            let (player, seat) = (battle.player(owner), owner.index());
            let ink =
                if player.team() == play.war.mission.board.winner { Ink::Gold } else { Ink::White };
            frame.sprite(art::ICON_TROOPER, (14, y + 6)).palette(TEAM_COLOURS[seat]).on_top();
            frame.text(COLONIES[seat], (25, y)).ink(ink);
            let tally = player.tally();
            let figures = [tally.ore, tally.made.into(), tally.lost.into(), tally.destroyed.into()];
            for (figure, (_, right)) in figures.into_iter().zip(COLUMNS) {
                frame.text(format_args!("{figure}"), (right, y)).right().ink(ink);
            }
        }
        if let Some(chapter) = chapter.filter(|_| age > Ticks(16)) {
            let line =
                if self.outcome == Outcome::Victory { chapter.praise } else { chapter.advice };
            draw_speech(frame, Cells::new(0, 11, 30, 4), line);
        }
        if age > Ticks(1) {
            self.menu.draw(frame, AREA, &self.rows(&content, play.plan.venue));
        }
    }
}
