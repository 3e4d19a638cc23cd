//! A stored map as a Tiled file, in the form of the game's own maps.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use pockstep::State;
use pockstep::table::Name;
use pockstep_strategy::edit::StoredMap;
use pockstep_strategy::terrain::{Prop, Tile};
use pockstep_strategy::{Cell, Owner, Spot};

use super::{GROUNDS, Ground, HEIGHTS, SIDE};
use crate::text;

const LEGEND: &[u8] = include_bytes!("../../../../games/rts/content/stages/legend.png");

pub(super) fn write(map: &StoredMap, path: &Path) -> Result<()> {
    let name = map.cover.name.as_str();
    let document = document(map).map_err(|problem| {
        anyhow!("the map {name} {problem}\nhelp: export it with the version that saved it")
    })?;
    text::replace(path, document.as_bytes())?;
    let legend = path.with_file_name("legend.png");
    if legend.exists() { Ok(()) } else { text::replace(&legend, LEGEND) }
}

fn document(map: &StoredMap) -> Result<String> {
    let (_, words) = pockstep_content::build_with_words(&rts::CONTENT, None)?;
    let kind = |name: Name| {
        let word = words.get(&name).context("has a kind of thing that this MoonGate lacks")?;
        anyhow::Ok(property("kind", "string", word))
    };
    let mut objects = Objects::default();
    objects.open(2, "units");
    for piece in (0..).map_while(|index| map.piece(index)) {
        let player = (piece.owner != Owner::NOBODY)
            .then(|| property("player", "int", piece.owner.index() + 1));
        objects.add("", piece.at, &(kind(piece.kind)? + &player.unwrap_or_default()));
    }
    objects.open(3, "places");
    for (player, (home, team)) in (1..).zip(map.cover.homes.into_iter().zip(map.cover.teams)) {
        if let Some(home) = home {
            objects.add(
                &format!(" name=\"start{player}\""),
                home,
                &property("team", "int", team + 1),
            );
        }
    }
    objects.open(4, "scenery");
    for decor in (0..).map_while(|index| map.decor(index)) {
        let scale =
            property("scale", "float", f64::from(decor.scale) / f64::from(Prop::PLAIN_SCALE));
        let turn = property("turn", "float", f64::from(decor.turn.0) * 360.0 / 256.0);
        objects.add("", decor.at, &(kind(decor.kind)? + &scale + &turn));
    }
    let (next, objects) = (objects.count + 1, objects.text);
    let (name, tiles, cells) = (map.cover.name.as_str(), tiles(), cells(map)?);
    let (count, width, height) = (GROUNDS * HEIGHTS, 16 * HEIGHTS, 16 * GROUNDS);
    Ok(format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{SIDE}" height="{SIDE}" tilewidth="16" tileheight="16" nextlayerid="5" nextobjectid="{next}">
 <properties><property name="name" value="{name}"/><property name="script" value="skirmish"/></properties>
 <tileset firstgid="1" name="legend" tilewidth="16" tileheight="16" tilecount="{count}" columns="{HEIGHTS}">
  <image source="legend.png" width="{width}" height="{height}"/>
{tiles} </tileset>
 <layer id="1" name="ground" width="{SIDE}" height="{SIDE}"><data encoding="csv">
{cells}
 </data></layer>
{objects} </objectgroup>
</map>
"#
    ))
}

fn tiles() -> String {
    let tile = |id: u8| {
        let both =
            property("ground", "int", id / HEIGHTS) + &property("height", "int", id % HEIGHTS);
        format!("  <tile id=\"{id}\"><properties>{both}</properties></tile>\n")
    };
    (0..GROUNDS * HEIGHTS).map(tile).collect()
}

fn cells(map: &StoredMap) -> Result<String> {
    let (mut ground, mut offset, mut rows) = (Ground::BLANK, 0, Vec::new());
    for y in 0..SIDE {
        offset =
            map.lay_row(&mut ground, y, offset).ok().context("has ground that cannot be read")?;
        let number = |x| match ground.tile(Cell::new(x, y)) {
            Tile { ground: ground @ ..GROUNDS, height: height @ ..HEIGHTS } => {
                Ok((1 + ground * HEIGHTS + height).to_string())
            }
            _ => Err(anyhow!("has ground at ({x}, {y}) that this MoonGate lacks")),
        };
        rows.push((0..SIDE).map(number).collect::<Result<Vec<_>>>()?.join(","));
    }
    Ok(rows.join(",\n"))
}

/// Layers of points. The last layer is left open.
#[derive(Default)]
struct Objects {
    text: String,
    count: u32,
}

impl Objects {
    fn open(&mut self, id: u8, name: &str) {
        let close = if self.text.is_empty() { "" } else { " </objectgroup>\n" };
        self.text += &format!("{close} <objectgroup id=\"{id}\" name=\"{name}\">\n");
    }

    fn add(&mut self, attributes: &str, at: Spot, properties: &str) {
        self.count += 1;
        let (id, x, y) = (self.count, at.point().x, at.point().y);
        self.text += &format!(
            "  <object id=\"{id}\"{attributes} x=\"{x}\" y=\"{y}\"><properties>{properties}</properties><point/></object>\n"
        );
    }
}

fn property(name: &str, kind: &str, value: impl ToString) -> String {
    let value = value.to_string();
    format!(
        "<property name=\"{name}\" type=\"{kind}\" value=\"{}\"/>",
        quick_xml::escape::escape(&value)
    )
}
