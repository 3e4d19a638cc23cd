//! The `pockstep` program, with the bundled games.

use std::process::ExitCode;

use pockstep_cli::Source;

const SOURCE: Source = Source {
    archive: include_bytes!(concat!(env!("OUT_DIR"), "/source.tar.gz")),
    build_folder: env!("OUT_DIR"),
};

fn main() -> ExitCode {
    SOURCE
        .around(|| pockstep_cli::main_with(&pockstep_bundled::cartridges(), pockstep_lab::execute))
}
