//! Runs clippy on the code that only a handheld compiles:
//! `cargo run -p pockstep-images --example lint [gba|picosystem]`.

use pockstep_images::{Handheld, Options, lint};

fn main() -> anyhow::Result<()> {
    let only = std::env::args().nth(1);
    let mut handhelds = Handheld::ALL.to_vec();
    handhelds.retain(|handheld| only.as_ref().is_none_or(|name| *name == handheld.to_string()));
    anyhow::ensure!(!handhelds.is_empty(), "the handhelds are `gba` and `picosystem`");
    for has_scopes in [false, true] {
        let options = Options { has_scopes, ..Options::default() };
        handhelds.iter().try_for_each(|&handheld| lint(handheld, &options))?;
    }
    Ok(())
}
