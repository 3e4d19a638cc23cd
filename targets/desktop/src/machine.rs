//! A console with no window and no clock.

use std::path::Path;
use std::time::Duration;

use pockstep::logging::Lines;
use pockstep::outside::Post;
use pockstep::profile::PoolVisitor;
use pockstep::state::Malformed;
use pockstep::target::{
    Console, HEIGHT, Heard, Input, LINE_CYCLES, Picture, STORAGE_BYTES, Samples, Screen, Storage,
    StorageError, Usage, WIDTH,
};
use pockstep::{Game, Pack, Settings};
use pockstep_compositor::Compositor;

use crate::replay::{self, Header, Recorder};
use crate::{MemoryStorage, Notice, Trouble, logger};

/// Far more steps than the journal needs to rewrite all of storage.
const MAX_SAVE_STEPS: usize = 4 * STORAGE_BYTES;

/// A [`Machine`] of any game.
pub trait AnyMachine {
    /// Runs one tick: updates, draws, mixes and saves a little. If storage refused a write at the
    /// last tick, the game and the recording get `input` with [`Input::save_failed`] set. What the
    /// [`logger`] has routed to the screen is drawn on top.
    fn step(&mut self, input: &Input);

    /// Runs a tick that may be taken back, without drawing or mixing it.
    fn guess(&mut self, input: &Input);

    /// Returns to a snapshot from before some guesses. What they have played is not played again.
    fn take_back(&mut self, snapshot: &[u8]) -> Result<(), Malformed>;

    /// Mixes one tick of sound, with whatever is new in the guesses since the last call.
    fn mix_guesses(&mut self);

    /// Powers on another machine with the same game and content, and a copy of `storage`.
    fn twin(&self, storage: &[u8]) -> Box<dyn AnyMachine>;

    /// The player's settings.
    fn settings(&self) -> Settings;

    /// Presents the game with `settings`, whatever its saved data says.
    fn keep_settings(&mut self, settings: Settings);

    /// How many bytes at the end of a [`snapshot`](Self::snapshot) are saved records.
    fn record_bytes(&self) -> usize;

    /// How many ticks the world has run.
    fn now(&self) -> u32;

    /// Chooses the seat whose picture and sound are made. It starts as 0.
    fn set_viewer(&mut self, seat: u8);

    /// The picture of the world as it is. Pixels are painted only when they are asked for.
    fn picture(&mut self) -> &Picture;

    /// Gives the frame overlay the work that a shown frame took, and the time since the one before.
    fn time_frame(&mut self, busy: Duration, elapsed: Duration);

    /// The sound of the last tick.
    fn samples(&self) -> &Samples;

    /// What the last tick posted.
    fn posts(&self) -> &[Post];

    /// What the last frame used of a handheld.
    fn usage(&self) -> &Usage;

    /// The most time that the sprites of one line of the last frame ask for, of [`LINE_CYCLES`].
    fn busiest_line_cycles(&self) -> usize;

    /// Shows `visitor` how full each of the world's pools is.
    #[doc(hidden)]
    fn visit_pools(&self, visitor: &mut PoolVisitor<'_>);

    /// The hash of the world's written form.
    fn world_hash(&self) -> u64;

    /// The world and the saved records: all that later ticks depend on.
    fn snapshot(&self) -> Vec<u8>;

    /// Returns to a snapshot, with no effect sounding and empty caches. It ends any recording.
    fn restore(&mut self, snapshot: &[u8]) -> Result<(), Malformed>;

    /// Like [`restore`](Self::restore), but what the game has saved since stays saved, and the end
    /// of a recording is a notice.
    fn go_back(&mut self, snapshot: &[u8]) -> Result<(), Malformed>;

    /// Goes on with another build of the same content, in the same world. It ends any recording,
    /// with a notice.
    fn swap_pack(&mut self, pack: Pack);

    /// Empties the video caches and video memory, so that the next frame starts from nothing.
    fn forget_pictures(&mut self);

    /// Whether storage is behind what the game has saved.
    fn is_saving(&self) -> bool;

    /// Completes any save in progress. Call it before switching off.
    fn finish_saving(&mut self) -> Result<(), StorageError>;

    /// What storage holds, as in a `.sav` file.
    fn storage(&mut self) -> Vec<u8>;

    /// The content that the machine runs on.
    fn pack(&self) -> &Pack;

    /// Writes every tick to a replay of the game called `game`, each before it is run, so that the
    /// file holds the tick that crashed. Call it before the first step.
    fn record(&mut self, path: &Path, game: &str) -> Result<(), replay::Error>;

    /// The first time that each kind of trouble came up, oldest first. The list only grows.
    fn notices(&self) -> &[Notice];
}

/// Game `G` on a console with the compositor for its picture hardware. [`AnyMachine`] runs it.
pub struct Machine<G> {
    console: Box<Console<G>>,
    storage: Box<dyn Storage>,
    save_failed: bool,
    viewer: u8,
    log: Lines,
    screen: Box<Screen>,
    compositor: Box<Compositor>,
    picture: Box<Picture>,
    stage: Stage,
    usage: Usage,
    samples: Samples,
    heard: Box<Heard>,
    recorder: Option<Recorder>,
    notices: Vec<Notice>,
}

/// How far the current world has got on its way to pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Updated,
    Drawn,
    Painted,
}

impl<G: Game + 'static> Machine<G> {
    /// Reads the saves in `storage` and starts the game.
    pub fn power_on(pack: Pack, mut storage: Box<dyn Storage>) -> Self {
        let mut place = Box::new_uninit();
        Console::power_on(&mut place, pack, storage.as_mut());
        Self {
            // SAFETY: `power_on` has initialised it, and a console is built where it stays.
            console: unsafe { place.assume_init() },
            storage,
            save_failed: false,
            viewer: 0,
            log: Lines::EMPTY,
            screen: Box::new(Screen::BLANK),
            compositor: Box::new(Compositor::NEW),
            picture: Box::new([0; WIDTH * HEIGHT]),
            stage: Stage::Updated,
            usage: Usage::default(),
            samples: Samples::SILENT,
            heard: Box::new(Heard::NOTHING),
            recorder: None,
            notices: Vec::new(),
        }
    }

    /// The game's own part of the world.
    pub fn game(&self) -> &G {
        self.console.game()
    }

    fn draw(&mut self) {
        let memory = self.compositor.as_mut();
        self.usage = self.console.draw(self.viewer, &self.log, &mut self.screen, memory);
        self.stage = Stage::Drawn;
    }

    fn note_troubles(&mut self) {
        self.usage.limits().for_each(|limit| self.note(Trouble::Limit(limit)));
        if self.screen.busiest_line_cycles() > LINE_CYCLES {
            self.note(Trouble::CrowdedLine);
        }
        // Nothing is on the screen before the first frame, so that one cannot be late.
        if self.usage.is_late() && self.now() > 1 {
            self.note(Trouble::LagFrame);
        }
        if self.save_failed {
            self.note(Trouble::SaveFailed);
        }
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.notices.iter().any(|notice| notice.trouble.is_like(&trouble)) {
            self.notices.push(Notice { tick: self.now(), trouble });
        }
    }

    fn stop_recording(&mut self, reason: &str) {
        if self.recorder.take().is_some() {
            self.note(Trouble::RecordingStopped(reason.into()));
        }
    }

    fn write_down(&mut self, write: impl FnOnce(&mut Recorder) -> Result<(), replay::Error>) {
        if let Some(Err(error)) = self.recorder.as_mut().map(write) {
            self.stop_recording(&error.to_string());
        }
    }
}

impl<G: Game + 'static> AnyMachine for Machine<G> {
    fn step(&mut self, input: &Input) {
        let mut input = *input;
        input.save_failed |= self.save_failed;
        self.write_down(|recorder| recorder.push(&input));

        self.console.update(&input);
        logger::advance(&mut self.log);
        self.draw();
        self.console.mix(self.viewer, &mut self.samples);
        self.save_failed = self.console.persist(self.storage.as_mut()).is_err();

        self.note_troubles();
        if self.recorder.is_some() && self.now().is_multiple_of(replay::EXPECT_EVERY_TICKS) {
            let hash = self.world_hash();
            self.write_down(|recorder| recorder.expect(hash));
        }
    }

    fn guess(&mut self, input: &Input) {
        self.console.guess(input, &mut self.heard);
        self.stage = Stage::Updated;
    }

    fn take_back(&mut self, snapshot: &[u8]) -> Result<(), Malformed> {
        self.stage = Stage::Updated;
        self.console.take_back(snapshot, &mut self.heard)
    }

    fn mix_guesses(&mut self) {
        self.console.mix_guesses(self.viewer, &mut self.heard, &mut self.samples);
    }

    fn twin(&self, storage: &[u8]) -> Box<dyn AnyMachine> {
        Box::new(Self::power_on(*self.pack(), Box::new(MemoryStorage::new(storage))))
    }

    fn settings(&self) -> Settings {
        self.console.settings()
    }

    fn keep_settings(&mut self, settings: Settings) {
        self.console.keep_settings(settings);
    }

    fn record_bytes(&self) -> usize {
        let mut length = 0;
        self.console.write_records(&mut |part: &[u8]| length += part.len());
        length
    }

    fn now(&self) -> u32 {
        self.console.now().0
    }

    fn set_viewer(&mut self, seat: u8) {
        if seat != self.viewer {
            self.viewer = seat;
            self.forget_pictures();
        }
    }

    fn picture(&mut self) -> &Picture {
        if self.stage == Stage::Updated {
            self.draw();
        }
        if self.stage == Stage::Drawn {
            self.compositor.paint(&self.screen, &mut self.picture);
            self.stage = Stage::Painted;
        }
        &self.picture
    }

    fn time_frame(&mut self, busy: Duration, elapsed: Duration) {
        let micros = |time: Duration| time.as_micros().try_into().unwrap_or(u32::MAX);
        self.console.time_frame(|| (micros(busy), micros(elapsed)));
    }

    fn samples(&self) -> &Samples {
        &self.samples
    }

    fn posts(&self) -> &[Post] {
        self.console.posts()
    }

    fn usage(&self) -> &Usage {
        &self.usage
    }

    fn busiest_line_cycles(&self) -> usize {
        self.screen.busiest_line_cycles()
    }

    fn visit_pools(&self, visitor: &mut PoolVisitor<'_>) {
        self.game().visit_pools(None, visitor);
    }

    fn world_hash(&self) -> u64 {
        self.console.world_hash()
    }

    fn snapshot(&self) -> Vec<u8> {
        let mut snapshot = Vec::new();
        self.console.snapshot(&mut |bytes: &[u8]| snapshot.extend(bytes));
        snapshot
    }

    fn restore(&mut self, snapshot: &[u8]) -> Result<(), Malformed> {
        (self.recorder, self.save_failed, self.samples) = (None, false, Samples::SILENT);
        self.stage = Stage::Updated;
        self.console.restore(snapshot)
    }

    fn go_back(&mut self, snapshot: &[u8]) -> Result<(), Malformed> {
        self.stop_recording("the game went back to another tick");
        (self.samples, self.stage) = (Samples::SILENT, Stage::Updated);
        self.console.restore_world(snapshot)
    }

    fn swap_pack(&mut self, pack: Pack) {
        self.stop_recording("the content was reloaded");
        self.console.swap_pack(pack);
        self.forget_pictures();
    }

    fn forget_pictures(&mut self) {
        self.console.forget_pictures();
        *self.screen = Screen::BLANK;
        *self.compositor = Compositor::NEW;
        self.stage = Stage::Updated;
    }

    fn is_saving(&self) -> bool {
        self.console.is_saving()
    }

    fn finish_saving(&mut self) -> Result<(), StorageError> {
        for _ in 0..MAX_SAVE_STEPS {
            if !self.is_saving() {
                return Ok(());
            }
            self.console.persist(self.storage.as_mut())?;
        }
        Err(StorageError)
    }

    fn storage(&mut self) -> Vec<u8> {
        let mut bytes = vec![0; STORAGE_BYTES];
        self.storage.read(0, &mut bytes);
        bytes
    }

    fn pack(&self) -> &Pack {
        self.console.pack()
    }

    fn record(&mut self, path: &Path, game: &str) -> Result<(), replay::Error> {
        assert_eq!(self.now(), 0, "a recording starts at power-on");
        let (content_hash, storage) = (Some(self.pack().hash()), self.storage());
        let header = Header { game: Some(game.into()), content_hash, storage: Some(storage) };
        self.recorder = Some(Recorder::create(path, &header)?);
        Ok(())
    }

    fn notices(&self) -> &[Notice] {
        &self.notices
    }
}
