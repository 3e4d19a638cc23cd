//! What a port provides, besides its display.

use crate::{Buttons, Samples, Storage, Tone};

/// A board's buttons and clock, and its speaker and storage if it has them.
pub trait Board {
    /// The buttons that are held. It is called once a tick.
    fn buttons(&mut self) -> Buttons;

    /// Waits for the next frame, and returns how many ticks of 1/60 s have fallen due since it last
    /// returned.
    ///
    /// That is 1 while the board keeps up. After a slow frame it should return at once, with more:
    /// those ticks are all run, and only the last is drawn. With 0, nothing is run or drawn.
    fn wait(&mut self) -> u32;

    /// Where sound goes. Without a speaker, nothing is mixed.
    fn speaker(&mut self) -> Option<&mut dyn Speaker> {
        None
    }

    /// Where saves are kept, which must be the same at every call. Without storage, they last until
    /// the power goes.
    fn storage(&mut self) -> Option<&mut dyn Storage> {
        None
    }

    /// The microseconds since [`wait`](Self::wait) returned. Only the frame overlay's budget bar
    /// uses them, and without them it stays empty.
    fn busy_us(&mut self) -> u32 {
        0
    }
}

/// Something that makes sound.
pub trait Speaker {
    /// Takes one tick of sound, in two forms: `samples` for a converter, and the most important
    /// voice as a `tone` for a buzzer.
    fn play(&mut self, samples: &Samples, tone: Option<Tone>);
}
