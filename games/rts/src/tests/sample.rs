//! The save of release 0.1.0, on this content and on that of a build in which everything has moved.

use std::fs;

use pockstep::pack::{Listed, Manifest};

use super::*;
use crate::plan::Venue;
use crate::{CONTENT, art};

const SAMPLE: &[u8] = include_bytes!("../../../../tests/sample/0.1.0.sav");

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        let to = to.join(path.file_name().unwrap());
        if path.is_dir() { copy(&path, &to) } else { _ = fs::copy(path, to).unwrap() }
    }
}

/// The content with a new mission and a new arena ahead of the others, with `edit` made to every
/// script, and with its units, scenery, maps, scripts and strings numbered backward.
fn rebuilt(edit: fn(String) -> String) -> Pack {
    let folder = tempfile::tempdir().unwrap();
    copy(CONTENT.folder.as_ref(), folder.path());
    let change = |path: &Path, edit: fn(String) -> String| {
        fs::write(path, edit(fs::read_to_string(path).unwrap())).unwrap();
    };
    change(&folder.path().join("campaign.toml"), |text| {
        let first =
            text.split("[[missions]]").nth(1).unwrap().replace("\"landfall\"", "\"dust_bowl\"");
        let text = text.replacen("[[missions]]", &format!("[[missions]]{first}[[missions]]"), 1);
        text.replace("arenas = [", "arenas = [\"parade_ground\", ")
    });
    for script in fs::read_dir(folder.path().join("missions")).unwrap() {
        change(&script.unwrap().path(), edit);
    }

    let sort = |id: &Listed| (id.kind, id.shape.map(|shape| shape.name));
    let mut left = Vec::from_iter(CONTENT.ids);
    let ids = CONTENT.ids.iter().map(|id| match id.kind {
        "Table" | "Level" | "Script" | "Text" => {
            left.remove(left.iter().rposition(|other| sort(other) == sort(id)).unwrap())
        }
        _ => id,
    });
    let ids = Vec::from_iter(ids.map(|id| Listed { ..*id })).leak();
    pockstep_content::build(&Manifest { ids, ..CONTENT }, Some(folder.path())).unwrap()
}

/// The sample's battle when it has just been unpacked, by names and words alone.
fn account(rig: &mut Rig) -> Vec<String> {
    rig.choose(&[A]);
    while rig.phase() != Phase::Seating {
        assert_eq!(rig.screen(), Screen::Loading);
        rig.wait(1);
    }
    let (content, sight, play) = (rig.console.pack(), rig.sight(), &rig.console.game().play);
    let names = |kinds: &mut dyn Iterator<Item = Kind>| {
        std::collections::BTreeSet::from_iter(kinds.map(|kind| sight.kinds().stats(kind).name))
    };
    let units = sight.units().map(|it| {
        let [kind, queue] = [&[it.kind()], it.queue()].map(|it| names(&mut it.iter().copied()));
        format!("{:?}", (kind, queue, it.owner(), it.at(), it.health()))
    });
    let players = Owner::PLAYERS.map(|owner| {
        let player = play.war.battle.player(owner);
        let kinds = [player.has(), player.forbidden()].map(|kinds| names(&mut kinds.iter()));
        format!("{:?}", (player.ore(), kinds))
    });
    let board = &play.war.mission.board;
    let words = [play.plan.venue.title(content), board.objective].map(|id| content.text(id).into());
    words.into_iter().chain(players).chain(units).collect()
}

#[test]
fn the_sample_opens_whole_and_the_same_after_the_content_has_moved() {
    let moved = rebuilt(|text| format!("# A new comment.\n{text}"));
    let mut rigs = [*PACK, moved].map(|pack| Rig::of(pack, MemoryStorage::new(SAMPLE)));
    let accounts = rigs.each_mut().map(account);
    assert_eq!(accounts[0], accounts[1]);
    assert_eq!(accounts[0][..2], ["Three Gates", "First gate"]);
    assert_ne!(rigs[0].kind("tank"), rigs[1].kind("tank"));

    for (added, mut rig) in (0..).zip(rigs) {
        assert_eq!(rig.game().play.plan.venue, Venue::Mission(2 + added));
        // The script goes on from its place: from its start, it would pay the player again.
        let ore = rig.ore();
        rig.reach(Screen::Battle);
        assert!(rig.ore() <= ore && rig.game().play.war.mission.board.deadline.is_some());

        let progress = &rig.game().progress;
        let best = [0, 5].map(|mission| progress.best(mission + added).map(|it| it.0 / 60));
        assert_eq!((progress.won, best), (6 + added, [Some(76), Some(138)]));
        let arenas = rig.console.pack().table(art::CAMPAIGN).arenas.len();
        assert_eq!(usize::from(rig.game().progress.setup.arena), arenas, "the edited map");

        let mut rig = Rig::of(*rig.console.pack(), rig.storage);
        rig.choose(&[DOWN, DOWN, A, A]);
        rig.reach(Screen::Battle);
        assert_eq!(rig.game().play.plan.map.unwrap().name.as_str(), "MOON-1");
        assert_eq!(rig.all(Owner::PLAYERS[2], "colossus").len(), 1);
    }
}

#[test]
fn a_battle_whose_script_was_edited_is_refused_and_kept() {
    let edited = rebuilt(|text| text.replace("countdown 330s", "countdown 331s"));
    let mut rig = Rig::of(edited, MemoryStorage::new(SAMPLE));
    rig.choose(&[A]);
    rig.reach(Screen::Title);
    assert_eq!(rig.game().trouble, Some(art::text::SAVE_UNREADABLE));
    assert!(account(&mut rig.restarted()).len() > 10);
}
