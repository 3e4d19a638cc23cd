//! Leaves out of a pack the engine's own items that a program has no code to read.

use std::collections::BTreeMap;
use std::mem::offset_of;

use pockstep::bytemuck::cast_slice;
use pockstep::engine;
use pockstep::pack::format::{Header, Shelf, head, list};

/// The place that the blank id has, which is past the end of any pack.
const NOWHERE: u32 = u32::MAX;

/// `pack` without the engine's items of these `kinds`. Its ids and its hash stay as they are.
pub(crate) fn without(pack: &[u32], kinds: &[&str]) -> Vec<u32> {
    let shelves_at = size_of::<Header>() / 4;
    let count = head::<Header>(pack).map_or(0, |header| header.shelves as usize);
    let mut shelves: Vec<Shelf> = list(&pack[shelves_at..], count).unwrap_or_default().to_vec();
    let is_dropped = |id: usize| {
        let listed = id.checked_sub(1).and_then(|index| engine::CONTENT.ids.get(index));
        listed.is_some_and(|listed| kinds.contains(&listed.kind))
    };

    let mut trimmed = pack[..shelves_at + size_of_val(&shelves[..]) / 4].to_vec();
    let mut moved = BTreeMap::new();
    for shelf in &mut shelves {
        let old = &pack[shelf.directory_at as usize..][..shelf.ids as usize];
        let places = old.iter().enumerate().map(|(id, &at)| match pack.get(at as usize) {
            Some(&length) if !is_dropped(id) => *moved.entry(at).or_insert_with(|| {
                let place = trimmed.len() as u32;
                trimmed.extend(&pack[at as usize..][..=length as usize]);
                place
            }),
            _ => NOWHERE,
        });
        let directory: Vec<u32> = places.collect();
        shelf.directory_at = trimmed.len() as u32;
        trimmed.extend(directory);
    }
    let shelves: &[u32] = cast_slice(&shelves);
    trimmed[shelves_at..][..shelves.len()].copy_from_slice(shelves);
    trimmed[offset_of!(Header, length_words) / 4] = trimmed.len() as u32;
    trimmed
}

#[cfg(test)]
mod tests {
    use pockstep::pack::format::MAGIC;

    use super::*;

    #[test]
    fn an_item_goes_unless_a_game_has_it_too() {
        let ids = engine::CONTENT.ids;
        let font = 1 + ids.iter().position(|listed| listed.kind == "Font").unwrap();
        for is_shared in [false, true] {
            let mut directory = vec![NOWHERE; ids.len() + 2];
            (directory[font], directory[ids.len() + 1]) = (9, if is_shared { 9 } else { 12 });
            let start = [MAGIC, 0, 5, 6, 1, 0, 7, 14, directory.len() as u32, 2, 70, 71, 1, 80];
            let trimmed = without(&[&start[..], &directory].concat(), &["Font"]);

            let kept: &[u32] = if is_shared { &[2, 70, 71] } else { &[1, 80] };
            (directory[font], directory[ids.len() + 1]) = (NOWHERE, 9);
            let (at, count) = (9 + kept.len() as u32, directory.len() as u32);
            let start = [MAGIC, at + count, 5, 6, 1, 0, 7, at, count];
            assert_eq!(trimmed, [&start[..], kept, &directory].concat());
        }
    }
}
