//! The fuzz target `play`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(PLAY);
