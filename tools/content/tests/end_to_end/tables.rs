use pockstep::pack::{Listed, Manifest};
use pockstep::particles::{Emitter, Particles};
use pockstep::prelude::*;

use crate::studio::{Art, Folder, id};

#[derive(Debug, PartialEq, Table)]
#[repr(u8)]
enum Diet {
    Plants,
    SmallFish,
}

#[derive(Table)]
#[repr(C)]
struct Beast {
    diet: Diet,
    #[table(range = 1..=999)]
    max_health: u16,
    speed: Fx,
    #[table(optional)]
    flies: bool,
    home: Vec2,
    facing: Angle,
    nap: Ticks,
    look: SpriteId,
    young: List<Young, 2>,
}

#[derive(Table)]
#[repr(C)]
struct Young {
    size: i8,
}

const MANIFEST: Manifest = Manifest {
    source_hash: 0,
    name: "test",
    folder: "",
    ids: &[Listed { kind: "Table", name: "beast", shape: Some(&Beast::SHAPE) }],
    games: &[],
};

const TOML: &str = r#"diet = "small_fish"
max_health = 0x20
speed = -1.25
home = [3, 4.5]
facing = -90
nap = "1.5s"
look = "heron"
young = [{ size = -3 }, { size = 7 }]
"#;

const XML: &str = r#"
<?xml version="1.0"?>
<Beast Diet="SmallFish" MaxHealth="32">
  <!-- <a><b> -->
  <Speed> -1.25 </Speed>
  <Home y="4.5" x="3"/>
  <Facing>270</Facing> <Nap>90</Nap> <Look>Heron</Look>
  <Young><Chick Size="-3"/><Chick><Size>7</Size></Chick></Young>
</Beast>"#;

fn build(name: &str, text: &str) -> Result<Pack, String> {
    Folder::new()
        .picture("heron.png", &Art::noise(8, 8, 3, 0))
        .file(name, text)
        .build_for(&MANIFEST)
}

#[test]
fn toml_and_xml_fill_the_same_type() {
    let windows = format!("\u{feff}{}", TOML.replace('\n', "\r\n\r\n"));
    for (name, text) in [("beast.toml", TOML), ("Beast.XML", XML), ("beast.toml", &windows)] {
        let beast: &Beast = build(name, text).unwrap().table(TableId::from_index(id(0)));
        assert_eq!((&beast.diet, beast.max_health, beast.flies), (&Diet::SmallFish, 32, false));
        assert_eq!(
            (beast.speed, beast.home),
            (Fx::ratio(-5, 4), Vec2::new(Fx::int(3), Fx::ratio(9, 2)))
        );
        assert_eq!((beast.facing, beast.nap), (Angle::UP, Ticks(90)));
        assert_eq!(beast.look, SpriteId::from_index(id(1)));
        assert!(beast.young.iter().map(|young| young.size).eq([-3, 7]));
    }
}

#[test]
fn a_mistake_gives_the_file_the_line_and_a_remedy() {
    for (good, bad, words) in [
        ("speed", "sped", ":3: `sped` is not a key of the table\nhelp: did you mean `speed`?"),
        (
            "0x20",
            "1000",
            ":2: `max_health` is `1000`, which is out of range\nhelp: write a number from 1 to 999",
        ),
        ("0x20", "2.5", ":2: `max_health` is `2.5`, which is not a whole number"),
        ("-1.25", "nan", ":3: `speed` is `nan`, which is out of range"),
        (
            "-1.25",
            "\"1,25\"",
            "which is not a number\nhelp: write a number from -32768 to 32767, with `.`",
        ),
        (
            "heron",
            "herron",
            ":7: `look` is `herron`, but no sprite has that name\nhelp: did you mean `heron`?",
        ),
        ("small_fish", "rocks", "help: use one of `Plants`, `SmallFish`"),
        ("3, 4.5", "3", ":4: `home` has 1 items\nhelp: give it exactly 2"),
        (
            "{ size = 7 }",
            "{ size = 7 }, { size = 1 }",
            "`young` has 3 items\nhelp: give it at most 2",
        ),
        ("size = 7", "", ":8: item 2 of `young` has no `size`"),
        ("facing = -90", "facing = -90\nFacing = 1", ":6: `Facing` is already on line 5"),
        ("= -90", "-90", "/beast.toml:5: "),
    ] {
        let error = build("beast.toml", &TOML.replace(good, bad)).err().unwrap();
        assert!(error.starts_with("/beast.toml:") && error.contains(words), "{bad}: {error}");
    }
    let error = build("beast.xml", &XML.replace("</Nap>", "</Nip>")).err().unwrap();
    assert!(error.starts_with("/beast.xml:7: "), "{error}");
    assert!(build("other.toml", TOML).err().unwrap().contains("has no table `beast`"));
}

#[test]
fn deep_nesting_is_refused_and_damaged_files_never_panic() {
    assert!(
        build("beast.xml", &"<a b='/>'>".repeat(99_999))
            .err()
            .unwrap()
            .contains("nest more than 32")
    );
    assert!(build("beast.toml", &format!("a = {}", "[".repeat(99_999))).is_err());
    let mut random = Random::new(8);
    let refusals =
        [("beast.toml", TOML), ("beast.xml", XML)].repeat(40).into_iter().filter(|(name, text)| {
            let mut text = text.to_string();
            let at = random.below(text.len() as u32) as usize;
            text.replace_range(
                at..=at,
                random.pick(&["", "<", "\"", "[", "é", "-", "99999999999"]).unwrap(),
            );
            build(name, &text).is_err_and(|error| error.contains("\nhelp: "))
        });
    assert!(refusals.count() > 40);
}

#[test]
fn particles_follow_their_table_and_end_with_their_sheet() {
    let folder = Folder::new().picture("dot.png", &Art::new(1, 1, |_, _| Some(1)));
    let folder = folder.file("content.toml", "[\"dot.png\"]\nticks = 10");
    let jet =
        "sprite = 'dot'\ncount = 3\nspeed = [2, 2]\ndirection = 90\nspread = 1\nalso = 'ring'";
    let ring = "sprite = 'dot'\ncount = 1\npull = [1, 0]\nalso = 'ring'";
    let mut studio =
        folder.file("particles/jet.toml", jet).file("particles/ring.toml", ring).studio();
    let (mut particles, is_rules_stream_untouched) = studio.tick(Buttons::NONE, |tick| {
        let (mut particles, before) = (Particles::<16>::BLANK, *tick.random());
        particles.emit(
            tick,
            TableId::<Emitter>::from_index(id(1)),
            Vec2::new(Fx::ratio(101, 2), Fx::HALF),
        );
        (particles, *tick.random() == before)
    });
    assert!(is_rules_stream_untouched);
    assert_eq!(particles.len(), 3 + 5, "a ring of emitters stops");
    (0..9).for_each(|_| particles.advance());
    let mut later = Particles::<16>::BLANK;
    let mut bytes = Vec::new();
    particles.write(&mut |part: &[u8]| bytes.extend(part));
    later.read(&mut pockstep::state::Source::new(&bytes)).unwrap();
    let shot = studio.draw(move |frame| particles.draw(frame));
    shot.assert_is("after 9 ticks", |x, y| matches!((x, y), (50, 18) | (86, 0)).then_some(1));
    later.advance();
    assert!(later.is_empty());
}

#[test]
fn a_no_break_space_in_toml_is_named() {
    let folder = Folder::new().file("content.toml", "\nticks\u{a0}= 1");
    folder.assert_refused("no-break space (U+00A0)");
}
