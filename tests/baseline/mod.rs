//! The cycles that each figure last took, which it may not pass by more than 5%.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::{env, fs};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/baseline/cycles.txt");
/// With this set, [`hold`] writes the figures to the file instead.
const RENEW: &str = "POCKSTEP_RENEW_BASELINE";
const SLACK_PERCENT: u64 = 5;

/// Fails if any of `figures` is over 5% worse than its line of the file, or has none.
pub fn hold(figures: impl IntoIterator<Item = (String, u32)>) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    let text = fs::read_to_string(FILE).unwrap();
    let lines = text.lines().map(|line| line.split_once(' ').unwrap());
    let mut known: BTreeMap<String, u32> =
        lines.map(|(name, cycles)| (name.into(), cycles.parse().unwrap())).collect();
    if env::var_os(RENEW).is_some() {
        known.extend(figures);
        let lines: Vec<_> =
            known.iter().map(|(name, cycles)| format!("{name} {cycles}\n")).collect();
        return fs::write(FILE, lines.concat()).unwrap();
    }
    let faults = figures.into_iter().filter_map(|(name, cycles)| match known.get(&name) {
        Some(&old) if u64::from(cycles) * 100 <= u64::from(old) * (100 + SLACK_PERCENT) => None,
        Some(old) => Some(format!("{name} takes {cycles} cycles, and took {old}")),
        None => Some(format!("{name} has no baseline")),
    });
    let faults: Vec<_> = faults.collect();
    let help = format!("help: if that is meant, run this test again with {RENEW}=1");
    assert!(faults.is_empty(), "{}\n{help}", faults.join("\n"));
}
