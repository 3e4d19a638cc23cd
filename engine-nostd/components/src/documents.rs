//! Loading and saving components' data and settings through the storage bridge.

use core::fmt::{self, Display, Formatter, Write};

use heapless::String;

use crate::settings::Mistake;
use crate::{Blank, Component, Context, Id, Malformed, Refused, Registry};

/// The name of a document: a component's id, and `.data` or `.settings`.
pub type DocumentName = String<40>;

/// A document that was not loaded or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StorageError {
    /// Its name.
    pub document: DocumentName,
    /// What is wrong.
    pub problem: Problem,
}

/// Why a document was not loaded or saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The bridge could not read or write it.
    Refused,
    /// Another major version of the component saved it. It is neither loaded nor replaced.
    OtherVersion,
    /// It is not this component's data, or holds more than there is room for. The component's data
    /// is now blank.
    Malformed,
    /// The settings have a mistake, and the old ones stay in force.
    Settings(Mistake),
}

impl Display for StorageError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.document)?;
        f.write_str(match self.problem {
            Problem::Refused => "cannot be read or written\nhelp: check its folder and its size",
            Problem::OtherVersion => {
                "was saved by another version\nhelp: use that, or move it away"
            }
            Problem::Malformed => "is damaged, or another program's\nhelp: move it away",
            Problem::Settings(mistake) => return mistake.fmt(f),
        })
    }
}

impl core::error::Error for StorageError {}

impl From<Refused> for Problem {
    fn from(Refused: Refused) -> Self {
        Self::Refused
    }
}

impl Registry<'_> {
    /// Loads each component's data. One with no storage, or nothing saved, stays as it is.
    pub fn load(&mut self) -> Result<(), StorageError> {
        self.each(|component, context| named(context.id, "data", |n| load(component, context, n)))
    }

    /// Saves each component's data, after a byte for the major number of its version.
    pub fn save(&mut self) -> Result<(), StorageError> {
        self.each(|component, context| named(context.id, "data", |n| save(component, context, n)))
    }

    /// Loads each component's settings, if any are saved. What they leave out is the default.
    pub fn load_settings(&mut self) -> Result<(), StorageError> {
        self.each(|component, context| {
            named(context.id, "settings", |name| {
                let both = component.configurable().zip(context.storage());
                let Some((settings, storage)) = both else { return Ok(()) };
                let Some(text) = storage.load(name)? else { return Ok(()) };
                settings.read_settings(text).map_err(Problem::Settings)
            })
        })
    }

    /// Saves each component's settings, as text that a person can edit.
    pub fn save_settings(&mut self) -> Result<(), StorageError> {
        self.each(|component, context| {
            named(context.id, "settings", |name| {
                let both = component.configurable().zip(context.storage());
                let Some((settings, storage)) = both else { return Ok(()) };
                // Nothing that is written to a `Text` fails.
                Ok(storage.save(name, &|out| _ = settings.write_settings(&mut Text(out)))?)
            })
        })
    }
}

/// Does `work` on the document of `id` that has this `ending`.
fn named(
    id: Id,
    ending: &str,
    work: impl FnOnce(&str) -> Result<(), Problem>,
) -> Result<(), StorageError> {
    let mut document = DocumentName::new();
    let spelt = write!(document, "{id}.{ending}").or(Err(Problem::Refused));
    spelt.and_then(|()| work(&document)).map_err(|problem| StorageError { document, problem })
}

fn load(component: &mut dyn Component, context: &mut Context, name: &str) -> Result<(), Problem> {
    let major = component.class().version.0;
    let Some((data, storage)) = component.data().zip(context.storage()) else { return Ok(()) };
    let Some(mut bytes) = storage.load(name)? else { return Ok(()) };
    let read = match u8::take(&mut bytes) {
        Ok(saved_major) if saved_major != major => return Err(Problem::OtherVersion),
        started => started.and_then(|_| data.read(&mut bytes)),
    };
    if read == Err(Malformed) || !bytes.is_empty() {
        data.clear();
        return Err(Problem::Malformed);
    }
    Ok(())
}

fn save(component: &mut dyn Component, context: &mut Context, name: &str) -> Result<(), Problem> {
    let major = component.class().version.0;
    let Some((data, storage)) = component.data().zip(context.storage()) else { return Ok(()) };
    if storage.load(name)?.and_then(<[u8]>::first).is_some_and(|&saved| saved != major) {
        return Err(Problem::OtherVersion);
    }
    Ok(storage.save(name, &|out| {
        out(&[major]);
        data.write(out);
    })?)
}

struct Text<'a>(&'a mut dyn FnMut(&[u8]));

impl Write for Text<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        (self.0)(text.as_bytes());
        Ok(())
    }
}
