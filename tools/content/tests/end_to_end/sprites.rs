use pockstep::prelude::*;

use crate::studio::{Art, Folder, id};

fn sheet(nth: u16) -> SpriteId {
    SpriteId::from_index(id(nth))
}

#[test]
fn a_sprite_of_any_size_draws_whole_anywhere_and_either_way_round() {
    let mut random = Random::new(4);
    for seed in 0..40 {
        let limit = *random.pick(&[9, 40, 150]).unwrap();
        let art = Art::noise(random.range(1..=limit), random.range(1..=limit), 15, seed);
        let pivot = Point::new(random.range(-9..=40), random.range(-9..=40));
        let settings = format!("[\"a.png\"]\npivot = [{}, {}]", pivot.x, pivot.y);
        let mut studio =
            Folder::new().picture("a.png", &art).file("content.toml", settings).studio();
        for _ in 0..8 {
            let at = Point::new(random.range(-80..=320), random.range(-80..=240));
            let (flip_x, flip_y) = (random.chance(50), random.chance(50));
            let shot = studio
                .draw(move |frame| _ = frame.sprite(sheet(0), at).flip_x(flip_x).flip_y(flip_y));
            let mask = studio.pack().mask(sheet(0), 0).at(at.into()).flip_x(flip_x).flip_y(flip_y);
            shot.assert_is(&format!("seed {seed} at {at}"), |x, y| {
                let along = |offset: i32, flip| if flip { -1 - offset } else { offset };
                let pixel =
                    art.at(pivot.x + along(x - at.x, flip_x), pivot.y + along(y - at.y, flip_y));
                assert_eq!(
                    mask.contains(Vec2::px(x, y)),
                    pixel.is_some(),
                    "the mask at ({x}, {y})"
                );
                pixel
            });
        }
    }
}

#[test]
fn a_sprite_turns_clockwise_and_scales_about_its_pivot() {
    // Two spots, far enough apart to be two hardware sprites.
    let spot = |x, y, at: i32| (at..at + 6).contains(&x) && (5..11).contains(&y);
    let art = Art::new(80, 16, |x, y| spot(x, y, 2).then_some(1).or(spot(x, y, 72).then_some(2)));
    let mut studio = Folder::new().picture("a.png", &art).studio();
    for degrees in (0..360).step_by(15) {
        for (scale, flip) in [(Fx::ONE, false), (Fx::int(2), false), (Fx::ratio(3, 4), true)] {
            let angle = Angle::degrees(degrees);
            let shot = studio.draw(move |frame| {
                frame.sprite(sheet(0), (120, 80)).flip_x(flip).rotate(angle).scale(scale);
            });
            let reach = angle.direction() * scale * if flip { -35 } else { 35 };
            for (offset, colour) in [(-reach, 1), (reach, 2), (Vec2::ZERO, 0)] {
                let Point { x, y } = (Vec2::px(120, 80) + offset).floor();
                assert_eq!(shot.at(x, y), colour, "{degrees} degrees at scale {scale}");
            }
        }
    }
}

#[test]
fn frames_are_picked_looped_or_played_once_and_can_have_their_own_colours() {
    let art = Art::new(24, 8, |x, y| Some((1 + x / 8 * 100 + y) as u16));
    let settings = "[\"A.PNG\"]\nFrame = [8, 8]\nticks = 7\npivot = [0, 0]";
    let mut studio = Folder::new().picture("a.png", &art).file("content.toml", settings).studio();
    assert_eq!((studio.pack().frames(sheet(0)), studio.pack().duration(sheet(0))), (3, Ticks(21)));
    for time in (0..50).chain(65_500..65_536) {
        let shot = studio.draw(move |frame| {
            frame.sprite(sheet(0), (0, 0)).animate(Ticks(time));
            frame.sprite(sheet(0), (8, 0)).animate_once(Ticks(time));
            frame.sprite(sheet(0), (16, 0)).frame(time as u16);
        });
        let expected = [time / 7 % 3, (time / 7).min(2), time.min(2)];
        assert_eq!(
            [0, 8, 16].map(|x| u32::from(shot.at(x, 7))),
            expected.map(|frame| 8 + frame * 100)
        );
    }
}

#[test]
fn later_sprites_are_on_top_unless_ordered_and_a_swap_recolours() {
    let folder = Folder::new().picture("a.png", &Art::new(8, 8, |_, _| Some(1)));
    let folder = folder.picture("b.png", &Art::new(8, 8, |_, _| Some(2)));
    let mut studio = folder.picture("palettes/c.png", &Art::new(2, 1, |_, _| Some(3))).studio();
    let shot = studio.draw(|frame| {
        for (x, order) in [(4, 0), (12, 1)] {
            frame.sprite(sheet(0), (x, 4)).order(order);
            frame.sprite(sheet(1), (x, 4));
        }
        frame.sprite(sheet(0), (20, 4)).palette(PaletteId::from_index(id(2)));
        frame.sprite(SpriteId::BLANK, (28, 4));
    });
    assert_eq!([0, 8, 16, 24].map(|x| shot.at(x, 0)), [2, 1, 3, 0]);
}

#[test]
fn an_indexed_picture_keeps_its_indices_even_where_colours_are_equal() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 2, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_palette([0, 0, 0, 8, 0, 0, 9, 0, 0].as_slice());
    encoder.set_trns([0].as_slice());
    encoder.write_header().unwrap().write_image_data(&[0b1001_0000]).unwrap();
    let strip = Art::new(3, 1, |x, _| Some(10 * x as u16));
    let mut studio = Folder::new().file("a.png", bytes).picture("palettes/b.png", &strip).studio();
    let shot = studio.draw(|frame| {
        frame.sprite(sheet(0), (1, 0));
        frame.sprite(sheet(0), (3, 0)).palette(PaletteId::from_index(id(1)));
    });
    assert_eq!(shot.pixels[..4], [1, 1, 20, 10]);
}

#[test]
fn mistakes_in_a_sheet_or_its_settings_are_named() {
    let folder = || Folder::new().picture("ship.png", &Art::noise(30, 16, 15, 1));
    for (settings, words) in [
        (
            "[\"ship.png\"]\nframe = [16, 16]",
            "/ship.png: is 30x16, which is not a whole number of 16x16",
        ),
        (
            "[\"ship.png\"]\nframe = [0, 16]",
            "/content.toml:2: item 1 of `frame` is `0`, which is out",
        ),
        (
            "[\"ship.png\"]\n\ntick = 3",
            ":3: `tick` is not a setting of ship.png\nhelp: did you mean `ticks`?",
        ),
        ("[\"shop.png\"]", "did you mean `ship.png`?"),
    ] {
        folder().file("content.toml", settings).assert_refused(words);
    }
    folder()
        .picture("gaudy.png", &Art::noise(16, 16, 17, 1))
        .assert_refused("frame 0 uses 17 colours");
    folder().file("sounds/Ship.wav", "").assert_refused("its id `ship` is also the id of ship.png");
    folder().file("2nd.png", "").assert_refused("its name cannot become an id");
}

#[test]
fn a_batch_is_a_call_for_each_place_however_many_and_however_changed() {
    let mut random = Random::new(6);
    // The second takes two hardware sprites.
    let arts = [Art::noise(13, 9, 15, 1), Art::noise(70, 6, 15, 2)];
    let mut studio = Folder::new().picture("a.png", &arts[0]).picture("b.png", &arts[1]).studio();
    let mut overflows = 0;
    for case in 0..120 {
        let mut crowd = |_| {
            let (count, spread) =
                *random.pick(&[(0, 0), (9, 40), (50, 30), (210, 0), (600, 900)]).unwrap();
            let place = |_| {
                Point::new(
                    random.range(-spread..=240 + spread),
                    random.range(-spread..=160 + spread),
                )
            };
            let places: Vec<Point> = (0..count).map(place).collect();
            (sheet(random.range(0..=1) as u16), random.bits(), places)
        };
        let crowds: Vec<_> = (0..3).map(&mut crowd).collect();
        let [single, batched] = [false, true].map(|is_batched| {
            let crowds = crowds.clone();
            studio.draw(move |frame| {
                frame.camera((3, -2));
                for (sheet, bits, places) in &crowds {
                    let change = |sprite: pockstep::video::SpriteMut| {
                        let sprite = sprite.flip_x(bits & 1 != 0).flash(bits & 6 == 0);
                        let sprite = sprite.rotate(Angle::degrees(30 * i32::from(bits & 24 == 0)));
                        // Which sprites a crowded frame drops early does not follow their order.
                        if crowds.iter().all(|crowd| crowd.2.len() <= 50) {
                            sprite.order((bits >> 5) as u8 % 3);
                        }
                    };
                    match (is_batched, bits & 1024 == 0) {
                        (false, _) => {
                            places.iter().for_each(|&at| change(frame.sprite(*sheet, at)))
                        }
                        (true, true) => change(frame.sprites(*sheet, places.iter().copied())),
                        (true, false) => {
                            let mut uncounted = places.iter().copied();
                            change(frame.sprites(*sheet, std::iter::from_fn(|| uncounted.next())));
                        }
                    }
                }
            })
        });
        assert!(single.pixels == batched.pixels, "case {case}");
        assert_eq!(single.usage.sprites, batched.usage.sprites, "case {case}");
        assert!(single.usage.limits().eq(batched.usage.limits()), "case {case}");
        overflows += single.usage.limits().count();
    }
    assert!((20..100).contains(&overflows), "{overflows}");
}
