//! collision.
