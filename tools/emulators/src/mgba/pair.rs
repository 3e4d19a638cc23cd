//! Two consoles and a link cable.

use anyhow::{Result, bail, ensure};
use pockstep::input::Buttons;
use pockstep::peers::Peers;
use pockstep::target::{HEIGHT, Input, Picture, STORAGE_BYTES, WIDTH};
use pockstep_images::Image;

use super::gba::{Cable, Gba, SRAM};
use super::probe::Prober;
use super::stack::Stack;
use super::{FRAME_CYCLES, PATIENCE_FRAMES, last_words};

/// One console of a [`Pair`].
pub struct Linked {
    /// The input of each tick that it has played in a match, as its ROM reports them.
    pub played: Vec<Input>,
    /// How many frames it has shown since the first of those.
    pub frames: usize,
    keys: Buttons,
    gba: Gba,
    prober: Prober,
    stack: Stack,
    ticks: usize,
    sp: u32,
    picture: Box<Picture>,
    /// The cycles that it has run.
    clock: u64,
}

impl Linked {
    /// Powers on with a copy of `storage`, which is blank after its end.
    pub fn power_on(image: &Image, storage: &[u8]) -> Result<Self> {
        let mut sram = storage.to_vec();
        sram.resize(STORAGE_BYTES, 0xFF);
        let (mut gba, stack) =
            (Gba::power_on(&image.bytes, sram.as_array(), false)?, Stack::of(image)?);
        stack.paint(&mut gba)?;
        let (prober, picture) = (Prober::new(image, &[])?, Box::new([0; WIDTH * HEIGHT]));
        let (keys, played) = (Buttons::NONE, Vec::new());
        Ok(Self { keys, played, frames: 0, gba, prober, stack, ticks: 0, sp: 0, picture, clock: 0 })
    }

    /// The last whole frame.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Runs for a while, unless the cable holds it back, and tells whether it has read its keys.
    fn run(&mut self) -> Result<bool> {
        let pause = self.gba.run(self.keys, FRAME_CYCLES / 4);
        self.clock += u64::from(pause.cycles);
        ensure!(!pause.has_stopped(), "the game stopped: {}", last_words(&self.gba.output().log));
        if pause.ended_frame() {
            self.gba.picture(&mut self.picture);
            self.frames += usize::from(!self.played.is_empty());
        }
        if pause.read_keys() {
            let (ticks, input) =
                (self.prober.ticks(&mut self.gba)?, self.prober.linked_input(&mut self.gba)?);
            let has_ticked = std::mem::replace(&mut self.ticks, ticks) != ticks;
            self.played.extend((has_ticked && input.peers != Peers::NONE).then_some(input));
            self.sp = pause.sp;
        }
        Ok(pause.read_keys())
    }
}

/// Two consoles in one thread, with mGBA's lockstep driver for a cable.
pub struct Pair {
    // It comes first, so that it is dropped first.
    cable: Option<Cable>,
    consoles: [Linked; 2],
    turn: usize,
}

impl Pair {
    /// With no cable yet. The second runs for `head_start_cycles` first, so that their frames are
    /// out of step, as two real consoles' are.
    pub fn new(mut consoles: [Linked; 2], head_start_cycles: u64) -> Result<Self> {
        while consoles[1].clock < head_start_cycles {
            consoles[1].run()?;
        }
        consoles[1].clock = 0;
        Ok(Self { cable: None, consoles, turn: 0 })
    }

    /// Sets what a console holds.
    pub fn hold(&mut self, seat: usize, keys: Buttons) {
        self.consoles[seat].keys = keys;
    }

    /// The console with the cable's small plug, for 0, or the other.
    pub fn console(&self, seat: usize) -> &Linked {
        &self.consoles[seat]
    }

    /// A console's world's hash. Ask only when [`next_read`](Self::next_read) has just given it.
    pub fn world_hash(&mut self, seat: usize) -> Result<u64> {
        let Linked { prober, gba, sp, .. } = &mut self.consoles[seat];
        prober.world_hash(gba, *sp)
    }

    /// What a console's SRAM holds, unless its stack has overflowed.
    pub fn storage(&mut self, seat: usize) -> Result<Vec<u8>> {
        let Linked { stack, gba, .. } = &mut self.consoles[seat];
        ensure!(stack.used_bytes(gba)? <= stack.size_bytes(), "the stack overflowed");
        Ok(gba.memory(SRAM)?.into())
    }

    /// Puts the cable in, or pulls it out.
    pub fn set_plugged(&mut self, is_plugged: bool) -> Result<()> {
        self.cable = None;
        let [parent, child] = &mut self.consoles;
        // SAFETY: the last cable is gone, and this one goes before the consoles do.
        let plug = || unsafe { Cable::plug(&mut parent.gba, &mut child.gba) };
        self.cable = is_plugged.then(plug).transpose()?;
        Ok(())
    }

    /// Runs until a console has read its keys, and gives its seat.
    pub fn next_read(&mut self) -> Result<usize> {
        // A console is held back some dozens of times a frame.
        for _ in 0..PATIENCE_FRAMES * 500 {
            let [first, second] = &self.consoles;
            self.turn = match self.cable {
                Some(_) => 1 - self.turn,
                None => usize::from(second.clock < first.clock),
            };
            if self.consoles[self.turn].run()? {
                return Ok(self.turn);
            }
        }
        bail!("both consoles hung")
    }
}
