//! The statements that take one line.

use pockstep::script::format::Op;
use pockstep_index::{Kind, normalise};

use super::expressions::{FUNCTIONS, Parameter};
use super::types::Type;
use super::words::{Class, Reader, Word};
use super::{Compiler, MAX_CODE_WORDS, Result, Variable};
use crate::names::{Named, suggest};
use crate::tree::same_key;

/// The words that start a statement.
const OPENERS: [&str; 11] =
    ["wait", "let", "run", "if", "repeat", "while", "together", "race", "guard", "break", "stop"];
const OTHER_KEYWORDS: [&str; 9] =
    ["takes", "until", "else", "end", "and", "or", "not", "true", "false"];

impl Compiler<'_> {
    pub(super) fn statement(&mut self) -> Result {
        let word = self.reader.take();
        match if word.class == Class::Name { word.text.as_str() } else { "" } {
            "wait" => self.wait()?,
            "let" => self.declare()?,
            "run" => self.run()?,
            "if" => self.choose(&word)?,
            "repeat" | "while" => self.repeat(&word)?,
            "together" => self.branch_out(&word, "and", Op::All)?,
            "race" => self.branch_out(&word, "or", Op::First)?,
            "guard" => self.guard(&word)?,
            "break" => self.leave_loop(&word)?,
            "stop" => {
                self.pauses += 1;
                self.emit(Op::Stop, 0, 0);
            }
            "takes" => {
                return Err(self.reader.error(
                    &word,
                    "`takes` comes too late",
                    "make it the first statement",
                ));
            }
            _ => self.assign_or_act(&word)?,
        }
        // Running an empty script adds no code, so statements are counted too.
        self.statements += 1;
        if self.code.len().max(self.statements) > MAX_CODE_WORDS {
            let problem = format!(
                "with the scripts that it runs, this is over {MAX_CODE_WORDS} instructions"
            );
            return Err(self.reader.error(
                &word,
                problem,
                "have the game start a part of it separately",
            ));
        }
        self.reader.end_line()
    }

    fn wait(&mut self) -> Result {
        self.pauses += 1;
        if self.reader.skip("until") {
            let start = self.code.len();
            self.typed(Type::Truth, "`wait until`")?;
            self.emit(Op::Not, 0, 0);
            self.emit(Op::Poll, 0, start);
        } else {
            let at = self.reader.peek().clone();
            if self.typed(Type::Time, "`wait`")?.literal.is_some_and(|ticks| ticks < 0.5) {
                return Err(self.reader.error(&at, "this is less than a tick", Type::Time.help()));
            }
            self.emit(Op::Wait, 0, 0);
        }
        Ok(())
    }

    /// Takes the name of a new variable.
    fn new_name(&mut self, others: &[Variable]) -> Result<Word> {
        if self.reader.peek().class != Class::Name {
            return Err(self.reader.unexpected("a name", "start it with a letter"));
        }
        let name = self.reader.take();
        let mut reserved =
            OPENERS.into_iter().chain(OTHER_KEYWORDS).chain(FUNCTIONS.map(|it| it.0));
        let holder = if others.iter().any(|other| name.is(&other.name)) {
            "a variable"
        } else if self.command(&name).is_some() {
            "a command of the game"
        } else if reserved.any(|word| name.is(word)) {
            "a word of the language"
        } else {
            return Ok(name);
        };
        Err(self.reader.error(
            &name,
            format!("{} is already {holder}", name.shown()),
            "pick another name",
        ))
    }

    fn declare(&mut self) -> Result {
        let name = self.new_name(&self.variables.clone())?;
        let declared = self.annotation()?;
        self.reader.expect("=")?;
        let kind = match declared {
            Some(kind) => self.typed(kind, &name.shown()).map(|_| kind)?,
            None => self.value(Type::Number)?.kind,
        };
        let slot = self.slot(&name)?;
        self.emit(Op::Store, slot, 0);
        self.stamp.variable(kind);
        self.variables.push(Variable { name: name.text, kind, slot });
        Ok(())
    }

    /// Reads `: TYPE`, if that is next. A choice or an id must be one that some command uses.
    fn annotation(&mut self) -> Result<Option<Type>> {
        if !self.reader.skip(":") {
            return Ok(None);
        }
        let word = self.reader.take();
        let shapes = self.commands.iter().flat_map(|command| {
            command.parameters.iter().map(|&(_, shape)| shape).chain(command.answer)
        });
        let types = [Type::Number, Type::Time, Type::Truth].into_iter().chain(shapes.map(Type::of));
        let found = types.clone().find(|kind| same_key(kind.name(), &word.text));
        found.map(Some).ok_or_else(|| {
            let names: std::collections::BTreeSet<_> = types.map(Type::name).collect();
            let problem = format!("{} is not a type", word.shown());
            self.reader.error(&word, problem, suggest(&word.text, names))
        })
    }

    /// Reads the `takes` line, if there is one.
    pub(super) fn parameters(&mut self) -> Result<Vec<Variable>> {
        let mut parameters = Vec::new();
        while self.reader.skip(if parameters.is_empty() { "takes" } else { "," }) {
            let name = self.new_name(&parameters)?;
            let (kind, slot) = (self.annotation()?.unwrap_or(Type::Number), self.slot(&name)?);
            self.stamp.variable(kind);
            parameters.push(Variable { name: name.text, kind, slot });
        }
        if !parameters.is_empty() {
            self.reader.end_line()?;
        }
        Ok(parameters)
    }

    fn assign_or_act(&mut self, word: &Word) -> Result {
        if let Some(variable) = self.variable(word) {
            let changes = [("+=", Op::Add), ("-=", Op::Subtract)];
            let change =
                changes.iter().find(|it| variable.kind.is_numeric() && self.reader.skip(it.0));
            match change {
                Some(_) => _ = self.emit(Op::Load, variable.slot, 0),
                None => self.reader.expect("=")?,
            }
            self.holding(1, |this| this.typed(variable.kind, &word.shown()))?;
            self.code.extend(change.map(|(_, op)| op.with(0, 0)));
            self.emit(Op::Store, variable.slot, 0);
            return Ok(());
        }
        let name = &word.text;
        let is_script = |it: &Named| it.entry.kind == Kind::Script && it.entry.name == *name;
        let (what, help) = match self.command(word) {
            Some((index, command)) if command.answer.is_none() => {
                let is_bracketed = self.reader.is_bracketed() && self.reader.skip("(");
                return self.call(Op::Act, index, command, is_bracketed);
            }
            Some(_) => ("a question, not an action", "ask it after `if` or `wait until`".into()),
            None if self.reader.peek().text.ends_with('=') => {
                let known = self.variables.iter().map(|it| it.name.as_str());
                let near = Some(suggest(name, known)).filter(|help| help.ends_with('?'));
                ("not a variable", near.unwrap_or(format!("make it with `let {name} = 0`")))
            }
            None if self.names.iter().any(is_script) => ("a script", format!("write `run {name}`")),
            None => {
                let actions = self.commands.iter().filter(|it| it.answer.is_none());
                (
                    "not an action",
                    suggest(name, actions.map(|it| it.name).chain(OPENERS).chain(["else", "end"])),
                )
            }
        };
        Err(self.reader.error(word, format!("{} is {what}", word.shown()), help))
    }

    /// Compiles another script in place, with variables of its own.
    fn run(&mut self) -> Result {
        let word = self.reader.take();
        let is_script = |named: &&Named| named.entry.kind == Kind::Script;
        let Some(named) = self.names.named(&normalise(&word.text)).filter(is_script) else {
            let scripts = self.names.iter().filter(is_script);
            let help = suggest(&word.text, scripts.map(|named| named.entry.name.as_str()));
            return Err(self.reader.error(
                &word,
                format!("{} is not a script", word.shown()),
                help,
            ));
        };
        if self.callers.contains(&named.id) {
            let problem = format!("{} would run itself", word.shown());
            return Err(self.reader.error(&word, problem, "use `repeat` to do something again"));
        }
        let mut other = match self.files.get(&named.id) {
            Some(reader) => reader.clone(),
            None => Reader::open(&self.folder.join(&named.entry.file), named.id)?,
        };
        self.files.insert(named.id, other.clone());

        let used = self.used;
        std::mem::swap(&mut self.reader, &mut other);
        let variables = self.parameters()?;
        std::mem::swap(&mut self.reader, &mut other);
        let parameters: Vec<_> = variables
            .iter()
            .map(|it| Parameter { name: &it.name, kind: it.kind, shape: None })
            .collect();
        let is_bracketed = self.reader.is_bracketed() && self.reader.skip("(");
        self.arguments(&word.text, &parameters, is_bracketed)?;
        self.code.extend(variables.iter().rev().map(|it| Op::Store.with(it.slot as u8, 0)));

        let reader = std::mem::replace(&mut self.reader, other);
        let outer = (std::mem::replace(&mut self.variables, variables), self.breaks.take());
        self.callers.push(named.id);
        self.body()?;
        self.callers.pop();
        (self.reader, self.used, (self.variables, self.breaks)) = (reader, used, outer);
        Ok(())
    }
}
