//! The Pockstep command line, for any game.
