//! The layout of a compiled script, shared with the tool that compiles one.
//!
//! An item is a [`Header`], the code, and then the script's name. An instruction is a word: an
//! [`Op`], a small operand in the next byte, and a large one in the top half. Instructions work on
//! a stack of words, which is empty whenever a strand waits. A number is the bits of an `Fx`.
#![allow(missing_docs)]

use bytemuck::{Pod, Zeroable};

use crate::table::Shape;

/// The script's own strand, and one for each branch or guarded block that is under way.
pub const STRANDS: usize = 8;
pub const VARIABLES: usize = 12;
pub const STACK_WORDS: usize = 16;
/// How many instructions a script may run in one tick.
pub const STEPS_A_TICK: u32 = 2000;
/// Place 0 holds an `End`, and is where a finished strand rests.
pub const START: u16 = 1;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    /// The [`fingerprint`] of the commands that it was compiled against.
    pub commands: u32,
    /// A hash of the code, by which a running script notices that it was edited. Saves hold it, so
    /// it takes files and commands by their names, and must be worked out alike by every release.
    pub stamp: u16,
    pub code_words: u16,
    pub name_bytes: u32,
}

/// One action or question of a game.
#[derive(Debug)]
pub struct Command {
    pub name: &'static str,
    pub parameters: &'static [(&'static str, &'static Shape)],
    /// What a question gives. An action has none.
    pub answer: Option<&'static Shape>,
}

/// Tells one game's sets of commands apart.
pub const fn fingerprint(host: &Shape) -> u32 {
    let (mut hash, mut rest) = (0u32, host.name.as_bytes());
    while let [byte, others @ ..] = rest {
        (hash, rest) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), others);
    }
    hash
}

macro_rules! ops {
    ($($(#[$doc:meta])* $name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum Op {
            $($(#[$doc])* $name,)*
        }

        impl Op {
            pub(super) const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

ops! {
    /// Finishes the strand.
    End
    /// Finishes the whole script.
    Stop
    /// Pushes the next word.
    Push
    /// Pushes the variable `small`.
    Load
    /// Pops into the variable `small`.
    Store
    /// Pops `small` arguments for the command `large`.
    Act
    /// The same, and pushes the answer.
    Ask
    /// Goes to `large`.
    Jump
    /// Pops, and goes to `large` on zero.
    JumpUnless
    /// Goes back to `large`. The next word is the loop's line, and above it its script's id.
    Loop
    /// Takes one off the variable `small`, or goes to `large` if it is less than one.
    Count
    /// Pops a time, and waits for it.
    Wait
    /// Pops ticks. Unless they are zero, waits for them and goes on at `large`.
    Resume
    /// The same, but waits for only one tick.
    Poll
    /// Starts the strand `small` at `large`.
    Fork
    /// Runs the strands whose bits are in `small`. Pushes the ticks until one of them next needs
    /// to run, or zero once all have finished.
    All
    /// The same, but zero as soon as one has finished.
    First
    Not Negate Abs Floor
    Add Subtract Multiply Divide Remainder Min Max Random
    Equal Unequal Less AtMost Greater AtLeast And Or
}

impl Op {
    /// The instruction with these operands.
    pub const fn with(self, small: u8, large: u16) -> u32 {
        self as u32 | (small as u32) << 8 | (large as u32) << 16
    }
}
