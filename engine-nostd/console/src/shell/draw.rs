//! The panel, top to bottom: answers, the line and the list. The watches are below it.

use core::fmt::{self, Write};

use super::line::{self, WATCH, Wanted};
use super::run::Usage;
use super::values::{Allowed, Shown};
use super::{Commands, MAX_ANSWERS, Shell};
use crate::math::Fx;
use crate::text::Ink;
use crate::video::{Cells, Colour, Frame, HEIGHT, WIDTH};

const PANEL: Cells = Cells::new(0, 0, 30, 14);
const MARGIN_PX: i32 = 8;
const ROW_PX: i32 = 12;
const INDENT_PX: i32 = 10;
const TEXT_PX: i32 = WIDTH - 2 * MARGIN_PX - INDENT_PX;
const LINE_ROW: usize = MAX_ANSWERS;
const LIST_ROWS: usize = 4;
const BLINK_TICKS: u32 = 16;

impl Shell {
    #[cold]
    #[inline(never)]
    pub(super) fn draw(&self, world: &dyn Commands, frame: &mut Frame) {
        frame.camera((0, 0));
        if self.is_open {
            frame.fade(Colour::BLACK, Fx::ZERO);
            frame.clear_text_above(PANEL.size().y);
            frame.ask_for_typing();
            frame.panel(PANEL);
            self.draw_answers(frame);
            self.draw_line(frame);
            self.draw_list(world, frame);
        }
        for (row, &index) in (1..).zip(self.watches.iter().rev()) {
            let at = (WIDTH - 2, HEIGHT - 1 - row * ROW_PX);
            frame.text(format_args!("{}", Described(world, index)), at).right();
        }
    }

    fn draw_answers(&self, frame: &mut Frame) {
        if self.answers.is_empty() {
            draw_row(frame, 0, "", Ink::Blue, format_args!("✚     Ⓐ ✓     Ⓑ ←     Ⓡ {WATCH}"));
        }
        for (row, answer) in (LINE_ROW - self.answers.len()..).zip(&self.answers) {
            let ink = if answer.is_refusal { Ink::Red } else { Ink::Green };
            draw_row(frame, row, "", ink, format_args!("{}", answer.text));
        }
    }

    fn draw_line(&self, frame: &mut Frame) {
        // The end of a line that is too wide is what is being written.
        let mut rest = self.line.0.chars();
        let width_px = loop {
            match frame.content().measure(rest.as_str(), WIDTH) {
                size if size.x <= TEXT_PX - INDENT_PX && size.y < 2 * ROW_PX => break size.x,
                _ => rest.next(),
            };
        };
        draw_row(frame, LINE_ROW, ">", Ink::White, format_args!("{}", rest.as_str()));
        if self.cursor <= 0 && frame.now().blink(BLINK_TICKS) {
            frame.text("_", (MARGIN_PX + INDENT_PX + width_px, row_top(LINE_ROW))).ink(Ink::Gold);
        }
    }

    fn draw_list(&self, world: &dyn Commands, frame: &mut Frame) {
        let entries = world.entries();
        let wanted = self.line.wanted(entries, self.line.place());
        let names = self.line.completions(entries);
        let count = names.clone().count();
        let chosen = usize::try_from(self.cursor).ok().and_then(|cursor| cursor.checked_sub(1));
        if let (Wanted::Value(name, shape), None) = (wanted, chosen) {
            let hint = format_args!("{name}:{}", Allowed(shape));
            return draw_row(frame, LINE_ROW + 1, "", Ink::Blue, hint);
        }
        let first = chosen.unwrap_or(0).saturating_sub(1).min(count.saturating_sub(LIST_ROWS));
        for (place, name) in names.enumerate().skip(first).take(LIST_ROWS) {
            let row = LINE_ROW + 1 + place - first;
            let (mark, ink) = match place {
                _ if Some(place) == chosen => ("▶", Ink::Gold),
                _ if place + 1 == first + LIST_ROWS && place + 1 < count => ("▼", Ink::Grey),
                _ => ("", Ink::Grey),
            };
            match line::find(entries, name).filter(|_| !matches!(wanted, Wanted::Value(..))) {
                Some((index, _)) => {
                    draw_row(frame, row, mark, ink, format_args!("{}", Described(world, index)));
                }
                None => draw_row(frame, row, mark, ink, format_args!("{name}")),
            }
        }
    }
}

fn row_top(row: usize) -> i32 {
    MARGIN_PX - 1 + row as i32 * ROW_PX
}

/// Draws `mark`, and as many of the `words` as fit after it.
fn draw_row(frame: &mut Frame, row: usize, mark: &str, ink: Ink, words: fmt::Arguments<'_>) {
    let mut text = heapless::String::<64>::new();
    _ = text.write_fmt(words);
    let shown = frame.content().first_line(&text, TEXT_PX);
    for (words, x) in [(mark, MARGIN_PX), (shown, MARGIN_PX + INDENT_PX)] {
        if !words.is_empty() {
            frame.text(words, (x, row_top(row))).ink(ink);
        }
    }
}

/// An entry with its value, or else with the names of its arguments.
struct Described<'a>(&'a dyn Commands, u8);

impl fmt::Display for Described<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(world, index) = *self;
        let Some(entry) = world.entries().get(usize::from(index)) else { return Ok(()) };
        match entry.answer.zip(world.peek(index)) {
            Some((shape, word)) => write!(f, "{} = {}", entry.name, Shown(shape, word)),
            None => Usage(entry).fmt(f),
        }
    }
}
