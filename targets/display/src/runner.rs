//! The main loop.

use core::mem::MaybeUninit;

use pockstep::embedded_graphics::pixelcolor::Rgb565;
use pockstep::embedded_graphics::prelude::{DrawTarget, RgbColor};
use pockstep::embedded_graphics::primitives::Rectangle;
use pockstep::logging::Lines;
use pockstep::target::{Console, Input, Screen};
use pockstep::{Game, Pack, State};
use pockstep_compositor::{Band, Compositor};

use crate::{Board, Samples, Storage, StorageError, picture};

/// The most ticks that are run between two pictures. If more fall due, the game slows down instead,
/// so a stall never ends in a rush and a board that cannot keep up still shows something.
pub const MAX_TICKS_PER_FRAME: u32 = 15;
const TICK_US: u32 = 16_667;

/// All the RAM that playing `G` takes, the stack aside. It is over 100 KiB, so keep it in a static.
pub struct Memory<G> {
    console: MaybeUninit<Console<G>>,
    buffers: Buffers,
}

struct Buffers {
    compositor: Compositor,
    screen: Screen,
    band: Band,
    samples: Samples,
}

impl<G> Memory<G> {
    /// Unused memory. No byte is other than zero, so a static one takes no flash.
    pub const NEW: Self = Self {
        console: MaybeUninit::uninit(),
        buffers: Buffers {
            compositor: Compositor::NEW,
            screen: Screen::BLANK,
            band: Band::BLACK,
            samples: Samples::SILENT,
        },
    };
}

/// A game that is being played.
pub struct Runner<'a, G> {
    console: &'a mut Console<G>,
    buffers: &'a mut Buffers,
    save_failed: bool,
    /// The display's bounds when it was last cleared.
    cleared: Option<Rectangle>,
}

impl<'a, G: Game> Runner<'a, G> {
    /// Reads the board's saves, and starts the game with `pack` as its content.
    pub fn power_on(memory: &'a mut Memory<G>, pack: Pack, board: &mut impl Board) -> Self {
        let Memory { console, buffers } = memory;
        let console = match board.storage() {
            Some(storage) => Console::power_on(console, pack, storage),
            None => Console::power_on(console, pack, &mut NoStorage),
        };
        Self { console, buffers, save_failed: false, cleared: None }
    }

    /// Waits for the next frame, runs the ticks that are due, and draws the last of them.
    ///
    /// The picture is centred on black, and scaled down if the display is smaller than 240x160.
    ///
    /// # Errors
    /// The display's own. The ticks have been run, and the next call draws everything again.
    pub fn frame<D>(&mut self, display: &mut D, board: &mut impl Board) -> Result<(), D::Error>
    where
        D: DrawTarget<Color = Rgb565>,
    {
        let due_ticks = board.wait();
        if due_ticks > 0 {
            (0..due_ticks.min(MAX_TICKS_PER_FRAME)).for_each(|_| self.tick(board));
            self.show(display)?;
            self.console.time_frame(|| (board.busy_us(), due_ticks.saturating_mul(TICK_US)));
        }
        Ok(())
    }

    /// Whether storage is behind what the game has saved. A board that switches itself off should
    /// play on until it is not. Without storage, it never catches up.
    pub fn is_saving(&self) -> bool {
        self.console.is_saving()
    }

    fn tick(&mut self, board: &mut impl Board) {
        let mut input = Input::BLANK;
        (input.pads[0], input.save_failed) = (board.buttons(), self.save_failed);
        self.console.update(&input);
        if let Some(speaker) = board.speaker() {
            self.console.mix(0, &mut self.buffers.samples);
            speaker.play(&self.buffers.samples, self.console.tone());
        }
        self.save_failed =
            board.storage().is_some_and(|storage| self.console.persist(storage).is_err());
    }

    fn show<D: DrawTarget<Color = Rgb565>>(&mut self, display: &mut D) -> Result<(), D::Error> {
        let bounds = display.bounding_box();
        // It stays taken after an error, since a display that failed may hold anything.
        if self.cleared.take() != Some(bounds) {
            display.clear(Rgb565::BLACK)?;
        }
        let Buffers { compositor, screen, band, .. } = self.buffers;
        self.console.draw(0, &Lines::EMPTY, screen, compositor);
        picture::send(&mut compositor.painter(screen), band, display)?;
        self.cleared = Some(bounds);
        Ok(())
    }
}

/// What a board without storage starts from.
struct NoStorage;

impl Storage for NoStorage {
    fn read(&mut self, _at: usize, bytes: &mut [u8]) {
        bytes.fill(0xFF);
    }

    fn write(&mut self, _at: usize, _bytes: &[u8]) -> Result<(), StorageError> {
        Err(StorageError)
    }
}
