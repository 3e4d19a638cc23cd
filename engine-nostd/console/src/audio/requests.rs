//! What a game asks of its sound effects during one tick.

use heapless::Vec;

use super::{Item, VOICES};
use crate::Tick;
use crate::input::SEATS;
use crate::math::{Fx, Vec2};
use crate::pack::SoundId;

/// How many different sounds a tick can start. It is more than there are voices, because some may
/// be meant for other seats.
const MAX_STARTS: usize = VOICES + 4;
/// How many different sounds a tick can stop by name. One more stops them all.
const MAX_STOPS: usize = 16;
const SLOWEST: Fx = Fx::ratio(1, 16);
/// Any faster, and a voice would read more than a window in a tick.
const FASTEST: Fx = Fx::int(3);

/// One sound to start.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub(super) sound: Item,
    pub(super) priority: u8,
    pub(super) volume: Fx,
    pub(super) speed: Fx,
    pub(super) at: Option<Vec2>,
    /// A bit for each seat that hears it.
    pub(super) seats: u8,
    pub(super) looped: bool,
    pub(super) paused: bool,
}

/// One tick's requests. Stops and the pause concern the voices of earlier ticks; what they do to
/// this tick's own starts is already done.
pub(crate) struct Requests {
    pub(super) starts: Vec<Request, MAX_STARTS>,
    pub(super) stops: Vec<Item, MAX_STOPS>,
    pub(super) stop_all: bool,
    pub(super) pause: Option<bool>,
}

impl Requests {
    pub(crate) const NEW: Self =
        Self { starts: Vec::new(), stops: Vec::new(), stop_all: false, pause: None };

    pub(crate) fn clear(&mut self) {
        self.starts.clear();
        self.stops.clear();
        (self.stop_all, self.pause) = (false, None);
    }

    pub(super) fn stop(&mut self, sound: Item) {
        self.starts.retain(|request| request.sound != sound);
        if !self.stops.contains(&sound) {
            self.stop_all |= self.stops.push(sound).is_err();
        }
    }

    pub(super) fn stop_everything(&mut self) {
        self.starts.clear();
        self.stop_all = true;
    }

    pub(super) fn hold(&mut self, paused: bool) {
        self.starts.iter_mut().for_each(|request| request.paused = paused);
        self.pause = Some(paused);
    }

    pub(super) fn add(&mut self, new: Request) {
        let twin = |old: &Request| (old.sound, old.seats) == (new.sound, new.seats);
        let rival = match self.starts.iter().position(twin) {
            Some(twin) => self.starts.get_mut(twin),
            None if self.starts.push(new).is_ok() => None,
            None => self.starts.iter_mut().min_by_key(|old| old.priority),
        };
        if let Some(old) =
            rival.filter(|old| (old.priority, old.volume) < (new.priority, new.volume))
        {
            *old = new;
        }
    }
}

/// A sound that [`Tick::play`] is about to start. It is queued when the statement ends.
pub struct Play<'a> {
    queue: &'a mut Requests,
    request: Request,
}

impl Play<'_> {
    /// When voices run out, the lowest priority gives way, and of those the oldest. It is 128
    /// unless set.
    pub fn priority(mut self, priority: u8) -> Self {
        self.request.priority = priority;
        self
    }

    /// From 0 to 2, where 1 is the level of the file.
    pub fn volume(mut self, volume: Fx) -> Self {
        self.request.volume = volume.clamp(Fx::ZERO, Fx::int(2));
        self
    }

    /// From 1/16 to 3. At 2 the sound is an octave higher and half as long.
    pub fn speed(mut self, speed: Fx) -> Self {
        self.request.speed = speed.clamp(SLOWEST, FASTEST);
        self
    }

    /// Pans the sound towards `place`, and fades it from 160 pixels away to nothing at 416. See
    /// [`Tick::listen_at`].
    pub fn at(mut self, place: Vec2) -> Self {
        self.request.at = Some(place);
        self
    }

    /// Only the player in `seat` hears it.
    pub fn only_for(mut self, seat: usize) -> Self {
        self.request.seats = if seat < SEATS { 1 << seat } else { 0 };
        self
    }

    /// Repeats the file's loop, or else all of it, until [`Tick::stop`]. If the sound is looping
    /// already it is not restarted, but takes the new volume, speed and place.
    pub fn looped(mut self) -> Self {
        self.request.looped = true;
        self
    }
}

impl Drop for Play<'_> {
    fn drop(&mut self) {
        if self.request.sound.index != 0 {
            self.queue.add(self.request);
        }
    }
}

impl Tick<'_> {
    /// Starts a sound effect. Asked for twice in a tick, it plays once.
    pub fn play(&mut self, sound: SoundId) -> Play<'_> {
        crate::optional::mixer::require();
        let request = Request {
            sound: Item { index: sound.0, shelf: self.content.shelf() },
            priority: 128,
            volume: Fx::ONE,
            speed: Fx::ONE,
            at: None,
            seats: u8::MAX,
            looped: false,
            paused: false,
        };
        Play { queue: self.sounds, request }
    }

    /// Stops every voice that plays `sound`.
    pub fn stop(&mut self, sound: SoundId) {
        self.sounds.stop(Item { index: sound.0, shelf: self.content.shelf() });
    }

    /// Stops every sound effect, paused or not.
    pub fn stop_effects(&mut self) {
        self.sounds.stop_everything();
    }

    /// Freezes the effects that are sounding now, or lets them go on. Those started afterwards,
    /// such as a pause menu's, still play, so call it once and not every tick.
    pub fn pause_effects(&mut self, paused: bool) {
        self.sounds.hold(paused);
    }

    /// Sets where `seat` hears placed sounds from, until it is set again. At first that is the
    /// screen's centre, which suits a game whose places are on the screen.
    pub fn listen_at(&mut self, seat: usize, place: Vec2) {
        if let Some(listener) = self.shared.jukebox.listeners.get_mut(seat) {
            *listener = Some(place);
        }
    }
}
