//! The menu's map: the rooms that the hero has seen, and the ways walked between them.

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
    for row in 0..count.y {
        let [rooms, rightward, downward] = [chart.rooms, chart.rightward, chart.downward]
            .map(|it| it.to_le_bytes()[(first.y + row) as usize & 7]);
        for column in (0..count.x).filter(|column| rooms >> (first.x + column) & 1 != 0) {
            let (x, y, bit) = (column * pitch.x, row * pitch.y, first.x + column);
            let ink = if i32::from(chart.here) == (first.y + row) * 8 + bit {
                Ink::Gold
            } else {
                Ink::Blue
            };
            canvas.fill(x + gap, y + gap, pitch.x - 2 * gap, pitch.y - 2 * gap, ink.into());
            if rightward >> bit & 1 != 0 {
                canvas.fill(
                    x + pitch.x - gap,
                    y + pitch.y / 2 - gap,
                    2 * gap,
                    2 * gap,
                    Ink::White.into(),
                );
            }
            if downward >> bit & 1 != 0 {
                canvas.fill(
                    x + pitch.x / 2 - gap,
                    y + pitch.y - gap,
                    2 * gap,
                    2 * gap,
                    Ink::White.into(),
                );
            }
        }
    }
}
