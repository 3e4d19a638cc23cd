//! The fuzz target `save`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(SAVE);
