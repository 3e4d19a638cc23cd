use std::fs;
use std::path::Path;

use clap::Parser;
use pockstep::State;
use pockstep_desktop::replay::Replay;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_strategy::{Ai, Owner, Role, Seat};
use rts::MoonGate;
use serde_json::{Value, json};
use tempfile::tempdir;

use super::{Host, Pairing};

#[derive(Parser)]
struct Line {
    #[command(flatten)]
    pairing: Pairing,
}

/// The result of `a` against the rest of the command line, or the error's text.
fn series(host: Host, a: &str, rest: &str, out: Option<&Path>) -> Result<Value, String> {
    let out = out.iter().flat_map(|it| ["--out", it.to_str().unwrap()]);
    let words = ["rts", "--json", a].into_iter().chain(rest.split(' ')).chain(out);
    let line = Line::try_parse_from(words).map_err(|error| error.to_string())?;
    let report = line.pairing.report(host).map_err(|error| format!("{error:#}"))?;
    Ok(serde_json::from_str(&report).unwrap())
}

fn read_json(path: &Path) -> Value {
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

/// Plays game 1 of `folder` as `run` would, and holds it to its statistics.
fn assert_plays_back(folder: &Path) {
    let content = Some(folder.join("content")).filter(|it| it.exists());
    let pack = pockstep_content::build(&rts::CONTENT, content.as_deref()).unwrap();
    let replay = Replay::read(&folder.join("game-1.replay")).unwrap();
    assert_eq!(replay.header.content_hash, Some(pack.hash()));
    let mut machine = Machine::<MoonGate>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    replay.inputs().for_each(|input| machine.step(&input));
    assert_eq!(replay.expected()[0].world_hash, machine.world_hash());

    let (battle, statistics) =
        (&machine.game().war().battle, read_json(&folder.join("game-1.json")));
    assert_eq!(statistics["ticks"], battle.now().0);
    for (side, player) in ["a", "b"].into_iter().zip(Owner::PLAYERS) {
        let tally = battle.player(player).tally();
        assert!(tally.made > 0);
        assert_eq!(
            [&statistics[side]["ore"], &statistics[side]["made"]],
            [tally.ore, tally.made.into()].map(Value::from).each_ref()
        );
    }
}

#[test]
fn hard_beats_easy_from_either_seat() {
    let result = series(Host::PLAIN, "HARD", "easy --games 2 --map twin-rims", None);
    assert_eq!(result, Ok(json!({"a_wins": 2, "b_wins": 0, "draws": 0})));
}

#[test]
fn a_guest_plays_and_an_unfinished_game_is_a_draw() {
    #[derive(State)]
    struct Breeder;

    impl Ai for Breeder {
        fn think(&mut self, seat: &mut Seat) {
            let base = seat.sight().units().find(|it| it.role() == Role::Depot);
            if let Some((id, makes)) = base.map(|it| (it.id(), it.stats().makes)) {
                _ = seat.make(id, makes.iter().next().unwrap());
            }
        }
    }

    let (out, line) = (tempdir().unwrap(), "easy --games 2 --minutes 1");
    let result = series(Host::with_guest::<Breeder>(), "guest", line, Some(out.path()));
    assert_eq!(result, Ok(json!({"a_wins": 0, "b_wins": 0, "draws": 2})));
    let second = read_json(&out.path().join("game-2.json"));
    assert_eq!((&second["a"]["player"], &second["winner"]), (&json!(2), &Value::Null));
    assert!(second["a"]["made"].as_u64() > Some(4), "{second}");

    let again = series(Host::PLAIN, "easy", line, Some(out.path())).unwrap_err();
    assert!(again.contains("is not empty"), "{again}");
}

#[test]
fn a_tiled_map_is_played_with_the_tileset_beside_it() {
    let (home, stages) = (tempdir().unwrap(), Path::new(rts::CONTENT.folder).join("stages"));
    fs::copy(stages.join("legend.tsx"), home.path().join("my tiles.tsx")).unwrap();
    fs::copy(stages.join("legend.png"), home.path().join("legend.png")).unwrap();
    let text = fs::read_to_string(stages.join("dust_bowl.tmx")).unwrap();
    let (text, map) = (text.replace("legend.tsx", "my tiles.tsx"), home.path().join("mine.TMX"));
    let play = |text: &str, out| {
        fs::write(&map, text).unwrap();
        let line = format!("easy --games 1 --minutes 1 --map {}", map.display());
        series(Host::PLAIN, "normal", &line, out)
    };
    let out = home.path().join("out");
    play(&text, Some(&out)).unwrap();
    assert_plays_back(&out);

    let homeless = play(&text.replace("start2", "start4"), None).unwrap_err();
    assert!(homeless.contains("mine.TMX has no home `start2`"), "{homeless}");
    let misspelt = play(&text.replace("crystal", "cristal"), None).unwrap_err();
    assert!(misspelt.starts_with(map.to_str().unwrap()), "{misspelt}");
}

#[test]
fn wrong_names_are_answered_with_the_right_ones() {
    for (a, rest, expected) in [
        ("hrad", "easy --games 1", "choose easy, normal, hard"),
        ("run:", "easy --games 1", "put a command after"),
        ("guest", "easy --games 1", "--template rts-ai"),
        ("easy", "easy --games 1 --map moon", "twin_rims, four_winds"),
        ("run:./no-such-player", "easy --games 1", "cannot start `run:./no-such-player`"),
    ] {
        let error = series(Host::PLAIN, a, rest, None).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[cfg(unix)]
mod programs {
    use super::*;

    const QUICK: &str = "easy --games 1 --minutes 1";

    /// A player that is a shell script, which is run in `folder`.
    fn script(folder: &Path, text: &str) -> String {
        let path = folder.join("player.sh");
        fs::write(&path, format!("cd '{}'\n{text}\n", folder.display())).unwrap();
        format!("run:sh '{}'", path.display())
    }

    /// It keeps what it is told, and gives `orders` in every turn.
    fn parrot(folder: &Path, orders: &str) -> String {
        let text = format!(
            r#"tick=0
            tee heard | while read -r line; do
                [ $tick = 0 ] || printf '\357\273\277\r\n{{"tick": %d, "orders": [{orders}]}}\r\n' $tick
                tick=$((tick + 30))
            done"#
        );
        script(folder, &text)
    }

    #[test]
    fn the_python_example_plays_and_its_game_plays_back() {
        let example = format!("run:python3 '{}/rusher.py'", env!("CARGO_MANIFEST_DIR"));
        let (out, line) = (tempdir().unwrap(), "easy --games 1 --minutes 3 --fog a --paths");
        series(Host::PLAIN, &example, line, Some(out.path())).unwrap();
        assert_plays_back(out.path());
        let statistics = read_json(&out.path().join("game-1.json"));
        assert!(statistics["a"]["made"].as_u64() > Some(20), "{statistics}");
    }

    #[test]
    fn a_replay_waits_for_more_orders_than_it_can_type() {
        let home = tempdir().unwrap();
        let flood = r#"
import json, sys
for line in sys.stdin:
    turn = json.loads(line)
    if turn["type"] == "turn":
        own = [it["id"] for it in turn["units"] if it["side"] == "own"]
        moves = [{"do": "move", "units": own, "at": [200 + step, 200]} for step in range(20)]
        orders = [{"do": "make", "unit": it, "kind": "miner"} for it in own]
        orders += moves + [{"do": "idle", "units": own}] if turn["tick"] % 300 == 0 else []
        print(json.dumps({"tick": turn["tick"], "orders": orders}), flush=True)
"#;
        fs::write(home.path().join("flood.py"), flood).unwrap();
        let (player, out) = (script(home.path(), "python3 flood.py"), home.path().join("out"));
        series(Host::PLAIN, &player, QUICK, Some(&out)).unwrap();
        assert_plays_back(&out);
        assert!(Replay::read(&out.join("game-1.replay")).unwrap().ticks() > 4500);
    }

    #[test]
    fn a_program_sees_and_commands_only_what_its_player_does() {
        let home = tempdir().unwrap();
        // Every name that a unit has so early, the enemy's among them.
        let everyone: Vec<u32> =
            (0..2).flat_map(|serial| (0..64).map(move |it| serial << 16 | it)).collect();
        let orders = format!(
            r#"{{"Do": "STOP", "units": {everyone:?}}}, {{"do": "make", "unit": 7, "kind": "Miner"}}"#
        );
        let out = home.path().join("out");
        series(Host::PLAIN, &parrot(home.path(), &orders), QUICK, Some(&out)).unwrap();
        let statistics = read_json(&out.join("game-1.json"));
        assert!(statistics["a"]["ore"] == 0 && statistics["b"]["ore"] != 0, "{statistics}");

        let heard = fs::read_to_string(home.path().join("heard")).unwrap();
        let heard: Vec<Value> = heard.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        assert_eq!(heard[0]["kinds"]["base"]["makes"], json!(["miner"]));
        assert_eq!(heard[2]["refused"], json!([{"order": 1, "why": "unable"}]));
        let units = heard[2]["units"].as_array().unwrap();
        assert_eq!(units.iter().filter(|it| it["side"] == "own").count(), 5);
        assert!(units.iter().all(|it| it["side"] != "enemy"));
        assert_eq!(heard[2]["fog"][53].as_str().unwrap().as_bytes()[53], b'?');
        assert_eq!(heard[121], json!({"type": "end", "result": "draw"}));
    }

    #[test]
    fn a_bad_answer_is_named_with_its_place() {
        let home = tempdir().unwrap();
        let answer = |orders: &str| format!(r#"{{"tick": 30, "orders": [{orders}]}}"#);
        for (line, expected) in [
            ("hello".into(), "expected value at column 1, in `hello`"),
            (r#"{"tick": 0, "orders": []}"#.into(), "this is an answer to tick 0"),
            (answer(r#"{"do": "fly"}"#), "order 0: unknown variant `fly`"),
            (answer(r#"{"do": "move", "units": []}"#), "missing field `at`"),
            (answer(r#"{"do": "make", "unit": 1, "kind": "cow"}"#), "\"cow\" is not one of"),
            (answer(&["{}"; 65].join(",")), "65 orders, and the limit is 64"),
            (answer(&json!({"do": "stop", "units": vec![1; 129]}).to_string()), "limit is 128"),
            (" ".repeat(70_000), "over 65536 bytes"),
        ] {
            fs::write(home.path().join("answer"), line + "\n").unwrap();
            let error = series(Host::PLAIN, &script(home.path(), "cat answer"), QUICK, None);
            let error = error.unwrap_err();
            assert!(error.contains("at tick 30, line 1 of its output: "), "{error}");
            assert!(error.contains(expected) && error.contains("\nhelp: "), "{error}");
        }
        let error = series(Host::PLAIN, "run:true", QUICK, None).unwrap_err();
        assert!(error.starts_with("game 1: ") && error.contains("the program ended"), "{error}");
    }

    #[test]
    fn a_silent_program_is_ended_with_all_that_it_started() {
        let home = tempdir().unwrap();
        let fifo = home.path().join("fifo");
        assert!(std::process::Command::new("mkfifo").arg(&fifo).status().unwrap().success());
        // Reading it ends only when the sleeper, which holds it open, is gone.
        let (ended, has_ended) = std::sync::mpsc::channel();
        std::thread::spawn(move || ended.send(fs::read(fifo).is_ok()));
        let player = script(home.path(), "sleep 100 > fifo &\nwait");
        let line = format!("{QUICK} --timeout-ms 1000");
        let error = series(Host::PLAIN, &player, &line, None).unwrap_err();
        assert!(error.contains("no answer came in 1000 ms"), "{error}");
        assert_eq!(has_ended.recv_timeout(std::time::Duration::from_secs(50)), Ok(true));
    }
}
