use pockstep::prelude::*;
use pockstep::text::PALETTE;
use pockstep::video::Limit;

use crate::maps::terrain;
use crate::studio::{Art, Folder, Studio, id};

const SHEETS: u16 = 24;

/// Three maps, then sheets that each have their own palette; every other one is large.
fn crowded() -> Folder {
    let folder = Folder::new().picture("maps/a.png", &terrain(320, 200, 1));
    let folder = folder.picture("maps/b.png", &Art::noise(240, 256, 15, 2));
    let folder = folder.picture("maps/c.png", &Art::noise(200, 200, 15, 3));
    (0..SHEETS).fold(folder, |folder, nth| {
        let side = if nth % 2 == 0 { 8 } else { 100 };
        folder.picture(&format!("s{nth:02}.png"), &Art::noise(side, side, 15, nth.into()))
    })
}

fn sheet(nth: u16) -> SpriteId {
    SpriteId::from_index(id(3 + nth))
}

/// Anything at all, often too much of it. Its parts last for different numbers of frames.
fn anything(frame: &mut Frame, number: u32) {
    let spot = |random: &mut Random| (random.range(-40..=280), random.range(-40..=200));
    let mut random = Random::new(number / 5);
    for layer in [Layer::Far, Layer::Middle, Layer::Near, Layer::Front] {
        let area =
            Cells::new(random.below(20) as u8, 3, random.below(31) as u8, random.below(21) as u8);
        let map = MapId::from_index(id(random.below(3) as u16));
        match random.below(8) {
            0 => _ = frame.layer(layer, map).scroll((number as i32 * 3, 0)).repeat(),
            1 => _ = frame.layer(layer, map).scroll_lines(|y| y as i8),
            2 => _ = frame.layer(layer, map).blended(),
            3 => frame.panel(area),
            4 => frame.canvas(layer, area, PALETTE, &(number / 2), |canvas, &size| {
                canvas.fill(3, 3, size as i32 % 50, 40, Ink::Gold.into());
            }),
            _ => {}
        }
    }
    let mut random = Random::new(number / 2 + 1000);
    let (kinds, first, turns) = (1 + random.below(20), random.below(24), random.below(60));
    for _ in 0..*random.pick(&[0, 5, 20, 300]).unwrap() {
        let nth = (first + random.below(kinds)) as u16 % SHEETS;
        let sprite = frame.sprite(sheet(nth), spot(&mut random)).order(random.below(2) as u8);
        let sprite = if random.chance(turns) { sprite.rotate(random.angle()) } else { sprite };
        if random.chance(2) {
            sprite.blended();
        }
    }
    let mut random = Random::new(number / 3 + 2000);
    frame.preload(sheet(random.below(24) as u16));
    for _ in 0..*random.pick(&[0, 3, 12, 80]).unwrap() {
        let count = if random.chance(20) { number } else { random.below(200) };
        frame.text(
            format_args!("{count} {:.1$}", "bottles of pop", count as usize % 15),
            spot(&mut random),
        );
    }
    frame.tint(Colour::WHITE, Fx::ratio(random.range(-8..=8), 16));
    frame.fade(Colour::BLACK, Fx::ratio(random.range(-90..=24), 16));
}

#[test]
fn the_picture_and_its_limits_never_depend_on_earlier_frames() {
    let mut warm = crowded().studio();
    let mut cold = Studio::new(warm.pack());
    let mut seen = Vec::new();
    for number in 0..700 {
        cold.forget();
        let [warm, cold] =
            [&mut warm, &mut cold].map(|studio| studio.draw(move |f| anything(f, number)));
        let limits: Vec<Limit> = cold.usage.limits().collect();
        assert_eq!(warm.usage.limits().collect::<Vec<_>>(), limits, "frame {number}");
        warm.assert_is(&format!("frame {number}, {limits:?}"), |x, y| Some(cold.at(x, y)));
        seen.extend(limits.iter().map(|&limit| limit as u8));
    }
    seen.sort_unstable();
    seen.dedup();
    assert_eq!(seen.len(), 7, "every limit is tried, but only {seen:?} were");
}

#[test]
fn the_backmost_sprites_go_first_and_those_off_screen_cost_nothing() {
    let mut studio = crowded().studio();
    let place = |nth: i32| (4 + nth % 30 * 8, 4 + nth / 30 * 8);
    for count in [128, 129, 500] {
        let shot = studio.draw(move |frame| {
            for nth in 0..count {
                frame.sprite(sheet(0), place(nth));
                frame.sprite(sheet(1), (1000 + nth, 80));
            }
        });
        assert_eq!(shot.usage.limits().eq([Limit::Sprites]), count > 128);
        assert_eq!((shot.usage.sprites, shot.usage.sprite_tiles), (128, 1));
        let shows = |(x, y): (i32, i32)| (x - 4..x + 4).any(|x| shot.at(x, y) != 0);
        assert!((0..count).all(|nth| shows(place(nth)) == (nth >= count - 128)));
    }
}

#[test]
fn too_much_copying_is_late_unless_it_is_behind_a_total_fade() {
    let scene = |fade, is_shown| {
        move |frame: &mut Frame| {
            frame.layer(Layer::Far, MapId::from_index(id(1)));
            frame.layer(Layer::Near, MapId::from_index(id(2)));
            for nth in [1, 3, 5] {
                if is_shown {
                    _ = frame.sprite(sheet(nth), (99, 99))
                } else {
                    frame.preload(sheet(nth))
                }
            }
            frame.fade(Colour::BLACK, fade);
        }
    };
    let mut studio = crowded().studio();
    assert!(studio.draw(scene(Fx::ZERO, true)).usage.is_late());
    studio.forget();
    assert!(!studio.draw(scene(Fx::ONE, false)).usage.is_late());
    assert_eq!(studio.draw(scene(Fx::ZERO, true)).usage.copy_cycles, 0);
}

#[test]
fn tiles_with_the_same_colours_share_a_palette_in_whatever_order_they_use_them() {
    let art = Art::new(160, 8, |x, y| {
        let (tile, set) = (x / 8, x / 8 % 2);
        Some((100 * (1 + set) + (tile + x % 8 + 8 * y) % 15) as u16)
    });
    let mut studio = Folder::new().picture("maps/a.png", &art).studio();
    let shot = studio.draw(|frame| _ = frame.layer(Layer::Far, MapId::from_index(id(0))));
    shot.assert_is("twenty tiles in two sets of colours", |x, y| art.at(x, y));
    assert_eq!(shot.usage.layer_palettes, 2);
}
