//! The fuzz target `tune`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(TUNE);
