//! The made-up board's drivers. A real port takes these from its HAL and its panel's crate.

use core::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use pockstep_display::{Samples, Speaker, Storage, StorageError, Tone};

/// The board's registers, by address.
#[derive(Clone, Copy)]
#[repr(usize)]
enum Register {
    /// A bit for each held key, in the GBA's order.
    Keys = 0x4000_0000,
    /// Counts up 60 times a second.
    Clock = 0x4000_0004,
    /// A queue of stereo samples, with the left in the low byte.
    Sound = 0x4000_0008,
    /// The place in ferroelectric RAM that `FramByte` shows.
    FramAddress = 0x4000_000C,
    FramByte = 0x4000_0010,
    /// The panel's size. This and the next two are pairs, with x in the low half.
    PanelSize = 0x4000_0014,
    /// The rectangle that `Pixels` fills, row by row.
    WindowCorner = 0x4000_0018,
    WindowSize = 0x4000_001C,
    Pixels = 0x4000_0020,
}

impl Register {
    fn read(self) -> u32 {
        // SAFETY: the address is a register's, and no register affects RAM.
        unsafe { (self as usize as *const u32).read_volatile() }
    }

    fn write(self, value: u32) {
        // SAFETY: as for `read`.
        unsafe { (self as usize as *mut u32).write_volatile(value) }
    }
}

pub fn keys() -> u16 {
    Register::Keys.read() as u16
}

pub fn sixtieths() -> u32 {
    Register::Clock.read()
}

pub struct Display;

impl OriginDimensions for Display {
    fn size(&self) -> Size {
        let pair = Register::PanelSize.read();
        Size::new(pair & 0xFFFF, pair >> 16)
    }
}

impl DrawTarget for Display {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        pixels.into_iter().try_for_each(|Pixel(at, colour)| {
            self.fill_solid(&Rectangle::new(at, Size::new(1, 1)), colour)
        })
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colours: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Rgb565>,
    {
        let Rectangle { top_left, size } = *area;
        Register::WindowCorner.write(top_left.x as u32 & 0xFFFF | (top_left.y as u32) << 16);
        Register::WindowSize.write(size.width | size.height << 16);
        let colours = colours.into_iter().take((size.width * size.height) as usize);
        colours.for_each(|colour| Register::Pixels.write(colour.into_storage().into()));
        Ok(())
    }
}

pub struct Converter;

impl Speaker for Converter {
    fn play(&mut self, samples: &Samples, _tone: Option<Tone>) {
        for (&left, &right) in samples.left.iter().zip(&samples.right) {
            Register::Sound.write(u32::from_le_bytes([left as u8, right as u8, 0, 0]));
        }
    }
}

pub struct Fram;

impl Storage for Fram {
    fn read(&mut self, at: usize, bytes: &mut [u8]) {
        for (address, byte) in (at as u32..).zip(bytes) {
            Register::FramAddress.write(address);
            *byte = Register::FramByte.read() as u8;
        }
    }

    fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StorageError> {
        for (address, &byte) in (at as u32..).zip(bytes) {
            Register::FramAddress.write(address);
            Register::FramByte.write(byte.into());
        }
        Ok(())
    }
}
