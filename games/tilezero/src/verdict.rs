//! The result of a match.

use pockstep::heapless::Vec;
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Key, Menu, Row};
use tilezero_rules::{MAX_PLAYERS, Opponent};

use crate::art::{self, text};
use crate::cast::{Mood, Who};
use crate::ladder::Ladder;
use crate::play::Play;
use crate::{Screen, decor, menus};

/// A player who is still pressing A must not answer by accident.
const DEAF_FOR: Ticks = Ticks(30);
/// After a profile's first win against the master, it is shown for this long before the ending.
const BEFORE_ENDING: Ticks = Ticks::seconds(5);
/// By this time the rating has run up or down to its new figure, in sixteen steps.
const SETTLED: Ticks = Ticks(108);
const STEP_TICKS: u32 = 4;
/// What each opponent says when it has won and when it has not, in the order of [`Opponent::ALL`].
pub(crate) const REMARKS: [[TextId; 2]; 7] = [
    [text::PIP_WINS, text::PIP_LOSES],
    [text::CLOVER_WINS, text::CLOVER_LOSES],
    [text::IRIS_WINS, text::IRIS_LOSES],
    [text::MASON_WINS, text::MASON_LOSES],
    [text::RUSTY_WINS, text::RUSTY_LOSES],
    [text::SABLE_WINS, text::SABLE_LOSES],
    [text::ZERO_WINS, text::ZERO_LOSES],
];

#[derive(State)]
pub(crate) struct Verdict {
    scores: Vec<(Who, u16), MAX_PLAYERS>,
    winner: Option<u8>,
    /// The profile of a rated match, and its rating before.
    rated: Option<(u8, i32)>,
    is_crowning: bool,
    pub(crate) menu: Menu,
}

impl Verdict {
    pub(crate) fn start(&mut self, tick: &mut Tick, play: &Play, ladder: &Ladder) {
        let (sitting, game) = (&play.sitting, &play.sitting.game);
        self.scores = sitting.players().zip(0..).map(|(who, at)| (who, game.score(at))).collect();
        (self.winner, self.menu) = (game.winner(), Menu::BLANK);
        self.rated = sitting.rated().map(|(profile, _)| (profile, play.points_before));
        let has_lost = !self.has_person_won() && sitting.players().any(Who::is_person);
        self.is_crowning = !has_lost
            && sitting.rated().is_some_and(|(profile, opponent)| {
                opponent == Opponent::Master && ladder.wins_against(profile, opponent) == 1
            });
        tick.music().play(if has_lost { art::LOST } else { art::WON });
    }

    /// Whose match it was, if it was rated.
    pub(crate) fn profile(&self) -> u8 {
        self.rated.map_or(0, |(profile, _)| profile)
    }

    pub(crate) fn update(&mut self, tick: &mut Tick, mouse: &Mouse, age: Ticks) -> Option<Screen> {
        if tick.music().playing().is_none() {
            tick.music().play(art::PARLOUR);
        }
        if self.is_crowning {
            let is_pressed = tick.pad(0).pressed(Key::Accept) || mouse.clicked().is_some();
            return (age >= if is_pressed { SETTLED } else { BEFORE_ENDING })
                .then_some(Screen::Ending);
        }
        if age < DEAF_FOR {
            return None;
        }
        let rows = self.rows();
        match menus::follow(&mut self.menu, tick, (0, mouse), area(rows.len()), &rows)? {
            Answer::Chose(screen) => Some(screen),
            _ => Some(Screen::Title),
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, ladder: &Ladder) {
        let content = *frame.content();
        decor::stage(frame, age);
        decor::ledge(frame, 54);
        for (seat, &(who, score)) in (0..).zip(&self.scores) {
            let x = WIDTH / 2 + 26 + 52 * i32::from(seat) - 26 * self.scores.len() as i32;
            let has_won = self.winner == Some(seat);
            let mood =
                self.winner.map_or(Mood::Calm, |_| if has_won { Mood::Glad } else { Mood::Sorry });
            who.draw(frame, (x, 38 + i32::from(has_won && age.blink(16))), mood)
                .behind(Layer::Near);
            if has_won {
                frame.sprite(art::STAR, (x - 20, 28));
            }
            let ink = if has_won { Ink::Gold } else { Ink::White };
            frame.text(format_args!("{score}"), (x, 56)).heading().centred().ink(ink);
        }
        if self.has_person_won() {
            decor::confetti(frame, age);
        }
        if age == Ticks::ZERO {
            return;
        }
        let winner = self.winning().map(|who| who.name(&content, ladder));
        let (name, gap, words) =
            winner.map_or(("", "", text::DRAW), |name| (name, " ", text::WINS));
        let heading = format_args!("{name}{gap}{}", content.text(words));
        frame.text(heading, (WIDTH / 2, 2)).heading().centred().ink(Ink::Gold);
        if let Some(remark) = self.remark().filter(|_| age > Ticks(8)) {
            frame.text(remark, (WIDTH / 2, 76)).centred();
        }
        if age < DEAF_FOR {
            return;
        }
        if let Some((profile, before)) = self.rated {
            let (label, now) = (content.text(text::RATING), ladder.points(profile));
            let ink = if now < before { Ink::Red } else { Ink::Green };
            let steps_left = (SETTLED.0.saturating_sub(age.0) / STEP_TICKS).min(16) as i32;
            let now = now - (now - before) * steps_left / 16;
            let change = format_args!("{label} {before} → {now}  ({:+})", now - before);
            frame.text(change, (WIDTH / 2, 90)).centred().ink(ink);
        } else {
            frame.text(text::NOT_RATED, (WIDTH / 2, 90)).centred().ink(Ink::Grey);
        }
        if !self.is_crowning && age > DEAF_FOR {
            let rows = self.rows();
            self.menu.draw(frame, area(rows.len()), &rows);
        }
    }

    /// The word of the opponent that won, or else of the first at the table.
    pub(crate) fn remark(&self) -> Option<TextId> {
        let winner = self.winning()?.opponent();
        let speaker = winner.or_else(|| self.scores.iter().find_map(|(who, _)| who.opponent()))?;
        Some(REMARKS[usize::from(speaker.index())][usize::from(winner.is_none())])
    }

    fn winning(&self) -> Option<Who> {
        Some(self.scores.get(usize::from(self.winner?))?.0)
    }

    fn has_person_won(&self) -> bool {
        self.winning().is_some_and(Who::is_person)
    }

    fn rows(&self) -> Vec<Row<'static, Screen>, 3> {
        let chart = self.rated.map(|_| Row::action(Screen::Chart, text::CHART));
        let again = Row::action(Screen::Play, text::AGAIN);
        [again]
            .into_iter()
            .chain(chart)
            .chain([Row::action(Screen::Title, text::TO_TITLE)])
            .collect()
    }
}

fn area(rows: usize) -> Cells {
    menus::area(7, 13, 16, rows)
}
