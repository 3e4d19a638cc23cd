//! A machine in a window, with a keyboard, a mouse, gamepads and sound.

mod app;
mod bindings;
mod controls;
mod display;
mod gamepads;
mod gpu;
mod keyboard;
mod latch;
mod layout;
mod menu;
mod mouse;
mod names;
mod pace;
mod resampler;
mod seats;
mod speaker;
mod venture;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use crate::replay::Replay;
use crate::save_file::{SaveFile, data_folder};
use crate::session::{Address, Outside, Session, Venture};
use crate::watch::Watcher;
use crate::{AnyMachine, online};
use app::App;
use controls::Controls;

/// What [`play`] does besides playing.
#[derive(Default)]
pub struct Options {
    /// The game's name on the command line, which a recording notes.
    pub game: String,
    /// What follows `Pockstep` in the title bar, if anything.
    pub title: String,
    /// Input to play first. The player takes over at its end.
    pub replay: Option<Replay>,
    /// A replay file to write as play goes.
    pub record: Option<PathBuf>,
    /// The file that follows the machine's storage. Power the machine on with a copy of its
    /// [`bytes`](SaveFile::bytes).
    pub save: Option<SaveFile>,
    /// Where new builds of the content come from.
    pub watcher: Option<Watcher>,
    /// A file of gamepad mappings in SDL's format, to read instead of the one in the data folder.
    pub mappings: Option<PathBuf>,
    /// Where the game's posts go.
    pub post_to: Option<Address>,
    /// A lobby to open at once. The replay and the recording are then the match's.
    pub venture: Option<Venture>,
    /// What to bring to any lobby.
    pub online: online::Options,
}

/// Plays a machine that has just been powered on, until the player leaves, and then completes any
/// save. The machine's notices go to standard error as they come.
///
/// Call it once, on the main thread.
pub fn play(machine: &mut dyn AnyMachine, options: Options) -> Result<()> {
    let events = EventLoop::new().map_err(|error| match error {
        // Its text is a place in winit's source, which is of no use to a player.
        EventLoopError::Os(_) | EventLoopError::NotSupported(_) => anyhow!(
            "there is no display to open a window on\n\
             help: start it from a desktop, or play without a window: pockstep run {} --ticks 600",
            options.game
        ),
        other => other.into(),
    })?;
    let folder = data_folder().ok();
    let controls = Controls::open(folder.as_deref(), options.mappings)?;
    let mut online = options.online;
    match options.record {
        path if options.venture.is_some() => online.record = path,
        Some(path) => machine.record(&path, &options.game)?,
        None => {}
    }
    let title = match options.title.as_str() {
        "" => "Pockstep".to_owned(),
        title => format!("Pockstep - {title}"),
    };
    let mut session = Session::new(machine, options.replay.as_ref(), options.save);
    session.connect(Outside::new(options.post_to));
    if let Some(watcher) = options.watcher {
        session.watch(watcher);
    }
    if let Some(folder) = folder {
        session.keep_screenshots(folder.join("screenshots").join(&options.game));
    }
    session.prepare_online(online);
    options.venture.map_or(Ok(()), |venture| session.venture(&venture))?;
    let mut app = App::new(title, session, controls);
    let ran = events.run_app(&mut app);
    app.finish()?;
    ran.map_err(|_| anyhow!("the display has gone away\nhelp: saves are safe; start again"))
}
