//! A tour of the console: a page for each thing that it can do. R turns the page.

mod pictures;
mod shapes;
mod sound;

use pockstep::prelude::*;
use pockstep::ui::{Cue, PauseAnswer, PauseMenu, Scenes};

use art::text;
use shapes::Shapes;
use sound::Jukebox;

pockstep::content!(mod art in "content/gallery");

#[derive(Clone, Copy, PartialEq, Eq, State)]
enum Page {
    Layers,
    Waves,
    Sprites,
    Shapes,
    Words,
    Sound,
    /// The launcher, once the picture has faded.
    Exit,
}

impl Page {
    fn title_and_next(self) -> (TextId, Self) {
        match self {
            Self::Layers => (text::LAYERS, Self::Waves),
            Self::Waves => (text::WAVES, Self::Sprites),
            Self::Sprites => (text::SPRITES, Self::Shapes),
            Self::Shapes => (text::SHAPES, Self::Words),
            Self::Words => (text::WORDS, Self::Sound),
            Self::Sound | Self::Exit => (text::SOUND, Self::Layers),
        }
    }
}

/// The whole tour.
#[derive(State)]
pub struct Gallery {
    pages: Scenes<Page>,
    pause: PauseMenu,
    /// The time on this page, without pauses.
    clock: Ticks,
    kite: Vec2,
    shapes: Shapes,
    jukebox: Jukebox,
}

impl Game for Gallery {
    fn start(&mut self, tick: &mut Tick) {
        self.kite = Vec2::px(320, 240);
        self.enter(Page::Layers, tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        if let Some(page) = self.pages.advance() {
            self.enter(page, tick);
        }
        if self.pages.is_leaving() {
            return;
        }
        match self.pause.update(tick, 0) {
            PauseAnswer::Play => self.play(tick),
            PauseAnswer::Restart | PauseAnswer::Quit => self.pages.fade_to(Page::Layers),
            PauseAnswer::Exit => self.pages.fade_to(Page::Exit),
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.backdrop(Colour::rgb(0x283860));
        let page = self.pages.current();
        // Text is in front of every panel, so a page that is all text makes way for the menu.
        match page {
            Page::Layers => pictures::layers(frame, self.kite, self.clock),
            Page::Waves => pictures::waves(frame, self.clock),
            Page::Sprites => pictures::sprites(frame, self.clock),
            Page::Shapes => self.shapes.draw(frame),
            Page::Words if !self.pause.is_open() => pictures::words(frame),
            Page::Sound if !self.pause.is_open() => self.jukebox.draw(frame),
            Page::Words | Page::Sound | Page::Exit => {}
        }
        frame.camera((0, 0));
        frame.panel(Cells::new(0, 17, 30, 3));
        frame.text(page.title_and_next().0, (9, 141));
        frame.text(text::NEXT, (WIDTH - 8, 141)).right().ink(Ink::Blue);
        self.pause.draw(frame);
        self.pages.draw(frame);
    }
}

impl Gallery {
    fn enter(&mut self, page: Page, tick: &mut Tick) {
        pockstep::log::debug!("page {}", page as u8);
        self.clock = Ticks::ZERO;
        self.pause.reset();
        self.jukebox.start(tick);
        match page {
            Page::Shapes => self.shapes.load(),
            Page::Exit => tick.exit(),
            _ => {}
        }
    }

    fn play(&mut self, tick: &mut Tick) {
        self.clock.count_up();
        let page = self.pages.current();
        match page {
            Page::Layers => {
                let moved = self.kite + tick.pad(0).direction() * 3;
                self.kite = moved.clamp(Vec2::ZERO, tick.content().map_size(art::MEADOW).into());
            }
            Page::Shapes => self.shapes.update(tick),
            Page::Sound => self.jukebox.update(tick),
            _ => {}
        }
        if tick.pad(0).pressed(Buttons::R) {
            Cue::Move.play(tick);
            self.pages.fade_to(page.title_and_next().1);
        }
    }
}
