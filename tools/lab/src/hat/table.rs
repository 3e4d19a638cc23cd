//! `lab hat-ratings` and `lab hat-log`.

use chrono::NaiveDate;
use pockstep_hat::Rating;

use super::ledger::Ledger;

pub(super) fn ratings(ledger: &Ledger) -> String {
    let mut rows = String::from("kind,slot,name,rating,matches,uncertainty,last_played\n");
    for (kind, slots) in [("player", &ledger.players), ("scenario", &ledger.scenarios)] {
        for (slot, entrant) in slots.iter().enumerate() {
            let Some(entrant) = entrant else { continue };
            let Rating { value, count, uncertainty, .. } = entrant.rating;
            let (name, day) = (cell(&entrant.name), entrant.last_day.map(date).unwrap_or_default());
            rows += &format!("{kind},{slot},{name},{value:.6},{count},{uncertainty:.6},{day}\n");
        }
    }
    rows
}

pub(super) fn log(ledger: &Ledger) -> String {
    let mut rows =
        String::from("player,scenario,date,time_ms,accuracy,player_rating,scenario_rating\n");
    for entry in &ledger.log {
        let [player, scenario] = ledger.names(entry).map(cell);
        let (day, time_ms) = (entry.day().map(date).unwrap_or_default(), entry.time_ms);
        rows += &format!("{player},{scenario},{day},{time_ms},{:.4},", entry.accuracy());
        rows += &format!("{:.4},{:.4}\n", entry.player_rating(), entry.scenario_rating());
    }
    rows
}

/// A day from 1 January 1970, as in `2026-12-25`.
pub(super) fn date(day: u16) -> String {
    NaiveDate::from_epoch_days(day.into()).unwrap_or_default().to_string()
}

/// A name, as a cell that a spreadsheet takes for text and that a terminal does not obey.
fn cell(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", name.replace('"', "\"\""))
}
