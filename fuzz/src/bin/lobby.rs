//! The fuzz target `lobby`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(LOBBY);
