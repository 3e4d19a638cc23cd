//! The parts of the engine that a GBA image holds only if its game can ask for them.
//!
//! Each is a static in a section of its own, which only the asking code refers to. The linker drops
//! it with that code, and its script leaves a null word in its place. So, unlike a pointer that is
//! set at the first use, it is there for a world that is restored in the middle of a tune.

use crate::audio::{Jukebox, Requests, Samples, Speaker};
use crate::save::{Journal, Records, Storage, StorageError};
use crate::{Pack, Settings};

macro_rules! optional {
    ($(#[$doc:meta])* mod $name:ident: $kind:ty = $function:expr;) => {
        $(#[$doc])*
        pub(crate) mod $name {
            use super::*;

            #[cfg_attr(pockstep_gba, unsafe(link_section = concat!(".optional.", stringify!($name))))]
            static PART: $kind = $function;

            /// Call this wherever a game asks for something that needs the part.
            #[inline(always)]
            pub(crate) fn require() {
                #[cfg(pockstep_gba)]
                core::hint::black_box(&PART);
            }

            /// The part, if the image has it.
            #[inline(always)]
            pub(crate) fn get() -> Option<$kind> {
                #[cfg(pockstep_gba)]
                unsafe extern "Rust" {
                    #[link_name = concat!("__optional_", stringify!($name))]
                    safe static LINKED: Option<$kind>;
                }
                #[cfg(not(pockstep_gba))]
                return Some(PART);
                #[cfg(pockstep_gba)]
                LINKED
            }
        }
    };
}

optional! {
    /// Without it, the image builder leaves the engine's sounds out of the pack too.
    mod mixer: fn(&mut Speaker, &Pack, &Jukebox, &Requests, &Settings, u8, &mut Samples) =
        Speaker::mix;
}

optional! {
    /// Reading records at power-on, which whatever follows the settings needs too.
    mod records: fn(&mut Journal, &mut dyn Storage, &mut Records) = Journal::mount;
}

optional! {
    /// Decoding the settings, which reading records asks for.
    mod settings: fn(&mut Records) = Records::decode_settings;
}

optional! {
    /// Writing records.
    mod journal: fn(&mut Journal, &mut dyn Storage, &Records) -> Result<(), StorageError> =
        Journal::step;
}

optional! {
    /// Without it, the image builder leaves the engine's fonts out of the pack, and the words and
    /// sprites of its menus, all of which show text.
    mod fonts: fn(&Pack, u16) -> &'static [u32] = Pack::item;
}
