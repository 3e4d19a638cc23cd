//! The registry, with two small components and a bridge that keeps everything in memory.

use std::collections::BTreeMap;
use std::fmt::{self, Arguments, Display, Write};

use pockstep_components::settings::{Configurable, Fault, Mistake, Settings};
use pockstep_components::*;

const KNOCK: Topic<u32> = Topic::new("knock");
const RING: Topic<u32> = Topic::new("ring");

settings! {
    struct Manners {
        /// How many knocks it takes.
        patience: u32 = 2,
        is_polite: bool = true,
    }
    check = |manners| if manners.patience > 0 { Ok(()) } else { Err("be patient") };
}

/// Counts knocks, and tells the log and the web of each with the date.
struct Door {
    knocks: u32,
    manners: Manners,
    status: u16,
}

const DOOR: Door = Door { knocks: 0, manners: Manners::DEFAULT, status: 0 };
static DOOR_CLASS: Class = Class {
    topics: &[KNOCK.name()],
    strings: &[
        Strings { language: "en", entries: &[("enter", "Come in"), ("leave", "Bye")] },
        Strings { language: "pt", entries: &[("enter", "Entre")] },
    ],
    ..Class::new("Door", Version(1, 4, 0))
};

impl Component for Door {
    fn class(&self) -> &'static Class {
        &DOOR_CLASS
    }

    fn data(&mut self) -> Option<&mut dyn Data> {
        Some(&mut self.knocks)
    }

    fn configurable(&mut self) -> Option<&mut dyn Configurable> {
        Some(self)
    }

    fn on_event(&mut self, event: Event<'_>, context: &mut Context<'_>) {
        self.knocks += event.of(&KNOCK).unwrap_or(&100);
        let (today, words) = (context.today(), context.text("enter"));
        context.log(Severity::Information, format_args!("{words}, {today:?}"));
        context.post(Json(context.facts.player.unwrap_or_default()));
    }

    fn on_reply(&mut self, reply: Reply<'_>, _: &mut Context<'_>) {
        self.status = reply.status;
    }
}

impl Configurable for Door {
    fn read_settings(&mut self, text: &[u8]) -> Result<(), Mistake> {
        Manners::parse(text).map(|manners| self.manners = manners)
    }

    fn write_settings(&self, out: &mut dyn Write) -> fmt::Result {
        self.manners.write_text(out)
    }
}

struct Porter;

impl Component for Porter {
    fn class(&self) -> &'static Class {
        const fn door(oldest: Version, newest: Option<Version>) -> Dependency {
            Dependency { class: "Door", oldest, newest }
        }
        static CLASS: Class = Class {
            needs: &[
                door(Version(1, 4, 0), Some(Version(1, 4, 0))),
                door(Version(1, 4, 1), None),
                door(Version(0, 1, 0), Some(Version(1, 3, 9))),
                Dependency { class: "Doo", oldest: Version(0, 0, 0), newest: None },
            ],
            ..Class::new("Porter", Version(0, 2, 0))
        };
        &CLASS
    }
}

#[derive(Default)]
struct Memory {
    documents: BTreeMap<String, Vec<u8>>,
    lines: Vec<String>,
    posts: Vec<(u16, String)>,
}

impl Bridge for Memory {
    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(self)
    }

    fn log(&mut self) -> Option<&mut dyn Log> {
        Some(self)
    }

    fn web(&mut self) -> Option<&mut dyn Web> {
        Some(self)
    }
}

impl Storage for Memory {
    fn load(&mut self, name: &str) -> Result<Option<&[u8]>, Refused> {
        Ok(self.documents.get(name).map(Vec::as_slice))
    }

    fn save(&mut self, name: &str, write: Writer<'_>) -> Result<(), Refused> {
        let mut bytes = Vec::new();
        write(&mut |part| bytes.extend(part));
        self.documents.insert(name.into(), bytes);
        Ok(())
    }
}

impl Log for Memory {
    fn write(&mut self, _: Severity, message: Arguments<'_>) {
        self.lines.push(message.to_string());
    }
}

impl Web for Memory {
    fn post(&mut self, ticket: u16, json: &dyn Display) {
        self.posts.push((ticket, json.to_string()));
    }
}

struct Calendar(u16);

impl Bridge for Calendar {
    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(self)
    }
}

impl Clock for Calendar {
    fn today(&mut self) -> Option<u16> {
        Some(self.0)
    }
}

fn registry_of<'a>(doors: &'a mut [Door], bridge: &'a mut dyn Bridge) -> Registry<'a> {
    let mut registry = Registry::new(Facts::new("test"));
    registry.set_bridge(bridge);
    doors.iter_mut().for_each(|door| _ = registry.register(door).unwrap());
    registry
}

#[test]
fn components_are_found_by_id_and_by_class_until_the_registry_is_full() {
    let (mut doors, mut spares, mut porter) = ([DOOR; 2], [DOOR; 6], Porter);
    let mut calendar = Calendar(1);
    doors[1].knocks = 7;
    let mut registry = registry_of(&mut doors, &mut calendar);
    let porter = registry.register(&mut porter).unwrap();
    let names: Vec<_> = registry.ids().map(|id| id.to_string()).collect();
    assert_eq!(names, ["Door_0", "Door_1", "Porter_0"]);
    let second = registry.ids_of("Door").last().unwrap();
    assert_eq!(registry.get::<Door>(second).unwrap().knocks, 7);
    assert!(registry.get::<Door>(porter).is_none() && registry.ids_of("Doo").next().is_none());
    let results: Vec<_> = spares.iter_mut().map(|door| registry.register(door).is_ok()).collect();
    assert_eq!(results, [true, true, true, true, true, false]);
}

#[test]
fn the_report_says_which_needs_are_met() {
    let (mut doors, mut porter, mut calendar) = ([DOOR], Porter, Calendar(1));
    let mut registry = registry_of(&mut doors, &mut calendar);
    assert_eq!(registry.check().unwrap().to_string(), "Door_0 1.4.0\n");
    registry.register(&mut porter).unwrap();
    let report = "Door_0 1.4.0\nPorter_0 0.2.0
  needs Door 1.4.0 to 1.4.0: met by Door_0
  needs Door 1.4.1 or later: NOT MET, Door_0 is 1.4.0
  needs Door 0.1.0 to 1.3.9: NOT MET, Door_0 is 1.4.0
  needs Doo 0.0.0 or later: NOT MET, none is registered\n";
    assert_eq!(registry.check().unwrap_err().to_string(), report);
}

#[test]
fn only_subscribers_are_told() {
    let (mut doors, mut calendar) = ([DOOR; 2], Calendar(1));
    let mut registry = registry_of(&mut doors, &mut calendar);
    let first = registry.ids().next().unwrap();
    assert_eq!([registry.publish(&KNOCK, &1), registry.publish(&RING, &1)], [2, 0]);
    registry.unsubscribe(first, &KNOCK);
    registry.subscribe(first, &RING).unwrap();
    assert_eq!([registry.publish(&KNOCK, &2), registry.publish(&RING, &1)], [1, 1]);
    drop(registry);
    assert_eq!(doors.map(|door| door.knocks), [101, 3]);
}

#[test]
fn each_service_is_sought_on_the_component_first_and_a_reply_finds_its_sender() {
    let ([mut front, mut back], mut own) = ([DOOR; 2], Calendar(5));
    let mut shared = (Memory::default(), Calendar(9));
    let mut registry =
        Registry::new(Facts { engine: "test", player: Some("\"A\"\n"), language: "PT" });
    registry.set_bridge(&mut shared);
    registry.register_with(&mut front, &mut own).and(registry.register(&mut back)).unwrap();
    registry.publish(&KNOCK, &1);
    drop(registry);
    assert_eq!(shared.0.lines, ["Door_0: Entre, Some(5)", "Door_1: Entre, Some(9)"]);
    let (ticket, json) = shared.0.posts[1].clone();
    assert_eq!(json, r#""\"A\"\u000a""#);

    let (mut doors, reply) = ([front, back], Reply { ticket, status: 201, body: &[] });
    assert!(!registry_of(&mut doors[..1], &mut shared).deliver(reply));
    assert!(registry_of(&mut doors, &mut shared).deliver(reply));
    assert_eq!(doors.map(|door| door.status), [0, 201]);
}

#[test]
fn with_no_bridge_everything_goes_on() {
    let (mut door, mut registry) = (DOOR, Registry::new(Facts::new("test")));
    registry.register(&mut door).unwrap();
    registry.publish(&KNOCK, &1);
    registry.save().and(registry.load()).and(registry.load_settings()).unwrap();
    drop(registry);
    assert_eq!(door.knocks, 1);
}

#[test]
fn missing_words_fall_back_to_the_first_language_and_then_the_key() {
    let asked = [("pt", "leave"), ("fr", "enter"), ("pt", "slam")];
    assert_eq!(
        asked.map(|(language, key)| DOOR_CLASS.text(language, key)),
        ["Bye", "Come in", "slam"]
    );
}

#[test]
fn data_and_settings_come_back_from_storage() {
    let (mut doors, mut memory) = ([DOOR; 2], Memory::default());
    (doors[0].knocks, doors[1].knocks, doors[1].manners.patience) = (3, 4, 9);
    let mut registry = registry_of(&mut doors, &mut memory);
    registry.save().and(registry.save_settings()).unwrap();
    drop(registry);
    let text = b"# How many knocks it takes.\npatience = 9\nis_polite = true\n";
    assert_eq!(memory.documents["Door_1.settings"], text);

    let mut doors = [DOOR; 3];
    let mut registry = registry_of(&mut doors, &mut memory);
    registry.load().and(registry.load_settings()).unwrap();
    drop(registry);
    assert_eq!(doors.map(|door| (door.knocks, door.manners.patience)), [(3, 2), (4, 9), (0, 2)]);
}

#[test]
fn a_bad_document_is_named_and_holds_up_no_other() {
    let cases = [
        (&[2, 5, 0, 0, 0][..], Problem::OtherVersion, 1),
        (&[1, 5, 0, 0, 0, 0], Problem::Malformed, 0),
        (&[1, 5], Problem::Malformed, 0),
        (&[], Problem::Malformed, 0),
    ];
    for (bytes, problem, knocks) in cases {
        let (mut doors, mut memory) = ([Door { knocks: 1, ..DOOR }, DOOR], Memory::default());
        memory.documents.insert("Door_0.data".into(), bytes.into());
        memory.documents.insert("Door_1.data".into(), vec![1, 6, 0, 0, 0]);
        let error = registry_of(&mut doors, &mut memory).load().unwrap_err();
        assert_eq!((error.document.as_str(), error.problem), ("Door_0.data", problem));
        assert_eq!([doors[0].knocks, doors[1].knocks], [knocks, 6]);
        let is_kept = registry_of(&mut doors, &mut memory).save().is_err();
        assert_eq!([is_kept, memory.documents["Door_0.data"] == bytes], [knocks == 1; 2]);
    }
}

#[test]
fn settings_read_as_people_save_them_and_mistakes_are_placed() {
    let expected = Ok(Manners { patience: 7, is_polite: false });
    assert_eq!(
        Manners::parse(b"\xEF\xBB\xBF\r\n\tPatience=7 # \xE9\r\nis_polite = FALSE"),
        expected
    );
    assert_eq!(Manners::parse(b"patience = 7\ris_polite = false\r"), expected);
    let mistake = |text: &str| Manners::parse(text.as_bytes()).unwrap_err();
    assert_eq!(mistake("\npatience 7"), Mistake { line: Some(2), fault: Fault::Shape });
    assert_eq!(mistake("patients = 7"), Mistake { line: Some(1), fault: Fault::Name });
    assert_eq!(mistake("patience = 0"), Mistake { line: None, fault: Fault::Rule("be patient") });
    let message = "line 1: `is_polite` has a wrong value\nhelp: write `true` or `false`";
    assert_eq!(mistake("is_polite = yes").to_string(), message);
}
