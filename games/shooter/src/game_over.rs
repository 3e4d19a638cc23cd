//! The end of a flight: initials for a high score, or else the way to another try.

use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, NameEntry, Row};

use crate::Screen;
use crate::art::{self, text};
use crate::flight::{Flight, Stage, Tally};
use crate::high_scores::{HighScores, INITIALS};

/// A player who is still pressing fire must not answer by accident.
const DEAF_FOR: Ticks = Ticks(30);

#[derive(State)]
pub(crate) struct GameOver {
    tally: Tally,
    /// How many sectors were cleared.
    sectors: u16,
    /// Only practice can end that way.
    is_won: bool,
    entry: Option<NameEntry<INITIALS>>,
    menu: Menu,
}

impl GameOver {
    pub(crate) fn start(&mut self, tick: &mut Tick, flight: &Flight, scores: &HighScores) {
        let (tally, is_won) = (flight.result(), !flight.is_lost());
        let place = scores.place_for(tally.score).filter(|_| flight.can_earn_a_high_score());
        let entry = place.map(|_| NameEntry::new(scores.last_initials()));
        *self = Self { tally, sectors: flight.sector.number, is_won, entry, menu: Menu::BLANK };
        tick.music().play(if is_won { art::HALL } else { art::GAME_OVER });
    }

    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        age: Ticks,
        scores: &mut HighScores,
    ) -> Option<Screen> {
        if age < DEAF_FOR {
            return None;
        }
        if let Some(entry) = &mut self.entry {
            return entry.update(tick, 0).then(|| {
                scores.add(tick, entry.name(), self.tally.score, self.sectors);
                Screen::HighScores
            });
        }
        match self.menu.update(tick, 0, &rows())? {
            Answer::Chose(screen) => Some(screen),
            _ => Some(Screen::Title),
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks) {
        let Tally { score, kills, time } = self.tally;
        let stage = Stage::after(frame.content(), self.sectors);
        let [score_label, sector_label, kills_label, time_label] =
            [text::SCORE, text::SECTOR, text::KILLS, text::TIME]
                .map(|label| frame.content().text(label));
        let (minutes, seconds) = (time.0 / 3600, time.0 / 60 % 60);
        frame.tint(Colour::BLACK, Fx::ratio(1, 64) * age.0.min(40) as i32);
        let (verdict, ink) = if self.is_won {
            (text::SECTOR_CLEAR, Ink::Green)
        } else {
            (text::GAME_OVER, Ink::Red)
        };
        frame.text(verdict, (WIDTH / 2, 14)).heading().centred().ink(ink);
        frame.text(format_args!("{score_label} {score}"), (WIDTH / 2, 36)).centred().ink(Ink::Gold);
        let details = format_args!(
            "{sector_label} {stage}   {kills_label} {kills}   {time_label} {minutes}:{seconds:02}"
        );
        frame.text(details, (WIDTH / 2, 49)).centred();
        if age < DEAF_FOR {
            return;
        }
        if let Some(entry) = &self.entry {
            frame.panel(Cells::new(4, 9, 22, 10));
            frame.text(text::NEW_HIGH_SCORE, (WIDTH / 2, 78)).centred().ink(Ink::Green);
            entry.draw(frame, (WIDTH / 2, 112));
        } else {
            self.menu.draw(frame, Cells::new(8, 10, 14, 5), &rows());
        }
    }
}

fn rows() -> [Row<'static, Screen>; 2] {
    [Row::action(Screen::Retry, text::RETRY), Row::action(Screen::Title, text::TO_TITLE)]
}
