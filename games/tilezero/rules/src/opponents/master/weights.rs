//! Printed by `examples/fit.rs`.

use super::Traits;

/// What one of each trait is worth at each stage, in 256ths of a point.
#[rustfmt::skip]
pub(super) static WEIGHTS: [[i16; Traits::STAGES]; Traits::NAMES.len()] = [
    [ 3207,   754,   396, -3083], // Always
    [  137,   144,     1,     0], // TilesLeft
    [    0,     0,     0,   450], // RivalHolds
    [ -104,     0,    22,    97], // Reply
    [-1022,  -195,   221,   990], // ReplyTiles
    [   27,     5,  -147,  -100], // Spots
    [ -711,  -465,  -968,    60], // RivalFills
    [   -9,  -128,  -146,   244], // RivalScores
    [  -22,  -249,   -40,  -160], // RivalMakesFive
    [ -357,  -278,  -627,  -433], // UnseenFit
    [ -359,  -538,  -599,  -249], // UnseenPoints
    [   92,    95,   274,    46], // NextTurn
    [  -73,   -56,  -253,   268], // NextTiles
    [   -9,    14,   -73,   -51], // KeptTotal
    [ -520,  -132,  -548,   -76], // Kept
    [  -44,   -83,   -29,   -17], // KeptSquared
    [   76,    43,    81,    -1], // KeptPoints
    [  103,   -42,    62,   -38], // KeptStuck
    [  758,   437,   361,   140], // KeptTwins
    [   86,   117,   126,   132], // KeptTwinPoints
    [  116,    29,   -13,   215], // KeptTwinKin
    [  201,   255,   494,   154], // KeptPairs
    [  306,   365,    35,   190], // KeptThrees
    [   93,   509,  -225,    75], // KeptFours
    [ 1242,  1060,   720,   513], // KeptFill
    [  -40,  -130,  -415,  -449], // KeptFillRisk
    [  130,    84,    55,    33], // KeptForThree
    [  234,   174,    51,   142], // KeptForFour
    [  -89,   145,    67,  -131], // KeptPairForThree
    [ -380,   227,  -635, -1348], // KeptPairForFour
    [  191,    88,    65,    68], // KeptCopies
    [    0,     0,     0,   151], // RaceMargin
    [    0,     0,     0, -1270], // RaceWon
];
