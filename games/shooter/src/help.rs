//! The two how-to-play cards.

use pockstep::prelude::*;

use crate::art::{self, text};

const CONTROLS: [(SpriteId, TextId); 6] = [
    (art::HURT_BOX, text::HELP_DOT),
    (art::FOCUS, text::HELP_FOCUS),
    (art::CHAIN_ICON, text::HELP_CHAIN),
    (art::DRONE, text::HELP_RAM),
    (art::SKULL, text::HELP_BOSS),
    (art::LIFE_ICON, text::HELP_JOIN),
];

const PICKUPS: [(SpriteId, TextId); 7] = [
    (art::POWER, text::HELP_POWER),
    (art::PICKUP_SPREAD, text::HELP_SPREAD),
    (art::PICKUP_LANCE, text::HELP_LANCE),
    (art::PICKUP_SEEKER, text::HELP_SEEKER),
    (art::PICKUP_BOMB, text::HELP_BOMB),
    (art::REPAIR, text::HELP_REPAIR),
    (art::PICKUP_LIFE, text::HELP_LIFE),
];

pub(crate) fn draw_controls(frame: &mut Frame, age: Ticks) {
    draw_card(frame, age, text::HELP, &CONTROLS);
    frame.text(text::HELP_KEYS, (WIDTH / 2, 26)).centred().ink(Ink::Blue);
}

pub(crate) fn draw_pickups(frame: &mut Frame, age: Ticks) {
    draw_card(frame, age, text::HELP_PICKUPS, &PICKUPS);
}

/// The lines stand on the bottom of the card.
fn draw_card(frame: &mut Frame, age: Ticks, title: TextId, lines: &[(SpriteId, TextId)]) {
    const LINE_PX: i32 = 17;
    let (now, top) = (frame.now(), 159 - LINE_PX * lines.len() as i32);
    frame.panel(Cells::new(1, 0, 28, 20));
    frame.text(title, (WIDTH / 2, 7)).heading().centred().ink(Ink::Gold);
    frame.text("Ⓐ▶", (WIDTH - 16, 7)).right();
    for (index, &(sprite, words)) in (0..).zip(lines).take(crate::lines_shown(age)) {
        let y = top + LINE_PX * index;
        frame.sprite(sprite, (24, y)).animate(now).on_top();
        frame.text(words, (37, y - 7));
    }
}
