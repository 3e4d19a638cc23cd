//! A Tiled file as a stored map. The pack builder reads it, just as it does the game's own maps.

use std::path::Path;

use anyhow::{Result, bail};
use pockstep::level::Level;
use pockstep::prelude::*;
use pockstep_strategy::edit::{Cover, Decor, MAX_PIECES, MapName, Piece, Writer};
use pockstep_strategy::mission::{HOMES, Stage};
use pockstep_strategy::terrain::{Prop, Tile};
use pockstep_strategy::{Area, CELL_PX, Cell, Kind, Owner, Role, Spot};
use rts::art;

use super::{GROUNDS, Ground, HEIGHTS, NAME_RULE, SIDE};
use crate::rts::Maps;

/// How many mistakes are told at once.
const MAX_MISTAKES: usize = 12;

/// All that a stored map holds.
pub(super) struct Import {
    pub(super) cover: Cover,
    pub(super) ground: Ground,
    pub(super) scenery: Vec<Decor>,
    pieces: Vec<Piece>,
}

impl Import {
    pub(super) fn bytes(&self) -> Vec<u8> {
        let (mut writer, mut bytes) = (Writer::BLANK, Vec::new());
        let (sink, ground) =
            (&mut |part: &[u8]| bytes.extend_from_slice(part), self.ground.surface());
        while !writer.advance(&self.cover, (&self.scenery, |it| *it), &self.pieces, &ground, sink) {
        }
        bytes
    }
}

/// Refuses a map of which anything would be lost.
pub(super) fn read(path: &Path, name: Option<MapName>) -> Result<Import> {
    if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx")) {
        bail!("{} is not a .tmx file\nhelp: in Tiled, use Save As and choose TMX", path.display());
    }
    let maps = Maps::file(path)?;
    let stage = maps.pack.level(maps.stage(0));
    let mut reader = Reader { maps: &maps, stage: &stage, path, mistakes: Vec::new() };
    let (cover, ground) = (reader.cover(name), reader.ground());
    let import = Import { cover, ground, scenery: reader.scenery(), pieces: reader.pieces() };
    reader.mistakes.truncate(MAX_MISTAKES);
    if reader.mistakes.is_empty() { Ok(import) } else { bail!("{}", reader.mistakes.join("\n")) }
}

struct Reader<'a> {
    maps: &'a Maps,
    stage: &'a Level<Stage>,
    path: &'a Path,
    mistakes: Vec<String>,
}

impl Reader<'_> {
    fn mistake(&mut self, problem: String, help: &str) {
        self.mistakes.push(format!("{}: {problem}\nhelp: {help}", self.path.display()));
    }

    /// Where an object is, to the nearest pixel, and how to speak of it.
    fn locate(&mut self, what: &str, at: Vec2) -> (Spot, String) {
        let (at, inside) = (at.round(), 0..SIDE * CELL_PX);
        let object = format!("`{what}` at ({}, {})", at.x, at.y);
        if !inside.contains(&at.x) || !inside.contains(&at.y) {
            self.mistake(format!("{object} is outside the map"), "move it in, or delete it");
        }
        (at.into(), object)
    }

    fn cover(&mut self, name: Option<MapName>) -> Cover {
        let (maps, stage) = (self.maps, self.stage);
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let word = maps.word(stage.name).unwrap_or(&stem);
        let name = name.or(MapName::new(word)).unwrap_or_else(|| {
            self.mistake(
                format!("a map cannot be called `{word}`"),
                &format!("give it a --name of {NAME_RULE}"),
            );
            MapName::BLANK
        });
        if stage.script != art::SKIRMISH {
            let problem = "a stored map has no script of its own".into();
            self.mistake(problem, "set the map's property `script` to `skirmish`");
        }
        let mut cover = Cover { name, teams: [0, 1, 2, 3], ..Cover::BLANK };
        for place in stage.places.iter() {
            let (at, object) = self.locate(maps.word(place.name).unwrap_or_default(), place.at);
            match HOMES.iter().position(|&home| home == place.name) {
                Some(seat) if cover.homes[seat].replace(at).is_none() => {
                    cover.teams[seat] = place.team.checked_sub(1).unwrap_or(seat as u8);
                }
                Some(_) => {
                    self.mistake(format!("{object} is the second of its name"), "delete one")
                }
                None => {
                    let help = "delete it: a stored map's only places are start1 to start4";
                    self.mistake(format!("the place {object} is not a home"), help);
                }
            }
        }
        let owners = stage.units.iter().map(|unit| usize::from(unit.player));
        let homes = (1..).zip(cover.homes).filter_map(|(player, home)| home.and(Some(player)));
        if cover.seats() < owners.chain(homes).fold(2, usize::max) {
            let home = cover.seats() + 1;
            self.mistake(
                format!("it has no home `start{home}`"),
                "put a point of that name in the layer `places`",
            );
        }
        cover
    }

    fn ground(&mut self) -> Ground {
        let (mut ground, stage) = (Ground::BLANK, self.stage);
        let (size, tile) = (stage.size_cells(), stage.size());
        if (size, tile) != (Point::new_equal(SIDE), Point::new_equal(SIDE * CELL_PX)) {
            let problem =
                format!("it is {}x{} tiles, and {}x{} pixels", size.x, size.y, tile.x, tile.y);
            self.mistake(problem, &format!("make it {SIDE}x{SIDE} tiles of {CELL_PX} pixels"));
        }
        for cell in Area::new(Cell::new(0, 0), SIDE).cells() {
            let found = stage.tile(&stage.tiles, cell.centre().point());
            let tile = found.map_or(Tile { ground: 0, height: 0 }, |it| Tile {
                ground: it.ground,
                height: it.height,
            });
            if tile.ground >= GROUNDS || tile.height >= HEIGHTS {
                let Tile { ground, height } = tile;
                let problem = format!(
                    "the tile at ({}, {}) has ground {ground} and height {height}",
                    cell.x, cell.y
                );
                let help =
                    format!("grounds go up to {}, and heights to {}", GROUNDS - 1, HEIGHTS - 1);
                self.mistake(problem, &help);
                break;
            }
            ground.set_tile(cell, tile);
        }
        ground
    }

    fn scenery(&mut self) -> Vec<Decor> {
        let (maps, stage) = (self.maps, self.stage);
        let ornaments = &maps.pack.table(art::CAMPAIGN).ornaments;
        let decor = stage.scenery.iter().map(|setting| {
            let decor = Decor::of(&setting.prop(&maps.pack), ornaments);
            let (_, object) = self.locate(maps.word(decor.kind).unwrap_or_default(), setting.at);
            if decor.scale < Prop::MIN_SCALE {
                self.mistake(format!("{object} is too small"), "give it a `scale` from 0.5 to 2");
            }
            decor
        });
        decor.collect()
    }

    fn pieces(&mut self) -> Vec<Piece> {
        let (maps, stage) = (self.maps, self.stage);
        if stage.units.len() > MAX_PIECES {
            let problem = format!("the layer `units` has {} objects", stage.units.len());
            self.mistake(problem, &format!("a stored map holds {MAX_PIECES}: delete some"));
        }
        let roster = maps.pack.table(art::ROSTER);
        let kinds: Vec<_> = (0..).map_while(|kind| roster.stats(&maps.pack, Kind(kind))).collect();
        let pieces = stage.units.iter().filter_map(|unit| {
            let stats = kinds.iter().find(|stats| stats.definition == unit.kind)?;
            let (at, object) = self.locate(maps.word(stats.name).unwrap_or_default(), unit.at);
            if stats.role == Role::Upgrade {
                self.mistake(
                    format!("{object} is an upgrade"),
                    "delete it, or make it a unit or a building",
                );
            }
            Some(Piece { kind: stats.name, at, owner: Owner::labelled(unit.player) })
        });
        pieces.collect()
    }
}
