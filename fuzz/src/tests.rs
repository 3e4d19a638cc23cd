//! Each target on its samples, and on seeded mutations of them.

use pockstep::math::Random;

use crate::*;

/// What numbers and words are replaced with.
const ODD_WORDS: [&str; 12] =
    ["0", "-1", "255", "32768", "65536", "4294967295", "1e9", "NaN", "é", "\"", "(", "\n"];

fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(bytes.len() as u32) as usize;
    let end = (at + 1 + random.below(24) as usize).min(bytes.len());
    let word = bytes[at..end].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    match random.below(12) {
        0 => bytes.truncate(at + 1),
        1 => _ = bytes.splice(at..end, [b' ']),
        2 => _ = bytes.splice(at..at, bytes[at..end].to_vec()),
        3..6 if word > 0 => {
            _ = bytes.splice(at..at + word, random.pick(&ODD_WORDS).unwrap().bytes())
        }
        3..8 => bytes[at] = *random.pick(&[0, 1, 0x7F, 0x80, 0xFF]).unwrap(),
        _ => bytes[at] ^= 1 << random.below(8),
    }
}

/// Some mutations must be accepted and some refused, or else the target is not reaching its parser.
fn check(target: &Target, count: u32) {
    let samples = (target.samples)();
    for (number, sample) in samples.iter().enumerate() {
        assert!((target.run)(sample), "sample {number} is refused");
    }
    let is_accepted = |&seed: &u32| {
        let mut random = Random::new(seed);
        let mut bytes = random.pick(&samples).unwrap().clone();
        (0..=random.below(3)).for_each(|_| mutate(&mut bytes, &mut random));
        std::panic::catch_unwind(|| (target.run)(&bytes))
            .unwrap_or_else(|_| panic!("seed {seed} gives \"{}\"", bytes.escape_ascii()))
    };
    let accepted = (0..count).filter(is_accepted).count() as u32;
    assert!((1..count).contains(&accepted), "{accepted} of {count} are accepted");
}

macro_rules! tests {
    ($($name:ident: $target:ident, $count:literal;)*) => {$(
        #[test]
        fn $name() {
            check(&$target, $count);
        }
    )*};
}

tests! {
    cable: CABLE, 500;
    lobby: LOBBY, 1000;
    map: MAP, 60;
    module: MODULE, 300;
    pack: PACK, 1000;
    picture: PICTURE, 300;
    play: PLAY, 200;
    records: RECORDS, 100;
    replay: REPLAY, 1000;
    save: SAVE, 500;
    script: SCRIPT, 500;
    strings: STRINGS, 300;
    table: TABLE, 500;
    tune: TUNE, 100;
}

#[test]
fn a_level_whose_tiles_have_no_size_is_collided_with() {
    use pockstep::bytemuck::{bytes_of, pod_read_unaligned};
    use pockstep::level::format::Header;

    // The kind, the pack's header, its shelf and its directory, and the item's length come first.
    let place = 52..52 + size_of::<Header>();
    let is_level = |sample: &Vec<u8>| exhibit::Kind::ALL[usize::from(sample[0])].1 == "Level";
    let mut bytes = (PACK.samples)().into_iter().find(is_level).unwrap();
    let header: Header = pod_read_unaligned(&bytes[place.clone()]);
    assert_eq!(header.tile_size_px, [16; 2]);
    bytes[place].copy_from_slice(bytes_of(&Header { tile_size_px: [0; 2], ..header }));
    assert!((PACK.run)(&bytes));
}

/// As a count's high byte, 0x55 makes a number of five digits, for a status bar that has three.
#[test]
fn any_byte_of_a_saved_adventure_can_be_large() {
    let samples = (RECORDS.samples)().into_iter().filter(|sample| sample.starts_with(&[1, 0]));
    let sample = samples.max_by_key(Vec::len).unwrap();
    let with = |at| [&sample[..at], &[0x55], &sample[at + 1..]].concat();
    assert!((2..sample.len()).filter(|&at| (RECORDS.run)(&with(at))).count() > 300);
}
