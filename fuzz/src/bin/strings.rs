//! The fuzz target `strings`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(STRINGS);
