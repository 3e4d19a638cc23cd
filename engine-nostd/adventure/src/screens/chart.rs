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
    let (gap, middle) = (pitch.y / 8, pitch / 2);
    let mut mark = |rooms: u64, at: Point, size: Point, ink: Ink| {
        let rows = rooms.to_le_bytes();
        for row in 0..count.y {
            let mut left = u32::from(rows[(first.y + row) as usize & 7]) >> first.x;
            let (mut x, y) = (at.x, at.y + row * pitch.y);
            while left != 0 {
                if left & 1 != 0 {
                    canvas.fill(x, y, size.x, size.y, ink.into());
                }
                (left, x) = (left >> 1, x + pitch.x);
            }
        }
    };
    let (seen, here, door) = (chart.rooms, 1 << (chart.here & 63), Point::new_equal(2 * gap));
    mark(seen & !here, door / 2, pitch - door, Ink::Blue);
    mark(seen & here, door / 2, pitch - door, Ink::Gold);
    for (ways, shift, step) in
        [(chart.rightward, 1, Point::new(1, 0)), (chart.downward, 8, Point::new(0, 1))]
    {
        let (at, edge, beyond) = (middle - door / 2, step.component_mul(middle), seen >> shift);
        mark(ways & seen & beyond, at + edge, door, Ink::White);
        if ways & (seen ^ beyond) != 0 {
            // An exit bites into its room, since the canvas may end just outside it.
            let bite = edge - step * gap;
            mark(ways & seen & !beyond, at + bite, door, Ink::White);
            mark((ways & !seen & beyond) << shift, at - bite, door, Ink::White);
        }
    }
}
