//! The menu on Start: the items, the map with the goal, and the settings.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::table::Name;
use pockstep::ui::Cue;

use super::{SettingsMenu, chart};
use crate::progress::MAX_HELD;
use crate::tables::{Item, Rules};
use crate::world::{World, draw_hearts};

const COLUMNS: usize = 8;
const PITCH: Point = Point::new(27, 19);
const PAGE: Cells = Cells::new(0, 3, 30, 11);
const FOOT: Cells = Cells::new(0, 14, 30, 6);
/// How wide the text at the foot can be, in two lines.
pub(crate) const FOOT_PX: i32 = WIDTH - 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Page {
    Map,
    Items,
    Settings,
}

/// How the menu was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAnswer {
    /// Play on.
    Resume,
    /// Save, and go to the title.
    Quit,
}

/// The game's menu. R turns its pages.
#[derive(State)]
pub struct GameMenu {
    page: Page,
    /// How long the page has shown. Its text comes in over a few ticks, so that none is long.
    age: u8,
    items: Vec<(Name, TableId<Item>), MAX_HELD>,
    cursor: u8,
    goal: TextId,
    settings: SettingsMenu,
}

impl GameMenu {
    /// Opens it, on the map.
    pub fn open(&mut self, content: &Pack, world: &World) {
        self.reset();
        let rules = world.rules(content);
        self.goal = rules.strings.id(world.progress().goal).unwrap_or(TextId::BLANK);
        self.list_items(content, rules, world);
    }

    /// Follows pad 0 for a tick.
    pub fn update(&mut self, tick: &mut Tick, world: &mut World) -> Option<MenuAnswer> {
        let (pad, rules) = (tick.pad(0), world.rules(tick.content()));
        self.age = self.age.saturating_add(1);
        if pad.pressed(Buttons::START | Buttons::B) {
            Cue::Back.play(tick);
            return Some(MenuAnswer::Resume);
        }
        if pad.pressed(Buttons::R) {
            self.page = [Page::Items, Page::Settings, Page::Map][self.page as usize];
            self.age = 0;
            Cue::Move.play(tick);
        } else if self.page == Page::Items {
            self.choose_item(tick, rules, world);
        } else if self.page == Page::Settings {
            return self
                .settings
                .update(tick, &rules.words, rules.words.save_quit)
                .map(|_| MenuAnswer::Quit);
        }
        None
    }

    /// Draws it over the world's ground.
    pub fn draw(&self, frame: &mut Frame, world: &World) {
        let rules = world.rules(frame.content());
        let words = &rules.words;
        world.draw_ground(frame);
        frame.camera((0, 0));
        frame.tint(
            Colour::rgb(0x10_1830),
            if self.page == Page::Map { Fx::ratio(3, 4) } else { Fx::ZERO },
        );
        frame.panel(Cells::new(0, 0, 30, 3));
        for (page, label, x) in [
            (Page::Map, words.map, 38),
            (Page::Items, words.items, 104),
            (Page::Settings, words.settings, 174),
        ] {
            frame.text(label, (x, 5)).centred().ink(if page == self.page {
                Ink::Gold
            } else {
                Ink::Grey
            });
        }
        frame.text("Ⓡ▶", (232, 5)).right();
        match self.page {
            Page::Map => self.draw_map(frame, rules, world),
            Page::Items => self.draw_items(frame, world),
            Page::Settings => {
                self.settings.draw(frame, Cells::new(0, 3, 30, 17), words, words.save_quit);
            }
        }
    }

    fn list_items(&mut self, content: &Pack, rules: &Rules, world: &World) {
        let held = world
            .progress()
            .inventory
            .iter()
            .filter_map(|(name, _)| Some((name, rules.items.id(name)?)));
        self.items = held.filter(|it| !content.table(it.1).hidden).collect();
        self.cursor = self.cursor.min(self.items.len().saturating_sub(1) as u8);
    }

    fn choose_item(&mut self, tick: &mut Tick, rules: &Rules, world: &mut World) {
        let (pad, content, row) = (tick.pad(0), *tick.content(), COLUMNS as i8);
        let moves =
            [(Buttons::LEFT, -1), (Buttons::RIGHT, 1), (Buttons::UP, -row), (Buttons::DOWN, row)];
        for (_, step) in moves.into_iter().filter(|it| pad.repeated(it.0)) {
            if let Some(next) = self
                .cursor
                .checked_add_signed(step)
                .filter(|&it| usize::from(it) < self.items.len())
            {
                self.cursor = next;
                Cue::Move.play(tick);
            }
        }
        let Some(&(name, item)) =
            self.items.get(usize::from(self.cursor)).filter(|_| pad.pressed(Buttons::A))
        else {
            return;
        };
        let (Some(item), progress) = (content.try_table(item), world.progress_mut()) else {
            return;
        };
        if item.tool != TableId::BLANK {
            progress.tool = name;
        } else if item.revives > 0 && progress.health < progress.max_health {
            progress.take(name, 1);
            progress.heal(item.revives);
            self.list_items(&content, rules, world);
        } else {
            return Cue::Refuse.play(tick);
        }
        Cue::Choose.play(tick);
    }

    fn draw_map(&self, frame: &mut Frame, rules: &Rules, world: &World) {
        frame.panel(FOOT);
        if self.age >= 1 {
            let heading = frame.content().text(rules.words.goal);
            frame.text(heading, (10, 115)).ink(Ink::Gold);
            frame.text(world.title(), (230, 115)).right().ink(Ink::Blue);
            frame.text(self.goal, (10, 128)).wrap(FOOT_PX);
        }
        if let Some(chart) = world.progress().charts.last().filter(|_| self.age >= 2) {
            chart::draw(frame, chart);
        }
    }

    fn draw_items(&self, frame: &mut Frame, world: &World) {
        let (content, progress) = (*frame.content(), world.progress());
        frame.panel(PAGE);
        frame.panel(FOOT);
        let heart = world.rules(&content).looks.heart;
        for (number, &(name, item)) in self.items.iter().enumerate() {
            let Some(item) = content.try_table(item) else { continue };
            let place = Point::new((number % COLUMNS) as i32, (number / COLUMNS) as i32);
            let at = Point::new(25, 40) + place.component_mul(PITCH);
            frame.sprite(item.look, at).on_top();
            match progress.count(name) {
                _ if self.age == 0 => {}
                _ if name == progress.tool => {
                    _ = frame.text("Ⓑ", at + Point::new(4, -1)).ink(Ink::Gold)
                }
                count if item.pieces > 1 => {
                    let (whole, at) = (u16::from(item.pieces), at + Point::new(-1, 1));
                    frame.text(format_args!("{}/{whole}", count % whole), at);
                }
                count @ 2.. => _ = frame.text(format_args!("{count}"), at + Point::new(4, -1)),
                _ => {}
            }
            if number != usize::from(self.cursor) {
                continue;
            }
            frame
                .text("▶", at - Point::new(14 + i32::from(frame.now().blink(32)), 6))
                .ink(Ink::Gold);
            if self.age >= 2 {
                frame.text(item.name, (10, 115)).ink(Ink::Gold);
                frame.text(item.about, (10, 128)).wrap(FOOT_PX);
            }
            let is_tool = item.tool != TableId::BLANK && name != progress.tool;
            let is_cure = item.revives > 0 && progress.health < progress.max_health;
            if self.age >= 3 && (is_tool || is_cure) {
                frame.text(world.rules(&content).words.use_item, (230, 141)).right().ink(Ink::Blue);
            }
            if item.revives > 0 {
                draw_hearts(
                    frame,
                    heart,
                    Point::new(152, 122),
                    progress.health,
                    progress.max_health,
                );
            }
        }
    }
}
