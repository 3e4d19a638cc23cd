use pockstep::collision::Rect;
use pockstep::prelude::*;

use crate::files::ase::*;
use crate::pictures::shown;
use crate::studio::{Folder, Studio, id};

pockstep::content!(mod art in "tests/end_to_end/art");

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn studio() -> Studio {
    assert_eq!(include_bytes!("art/hero.aseprite")[..], hero(), "art/ holds what `hero` writes");
    Studio::new(pockstep_content::build(&CONTENT, None).unwrap())
}

fn dot(layer: i32, x: i32, colour: [u8; 4]) -> Vec<u8> {
    cel(layer, [x, 0, 0], [1, 1], &colour)
}

#[test]
fn tags_play_with_their_frame_times_and_directions() {
    let mut studio = studio();
    let cases: [(SpriteId, &[u16]); 5] = [
        (art::HERO, &[1, 2, 2, 3, 3, 3, 4]),
        (art::HERO_WALK, &[1, 2, 2, 3, 3, 3]),
        (art::HERO_BACK, &[4, 3, 3, 3, 2, 2]),
        (art::HERO_SWAY, &[1, 2, 2, 3, 3, 3, 2, 2]),
        (art::HERO_SWAY_2, &[4, 3, 3, 3, 2, 2, 3, 3, 3]),
    ];
    for (sheet, colours) in cases {
        assert_eq!(studio.pack().duration(sheet), Ticks(colours.len() as u32));
        for (age, &colour) in (0..).map(Ticks).zip(colours.repeat(2).iter()) {
            let shot =
                studio.draw(move |frame| _ = frame.sprite(sheet, Vec2::px(20, 20)).animate(age));
            // The pivot is at (4, 8), and at (2, 8) in the last frame.
            let dot = (if colour == 4 { 20 } else { 18 }, 15);
            shot.assert_is("dot", |x, y| ((x, y) == dot).then_some(colour));
            let first = colours.iter().min().unwrap();
            assert_eq!(studio.pack().frame_at(sheet, age), colour - first);
        }
    }
}

#[test]
fn slices_are_boxes_and_points_from_the_pivot_by_frame() {
    let pack = studio().pack();
    let sword = |sheet, frame| pack.slice(sheet, frame, art::slice::SWORD);
    let has_sword = [0, 1, 2, 3, 99].map(|frame| sword(art::HERO, frame).is_some());
    assert_eq!(has_sword, [false, true, true, false, false]);
    let slice = sword(art::HERO_BACK, 0).unwrap();
    assert_eq!(slice.bounds, Rect { min: Vec2::px(1, -7), max: Vec2::px(4, -5) });
    assert_eq!(slice.pivot, Vec2::px(4, -6));
    let placed = slice.flip_x(true).at(Vec2::px(10, 10));
    assert_eq!(placed.bounds, Rect { min: Vec2::px(6, 3), max: Vec2::px(9, 5) });
    assert_eq!(placed.pivot, Vec2::px(6, 4));
    assert_eq!(sword(SpriteId::BLANK, 0), None);
    let plain = Folder::new().file("a.jpg", crate::files::jpg(1)).build().unwrap();
    assert_eq!(plain.slice(SpriteId::from_index(id(0)), 0, art::slice::SWORD), None);
}

#[test]
fn hidden_layers_groups_opacity_modes_and_z_indices_flatten() {
    let chunks = vec![
        layer(VISIBLE, IMAGE, 0, 0, 255),
        layer(0, GROUP, 0, 0, 255),
        layer(VISIBLE, IMAGE, 1, 0, 255),
        layer(VISIBLE | REFERENCE, IMAGE, 0, 0, 255),
        layer(VISIBLE, GROUP, 0, 0, 128),
        layer(VISIBLE, IMAGE, 1, 0, 255),
        layer(VISIBLE, IMAGE, 0, 16, 255),
        layer(VISIBLE, IMAGE, 0, 0, 64),
        layer(VISIBLE, IMAGE, 0, 0, 255),
        cel(0, [-1, 0, 0], [7, 1], &RED.repeat(7)),
        dot(2, 0, BLUE),
        dot(3, 1, BLUE),
        dot(5, 2, BLUE),
        dot(6, 3, BLUE),
        dot(7, 4, BLUE),
        cel(8, [5, 0, -8], [2, 1], &BLUE.repeat(2)),
    ];
    let mix = |red: u16, blue: u16| Some(red | blue << 10);
    // A group's opacity counts only in a file that says so.
    for (flags, in_group) in [(1, mix(0, 31)), (3, mix(15, 16))] {
        let bytes = file([8, 1], 32, flags, &[(100, chunks.clone())]);
        let (red, blue) = (mix(31, 0), mix(0, 31));
        let expected = [red, red, in_group, mix(31, 31), mix(23, 8), red, blue, None];
        assert_eq!(shown(&bytes, 0).unwrap(), expected);
    }
}

pub fn tiled() -> Vec<u8> {
    let mut chunks = Vec::from(reds());
    chunks.extend([
        tileset(&[0, 0, 0, 0, 1, 2, 3, 4]),
        layer(VISIBLE, TILEMAP, 0, 0, 255),
        tilemap(0, &[1, 0, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29 | 1 << 31]),
    ]);
    file([10, 2], 8, 1, &[(100, chunks), (100, vec![link(0, [0; 3], 0)])])
}

#[test]
fn tilemaps_flip_and_linked_cels_repeat() {
    let rows = [1, 2, 0, 0, 2, 1, 3, 4, 3, 1, 3, 4, 0, 0, 4, 3, 1, 2, 4, 2];
    for frame in 0..2 {
        assert_eq!(shown(&tiled(), frame).unwrap(), rows.map(|index| (index > 0).then_some(index)));
    }
    assert!(shown(&tiled(), 2).unwrap_err().contains("has no frame 2"));
}

#[test]
fn grey_is_read_and_a_background_layer_has_no_clear_index() {
    let one = |bits, flags, pixels: &[u8]| {
        let mut chunks = Vec::from(reds());
        chunks.extend([layer(flags, IMAGE, 0, 0, 255), cel(0, [0; 3], [2, 1], pixels)]);
        shown(&file([2, 1], bits, 1, &[(100, chunks)]), 0).unwrap()
    };
    assert_eq!(one(16, VISIBLE, &[8, 255, 8, 0]), [Some(0x421), None]);
    assert_eq!(one(8, VISIBLE, &[0, 20]), [None, Some(20)]);
    assert_eq!(one(8, VISIBLE | BACKGROUND, &[0, 20]), [Some(0), Some(20)]);
}

#[test]
fn frames_in_maps_are_an_animated_background() {
    let folder = Folder::new().file("maps/sea.ase", hero());
    folder.assert_refused("has 4 frames; a map can have 64, all as long");
    let mut studio = folder.file("content.toml", "[\"maps/sea.ase\"]\nticks = 1").studio();
    let mut colours = [0; 4].map(|_| {
        studio.tick(Buttons::default(), |_| ());
        studio.draw(|frame| _ = frame.layer(Layer::Far, MapId::from_index(id(0)))).at(2, 3)
    });
    colours.sort_unstable();
    assert_eq!(colours, [1, 2, 3, 4]);
}

#[test]
fn sizes_past_the_limits_are_refused_before_they_are_unpacked() {
    let refused = |size, cel| {
        let chunks = vec![layer(VISIBLE, IMAGE, 0, 0, 255), cel];
        shown(&file(size, 32, 1, &[(100, chunks)]), 0).unwrap_err()
    };
    assert!(refused([65535, 65535], dot(0, 0, RED)).contains("the limit is 16 million pixels"));
    let vast = cel(0, [0; 3], [65535, 65535], &RED);
    assert!(refused([8, 8], vast).contains("the limit of 64 million pixels"));
    assert!(refused([8, 8], cel(0, [0; 3], [1, 1], &[0; 9999])).contains("is damaged"));
    assert!(refused([8, 8], link(0, [0; 3], 0)).contains("linked to one that is missing"));
    let clash = Folder::new().file("hero.ase", hero()).file("hero-walk.jpg", crate::files::jpg(1));
    clash.assert_refused("its id `hero_walk` is also the id of");
}
