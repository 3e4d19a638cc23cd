//! The words of a replay's lines.

use std::str::FromStr;

use pockstep::input::Buttons;

/// The buttons, in the order in which they are written.
pub(crate) const BUTTONS: [(&str, Buttons); 10] = [
    ("up", Buttons::UP),
    ("down", Buttons::DOWN),
    ("left", Buttons::LEFT),
    ("right", Buttons::RIGHT),
    ("a", Buttons::A),
    ("b", Buttons::B),
    ("l", Buttons::L),
    ("r", Buttons::R),
    ("start", Buttons::START),
    ("select", Buttons::SELECT),
];

/// What is wrong with a line, and the remedy.
pub(crate) struct Mistake {
    pub(crate) problem: String,
    pub(crate) help: String,
}

pub(crate) fn mistake(problem: impl Into<String>, help: impl Into<String>) -> Mistake {
    Mistake { problem: problem.into(), help: help.into() }
}

/// `word` in quotes, short enough for a message and with nothing that a terminal would obey.
pub(super) fn quoted(word: &str) -> String {
    let mut letters = word.chars();
    let start: String = letters.by_ref().take(24).flat_map(char::escape_debug).collect();
    format!("`{start}{}`", if letters.next().is_some() { "..." } else { "" })
}

/// `word` is not one of the `known` words for a `kind` of thing.
pub(crate) fn unknown(kind: &str, word: &str, known: &[&str]) -> Mistake {
    let lower = word.to_lowercase();
    let distances = known.iter().map(|name| (strsim::osa_distance(&lower, name), name));
    let nearest = distances.min().filter(|(distance, name)| distance * 2 <= name.len());
    let guess = nearest.map(|(_, name)| format!("did you mean `{name}`? ")).unwrap_or_default();
    let help = format!("{guess}write one of: {}", known.join(" "));
    mistake(format!("{} is not {kind}", quoted(word)), help)
}

/// The buttons that one pad's `text` names.
pub(super) fn pad(text: &str) -> Result<Buttons, Mistake> {
    let mut held = Buttons::NONE;
    for word in text.split_whitespace().filter(|&word| word != "-") {
        let Some(&(_, button)) = BUTTONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))
        else {
            let known: Vec<_> = BUTTONS.iter().map(|&(name, _)| name).chain(["-"]).collect();
            let mut mistake = unknown("a button", word, &known);
            if word.contains([',', '+', ';']) {
                mistake.help = "put only spaces between buttons, as in `90 right a`".into();
            }
            return Err(mistake);
        };
        held |= button;
    }
    Ok(held)
}

/// A whole number, which is `what` in a line like `example`.
pub(super) fn number<T: FromStr>(word: &str, what: &str, example: &str) -> Result<T, Mistake> {
    let wrong =
        |_| mistake(format!("{} is not {what}", quoted(word)), format!("write `{example}`"));
    word.parse().map_err(wrong)
}

/// Bytes, as two hexadecimal digits each.
pub(super) fn bytes(word: &str) -> Option<Vec<u8>> {
    let digit = |letter: u8| char::from(letter).to_digit(16).map(|value| value as u8);
    let (pairs, []) = word.as_bytes().as_chunks() else { return None };
    pairs.iter().map(|&[high, low]| Some(digit(high)? << 4 | digit(low)?)).collect()
}

/// A hash. All 16 digits are needed, so that one that was cut short is never taken for another.
pub(super) fn hash(word: &str) -> Result<u64, Mistake> {
    let hash = bytes(word).and_then(|bytes| bytes.try_into().ok()).map(u64::from_be_bytes);
    let help = "write 16 hexadecimal digits, or delete the line";
    hash.ok_or_else(|| mistake(format!("{} is not a hash", quoted(word)), help))
}

/// One character, as itself or as `U+` and its number.
pub(super) fn character(word: &str) -> Result<char, Mistake> {
    let numbered = || {
        let digits = word.strip_prefix("U+").or(word.strip_prefix("u+"))?;
        char::from_u32(u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() >= 4)?)
    };
    let help = "write one character, or its number, as `U+0020` for a space";
    let wrong = || mistake(format!("{} is not a character", quoted(word)), help);
    word.parse().ok().or_else(numbered).ok_or_else(wrong)
}
