//! What [`include_pack!`](crate::include_pack) is made of.

use pockstep::pack::format::{Header, MAGIC};
use pockstep::{Pack, bytemuck};

/// The [`Pack`] in a file that `pockstep build pack` wrote. It stays in flash, on a word boundary.
///
/// The path is as for [`include_bytes!`]. A file that is not a whole pack does not compile:
///
/// ```compile_fail,E0080
/// let pack = pockstep_display::include_pack!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
/// ```
#[macro_export]
macro_rules! include_pack {
    ($path:expr $(,)?) => {{
        static FILE: &$crate::pack::Aligned<[u8]> =
            &$crate::pack::Aligned(*::core::include_bytes!($path));
        const { $crate::pack::check(FILE) };
        $crate::pack::open(FILE)
    }};
}

/// Bytes that can be read as words.
#[repr(C, align(4))]
pub struct Aligned<T: ?Sized>(pub T);

/// Stops the compiler unless `file` has a pack's header, and the length that the header gives.
pub const fn check(file: &Aligned<[u8]>) {
    let (words, rest) = file.0.as_chunks();
    assert!(
        file.0.len() >= size_of::<Header>()
            && u32::from_le_bytes(words[0]) == MAGIC
            && u32::from_le_bytes(words[1]) as usize == words.len()
            && rest.is_empty(),
        "this file is not a whole pack; make one with `pockstep build pack GAME -o FILE`"
    );
}

/// The pack in a file that has been checked.
pub fn open(file: &'static Aligned<[u8]>) -> Pack {
    Pack::new(bytemuck::cast_slice(&file.0)).expect("the pack is damaged")
}
