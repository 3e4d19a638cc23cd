//! The mouse as the first seat's pointer.

use pockstep::embedded_graphics::geometry::Point;
use pockstep::input::{Buttons, Pointer};
use pockstep::target::{HEIGHT, WIDTH};
use winit::event::MouseButton;

use super::latch::Latch;

// The latch holds console buttons, so two of those stand in for the mouse's.
const PRIMARY: Buttons = Buttons::A;
const SECONDARY: Buttons = Buttons::B;
const LAST_PIXEL: Point = Point::new(WIDTH as i32 - 1, HEIGHT as i32 - 1);

#[derive(Default)]
pub(super) struct Mouse {
    /// The pixel of the picture that is nearest to where the mouse was last seen.
    at: Point,
    is_over_picture: bool,
    held: Buttons,
    latch: Latch,
}

impl Mouse {
    /// Notes the mouse's place in the picture's pixels, or that it has left the window.
    pub fn move_to(&mut self, place: Option<Point>) {
        self.at = place.unwrap_or(self.at).component_max(Point::zero()).component_min(LAST_PIXEL);
        self.is_over_picture = place == Some(self.at);
    }

    pub fn set(&mut self, button: MouseButton, is_down: bool) {
        let button = match button {
            MouseButton::Left => PRIMARY,
            MouseButton::Right => SECONDARY,
            _ => return,
        };
        if !is_down {
            self.held = Buttons::from_bits(self.held.bits() & !button.bits());
        } else if self.is_over_picture {
            self.held |= button;
        }
        self.latch.set(self.held);
    }

    pub fn release_all(&mut self) {
        self.held = Buttons::NONE;
        self.latch.set(self.held);
    }

    /// The pointer for the next tick. Off the picture there is none, but a drag keeps to its edge.
    pub fn take(&mut self) -> Option<Pointer> {
        let held = self.latch.take();
        let (primary, secondary) = (held.any_of(PRIMARY), held.any_of(SECONDARY));
        let is_there = self.is_over_picture || primary || secondary;
        is_there.then_some(Pointer { at: self.at, primary, secondary })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_border_takes_no_clicks_but_a_drag_can_cross_it() {
        let mut mouse = Mouse::default();
        mouse.move_to(Some(Point::new(-1, 5)));
        mouse.set(MouseButton::Left, true);
        assert_eq!(mouse.take(), None);
        mouse.move_to(Some(Point::new(9, 5)));
        mouse.set(MouseButton::Right, true);
        mouse.move_to(Some(Point::new(300, 6)));
        let at = Point::new(239, 6);
        assert_eq!(mouse.take(), Some(Pointer { at, primary: false, secondary: true }));
        mouse.release_all();
        assert_eq!(mouse.take(), None);
    }
}
