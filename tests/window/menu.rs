//! The window's menu, the files that it follows, and typing into a shell.

use std::fs;

use pockstep::input::Buttons;

use super::desktop::{Desktop, wait_for};
use super::pad::{self, Control, Pad};
use crate::{A, NONE, UP, record};

const CONTROLS: &str = "data/pockstep/controls.txt";

fn wait_for_line(desktop: &Desktop, line: &str) {
    let has_line = |text: &String| text.lines().any(|it| it == line);
    wait_for(line, || fs::read_to_string(desktop.path(CONTROLS)).ok().filter(has_line));
}

fn tap(pad: &mut Pad, controls: &[(Control, i32)]) {
    for &(control, value) in controls {
        pad.send(control, value);
        pad.send(control, 0);
    }
}

#[test]
fn a_rebound_key_works_at_once_and_after_a_restart_and_the_menu_presses_nothing() {
    let desktop = Desktop::new();
    for name in ["first.replay", "second.replay"] {
        let (window, recording) = record(&desktop, &mut desktop.pockstep("play moth"), name);
        if name == "first.replay" {
            desktop.xdotool("key F1 Down Down Return Return w Escape Escape");
            wait_for_line(&desktop, "keyboard up: W");
        }
        desktop.xdotool("key Up keydown w");
        recording.wait_held(UP, 1);
        window.leave();
        desktop.xdotool("keyup w");
        assert_eq!(recording.changes(0), [NONE, UP]);
    }
}

#[test]
fn a_gamepad_alone_rebinds_and_quits() {
    const DOWN: (Control, i32) = (pad::HAT_Y, 1);
    const CHOOSE: (Control, i32) = (pad::SOUTH, 1);
    let desktop = Desktop::new();
    let (mut command, [mut pad]) = Pad::with_pockstep(&desktop, "play moth");
    let (window, recording) = record(&desktop, &mut command, "pad.replay");
    let open_menu = |pad: &mut Pad| {
        pad.send(pad::SELECT, 1);
        recording.wait_held(Buttons::SELECT, 1);
        tap(pad, &[(pad::START, 1)]);
        pad.send(pad::SELECT, 0);
    };
    open_menu(&mut pad);
    tap(&mut pad, &[DOWN, DOWN, DOWN, CHOOSE, DOWN, DOWN, DOWN, DOWN, CHOOSE, (pad::EAST, 1)]);
    wait_for_line(&desktop, "gamepad a: East");
    tap(&mut pad, &[(pad::EAST, 1), CHOOSE]);
    pad.send(pad::EAST, 1);
    recording.wait_held(A, 1);
    pad.send(pad::EAST, 0);
    recording.wait_held(NONE, 1);

    open_menu(&mut pad);
    tap(&mut pad, &[(pad::HAT_Y, -1), CHOOSE]);
    let (status, errors) = window.wait_for_end();
    assert_eq!(status.code(), Some(0), "{errors}");
    assert!(recording.changes(0).iter().all(|held| [NONE, A, Buttons::SELECT].contains(held)));
}

#[test]
fn sdl_mappings_are_read_from_the_data_folder() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.path("data/pockstep")).unwrap();
    let crossed = "06000000000000000000000001000000,Mock,a:b1,b:b0,platform:Linux,\r\n";
    fs::write(desktop.path("data/pockstep/gamecontrollerdb.txt"), crossed).unwrap();
    let (mut command, [mut pad]) = Pad::with_pockstep(&desktop, "play moth");
    let (window, recording) = record(&desktop, &mut command, "pad.replay");
    pad.send(pad::EAST, 1);
    recording.wait_until(1, |input| input.pads[0] != NONE);
    window.leave();
    assert_eq!(recording.changes(0), [NONE, A]);
}

#[test]
fn a_mistake_in_the_controls_is_named_and_the_file_is_kept() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.path("data/pockstep")).unwrap();
    fs::write(desktop.path(CONTROLS), "\nkeyboard a: Spcae\n").unwrap();
    let done = desktop.pockstep("play moth").output().unwrap();
    let errors = String::from_utf8(done.stderr).unwrap();
    assert!(done.status.code() == Some(1) && errors.contains("controls.txt:2"), "{errors}");
    wait_for_line(&desktop, "keyboard a: Spcae");
}

#[test]
fn typing_into_a_shell_is_recorded_and_presses_no_button() {
    const TYPED: &str = "`szx\u{8}\u{8}c\t70\n\u{1b}";
    let desktop = Desktop::new();
    let mut command = desktop.pockstep("play asteroids");
    let (window, recording) = record(&desktop, &mut command, "shell.replay");
    let typed = || recording.inputs().iter().filter_map(|input| input.typed).collect::<String>();
    desktop.xdotool("key --delay 0 grave s z x BackSpace BackSpace c Tab 7 0 Return");
    wait_for("the line", || typed().ends_with('\n').then_some(()));
    desktop.xdotool("key Escape keydown z");
    recording.wait_held(A, 1);
    window.leave();
    assert_eq!((typed(), recording.changes(0)), (format!("{TYPED}z"), vec![NONE, A]));
}
