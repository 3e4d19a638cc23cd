use pockstep::prelude::*;
use pockstep::video::Pen;

use crate::studio::{Art, Folder, id};

/// A map of a few dozen tiles, mirrored at random, in three sets of colours.
pub fn terrain(width: i32, height: i32, seed: u32) -> Art {
    let sets = [0, 1, 2].map(|set| Art::noise(8 * 12, 8, 15, seed * 3 + set));
    Art::new(width, height, |x, y| {
        let mut cell = Random::new(seed ^ (x / 8 + y / 8 * 4096) as u32);
        let (flip_x, flip_y) = (7 * cell.below(2) as i32, 7 * cell.below(2) as i32);
        let left = 8 * cell.below(12) as i32;
        cell.pick(&sets).unwrap().at(left + ((x % 8) ^ flip_x), (y % 8) ^ flip_y)
    })
}

fn map(nth: u16) -> MapId {
    MapId::from_index(id(nth))
}

#[test]
fn a_map_of_any_size_streams_wherever_the_camera_goes() {
    for (width, height) in [(96, 64), (8, 8), (1000, 696), (162, 145)] {
        let art = terrain(width, height, 1);
        let mut studio = Folder::new().picture("maps/a.png", &art).studio();
        let (mut random, mut camera) = (Random::new(width as u32), Point::zero());
        let (mut repeats, mut waves) = (false, false);
        for step in 0..150 {
            let reach = *random.pick(&[1, 9, 9, 70, 300]).unwrap();
            camera += Point::new(random.range(-reach..=reach), random.range(-reach..=reach));
            camera =
                camera.component_max(Point::new(-300, -200)).component_min(Point::new(1000, 700));
            repeats ^= random.chance(8);
            waves ^= random.chance(8);
            let wave = move |y: i32| if waves { (y * 37 + step) as i8 } else { 0 };
            let shot = studio.draw(move |frame| {
                frame.camera(camera);
                let layer = frame.layer(Layer::Middle, map(0));
                let layer = if repeats { layer.repeat() } else { layer };
                if waves {
                    layer.scroll_lines(wave);
                }
            });
            assert!(shot.usage.layer_tiles <= 37 || width % 8 != 0, "mirror images are merged");
            let size = studio.pack().map_size(map(0));
            shot.assert_is(&format!("{width}x{height} at {camera}, {repeats} {waves}"), |x, y| {
                let (x, y) = (camera.x + x + i32::from(wave(y)), camera.y + y);
                if repeats {
                    art.at(x.rem_euclid(size.x), y.rem_euclid(size.y))
                } else {
                    art.at(x, y)
                }
            });
        }
    }
}

#[test]
fn four_layers_stack_with_parallax_and_a_sprite_between_any_two() {
    let arts = [1, 2, 3, 4].map(|seed| terrain(400, 240, seed));
    let sprite = Art::noise(64, 64, 15, 9);
    let folder =
        (0..4).fold(Folder::new(), |folder, n| folder.picture(&format!("maps/m{n}.png"), &arts[n]));
    let mut studio = folder.picture("s.png", &sprite).studio();
    const LAYERS: [Layer; 4] = [Layer::Far, Layer::Middle, Layer::Near, Layer::Front];
    for behind in 1..=4 {
        let shot = studio.draw(move |frame| {
            frame.camera((40, 20));
            for (nth, layer) in (0..).zip(LAYERS) {
                frame.layer(layer, map(nth)).parallax(Fx::ratio(nth.into(), 2));
            }
            let sprite = frame.sprite(SpriteId::from_index(id(4)), (100, 100));
            _ = match LAYERS.get(behind) {
                Some(&layer) => sprite.behind(layer),
                None => sprite.on_top(),
            };
        });
        shot.assert_is(&format!("behind {behind}"), |x, y| {
            let mut stack: Vec<_> =
                (0..).zip(&arts).map(|(n, art)| art.at(x + 20 * n, y + 10 * n)).collect();
            stack.insert(behind, sprite.at(x - 28, y - 48));
            stack.into_iter().flatten().next_back()
        });
    }
}

#[test]
fn animated_tiles_follow_the_clock_and_are_copied_only_when_they_change() {
    let art = Art::new(16, 24, |x, y| Some(if x < 8 { 99 } else { 1 + y as u16 / 8 }));
    let settings = "[\"maps/a.png\"]\nframes = 3\nticks = 5";
    let mut studio =
        Folder::new().picture("maps/a.png", &art).file("content.toml", settings).studio();
    for time in 0..40 {
        let shot =
            studio.draw(move |frame| _ = frame.layer(Layer::Far, map(0)).animate(Ticks(time)));
        assert_eq!((shot.at(0, 0), shot.at(8, 0), shot.at(0, 8)), (99, 1 + time as u16 / 5 % 3, 0));
        assert_eq!(shot.usage.copy_cycles > 0, time % 5 == 0);
    }
}

#[test]
fn a_tint_spares_panels_and_a_total_fade_spares_nothing() {
    let mut studio = Folder::new().picture("maps/a.png", &Art::new(8, 8, |_, _| Some(16))).studio();
    let mut draw = |tint, fade| {
        studio.draw(move |frame| {
            frame.backdrop(Colour::rgb(0x008000));
            frame.layer(Layer::Far, map(0));
            frame.panel(Cells::centred(10, 10));
            frame.tint(Colour::BLACK, tint);
            frame.fade(Colour::WHITE, fade);
        })
    };
    let (plain, tinted) = (draw(Fx::ZERO, Fx::ZERO), draw(Fx::HALF, Fx::ZERO));
    assert_eq!([plain.at(0, 0), plain.at(9, 9)], [16, 16 << 5]);
    assert_eq!(
        [tinted.at(0, 0), tinted.at(9, 9), tinted.at(120, 80)],
        [8, 8 << 5, plain.at(120, 80)]
    );
    draw(Fx::HALF, Fx::ONE).assert_is("white", |_, _| Some(0x7FFF));
    assert!(draw(Fx::ZERO, Fx::ZERO).pixels == plain.pixels);
}

#[test]
fn a_canvas_is_painted_again_only_when_its_inputs_change() {
    let strip = Art::new(16, 1, |x, _| Some(100 + x as u16));
    let mut studio = Folder::new().picture("palettes/a.png", &strip).studio();
    for (width, is_new) in [(5, true), (5, false), (19, true)] {
        let shot = studio.draw(move |frame| {
            let palette = PaletteId::from_index(id(0));
            frame.canvas(Layer::Near, Cells::new(2, 1, 3, 2), palette, &width, |canvas, &width| {
                canvas.fill(1, 6, width, 4, Pen(7));
            });
        });
        let is_inside = |x, y| (17..17 + width).contains(&x) && (14..18).contains(&y);
        shot.assert_is("bar", |x, y| is_inside(x, y).then_some(107));
        assert_eq!(shot.usage.copy_cycles > 0, is_new);
    }
}

#[test]
fn a_map_over_a_limit_is_refused_with_place_count_and_limit() {
    let gaudy =
        Art::new(32, 16, |x, y| Some(if x >= 24 && y >= 8 { (x + y * 8) as u16 % 19 } else { 1 }));
    let folder = Folder::new().picture("maps/a.png", &gaudy);
    folder.assert_refused("/maps/a.png: tile at (3, 1) uses 19 colours; a tile can have 15");
    let folder = folder.picture("maps/a.png", &Art::noise(264, 256, 15, 1));
    folder.assert_refused("has 1057 different tiles; a map can have 1024");
    let folder = folder.picture(
        "maps/a.png",
        &Art::new(256, 8, |x, y| Some((x + y % 2 * 256).min(x / 8 * 8 + 262) as u16)),
    );
    folder.assert_refused("needs more than 16 palettes");
    folder
        .file("maps/a.png", b"\xFF\xD8\xFF\xE0 a JPG")
        .assert_refused("/maps/a.png: is not a JPG");
}

#[test]
fn a_grid_shows_the_pieces_that_it_is_told_whatever_the_layer_showed_before() {
    for side in [8, 16] {
        let art = terrain(side, 12 * side, 2);
        let mut studio = Folder::new().picture("maps/a.png", &art).studio();
        let mut random = Random::new(side as u32);
        for step in 0..20 {
            let camera = Point::new(random.range(-99..=99), random.range(-99..=99));
            // The sheet has no piece 12.
            let piece = move |x: i32, y: i32| (x * 5 + y * 3 + step).rem_euclid(13);
            let shot = studio.draw(move |frame| {
                frame.camera(camera);
                let mut grid = frame.grid(Layer::Front, map(0));
                for (x, y) in (-50..50).flat_map(|x| (-50..50).map(move |y| (x, y))) {
                    grid.put(x, y, piece(x, y) as usize);
                }
            });
            shot.assert_is(&format!("{side} at {camera}"), |x, y| {
                let at = camera + Point::new(x, y);
                let piece = piece(at.x.div_euclid(side), at.y.div_euclid(side));
                art.at(at.x.rem_euclid(side), piece * side + at.y.rem_euclid(side))
            });
            let shot = studio.draw(|frame| _ = frame.layer(Layer::Front, map(0)));
            shot.assert_is("a map after it", |x, y| art.at(x, y));
        }
    }
}
