//! Lantern Isle, as it ships.

mod bosses;
mod locks;
mod voyage;
