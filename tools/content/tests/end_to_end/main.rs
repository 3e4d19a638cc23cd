//! From an author's files, through the pack and the console, to pixels and values.

mod limits;
mod maps;
mod menus;
mod sprites;
mod studio;
mod tables;
mod text;
