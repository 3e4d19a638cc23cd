//! Compiles a script against the commands of its game, in one pass.
//!
//! A script that is `run` is compiled into its caller, and every variable and branch is given its
//! place here. So a running script needs no call stack, and cannot run out of room.

mod blocks;
mod expressions;
mod stamp;
mod statements;
mod types;
mod words;

use std::collections::HashMap;
use std::path::Path;

use pockstep::script::format::{Command, Header, Op, STACK_WORDS, VARIABLES, fingerprint};
use pockstep::table::{Form, Shape};
use pockstep_index::Entry;

use crate::Error;
use crate::assemble::Words;
use crate::names::Names;
use stamp::Stamp;
use types::Type;
use words::{Reader, Word};

const MAX_CODE_WORDS: usize = 30_000;
/// How deep blocks, brackets and scripts that run others may nest, all together.
const MAX_DEPTH: usize = 24;
const NO_COMMANDS: Shape = Shape::of::<()>("", Form::Commands(&[]));

type Result<T = ()> = std::result::Result<T, Error>;

pub(crate) fn convert(folder: &Path, entry: &Entry, names: &Names) -> Result<Vec<u32>> {
    let (own, host) = (names.named(&entry.name), names.host(entry).unwrap_or(&NO_COMMANDS));
    let reader = Reader::open(&folder.join(&entry.file), own.map_or(0, |named| named.id))?;
    let mut compiler = Compiler {
        folder,
        names,
        commands: if let Form::Commands(commands) = host.form { commands } else { &[] },
        callers: vec![reader.id],
        reader,
        files: HashMap::new(),
        code: vec![Op::End.with(0, 0)],
        stamp: Stamp::default(),
        variables: Vec::new(),
        used: Room { variables: 0, strands: 1 },
        peak: Room { variables: 0, strands: 1 },
        breaks: None,
        pauses: 0,
        statements: 0,
        depth: 0,
        stack_words: 0,
    };
    compiler.variables = compiler.parameters()?;
    compiler.body()?;
    compiler.emit(Op::End, 0, 0);

    let mut item = Words::default();
    item.add(&[Header {
        commands: fingerprint(host),
        stamp: compiler.stamp.of(&compiler.code),
        code_words: compiler.code.len() as u16,
        name_bytes: entry.name.len() as u32,
    }]);
    item.add(&compiler.code);
    item.add(entry.name.as_bytes());
    Ok(item.0)
}

/// How much of a running script's room is taken.
#[derive(Clone, Copy)]
struct Room {
    variables: usize,
    strands: usize,
}

#[derive(Clone)]
struct Variable {
    name: String,
    kind: Type,
    slot: usize,
}

struct Compiler<'a> {
    folder: &'a Path,
    names: &'a Names,
    commands: &'static [Command],
    reader: Reader,
    /// The scripts that have been run so far, so that each is read once.
    files: HashMap<u16, Reader>,
    /// The ids of the scripts that are being compiled, the outermost first.
    callers: Vec<u16>,
    code: Vec<u32>,
    stamp: Stamp,
    /// Those that can be named here.
    variables: Vec<Variable>,
    used: Room,
    /// The most that the current branch has used, which the branches beside it must leave alone.
    peak: Room,
    /// The jumps out of the current loop, if there is one.
    breaks: Option<Vec<usize>>,
    /// How many statements so far can wait or stop.
    pauses: usize,
    statements: usize,
    depth: usize,
    stack_words: usize,
}

impl Compiler<'_> {
    /// Adds an instruction, and gives its place.
    fn emit(&mut self, op: Op, small: usize, large: usize) -> usize {
        self.code.push(op.with(small as u8, large as u16));
        self.code.len() - 1
    }

    /// Points the instruction at `place` to whatever comes next.
    fn land(&mut self, place: usize) {
        self.code[place] |= (self.code.len() as u32) << 16;
    }

    /// Compiles something one level further in.
    fn nested<T>(&mut self, at: &Word, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            let problem = format!("blocks, brackets and scripts nest more than {MAX_DEPTH} deep");
            return Err(self.reader.error(at, problem, "flatten them"));
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }

    /// Compiles a value while `held` others wait on the stack.
    fn holding<T>(&mut self, held: usize, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.stack_words += held;
        if self.stack_words >= STACK_WORDS {
            let problem = format!("this line needs more than {STACK_WORDS} values at once");
            return Err(self.reader.error(
                self.reader.peek(),
                problem,
                "work out a part with `let`",
            ));
        }
        let result = inner(self);
        self.stack_words -= held;
        result
    }

    /// Finds a place for a variable, until the end of its block.
    fn slot(&mut self, at: &Word) -> Result<usize> {
        if self.used.variables == VARIABLES {
            let problem = format!("more than {VARIABLES} variables are in use at once");
            let help = "use fewer: each `repeat N` counts, as do other branches and callers";
            return Err(self.reader.error(at, problem, help));
        }
        self.used.variables += 1;
        self.peak.variables = self.peak.variables.max(self.used.variables);
        Ok(self.used.variables - 1)
    }

    fn variable(&self, name: &Word) -> Option<Variable> {
        self.variables.iter().find(|variable| name.is(&variable.name)).cloned()
    }

    fn command(&self, name: &Word) -> Option<(usize, &'static Command)> {
        self.commands.iter().enumerate().find(|(_, command)| name.is(command.name))
    }
}
