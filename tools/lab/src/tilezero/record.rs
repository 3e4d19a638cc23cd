//! Games as the original records them, a line for each start and each turn.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use tilezero_rules::{Board, Cell, HAND, Illegal, Placement, Tile};

/// The original's board, for a `GAME` line that gives no size.
const SIDE: u8 = 15;

/// One recorded turn. The tests check more of it than `lab score` prints.
#[cfg_attr(not(test), expect(dead_code))]
pub(super) struct Turn<'a> {
    /// The lines of its game and of the turn itself, in lower case.
    pub(super) game: &'a str,
    pub(super) line: &'a str,
    /// The board before it.
    pub(super) board: &'a Board,
    pub(super) laid: &'a [Placement],
    /// Worked out from the placements, whatever the record says.
    pub(super) score: u32,
}

/// Shows each turn in `source` to `visit`.
pub(super) fn replay(file: &Path, source: &str, mut visit: impl FnMut(Turn<'_>)) -> Result<()> {
    let (file, source) = (file.display(), source.to_ascii_lowercase());
    let mut reader = Reader { game: "", side: SIDE, board: None };
    for (number, line) in (1..).zip(source.lines()) {
        reader.read(line, &mut visit).map_err(|error| anyhow!("{file}:{number}: {error}"))?;
    }
    if reader.game.is_empty() && reader.board.is_none() {
        bail!("{file} has no game\nhelp: give a GAME line, a START line, and a line for each TURN");
    }
    Ok(())
}

struct Reader<'a> {
    game: &'a str,
    side: u8,
    board: Option<Board>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a str, visit: &mut impl FnMut(Turn<'_>)) -> Result<()> {
        let words: Vec<_> = line.split_whitespace().take_while(|it| !it.starts_with('#')).collect();
        match words[..] {
            [] | ["end" | "stall", ..] => {}
            ["game", ..] => {
                let side = field(line, "size").map_or(Some(SIDE), |side| side.parse().ok());
                let side = side.filter(|side| (1..=Cell::MAX_SIDE).contains(&i32::from(*side)));
                let help = format!("help: give 1 to {} cells", Cell::MAX_SIDE);
                self.side = side.ok_or_else(|| anyhow!("this is no size of a board\n{help}"))?;
                (self.game, self.board) = (line, None);
            }
            ["start", ref tiles @ ..] => {
                let help = "help: give each start tile its own cell on the board";
                let board = Board::new(self.side, &placements(tiles)?);
                self.board = Some(board.ok_or_else(|| anyhow!("these tiles do not fit\n{help}"))?);
            }
            ["turn", ref rest @ ..] => {
                let Some(board) = &mut self.board else {
                    bail!("this game has not started\nhelp: put a START line before its turns");
                };
                let (before, laid) = (board.clone(), laid_in(rest)?);
                let score = lay_all(board, &laid)?;
                visit(Turn { game: self.game, line, board: &before, laid: &laid, score });
            }
            _ => bail!(
                "this is no line of a game\nhelp: start it with GAME, START, TURN, END or STALL"
            ),
        }
        Ok(())
    }
}

/// The value of a line's `name=value`.
pub(super) fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.split_whitespace().find_map(|word| word.strip_prefix(name)?.strip_prefix('='))
}

fn laid_in(words: &[&str]) -> Result<Vec<Placement>> {
    match words.iter().position(|word| ["place", "swap", "pass"].contains(word)) {
        Some(at) if words[at] != "place" => Ok(Vec::new()),
        Some(at) if (1..=HAND).contains(&(words.len() - at - 1)) => placements(&words[at + 1..]),
        _ => bail!("this is no turn\nhelp: end it with SWAP, PASS, or PLACE and 1 to {HAND} tiles"),
    }
}

fn placements(words: &[&str]) -> Result<Vec<Placement>> {
    let placement = |word: &str| {
        let numbers: Vec<_> = word.split(',').take(4).map(str::parse::<u8>).collect();
        let [Ok(x), Ok(y), Ok(colour @ 0..6), Ok(shape @ 0..6)] = numbers[..] else { return None };
        Some(Placement { tile: Tile::new(colour, shape), cell: Cell::new(x.into(), y.into())? })
    };
    let help = "help: give x,y,colour,shape, with a cell on the board and the others from 0 to 5";
    let all = (1..).zip(words).map(|(number, word)| {
        placement(word).ok_or_else(|| anyhow!("tile {number} cannot be read\n{help}"))
    });
    all.collect()
}

fn lay_all(board: &mut Board, laid: &[Placement]) -> Result<u32> {
    let scores = laid.iter().enumerate().map(|(at, &Placement { tile, cell })| {
        let is_related = laid[..at].iter().all(|earlier| earlier.tile.is_related_to(tile));
        let points = if is_related { board.lay(tile, cell) } else { Err(Illegal::Unrelated) };
        points.map(|points| u32::from(points.total())).map_err(|why| {
            let (number, x, y) = (at + 1, cell.x(), cell.y());
            anyhow!(
                "tile {number} cannot go at {x},{y}: {why}\n\
                 help: check this turn, and that no earlier one is missing"
            )
        })
    });
    scores.sum()
}
