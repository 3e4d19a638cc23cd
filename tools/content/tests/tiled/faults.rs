use pockstep::prelude::*;

use crate::studio::{Art, Folder};
use crate::{folder, layer, map, tileset};

#[test]
fn a_fault_is_named_with_its_place() {
    let good = map(&(tileset("") + "\n" + &layer("name='walls'", "1,2,3,4,1,2,3,4")));
    let csv = r#"encoding="csv">1,2,3,4,1,2,3,4"#;
    for (old, new, words) in [
        ("orthogonal", "isometric", "a.tmx:1: the map is isometric"),
        ("orthogonal", "hexagonal", "is hexagonal"),
        ("orthogonal", "staggered", "staggered"),
        ("2\" tilewidth=\"8", "2\" tilewidth=\"0", "has `tilewidth` 0; it must be from 1 to 1024"),
        ("p\" tilewidth=\"8", "p\" tilewidth=\"0", "a.tmx:2: tileset \"strip\" has `tilewidth` 0"),
        ("width=\"4\"", "width=\"5000\"", "40000x16 pixels; a map can have"),
        (
            "' width=\"4\" height=\"2",
            "' width=\"30000\" height=\"30000",
            "a layer can have 1048576",
        ),
        ("strip.png", "gone.png", "a.tmx:2: the image needs gone.png, which is missing"),
        ("firstgid", "source='a.tmx' firstgid", "holds a map, not a Tiled tileset"),
        ("firstgid=\"1", "firstgid=\"2", "layer \"walls\" has tile 1, which is in no tileset"),
        ("3,4<", "3,5<", "has no tile 4"),
        ("3,4<", "3<", "a.tmx:3: layer \"walls\" has too few tiles for 4x2"),
        ("3,4<", "3,x<", "`x` in place of a tile"),
        (csv, r#"encoding="base64" compression="zlib">AAAA"#, "has damaged tiles"),
        (csv, r#"encoding="base64" compression="lzma">AAAA"#, "unknown compression `lzma`"),
        ("name='walls'", "opacity='0.5'", "is 50% opaque"),
        ("</map>", "", "is not XML"),
        ("</map>", &"<group>".repeat(9999), "nest more than 32"),
        ("</map>", &("<objectgroup/>".repeat(64) + "</map>"), "is layer 65; a map can have 64"),
    ] {
        assert!(good.contains(old), "{old}");
        folder(&good.replacen(old, new, 1)).assert_refused(words);
    }
    Folder::new().file("a.tmj", "{\n\"layers\": [").assert_refused("a.tmj:2: is not JSON");
    let layers: String =
        (1..=4).map(|n| layer(&format!("parallaxx='{n}'"), "1,1,1,1,1,1,1,1")).collect();
    folder(&map(&(tileset("") + &layers)))
        .assert_refused("4 layers that scroll or repeat differently; there is room for 3");
}

#[test]
fn odd_xml_inside_an_object_is_an_error_with_its_line() {
    for (odd, words) in [
        ("<polyline/>", "has no points"),
        ("<polyline points='0,0 4'/>", "not two numbers"),
        ("<polyline points='0,0 a,b'/>", "not two numbers"),
        ("<polyline points='0,0'>", "is not XML"),
        ("<text>&nothing;</text>", "is not XML"),
    ] {
        let text = crate::data::cave().replacen(r#"<polyline points="0,0 4.5,-1"/>"#, odd, 1);
        let built = crate::data::with_template(folder(&text)).build_for(&crate::data::MANIFEST);
        let error = built.err().expect(odd);
        let is_placed = (9..=10).any(|line| error.contains(&format!("a.tmx:{line}")));
        assert!(is_placed && error.contains(words), "{odd}: {error}");
    }
}

#[test]
fn too_many_colours_are_refused_until_quantize_is_set() {
    let art = Art::new(32, 8, |x, y| Some(if x < 8 { 1 } else { 1 + (x + 8 * y) as u16 % 19 }));
    let folder = folder(&map(&(tileset("") + &layer("name='walls'", "1,1,1,1,1,1,2,1"))))
        .picture("maps/strip.png", &art);
    folder.assert_refused(
        "layer \"walls\", tile at (2, 1) uses 19 colours in 8x8 pixels; a tile can have 15",
    );
    assert!(folder.file("content.toml", "[\"maps/a.tmx\"]\nquantize = true").build().is_ok());
}

#[test]
fn too_many_tiles_are_counted() {
    let text = map(r#"<imagelayer><image source="b.png"/></imagelayer>"#);
    let folder = Folder::new().picture("b.png", &Art::noise(320, 256, 9, 1)).file("a.tmx", text);
    folder.assert_refused("has 1281 different 8x8 tiles; a map can have 1024");
}

#[test]
fn a_damaged_map_never_panics() {
    let (mut random, good) = (Random::new(1), crate::data::cave());
    let words: Vec<&str> = good.split('"').collect();
    let odd = ["", "0", "-1", "1e9", "NaN", "4294967295", "999999", "32760", "é", "a.tmx", "1,2"];
    let (mut folder, mut refused) = (crate::data::with_template(folder("")), 0);
    for _ in 0..300 {
        let mut words = words.clone();
        for _ in 0..2 {
            let value = 1 + 2 * random.below(words.len() as u32 / 2) as usize;
            words[value] = random.pick(&odd).unwrap();
        }
        folder = folder.file("maps/a.tmx", words.join("\""));
        refused += u32::from(folder.build_for(&crate::data::MANIFEST).is_err());
    }
    assert!((100..300).contains(&refused), "{refused}");
}

#[test]
fn objects_are_counted_before_they_copy_their_templates() {
    let objects = format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(16_385));
    let error = folder(&map(&objects)).build_for(&crate::data::MANIFEST).err().unwrap();
    assert!(error.contains("past the limit of 16384 objects"), "{error}");
}
