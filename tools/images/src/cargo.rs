//! Runs cargo for a handheld, the same way whatever the caller's folder and environment.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::entry::Entry;
use crate::recipe::Recipe;
use crate::scaffold::update;
use crate::{Options, Progress};

const SCOPES: &str = "--cfg=pockstep_scopes";
const NO_RUST: &str = "cannot run Rust's tools\nhelp: install them from https://rustup.rs";

/// Compiles `entry`, and returns the path of the linked program.
pub(crate) fn build(
    recipe: &Recipe,
    entry: &Entry,
    options: &Options,
    progress: &mut dyn FnMut(Progress<'_>),
) -> Result<PathBuf> {
    // In a folder of their own, builds with scopes leave those that ship cached.
    let (folder, flags): (_, &[_]) =
        if options.has_scopes { ("cargo-scopes", &[SCOPES]) } else { ("cargo", &[]) };
    let output = absolute(&options.work_folder)?.join(folder);
    let mut command = cargo("build", recipe, &entry.folder, &output, flags)?;
    command.args(["--release", "-Ztrim-paths", "--color=never"]);
    command.env("CARGO_TERM_PROGRESS_WHEN", "always").env("CARGO_TERM_PROGRESS_WIDTH", "200");
    let mut child =
        command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().context(NO_RUST)?;

    let mut messages = String::new();
    let stderr = child.stderr.take().context("cargo has no standard error")?;
    for part in BufReader::new(stderr).split(b'\r').map_while(Result::ok) {
        for line in String::from_utf8_lossy(&part).replace("\x1b[K", "").lines() {
            match parse_progress(line) {
                Some(step) => progress(step),
                None if line.trim().is_empty() || line.starts_with("   Compiling ") => {}
                None => messages.extend(["\n", line.trim_end()]),
            }
        }
    }
    ensure!(child.wait()?.success(), "the game does not build for the {}:{messages}", recipe.name);
    Ok(output.join(recipe.triple).join("release").join(&entry.name))
}

/// Lints in the engine's own workspace, because clippy passes over mere dependencies.
pub(crate) fn clippy(recipe: &Recipe, options: &Options) -> Result<()> {
    let output = absolute(&options.work_folder)?.join("cargo");
    let mut command = cargo("clippy", recipe, &options.engine_folder, &output, &[])?;
    command.args(["-p", &format!("pockstep-{}", recipe.name), "--", "-D", "warnings"]);
    // Given here, it reaches only the workspace's crates, so `core` is not checked again.
    command.args(options.has_scopes.then_some(SCOPES));
    ensure!(command.status().context(NO_RUST)?.success(), "clippy objects on the {}", recipe.name);
    Ok(())
}

fn cargo(
    verb: &str,
    recipe: &Recipe,
    folder: &Path,
    output: &Path,
    flags: &[&str],
) -> Result<Command> {
    let cfg = format!("--cfg=pockstep_{}", recipe.name);
    let mut command = cargo_in(folder)?;
    command.args([verb, "-Zbuild-std=core", "--target-dir"]).arg(output);
    if recipe.frees_frame_pointer {
        let description = without_frame_pointer(recipe.triple, folder, output)?;
        command.args(["-Zjson-target-spec", "--target"]).arg(description);
    } else {
        command.args(["--target", recipe.triple]);
    }
    command
        .env("CARGO_ENCODED_RUSTFLAGS", [&[&*cfg], recipe.rustflags, flags].concat().join("\x1f"));
    Ok(command)
}

/// Writes the compiler's own description of `triple`, less its frame pointer, and gives the file.
/// That takes one of Thumb's eight registers, and no flag can free it.
fn without_frame_pointer(triple: &str, folder: &Path, output: &Path) -> Result<PathBuf> {
    let mut rustc = tool("rustc", folder);
    rustc.args(["-Zunstable-options", "--print=target-spec-json", "--target", triple]);
    let answer = rustc.env("RUSTC_BOOTSTRAP", "1").output().context(NO_RUST)?;
    ensure!(answer.status.success(), "{}", String::from_utf8_lossy(&answer.stderr).trim());
    let description = String::from_utf8_lossy(&answer.stdout)
        .replace(r#""frame-pointer": "always""#, r#""frame-pointer": "may-omit""#);
    // Cargo names the target, and its folder, after the file.
    let path = output.join(format!("{triple}.json"));
    update(&path, &description)?;
    Ok(path)
}

/// Cargo in `folder`, able to build `core`, and without the caller's flags and profiles.
pub fn cargo_in(folder: &Path) -> Result<Command> {
    require_rust_source(folder)?;
    let mut command = tool("cargo", folder);
    // No `core` is shipped for the GBA, and building one is not yet a stable feature of cargo.
    command.env("RUSTC_BOOTSTRAP", "1");
    Ok(command)
}

fn require_rust_source(folder: &Path) -> Result<()> {
    let answer = tool("rustc", folder).args(["--print", "sysroot"]).output().context(NO_RUST)?;
    ensure!(answer.status.success(), "{}", String::from_utf8_lossy(&answer.stderr).trim());
    let sysroot = PathBuf::from(String::from_utf8_lossy(&answer.stdout).trim());
    ensure!(
        sysroot.join("lib/rustlib/src/rust/library/core").is_dir(),
        "a handheld build needs the source of Rust's core library, which is not installed\n\
         help: run `rustup component add rust-src`"
    );
    Ok(())
}

fn tool(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).stdin(Stdio::null());
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(changes_the_build) {
            command.env_remove(name);
        }
    }
    command
}

/// Whether a variable could change what is built. Those that say where crates come from cannot.
fn changes_the_build(name: &str) -> bool {
    const KEPT: [&str; 5] = ["HOME", "HTTP_", "NET_", "REGISTR", "BUILD_JOBS"];
    match name.strip_prefix("CARGO_") {
        Some(rest) => !KEPT.iter().any(|start| rest.starts_with(start)),
        None => name == "RUSTFLAGS" || name.starts_with("RUSTC"),
    }
}

/// Reads a line such as `Building [==>  ] 3/40: core, syn`.
fn parse_progress(line: &str) -> Option<Progress<'_>> {
    let (_bar, rest) = line.trim().strip_prefix("Building [")?.split_once("] ")?;
    let (counts, doing) = rest.split_once(": ").unwrap_or((rest, ""));
    let (done, total) = counts.split_once('/')?;
    Some(Progress { done: done.trim().parse().ok()?, total: total.parse().ok()?, doing })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cargos_bar_is_read_and_other_lines_are_not() {
        let step = parse_progress("    Building [=>     ] 3/40: core, syn      ");
        assert_eq!(step, Some(Progress { done: 3, total: 40, doing: "core, syn" }));
        assert_eq!(parse_progress("error[E0425]: cannot find value"), None);
    }

    #[test]
    fn flags_and_profiles_are_not_inherited_but_the_way_to_the_registry_is() {
        let dropped =
            ["RUSTFLAGS", "CARGO_TARGET_DIR", "CARGO_PROFILE_RELEASE_LTO", "RUSTC_WRAPPER"];
        assert!(dropped.into_iter().all(changes_the_build));
        let kept = ["CARGO_HOME", "CARGO_HTTP_PROXY", "CARGO_NET_OFFLINE", "RUSTUP_TOOLCHAIN"];
        assert!(!kept.into_iter().any(changes_the_build));
    }
}
