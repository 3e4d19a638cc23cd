//! Saves and XML.

use std::fs;
use std::path::{Path, PathBuf};

use pockstep::save::SavedGame;
use pockstep::target::STORAGE_BYTES;
use pockstep_components::{Facts, Registry, StorageError};
use pockstep_desktop_bridges::Files;
use pockstep_hat::{Attempt, Hat, Num};
use tempfile::TempDir;

use super::super::ledger::{Ledger, Place};
use super::super::{execute, table};

type Ladder = Hat<2, 2, 3>;

fn run(verb: &str, paths: &[&Path], flags: &[&str]) -> Result<(), String> {
    let paths = paths.iter().map(|path| path.to_str().unwrap());
    let words = [verb].into_iter().chain(paths).chain(flags.iter().copied());
    execute(super::parse(words)).map_err(|error| error.to_string())
}

fn read(save: &Path) -> Ledger {
    Place { save: save.into(), game: "tilezero".into() }.read().unwrap()
}

fn with_files(
    hat: &mut Ladder,
    folder: &Path,
    call: fn(&mut Registry<'_>) -> Result<(), StorageError>,
) {
    let (mut files, mut registry) = (Files::new(folder), Registry::new(Facts::new("test")));
    registry.register_with(hat, &mut files).unwrap();
    call(&mut registry).unwrap();
}

/// Two matches of one player, in HAT's own file and in a cartridge's save.
fn played() -> (Ladder, TempDir, [PathBuf; 2]) {
    let (mut hat, folder) = (Ladder::new(), tempfile::tempdir().unwrap());
    hat.set_player(0, "=<A&\"é\">");
    hat.set_scenario(0, "medium-colour", Num::ONE);
    hat.update(0, 0, &Attempt::new(true, 9000), None).unwrap();
    hat.update(0, 0, &Attempt::new(false, 45_000), Some(20_454)).unwrap();
    with_files(&mut hat, folder.path(), |registry| registry.save());

    let [own, save] = ["Hat_0.data", "cartridge.sav"].map(|name| folder.path().join(name));
    let mut storage = [0xFF; STORAGE_BYTES];
    let mut saved = SavedGame::open("tilezero", &mut storage);
    saved.save_bytes("Hat_0.data", &fs::read(&own).unwrap(), &mut storage).unwrap();
    saved.save_bytes("other", b"kept", &mut storage).unwrap();
    fs::write(&save, storage).unwrap();
    (hat, folder, [own, save])
}

#[test]
fn a_save_gives_csv_in_which_names_stay_text() {
    let (_, _folder, [own, save]) = played();
    let (ratings, log) = (table::ratings(&read(&save)), table::log(&read(&save)));
    assert_eq!(read(&own), read(&save));
    assert_eq!(
        ratings.lines().nth(1),
        Some(r#"player,0,"'=<A&""é"">",0.133502,2,0.950000,2026-01-01"#)
    );
    assert!(
        log.lines().nth(1).unwrap().ends_with(r#","medium-colour",,9000,1.0000,0.1711,0.8389"#),
        "{log}"
    );
    assert!(
        run("hat-log", &[&save], &["--game", "shooter"])
            .unwrap_err()
            .contains("no ratings of shooter")
    );
}

#[test]
fn what_is_exported_imports_as_it_was() {
    let (hat, folder, [_, save]) = played();
    let [out, new] = ["xml", "new/Hat_0.data"].map(|name| folder.path().join(name));
    run("hat-export", &[&save, &out], &[]).unwrap();
    let [log, players, scenarios] =
        ["GamePlays", "AllPlayers", "AllScenarios"].map(|it| out.join(format!("{it}.xml")));
    for _ in 0..2 {
        run("hat-import", &[&new, &log, &players, &scenarios], &[]).unwrap();
    }
    let mut loaded = Ladder::new();
    with_files(&mut loaded, new.parent().unwrap(), |registry| registry.load());
    assert_eq!(loaded, hat);
}

const NESTED: &str = r#"<AdaptationData>
<Adaptation AdaptationID="Game difficulty - Player skill"><Game GameID="G">
  <ScenarioData><Scenario ScenarioID="Medium Color AI"><Rating>1.5E+00</Rating></Scenario></ScenarioData>
  <PlayerData><Player PlayerID="Z&#233;"><PlayCount><![CDATA[4]]></PlayCount></Player></PlayerData>
</Game></Adaptation>
<Adaptation AdaptationID="SkillDifficultyElo"><Game GameID="G"><Player PlayerID="Other"/></Game></Adaptation>
</AdaptationData>"#;

#[test]
fn an_import_changes_only_what_it_names_in_a_save() {
    let (hat, folder, [_, save]) = played();
    let file = folder.path().join("TwoAAppSettings.xml");
    fs::write(&file, NESTED).unwrap();
    run("hat-import", &[&save, &file], &[]).unwrap();
    let ledger = read(&save);
    assert_eq!((ledger.players[0].as_ref(), &ledger.log[..]), (hat.player(0), hat.log()));
    let rows = "player,1,\"Zé\",0.750000,4,1.000000,2015-01-01\n\
                scenario,0,\"medium-colour\",1.500000,0,1.000000,2015-01-01\n";
    assert!(table::ratings(&ledger).ends_with(rows));
    let mut storage: [u8; STORAGE_BYTES] = fs::read(&save).unwrap().try_into().unwrap();
    assert_eq!(SavedGame::open("tilezero", &mut storage).load_bytes("other"), Some(&b"kept"[..]));
}

#[test]
fn a_mistake_is_placed_and_nothing_is_imported() {
    let (_, folder, [_, save]) = played();
    let (file, before) = (folder.path().join("a.xml"), fs::read(&save).unwrap());
    for (from, to, message) in [
        ("1.5E+00", "NaN", "a.xml:3: Rating has a wrong value"),
        (
            "</PlayerData>",
            "<Player PlayerID='C'/></PlayerData>",
            "a.xml:4: \"C\" is new, and all 2 slots",
        ),
        ("Z&#233;", &"Z".repeat(25), "a.xml:4: PlayerID is over 24 bytes"),
        ("</PlayerData>", "</Players>", "a.xml:4: "),
        ("<PlayerData>", &"<a>".repeat(100_000), "a.xml:4: elements nest over 16 deep"),
        ("</AdaptationData>", "", "a.xml:7: the file ends too soon"),
        ("AdaptationData", "map", "a.xml:1: this holds no players"),
        ("PlayerID=\"Z", "GameID=\"H\" PlayerID=\"Z", "choose one with --game-id"),
    ] {
        fs::write(&file, NESTED.replace(from, to)).unwrap();
        let error = run("hat-import", &[&save, &file], &[]).unwrap_err();
        assert!(error.contains(message) && error.contains("\nhelp: "), "{error}");
        assert!(fs::read(&save).unwrap() == before);
    }
}

#[test]
fn the_originals_files_import_and_export_with_the_same_elements() {
    let Some(xml) = super::reference().map(|it| it.join("xml")) else { return };
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old.data", "new.data"].map(|name| folder.path().join(name));
    let [settings, log] =
        ["HATAssetAppSettings.xml", "gameplaylogs.xml"].map(|it| xml.join("hat2015").join(it));
    run("hat-import", &[&old, &settings, &log], &[]).unwrap();
    assert!(
        table::ratings(&read(&old))
            .contains("scenario,5,\"Very Hard AI\",1.900000,0,1.000000,2015-07-29")
    );
    assert!(
        table::log(&read(&old))
            .ends_with("\"Noob\",\"Hard AI\",2026-12-25,200000,0.0000,0.7650,1.6175\n")
    );

    let names = ["AllPlayers.xml", "AllScenarios.xml", "GamePlays.xml"];
    let [players, scenarios, log] = names.map(|name| xml.join("twoa125").join(name));
    run("hat-import", &[&new, &players, &scenarios, &log], &[]).unwrap();
    run("hat-export", &[&new, folder.path()], &["--game-id", "TileZero"]).unwrap();
    for name in names {
        let [ours, theirs] = [folder.path(), &xml.join("twoa125")]
            .map(|it| crate::text::read(&it.join(name)).unwrap());
        let [ours, theirs] =
            [&ours, &theirs].map(|text| Vec::from_iter(text.trim().split(['<', '>'])));
        assert_eq!(ours.len(), theirs.len());
        for (ours, theirs) in ours.iter().zip(theirs) {
            match (ours.parse::<f64>(), theirs.parse::<f64>()) {
                (Ok(ours), Ok(theirs)) => assert!((ours - theirs).abs() < 1e-5),
                _ if ours.contains("T00:00:00") => assert_eq!(ours[..11], theirs[..11]),
                _ => assert_eq!(*ours, theirs),
            }
        }
    }
}
