use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use pockstep::prelude::*;
use pockstep_content::preview::{self, Options};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::studio::{Art, Folder, Shot};
use crate::{folder, layer, level, map, strip, tileset};

fn shot(folder: &Folder, camera: (i32, i32)) -> Shot {
    folder.studio().draw(move |frame| {
        frame.camera(camera);
        frame.level::<()>(level());
    })
}

/// The pixel of [`strip`]'s tile `number` when that has its corner at the origin.
fn tile(art: &Art, number: i32, x: i32, y: i32) -> Option<u16> {
    art.at(8 * (number - 1) + x, y).filter(|_| (0..8).contains(&x))
}

#[test]
fn every_encoding_shows_all_eight_flips_in_xml_and_json() {
    let gids: Vec<u32> = (0..8).map(|flips| flips << 29 | 2).collect();
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd = compress_to_vec(bytes.as_slice(), CompressionLevel::Fastest);
    let csv = gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",\r\n");
    let elements: String = gids.iter().map(|gid| format!(r#"<tile gid="{gid}"/>"#)).collect();
    let mut xml =
        vec![format!(r#"<data encoding="csv">{csv}</data>"#), format!("<data>{elements}</data>")];
    let mut json = vec![format!(r#""data": [{csv}]"#)];
    for (name, packed) in [
        ("", bytes),
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
    ] {
        let text = base64::engine::general_purpose::STANDARD.encode(packed);
        xml.push(format!("<data encoding='base64' compression='{name}'>\n {text}\n</data>"));
        json.push(format!(r#""encoding": "base64", "compression": "{name}", "data": "{text}""#));
    }
    let xml = xml.iter().map(|data| {
        let body = format!(r#"{}<layer width="4" height="2">{data}</layer>"#, tileset(""));
        ("maps/a.tmx", format!("\u{feff}<!DOCTYPE map SYSTEM \"map.dtd\">{}", map(&body)))
    });
    // Tiled has written `version` as a number and as a string.
    let forms = [("maps/a.tmj", "1.2"), ("maps/a.json", "\"1.10\"")].into_iter().cycle();
    let json = json.iter().zip(forms).map(|(data, (name, version))| {
        let text = format!(
            r#"{{"version": {version}, "width": 4.0, "height": "2", "tilewidth": 8, "tileheight": 8,
            "tilesets": [{{"firstgid": 1, "source": "..\\Sets\/set.json"}}],
            "layers": [{{"type": "tilelayer", "width": 4, "height": 2, {data}}}]}}"#
        );
        (name, text)
    });
    let (art, set) =
        (strip(), r#"{"tilewidth": 8, "tileheight": 8, "image": "..\/maps\/strip.png"}"#);
    for (name, text) in xml.chain(json) {
        let folder = Folder::new()
            .picture("maps/strip.png", &art)
            .file(name, &text)
            .file("sets/set.json", set);
        assert_eq!(
            pockstep_index::scan(folder.0.path()).unwrap().len(),
            1,
            "only the map has an id"
        );
        let shot = shot(&folder, (0, 0));
        assert_eq!(shot.usage.layer_tiles, 3, "mirror images are merged");
        shot.assert_is(&text, |x, y| {
            let flips = Some(x / 8 + y / 8 * 4).filter(|_| x < 32 && y < 16)?;
            let (x, y) = ((x % 8) ^ (7 * (flips >> 2)), (y % 8) ^ (7 * (flips >> 1 & 1)));
            if flips & 1 == 1 { tile(&art, 2, y, x) } else { tile(&art, 2, x, y) }
        });
    }
}

#[test]
fn a_map_smaller_than_the_screen_draws_whole_wherever_its_camera_is_sent() {
    let csv = Vec::from_iter((0..96).map(|cell| (1 + cell % 12 % 4).to_string())).join(",");
    let text = map(&(tileset("") + &layer("", &csv)));
    let folder = folder(&text.replace(r#"width="4" height="2""#, r#"width="12" height="8""#));
    let (art, size) = (strip(), folder.build().unwrap().level::<()>(level()).size());
    for target in [Vec2::px(0, 0), Vec2::px(95, 63), Vec2::px(900, -900)] {
        let mut camera = Camera::BLANK;
        camera.jump_to(target, size);
        let corner: Point = camera.into();
        assert!((-144..=0).contains(&corner.x) && (-96..=0).contains(&corner.y), "{corner}");
        shot(&folder, corner.into()).assert_is("12x8", |x, y| {
            let (x, y) = (x + corner.x, y + corner.y);
            art.at(x % 32, y % 8).filter(|_| (0..96).contains(&x) && (0..64).contains(&y))
        });
    }
}

#[test]
fn margin_spacing_and_a_colour_key_are_as_in_tiled() {
    // Three columns, with no spacing or margin after the last.
    let art = Art::new(1 + 3 * 8 + 2 * 2, 1 + 2 * 8 + 2, |x, y| Some(1 + ((x + 3 * y) % 7) as u16));
    let set = r#"<tileset firstgid="1" tilewidth="8" tileheight="8" margin="1" spacing="2"><image source="b.png" trans="080000"/></tileset>"#;
    let text = map(&(set.to_owned() + &layer("", "3,4,0,0,0,0,0,0")));
    let folder = Folder::new().picture("b.png", &art).file("a.tmx", text);
    shot(&folder, (0, 0)).assert_is("spaced", |x, y| {
        let pixel = match (x, y) {
            (..8, ..8) => art.at(21 + x, 1 + y),
            (..16, ..8) => art.at(1 + x - 8, 11 + y),
            _ => None,
        };
        pixel.filter(|&colour| colour != 1)
    });
}

#[test]
fn a_large_tile_of_a_collection_rises_from_its_cell_by_its_offset() {
    let tree = Art::noise(13, 21, 9, 2);
    let set = r#"<tileset firstgid="5"><tileoffset x="-2" y="3"/><tile id="7"><image source="tree.png"/></tile></tileset>"#;
    let folder = folder(&map(&(tileset("") + set + &layer("", "0,0,0,0,0,12,0,0"))))
        .picture("maps/tree.png", &tree);
    shot(&folder, (0, -10)).assert_is("tree", |x, y| tree.at(x - 6, y - 10 + 2));
}

#[test]
fn groups_hand_down_offsets_and_visibility_and_many_layers_are_flattened() {
    let one =
        |number: i32| layer(&format!("offsetx='{number}'"), &format!("{number},0,0,0,0,0,0,0"));
    let hidden =
        format!("<group visible='0'>{}</group>", layer("opacity='0.5'", "1,1,1,1,1,1,1,1"));
    let body = format!(
        "{}<group offsety='5'>{}{}</group>{}{}{hidden}",
        tileset(""),
        one(1),
        one(2),
        one(3),
        one(4)
    );
    let art = strip();
    let shot = shot(&folder(&map(&body)), (0, 0));
    shot.assert_is("stacked", |x, y| {
        (1..=4).rev().find_map(|n| tile(&art, n, x - n, y - if n < 3 { 5 } else { 0 }))
    });
    assert_eq!(shot.usage.layer_palettes, 1);
}

#[test]
fn an_image_layer_repeats_one_way_with_parallax() {
    let sky = Art::noise(20, 16, 9, 3);
    let body = r#"<imagelayer offsety="4" repeatx="1" parallaxx="0.5"><image source="sky.png"/></imagelayer>"#;
    let folder = Folder::new().picture("sky.png", &sky).file("a.tmx", map(body));
    // The layer is in its place when the middle of the view is at the origin.
    for (camera, moved) in [(-120, 0), (30, 75)] {
        shot(&folder, (camera, 0))
            .assert_is("sky", |x, y| sky.at((camera + x - moved).rem_euclid(20), y - 4));
    }
}

#[test]
fn an_infinite_map_starts_at_its_top_left_chunk() {
    let body = r#"<layer><data encoding="csv"><chunk x="-15" y="16" width="2" height="1">0,3</chunk></data></layer>"#;
    let (art, text) = (strip(), map(&(tileset("") + body)).replace("<map", "<map infinite='1'"));
    let folder = folder(&text);
    shot(&folder, (0, 0)).assert_is("chunk", |x, y| tile(&art, 3, x - 16, y));
    assert_eq!(folder.build().unwrap().level::<()>(level()).size(), Point::new(128, 128));
}

#[test]
fn each_animated_tile_keeps_its_own_times_also_where_two_are_flattened() {
    let set = tileset(
        r#"<tile id="0"><animation><frame tileid="1" duration="50"/><frame tileid="0" duration="100"/></animation></tile>
        <tile id="2"><animation><frame tileid="2" duration="33"/><frame tileid="3" duration="33"/></animation></tile>"#,
    );
    let near = "<properties><property name='layer' value='near'/></properties>";
    let layers = layer("", "1,1,0,0,0,0,0,0") + &layer("", "0,3,3,0,0,0,0,0");
    let folder = folder(&map(&format!("{set}<group>{near}{layers}</group>")));
    let (art, mut studio) = (strip(), folder.studio());
    for age in (0..40).chain([1000, 7]) {
        let (slow, fast) = (if age % 9 < 3 { 2 } else { 1 }, if age % 4 < 2 { 3 } else { 4 });
        let expected = |x: i32, y| {
            let over = tile(&art, fast, x % 8, y).filter(|_| (8..24).contains(&x));
            over.or(tile(&art, slow, x % 8, y).filter(|_| x < 16))
        };
        studio
            .draw(move |frame| frame.level_at::<()>(level(), Ticks(age)))
            .assert_is(&format!("at {age}"), expected);
        let options = Options { frame: age as usize, quantize: false };
        let image = preview::map(&folder.0.path().join("maps/a.tmx"), &options).unwrap();
        assert!((0..).zip(image.pixels).all(|(i, pixel)| pixel == expected(i % 32, i / 32)));
    }
}

#[test]
fn a_layer_can_be_in_front_of_the_sprites() {
    let (art, white) = (strip(), Art::new(16, 8, |_, _| Some(0x7FFF)));
    let front = layer("", "0,1,0,0,0,0,0,0")
        .replace("<data", "<properties><property name='Layer' value='Front'/></properties><data");
    let folder = folder(&map(&(tileset("") + &layer("", "1,0,0,0,0,0,0,0") + &front)))
        .picture("b.png", &white);
    let shot = folder.studio().draw(|frame| {
        frame.level::<()>(level());
        frame.sprite(SpriteId::from_index(crate::id(1)), (8, 4));
    });
    shot.assert_is("front", |x, y| tile(&art, 1, x - 8, y).or(white.at(x, y)));
}
