//! The memory that a launcher's games share.

use core::mem::{ManuallyDrop, MaybeUninit};

#[cfg(not(target_os = "none"))]
use crate::profile::{Field, PoolVisitor};
use crate::state::{Malformed, Sink, Source};
use crate::{Frame, Game, State, Tick};

/// Room for whichever one of some games is running, as in `Slot<(Chess, Golf)>`. It is as large as
/// the largest. List the games' contents in the same order in the launcher's
/// [`content!`](crate::content).
pub struct Slot<L: Games> {
    /// 0 when empty, else 1 more than the game's index, which is also its shelf in the pack.
    shelf: u8,
    /// The game is still blank.
    is_new: bool,
    room: MaybeUninit<L::Room>,
}

impl<L: Games> Slot<L> {
    /// The index of the game that is running.
    pub fn running(&self) -> Option<usize> {
        usize::from(self.shelf).checked_sub(1)
    }

    /// Powers on the game at `index`, in silence. Any other index empties the slot. Blanking a large
    /// world takes most of a GBA's frame, so the game starts at the next [`update`](Self::update),
    /// and draws nothing until then.
    pub fn start(&mut self, tick: &mut Tick, index: usize) {
        self.load(index.saturating_add(1).try_into().unwrap_or(0));
        self.is_new = true;
        crate::audio::hush(tick);
    }

    /// Runs a tick of the game. The slot is empty afterwards if it called [`Tick::exit`].
    pub fn update(&mut self, tick: &mut Tick) {
        if core::mem::take(&mut self.is_new) {
            self.run(tick, |game, tick| game.start(tick));
        } else {
            self.run(tick, |game, tick| game.update(tick));
        }
    }

    /// Passes on the launcher's [`Game::content_changed`].
    pub fn content_changed(&mut self) {
        #[cfg(not(target_os = "none"))]
        if let Some(game) = self.game_mut() {
            game.content_changed();
        }
    }

    /// Draws the game. The rest of the frame is the game's too: the launcher can still fade it,
    /// but not add its own art.
    pub fn draw(&self, frame: &mut Frame) {
        let game = self.game().filter(|_| !self.is_new);
        if let Some((game, content)) = game.zip(frame.content().other_shelf(self.shelf)) {
            frame.switch_content(content);
            game.draw(frame);
        }
    }

    fn run(&mut self, tick: &mut Tick, step: fn(&mut dyn Running, &mut Tick)) {
        let content = tick.content.other_shelf(self.shelf);
        let Some(game) = self.game_mut() else { return };
        let content = content.expect("a game in the slot is missing from `content!`'s `games`");
        let launcher = (tick.content, tick.save_quota_bytes);
        (tick.content, tick.save_quota_bytes) = (content, game.save_bytes());
        step(game, tick);
        (tick.content, tick.save_quota_bytes) = launcher;
        if core::mem::take(&mut tick.exit_requested) {
            self.shelf = 0;
            crate::audio::hush(tick);
        }
    }

    /// Puts a blank game in the room, or empties the slot if `shelf` names none.
    fn load(&mut self, shelf: u8) {
        self.shelf = shelf;
        match self.entry() {
            // SAFETY: the room fits every game of the list, at its start.
            Some(entry) => unsafe { (entry.blank)(self.room.as_mut_ptr().cast()) },
            None => self.shelf = 0,
        }
    }

    fn entry(&self) -> Option<&'static Entry> {
        L::ENTRIES.get(self.running()?)
    }

    fn game(&self) -> Option<&dyn Running> {
        // SAFETY: `load` put this entry's game in the room when it set the shelf.
        Some(unsafe { &*(self.entry()?.cast)(self.room.as_ptr().cast_mut().cast()) })
    }

    fn game_mut(&mut self) -> Option<&mut dyn Running> {
        // SAFETY: as in `game`.
        Some(unsafe { &mut *(self.entry()?.cast)(self.room.as_mut_ptr().cast()) })
    }
}

impl<L: Games> State for Slot<L> {
    const BLANK: Self = Self { shelf: 0, is_new: false, room: MaybeUninit::uninit() };

    fn reset(&mut self) {
        (self.shelf, self.is_new) = (0, false);
    }

    #[cfg(not(target_os = "none"))]
    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        self.game().inspect(|game| game.visit_pools(field, visitor));
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.shelf.write(sink);
        self.is_new.write(sink);
        self.game().inspect(|game| game.write(sink));
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        let shelf = source.take()?;
        self.load(shelf);
        self.is_new.read(source)?;
        match self.game_mut() {
            Some(game) => game.read(source),
            None if shelf == 0 => Ok(()),
            None => Err(Malformed),
        }
    }
}

/// A tuple of up to twelve games, for a [`Slot`].
///
/// # Safety
/// Only the engine implements it: `Room` must fit each entry's game at its start.
pub unsafe trait Games {
    #[doc(hidden)]
    type Room;
    #[doc(hidden)]
    const ENTRIES: &'static [Entry];
}

#[doc(hidden)]
pub struct Entry {
    blank: unsafe fn(*mut ()),
    cast: fn(*mut ()) -> *mut dyn Running,
}

impl Entry {
    const fn of<G: Game + 'static>() -> Self {
        /// # Safety
        /// `room` must be valid for writing a `G`.
        unsafe fn blank<G: Game>(room: *mut ()) {
            // SAFETY: the caller's promise.
            unsafe { room.cast::<G>().write(G::BLANK) }
        }
        Self { blank: blank::<G>, cast: |room| room.cast::<G>() }
    }
}

#[doc(hidden)]
#[repr(C)]
pub union Either<A, B> {
    first: ManuallyDrop<A>,
    second: ManuallyDrop<B>,
}

macro_rules! tuples {
    () => {
        // SAFETY: there is no game to fit.
        unsafe impl Games for () {
            type Room = ();
            const ENTRIES: &'static [Entry] = &[];
        }
    };
    ($first:ident $($rest:ident)*) => {
        // SAFETY: every field of a `repr(C)` union is at its start.
        unsafe impl<$first: Game + 'static, $($rest: Game + 'static),*> Games for ($first, $($rest,)*) {
            type Room = Either<$first, <($($rest,)*) as Games>::Room>;
            const ENTRIES: &'static [Entry] = &[Entry::of::<$first>(), $(Entry::of::<$rest>()),*];
        }
        tuples!($($rest)*);
    };
}
tuples!(A B C D E F G H I J K L);

/// A game, without its type.
trait Running {
    fn save_bytes(&self) -> usize;
    fn start(&mut self, tick: &mut Tick);
    fn update(&mut self, tick: &mut Tick);
    fn draw(&self, frame: &mut Frame);
    /// A handheld would link it for being in the table of methods.
    #[cfg(not(target_os = "none"))]
    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>);
    #[cfg(not(target_os = "none"))]
    fn content_changed(&mut self);
    fn write(&self, sink: &mut dyn Sink);
    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed>;
}

impl<G: Game> Running for G {
    fn save_bytes(&self) -> usize {
        G::SAVE_BYTES
    }

    fn start(&mut self, tick: &mut Tick) {
        Game::start(self, tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        Game::update(self, tick);
    }

    fn draw(&self, frame: &mut Frame) {
        Game::draw(self, frame);
    }

    #[cfg(not(target_os = "none"))]
    fn visit_pools(&self, field: Option<&Field<'_>>, visitor: &mut PoolVisitor<'_>) {
        State::visit_pools(self, field, visitor);
    }

    #[cfg(not(target_os = "none"))]
    fn content_changed(&mut self) {
        Game::content_changed(self);
    }

    fn write(&self, sink: &mut dyn Sink) {
        State::write(self, sink);
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        State::read(self, source)
    }
}
