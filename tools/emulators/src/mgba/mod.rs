//! The Game Boy Advance, in mGBA.
