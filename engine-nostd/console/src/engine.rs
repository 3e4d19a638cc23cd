//! The engine's own content, which every pack starts with: fonts, the window frame, menu sounds.

crate::content!(pub mod system);
