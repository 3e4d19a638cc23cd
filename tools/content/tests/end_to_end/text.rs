use pockstep::prelude::*;

use crate::studio::{Art, Folder, Studio, id};

/// A font of solid blocks: `i` is 1 pixel wide, `é` 3, `?` 2, `★` 5 and `W` 12.
fn blocks() -> Studio {
    let art =
        Art::new(60, 2, |x, _| (x % 12 < [1, 3, 2, 5, 12][x as usize / 12]).then_some(0x7FFF));
    let settings = "[\"fonts/a.png\"]\nframe = [12, 2]\nglyphs = \"ié?★W\"\nspace = 2\nline = 4";
    Folder::new().picture("fonts/a.png", &art).file("content.toml", settings).studio()
}

/// The top row of each of the first lines, with `#` for ink.
fn lines(words: &'static str, wrap_px: i32, align: u8) -> Vec<String> {
    let shot = blocks().draw(move |frame| {
        let text = frame.text(words, (20 * i32::from(align), 0)).font(FontId::from_index(id(0)));
        let text = text.wrap(wrap_px);
        _ = match align {
            0 => text,
            1 => text.centred(),
            _ => text.right(),
        };
    });
    let row =
        |y| (0..WIDTH).map(|x| if shot.at(x, y) == 0 { '.' } else { '#' }).collect::<String>();
    let mut rows: Vec<String> =
        (0..6).map(|line| row(4 * line).trim_end_matches('.').into()).collect();
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    rows
}

#[test]
fn glyphs_are_proportional_and_a_missing_one_is_a_question_mark() {
    assert_eq!(lines("ié ★W𝄞i", 240, 0), ["#.###...#####.############.##.#"]);
    assert_eq!(lines("w", 240, 0), lines("W", 240, 0), "a font of capitals serves small letters");
    assert_eq!(
        lines("WWWWWWWWWWWWWWWWWW", 240, 0)[0],
        "############.".repeat(18).trim_end_matches('.')
    );
}

#[test]
fn lines_break_at_spaces_and_line_feeds_and_inside_a_word_only_if_they_must() {
    assert_eq!(lines("ii éi  ★", 12, 0), ["#.#...###.#", "#####"]);
    assert_eq!(lines("ii éi", 11, 0), ["#.#", "###.#"]);
    assert_eq!(lines("i\n\né", 240, 0), ["#", "", "###"]);
    assert_eq!(lines("ééé", 8, 0), ["###.###", "###"]);
    assert_eq!(lines("W★", 1, 0), ["############", "#####"]);
}

#[test]
fn each_line_is_aligned_by_itself() {
    let padded = |x: usize, ink: &str| ".".repeat(x) + ink;
    assert_eq!(lines("★ i", 6, 1), [padded(17, "#####"), padded(19, "#")]);
    assert_eq!(lines("★ i", 6, 2), [padded(34, "#####"), padded(38, "#")]);
}

#[test]
fn the_usual_font_has_every_latin_letter_and_measures_what_it_draws() {
    let mut studio = Folder::new().studio();
    let mut draw =
        |letter: char| studio.draw(move |f| _ = f.text(format_args!("{letter}"), (0, 0))).pixels;
    let missing = draw('?');
    for letter in ('!'..='~').chain('À'..='ÿ').filter(|&letter| letter != '?') {
        assert!(draw(letter) != missing, "no {letter}");
    }
    let shot = studio.draw(|frame| _ = frame.text("Pão de Açúcar", (0, 0)));
    let width = studio.pack().measure("Pão de Açúcar", WIDTH).x;
    assert_eq!(shot.span(0..16), Some((0, width - 1)));
}

#[test]
fn strings_read_the_same_however_they_were_saved_and_moving_text_copies_nothing() {
    let windows = "\u{feff}\r\nHELLO: Olá,\r\n  mundo EOK\r\n";
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["Hello: Olá,\nmundo\nEOK".as_bytes(), windows.as_bytes(), &utf16] {
        let (mut studio, hello) =
            (Folder::new().file("strings/en.txt", bytes).studio(), TextId::from_index(id(0)));
        assert_eq!(studio.pack().text(hello), "Olá,\nmundo");
        let costs = [0, 1]
            .map(|x| studio.draw(move |frame| _ = frame.text(hello, (x, 0))).usage)
            .map(|usage| usage.copy_cycles + usage.direct_words);
        assert!(costs[0] > 0 && costs[1] == 0);
    }
    let latin1 = Folder::new().file("strings/en.txt", b"A: a EOK\nB: Ol\xE1 EOK");
    latin1.assert_refused("/strings/en.txt:2: is not UTF-8");
}

#[test]
fn a_translation_is_drawn_for_its_setting_and_falls_back_to_english() {
    let folder = Folder::new().file("strings/en.txt", "A: Bread EOK\nB: Tea EOK");
    let folder = folder.file("strings/PT.txt", "a: Pão EOK").file("strings/de.txt", "A: Brot EOK");
    let mut studio = folder.studio();
    let ids = [0, 1].map(|nth| TextId::from_index(id(nth)));
    for (code, expected) in [(b"en", "Bread"), (b"pt", "Pão"), (b"de", "Brot"), (b"fr", "Bread")] {
        let in_rules = studio.tick(Buttons::NONE, move |tick| {
            let mut settings = tick.load_settings();
            settings.language = pockstep::pack::Language::new(code);
            tick.save_settings(&settings).unwrap();
            tick.content().text(ids[0])
        });
        assert_eq!(in_rules, "Bread");
        let shot = studio.draw(move |frame| {
            assert_eq!(ids.map(|id| frame.content().text(id)), [expected, "Tea"]);
            frame.text(ids[0], (0, 0));
        });
        assert!(shot.pixels == studio.draw(move |frame| _ = frame.text(expected, (0, 0))).pixels);
    }
}

#[test]
fn a_translation_with_an_unknown_key_letter_or_name_is_refused() {
    for (name, text, words) in [
        (
            "pt",
            "\nHelo: Olá EOK",
            "/pt.txt:2: `helo` is not a key of strings/en.txt\nhelp: did you mean `hello`?",
        ),
        ("pl", "Hello: Cześć EOK", "/pl.txt:1: `hello` has `ś` (U+015B), which no font has"),
        ("polish", "", "/polish.txt: is not named after a language"),
    ] {
        let folder = Folder::new().file("strings/en.txt", "Hello: Hello? EOK");
        folder.file(&format!("strings/{name}.txt"), text).assert_refused(words);
    }
}

#[test]
fn an_accent_that_is_apart_from_its_letter_is_joined_to_it() {
    let pack = Folder::new().file("strings/en.txt", "Bread: Pa\u{303}o EOK").build().unwrap();
    assert_eq!(pack.text(TextId::from_index(id(0))), "P\u{e3}o");
}

#[test]
fn a_translation_that_swallows_the_next_string_is_refused() {
    let folder = Folder::new().file("strings/en.txt", "Help: Keys EOK\nQuit: Leave EOK");
    let folder = folder.file("strings/pt.txt", "\nHelp: Teclas\nQuit: Sair EOK");
    folder.assert_refused("/pt.txt:2: `help` runs on into `quit`");
    let folder = folder.file("strings/pt.txt", "Help: Teclas\nQuit: B EOK\nQuit: Sair EOK");
    assert!(folder.build().is_ok());
}
