//! Finds a sample's callers, with the tables that a debugger would use.

use addr2line::gimli::{
    BaseAddresses, CfaRule, CieOrFde, DebugFrame, RegisterRule, UnwindContext, UnwindSection,
};
use anyhow::Result;
use pockstep_emulators::Sample;

use super::program::Bytes;

const SP: usize = 13;
const LR: usize = 14;
const PC: usize = 15;
const MAX_DEPTH: usize = 64;
/// What start-up code can have on the stack, above the outermost function that has a table.
const START_UP_BYTES: u32 = 8;
/// The most that a routine in assembly is taken to have pushed.
const MAX_PUSHED_BYTES: u32 = 48;

/// How to undo a function's frame, from some of its instructions.
struct Rule {
    start: u32,
    end: u32,
    /// The caller's stack pointer is this register plus this offset.
    base: (usize, i32),
    /// Which registers are on the stack, and how far from that pointer.
    saved: Vec<(usize, i32)>,
}

/// The addresses at which the functions stand, the innermost first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct CallStack {
    pub addresses: Vec<u32>,
    /// Whether they account for all of the stack. If not, there is only the innermost.
    pub is_whole: bool,
}

pub(super) struct Unwinder {
    /// By rising address.
    rules: Vec<Rule>,
}

impl Unwinder {
    pub(super) fn new(tables: Bytes<'_>) -> Result<Self> {
        let (mut section, bases) = (DebugFrame::from(tables), BaseAddresses::default());
        section.set_address_size(4);
        let (mut entries, mut context) = (section.entries(&bases), UnwindContext::new());
        let mut rules = Vec::new();
        while let Some(entry) = entries.next()? {
            let CieOrFde::Fde(entry) = entry else { continue };
            let function = entry.parse(DebugFrame::cie_from_offset)?;
            // This is where the linker leaves a function that it dropped.
            if function.initial_address() == 0 {
                continue;
            }
            let mut rows = function.rows(&section, &bases, &mut context)?;
            while let Some(row) = rows.next_row()? {
                let &CfaRule::RegisterAndOffset { register, offset } = row.cfa() else { continue };
                let saved = row.registers().filter_map(|(register, rule)| match rule {
                    RegisterRule::Offset(offset) => Some((register.0.into(), *offset as i32)),
                    _ => None,
                });
                rules.push(Rule {
                    start: row.start_address() as u32,
                    end: row.end_address() as u32,
                    base: (register.0.into(), offset as i32),
                    saved: saved.collect(),
                });
            }
        }
        rules.sort_by_key(|rule| (rule.start, rule.end));
        Ok(Self { rules })
    }

    pub(super) fn unwind(&self, sample: &Sample<'_>) -> CallStack {
        let (registers, pc) = (sample.registers, sample.registers[PC] & !1);
        let callers = match self.rule_at(pc) {
            Some(rule) => undo(rule, registers, sample).and_then(|it| self.callers(it, sample)),
            // Assembly has no table. If it has left the return address alone, some height of the
            // stack leads from there to the very top.
            None => (0..=MAX_PUSHED_BYTES).step_by(4).find_map(|pushed_bytes| {
                let mut registers = registers;
                registers[SP] = registers[SP].wrapping_add(pushed_bytes);
                self.callers(registers, sample)
            }),
        };
        let is_whole = callers.is_some();
        CallStack { addresses: [vec![pc], callers.unwrap_or_default()].concat(), is_whole }
    }

    /// Follows return addresses from a function that is about to return.
    fn callers(&self, mut registers: [u32; 16], sample: &Sample<'_>) -> Option<Vec<u32>> {
        let top = sample.registers[SP].wrapping_add(sample.stack.len() as u32);
        let mut callers = Vec::new();
        while top.checked_sub(registers[SP])? > START_UP_BYTES {
            // The return address may belong to the next function; the call is just before it.
            let call = (registers[LR] & !1).checked_sub(2).filter(|_| callers.len() < MAX_DEPTH)?;
            registers = undo(self.rule_at(call)?, registers, sample)?;
            callers.push(call);
        }
        // An empty stack is an interrupt's, which has one of its own on the GBA.
        (!sample.stack.is_empty()).then_some(callers)
    }

    fn rule_at(&self, address: u32) -> Option<&Rule> {
        let before = &self.rules[..self.rules.partition_point(|rule| rule.start <= address)];
        before.last().filter(|rule| address < rule.end)
    }
}

/// The registers as the function would return them.
fn undo(rule: &Rule, mut registers: [u32; 16], sample: &Sample<'_>) -> Option<[u32; 16]> {
    let sp = registers.get(rule.base.0)?.wrapping_add_signed(rule.base.1);
    for &(register, offset) in &rule.saved {
        let at = sp.wrapping_add_signed(offset).checked_sub(sample.registers[SP])?;
        let word = sample.stack.get(at as usize..)?.first_chunk()?;
        *registers.get_mut(register)? = u32::from_le_bytes(*word);
    }
    let has_risen = sp >= registers[SP];
    registers[SP] = sp;
    has_risen.then_some(registers)
}
