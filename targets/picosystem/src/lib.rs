//! Pockstep on the PicoSystem.
