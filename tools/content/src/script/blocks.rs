//! The statements that hold others, up to an `end`.

use pockstep::script::format::{Op, STRANDS};

use super::types::Type;
use super::words::{Class, Word};
use super::{Compiler, Result, Room};

/// The words that close a block.
const CLOSERS: [&str; 4] = ["end", "else", "and", "or"];

impl Compiler<'_> {
    /// Compiles the rest of a file.
    pub(super) fn body(&mut self) -> Result {
        let closer = self.statements()?;
        if closer.class == Class::FileEnd {
            return Ok(());
        }
        let problem = format!("{} is outside any block", closer.shown());
        Err(self.reader.error(&closer, problem, "remove it, or an `end` above it"))
    }

    /// Compiles statements whose variables end with them, and takes the word that follows.
    fn statements(&mut self) -> Result<Word> {
        let (variables, used, start) =
            (self.variables.len(), self.used, self.reader.peek().clone());
        let is_closer =
            |word: &Word| word.class == Class::FileEnd || CLOSERS.iter().any(|it| word.is(it));
        while !is_closer(self.reader.peek()) {
            self.nested(&start, Self::statement)?;
        }
        self.variables.truncate(variables);
        self.used = used;
        Ok(self.reader.take())
    }

    /// Compiles a part of the block that `opener` began. Tells whether `divider` closed it, and
    /// not `end`.
    fn part(&mut self, opener: &Word, divider: &str) -> Result<bool> {
        self.reader.skip(":");
        self.reader.end_line()?;
        let closer = self.statements()?;
        if closer.class == Class::FileEnd {
            let problem = format!("this {} has no `end`", opener.shown());
            Err(self.reader.error(opener, problem, "add `end` after its last line"))
        } else if closer.is("end") || closer.is(divider) {
            Ok(!closer.is("end"))
        } else {
            let (found, block) = (closer.shown(), opener.shown());
            let problem = format!("{found} does not belong in the {block} of line {}", opener.line);
            let help =
                "close that block with `end`; `together` is divided by `and`, and `race` by `or`";
            Err(self.reader.error(&closer, problem, help))
        }
    }

    pub(super) fn choose(&mut self, opener: &Word) -> Result {
        let mut exits = Vec::new();
        loop {
            self.typed(Type::Truth, "`if`")?;
            let skip = self.emit(Op::JumpUnless, 0, 0);
            let has_else = self.part(opener, "else")?;
            if has_else {
                exits.push(self.emit(Op::Jump, 0, 0));
            }
            self.land(skip);
            if !has_else {
                break;
            } else if !self.reader.skip("if") {
                self.part(opener, "end")?;
                break;
            }
        }
        exits.into_iter().for_each(|exit| self.land(exit));
        Ok(())
    }

    /// `repeat`, `repeat COUNT` and `while CONDITION`.
    pub(super) fn repeat(&mut self, opener: &Word) -> Result {
        let (used, pauses, mut start) = (self.used, self.pauses, self.code.len());
        let mut exits = Vec::new();
        if opener.is("while") {
            self.typed(Type::Truth, "`while`")?;
            exits.push(self.emit(Op::JumpUnless, 0, 0));
        } else if !self.reader.is_at_line_end() && !self.reader.peek().is(":") {
            self.typed(Type::Number, "`repeat`")?;
            self.reader.skip("times");
            let slot = self.slot(opener)?;
            self.emit(Op::Store, slot, 0);
            start = self.emit(Op::Count, slot, 0);
            exits.push(start);
        }
        let outer = self.breaks.replace(exits);
        self.part(opener, "end")?;
        let exits = std::mem::replace(&mut self.breaks, outer).unwrap_or_default();
        if exits.is_empty() && self.pauses == pauses {
            let problem = "this `repeat` never waits and never ends";
            return Err(self.reader.error(
                opener,
                problem,
                "put a `wait` in it, or give it a count",
            ));
        }
        self.emit(Op::Loop, 0, start);
        self.stamp.ignore(self.code.len());
        self.code.push(u32::from(self.reader.id) << 16 | opener.line as u32);
        exits.into_iter().for_each(|exit| self.land(exit));
        self.used = used;
        Ok(())
    }

    pub(super) fn leave_loop(&mut self, word: &Word) -> Result {
        let jump = self.emit(Op::Jump, 0, 0);
        let help = "use it in a `repeat` or a `while`, with no branch or `guard` in between";
        let Some(breaks) = &mut self.breaks else {
            return Err(self.reader.error(word, "this `break` has no loop to leave", help));
        };
        breaks.push(jump);
        Ok(())
    }

    /// Compiles a part that runs as a strand of its own, and leaves all the room that it needs
    /// taken. Gives the strand's bit, and whether `divider` closed the part.
    fn strand(&mut self, opener: &Word, divider: &str) -> Result<(usize, bool)> {
        let strand = self.used.strands;
        if strand == STRANDS {
            let problem = format!("more than {} branches and guards run at once", STRANDS - 1);
            return Err(self.reader.error(opener, problem, "have the game run a second script"));
        }
        self.used.strands += 1;
        let (peak, breaks) = (std::mem::replace(&mut self.peak, self.used), self.breaks.take());
        self.emit(Op::Fork, strand, self.code.len() + 2);
        let skip = self.emit(Op::Jump, 0, 0);
        let has_more = self.part(opener, divider)?;
        self.emit(Op::End, 0, 0);
        self.land(skip);
        (self.used, self.breaks) = (self.peak, breaks);
        self.peak = Room {
            variables: peak.variables.max(self.used.variables),
            strands: peak.strands.max(self.used.strands),
        };
        Ok((1 << strand, has_more))
    }

    /// `together` and `race`.
    pub(super) fn branch_out(&mut self, opener: &Word, divider: &str, op: Op) -> Result {
        let (used, mut bits, mut has_more) = (self.used, 0usize, true);
        while has_more {
            let bit;
            (bit, has_more) = self.strand(opener, divider)?;
            bits |= bit;
        }
        if bits.is_power_of_two() {
            let problem = format!("this {} has only one branch", opener.shown());
            let help = format!("put a line with `{divider}` between its branches");
            return Err(self.reader.error(opener, problem, help));
        }
        let join = self.emit(op, bits, 0);
        self.emit(Op::Resume, 0, join);
        self.used = used;
        Ok(())
    }

    pub(super) fn guard(&mut self, opener: &Word) -> Result {
        // The condition is read first, but the strand must be started before it is asked.
        let (used, entry) = (self.used, self.emit(Op::Jump, 0, 0));
        self.typed(Type::Truth, "`guard`")?;
        let broken = self.emit(Op::JumpUnless, 0, 0);
        self.emit(Op::All, 1 << used.strands, 0);
        self.emit(Op::Poll, 0, entry + 1);
        let finished = self.emit(Op::Jump, 0, 0);
        self.land(entry);
        let (_, has_else) = self.strand(opener, "else")?;
        self.emit(Op::Jump, 0, entry + 1);
        self.used = used;
        self.land(broken);
        if has_else {
            self.part(opener, "end")?;
        }
        self.land(finished);
        Ok(())
    }
}
