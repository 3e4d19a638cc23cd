//! Lantern Isle, as it ships.

mod bosses;
mod lapses;
mod locks;
mod voyage;
