//! The engine meets its goals beside agb.

mod baseline;

use std::process::Command;

use serde_json::Value;

/// The most that each figure may be, as a share of agb's, and about what agb's is. A change in
/// that would mean that the workload or the method has changed.
const TABLE: [(&str, f64, f64); 6] = [
    ("sprites", 0.5, 34_870.0),
    ("sprites_plain", 0.55, 34_870.0),
    ("scroll_mean", 0.25, 26_850.0),
    ("scroll_worst", 0.08, 104_202.0),
    ("mixer", 0.66, 42_024.0),
    ("text", 0.1, 573_145.0),
];

#[test]
fn every_workload_does_its_work_within_its_goal() {
    let run = Command::new(env!("CARGO_BIN_EXE_pockstep")).args(["bench", "--json"]).output();
    let run = run.unwrap();
    println!("{}", String::from_utf8_lossy(&run.stdout));
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let rows: Vec<Value> = serde_json::from_slice(&run.stdout).unwrap();
    let figures = |name: &str, unit: &str| {
        let row = rows.iter().find(|row| row["name"] == name && row["unit"] == unit).unwrap();
        (row["ours"].as_f64().unwrap(), row["peer"].as_f64().unwrap())
    };
    for (name, share, usual_peer) in TABLE {
        let (ours, peer) = figures(name, "cycles");
        assert!(ours > figures("empty", "cycles").0 && ours <= peer * share, "{name}: {ours}");
        assert!((peer / usual_peer - 1.0).abs() < 0.05, "{name}: agb takes {peer}");
    }
    assert!(figures("rom_bytes", "bytes").0 <= 32_768.0);
    let in_cycles = rows.iter().filter(|row| row["unit"] == "cycles");
    let names = in_cycles.map(|row| row["name"].as_str().unwrap());
    baseline::hold(names.map(|name| (format!("bench.{name}"), figures(name, "cycles").0 as u32)));
    // Times are reported, and never judged here.
    for name in ["rts_3000", "rts_30000", "rts_query", "shooter", "rts"] {
        assert!(rows.iter().any(|row| row["name"] == name && row["ours"].as_u64() > Some(0)));
    }
}
