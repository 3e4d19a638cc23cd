//! The `pockstep` program: the command line with the bundled games in it.

fn main() {}
