//! What the player does to the game from outside it: pausing, rewinding and the like.

use std::iter;

use pockstep::input::Buttons;
use pockstep::target::{Input, Samples};

use super::history::History;
use super::{Session, film};

const FAST_FORWARD_TICKS: u32 = 4;
/// How long each snapshot is shown while rewinding.
const REWIND_EVERY_FRAMES: u32 = 2;

/// A request to a [`Session`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Pauses, or goes on.
    Pause,
    /// Pauses, and runs one tick.
    Step,
    /// Remembers the world until the program ends.
    QuickSave,
    /// Returns to the quick save.
    QuickLoad,
    /// Writes the game's picture to a new file.
    Screenshot,
    /// Starts to write what is played to a new GIF, or ends that.
    Gif,
    /// Pauses, because a gamepad has gone.
    Unplugged,
    /// Ends a pause that unplugging began, as a fresh press of a button does.
    Wake,
}

/// How time runs for one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// One tick, unless the game is paused.
    Normal,
    /// Four ticks.
    Fast,
    /// Back, at twice the speed of play.
    Rewind,
}

/// Why the game stands still.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pause {
    Asked,
    Stepping,
    Unplugged,
}

impl Session<'_> {
    /// Does what `control` asks, and answers on the screen.
    pub fn control(&mut self, control: Control) {
        match control {
            Control::Pause | Control::Step | Control::QuickSave | Control::QuickLoad
                if self.online.is_some() =>
            {
                self.say("Not in an online match");
            }
            Control::Unplugged if self.online.is_some() => self.say("Gamepad unplugged"),
            Control::Pause if self.pause.is_some() => self.pause = None,
            Control::Pause => self.pause = Some(Pause::Asked),
            Control::Step => self.pause = Some(Pause::Stepping),
            Control::Unplugged => _ = self.pause.get_or_insert(Pause::Unplugged),
            Control::Wake => _ = self.pause.take_if(|pause| *pause == Pause::Unplugged),
            Control::QuickSave => {
                self.quick_save = Some(self.machine.snapshot());
                self.say("Quick save made");
            }
            Control::QuickLoad => match self.quick_save.clone() {
                Some(snapshot) => {
                    self.history = History::default();
                    self.say("Quick save loaded");
                    self.go_back(&snapshot);
                }
                None => self.say("There is no quick save yet"),
            },
            Control::Screenshot => self.take_screenshot(),
            Control::Gif => self.toggle_film(),
        }
    }

    /// Spends a sixtieth of a second with `live` as the player's input, and returns its sound.
    pub fn advance(&mut self, live: Input, speed: Speed) -> &Samples {
        self.frames = self.frames.wrapping_add(1);
        self.note_frames_left = self.note_frames_left.saturating_sub(1);
        let before = std::mem::replace(&mut self.pads, live.pads);
        let is_pressed = |(old, new): (Buttons, Buttons)| old | new != old;
        if iter::zip(before, live.pads).any(is_pressed) {
            self.control(Control::Wake);
        }
        if self.online.is_some() {
            self.speed = Speed::Normal;
            if !self.advance_online(live) {
                return &Samples::SILENT;
            }
            self.shoot();
            return self.samples();
        }
        self.speed = speed;
        self.reload();
        let ticks = match (speed, self.pause) {
            (Speed::Rewind, _) => {
                self.rewind();
                0
            }
            (Speed::Fast, _) => FAST_FORWARD_TICKS,
            (Speed::Normal, None) => 1,
            (Speed::Normal, Some(Pause::Stepping)) => {
                self.pause = Some(Pause::Asked);
                1
            }
            (Speed::Normal, Some(_)) => 0,
        };
        let mut input = live;
        for _ in 0..ticks {
            self.tick(input);
            input.typed = None;
        }
        if ticks > 0 || speed == Speed::Rewind {
            self.shoot();
        }
        if ticks == 0 { &Samples::SILENT } else { self.machine.samples() }
    }

    /// The words along the bottom of the picture.
    pub fn note(&self) -> Option<String> {
        Some(match (self.speed, self.pause.filter(|_| self.online.is_none())) {
            _ if self.note_frames_left > 0 => self.note.clone(),
            _ if let Some(note) = self.online_note() => note,
            (Speed::Rewind, _) => format!("Rewinding: tick {}", self.machine.now()),
            (Speed::Fast, _) => "Fast-forward".into(),
            (_, Some(Pause::Unplugged)) => "Gamepad unplugged: press a button to go on".into(),
            (_, Some(_)) => format!("Paused at tick {}", self.machine.now()),
            (_, None) => {
                format!("GIF: {} s of {}", self.film.as_ref()?.seconds(), film::MAX_SECONDS)
            }
        })
    }

    fn rewind(&mut self) {
        if self.frames.is_multiple_of(REWIND_EVERY_FRAMES) {
            match self.history.take_newest() {
                Some(snapshot) => self.go_back(&snapshot),
                None => self.say("Cannot rewind any further"),
            }
        }
    }

    fn go_back(&mut self, snapshot: &[u8]) {
        // The rest of a replay was played in another world.
        self.replay = super::inputs_of(None);
        self.machine.go_back(snapshot).expect("a machine reads its own snapshots");
        self.tell_notices();
    }
}
