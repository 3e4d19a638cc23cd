//! The fuzz target `table`.
#![cfg_attr(fuzzing, no_main)]

pockstep_fuzz::program!(TABLE);
