//! Placed sounds, and the tunes of areas.

use pockstep_adventure::Facing;
use pockstep_desktop::AnyMachine;

use crate::folder::{Folder, field};
use crate::player::Player;

/// How loud the left and the right are, over `ticks`.
fn listen(player: &mut Player, ticks: u32) -> [u32; 2] {
    let sum = |side: &[i8]| side.iter().map(|it| u32::from(it.unsigned_abs())).sum::<u32>();
    let mut sums = [0, 0];
    for _ in 0..ticks {
        player.wait(1);
        let samples = player.machine.samples();
        sums = [sums[0] + sum(&samples.left), sums[1] + sum(&samples.right)];
    }
    sums.map(|it| it / ticks)
}

#[test]
fn a_placed_sound_pans_and_fades_with_distance() {
    let objects = "sound 20 4 sound=sfx_hurt";
    let mut player = Folder::planned("scrolls=true", &field(40, 9), objects).play();
    let [far, left_of, at, right_of, farther] = [2, 16, 20, 24, 31].map(|x| {
        player.walk(x, 4);
        player.wait(10);
        listen(&mut player, 120)
    });
    assert_eq!(far, [0, 0]);
    assert!(left_of[1] > left_of[0] && right_of[0] > right_of[1], "{left_of:?} {right_of:?}");
    assert!(at[0] > 0 && at[0].abs_diff(at[1]) < at[0] / 10, "{at:?}");
    assert!((1..right_of[0] / 2).contains(&farther[0]), "{farther:?}");
}

/// A map whose west has a note on the left, and whose east, from cell `x`, has one on the right.
fn two_tunes(x: i32) -> Player {
    let tune = |pan| {
        let voice = format!("instrument hum sine, volume 30\nvoice hum pan {pan}");
        format!("tempo 60\nbeats 4\nsteps 1\n{voice}\npattern one\n  hum: a4:16\norder loop one")
    };
    Folder::planned("music=west", &field(30, 9), &format!("area {x} 0 cells=15x9 music=east"))
        .with("music/west.tune", &tune(-100))
        .with("music/east.tune", &tune(100))
        .play()
}

fn assert_cross_fade(player: &mut Player) {
    let [both, after] = [listen(player, 5), (player.wait(60), listen(player, 5)).1];
    assert!(both[0] > 100 && both[1] > 100 && both[1] < after[1], "{both:?} {after:?}");
    assert!(after[0] < after[1] / 20, "{after:?}");
}

#[test]
fn music_cross_fades_between_the_areas_of_one_room() {
    let mut player = two_tunes(8);
    player.walk(7, 4);
    let west = listen(&mut player, 30);
    assert!(west[1] < west[0] / 20, "{west:?}");
    player.walk(9, 4);
    assert_cross_fade(&mut player);
}

#[test]
fn music_cross_fades_between_rooms() {
    let mut player = two_tunes(15);
    player.leave(Facing::Right);
    assert_cross_fade(&mut player);
}
