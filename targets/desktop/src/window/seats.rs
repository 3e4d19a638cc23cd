//! Which gamepad has which seat, and what its controls are on the console.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_4;

use gilrs::{Axis, Button};
use pockstep::input::{Buttons, SEATS};

use super::latch::Latch;

/// How far a stick leans before it counts, where 1 is all the way.
const DEAD_ZONE: f32 = 0.35;

/// Pads are known by number, and one that is plugged in again has the number that it had.
#[derive(Default)]
pub(super) struct Seats {
    seats: [Seat; SEATS],
    /// Pads that came when every seat was taken, earliest first.
    standing: Vec<usize>,
}

#[derive(Default)]
struct Seat {
    /// The pad that sits here, or that last did.
    pad: Option<usize>,
    /// What that pad is doing, while it is plugged in.
    controls: Option<Controls>,
    latch: Latch,
}

#[derive(Default)]
struct Controls {
    /// Each button that is down, and what it was bound to when it went down.
    held: HashMap<Button, Buttons>,
    /// Right and up are positive, here and in `hat`.
    stick: [f32; 2],
    /// A d-pad that reports as two axes.
    hat: [f32; 2],
}

impl Seats {
    /// Gives `pad` the seat that it had, or else the first empty one, so that a spare pad can
    /// take over a game for one player.
    pub fn plug(&mut self, pad: usize) {
        let own = self.seats.iter().position(|seat| seat.pad == Some(pad));
        match own.or_else(|| self.seats.iter().position(|seat| seat.controls.is_none())) {
            Some(place) => {
                self.seats[place].pad = Some(pad);
                self.seats[place].controls.get_or_insert_default();
            }
            None if self.standing.contains(&pad) => {}
            None => self.standing.push(pad),
        }
    }

    pub fn unplug(&mut self, pad: usize) {
        self.standing.retain(|&other| other != pad);
        let Some(seat) = self.seat_of(pad) else { return };
        seat.controls = None;
        seat.latch.set(Buttons::NONE);
        if !self.standing.is_empty() {
            let next = self.standing.remove(0);
            self.plug(next);
        }
    }

    /// Notes that `button` has gone down and `presses` those of the console, or has come up.
    pub fn set(&mut self, pad: usize, button: Button, presses: Option<Buttons>) {
        self.change(pad, |controls| match presses {
            Some(buttons) => _ = controls.held.insert(button, buttons),
            None => _ = controls.held.remove(&button),
        });
    }

    pub fn holds(&self, pad: usize, button: Button) -> bool {
        let seat = self.seats.iter().find(|seat| seat.pad == Some(pad));
        seat.and_then(|seat| seat.controls.as_ref()).is_some_and(|it| it.held.contains_key(&button))
    }

    pub fn tilt(&mut self, pad: usize, axis: Axis, value: f32) {
        self.change(pad, |controls| match axis {
            Axis::LeftStickX => controls.stick[0] = value,
            Axis::LeftStickY => controls.stick[1] = value,
            Axis::DPadX => controls.hat[0] = value,
            Axis::DPadY => controls.hat[1] = value,
            _ => {}
        });
    }

    /// Each seat's buttons for the next tick.
    pub fn take(&mut self) -> [Buttons; SEATS] {
        self.seats.each_mut().map(|seat| seat.latch.take())
    }

    fn seat_of(&mut self, pad: usize) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.pad == Some(pad))
    }

    fn change(&mut self, pad: usize, change: impl FnOnce(&mut Controls)) {
        if let Some(Seat { controls: Some(controls), latch, .. }) = self.seat_of(pad) {
            change(controls);
            let leaning = direction(controls.stick) | direction(controls.hat);
            latch.set(controls.held.values().fold(leaning, |all, &held| all | held));
        }
    }
}

/// The nearest of the d-pad's eight directions.
fn direction([x, y]: [f32; 2]) -> Buttons {
    if x.hypot(y) < DEAD_ZONE {
        return Buttons::NONE;
    }
    match (y.atan2(x) / FRAC_PI_4).round() as i32 {
        0 => Buttons::RIGHT,
        1 => Buttons::RIGHT | Buttons::UP,
        2 => Buttons::UP,
        3 => Buttons::LEFT | Buttons::UP,
        -1 => Buttons::RIGHT | Buttons::DOWN,
        -2 => Buttons::DOWN,
        -3 => Buttons::LEFT | Buttons::DOWN,
        _ => Buttons::LEFT,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seat at which a tap of `pad`'s bottom button arrives as A.
    fn seat(seats: &mut Seats, pad: usize) -> Option<usize> {
        seats.set(pad, Button::South, Some(Buttons::A));
        seats.set(pad, Button::South, None);
        let found = seats.take().iter().position(|&held| held == Buttons::A);
        assert_eq!(seats.take(), [Buttons::NONE; SEATS]);
        found
    }

    fn plugged(pads: &[usize]) -> Seats {
        let mut seats = Seats::default();
        pads.iter().for_each(|&pad| seats.plug(pad));
        seats
    }

    #[test]
    fn pads_sit_in_order_and_a_fifth_waits_for_a_seat() {
        let seats = &mut plugged(&[7, 3, 3, 5, 1, 9]);
        let places = [7, 3, 5, 1, 9].map(|pad| seat(seats, pad));
        assert_eq!(places, [Some(0), Some(1), Some(2), Some(3), None]);
        seats.unplug(3);
        assert_eq!([seat(seats, 9), seat(seats, 3)], [Some(1), None]);
    }

    #[test]
    fn a_pad_gets_its_seat_back_unless_a_spare_has_taken_it() {
        let seats = &mut plugged(&[0, 1]);
        seats.unplug(0);
        seats.unplug(1);
        seats.plug(1);
        assert_eq!(seat(seats, 1), Some(1));
        seats.plug(2);
        seats.plug(0);
        assert_eq!([seat(seats, 2), seat(seats, 0)], [Some(0), Some(2)]);
    }

    #[test]
    fn unplugging_releases_everything_for_good() {
        let mut seats = plugged(&[0]);
        seats.set(0, Button::DPadLeft, Some(Buttons::LEFT));
        seats.tilt(0, Axis::DPadY, 1.0);
        seats.tilt(0, Axis::LeftStickY, -0.8);
        assert_eq!(seats.take()[0], Buttons::LEFT | Buttons::UP | Buttons::DOWN);
        seats.unplug(0);
        assert_eq!(seats.take()[0], Buttons::NONE);
        seats.plug(0);
        assert_eq!(seat(&mut seats, 0), Some(0));
    }

    #[test]
    fn a_stick_has_a_round_dead_zone_and_eight_even_sectors() {
        let around = |lean: f32| -> Vec<Buttons> {
            let angles = (0..360).map(|degrees| (degrees as f32 - 22.0).to_radians());
            angles.map(|angle| direction([lean * angle.cos(), lean * angle.sin()])).collect()
        };
        let [up, down, left, right] = [Buttons::UP, Buttons::DOWN, Buttons::LEFT, Buttons::RIGHT];
        let sectors = [right, right | up, up, up | left, left, left | down, down, down | right];
        assert_eq!(around(0.3), [Buttons::NONE; 360]);
        assert_eq!(around(0.4), sectors.map(|sector| [sector; 45]).concat());
    }
}
