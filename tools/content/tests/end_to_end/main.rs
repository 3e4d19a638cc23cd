//! From an author's files, through the pack and the console, to pixels and values.

mod aseprite;
mod files;
mod fonts;
mod limits;
mod maps;
mod menus;
mod names;
mod pictures;
mod rules;
mod samples;
mod scripts;
mod sprites;
mod studio;
mod tables;
mod text;
