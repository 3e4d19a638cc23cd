//! The flame graph, as nested boxes, so that the browser cuts each name to fit.

use maud::{Markup, html};

use crate::profile::names::{crate_of, is_from_a_library};
use crate::profile::text::{grouped, percent};
use crate::profile::tree::Tree;

/// A narrower box would be a pixel or two.
const NARROWEST_PERCENT: f64 = 0.25;
const MAX_DEPTH: usize = 40;

pub(super) fn draw(calls: &Tree, ticks: u32) -> Markup {
    html! {
        div.flame { (row(calls, calls.cycles, ticks, 1)) }
        ul.legend {
            li.game { "Game" } li.engine { "Engine" } li.target { "Target" } li.other { "Other" }
        }
    }
}

fn row(caller: &Tree, all_cycles: u64, ticks: u32, depth: usize) -> Markup {
    html! {
        @for (name, callee) in caller.ranked() {
            @let share = percent(callee.cycles, all_cycles);
            @if share >= NARROWEST_PERCENT && depth <= MAX_DEPTH {
                @let cycles = grouped(callee.cycles / u64::from(ticks));
                @let details = format!("{name}\n{cycles} cycles a tick, {share:.1}%");
                div style=(format!("width:{:.3}%", percent(callee.cycles, caller.cycles))) {
                    span.(owner(name)) title=(details) {
                        @if share >= 2.0 { (label(name)) }
                    }
                    (row(callee, all_cycles, ticks, depth + 1))
                }
            }
        }
    }
}

/// Whose code a function is, as a class of the style sheet.
fn owner(name: &str) -> &'static str {
    match crate_of(name) {
        Some("pockstep") => "engine",
        Some("pockstep_gba" | "pockstep_picosystem" | "pockstep_compositor") => "target",
        None if name.starts_with("__pockstep") => "target",
        None | Some("compiler_builtins" | "rp2040_hal" | "rp2040_pac" | "cortex_m") => "other",
        Some(_) if is_from_a_library(name) => "other",
        Some(_) => "game",
    }
}

/// A function's name, and its type or module.
fn label(name: &str) -> &str {
    name.rmatch_indices("::").nth(1).map_or(name, |(at, _)| &name[at + 2..])
}
