//! Converts one file as a pack would, and reads the result back as the console would.

mod font;
mod image;
mod map;
mod picture;
mod sound;
mod table;

pub use font::font;
pub use image::Image;
pub use map::map;
pub use picture::picture;
pub use sound::sound;
pub use table::{strings, table};

/// What to show of a file, and how.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Which frame, from 0.
    pub frame: usize,
    /// Whether to make too many colours fit, as the setting of that name does.
    pub quantize: bool,
}
