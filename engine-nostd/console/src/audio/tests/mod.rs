//! Plays small made-up sounds and tunes through the whole of the audio path.

mod effects;
mod music;

use bytemuck::Zeroable;

use super::format::{self, BUZZ_WORDS, Buzz, Moment, Note, Part, WINDOW_WORDS};
use super::{Requests, Samples, Speaker};
use crate::input::Input;
use crate::pack::format::{Header, MAGIC, Shelf};
use crate::save::Records;
use crate::tick::Shared;
use crate::{Pack, Settings, State, Tick};

/// The parts of a console that sound passes through.
struct Rig {
    pack: Pack,
    shelf: u8,
    seat: u8,
    settings: Settings,
    shared: Shared,
    speaker: Speaker,
}

impl Rig {
    /// The items get ids from 1. A second shelf has them in the opposite order.
    fn new(items: &[Vec<u32>]) -> Self {
        let directory_at = (size_of::<Header>() + 2 * size_of::<Shelf>()) / 4;
        let ids = 1 + items.len();
        let mut words = vec![u32::MAX; directory_at + 2 * ids];
        for (index, item) in items.iter().enumerate() {
            words[directory_at + 1 + index] = words.len() as u32;
            words[directory_at + 2 * ids - 1 - index] = words.len() as u32;
            words.push(item.len() as u32);
            words.extend(item);
        }
        let header =
            Header { magic: MAGIC, length_words: words.len() as u32, hash: [0; 2], shelves: 2 };
        let shelves = [0, 1].map(|number| Shelf {
            number,
            name_hash: 0,
            directory_at: directory_at as u32 + number * ids as u32,
            ids: ids as u32,
        });
        let start = [bytemuck::cast_slice(&[header]), bytemuck::cast_slice(&shelves)].concat();
        words[..directory_at].copy_from_slice(&start);
        let pack = Pack::new(words.leak()).unwrap();
        let (settings, shared, speaker) = (Settings::DEFAULT, Shared::BLANK, Speaker::NEW);
        Self { pack, shelf: 0, seat: 0, settings, shared, speaker }
    }

    /// Runs `update` without moving time on, as `Game::start` is run.
    fn run<T>(&mut self, update: impl FnOnce(&mut Tick) -> T) -> (T, Requests) {
        let (mut sounds, mut records) = (Requests::NEW, Records::BLANK);
        let result = update(&mut Tick {
            content: self.pack.other_shelf(self.shelf).unwrap(),
            input: &Input::BLANK,
            shared: &mut self.shared,
            sounds: &mut sounds,
            records: &mut records,
            outbox: &mut heapless::Vec::new(),
            save_quota_bytes: 0,
            exit_requested: false,
        });
        (result, sounds)
    }

    fn tick(&mut self, update: impl FnOnce(&mut Tick)) -> Samples {
        self.shared.advance(&Input::BLANK);
        let ((), sounds) = self.run(update);
        let (mut samples, jukebox) = (Samples::SILENT, &self.shared.jukebox);
        self.speaker.mix(&self.pack, jukebox, &sounds, &self.settings, self.seat, &mut samples);
        samples
    }

    /// The first left sample of a tick.
    fn level(&mut self, update: impl FnOnce(&mut Tick)) -> i8 {
        self.tick(update).left[0]
    }

    /// The first left sample of each of the next ticks.
    fn levels<const TICKS: usize>(&mut self) -> [i8; TICKS] {
        [(); TICKS].map(|()| self.level(|_| {}))
    }
}

fn packed(samples: &[i8]) -> impl Iterator<Item = u32> {
    samples
        .as_chunks()
        .0
        .iter()
        .map(|four: &[i8; 4]| u32::from_le_bytes(four.map(|s| s as u8 ^ 128)))
}

/// A sound that loops from `loop_at` words in. A buzzer hears 1,000 Hz, and 1 more in each block.
fn sound(samples: &[i8], loop_at: u32, gain: u32) -> Vec<u32> {
    let words = samples.len() as u32 / 4;
    let header = format::Sound { words, once_words: words, intro_words: loop_at, loop_at, gain };
    let buzzes =
        (1000..).map(|hz| Buzz { hz, loudness: 200 }).take(1 + words as usize / BUZZ_WORDS);
    let header: [u32; 5] = bytemuck::cast(header);
    header.into_iter().chain(packed(samples)).chain(buzzes.map(bytemuck::cast)).collect()
}

/// A sound that stays at `level` for ten ticks. Its gain is low, so eight are not turned down.
fn flat(level: i8) -> Vec<u32> {
    sound(&[level * 8; 3040], 0, 16)
}

/// A tune of flat waves, whose voices are all at `levels[n]` in tick `n`. Its step is 440 Hz.
fn tune(levels: &[u8], loop_tick: u32, voices: u16) -> Vec<u32> {
    let length_ticks = levels.len() as u32;
    let notes_at = size_of::<format::Tune>() as u32 / 4;
    let header = format::Tune {
        length_ticks,
        loop_tick,
        moments_at: notes_at + 2,
        samples_at: notes_at + 2 + 2 * length_ticks,
        voices,
        sampled: 0,
        parts: [Part { notes_at, notes: 1, sides: [256; 2] }; 4],
    };
    let mut words: Vec<u32> = bytemuck::cast_slice(&[header]).to_vec();
    words.extend(bytemuck::cast::<_, [u32; 2]>(Note {
        length_ticks: length_ticks as u16,
        ..Note::zeroed()
    }));
    for level in levels {
        let moment = Moment { step: 3176, gain: level * 2, loudness: 100, ..Moment::zeroed() };
        words.extend(bytemuck::cast::<_, [u32; 2]>(moment));
    }
    words.extend(packed(&[64; WINDOW_WORDS * 4]));
    words
}
