//! The picture as a PNG file.

use std::error::Error;
use std::fs;
use std::io::Cursor;
use std::path::Path;

use pockstep::target::{HEIGHT, Picture, WIDTH};

/// On a difference, writes `picture` beside the file, and says what differs.
pub(crate) fn compare(picture: &Picture, path: &Path) -> Result<(), String> {
    let actual = path.with_extension("actual.png");
    let Err(problem) = check(picture, path) else {
        // What an earlier failure left would now mislead.
        _ = fs::remove_file(actual);
        return Ok(());
    };
    let help = match write(picture, &actual) {
        Ok(()) => format!("look at {}, and rename it if it is right", actual.display()),
        Err(error) => format!("let {} be written, to see the picture: {error}", actual.display()),
    };
    Err(format!("{}: {problem}\nhelp: {help}", path.display()))
}

fn check(picture: &Picture, path: &Path) -> Result<(), Box<dyn Error>> {
    let expected = read(path)?;
    let mut wrong = (0..picture.len()).filter(|&at| picture[at] != expected[at]);
    let Some(first) = wrong.next() else { return Ok(()) };
    let (count, x, y) = (wrong.count() + 1, first % WIDTH, first / WIDTH);
    Err(format!("the picture differs in {count} of its pixels, first at ({x}, {y})").into())
}

fn read(path: &Path) -> Result<Vec<u16>, Box<dyn Error>> {
    let mut decoder = png::Decoder::new(Cursor::new(fs::read(path)?));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    if (width, height) != (WIDTH as u32, HEIGHT as u32) {
        return Err(format!("is {width}x{height}, and the picture is {WIDTH}x{HEIGHT}").into());
    }
    let samples = reader.output_color_type().0.samples();
    let mut bytes = vec![0; WIDTH * HEIGHT * samples];
    reader.next_frame(&mut bytes)?;
    let colour = |pixel: &[u8]| crate::narrow(*pixel.first_chunk().unwrap_or(&[pixel[0]; 3]));
    Ok(bytes.chunks(samples).map(colour).collect())
}

fn write(picture: &Picture, path: &Path) -> Result<(), Box<dyn Error>> {
    let levels = picture.iter().flat_map(|colour| [0, 5, 10].map(|shift| colour >> shift & 31));
    // Repeating the top bits makes 31 into 255.
    let bytes: Vec<u8> = levels.map(|level| (level << 3 | level >> 2) as u8).collect();
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut encoder = png::Encoder::new(fs::File::create(path)?, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}
