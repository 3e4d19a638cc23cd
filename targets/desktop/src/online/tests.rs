use std::cell::Cell;
use std::net::{Ipv4Addr, UdpSocket};
use std::thread::sleep;
use std::time::{Duration, Instant};

use pockstep::input::Pointer;
use pockstep::peers::Peers;
use pockstep::prelude::*;
use pockstep::target::{Input, Samples};
use pockstep::ui::Cue;

use super::packet::{Letter, Packet, Pulse, Refusal, to_bytes};
use super::*;
use crate::replay::Replay;
use crate::{AnyMachine, Machine, MemoryStorage};

thread_local! {
    /// The tick at which the game goes wrong, on whichever machine runs while this is set.
    static FAULT_TICK: Cell<Option<u32>> = const { Cell::new(None) };
}

/// Adds up every pad and pointer, and beeps at each press of A.
#[derive(State)]
struct Tally(u32);

impl Game for Tally {
    fn update(&mut self, tick: &mut Tick) {
        for seat in 0..4 {
            let x = tick.pointer(seat).map_or(0, |it| it.at.x as u32 + u32::from(it.primary));
            self.0 = self.0.wrapping_mul(31).wrapping_add(x);
            if tick.pad(seat).pressed(Buttons::A) {
                Cue::Choose.play(tick);
            }
        }
        self.0 ^= u32::from(FAULT_TICK.get() == Some(tick.now().0));
    }

    fn draw(&self, _: &mut Frame) {}
}

fn machine() -> Machine<Tally> {
    let manifest = pockstep::pack::Manifest { ids: &[], ..pockstep::engine::CONTENT };
    let empty = tempfile::tempdir().unwrap();
    let pack = pockstep_content::build(&manifest, Some(empty.path())).unwrap();
    Machine::power_on(pack, Box::new(MemoryStorage::new(&[])))
}

fn options(players: usize, ticks: u32) -> Options {
    let (bind, players, ticks) = (Some(Ipv4Addr::LOCALHOST.into()), Some(players), Some(ticks));
    Options { game: "tally".into(), bind, players, ticks, ..Options::default() }
}

fn until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < Duration::from_secs(120), "it is stuck");
        sleep(Duration::from_micros(200));
    }
}

fn start(players: usize, ticks: u32) -> Vec<Match> {
    let mut local = machine();
    let host = Lobby::host(0, &mut local, options(players, ticks)).unwrap();
    let join =
        |_| Lobby::join(&host.address().to_string(), &local, options(players, ticks)).unwrap();
    let mut lobbies: Vec<_> = (1..players).map(join).collect();
    lobbies.insert(0, host);
    until(|| {
        lobbies.iter_mut().for_each(|lobby| lobby.poll().unwrap());
        lobbies.iter().all(Lobby::has_started)
    });
    assert!(lobbies[0].members()[1..].iter().all(|member| member.ping_ms.is_some()));
    lobbies.into_iter().map(|lobby| lobby.into_match(&local).unwrap()).collect()
}

/// What `seat` does at the tick after `now`.
fn hands(seat: usize, now: u32) -> (Buttons, Option<Pointer>) {
    let bits = Random::new(now / 3 * 4 + seat as u32).bits();
    let at = Point::new((bits >> 16) as i32 % WIDTH, 7);
    let pointer = Pointer { at, primary: bits & 1 << 11 != 0, secondary: false };
    (Buttons::from_bits(bits as u16), Some(pointer).filter(|_| bits & 1 << 10 != 0))
}

fn step(game: &mut Match) -> Result<(), Box<Desync>> {
    game.poll()?;
    for _ in 0..5 {
        let (buttons, pointer) = hands(game.seat(), game.now());
        game.advance(buttons, pointer);
    }
    Ok(())
}

fn finish(games: &mut [Match]) -> Replay {
    until(|| {
        games.iter_mut().for_each(|game| step(game).unwrap());
        games.iter().all(Match::is_over)
    });
    let replay = games[0].replay();
    assert!(games.iter().all(|game| game.replay() == replay));
    let mut alone = machine();
    replay.inputs().for_each(|input| alone.step(&input));
    assert_eq!(replay.expected().last().unwrap().world_hash, alone.world_hash());
    replay
}

#[test]
fn pads_and_pointers_reach_every_peer_at_the_tick_that_they_were_used() {
    let mut games = start(3, 300);
    let replay = finish(&mut games);
    for (now, input) in (0..).zip(replay.inputs()) {
        assert!((0..3).all(|seat| (input.pads[seat], input.pointers[seat]) == hands(seat, now)));
    }
    assert!(replay.ticks() == 300 && games.iter().any(|game| game.rollbacks() > 0));
    assert_eq!(
        Replay::parse(&replay.to_string(), "".as_ref()).unwrap().to_string(),
        replay.to_string()
    );
}

#[test]
fn those_who_stay_agree_though_one_had_confirmed_more() {
    let mut games = start(3, 300);
    until(|| {
        games.iter_mut().for_each(|game| step(game).unwrap());
        games[0].now() > 100
    });
    // Each runs until it must wait, so the last has heard the most.
    for seat in [1, 2, 0] {
        (0..15).for_each(|_| step(&mut games[seat]).unwrap());
    }
    let most = games[0].replay().ticks();
    assert!(most > games[1].replay().ticks());
    games.pop();
    let peers: Vec<_> = finish(&mut games).inputs().map(|input| input.peers).collect();
    assert_eq!(peers[most as usize - 1..][..2], [Peers::first(3), Peers::first(2)]);
    assert_eq!(games[1].take_news(), ["player 3 has left"]);
}

#[test]
fn a_planted_desync_stops_every_peer_at_its_tick_with_a_replay() {
    let (mut games, mut ends) = (start(3, 1000), Vec::new());
    until(|| {
        games.retain_mut(|game| {
            FAULT_TICK.set(Some(123).filter(|_| game.seat() == 1));
            step(game).map_err(|desync| ends.push((game.seat(), desync))).is_ok()
        });
        games.is_empty()
    });
    FAULT_TICK.set(None);
    let folder = tempfile::tempdir().unwrap();
    for (number, (seat, desync)) in (1..).zip(&ends) {
        let error = desync.explain(&folder.path().join("tally")).to_string();
        assert!(error.contains("differ after tick 123\n"), "{error}");
        let replay = Replay::read(&folder.path().join(format!("tally-{number}.replay"))).unwrap();
        let mut sound = machine();
        replay.inputs().for_each(|input| sound.step(&input));
        let last = replay.expected().last().unwrap();
        assert_eq!(last.world_hash != sound.world_hash(), (*seat, last.tick) == (1, 123));
    }
}

#[test]
fn another_build_is_refused_and_so_is_a_latecomer() {
    let mut local = machine();
    let mut host = Lobby::host(0, &mut local, options(2, 1)).unwrap();
    let address = host.address().to_string();
    let mut knock = |code_hash| {
        let mut guest =
            Lobby::join(&address, &local, Options { code_hash, ..options(2, 1) }).unwrap();
        let mut answer = Ok(());
        until(|| {
            host.poll().unwrap();
            answer = guest.poll();
            answer.is_err() || guest.has_started()
        });
        answer.map_err(|error| error.to_string())
    };
    assert!(knock(1).unwrap_err().contains("refused: the host has another build"));
    assert_eq!(knock(0), Ok(()));
    assert!(knock(0).unwrap_err().contains("refused: the match has started"));
    assert!(!Refusal::Game("\u{1b}[2J".into()).to_string().contains('\u{1b}'));
}

#[test]
fn a_damaged_packet_is_no_packet() {
    let letter = Letter::Pulse(Pulse { hashes: vec![1; 250], ..Pulse::default() });
    let bytes = Packet::Post { key: 1, from: 0, to: 1, letter }.encode();
    assert!(Packet::decode(&bytes).is_some());
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1 << (place % 8);
        assert!(Packet::decode(&damaged).is_none() && Packet::decode(&bytes[..place]).is_none());
    }
}

#[test]
fn inputs_that_would_unpack_to_any_size_or_overrun_ggrs_are_dropped() {
    let input = |first: i32, packed: &[u8]| {
        let body = (2_u32, vec![(false, 0_i32); 2], false, first, -1_i32, packed.to_vec());
        vetting::vet(&to_bytes(&(7_u16, body)), 100).is_some()
    };
    assert!(input(100, &[12, 4, 0, 1, 0, 0, 0]));
    assert!(!input(100, &[0xFD, 0xFF, 0xFF, 0xFF, 0x7F]) && !input(100, &[0xFD, 0xFF, 0x7F]));
    assert!(!input(100, &[12, 4]) && !input(161, &[]) && !input(-5, &[]));
}

/// A guest that is let in and then sends nonsense can end the match, but never the host's program.
#[test]
fn a_peer_that_sends_any_letters_causes_no_panic() {
    for seed in 0..8 {
        let (mut games, mut random) = (start(2, 10_000), Random::new(seed));
        let (mut host, mut guest) = (games.remove(0), games.remove(0));
        let mut rounds = 0;
        until(|| {
            rounds += u32::from(host.now() > 0);
            let first = guest.now() as i32 + random.range(-40..=40);
            let packed: Vec<u8> = (0..random.below(12)).map(|_| random.below(26) as u8).collect();
            let body = (2_u32, vec![(false, random.bits() as i32); 2], false, first, first, packed);
            let message = to_bytes(&(random.bits() as u16, body));
            guest.mesh().send(0, Letter::Rollback { peers: 3, message });
            let [base_tick, first_hashed, compared] =
                [0; 3].map(|_| random.bits() >> random.below(32));
            let pulse = Pulse { peers: 3, base_tick, first_hashed, compared, ..Pulse::default() };
            if rounds > 100 {
                guest.mesh().send(0, Letter::Pulse(pulse));
            }
            step(&mut host).is_err() || step(&mut guest).is_err() || rounds > 200
        });
        assert!(host.now() > 0);
    }
}

#[test]
fn a_stranger_with_the_right_form_but_not_the_key_changes_nothing() {
    let (mut games, stranger) = (start(2, 100), UdpSocket::bind("127.0.0.1:0").unwrap());
    let letter = Letter::Pulse(Pulse { desync_tick: Some(0), ..Pulse::default() });
    let packet = Packet::Post { key: 0, from: 1, to: 0, letter }.encode();
    stranger.send_to(&packet, games[0].mesh().address()).unwrap();
    assert_eq!(finish(&mut games).inputs().last().unwrap().peers, Peers::first(2));
}

/// The sound of 40 ticks. Ticks 1 to 10 are guessed with a press at `guessed`, and then run again
/// with one at `real`.
fn sound_of(guessed: u32, real: u32) -> Vec<Samples> {
    let (mut machine, mut sound) = (machine(), Vec::new());
    let input = |now, press| Input::from(if now == press { Buttons::A } else { Buttons::NONE });
    let start = machine.snapshot();
    for now in 1..=40 {
        if now == 11 {
            machine.take_back(&start).unwrap();
            (1..11).for_each(|then| machine.guess(&input(then, real)));
        }
        machine.guess(&input(now, if now < 11 { guessed } else { real }));
        machine.mix_guesses();
        sound.push(machine.samples().clone());
    }
    sound
}

#[test]
fn a_sound_is_played_once_whether_it_was_guessed_right_early_or_not_at_all() {
    let plain = |press| {
        let (mut machine, mut sound) = (machine(), Vec::new());
        for now in 1..=40 {
            machine.step(&Input::from(if now == press { Buttons::A } else { Buttons::NONE }));
            sound.push(machine.samples().clone());
        }
        assert!(sound.iter().any(|samples| *samples != Samples::SILENT));
        sound
    };
    for real in [9, 6, 12] {
        assert!(sound_of(9, real) == plain(9), "{real}");
    }
    assert!(sound_of(0, 6) == plain(11));
}
