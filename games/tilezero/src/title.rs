//! The title screen and its menu.

use pockstep::heapless::Vec;
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Menu, Row};

use crate::art::{self, text};
use crate::cast::Mood;
use crate::ladder::Ladder;
use crate::menus::{self, Question};
use crate::play::{Play, Sitting};
use crate::{Screen, decor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Continue,
    Play,
    Learn,
    Open(Screen),
}

#[derive(State)]
pub(crate) struct Title {
    pub(crate) menu: Menu,
    question: Option<Question>,
    has_match: bool,
    has_launcher: bool,
    idle: Ticks,
}

impl Title {
    pub(crate) fn start(&mut self, tick: &mut Tick, from: Screen) {
        // The cursor stays on a page that was only looked at.
        let menu =
            if matches!(from, Screen::Help | Screen::Profiles) { self.menu } else { Menu::BLANK };
        let (has_match, has_launcher) = (tick.has_slot::<Sitting>(0), tick.has_launcher());
        *self = Self { menu, has_match, has_launcher, ..Self::BLANK };
        tick.music().play(art::PARLOUR);
    }

    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        play: &mut Play,
        ladder: &mut Ladder,
    ) -> Option<Screen> {
        if let Some(question) = &mut self.question {
            if !question.update(tick, (0, mouse))? {
                self.question = None;
                return None;
            }
            if play.resume(tick, ladder) {
                play.sitting.give_up(tick, ladder);
            }
            return Some(Screen::SetUp);
        }
        self.idle.count_up();
        if tick.pad(0).held(Buttons::ANY) || mouse.pointed().is_some() {
            self.idle = Ticks::ZERO;
        } else if self.idle >= tick.content().table(art::TIMING).attract_after {
            play.show_off(tick);
            return Some(Screen::Play);
        }
        let rows = self.rows();
        let answer = menus::follow(&mut self.menu, tick, (0, mouse), area(rows.len()), &rows)?;
        match answer {
            Answer::Chose(Item::Continue) => {
                self.has_match = play.resume(tick, ladder);
                self.has_match.then_some(Screen::Play)
            }
            Answer::Chose(Item::Play) if self.has_match => {
                self.question = Some(Question::ON_SCREEN);
                None
            }
            Answer::Chose(Item::Play) => Some(Screen::SetUp),
            Answer::Chose(Item::Learn) => {
                play.teach();
                Some(Screen::Play)
            }
            Answer::Chose(Item::Open(screen)) => Some(screen),
            _ => self.has_launcher.then_some(Screen::Exit),
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, ladder: &Ladder) {
        decor::stage(frame, age);
        for letter in 0..8 {
            // The letters drop in one by one, and then a ripple runs along them.
            let to_go = (14 + 3 * letter - age.0.min(99) as i32).clamp(0, 14);
            let ripple = (age.0 % 256) as i32 - 120 - 4 * letter;
            let hop_px = if (0..12).contains(&ripple) { ripple * (12 - ripple) / 9 } else { 0 };
            let at = (26 + 26 * letter + 6 * (letter / 4), 18 - to_go * to_go / 4 - hop_px);
            frame.sprite(art::LOGO, at).frame(letter as u16);
        }
        decor::line_of_opponents(frame, age, Mood::Calm);
        // The first frame has the art to load, so the words wait for the next.
        if age == Ticks::ZERO {
            return;
        }
        if let Some(question) = &self.question {
            question.draw(frame, text::ASK_REPLACE);
        } else {
            let rows = self.rows();
            self.menu.draw(frame, area(rows.len()), &rows);
        }
        if let Some(words) = ladder.trouble {
            frame.panel(Cells::new(0, 17, 30, 3));
            frame.text(words, (WIDTH / 2, 141)).centred().ink(Ink::Red);
        }
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = (Item, TextId)> {
        let items = [
            (Item::Continue, text::CONTINUE),
            (Item::Play, if self.has_match { text::NEW_MATCH } else { text::PLAY }),
            (Item::Learn, text::LEARN),
            (Item::Open(Screen::Help), text::HELP),
            (Item::Open(Screen::Profiles), text::PROFILES),
            (Item::Open(Screen::Exit), text::EXIT),
        ];
        items.into_iter().take(5 + usize::from(self.has_launcher)).skip((!self.has_match).into())
    }

    fn rows(&self) -> Vec<Row<'static, Item>, 6> {
        self.items().map(|(item, label)| Row::action(item, label)).collect()
    }
}

fn area(rows: usize) -> Cells {
    menus::area(7, if rows > 5 { 4 } else { 10 - rows as u8 }, 16, rows)
}
