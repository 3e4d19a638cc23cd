//! The fuzz target `records`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(RECORDS);
