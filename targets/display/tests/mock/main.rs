//! The runner on a mock board, beside the desktop.

mod fitting;
mod parts;
mod saves;

use std::path::Path;

use parts::{Bench, Chip, Display, Tape, Unplugged};
use pockstep::embedded_graphics::pixelcolor::Rgb565;
use pockstep::embedded_graphics::prelude::RgbColor;
use pockstep::pack::Manifest;
use pockstep::target::{Input, Picture};
use pockstep::{Game, Pack};
use pockstep_desktop::replay::Replay;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_display::pack::{Aligned, check, open};
use pockstep_display::{Buttons, MAX_TICKS_PER_FRAME, Memory, Runner, Samples};
use pockstep_examples::gallery::{self, Gallery};
use pockstep_examples::moth::{self, Moth};
use shooter::Shooter;

fn pack(content: &Manifest) -> Pack {
    pockstep_content::build(content, None).unwrap()
}

fn inputs(replay: &str) -> Vec<Input> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games").join(replay);
    Replay::read(&path).unwrap().inputs().collect()
}

fn in_rgb565(picture: &Picture) -> Vec<Rgb565> {
    let widen = |&colour: &u16| {
        let [red, green, blue] = [0, 5, 10].map(|shift| (colour >> shift & 31) as u8);
        Rgb565::new(red, green << 1 | green >> 4, blue)
    };
    picture.iter().map(widen).collect()
}

/// One game, on the runner and on the desktop.
struct Pair<G: 'static> {
    runner: Runner<'static, G>,
    bench: Bench,
    desktop: Machine<G>,
    desktop_sound: Vec<Samples>,
}

impl<G: Game> Pair<G> {
    fn new(pack: Pack, mut bench: Bench) -> Self {
        let runner = Runner::power_on(Box::leak(Box::new(Memory::NEW)), pack, &mut bench);
        let desktop = Machine::power_on(pack, Box::new(MemoryStorage::new(&[])));
        Self { runner, bench, desktop, desktop_sound: Vec::new() }
    }

    /// Plays one frame, in which all of `inputs` fall due.
    fn frame(&mut self, inputs: &[Input], display: &mut Display) -> Result<(), Unplugged> {
        for input in inputs {
            self.bench.due.push_back(input.pads[0]);
            self.desktop.step(input);
            self.desktop_sound.push(self.desktop.samples().clone());
        }
        self.runner.frame(display, &mut self.bench)
    }

    fn play_alike(&mut self, inputs: &[Input], ticks_per_frame: usize) {
        let mut display = Display::new(240, 160);
        for inputs in inputs.chunks(ticks_per_frame) {
            self.frame(inputs, &mut display).unwrap();
            let is_alike = display.pixels == in_rgb565(self.desktop.picture());
            assert!(is_alike, "the pictures differ at tick {}", self.desktop.now());
        }
        assert_eq!(display.fills, 1 + 20 * inputs.len().div_ceil(ticks_per_frame));
    }
}

#[test]
fn the_examples_show_the_desktops_picture_at_every_tick() {
    Pair::<Moth>::new(pack(&moth::CONTENT), Bench::default())
        .play_alike(&inputs("examples/replays/moth/tour.replay"), 1);
    Pair::<Gallery>::new(pack(&gallery::CONTENT), Bench::default())
        .play_alike(&inputs("examples/replays/gallery/tour.replay"), 1);
}

#[test]
fn the_shooter_shows_the_desktops_picture_at_every_tick_of_its_start() {
    Pair::<Shooter>::new(pack(&shooter::CONTENT), Bench::default())
        .play_alike(&inputs("shooter/replays/full.replay")[..1200], 1);
}

#[test]
fn a_slow_display_skips_pictures_but_no_tick_sound_or_save_of_a_whole_game() {
    let bench =
        Bench { tape: Some(Tape::default()), chip: Some(Chip::blank()), ..Bench::default() };
    let mut pair = Pair::<Shooter>::new(pack(&shooter::CONTENT), bench);
    pair.play_alike(&inputs("shooter/replays/full.replay"), 13);

    let (Tape(heard), chip) = (pair.bench.tape.unwrap(), pair.bench.chip.unwrap());
    assert!(heard.iter().map(|(samples, _)| samples).eq(&pair.desktop_sound));
    assert!(heard.iter().any(|(samples, tone)| *samples != Samples::SILENT && tone.is_some()));
    assert!(chip.bytes[..] == pair.desktop.storage() && chip.bytes != Chip::blank().bytes);
}

#[test]
fn a_frame_with_no_tick_draws_nothing_and_a_stall_is_not_made_up() {
    let mut pair = Pair::<Moth>::new(pack(&moth::CONTENT), Bench::default());
    let mut display = Display::new(240, 160);
    pair.frame(&[], &mut display).unwrap();
    assert_eq!(display.fills, 0);
    pair.bench.due.extend([Buttons::NONE; 100]);
    pair.frame(&[], &mut display).unwrap();
    assert_eq!(pair.bench.due.len(), 100 - MAX_TICKS_PER_FRAME as usize);
}

#[test]
fn an_error_of_the_display_is_returned_and_the_next_frame_is_whole() {
    let (pack, tick) = (pack(&gallery::CONTENT), [Input::default(); 15]);
    // The first fill is the clearing.
    for fill in [1, 2, 21, 30] {
        let mut pair = Pair::<Gallery>::new(pack, Bench::default());
        let mut display = Display { fails_at_fill: Some(fill), ..Display::new(240, 161) };
        assert_eq!((0..2).try_for_each(|_| pair.frame(&tick, &mut display)), Err(Unplugged));
        assert_eq!(display.fills, fill);
        display.pixels.fill(parts::NOISE);
        pair.frame(&tick, &mut display).unwrap();
        let (picture, border) = display.pixels.split_at(240 * 160);
        assert!(picture == in_rgb565(pair.desktop.picture()) && border == [Rgb565::BLACK; 240]);
    }
}

#[test]
fn the_overlay_shows_the_boards_rate_and_its_busy_time() {
    let pack = pack(&moth::CONTENT);
    let [idle, busy, slow] = [(0, 2), (9000, 2), (0, 3)].map(|(busy_us, ticks_per_frame)| {
        let mut pair = Pair::<Moth>::new(pack, Bench { busy_us, ..Bench::default() });
        let mut display = Display::new(240, 160);
        pair.bench.due.push_back(pockstep::input::DEBUG_AT_POWER_ON);
        for _ in 0..120 / ticks_per_frame {
            pair.bench.due.extend(vec![Buttons::R | Buttons::START; ticks_per_frame]);
            pair.frame(&[], &mut display).unwrap();
        }
        display.pixels
    });
    assert!(idle != busy && idle != slow);
}

#[test]
fn only_a_whole_pack_is_included() {
    // A header with no hash, and one shelf with no ids.
    let words = [u32::from_le_bytes(*b"PkSt"), 9, 0, 0, 1, 0, 0, 9, 0];
    let bytes: [u8; 36] = words.map(u32::to_le_bytes).as_flattened().try_into().unwrap();
    check(&Aligned(bytes));
    assert_eq!(open(Box::leak(Box::new(Aligned(bytes)))).words(), words);
    let cut = Aligned(*bytes.first_chunk::<32>().unwrap());
    assert!(std::panic::catch_unwind(|| check(&cut)).is_err());
}
