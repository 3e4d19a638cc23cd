//! Play as an animated GIF, which a thread encodes as it comes.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};
use pockstep::target::{HEIGHT, Picture, WIDTH};

use super::capture;

pub(super) const MAX_SECONDS: u32 = 60;
/// Browsers slow down a picture that lasts under 1/50 s, so every second one is taken.
const FRAMES_A_PICTURE: u32 = 2;
/// How coarsely a picture of over 256 colours is sampled for its palette, from 1 to 30.
const QUANTIZER_SPEED: i32 = 10;

pub(super) struct Film {
    path: PathBuf,
    frames: u32,
    pictures: Sender<Box<Picture>>,
    encoder: JoinHandle<Result<()>>,
}

impl Film {
    /// Starts `STEM-N.gif`, with the first number that is free.
    pub fn start(stem: &Path) -> Result<Self> {
        let (file, path) = capture::create(stem, "gif")?;
        let (pictures, taken) = mpsc::channel();
        Ok(Self { path, frames: 0, pictures, encoder: thread::spawn(|| encode(file, taken)) })
    }

    /// Adds a sixtieth of a second.
    pub fn add(&mut self, picture: &Picture) {
        if self.frames.is_multiple_of(FRAMES_A_PICTURE) {
            // The encoder has stopped if this fails, and `finish` tells why.
            _ = self.pictures.send(Box::new(*picture));
        }
        self.frames += 1;
    }

    pub fn seconds(&self) -> u32 {
        self.frames / 60
    }

    pub fn is_over(&self) -> bool {
        self.seconds() >= MAX_SECONDS || self.encoder.is_finished()
    }

    /// Waits for the file to be whole, and gives its path.
    pub fn finish(self) -> Result<PathBuf> {
        drop(self.pictures);
        let written = self.encoder.join().unwrap_or_else(|_| Err(anyhow!("the encoder crashed")));
        written.inspect_err(|_| _ = fs::remove_file(&self.path)).map(|()| self.path)
    }
}

fn encode(file: File, pictures: Receiver<Box<Picture>>) -> Result<()> {
    let (width, height) = (WIDTH as u16, HEIGHT as u16);
    let mut encoder = gif::Encoder::new(BufWriter::new(file), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    // Times are rounded from the start, so that the error never adds up.
    let hundredths = |count: u32| (count * FRAMES_A_PICTURE * 100).div_ceil(60);
    let (mut pictures, mut count) = (pictures.into_iter().peekable(), 0);
    while let Some(picture) = pictures.next() {
        let start = hundredths(count);
        count += 1;
        while pictures.next_if_eq(&picture).is_some() {
            count += 1;
        }
        let pixels = capture::rgb(&picture);
        let mut frame = gif::Frame::from_rgb_speed(width, height, &pixels, QUANTIZER_SPEED);
        frame.delay = (hundredths(count) - start) as u16;
        encoder.write_frame(&frame)?;
    }
    Ok(encoder.into_inner()?.flush()?)
}
