//! Turns a content folder into a pack.
