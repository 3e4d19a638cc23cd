//! How a ship looks.

use pockstep::prelude::*;
use pockstep::video::SpriteMut;

use super::{Life, Ship};
use crate::art;

impl Ship {
    pub(crate) fn draw(&self, frame: &mut Frame, clock: Ticks) {
        if let Some((at, age)) =
            self.bomb.filter(|it| it.1 < frame.content().duration(art::BOMB_BLAST))
        {
            frame.sprite(art::BOMB_BLAST, at).animate_once(age).scale(Fx::int(2));
        }
        if matches!(self.life.state(), Life::Absent | Life::Wrecked) {
            return;
        }
        // While it is safe it blinks, or with flashing off is see-through.
        let (at, is_safe) = (self.at.get(), self.safe > Ticks::ZERO);
        let blinks = frame.settings().flashing;
        if !(is_safe && blinks && self.safe.blink(4)) {
            let climb = self.velocity.y;
            let tilt = u16::from(climb < Fx::ZERO) + 2 * u16::from(climb > Fx::ZERO);
            let hull = draw_hull(frame, self.seat, at, clock).frame(tilt);
            if is_safe && !blinks {
                hull.blended();
            }
        }
        self.gun.draw(frame, at);
        if self.is_focused {
            frame.sprite(art::FOCUS, at).animate(clock);
        }
        frame.sprite(art::HURT_BOX, at).animate(clock);
    }
}

/// Draws the engine's flame and then the hull of the ship in `seat`, which it gives back.
pub(crate) fn draw_hull<'f, 'a>(
    frame: &'f mut Frame<'a>,
    seat: u8,
    at: Vec2,
    clock: Ticks,
) -> SpriteMut<'f, 'a> {
    let sprite = frame.content().table(art::SHIP).seat[usize::from(seat & 1)].sprite;
    frame.sprite(art::FLAME, at - Vec2::px(13, 0)).animate(clock);
    frame.sprite(sprite, at)
}
