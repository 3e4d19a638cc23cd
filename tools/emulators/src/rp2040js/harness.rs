//! The Node process, and the requests that `harness/main.js` serves.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::install;

/// Lets the JavaScript engine inline the core's small helpers into the step loop.
const NODE_FLAGS: [&str; 2] =
    ["--max-inlined-bytecode-size-cumulative=20000", "--max-inlined-bytecode-size-absolute=30000"];

/// A running harness. Dropping it ends the process.
pub(super) struct Harness {
    process: Child,
    requests: ChildStdin,
    answers: ChildStdout,
}

impl Harness {
    pub(super) fn start(work_folder: &Path) -> Result<Self> {
        let mut node = Command::new("node");
        node.args(NODE_FLAGS).arg(install::main_script(work_folder)?);
        node.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = node.spawn().context(install::NO_NODE)?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (requests, answers) = pipes.context("Node has no pipes")?;
        Ok(Self { process, requests, answers })
    }

    /// Makes a request, and returns the answer and its body.
    pub(super) fn ask<T: DeserializeOwned>(
        &mut self,
        request: &Value,
        body: &[u8],
    ) -> Result<(T, Vec<u8>)> {
        let (json, body) = self
            .exchange(request.to_string().as_bytes(), body)
            .context("the PicoSystem's emulator has ended")?;
        let answer: Result<T, String> = serde_json::from_slice(&json)?;
        Ok((answer.map_err(|problem| anyhow!(problem))?, body))
    }

    /// Makes a request that has no answer.
    pub(super) fn tell(&mut self, request: &Value, body: &[u8]) -> Result<()> {
        self.ask(request, body).map(|((), _)| ())
    }

    /// Reads RAM or flash.
    pub(super) fn read(&mut self, at: u32, length: usize) -> Result<Vec<u8>> {
        self.ask(&json!({ "do": "read", "at": at, "length": length }), &[]).map(|((), body)| body)
    }

    /// Writes RAM or flash.
    pub(super) fn write(&mut self, at: u32, bytes: &[u8]) -> Result<()> {
        self.tell(&json!({ "do": "write", "at": at }), bytes)
    }

    /// Calls a routine of the firmware, off the clock.
    pub(super) fn call(&mut self, at: u32, arguments: &[u32]) -> Result<[u32; 2]> {
        Ok(self.ask(&json!({ "do": "call", "at": at, "arguments": arguments }), &[])?.0)
    }

    fn exchange(&mut self, json: &[u8], body: &[u8]) -> io::Result<(Vec<u8>, Vec<u8>)> {
        let mut lengths = [json, body].map(|part| (part.len() as u32).to_le_bytes());
        self.requests.write_all(&[lengths.as_flattened(), json, body].concat())?;
        self.answers.read_exact(lengths.as_flattened_mut())?;
        let [mut json, mut body] = lengths.map(|bytes| vec![0; u32::from_le_bytes(bytes) as usize]);
        self.answers.read_exact(&mut json)?;
        self.answers.read_exact(&mut body)?;
        Ok((json, body))
    }
}

impl Drop for Harness {
    fn drop(&mut self) {
        // It may have ended already.
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
