//! A player's save from release 0.1.0, which every later build must open: never make it again.
//!
//! It is taken apart here by what docs/saves.md says, with none of the engine's code.

pub mod words;

use pockstep::state::{Hasher, Sink};

pub const SAMPLE: &[u8] = include_bytes!("0.1.0.sav");

/// A record's game, which is empty for the settings, and its name and slot.
pub type Key = (&'static str, &'static str, u8);
pub const SETTINGS: Key = ("", "settings", 0);

const BLOCK_BYTES: usize = 128;
const HEADER_AT: usize = 74;
const HEADER_BYTES: usize = 26;

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes).to_le_bytes()
}

fn seal(bytes: &mut [u8]) {
    let (body, check) = bytes.split_last_chunk_mut().unwrap();
    *check = checksum(body);
}

/// The bytes of a `.sav` file.
#[derive(Clone, PartialEq)]
pub struct Save(pub Vec<u8>);

impl Save {
    /// The sample, whose own language is Portuguese, with this one in each copy of its settings.
    pub fn in_language(language: [u8; 2]) -> Self {
        let mut save = Self(SAMPLE.to_vec());
        for head in save.heads(SETTINGS) {
            save.0[head + 4..][..2].copy_from_slice(&language);
            let check = checksum(&save.0[head..][..7]);
            save.change_header(head, |header| header[14..18].copy_from_slice(&check));
        }
        save
    }

    /// Where the head of each copy of `key` starts, the newest first.
    pub fn heads(&self, (game, name, slot): Key) -> Vec<usize> {
        let mut hasher = Hasher::EMPTY;
        hasher.put(game.as_bytes());
        let game = if game.is_empty() { 0 } else { hasher.finish() as u32 };
        let key = [&game.to_le_bytes()[..], &checksum(name.as_bytes()), &[slot]].concat();
        let is_head = |&at: &usize| self.0[at + 127] == b'H' && self.header(at).starts_with(&key);
        let mut heads = Vec::from_iter((0..SAMPLE.len()).step_by(BLOCK_BYTES).filter(is_head));
        heads.sort_by_key(|&at| !u32::from_le_bytes(self.header(at)[18..22].try_into().unwrap()));
        heads
    }

    /// The version and the bytes of the newest copy of `key`.
    pub fn record(&self, key: Key) -> (u16, Vec<u8>) {
        let head = self.heads(key)[0];
        let header = self.header(head);
        let [version, length] = [10, 12].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        let (mut bytes, mut block) = (self.0[head..][..HEADER_AT].to_vec(), header[9]);
        while bytes.len() < usize::from(length) {
            let data = &self.0[usize::from(block) * BLOCK_BYTES..][..BLOCK_BYTES];
            bytes.extend(&data[..126]);
            block = data[126];
        }
        bytes.truncate(length.into());
        assert_eq!(checksum(&bytes), header[14..18], "{key:?}");
        (version, bytes)
    }

    /// With one bit flipped in the newest copy of `key`.
    pub fn damaged(mut self, key: Key) -> Self {
        let head = self.heads(key)[0];
        self.0[head] ^= 4;
        self
    }

    /// With other bytes, which fit where the old ones lie, as the newest copy of `key`.
    pub fn with(mut self, key: Key, version: u16, bytes: &[u8]) -> Self {
        let head = self.heads(key)[0];
        let start = &bytes[..bytes.len().min(HEADER_AT)];
        self.0[head..][..start.len()].copy_from_slice(start);
        self.change_header(head, |header| {
            header[10..12].copy_from_slice(&version.to_le_bytes());
            header[12..14].copy_from_slice(&(bytes.len() as u16).to_le_bytes());
            header[14..18].copy_from_slice(&checksum(bytes));
        });
        assert_eq!(self.record(key).1, bytes);
        self
    }

    /// With `key` as a newer build would save it. Plain bytes start with their own version.
    pub fn newer(self, key: Key) -> Self {
        let (version, mut bytes) = self.record(key);
        bytes[0] += u8::from(version == 0);
        self.with(key, version + u16::from(version > 0), &bytes)
    }

    pub fn in_the_next_format(mut self) -> Self {
        self.0[8] += 1;
        seal(&mut self.0[..16]);
        self
    }

    fn header(&self, head: usize) -> &[u8] {
        &self.0[head + HEADER_AT..][..HEADER_BYTES]
    }

    fn change_header(&mut self, head: usize, change: impl Fn(&mut [u8])) {
        for header in self.0[head + HEADER_AT..][..2 * HEADER_BYTES].chunks_mut(HEADER_BYTES) {
            change(header);
            seal(header);
        }
    }
}
