//! Runs the checks that a game's table types have.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::fmt::Arguments;
use std::path::Path;

use pockstep::Pack;
use pockstep::table::{Call, Name, Report, Site};
use pockstep_index::Kind;

use crate::Error;
use crate::names::{Named, Names};

/// Checks the tables of the game in `folder`, which have become `content`.
pub(crate) fn run(content: &Pack, folder: &Path, names: &Names) -> Result<(), Error> {
    let spellings = &names.spellings.borrow();
    for table in names.iter().filter(|named| named.entry.kind == Kind::Table) {
        let Some(check) = table.shape.and_then(|shape| shape.check) else { continue };
        let reporter = Reporter { folder, names, spellings, table, first: OnceCell::new() };
        check(content, table.id, &reporter);
        reporter.first.into_inner().map_or(Ok(()), Err)?;
    }
    Ok(())
}

struct Reporter<'a> {
    folder: &'a Path,
    names: &'a Names,
    spellings: &'a HashMap<Name, String>,
    table: &'a Named,
    first: OnceCell<Error>,
}

impl Report for Reporter<'_> {
    fn word(&self, name: Name) -> &str {
        self.spellings.get(&name).map_or("", String::as_str)
    }

    fn calls(&self, visit: &mut dyn FnMut(&Call<'_>)) {
        for (site, command, words) in self.names.calls.borrow().iter() {
            visit(&Call { site: *site, command, words });
        }
    }

    fn mistake(&self, site: Site, problem: Arguments<'_>, help: Arguments<'_>) {
        self.first.get_or_init(|| {
            let named = self.names.iter().find(|named| Name::of(&named.entry.name) == site.file);
            let path = self.folder.join(&named.unwrap_or(self.table).entry.file);
            let error = Error::new(&path, problem.to_string(), help.to_string());
            Error { line: site.line.map(|line| line as usize), ..error }
        });
    }
}
