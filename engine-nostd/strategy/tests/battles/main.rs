//! Whole battles, through the kit's public functions.

mod economy;
mod fighting;
mod fixture;
mod fog;
mod moving;
mod soak;
