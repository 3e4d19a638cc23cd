//! The battery and its charger.

use embedded_hal::digital::InputPin;
use rp2040_hal::Adc;
use rp2040_hal::adc::AdcPin;
use rp2040_hal::gpio::bank0::{Gpio2, Gpio24, Gpio26};
use rp2040_hal::gpio::{FunctionNull, FunctionSioInput, Pin, PullDown, PullNone, PullUp};

use crate::gauge::Gauge;

/// What the ADC's full scale stands for: 3.3 V, behind a divider of three.
const FULL_SCALE_MV: u32 = 3 * 3300;
/// The charger tops a nearly full cell up in bursts. This many readings bridge the gaps.
const CHARGING_HOLD_READINGS: u8 = 180;

type Unused<Id> = Pin<Id, FunctionNull, PullDown>;

/// What the player is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Charge {
    pub percent: u8,
    pub is_charging: bool,
}

/// The pins that watch the battery.
pub struct Battery {
    adc: Adc,
    voltage: AdcPin<Pin<Gpio26, FunctionSioInput, PullNone>>,
    /// Low while charging, but it can also be low with no cable in.
    charger: Pin<Gpio24, FunctionSioInput, PullUp>,
    /// High with a cable in. Sources differ over this pin, so it is never driven.
    cable: Pin<Gpio2, FunctionSioInput, PullDown>,
    gauge: Option<Gauge>,
    charging_readings_left: u8,
}

impl Battery {
    /// Takes over the pins.
    pub fn new(
        adc: Adc,
        voltage: Unused<Gpio26>,
        charger: Unused<Gpio24>,
        cable: Unused<Gpio2>,
    ) -> Self {
        Self {
            adc,
            voltage: AdcPin::new(voltage.into_floating_input()).expect("pin 26 is analogue"),
            charger: charger.into_pull_up_input(),
            cable: cable.into_pull_down_input(),
            gauge: None,
            charging_readings_left: 0,
        }
    }

    /// Takes a reading, in about two microseconds. Call it once a frame.
    pub fn read(&mut self) -> Charge {
        if let Ok(reading) = self.adc.read(&mut self.voltage) {
            let reading_mv = (u32::from(reading) * FULL_SCALE_MV / 4096) as u16;
            self.gauge.get_or_insert_with(|| Gauge::new(reading_mv)).update(reading_mv);
        }
        self.charging_readings_left = match (self.cable.is_high(), self.charger.is_low()) {
            (Ok(false), _) => 0,
            (Ok(true), Ok(true)) => CHARGING_HOLD_READINGS,
            (Ok(true), Ok(false)) => self.charging_readings_left.saturating_sub(1),
        };
        let percent = self.gauge.as_ref().map_or(0, Gauge::percent);
        Charge { percent, is_charging: self.charging_readings_left > 0 }
    }
}
