//! The one way that pictures and fonts are read, and a reader of their little-endian fields.

use std::io::Read;
use std::path::Path;

use crate::Error;

/// The largest picture or font file that is read.
const MAX_FILE_BYTES: u64 = 128 << 20;

/// Reads a file of up to 128 MiB.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let (mut bytes, stated) = (Vec::new(), path.metadata().map_or(0, |file| file.len()));
    if stated <= MAX_FILE_BYTES {
        std::fs::File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| Error::unreadable(path, &error))?;
    }
    if stated.max(bytes.len() as u64) > MAX_FILE_BYTES {
        let problem = format!("is larger than {} MiB", MAX_FILE_BYTES >> 20);
        return Err(Error::new(path, problem, "make it smaller, or split it"));
    }
    Ok(bytes)
}

/// A field, or what is wrong with the file.
type Field<T> = Result<T, &'static str>;

/// Bytes that are taken from the front.
#[derive(Clone)]
pub struct Reader<'a>(&'a [u8]);

macro_rules! numbers {
    ($($name:ident)*) => {$(
        /// The next number of this type.
        pub fn $name(&mut self) -> Field<$name> {
            let bytes = self.take(size_of::<$name>())?;
            Ok($name::from_le_bytes(std::array::from_fn(|index| bytes[index])))
        }
    )*};
}

impl<'a> Reader<'a> {
    /// A reader at the start of `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// The next `count` bytes.
    pub fn take(&mut self, count: usize) -> Field<&'a [u8]> {
        self.0.split_off(..count).ok_or("it ends early")
    }

    /// Passes over `count` bytes.
    pub fn skip(&mut self, count: usize) -> Field<&mut Self> {
        self.take(count)?;
        Ok(self)
    }

    /// All that is left.
    pub fn rest(&self) -> &'a [u8] {
        self.0
    }

    /// UTF-8 text, after its length in 16 bits.
    pub fn text(&mut self) -> Field<String> {
        let length = self.u16()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?).into())
    }

    numbers!(u8 u16 i16 u32 i32);
}
