//! A profile, for a terminal.

use std::fmt::{self, Display, Formatter};

use super::{Kind, Mark, Profile, Spike};

const TOP_FUNCTIONS: usize = 15;
const TOP_CAUSES: usize = 6;

/// `number`, with commas between its thousands.
pub(super) fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// `part` in hundredths of `whole`.
pub(super) fn percent(part: impl Into<u64>, whole: impl Into<u64>) -> f64 {
    part.into() as f64 * 100.0 / whole.into().max(1) as f64
}

impl Mark {
    pub(super) fn percent(&self) -> f64 {
        percent(self.peak as u64, self.capacity as u64)
    }

    /// Such as `12 of 1,210 cycles`.
    pub(super) fn amount(&self) -> String {
        format!("{} of {} {}", grouped(self.peak), grouped(self.capacity), self.unit).trim().into()
    }
}

impl Profile {
    /// What was played, and where.
    pub(super) fn subject(&self) -> String {
        let Self { replay, target, first_tick, ticks, .. } = self;
        format!("{replay} on {target}, ticks {first_tick} to {}", first_tick + ticks - 1)
    }

    /// The mean, the 99th percentile and the worst, if there are cycles.
    pub(super) fn figures(&self) -> impl Iterator<Item = (&str, u32)> {
        let all = [self.mean_cycles, self.p99_cycles, self.worst_cycles];
        ["Mean", "99th percentile", "Worst"].into_iter().zip(all.into_iter().flatten())
    }

    fn write_time(&self, f: &mut Formatter<'_>, budget: u32) -> fmt::Result {
        write!(f, "\n\n{:34}{:>11}  of budget", "Frames", "cycles")?;
        for (name, cycles) in self.figures().chain([("Budget", budget)]) {
            write!(f, "\n  {name:32}{:>11}{:10.1}%", grouped(cycles), percent(cycles, budget))?;
        }
        write!(f, "\n  {:32}{:>11}", "Lag frames", grouped(self.lag_frames))?;

        if let Some(tick) = self.worst_tick.filter(|_| !self.scopes.is_empty()) {
            let worst = format!("Scopes of the worst frame, tick {tick}");
            write!(f, "\n\n{worst:39}cycles  of budget       mean       most")?;
        }
        for scope in &self.scopes {
            let name = "  ".repeat(scope.path.len()) + &scope.name.replace(char::is_control, " ");
            let [now, mean, most] =
                [scope.worst_frame_cycles, scope.mean_cycles, scope.worst_cycles].map(grouped);
            let share = percent(scope.worst_frame_cycles, budget);
            write!(f, "\n{name:34}{now:>11}{share:10.1}%{mean:>11}{most:>11}")?;
        }

        if self.ticks_over_budget > 0 {
            let count = grouped(self.ticks_over_budget);
            write!(
                f,
                "\n\nThe worst of {count} ticks over budget, with the cycles beyond a mean tick"
            )?;
        }
        for Spike { tick, cycles, causes } in &self.spikes {
            write!(f, "\n  tick {tick}: {}", grouped(cycles))?;
            for (name, cycles) in causes.iter().take(TOP_CAUSES) {
                write!(f, "\n{:>11}  {name}", grouped(cycles))?;
            }
        }

        write!(f, "\n\nSampled functions, in cycles a tick\n        own      total")?;
        self.functions.iter().take(TOP_FUNCTIONS).try_for_each(|function| {
            let [own, total] = [function.self_cycles, function.total_cycles].map(grouped);
            write!(f, "\n{own:>11}{total:>11}  {}", function.name)
        })
    }
}

impl Display for Profile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.game, self.subject())?;
        match self.budget_cycles {
            Some(budget) => self.write_time(f, budget)?,
            None => write!(
                f,
                "\nThe desktop counts no cycles: for those, use --on gba or --on picosystem.\n\
                 Lag frames predicted for the GBA's copying: {}",
                self.lag_frames
            )?,
        }
        for (kind, heading) in Kind::HEADINGS {
            let marks = self.memory.iter().filter(|mark| mark.kind == kind);
            for (place, mark) in marks.enumerate() {
                if place == 0 {
                    write!(f, "\n\n{heading}")?;
                }
                write!(f, "\n  {:32}{:>29}{:5.0}%", mark.name, mark.amount(), mark.percent())?;
                mark.tick.iter().try_for_each(|tick| write!(f, "  at tick {tick}"))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_grouped_from_the_right() {
        let numbers = [0, 999, 1000, 280_896, 4_166_667].map(super::grouped);
        assert_eq!(numbers, ["0", "999", "1,000", "280,896", "4,166,667"]);
    }
}
