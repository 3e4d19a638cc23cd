//! The pages that are only pictures.

use pockstep::prelude::*;

use super::art::{self, text};

/// A map that is larger than video memory's screens, under blended clouds.
pub(super) fn layers(frame: &mut Frame, kite: Vec2, clock: Ticks) {
    let farthest = frame.content().map_size(art::MEADOW) - Point::new(WIDTH, HEIGHT);
    frame.camera((kite - Vec2::px(120, 68)).clamp(Vec2::ZERO, farthest.into()));
    frame.layer(Layer::Far, art::MEADOW).animate(clock);
    let clouds = frame.layer(Layer::Near, art::CLOUDS).repeat().parallax(Fx::ratio(3, 2));
    clouds.scroll((clock.0 as i32 / 4, 0)).blended();
    frame.blend(Blend::new(Fx::ratio(10, 16), Fx::ratio(6, 16)));
    frame.sprite(art::KITE, kite).animate(clock).behind(Layer::Near);
}

/// Each line scrolled by itself, as the light turns to dusk and back.
pub(super) fn waves(frame: &mut Frame, clock: Ticks) {
    let time = clock.0 as i32;
    let meadow = frame.layer(Layer::Far, art::MEADOW).repeat().scroll((time, 40 + time / 2));
    meadow.animate(clock).scroll_lines(|y| ((Angle(900) * (y + time)).sin() * 12).round() as i8);
    frame.tint(Colour::rgb(0x402878), (Angle(160) * time).sin().abs() >> 1);
}

pub(super) fn sprites(frame: &mut Frame, clock: Ticks) {
    let turn = Angle(400) * clock.0 as i32;
    let pulse = Fx::ratio(5, 4) + turn.sin() * Fx::ratio(3, 4);
    frame.layer(Layer::Far, art::CLOUDS).repeat().scroll((clock.0 as i32 / 2, 0));
    for (index, x) in (0..4).zip((30..).step_by(36)) {
        frame
            .sprite(art::KITE, (x, 24))
            .animate(clock)
            .flip_x(index & 1 != 0)
            .flip_y(index & 2 != 0);
    }
    frame.sprite(art::KITE, (200, 24)).blended();
    frame.sprite(art::KITE, (30, 88)).rotate(turn);
    frame.sprite(art::KITE, (200, 88)).flip_x(true).rotate(-turn).scale(pulse);

    // Drawn in any order, and sorted by how low they are.
    frame.sprite(art::KEY, (112, 88)).order(88);
    for index in 0..12 {
        let way = (turn + Angle::degrees(30) * index).direction();
        let at = Vec2::new(way.x * 40, way.y * 10) + Vec2::px(112, 88);
        let ball = frame.sprite(art::BALL, at).order(at.y.floor() as u8);
        if index % 2 == 1 {
            ball.palette(art::MINT);
        }
    }
}

pub(super) fn words(frame: &mut Frame) {
    frame.panel(Cells::new(2, 0, 26, 17));
    frame.text("Olá, café!", (WIDTH / 2, 8)).heading().centred().ink(Ink::Gold);
    frame.text(text::LEFT, (26, 30)).wrap(170);
    frame.text(text::CENTRE, (WIDTH / 2, 63)).centred().wrap(188).ink(Ink::Green);
    frame.text(text::RIGHT, (214, 96)).right().wrap(120).ink(Ink::Blue);
}
