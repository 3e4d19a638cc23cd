//! The virtual console.

mod together;

use core::mem::MaybeUninit;

use super::overlay::Overlay;
use super::{Input, Samples, Screen, Storage, StorageError, Tone, Usage, VideoMemory};
use crate::audio::{Requests, Speaker};
use crate::logging::{Lines, Route};
use crate::math::Ticks;
use crate::save::{Journal, Records};
use crate::state::{Hasher, Malformed, Sink, Source};
use crate::tick::Shared;
use crate::video::{Caches, View};
use crate::{Frame, Game, Pack, Settings, State, Tick, optional};

/// A game, its saves, and the caches and voices that present it.
pub struct Console<G> {
    world: (Shared, G),
    records: Records,
    journal: Journal,
    #[cfg(not(target_os = "none"))]
    outbox: crate::outside::Outbox,
    sounds: Requests,
    speaker: Speaker,
    caches: Caches,
    settings: Settings,
    /// The revision of the records that those are from.
    settings_revision: u32,
    /// The records are another machine's, so the settings do not follow them.
    is_guest: bool,
    /// It has played a match across machines, of which nothing is saved.
    has_met_peers: bool,
    overlay: Overlay,
    pack: Pack,
}

impl<G: Game> Console<G> {
    /// Builds a console where it will stay, reads the saves in `storage`, and starts the game.
    #[allow(clippy::large_stack_frames, reason = "optimised, it is built in place")]
    pub fn power_on<'a>(
        place: &'a mut MaybeUninit<Self>,
        pack: Pack,
        storage: &mut dyn Storage,
    ) -> &'a mut Self {
        let console = place.as_mut_ptr();
        // SAFETY: every field is written before the whole is used. They are written one by one
        // because a console is far larger than a handheld's stack.
        let console = unsafe {
            (&raw mut (*console).world.0).write(Shared::BLANK);
            (&raw mut (*console).world.1).write(G::BLANK);
            (&raw mut (*console).records).write(Records::BLANK);
            (&raw mut (*console).journal).write(Journal::NEW);
            #[cfg(not(target_os = "none"))]
            (&raw mut (*console).outbox).write(heapless::Vec::new());
            (&raw mut (*console).sounds).write(Requests::NEW);
            (&raw mut (*console).speaker).write(Speaker::NEW);
            Caches::write_empty(&raw mut (*console).caches);
            (&raw mut (*console).settings).write(Settings::DEFAULT);
            (&raw mut (*console).settings_revision).write(u32::MAX);
            (&raw mut (*console).is_guest).write(false);
            (&raw mut (*console).has_met_peers).write(false);
            (&raw mut (*console).overlay).write(Overlay::CLOSED);
            (&raw mut (*console).pack).write(pack);
            place.assume_init_mut()
        };
        if let Some(mount) = optional::records::get() {
            mount(&mut console.journal, storage, &mut console.records);
        }
        console.run(&Input::BLANK, G::start);
        console
    }

    /// Runs one tick.
    pub fn update(&mut self, input: &Input) {
        crate::scope!("update");
        // What `start` asked for sounds with the first tick.
        if self.now() > Ticks::ZERO {
            #[cfg(not(target_os = "none"))]
            self.outbox.clear();
            self.sounds.clear();
        }
        let is_allowed = || self.settings.debug_chords || self.world.0.is_unlocked();
        self.overlay.watch(input.pads[0], is_allowed);
        self.has_met_peers |= input.peers.bits() != 0;
        self.world.0.advance(input);
        self.run(input, G::update);
    }

    /// Draws what seat `viewer` sees, with any log lines and the frame overlay on top.
    ///
    /// Only what has changed is sent, so pass the same `screen` and `memory` every time, or call
    /// [`forget_pictures`](Self::forget_pictures) first.
    pub fn draw(
        &mut self,
        viewer: u8,
        log: &Lines,
        screen: &mut Screen,
        memory: &mut dyn VideoMemory,
    ) -> Usage {
        crate::scope!("draw");
        let (shared, game) = &self.world;
        let content = self.pack.in_language(self.settings.language);
        let view = View { content, now: shared.now, viewer, settings: self.settings };
        let usage = self.caches.draw(&view, screen, memory, &|frame| {
            crate::scope!("game", draw_game(game, frame));
            // A constant, so that a game with no such route links no text drawing for it.
            if const { G::LOG.reaches(Route::SCREEN) } {
                log.draw(frame);
            }
            if self.overlay.is_open {
                self.overlay.draw(frame);
            }
        });
        if self.overlay.is_open {
            self.overlay.count_sprites(usage.sprites);
        }
        usage
    }

    /// Gives the frame overlay, if it is open, the times of a frame that has been shown: how long
    /// the processor worked on it, and how long it is since the one before, in microseconds.
    #[inline]
    pub fn time_frame(&mut self, times_us: impl FnOnce() -> (u32, u32)) {
        if self.overlay.is_open {
            let (busy_us, elapsed_us) = times_us();
            self.overlay.count_frame(busy_us, elapsed_us);
        }
    }

    /// Mixes what seat `listener` hears of the last tick. Call it once after each `update`.
    ///
    /// A GBA game that can make no sound has no mixer, and leaves `samples` as they are.
    pub fn mix(&mut self, listener: u8, samples: &mut Samples) {
        crate::scope!("mix");
        if let Some(mix) = optional::mixer::get() {
            let Self { world, speaker, pack, sounds, settings, .. } = self;
            mix(speaker, pack, &world.0.jukebox, sounds, settings, listener, samples);
        }
    }

    /// The most important voice of the last `mix`, for a target that has only a buzzer.
    pub fn tone(&self) -> Option<Tone> {
        self.speaker.tone()
    }

    /// Writes a little of what the game has saved. Call it after confirmed ticks only, and report
    /// an error to the game as [`Input::save_failed`].
    pub fn persist(&mut self, storage: &mut dyn Storage) -> Result<(), StorageError> {
        crate::scope!("save");
        match optional::journal::get() {
            Some(step) if self.is_saving() => step(&mut self.journal, storage, &self.records),
            _ => Ok(()),
        }
    }

    /// What the last tick posted. Send it only if that tick is confirmed, and is not a replay's.
    #[cfg(not(target_os = "none"))]
    pub fn posts(&self) -> &[crate::outside::Post] {
        &self.outbox
    }

    /// Whether [`persist`](Self::persist) has work left. It never has after a tick with peers.
    pub fn is_saving(&self) -> bool {
        self.journal.is_behind(&self.records) && !self.has_met_peers
    }

    /// The game's own part of the world.
    pub fn game(&self) -> &G {
        &self.world.1
    }

    /// The game's own part of the world, for a test to set a scene in.
    pub fn game_mut(&mut self) -> &mut G {
        &mut self.world.1
    }

    /// The content that the console runs on.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// How many ticks the world has run.
    pub fn now(&self) -> Ticks {
        self.world.0.now
    }

    /// The hash of the world's written form. It takes a handheld frames, so not in play.
    pub fn world_hash(&self) -> u64 {
        let mut hasher = Hasher::EMPTY;
        self.write_world(&mut hasher);
        hasher.finish()
    }

    /// Writes the world and the saved records: all that later ticks depend on.
    pub fn snapshot(&self, sink: &mut dyn Sink) {
        self.write_world(sink);
        self.records.write(sink);
    }

    /// Returns to a [`snapshot`](Self::snapshot), with no effect sounding and empty caches.
    /// After an error the world is a mixture; restore a good snapshot or power on again.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), Malformed> {
        let mut source = Source::new(snapshot);
        self.world.read(&mut source)?;
        self.records.read(&mut source)?;
        self.journal.recheck();
        self.follow_settings();
        self.sounds.clear();
        self.speaker.silence();
        self.forget_pictures();
        source.finish()
    }

    /// Like [`restore`](Self::restore), but what has been saved since the snapshot stays saved.
    pub fn restore_world(&mut self, snapshot: &[u8]) -> Result<(), Malformed> {
        self.sounds.clear();
        self.speaker.silence();
        self.forget_pictures();
        self.world.read(&mut Source::new(snapshot))
    }

    /// Goes on with another build of the same content, with no effect sounding and empty caches.
    pub fn swap_pack(&mut self, pack: Pack) {
        self.pack = pack;
        self.world.1.content_changed();
        self.speaker.silence();
        self.forget_pictures();
    }

    /// Empties the video caches, so that the next `draw` sends everything that it shows.
    pub fn forget_pictures(&mut self) {
        self.caches.clear();
    }

    #[inline(always)]
    fn follow_settings(&mut self) {
        let revision = self.records.revision();
        if revision != self.settings_revision && !self.is_guest {
            (self.settings, self.settings_revision) = (self.records.settings(), revision);
        }
    }

    /// Not inlined, so that an image has one copy for the hash and the snapshot.
    #[inline(never)]
    fn write_world(&self, sink: &mut dyn Sink) {
        self.world.write(sink);
    }

    /// Not inlined, so that the game's loops have the registers to themselves.
    #[inline(never)]
    fn run(&mut self, input: &Input, step: impl FnOnce(&mut G, &mut Tick)) {
        let (shared, game) = &mut self.world;
        let mut tick = Tick {
            content: self.pack,
            input,
            shared,
            sounds: &mut self.sounds,
            records: &mut self.records,
            #[cfg(not(target_os = "none"))]
            outbox: &mut self.outbox,
            save_quota_bytes: G::SAVE_BYTES,
            exit_requested: false,
        };
        step(game, &mut tick);
        self.follow_settings();
    }
}

/// Not inlined, for the same reason as [`Console::run`].
#[inline(never)]
fn draw_game<G: Game>(game: &G, frame: &mut Frame) {
    game.draw(frame);
}
