//! The how-to-play cards.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::Cue;

use super::{is_accepted, is_cancelled};
use crate::art::{self, text};

type Card = (TextId, [(SpriteId, TextId); 7]);

const CARDS: [Card; 3] = [
    (
        text::HELP,
        [
            (art::ICON_MOVE, text::HELP_TAP),
            (art::CURSOR, text::HELP_BOX),
            (art::ICON_CANCEL, text::HELP_CANCEL),
            (art::ICON_ARMY, text::HELP_TOUR),
            (art::ICON_BUILD, text::HELP_WHEEL),
            (art::ICON_PAUSE, text::HELP_PAUSE),
            (art::ICON_MAP, text::HELP_MOUSE),
        ],
    ),
    (
        text::HELP_COLONY,
        [
            (art::ICON_MINER, text::HELP_MINER),
            (art::ICON_GATE, text::HELP_GATE),
            (art::ICON_BARRACKS, text::HELP_BARRACKS),
            (art::ICON_FACTORY, text::HELP_FACTORY),
            (art::ICON_AIRPAD, text::HELP_AIRPAD),
            (art::ICON_LAB, text::HELP_LAB),
            (art::ICON_TOWER, text::HELP_TOWER),
        ],
    ),
    (
        text::HELP_COUNTERS,
        [
            (art::ICON_TROOPER, text::HELP_TROOPER),
            (art::ICON_LANCER, text::HELP_LANCER),
            (art::ICON_BUGGY, text::HELP_BUGGY),
            (art::ICON_TANK, text::HELP_TANK),
            (art::ICON_WASP, text::HELP_WASP),
            (art::ICON_MORTAR, text::HELP_MORTAR),
            (art::ICON_COLOSSUS, text::HELP_COLOSSUS),
        ],
    ),
];
/// The victim in each line of the last card that has one.
const BEATEN: [SpriteId; 6] = [
    art::ICON_WASP,
    art::ICON_TANK,
    art::ICON_TROOPER,
    art::ICON_BUGGY,
    art::ICON_TANK,
    art::ICON_TOWER,
];

#[derive(Clone, Copy, State)]
pub(crate) struct Help {
    card: u8,
    age: Ticks,
}

impl Help {
    /// True when the player has closed it.
    pub(crate) fn update(&mut self, tick: &mut Tick, mouse: &Mouse) -> bool {
        self.age.count_up();
        let is_next = is_accepted(tick, mouse) || tick.pad(0).pressed(Buttons::RIGHT);
        if is_cancelled(tick, mouse) || is_next && usize::from(self.card) + 1 >= CARDS.len() {
            Cue::Back.play(tick);
            return true;
        }
        if is_next || self.card > 0 && tick.pad(0).pressed(Buttons::LEFT) {
            *self = Self {
                card: if is_next { self.card + 1 } else { self.card - 1 },
                age: Ticks::ZERO,
            };
            Cue::Choose.play(tick);
        }
        false
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let (title, lines) = &CARDS[usize::from(self.card) % CARDS.len()];
        frame.panel(Cells::new(0, 0, 30, 20));
        frame.text(*title, (WIDTH / 2, 6)).heading().centred().ink(Ink::Gold);
        frame
            .text(format_args!("{}/{} ▶", self.card + 1, CARDS.len()), (232, 8))
            .right()
            .ink(Ink::Blue);
        // The lines come one by one, which spreads the work of setting them.
        for (index, &(icon, words)) in lines.iter().enumerate().take(self.age.0 as usize / 2) {
            let y = 34 + 18 * index as i32;
            frame.sprite(icon, (16, y)).on_top();
            if let Some(&victim) = BEATEN.get(index).filter(|_| *title == text::HELP_COUNTERS) {
                frame.sprite(victim, (222, y)).flip_x(true).palette(art::TEAM_2).on_top();
            }
            frame.text(words, (29, y - 7));
        }
    }
}
