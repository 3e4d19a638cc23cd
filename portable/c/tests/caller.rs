//! Builds `caller.c` with the system's C compiler, against the shared library, and runs it.
#![cfg(unix)]

use std::env;
use std::process::Command;

use pockstep_hat::{Attempt, Num, Rating, Settings};

/// What `caller.c` does in `play`.
fn play_in_rust() -> String {
    let (mut hat, mut bits) = (hat::Hat::new(), 1_u32);
    let mut xorshift = || {
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
        bits
    };
    hat.configure(Settings { time_limit_ms: 60_000, ..Settings::DEFAULT }).unwrap();
    hat.set_player(0, "Ana");
    for level in 0..5 {
        hat.set_scenario(level, "level", Num::from_int(i32::from(level) - 2));
    }
    let play = |day| {
        let level = hat.select(0, &mut xorshift).unwrap();
        hat.update(0, level, &Attempt::new(level <= 2, 20_000), Some(day)).unwrap();
        let Rating { value, uncertainty, count, .. } = hat.player(0).unwrap().rating;
        format!("{level} {} {} {count}\n", value.to_bits(), uncertainty.to_bits())
    };
    (20_000..20_050).map(play).collect()
}

#[test]
fn a_c_program_gets_the_same_bits_as_rust() {
    // Cargo builds the library beside the test.
    let (test, folder) = (env::current_exe().unwrap(), tempfile::tempdir().unwrap());
    let library = test.with_file_name(format!("libhat{}", env::consts::DLL_SUFFIX));
    let (mut cc, program) = (Command::new("cc"), folder.path().join("caller"));
    cc.args("-std=c99 -pedantic -Wall -Wextra -Wconversion -Werror -Iinclude".split(' '));
    cc.arg("tests/caller.c").arg(library).arg("-o").arg(&program);
    assert!(cc.status().expect("a C compiler called cc").success());

    let output = Command::new(program).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(String::from_utf8(output.stdout).unwrap(), play_in_rust());
}
