//! The bridges, on a temporary folder and a server on loopback.

use std::fs;

use pockstep_components::{Bridge, Refused, Storage, Web};
use pockstep_desktop_bridges::test_server::TestServer;
use pockstep_desktop_bridges::{
    Address, Files, Http, MAX_ANSWER_BYTES, MAX_DOCUMENT_BYTES, MAX_WAITING,
};

fn posting_to(server: &TestServer) -> Http {
    Http::new(Some(server.address().parse().unwrap()))
}

#[test]
fn a_document_is_a_file_that_a_refused_save_leaves_alone() {
    let parent = tempfile::tempdir().unwrap();
    let (folder, large) = (parent.path().join("new"), vec![0; MAX_DOCUMENT_BYTES + 1]);
    let mut files = Files::new(&folder);
    assert_eq!(files.load("a.data"), Ok(None));
    files.save("a.data", &|out| [b"ab", b"cd"].iter().for_each(|part| out(*part))).unwrap();
    assert_eq!(files.save("a.data", &|out| out(&large)), Err(Refused));
    assert_eq!(files.save("../b.data", &|_| {}), Err(Refused));
    assert_eq!(files.load("a.data"), Ok(Some(&b"abcd"[..])));
    assert_eq!([parent.path(), &folder].map(|it| fs::read_dir(it).unwrap().count()), [1, 1]);
    fs::write(folder.join("a.data"), large).unwrap();
    assert_eq!(files.load("a.data"), Err(Refused));
}

#[test]
fn a_post_does_not_wait_and_its_answer_keeps_its_ticket() {
    let server = TestServer::start();
    let mut http = posting_to(&server);
    (7..10).for_each(|ticket| http.post(ticket, &format_args!("[{ticket}]")));
    let first = server.receive();
    assert!(first.head.starts_with("POST /matches ") && first.head.contains("application/json"));
    assert_eq!((first.body.as_str(), http.answer()), ("[7]", None));

    first.answer(201, "thanks");
    server.receive().answer(500, &"x".repeat(2 * MAX_ANSWER_BYTES));
    drop(server.receive());
    let answers = http.finish();
    let replies =
        answers.iter().map(|it| it.reply()).map(|it| (it.ticket, it.status, it.body.len()));
    assert_eq!(Vec::from_iter(replies), [(7, 201, 6), (8, 500, MAX_ANSWER_BYTES), (9, 0, 0)]);
}

#[test]
fn posts_beyond_the_limit_fail_at_once() {
    let server = TestServer::start();
    let mut http = posting_to(&server);
    (0..=MAX_WAITING as u16).for_each(|ticket| http.post(ticket, &"0"));
    let answer = http.answer().unwrap();
    assert_eq!((answer.reply().ticket, answer.reply().status), (MAX_WAITING as u16, 0));
    (0..MAX_WAITING).for_each(|_| server.receive().answer(200, ""));
    assert_eq!(http.finish().iter().filter(|it| it.reply().is_success()).count(), MAX_WAITING);
}

#[test]
fn with_no_address_there_is_no_web() {
    let mut http = Http::new(None);
    assert!(http.web().is_none() && http.finish().is_empty());
}

#[test]
fn only_a_whole_http_address_is_taken() {
    let parses = |text: &str| text.parse::<Address>().is_ok();
    assert!(
        ["http://localhost", " HTTP://localhost:80/a?b ", "http://[::1]/"].into_iter().all(parses)
    );
    let wrong =
        ["", "localhost:80", "/a", "https://localhost", "http://:80", "http://localhost:99999"];
    assert!(!wrong.into_iter().any(parses));
}
