//! Plays a ROM, unmodified, in mGBA.
//!
//! A tick lasts from one read of the keys to the next. By then it has been handed to the picture
//! hardware, so its picture is the next frame to end, during which the following tick runs.

mod gba;
mod library;
mod pair;
mod probe;
mod profile;
mod stack;
mod timing;

use std::fmt;

use anyhow::{Result, ensure};
use pockstep::input::Buttons;
use pockstep::target::{HEIGHT, Picture, STORAGE_BYTES, WIDTH};
use pockstep_images::{Handheld, Image};

use crate::{Observation, Observer, Outcome, Plan};
use gba::{Gba, SRAM};
pub use pair::{Linked, Pair};
use probe::Prober;
pub use profile::profile;
use stack::Stack;
pub use timing::{Timing, time};

/// The cycles of one frame of the display.
pub const FRAME_CYCLES: u32 = 280_896;
/// A tick that takes this many frames, ten seconds, has hung.
const PATIENCE_FRAMES: u32 = 600;

/// Plays `plan`. If the game panics or hangs, the error is a [`Crash`].
///
/// The log's lines start with their level, such as `warn: `, or with `mgba: ` if they are the
/// emulator's own complaints about the program.
pub fn play(image: &Image, plan: &Plan, observer: Observer) -> Result<Outcome> {
    play_with(image, plan, Rig::default(), observer)
}

/// What a test can change about the emulated console, or attach to it.
#[derive(Default)]
pub struct Rig<'a> {
    /// The cartridge has no save memory.
    pub lacks_sram: bool,
    /// Gets what mGBA's sound hardware put out: left and right, at 65,536 Hz.
    pub speaker: Option<&'a mut Vec<[i16; 2]>>,
    /// Is shown every frame of the display from the first tick on, lag frames too.
    pub camera: Option<&'a mut dyn FnMut(&Picture)>,
}

/// Like [`play`], with more to choose and to see.
pub fn play_with(image: &Image, plan: &Plan, rig: Rig, observer: Observer) -> Result<Outcome> {
    ensure!(image.handheld == Handheld::Gba, "mGBA cannot play a {} image", image.handheld);
    let length = plan.storage.len();
    ensure!(length <= STORAGE_BYTES, "the save has {length} bytes; SRAM holds {STORAGE_BYTES}");
    let mut storage = vec![0xFF; STORAGE_BYTES];
    storage[..length].copy_from_slice(plan.storage);

    let sram = storage.as_array().filter(|_| !rig.lacks_sram);
    let mut gba = Gba::power_on(&image.bytes, sram, rig.speaker.is_some())?;
    let stack = Stack::of(image)?;
    stack.paint(&mut gba)?;
    let mut prober = Prober::new(image, plan.start.unwrap_or_default())?;
    let mut run = Run { image, gba, rig, picture: Box::new([0; WIDTH * HEIGHT]), tick: 0 };
    let keys = |tick: usize| plan.inputs.get(tick).map_or(Buttons::NONE, |input| input.pads[0]);

    let booted = run.until_keys_are_read(keys(0), Span::default())?;
    if plan.start.is_some() {
        prober.restore(&mut run.gba, booted.sp)?;
        run.until_keys_are_read(keys(0), Span::default())?;
    }

    let (mut begun, mut log_lines) = (Span::default(), run.gba.output().log.len());
    plan.inputs.first().map_or(Ok(()), |input| prober.post(&mut run.gba, input))?;
    for tick in 1..=plan.inputs.len() {
        run.tick = tick;
        let span = run.until_keys_are_read(keys(tick), begun)?;
        let counted = prober.ticks(&mut run.gba)?;
        ensure!(counted == tick, "the ROM read its keys for tick {tick} after {counted} ticks");

        // Everything but the picture is taken now, before the next tick changes it.
        let samples = prober.samples(&mut run.gba)?;
        let is_hashed = tick == plan.inputs.len() || tick.is_multiple_of(plan.hash_every_ticks);
        let world_hash = is_hashed.then(|| prober.world_hash(&mut run.gba, span.sp)).transpose()?;
        storage.copy_from_slice(run.gba.memory(SRAM)?);
        log_lines = run.gba.output().log.len();

        match plan.inputs.get(tick) {
            Some(input) => prober.post(&mut run.gba, input)?,
            None => run.gba.halt(),
        }
        begun = run.until_frame_ends(span)?;
        run.gba.picture(&mut run.picture);
        let (picture, samples) = (&*run.picture, &samples);
        let (busy_cycles, lag_frames) = (span.busy_cycles, span.frames.saturating_sub(1));
        let seen = Observation { tick, picture, samples, world_hash, busy_cycles, lag_frames };
        if observer(&seen).is_break() {
            break;
        }
    }

    let (stack_bytes, size_bytes) = (stack.used_bytes(&mut run.gba)?, stack.size_bytes());
    ensure!(stack_bytes <= size_bytes, "the stack overflowed: {stack_bytes} of {size_bytes} bytes");
    let gba::Output { mut log, sound, .. } = std::mem::take(run.gba.output());
    log.truncate(log_lines);
    if let Some(speaker) = run.rig.speaker {
        *speaker = sound;
    }
    Ok(Outcome { storage, log, stack_bytes })
}

/// A game that panicked, overflowed its stack or hung.
#[derive(Clone)]
pub struct Crash {
    /// The tick that did not end, or 0 before the first.
    pub tick: usize,
    /// What happened, with the file and line of a panic.
    pub message: String,
    /// What the console was left showing.
    pub screen: Box<Picture>,
    /// The lines of the emulator's log.
    pub log: Vec<String>,
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the game stopped at tick {} in mGBA: {}", self.tick, self.message)
    }
}

impl fmt::Debug for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Crash {}

/// A tick, or the start of one.
#[derive(Clone, Copy, Default)]
struct Span {
    busy_cycles: u32,
    frames: u32,
    /// The stack pointer at its end.
    sp: u32,
    /// A frame ended in the very instruction that ended it.
    ends_with_frame: bool,
}

struct Run<'a, 'b> {
    image: &'a Image,
    gba: Gba,
    rig: Rig<'b>,
    picture: Box<Picture>,
    tick: usize,
}

impl Run<'_, '_> {
    /// Finishes the tick of which `span` is the start. The read that ends it finds `keys` held.
    fn until_keys_are_read(&mut self, keys: Buttons, mut span: Span) -> Result<Span> {
        loop {
            let pause = self.step(keys, &mut span);
            if pause.read_keys() {
                return Ok(Span { sp: pause.sp, ends_with_frame: pause.ended_frame(), ..span });
            }
            span.frames += u32::from(pause.ended_frame());
            if pause.has_stopped() {
                let message = last_words(&self.gba.output().log);
                return Err(self.crash(message).into());
            } else if span.frames > PATIENCE_FRAMES {
                // A frame ends in the interrupt, so the game is found later in the next.
                let pause = self.gba.run(keys, FRAME_CYCLES / 2);
                let symbol = self.image.symbol_at(pause.pc).map_or("?", |symbol| &symbol.name);
                let message = format!("it hung for ten seconds, at {:#010x} in {symbol}", pause.pc);
                return Err(self.crash(message).into());
            }
        }
    }

    /// Runs to the end of the frame that shows the tick `shown`, and returns the next one's start.
    fn until_frame_ends(&mut self, shown: Span) -> Result<Span> {
        let (mut span, mut has_ended) =
            (Span { frames: 1, ..Span::default() }, shown.ends_with_frame);
        while !has_ended {
            let pause = self.step(Buttons::NONE, &mut span);
            ensure!(!pause.read_keys(), "the ROM read its keys twice in a frame");
            has_ended = pause.ended_frame();
        }
        Ok(span)
    }

    fn step(&mut self, keys: Buttons, span: &mut Span) -> library::Pause {
        let pause = self.gba.run(keys, FRAME_CYCLES);
        span.busy_cycles += pause.cycles - pause.asleep_cycles;
        if let Some(camera) =
            self.rig.camera.as_mut().filter(|_| pause.ended_frame() && self.tick > 0)
        {
            self.gba.picture(&mut self.picture);
            camera(&self.picture);
        }
        pause
    }

    fn crash(&mut self, message: String) -> Crash {
        // The frame in which it stopped may show only a part of the message.
        while !self.gba.run(Buttons::NONE, FRAME_CYCLES).ended_frame() {}
        self.gba.picture(&mut self.picture);
        if let Some(speaker) = &mut self.rig.speaker {
            **speaker = std::mem::take(&mut self.gba.output().sound);
        }
        let log = std::mem::take(&mut self.gba.output().log);
        Crash { tick: self.tick, message, screen: self.picture.clone(), log }
    }
}

/// The message of a panic, which the ROM logs last. One too long for a line fills it and goes on.
fn last_words(log: &[String]) -> String {
    const FULL_LINE_BYTES: usize = 252;
    let mut parts = log.iter().rev().map_while(|line| line.strip_prefix("error: "));
    let last = parts.next().unwrap_or("it left no message").to_owned();
    parts
        .take_while(|part| part.len() >= FULL_LINE_BYTES)
        .fold(last, |rest, part| part.to_owned() + &rest)
}
