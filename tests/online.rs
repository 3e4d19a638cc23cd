//! Matches between separate processes of the real program, on loopback.

mod online {
    pub mod relay;
}
mod program;
mod scripts;

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, UdpSocket};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use online::relay::{Relay, Routers};
use pockstep::Pack;
use pockstep::bot::{Bot, Goal};
use pockstep::math::Random;
use pockstep_desktop::replay::Replay;
use program::Folder;
use scripts::script;
use serde_json::{Value, json};

/// A script that reaches this has not finished its match.
const MOST_TICKS: u32 = 30_000;

struct Peer {
    child: Child,
    stderr: BufReader<ChildStderr>,
}

impl Peer {
    fn start(folder: &Folder, line: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pockstep"));
        command.args(line.split_whitespace()).args([
            "--bind",
            "127.0.0.1",
            "--json",
            "--wait",
            "300",
        ]);
        command.current_dir(folder.path("")).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { stderr: BufReader::new(child.stderr.take().unwrap()), child }
    }

    /// The rest of the next line that starts with `start`.
    fn says(&mut self, start: &str) -> String {
        let mut lines =
            self.stderr.by_ref().lines().map(Result::unwrap).inspect(|it| println!("{it}"));
        lines.find_map(|line| line.strip_prefix(start).map(String::from)).expect(start)
    }

    fn address(&mut self) -> SocketAddr {
        self.says("hosting on ").parse().unwrap()
    }

    /// Its report, and the rest of what it said.
    fn finish(mut self) -> (Value, String) {
        let (mut report, mut said) = (String::new(), String::new());
        self.stderr.read_to_string(&mut said).unwrap();
        self.child.stdout.take().unwrap().read_to_string(&mut report).unwrap();
        assert!(self.child.wait().unwrap().success(), "{said}");
        (serde_json::from_str(&report).unwrap(), said)
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn pack(game: &str) -> Pack {
    pockstep_bundled::cartridges().iter().find(|it| it.name() == game).unwrap().pack().unwrap()
}

/// Starts a process for each seat of `script`, with a replay of that seat alone, behind a relay.
fn start(folder: &Folder, game: &str, script: &Replay, routers: Routers) -> (Vec<Peer>, Relay) {
    let seats = script.inputs().next().unwrap().peers.iter();
    for seat in seats.clone() {
        let mut own = Replay::default();
        script.inputs().for_each(|input| own.push(&input.pads[seat].into(), 1));
        folder.write(&format!("{seat}.replay"), own.to_string());
    }
    let run = |seat| format!("run {game} --replay {seat}.replay --record played-{seat}.replay");
    let mut host =
        Peer::start(folder, &format!("{} --host 0 --players {}", run(0), seats.clone().count()));
    let relay = Relay::to(host.address(), routers);
    let join = |seat| {
        Peer::start(folder, &format!("{} --join {} --seat {seat}", run(seat), relay.address))
    };
    ([host].into_iter().chain(seats.skip(1).map(join)).collect(), relay)
}

/// Every peer must end with the world that one machine makes of all the pads.
fn finishes(game: &str, script: &Replay, routers: Routers) {
    assert!(script.ticks() < MOST_TICKS, "the bots do not finish");
    let (folder, hash) = (Folder::new(), script.expected().last().unwrap().world_hash);
    let (peers, _relay) = start(&folder, game, script, routers);
    let reports: Vec<_> = peers.into_iter().map(|peer| peer.finish().0).collect();
    for (seat, report) in reports.iter().enumerate() {
        println!("{report}");
        assert_eq!((&report["seat"], &report["ticks"]), (&json!(seat), &json!(script.ticks())));
        assert_eq!(report["world_hash"], format!("{hash:016x}"));
        assert!(report["rollbacks"].as_u64() > Some(0));
        let played = Replay::read(&folder.path(&format!("played-{seat}.replay"))).unwrap();
        assert!(played.inputs().eq(script.inputs()));
        // These are of the match itself, rollbacks and all.
        assert!(played.expected().iter().all(|hash| script.expected().contains(hash)));
    }
}

fn skirmish(most_ticks: u32) -> Replay {
    let mut people = [0, 1, 2, 3].map(|seat| rts::Comrade::new(seat, 4));
    script(pack("rts"), 4, most_ticks, |seat, game| people[seat].press(game))
}

#[test]
fn four_players_finish_a_skirmish() {
    finishes("rts", &skirmish(MOST_TICKS), Routers::Open);
}

#[test]
fn two_players_clear_a_sector() {
    let (pack, mut pilots) = (pack("shooter"), [0, 1].map(|_| shooter::Pilot::new(Goal::Full)));
    let script =
        script(pack, 2, MOST_TICKS, |seat, game| pilots[seat].press_together(seat, game, &pack));
    finishes("shooter", &script, Routers::Open);
}

#[test]
fn three_players_finish_tilezero_though_the_guests_cannot_reach_one_another() {
    let mut people = [0, 1, 2].map(|_| tilezero::Challenger::new(Goal::Full));
    let script = script(pack("tilezero"), 3, MOST_TICKS, |seat, game| {
        people[seat].press_together(seat, game)
    });
    finishes("tilezero", &script, Routers::Strict);
}

/// Kills `victim` early in a battle. The others must be told, and agree to the end.
fn survive(victim: usize) {
    let folder = Folder::new();
    let (mut peers, _relay) = start(&folder, "rts", &skirmish(2000), Routers::Open);
    let recording = folder.path(&format!("played-{victim}.replay"));
    peers[victim].says("playing as");
    while Replay::read(&recording).map_or(0, |replay| replay.ticks()) < 900 {
        sleep(Duration::from_millis(20));
    }
    drop(peers.remove(victim));
    let ends: Vec<_> = peers.into_iter().map(Peer::finish).collect();
    let staying: Vec<_> = (0..4).filter(|&seat| seat != victim).collect();
    for (report, said) in &ends {
        assert!(said.contains(&format!("player {} has left", victim + 1)), "{said}");
        assert_eq!((&report["peers"], &report["ticks"]), (&json!(staying), &json!(2000)));
        assert_eq!(report["world_hash"], ends[0].0["world_hash"]);
    }
    // Each has a view of their own.
    assert!(["picture_hash", "audio_hash"].iter().all(|&it| ends[0].0[it] != ends[1].0[it]));
}

#[test]
fn the_others_play_on_when_a_guest_is_killed() {
    survive(2);
}

#[test]
fn the_others_play_on_when_the_host_is_killed() {
    survive(0);
}

#[test]
fn other_content_and_another_game_are_refused_and_garbage_is_ignored() {
    let folder = Folder::new();
    folder.plant_a_pixel("edited");
    folder.write("host.replay", "30 -\n60 right\n");
    folder.write("guest.replay", "200 a\n");
    let mut host = Peer::start(&folder, "run moth --host 0 --replay host.replay");
    let address = host.address();
    for (line, reason) in
        [("moth --content edited", "other content"), ("life", "another game, `moth`")]
    {
        let ran = folder.run(&format!("run {line} --join {address} --bind 127.0.0.1"));
        assert!(ran.status == Some(1) && ran.stderr.contains(reason), "{ran:?}");
        assert!(host.says("warning: ").contains(reason));
    }

    let mut guest =
        Peer::start(&folder, &format!("run moth --join {address} --replay guest.replay"));
    let (stranger, mut random) = (UdpSocket::bind("127.0.0.1:0").unwrap(), Random::new(1));
    while guest.child.try_wait().unwrap().is_none() {
        let length = [0, 3, 60, 1200, 1201, 60_000][random.below(6) as usize];
        let noise = b"PKS1".iter().copied().chain(std::iter::repeat_with(|| random.bits() as u8));
        _ = stranger.send_to(&noise.take(length).collect::<Vec<_>>(), address);
        sleep(Duration::from_millis(1));
    }
    let (host, guest) = (host.finish().0, guest.finish().0);
    assert_eq!((&host["ticks"], &host["world_hash"]), (&json!(200), &guest["world_hash"]));
}

#[test]
fn a_match_starts_from_the_hosts_saves_and_changes_nobodys() {
    let (folder, root) = (Folder::new(), env!("CARGO_MANIFEST_DIR"));
    folder.write(
        "editor.replay",
        fs::read(format!("{root}/games/rts/replays/editor.replay")).unwrap(),
    );
    folder.write(
        "edited.replay",
        fs::read(format!("{root}/games/rts/replays/edited.replay")).unwrap(),
    );
    folder.json("run rts --replay editor.replay --save host.sav");
    let saved = folder.read("host.sav");

    let line = "run rts --host 0 --replay edited.replay --save host.sav --record played.replay";
    let mut host = Peer::start(&folder, line);
    let guest =
        Peer::start(&folder, &format!("run rts --join {} --save guest.sav", host.address()));
    let hash = host.finish().0["world_hash"].clone();
    assert_eq!(guest.finish().0["world_hash"], hash);
    assert!(folder.read("host.sav") == saved && !folder.path("guest.sav").exists());
    assert_eq!(Replay::read(&folder.path("played.replay")).unwrap().header.storage(), saved);
    assert_eq!(folder.json("run rts --replay played.replay")["world_hash"], hash);
}

#[test]
fn a_match_that_cannot_be_made_says_why() {
    let (folder, deaf) = (Folder::new(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let address = deaf.local_addr().unwrap();
    let cases = [
        (format!("--host {}", address.port()), 1, "cannot listen on"),
        (format!("--join {address} --wait 1"), 1, "nobody answered"),
        ("--host 0 --wait 0".into(), 1, "only 1 of 2 players"),
        ("--join 127.0.0.1".into(), 1, "and its port"),
        ("--host 0 --on gba".into(), 2, "only the desktop"),
        ("--host 0 --players 5".into(), 2, "2..=4"),
    ];
    for (flags, status, words) in cases {
        let ran = folder.run(&format!("run moth --bind 127.0.0.1 {flags}"));
        assert!(ran.status == Some(status) && ran.stderr.contains(words), "{flags}: {ran:?}");
    }
}
