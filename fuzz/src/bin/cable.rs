//! The fuzz target `cable`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(CABLE);
