//! The `pockstep` program, with the bundled games.

fn main() -> std::process::ExitCode {
    pockstep_cli::main_with(&pockstep_app::cartridges(), pockstep_lab::execute)
}
