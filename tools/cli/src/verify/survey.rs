//! A first pass over a replay, on the desktop, which finds the stretches worth playing elsewhere.

use std::fmt;
use std::ops::Range;

use pockstep::Pack;
use pockstep_desktop::Notice;
use pockstep_desktop::replay::Replay;
use serde::Serialize;

use crate::Cartridge;
use crate::terminal::Hex;

/// A stretch starts this long before its event, so that the event meets warm caches.
const LEAD_IN_TICKS: u32 = 10;

/// What the desktop saw of a whole replay.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The replay's length.
    pub ticks: u32,
    /// The most hardware sprites in a frame.
    pub most_sprites: usize,
    /// The first tick that has so many.
    pub busiest_tick: u32,
    /// The tick that loads the most into video memory, once the game has started.
    pub scene_change_tick: Option<u32>,
    /// The first and last ticks of the last run of writes to storage.
    pub save_ticks: Option<(u32, u32)>,
    /// The first of the replay's expected hashes that the world did not have.
    pub missed: Option<Missed>,
    /// The limits that were met, and the lag that is predicted.
    pub notices: Vec<Notice>,
}

/// An expected hash that the world did not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Missed {
    /// After how many ticks.
    pub tick: u32,
    /// What the replay says.
    pub expected: Hex,
    /// What the desktop has.
    pub found: Hex,
}

/// A part of a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Stretch {
    /// Its first tick. The replay's first is 1.
    pub first_tick: u32,
    /// Its last tick.
    pub last_tick: u32,
    /// What is in it.
    pub shows: Vec<&'static str>,
}

impl Stretch {
    /// The places of its inputs in the replay.
    pub(super) fn places(&self) -> Range<usize> {
        self.first_tick as usize - 1..self.last_tick as usize
    }
}

impl fmt::Display for Stretch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ticks {}-{}: {}", self.first_tick, self.last_tick, self.shows.join(", "))
    }
}

impl Survey {
    /// Plays `replay` without painting it.
    pub fn of(cartridge: &Cartridge, pack: Pack, replay: &Replay) -> Self {
        let mut machine = cartridge.machine(pack, replay.header.storage());
        let mut survey = Self { ticks: replay.ticks(), ..Self::default() };
        let (mut inputs, mut expected) = (replay.inputs(), replay.expected().iter().peekable());
        let (mut storage, mut most_copy_cycles) = (machine.storage(), 0);
        let bar = crate::terminal::progress("Surveying".into(), replay.ticks().into());
        for tick in 0.. {
            while let Some(due) = expected.next_if(|next| next.tick == tick) {
                let (expected, found) = (Hex(due.world_hash), Hex(machine.world_hash()));
                if expected != found {
                    survey.missed.get_or_insert(Missed { tick, expected, found });
                }
            }
            let Some(input) = inputs.next() else { break };
            machine.step(&input);
            bar.inc(1);

            let (tick, usage) = (tick + 1, machine.usage());
            if usize::from(usage.sprites) > survey.most_sprites {
                (survey.most_sprites, survey.busiest_tick) = (usage.sprites.into(), tick);
            }
            if tick > LEAD_IN_TICKS && usage.copy_cycles > most_copy_cycles {
                (most_copy_cycles, survey.scene_change_tick) = (usage.copy_cycles, Some(tick));
            }
            let before = std::mem::replace(&mut storage, machine.storage());
            if before != storage {
                let going_on = survey.save_ticks.filter(|&(_, last)| tick - last <= LEAD_IN_TICKS);
                survey.save_ticks = Some((going_on.map_or(tick, |(first, _)| first), tick));
            }
        }
        survey.notices = machine.notices().to_vec();
        survey
    }

    /// The replay as one stretch, unless it is empty.
    pub fn whole(&self) -> Vec<Stretch> {
        let all = Stretch { first_tick: 1, last_tick: self.ticks, shows: vec!["the whole replay"] };
        if self.ticks == 0 { Vec::new() } else { vec![all] }
    }

    /// Stretches of about `length_ticks` over the start, the busiest scene, a scene change, a save
    /// and the end. Those that touch are joined.
    pub fn highlights(&self, length_ticks: u32) -> Vec<Stretch> {
        let from = |tick: u32| (tick.saturating_sub(LEAD_IN_TICKS), tick + length_ticks);
        let half_ticks = length_ticks.div_ceil(2);
        let busiest = self.busiest_tick;
        let mut spans = vec![
            ((0, length_ticks), "the start"),
            ((busiest.saturating_sub(half_ticks + 1), busiest + half_ticks), "the busiest scene"),
            ((self.ticks.saturating_sub(length_ticks), self.ticks), "the end"),
        ];
        spans.extend(self.scene_change_tick.map(|tick| (from(tick), "a scene change")));
        spans
            .extend(self.save_ticks.map(|(first, last)| ((from(first).0, from(last).1), "a save")));
        spans.sort_by_key(|&((after, _), _)| after);

        let mut stretches = Vec::<Stretch>::new();
        for ((after, last_tick), show) in spans {
            let last_tick = last_tick.min(self.ticks);
            match stretches.last_mut() {
                _ if last_tick == 0 => {}
                Some(earlier) if after <= earlier.last_tick => {
                    earlier.last_tick = earlier.last_tick.max(last_tick);
                    earlier.shows.push(show);
                }
                _ => {
                    stretches.push(Stretch { first_tick: after + 1, last_tick, shows: vec![show] })
                }
            }
        }
        stretches
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn highlights(survey: &Survey) -> Vec<String> {
        survey.highlights(60).iter().map(Stretch::to_string).collect()
    }

    #[test]
    fn stretches_cover_their_events_stay_inside_the_replay_and_never_overlap() {
        let (scene_change_tick, save_ticks) = (Some(65), Some((950, 960)));
        let mut survey = Survey {
            ticks: 1000,
            busiest_tick: 500,
            scene_change_tick,
            save_ticks,
            ..<_>::default()
        };
        let expected = [
            "ticks 1-125: the start, a scene change",
            "ticks 470-530: the busiest scene",
            "ticks 941-1000: the end, a save",
        ];
        assert_eq!(highlights(&survey), expected);
        survey = Survey { ticks: 3, busiest_tick: 1, ..Survey::default() };
        assert_eq!(highlights(&survey), ["ticks 1-3: the start, the busiest scene, the end"]);
        assert!(highlights(&Survey::default()).is_empty());
    }
}
