//! The keyboard, the mouse and the gamepads together, and the menu that takes them from the game.

use std::path::{Path, PathBuf};

use anyhow::Result;
use pockstep::input::Buttons;
use pockstep::target::{Input, Picture};
use winit::event::KeyEvent;
use winit::keyboard::{KeyCode, PhysicalKey};

use super::bindings::Bindings;
use super::gamepads::{Gamepads, News, read_mappings};
use super::keyboard::{Command, Keyboard};
use super::menu::{Menu, Press, Request};
use super::mouse::Mouse;
use crate::banner;
use crate::session::Control;

const BINDINGS_FILE: &str = "controls.txt";
const MAPPINGS_FILE: &str = "gamecontrollerdb.txt";

pub(super) struct Controls {
    pub keyboard: Keyboard,
    pub mouse: Mouse,
    gamepads: Gamepads,
    bindings: Bindings,
    bindings_file: Option<PathBuf>,
    menu: Option<Menu>,
    /// What the gamepads held between them at the last frame.
    held: Buttons,
    /// What the window has yet to do.
    pub commands: Vec<Command>,
}

impl Controls {
    /// Reads the player's files in the data `folder`. `mappings` stands in for the one there.
    pub fn open(folder: Option<&Path>, mappings: Option<PathBuf>) -> Result<Self> {
        let bindings_file = folder.map(|folder| folder.join(BINDINGS_FILE));
        let bindings = bindings_file.as_deref().map(Bindings::load).transpose()?;
        let usual = folder.map(|folder| folder.join(MAPPINGS_FILE)).filter(|file| file.exists());
        let mappings = mappings.or(usual).as_deref().map(read_mappings).transpose()?;
        Ok(Self {
            keyboard: Keyboard::default(),
            mouse: Mouse::default(),
            gamepads: Gamepads::open(mappings.as_deref()),
            bindings: bindings.unwrap_or_default(),
            bindings_file,
            menu: None,
            held: Buttons::NONE,
            commands: Vec::new(),
        })
    }

    pub fn key(&mut self, event: &KeyEvent) {
        let (key, text) = (event.physical_key, event.text.as_deref());
        match key {
            _ if !event.state.is_pressed() => self.keyboard.release(key),
            _ if self.menu.is_none() && event.repeat => self.keyboard.repeat(key, text),
            PhysicalKey::Code(KeyCode::F1) if self.menu.is_none() => {
                self.menu = Some(Menu::default())
            }
            _ if self.menu.is_none() => {
                let command = self.keyboard.press(key, text);
                self.commands.push(command.unwrap_or(Command::Control(Control::Wake)));
            }
            _ if self.menu.as_mut().is_some_and(|menu| menu.types(key, text)) => {}
            PhysicalKey::Code(key) if !event.repeat => self.press_in_menu(Press::Key(key)),
            _ => {}
        }
    }

    /// The input for the next tick, unless the menu is open.
    pub fn take(&mut self, is_typing: bool) -> Option<Input> {
        while let Some(news) = self.gamepads.poll(&self.bindings.gamepad, self.menu.is_some()) {
            match news {
                News::Plugged => self.commands.push(Command::Control(Control::Wake)),
                News::Unplugged => self.commands.push(Command::Control(Control::Unplugged)),
                News::OpenMenu => self.menu = Some(Menu::default()),
                News::Pressed(button) => self.press_in_menu(Press::Pad(button)),
            }
        }
        let mut input = Input::default();
        input.pads = self.gamepads.take();
        let held = input.pads.iter().fold(Buttons::NONE, |all, &pad| all | pad);
        let before = std::mem::replace(&mut self.held, held);
        // In the menu only a stick or a hat can add to these.
        for way in [Buttons::UP, Buttons::DOWN] {
            if held.any_of(way) && !before.any_of(way) {
                self.press_in_menu(Press::Lean(way));
            }
        }
        let (keys, typed) = self.keyboard.take(&self.bindings.keyboard, is_typing);
        input.pads[0] |= keys;
        (input.typed, input.pointers[0]) = (typed, self.mouse.take());
        self.menu.iter_mut().for_each(Menu::advance);
        self.menu.is_none().then_some(input)
    }

    /// `picture` with the menu over it, if that is open.
    pub fn cover(&self, picture: &Picture) -> Option<Box<Picture>> {
        let (page, mut picture) = (self.menu.as_ref()?.page(&self.bindings), Box::new(*picture));
        banner::draw_page(&mut picture, &page);
        Some(picture)
    }

    fn press_in_menu(&mut self, press: Press) {
        let Some(menu) = &mut self.menu else { return };
        match menu.press(press, &mut self.bindings) {
            Some(Request::Close) => self.menu = None,
            Some(Request::ToggleFullScreen) => self.commands.push(Command::ToggleFullScreen),
            Some(Request::Leave) => self.commands.push(Command::Leave),
            Some(Request::Venture(venture)) => {
                self.menu = None;
                self.commands.push(Command::Venture(venture));
            }
            Some(Request::GoOffline) => {
                self.menu = None;
                self.commands.push(Command::GoOffline);
            }
            Some(Request::Remember) => {
                let Some(file) = &self.bindings_file else { return };
                if let Err(error) = self.bindings.save(file) {
                    eprintln!("warning: {}: cannot be written: {error}", file.display());
                    menu.complaint = Some(format!("This lasts only until you leave: {error}"));
                }
            }
            None => {}
        }
    }
}
