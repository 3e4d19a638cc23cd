//! A server on loopback, for the tests of whatever posts.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};

/// A server that does nothing until it is told to, so a test decides when a post is answered.
pub struct TestServer(TcpListener);

/// A post that has been read, and not yet answered. Dropping it hangs up.
pub struct Received {
    /// The request line and the headers.
    pub head: String,
    /// What was posted.
    pub body: String,
    stream: TcpStream,
}

impl TestServer {
    /// Listens on a free port of 127.0.0.1.
    pub fn start() -> Self {
        Self(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("loopback has a free port"))
    }

    /// Its address, with the path `/matches`.
    pub fn address(&self) -> String {
        format!("http://{}/matches", self.0.local_addr().expect("it is bound"))
    }

    /// Waits for the next post. It panics if that is not well formed.
    pub fn receive(&self) -> Received {
        let (stream, _) = self.0.accept().expect("a connection");
        let (mut reader, mut head) = (BufReader::new(&stream), String::new());
        while reader.read_line(&mut head).expect("a header") > "\r\n".len() {}
        let length = head.to_lowercase().lines().find_map(|line| {
            line.strip_prefix("content-length:").and_then(|length| length.trim().parse().ok())
        });
        let mut body = String::new();
        reader.take(length.expect("a length")).read_to_string(&mut body).expect("a body");
        Received { head, body, stream }
    }
}

impl Received {
    /// Answers it.
    pub fn answer(mut self, status: u16, body: &str) {
        let text = format!("HTTP/1.1 {status} -\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        // A client may hang up on a long answer.
        _ = self.stream.write_all(text.as_bytes());
    }
}
