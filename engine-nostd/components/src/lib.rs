//! A registry, bridges and events for components that work in any engine.
//!
//! A [`Component`] is plain data with behaviour. Its host keeps the data wherever it likes, and for
//! each call builds a [`Registry`]: a view of the components, and of the [`Bridge`]s through which
//! they reach storage, a log, a clock and the web. Nothing here needs `std` or an allocator.
//!
//! ```
//! use pockstep_components::{Facts, MATCH_ENDED, MatchEnded, Outcome, Registry, Statistics};
//!
//! let mut statistics = Statistics::<2, 3>::new();
//!
//! let mut registry = Registry::new(Facts::new("My engine"));
//! let id = registry.register(&mut statistics).unwrap();
//! assert_eq!(id.to_string(), "Statistics_0");
//! let (outcome, limit_ms, is_rated) = (Outcome::Win, None, true);
//! let ended =
//!     MatchEnded { player: 0, scenario: 2, outcome, time_ms: 9000, limit_ms, score: 7, is_rated };
//! registry.publish(&MATCH_ENDED, &ended);
//! drop(registry);
//!
//! assert_eq!(statistics.of(0).unwrap().against[2].wins, 1);
//! ```
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::large_stack_frames)]

mod bridge;
mod component;
mod data;
mod documents;
mod event;
mod registry;
pub mod settings;
mod statistics;
mod version;

pub use bridge::{Bridge, Clock, Json, Log, Refused, Reply, Severity, Storage, Web, Writer};
pub use component::{Class, Component, Context, Facts, Id, Strings};
pub use data::{Blank, Data, Malformed};
pub use documents::{DocumentName, Problem, StorageError};
pub use event::{Event, MATCH_ENDED, MatchEnded, Outcome, Topic};
pub use heapless;
pub use registry::{Full, MAX_COMPONENTS, MAX_TOPICS, Registry, Report};
pub use statistics::{Career, Statistics, Tally};
pub use version::{Dependency, Version};
