//! The PicoSystem, in rp2040js.
