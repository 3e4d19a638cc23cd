//! Displays that are not 240x160.

use pockstep::embedded_graphics::prelude::{Point, Size};
use pockstep::embedded_graphics::primitives::{PointsIter, Rectangle};

use super::*;

fn channels(colour: Rgb565) -> [f64; 3] {
    [colour.r(), colour.g(), colour.b()].map(f64::from)
}

/// The mean colour of what the pixel `at` covers of `picture`, when that is shown at `size`.
fn area_mean(picture: &[Rgb565], size: Size, at: Point) -> [f64; 3] {
    let shares = |at: i32, old: f64, new: u32| {
        let [from, to] = [at, at + 1].map(|edge| f64::from(edge) * old / f64::from(new));
        let share = move |old: f64| ((old + 1.0).min(to) - old.max(from)) / (to - from);
        (from as usize..to.ceil() as usize).map(move |old| (old, share(old as f64)))
    };
    let mut mean = [0.0; 3];
    for (y, height) in shares(at.y, 160.0, size.height) {
        for (x, width) in shares(at.x, 240.0, size.width) {
            let colour = channels(picture[y * 240 + x]);
            mean = [0, 1, 2].map(|channel| mean[channel] + colour[channel] * width * height);
        }
    }
    mean
}

#[test]
fn the_picture_is_centred_on_black_and_each_pixel_is_the_mean_of_what_it_covers() {
    // Rounding twice can be one step out. Where edges fall between 32nds of a pixel, it is more.
    let cases = [
        ((320, 240), (40, 40), (240, 160), 0.0),
        ((241, 1000), (0, 420), (240, 160), 0.0),
        ((120, 80), (0, 0), (120, 80), 1.0),
        ((160, 128), (0, 10), (160, 107), 3.0),
        ((128, 128), (0, 21), (128, 85), 3.0),
        ((240, 135), (18, 0), (203, 135), 3.0),
        ((135, 240), (0, 75), (135, 90), 3.0),
        ((239, 160), (0, 0), (239, 159), 3.0),
        ((96, 64), (0, 0), (96, 64), 3.0),
    ];
    let mut pair = Pair::<Gallery>::new(pack(&gallery::CONTENT), Bench::default());
    let tour = inputs("examples/replays/gallery/tour.replay");
    for (inputs, case) in tour.chunks(15).zip(cases.iter().cycle()) {
        let &((width, height), corner, size, steps) = case;
        let mut display = Display::new(width, height);
        display.bounds.top_left = Point::new(-7, 3);
        pair.frame(inputs, &mut display).unwrap();

        let area = Rectangle::new(corner.into(), size.into());
        let picture = in_rgb565(pair.desktop.picture());
        let places = Rectangle::new(Point::zero(), display.bounds.size).points();
        for (at, &found) in places.zip(&display.pixels) {
            if !area.contains(at) {
                assert_eq!(found, Rgb565::BLACK, "{case:?} at {at}");
                continue;
            }
            let mean = area_mean(&picture, area.size, at - area.top_left);
            let mut errors = channels(found).into_iter().zip(mean).map(|(a, b)| (a - b).abs());
            assert!(errors.all(|error| error <= steps), "{case:?} at {at}: {found:?}, {mean:?}");
        }
    }
}

#[test]
fn a_display_of_any_size_is_covered_and_a_flat_colour_stays_as_it_is() {
    #[derive(pockstep::State)]
    struct White;

    impl Game for White {
        fn update(&mut self, _: &mut pockstep::Tick) {}

        fn draw(&self, frame: &mut pockstep::Frame) {
            frame.backdrop(pockstep::video::Colour::WHITE);
        }
    }

    let mut pair = Pair::<White>::new(pack(&moth::CONTENT), Bench::default());
    for (width, height) in (0..=241).map(|width| (width, 161)).chain((0..=160).map(|h| (240, h))) {
        let mut display = Display::new(width, height);
        pair.frame(&[Input::default()], &mut display).unwrap();
        let count = |colour| display.pixels.iter().filter(|&&pixel| pixel == colour).count();
        let (white, black) = (count(Rgb565::WHITE), count(Rgb565::BLACK));
        let scale = (f64::from(width) / 240.0).min(f64::from(height) / 160.0).min(1.0);
        let [across, down] = [240.0, 160.0].map(|side| (side * scale + 0.501) as usize);
        assert_eq!(
            (white, white + black),
            (across * down, display.pixels.len()),
            "{width}x{height}"
        );
    }
}
