//! Flash storage against power cuts, and its wear.

use std::cell::RefCell;

use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

use super::super::flash::{PAGE_BYTES, SECTOR_BYTES};
use super::*;

const SECTORS: usize = 32;

/// A flash chip, and what has been done to it.
struct Chip {
    bytes: Vec<u8>,
    programs: usize,
    erases: [usize; SECTORS],
    /// If kept: the bytes as a power cut in each program or erase would have left them.
    cuts: Option<Vec<Vec<u8>>>,
    random: Random,
    /// Where each program or erase began, and what it was to leave there.
    log: Vec<(usize, Vec<u8>)>,
}

impl Chip {
    fn holding(bytes: Vec<u8>) -> RefCell<Self> {
        RefCell::new(Self {
            bytes,
            programs: 0,
            erases: [0; SECTORS],
            cuts: None,
            random: Random::BLANK,
            log: Vec::new(),
        })
    }

    fn blank() -> RefCell<Self> {
        Self::holding(vec![0xFF; SECTORS * SECTOR_BYTES])
    }

    /// Notes a cut that changes only some of the bits at `at` toward `goal`: those of its first
    /// bytes, or those of some of its pages, or any.
    fn note_cut(&mut self, at: usize, goal: &[u8]) {
        self.log.push((at, goal.to_vec()));
        let Some(cuts) = &mut self.cuts else { return };
        let (mut bytes, random) = (self.bytes.clone(), &mut self.random);
        let (way, end, pages) = (random.below(3), random.below(goal.len() as u32), random.bits());
        for (index, (byte, goal)) in (0..).zip(bytes[at..].iter_mut().zip(goal)) {
            let changed = match way {
                0 => 0xFF * u8::from(index < end),
                1 => 0xFF * (pages >> (index / 256) & 1) as u8,
                _ => random.bits() as u8,
            };
            *byte = *byte & !changed | goal & changed;
        }
        cuts.push(bytes);
    }
}

struct Wires<'a>(&'a RefCell<Chip>);

impl ErrorType for Wires<'_> {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Wires<'_> {
    const READ_SIZE: usize = 1;

    fn read(&mut self, at: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        MemoryFlash(&mut self.0.borrow_mut().bytes).read(at, bytes)
    }

    fn capacity(&self) -> usize {
        self.0.borrow().bytes.len()
    }
}

impl NorFlash for Wires<'_> {
    const WRITE_SIZE: usize = PAGE_BYTES;
    const ERASE_SIZE: usize = SECTOR_BYTES;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        let chip = &mut *self.0.borrow_mut();
        chip.erases[from as usize / SECTOR_BYTES] += 1;
        chip.note_cut(from as usize, &[0xFF; SECTOR_BYTES]);
        MemoryFlash(&mut chip.bytes).erase(from, to)
    }

    fn write(&mut self, at: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        let chip = &mut *self.0.borrow_mut();
        assert_eq!(chip.bytes[at as usize..][..PAGE_BYTES], [0xFF; PAGE_BYTES], "not erased");
        chip.programs += 1;
        chip.note_cut(at as usize, bytes);
        MemoryFlash(&mut chip.bytes).write(at, bytes)
    }
}

fn open(chip: &RefCell<Chip>) -> FlashStorage<Wires<'_>> {
    FlashStorage::new(Wires(chip)).unwrap()
}

fn image_of(storage: &mut dyn Storage) -> Image {
    let mut image = BLANK;
    storage.read(0, &mut image);
    image
}

fn tidy_up(storage: &mut FlashStorage<Wires<'_>>) {
    while storage.needs_tidy() {
        storage.tidy().unwrap();
    }
}

#[test]
fn a_cut_in_any_program_or_erase_leaves_the_old_block_or_the_new() {
    let (chip, mut random) = (Chip::blank(), Random::new(1));
    let (mut storage, mut model) = (open(&chip), BLANK);
    model.copy_from_slice(&noise(0, STORAGE_BYTES));
    storage.write(0, &model).unwrap();
    chip.borrow_mut().cuts = Some(Vec::new());
    // The first half never tidies, and so comes to the last resort.
    for round in 0..600 {
        let (old, at) = (model, BLOCK_BYTES * random.below(256) as usize);
        for storage in [&mut storage as &mut dyn Storage, &mut model] {
            storage.write(at + 3, &noise(round, 100)).unwrap();
        }
        if round > 300 && random.chance(20) {
            storage.tidy().unwrap();
        }
        for bytes in chip.borrow_mut().cuts.replace(Vec::new()).unwrap() {
            let chip = Chip::holding(bytes);
            let mut storage = open(&chip);
            let mut image = image_of(&mut storage);
            assert!(image == old || image == model, "round {round}");
            storage.tidy().unwrap();
            storage.write(120, &[1; 20]).unwrap();
            image[120..140].fill(1);
            assert!(image_of(&mut open(&chip)) == image, "round {round}");
        }
    }
    assert!(chip.borrow().erases.iter().all(|&count| count > 0));
}

/// Flash that has been round once, and whose next sector to be erased holds a current record.
fn used_chip() -> RefCell<Chip> {
    let chip = Chip::blank();
    let mut storage = open(&chip);
    let mut saves = Saves::mount(&mut storage);
    saves.keep(&mut storage, key(1), &noise(0, 90));
    for round in 1.. {
        saves.keep(&mut storage, key(0), &noise(round, 150));
        if storage.needs_tidy() {
            break;
        }
    }
    Chip::holding(chip.into_inner().bytes)
}

fn found_in(bytes: &mut [u8]) -> Contents {
    found(&mut FlashStorage::new(MemoryFlash(bytes)).unwrap())
}

#[test]
fn a_power_cut_at_every_byte_of_a_save_and_an_erase_leaves_the_old_record_or_the_new() {
    let chip = used_chip();
    let mut bytes = chip.borrow().bytes.clone();
    let mut storage = open(&chip);
    let mut saves = Saves::mount(&mut storage);
    let old = saves.contents();
    storage.tidy().unwrap();
    saves.keep(&mut storage, key(0), &noise(0, 300));
    let (new, mut is_new, mut cuts) = (saves.contents(), false, 0);
    for (start, goal) in &chip.borrow().log {
        for (at, &byte) in (*start..).zip(goal) {
            // Only some of the byte's bits have changed, and then all have.
            for byte in [bytes[at] & 0x55 | byte & 0xAA, byte] {
                if core::mem::replace(&mut bytes[at], byte) != byte {
                    let found = found_in(&mut bytes);
                    assert!(found == new || found == old && !is_new, "at byte {at}");
                    is_new = found == new;
                }
            }
            cuts += 1;
        }
    }
    assert!(is_new && bytes == chip.borrow().bytes);
    // The label and the other record move, their sector is erased, and three blocks are saved.
    assert_eq!(cuts, 3 * PAGE_BYTES + SECTOR_BYTES + 3 * PAGE_BYTES);
}

#[test]
fn any_flipped_byte_of_flash_is_mended() {
    let mut bytes = used_chip().into_inner().bytes;
    let contents = found_in(&mut bytes);
    let end = bytes.chunks(PAGE_BYTES).rposition(|page| page != [0xFF; PAGE_BYTES]).unwrap() + 1;
    // The first pages and the last are the current ones. Outdated and erased ones lie beside them.
    for at in (0..4 * PAGE_BYTES).chain((end - 3) * PAGE_BYTES..(end + 1) * PAGE_BYTES) {
        bytes[at] = !bytes[at];
        assert_eq!(found_in(&mut bytes), contents, "byte {at}");
        if at % 16 == 3 {
            let chip = Chip::holding(bytes.clone());
            let mut storage = open(&chip);
            tidy_up(&mut storage);
            Saves::mount(&mut storage).keep(&mut storage, key(1), &[1]);
            assert_eq!(found(&mut open(&chip))[&key(0)], contents[&key(0)], "byte {at}");
        }
        bytes[at] = !bytes[at];
    }
}

#[test]
fn a_page_is_as_documented_and_random_flash_starts_clean() {
    let (mut bytes, block) = (vec![0xFF; SECTORS * SECTOR_BYTES], noise(3, BLOCK_BYTES));
    FlashStorage::new(MemoryFlash(&mut bytes)).unwrap().write(7 * BLOCK_BYTES, &block).unwrap();
    let mut page = [&block[..], b"Pk1\x07\x01\0\0\0"].concat();
    page.extend(super::super::format::checksum(&page).to_le_bytes());
    page.extend([0xFF; 4]);
    (0..72).for_each(|at| page.push(page[at] ^ page[72 + at]));
    page.resize(PAGE_BYTES, 0xFF);
    assert_eq!(bytes[..PAGE_BYTES], page);
    for seed in 0..8 {
        assert_eq!(found_in(&mut noise(seed, SECTORS * SECTOR_BYTES)), Contents::new());
    }
}

#[test]
fn cut_after_cut_loses_no_record() {
    let (mut chip, mut random) = (Chip::holding(noise(1, SECTORS * SECTOR_BYTES)), Random::new(2));
    let mut contents = Contents::new();
    for round in 0..300 {
        let mut storage = open(&chip);
        chip.borrow_mut().cuts = Some(Vec::new());
        chip.borrow_mut().random = Random::new(round);
        let mut saves = Saves::mount(&mut storage);
        saves.keep(&mut storage, key(random.below(4)), &noise(round, random.below(900) as usize));
        storage.tidy().unwrap();
        let mut cuts = chip.into_inner().cuts.unwrap();
        let late = cuts.len().saturating_sub(1 + random.below(4) as usize);
        chip = Chip::holding(cuts.swap_remove(late));
        let after = found(&mut open(&chip));
        assert!(after == contents || after == saves.contents(), "round {round}");
        contents = after;
    }
    assert_eq!(contents.len(), 4);
}

#[test]
fn wear_is_even_and_a_step_programs_one_page_and_never_erases() {
    let chip = Chip::blank();
    // Power-on after power-on, with one large record that never changes.
    for session in 0..300 {
        let mut storage = open(&chip);
        tidy_up(&mut storage);
        let (mut saves, erases) = (Saves::mount(&mut storage), chip.borrow().erases);
        saves.put(key(0), &noise(0, 9000)).unwrap();
        for step in 0..if session == 0 { 300 } else { 200 } {
            saves.put(key(1), &noise(session * 1000 + step, 150)).unwrap();
            let programs = chip.borrow().programs;
            saves.step(&mut storage).unwrap();
            assert!(chip.borrow().programs <= programs + 1);
        }
        assert_eq!(chip.borrow().erases, erases);
    }
    let erases = chip.borrow().erases;
    let (least, most) = (erases.iter().min().unwrap(), erases.iter().max().unwrap());
    assert!(*least > 40 && most - least <= 1, "{erases:?}");
    assert_eq!(found(&mut open(&chip))[&key(0)], noise(0, 9000));
}

#[test]
fn an_image_goes_to_flash_and_back_and_blank_blocks_cost_nothing() {
    let (mut image, chip) = (BLANK, Chip::blank());
    Saves::mount(&mut image).keep(&mut image, key(0), &[1; 150]);
    open(&chip).write(0, &image).unwrap();
    assert!(image_of(&mut open(&chip)) == image);
    assert_eq!(chip.borrow().programs, 3);
    assert!(size_of::<FlashStorage<Wires<'_>>>() < 1024);
    for sectors in [0, 31, 257] {
        assert!(FlashStorage::new(MemoryFlash(&mut vec![0xFF; sectors * SECTOR_BYTES])).is_err());
    }
}
