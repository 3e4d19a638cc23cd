//! Values: arithmetic, comparisons, questions and names.

use pockstep::script::format::{Command, Op};
use pockstep::table::{Form, Shape, Site};

use super::types::{Type, Value};
use super::words::{Class, Word};
use super::{Compiler, Result};
use crate::names::{stem, suggest};
use crate::table::Filler;

/// Each operator, and how tightly it binds.
const OPERATORS: [(&str, Op, u8); 13] = [
    ("or", Op::Or, 1),
    ("and", Op::And, 2),
    ("==", Op::Equal, COMPARISON),
    ("!=", Op::Unequal, COMPARISON),
    ("<", Op::Less, COMPARISON),
    ("<=", Op::AtMost, COMPARISON),
    (">", Op::Greater, COMPARISON),
    (">=", Op::AtLeast, COMPARISON),
    ("+", Op::Add, 4),
    ("-", Op::Subtract, 4),
    ("*", Op::Multiply, 5),
    ("/", Op::Divide, 5),
    ("%", Op::Remainder, 5),
];
const COMPARISON: u8 = 3;

/// Each function of the language, and how many numbers it takes.
pub(super) const FUNCTIONS: [(&str, Op, usize); 5] = [
    ("random", Op::Random, 2),
    ("min", Op::Min, 2),
    ("max", Op::Max, 2),
    ("abs", Op::Abs, 1),
    ("floor", Op::Floor, 1),
];

/// One argument that a command or a script takes.
pub(super) struct Parameter<'a> {
    pub(super) name: &'a str,
    pub(super) kind: Type,
    pub(super) shape: Option<&'static Shape>,
}

impl Compiler<'_> {
    /// Compiles a value of any type. A bare name may be one of `hint`'s.
    pub(super) fn value(&mut self, hint: Type) -> Result<Value> {
        self.operation(0, hint)
    }

    /// Compiles a value that must be `wanted`, which messages call `what`.
    pub(super) fn typed(&mut self, wanted: Type, what: &str) -> Result<Value> {
        let at = self.reader.peek().clone();
        let value = self.value(wanted)?;
        self.check(&at, what, wanted, value.kind).map(|()| value)
    }

    fn check(&self, at: &Word, what: &str, wanted: Type, given: Type) -> Result {
        if wanted.accepts(given) {
            return Ok(());
        }
        let problem = format!("{what} needs a {}, but this is a {}", wanted.name(), given.name());
        Err(self.reader.error(at, problem, wanted.help()))
    }

    /// Compiles a value whose operators all bind more tightly than `outer`.
    fn operation(&mut self, outer: u8, hint: Type) -> Result<Value> {
        let start = self.reader.peek().clone();
        let mut left = self.nested(&start, |this| this.operand(hint))?;
        while let Some(&(sign, op, binding)) =
            OPERATORS.iter().find(|it| self.reader.peek().is(it.0) && it.2 > outer)
        {
            self.reader.take();
            let at = self.reader.peek().clone();
            let right = self.holding(1, |this| this.operation(binding, left.kind))?;
            let wanted = match op {
                Op::And | Op::Or => Type::Truth,
                Op::Equal | Op::Unequal if !left.kind.is_numeric() => left.kind,
                _ => Type::Time,
            };
            for (at, kind) in [(&start, left.kind), (&at, right.kind)] {
                let is_sum = wanted.is_numeric() && !kind.is_numeric();
                self.check(
                    at,
                    &format!("`{sign}`"),
                    if is_sum { Type::Number } else { wanted },
                    kind,
                )?;
            }
            if matches!(op, Op::Divide | Op::Remainder) && right.literal == Some(0.0) {
                return Err(self.reader.error(&at, "this divides by zero", "use another number"));
            }
            self.emit(op, 0, 0);
            left = Value::from(match (op, left.kind, right.kind) {
                _ if binding <= COMPARISON => Type::Truth,
                (Op::Divide, _, Type::Time) => Type::Number,
                (_, Type::Time, _) | (_, _, Type::Time) => Type::Time,
                _ => Type::Number,
            });
        }
        Ok(left)
    }

    fn operand(&mut self, hint: Type) -> Result<Value> {
        let word = self.reader.peek().clone();
        if self.reader.is_at_line_end()
            || (word.class == Class::Sign && !word.is("(") && !word.is("-"))
        {
            return Err(self.reader.unexpected(&format!("a {}", hint.name()), hint.help()));
        }
        self.reader.take();
        if word.class == Class::Number {
            self.number(&word, 1.0)
        } else if word.is("-") && self.reader.peek().class == Class::Number {
            let digits = self.reader.take();
            self.number(&digits, -1.0)
        } else if word.is("-") {
            let kind = self.operation(u8::MAX, Type::Number)?.kind;
            self.check(&word, "`-`", if kind.is_numeric() { kind } else { Type::Number }, kind)?;
            self.emit(Op::Negate, 0, 0);
            Ok(kind.into())
        } else if word.is("not") {
            let kind = self.operation(COMPARISON - 1, Type::Truth)?.kind;
            self.check(&word, "`not`", Type::Truth, kind)?;
            self.emit(Op::Not, 0, 0);
            Ok(kind.into())
        } else if word.is("(") {
            let value = self.value(hint)?;
            self.reader.expect(")").map(|()| value)
        } else if word.is("true") || word.is("false") {
            self.push(word.is("true").into());
            Ok(Type::Truth.into())
        } else {
            self.name(&word, hint).map(Value::from)
        }
    }

    fn number(&mut self, word: &Word, sign: f64) -> Result<Value> {
        let (digits, kind, scale) = match word.text.strip_suffix('s') {
            Some(seconds) => (seconds, Type::Time, 60.0),
            None => (word.text.as_str(), Type::Number, 1.0),
        };
        let Ok(number) = digits.parse::<f64>().map(|number| number * sign * scale) else {
            let help = "write `3`, `0.5`, or seconds as in `1.5s`";
            return Err(self.reader.error(word, format!("{} is not a number", word.shown()), help));
        };
        if !(-32768.0..=32767.0).contains(&number) {
            let help = "numbers go from -32768 to 32767, and times up to 546s";
            return Err(self.reader.error(word, format!("{} is out of range", word.shown()), help));
        }
        self.push(libm::round(number * 65536.0) as i32);
        Ok(Value { kind, literal: Some(number) })
    }

    fn push(&mut self, word: i32) {
        self.emit(Op::Push, 0, 0);
        self.code.push(word as u32);
    }

    fn name(&mut self, word: &Word, hint: Type) -> Result<Type> {
        if let Some(variable) = self.variable(word) {
            self.emit(Op::Load, variable.slot, 0);
            return Ok(variable.kind);
        }
        let filler = Filler { path: &self.reader.path, names: self.names };
        let is_question = self.command(word).is_some_and(|(_, it)| it.answer.is_some());
        let named = match hint {
            Type::Name(shape) if is_question && filler.lacks(&word.text, shape) => None,
            // Any word can be a `Name`, but one with brackets after it is a question.
            Type::Name(shape) if !self.reader.peek().is("(") => {
                Some(filler.word(&word.text, shape, None))
            }
            _ => None,
        };
        if let Some(Ok(bits)) = named {
            self.push(bits as i32);
            self.stamp.value(self.code.len() - 1, hint, &word.text);
            return Ok(hint);
        }
        if let Some((index, command @ Command { answer: Some(answer), .. })) = self.command(word) {
            let is_bracketed = self.reader.skip("(");
            if !is_bracketed && !command.parameters.is_empty() {
                return Err(self.reader.unexpected("`(`", "put a question's values in brackets"));
            }
            self.call(Op::Ask, index, command, is_bracketed)?;
            return Ok(Type::of(answer));
        }
        if let Some(&(name, op, count)) = FUNCTIONS.iter().find(|it| word.is(it.0)) {
            return self.function(name, op, count);
        }
        let (problem, help) = match named {
            Some(Err((problem, help))) => (format!("this is {}, {problem}", word.shown()), help),
            _ if self.command(word).is_some() => {
                let problem = format!("{} is an action, and gives no value", word.shown());
                (problem, "put it on a line of its own".into())
            }
            _ => {
                let questions = self.commands.iter().filter(|it| it.answer.is_some());
                let variables = self.variables.iter().map(|it| it.name.as_str());
                let known =
                    variables.chain(questions.map(|it| it.name)).chain(FUNCTIONS.map(|it| it.0));
                (
                    format!("{} is not a variable or a question", word.shown()),
                    suggest(&word.text, known),
                )
            }
        };
        Err(self.reader.error(word, problem, help))
    }

    fn function(&mut self, name: &str, op: Op, count: usize) -> Result<Type> {
        let mut kind = Type::Number;
        for index in 0..count {
            self.reader.expect(if index == 0 { "(" } else { "," })?;
            let at = self.reader.peek().clone();
            match self.holding(index, |this| this.value(Type::Number))?.kind {
                Type::Time => kind = Type::Time,
                given => self.check(&at, &format!("`{name}`"), Type::Number, given)?,
            }
        }
        self.emit(op, 0, 0);
        self.reader.expect(")").map(|()| kind)
    }

    /// Compiles a command's arguments, and the call.
    pub(super) fn call(
        &mut self,
        op: Op,
        index: usize,
        command: &Command,
        is_bracketed: bool,
    ) -> Result {
        let parameters = command.parameters.iter();
        let parameters: Vec<_> = parameters
            .map(|&(name, shape)| Parameter { name, kind: Type::of(shape), shape: Some(shape) })
            .collect();
        let line = Some(self.reader.peek().line as u32);
        let words = self.arguments(command.name, &parameters, is_bracketed)?;
        let site = Site { file: stem(&self.reader.path), line };
        self.names.calls.borrow_mut().push((site, command.name, words));
        let place = self.emit(op, parameters.len(), index);
        self.stamp.call(place, op.with(parameters.len() as u8, 0), command.name);
        Ok(())
    }

    /// Compiles a value for each parameter of `callee`, and takes any closing bracket. It gives
    /// those that are written out.
    pub(super) fn arguments(
        &mut self,
        callee: &str,
        parameters: &[Parameter],
        is_bracketed: bool,
    ) -> Result<Vec<Option<i32>>> {
        let mut words = Vec::new();
        let listed = parameters.iter().map(|it| format!("{} (a {})", it.name, it.kind.name()));
        let usage = match parameters {
            [] => format!("`{callee}` takes no values"),
            _ => format!("`{callee}` takes {}", listed.collect::<Vec<_>>().join(", ")),
        };
        for (index, &Parameter { name, kind, shape }) in parameters.iter().enumerate() {
            if self.reader.is_at_line_end() || self.reader.peek().is(")") {
                return Err(self.reader.unexpected(&format!("a value for `{name}`"), usage));
            }
            if index > 0 && !self.reader.skip(",") {
                return Err(self.reader.unexpected("`,`", usage));
            }
            let (at, start) = (self.reader.peek().clone(), self.code.len());
            let value = self.holding(index, |this| this.typed(kind, &format!("`{name}`")))?;
            words.push(match self.code[start..] {
                [op, word] if op == Op::Push.with(0, 0) => Some(word as i32),
                _ => None,
            });
            let bounded = shape.filter(|it| matches!(it.form, Form::Integer { .. } | Form::Ticks));
            if let Some((shape, number)) = bounded.zip(value.literal) {
                // Seconds are rounded to ticks, as in a table.
                let number = if let Type::Time = value.kind { libm::round(number) } else { number };
                let filler = Filler { path: &self.reader.path, names: self.names };
                filler.word(&number.to_string(), shape, None).map_err(|(problem, help)| {
                    self.reader.error(&at, format!("`{name}` is `{number}`, {problem}"), help)
                })?;
            }
        }
        if self.reader.peek().is(",") && (is_bracketed || !parameters.is_empty()) {
            return Err(self.reader.error(self.reader.peek(), "there are too many values", usage));
        }
        if is_bracketed {
            self.reader.expect(")")?;
        }
        Ok(words)
    }
}
