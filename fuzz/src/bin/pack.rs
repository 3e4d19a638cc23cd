//! The fuzz target `pack`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(PACK);
