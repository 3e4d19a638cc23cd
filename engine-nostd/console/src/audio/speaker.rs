//! Turns the jukebox and a tick's requests into samples, and decides who gets a voice.

use heapless::Vec;

use super::effect::{Ear, Effect};
use super::jukebox::Deck;
use super::mixer::{self, Strand};
use super::requests::Request;
use super::tune::Tune;
use super::{Jukebox, Requests, Samples, Tone, VOICES};
use crate::math::Vec2;
use crate::target::{HEIGHT, WIDTH};
use crate::{Pack, Settings};

const SCREEN_CENTRE: Vec2 = Vec2::px(WIDTH as i32 / 2, HEIGHT as i32 / 2);

type Strands = Vec<Strand, VOICES>;

/// The effects that are playing. Music needs no state here.
pub(crate) struct Speaker {
    /// The most important first: by priority, then the youngest.
    effects: Vec<Effect, VOICES>,
    ear: Ear,
    /// The first effect that the last mix played, and the word that it played from.
    foremost: Option<(usize, usize)>,
    /// The tune that the last mix played.
    tune: Option<Tune>,
}

impl Speaker {
    pub(crate) const NEW: Self = Self {
        effects: Vec::new(),
        ear: Ear { at: SCREEN_CENTRE, volume: 0 },
        foremost: None,
        tune: None,
    };

    /// Mixes one tick as seat `listener` hears it.
    #[inline(never)]
    pub(crate) fn mix(
        &mut self,
        pack: &Pack,
        jukebox: &Jukebox,
        requests: &Requests,
        settings: &Settings,
        listener: u8,
        samples: &mut Samples,
    ) {
        // The volumes are saved settings.
        crate::optional::records::require();
        let at = jukebox.listeners.get(usize::from(listener)).copied().flatten();
        self.listen(Ear {
            at: at.unwrap_or(SCREEN_CENTRE),
            volume: share(settings.effects_volume),
        });
        self.obey(requests, pack, listener);

        let open = |deck: &Option<Deck>| {
            let deck = deck.as_ref().filter(|_| !jukebox.paused && settings.music_volume != 0)?;
            let volume = (jukebox.loudness(deck) * share(settings.music_volume)) >> 8;
            Tune::new(deck.tune.words(pack), deck.position, volume)
        };
        let mut strands = Strands::new();
        self.tune = open(&jukebox.current);
        // A tune keeps its voices while they rest, or an effect would flicker in and out of them.
        let reserved = self.tune.as_ref().map_or(0, |tune| tune.parts().len());
        self.play_effects(VOICES - reserved, &mut strands);
        for tune in [&self.tune, &open(&jukebox.leaving)].into_iter().flatten() {
            let room = VOICES - strands.len();
            strands.extend(tune.parts().iter().filter_map(|part| tune.strand(part)).take(room));
        }
        mixer::mix(&mut strands, samples);
    }

    /// The foremost effect of the last mix, or else the tune's lead.
    pub(crate) fn tone(&self) -> Option<Tone> {
        let effect = self.foremost.and_then(|(index, word)| self.effects.get(index)?.tone(word));
        effect.or_else(|| self.tune.as_ref()?.tone())
    }

    /// Ends every effect.
    pub(crate) fn silence(&mut self) {
        self.effects.clear();
        (self.foremost, self.tune) = (None, None);
    }

    fn listen(&mut self, ear: Ear) {
        if ear != self.ear {
            self.ear = ear;
            self.effects.iter_mut().for_each(|effect| effect.place(ear));
        }
    }

    fn obey(&mut self, requests: &Requests, pack: &Pack, listener: u8) {
        let stopped = |effect: &Effect| {
            effect.is_over() || requests.stop_all || requests.stops.contains(&effect.request.sound)
        };
        if self.effects.iter().any(stopped) {
            self.effects.retain(|effect| !stopped(effect));
        }
        if let Some(paused) = requests.pause {
            self.effects.iter_mut().for_each(|effect| effect.request.paused = paused);
        }
        let heard = |request: &Request| request.seats >> listener.min(7) & 1 != 0;
        for (index, request) in requests.starts.iter().enumerate() {
            // The queue keeps a sound twice if it was asked for two audiences.
            let twin = |earlier: &Request| earlier.sound == request.sound && heard(earlier);
            if heard(request) && !requests.starts[..index].iter().any(twin) {
                self.start(*request, pack);
            }
        }
    }

    fn start(&mut self, request: Request, pack: &Pack) {
        let same_loop = |effect: &&mut Effect| {
            request.looped && effect.request.looped && effect.request.sound == request.sound
        };
        if let Some(effect) = self.effects.iter_mut().find(same_loop) {
            effect.request = Request { priority: effect.request.priority, ..request };
            return effect.place(self.ear);
        }
        // A loop that is out of earshot now may come closer.
        let effect = Effect::start(request, pack, self.ear);
        let Some(effect) = effect.filter(|new| new.is_audible() || request.looped) else { return };
        if self.effects.is_full() {
            // A frozen voice gives way to any sound, or a pause menu could be mute.
            let frozen = self.effects.iter().rposition(|old| old.request.paused);
            let last = VOICES - 1;
            if frozen.is_none() && self.effects[last].request.priority > request.priority {
                return;
            }
            self.effects.remove(frozen.unwrap_or(last));
        }
        let rank = self.effects.partition_point(|old| old.request.priority > request.priority);
        _ = self.effects.insert(rank, effect);
    }

    /// Moves every effect on. Those past the first `room` that can be heard go on unheard.
    fn play_effects(&mut self, room: usize, strands: &mut Strands) {
        self.foremost = None;
        for (index, effect) in self.effects.iter_mut().enumerate() {
            if effect.request.paused {
                continue;
            }
            if strands.is_empty() && effect.is_audible() {
                self.foremost = Some((index, effect.word()));
            }
            let strand = effect.advance();
            if strand.gains != 0 && strands.len() < room {
                _ = strands.push(strand);
            }
        }
    }
}

/// A volume setting, out of 256.
fn share(setting: u8) -> u32 {
    u32::from(setting.min(Settings::MAX_VOLUME)) * (256 / u32::from(Settings::MAX_VOLUME))
}
