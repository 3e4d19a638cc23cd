//! A part of the picture as rows of characters.

use pockstep::target::{HEIGHT, Picture, WIDTH};

/// On a difference, gives the expected rows, the actual ones and the wrong pixels, side by side.
pub(crate) fn compare(
    picture: &Picture,
    (left, top): (usize, usize),
    legend: &[(char, u32)],
    rows: &[&str],
) -> Result<(), String> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    if width == 0 || rows.iter().any(|row| row.chars().count() != width) {
        return Err("the rows must all have one length, of a pixel or more".into());
    }
    if width > WIDTH.saturating_sub(left) || rows.len() > HEIGHT.saturating_sub(top) {
        return Err(format!("the rows reach outside the {WIDTH}x{HEIGHT} picture"));
    }
    let symbol = |&pixel: &u16| {
        let is_it = |&&(_, rgb): &&(char, u32)| {
            let [_, channels @ ..] = rgb.to_be_bytes();
            crate::narrow(channels) == pixel
        };
        legend.iter().find(is_it).map_or('?', |&(symbol, _)| symbol)
    };

    let (mut table, mut is_equal) = (String::new(), true);
    for (y, expected) in (top..).zip(rows) {
        let actual: String = picture[y * WIDTH + left..][..width].iter().map(symbol).collect();
        let pairs = expected.chars().zip(actual.chars());
        let marks: String =
            pairs.map(|(one, other)| if one == other { ' ' } else { '^' }).collect();
        table += &format!("\n{y:3} |{expected}|{actual}|{marks}|");
        is_equal &= actual == *expected;
    }
    let heading = format!("the picture differs at ({left}, {top}): expected, actual, difference");
    if is_equal { Ok(()) } else { Err(heading + &table) }
}
