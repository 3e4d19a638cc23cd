//! The journal against power cuts, damage, broken storage and a model.

use super::super::format::{self, Block, DATA_BYTES, FORMAT, HEAD_BYTES, MAX_TOTAL_BYTES};
use super::*;
use crate::state::Source;

#[test]
fn the_bytes_are_as_documented() {
    let (mut image, record) = (BLANK, noise(1, 80));
    Saves::mount(&mut image).keep(&mut image, Key { game: 0x0403_0201, name: 5, slot: 6 }, &record);
    let sealed = |bytes: &[u8]| [bytes, &format::checksum(bytes).to_le_bytes()].concat();
    let fields: [&[u8]; 4] = [
        &[1, 2, 3, 4, 5, 0, 0, 0, 6],
        &[2, 1, 0, 80, 0],
        &format::checksum(&record).to_le_bytes(),
        &[1, 0, 0, 0],
    ];
    let header = sealed(&fields.concat());
    let label = [&sealed(b"Pockstep\x01\0\0\0")[..], &[0xFF; 112]].concat();
    let head = [&record[..74], &header, &header, b"\0H"].concat();
    let data = [&record[74..], &[0xFF; 120], b"\x02D"].concat();
    assert_eq!(image[..384], [label, head, data].concat());
    assert_eq!(image[384..], BLANK[384..]);
    assert_eq!(format::checksum(b"123456789"), 0xCBF4_3926);
    for length in 0..=MAX_TOTAL_BYTES {
        let data_blocks = length.saturating_sub(HEAD_BYTES).div_ceil(DATA_BYTES);
        assert_eq!(format::blocks_for(length), 1 + data_blocks);
    }
}

#[test]
fn a_power_cut_at_any_byte_leaves_the_old_record_or_the_new() {
    let mut image = BLANK;
    let mut saves = Saves::mount(&mut image);
    let lengths = [Some(150), Some(0), Some(74), Some(700), Some(75), None, Some(200), Some(200)];
    for (round, length) in (0..).zip(lengths.into_iter().chain([None])) {
        let old = saves.contents();
        match length {
            Some(length) => saves.put(key(0), &noise(round, length)).unwrap(),
            None => saves.records.erase(key(0), 1).unwrap(),
        }
        let (new, mut is_new, mut cuts) = (saves.contents(), false, 0);
        let mut storage = watched(image, |image, at, byte| {
            // The byte that is being written when the power goes can end up as anything.
            image[at] = !byte;
            assert!([&old, &new].contains(&&found(image)), "round {round}, in byte {at}");
            image[at] = byte;
            let mut again = Saves::mount(image);
            is_new = again.contents() == new;
            assert!(is_new || again.contents() == old, "round {round}, after byte {at}");

            let mut later = *image;
            again.keep(&mut later, key(9), &[1; 300]);
            assert_eq!(found(&mut later), again.contents());
            cuts += 1;
        });
        saves.flush(&mut storage).unwrap();
        image = storage.0;
        assert!(is_new && cuts >= 50);
        saves.keep(&mut image, key(1 + round % 2), &noise(round, 100));
    }
}

#[test]
fn any_flipped_byte_is_harmless_or_falls_back_and_says_so() {
    let mut image = BLANK;
    let mut saves = Saves::mount(&mut image);
    let copies = [(0, 300), (1, 10), (0, 250), (1, 20), (0, 400), (2, 90)];
    let mut previous = Contents::new();
    for (seed, (number, length)) in (0..).zip(copies) {
        previous.extend(saves.contents().remove_entry(&key(number)));
        saves.keep(&mut image, key(number), &noise(seed, length));
    }
    let (newest, mut fallbacks) = (saves.contents(), 0);
    for at in 0..STORAGE_BYTES {
        let good = image[at];
        let bad = [!good, good ^ 1, 0, 0xFF, b'D', b'H'];
        for &bad in &bad[..if at < 20 * BLOCK_BYTES { 6 } else { 1 }] {
            image[at] = bad;
            let (saves, mut expected) = (Saves::mount(&mut image), newest.clone());
            assert!(saves.records.damaged().len() <= 1);
            for damaged in saves.records.damaged() {
                expected.remove(damaged);
                expected.extend(previous.get(damaged).map(|bytes| (*damaged, bytes.clone())));
                fallbacks += 1;
            }
            assert_eq!(saves.contents(), expected, "byte {at} as {bad}");
        }
        image[at] = good;
    }
    assert!(fallbacks > 5 * (400 + 20 + 90));
}

#[test]
fn damage_is_reported_until_the_record_is_saved_or_erased() {
    let mut image = BLANK;
    let mut saves = Saves::mount(&mut image);
    for (number, byte) in [(0, 1), (0, 2), (1, 3)] {
        saves.keep(&mut image, key(number), &[byte]);
    }
    (image[2 * BLOCK_BYTES], image[3 * BLOCK_BYTES]) = (9, 9);
    let mut saves = Saves::mount(&mut image);
    assert_eq!(saves.records.damaged(), [key(0), key(1)]);
    saves.records.erase(key(1), 1).unwrap();
    saves.keep(&mut image, key(0), &[1]);
    assert_eq!(saves.records.damaged(), []);
    assert_eq!(found(&mut image), [(key(0), vec![1])].into());
}

#[test]
fn blank_or_random_storage_starts_clean() {
    let random = (0..20).map(|seed| noise(seed, STORAGE_BYTES).try_into().unwrap());
    for mut image in random.chain([BLANK, [0; STORAGE_BYTES]]) {
        assert_eq!(found(&mut image), Contents::new());
        Saves::mount(&mut image).keep(&mut image, key(0), &[7; 500]);
        assert_eq!(found(&mut image), [(key(0), vec![7; 500])].into());
    }
}

#[test]
fn a_newer_format_is_untouched_and_saving_fails() {
    let mut image = BLANK;
    Block::label(FORMAT + 1).store(&mut image, 0).unwrap();
    let mut storage = watched(image, |_, at, _| panic!("wrote byte {at}"));
    let mut saves = Saves::mount(&mut storage);
    saves.put(key(0), &[1]).unwrap();
    assert_eq!(saves.flush(&mut storage), Err(StorageError));
    assert_eq!(saves.flush(&mut storage), Ok(0));
}

#[test]
fn storage_that_keeps_nothing_fails_once_for_each_save() {
    let mut image = BLANK;
    let mut saves = Saves::mount(&mut image);
    saves.keep(&mut image, key(0), &[1; 200]);
    let mut deaf = watched(image, |_, _, _| {});
    for _ in 0..200 {
        saves.put(key(0), &[2; 200]).unwrap();
        assert_eq!((0..100).filter(|_| saves.step(&mut deaf).is_err()).count(), 1);
    }
    saves.keep(&mut image, key(1), &[3]);
    assert_eq!(found(&mut image), saves.contents());
}

#[test]
fn a_stuck_byte_is_avoided() {
    let mut storage =
        watched(BLANK, |image, at, byte| image[at] = if at == 260 { 0 } else { byte });
    let mut saves = Saves::mount(&mut storage);
    saves.keep(&mut storage, key(0), &[5; 300]);
    assert_eq!(found(&mut storage), saves.contents());
}

#[test]
fn saving_the_same_bytes_writes_nothing() {
    let mut image = BLANK;
    Saves::mount(&mut image).keep(&mut image, key(0), &[5; 900]);
    let mut storage = watched(image, |_, at, _| panic!("wrote byte {at}"));
    Saves::mount(&mut storage).keep(&mut storage, key(0), &[5; 900]);
}

#[test]
fn saving_or_rolling_back_at_every_tick_holds_nothing_up() {
    let mut image = BLANK;
    let mut saves = Saves::mount(&mut image);
    saves.put(key(2), &[9; 2000]).unwrap();
    for tick in 0..100 {
        saves.put(key(0), &[tick; 2000]).unwrap();
        saves.put(key(1), &[tick; 512]).unwrap();
        let snapshot = written(&*saves.records);
        saves.records.read(&mut Source::new(&snapshot)).unwrap();
        saves.journal.recheck();
        saves.step(&mut image).unwrap();
    }
    let found = found(&mut image);
    assert!(found[&key(1)][0] > 70 && found[&key(2)] == [9; 2000]);
}

#[test]
fn a_full_cartridge_can_replace_its_largest_record() {
    let mut image = BLANK;
    let mut saves = Saves::mount(&mut image);
    let lengths = [10_240, 2048, 2048, 2048, 2048, 1024, 1024];
    assert_eq!(lengths.iter().sum::<usize>(), MAX_TOTAL_BYTES);
    for round in 0..4 {
        for (number, length) in (0..).zip(lengths) {
            saves.keep(&mut image, key(number), &noise(round + number, length));
        }
        assert_eq!(saves.put(key(20), &[0]), Err(SaveError::Full));
        assert_eq!(found(&mut image), saves.contents());
    }
    let steps_to_save = |saves: &mut Saves, length| {
        saves.put(key(0), &noise(99, length)).unwrap();
        saves.flush(&mut image.clone()).unwrap()
    };
    assert!(steps_to_save(&mut saves, 10_240) < 150);
    assert!(steps_to_save(&mut saves, 150) < 10);
}

#[test]
fn random_play_agrees_with_a_model() {
    let mut refusals = 0;
    for seed in 0..24 {
        let (mut random, mut image) = (Random::new(seed), BLANK);
        let (keys, longest) = [(4, 13_000), (10, 6000), (70, 600)][seed as usize % 3];
        let (mut saves, mut model) = (Saves::mount(&mut image), Contents::new());
        let mut snapshot = (written(&*saves.records), model.clone());
        // Every state since storage was last known.
        let mut history = vec![model.clone()];
        for _ in 0..400 {
            let key = key(random.below(keys));
            match random.below(40) {
                0..24 => {
                    // Few distinct contents, so that copies of different records share blocks' bytes.
                    let bytes = noise(random.below(2), random.below(longest) as usize);
                    let mut twin = Saves::mount(&mut { BLANK });
                    twin.records.read(&mut Source::new(&written(&*saves.records))).unwrap();
                    let result = saves.put(key, &bytes);
                    assert_eq!(twin.put(key, &bytes), result);
                    assert_eq!(written(&*twin.records), written(&*saves.records));
                    refusals += usize::from(result.is_err());
                    model.extend(result.map(|()| (key, bytes)));
                }
                24..29 => {
                    saves.records.erase(key, 1).unwrap();
                    model.remove(&key);
                }
                29..32 => snapshot = (written(&*saves.records), model.clone()),
                32..35 => {
                    saves.records.read(&mut Source::new(&snapshot.0)).unwrap();
                    saves.journal.recheck();
                    model = snapshot.1.clone();
                }
                35..38 => {
                    saves.flush(&mut image).unwrap();
                    assert_eq!(found(&mut image), model, "seed {seed}");
                    history.clear();
                }
                _ => {
                    model = found(&mut image);
                    for key in (0..keys).map(super::key) {
                        assert!(history.iter().any(|past| past.get(&key) == model.get(&key)));
                    }
                    saves = Saves::mount(&mut image);
                    history.clear();
                }
            }
            assert_eq!(saves.contents(), model, "seed {seed}");
            history.push(model.clone());
            (0..random.below(longest / 100)).for_each(|_| saves.step(&mut image).unwrap());
            assert_is_writable(image);
        }
    }
    assert!(refusals > 100, "only {refusals} saves met a limit");
}

#[test]
fn a_damaged_snapshot_is_refused_or_read_as_what_it_says() {
    let (mut saves, mut random) = (Saves::mount(&mut { BLANK }), Random::new(5));
    (0..4).for_each(|number| saves.put(key(number), &noise(number, 5)).unwrap());
    let bytes = written(&*saves.records);
    for _ in 0..3000 {
        let mut damaged = bytes.clone();
        damaged[random.below(bytes.len() as u32) as usize] = random.bits() as u8;
        if saves.records.read(&mut Source::new(&damaged)).is_ok() {
            assert!(damaged.starts_with(&written(&*saves.records)));
        }
    }
}

/// Checks that a power-on with `image` could go on saving.
fn assert_is_writable(mut image: Image) {
    let mut saves = Saves::mount(&mut image);
    if let Some((key, mut bytes)) =
        saves.contents().into_iter().max_by_key(|(_, bytes)| bytes.len())
    {
        bytes.reverse();
        saves.keep(&mut image, key, &bytes);
    }
}
