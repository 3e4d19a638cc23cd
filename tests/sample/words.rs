//! Finding what a game says about its saves in a picture.

use std::cell::Cell;
use std::sync::LazyLock;

use pockstep::pack::{FIRST_GAME_ID, Language};
use pockstep::prelude::*;
use pockstep::target::Picture;
use pockstep::{Settings, target};
use pockstep_cli::Cartridge;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};

/// As the settings hold them.
pub const ENGLISH: [u8; 2] = [0; 2];
pub const PORTUGUESE: [u8; 2] = *b"pt";

pub fn cartridge(name: &str) -> &'static Cartridge {
    static ALL: LazyLock<Vec<Cartridge>> = LazyLock::new(pockstep_bundled::cartridges);
    ALL.iter().find(|game| game.name() == name).unwrap()
}

thread_local! {
    static WORDS: Cell<TextId> = const { Cell::new(TextId::BLANK) };
}

#[derive(State)]
struct Sign;

impl Game for Sign {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, frame: &mut Frame) {
        frame.backdrop(Colour::rgb(0x00_FF00));
        frame.text(WORDS.get(), (0, 0)).ink(Ink::Red);
    }
}

/// Whether all of the string `key` of `game` is somewhere in `picture`, in any ink. The adventure
/// kit has keys of its own for the others' `save_` ones.
pub fn shows(picture: &Picture, game: &str, key: &str, language: [u8; 2]) -> bool {
    let (manifest, key) = match (game, key) {
        ("collection", _) => (&collection::CONTENT, key.into()),
        ("shooter", _) => (&shooter::CONTENT, key.into()),
        ("rts", _) => (&rts::CONTENT, key.into()),
        ("tilezero", _) => (&tilezero::CONTENT, key.into()),
        (_, "save_newer") => (&adventure::CONTENT, "word_newer".into()),
        _ => (&adventure::CONTENT, format!("word_{key}")),
    };
    let index = manifest.ids.iter().position(|id| id.name == format!("text.{key}")).unwrap();
    WORDS.set(TextId::from_index(FIRST_GAME_ID + index as u16));
    let (pack, mut settings) = (cartridge(game).pack().unwrap(), Settings::DEFAULT);
    if language != ENGLISH {
        settings.language = Language::new(&language);
        assert!(pack.languages(WORDS.get()).any(|it| it == settings.language), "{key}");
    }
    let mut sign = Machine::<Sign>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    sign.keep_settings(settings);
    let sign = sign.picture();

    // The letters are of one colour, and their shadow is of another.
    let backdrop = sign[sign.len() - 1];
    let marks = Vec::from_iter((0..sign.len()).filter(|&at| sign[at] != backdrop));
    assert!(marks.len() > 100, "{key}");
    let (first, last) = (marks[0], marks[marks.len() - 1]);
    let width = marks.iter().map(|at| at % target::WIDTH).max().unwrap();
    (0..picture.len() - last).filter(|at| at % target::WIDTH + width < target::WIDTH).any(|at| {
        let ink = picture[at + first];
        marks.iter().all(|&mark| (picture[at + mark] == ink) == (sign[mark] == sign[first]))
    })
}
