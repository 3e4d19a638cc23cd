//! Packs: a damaged one is refused, or its items are looked up, read and run without a panic.

use pockstep::pack::format::{Header, MAGIC, Shelf, split};
use pockstep::pack::{FIRST_GAME_ID, Manifest};
use pockstep_examples::{asteroids, gallery, platformer};

use crate::Target;
use crate::exhibit::{Kind, show};

/// Larger items would make the fuzzer slow.
const MAX_SAMPLE_WORDS: usize = 3000;

/// A word that says what to take the first item for, and then a pack.
pub const PACK: Target = Target { run, samples };

fn run(bytes: &[u8]) -> bool {
    let words: Vec<u32> = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let Some((&kind, words)) = words.split_first() else { return false };
    show(words, 1, Kind::ALL[kind as usize % Kind::ALL.len()].0, false).is_some()
}

/// A pack for the first small item of each kind that the engine and each example has.
fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for manifest in [&asteroids::CONTENT, &gallery::CONTENT, &platformer::CONTENT] {
        let words = pockstep_content::fuzzing::build(manifest, manifest.folder.as_ref()).unwrap();
        let shelf = split::<Shelf>(split::<Header>(&words).unwrap().1).unwrap().0;
        let item = |id: u16| {
            let at = words[shelf.directory_at as usize + usize::from(id)] as usize;
            &words[at..=at + words[at] as usize]
        };
        let listed = |manifest: &Manifest, first| (first..).zip(manifest.ids);
        let ids = listed(manifest, FIRST_GAME_ID).chain(listed(&pockstep::engine::CONTENT, 1));
        for (kind, (_, name)) in (0..).zip(Kind::ALL) {
            let mut items = ids.clone().filter(|(_, it)| it.kind == name).map(|(id, _)| item(id));
            samples.extend(items.find(|it| it.len() < MAX_SAMPLE_WORDS).map(|it| alone(kind, it)));
        }
    }
    samples
}

fn alone(kind: u32, item: &[u32]) -> Vec<u8> {
    let (header, shelf) = ([MAGIC, 11 + item.len() as u32, 0, 0, 1], [0, 0, 9, 2]);
    let words = [&[kind][..], &header, &shelf, &[u32::MAX, 11], item].concat();
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}
