//! `flash`, on folders that stand for drives.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pockstep");
const RP2040: &str = "UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n";
const RP2350: &str = "UF2 Bootloader v1.0\nModel: Raspberry Pi RP2350\nBoard-ID: RP2350\n";
const BLOCKS: u32 = 600;

fn rom() -> Vec<u8> {
    let mut rom: Vec<_> = (0..300_000_u32).map(|at| (at % 251) as u8).collect();
    rom[0xA0..0xC0].fill(0);
    (rom[0xB2], rom[0xBD]) = (0x96, 0x51);
    rom
}

/// Firmware whose last block has `value` in its word number `changed`.
fn uf2_with(changed: usize, value: u32) -> Vec<u8> {
    let block = |number| {
        let (mut words, address) = ([number; 128], 0x1000_0000 + 256 * number);
        let header = [0x0A32_4655, 0x9E5D_5157, 0x2000, address, 256, number, BLOCKS, 0xE48B_FF56];
        words[..8].copy_from_slice(&header);
        words[127] = 0x0AB1_6F30;
        if number == BLOCKS - 1 {
            words[changed] = value;
        }
        words
    };
    (0..BLOCKS).flat_map(block).flat_map(u32::to_le_bytes).collect()
}

/// Its last page is the last below the saves.
fn uf2() -> Vec<u8> {
    uf2_with(3, 0x10EF_FF00)
}

/// A folder with two images and a card in it. Drives are searched for in its `media/` alone.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("game.gba", rom());
        desk.write("game.uf2", uf2());
        desk.write("card/game.sav", "high scores");
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Runs `command` with the words of `line`. Returns its status, its output and its messages.
    fn run(&self, mut command: Command, line: &str) -> (Option<i32>, String, String) {
        // The second place leads to a drive that the first does too.
        let places = std::env::join_paths(["media", "media/pico"].map(|it| self.path(it))).unwrap();
        command.arg("flash").args(line.split_whitespace()).env("POCKSTEP_DRIVES", places);
        let ran = command.current_dir(&self.0).output().unwrap();
        let [output, messages] = [ran.stdout, ran.stderr].map(|it| String::from_utf8(it).unwrap());
        (ran.status.code(), output, messages)
    }

    /// Checks that `line` writes the file `name` and touches no other, and returns its bytes.
    #[track_caller]
    fn writes(&self, line: &str, name: &str) -> Vec<u8> {
        let mut before = files(self.0.path());
        let (status, output, messages) = self.run(Command::new(PROGRAM), line);
        assert_eq!(status, Some(0), "{line}: {messages}");
        let mut after = files(self.0.path());
        let bytes = after.remove(&self.path(name)).expect(&output);
        before.remove(&self.path(name));
        assert!(before == after, "{line} changed other files: {:?}", after.keys());
        assert!(output.contains(&bytes.len().to_string()), "{output}");
        bytes
    }

    /// Checks that `line` is refused with `words`, and changes no file.
    #[track_caller]
    fn refuses(&self, line: &str, words: &str) {
        self.refuses_under(Command::new(PROGRAM), line, words);
    }

    #[track_caller]
    fn refuses_under(&self, command: Command, line: &str, words: &str) {
        let before = files(self.0.path());
        let (status, output, messages) = self.run(command, line);
        assert_eq!((status, output.as_str()), (Some(1), ""), "{line}: {messages}");
        assert!(messages.starts_with("error: ") && messages.contains("\nhelp: "), "{messages}");
        assert!(messages.contains(words), "{line}: {messages}");
        assert!(before == files(self.0.path()), "{line} changed a file");
    }
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let read = |path: PathBuf| match path.is_dir() {
        true => files(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn with_no_boot_drive_it_says_which_button_to_hold() {
    let desk = Desk::new();
    desk.refuses("game.uf2", "hold X while switching it on");
    desk.write("media/stick/notes.txt", "");
    desk.write("media/other/INFO_UF2.TXT", RP2350);
    desk.refuses("", "hold X while switching it on");
}

#[test]
fn one_boot_drive_is_found_however_its_file_is_spelled() {
    let untidy = "\u{FEFF}board-id:  rpi-rp2 \r\n\r\nmodel: raspberry pi rp2";
    for (name, info) in [("INFO_UF2.TXT", RP2040), ("info_uf2.txt", untidy)] {
        let desk = Desk::new();
        desk.write(&format!("media/pico/{name}"), info);
        desk.write("media/other/INFO_UF2.TXT", RP2350);
        assert!(desk.writes("game.uf2", "media/pico/game.uf2") == uf2());
        desk.write("media/pico/game.uf2", "left by a copy that failed");
        assert!(desk.writes("game.uf2 --json", "media/pico/game.uf2") == uf2());
    }
}

#[test]
fn two_boot_drives_are_listed_and_to_chooses() {
    let desk = Desk::new();
    desk.write("media/pico/INFO_UF2.TXT", RP2040);
    desk.write("media/second/INFO_UF2.TXT", RP2040);
    for words in ["2 boot drives", "pico\n", "second\n", "--to"] {
        desk.refuses("game.uf2", words);
    }
    assert!(desk.writes("game.uf2 --to media/second", "media/second/game.uf2") == uf2());
}

#[test]
fn a_new_rom_keeps_the_old_ones_name_and_every_save() {
    let desk = Desk::new();
    assert!(desk.writes("game.gba --to card", "card/game.gba") == rom());
    for name in ["Zoë.GBA", "Zoë.sav", "Zoë.GBA.sav", "Zoë.srm", "SAVER/Zoë.sav"] {
        desk.write(&format!("card/{name}"), name);
    }
    desk.write("ZOË.gba", rom());
    assert!(desk.writes("ZOË.gba --to card", "card/Zoë.GBA") == rom());
    assert!(desk.writes("card/game.gba --to card", "card/game.gba") == rom());
    desk.write("game-1.2", rom());
    assert!(desk.writes("game-1.2 --to card", "card/game-1.2.gba") == rom());
}

#[cfg(unix)]
#[test]
fn a_link_to_a_save_is_not_written_through() {
    let desk = Desk::new();
    desk.write("media/pico/INFO_UF2.TXT", RP2040);
    for (line, name) in
        [("game.gba --to card", "card/game.gba"), ("game.uf2", "media/pico/game.uf2")]
    {
        std::os::unix::fs::symlink(desk.path("card/game.sav"), desk.path(name)).unwrap();
        desk.writes(line, name);
    }
}

#[cfg(unix)]
#[test]
fn a_full_drive_is_left_as_it_was() {
    let desk = Desk::new();
    desk.write("media/pico/INFO_UF2.TXT", RP2040);
    // The system refuses to write past the limit, which `sh` counts in blocks of 512 bytes.
    let with_room_for = |blocks: u32| {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\"");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, PROGRAM]);
        shell
    };
    for has_old_images in [false, true] {
        if has_old_images {
            desk.write("card/game.gba", "the old ROM");
            desk.write("media/pico/game.uf2", "the old firmware");
        }
        for blocks in [0, 280] {
            desk.refuses_under(with_room_for(blocks), "game.gba --to card", "the drive is full");
            desk.refuses_under(with_room_for(blocks), "game.uf2", "the drive is full");
        }
    }
}

#[test]
fn what_is_read_only_is_left_as_it_was() {
    let desk = Desk::new();
    desk.write("card/game.gba", "the old ROM");
    for name in ["card/game.gba"].into_iter().chain(cfg!(unix).then_some("card")) {
        let writable = desk.path(name).metadata().unwrap().permissions();
        let mut locked = writable.clone();
        locked.set_readonly(true);
        fs::set_permissions(desk.path(name), locked).unwrap();
        desk.refuses("game.gba --to card", "read-only");
        fs::set_permissions(desk.path(name), writable).unwrap();
    }
}

#[test]
fn an_image_must_suit_its_destination() {
    let desk = Desk::new();
    desk.write("media/pico/INFO_UF2.TXT", RP2040);
    desk.write("other/INFO_UF2.TXT", RP2350);
    desk.write("crowded/game.gba/notes.txt", "");
    for (line, words) in [
        ("game.gba", "--to DIR"),
        ("--on gba", "--to DIR"),
        ("game.gba --to media/pico", "cannot take a GBA ROM"),
        ("game.uf2 --to card", "not a PicoSystem's boot drive"),
        ("--on picosystem --to card", "not a PicoSystem's boot drive"),
        ("game.uf2 --to other", "another board's"),
        ("game.uf2 --on gba", "is an image for `picosystem`"),
        ("game.gba --to card/game.sav", "is not a folder"),
        ("game.gba --to nowhere", "is not a folder"),
        ("game.gba --to crowded", "is a folder"),
    ] {
        desk.refuses(line, words);
    }
    for line in ["--game pong", "game.gba --game moth", "--on desktop"] {
        assert_eq!(desk.run(Command::new(PROGRAM), line).0, Some(2), "{line}");
    }
}

#[test]
fn a_file_that_is_no_sound_image_is_refused() {
    let desk = Desk::new();
    desk.write("media/pico/INFO_UF2.TXT", RP2040);
    let mut bad_sum = rom();
    bad_sum[0xA0] ^= 1;
    for (name, bytes, words) in [
        ("game.SAV", rom(), "is a save"),
        ("save.gba", vec![0xFF; 32 * 1024], "neither a GBA ROM nor a UF2"),
        ("empty.uf2", Vec::new(), "neither a GBA ROM nor a UF2"),
        ("sum.gba", bad_sum, "checksum"),
        ("a.uf2", uf2()[..1000].into(), "middle of a block"),
        ("a.uf2", uf2()[..1024].into(), "block 0 is one of 600, but the file holds 2"),
        ("a.uf2", uf2_with(127, 0), "block 599 is damaged"),
        ("a.uf2", uf2_with(7, 0xE48B_FF59), "its family is E48BFF59"),
        ("a.uf2", uf2_with(2, 0), "not for the PicoSystem's RP2040"),
        ("a.uf2", uf2_with(3, 0x10F0_0000), "would overwrite the PicoSystem's saves"),
        ("a.uf2", uf2_with(3, 0x10F3_FF00), "would overwrite the PicoSystem's saves"),
        ("a.uf2", uf2_with(3, 0x10EF_FF80), "not one page"),
        ("a.uf2", uf2_with(4, 476), "not one page"),
        ("a.uf2", uf2_with(3, 0x11F0_0000), "outside the PicoSystem's memory"),
        ("a.uf2", uf2_with(5, 0), "wrong number"),
        ("a.uf2", uf2_with(5, BLOCKS), "wrong number"),
    ] {
        desk.write(name, bytes);
        desk.refuses(name, words);
    }
    desk.refuses("shooter", "--game GAME");
    desk.refuses("card", "is not a file");
    fs::File::create(desk.path("huge.gba")).unwrap().set_len((32 << 20) + 1).unwrap();
    desk.refuses("huge.gba --to card", "32 MiB");
}

#[cfg(feature = "device-tests")]
#[test]
fn without_a_file_it_builds_what_the_drive_takes() {
    let desk = Desk::new();
    desk.write("media/pico/INFO_UF2.TXT", RP2040);
    assert_eq!(&desk.writes("--game moth --to card", "card/moth.gba")[0xA0..0xA4], b"MOTH");
    assert!(desk.writes("--game moth", "media/pico/moth.uf2").starts_with(b"UF2\n"));
}
