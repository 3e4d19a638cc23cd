//! Pockstep on the PicoSystem. For any other machine this library is empty.
//!
//! This crate is internal: a game does not use it, and any release may change it.
//!
//! `pockstep build picosystem` compiles a crate of one line, `cartridge!(my_game::MyGame)`, and
//! appends the game's pack. docs/picosystem.md says how the firmware works.
#![no_std]

#[cfg(pockstep_picosystem)]
mod device;
#[cfg(any(test, pockstep_picosystem))]
mod gauge;
#[cfg(any(test, pockstep_picosystem))]
mod pace;

#[cfg(pockstep_picosystem)]
#[doc(hidden)]
pub use {device::run, pockstep::target::Console};

/// Makes the crate that it is in, which must be `no_std` and `no_main`, the firmware of a game.
#[cfg(pockstep_picosystem)]
#[macro_export]
macro_rules! cartridge {
    ($game:ty) => {
        #[unsafe(no_mangle)]
        extern "C" fn main() -> ! {
            use core::mem::MaybeUninit;
            static mut CONSOLE: MaybeUninit<$crate::Console<$game>> = MaybeUninit::uninit();
            // SAFETY: the start-up code calls `main` once, and nothing else can name the static.
            unsafe { $crate::run(&raw mut CONSOLE) }
        }
    };
}
