//! What a match across machines needs of a console.

use super::Console;
#[cfg(not(target_os = "none"))]
use crate::audio::heard::Heard;
use crate::state::{Malformed, Sink, Source};
#[cfg(not(target_os = "none"))]
use crate::target::Samples;
use crate::target::{Input, Screen, Usage, VideoMemory};
use crate::video::View;
use crate::{Frame, Game, Settings, State};

impl<G: Game> Console<G> {
    /// The settings that it presents the game with.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Presents the game with `settings` from now on, whatever the records say.
    pub fn keep_settings(&mut self, settings: Settings) {
        (self.settings, self.is_guest) = (settings, true);
    }

    /// Writes the saved records, which are the end of a [`snapshot`](Self::snapshot).
    pub fn write_records(&self, sink: &mut dyn Sink) {
        self.records.write(sink);
    }

    /// Starts the game again as from power-on, with other `records`, which are never saved.
    pub(crate) fn restart(&mut self, records: &[u8]) -> Result<(), Malformed> {
        self.has_met_peers = true;
        self.records.read(&mut Source::new(records))?;
        self.world.reset();
        self.sounds.clear();
        self.speaker.silence();
        self.forget_pictures();
        self.run(&Input::BLANK, G::start);
        Ok(())
    }

    /// Like [`draw`](Self::draw), but what `page` describes takes the place of the game.
    pub fn draw_instead(
        &mut self,
        page: &dyn Fn(&mut Frame),
        screen: &mut Screen,
        memory: &mut dyn VideoMemory,
    ) -> Usage {
        let content = self.pack.in_language(self.settings.language);
        let view = View { content, now: self.now(), viewer: 0, settings: self.settings };
        self.caches.draw(&view, screen, memory, &page)
    }
}

#[cfg(not(target_os = "none"))]
impl<G: Game> Console<G> {
    /// Runs a tick that may be taken back. Its sounds wait in `heard`.
    pub fn guess(&mut self, input: &Input, heard: &mut Heard) {
        self.update(input);
        heard.sift(self.now(), &self.sounds);
    }

    /// Returns to a [`snapshot`](Self::snapshot) of a moment ago. Effects go on sounding.
    pub fn take_back(&mut self, snapshot: &[u8], heard: &mut Heard) -> Result<(), Malformed> {
        let mut source = Source::new(snapshot);
        self.world.read(&mut source)?;
        self.records.read(&mut source)?;
        self.follow_settings();
        self.forget_pictures();
        heard.undo(self.now());
        source.finish()
    }

    /// Like [`mix`](Self::mix), for all that has been guessed since the last call and is new.
    pub fn mix_guesses(&mut self, listener: u8, heard: &mut Heard, samples: &mut Samples) {
        self.sounds = heard.take_due(self.now());
        self.mix(listener, samples);
    }
}
