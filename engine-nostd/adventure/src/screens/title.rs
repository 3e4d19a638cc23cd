//! The title, and the choice of a save slot.

use pockstep::prelude::*;
use pockstep::save::LoadError;
use pockstep::ui::{Answer, Confirm, Cue, Key, Menu, Row};

use super::SettingsMenu;
use crate::plate;
use crate::progress::Progress;
use crate::tables::{Rules, or};
use crate::world::draw_hearts;

/// How many games can be saved.
pub const SLOTS: u8 = 3;
const PANEL: Cells = Cells::new(2, 8, 26, 10);
/// Where the menu puts its first row in that panel.
const FIRST_ROW_Y: i32 = 70;

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Summary {
    Empty,
    /// Only erasing frees it.
    Unreadable,
    /// A newer build saved it, so it can be neither played nor erased.
    Newer,
    Saved {
        title: TextId,
        max_health: u8,
        minutes: u16,
        is_won: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Page {
    Cover,
    Slots,
    Erasing,
    Confirming(u8, Confirm),
    Settings(SettingsMenu),
}

#[derive(Clone, Copy)]
enum Choice {
    Slot(u8),
    Erase,
    Settings,
}

/// What the player chose at the title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleAnswer {
    /// To play in a slot.
    Play {
        /// From 0.
        slot: u8,
        /// Nothing is saved there.
        is_new: bool,
    },
    /// To go back to the launcher.
    Exit,
}

/// The title screen. A blank one is at its start.
#[derive(State)]
pub struct Title {
    page: Page,
    menu: Menu,
    summaries: [Summary; SLOTS as usize],
    /// How many slots have been read. It reads one a tick.
    read: u8,
    /// A slot, or the settings, fell back to the last good copy.
    has_damage: bool,
    is_storage_newer: bool,
}

impl Title {
    /// Whether it has got past the first press.
    pub fn shows_slots(&self) -> bool {
        self.page != Page::Cover
    }

    /// Follows pad 0 for a tick. It reads the slots through `scratch`.
    pub fn update(
        &mut self,
        tick: &mut Tick,
        rules: &Rules,
        scratch: &mut Progress,
    ) -> Option<TitleAnswer> {
        if self.read < SLOTS {
            self.summaries[usize::from(self.read)] = summarise(tick, rules, self.read, scratch);
            (self.has_damage, self.is_storage_newer) = (tick.save_damaged(), tick.save_newer());
            self.read += 1;
        }
        match &mut self.page {
            Page::Cover if tick.pad(0).pressed(Key::Accept) => {
                Cue::Choose.play(tick);
                self.page = Page::Slots;
            }
            Page::Cover => {
                return (tick.pad(0).pressed(Key::Back) && tick.has_launcher())
                    .then_some(TitleAnswer::Exit);
            }
            Page::Slots | Page::Erasing if self.read == SLOTS => return self.choose(tick, rules),
            Page::Slots | Page::Erasing => {}
            Page::Confirming(slot, confirm) => {
                let (slot, is_sure) = (*slot, confirm.update(tick, 0)?);
                if is_sure && tick.erase_slot::<Progress>(slot).is_ok() {
                    self.summaries[usize::from(slot.min(SLOTS - 1))] = Summary::Empty;
                }
                self.page = Page::Slots;
            }
            Page::Settings(menu) => {
                menu.update(tick, &rules.words, TextId::BLANK)?;
                self.page = Page::Slots;
            }
        }
        None
    }

    /// Draws it.
    pub fn draw(&self, frame: &mut Frame, rules: &Rules) {
        let (words, now, middle) = (&rules.words, frame.now(), WIDTH / 2);
        frame.backdrop(Colour::rgb(0x18_2848));
        frame.layer(Layer::Far, rules.title_picture).animate(now);
        if rules.logo == SpriteId::BLANK {
            frame.text(rules.title, (middle, 26)).heading().centred().ink(Ink::Gold);
        } else {
            frame.sprite(rules.logo, (middle, 34)).animate(now);
        }
        if self.shows_slots() {
            frame.tint(Colour::BLACK, Fx::ratio(3, 8));
        }
        match self.page {
            Page::Cover => {
                let has_word = words.begin != TextId::BLANK;
                plate::draw(
                    frame,
                    if has_word { frame.content().text(words.begin) } else { "Ⓐ" },
                    16,
                );
            }
            Page::Confirming(_, confirm) => confirm.draw(frame, words.erase_sure),
            Page::Settings(menu) => {
                menu.draw(frame, Cells::new(4, 8, 22, 10), words, TextId::BLANK)
            }
            Page::Slots | Page::Erasing => self.draw_slots(frame, rules),
        }
    }

    fn draw_slots(&self, frame: &mut Frame, rules: &Rules) {
        self.menu.draw(frame, PANEL, &self.rows(rules));
        for (slot, summary) in (0..).zip(&self.summaries) {
            let y = FIRST_ROW_Y + 13 * slot;
            let &Summary::Saved { max_health, minutes, is_won, .. } = summary else {
                frame.text(format_args!("{}", slot + 1), (216, y)).right().ink(Ink::Grey);
                continue;
            };
            let star = if is_won { "★ " } else { "" };
            let time = format_args!("{star}{}:{:02}", minutes / 60, minutes % 60);
            frame.text(time, (216, y)).right().ink(Ink::Blue);
            draw_hearts(frame, rules.looks.heart, Point::new(154, y + 7), 2, 2);
            frame.text(format_args!("{}", max_health.div_ceil(2)), (160, y));
        }
        let words = &rules.words;
        let (note, ink) = match self.page {
            Page::Erasing => (words.erase, Ink::Red),
            _ if self.is_storage_newer || self.has_damage => {
                let trouble = if self.is_storage_newer { words.newer } else { words.save_damaged };
                return plate::warn(frame, or(trouble, words.damaged), 20 - plate::ROWS);
            }
            _ => (words.keys, Ink::White),
        };
        frame.text(note, (WIDTH / 2, 145)).centred().ink(ink);
    }

    fn choose(&mut self, tick: &mut Tick, rules: &Rules) -> Option<TitleAnswer> {
        let (is_erasing, rows) = (self.page == Page::Erasing, self.rows(rules));
        self.page = match self.menu.update(tick, 0, &rows)? {
            Answer::Chose(Choice::Slot(slot)) => match self.summaries[usize::from(slot)] {
                Summary::Newer => {
                    Cue::Refuse.play(tick);
                    Page::Slots
                }
                Summary::Empty if is_erasing => Page::Slots,
                summary if is_erasing || summary == Summary::Unreadable => {
                    Page::Confirming(slot, Confirm::BLANK)
                }
                summary => {
                    return Some(TitleAnswer::Play { slot, is_new: summary == Summary::Empty });
                }
            },
            Answer::Chose(Choice::Erase) if !is_erasing => {
                self.menu.reset();
                Page::Erasing
            }
            Answer::Chose(Choice::Settings) => Page::Settings(SettingsMenu::BLANK),
            _ if is_erasing => Page::Slots,
            _ => Page::Cover,
        };
        None
    }

    fn rows(&self, rules: &Rules) -> [Row<'static, Choice>; SLOTS as usize + 2] {
        let words = &rules.words;
        core::array::from_fn(|number| match self.summaries.get(number) {
            Some(summary) => {
                let label = match *summary {
                    Summary::Empty => words.new_game,
                    Summary::Unreadable => words.damaged,
                    Summary::Newer => or(words.newer, words.damaged),
                    Summary::Saved { title, .. } => title,
                };
                Row::action(Choice::Slot(number as u8), label)
            }
            None if number == usize::from(SLOTS) => Row::action(Choice::Erase, words.erase),
            None => Row::action(Choice::Settings, words.settings),
        })
    }
}

fn summarise(tick: &Tick, rules: &Rules, slot: u8, progress: &mut Progress) -> Summary {
    match tick.load_slot(slot, progress) {
        Ok(()) => {
            let map = rules.maps.id(progress.map).map(|id| tick.content().level(id).title);
            Summary::Saved {
                title: map.filter(|&title| title != TextId::BLANK).unwrap_or(rules.title),
                max_health: progress.max_health,
                minutes: (progress.time.0 / 3600).min(5999) as u16,
                is_won: progress.is_won,
            }
        }
        Err(LoadError::Missing) => Summary::Empty,
        Err(LoadError::Newer) => Summary::Newer,
        Err(_) => Summary::Unreadable,
    }
}
