//! Space Adventures on a made-up board. docs/porting.md walks through it.
#![no_std]
#![no_main]

#[allow(unsafe_code, reason = "it stands where a board's HAL and display driver would")]
mod hardware;

#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
use hardware::{Converter, Display, Fram};
use panic_halt as _;
use pockstep_display::{Board, Buttons, Memory, Runner, Speaker, Storage, include_pack};
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;
use shooter::Shooter;
use static_cell::ConstStaticCell;

static MEMORY: ConstStaticCell<Memory<Shooter>> = ConstStaticCell::new(Memory::NEW);

struct Handheld {
    last_tick: u32,
    converter: Converter,
    fram: Fram,
}

impl Board for Handheld {
    fn buttons(&mut self) -> Buttons {
        Buttons::from_bits(hardware::keys())
    }

    fn wait(&mut self) -> u32 {
        let before = self.last_tick;
        while self.last_tick == before {
            self.last_tick = hardware::sixtieths();
        }
        self.last_tick.wrapping_sub(before)
    }

    fn speaker(&mut self) -> Option<&mut dyn Speaker> {
        Some(&mut self.converter)
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(&mut self.fram)
    }
}

#[entry]
fn main() -> ! {
    let mut board = Handheld { last_tick: hardware::sixtieths(), converter: Converter, fram: Fram };
    let mut runner = Runner::power_on(MEMORY.take(), include_pack!("../shooter.pack"), &mut board);
    loop {
        // This display has no errors. With one that has, reset it and go on.
        let Ok(()) = runner.frame(&mut Display, &mut board);
    }
}
