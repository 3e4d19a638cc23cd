//! A copy of the template's content, to edit.
//!
//! A plan has `.` for grass, `#` for a hedge, `~` for water and `^` for grass under a canopy. An
//! object is a line of its class, its cell, and then `key=value` for each property. The keys `name`,
//! `cells` (its size) and `round` (the corners of a polygon) are the object's own.

use std::fs;
use std::path::Path;

use pockstep::prelude::*;
use pockstep_adventure::solver::{self, Proof};
use tempfile::TempDir;

use crate::player::Player;
use crate::{CONTENT, art};

pub struct Folder(TempDir);

/// Open grass, so many cells across and down.
pub fn field(across: usize, down: usize) -> String {
    (".".repeat(across) + "\n").repeat(down)
}

impl Folder {
    pub fn template() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        copy(Path::new(CONTENT.folder), folder.0.path());
        folder
    }

    /// A silent game with no opening, which starts on cell (2, 4) of one open room with `objects`.
    pub fn room(objects: &str) -> Self {
        Self::planned("", &field(15, 9), objects)
    }

    /// The same, with a map that has `properties` and `plan`.
    pub fn planned(properties: &str, plan: &str, objects: &str) -> Self {
        let folder = Self::template();
        folder.edit("game.toml", "opening = \"opening\"", "");
        folder.map("hut", "", &field(15, 9), "place 7 4 name=door facing=up");
        folder.map("cellar", "", &field(15, 9), "");
        folder.map("meadow", properties, plan, &format!("place 2 4 name=start\n{objects}"));
        folder
    }

    /// Has a new game begin with one of each of `items`.
    pub fn holding(self, items: &[&str]) -> Self {
        let script: String = items.iter().map(|item| format!("give {item}, 1\n")).collect();
        self.edit("game.toml", "start = ", "opening = \"opening\"\nstart = ");
        self.with("story/opening.script", &script)
    }

    pub fn with(self, file: &str, text: &str) -> Self {
        self.write(file, text);
        self
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap_or_default()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} lacks {old}");
        self.write(file, &text.replacen(old, new, 1));
    }

    pub fn map(&self, name: &str, properties: &str, plan: &str, objects: &str) {
        let rows: Vec<_> = plan.split_whitespace().collect();
        let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
        let layer = |name: &str, tile: fn(char) -> &'static str| {
            let tiles: Vec<_> = rows.iter().flat_map(|row| row.chars().map(tile)).collect();
            let (place, tiles) = (property("layer", name), tiles.join(","));
            format!(
                r#"<layer name="{name}" {size}><properties>{place}</properties><data encoding="csv">{tiles}</data></layer>"#
            )
        };
        let ground = layer("far", |it| match it {
            '#' => "5",
            '~' => "6",
            _ => "1",
        });
        let above = layer("near", |it| if it == '^' { "4" } else { "0" });
        let properties: String = pairs(properties).map(|(key, it)| property(key, it)).collect();
        let text = format!(
            r#"<map version="1.10" orientation="orthogonal" {size} tilewidth="16" tileheight="16">
            <properties>{properties}</properties><tileset firstgid="1" source="../tilesets/ground.tsx"/>
            {ground}{above}<objectgroup name="objects"></objectgroup></map>"#
        );
        self.write(&format!("maps/{name}.tmx"), &text);
        self.add(name, objects);
    }

    /// Adds `objects` to a map, numbered after those that it has.
    pub fn add(&self, map: &str, objects: &str) {
        let file = format!("maps/{map}.tmx");
        let first = self.read(&file).matches("<object ").count() + 1;
        let lines = objects.lines().map(str::trim).filter(|line| !line.is_empty());
        let objects: String = (first..).zip(lines).map(|(id, line)| object(id, line)).collect();
        self.edit(&file, "</objectgroup>", &(objects + "</objectgroup>"));
    }

    #[track_caller]
    pub fn pack(&self) -> Pack {
        pockstep_content::build(&CONTENT, Some(self.0.path())).unwrap_or_else(|it| panic!("{it}"))
    }

    /// Why it does not build.
    #[track_caller]
    pub fn mistake(&self) -> String {
        let error = pockstep_content::build(&CONTENT, Some(self.0.path())).err();
        error.expect("it builds").to_string()
    }

    #[track_caller]
    pub fn solve(&self) -> Result<Proof, String> {
        let built = pockstep_content::build_with_words(&CONTENT, Some(self.0.path()));
        let (pack, words) = built.unwrap_or_else(|it| panic!("{it}"));
        solver::solve(&pack, art::GAME, &words).map_err(|stuck| stuck.to_string())
    }

    /// A new game, with the hero free to move.
    #[track_caller]
    pub fn play(&self) -> Player {
        Player::power_on(self.pack(), &[]).started()
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        match entry.path() {
            path if path.is_dir() => copy(&path, &to.join(entry.file_name())),
            path => _ = fs::copy(path, to.join(entry.file_name())).unwrap(),
        }
    }
}

fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split_whitespace().filter_map(|pair| pair.split_once('='))
}

fn property(key: &str, value: &str) -> String {
    format!(r#"<property name="{key}" value="{value}"/>"#)
}

fn object(id: usize, line: &str) -> String {
    let words: Vec<_> = line.split_whitespace().collect();
    let px = |cells: &str| cells.parse::<i32>().unwrap() * 16;
    let (mut x, mut y, mut size) = (px(words[1]), px(words[2]), (16, 16));
    let (mut name, mut properties, mut shape) = ("", String::new(), String::new());
    for (key, value) in pairs(line) {
        match key {
            "name" => name = value,
            "cells" => size = value.split_once('x').map(|it| (px(it.0), px(it.1))).unwrap(),
            "round" => {
                shape = format!(r#"<polygon points="{}"/>"#, value.replace(';', " "));
                (x, y, size) = (x + 8, y + 8, (0, 0));
            }
            _ => properties += &property(key, value),
        }
    }
    let (class, (width, height)) = (words[0], size);
    format!(
        r#"<object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"><properties>{properties}</properties>{shape}</object>
"#
    )
}
