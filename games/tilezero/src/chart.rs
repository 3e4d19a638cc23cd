//! A profile's rating over its past matches, each marked with its opponent's face.

use pockstep::heapless::Vec;
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Cue, Key};
use pockstep::video::{Canvas, Pen};

use crate::art::{self, text};
use crate::cast::{Mood, Who};
use crate::ladder::{Bout, Ladder};
use crate::{Screen, menus};

/// How many matches show at once.
const SHOWN: usize = 18;
const PITCH_PX: i32 = 10;
const PLOT: Cells = Cells::new(6, 4, 23, 11);
/// The heights in the plot of its three rules, and of the row of wins and losses under them.
const RULES_Y: [i32; 3] = [6, 38, 70];
const RESULTS_Y: i32 = 80;
/// The colours of `palettes/chart.png`.
const PENS: [Pen; 4] = [Pen(1), Pen(2), Pen(3), Pen(4)];

#[derive(State)]
pub(crate) struct Chart {
    profile: u8,
    back: Screen,
    /// The first match that shows, and the one that is described.
    first: u8,
    chosen: u8,
}

impl Chart {
    pub(crate) fn start(&mut self, profile: u8, back: Screen, ladder: &Ladder) {
        let count = ladder.bout_count(profile);
        let (first, chosen) = (count.saturating_sub(SHOWN as u8), count.saturating_sub(1));
        *self = Self { profile, back, first, chosen };
    }

    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        mouse: &Mouse,
        ladder: &Ladder,
    ) -> Option<Screen> {
        let pad = tick.pad(0);
        if pad.pressed(Key::Accept)
            || pad.pressed(Key::Back)
            || mouse.cancelled()
            || mouse.clicked().is_some()
        {
            Cue::Back.play(tick);
            return Some(self.back);
        }
        let wanted = match mouse.pointed() {
            Some(at) => {
                i32::from(self.first) + (at.x - PLOT.corner().x).div_euclid(PITCH_PX).max(-1)
            }
            None => i32::from(self.chosen) + menus::sideways(tick),
        };
        let chosen = wanted.min(i32::from(ladder.bout_count(self.profile)) - 1).max(0) as u8;
        if chosen != self.chosen {
            self.chosen = chosen;
            self.first = self.first.clamp(chosen.saturating_sub(SHOWN as u8 - 1), chosen);
            Cue::Move.play(tick);
        }
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, age: Ticks, ladder: &Ladder) {
        let content = *frame.content();
        // The plot is a hole in the panel, through which this shows.
        frame.backdrop(Colour::rgb(0x18_2850));
        frame.panel(Cells::new(0, 0, 30, 20));
        if age == Ticks::ZERO {
            return;
        }
        frame.text(ladder.name(self.profile), (12, 8)).heading().ink(Ink::Gold);
        let (label, now) = (content.text(text::RATING), ladder.points(self.profile));
        frame.text(format_args!("{label} {now}"), (228, 10)).right().ink(Ink::Green);
        let bouts: Vec<Bout, SHOWN> =
            ladder.bouts(self.profile).skip(self.first.into()).take(SHOWN).collect();
        let chosen = usize::from(self.chosen - self.first);
        let Some(bout) = bouts.get(chosen) else {
            Who::Profile(self.profile).draw(frame, (WIDTH / 2, 62), Mood::Thinking).on_top();
            frame.text(text::NO_MATCHES, (WIDTH / 2, 86)).centred().wrap(200);
            frame.text(text::KEYS_BACK, (WIDTH / 2, 138)).centred().ink(Ink::Blue);
            return;
        };
        let (top, step) = scale(&bouts);
        for (y, points) in RULES_Y.into_iter().zip([top, top - step, top - 2 * step]) {
            let at = PLOT.corner() + Point::new(-6, y - 7);
            frame.text(format_args!("{points}"), at).right().ink(Ink::Grey);
        }
        let who = Who::Ai(bout.opponent);
        who.draw(frame, (28, 138), if bout.is_win { Mood::Sorry } else { Mood::Glad }).on_top();
        let verb = content.text(if bout.is_win { text::BEAT } else { text::LOST_TO });
        frame.text(format_args!("{verb} {}", who.name(&content, ladder)), (52, 131));
        frame.text(format_args!("◀ {} ▶", bout.points), (228, 131)).right().ink(Ink::Blue);
        if age == Ticks(1) {
            return;
        }
        let px_per_point = Fx::ratio(RULES_Y[1] - RULES_Y[0], step);
        let height = |bout: &Bout| RULES_Y[0] + (px_per_point * (top - bout.points)).round();
        let marks: Vec<(u8, bool), SHOWN> =
            bouts.iter().map(|it| (height(it) as u8, it.is_win)).collect();
        frame.canvas(Layer::Front, PLOT, art::CHART, &marks[..], paint);
        for (index, (bout, &(y, _))) in bouts.iter().zip(&marks).enumerate() {
            let at = PLOT.corner() + Point::new(middle(index), y.into());
            frame.sprite(art::MINIATURE, at).frame(bout.opponent.index().into()).on_top();
            if index == chosen {
                frame.sprite(art::SMALL_CURSOR, at).frame(1).on_top().order(1);
            }
        }
    }
}

/// The rating at the top rule and the step to the next, both round, that take in all of `bouts`.
fn scale(bouts: &[Bout]) -> (i32, i32) {
    let points = || bouts.iter().map(|bout| bout.points as u32);
    let top = points().max().unwrap_or(0).next_multiple_of(50);
    let step = (top - points().min().unwrap_or(0)).div_ceil(100).max(1) * 50;
    (top as i32, step as i32)
}

fn middle(index: usize) -> i32 {
    PITCH_PX * index as i32 + PITCH_PX / 2
}

/// Paints the rules, the line through the heights, and an arrow up for a win or down for a loss.
fn paint(canvas: &mut Canvas, marks: &[(u8, bool)]) {
    let [rule, line, win, loss] = PENS;
    for y in RULES_Y {
        canvas.fill(0, y, PLOT.size().x, 1, rule);
    }
    for (index, pair) in marks.windows(2).enumerate() {
        let (from, to) = (i32::from(pair[0].0), i32::from(pair[1].0));
        let (x, half) = (middle(index), PITCH_PX / 2);
        canvas.fill(x + half - 1, from.min(to), 1, (to - from).abs() + 1, line);
    }
    for (index, &(_, is_win)) in marks.iter().enumerate() {
        for row in 0..3 {
            let (reach, pen) = if is_win { (row, win) } else { (2 - row, loss) };
            canvas.fill(middle(index) - 1 - reach, RESULTS_Y + 2 * row, 2 * reach + 1, 2, pen);
        }
    }
}
