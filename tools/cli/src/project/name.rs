//! What a project may be called.

/// Rust's keywords, and the crates that come with it.
const RESERVED: &str = "abstract alloc as async await become box break const continue core crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv proc_macro pub ref return self static std struct super test trait true try type typeof \
    unsafe unsized use virtual where while yield";
const MAX_BYTES: usize = 64;

pub(super) fn is_identifier(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|it| it.is_alphanumeric() || it == '_')
}

/// Why `name` cannot be a game's crate, if it cannot.
pub(super) fn objection(name: &str) -> Option<String> {
    let name = name.replace('-', "_");
    if !name.is_ascii() || !is_identifier(&name) {
        Some("a crate's name is a letter, and then letters, digits, `-` and `_`".into())
    } else if name.len() > MAX_BYTES {
        Some(format!("a crate's name has at most {MAX_BYTES} characters"))
    } else if RESERVED.split(' ').any(|word| word == name) {
        Some("Rust keeps that name for itself".into())
    } else if name == "pockstep" || name.starts_with("pockstep_") {
        Some("such names are for the engine's crates".into())
    } else {
        None
    }
}
