//! Screenshots and GIFs.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pockstep::target::{HEIGHT, Picture, WIDTH};

use super::Session;
use super::film::Film;

impl Session<'_> {
    pub(super) fn take_screenshot(&mut self) {
        let written = self.stem().and_then(|stem| write_png(self.shown_machine().picture(), &stem));
        self.tell_of("screenshot", written);
    }

    pub(super) fn toggle_film(&mut self) {
        if self.film.is_some() {
            return self.finish_film();
        }
        match self.stem().and_then(|stem| Film::start(&stem)) {
            Ok(mut film) => {
                film.add(self.shown_machine().picture());
                (self.film, self.note_frames_left) = (Some(film), 0);
            }
            Err(error) => self.tell_of("GIF", Err(error)),
        }
    }

    /// Adds this frame to the GIF, if one is being made.
    pub(super) fn shoot(&mut self) {
        let Some(mut film) = self.film.take() else { return };
        film.add(self.shown_machine().picture());
        if self.film.insert(film).is_over() {
            self.finish_film();
        }
    }

    pub(super) fn finish_film(&mut self) {
        if let Some(film) = self.film.take() {
            self.tell_of("GIF", film.finish());
        }
    }

    fn stem(&self) -> Result<PathBuf> {
        self.screenshots.clone().context("there is no data folder")
    }

    fn tell_of(&mut self, kind: &str, written: Result<PathBuf>) {
        match written {
            Ok(path) => {
                eprintln!("wrote {}", path.display());
                self.say(&format!("Wrote {}", path.display()));
            }
            Err(error) => {
                eprintln!("warning: cannot write a {kind}: {error:#}");
                self.say(&format!("Cannot write a {kind}: {error:#}"));
            }
        }
    }
}

/// Red, green and blue bytes.
pub(super) fn rgb(picture: &Picture) -> Vec<u8> {
    let levels = picture.iter().flat_map(|pixel| [0, 5, 10].map(|at| (pixel >> at & 31) as u8));
    levels.map(|level| level << 3 | level >> 2).collect()
}

/// Makes `STEM-N.EXTENSION`, with the first number that is free.
pub(crate) fn create(stem: &Path, extension: &str) -> Result<(File, PathBuf)> {
    let folder = stem.parent().unwrap_or(stem);
    let place = || folder.display().to_string();
    fs::create_dir_all(folder).with_context(place)?;
    let mut number = 1;
    loop {
        let mut path = stem.as_os_str().to_owned();
        path.push(format!("-{number}.{extension}"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => return Ok((file.with_context(place)?, path.into())),
        }
    }
}

fn write_png(picture: &Picture, stem: &Path) -> Result<PathBuf> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb(picture))?;
    writer.finish()?;

    let (mut file, path) = create(stem, "png")?;
    file.write_all(&bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}
