//! The fuzz target `picture`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(PICTURE);
