//! The gamepads that the system knows of.

use gilrs::{EventType, Gilrs, GilrsBuilder};
use pockstep::input::{Buttons, SEATS};

use super::seats::Seats;
use crate::session::Control;

pub(super) struct Gamepads {
    system: Option<Gilrs>,
    seats: Seats,
}

impl Gamepads {
    /// Seats the pads that are plugged in already.
    pub fn open() -> Self {
        let system = GilrsBuilder::new().with_force_feedback(false).build();
        let system = system.inspect_err(|error| eprintln!("warning: no gamepads: {error}")).ok();
        let mut seats = Seats::default();
        for (pad, _) in system.iter().flat_map(Gilrs::gamepads) {
            seats.plug(pad.into());
        }
        Self { system, seats }
    }

    /// Each seat's buttons for the next tick. `tell` hears of pads that come and go.
    pub fn take(&mut self, mut tell: impl FnMut(Control)) -> [Buttons; SEATS] {
        while let Some(event) = self.system.as_mut().and_then(Gilrs::next_event) {
            let pad = event.id.into();
            match event.event {
                EventType::Connected => {
                    self.seats.plug(pad);
                    tell(Control::Wake);
                }
                EventType::Disconnected => {
                    self.seats.unplug(pad);
                    tell(Control::Unplugged);
                }
                EventType::ButtonPressed(button, _) => self.seats.set(pad, button, true),
                EventType::ButtonReleased(button, _) => self.seats.set(pad, button, false),
                EventType::AxisChanged(axis, value, _) => self.seats.tilt(pad, axis, value),
                _ => {}
            }
        }
        self.seats.take()
    }
}
