//! The Pockstep cartridge: a shelf of games, and the settings that they share.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]

mod extras;
mod settings;
mod shelf;

use adventure::LanternIsle;
use pockstep::Slot;
use pockstep::prelude::*;
use pockstep::save::SaveError;
use pockstep::ui::{Answer, Scenes};
use pockstep_examples::{asteroids, balls, gallery, life, moth, planets, platformer};
use rts::MoonGate;
use shooter::Shooter;
use tilezero::TileZero;

use art::text;
use extras::{ExtrasPage, Pausable};
use settings::SettingsPage;
use shelf::{Cart, Shelf};

pockstep::content!(mod art, games = [
    shooter::CONTENT,
    adventure::CONTENT,
    rts::CONTENT,
    tilezero::CONTENT,
    gallery::CONTENT,
    life::CONTENT,
    balls::CONTENT,
    asteroids::CONTENT,
    planets::CONTENT,
    platformer::CONTENT,
    moth::CONTENT,
]);

/// The games, in the order of `content!` above.
type Games = (
    Shooter,
    LanternIsle,
    MoonGate,
    TileZero,
    gallery::Gallery,
    Pausable<life::Life>,
    Pausable<balls::Balls>,
    Pausable<asteroids::Asteroids>,
    Pausable<planets::Planets>,
    Pausable<platformer::Platformer>,
    Pausable<moth::Moth>,
);

/// A cartridge for each game, in the same order, then one for all the examples, and the settings.
const CARTS: [Cart; 6] = [
    Cart { label: art::LABEL_SHOOTER, name: text::SHOOTER, about: text::SHOOTER_ABOUT },
    Cart { label: art::LABEL_ADVENTURE, name: text::ADVENTURE, about: text::ADVENTURE_ABOUT },
    Cart { label: art::LABEL_RTS, name: text::RTS, about: text::RTS_ABOUT },
    Cart { label: art::LABEL_TILEZERO, name: text::TILEZERO, about: text::TILEZERO_ABOUT },
    Cart { label: art::LABEL_EXTRAS, name: text::EXTRAS, about: text::EXTRAS_ABOUT },
    Cart { label: art::LABEL_SETTINGS, name: text::SETTINGS, about: text::SETTINGS_ABOUT },
];
const EXTRAS_CART: usize = CARTS.len() - 2;
const SETTINGS_CART: usize = CARTS.len() - 1;

#[derive(Clone, Copy, PartialEq, Eq, State)]
enum Screen {
    Shelf,
    Extras,
    Settings,
    Game,
}

/// The launcher, and whichever game is running.
#[derive(State)]
pub struct Collection {
    screens: Scenes<Screen>,
    shelf: Shelf,
    extras: ExtrasPage,
    settings: SettingsPage,
    slot: Slot<Games>,
    /// What has gone wrong with storage.
    trouble: Option<TextId>,
}

impl Game for Collection {
    const CAN_LINK: bool = true;

    fn start(&mut self, tick: &mut Tick) {
        let damage = tick.save_damaged().then_some(text::SAVE_DAMAGED);
        self.trouble = tick.save_newer().then_some(text::SAVE_NEWER).or(damage);
        tick.music().play(art::LAUNCHER);
    }

    fn content_changed(&mut self) {
        self.slot.content_changed();
    }

    fn update(&mut self, tick: &mut Tick) {
        if self.screens.advance() == Some(Screen::Game) {
            let extra = if self.shelf.chosen() == EXTRAS_CART { self.extras.chosen() } else { 0 };
            return self.slot.start(tick, self.shelf.chosen() + extra);
        }
        if tick.save_failed() && self.slot.running().is_none() {
            self.trouble = Some(text::SAVE_FAILED);
        }
        match self.screens.current() {
            Screen::Shelf => match self.shelf.update(tick) {
                Some(SETTINGS_CART) => {
                    self.settings.open(tick);
                    self.screens.cut_to(Screen::Settings);
                }
                Some(EXTRAS_CART) => self.screens.cut_to(Screen::Extras),
                Some(_) => self.screens.fade_to(Screen::Game),
                None => {}
            },
            Screen::Extras if self.screens.is_leaving() => {}
            Screen::Extras => match self.extras.update(tick) {
                Some(Answer::Back) => self.screens.cut_to(Screen::Shelf),
                Some(_) => self.screens.fade_to(Screen::Game),
                None => {}
            },
            Screen::Settings => match self.settings.update(tick) {
                Ok(true) => {}
                Ok(false) => self.screens.cut_to(Screen::Shelf),
                Err(SaveError::Newer) => self.trouble = Some(text::SAVE_NEWER),
                Err(_) => self.trouble = Some(text::SAVE_FAILED),
            },
            Screen::Game => {
                self.slot.update(tick);
                if self.slot.running().is_none() {
                    // A blank set of scenes fades in on the shelf.
                    self.screens.reset();
                    if self.shelf.chosen() == EXTRAS_CART {
                        self.screens.cut_to(Screen::Extras);
                    }
                    self.shelf.put_back();
                    tick.music().play(art::LAUNCHER);
                }
            }
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let caption = match self.screens.current() {
            Screen::Shelf => self.shelf.draw(frame),
            Screen::Extras => self.extras.draw(frame),
            Screen::Settings => self.settings.draw(frame),
            // Every game fades itself in.
            Screen::Game => return self.slot.draw(frame),
        };
        let drift = (frame.now().0 / 4) as i32;
        frame.layer(Layer::Far, art::WALLPAPER).scroll((drift, drift)).repeat();
        frame.layer(Layer::Middle, art::SHELF);
        frame.sprite(art::BRAND, (WIDTH / 2, 11));
        frame.text(caption.name, (WIDTH / 2, 119)).centred().ink(Ink::Gold);
        let (about, ink) =
            self.trouble.map_or((caption.about, Ink::White), |words| (words, Ink::Red));
        frame.text(about, (WIDTH / 2, 131)).centred().ink(ink);
        frame.text(caption.keys, (WIDTH / 2, 146)).centred().ink(Ink::Blue);
        self.screens.draw(frame);
    }
}

/// The three lines under the shelf.
struct Caption {
    name: TextId,
    about: TextId,
    keys: TextId,
}
