//! Runs a script's instructions. It trusts nothing in the running state.

use super::format::{Header, Op, STACK_WORDS, START, STEPS_A_TICK, STRANDS};
use super::{Script, Status, Strand};
use crate::math::Fx;
use crate::pack::format::split;
use crate::{Pack, Tick};

const ONE: i32 = Fx::ONE.to_bits();
const LONGEST_WAIT_TICKS: i32 = i16::MAX as i32;

type Commands<'a> = &'a mut dyn FnMut(&mut Tick, u16, &[i32]) -> Option<i32>;

/// Runs the strands that are due, until each waits or ends.
pub(super) fn run(script: &mut Script, tick: &mut Tick, host: u32, commands: Commands) {
    let (content, id) = (tick.content, script.id.0);
    let Some((header, code, _)) = open(&content, id).filter(|item| item.0.commands == host) else {
        log::error!("script `{}` is not written for the host that runs it", name(&content, id));
        script.status = Status::Broken;
        return;
    };
    if core::mem::replace(&mut script.stamp, header.stamp) != header.stamp {
        script.strands[0].place = START;
    }
    let mut runner =
        Runner { script, tick, commands, code, steps_left: STEPS_A_TICK, last_loop: 0 };
    let (result, last_loop) = (runner.strand(0), runner.last_loop);
    script.status = match result {
        Ok(0) => Status::Finished,
        Ok(_) => Status::Running,
        Err(status) => status,
    };
    match (script.status, last_loop as u16) {
        (Status::Runaway, 0) => {
            log::error!("script `{}` does too much without a `wait`", name(&content, id));
        }
        (Status::Runaway, line) => {
            let name = name(&content, (last_loop >> 16) as u16);
            log::error!("script `{name}` never waits in the loop on line {line}, and was stopped");
        }
        (Status::Broken, _) => log::error!("script `{}` is damaged", name(&content, id)),
        _ => {}
    }
}

/// A script's header, code and name.
fn open(content: &Pack, id: u16) -> Option<(&'static Header, &'static [u32], &'static [u32])> {
    let (header, rest) = split::<Header>(content.item(id))?;
    let (code, name) = rest.split_at_checked(header.code_words.into())?;
    Some((header, code, name))
}

pub(super) fn stamp(content: &Pack, id: u16) -> Option<u16> {
    open(content, id).map(|item| item.0.stamp)
}

impl Pack {
    /// A script's instructions, if it is written for `H`, for a tool that studies them.
    #[doc(hidden)]
    pub fn script_code<H: super::Host>(&self, id: crate::pack::ScriptId) -> Option<&'static [u32]> {
        let host = const { super::format::fingerprint(&H::SHAPE) };
        open(self, id.0).filter(|item| item.0.commands == host).map(|item| item.1)
    }
}

fn name(content: &Pack, id: u16) -> &'static str {
    let bytes = open(content, id)
        .and_then(|(header, _, name)| bytemuck::cast_slice(name).get(..header.name_bytes as usize));
    bytes.and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or("?")
}

struct Runner<'a, 't> {
    script: &'a mut Script,
    tick: &'a mut Tick<'t>,
    commands: Commands<'a>,
    code: &'static [u32],
    steps_left: u32,
    last_loop: u32,
}

impl Runner<'_, '_> {
    /// Gives the ticks until the strand goes on, 0 if it has finished, or why the script ends.
    fn strand(&mut self, index: usize) -> Result<i32, Status> {
        let (strand, clock) = (self.script.strands[index], self.script.clock);
        if strand.ticks_left(clock) > 0 {
            return Ok(strand.ticks_left(clock).into());
        }
        let (place, ticks) = self.follow(index, strand.place)?;
        self.script.strands[index] = Strand { place, wake: clock.wrapping_add(ticks as u16) };
        Ok(ticks)
    }

    /// Runs from `place` to the next wait, and gives where and when to go on.
    fn follow(&mut self, index: usize, mut place: u16) -> Result<(u16, i32), Status> {
        let mut stack = Stack { words: [0; STACK_WORDS], depth: 0 };
        loop {
            self.steps_left = self.steps_left.checked_sub(1).ok_or(Status::Runaway)?;
            let word = self.fetch(&mut place)?;
            let (small, large) = (usize::from((word >> 8) as u8), (word >> 16) as u16);
            match *Op::ALL.get(usize::from(word as u8)).ok_or(Status::Broken)? {
                Op::End => return Ok((0, 0)),
                Op::Stop => return Err(Status::Finished),
                Op::Push => stack.push(self.fetch(&mut place)? as i32)?,
                Op::Load => stack.push(*self.variable(small)?)?,
                Op::Store => *self.variable(small)? = stack.pop()?,
                op @ (Op::Act | Op::Ask) => {
                    let answer = (self.commands)(self.tick, large, stack.take(small)?);
                    let answer = answer.ok_or(Status::Broken)?;
                    if op == Op::Ask {
                        stack.push(answer)?;
                    } else if answer != 0 {
                        return Ok((place, 1));
                    }
                }
                Op::Jump => place = large,
                Op::JumpUnless => place = if stack.pop()? == 0 { large } else { place },
                Op::Loop => (self.last_loop, place) = (self.fetch(&mut place)?, large),
                Op::Count => match self.variable(small)? {
                    left @ ONE.. => *left -= ONE,
                    _ => place = large,
                },
                Op::Wait => {
                    if let ticks @ 1.. = ((stack.pop()? >> 15) + 1) >> 1 {
                        return Ok((place, ticks.min(LONGEST_WAIT_TICKS)));
                    }
                }
                op @ (Op::Resume | Op::Poll) => {
                    if let ticks @ 1.. = stack.pop()? {
                        return Ok((large, if op == Op::Poll { 1 } else { ticks }));
                    }
                }
                Op::Fork => {
                    let strand = self.script.strands.get_mut(small).ok_or(Status::Broken)?;
                    *strand = Strand { place: large, wake: self.script.clock };
                }
                op @ (Op::All | Op::First) => stack.push(self.branches(index, small, op)?)?,
                op @ (Op::Not | Op::Negate | Op::Abs | Op::Floor) => {
                    let value = stack.pop()?;
                    stack.push(match op {
                        Op::Not => (value == 0).into(),
                        Op::Negate => value.saturating_neg(),
                        Op::Abs => value.saturating_abs(),
                        _ => value & -ONE,
                    })?;
                }
                op => {
                    let (right, left) = (stack.pop()?, stack.pop()?);
                    stack.push(self.combine(op, left, right))?;
                }
            }
        }
    }

    fn branches(&mut self, parent: usize, bits: usize, op: Op) -> Result<i32, Status> {
        let mut soonest = 0;
        // Only later strands, which bounds the recursion whatever the state says.
        for index in (parent + 1..STRANDS).filter(|index| bits >> index & 1 != 0) {
            match self.strand(index)? {
                0 if op == Op::First => return Ok(0),
                0 => {}
                ticks if soonest == 0 || ticks < soonest => soonest = ticks,
                _ => {}
            }
        }
        Ok(soonest)
    }

    /// Arithmetic stops at the limits of a number, and dividing by zero gives zero.
    fn combine(&mut self, op: Op, left: i32, right: i32) -> i32 {
        let limited = |wide: i64| wide.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        match op {
            Op::Add => left.saturating_add(right),
            Op::Subtract => left.saturating_sub(right),
            Op::Multiply => limited((i64::from(left) * i64::from(right)) >> 16),
            Op::Divide if right == 0 => 0,
            // A whole divisor is the usual one, and needs no long division.
            Op::Divide if right as u16 == 0 => left.saturating_div(right >> 16),
            Op::Divide => limited((i64::from(left) << 16) / i64::from(right)),
            Op::Remainder => left.checked_rem_euclid(right).unwrap_or(0),
            Op::Min => left.min(right),
            Op::Max => left.max(right),
            Op::Random => {
                let shift = if (left | right) as u16 == 0 { 16 } else { 0 };
                let range = left.min(right) >> shift..=left.max(right) >> shift;
                self.tick.random().range(range) << shift
            }
            Op::Equal => (left == right).into(),
            Op::Unequal => (left != right).into(),
            Op::Less => (left < right).into(),
            Op::AtMost => (left <= right).into(),
            Op::Greater => (left > right).into(),
            Op::AtLeast => (left >= right).into(),
            Op::And => left & right,
            _ => left | right,
        }
    }

    #[inline(always)]
    fn fetch(&self, place: &mut u16) -> Result<u32, Status> {
        let word = self.code.get(usize::from(*place)).copied();
        *place = place.wrapping_add(1);
        word.ok_or(Status::Broken)
    }

    #[inline(always)]
    fn variable(&mut self, index: usize) -> Result<&mut i32, Status> {
        self.script.variables.get_mut(index).ok_or(Status::Broken)
    }
}

struct Stack {
    words: [i32; STACK_WORDS],
    depth: usize,
}

impl Stack {
    #[inline(always)]
    fn push(&mut self, word: i32) -> Result<(), Status> {
        *self.words.get_mut(self.depth).ok_or(Status::Broken)? = word;
        self.depth += 1;
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Result<i32, Status> {
        self.take(1).map(|words| words[0])
    }

    /// Pops `count` words, and gives them in the order that they were pushed.
    #[inline(always)]
    fn take(&mut self, count: usize) -> Result<&[i32], Status> {
        self.depth = self.depth.checked_sub(count).ok_or(Status::Broken)?;
        self.words.get(self.depth..self.depth + count).ok_or(Status::Broken)
    }
}
