//! The two things that `pockstep profile` asks of a game: its scopes, and how full its pools are.

use bytemuck::{Pod, Zeroable};

/// Times the rest of the block, or one expression, under a name that `pockstep profile` shows.
///
/// Scopes nest, and a handheld's hardware timer counts their cycles. Only the profiler's own build
/// has them: in any other this adds no code.
///
/// ```
/// fn advance(distances: &mut [u8]) -> Option<u8> {
///     pockstep::scope!("advance");
///     pockstep::scope!("sort", distances.sort_unstable());
///     distances.first().copied()
/// }
/// assert_eq!(advance(&mut [3, 1, 2]), Some(1));
/// ```
#[macro_export]
macro_rules! scope {
    ($name:literal) => {
        $crate::__open_scope!($name);
    };
    ($name:literal, $work:expr $(,)?) => {{
        $crate::__open_scope!($name);
        $work
    }};
}

#[cfg(not(pockstep_scopes))]
#[doc(hidden)]
#[macro_export]
macro_rules! __open_scope {
    ($name:literal) => {
        const _: &str = $name;
    };
}

#[cfg(pockstep_scopes)]
#[doc(hidden)]
#[macro_export]
macro_rules! __open_scope {
    ($name:literal) => {
        let _scope = $crate::profile::Scope::open($name);
    };
}

/// The name of the [`Ledger`] among the symbols of an image that has scopes.
pub const SYMBOL: &str = "POCKSTEP_SCOPES";
/// How many scopes are timed. One that is reached through different scopes counts for each.
pub const MAX_SCOPES: usize = 64;

/// The totals of one scope, in one place among the others. They wrap.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Account {
    /// The address of its name.
    pub name_at: u32,
    /// The length of its name.
    pub name_bytes: u32,
    /// How often it was opened.
    pub calls: u32,
    /// The time for which it was open.
    pub cycles: u32,
    /// The number of the account around it, which is lower than its own.
    pub parent: u8,
    first_child: u8,
    next_sibling: u8,
    padding: u8,
}

/// Totals since power-on. A harness reads them between ticks, and takes the differences.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Ledger {
    /// Account 0 stands for the outside of all scopes, and as a link means none.
    pub accounts: [Account; MAX_SCOPES + 1],
    /// The number of the last account in use.
    pub last: u32,
    /// How often a scope was opened that there was no account left for.
    pub untimed_calls: u32,
    untimed_depth: u32,
    current: u32,
}

impl Ledger {
    /// Opens the scope `name`, inside the one that is open. The clock is read last, which leaves
    /// the search out of the scope's time.
    pub fn open(&mut self, name: &'static str, clock: impl FnOnce() -> u32) {
        let Some(number) = self.account_for(name) else {
            self.untimed_depth += 1;
            self.untimed_calls = self.untimed_calls.wrapping_add(1);
            return;
        };
        self.current = number.into();
        let account = &mut self.accounts[usize::from(number)];
        account.calls = account.calls.wrapping_add(1);
        account.cycles = account.cycles.wrapping_sub(clock());
    }

    /// Closes the innermost scope.
    pub fn close(&mut self, now_cycles: u32) {
        if self.untimed_depth > 0 {
            self.untimed_depth -= 1;
            return;
        }
        let account = &mut self.accounts[self.current as usize];
        account.cycles = account.cycles.wrapping_add(now_cycles);
        self.current = account.parent.into();
    }

    fn account_for(&mut self, name: &'static str) -> Option<u8> {
        if self.untimed_depth > 0 {
            return None;
        }
        let (name_at, name_bytes) = (name.as_ptr().addr() as u32, name.len() as u32);
        let next_sibling = self.accounts[self.current as usize].first_child;
        let mut number = next_sibling;
        while number != 0 {
            let account = &self.accounts[usize::from(number)];
            if (account.name_at, account.name_bytes) == (name_at, name_bytes) {
                return Some(number);
            }
            number = account.next_sibling;
        }
        let (number, parent) = (self.last as u8 + 1, self.current as u8);
        *self.accounts.get_mut(usize::from(number))? =
            Account { name_at, name_bytes, parent, next_sibling, ..Account::zeroed() };
        self.accounts[usize::from(parent)].first_child = number;
        self.last = number.into();
        Some(number)
    }
}

#[cfg(pockstep_scopes)]
pub use switched_on::{Scope, start};

#[cfg(pockstep_scopes)]
mod switched_on {
    use core::mem::MaybeUninit;

    use super::Ledger;

    unsafe extern "Rust" {
        /// The target's count of cycles, which wraps.
        safe fn __pockstep_cycles() -> u32;
    }

    /// It stays out of the GBA's fast RAM, so that a game that fills that can still be profiled.
    #[cfg_attr(pockstep_gba, unsafe(link_section = ".ewram.scopes"))]
    #[unsafe(no_mangle)]
    static mut POCKSTEP_SCOPES: MaybeUninit<Ledger> = MaybeUninit::uninit();

    fn ledger() -> *mut Ledger {
        (&raw mut POCKSTEP_SCOPES).cast()
    }

    /// Blanks the ledger.
    ///
    /// # Safety
    /// A target calls it before any scope opens, and opens none in an interrupt.
    pub unsafe fn start() {
        // SAFETY: zeros are a ledger, and nothing is using it.
        unsafe { ledger().write_bytes(0, 1) }
    }

    /// A scope that is open until this is dropped.
    pub struct Scope(());

    impl Scope {
        /// Opens the scope `name`.
        #[inline(never)]
        pub fn open(name: &'static str) -> Self {
            // SAFETY: `start` has run, and no other borrow outlasts its call.
            unsafe { &mut *ledger() }.open(name, __pockstep_cycles);
            Self(())
        }
    }

    impl Drop for Scope {
        #[inline(never)]
        fn drop(&mut self) {
            let now_cycles = __pockstep_cycles();
            // SAFETY: as in `open`.
            unsafe { &mut *ledger() }.close(now_cycles);
        }
    }
}

/// The way from a world to one of its parts.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// The part's own name.
    pub name: &'static str,
    /// What it is a part of, unless that is the world.
    pub parent: Option<&'a Field<'a>>,
}

/// What the tool can see of a part of a world.
#[derive(Clone, Copy, Debug)]
pub enum Sight {
    /// A pool, list, queue or arena.
    Pool {
        /// How much it holds.
        used: usize,
        /// How much it can.
        capacity: usize,
    },
    /// The number of the variant that a [`Scenes`](crate::ui::Scenes) shows.
    Screen(u8),
}

/// Is shown a field, and what is in it.
pub type PoolVisitor<'a> = dyn FnMut(Option<&Field<'_>>, Sight) + 'a;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::State;
    use crate::memory::{Pool, Queue};
    use crate::particles::Particles;

    #[test]
    fn a_scope_has_an_account_in_each_place_and_outlasts_the_clocks_wrap() {
        let (mut ledger, [outer, inner]) = (Ledger::zeroed(), ["outer", "inner"]);
        ledger.open(outer, || u32::MAX - 9);
        for start in [0, 20] {
            ledger.open(inner, || start);
            ledger.close(start + 7);
        }
        ledger.close(30);
        ledger.open(inner, || 40);
        ledger.close(41);
        let used = ledger.accounts[1..=ledger.last as usize].iter();
        let totals: Vec<_> = used.map(|it| (it.parent, it.calls, it.cycles)).collect();
        assert_eq!(totals, [(0, 1, 40), (1, 2, 14), (0, 1, 1)]);
    }

    #[test]
    fn scopes_past_the_limit_are_counted_and_spoil_no_others() {
        let mut ledger = Ledger::zeroed();
        (0..100).for_each(|now| ledger.open("again", || now));
        (100..200).for_each(|now| ledger.close(now));
        assert_eq!((ledger.last, ledger.untimed_calls, ledger.current), (64, 36, 0));
        assert_eq!([1, 64].map(|number| ledger.accounts[number].cycles), [199, 73]);
    }

    #[test]
    fn the_derive_names_every_pool_by_its_fields() {
        #[derive(State)]
        struct Shots(Pool<u8, 4>);
        #[derive(State)]
        enum Scene {
            Fight { shots: Shots, sparks: Particles<9> },
        }
        #[derive(State)]
        struct World {
            score: u32,
            scene: Option<Scene>,
            orders: [Queue<u8, 3>; 1],
        }
        let (mut world, mut shots, mut seen) = (World::BLANK, Shots::BLANK, Vec::new());
        shots.0.insert(1).unwrap();
        world.scene = Some(Scene::Fight { shots, sparks: State::BLANK });
        world.visit_pools(None, &mut |field, sight| {
            let Sight::Pool { used, capacity } = sight else { return };
            let names = core::iter::successors(field, |it| it.parent).map(|it| it.name);
            seen.push(format!("{} {used}/{capacity}", names.collect::<Vec<_>>().join("<")));
        });
        assert_eq!(seen, ["shots<Fight<scene 1/4", "sparks<Fight<scene 0/9", "orders 0/3"]);
    }
}
