//! Pockstep on the Game Boy Advance.
