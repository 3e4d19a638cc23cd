//! Reads the records of any of the original's XML files.
//!
//! Its three versions differ only in whether a field is a child, an attribute, or an attribute of
//! an element further out, and in whether one that has its default value is written.

use std::collections::HashMap;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow, bail};
use chrono::NaiveDate;
use pockstep_hat::Adapter;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};

const MAX_DEPTH: usize = 16;
/// As many records as HAT has room for, several times over.
const MAX_RECORDS: usize = 200_000;
const MAX_ID_BYTES: usize = 256;
const ROOTS: [&str; 6] = [
    "arrayofplayernode",
    "arrayofscenarionode",
    "arrayofgameplay",
    "hatassetsettings",
    "adaptationdata",
    "gameplaysdata",
];

pub(super) fn adaptation_id(adapter: Adapter) -> &'static str {
    match adapter {
        Adapter::Cap => "Game difficulty - Player skill",
        Adapter::Elo => "SkillDifficultyElo",
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Player,
    Scenario,
    Gameplay,
}

pub(super) struct Record<'a> {
    pub kind: Kind,
    file: &'a Path,
    line: usize,
    /// By their names in lower case.
    fields: HashMap<String, String>,
}

/// An element that has started and not ended.
struct Open {
    name: String,
    line: usize,
    fields: HashMap<String, String>,
    escaped_text: String,
}

pub(super) fn records<'a>(file: &'a Path, source: &str) -> Result<Vec<Record<'a>>> {
    let (mut reader, mut line) = (quick_xml::Reader::from_str(source), 1);
    reader.config_mut().expand_empty_elements = true;
    let (mut stack, mut records) = (Vec::new(), Vec::new());
    loop {
        let start = reader.buffer_position() as usize;
        let read = reader.read_event().map_err(Error::from);
        match read.and_then(|event| step(event, file, line, &mut stack, &mut records)) {
            Ok(true) => return Ok(records),
            Ok(false) => {}
            Err(error) => {
                let help = "name a whole file that HAT or TwoA wrote, such as AllPlayers.xml";
                bail!("{}:{line}: {error}\nhelp: {help}", file.display())
            }
        }
        let passed = source.as_bytes().get(start..reader.buffer_position() as usize);
        line += passed.unwrap_or_default().iter().filter(|&&byte| byte == b'\n').count();
    }
}

/// Takes one event, and says whether it ended the outermost element.
fn step<'a>(
    event: Event<'_>,
    file: &'a Path,
    line: usize,
    stack: &mut Vec<Open>,
    records: &mut Vec<Record<'a>>,
) -> Result<bool> {
    let text = match event {
        Event::Text(text) => str::from_utf8(&text)?.to_owned(),
        Event::CData(text) => escape(str::from_utf8(&text)?).into_owned(),
        Event::GeneralRef(name) => format!("&{};", str::from_utf8(&name)?),
        Event::Start(_) if stack.len() == MAX_DEPTH => bail!("elements nest over {MAX_DEPTH} deep"),
        Event::Start(start) => {
            let element = open(&start, line)?;
            if stack.is_empty() && !ROOTS.contains(&element.name.as_str()) {
                bail!("this holds no players, scenarios or log");
            }
            stack.push(element);
            return Ok(false);
        }
        Event::End(_) => return close(file, stack, records).map(|()| stack.is_empty()),
        Event::Eof => bail!("the file ends too soon"),
        _ => return Ok(false),
    };
    if let Some(element) = stack.last_mut() {
        element.escaped_text += &text;
    }
    Ok(false)
}

fn open(start: &BytesStart<'_>, line: usize) -> Result<Open> {
    let lower = |name: &[u8]| String::from_utf8_lossy(name).to_ascii_lowercase();
    let mut fields = HashMap::new();
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute?;
        let value = unescape(str::from_utf8(&attribute.value)?)?;
        fields.insert(lower(attribute.key.local_name().as_ref()), value.trim().into());
    }
    Ok(Open { name: lower(start.local_name().as_ref()), line, fields, escaped_text: String::new() })
}

fn close<'a>(file: &'a Path, stack: &mut Vec<Open>, records: &mut Vec<Record<'a>>) -> Result<()> {
    let Some(Open { name, line, mut fields, escaped_text }) = stack.pop() else { return Ok(()) };
    let kind = match name.as_str() {
        "player" | "playernode" => Kind::Player,
        "scenario" | "scenarionode" => Kind::Scenario,
        "gameplay" => Kind::Gameplay,
        _ => {
            let text = unescape(&escaped_text)?.trim().into();
            stack.last_mut().map(|parent| parent.fields.insert(name, text));
            return Ok(());
        }
    };
    for id in ["adaptationid", "gameid"] {
        let found = fields.get(id).or_else(|| stack.iter().rev().find_map(|it| it.fields.get(id)));
        match found {
            Some(value) if value.len() <= MAX_ID_BYTES => fields.insert(id.into(), value.clone()),
            Some(_) => bail!("an id is over {MAX_ID_BYTES} bytes long"),
            None => None,
        };
    }
    if records.len() == MAX_RECORDS {
        bail!("there are over {MAX_RECORDS} records");
    }
    records.push(Record { kind, file, line, fields });
    Ok(())
}

impl Record<'_> {
    /// The field called `name`, or if it is left out, `default`.
    pub fn get<T: FromStr>(&self, name: &str, default: Option<&str>) -> Result<T> {
        let text = self.fields.get(&name.to_ascii_lowercase()).map(String::as_str).or(default);
        let text = text.ok_or_else(|| self.error(format!("{name} is missing"), "add it"))?;
        text.parse().map_err(|_| self.wrong(name))
    }

    /// A count or a time, which the original writes as a float.
    pub fn amount(&self, name: &str, default: Option<&str>) -> Result<u32> {
        let amount = self.get::<f64>(name, default)?.round();
        (0.0..=u32::MAX.into())
            .contains(&amount)
            .then_some(amount as u32)
            .ok_or_else(|| self.wrong(name))
    }

    /// The date of a time, unless it is in 1970's first day or before, or after 2149.
    pub fn day(&self, name: &str, default: Option<&str>) -> Result<Option<u16>> {
        let time = self.get::<String>(name, default)?.replace('/', "-");
        let date = time.get(..10).and_then(|date| NaiveDate::from_str(date).ok());
        let days = date.ok_or_else(|| self.wrong(name))?.to_epoch_days();
        Ok(u16::try_from(days).ok().filter(|&day| day != 0))
    }

    pub fn wrong(&self, name: &str) -> Error {
        let help =
            "write a number such as 0.75 that is in range, or a time such as 2026-01-31T12:00:00";
        self.error(format!("{name} has a wrong value"), help)
    }

    pub fn error(&self, problem: String, help: &str) -> Error {
        anyhow!("{}:{}: {problem}\nhelp: {help}", self.file.display(), self.line)
    }
}
