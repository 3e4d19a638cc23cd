//! Clocks and pins.

use embedded_hal::spi::MODE_3;
use rp2040_hal::clocks::{Clock, ClockSource, ClocksManager};
use rp2040_hal::fugit::HertzU32 as Hertz;
use rp2040_hal::gpio::{FunctionPwm, FunctionSpi, OutputSlewRate, PinState, Pins};
use rp2040_hal::pac::vreg_and_chip_reset::vreg::VSEL_A;
use rp2040_hal::pll::common_configs::PLL_SYS_125MHZ;
use rp2040_hal::pll::{PLLConfig, setup_pll_blocking};
use rp2040_hal::{Adc, Sio, Spi, Timer, Watchdog, pac, pwm, vreg, xosc};

use super::battery::Battery;
use super::panel::Panel;
use super::piezo::Piezo;
use super::time;

/// The processor's clock. Flash runs at half of it, within its rated 133 MHz.
pub const SYSTEM_HZ: u32 = 250_000_000;
const CRYSTAL_MHZ: u8 = 12;
/// The fastest that the ST7789 takes data.
const PANEL_HZ: u32 = 62_500_000;

/// The parts of a PicoSystem that have state.
pub struct Board {
    pub panel: Panel,
    pub piezo: Piezo,
    pub battery: Battery,
}

impl Board {
    /// Raises the clock and sets up every part. The panel is left dark.
    ///
    /// # Safety
    /// Call it once, straight from reset.
    #[inline(never)]
    pub unsafe fn set_up() -> Self {
        // SAFETY: nothing has used a peripheral yet. A debugger's reset can leave a spinlock held.
        let mut chip = unsafe {
            rp2040_hal::sio::spinlock_reset();
            pac::Peripherals::steal()
        };
        let resets = &mut chip.RESETS;
        vreg::set_voltage(&mut chip.VREG_AND_CHIP_RESET, VSEL_A::VOLTAGE1_20);
        Watchdog::new(chip.WATCHDOG).enable_tick_generation(CRYSTAL_MHZ);
        let mut clocks = ClocksManager::new(chip.CLOCKS);
        start_clocks(&mut clocks, chip.XOSC, chip.PLL_SYS, chip.PLL_USB, resets)
            .expect("the clocks do not start");
        Timer::new(chip.TIMER, resets, &clocks);
        resets.reset().modify(|_, w| w.dma().clear_bit());
        while resets.reset_done().read().dma().bit_is_clear() {}

        // A pin keeps its mode when it is dropped. The other modules reach these by number.
        let pins = Pins::new(chip.IO_BANK0, chip.PADS_BANK0, Sio::new(chip.SIO).gpio_bank0, resets);
        pins.gpio4.into_push_pull_output_in_state(PinState::Low);
        pins.gpio5.into_push_pull_output_in_state(PinState::High);
        pins.gpio9.into_push_pull_output();
        pins.gpio16.into_pull_up_input();
        pins.gpio17.into_pull_up_input();
        pins.gpio18.into_pull_up_input();
        pins.gpio19.into_pull_up_input();
        pins.gpio20.into_pull_up_input();
        pins.gpio21.into_pull_up_input();
        pins.gpio22.into_pull_up_input();
        pins.gpio23.into_pull_up_input();

        let mut data = pins.gpio7.into_function::<FunctionSpi>();
        let mut clock = pins.gpio6.into_function::<FunctionSpi>();
        data.set_slew_rate(OutputSlewRate::Fast);
        clock.set_slew_rate(OutputSlewRate::Fast);
        // In mode 3 the controller leaves no gap between words.
        let (spi, source) =
            (Spi::<_, _, _, 8>::new(chip.SPI0, (data, clock)), clocks.peripheral_clock.freq());
        spi.init(resets, source, Hertz::Hz(PANEL_HZ), MODE_3);

        let mut slices = pwm::Slices::new(chip.PWM, resets);
        slices.pwm6.enable();
        pins.gpio12.into_function::<FunctionPwm>();
        let piezo = Piezo::new(slices.pwm5, pins.gpio11);
        let battery =
            Battery::new(Adc::new(chip.ADC, resets), pins.gpio26, pins.gpio24, pins.gpio2);
        time::start(pins.gpio8);
        // SAFETY: the panel's pins, SPI0, the DMA unit and the timer are ready, and unused.
        Self { panel: unsafe { Panel::start() }, piezo, battery }
    }
}

fn start_clocks(
    clocks: &mut ClocksManager,
    crystal: pac::XOSC,
    first_pll: pac::PLL_SYS,
    second_pll: pac::PLL_USB,
    resets: &mut pac::RESETS,
) -> Option<()> {
    // Waiting 64 ms suits a crystal that is slow to start, and lets the regulator settle.
    let crystal_hz = Hertz::MHz(CRYSTAL_MHZ.into());
    let crystal = xosc::setup_xosc_blocking_custom_delay(crystal, crystal_hz, 64).ok()?;
    let doubled = PLLConfig { post_div2: 1, ..PLL_SYS_125MHZ };
    let fast = setup_pll_blocking(first_pll, crystal_hz, doubled, clocks, resets).ok()?;
    // USB is unused, so its PLL keeps the SPI controller within its rated 133 MHz.
    let slow = setup_pll_blocking(second_pll, crystal_hz, PLL_SYS_125MHZ, clocks, resets).ok()?;
    clocks.reference_clock.configure_clock(&crystal, crystal_hz).ok()?;
    clocks.system_clock.configure_clock(&fast, Hertz::Hz(SYSTEM_HZ)).ok()?;
    clocks.peripheral_clock.configure_clock(&slow, slow.get_freq()).ok()?;
    clocks.adc_clock.configure_clock(&slow, slow.get_freq() / 3).ok()
}
