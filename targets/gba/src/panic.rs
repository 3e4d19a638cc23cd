//! What happens after a panic: silence, and the message on the screen and in the emulator's log.

use core::convert::Infallible;
use core::fmt::Display;
use core::panic::PanicInfo;

use pockstep::embedded_graphics::pixelcolor::Bgr555;
use pockstep::embedded_graphics::prelude::*;
use pockstep::log::Level;
use pockstep::target::{HEIGHT, WIDTH, panic};

use crate::hardware::{self, BG2_AFFINE, BLDCNT, DISPCNT, Dma, IE, IME};
use crate::{display, logger, sound, stack};

/// Mode 3, which shows layer 2 as one picture of 15-bit pixels.
const BITMAP: u16 = 3 | 1 << 10;
const IDENTITY: [u32; 4] = [0x100, 0x100 << 16, 0, 0];

static mut IS_STOPPING: bool = false;

#[panic_handler]
fn on_panic(panic: &PanicInfo<'_>) -> ! {
    IME.write(0);
    // SAFETY: interrupts are off, so nothing else runs.
    if unsafe { IS_STOPPING } {
        // Writing the message has panicked too.
        sleep_for_good();
    }
    if stack::has_overflowed() {
        // The panic is probably only its consequence.
        stack::overflowed();
    }
    stop(&panic.message(), panic.location().map(|place| (place.file(), place.line())))
}

/// Ends the game, showing `message` and the file and line that it came from.
pub fn stop(message: &dyn Display, place: Option<(&str, u32)>) -> ! {
    IME.write(0);
    // SAFETY: interrupts are off, so nothing else runs.
    unsafe { IS_STOPPING = true };
    sound::stop();

    // The last good picture is shown to its end.
    hardware::wait_for_line(HEIGHT as u16);
    Dma::LINES.stop();
    display::clear_video_memory();
    BLDCNT.write(0);
    BG2_AFFINE.into_iter().zip(IDENTITY).for_each(|(register, value)| register.write(value));
    DISPCNT.write(BITMAP);

    panic::draw_message(&mut Bitmap, message, place);
    match place {
        Some((file, line)) => logger::send(Level::Error, &format_args!("{file}:{line}: {message}")),
        None => logger::send(Level::Error, message),
    }
    sleep_for_good()
}

/// An emulator's harness knows a stopped game by this: asleep, with nothing to wake it.
fn sleep_for_good() -> ! {
    IE.write(0);
    loop {
        hardware::halt();
    }
}

struct Bitmap;

impl OriginDimensions for Bitmap {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Bitmap {
    type Color = Bgr555;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Bgr555>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            if self.bounding_box().contains(at) {
                hardware::vram(at.y as usize * WIDTH + at.x as usize).write(colour.into_storage());
            }
        }
        Ok(())
    }

    fn clear(&mut self, colour: Bgr555) -> Result<(), Infallible> {
        (0..WIDTH * HEIGHT).for_each(|index| hardware::vram(index).write(colour.into_storage()));
        Ok(())
    }
}
