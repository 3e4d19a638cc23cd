//! The compositor against a plain model of the hardware.

mod model;
mod scenes;

use model::Model;
use pockstep::math::Random;
use pockstep::target::{COLUMN_CELLS, HEIGHT, Screen, VIDEO_WORDS, VideoMemory, WIDTH};
use pockstep_compositor::{BAND_LINES, BANDS, Band, Compositor, to_rgb565};

fn holding(memory: &[u32]) -> Box<Compositor> {
    let mut compositor = Box::new(Compositor::NEW);
    compositor.stage(0, VIDEO_WORDS).copy_from_slice(memory);
    compositor
}

fn picture(compositor: &mut Compositor, screen: &Screen) -> Vec<u16> {
    let mut picture = [0; WIDTH * HEIGHT];
    compositor.paint(screen, &mut picture);
    picture.to_vec()
}

#[test]
fn random_screens_match_the_model() {
    let mut late_lines = 0;
    for seed in 0..150 {
        let random = &mut Random::new(seed);
        let (memory, screen) = (scenes::memory(random), scenes::screen(random));
        let picture = picture(&mut holding(&memory), &screen);
        let model = Model { screen: &screen, memory: &memory };
        for (y, line) in (0..).zip(picture.chunks(WIDTH)) {
            let (sprites, had_time) = model.sprites_on(y);
            late_lines += usize::from(!had_time);
            for (x, &colour) in (0..).zip(line) {
                assert_eq!(colour, model.pixel(&sprites, x, y), "seed {seed}, at ({x}, {y})");
            }
        }
    }
    assert!(late_lines > 500, "only {late_lines} lines ran out of sprite time");
}

#[test]
fn bands_in_any_order_are_the_picture_in_rgb565_whatever_the_screen_holds() {
    for seed in 0..100 {
        let random = &mut Random::new(seed);
        let (mut compositor, screen) = (holding(&scenes::memory(random)), scenes::noise(random));
        let expected: Vec<_> =
            picture(&mut compositor, &screen).into_iter().map(to_rgb565).collect();
        let (mut painter, mut band) = (compositor.painter(&screen), Band::BLACK);
        for number in (0..BANDS).rev() {
            painter.paint(number, &mut band);
            let part = &expected[number * BAND_LINES * WIDTH..][..BAND_LINES * WIDTH];
            assert!(band.lines.as_flattened() == part, "seed {seed}, band {number}");
        }
    }
}

#[test]
fn a_line_has_time_for_76_sprites_of_16_pixels() {
    let (mut compositor, mut screen) = (holding(&[0x1111_1111; VIDEO_WORDS]), Screen::BLANK);
    (screen.control, screen.sprite_count, screen.palettes[16][0]) = (0x1040, 128, 31 << 16);
    for (x, entry) in (0..).zip(&mut screen.sprites) {
        *entry = [x << 16 | 1 << 30, 0];
    }
    let picture = picture(&mut compositor, &screen);
    assert_eq!(picture[..WIDTH].iter().rposition(|&colour| colour == 31), Some(75 + 15));
}

#[test]
fn a_column_wraps_at_the_bottom_of_its_screen() {
    let mut compositor = holding(&[0; VIDEO_WORDS]);
    compositor.copy(512, &[0x0007_0007]);
    compositor.column(512, 1, 31, &std::array::from_fn::<_, COLUMN_CELLS, _>(|n| n as u16 + 1));
    let words = compositor.stage(512, 512);
    assert_eq!([31, 0, 19, 20].map(|row| words[row * 16]), [1 << 16, 2 << 16 | 7, 21 << 16, 0]);
}
