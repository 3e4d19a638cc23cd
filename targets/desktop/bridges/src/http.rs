//! Posting from a thread of its own.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::Read;
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use pockstep_components::{Bridge, Reply, Web};
use ureq::Agent;
use ureq::http::Uri;

/// How long a server has to answer one post.
pub const TIMEOUT: Duration = Duration::from_secs(5);
/// How many posts can wait for an answer. Another fails at once.
pub const MAX_WAITING: usize = 16;
/// How much of an answer's body is kept.
pub const MAX_ANSWER_BYTES: usize = 4096;

/// Where posts go: an `http://` address.
#[derive(Clone, Debug)]
pub struct Address(Uri);

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        const SHAPE: &str = "write an address like http://localhost:8080/matches";
        let uri: Uri = text.trim().parse().or(Err(SHAPE))?;
        let host = uri.host().filter(|host| !host.is_empty()).ok_or(SHAPE)?;
        // A mistyped port would otherwise be taken as 80.
        if uri.port().is_none() && !uri.authority().is_some_and(|it| it.as_str().ends_with(host)) {
            return Err("write a port of up to 65535");
        }
        match uri.scheme_str() {
            Some("http") => Ok(Self(uri)),
            Some("https") => Err("only http:// is spoken: post to a relay on this computer"),
            _ => Err(SHAPE),
        }
    }
}

/// What came of a post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    ticket: u16,
    status: u16,
    body: Vec<u8>,
}

impl Answer {
    /// What to hand to `Registry::deliver`.
    pub fn reply(&self) -> Reply<'_> {
        Reply { ticket: self.ticket, status: self.status, body: &self.body }
    }

    fn none(ticket: u16) -> Self {
        Self { ticket, status: 0, body: Vec::new() }
    }
}

/// A ticket, and a body.
type Post = (u16, String);

/// Posts to one address, one post at a time, and never makes its caller wait. Each post gets one
/// [`Answer`]. It follows no redirect, uses no proxy, and does not try again.
///
/// The default has no address: it starts no thread, and offers no web service.
#[derive(Default)]
pub struct Http {
    worker: Option<(Sender<Post>, Receiver<Answer>)>,
    waiting: usize,
    turned_away: VecDeque<u16>,
}

impl Http {
    /// Posts to `address`, if there is one.
    pub fn new(address: Option<Address>) -> Self {
        let worker = address.map(|address| {
            let ((post, posts), (answer, answers)) = (mpsc::channel(), mpsc::channel());
            thread::spawn(move || work(&address, &posts, &answer));
            (post, answers)
        });
        Self { worker, ..Self::default() }
    }

    /// The next answer, if one has come.
    pub fn answer(&mut self) -> Option<Answer> {
        self.answer_within(Duration::ZERO)
    }

    /// Waits for the answers that are still to come, for [`TIMEOUT`] at most in all. Call it before
    /// the program ends, or the last posts may not leave.
    pub fn finish(&mut self) -> Vec<Answer> {
        let started = Instant::now();
        let next = || self.answer_within(TIMEOUT.saturating_sub(started.elapsed()));
        std::iter::from_fn(next).collect()
    }

    fn answer_within(&mut self, time: Duration) -> Option<Answer> {
        if let Some(ticket) = self.turned_away.pop_front() {
            return Some(Answer::none(ticket));
        }
        let (_, answers) = self.worker.as_ref().filter(|_| self.waiting > 0)?;
        answers.recv_timeout(time).ok().inspect(|_| self.waiting -= 1)
    }
}

impl Bridge for Http {
    fn web(&mut self) -> Option<&mut dyn Web> {
        self.worker.is_some().then_some(self)
    }
}

impl Web for Http {
    fn post(&mut self, ticket: u16, json: &dyn Display) {
        let Some((posts, _)) = &self.worker else { return };
        if self.waiting < MAX_WAITING && posts.send((ticket, json.to_string())).is_ok() {
            self.waiting += 1;
        } else {
            self.turned_away.push_back(ticket);
        }
    }
}

fn work(Address(uri): &Address, posts: &Receiver<Post>, answers: &Sender<Answer>) {
    let config = Agent::config_builder().timeout_global(Some(TIMEOUT)).http_status_as_error(false);
    // Posts are minutes apart, and one on a connection that the server has closed would be lost.
    let agent: Agent = config.max_redirects(0).proxy(None).max_idle_connections(0).build().into();
    for (ticket, json) in posts {
        let mut answer = Answer::none(ticket);
        if let Ok(mut response) = agent.post(uri).content_type("application/json").send(json) {
            answer.status = response.status().as_u16();
            let mut body = response.body_mut().as_reader().take(MAX_ANSWER_BYTES as u64);
            // The status stands even if the body is cut short.
            _ = body.read_to_end(&mut answer.body);
        }
        if answers.send(answer).is_err() {
            return;
        }
    }
}
