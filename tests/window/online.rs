//! The lobby screens, with a peer that has no window.

use std::fs;
use std::net::UdpSocket;
use std::process::Stdio;

use pockstep::input::Buttons;

use super::desktop::{Desktop, Process, Recording, wait_for};
use crate::{A, RIGHT};

/// The peer holds A, and would play for hours.
const PEER: &str =
    "run moth --bind 127.0.0.1 --replay peer.replay --record peer-saw.replay --wait 120";

fn free_port() -> u16 {
    UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Gets the window into a match by `keys`, and expects it to hold Right at `seat`.
fn plays(peer_flags: &str, keys: &str, seat: usize) {
    let desktop = Desktop::new();
    fs::write(desktop.path("peer.replay"), "1000000 a\n").unwrap();
    let window = desktop.open(&mut desktop.pockstep("play moth --bind 127.0.0.1"));
    let peer =
        Process::start(desktop.pockstep(&format!("{PEER} {peer_flags}")).stderr(Stdio::null()));
    desktop.xdotool(keys);
    // A starts the match once the guest is in, and means nothing to the moth.
    wait_for("the match", || {
        desktop.xdotool("key z");
        desktop.path("peer-saw.replay").exists().then_some(())
    });
    desktop.xdotool("keydown Right");
    let is_both = |pads: [Buttons; 4]| pads[seat] == RIGHT && pads[1 - seat] == A;
    Recording::at(&desktop.path("peer-saw.replay")).wait_until(10, |input| is_both(input.pads));
    desktop.xdotool("keyup Right");
    drop(peer);
    window.leave();
}

fn typed(text: &str) -> String {
    let key = |letter| match letter {
        '.' => "period ".into(),
        ':' => "colon ".into(),
        digit => format!("{digit} "),
    };
    text.chars().map(key).collect()
}

#[test]
fn the_menu_hosts_a_match() {
    let (port, clear) = (free_port().to_string(), "BackSpace ".repeat(4));
    let keys = format!("key F1 Up Up Return {clear}{}Return", typed(&port));
    plays(&format!("--join 127.0.0.1:{port}"), &keys, 0);
}

#[test]
fn the_menu_joins_a_match() {
    let port = free_port();
    let keys = format!("key F1 Up Up Return Down {}Return", typed(&format!("127.0.0.1:{port}")));
    plays(&format!("--host {port}"), &keys, 1);
}
