use super::{Rig, tune};
use crate::audio::Speaker;
use crate::prelude::*;
use crate::state::Source;

/// 1, 2, then 3, 4, 5 for ever.
const COUNT: MusicId = MusicId(1);
/// 7, 8 and no more.
const ONCE: MusicId = MusicId(2);
const LOUD: MusicId = MusicId(3);
const SOFT: MusicId = MusicId(4);

fn rig() -> Rig {
    Rig::new(&[
        tune(&[1, 2, 3, 4, 5], 2, 1),
        tune(&[7, 8], 2, 1),
        tune(&[64; 99], 0, 1),
        tune(&[16; 99], 0, 1),
    ])
}

fn playing(id: MusicId) -> Rig {
    let mut rig = rig();
    rig.tick(|tick| tick.music().play(id));
    rig
}

fn status(rig: &mut Rig) -> (Option<MusicId>, u32, u32) {
    rig.run(|tick| (tick.music().playing(), tick.music().position().0, tick.music().length().0)).0
}

#[test]
fn a_tune_loops_or_ends() {
    let mut rig = playing(COUNT);
    assert_eq!(rig.levels(), [2, 3, 4, 5, 3, 4, 5, 3]);
    assert_eq!(status(&mut rig), (Some(COUNT), 2, 5));
    assert_eq!(rig.level(|tick| tick.music().play(ONCE)), 7);
    assert_eq!(rig.levels(), [8, 0]);
    assert_eq!(status(&mut rig), (None, 0, 0));
}

#[test]
fn a_tune_started_before_the_first_tick_is_heard_from_its_beginning() {
    let mut rig = rig();
    rig.run(|tick| tick.music().play(COUNT));
    assert_eq!(rig.levels(), [1, 2]);
}

#[test]
fn playing_the_same_tune_again_does_not_restart_it() {
    let mut rig = playing(COUNT);
    assert_eq!(rig.level(|tick| tick.music().play(COUNT)), 2);
    assert_eq!(rig.level(|tick| tick.music().cross_fade(COUNT, Ticks(9))), 3);
    assert_eq!(rig.level(|tick| tick.music().stop()), 0);
    assert_eq!(rig.level(|tick| tick.music().play(COUNT)), 1);
}

#[test]
fn a_pause_skips_nothing_and_ends_with_a_new_tune() {
    let mut rig = playing(COUNT);
    assert_eq!(rig.level(|tick| tick.music().pause(true)), 0);
    assert_eq!(rig.levels(), [0; 7]);
    assert_eq!(rig.level(|tick| tick.music().pause(false)), 2);
    rig.tick(|tick| tick.music().pause(true));
    assert_eq!(rig.level(|tick| tick.music().play(ONCE)), 7);
}

#[test]
fn seeking_goes_round_the_loop_or_off_the_end() {
    let mut rig = playing(COUNT);
    let levels = [4, 0, 5, 3005, u32::MAX].map(|to| rig.level(|tick| tick.music().seek(Ticks(to))));
    assert_eq!(levels, [5, 1, 3, 3, 4]);
    let mut rig = playing(ONCE);
    rig.tick(|tick| tick.music().seek(Ticks(2)));
    assert_eq!(status(&mut rig).0, None);
}

#[test]
fn the_volume_fades_in_a_straight_line_even_if_asked_every_tick() {
    let mut rig = playing(LOUD);
    let levels = [(); 6].map(|()| rig.level(|tick| tick.music().fade_to(Fx::HALF, Ticks(4))));
    assert_eq!(levels, [64, 56, 48, 40, 32, 32]);
    assert_eq!(rig.level(|tick| tick.music().play(SOFT)), 8);
    assert_eq!(rig.level(|tick| tick.music().set_volume(Fx::MAX)), 16);
}

#[test]
fn fading_out_stops_the_tune_and_spares_the_next() {
    let mut rig = playing(LOUD);
    rig.tick(|tick| tick.music().fade_out(Ticks(4)));
    assert_eq!(rig.levels(), [60, 48, 28, 0]);
    assert_eq!(status(&mut rig).0, None);
    assert_eq!(rig.level(|tick| tick.music().play(LOUD)), 64);
    rig.tick(|tick| tick.music().fade_out(Ticks(4)));
    assert_eq!(rig.level(|tick| tick.music().play(LOUD)), 64);
}

#[test]
fn a_cross_fade_plays_both_tunes_and_can_turn_back() {
    let mut rig = playing(LOUD);
    assert_eq!(rig.level(|tick| tick.music().cross_fade(SOFT, Ticks(4))), 64);
    assert_eq!(rig.levels(), [60 + 7, 48 + 12, 28 + 15, 16, 16]);
    rig.tick(|tick| tick.music().cross_fade(LOUD, Ticks(4)));
    assert_eq!(rig.levels(), [15 + 28]);
    assert_eq!(rig.level(|tick| tick.music().cross_fade(SOFT, Ticks(2))), 12 + 48);
    assert_eq!(rig.levels(), [15 + 28, 16]);
    assert_eq!(status(&mut rig), (Some(SOFT), 10, 99));
}

#[test]
fn a_restored_world_sounds_as_it_did_the_first_time() {
    let (mut rig, mut snapshot) = (playing(LOUD), Vec::new());
    rig.tick(|tick| tick.music().cross_fade(COUNT, Ticks(20)));
    rig.levels::<3>();
    rig.shared.write(&mut |bytes: &[u8]| snapshot.extend(bytes));
    let first_time = rig.levels::<30>();
    rig.shared.read(&mut Source::new(&snapshot)).unwrap();
    rig.speaker = Speaker::NEW;
    assert_eq!(rig.levels(), first_time);
}
