//! The Game Boy Advance's picture hardware, in software.
