//! A box of text: wrapped, paged and typed out, with a portrait and choices.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Cue, Menu, Row};

use crate::tables::Person;

/// The most lines that one text can have.
pub const MAX_LINES: usize = 24;
/// The most answers to one question.
pub const MAX_OPTIONS: usize = 4;
const PAGE_LINES: usize = 3;
const LINE_PX: i32 = 13;
const MARGIN_PX: i32 = 10;
const PORTRAIT_PX: i32 = 42;
/// How wide the text is beside a portrait.
pub(crate) const NARROW_PX: i32 = WIDTH - 2 * MARGIN_PX - PORTRAIT_PX;
/// How long the answers ignore the pad, so that a hurried press does not pick one.
const GUARD_TICKS: u8 = 8;

/// Who speaks. A blank one is the narrator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Speaker {
    /// Shown over the text.
    pub name: TextId,
    /// Shown beside it.
    pub portrait: SpriteId,
    /// Plays as it is typed.
    pub voice: SoundId,
}

impl From<&Person> for Speaker {
    fn from(person: &Person) -> Self {
        Self { name: person.name, portrait: person.portrait, voice: person.voice }
    }
}

/// One text that is being read. A blank one is closed.
///
/// It has as many pages as its longest translation needs, and each language spreads its lines over
/// them all. So the same presses read it in every language.
#[derive(Clone, Debug, State)]
pub struct Dialogue {
    speaker: Speaker,
    text: TextId,
    page: u8,
    pages: u8,
    /// The ticks since the page began, and how many its typing takes.
    age: u8,
    typing_ticks: u8,
    options: Vec<TextId, MAX_OPTIONS>,
    menu: Menu,
}

impl Dialogue {
    /// Starts to show `text`. With `options` it is a question, and B picks the last of them.
    pub fn open(&mut self, content: &Pack, speaker: Speaker, text: TextId, options: &[TextId]) {
        *self = Self { speaker, text, ..Self::BLANK };
        self.options.extend(options.iter().copied().take(MAX_OPTIONS));
        let lines = content.languages(text).map(|it| self.lines(&content.in_language(it)).len());
        self.pages = lines.max().unwrap_or(0).div_ceil(PAGE_LINES).max(1) as u8;
        self.turn_to(content, 0);
    }

    /// Closes it, unanswered.
    pub fn close(&mut self) {
        self.pages = 0;
    }

    /// Whether it is showing.
    pub fn is_open(&self) -> bool {
        self.pages > 0
    }

    /// The answers that it offers, or will on its last page.
    pub fn options(&self) -> &[TextId] {
        &self.options
    }

    /// The answer that the cursor is on, from 0, while it waits for one.
    pub fn choice(&self) -> Option<usize> {
        let is_asking = self.page + 1 == self.pages && self.age > self.typing_ticks;
        (is_asking && !self.options.is_empty()).then(|| self.menu.row())
    }

    /// Follows pad 0 for a tick: A or B finishes a page or turns it, and Start skips to the end.
    /// When it closes, it gives the answer, from 1, or 0 if it asked nothing.
    pub fn update(&mut self, tick: &mut Tick) -> Option<u8> {
        if !self.is_open() {
            return None;
        }
        let (pad, content) = (tick.pad(0), *tick.content());
        self.age = self.age.saturating_add(1);
        if self.choice().is_some() {
            return (self.age > self.typing_ticks + GUARD_TICKS).then(|| self.choose(tick))?;
        }
        if pad.pressed(Buttons::START) {
            self.turn_to(&content, self.pages - u8::from(!self.options.is_empty()));
            self.age = self.typing_ticks;
        } else if !pad.pressed(Buttons::A | Buttons::B) {
            if self.age < self.typing_ticks && self.age & 3 == 1 {
                tick.play(self.speaker.voice).priority(64);
            }
        } else if self.age < self.typing_ticks {
            self.age = self.typing_ticks;
        } else {
            Cue::Move.play(tick);
            self.turn_to(&content, self.page + 1);
        }
        (self.page >= self.pages).then(|| self.close()).map(|()| 0)
    }

    /// Draws it at the bottom of the screen, or else under the status bar.
    pub fn draw(&self, frame: &mut Frame, is_low: bool) {
        if !self.is_open() {
            return;
        }
        let Speaker { name, portrait, .. } = self.speaker;
        let rows = 7 + u8::from(name != TextId::BLANK);
        let top = if is_low { 20 - rows } else { 2 };
        let area = Cells::new(0, top, 30, rows);
        let (left, mut y) = (WIDTH - MARGIN_PX - self.wrap_px(), area.corner().y + 8);
        frame.camera((0, 0));
        frame.panel(area);
        let (middle, now) = (area.corner().y + area.size().y / 2, frame.now());
        frame.sprite(portrait, (7 + PORTRAIT_PX / 2, middle)).on_top();
        if name != TextId::BLANK {
            frame.text(name, (left, y - 3)).ink(Ink::Gold);
            y += LINE_PX - 3;
        }

        let lines = self.lines(frame.content());
        let lines = self.on_page(&lines);
        let mut typed: usize = lines.iter().map(|line| line.len()).sum();
        if self.age < self.typing_ticks {
            typed = typed * usize::from(self.age) / usize::from(self.typing_ticks);
        }
        for line in lines {
            frame.text(&line[..line.floor_char_boundary(typed)], (left, y));
            (typed, y) = (typed.saturating_sub(line.len()), y + LINE_PX);
        }

        if self.choice().is_some() {
            let widths = self.options.iter().map(|&it| frame.content().measure(it, WIDTH).x);
            let width = ((widths.max().unwrap_or(0) + 35) >> 3).min(30) as u8;
            let height = [3, 5, 7, 8][self.options.len() - 1];
            let y = if is_low { top - height } else { top + rows };
            self.menu.draw(frame, Cells::new(30 - width, y, width, height), &self.rows());
        } else if self.age >= self.typing_ticks {
            let bob = i32::from(now.blink(32));
            frame
                .text("▼", (WIDTH - 14, area.corner().y + area.size().y - 16 + bob))
                .ink(Ink::Gold);
        }
    }

    fn choose(&mut self, tick: &mut Tick) -> Option<u8> {
        let answer = match self.menu.update(tick, 0, &self.rows())? {
            Answer::Chose(number) => number,
            _ => self.options.len() as u8,
        };
        self.close();
        Some(answer)
    }

    fn rows(&self) -> Vec<Row<'static, u8>, MAX_OPTIONS> {
        (1..).zip(&self.options).map(|(number, &text)| Row::action(number, text)).collect()
    }

    fn turn_to(&mut self, content: &Pack, page: u8) {
        (self.page, self.age) = (page, 0);
        if page < self.pages {
            let bytes: usize = self.on_page(&self.lines(content)).iter().map(|it| it.len()).sum();
            self.typing_ticks = (bytes * 3 / 4).clamp(1, 200) as u8;
        }
    }

    fn wrap_px(&self) -> i32 {
        NARROW_PX + if self.speaker.portrait == SpriteId::BLANK { PORTRAIT_PX } else { 0 }
    }

    fn lines(&self, content: &Pack) -> Vec<&'static str, MAX_LINES> {
        let mut lines = Vec::new();
        content.wrap(content.text(self.text), self.wrap_px(), |line| _ = lines.push(line));
        lines
    }

    /// This page's share of `lines`. If there are too few to go round, one shows twice.
    fn on_page<'a>(&self, lines: &'a [&'static str]) -> &'a [&'static str] {
        let start = |page: u8| (lines.len() * usize::from(page)).div_ceil(self.pages.max(1).into());
        let end = start(self.page + 1);
        lines.get(start(self.page).min(end.saturating_sub(1))..end).unwrap_or(&[])
    }
}
