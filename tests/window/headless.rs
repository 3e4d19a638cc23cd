//! What the window should show and play, worked out with no window.

use std::collections::HashSet;
use std::time::Instant;

use pockstep::input::Buttons;
use pockstep::target::{HEIGHT, Input, WIDTH};
use pockstep::{Frame, Game, Settings, State, Tick};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};

use super::card::Pair;
use super::desktop::{Desktop, Recording, output};

/// Longer than any fade, during which a game may ignore its buttons.
pub const SCENE_CHANGE_TICKS: u32 = 60;

fn machine(game: &str, storage: &[u8]) -> Box<dyn AnyMachine> {
    let cartridges = pockstep_bundled::cartridges();
    let cartridge = cartridges.iter().find(|cartridge| cartridge.name() == game).unwrap();
    cartridge.machine(cartridge.pack().unwrap(), storage)
}

/// A game that nobody touches. It moves, and a screenshot can be of any of its ticks.
pub struct Idle {
    machine: Box<dyn AnyMachine>,
    pictures: HashSet<Vec<u16>>,
    started: Instant,
}

impl Idle {
    /// Make this before the window, so that it is never behind.
    pub fn launcher() -> Self {
        let machine = machine("collection", &[]);
        Self { machine, pictures: HashSet::new(), started: Instant::now() }
    }

    /// Whether `screenshot` is exactly one of the pictures so far, at `scale`, centred on black.
    pub fn has_shown(&mut self, screenshot: &[u8], size: [usize; 2], scale: usize) -> bool {
        let Some(picture) = unscale(screenshot, size, scale) else { return false };
        let most_ticks = self.started.elapsed().as_secs_f64() * 60.0;
        while !self.pictures.contains(&picture) && f64::from(self.machine.now()) < most_ticks {
            self.machine.step(&Input::default());
            self.pictures.insert(self.machine.picture().to_vec());
        }
        // A fade starts from black, which a broken window would match too.
        self.pictures.contains(&picture) && picture.iter().any(|&pixel| pixel != picture[0])
    }
}

/// The picture that gives exactly `screenshot`, if there is one.
fn unscale(screenshot: &[u8], [width, height]: [usize; 2], scale: usize) -> Option<Vec<u16>> {
    let (seen, _) = screenshot.as_chunks::<3>();
    if seen.len() != width * height {
        return None;
    }
    let (left, top) = ((width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2);
    let mut expected = vec![[0; 3]; seen.len()];
    let picture = (0..WIDTH * HEIGHT).map(|at| {
        let corner = (top + at / WIDTH * scale) * width + left + at % WIDTH * scale;
        let levels = seen[corner].map(|byte| byte >> 3);
        for row in 0..scale {
            expected[corner + row * width..][..scale].fill(levels.map(|c| c << 3 | c >> 2));
        }
        let [red, green, blue] = levels.map(u16::from);
        red | green << 5 | blue << 10
    });
    let picture = picture.collect();
    (expected == seen).then_some(picture)
}

pub fn shooter_sound(recording: &Recording) -> Vec<Pair> {
    let (mut machine, mut sound) = (machine("shooter", &[]), Vec::new());
    for input in recording.inputs() {
        machine.step(&input);
        let pairs = machine.samples().left.iter().zip(&machine.samples().right);
        sound.extend(pairs.map(|(&left, &right)| [left, right].map(f32::from)));
    }
    sound
}

/// Checks a recording in which Right and A are held from the title screen on.
pub fn assert_the_ship_flew_and_fired(desktop: &Desktop, recording: &Recording) {
    let inputs = recording.inputs();
    let unarmed = tapping(Buttons::A, &inputs);
    let flown_px = advance(&unarmed, &tapping(Buttons::RIGHT, &unarmed));
    let shot_px = advance(&inputs, &unarmed);
    assert!(flown_px >= 8, "the ship flew {flown_px} pixels");
    assert!(shot_px >= flown_px + 8, "the shot went {shot_px} pixels, and the ship {flown_px}");

    let mut played = machine("shooter", &[]);
    inputs.iter().for_each(|input| played.step(input));
    let report = output(desktop.pockstep("run shooter --json --replay").arg(recording.path()));
    assert!(String::from_utf8(report).unwrap().contains(&format!("{:016x}", played.world_hash())));
}

/// `inputs`, with `button` let go for good after its first tick.
fn tapping(button: Buttons, inputs: &[Input]) -> Vec<Input> {
    let mut inputs = inputs.to_vec();
    for input in inputs.iter_mut().filter(|input| input.pads[0].any_of(button)).skip(1) {
        input.pads[0] = Buttons::from_bits(input.pads[0].bits() & !button.bits());
    }
    inputs
}

/// How far to the right the difference between two games' pictures moves in its first ten ticks.
fn advance(one: &[Input], other: &[Input]) -> usize {
    // A hint is written above this row until the first shot.
    const TOP_ROW: usize = 60;
    let [mut first, mut second] = [(); 2].map(|()| machine("shooter", &[]));
    let fronts = one.iter().zip(other).filter_map(|(one, other)| {
        first.step(one);
        second.step(other);
        let pixels = first.picture().iter().zip(second.picture()).enumerate().skip(TOP_ROW * WIDTH);
        pixels.filter(|(_, (one, other))| one != other).map(|(at, _)| at % WIDTH).max()
    });
    let fronts: Vec<usize> = fronts.take(10).collect();
    assert_eq!(fronts.len(), 10, "the button did next to nothing");
    fronts[9].saturating_sub(fronts[0])
}

/// What the launcher would find in a `.sav` file.
pub fn settings_in(storage: &[u8]) -> Settings {
    #[derive(State)]
    struct Reader(Settings);

    impl Game for Reader {
        fn start(&mut self, tick: &mut Tick) {
            self.0 = tick.load_settings();
        }
        fn update(&mut self, _: &mut Tick) {}
        fn draw(&self, _: &mut Frame) {}
    }

    let pack = *machine("collection", &[]).pack();
    Machine::<Reader>::power_on(pack, Box::new(MemoryStorage::new(storage))).game().0
}
