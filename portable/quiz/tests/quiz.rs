//! The quiz, played through its standard input and output.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use pockstep_desktop_bridges::test_server::TestServer;

fn quiz(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hat-quiz"));
    command.arg("--folder").arg(folder).args(["--seed", "1"]).args(args.split(' '));
    command
}

/// Answers every question, off by `error`. It gives the right answers, and the last words.
fn play(mut command: Command, error: i32) -> (Vec<i32>, String) {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keys, mut answers) = (child.stdin.take().unwrap(), Vec::new());
    for words in BufReader::new(child.stdout.take().unwrap()).split(b'=') {
        let words = String::from_utf8(words.unwrap()).unwrap();
        let question: Vec<_> = words.lines().last().unwrap().split_whitespace().collect();
        let [left, sign, right] = question[..] else {
            assert!(child.wait().unwrap().success());
            return (answers, words);
        };
        let [left, right]: [i32; 2] = [left, right].map(|number| number.parse().unwrap());
        let answer = match sign {
            "+" => left + right,
            "-" => left - right,
            _ => left * right,
        };
        writeln!(keys, " {}\r", answer + error).unwrap();
        answers.push(answer);
    }
    panic!("the quiz ended with a question: {:?}", child.wait());
}

#[test]
fn sums_grow_for_one_who_is_right_and_stay_small_for_one_who_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let (answers, end) = play(quiz(folder.path(), "Ana --questions 40"), 0);
    assert!(answers[0] <= 20 && answers[30..].iter().any(|&answer| answer > 100), "{answers:?}");
    assert!(end.contains("Right so far: 40/40"), "{end}");

    let (_, end) = play(quiz(folder.path(), "ANA --questions 1 --language pt"), 1);
    assert!(end.contains("Não, é") && end.contains("Acertos até agora: 40/41"), "{end}");
    let folder = tempfile::tempdir().unwrap();
    let (answers, end) = play(quiz(folder.path(), "Bo --questions 20"), 1);
    assert!(
        answers[10..].iter().all(|&answer| answer <= 20) && end.contains("Rating: -"),
        "{answers:?}"
    );
}

#[test]
fn results_are_posted_with_the_settings_in_the_folder() {
    let (folder, server) = (tempfile::tempdir().unwrap(), TestServer::start());
    fs::write(folder.path().join("Hat_0.settings"), "adapter = elo").unwrap();
    let command = quiz(folder.path(), &format!("Ana --questions 1 --post-to {}", server.address()));
    let player = std::thread::spawn(|| play(command, 0));
    let post = server.receive();
    assert!(post.body.starts_with(r#"{"engine":"hat-quiz","adapter":"elo","player":"Ana","#));
    post.answer(204, "");
    player.join().unwrap();
}

#[test]
fn a_damaged_file_is_named_and_left_alone() {
    for (name, text, message) in [
        ("Hat_0.data", "\u{1}x", "Hat_0.data: is damaged"),
        ("Hat_0.settings", "\nk = much", "Hat_0.settings: line 2: `k` has a wrong value"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        let output = quiz(folder.path(), "Ana").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}
