//! Strings, in the player's language.

use super::{Pack, TextId};
use crate::State;

/// A language, by the two letters that its strings file is named with. A blank one is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
#[repr(align(2))]
pub struct Language([u8; 2]);

impl Language {
    /// That of `strings/en.txt`, which every other falls back to.
    pub const ENGLISH: Self = Self([0; 2]);

    /// The language of `strings/CODE.txt`, as in `Language::new(b"pt")`.
    pub const fn new(code: &[u8; 2]) -> Self {
        match [code[0].to_ascii_lowercase(), code[1].to_ascii_lowercase()] {
            [b'e', b'n'] => Self::ENGLISH,
            code => Self(code),
        }
    }

    /// The word that marks a string of this language in a pack.
    #[doc(hidden)]
    pub const fn mark(self) -> u32 {
        u16::from_le_bytes(self.0) as u32
    }
}

impl Pack {
    /// The same content, with its strings in `language` where they have been translated.
    ///
    /// A [`Frame`](crate::Frame) has the viewer's language already. A [`Tick`](crate::Tick) has
    /// English, so that no rule depends on a setting by accident.
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The string `id`.
    pub fn text(&self, id: TextId) -> &'static str {
        str::from_utf8(self.text_bytes(id)).unwrap_or_default()
    }

    /// The languages that have a version of the string `id`. English is the last.
    pub fn languages(&self, id: TextId) -> impl Iterator<Item = Language> + Clone + use<> {
        let mut versions = self.item(id.0);
        core::iter::from_fn(move || {
            let [mark, length, words @ ..] = versions else { return None };
            versions = words.get(length.div_ceil(4) as usize..).unwrap_or_default();
            Some(Language((*mark as u16).to_le_bytes()))
        })
    }

    /// The string `id`, without the cost of checking that it is UTF-8.
    ///
    /// Its item has a version for each language, English last: the language's mark, the length in
    /// bytes, and the bytes, padded to a whole word.
    pub(crate) fn text_bytes(&self, id: TextId) -> &'static [u8] {
        let mut versions = self.item(id.0);
        while let [mark, length, words @ ..] = versions {
            if *mark == self.language.mark() || *mark == Language::ENGLISH.mark() {
                return bytemuck::cast_slice(words).get(..*length as usize).unwrap_or_default();
            }
            versions = words.get(length.div_ceil(4) as usize..).unwrap_or_default();
        }
        &[]
    }
}
