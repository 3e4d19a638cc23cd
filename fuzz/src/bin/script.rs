//! The fuzz target `script`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(SCRIPT);
