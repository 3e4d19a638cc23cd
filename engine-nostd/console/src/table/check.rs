//! A game's own checks of its content, which run on the host when the pack is built.

use core::fmt::Arguments;

use super::Name;

/// What the tool lends to a table's check.
///
/// `#[table(check = f)]` on a struct has the tool call `f(&table, &content, &report)` for each file
/// of that type, once the whole pack is made. The first mistake that is reported stops the build.
pub trait Report {
    /// How `name` was written.
    fn word(&self, name: Name) -> &str;

    /// Every use of a command in the game's scripts.
    fn calls(&self, visit: &mut dyn FnMut(&Call<'_>));

    /// Reports a mistake, and its remedy.
    fn mistake(&self, site: Site, problem: Arguments<'_>, help: Arguments<'_>);
}

/// Where a mistake is.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// The file's stem. Blank is the table that is being checked.
    pub file: Name,
    /// The line, if it is known.
    pub line: Option<u32>,
}

impl From<Name> for Site {
    fn from(file: Name) -> Self {
        Self { file, line: None }
    }
}

/// One use of a command in a script.
#[derive(Debug)]
pub struct Call<'a> {
    /// Where it is.
    pub site: Site,
    /// The command's name.
    pub command: &'a str,
    #[doc(hidden)]
    pub words: &'a [Option<i32>],
}

impl Call<'_> {
    /// The argument at `index`, from 0, if it is written out and not worked out.
    pub fn argument<T: crate::Table + Copy>(&self, index: usize) -> Option<T> {
        crate::script::values::argument((*self.words.get(index)?)?)
    }
}
