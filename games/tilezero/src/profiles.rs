//! The four profiles, and what each has done.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, Row, stepped};
use tilezero_rules::Opponent;

use crate::art::{self, text};
use crate::cast::{Mood, Who};
use crate::ladder::{Ladder, PROFILES};
use crate::menus::{self, Question};
use crate::play::{Play, Sitting};
use crate::{Screen, decor};

const MENU: Cells = menus::area(6, 10, 18, 5);

#[derive(Clone, Copy)]
enum Item {
    Profile,
    Erase,
    Open(Screen),
}

#[derive(State)]
pub(crate) struct Profiles {
    shown: u8,
    pub(crate) menu: Menu,
    question: Option<Question>,
}

impl Profiles {
    pub(crate) fn shown(&self) -> u8 {
        self.shown
    }

    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        play: &mut Play,
        ladder: &mut Ladder,
    ) -> Option<Screen> {
        if let Some(question) = &mut self.question {
            if question.update(tick, (0, mouse))? {
                ladder.erase(self.shown);
                // Its saved match must not count for whoever has the profile next.
                let erased = Who::Profile(self.shown);
                if play.resume(tick, ladder) && play.sitting.players().any(|who| who == erased) {
                    _ = tick.erase::<Sitting>();
                }
            }
            self.question = None;
            return None;
        }
        let rows = self.rows(ladder);
        match menus::follow(&mut self.menu, tick, (0, mouse), MENU, &rows)? {
            Answer::Stepped(_, step) => {
                self.shown = stepped(self.shown.into(), step.into(), PROFILES) as u8;
            }
            Answer::Chose(Item::Erase) => self.question = Some(Question::ON_SCREEN),
            Answer::Chose(Item::Open(screen)) => return Some(screen),
            _ => return Some(Screen::Title),
        }
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, ladder: &Ladder) {
        decor::wallpaper(frame);
        if let Some(question) = &self.question {
            Who::Profile(self.shown).draw(frame, (WIDTH / 2, 24), Mood::Sorry);
            return question.draw(frame, text::ASK_ERASE);
        }
        frame.panel(Cells::new(1, 1, 28, 9));
        Who::Profile(self.shown).draw(frame, (34, 32), Mood::Calm).on_top();
        let career = ladder.career(self.shown);
        for opponent in Opponent::ALL {
            let x = 22 + 30 * i32::from(opponent.index());
            frame.sprite(art::MINIATURE, (x, 64)).frame(opponent.index().into()).on_top();
            let is_beaten = ladder.wins_against(self.shown, opponent) > 0;
            frame.sprite(art::STAR, (x + 13, 64)).frame((!is_beaten).into()).on_top();
        }
        if age == Ticks::ZERO {
            return;
        }
        let [rating, won, best, streak] =
            [text::RATING, text::WON, text::BEST, text::STREAK].map(|id| frame.content().text(id));
        frame.text(ladder.name(self.shown), (58, 13)).heading().ink(Ink::Gold);
        let points = ladder.points(self.shown);
        frame.text(format_args!("{rating} {points}"), (222, 15)).right().ink(Ink::Green);
        let (wins, played, score, run) = career.map_or((0, 0, 0, 0), |it| {
            (it.total.wins, it.total.played(), it.best_score, it.best_streak)
        });
        frame.text(format_args!("{won} {wins}/{played}"), (58, 29));
        frame.text(format_args!("{best} {score}    {streak} {run}"), (58, 41));
        if age > Ticks(1) {
            self.menu.draw(frame, MENU, &self.rows(ladder));
        }
    }

    fn rows<'a>(&self, ladder: &'a Ladder) -> [Row<'a, Item>; 5] {
        [
            Row::choice(Item::Profile, text::PROFILE, ladder.name(self.shown)),
            Row::action(Item::Open(Screen::Chart), text::CHART),
            Row::action(Item::Open(Screen::Naming), text::RENAME),
            Row::action(Item::Erase, text::ERASE),
            Row::action(Item::Open(Screen::Title), text::BACK),
        ]
    }
}
