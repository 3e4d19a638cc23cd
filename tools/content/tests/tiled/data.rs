use pockstep::collision::{Block, Terrain};
use pockstep::pack::{Listed, Manifest};
use pockstep::prelude::*;

use crate::studio::{Folder, id};
use crate::{folder, layer, level, map, tileset};

#[derive(Table)]
#[repr(C)]
struct Cave {
    next: LevelId<Cave>,
    door: Door,
    beasts: List<Beast, 2>,
    tiles: List<Ground, 4>,
}

#[derive(Table)]
#[repr(C)]
struct Door {
    area: Rect,
    #[table(optional)]
    lock: Lock,
}

#[derive(Table)]
#[repr(C)]
struct Lock {
    keys: u8,
}

#[derive(Debug, PartialEq, Table)]
#[repr(u8)]
enum Species {
    Bat,
    Rat,
}

#[derive(Table)]
#[repr(C)]
struct Beast {
    class: Species,
    at: Vec2,
    flip_x: bool,
    points: List<Vec2, 4>,
    #[table(range = 1..=99)]
    health: u8,
}

#[derive(Table)]
#[repr(C)]
struct Ground {
    #[table(optional)]
    damage: u8,
    #[table(optional)]
    is_wet: bool,
}

pub const MANIFEST: Manifest = Manifest {
    source_hash: 0,
    name: "test",
    folder: "",
    ids: &[Listed { kind: "Level", name: "a", shape: Some(&Cave::SHAPE) }],
    games: &[],
};

const TILES: &str = r#"<tile id="0"><properties><property name="collision" value="solid"/></properties></tile>
<tile id="1"><properties><property name="collision" value="slope"/><property name="heights" value="0, 4"/></properties></tile>
<tile id="2"><properties><property name="damage" type="int" value="3"/></properties></tile>
<tile id="3"><properties><property name="IsWet" type="bool" value="true"/></properties></tile>"#;

const OBJECTS: &str = r#"
<properties><property name="next" type="file" value="a.tmx"/></properties>
<objectgroup name="Beasts" offsetx="100">
<object id="1" template="bat.tx" x="8" y="16"/>
<object id="2" class="rat" x="1" y="2"><polyline points="0,0 4.5,-1"/><odd><thing/></odd>
<properties><property name="health" type="int" value="7"/></properties></object>
<object id="3" type="door" x="0" y="0" width="8" height="16">
<properties><property name="lock" type="class"><properties><property name="keys" value="2"/></properties></property></properties></object>
</objectgroup>"#;

pub fn cave() -> String {
    let layers = layer("", "1,2,2147483650,3,0,0,0,3") + &layer("visible=\"0\"", "0,0,0,4,0,0,0,0");
    map(&(tileset(TILES) + &layers + OBJECTS))
}

pub fn with_template(folder: Folder) -> Folder {
    let template = r#"<template><tileset firstgid="1" source="set.tsx"/>
<object type="bat" gid="2147483649" width="8" height="8"/></template>"#;
    let health =
        r#"<tile id="0"><properties><property name="health" value="5"/></properties></tile>"#;
    folder.file("maps/bat.tx", template).file("maps/set.tsx", tileset(health))
}

fn assert_objects(cave: &Cave) {
    assert_eq!((cave.next, cave.door.lock.keys), (level(), 2));
    assert_eq!(cave.door.area, Rect { min: Vec2::px(100, 0), max: Vec2::px(108, 16) });
    let beasts: Vec<_> = cave.beasts.iter().map(|b| (&b.class, b.at, b.flip_x, b.health)).collect();
    assert_eq!(
        beasts,
        [(&Species::Bat, Vec2::px(112, 12), true, 5), (&Species::Rat, Vec2::px(101, 2), false, 7)]
    );
    let points: Vec<_> = cave.beasts.get(1).unwrap().points.iter().copied().collect();
    assert_eq!(points, [Vec2::px(101, 2), Vec2::new(Fx::ratio(211, 2), Fx::ONE)]);
}

#[test]
fn objects_and_tiles_fill_the_games_type() {
    let pack =
        with_template(folder(&cave())).file("maps/new.tmx", cave()).build_for(&MANIFEST).unwrap();
    let cave = pack.level::<Cave>(level());
    assert_objects(&cave);
    assert_objects(&pack.level(LevelId::<Cave>::from_index(id(1))));
    let ground = |at| cave.tile(&cave.tiles, at).map(|ground| (ground.damage, ground.is_wet));
    assert_eq!(
        [(31, 7), (24, 8), (0, 0), (-1, 8)].map(ground),
        [Some((3, true)), Some((3, false)), None, None]
    );
    let slope = |left_px, right_px| Block::Slope { left_px, right_px };
    let blocks = [0, 1, 2, 3, 4].map(|x| cave.block(Point::new(x, 0)));
    assert_eq!(blocks, [Block::Solid, slope(0, 4), slope(4, 0), Block::Empty, Block::Empty]);
}

#[test]
fn json_gives_the_same_objects() {
    let text = r#"{"type": "map", "width": 4, "height": 2, "tilewidth": 8, "tileheight": 8,
    "properties": [{"name": "next", "type": "string", "value": "a"}], "tilesets": [],
    "layers": [{"type": "objectgroup", "name": "beasts", "offsetx": 100, "objects": [
        {"id": 1, "template": "bat.tx", "x": 8, "y": 16},
        {"id": 2, "type": "rat", "x": 1, "y": 2, "polyline": [{"x": 0, "y": 0}, {"x": 4.5, "y": -1}],
         "properties": {"health": 7}},
        {"id": 3, "class": "door", "width": 8, "height": 16,
         "properties": [{"name": "lock", "type": "class", "value": {"keys": 2}}]}]}]}"#;
    let build = |text: &str| with_template(folder(text)).build_for(&MANIFEST);
    assert_objects(&build(text).unwrap().level::<Cave>(level()));
    let error = build(&text.replace(": 7", ": 700")).err().unwrap();
    assert!(
        error.contains("a.tmx: `health` of object 2 is `700`, which is out of range"),
        "{error}"
    );
}

#[test]
fn a_mistake_names_its_line_and_object_and_suggests_a_remedy() {
    for (old, new, words) in [
        (
            "\"health",
            "\"helth",
            "a.tmx:10: property \"helth\" of object 2 is not a field of `Beast`\nhelp: did you mean `health`?",
        ),
        ("\"7\"", "\"0\"", "a.tmx:10: `health` of object 2 is `0`, which is out of range"),
        (
            "\"rat\"",
            "\"ratt\"",
            "a.tmx:9: `class` of object 2 is `ratt`, which is not a choice\nhelp: did you mean `Rat`?",
        ),
        (
            "Beasts",
            "Bests",
            "object 1 has no place: `Cave` has no field for its class `bat` or its layer `Bests`",
        ),
        ("<property name=\"next", "<note name=\"next", "a.tmx:1: the map has no `next`"),
        (
            "</objectgroup>",
            "<object id='9'/></objectgroup>",
            "object 9 is one of 3 for `beasts`, which has room for 2",
        ),
        ("a.tmx", "nowhere.tmx", "`next` of the map is `nowhere`, but no cave has that name"),
        ("damage", "damag", "a.tmx:4: property \"damag\" of tile 2 is not a field of `Ground`"),
        (
            "solid",
            "soild",
            "a.tmx:2: property \"collision\" is `soild`, which is not a choice\nhelp: did you mean `solid`?",
        ),
        ("0, 4", "0, 9", "a.tmx:3: item 2 of property \"heights\" is `9`, which is out of range"),
    ] {
        let text = cave().replacen(old, new, 1);
        let error = with_template(folder(&text)).build_for(&MANIFEST).err().expect(new);
        assert!(error.contains(words), "{error}");
    }
}
