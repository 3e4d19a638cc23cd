#[derive(clap::Args)]
#[doc = "x"] pub struct Args {}
pub fn execute(_: Args) -> anyhow::Result<()> { Ok(()) }
