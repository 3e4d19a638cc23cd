//! The event loop: events in, and ticks and pictures out.

use std::time::Instant;

use anyhow::{Error, Result};
use pockstep::target::{Input, Samples};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::controls::Controls;
use super::display::Display;
use super::keyboard::Command;
use super::pace::Pace;
use super::speaker::Speaker;
use crate::session::Session;

pub(super) struct App<'a> {
    title: String,
    session: Session<'a>,
    display: Option<Display>,
    controls: Controls,
    speaker: Speaker,
    started: Instant,
    pace: Pace,
    failure: Option<Error>,
}

impl<'a> App<'a> {
    pub fn new(title: String, session: Session<'a>, controls: Controls) -> Self {
        Self {
            title,
            session,
            display: None,
            controls,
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

    fn obey(&mut self, events: &ActiveEventLoop) {
        for command in self.controls.commands.drain(..) {
            match command {
                Command::Leave => events.exit(),
                Command::ToggleFullScreen => {
                    self.display.iter().for_each(Display::toggle_full_screen)
                }
                Command::Control(control) => self.session.control(control),
                Command::Venture(venture) => {
                    if let Err(error) = self.session.venture(&venture) {
                        self.session.fail_online(&error);
                    }
                }
                Command::GoOffline => self.session.go_offline(),
            }
        }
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
                let picture = self.session.picture();
                let covered = self.controls.cover(picture);
                if let Err(error) = display.show(covered.as_deref().unwrap_or(picture)) {
                    self.fail(events, error);
                }
            }
            WindowEvent::Focused(false) => {
                self.controls.keyboard.release_all();
                self.controls.mouse.release_all();
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.controls.keyboard.modify(modifiers.state())
            }
            // A synthetic press is a key that went down in another window.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. }
                if event.state.is_pressed() => {}
            WindowEvent::KeyboardInput { event, .. } => {
                self.controls.key(&event);
                self.obey(events);
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.controls.mouse.move_to(Some(display.layout().point_at(position)));
            }
            WindowEvent::CursorLeft { .. } => self.controls.mouse.move_to(None),
            WindowEvent::MouseInput { button, state, .. } => {
                self.controls.mouse.set(button, state.is_pressed());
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
            let input = self.controls.take(self.session.wants_typing());
            self.obey(events);
            // The menu stops a game, but not a match.
            let input = input.or(self.session.is_online().then(Input::default));
            self.speaker.play(match input {
                Some(input) => self.session.advance(input, self.controls.keyboard.speed()),
                None => &Samples::SILENT,
            });
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.started + self.pace.next_due()));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // A surface must go while its connection to the display is still there.
        self.display = None;
    }
}
