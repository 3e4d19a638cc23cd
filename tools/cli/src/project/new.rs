//! `new`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf, absolute};

use anyhow::{Context, Result, bail};
use pockstep_desktop::replay::Error;
use pockstep_images::scaffold::quoted;

use super::template::{Template, gather};
use super::{PROFILE, engine_folder, name};
use crate::{source, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A new or empty folder, whose name becomes the game's
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The game to start from
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "garden")]
    template: Template,
}

pub(crate) fn execute(Args { folder, template }: Args) -> Result<()> {
    let whole = absolute(&folder)?;
    let title = whole.file_name().unwrap_or_default().to_string_lossy();
    let package = title.to_ascii_lowercase();
    let is_taken = template.crates()[0].iter().any(|&(name, _)| name == package);
    let taken = is_taken.then(|| "the template depends on a crate of that name".into());
    if let Some(objection) = name::objection(&package).or(taken) {
        bail!(Error::new(&folder, objection, "give the folder a name such as `my-game`"));
    }
    let help = "name a new folder, or an empty one";
    match folder.read_dir().map(|mut entries| entries.next()) {
        Ok(None) => {}
        Ok(Some(_)) => bail!(Error::new(&folder, "is not empty", help)),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => bail!(Error::new(&folder, format!("cannot be used: {error}"), help)),
    }

    if let Some(reason) = source::why_passing() {
        bail!("a project needs a lasting copy of the engine: {reason}\nhelp: make that writable");
    }

    let mut files = template.files()?;
    gather(&engine_folder().join("Cargo.lock"), Path::new("Cargo.lock"), &mut files)?;
    files.insert("Cargo.toml".into(), manifest(&package, &title, template)?.into());
    files.insert(".gitignore".into(), "/target\n*.actual.png\n*.gba\n*.uf2\n".into());
    files.insert("rustfmt.toml".into(), "use_small_heuristics = \"Max\"\n".into());
    for (path, bytes) in files {
        let path = folder.join(path);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    terminal::print(format_args!("Made {}. In that folder, run `pockstep play`.", folder.display()))
}

fn manifest(package: &str, title: &str, template: Template) -> Result<String> {
    let line = |&(name, folder): &(&str, &str)| {
        Ok(format!("{name} = {{ path = {} }}\n", quoted(&engine_folder().join(folder))?))
    };
    let [code, tests] = template.crates().map(|it| it.iter().map(line).collect::<Result<String>>());
    let (code, tests, game, more) = (code?, tests?, template.game(), template.metadata());
    Ok(format!(
        r#"[package]
name = "{package}"
version = "0.1.0"
edition = "2024"

[package.metadata.pockstep]
game = "{game}" # The type that implements `Game`.
title = "{title}"
{more}
[dependencies]
{code}
[dev-dependencies]
{tests}
# Tests play the game, which unoptimised code makes slow.
{PROFILE}
# The project stands alone, even in the folder of another.
[workspace]
"#
    ))
}
