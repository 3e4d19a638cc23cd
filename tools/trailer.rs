//! Films the four games' replays side by side, for the README:
//! `cargo run --example trailer -- docs/images/games.gif`.

use std::error::Error;
use std::{env, fs};

use pockstep::bot::Goal;
use pockstep::target::{HEIGHT, WIDTH};
use pockstep_desktop::replay::Replay;

/// Each game, its replay, and the tick at which its clip starts.
const CLIPS: [(&str, Goal, usize); 4] = [
    ("shooter", Goal::Busiest, 2100),
    ("adventure", Goal::Full, 8850),
    ("rts", Goal::Busiest, 1085),
    ("tilezero", Goal::Busiest, 2040),
];
const PICTURES: usize = 100;
const TICKS_A_PICTURE: usize = 3;
const GAP_PIXELS: usize = 4;
const FILM_WIDTH: usize = 2 * WIDTH + GAP_PIXELS;
const FILM_HEIGHT: usize = 2 * HEIGHT + GAP_PIXELS;
/// The best palette, for a picture in which over 256 colours change.
const QUANTIZER_SPEED: i32 = 1;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name the GIF to write")?;
    let (width, height) = (FILM_WIDTH as u16, FILM_HEIGHT as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = vec![None; FILM_WIDTH * FILM_HEIGHT];
    for picture in film()? {
        // A pixel that stays the same is left clear, which takes almost no room.
        let changes = picture.iter().zip(&mut shown).flat_map(|(&colour, shown)| {
            if shown.replace(colour) == Some(colour) { [0; 4] } else { rgba(colour) }
        });
        let mut changes = Vec::from_iter(changes);
        let mut frame = gif::Frame::from_rgba_speed(width, height, &mut changes, QUANTIZER_SPEED);
        frame.delay = (TICKS_A_PICTURE * 100 / 60) as u16;
        frame.dispose = gif::DisposalMethod::Keep;
        encoder.write_frame(&frame)?;
    }
    Ok(fs::write(path, encoder.into_inner()?)?)
}

/// Pictures in RGB555, with a game in each corner.
fn film() -> Result<Vec<Vec<u16>>, Box<dyn Error>> {
    let mut film = vec![vec![0; FILM_WIDTH * FILM_HEIGHT]; PICTURES];
    let games = pockstep_bundled::cartridges();
    for (corner, (name, goal, start)) in CLIPS.into_iter().enumerate() {
        let game = games.iter().find(|game| game.name() == name).ok_or("no such game")?;
        let replay = Replay::read(&game.replay_path(goal))?;
        let (mut machine, mut inputs) = (game.machine(game.pack()?, &[]), replay.inputs());
        inputs.by_ref().take(start).for_each(|input| machine.step(&input));
        let (left, top) = (corner % 2 * (WIDTH + GAP_PIXELS), corner / 2 * (HEIGHT + GAP_PIXELS));
        for picture in &mut film {
            inputs.by_ref().take(TICKS_A_PICTURE).for_each(|input| machine.step(&input));
            let rows = picture.chunks_mut(FILM_WIDTH).skip(top);
            for (row, line) in rows.zip(machine.picture().chunks(WIDTH)) {
                row[left..left + WIDTH].copy_from_slice(line);
            }
        }
    }
    Ok(film)
}

fn rgba(colour: u16) -> [u8; 4] {
    let [red, green, blue] = [0, 5, 10].map(|shift| (colour >> shift & 31) as u8);
    let [red, green, blue] = [red, green, blue].map(|level| level << 3 | level >> 2);
    [red, green, blue, 255]
}
