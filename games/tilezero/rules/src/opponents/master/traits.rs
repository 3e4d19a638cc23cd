//! What the master looks at in the position that a move leaves.

use pockstep::State;

use super::outlook::{Families, Outlook};
use super::unseen::{GUESSES, Guess, Unseen};
use super::weights::WEIGHTS;
use crate::grid::{count_kinds, line_points};
use crate::opponents::fuel::{self, Fuel};
use crate::referee::Hand;
use crate::tile::Tile;
use crate::{KINDS, OUT_BONUS};

/// A point, a tile or a certainty, as a trait counts it.
const ONE: i32 = 16;
/// What the last tile of a line scores, at least.
const FULL: u8 = line_points(KINDS);
/// Later turns of the race to go out are too unsure to count.
const RACE_TURNS: usize = 4;

macro_rules! traits {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy)]
        enum Trait { $($(#[$doc])* $name,)* }

        impl Traits {
            /// The name of each value.
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];
        }
    };
}

traits! {
    Always,
    TilesLeft,
    RivalHolds,
    /// The next seat's best total, over the guesses.
    Reply,
    ReplyTiles,
    /// The cells where anything fits.
    Spots,
    /// The chance that it can fill a line.
    RivalFills,
    /// The chance that it has a tile worth five or more that fills none.
    RivalScores,
    /// The chance that it can make a line of five.
    RivalMakesFive,
    /// The share of the unseen tiles that fit somewhere, and what they score.
    UnseenFit,
    UnseenPoints,
    /// The master's own best total next turn, over the guesses, and with no new tiles.
    NextTurn,
    NextTiles,
    KeptTotal,
    Kept,
    KeptSquared,
    KeptPoints,
    KeptStuck,
    KeptTwins,
    KeptTwinPoints,
    KeptTwinKin,
    /// Pairs of kept tiles that can go in one turn, and threes, and fours.
    KeptPairs,
    KeptThrees,
    KeptFours,
    /// Kept tiles that fill a line, and the chance that the next seat gets there first.
    KeptFill,
    KeptFillRisk,
    /// Kept tiles that an open line of three lacks, or of four; pairs that one of three or four lacks.
    KeptForThree,
    KeptForFour,
    KeptPairForThree,
    KeptPairForFour,
    /// Unseen copies of the kept tiles.
    KeptCopies,
    /// Once the last tile is drawn: the margin of the race to go out, and the chance to win it.
    RaceMargin,
    RaceWon,
}

/// What the master saw in the position after a move. The weighted sum of the values is its
/// forecast of how many more points it will score than its rival.
#[derive(Clone, Debug, State)]
pub struct Traits {
    /// Which of the columns of weights applies, by the tiles left to draw.
    pub stage: u8,
    /// In sixteenths.
    pub values: [i16; Traits::NAMES.len()],
}

/// What a move leaves to its player.
#[derive(State)]
pub(super) struct Remainder {
    pub(super) kept: Hand,
    pub(super) families: Families,
    pub(super) draws: u8,
    pub(super) tiles_left: u8,
}

impl Traits {
    /// The number of stages.
    pub const STAGES: usize = 4;
    /// A point, in the units of a value times a weight.
    pub const POINT: i32 = ONE * 256;

    /// Fills in the rest, once every guess has been tried.
    pub(super) fn measure(&mut self, outlook: &Outlook, unseen: &Unseen, rest: &Remainder) {
        self.values.iter_mut().for_each(|sum| *sum /= GUESSES as i16 / ONE as i16);
        self.stage = match rest.tiles_left {
            10.. => 0,
            4.. => 1,
            1.. => 2,
            0 => 3,
        };
        self.add(Trait::Always, ONE);
        self.add(Trait::TilesLeft, ONE * i32::from(rest.tiles_left.min(40)));
        self.add(Trait::RivalHolds, ONE * (6 - i32::from(unseen.rival_holds)));
        self.add(Trait::Spots, 2 * i32::from(outlook.spots));
        self.measure_board(outlook, unseen);
        self.measure_kept(outlook, unseen, rest);
    }

    /// The forecast, in [`POINT`](Self::POINT)s.
    pub(super) fn worth(&self) -> i32 {
        let weights = WEIGHTS.iter().map(|row| i32::from(row[usize::from(self.stage)]));
        weights.zip(self.values).map(|(weight, value)| weight * i32::from(value)).sum()
    }

    #[inline(always)]
    fn add(&mut self, to: Trait, amount: i32) {
        self.values[to as usize] += amount as i16;
    }

    fn measure_board(&mut self, outlook: &Outlook, unseen: &Unseen) {
        let (mut fit, mut points, mut good, mut filling, mut fifth) = (0, 0, 0, 0, 0);
        for tile in Tile::all() {
            let (odds, alone) = (unseen.odds(tile), outlook.alone(tile));
            match alone {
                0 => continue,
                FULL.. => filling += odds,
                5.. => good += odds,
                _ => {}
            }
            fit += odds;
            points += odds * i32::from(alone);
            if outlook.lines_lacking(tile).any(|count| count == 4) {
                fifth += odds;
            }
        }
        self.add(Trait::RivalFills, unseen.chance_of_any(filling) / ONE);
        self.add(Trait::RivalScores, unseen.chance_of_any(good) / ONE);
        self.add(Trait::RivalMakesFive, unseen.chance_of_any(fifth) / ONE);
        self.add(Trait::UnseenFit, unseen.share(fit) / ONE);
        self.add(Trait::UnseenPoints, unseen.share(points) / ONE);
    }

    fn measure_kept(&mut self, outlook: &Outlook, unseen: &Unseen, rest: &Remainder) {
        let (Remainder { kept, families, .. }, count) = (rest, rest.kept.len() as i32);
        self.add(Trait::KeptTotal, ONE * outlook.best(families).0);
        self.add(Trait::Kept, ONE * count);
        self.add(Trait::KeptSquared, ONE * count * count);
        for (slot, &tile) in kept.iter().enumerate() {
            if kept[..slot].contains(&tile) {
                let kin = kept.iter().filter(|it| **it != tile && it.is_related_to(tile)).count();
                self.add(Trait::KeptTwins, ONE);
                self.add(Trait::KeptTwinPoints, ONE * i32::from(outlook.alone(tile).min(KINDS)));
                self.add(Trait::KeptTwinKin, ONE * kin as i32);
                continue;
            }
            let (alone, copies) = (outlook.alone(tile), i32::from(unseen.copies(tile)));
            self.add(Trait::KeptCopies, ONE * copies);
            match alone {
                0 => self.add(Trait::KeptStuck, ONE),
                FULL.. => {
                    self.add(Trait::KeptFill, ONE);
                    self.add(Trait::KeptFillRisk, unseen.chance_of_any(unseen.odds(tile)) / ONE);
                }
                _ => self.add(Trait::KeptPoints, ONE * i32::from(alone)),
            }
        }
        for (members, line) in families.0.into_iter().zip(outlook.lines) {
            let size = i32::from(count_kinds(members));
            self.add(Trait::KeptPairs, ONE * (size - 1).max(0));
            self.add(Trait::KeptThrees, ONE * (size - 2).max(0));
            self.add(Trait::KeptFours, ONE * (size - 3).max(0));
            let (single, pair) = match line.count {
                3 => (Trait::KeptForThree, Trait::KeptPairForThree),
                4 => (Trait::KeptForFour, Trait::KeptPairForFour),
                _ => continue,
            };
            let wanted = i32::from(count_kinds(members & line.missing));
            self.add(single, ONE * wanted);
            self.add(pair, ONE * (wanted - 1).max(0));
        }
    }

    /// Adds what happens with one guess to the sums of all.
    pub(super) fn try_guess(
        &mut self,
        outlook: &Outlook,
        guess: &Guess,
        rest: &Remainder,
        fuel: &mut Fuel,
    ) {
        let own =
            rest.families.with(&guess.draws[..usize::from(rest.draws).min(guess.draws.len())]);
        let (reply, next) = (outlook.best(&guess.rival), outlook.best(&own));
        self.add(Trait::Reply, reply.0);
        self.add(Trait::ReplyTiles, count_kinds(guess.rival.0[reply.1]).into());
        self.add(Trait::NextTurn, next.0);
        self.add(Trait::NextTiles, count_kinds(own.0[next.1]).into());
        fuel.burn(fuel::GUESS + fuel::GUESS_DRAW * i32::from(rest.draws));
        if rest.tiles_left == 0 {
            let (margin, is_first) = race(outlook, [guess.rival, own], fuel);
            self.add(Trait::RaceMargin, margin);
            self.add(Trait::RaceWon, is_first.into());
        }
    }
}

/// Plays the match out on a board that stays as it is, with the rival to move and each side laying
/// its best family. Gives the master's margin, and whether it goes out first.
fn race(outlook: &Outlook, mut hands: [Families; 2], fuel: &mut Fuel) -> (i32, bool) {
    let mut margin = 0;
    for _ in 0..RACE_TURNS {
        for (hand, sign) in hands.iter_mut().zip([-1, 1]) {
            let (total, family) = outlook.best(hand);
            fuel.burn(fuel::RACE_TURN);
            if total > 0 {
                margin += sign * total;
                hand.remove(family);
            }
            if hand.is_empty() {
                return (margin + sign * i32::from(OUT_BONUS), sign > 0);
            }
        }
    }
    (margin, false)
}
