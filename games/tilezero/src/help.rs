//! The three how-to-play cards.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Cue, Key, stepped};
use tilezero_rules::Tile;

use crate::art::{self, text};
use crate::{Screen, decor, menus};

/// Some words, with their top and their width in pixels.
type Paragraph = (TextId, i32, i32);

/// The heading of each page, and its paragraphs.
pub(crate) const PAGES: [(TextId, [Paragraph; 3]); 3] = [
    (
        text::HELP_LINES,
        [(text::HELP_COLOUR, 30, 208), (text::HELP_SHAPE, 66, 208), (text::HELP_TURN, 104, 208)],
    ),
    (
        text::HELP_POINTS,
        [(text::HELP_LENGTH, 32, 112), (text::HELP_SIX, 83, 104), (text::HELP_OUT, 106, 208)],
    ),
    (
        text::HELP_BUTTONS,
        [
            (text::HELP_KEYS_LAY, 38, 184),
            (text::HELP_KEYS_MENU, 70, 184),
            (text::HELP_MOUSE, 96, 184),
        ],
    ),
];

#[derive(State)]
pub(crate) struct Help {
    page: u8,
    age: Ticks,
}

impl Help {
    pub(crate) fn update(&mut self, tick: &mut Tick, mouse: &Mouse) -> Option<Screen> {
        self.age.count_up();
        let is_next = tick.pad(0).pressed(Key::Accept) || mouse.clicked().is_some();
        let is_last = usize::from(self.page) + 1 == PAGES.len();
        if tick.pad(0).pressed(Key::Back) || mouse.cancelled() || (is_next && is_last) {
            Cue::Back.play(tick);
            return Some(Screen::Title);
        }
        let step = if is_next { 1 } else { menus::sideways(tick) };
        if step != 0 {
            let page = stepped(self.page.into(), step, PAGES.len()) as u8;
            *self = Self { page, age: Ticks::ZERO };
            Cue::Move.play(tick);
        }
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let (heading, paragraphs) = PAGES[usize::from(self.page)];
        decor::wallpaper(frame);
        frame.panel(Cells::new(1, 1, 28, 17));
        frame.text(heading, (WIDTH / 2, 12)).heading().centred().ink(Ink::Gold);
        frame.text(text::HELP_NEXT, (WIDTH / 2, 145)).centred().ink(Ink::Blue);
        frame
            .text(format_args!("{}/{}", self.page + 1, PAGES.len()), (222, 14))
            .right()
            .ink(Ink::Blue);
        // They come one by one, which spreads the work of setting them over several frames.
        for (words, y, width_px) in paragraphs.into_iter().take(self.age.0 as usize / 2) {
            frame.text(words, (17, y)).wrap(width_px);
        }
        let mut show = |colour, shape, at: (i32, i32)| {
            frame.sprite(art::TILE, at).frame(Tile::new(colour, shape).index().into()).on_top();
        };
        match self.page {
            0 => (0..6).for_each(|index| {
                show(3, index, (80 + 16 * i32::from(index), 54));
                show(index, 4, (80 + 16 * i32::from(index), 90));
            }),
            1 => {
                (0..6).for_each(|shape| show(4, shape, (136 + 16 * i32::from(shape), 90)));
                show(0, 0, (152, 58));
                show(0, 1, (168, 58));
                show(1, 3, (184, 42));
                show(0, 3, (184, 58));
                frame.sprite(art::CURSOR, (184, 58)).on_top();
                frame.text("3+2", (198, 51)).ink(Ink::Gold);
            }
            _ => {
                show(2, 3, (213, 50));
                frame.sprite(art::CURSOR, (213, 50)).on_top();
                frame.sprite(art::BAG, (213, 77)).on_top();
                frame.sprite(art::BUTTON, (205, 96)).on_top();
                frame.sprite(art::BUTTON, (205, 112)).frame(1).on_top();
            }
        }
    }
}
