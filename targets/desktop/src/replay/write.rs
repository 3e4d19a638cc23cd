//! From a replay to text.

use std::fmt::{self, Display, Formatter};

use pockstep::input::Buttons;
use pockstep::target::Input;

use super::words::BUTTONS;
use super::{Header, Replay};
use crate::memory::BLANK_BYTE;

const STORAGE_ROW_BYTES: usize = 32;

impl Display for Header {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(game) = &self.game {
            writeln!(f, "@game {game}")?;
        }
        if let Some(hash) = self.content_hash {
            writeln!(f, "@content {hash:016x}")?;
        }
        let rows = self.storage().chunks(STORAGE_ROW_BYTES);
        for (number, row) in rows.enumerate() {
            if row.iter().any(|&byte| byte != BLANK_BYTE) {
                write!(f, "@storage {} ", number * STORAGE_ROW_BYTES)?;
                row.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

impl Display for Replay {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.header)?;
        let mut expected = self.expected.iter().peekable();
        let (mut now, mut before) = (0, Input::default());
        for &(input, ticks) in &self.runs {
            let end = now + ticks;
            while now < end {
                while let Some(due) = expected.next_if(|next| next.tick == now) {
                    write!(f, "{}", World(due.world_hash))?;
                }
                let until = expected.peek().map_or(end, |next| next.tick.min(end));
                let ticks = if has_event(&input) { 1 } else { until - now };
                write!(f, "{}{}", Extras { before: &before, input: &input }, Held(ticks, &input))?;
                (now, before) = (now + ticks, input);
            }
        }
        expected.try_for_each(|due| write!(f, "{}", World(due.world_hash)))
    }
}

/// Whether `input` holds something whose `@` line lasts for only one tick.
pub(super) fn has_event(input: &Input) -> bool {
    input.typed.is_some() || input.save_failed || input.reply.is_some()
}

/// The line for an expected hash.
pub(super) struct World(pub(super) u64);

impl Display for World {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "@world {:016x}", self.0)
    }
}

/// The `@` lines for what an input holds besides buttons.
pub(super) struct Extras<'a> {
    pub(super) before: &'a Input,
    pub(super) input: &'a Input,
}

impl Display for Extras<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (seat, &pointer) in self.input.pointers.iter().enumerate() {
            match pointer {
                _ if pointer == self.before.pointers[seat] => {}
                None => writeln!(f, "@pointer {seat} -")?,
                Some(pointer) => {
                    let primary = if pointer.primary { " primary" } else { "" };
                    let secondary = if pointer.secondary { " secondary" } else { "" };
                    let (x, y) = pointer.at.into();
                    writeln!(f, "@pointer {seat} {x} {y}{primary}{secondary}")?;
                }
            }
        }
        if self.input.peers != self.before.peers {
            f.write_str(if self.input.peers.bits() == 0 { "@peers -" } else { "@peers" })?;
            self.input.peers.iter().try_for_each(|seat| write!(f, " {seat}"))?;
            writeln!(f)?;
        }
        if self.input.day != self.before.day {
            writeln!(f, "@day {}", self.input.day)?;
        }
        if let Some(reply) = self.input.reply {
            writeln!(f, "@reply {} {}", reply.ticket, reply.status)?;
        }
        match self.input.typed {
            None => {}
            // The file stays ASCII, so that no tear can leave half a character.
            Some(letter) if letter.is_ascii_alphanumeric() => writeln!(f, "@type {letter}")?,
            Some(letter) => writeln!(f, "@type U+{:04X}", u32::from(letter))?,
        }
        if self.input.save_failed { writeln!(f, "@save-failed") } else { Ok(()) }
    }
}

/// The line for a number of ticks of an input's buttons.
pub(super) struct Held<'a>(pub(super) u32, pub(super) &'a Input);

impl Display for Held<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(ticks, Input { pads, .. }) = self;
        write!(f, "{ticks}")?;
        let last_seat = pads.iter().rposition(|&pad| pad != Buttons::NONE).unwrap_or(0);
        for (seat, &pad) in pads[..=last_seat].iter().enumerate() {
            f.write_str(if seat == 0 { "" } else { " |" })?;
            f.write_str(if pad == Buttons::NONE { " -" } else { "" })?;
            let mut held = BUTTONS.iter().filter(|&&(_, button)| pad.any_of(button));
            held.try_for_each(|(name, _)| write!(f, " {name}"))?;
        }
        writeln!(f)
    }
}
