//! The menu's map: the rooms that the hero has seen, the ways walked, and the exits to unseen rooms.

use pockstep::prelude::*;
use pockstep::text::PALETTE;
use pockstep::video::Canvas;

use crate::progress::Chart;

/// A room and the gap after it, when up to five rows of them show, and when more do.
const PITCHES: [Point; 2] = [Point::new(24, 16), Point::new(16, 8)];
const MIDDLE_CELL: Point = Point::new(15, 8);

/// The first column and row that have a room, how many do, and the pitch at which they fit.
fn extent(chart: &Chart) -> (Point, Point, Point) {
    let rows = chart.rooms.to_le_bytes();
    let columns = rows.iter().fold(0, |all, row| all | row);
    let used = (0..).zip(rows).fold(0u8, |all, (number, row)| all | u8::from(row != 0) << number);
    let [(left, across), (top, down)] = [columns, used].map(|bits| {
        let first = bits.trailing_zeros() as i32 & 7;
        (first, (8 - bits.leading_zeros() as i32 - first).max(1))
    });
    (Point::new(left, top), Point::new(across, down), PITCHES[usize::from(down > 5)])
}

pub(super) fn draw(frame: &mut Frame, chart: &Chart) {
    let (first, count, pitch) = extent(chart);
    let size = count.component_mul(pitch) / 8;
    let corner = MIDDLE_CELL - size / 2;
    let area = Cells::new(corner.x as u8, corner.y as u8, size.x as u8, size.y as u8);
    frame.canvas(Layer::Front, area, PALETTE, chart, paint);
    let here = Point::new((chart.here & 7).into(), (chart.here >> 3).into()) - first;
    // Text, because the page's tint would darken a sprite.
    let at = area.corner() + here.component_mul(pitch) + pitch / 2 - Point::new(0, 7);
    frame.text("♥", at).centred().ink(Ink::Red);
}

fn paint(canvas: &mut Canvas, chart: &Chart) {
    let (first, count, pitch) = extent(chart);
    let gap = pitch.y / 8;
    let [rooms, rightward, downward] =
        [chart.rooms, chart.rightward, chart.downward].map(u64::to_le_bytes);
    let has = |rows: &[u8; 8], at: Point| {
        at.x >= 0 && at.y >= 0 && rows[at.y as usize & 7] >> (at.x & 7) & 1 != 0
    };
    for row in 0..count.y {
        for column in 0..count.x {
            let room = first + Point::new(column, row);
            if !has(&rooms, room) {
                continue;
            }
            let (x, y) = (column * pitch.x, row * pitch.y);
            let is_here = i32::from(chart.here) == room.y * 8 + room.x;
            let ink = if is_here { Ink::Gold } else { Ink::Blue };
            canvas.fill(x + gap, y + gap, pitch.x - 2 * gap, pitch.y - 2 * gap, ink.into());

            let (middle, side) = (Point::new(x, y) + pitch / 2 - Point::new_equal(gap), 2 * gap);
            let mut door = |at: Point, ink: Ink| canvas.fill(at.x, at.y, side, side, ink.into());
            for (ways, step) in [(&rightward, Point::new(1, 0)), (&downward, Point::new(0, 1))] {
                // An exit bites into its room, since the canvas may end just outside it.
                let edge = step.component_mul(pitch / 2);
                let bite = edge - step * gap;
                match (has(ways, room), has(&rooms, room + step)) {
                    (true, true) => door(middle + edge, Ink::White),
                    (true, false) => door(middle + bite, Ink::Red),
                    (false, _) => {}
                }
                if has(ways, room - step) && !has(&rooms, room - step) {
                    door(middle - bite, Ink::Red);
                }
            }
        }
    }
}
