//! Checks a message before ggrs sees it.
//!
//! ggrs trusts its peers: some messages would make it panic, or unpack to any size. Their fields are
//! private, so this reads the same bytes into types of the same layout.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::Deserialize;

use super::MAX_GUESSED_TICKS;
use super::packet::from_bytes;

/// A move, and its length.
const MOVE_BYTES: u64 = 6;
/// No honest peer is further ahead, and ggrs has room for this many inputs and those behind.
const MAX_LEAD_TICKS: u64 = 2 * MAX_GUESSED_TICKS as u64;
const MAX_ROUND_TRIP_MS: u128 = 60_000;

#[derive(Deserialize)]
#[allow(dead_code, reason = "some fields only take up their bytes")]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input { statuses: Vec<(bool, i32)>, disconnects: bool, first: i32, ack: i32, packed: Vec<u8> },
    InputAck(i32),
    QualityReport(i16, u128),
    QualityReply(u128),
    ChecksumReport(u128, i32),
    KeepAlive,
}

/// The message in `bytes`, if it is one that an honest peer could send to a session at `frame`.
pub(super) fn vet(bytes: &[u8], frame: i32) -> Option<ggrs::Message> {
    let (_magic, body): (u16, Body) = from_bytes(bytes)?;
    let is_sound = match body {
        // Leaving is agreed outside ggrs.
        Body::Input { statuses, disconnects, first, packed, .. } => {
            let end = u64::try_from(first).ok()? + unpacked_bytes(&packed)? / MOVE_BYTES;
            let is_near = end <= u64::try_from(frame).ok()? + MAX_LEAD_TICKS;
            is_near && !disconnects && statuses.iter().all(|&(has_left, _)| !has_left)
        }
        Body::QualityReply(sent_ms) => {
            let now_ms = SystemTime::now().duration_since(UNIX_EPOCH).ok()?.as_millis();
            now_ms.abs_diff(sent_ms) < MAX_ROUND_TRIP_MS
        }
        Body::ChecksumReport(..) => false,
        _ => true,
    };
    is_sound.then(|| from_bytes(bytes))?
}

/// The length of what `bitfield-rle` has packed: runs and literals, each after a varint.
fn unpacked_bytes(mut packed: &[u8]) -> Option<u64> {
    let mut total = 0;
    while !packed.is_empty() {
        let length = packed.iter().take(3).position(|byte| byte & 0x80 == 0)? + 1;
        let digits = packed.split_off(..length)?.iter().rev();
        let header = digits.fold(0, |number, &digit| number << 7 | u64::from(digit & 0x7F));
        if header & 1 == 0 {
            packed.split_off(..(header >> 1) as usize)?;
        }
        total += header >> (1 + (header & 1));
    }
    Some(total)
}
