//! The how-to-play card.

use pockstep::prelude::*;

use crate::art::{self, text};

const LINES: [(SpriteId, TextId); 5] = [
    (art::POWER, text::HELP_POWER),
    (art::REPAIR, text::HELP_REPAIR),
    (art::METEOR_SMALL, text::HELP_METEOR),
    (art::DRONE, text::HELP_RAM),
    (art::SKULL, text::HELP_BOSS),
];

pub(crate) fn draw(frame: &mut Frame, age: Ticks) {
    let now = frame.now();
    frame.panel(Cells::new(1, 1, 28, 18));
    frame.text(text::HELP, (WIDTH / 2, 13)).heading().centred().ink(Ink::Gold);
    frame.text(text::HELP_KEYS, (WIDTH / 2, 32)).centred().ink(Ink::Blue);
    for ((sprite, words), y) in
        LINES.into_iter().take(crate::lines_shown(age)).zip((58..).step_by(19))
    {
        frame.sprite(sprite, (27, y)).animate(now).on_top();
        frame.text(words, (41, y - 7));
    }
}
