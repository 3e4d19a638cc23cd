//! Frame times against the budget. The drawing stretches, so its words are HTML on top of it.

use maud::{Markup, html};

use crate::profile::text::{grouped, percent};
use crate::profile::{FrameTime, Profile};

/// A longer profile has several ticks to a column.
const MAX_COLUMNS: usize = 480;
const MAX_LABELS: u32 = 8;

pub(super) fn draw(profile: &Profile, budget: u32) -> Markup {
    let column_ticks = profile.frames.len().div_ceil(MAX_COLUMNS).max(1);
    let columns = || profile.frames.chunks(column_ticks);
    let top = u64::from(profile.worst_cycles.unwrap_or(0).max(budget)) * 9 / 8;
    let height = |cycles: u32| percent(cycles, top);
    let outline = |level: fn(&[FrameTime]) -> u32| {
        let step = |it: &[_]| format!("V{:.2}h{}", 100.0 - height(level(it)), it.len());
        format!("M0 100{}V100Z", columns().map(step).collect::<String>())
    };
    let left = |tick: u32| percent(2 * (tick - profile.first_tick) + 1, 2 * profile.ticks);
    let gap = label_gap(profile.ticks);
    let ticks = profile.first_tick.next_multiple_of(gap)..profile.first_tick + profile.ticks;
    let has_room = |quarters: &u32| *quarters == 4 || height(budget) > 40.0;
    html! {
        div.chart {
            svg viewBox={ "0 0 " (profile.ticks) " 100" } preserveAspectRatio="none" role="img"
                aria-label="Busy cycles of each tick" {
                path.worst d=(outline(worst)) {}
                path.mean d=(outline(mean)) {}
            }
            @for late in columns().filter_map(|it| it.iter().find(|frame| frame.lag_frames > 0)) {
                i.lag style=(format!("left:{:.2}%", left(late.tick))) {}
            }
            @for quarters in (1..=4).filter(has_room) {
                @let bottom = height(budget) * f64::from(quarters) / 4.0;
                div.level.budget[quarters == 4] style=(format!("bottom:{bottom:.2}%")) {
                    span { (quarters * 25) "%" }
                }
            }
            @for tick in ticks.step_by(gap as usize) {
                span.tick style=(format!("left:{:.2}%", left(tick))) { (tick) }
            }
            @for (place, (frame, _)) in (1..).zip(&profile.screenshots) {
                @let (left, bottom) = (left(frame.tick), height(frame.busy_cycles));
                b.pin style=(format!("left:{left:.2}%;bottom:{bottom:.2}%")) { (place) }
            }
        }
        ul.legend {
            @if column_ticks > 1 {
                li.worst { "Worst of " (column_ticks) " ticks" }
                li.mean { "Their mean" }
            }
            li.budget { "Budget: " (grouped(budget)) " cycles" }
            @if profile.lag_frames > 0 { li.late { "Lag frame" } }
        }
    }
}

fn worst(frames: &[FrameTime]) -> u32 {
    frames.iter().map(|frame| frame.busy_cycles).max().unwrap_or(0)
}

fn mean(frames: &[FrameTime]) -> u32 {
    let total: u64 = frames.iter().map(|frame| u64::from(frame.busy_cycles)).sum();
    (total / frames.len() as u64) as u32
}

/// A round number of ticks from one label to the next.
fn label_gap(ticks: u32) -> u32 {
    let mut round = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    round.find(|gap| gap * MAX_LABELS >= ticks).unwrap_or(ticks)
}
