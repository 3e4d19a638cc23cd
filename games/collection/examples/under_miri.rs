//! Plays the start of a replay from a pack that is built already, which is little enough for Miri.
//!
//! Its arguments are a pack, a replay with an `@game` line, a count of ticks, and how many ticks
//! lie between those that are drawn and mixed. docs/reliability.md has the commands.

use std::error::Error;
use std::io::Read;
use std::{env, fs};

use pockstep::Pack;
use pockstep_desktop::replay::Replay;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_examples::{gallery::Gallery, platformer::Platformer};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, pack, replay, ticks, stride] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: under_miri PACK REPLAY TICKS STRIDE".into());
    };
    let mut file = fs::File::open(pack)?;
    let words = vec![0_u32; file.metadata()?.len() as usize / 4].leak();
    file.read_exact(pockstep::bytemuck::cast_slice_mut(words))?;
    let (pack, replay) = (Pack::new(words).ok_or("not a pack")?, Replay::read(replay.as_ref())?);
    let storage = Box::new(MemoryStorage::new(&[]));
    let mut machine: Box<dyn AnyMachine> = match replay.header.game.as_deref() {
        Some("collection") => Box::new(Machine::<collection::Collection>::power_on(pack, storage)),
        Some("shooter") => Box::new(Machine::<shooter::Shooter>::power_on(pack, storage)),
        Some("adventure") => Box::new(Machine::<adventure::LanternIsle>::power_on(pack, storage)),
        Some("rts") => Box::new(Machine::<rts::MoonGate>::power_on(pack, storage)),
        Some("tilezero") => Box::new(Machine::<tilezero::TileZero>::power_on(pack, storage)),
        Some("gallery") => Box::new(Machine::<Gallery>::power_on(pack, storage)),
        Some("platformer") => Box::new(Machine::<Platformer>::power_on(pack, storage)),
        _ => return Err("the replay names no game that is known here".into()),
    };
    let stride = stride.parse::<usize>()?.max(1);
    for (tick, input) in replay.inputs().take(ticks.parse()?).enumerate() {
        if tick % stride == 0 { machine.step(&input) } else { machine.guess(&input) }
    }
    machine.picture();
    println!("ticks   {}\nworld   {:016x}", machine.now(), machine.world_hash());
    Ok(())
}
