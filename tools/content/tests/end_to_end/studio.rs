//! A content folder to fill, and a console that draws whatever a test asks.

use std::cell::RefCell;
use std::mem::MaybeUninit;
use std::rc::Rc;

use pockstep::logging::Lines;
use pockstep::pack::{FIRST_GAME_ID, Manifest};
use pockstep::prelude::*;
use pockstep::target::{Console, STORAGE_BYTES, Screen, Usage};
use pockstep_compositor::Compositor;

/// A picture in RGB555, with `None` where it is clear.
#[derive(Clone)]
pub struct Art {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Option<u16>>,
}

impl Art {
    pub fn new(width: i32, height: i32, mut pixel: impl FnMut(i32, i32) -> Option<u16>) -> Self {
        let pixels = (0..width * height).map(|index| pixel(index % width, index / width)).collect();
        Self { width, height, pixels }
    }

    /// Noise in `colours` colours that depend on `seed`, a quarter of it clear.
    pub fn noise(width: i32, height: i32, colours: u32, seed: u32) -> Self {
        let mut random = Random::new(seed);
        let first = 1 + random.below(0x7000);
        Self::new(width, height, |_, _| {
            random.chance(75).then(|| (first + random.below(colours)) as u16)
        })
    }

    pub fn at(&self, x: i32, y: i32) -> Option<u16> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if is_inside { self.pixels[(y * self.width + x) as usize] } else { None }
    }
}

pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn file(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
        self
    }

    pub fn picture(self, name: &str, art: &Art) -> Self {
        let rgba = |c: u16| [c << 3, c >> 5 << 3, c >> 10 << 3, 255].map(|part| part as u8);
        let pixels: Vec<u8> =
            art.pixels.iter().flat_map(|pixel| pixel.map_or([0; 4], rgba)).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, art.width as u32, art.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        self.file(name, bytes)
    }

    /// The pack, or the error with the folder's own path left out.
    pub fn build_for(&self, manifest: &Manifest) -> Result<Pack, String> {
        pockstep_content::build(manifest, Some(self.0.path())).map_err(|error| {
            let folder = self.0.path().display().to_string();
            error.to_string().replace(&folder, "").replace('\\', "/")
        })
    }

    pub fn build(&self) -> Result<Pack, String> {
        self.build_for(&Manifest { name: "test", folder: "", ids: &[], games: &[], source_hash: 0 })
    }

    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        let error = self.build().err().expect("it was accepted");
        assert!(error.contains(words) && error.contains("\nhelp: "), "{error}");
    }

    pub fn studio(&self) -> Studio {
        Studio::new(self.build().unwrap())
    }
}

/// The id of a folder's `nth` file, in the order of their names.
pub fn id(nth: u16) -> u16 {
    FIRST_GAME_ID + nth
}

type Drawing = Rc<dyn Fn(&mut Frame)>;
type Step = Box<dyn FnOnce(&mut Tick)>;

thread_local! {
    static DRAWING: RefCell<Option<Drawing>> = const { RefCell::new(None) };
    static STEP: RefCell<Option<Step>> = const { RefCell::new(None) };
}

#[derive(State)]
struct Puppet;

impl Game for Puppet {
    fn update(&mut self, tick: &mut Tick) {
        STEP.take().unwrap()(tick);
    }

    fn draw(&self, frame: &mut Frame) {
        DRAWING.with_borrow(Clone::clone).unwrap()(frame);
    }
}

pub struct Studio {
    console: &'static mut Console<Puppet>,
    compositor: Box<Compositor>,
    screen: Screen,
}

/// A drawn frame.
pub struct Shot {
    pub pixels: Vec<u16>,
    pub usage: Usage,
}

impl Studio {
    pub fn new(pack: Pack) -> Self {
        let place = Box::leak(Box::new(MaybeUninit::uninit()));
        let console = Console::power_on(place, pack, &mut [0xFF; STORAGE_BYTES]);
        Self { console, compositor: Box::new(Compositor::NEW), screen: Screen::BLANK }
    }

    pub fn pack(&self) -> Pack {
        *self.console.pack()
    }

    pub fn forget(&mut self) {
        self.console.forget_pictures();
        (*self.compositor, self.screen) = (Compositor::NEW, Screen::BLANK);
    }

    /// Runs `step` as a tick in which `buttons` are held.
    pub fn tick<T: 'static>(
        &mut self,
        buttons: Buttons,
        step: impl FnOnce(&mut Tick) -> T + 'static,
    ) -> T {
        let (sender, receiver) = std::sync::mpsc::channel();
        STEP.set(Some(Box::new(move |tick| sender.send(step(tick)).unwrap())));
        self.console.update(&buttons.into());
        receiver.recv().unwrap()
    }

    pub fn draw(&mut self, drawing: impl Fn(&mut Frame) + 'static) -> Shot {
        DRAWING.set(Some(Rc::new(drawing)));
        let usage = self.console.draw(0, &Lines::EMPTY, &mut self.screen, &mut *self.compositor);
        let mut picture = [0; 240 * 160];
        self.compositor.paint(&self.screen, &mut picture);
        Shot { pixels: picture.into(), usage }
    }
}

impl Shot {
    pub fn at(&self, x: i32, y: i32) -> u16 {
        self.pixels[(y * WIDTH + x) as usize]
    }

    /// Checks every pixel. Where `expected` is clear, the black backdrop must show.
    #[track_caller]
    pub fn assert_is(&self, case: &str, expected: impl Fn(i32, i32) -> Option<u16>) {
        for (x, y) in (0..WIDTH * HEIGHT).map(|index| (index % WIDTH, index / WIDTH)) {
            assert_eq!(self.at(x, y), expected(x, y).unwrap_or(0), "{case}: pixel ({x}, {y})");
        }
    }

    /// The first and last column that is not black, within some rows.
    pub fn span(&self, rows: std::ops::Range<i32>) -> Option<(i32, i32)> {
        let is_drawn = |&x: &i32| rows.clone().any(|y| self.at(x, y) != 0);
        (0..WIDTH).find(is_drawn).zip((0..WIDTH).rfind(is_drawn))
    }
}
