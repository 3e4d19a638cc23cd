//! From Tiled's files, through the pack and the console, to pixels and values.

mod data;
mod drawing;
mod faults;
mod samples;
#[allow(dead_code)]
#[path = "../end_to_end/studio.rs"]
mod studio;

use pockstep::prelude::*;
use studio::{Art, Folder, id};

/// Four tiles of 8x8 in a row.
fn strip() -> Art {
    Art::noise(32, 8, 9, 1)
}

/// A tileset of [`strip`], with `more` inside it.
fn tileset(more: &str) -> String {
    format!(
        r#"<tileset firstgid="1" name="strip" tilewidth="8" tileheight="8"><image source="strip.png"/>{more}</tileset>"#
    )
}

/// A layer of 4x2 tiles.
fn layer(attributes: &str, csv: &str) -> String {
    format!(r#"<layer {attributes} width="4" height="2"><data encoding="csv">{csv}</data></layer>"#)
}

/// A map of 4x2 tiles, whose `body` starts on line 2.
fn map(body: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"4\" height=\"2\" tilewidth=\"8\" tileheight=\"8\">\n{body}</map>"
    )
}

fn folder(map: &str) -> Folder {
    Folder::new().picture("maps/strip.png", &strip()).file("maps/a.tmx", map)
}

fn level<T>() -> LevelId<T> {
    LevelId::from_index(id(0))
}
