//! Pockstep on the Game Boy Advance. `docs/gba.md` tells how it works.
//!
//! This crate is internal: a game does not use it, and any release may change it.
//!
//! The tool compiles this crate with `--cfg pockstep_gba`. Without that flag it is empty.
#![no_std]
#![cfg(pockstep_gba)]
#![deny(clippy::large_stack_frames)]

mod cartridge;
mod display;
mod hardware;
mod link;
mod logger;
mod mixer;
mod panic;
#[cfg(pockstep_scopes)]
mod scope_clock;
mod serial;
mod sound;
mod sprites;
mod sram;
mod stack;
mod transfers;
mod vblank;

core::arch::global_asm!(
    include_str!("start.s"),
    on_vblank = sym vblank::on_vblank,
    overflowed = sym stack::overflowed,
);
core::arch::global_asm!(include_str!("memory.s"));
core::arch::global_asm!(include_str!("arithmetic.s"));

#[doc(hidden)]
pub use {cartridge::run, pockstep::target::Console};

/// Makes the crate a cartridge that plays the game of this type.
#[macro_export]
macro_rules! cartridge {
    ($game:ty) => {
        #[unsafe(no_mangle)]
        extern "C" fn __pockstep_main() -> ! {
            use ::core::mem::MaybeUninit;

            #[unsafe(link_section = ".ewram.console")]
            static mut CONSOLE: MaybeUninit<$crate::Console<$game>> = MaybeUninit::uninit();
            // SAFETY: the start-up code calls this once, and nothing else can name the static.
            unsafe { $crate::run(&raw mut CONSOLE) }
        }
    };
}
