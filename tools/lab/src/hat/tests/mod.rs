mod files;
mod reference;

use std::path::{Path, PathBuf};

use clap::Parser;

use super::updates::rows;
use super::{Experiment, simulate, updates};

#[derive(Parser)]
struct Line {
    #[command(subcommand)]
    experiment: Experiment,
}

fn parse<'a>(words: impl IntoIterator<Item = &'a str>) -> Experiment {
    Line::parse_from(["lab"].into_iter().chain(words)).experiment
}

/// The folder of what the original programs wrote.
fn reference() -> Option<PathBuf> {
    let data = std::env::var_os("POCKSTEP_TEST_DATA");
    if data.is_none() {
        println!("skipped: POCKSTEP_TEST_DATA is not set");
    }
    Some(Path::new(&data?).join("hat"))
}

const TABLE: &str = "\
adapter,k_const,k_up,k_down,max_play,max_delay,p_cal_len,s_cal_len,p_cal_k,s_cal_k,custom_k,\
update_scenario,theta,p_count,p_u,p_days,beta,s_count,s_u,s_days,limit_ms,rt_ms,accuracy
elo,0.25,1,0,4,30,0,0,0.1,0.1,0,1,2,5,1,0,2,9,0,0,1000,500,1
cap,0.25,1,0,4,30,0,0,0.1,0.1,0,1,2,5,1,0,2,9,0,0,1000,-5,1
";

#[test]
fn a_table_gives_a_row_for_each_however_it_was_saved() {
    let run = |source: &str| updates::run(Path::new("t.csv"), source).map_err(|it| it.to_string());
    let results = run(TABLE).unwrap();
    let lines: Vec<_> = results.lines().collect();
    assert_eq!(
        lines[1..],
        [
            "1,1,0.5,2.21875,6,0.75,0.4375,1.875,10,0,0.25",
            "0,,,2,5,1,0.0375000003,2,9,0,0.0375000003"
        ]
    );
    assert_eq!(run(&TABLE.to_uppercase().replace(',', " ; ").replace('\n', "\n\n")), Ok(results));
    assert_eq!(run(&TABLE.replace(",30,", ",30.0,")), run(TABLE));
    let wrong = run(&TABLE.replace("-5", "nan").replace('\n', "\n\n")).unwrap_err();
    assert!(wrong.starts_with("t.csv:5: `rt_ms` has a wrong value\nhelp: "), "{wrong}");
    assert!(run(&TABLE.replace("theta", "skill")).unwrap_err().contains("there is no `theta`"));
    assert!(run("").unwrap_err().starts_with("t.csv has no columns"));
}

#[test]
fn a_simulation_repeats_and_finds_the_skill_and_three_wins_in_four() {
    let run = |words: Vec<&str>| match parse(words) {
        Experiment::HatSimulate(args) => simulate::run(&args).unwrap(),
        _ => unreachable!(),
    };
    let settings = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&settings, "k = 0.1\nupdate_scenarios = false").unwrap();
    let run = |flags: &str| {
        run(flags.split(' ').chain(["--settings", settings.path().to_str().unwrap()]).collect())
    };
    let line = "hat-simulate --players 20 --skill 2";
    let results = run(line);
    assert!(results == run(line) && results != run(&format!("{line} --seed 1")));
    let mut late = rows(Path::new(""), &results).unwrap();
    late.retain(|row| row.get::<u32>("match").unwrap() > 100);
    let mean =
        |column| late.iter().map(|row| row.get::<f64>(column).unwrap()).sum::<f64>() / 2000.0;
    assert!((0.70..0.80).contains(&mean("won")), "{}", mean("won"));
    assert!((1.8..2.2).contains(&mean("rating")), "{}", mean("rating"));
}
