//! Portable components in a Pockstep game: their data in its world, their bridges through its tick.
//!
//! ```
//! use pockstep::prelude::*;
//! use pockstep_bridges::components::{MATCH_ENDED, MatchEnded, Statistics};
//! use pockstep_bridges::hat::Hat;
//! use pockstep_bridges::{Components, Kept};
//!
//! #[derive(State)]
//! struct Ladder {
//!     hat: Kept<Hat<4, 7, 64>>,
//!     statistics: Kept<Statistics<4, 7>>,
//! }
//!
//! impl Ladder {
//!     fn finish(&mut self, tick: &mut Tick, ended: &MatchEnded) -> bool {
//!         tick.components([&mut *self.hat, &mut *self.statistics], |registry| {
//!             registry.publish(&MATCH_ENDED, ended);
//!             registry.save().is_ok()
//!         })
//!     }
//! }
//! ```
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]

use core::fmt::{Arguments, Display};
use core::ops::{Deref, DerefMut};

use components::{Blank, Bridge, Clock, Component, Facts, Log, MAX_COMPONENTS, Refused, Registry};
use components::{Reply, Severity, Storage, Web, Writer};
use pockstep::state::{Malformed, Sink, Source};
use pockstep::{State, Tick, log};
pub use {pockstep_components as components, pockstep_hat as hat};

/// A component's data, or any part of it, as part of a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kept<T>(pub T);

impl<T: Blank> State for Kept<T> {
    const BLANK: Self = Self(T::BLANK);

    fn reset(&mut self) {
        self.0.clear();
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.0.write(&mut |part| sink.put(part));
    }

    fn read(&mut self, source: &mut Source<'_>) -> Result<(), Malformed> {
        self.0.read(source.rest()).or(Err(Malformed))
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Kept<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

/// What a [`Tick`] does for components.
pub trait Components {
    /// Calls `call` with a registry of `components`, whose bridge is this tick. Where there are
    /// several of one class, list them in the same order each time.
    fn components<const N: usize, R>(
        &mut self,
        components: [&mut dyn Component; N],
        call: impl FnOnce(&mut Registry<'_>) -> R,
    ) -> R;

    /// Hands the web reply of this tick, if any, to the component that posted. Call it every tick.
    fn deliver_reply<const N: usize>(&mut self, components: [&mut dyn Component; N]);
}

impl Components for Tick<'_> {
    fn components<const N: usize, R>(
        &mut self,
        components: [&mut dyn Component; N],
        call: impl FnOnce(&mut Registry<'_>) -> R,
    ) -> R {
        const { assert!(N <= MAX_COMPONENTS, "a registry has no room for so many components") };
        // The player's language is not in the world, so it must not reach a component's rules.
        let (mut bridge, mut registry) = (TickBridge(self), Registry::new(Facts::new("Pockstep")));
        registry.set_bridge(&mut bridge);
        for component in components {
            assert!(registry.register(component).is_ok(), "a component has too many topics");
        }
        call(&mut registry)
    }

    #[inline]
    fn deliver_reply<const N: usize>(&mut self, components: [&mut dyn Component; N]) {
        if let Some(pockstep::outside::Reply { ticket, status }) = self.reply() {
            let reply = Reply { ticket, status, body: &[] };
            self.components(components, |registry| registry.deliver(reply));
        }
    }
}

struct TickBridge<'a, 't>(&'a mut Tick<'t>);

impl Bridge for TickBridge<'_, '_> {
    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(self)
    }

    fn log(&mut self) -> Option<&mut dyn Log> {
        Some(self)
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(self)
    }

    /// A handheld has none, and so links no code to write what would be posted.
    fn web(&mut self) -> Option<&mut dyn Web> {
        if cfg!(target_os = "none") { None } else { Some(self) }
    }
}

impl Storage for TickBridge<'_, '_> {
    fn load(&mut self, name: &str) -> Result<Option<&[u8]>, Refused> {
        Ok(self.0.load_bytes(name))
    }

    fn save(&mut self, name: &str, write: Writer<'_>) -> Result<(), Refused> {
        self.0.save_bytes(name, &|sink| write(&mut |part| sink.put(part))).or(Err(Refused))
    }
}

impl Log for TickBridge<'_, '_> {
    fn write(&mut self, severity: Severity, message: Arguments<'_>) {
        match severity {
            Severity::Warning => log::warn!("{message}"),
            Severity::Information => log::info!("{message}"),
        }
    }
}

impl Clock for TickBridge<'_, '_> {
    fn today(&mut self) -> Option<u16> {
        self.0.today()
    }
}

impl Web for TickBridge<'_, '_> {
    fn post(&mut self, ticket: u16, json: &dyn Display) {
        self.0.post(ticket, json);
    }
}
