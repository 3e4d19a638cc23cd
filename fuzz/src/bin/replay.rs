//! The fuzz target `replay`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(REPLAY);
