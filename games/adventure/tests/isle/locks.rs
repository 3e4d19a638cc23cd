//! The kit's solver, on the shipped maps and scripts.

use std::fs;
use std::path::Path;

use adventure::{CONTENT, art};
use pockstep_adventure::solver::{Proof, Stuck, solve};

fn prove(folder: Option<&Path>) -> Result<Proof, Stuck> {
    let (pack, words) = pockstep_content::build_with_words(&CONTENT, folder).unwrap();
    solve(&pack, art::GAME, &words)
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

#[test]
fn no_order_of_play_gets_stuck() {
    let proof = prove(None).unwrap_or_else(|stuck| panic!("{stuck}"));
    let first = |item| {
        let gain = format!("{item} +1");
        proof.plan.iter().position(|step| step.contains(&gain)).expect(item)
    };
    let order = ["lantern", "grapple", "pearl_key", "lens"].map(first);
    assert!(order.is_sorted() && first("conch") < first("ember"), "{:#?}", proof.plan);
}

#[test]
fn a_key_that_is_moved_behind_its_own_lock_is_found_out() {
    let folder = tempfile::tempdir().unwrap();
    copy(Path::new(CONTENT.folder), folder.path());
    // The mine's first key goes to the chest of shells, which is past the first lock.
    let path = folder.path().join("maps/mine.tmx");
    let [key, shells] = ["mine_key", "shell20"].map(|it| format!(r#"name="item" value="{it}""#));
    let map = fs::read_to_string(&path).unwrap();
    let (before, after) = map.split_once(&key).unwrap();
    fs::write(path, format!("{before}{shells}{}", after.replace(&shells, &key))).unwrap();

    let stuck = prove(Some(folder.path())).unwrap_err().to_string();
    assert!(stuck.contains("cannot be finished") && stuck.contains("lens +1"), "{stuck}");
    assert!(!stuck.contains("conch"), "{stuck}");
}
