//! The PicoSystem's firmware.

use crate::recipe::Recipe;

pub(crate) const RECIPE: Recipe = Recipe {
    name: "picosystem",
    triple: "thumbv6m-none-eabi",
    extension: "uf2",
    rustflags: &["-Clink-arg=--nmagic", "-Clink-arg=-Tlink.x"],
    package: |_, _, _| anyhow::bail!("this build of the tool cannot write a UF2"),
    audit: |_| Vec::new(),
};
