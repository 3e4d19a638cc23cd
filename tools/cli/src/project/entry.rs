//! Writes and builds the crate that joins a project's game to the command line.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use pockstep::state::{Hasher, Sink};
use pockstep_images::scaffold::{quoted, seed_lock, update};
use serde_json::Value;

use super::{Flavour, PROFILE, Project};

/// These do little work, and take long to optimise.
const UNOPTIMISED: &str = "pockstep-bench pockstep-cli pockstep-images";
const UNOPTIMISED_FOR_WINDOW: &str = "ash naga wgpu wgpu-core wgpu-hal winit x11rb-protocol";

/// Brings the program up to date, and returns its path. Cargo speaks on standard error.
pub(super) fn build(project: &Project, flavour: Flavour) -> Result<PathBuf> {
    let target = project.folder.join("target");
    let folder = target.join("pockstep").join(match flavour {
        Flavour::Headless => "headless",
        Flavour::Window => "window",
        Flavour::Checked => "checked",
        Flavour::Release(_) => "release",
    });
    write(project, &folder, flavour)?;

    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--message-format=json-render-diagnostics", "--manifest-path"]);
    cargo.arg(folder.join("Cargo.toml"));
    cargo.args(matches!(flavour, Flavour::Release(_)).then_some("--release"));
    if env::var_os("CARGO_TARGET_DIR").is_none() {
        cargo.arg("--target-dir").arg(target);
    }
    let built = cargo.stderr(Stdio::inherit()).output();
    let built = built.context("cannot run cargo\nhelp: install it from https://rustup.rs")?;
    let package = &project.package;
    ensure!(built.status.success(), "`{package}` does not build\nhelp: see cargo's errors, above");
    let program = |line| {
        let message: Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    let messages = String::from_utf8_lossy(&built.stdout);
    messages.lines().rev().find_map(program).context("cargo made no program")
}

fn write(project: &Project, folder: &Path, flavour: Flavour) -> Result<()> {
    let Project { package, game, title, engine, .. } = project;
    let (cli, home) = (quoted(&engine.join("tools/cli"))?, quoted(&project.folder)?);
    // The hash tells apart the programs of projects that share a target folder.
    let mut hasher = Hasher::EMPTY;
    hasher.put(quoted(folder)?.as_bytes());
    let name = format!("desktop-{:08x}", hasher.finish() as u32);
    let (features, more) = match flavour {
        Flavour::Headless => ("", ""),
        Flavour::Checked => ("\"checked\"", ""),
        Flavour::Window | Flavour::Release(_) => ("\"window\"", UNOPTIMISED_FOR_WINDOW),
    };
    let unoptimised = UNOPTIMISED.split_whitespace().chain(more.split_whitespace());
    let unoptimised: String = unoptimised.map(|it| format!("{it}.opt-level = 0\n")).collect();
    let (mut lab, mut call) = (String::new(), "main(games)".to_owned());
    if let Some(ai) = &project.ai {
        lab = format!("pockstep-lab.path = {}\n", quoted(&engine.join("tools/lab"))?);
        call = format!("main_with(games, pockstep_lab::execute_with_guest::<game::{ai}>)");
    }
    let mut content = "";
    if let Flavour::Release(pack) = flavour {
        update(&folder.join("game.pack"), pockstep_images::pack_bytes(pack))?;
        content = r#".with_pack(include_bytes!("game.pack"))"#;
    }
    let manifest = format!(
        r#"# Written by Pockstep, which will undo any edit.
[package]
name = "{name}"
edition = "2024"

[[bin]]
name = "{name}"
path = "main.rs"

[dependencies]
pockstep-cli = {{ path = {cli}, features = [{features}] }}
game = {{ package = "{package}", path = {home} }}
{lab}
{PROFILE}
[profile.dev.package]
{unoptimised}
[profile.release]
strip = true

[workspace]
"#
    );
    let type_path = format!("{}::{game}", package.replace('-', "_"));
    let main = format!(
        r#"use pockstep_cli::{{Cartridge, Code}};

fn main() -> std::process::ExitCode {{
    let code = Code {{ package: {package:?}, folder: {home}.into(), type_path: {type_path:?} }};
    let game = Cartridge::new::<game::{game}>({package:?}, {title:?}, &game::CONTENT, code);
    let games = &[game{content}];
    pockstep_cli::{call}
}}
"#
    );
    update(&folder.join("Cargo.toml"), &manifest)?;
    update(&folder.join("main.rs"), &main)?;
    seed_lock(folder, engine)
}
