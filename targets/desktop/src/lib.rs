//! Pockstep on the desktop, with or without a window.
