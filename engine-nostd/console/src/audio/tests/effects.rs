use super::{Rig, flat, sound, tune};
use crate::audio::{SAMPLES_PER_TICK, Samples, Tone, hush};
use crate::prelude::*;

const A: SoundId = SoundId(1);
const B: SoundId = SoundId(2);

fn noise(length: usize) -> Vec<i8> {
    let mut random = Random::new(5);
    (0..length).map(|_| random.bits() as i8).collect()
}

/// A rig whose sound `n` has level `n`.
fn counted(count: i8) -> Rig {
    Rig::new(&(1..=count).map(flat).collect::<Vec<_>>())
}

#[test]
fn at_any_speed_a_sound_comes_out_sample_for_sample_and_then_ends_or_loops() {
    let (samples, mut random) = (noise(1500), Random::new(1));
    let speeds = (0..40).map(|_| random.between(Fx::ratio(1, 16), Fx::int(3)));
    for speed in speeds.chain([Fx::ONE, Fx::int(3), Fx::ratio(1, 16)]) {
        for (looped, loop_at) in [(false, 0), (true, 0), (true, 100)] {
            let mut rig = Rig::new(&[sound(&samples, loop_at as u32 / 4, 128)]);
            let first = rig.tick(|tick| {
                let play = tick.play(A).speed(speed);
                if looped {
                    play.looped();
                }
            });
            let ticks = [first].into_iter().chain((0..20).map(|_| rig.tick(|_| {})));
            for (index, heard) in ticks.flat_map(|samples| samples.right).enumerate() {
                let at = (index * speed.to_bits() as usize) >> 16;
                let again = || samples[loop_at + (at - loop_at) % (samples.len() - loop_at)];
                let wanted = samples.get(at).copied().or_else(|| looped.then(again));
                assert_eq!(heard, wanted.unwrap_or(0), "sample {index} at speed {speed}");
            }
        }
    }
}

#[test]
fn speeds_and_volumes_out_of_range_are_brought_into_it() {
    let play = |speed, volume| {
        Rig::new(&[sound(&noise(2000), 0, 32)])
            .tick(|tick| _ = tick.play(A).speed(speed).volume(volume))
    };
    assert_eq!(play(Fx::MAX, Fx::MAX), play(Fx::int(3), Fx::int(2)));
    assert_eq!(play(Fx::MIN, Fx::ONE), play(Fx::ratio(1, 16), Fx::ONE));
    assert_eq!(play(Fx::ONE, Fx::MIN), Samples::SILENT);
}

#[test]
fn blank_and_unknown_ids_play_nothing() {
    let samples = counted(1).tick(|tick| {
        tick.play(SoundId::BLANK);
        tick.play(SoundId(99));
        tick.music().play(MusicId::BLANK);
    });
    assert_eq!(samples, Samples::SILENT);
}

#[test]
fn eight_voices_at_their_loudest_clip_and_never_wrap() {
    for extreme in [i8::MIN, i8::MAX] {
        let mut rig = Rig::new(&[sound(&[extreme; 4000], 0, 128)]);
        for _ in 0..10 {
            let samples = rig.tick(|tick| _ = tick.play(A).volume(Fx::int(2)));
            assert_eq!([samples.left, samples.right], [[extreme; SAMPLES_PER_TICK]; 2]);
        }
    }
}

#[test]
fn a_sound_asked_for_twice_in_a_tick_plays_once_at_its_loudest() {
    let level = counted(8).level(|tick| {
        tick.play(SoundId(8)).volume(Fx::HALF);
        (0..50).for_each(|_| _ = tick.play(SoundId(8)));
        tick.play(SoundId(8)).only_for(0);
    });
    assert_eq!(level, 8);
}

#[test]
fn of_too_many_requests_the_highest_priorities_are_heard() {
    for order in [
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
        [15, 1, 14, 2, 13, 3, 12, 4, 5, 6, 7, 11, 10, 9, 8],
    ] {
        let play_all = |tick: &mut Tick| {
            order.iter().for_each(|&n| _ = tick.play(SoundId(n)).priority(n as u8))
        };
        assert_eq!(counted(15).level(play_all), (8..=15).sum::<i8>());
    }
}

#[test]
fn a_ninth_sound_takes_the_voice_of_the_lowest_priority_and_then_the_oldest() {
    let mut rig = counted(15);
    for n in 1..=8 {
        rig.tick(|tick| _ = tick.play(SoundId(n)).looped().priority(if n == 5 { 1 } else { 9 }));
    }
    assert_eq!(rig.level(|tick| _ = tick.play(SoundId(15)).priority(0)), 36);
    assert_eq!(rig.level(|tick| _ = tick.play(SoundId(10)).priority(9)), 36 - 5 + 10);
    assert_eq!(rig.level(|tick| _ = tick.play(SoundId(12)).priority(9)), 41 - 1 + 12);
}

#[test]
fn a_tune_leaves_the_other_voices_to_the_foremost_effects() {
    let mut items: Vec<_> = (1..=6).map(flat).collect();
    items.push(tune(&[2; 9], 0, 4));
    let mut rig = Rig::new(&items);
    let level = rig.level(|tick| {
        tick.music().play(MusicId(7));
        (1..=6).for_each(|n| _ = tick.play(SoundId(n)).priority(n as u8));
    });
    assert_eq!(level, 4 * 2 + 6 + 5 + 4 + 3);
    assert_eq!(rig.level(|tick| tick.music().stop()), 21);
}

#[test]
fn stopping_and_starting_happen_in_the_order_asked() {
    let mut rig = counted(2);
    assert_eq!(rig.level(|tick| [A, B].into_iter().for_each(|id| _ = tick.play(id))), 3);
    assert_eq!(
        rig.level(|tick| {
            tick.play(A);
            tick.stop(A);
        }),
        2
    );
    assert_eq!(
        rig.level(|tick| {
            tick.stop(B);
            tick.play(B);
        }),
        2
    );
    assert_eq!(
        rig.level(|tick| {
            tick.play(B);
            tick.stop_effects();
            tick.play(A);
        }),
        1
    );
    assert_eq!(rig.level(|tick| (0..40).rev().for_each(|n| tick.stop(SoundId(n)))), 0);
}

#[test]
fn a_pause_freezes_what_is_sounding_and_lets_new_sounds_play() {
    let samples = noise(2000);
    let mut rig = Rig::new(&[sound(&samples, 0, 128), flat(2)]);
    rig.tick(|tick| _ = tick.play(A));
    assert_eq!(
        rig.level(|tick| {
            tick.pause_effects(true);
            tick.play(B);
        }),
        2
    );
    assert_eq!(rig.levels(), [2, 2, 2, 2, 2, 2, 2, 2, 2, 0]);
    assert_eq!(rig.tick(|tick| tick.pause_effects(false)).left, samples[304..608]);
}

#[test]
fn a_menu_is_heard_over_eight_frozen_voices() {
    let mut rig = counted(9);
    let level = rig.level(|tick| {
        (1..=8).for_each(|n| _ = tick.play(SoundId(n)).priority(255));
        tick.pause_effects(true);
        tick.play(SoundId(9)).priority(0);
    });
    assert_eq!(level, 9);
}

#[test]
fn asking_for_a_loop_again_changes_it_without_a_restart() {
    let ramp: Vec<i8> = (0..3040).map(|at| (at / 304 * 10) as i8).collect();
    let mut rig = Rig::new(&[sound(&ramp, 0, 128)]);
    let levels = [Fx::ONE, Fx::ONE, Fx::HALF]
        .map(|volume| rig.level(|tick| _ = tick.play(A).looped().volume(volume)));
    assert_eq!(levels, [0, 10, 10]);
}

#[test]
fn a_placed_sound_pans_and_fades_from_each_seats_listener() {
    let heard = |seat, place| {
        let mut rig = Rig { seat, ..Rig::new(&[sound(&[100; 1024], 0, 128)]) };
        let samples = rig.tick(|tick| {
            tick.listen_at(1, Vec2::px(1000, 0));
            tick.listen_at(9, Vec2::ZERO);
            tick.play(A).at(place);
        });
        [samples.left[0], samples.right[0]]
    };
    assert_eq!(heard(0, Vec2::px(120, 0)), [100, 100]);
    assert_eq!(heard(0, Vec2::px(0, 0)), [100, 30]);
    assert_eq!(heard(0, Vec2::px(240, 160)), [30, 100]);
    assert_eq!(heard(0, Vec2::px(120, 80 + 288)), [50, 50]);
    assert_eq!(heard(0, Vec2::px(1000, 0)), [0, 0]);
    assert_eq!(heard(1, Vec2::px(1000, 0)), [100, 100]);
    assert_eq!(heard(1, Vec2::new(Fx::MIN, Fx::MAX)), [0, 0]);
}

#[test]
fn a_distant_loop_is_heard_once_the_listener_comes_near() {
    let (mut rig, far) = (counted(4), Vec2::px(900, 900));
    assert_eq!(rig.level(|tick| _ = tick.play(SoundId(4)).looped().at(far)), 0);
    assert_eq!(rig.level(|tick| tick.listen_at(0, far)), 4);
}

#[test]
fn a_sound_for_one_seat_is_not_heard_by_another() {
    let heard = [0, 1, 2].map(|seat| {
        Rig { seat, ..counted(2) }.level(|tick| {
            tick.play(A).only_for(0);
            tick.play(B).only_for(0);
            tick.play(B).only_for(1);
            tick.play(A).only_for(77);
        })
    });
    assert_eq!(heard, [3, 2, 0]);
}

#[test]
fn the_settings_turn_effects_and_music_down_separately() {
    let mut rig = Rig::new(&[flat(8), tune(&[32], 0, 1)]);
    assert_eq!(
        rig.level(|tick| {
            tick.play(A);
            tick.music().play(MusicId(2));
        }),
        40
    );
    rig.settings.effects_volume = 4;
    assert_eq!(rig.levels(), [36]);
    rig.settings.music_volume = 2;
    assert_eq!(rig.levels(), [12]);
    (rig.settings.music_volume, rig.settings.effects_volume) = (0, 0);
    assert_eq!((rig.levels(), rig.speaker.tone()), ([0], None));
}

#[test]
fn an_id_belongs_to_the_game_that_used_it() {
    let mut rig =
        Rig { shelf: 1, ..Rig::new(&[flat(1), tune(&[20], 0, 1), tune(&[40], 0, 1), flat(4)]) };
    assert_eq!(
        rig.level(|tick| {
            tick.play(A);
            tick.music().play(MusicId(2));
        }),
        44
    );
    rig.shelf = 0;
    assert_eq!(
        rig.level(|tick| {
            tick.stop(A);
            tick.music().play(MusicId(2));
        }),
        24
    );
}

#[test]
fn hushing_leaves_nothing_behind() {
    let mut rig = Rig::new(&[flat(4), tune(&[20], 0, 1)]);
    let start = |tick: &mut Tick| {
        tick.play(A).looped().at(Vec2::px(120, 80));
        tick.music().play(MusicId(2));
    };
    rig.tick(|tick| {
        start(tick);
        tick.listen_at(0, Vec2::px(5000, 0));
        tick.music().set_volume(Fx::HALF);
        tick.music().pause(true);
    });
    assert_eq!(rig.tick(hush), Samples::SILENT);
    assert_eq!(rig.level(start), 24);
}

#[test]
fn a_buzzer_follows_the_foremost_effect_and_otherwise_the_lead() {
    let mut rig = Rig::new(&[flat(1), flat(2), tune(&[9], 0, 2)]);
    rig.tick(|tick| tick.music().play(MusicId(3)));
    assert_eq!(rig.speaker.tone(), Some(Tone { hz: 440, volume: 100 }));
    rig.tick(|tick| _ = tick.play(A).speed(Fx::int(2)).volume(Fx::HALF));
    assert_eq!(rig.speaker.tone(), Some(Tone { hz: 2000, volume: 100 }));
    rig.tick(|tick| _ = tick.play(B).priority(0));
    assert_eq!(rig.speaker.tone(), Some(Tone { hz: 2004, volume: 100 }));
    rig.levels::<12>();
    assert_eq!(rig.speaker.tone().map(|tone| tone.hz), Some(440));
}
