//! Short names for demangled functions.

/// What is inlined from these crates counts as its caller's work.
const LIBRARIES: [&str; 6] = ["core", "heapless", "fixed", "bytemuck", "az", "vcell"];

/// `name` as one path, with no generics, closures or trait: `<a::B<T> as c::D>::e` is `a::B::e`.
/// A type that has no path, such as `[T]`, gives way to its trait, or else to `core`.
pub(super) fn plain(name: &str) -> String {
    // A leading bracket holds the type and its trait, and every other pair holds generics.
    let (mut text, mut depth) = (String::new(), 0);
    for letter in name.strip_prefix('<').unwrap_or(name).replace("->", "").chars() {
        match letter {
            '<' => depth += 1,
            '>' if depth > 0 => depth -= 1,
            _ if depth == 0 => text.push(letter),
            _ => {}
        }
    }
    if let Some((inside, method)) = text.split_once('>') {
        let (kind, fallback) = inside.split_once(" as ").unwrap_or((inside, "core"));
        let has_path = kind.starts_with(char::is_alphabetic) && kind.contains("::");
        text = format!("{}{method}", if has_path { kind } else { fallback });
    }
    let parts = text.split("::").filter(|part| !part.is_empty() && !part.starts_with('{'));
    parts.collect::<Vec<_>>().join("::")
}

/// The crate of a [`plain`] name. Assembly has none.
pub(super) fn crate_of(name: &str) -> Option<&str> {
    Some(name.split_once("::")?.0)
}

pub(super) fn is_from_a_library(name: &str) -> bool {
    crate_of(name).is_some_and(|owner| LIBRARIES.contains(&owner))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_shape_of_name_becomes_a_path() {
        for (name, expected) in [
            ("<a::Boss<b::C, 4> as core::ops::Mul<u8>>::mul", "a::Boss::mul"),
            ("<a::Pool<fn() -> u8>>::retain::<a::f::{closure#0}>::{closure#1}", "a::Pool::retain"),
            ("<[a::B] as core::ops::Index<usize>>::index", "core::ops::Index::index"),
            ("<*mut a::B>::add", "core::add"),
            ("a::stamp::<true>::{{closure}}", "a::stamp"),
            ("memcpy", "memcpy"),
        ] {
            assert_eq!(super::plain(name), expected);
        }
    }
}
