//! The fuzz target `map`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(MAP);
