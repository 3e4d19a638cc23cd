//! The part of sound that is in the world: which tune is on, where it is and how loud.

use super::{Item, format};
use crate::input::SEATS;
use crate::math::{Fx, Ticks, Vec2};
use crate::pack::{self, MusicId};
use crate::{State, Tick};

/// A level from 0 to 1 that moves in a straight line.
#[derive(Clone, Copy, State)]
struct Fader {
    /// How far the level is below 1, so that a blank fader is at full.
    cut: Fx,
    goal_cut: Fx,
    step: Fx,
}

impl Fader {
    fn level(self) -> Fx {
        Fx::ONE - self.cut.clamp(Fx::ZERO, Fx::ONE)
    }

    fn is_closing(self) -> bool {
        self.goal_cut == Fx::ONE
    }

    /// A fade that is already heading for `level` keeps its pace, so it can be asked every tick.
    fn fade(&mut self, level: Fx, time: Ticks) {
        let goal_cut = Fx::ONE - level.clamp(Fx::ZERO, Fx::ONE);
        if time == Ticks::ZERO {
            *self = Self { cut: goal_cut, goal_cut, step: Fx::ZERO };
        } else if goal_cut != self.goal_cut {
            let step = goal_cut.to_bits().abs_diff(self.cut.to_bits()).div_ceil(time.0);
            *self = Self { cut: self.cut, goal_cut, step: Fx::from_bits(step as i32) };
        }
    }

    fn advance(&mut self) {
        self.cut = self.cut.approach(self.goal_cut, self.step);
    }
}

/// A tune that is on.
#[derive(Clone, Copy, State)]
pub(super) struct Deck {
    pub(super) tune: Item,
    pub(super) position: Ticks,
    length: Ticks,
    loop_start: Ticks,
    fader: Fader,
}

impl Deck {
    /// Moves to `position`, going round the loop. False if the tune is over by then.
    fn go_to(&mut self, position: Ticks) -> bool {
        self.position = position;
        if position >= self.length {
            let lap = self.length - self.loop_start;
            let Some(into_lap) = (position - self.length).0.checked_rem(lap.0) else {
                return false;
            };
            self.position = self.loop_start + Ticks(into_lap);
        }
        true
    }

    /// Moves on a tick. False if the tune has ended or faded out.
    fn advance(&mut self) -> bool {
        self.fader.advance();
        let faded_out = self.fader.is_closing() && self.fader.level() == Fx::ZERO;
        !faded_out && self.go_to(self.position + Ticks(1))
    }
}

/// The music, and where each seat listens from.
#[derive(State)]
pub(crate) struct Jukebox {
    pub(super) current: Option<Deck>,
    /// The tune that a cross-fade is leaving.
    pub(super) leaving: Option<Deck>,
    pub(super) paused: bool,
    pub(super) listeners: [Option<Vec2>; SEATS],
    volume: Fader,
    /// False until the first tick, so that a tune from `Game::start` is heard from its beginning.
    running: bool,
}

impl Jukebox {
    /// Starts a tick.
    pub(crate) fn advance(&mut self) {
        if !core::mem::replace(&mut self.running, true) || self.paused {
            return;
        }
        self.volume.advance();
        for deck in [&mut self.current, &mut self.leaving] {
            deck.take_if(|deck| !deck.advance());
        }
    }

    /// Stops the music, and resets its volume and the listeners.
    pub(super) fn clear(&mut self) {
        *self = Self { running: self.running, ..Self::BLANK };
    }

    /// How loud `deck` is, out of 256.
    pub(super) fn loudness(&self, deck: &Deck) -> u32 {
        let out_of_256 = |fader: Fader| fader.level().to_bits() as u32 >> 8;
        let fade = out_of_256(deck.fader);
        // Two straight fades would sag where they cross, so each bows upwards.
        (fade * (512 - fade) * out_of_256(self.volume)) >> 16
    }
}

/// The controls of the music, from [`Tick::music`].
pub struct Music<'a> {
    jukebox: &'a mut Jukebox,
    content: &'a crate::Pack,
}

impl Tick<'_> {
    /// The controls of the music.
    pub fn music(&mut self) -> Music<'_> {
        crate::optional::mixer::require();
        Music { jukebox: &mut self.shared.jukebox, content: &self.content }
    }
}

impl Music<'_> {
    /// Plays `tune` from its start, unpaused, in place of any other. If it is the one playing
    /// already, it just goes on.
    pub fn play(&mut self, tune: MusicId) {
        if self.is_staying_on(tune) {
            return;
        }
        self.jukebox.current = self.load(tune);
        (self.jukebox.leaving, self.jukebox.paused) = (None, false);
    }

    /// Fades `tune` in over `time`, while the one that is playing fades out.
    pub fn cross_fade(&mut self, tune: MusicId, time: Ticks) {
        if self.is_staying_on(tune) {
            return;
        }
        let item = self.item(tune);
        let decks = [self.jukebox.current.take(), self.jukebox.leaving.take()];
        let decks = decks.into_iter().flatten();
        // A tune that is still fading out comes back from where it is.
        let mut entering = decks.clone().find(|deck| deck.tune == item).or_else(|| {
            let mut deck = self.load(tune)?;
            deck.fader.fade(Fx::ZERO, Ticks::ZERO);
            Some(deck)
        });
        let others = decks.filter(|deck| deck.tune != item);
        let mut leaving = others.max_by_key(|deck| deck.fader.level());
        entering.iter_mut().for_each(|deck| deck.fader.fade(Fx::ONE, time));
        leaving.iter_mut().for_each(|deck| deck.fader.fade(Fx::ZERO, time));
        (self.jukebox.current, self.jukebox.leaving) = (entering, leaving);
        self.jukebox.paused = false;
    }

    /// Stops at once.
    pub fn stop(&mut self) {
        (self.jukebox.current, self.jukebox.leaving) = (None, None);
    }

    /// Fades to silence over `time`, then stops. The next tune is as loud as this one was.
    pub fn fade_out(&mut self, time: Ticks) {
        for deck in [&mut self.jukebox.current, &mut self.jukebox.leaving].into_iter().flatten() {
            deck.fader.fade(Fx::ZERO, time);
        }
    }

    /// Holds the music and its fades where they are, or lets them go on.
    pub fn pause(&mut self, paused: bool) {
        self.jukebox.paused = paused;
    }

    /// Sets the volume of this tune and later ones, from 0 to 1.
    pub fn set_volume(&mut self, volume: Fx) {
        self.fade_to(volume, Ticks::ZERO);
    }

    /// Moves the volume to `volume` over `time`.
    pub fn fade_to(&mut self, volume: Fx, time: Ticks) {
        self.jukebox.volume.fade(volume, time);
    }

    /// Jumps to `position`. Past the end, a tune goes round its loop, or stops if it has none.
    pub fn seek(&mut self, position: Ticks) {
        self.jukebox.current.take_if(|deck| !deck.go_to(position));
    }

    /// How far into the tune it is; zero if none is playing.
    pub fn position(&self) -> Ticks {
        self.jukebox.current.map_or(Ticks::ZERO, |deck| deck.position)
    }

    /// How long the tune is, up to where it ends or loops; zero if none is playing.
    pub fn length(&self) -> Ticks {
        self.jukebox.current.map_or(Ticks::ZERO, |deck| deck.length)
    }

    /// The tune that is on, even if it is paused.
    pub fn playing(&self) -> Option<MusicId> {
        self.jukebox.current.map(|deck| MusicId(deck.tune.index))
    }

    fn item(&self, tune: MusicId) -> Item {
        Item { index: tune.0, shelf: self.content.shelf() }
    }

    fn is_staying_on(&self, tune: MusicId) -> bool {
        let current = self.jukebox.current.as_ref();
        current.is_some_and(|deck| deck.tune == self.item(tune) && !deck.fader.is_closing())
    }

    fn load(&self, tune: MusicId) -> Option<Deck> {
        let header: &format::Tune = pack::format::head(self.content.item(tune.0))?;
        let (length, loop_start) = (Ticks(header.length_ticks), Ticks(header.loop_tick));
        Some(Deck { tune: self.item(tune), length, loop_start, ..Deck::BLANK })
    }
}
