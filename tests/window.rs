//! The real program in a real window: on a private X server, with mock gamepads and a mock card.
//!
//! The machine may be busy, so these wait for what the program records or shows, and assert the
//! order of things but never their times.
#![cfg(all(feature = "window", target_os = "linux"))]

mod window {
    pub mod card;
    pub mod desktop;
    pub mod headless;
    pub mod menu;
    pub mod online;
    pub mod pad;
}

use std::fs;
use std::process::Command;

use pockstep::Settings;
use pockstep::embedded_graphics::geometry::Point;
use pockstep::input::{Buttons, Pointer};
use window::card::{self, Card};
use window::desktop::{Desktop, Recording, Window, wait_for};
use window::headless;
use window::pad::{self, Pad};

const NONE: Buttons = Buttons::NONE;
const A: Buttons = Buttons::A;
const UP: Buttons = Buttons::UP;
const RIGHT: Buttons = Buttons::RIGHT;
const SAVE: &str = "data/pockstep/collection.sav";
const FALLBACK_NOTE: &str = "the processor scales the picture";

fn with_graphics_driver(mut command: Command) -> Command {
    command.env_remove("VK_ICD_FILENAMES");
    command
}

/// Starts `command` with `--record name`, and waits for its first ticks.
fn record<'a>(desktop: &'a Desktop, command: &mut Command, name: &str) -> (Window<'a>, Recording) {
    let window = desktop.open(command.args(["--record", name]));
    let recording = Recording::at(&desktop.path(name));
    recording.wait_ticks(2);
    (window, recording)
}

#[test]
fn the_launcher_shows_the_exact_picture_at_any_size_through_the_gpu() {
    let desktop = Desktop::new();
    let errors = resize_the_launcher(&desktop, with_graphics_driver(desktop.pockstep("")));
    assert!(!errors.contains(FALLBACK_NOTE), "install a Vulkan driver: {errors}");
}

#[test]
fn the_launcher_shows_the_exact_picture_at_any_size_with_no_graphics_driver() {
    let desktop = Desktop::new();
    let errors = resize_the_launcher(&desktop, desktop.pockstep(""));
    assert_eq!(errors.matches(FALLBACK_NOTE).count(), 1, "{errors}");
}

fn resize_the_launcher(desktop: &Desktop, mut command: Command) -> String {
    let mut launcher = headless::Idle::launcher();
    let window = desktop.open(&mut command);
    let resize = |width, height| format!("windowsize {} {width} {height}", window.id);
    wait_for("the picture", || {
        launcher.has_shown(&window.screenshot(), [720, 480], 3).then_some(())
    });
    for (width, height, scale) in [(1000, 700, 4), (555, 333, 2), (240, 160, 1)] {
        // On the way it is dragged about, made too small for the picture, and hidden.
        let drag: Vec<_> = (1..150).rev().map(|step| resize(step * 5, step * 3)).collect();
        desktop.xdotool(&drag.join(" sleep 0.004 "));
        desktop.xdotool(&format!("windowunmap --sync {0} windowmap --sync {0}", window.id));
        desktop.xdotool(&resize(width, height));
        wait_for(&format!("the picture at {width}x{height}"), || {
            launcher.has_shown(&window.screenshot(), [width, height], scale).then_some(())
        });
    }
    window.leave()
}

// In these two, the A that leaves the title screen stays down, with Right. So the flight starts the
// same way however slow the test is.
#[test]
fn the_shooter_is_played_by_keyboard() {
    let desktop = Desktop::new();
    let mut command = desktop.pockstep("play shooter");
    let (window, recording) = record(&desktop, &mut command, "keys.replay");
    let moves = [
        ("keydown Right", RIGHT, headless::SCENE_CHANGE_TICKS),
        ("keydown z", RIGHT | A, 2 * headless::SCENE_CHANGE_TICKS),
        ("keyup Right", A, 1),
        ("keydown Up", UP | A, 1),
    ];
    for (keys, held, ticks) in moves {
        desktop.xdotool(keys);
        recording.wait_held(held, ticks);
    }
    window.leave();
    assert_eq!(recording.changes(0), [NONE, RIGHT, RIGHT | A, A, UP | A]);
    headless::assert_the_ship_flew_and_fired(&desktop, &recording);
}

#[test]
fn the_shooter_is_played_by_gamepad() {
    let desktop = Desktop::new();
    let (mut command, [mut pad]) = Pad::with_pockstep(&desktop, "play shooter");
    let (window, recording) = record(&desktop, &mut command, "pad.replay");
    let moves = [
        (pad::STICK_X, pad::FULL_TILT, RIGHT, headless::SCENE_CHANGE_TICKS),
        (pad::SOUTH, 1, RIGHT | A, 2 * headless::SCENE_CHANGE_TICKS),
        (pad::STICK_Y, -pad::FULL_TILT, UP | RIGHT | A, 1),
        (pad::STICK_X, 0, UP | A, 1),
        (pad::STICK_Y, -pad::FULL_TILT / 5, A, 1),
        (pad::HAT_X, -1, Buttons::LEFT | A, 1),
        (pad::HAT_Y, 1, Buttons::LEFT | Buttons::DOWN | A, 1),
    ];
    for (control, value, held, ticks) in moves {
        pad.send(control, value);
        recording.wait_held(held, ticks);
    }
    window.leave();
    assert_eq!(recording.changes(0)[1..], moves.map(|(_, _, held, _)| held));
    headless::assert_the_ship_flew_and_fired(&desktop, &recording);
}

#[test]
fn gamepads_come_and_go_and_keep_their_seats() {
    let desktop = Desktop::new();
    let (mut command, [mut first, mut second]) = Pad::with_pockstep(&desktop, "play moth");
    let (window, recording) = record(&desktop, &mut command, "pads.replay");
    let wait = |held: [Buttons; 2]| recording.wait_until(1, |input| input.pads[..2] == held);
    second.plug();
    second.send(pad::EAST, 1);
    first.send(pad::SOUTH, 1);
    desktop.xdotool("keydown Up");
    wait([A | UP, Buttons::B]);
    // Unplugging pauses, and any key goes on.
    let wake = |held: [Buttons; 2]| {
        wait_for("the game to go on", || {
            desktop.xdotool("key F4");
            (recording.inputs().last()?.pads[..2] == held).then_some(())
        });
    };
    first.unplug();
    wake([UP, Buttons::B]);
    second.unplug();
    wake([UP, NONE]);
    second.plug();
    second.send(pad::START, 1);
    wait([UP, Buttons::START]);
    window.leave();
    assert_eq!(recording.changes(1), [NONE, Buttons::B, NONE, Buttons::START]);
}

#[test]
fn taps_typing_and_the_mouse_are_recorded_and_losing_the_focus_lets_go() {
    let desktop = Desktop::new();
    let (window, recording) = record(&desktop, &mut desktop.pockstep("play moth"), "all.replay");
    let taps = [
        ("space", A),
        ("x", Buttons::B),
        ("BackSpace", Buttons::B),
        ("a", Buttons::L),
        ("s", Buttons::R),
        ("Left", Buttons::LEFT),
        ("Return", Buttons::START),
        // xdotool would add the left Shift to the right one by name, so this is its key code.
        ("62", Buttons::SELECT),
    ];
    let mut expected = vec![NONE];
    for (key, button) in taps {
        desktop.xdotool(&format!("key --delay 0 {key}"));
        expected.extend([button, NONE]);
        wait_for(key, || (recording.changes(0) == expected).then_some(()));
    }
    desktop.xdotool("key F11 alt+Return shift+q 7");
    desktop.xdotool(&format!("mousemove --window {} 301 62 mousedown 1 keydown Down", window.id));
    let pointer = Pointer { at: Point::new(100, 20), primary: true, secondary: false };
    recording.wait_until(1, |now| now.pointers[0] == Some(pointer) && now.pads[0] == Buttons::DOWN);
    desktop.take_focus_away();
    let pointer = Pointer { primary: false, ..pointer };
    recording.wait_until(1, |now| now.pointers[0] == Some(pointer) && now.pads[0] == NONE);
    window.leave();
    assert_eq!(recording.changes(0), [&expected[..], &[Buttons::DOWN, NONE]].concat());
    let typed: String = recording.inputs().iter().filter_map(|input| input.typed).collect();
    assert_eq!(typed, " xasQ7");
}

#[test]
fn a_replay_plays_and_then_the_player_takes_over() {
    let desktop = Desktop::new();
    fs::write(desktop.path("in.replay"), "5 left\n3 a | b\n").unwrap();
    let mut command = desktop.pockstep("play moth --replay in.replay");
    let (window, recording) = record(&desktop, &mut command, "out.replay");
    recording.wait_held(NONE, 1);
    desktop.xdotool("keydown Up");
    recording.wait_held(UP, 1);
    window.leave();
    let played = Recording::at(&desktop.path("in.replay")).inputs();
    assert_eq!(recording.inputs()[..8], played);
}

#[test]
fn the_card_plays_the_shooters_sound() {
    let desktop = Desktop::new();
    fs::write(desktop.path("in.replay"), "60 -\n2 start\n60 -\n180 a\n").unwrap();
    let mut command = desktop.pockstep("play shooter --replay in.replay");
    let card = Card::fit(&desktop, &mut command);
    let (window, recording) = record(&desktop, &mut command, "out.replay");
    recording.wait_ticks(300);
    let errors = window.leave();
    assert!(!errors.contains("sound"), "{errors}");

    let (heard, mut made) = (card.heard(), headless::shooter_sound(&recording));
    let is_loud = |&start: &usize| {
        card::clip(&heard, start).is_some_and(|clip| card::energy(&clip) > card::LOUD_ENERGY)
    };
    let starts: Vec<usize> = (0..heard.len()).step_by(4800).filter(is_loud).take(50).collect();
    let found = |sound: &[card::Pair]| {
        starts.iter().filter(|&&start| card::source(&heard, start, sound).is_some()).count()
    };
    let forwards = found(&made);
    made.reverse();
    let backwards = found(&made);
    // A busy machine leaves gaps, and a clip that meets one matches nothing.
    let counts = format!("of {} clips, {forwards} match and {backwards} backwards", starts.len());
    println!("{counts}");
    assert!(forwards >= 10 && forwards * 2 > starts.len() && backwards * 2 < forwards, "{counts}");
}

/// Walks to the launcher's settings, and turns the music down a step.
fn turn_the_music_down(desktop: &Desktop, recording: &Recording) {
    recording.wait_ticks(headless::SCENE_CHANGE_TICKS);
    // More steps than there are cartridges: the settings are the last.
    for key in ["Right"; 8].into_iter().chain(["space", "Left"]) {
        let changes = recording.changes(0).len() + 2;
        desktop.xdotool(&format!("key --delay 0 {key}"));
        wait_for(key, || (recording.changes(0).len() == changes).then_some(()));
    }
}

#[test]
fn the_chord_opens_the_overlay_and_its_bar_fills() {
    let desktop = Desktop::new();
    let (window, recording) =
        record(&desktop, &mut desktop.pockstep("play moth --debug"), "chord.replay");
    desktop.xdotool("keydown s keydown Return");
    recording.wait_held(Buttons::R | Buttons::START, 60);
    // The top left corner of the bar, at three times the size, is green, gold or red once it has
    // been measured, and dark before.
    let red_at = 3 * (153 * 3 * 720 + 2 * 3);
    wait_for("the bar", || window.screenshot().get(red_at).filter(|&&red| red > 60).map(drop));
    window.leave();
}

#[test]
fn a_setting_survives_a_restart() {
    let desktop = Desktop::new();
    let mut volume = Settings::DEFAULT.music_volume;
    for name in ["first.replay", "second.replay"] {
        let (window, recording) = record(&desktop, &mut desktop.pockstep("play"), name);
        turn_the_music_down(&desktop, &recording);
        window.leave();
        let saved = headless::settings_in(&fs::read(desktop.path(SAVE)).unwrap());
        assert!(saved.music_volume < volume, "{name} left {saved:?}");
        volume = saved.music_volume;
    }
}

#[test]
fn killed_while_it_saves_it_leaves_a_save_that_loads() {
    let (desktop, mut volumes) = (Desktop::new(), Vec::new());
    // It turns the music down and up for ten minutes.
    let turns = "1 left\n7 -\n1 right\n7 -\n".repeat(2250);
    fs::write(desktop.path("turns.replay"), format!("20 -\n100 right\n2 a\n2 -\n{turns}")).unwrap();
    let (save, draft) = (desktop.path("my.sav"), desktop.path(".my.sav.new"));
    fs::write(&save, include_bytes!("sample/0.1.0.sav")).unwrap();
    for _ in 0..2 {
        _ = fs::remove_file(&draft);
        let window =
            desktop.open(&mut desktop.pockstep("play --replay turns.replay --save my.sav"));
        // The draft lasts for about a millisecond.
        wait_for("a write", || (0..100_000).any(|_| draft.exists()).then_some(()));
        window.kill();
        volumes.push(headless::settings_in(&fs::read(&save).unwrap()).music_volume);
    }
    assert!(matches!(volumes[..], [5..=6, 4..=6]), "{volumes:?}");
}

#[test]
fn a_second_copy_is_told_that_it_cannot_save_and_overwrites_nothing() {
    let (desktop, other) = (Desktop::new(), Desktop::new());
    let first = desktop.open(&mut desktop.pockstep(""));
    let mut command = other.pockstep("play --save");
    let (second, recording) = record(&other, command.arg(desktop.path(SAVE)), "second.replay");
    turn_the_music_down(&other, &recording);
    let failures = || recording.inputs().iter().filter(|input| input.save_failed).count();
    wait_for("the game to hear of it", || (failures() > 0).then_some(()));
    let (status, errors) = second.escape();
    assert_eq!(status.code(), Some(1), "{errors}");
    assert!(errors.contains("another running copy"), "{errors}");
    first.leave();
    assert!(!desktop.path(SAVE).exists());
}

#[test]
fn with_no_sound_card_it_says_so_once_and_plays_on() {
    let desktop = Desktop::new();
    let (window, recording) = record(&desktop, &mut desktop.pockstep("play moth"), "moth.replay");
    recording.wait_ticks(90);
    let errors = window.leave();
    assert_eq!(errors.matches("playing without sound").count(), 1, "{errors}");
    assert!(!errors.contains("ALSA"), "{errors}");
}

#[test]
fn with_no_display_it_says_so_and_touches_nothing() {
    let desktop = Desktop::new();
    fs::write(desktop.path("old.replay"), "1 a\n").unwrap();
    let done = desktop.pockstep("play --record old.replay").env_remove("DISPLAY").output().unwrap();
    let errors = String::from_utf8(done.stderr).unwrap();
    assert_eq!(done.status.code(), Some(1), "{errors}");
    assert!(errors.contains("error: there is no display") && errors.contains("pockstep run"));
    assert_eq!(fs::read_to_string(desktop.path("old.replay")).unwrap(), "1 a\n");
}
