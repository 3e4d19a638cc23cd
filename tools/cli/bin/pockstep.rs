//! The `pockstep` program, with the bundled games.

fn main() -> std::process::ExitCode {
    pockstep_cli::main(&pockstep_app::cartridges())
}
