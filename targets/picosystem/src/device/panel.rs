//! The ST7789 panel: 240x240, RGB565, on SPI0.

use core::convert::Infallible;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed, Ordering::SeqCst, compiler_fence};

use pockstep::embedded_graphics::pixelcolor::Rgb565;
use pockstep::embedded_graphics::prelude::*;
use pockstep::embedded_graphics::primitives::Rectangle;
use pockstep::target::{HEIGHT, WIDTH};
use pockstep_compositor::{BANDS, Band, Painter};
use rp2040_hal::pac::{self, Interrupt, NVIC, interrupt};

use super::time;

/// The panel's width and height.
pub const SIDE: u32 = 240;
/// Where the game's picture goes.
pub const PICTURE: Rectangle = Rectangle::new(
    Point::new(0, (SIDE as i32 - HEIGHT as i32) / 2),
    Size::new(WIDTH as u32, HEIGHT as u32),
);

const RESET_PIN: u32 = 4;
const DESELECT_PIN: u32 = 5;
const DATA_PIN: u32 = 9;
/// Of 65,536. The eye takes it for about three quarters, and the battery lasts longer.
const BACKLIGHT_DUTY: u16 = 32_768;

const SET_COLUMNS: u8 = 0x2A;
const SET_ROWS: u8 = 0x2B;
const WRITE_PIXELS: u8 = 0x2C;

/// Commands, their parameters, and the milliseconds to wait after each. The voltages and gamma
/// curves are those that Pimoroni uses for this glass.
#[rustfmt::skip]
const SET_UP: &[(u8, &[u8], u8)] = &[
    (0x01, &[], 120),                           // Reset.
    (0x36, &[0x04], 0),                         // Rows from the top, red first.
    (0x35, &[0x00], 0),                         // Signal each frame on the TE line.
    (0xB2, &[0x0C, 0x0C, 0x00, 0x33, 0x33], 0), // Porches of 12 lines.
    (0x3A, &[0x05], 0),                         // 16 bits a pixel.
    (0x26, &[0x01], 0),                         // Gamma 2.2.
    (0xB7, &[0x14], 0),                         // Gate voltages.
    (0xBB, &[0x25], 0),                         // Common voltage.
    (0xC0, &[0x2C], 0),                         // Wiring of the glass.
    (0xC2, &[0x01], 0),                         // Take the next two from commands.
    (0xC3, &[0x12], 0),                         // Source voltage.
    (0xC4, &[0x20], 0),                         // Its offset.
    (0xD0, &[0xA4, 0xA1], 0),                   // Power.
    (0xC6, &[0x0F], 0),                         // 60 frames a second.
    (0xE0, &[0xD0, 0x04, 0x0D, 0x11, 0x13, 0x2B, 0x3F, 0x54, 0x4C, 0x18, 0x0D, 0x0B, 0x1F, 0x23], 0),
    (0xE1, &[0xD0, 0x04, 0x0C, 0x11, 0x13, 0x2C, 0x3F, 0x44, 0x51, 0x2F, 0x1F, 0x1F, 0x20, 0x23], 0),
    (0x21, &[], 0),                             // This glass shows true colours when inverted.
    (0x11, &[], 10),                            // Wake up.
    (0x29, &[], 0),                             // Display on.
];

static HAS_STARTED: AtomicBool = AtomicBool::new(false);

/// The panel, with SPI0, DMA channel 0 and the backlight. As a `DrawTarget` it needs no
/// interrupts, so it still works after a fault.
pub struct Panel(pac::Peripherals);

impl Panel {
    /// Resets the panel and sets it up, which takes a quarter of a second.
    ///
    /// # Safety
    /// Its pins, SPI0, the DMA unit and the timer must be set up. There may be only one `Panel`.
    pub unsafe fn start() -> Self {
        // SAFETY: a panel touches only what the caller has given it.
        let mut panel = Self(unsafe { pac::Peripherals::steal() });
        time::sleep_ms(10);
        panel.set_pin(RESET_PIN, true);
        time::sleep_ms(120);
        for &(command, parameters, wait_ms) in SET_UP {
            panel.command(command, parameters);
            time::sleep_ms(wait_ms);
        }
        // SAFETY: channel 0 is the panel's, and its handler only clears the flag.
        unsafe {
            panel.0.DMA.inte0().write(|w| w.bits(1));
            NVIC::unmask(Interrupt::DMA_IRQ_0);
        }
        HAS_STARTED.store(true, Relaxed);
        panel
    }

    /// The panel, if it has been started, whatever it was doing.
    ///
    /// # Safety
    /// Its owner must never run again.
    pub unsafe fn take_over() -> Option<Self> {
        // SAFETY: the caller has made this the only one.
        let panel =
            HAS_STARTED.load(Relaxed).then(|| Self(unsafe { pac::Peripherals::steal() }))?;
        while panel.is_sending() {}
        Some(panel)
    }

    /// Switches the backlight on.
    pub fn light(&mut self) {
        // The first picture's last pixels may still be in the port's queue.
        if self.0.PWM.ch(6).cc().read().a().bits() == 0 {
            self.drain();
        }
        // SAFETY: any duty is valid.
        self.0.PWM.ch(6).cc().write(|w| unsafe { w.a().bits(BACKLIGHT_DUTY) });
    }

    /// Sends a whole picture, from `start_us` on. Each band is painted while the last one is sent.
    pub fn show(&mut self, painter: &mut Painter<'_>, bands: &mut [Band; 2], start_us: u32) {
        self.open(&PICTURE);
        for number in 0..BANDS {
            let band = &mut bands[number % 2];
            pockstep::scope!("paint", painter.paint(number, band));
            if number == 0 {
                time::sleep_until(start_us);
            }
            self.sleep_while_sending();
            // SAFETY: this band is next touched after the sleep that follows the other's painting.
            unsafe { self.start_sending(band.lines.as_flattened()) };
        }
        self.sleep_while_sending();
    }

    /// # Safety
    /// `pixels` must stay as they are while the panel [is sending](Self::is_sending).
    unsafe fn start_sending(&mut self, pixels: &[u16]) {
        compiler_fence(SeqCst);
        let channel = self.0.DMA.ch(0);
        // SAFETY: the channel reads only `pixels`, and writes only the SPI's data register.
        unsafe {
            channel.ch_read_addr().write(|w| w.bits(pixels.as_ptr() as u32));
            channel.ch_write_addr().write(|w| w.bits(self.0.SPI0.sspdr().as_ptr() as u32));
            channel.ch_trans_count().write(|w| w.bits(pixels.len() as u32));
        }
        channel.ch_ctrl_trig().write(|w| {
            w.data_size().size_halfword().incr_read().set_bit();
            w.treq_sel().spi0_tx().high_priority().set_bit().en().set_bit()
        });
    }

    fn is_sending(&self) -> bool {
        self.0.DMA.ch(0).ch_ctrl_trig().read().busy().bit_is_set()
    }

    fn sleep_while_sending(&self) {
        while self.is_sending() {
            time::doze();
        }
        compiler_fence(SeqCst);
    }

    /// Makes the next pixels fill `area`, which is on the panel and not empty.
    fn open(&mut self, area: &Rectangle) {
        let (first, last) = (area.top_left, area.top_left + area.size - Size::new_equal(1));
        self.command(SET_COLUMNS, &[0, first.x as u8, 0, last.x as u8]);
        self.command(SET_ROWS, &[0, first.y as u8, 0, last.y as u8]);
        self.command(WRITE_PIXELS, &[]);
        // Whole pixels as words go out high byte first, as the panel wants them.
        self.begin_words(16);
    }

    fn command(&mut self, command: u8, parameters: &[u8]) {
        self.begin_words(8);
        self.set_pin(DATA_PIN, false);
        self.put(command.into());
        self.drain();
        self.set_pin(DATA_PIN, true);
        parameters.iter().for_each(|&byte| self.put(byte.into()));
    }

    /// Starts a transfer of words of this many bits.
    fn begin_words(&mut self, bits: u8) {
        self.drain();
        self.set_pin(DESELECT_PIN, true);
        let spi = &self.0.SPI0;
        spi.sspcr1().modify(|_, w| w.sse().clear_bit());
        // SAFETY: words of 8 and of 16 bits are both valid.
        spi.sspcr0().modify(|_, w| unsafe { w.dss().bits(bits - 1) });
        spi.sspcr1().modify(|_, w| w.sse().set_bit());
        self.set_pin(DESELECT_PIN, false);
    }

    fn put(&mut self, word: u16) {
        while self.0.SPI0.sspsr().read().tnf().bit_is_clear() {}
        // SAFETY: any data is valid.
        self.0.SPI0.sspdr().write(|w| unsafe { w.data().bits(word) });
    }

    /// Waits for the last word to leave, which takes two microseconds at most.
    fn drain(&self) {
        while self.0.SPI0.sspsr().read().bsy().bit_is_set() {}
    }

    fn set_pin(&mut self, pin: u32, is_high: bool) {
        // SAFETY: each write changes one pin, which is the panel's.
        unsafe {
            if is_high {
                self.0.SIO.gpio_out_set().write(|w| w.bits(1 << pin));
            } else {
                self.0.SIO.gpio_out_clr().write(|w| w.bits(1 << pin));
            }
        }
    }
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        Size::new_equal(SIDE)
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let dot = |at| Rectangle::new(at, Size::new_equal(1));
        pixels.into_iter().try_for_each(|Pixel(at, colour)| self.fill_solid(&dot(at), colour))
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgb565>>(
        &mut self,
        area: &Rectangle,
        colours: I,
    ) -> Result<(), Infallible> {
        let visible = area.intersection(&self.bounding_box());
        if !visible.is_zero_sized() {
            self.open(&visible);
            let shown = area.points().zip(colours).filter(|&(at, _)| visible.contains(at));
            shown.for_each(|(_, colour)| self.put(colour.into_storage()));
            self.drain();
        }
        Ok(())
    }
}

#[interrupt]
fn DMA_IRQ_0() {
    // SAFETY: the write only clears channel 0's flag. The interrupt is there to end a sleep.
    unsafe { pac::DMA::steal().ints0().write(|w| w.bits(1)) };
}
