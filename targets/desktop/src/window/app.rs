//! The event loop: events in, and ticks and pictures out.

use std::time::Instant;

use anyhow::{Error, Result};
use pockstep::target::Input;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::display::Display;
use super::gamepads::Gamepads;
use super::keyboard::{Command, Keyboard};
use super::mouse::Mouse;
use super::pace::Pace;
use super::speaker::Speaker;
use crate::session::{Control, Session};

pub(super) struct App<'a> {
    title: String,
    session: Session<'a>,
    display: Option<Display>,
    keyboard: Keyboard,
    mouse: Mouse,
    gamepads: Gamepads,
    speaker: Speaker,
    started: Instant,
    pace: Pace,
    failure: Option<Error>,
}

impl<'a> App<'a> {
    pub fn new(title: String, session: Session<'a>) -> Self {
        Self {
            title,
            session,
            display: None,
            keyboard: Keyboard::default(),
            mouse: Mouse::default(),
            gamepads: Gamepads::open(),
            speaker: Speaker::open(),
            started: Instant::now(),
            pace: Pace::default(),
            failure: None,
        }
    }

    /// Completes any save, and tells why the loop ended if the player did not end it.
    pub fn finish(mut self) -> Result<()> {
        self.session.finish()?;
        self.failure.map_or(Ok(()), Err)
    }

    fn read_input(&mut self) -> Input {
        let mut input = Input::default();
        input.pads = self.gamepads.take(|control| self.session.control(control));
        input.pads[0] |= self.keyboard.take_buttons();
        input.typed = self.keyboard.take_typed();
        input.pointers[0] = self.mouse.take();
        input
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: Error) {
        self.failure = Some(error);
        events.exit();
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.display.is_some() {
            return;
        }
        match Display::open(events, &self.title) {
            Ok(display) => (self.display, self.started) = (Some(display), Instant::now()),
            Err(error) => self.fail(events, error),
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = &mut self.display else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested if !events.exiting() => {
                if let Err(error) = display.show(self.session.picture()) {
                    self.fail(events, error);
                }
            }
            WindowEvent::Focused(false) => {
                self.keyboard.release_all();
                self.mouse.release_all();
            }
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modify(modifiers.state()),
            // A synthetic press is a key that went down in another window.
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if !event.state.is_pressed() {
                    self.keyboard.release(event.physical_key);
                } else if !is_synthetic && !event.repeat {
                    match self.keyboard.press(event.physical_key, event.text.as_deref()) {
                        Some(Command::Leave) => events.exit(),
                        Some(Command::ToggleFullScreen) => display.toggle_full_screen(),
                        Some(Command::Control(control)) => self.session.control(control),
                        None => self.session.control(Control::Wake),
                    }
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse.move_to(Some(display.layout().point_at(position)));
            }
            WindowEvent::CursorLeft { .. } => self.mouse.move_to(None),
            WindowEvent::MouseInput { button, state, .. } => {
                self.mouse.set(button, state.is_pressed());
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(display) = self.display.as_ref().filter(|_| !events.exiting()) else { return };
        let due_ticks = self.pace.take_due(self.started.elapsed());
        if due_ticks > 0 {
            display.request_redraw();
        }
        for _ in 0..due_ticks {
            let input = self.read_input();
            self.speaker.play(self.session.advance(input, self.keyboard.speed()));
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.started + self.pace.next_due()));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // A surface must go while its connection to the display is still there.
        self.display = None;
    }
}
