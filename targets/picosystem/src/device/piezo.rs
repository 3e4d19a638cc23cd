//! The buzzer: one voice, whose pitch is a PWM frequency and whose volume is a pulse width.

use embedded_hal::pwm::SetDutyCycle;
use pockstep::target::Tone;
use rp2040_hal::gpio::bank0::Gpio11;
use rp2040_hal::gpio::{FunctionNull, Pin, PullDown};
use rp2040_hal::pac;
use rp2040_hal::pwm::{FreeRunning, Pwm5, Slice};

use super::board::SYSTEM_HZ;

/// The counter's rate. Its 16 bits reach down to 31 Hz, and 4 kHz is within two cents.
const COUNT_HZ: u32 = 2_000_000;
/// The pulse at full volume: 100 microseconds, as in Pimoroni's own library.
const LOUDEST_COUNTS: u32 = COUNT_HZ / 10_000;

/// The buzzer.
pub struct Piezo(Slice<Pwm5, FreeRunning>);

impl Piezo {
    /// A silent buzzer.
    pub fn new(
        mut slice: Slice<Pwm5, FreeRunning>,
        pin: Pin<Gpio11, FunctionNull, PullDown>,
    ) -> Self {
        slice.set_div_int((SYSTEM_HZ / COUNT_HZ) as u8);
        slice.channel_b.output_to(pin);
        let mut piezo = Self(slice);
        piezo.play(None);
        piezo.0.enable();
        piezo
    }

    /// Sounds `tone` until the next call. The change waits for the end of a period, so it does
    /// not click; silence has a short period, so a note starts at once.
    pub fn play(&mut self, tone: Option<Tone>) {
        let Tone { hz, volume } = tone.unwrap_or(Tone { hz: 1000, volume: 0 });
        let hz = u32::from(hz).max(31);
        let period_counts = (COUNT_HZ + hz / 2) / hz;
        let pulse_counts =
            (LOUDEST_COUNTS.min(period_counts / 2) * u32::from(volume)).div_ceil(256);
        self.0.set_top((period_counts - 1) as u16);
        let Ok(()) = self.0.channel_b.set_duty_cycle(pulse_counts as u16);
    }
}

/// Silences the buzzer, whoever has it.
pub fn hush() {
    // SAFETY: the write only sets the pulse width, which `play` sets afresh.
    unsafe { pac::PWM::steal() }.ch(5).cc().reset();
}
