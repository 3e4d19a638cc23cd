//! Laying a stored map out, over several ticks.

use pockstep::prelude::*;
use pockstep::state::Malformed;

use super::{Editable, Ornaments, StoredMap};
use crate::Owner;
use crate::mission::{Board, HOMES};
use crate::terrain::Land;

const CELLS_A_TICK: i32 = 256;
const PIECES_A_TICK: u8 = 6;

/// How far the laying out of a map has got. A blank one is at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Opener(Step);

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
enum Step {
    Ground { row: i32, offset: u32 },
    Survey(i32),
    Scenery(u8),
    Pieces(u8),
}

impl Opener {
    /// Does one tick's share, and tells whether that was the last. The battle must be as a
    /// [`Loader::bare`](crate::mission::Loader::bare) leaves it. Kinds that the content no longer
    /// has are left out, and so are the pieces of players who are not in the battle.
    pub fn advance<const BLOCKS: usize>(
        &mut self,
        map: &StoredMap,
        (content, ornaments): (&Pack, &Ornaments),
        battle: &mut impl Editable<BLOCKS>,
        board: &mut Board,
    ) -> Result<bool, Malformed> {
        let side = Land::<BLOCKS>::SIDE;
        let rows = (CELLS_A_TICK / side).max(1);
        self.0 = match self.0 {
            Step::Ground { row, offset } => {
                let lay = |offset, y| map.lay_row(battle.land_mut(), y, offset);
                let offset = (row..row + rows).try_fold(offset as usize, lay)? as u32;
                let row = row + rows;
                if row < side { Step::Ground { row, offset } } else { Step::Survey(side) }
            }
            Step::Survey(end) => {
                battle.land_mut().survey_rows(end - rows..end);
                if end > rows { Step::Survey(end - rows) } else { Step::Scenery(0) }
            }
            Step::Scenery(next) => map.decor(next.into()).map_or(Step::Pieces(0), |decor| {
                if let Some(prop) = decor.prop(content, ornaments) {
                    _ = battle.land_mut().add_prop(prop);
                }
                Step::Scenery(next + 1)
            }),
            Step::Pieces(first) if map.piece(first.into()).is_some() => {
                for piece in (first..first + PIECES_A_TICK).map_while(|it| map.piece(it.into())) {
                    let sight = battle.overview();
                    let plays =
                        piece.owner == Owner::NOBODY || sight.team_of(piece.owner).is_some();
                    if let Some(kind) = sight.kinds().named(piece.kind).filter(|_| plays) {
                        battle.referee().spawn(kind, piece.owner, piece.at);
                    }
                }
                Step::Pieces(first + PIECES_A_TICK)
            }
            Step::Pieces(_) => {
                board.places.retain(|place| !HOMES.contains(&place.0));
                for home in HOMES.into_iter().zip(map.cover.homes) {
                    if let (name, Some(at)) = home {
                        _ = board.places.push((name, at));
                    }
                }
                return Ok(true);
            }
        };
        Ok(false)
    }
}
