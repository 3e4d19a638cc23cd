//! The way through the game, with every secret: a line for each room, in cells of that room.

use pockstep::prelude::TableId;
use pockstep_adventure::Facing::{self, Down, Left, Right, Up};
use pockstep_adventure::tables::Person;

use self::Step::{Blow, Browse, Buy, Clear, Enter, Leave, Pull, Push, Strike, Take, Talk, Use};
use super::scene::Tool::{self, Conch, Grapple, Lantern};
use crate::art;

/// Something to do in a room. Shrubs, brambles, ash and flames on the way need no step.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// Walks off an edge.
    Leave(Facing),
    /// Walks into the warp at a cell.
    Enter(i32, i32),
    /// Beats every enemy.
    Clear,
    /// Presses A at a chest or a lock.
    Use(i32, i32),
    /// Buys a ware.
    Buy(i32, i32),
    /// Talks to someone, and gives the first answer to any question.
    Talk(TableId<Person>),
    /// Picks up an item.
    Take(i32, i32),
    /// Uses a tool on a thing or an item.
    Strike(Tool, i32, i32),
    /// Grapples to a post.
    Pull(i32, i32),
    /// Pushes the block at a cell some cells on.
    Push(i32, i32, Facing, i32),
    /// Blows the cart at a cell some cells on.
    Blow(i32, i32, Facing, i32),
    /// Looks at each page of the menu.
    Browse,
}

type Leg = &'static [&'static [Step]];

pub(super) const ROUTE: [Leg; 7] = [WOOD, ERRANDS, GROTTO, CRAGS, MINE, SECRETS, TOWER];

#[rustfmt::skip]
const WOOD: Leg = &[
    &[Enter(7, 7)],
    &[Talk(art::PIP), Enter(4, 10)],
    &[Talk(art::HILD), Enter(7, 7)],
    &[Enter(0, 13)],
    &[Clear, Leave(Up)],
    &[Clear, Enter(11, 1)],
    &[Take(5, 4), Take(5, 3), Use(7, 2), Take(9, 3), Take(9, 4), Enter(7, 7)],
    &[Leave(Up)],
    &[Clear, Leave(Right)],
    &[Clear, Leave(Up)],
    &[Clear, Talk(art::ADMIRAL), Leave(Left)],
    &[Clear, Enter(6, 1)],
    // The Hollow.
    &[Push(6, 5, Up, 2), Push(6, 3, Left, 2), Leave(Up)],
    &[Clear, Use(7, 2), Strike(Lantern, 13, 2), Strike(Lantern, 13, 6), Leave(Right)],
    &[Clear, Strike(Lantern, 2, 2), Strike(Lantern, 9, 2), Take(12, 2), Enter(12, 7)],
    &[Leave(Right)],
    &[Leave(Down)],
    &[Enter(7, 8)],
];

#[rustfmt::skip]
const ERRANDS: Leg = &[
    &[Talk(art::QUILL), Enter(26, 8)],
    &[Talk(art::BRUNA), Strike(Lantern, 8, 2), Talk(art::BRUNA), Enter(7, 7)],
    &[Talk(art::JOSS), Talk(art::TAM), Enter(7, 0)],
    &[Leave(Up)],
    &[Talk(art::ADMIRAL), Leave(Down)],
    &[Enter(7, 8)],
    &[Talk(art::PIP), Enter(22, 17)],
    &[Leave(Left)],
    &[Clear, Use(10, 2), Leave(Left)],
    &[Clear, Enter(9, 1)],
    &[Clear, Strike(Lantern, 13, 2), Strike(Lantern, 1, 2), Strike(Lantern, 1, 6), Take(7, 2), Enter(7, 7)],
    &[Leave(Right)],
    &[Leave(Right)],
    &[Leave(Right)],
    &[Clear, Leave(Up)],
    &[Leave(Right)],
    &[Leave(Down)],
    &[Clear, Strike(Lantern, 7, 3), Strike(Lantern, 3, 3), Enter(5, 1)],
];

#[rustfmt::skip]
const GROTTO: Leg = &[
    &[Leave(Left)],
    &[
        Push(10, 5, Left, 1), Push(9, 5, Up, 2), Push(9, 3, Left, 3), Push(6, 3, Down, 3),
        Push(11, 3, Left, 5), Push(6, 3, Up, 1), Push(6, 2, Right, 1), Use(2, 2), Leave(Right),
    ],
    &[Leave(Right)],
    &[Clear, Leave(Up)],
    &[
        Clear, Strike(Lantern, 12, 2), Strike(Lantern, 12, 7), Strike(Lantern, 2, 7), Strike(Lantern, 2, 2),
        Use(7, 3), Leave(Left),
    ],
    &[Use(0, 6), Leave(Left)],
    &[Clear, Use(9, 2), Strike(Grapple, 1, 4), Leave(Right)],
    &[Pull(5, 2), Leave(Up)],
    &[Clear, Leave(Right)],
    &[Pull(8, 2), Pull(7, 7), Pull(13, 6), Use(12, 4), Strike(Grapple, 13, 2), Pull(1, 2), Leave(Left)],
    &[Clear, Use(0, 4), Leave(Left)],
    &[Strike(Lantern, 13, 2), Pull(6, 3), Strike(Lantern, 8, 4), Pull(1, 5), Strike(Lantern, 1, 4), Leave(Up)],
    &[Clear, Use(10, 4), Use(12, 2), Leave(Down)],
    &[Pull(8, 5), Pull(13, 3), Leave(Right)],
    &[Clear, Use(7, 1), Leave(Up)],
    &[Clear, Take(7, 5), Leave(Right)],
    &[Use(7, 3), Browse, Enter(12, 4)],
];

#[rustfmt::skip]
const CRAGS: Leg = &[
    &[Leave(Up)],
    &[Clear, Pull(12, 2), Use(13, 2), Pull(12, 7), Leave(Left)],
    &[Clear, Pull(2, 2), Enter(0, 3)],
    &[Enter(16, 4)],
    &[Talk(art::ODO), Buy(6, 5), Enter(7, 7)],
    &[Enter(22, 0)],
    &[Pull(7, 2), Clear, Leave(Up)],
    &[Clear, Use(1, 2), Leave(Right)],
    &[Clear, Leave(Down)],
    &[Pull(6, 7), Clear, Pull(13, 6), Leave(Right)],
    &[Clear, Leave(Up)],
    &[Clear, Leave(Left)],
    &[Enter(9, 1)],
];

#[rustfmt::skip]
const MINE: Leg = &[
    &[Leave(Right)],
    &[Push(3, 3, Left, 1), Push(2, 3, Down, 3), Push(2, 6, Right, 3), Pull(12, 4), Use(12, 6), Pull(5, 4), Leave(Left)],
    &[Leave(Left)],
    &[Pull(6, 3), Pull(1, 6), Use(0, 4), Leave(Left)],
    &[Clear, Use(11, 2), Strike(Conch, 1, 4), Leave(Up)],
    &[Clear, Strike(Conch, 1, 2), Strike(Conch, 13, 2), Use(7, 1), Leave(Right)],
    &[Use(11, 6), Clear, Leave(Right)],
    &[Clear, Leave(Down)],
    &[Leave(Right)],
    &[Push(3, 3, Left, 1), Push(2, 3, Down, 3), Push(2, 6, Right, 3), Pull(12, 4), Take(13, 2), Pull(5, 4), Leave(Left)],
    &[Leave(Up)],
    &[Clear, Leave(Right)],
    &[
        Blow(4, 4, Down, 1), Blow(4, 5, Right, 2), Blow(6, 5, Up, 1), Blow(6, 4, Right, 2), Blow(8, 4, Down, 1),
        Use(12, 1), Leave(Left),
    ],
    &[Clear, Leave(Left)],
    &[Use(7, 1), Leave(Up)],
    &[Pull(12, 2), Strike(Lantern, 13, 2), Pull(12, 7), Strike(Conch, 4, 2), Use(0, 4), Leave(Left)],
    &[Clear, Use(2, 2), Leave(Right)],
    &[Leave(Down)],
    &[Leave(Right)],
    &[Clear, Use(7, 1), Leave(Up)],
    &[Clear, Take(7, 5), Leave(Right)],
    &[Use(7, 3), Enter(12, 4)],
];

#[rustfmt::skip]
const SECRETS: Leg = &[
    &[Leave(Right)],
    &[Clear, Strike(Conch, 8, 2), Use(12, 2), Leave(Down)],
    &[Clear, Enter(4, 1)],
    &[Clear, Use(7, 2), Enter(7, 7)],
    &[Leave(Left)],
    &[Pull(7, 6), Leave(Down)],
    &[Enter(0, 4)],
    &[Enter(16, 4)],
    &[Buy(10, 5), Enter(7, 7)],
    &[Enter(7, 0)],
    &[Leave(Left)],
    &[Clear, Pull(6, 2), Take(5, 2), Pull(6, 7), Leave(Right)],
    &[Enter(7, 8)],
    &[Enter(4, 4)],
    &[Talk(art::MAREN), Enter(7, 7)],
    &[Enter(4, 10)],
    &[Talk(art::HILD), Enter(7, 7)],
    &[Enter(29, 4)],
    &[Leave(Right)],
    &[Strike(Conch, 6, 2), Strike(Conch, 6, 7), Browse, Enter(11, 5)],
];

#[rustfmt::skip]
const TOWER: Leg = &[
    &[Enter(7, 1)],
    &[Clear, Enter(7, 1)],
    &[
        Blow(10, 4, Right, 1), Blow(11, 4, Up, 2), Pull(1, 3), Strike(Lantern, 2, 2), Pull(8, 3),
        Strike(Conch, 13, 2), Leave(Up),
    ],
    &[Clear],
];
