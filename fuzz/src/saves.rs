//! Saves, which a match also takes from a stranger: any storage, and any records of the games.

use std::sync::LazyLock;

use adventure::LanternIsle;
use pockstep::logging::Lines;
use pockstep::pack::format::MAGIC;
use pockstep::prelude::*;
use pockstep::target::{Console, STORAGE_BYTES, Screen};
use pockstep_compositor::Compositor;
use pockstep_desktop::replay::Replay;
use rts::MoonGate;
use shooter::Shooter;
use tilezero::TileZero;

use crate::{Target, read_all};

type Storage = [u8; STORAGE_BYTES];

static BLANK: Storage = [0xFF; STORAGE_BYTES];
/// From docs/saves.md: the size of a block, and where a head keeps its first header.
const BLOCK_BYTES: usize = 128;
const HEADER: std::ops::Range<usize> = 74..100;
const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// The start of storage. What is saved on top of it loads again, unless the game is told otherwise.
pub const SAVE: Target = Target { run: save, samples: save_samples };

/// A byte that chooses a game, one that seeds a player, and the written form of the game's records.
pub const RECORDS: Target = Target { run: records, samples: record_samples };

#[derive(Debug, PartialEq, State)]
struct Diary([u8; 200]);

impl Record for Diary {
    const NAME: &str = "diary";
    const VERSION: u16 = 1;
}

/// Saves a new diary in slot 0 at each press of A.
#[derive(State)]
pub(crate) struct Diarist {
    diary: Diary,
    is_loaded: bool,
    is_saved: bool,
}

impl Game for Diarist {
    fn start(&mut self, tick: &mut Tick) {
        self.is_loaded = tick.load(&mut self.diary).is_ok();
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.pad(0).pressed(Buttons::A) {
            self.diary.0 = self.diary.0.map(|byte| byte.wrapping_add(1));
            self.is_saved = tick.save(&self.diary).is_ok();
            _ = tick.save_settings(&tick.load_settings());
        }
    }

    fn draw(&self, _: &mut Frame) {}
}

/// A pack with nothing in it.
pub(crate) fn empty_pack() -> Pack {
    Pack::new(&[MAGIC, 9, 0, 0, 1, 0, 1, 9, 0]).unwrap()
}

/// Saves a diary, checks that it lasts, and tells whether there was one before.
pub(crate) fn write_diary(storage: &mut Storage) -> bool {
    let (mut first, mut second) = (Box::new_uninit(), Box::new_uninit());
    let console = Console::<Diarist>::power_on(&mut first, empty_pack(), storage);
    console.update(&Buttons::A.into());
    if finish_saving(console, storage) && console.game().is_saved {
        let again = Console::<Diarist>::power_on(&mut second, empty_pack(), storage);
        assert_eq!(again.game().diary, console.game().diary);
    }
    console.game().is_loaded
}

fn finish_saving<G: Game>(console: &mut Console<G>, storage: &mut Storage) -> bool {
    for _ in 0..4 * STORAGE_BYTES {
        if !console.is_saving() {
            return true;
        } else if console.persist(storage).is_err() {
            return false;
        }
    }
    panic!("saving never ends");
}

fn save(bytes: &[u8]) -> bool {
    let mut storage = BLANK;
    storage.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
    // A fuzzer cannot find a checksum, so each head's first header is given its own.
    for block in storage.chunks_mut(BLOCK_BYTES).filter(|block| block.ends_with(b"H")) {
        let (header, check) = block[HEADER].split_last_chunk_mut().unwrap();
        *check = CRC.checksum(header).to_le_bytes();
    }
    write_diary(&mut storage)
}

fn save_samples() -> Vec<Vec<u8>> {
    let mut storage = BLANK;
    let sample = |_| {
        write_diary(&mut storage);
        let used = storage.iter().rposition(|&byte| byte != 0xFF).unwrap();
        storage[..=used].to_vec()
    };
    (0..3).map(sample).collect()
}

struct Bundled {
    folder: &'static str,
    pack: Pack,
    load: fn(Pack, u8, &[u8]) -> bool,
    saved: fn(Pack, &Replay) -> Vec<u8>,
}

static GAMES: LazyLock<[Bundled; 4]> = LazyLock::new(|| {
    fn game<G: Game>(folder: &'static str, manifest: &pockstep::pack::Manifest) -> Bundled {
        let pack = pockstep_content::build(manifest, None).unwrap();
        Bundled { folder, pack, load: load::<G>, saved: saved::<G> }
    }
    [
        game::<Shooter>("games/shooter/replays", &shooter::CONTENT),
        game::<LanternIsle>("games/adventure/replays", &adventure::CONTENT),
        game::<MoonGate>("games/rts/replays", &rts::CONTENT),
        game::<TileZero>("games/tilezero/replays", &tilezero::CONTENT),
    ]
});

fn records(bytes: &[u8]) -> bool {
    let [game, seed, records @ ..] = bytes else { return false };
    let game = &GAMES[usize::from(*game) % GAMES.len()];
    (game.load)(game.pack, *seed, records)
}

/// Puts `records` in storage, powers on, and taps through the menus and into play.
fn load<G: Game>(pack: Pack, seed: u8, records: &[u8]) -> bool {
    let (mut first, mut second, mut storage) = (Box::new_uninit(), Box::new_uninit(), BLANK);
    let writer = Console::<Diarist>::power_on(&mut first, pack, &mut storage);
    let mut snapshot = Vec::new();
    writer.snapshot(&mut |part: &[u8]| snapshot.extend(part));
    snapshot.truncate(snapshot.len() - records_of(writer).len());
    snapshot.extend((records.len() as u16).to_le_bytes().iter().chain(records));
    if writer.restore(&snapshot).is_err() || !finish_saving(writer, &mut storage) {
        return false;
    }

    let console = Console::<G>::power_on(&mut second, pack, &mut storage);
    let (mut screen, mut compositor) = (Box::new(Screen::BLANK), Box::new(Compositor::NEW));
    let mut random = Random::new(seed.into());
    let taps = [Buttons::A, Buttons::A, Buttons::A, Buttons::DOWN, Buttons::DOWN, Buttons::RIGHT];
    for _ in 0..24 {
        console.update(&(*random.pick(&taps).unwrap()).into());
        (0..11).for_each(|_| console.update(&Buttons::NONE.into()));
        console.draw(0, &Lines::EMPTY, &mut screen, &mut *compositor);
    }
    true
}

fn records_of<G: Game>(console: &Console<G>) -> Vec<u8> {
    let mut records = Vec::new();
    console.write_records(&mut |part: &[u8]| records.extend(part));
    records
}

/// The longest records that `replay` ever has, without their length.
fn saved<G: Game>(pack: Pack, replay: &Replay) -> Vec<u8> {
    let (mut place, mut storage) = (Box::new_uninit(), BLANK);
    storage[..replay.header.storage().len()].copy_from_slice(replay.header.storage());
    let console = Console::<G>::power_on(&mut place, pack, &mut storage);
    let all = replay.inputs().map(|input| {
        console.update(&input);
        records_of(console)
    });
    all.max_by_key(Vec::len).unwrap().split_off(2)
}

fn record_samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for (number, game) in (0..).zip(&*GAMES) {
        for text in read_all(game.folder, "replay") {
            let replay = Replay::parse(str::from_utf8(&text).unwrap(), "sample".as_ref()).unwrap();
            let records = (game.saved)(game.pack, &replay);
            samples.extend((0..4).map(|seed| [&[number, seed][..], &records].concat()));
        }
    }
    samples
}
