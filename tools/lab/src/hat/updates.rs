//! `lab hat`: one update for each row.

use std::path::Path;
use std::rc::Rc;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow};
use csv::StringRecord;
use pockstep_components::settings::Settings as _;
use pockstep_hat::{Attempt, Num, Rating, Settings};

const OUTPUTS: &str = "ok,actual,expected,theta_out,p_count_out,p_u_out,p_k_out,\
                       beta_out,s_count_out,s_u_out,s_k_out\n";

/// The columns that are settings, and the names of those settings.
const SETTINGS: [(&str, &str); 10] = [
    ("adapter", "adapter"),
    ("k_const", "k"),
    ("k_up", "k_up"),
    ("k_down", "k_down"),
    ("max_play", "max_plays"),
    ("max_delay", "max_delay_days"),
    ("p_cal_len", "player_calibration"),
    ("s_cal_len", "scenario_calibration"),
    ("p_cal_k", "player_boost"),
    ("s_cal_k", "scenario_boost"),
];

pub(super) fn run(file: &Path, source: &str) -> Result<String> {
    let mut results = String::from(OUTPUTS);
    for row in rows(file, source)? {
        let (mut player, player_days) = row.side(["theta", "p_count", "p_u", "p_days"])?;
        let (mut scenario, scenario_days) = row.side(["beta", "s_count", "s_u", "s_days"])?;
        let sides = ((&mut player, player_days), (&mut scenario, scenario_days));
        results += &match row.settings()?.update(sides.0, sides.1, &row.attempt()?) {
            Ok(step) => format!("1,{},{}", step.actual, step.expected),
            Err(_) => "0,,".into(),
        };
        for Rating { value, count, uncertainty, gain } in [player, scenario] {
            results += &format!(",{value},{count},{uncertainty},{gain}");
        }
        results.push('\n');
    }
    Ok(results)
}

/// One row of a CSV file whose first row names the columns.
pub(super) struct Row<'a> {
    file: &'a Path,
    line: usize,
    names: Rc<StringRecord>,
    cells: StringRecord,
}

pub(super) fn rows<'a>(file: &'a Path, source: &str) -> Result<Vec<Row<'a>>> {
    // Spreadsheets put other marks between cells in some languages.
    let mark = source.trim_start().bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(mark).trim(csv::Trim::All).flexible(true).has_headers(false);
    let records: Vec<_> =
        reader.from_reader(source.as_bytes()).records().collect::<Result<_, _>>()?;
    let mut records = records.into_iter().filter(|cells| cells.iter().any(|it| !it.is_empty()));
    let help = "start it with a row of column names, such as `theta`";
    let names = records.next().filter(|names| names.len() > 1);
    let names = names.ok_or_else(|| anyhow!("{} has no columns\nhelp: {help}", file.display()))?;
    let names = Rc::new(names);
    let row = |cells: StringRecord| {
        // A record's position is that of any blank lines before it.
        let line = cells.position().map_or(1, |at| {
            let blanks = source.bytes().skip(at.byte() as usize).take_while(|&it| it == b'\n');
            at.line() as usize + blanks.count()
        });
        Row { file, line, names: names.clone(), cells }
    };
    Ok(records.map(row).collect())
}

impl Row<'_> {
    pub(super) fn text(&self, column: &str) -> Result<&str> {
        let index = self.names.iter().position(|name| name.eq_ignore_ascii_case(column));
        // Some programs write every number with a point, counts too.
        let cell = index.and_then(|index| self.cells.get(index));
        let cell = cell.map(|cell| cell.strip_suffix(".0").unwrap_or(cell));
        cell.ok_or_else(|| self.error(&format!("there is no `{column}`"), "add that column"))
    }

    pub(super) fn get<T: FromStr>(&self, column: &str) -> Result<T> {
        self.text(column)?.parse().map_err(|_| self.wrong(column))
    }

    /// As with the original, a value that breaks a rule leaves the default in force.
    pub(super) fn settings(&self) -> Result<Settings> {
        let update_scenarios = self.get::<u8>("update_scenario")? != 0;
        let mut settings = Settings { update_scenarios, ..Settings::DEFAULT };
        for (column, name) in SETTINGS {
            let mut changed = settings;
            changed.set(name, self.text(column)?).map_err(|_| self.wrong(column))?;
            match changed.check() {
                Ok(()) => settings = changed,
                Err(rule) => eprintln!("warning: {}", self.error(rule, "the default is used")),
            }
        }
        Ok(settings)
    }

    pub(super) fn attempt(&self) -> Result<Attempt> {
        let (accuracy, gain) = (self.get("accuracy")?, Some(self.get("custom_k")?));
        let (time_ms, limit_ms) = (self.amount("rt_ms")?, Some(self.amount("limit_ms")?));
        Ok(Attempt { accuracy, time_ms, limit_ms, gain })
    }

    /// A rating, and the days since it was played.
    pub(super) fn side(
        &self,
        [value, count, uncertainty, days]: [&str; 4],
    ) -> Result<(Rating, u32)> {
        let new = Settings::DEFAULT.new_rating(self.get::<Num>(value)?);
        let (count, uncertainty) = (self.get(count)?, self.get(uncertainty)?);
        Ok((Rating { count, uncertainty, ..new }, self.amount(days)?))
    }

    /// The whole part of a number, or 0 for a negative one.
    fn amount(&self, column: &str) -> Result<u32> {
        let amount: f64 = self.get(column)?;
        if amount.is_finite() { Ok(amount as u32) } else { Err(self.wrong(column)) }
    }

    fn wrong(&self, column: &str) -> Error {
        let help = "write `cap` or `elo` for the adapter, a whole number for a count or a length, \
                    and otherwise a number such as 0.75";
        self.error(&format!("`{column}` has a wrong value"), help)
    }

    fn error(&self, problem: &str, help: &str) -> Error {
        anyhow!("{}:{}: {problem}\nhelp: {help}", self.file.display(), self.line)
    }
}
