//! A board and a display that remember what they were given.

use std::collections::VecDeque;

use pockstep::embedded_graphics::pixelcolor::Rgb565;
use pockstep::embedded_graphics::prelude::*;
use pockstep::embedded_graphics::primitives::Rectangle;
use pockstep_display::{
    Board, Buttons, STORAGE_BYTES, Samples, Speaker, Storage, StorageError, Tone,
};

/// What a display holds before anything is drawn.
pub const NOISE: Rgb565 = Rgb565::new(9, 9, 9);

#[derive(Debug, PartialEq)]
pub struct Unplugged;

/// It takes only whole rectangles, inside its bounds.
pub struct Display {
    pub bounds: Rectangle,
    pub pixels: Vec<Rgb565>,
    pub fills: usize,
    pub fails_at_fill: Option<usize>,
}

impl Display {
    pub fn new(width: u32, height: u32) -> Self {
        let bounds = Rectangle::new(Point::zero(), Size::new(width, height));
        let pixels = vec![NOISE; (width * height) as usize];
        Self { bounds, pixels, fills: 0, fails_at_fill: None }
    }
}

impl Dimensions for Display {
    fn bounding_box(&self) -> Rectangle {
        self.bounds
    }
}

impl DrawTarget for Display {
    type Color = Rgb565;
    type Error = Unplugged;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, _: I) -> Result<(), Unplugged> {
        panic!("single pixels are too slow for a real display");
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colours: I) -> Result<(), Unplugged>
    where
        I: IntoIterator<Item = Rgb565>,
    {
        self.fills += 1;
        if self.fails_at_fill == Some(self.fills) {
            return Err(Unplugged);
        }
        assert!(*area == self.bounds || area.intersection(&self.bounds) == *area, "{area:?}");
        let (mut colours, corner) = (colours.into_iter(), area.top_left - self.bounds.top_left);
        for y in corner.y as u32..corner.y as u32 + area.size.height {
            let start = (y * self.bounds.size.width + corner.x as u32) as usize;
            self.pixels[start..][..area.size.width as usize].fill_with(|| colours.next().unwrap());
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Bench {
    /// The buttons of the ticks that fall due at the next wait.
    pub due: VecDeque<Buttons>,
    pub tape: Option<Tape>,
    pub chip: Option<Chip>,
    pub busy_us: u32,
}

impl Board for Bench {
    fn buttons(&mut self) -> Buttons {
        self.due.pop_front().unwrap()
    }

    fn wait(&mut self) -> u32 {
        self.due.len() as u32
    }

    fn speaker(&mut self) -> Option<&mut dyn Speaker> {
        Some(self.tape.as_mut()?)
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(self.chip.as_mut()?)
    }

    fn busy_us(&mut self) -> u32 {
        self.busy_us
    }
}

#[derive(Default)]
pub struct Tape(pub Vec<(Samples, Option<Tone>)>);

impl Speaker for Tape {
    fn play(&mut self, samples: &Samples, tone: Option<Tone>) {
        self.0.push((samples.clone(), tone));
    }
}

pub struct Chip {
    pub bytes: Box<[u8; STORAGE_BYTES]>,
    pub is_worn_out: bool,
}

impl Chip {
    pub fn blank() -> Self {
        Self { bytes: Box::new([0xFF; STORAGE_BYTES]), is_worn_out: false }
    }
}

impl Storage for Chip {
    fn read(&mut self, at: usize, bytes: &mut [u8]) {
        self.bytes.read(at, bytes);
    }

    fn write(&mut self, at: usize, bytes: &[u8]) -> Result<(), StorageError> {
        if self.is_worn_out { Err(StorageError) } else { self.bytes.write(at, bytes) }
    }
}
