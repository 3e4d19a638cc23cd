use pockstep::prelude::*;
use pockstep_content::preview::{self, Options};

use crate::files::{BDF, ttf};
use crate::studio::{Folder, id};

fn font(name: &str, bytes: impl AsRef<[u8]>, settings: &str) -> Folder {
    Folder::new().file(name, bytes).file("content.toml", format!("['{name}']\n{settings}"))
}

/// The ink of `words` as the console draws them.
fn ink(folder: &Folder, words: &'static str, width: i32, height: i32) -> Vec<String> {
    let shot = folder.studio().draw(move |frame| {
        frame.text(words, Vec2::px(0, 0)).font(FontId::from_index(id(0)));
    });
    let white = shot.pixels.iter().max().copied();
    let mark = |x, y| if Some(shot.at(x, y)) == white { '#' } else { '.' };
    (0..height).map(|y| (0..width).map(|x| mark(x, y)).collect()).collect()
}

#[test]
fn a_bdf_keeps_its_baseline_and_advances_however_it_was_saved() {
    for text in [BDF.into(), format!("\u{feff}{}", BDF.replace('\n', " \r\n\r\n"))] {
        let rows = ink(&font("a.bdf", text, "glyphs = 'L→'"), "L→L", 12, 4);
        assert_eq!(rows, ["#........#..", "#........#..", "###......###", "......##...."]);
    }
    font("a.bdf", BDF, "glyphs = 'LX'").assert_refused("content.toml:2: `glyphs` has 'X', which");
    font("a.bdf", BDF.replace("E0\n", ""), "")
        .assert_refused("a.bdf:11: a glyph lacks a whole row");
}

#[test]
fn a_ttf_is_drawn_at_its_size() {
    assert_eq!(ink(&font("a.ttf", ttf(), "size = 4"), "AA", 6, 4)[2..], ["##.##.", "......"]);
    assert_eq!(ink(&font("a.ttf", ttf(), "size = 8"), "AA", 11, 6), ["####..####."; 6]);
    font("a.ttf", ttf(), "size = 32")
        .assert_refused("needs a cell of 16x24 for 'A'; a cell can be 15");
    font("a.ttf", "<html>", "").assert_refused("a.ttf: is not a TrueType");
}

#[test]
fn a_mono_font_is_named_and_its_preview_shows_the_glyphs() {
    let folder = font("a.mono", "font_4x6\r\n", "glyphs = 'TÉ'");
    let rows = ink(&folder, "T", 4, 5);
    assert_eq!(rows, ["###.", ".#..", ".#..", ".#..", ".#.."]);
    let image = preview::font(&folder.0.path().join("a.mono"), &Options::default()).unwrap();
    let mark = |pixel: &Option<u16>| if *pixel == Some(0x7FFF) { '#' } else { '.' };
    let shown =
        image.pixels.chunks(image.width as usize).map(|row| row[..4].iter().map(mark).collect());
    assert_eq!(shown.take(5).collect::<Vec<String>>(), rows);
    font("a.mono", "FONT_6X1O", "").assert_refused("did you mean `FONT_6X10`?");
}
