//! A profile as one HTML page, with no script. `maud` escapes every name that goes into it.

mod chart;
mod flame;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::text::{grouped, percent};
use super::{Kind, Profile};
use crate::run::screenshot;

const TOP_FUNCTIONS: usize = 25;
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

impl Profile {
    /// The report on the game called `title`.
    pub fn page(&self, title: &str) -> Result<String> {
        let overrun = self.overrun();
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) ": profile on " (self.target) }
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body {
                    header {
                        div { h1 { (title) } p { (self.subject()) } }
                        @if let Some(overrun) = &overrun {
                            strong.verdict.over { "Over budget: " (overrun) }
                        } @else if self.budget_cycles.is_some() {
                            strong.verdict { "Within budget" }
                        }
                    }
                    @if let Some(budget) = self.budget_cycles {
                        (self.frame_times(budget))
                        (self.worst_pictures(budget)?)
                        (self.scope_table(budget))
                        (self.sampled())
                    } @else {
                        p { "The desktop counts no cycles. Profile on a handheld for those." }
                    }
                    (self.marks())
                }
            }
        };
        Ok(page.into_string())
    }

    fn frame_times(&self, budget: u32) -> Markup {
        html! {
            dl.figures {
                @for (name, cycles) in self.figures() {
                    div.over[cycles > budget] {
                        dt { (name) }
                        dd { (share(cycles, budget)) small { (grouped(cycles)) " cycles" } }
                    }
                }
                div.over[self.lag_frames > 0] {
                    dt { "Lag frames" }
                    dd { (grouped(self.lag_frames)) small { "in " (grouped(self.ticks)) " ticks" } }
                }
            }
            section {
                h2 { "Frame times" }
                p { "Busy cycles of the image that ships, in an emulator, by tick." }
                (chart::draw(self, budget))
            }
        }
    }

    fn worst_pictures(&self, budget: u32) -> Result<Markup> {
        Ok(html! {
            section {
                h2 { "Worst frames" }
                div.screenshots {
                    @for (place, (frame, picture)) in (1..).zip(&self.screenshots) {
                        @let png = BASE64_STANDARD.encode(screenshot(picture)?);
                        figure {
                            img src={ "data:image/png;base64," (png) } width="240" height="160"
                                alt={ "The picture of tick " (frame.tick) };
                            figcaption {
                                b.pin { (place) } " Tick " (frame.tick)
                                span { (share(frame.busy_cycles, budget)) }
                            }
                        }
                    }
                }
            }
        })
    }

    fn scope_table(&self, budget: u32) -> Markup {
        html! {
            @if !self.scopes.is_empty() {
                section #scopes {
                    h2 { "Scopes" }
                    p { "Cycles by a hardware timer, in a second build. Bars are of the budget." }
                    table {
                        tr {
                            th { "Scope" } th colspan="2" { "In the worst frame" }
                            th { "Mean" } th { "Most" } th { "Calls a tick" }
                        }
                        @for scope in &self.scopes {
                            tr.outer[scope.path.len() == 1] {
                                td style={ "padding-left:" (scope.path.len() - 1) "em" } {
                                    (scope.name)
                                }
                                td.bar { (meter(percent(scope.worst_frame_cycles, budget))) }
                                td { (grouped(scope.worst_frame_cycles)) }
                                td { (grouped(scope.mean_cycles)) }
                                td title={ "At tick " (scope.worst_tick) } {
                                    (grouped(scope.worst_cycles))
                                }
                                td { (format!("{:.1}", percent(scope.calls, self.ticks) / 100.0)) }
                            }
                        }
                    }
                }
            }
        }
    }

    fn sampled(&self) -> Markup {
        let mean_cycles = self.mean_cycles.unwrap_or_default();
        html! {
            section {
                h2 { "Flame graph" }
                p { "Samples of the image that ships, callers on top. Point at a box for more." }
                (flame::draw(&self.calls, self.ticks))
            }
            section #functions {
                h2 { "Sampled functions" }
                p { "Cycles in the mean tick. Inlined functions are counted as themselves." }
                table {
                    tr { th { "Function" } th colspan="2" { "Its own" } th { "With its calls" } }
                    @for function in self.functions.iter().take(TOP_FUNCTIONS) {
                        tr {
                            td { code { (function.name) } }
                            td.bar { (meter(percent(function.self_cycles, mean_cycles))) }
                            td { (grouped(function.self_cycles)) }
                            td { (grouped(function.total_cycles)) }
                        }
                    }
                }
            }
        }
    }

    fn marks(&self) -> Markup {
        html! {
            section {
                h2 { "High-water marks" }
                table {
                    @for (kind, heading) in Kind::HEADINGS {
                        @let marks = self.memory.iter().filter(|mark| mark.kind == kind);
                        @for (place, mark) in marks.enumerate() {
                            @if place == 0 {
                                tr { th { (heading) } th colspan="2" { "Peak" } th { "At tick" } }
                            }
                            tr {
                                td { (mark.name) }
                                td.bar { (meter(mark.percent())) }
                                td { (mark.amount()) }
                                td { @if let Some(tick) = mark.tick { (tick) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn share(cycles: u32, budget: u32) -> String {
    format!("{:.1}%", percent(cycles, budget))
}

fn meter(percent: f64) -> Markup {
    html! {
        div.meter.high[percent >= 90.0].over[percent > 100.0] title=(format!("{percent:.1}%")) {
            i style=(format!("width:{:.1}%", percent.min(100.0))) {}
        }
    }
}
