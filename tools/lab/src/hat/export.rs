//! `lab hat-export`: the three XML files of TwoA 1.2.5.

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::Result;
use pockstep_components::Clock;
use pockstep_desktop_bridges::System;
use pockstep_hat::{Adapter, Entrant};

use super::ledger::Place;
use super::table::date;
use super::xml::adaptation_id;
use crate::text::replace;

/// The arguments of `lab hat-export`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: Place,
    /// The folder for AllPlayers.xml, AllScenarios.xml and GamePlays.xml
    folder: PathBuf,
    /// The adapter that the game uses, which a save does not say: cap or elo
    #[arg(long, default_value = "cap")]
    adapter: Adapter,
    /// The GameID to write [default: the value of --game]
    #[arg(long)]
    game_id: Option<String>,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let ledger = args.place.read()?;
    let game = args.game_id.as_ref().unwrap_or(&args.place.game);
    let ids = field("AdaptationID", adaptation_id(args.adapter)) + &field("GameID", game);
    let write = |file: &str, element: &str, records: &mut dyn Iterator<Item = String>| {
        let records = records.map(|fields| format!("  <{element}>\n{ids}{fields}  </{element}>\n"));
        let text =
            format!("<ArrayOf{element}>\n{}</ArrayOf{element}>\n", String::from_iter(records));
        replace(&args.folder.join(file), text.as_bytes())
    };

    let mut players = ledger.players.iter().flatten().map(|it| entrant("PlayerID", it));
    write("AllPlayers.xml", "PlayerNode", &mut players)?;
    let scenario = |it| entrant("ScenarioID", it) + &field("TimeLimit", it.limit_ms);
    write(
        "AllScenarios.xml",
        "ScenarioNode",
        &mut ledger.scenarios.iter().flatten().map(scenario),
    )?;
    let mut log = ledger.log.iter().map(|entry| {
        let [player, scenario] = ledger.names(entry);
        let fields = [
            field("PlayerID", player),
            field("ScenarioID", scenario),
            field("Timestamp", date(entry.day().unwrap_or(0)) + "T00:00:00"),
            field("RT", entry.time_ms),
            field("Accuracy", entry.accuracy()),
            field("PlayerRating", entry.player_rating()),
            field("ScenarioRating", entry.scenario_rating()),
        ];
        fields.concat()
    });
    write("GamePlays.xml", "Gameplay", &mut log)
}

fn entrant(id: &str, entrant: &Entrant) -> String {
    // With no date, no days have passed. The original can only say that with today's.
    let day = entrant.last_day.or_else(|| System.today()).unwrap_or(0);
    let fields = [
        field(id, &entrant.name),
        field("Rating", entrant.rating.value),
        field("PlayCount", entrant.rating.count),
        field("KFactor", entrant.rating.gain),
        field("Uncertainty", entrant.rating.uncertainty),
        field("LastPlayed", date(day) + "T00:00:00Z"),
    ];
    fields.concat()
}

fn field(name: &str, value: impl Display) -> String {
    // XML has no way to write most control characters.
    let text = value.to_string().replace(char::is_control, " ");
    format!("    <{name}>{}</{name}>\n", quick_xml::escape::escape(text))
}
