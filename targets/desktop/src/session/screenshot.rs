//! A picture as a PNG file.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use pockstep::target::{HEIGHT, Picture, WIDTH};

/// Writes `STEM-N.png`, with the first number that is free, and gives its path.
pub(super) fn write(picture: &Picture, stem: &Path) -> Result<PathBuf> {
    let levels = picture.iter().flat_map(|pixel| [0, 5, 10].map(|at| (pixel >> at & 31) as u8));
    let pixels: Vec<u8> = levels.map(|level| level << 3 | level >> 2).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;

    stem.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut number = 1;
    loop {
        let mut path = stem.as_os_str().to_owned();
        path.push(format!("-{number}.png"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => {
                file?.write_all(&bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
                return Ok(path.into());
            }
        }
    }
}
