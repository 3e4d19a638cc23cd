//! A game's strings, in all its languages.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use pockstep::pack::{Language, format};
use pockstep::text::format::Header;
use pockstep_index::strings::{self, Text};
use pockstep_index::{Kind, normalise};
use unicode_normalization::UnicodeNormalization;

use crate::Error;
use crate::assemble::Words;
use crate::names::{Named, suggest};

/// One strings file.
struct Translation {
    path: PathBuf,
    language: Language,
    texts: HashMap<String, Text>,
}

/// The strings files of a folder, English last.
pub(crate) struct Texts(Vec<Translation>);

impl Texts {
    /// Reads the English strings that `names` has ids for, and the files beside them.
    pub(crate) fn read(folder: &Path, names: &[Named]) -> Result<Self, Error> {
        let Some(named) = names.iter().find(|named| named.entry.kind == Kind::Text) else {
            return Ok(Self(Vec::new()));
        };
        let path = folder.join(&named.entry.file);
        let english = Translation::read(path.clone(), Language::ENGLISH)?;
        let files = path.parent().and_then(|strings| strings.read_dir().ok());
        let others: BTreeSet<PathBuf> =
            files.into_iter().flatten().flatten().map(|f| f.path()).collect();

        let mut all = Vec::new();
        for other in others.into_iter().filter(|other| *other != path) {
            let name = other.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let Some(stem) = name.strip_suffix(".txt").filter(|_| !name.starts_with('.')) else {
                continue;
            };
            let code =
                stem.as_bytes().as_array().filter(|code| code.iter().all(u8::is_ascii_alphabetic));
            let Some(code) = code else {
                let help = "name it with the language's two letters, as in `pt.txt`";
                return Err(Error::new(&other, "is not named after a language", help));
            };
            let translation = Translation::read(other, Language::new(code))?;
            translation.check_keys(&english)?;
            translation.check_ends(&english)?;
            all.push(translation);
        }
        all.push(english);
        Ok(Self(all))
    }

    /// The item of the string whose id is called `name`.
    pub(crate) fn item(&self, name: &str) -> Vec<u32> {
        let mut item = Words::default();
        for Translation { language, texts, .. } in &self.0 {
            if let Some(Text { text, .. }) = texts.get(name.trim_start_matches("text.")) {
                item.add(&[language.mark(), text.len() as u32]);
                item.add(text.as_bytes());
            }
        }
        item.0
    }

    /// Refuses a string with a letter that none of the game's fonts has.
    pub(crate) fn check_letters(&self, letters: &Letters) -> Result<(), Error> {
        for translation in &self.0 {
            for Text { key, text, line } in translation.in_order() {
                let is_missing =
                    |letter: &char| !letter.is_control() && !letters.0.contains(letter);
                if let Some(letter) = text.chars().find(is_missing) {
                    let code = u32::from(letter);
                    let problem =
                        format!("`{key}` has `{letter}` (U+{code:04X}), which no font has");
                    let help = "use another letter, or add a font that has it to fonts/";
                    return Err(Error::new(&translation.path, problem, help).on_line(*line));
                }
            }
        }
        Ok(())
    }
}

impl Translation {
    fn read(path: PathBuf, language: Language) -> Result<Self, Error> {
        // Some systems keep an accent apart from its letter, but a font has the two as one.
        let composed = |it: Text| (it.key.clone(), Text { text: it.text.nfc().collect(), ..it });
        let texts = strings::read(&path)?.into_iter().map(composed).collect();
        Ok(Self { path, language, texts })
    }

    fn in_order(&self) -> Vec<&Text> {
        let mut texts: Vec<&Text> = self.texts.values().collect();
        texts.sort_by_key(|text| text.line);
        texts
    }

    fn check_keys(&self, english: &Self) -> Result<(), Error> {
        match self.in_order().into_iter().find(|text| !english.texts.contains_key(&text.key)) {
            Some(Text { key, line, .. }) => {
                let help =
                    suggest(key, english.in_order().into_iter().map(|text| text.key.as_str()));
                let problem = format!("`{key}` is not a key of {}", strings::DEFAULT_FILE);
                Err(Error::new(&self.path, problem, help).on_line(*line))
            }
            None => Ok(()),
        }
    }

    /// A string without its `EOK` swallows the next, which would then show in English unnoticed.
    fn check_ends(&self, english: &Self) -> Result<(), Error> {
        for Text { key, text, line } in self.in_order() {
            let starts = text.lines().skip(1).filter_map(|line| line.split_once(':'));
            let lost = starts
                .map(|(start, _)| normalise(start))
                .find(|next| english.texts.contains_key(next) && !self.texts.contains_key(next));
            if let Some(next) = lost {
                let problem = format!("`{key}` runs on into `{next}`");
                let help = "put `EOK` after its text";
                return Err(Error::new(&self.path, problem, help).on_line(*line));
            }
        }
        Ok(())
    }
}

/// The letters that a game's fonts have between them.
#[derive(Clone, Default)]
pub(crate) struct Letters(BTreeSet<char>);

impl Letters {
    /// Adds those of a font's item.
    pub(crate) fn add_font(&mut self, item: &[u32]) {
        let Some((header, rest)) = format::split::<Header>(item) else { return };
        let has = |&code: &u8| header.latin[usize::from(code)] != header.missing || code == b'?';
        self.0.extend((0..=u8::MAX).filter(has).map(char::from));
        let others = rest.chunks(2).take(header.others as usize);
        self.0.extend(others.filter_map(|pair| char::from_u32(pair[0])));
    }
}
