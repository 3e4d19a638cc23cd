//! MoonGate's battles with no screen: its units' balance, and its AIs.

mod arena;
mod balance;
mod commanders;
mod view;
