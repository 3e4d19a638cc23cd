//! `lab hat-import`: the original's XML files, into HAT's data.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use pockstep_hat::{Adapter, Entrant, LogEntry, MAX_NAME_BYTES, Num, Rating};

use super::ledger::{Ledger, Place};
use super::xml::{self, Kind, Record};
use crate::text;

const MAX_SLOTS: usize = 256;

/// The arguments of `lab hat-import`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: Place,
    /// Files of players, scenarios or logs, from the 2015 HAT, TwoA 1.1 or TwoA 1.2.5
    #[arg(required = true)]
    xml: Vec<PathBuf>,
    /// Take the records of this adapter: cap or elo
    #[arg(long, default_value = "cap")]
    adapter: Adapter,
    /// Take the records with this GameID, where the files have several
    #[arg(long)]
    game_id: Option<String>,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let (mut records, mut games) = (Vec::new(), BTreeSet::new());
    for file in &args.xml {
        for record in xml::records(file, &text::read(file)?)? {
            let (adaptation, game): (String, String) =
                (record.get("AdaptationID", None)?, record.get("GameID", None)?);
            if adaptation.eq_ignore_ascii_case(xml::adaptation_id(args.adapter))
                && args.game_id.as_ref().is_none_or(|id| id.eq_ignore_ascii_case(&game))
            {
                games.insert(game);
                records.push(record);
            }
        }
    }
    ensure!(
        !games.is_empty(),
        "no record is of that adapter and game\nhelp: see --adapter and --game-id"
    );
    ensure!(
        games.len() == 1,
        "the files hold the games {games:?}\nhelp: choose one with --game-id"
    );
    args.place.edit(|ledger, is_new| merge(ledger, is_new, &records))
}

/// A record replaces the one of the same name, and a player's log replaces that player's log.
fn merge(ledger: &mut Ledger, is_new: bool, records: &[Record<'_>]) -> Result<()> {
    for record in records {
        let (slots, id) = match record.kind {
            Kind::Player => (&mut ledger.players, "PlayerID"),
            Kind::Scenario => (&mut ledger.scenarios, "ScenarioID"),
            Kind::Gameplay => continue,
        };
        let mut entrant = entrant(record, id)?;
        if let Some(slot) = find(slots, &entrant.name, record.kind) {
            let old = slots[usize::from(slot)].as_mut().expect("it was found there");
            std::mem::swap(&mut entrant.name, &mut old.name);
            *old = entrant;
        } else if let Some(free) = slots.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(entrant);
        } else if is_new && slots.len() < MAX_SLOTS {
            slots.push(Some(entrant));
        } else {
            let problem =
                format!("{:?} is new, and all {} slots are full", entrant.name, slots.len());
            bail!(record.error(problem, "give it a name that the save has, or free a slot"));
        }
    }

    let gameplays = records.iter().filter(|record| record.kind == Kind::Gameplay);
    let log = gameplays.map(|record| entry(record, ledger)).collect::<Result<Vec<_>>>()?;
    let logged: BTreeSet<u8> = log.iter().map(|entry| entry.player).collect();
    ledger.log.retain(|entry| !logged.contains(&entry.player));
    if is_new {
        ledger.log_room = u16::MAX;
    }
    let room = usize::from(ledger.log_room).saturating_sub(ledger.log.len());
    if log.len() > room {
        eprintln!("warning: the log has room for only the last {room} of {} matches", log.len());
    }
    ledger.log.extend(&log[log.len().saturating_sub(room)..]);
    Ok(())
}

/// The defaults are those that the 2015 version leaves out.
fn entrant(record: &Record<'_>, id: &str) -> Result<Entrant> {
    let name = record.get::<String>(id, None)?.as_str().try_into().map_err(|_| {
        record.error(format!("{id} is over {MAX_NAME_BYTES} bytes long"), "shorten it")
    })?;
    let is_player = record.kind == Kind::Player;
    let rating = Rating {
        value: record.get("Rating", is_player.then_some("0.75"))?,
        count: record.amount("PlayCount", Some("0"))?,
        uncertainty: share(record, "Uncertainty", Some("1"))?,
        gain: record.get("KFactor", Some("0.0075"))?,
    };
    let limit_ms = if is_player { 0 } else { record.amount("TimeLimit", Some("900000"))? };
    if limit_ms == 0 && !is_player {
        return Err(record.wrong("TimeLimit"));
    }
    Ok(Entrant { name, rating, last_day: record.day("LastPlayed", Some("2015-01-01"))?, limit_ms })
}

fn entry(record: &Record<'_>, ledger: &Ledger) -> Result<LogEntry> {
    let slot = |slots, id, kind| {
        let name: String = record.get(id, None)?;
        let help = "name the files of players and scenarios too";
        find(slots, &name, kind).ok_or_else(|| record.error(format!("{id} is unknown"), help))
    };
    let player = slot(&ledger.players, "PlayerID", Kind::Player)?;
    let scenario = slot(&ledger.scenarios, "ScenarioID", Kind::Scenario)?;
    let ratings = [record.get("PlayerRating", None)?, record.get("ScenarioRating", None)?];
    let (accuracy, time_ms) = (share(record, "Accuracy", None)?, record.amount("RT", None)?);
    Ok(LogEntry::new(
        [player, scenario],
        accuracy,
        time_ms,
        record.day("Timestamp", None)?,
        ratings,
    ))
}

fn share(record: &Record<'_>, name: &str, default: Option<&str>) -> Result<Num> {
    let share = record.get(name, default)?;
    if (Num::ZERO..=Num::ONE).contains(&share) { Ok(share) } else { Err(record.wrong(name)) }
}

fn find(slots: &[Option<Entrant>], name: &str, kind: Kind) -> Option<u8> {
    // The original calls TileZero's `medium-colour` "Medium Color AI".
    let ours = name.strip_suffix(" AI").filter(|_| kind == Kind::Scenario);
    let ours = ours.map(|name| name.to_lowercase().replace(' ', "-").replace("color", "colour"));
    let is_it = |entrant: &Entrant| entrant.name == name || ours.as_deref() == Some(&entrant.name);
    slots.iter().position(|slot| slot.as_ref().is_some_and(is_it))?.try_into().ok()
}
