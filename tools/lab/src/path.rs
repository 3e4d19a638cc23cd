//! `lab path`: the console's pathfinder on the Moving AI grid benchmarks.

use std::f64::consts::SQRT_2;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, anyhow, bail};
use pockstep::State;
use pockstep::path::{ClearanceMap, Gait, Ground, MAX_SIDE, Progress, Search, Walker};
use pockstep::prelude::Point;

use crate::text;

const CELLS: usize = MAX_SIDE as usize * MAX_SIDE as usize;

/// The arguments of `lab path`.
#[derive(clap::Args)]
pub struct Args {
    /// A .map file
    map: PathBuf,
    /// A .scen file, whose rows each give a start and a goal
    scenario: PathBuf,
    /// The side of the body, in cells; a start or a goal is its top left
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    size: u8,
}

pub(crate) fn execute(args: Args) -> Result<()> {
    let grid = Grid::parse(&args.map, &text::read(&args.map)?)?;
    let trips = parse_trips(&args.scenario, &text::read(&args.scenario)?, &grid)?;
    let line = |length: Option<f64>| length.map_or("none\n".into(), |it| format!("{it:.5}\n"));
    text::print(&lengths(&grid, &trips, args.size).into_iter().map(line).collect::<String>())
}

struct Grid {
    width: u16,
    height: u16,
    ground: Vec<Ground>,
}

impl Grid {
    fn parse(file: &Path, source: &str) -> Result<Self> {
        let (file, mut lines) = (file.display(), lines(source));
        let mut grid = Self { width: 0, height: 0, ground: Vec::new() };
        let header = "help: a map starts with `type octile`, `height N`, `width N` and `map`";
        for (number, line) in lines.by_ref() {
            let side = |word: &str| {
                word.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side)).ok_or_else(|| {
                    anyhow!("{file}:{number}: this is no size\nhelp: give 1 to {MAX_SIDE} cells")
                })
            };
            match line.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
                ["type", "octile"] => {}
                ["height", word] => grid.height = side(word)?,
                ["width", word] => grid.width = side(word)?,
                ["map"] => break,
                _ => bail!("{file}:{number}: this is no line of a map's header\n{header}"),
            }
        }
        let (width, height) = (usize::from(grid.width), usize::from(grid.height));
        if width == 0 || height == 0 {
            bail!("{file}: the map's size is missing\n{header}");
        }
        for (number, row) in lines {
            for (column, letter) in (1..).zip(row.chars()) {
                grid.ground.push(match letter.to_ascii_uppercase() {
                    '.' | 'G' | 'S' => Ground::OPEN,
                    '@' | 'O' | 'T' | 'W' => Ground::WALL,
                    _ => bail!(
                        "{file}:{number}:{column}: {letter:?} is no kind of ground\n\
                         help: `.`, G and S are open; `@`, O, T and W are blocked"
                    ),
                });
            }
            if row.len() != width {
                bail!("{file}:{number}: this row has {} cells\nhelp: give it {width}", row.len());
            }
        }
        if grid.ground.len() != width * height {
            bail!("{file}: the map has {} rows\nhelp: give it {height}", grid.ground.len() / width);
        }
        Ok(grid)
    }
}

/// The lines that are not blank, with their numbers.
fn lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(source.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn parse_trips(file: &Path, source: &str, grid: &Grid) -> Result<Vec<[Point; 2]>> {
    let file = file.display();
    let trip = |(number, line): (usize, &str)| {
        // From the end, since the map's name may hold spaces.
        let words: Vec<_> = line.split_whitespace().collect();
        let numbers = match words[..] {
            [_, _, .., x0, y0, x1, y1, _] if words.len() >= 9 => [x0, y0, x1, y1].map(str::parse),
            _ => [""; 4].map(str::parse::<u16>),
        };
        let [Ok(x0), Ok(y0), Ok(x1), Ok(y1)] = numbers else {
            bail!(
                "{file}:{number}: this is no row of a scenario\n\
                 help: give bucket, map, width, height, start x and y, goal x and y, and length"
            );
        };
        if x0.max(x1) >= grid.width || y0.max(y1) >= grid.height {
            bail!(
                "{file}:{number}: the start or the goal is outside the map of {}x{} cells\n\
                 help: use the map that this row names",
                grid.width,
                grid.height
            );
        }
        Ok([(x0, y0), (x1, y1)].map(|(x, y)| Point::new(x.into(), y.into())))
    };
    if source.trim().is_empty() {
        bail!("{file} is empty\nhelp: a scenario has a `version` line, then a row for each path");
    }
    lines(source).filter(|it| !it.1.to_ascii_lowercase().starts_with("version")).map(trip).collect()
}

fn lengths(grid: &Grid, trips: &[[Point; 2]], size: u8) -> Vec<Option<f64>> {
    // These are too large for a stack.
    static ROOM: Mutex<(ClearanceMap<CELLS>, Search<CELLS, 4096>)> = Mutex::new(State::BLANK);
    let (map, search) = &mut *ROOM.lock().unwrap_or_else(PoisonError::into_inner);
    let ground = |at: Point| grid.ground[(at.y * i32::from(grid.width) + at.x) as usize];
    map.fill(grid.width, grid.height, ground).expect("the sides were checked");
    let step = |(at, sum): (Point, f64), next: Point| {
        (next, sum + if at.x == next.x || at.y == next.y { 1.0 } else { SQRT_2 })
    };
    let length = |&[from, to]: &[Point; 2]| {
        search.start(from, to, Walker { size, gait: Gait::Walk });
        let is_found = search.advance(map, u32::MAX) == Progress::Found;
        is_found.then(|| search.route(from).fold((from, 0.0), step).1)
    };
    trips.iter().map(length).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n..T.\n..@@\n....\n";

    fn run(map: &str, scenario: &str, size: u8) -> Result<Vec<Option<f64>>> {
        let grid = Grid::parse(Path::new("a.map"), map)?;
        Ok(lengths(&grid, &parse_trips(Path::new("a.scen"), scenario, &grid)?, size))
    }

    #[test]
    fn every_moving_ai_row_is_within_a_twentieth_of_a_percent() {
        let Some(data) = std::env::var_os("POCKSTEP_TEST_DATA") else {
            return println!("skipped: POCKSTEP_TEST_DATA is not set");
        };
        let (folder, mut rows, mut impossible) = (Path::new(&data).join("movingai"), 0, 0);
        let files = std::fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        for file in files.filter(|file| file.extension().is_some_and(|it| it == "scen")) {
            let scenario = text::read(&file).unwrap();
            let table: Vec<Vec<_>> =
                lines(&scenario).skip(1).map(|it| it.1.split_whitespace().collect()).collect();
            let map = text::read(&folder.join(Path::new(table[0][1]).file_name().unwrap()));
            for (row, length) in table.iter().zip(run(&map.unwrap(), &scenario, 1).unwrap()) {
                let best: f64 = row[8].parse().unwrap();
                if best == 0.0 && row[4..6] != row[6..8] {
                    assert_eq!(length, None, "{row:?}");
                    impossible += 1;
                } else {
                    assert!((length.unwrap() - best).abs() <= best * 0.0005, "{row:?}: {length:?}");
                }
                rows += 1;
            }
        }
        assert_eq!((rows, impossible), (5038, 10));
    }

    #[test]
    fn a_larger_body_needs_a_wider_way() {
        let scenario = "version 1\n0 my map 4 3 0 0 2 2 0\n\n0 a 4 3 0 0 3 0 0\n0 a 4 3 0 0 0 1 1";
        assert_eq!(run(MAP, scenario, 1).unwrap(), [Some(SQRT_2 + 2.0), None, Some(1.0)]);
        assert_eq!(run(MAP, scenario, 2).unwrap(), [None, None, Some(1.0)]);
    }

    #[test]
    fn a_mistake_is_named_with_its_place() {
        for (map, scenario, start) in [
            (MAP.replace("3", "2000"), "", "a.map:2: this is no size"),
            (MAP.replace("map", "mop"), "", "a.map:4: this is no line"),
            (MAP.replace("T", "é"), "", "a.map:5:3: 'é' is no kind"),
            (MAP.replace("T", ""), "", "a.map:5: this row has 3"),
            (MAP.replace("....", ""), "", "a.map: the map has 2 rows"),
            (String::new(), "", "a.map: the map's size is missing"),
            (MAP.into(), "", "a.scen is empty"),
            (MAP.into(), "version 1\n0 a 4 3 0 0", "a.scen:2: this is no row"),
            (MAP.into(), "0 a 4 3 0 0 4 0 1", "a.scen:1: the start or the goal is outside"),
        ] {
            let error = run(&map, scenario, 1).unwrap_err().to_string();
            assert!(error.starts_with(start) && error.contains("\nhelp: "), "{error}");
        }
    }
}
