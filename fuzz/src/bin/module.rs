//! The fuzz target `module`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(MODULE);
