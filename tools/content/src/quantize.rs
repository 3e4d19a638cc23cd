//! Brings pictures down to the colours that the console can show.
//!
//! Colours are grouped, and each becomes the middle of its group. Nothing is dithered, so that flat
//! areas stay flat and equal tiles stay equal. All is in whole numbers, so every host agrees.

use std::collections::BTreeMap;

use crate::picture::{Area, Paints, Picture};

const PALETTE_COLOURS: usize = 15;
/// How much the eye minds a difference in red, in green and in blue.
const CHANNEL_WEIGHTS: [i64; 3] = [3, 4, 2];
/// Groups hardly change after this many rounds of moving their members.
const ROUNDS: usize = 8;

/// Each different cell is compared with each one that stays, which is too slow past this many.
pub(crate) const MAX_CELLS_TO_MERGE: usize = 8192;
/// More than any change of colour in a cell, so that outlines change last.
const HOLE_COST: i64 = 1 << 27;

/// RGB555 colours, each with how many pixels have it.
type Counts = Vec<(u16, i64)>;

/// Gives a sprite's frame at most 15 colours.
pub(crate) fn sprite(frame: &mut Picture) {
    let counts = total(frame.colours(frame.whole()).map(|colour| (colour, 1)));
    let palette = choose(&counts, PALETTE_COLOURS);
    frame.recolour(frame.whole(), |colour| palette[nearest(&palette, colour).1]);
}

/// Recolours the frames of a background, and gives at most `limit` palettes of which one has all
/// the colours of each 8x8 cell, in every frame.
pub(crate) fn background(frames: &mut [Picture], limit: usize) -> Vec<Paints> {
    let mut cells = BTreeMap::<Counts, Vec<Area>>::new();
    for area in frames[0].whole().grid(8, 8) {
        let colours = frames.iter().flat_map(|frame| frame.colours(area));
        cells.entry(total(colours.map(|colour| (colour, 1)))).or_default().push(area);
    }
    cells.remove(&Vec::new());
    let weigh = |(counts, areas): (&Counts, &Vec<Area>)| {
        counts.iter().map(|&(colour, count)| (colour, count * areas.len() as i64)).collect()
    };
    let (palettes, slots) = share(&cells.iter().map(weigh).collect::<Vec<_>>(), limit);
    for (areas, slot) in cells.values().zip(slots) {
        let palette = &palettes[slot];
        for frame in &mut *frames {
            for &area in areas {
                frame.recolour(area, |colour| palette[nearest(palette, colour).1]);
            }
        }
    }
    palettes
}

/// Replaces 8x8 cells with their nearest likenesses until `limit` different ones are drawn, and
/// says whether it had to and could.
pub(crate) fn merge_cells(frames: &mut [Picture], limit: usize) -> bool {
    let cells = Vec::from_iter(different_cells(frames));
    if !(limit + 1..=MAX_CELLS_TO_MERGE).contains(&cells.len()) {
        return false;
    }
    // The cell that would lose most is the next to stay. Each has its loss, and its likeness.
    let mut best = vec![(i64::MAX, 0); cells.len()];
    for _ in 0..limit {
        let loss = |&cell: &usize| best[cell].0.saturating_mul(cells[cell].1.len() as i64);
        let kept = (0..cells.len()).max_by_key(loss).unwrap_or(0);
        for ((pixels, _), best) in cells.iter().zip(&mut best) {
            let loss = pixels.iter().zip(&cells[kept].0).try_fold(0, |loss, pair| {
                let more = match pair {
                    (&Some(a), &Some(b)) => distance(a, b),
                    (None, None) => 0,
                    _ => HOLE_COST,
                };
                Some(loss + more).filter(|&loss| loss < best.0)
            });
            *best = loss.map_or(*best, |loss| (loss, kept));
        }
    }
    for ((_, areas), (_, likeness)) in cells.iter().zip(best) {
        for (frame, pixels) in frames.iter_mut().zip(cells[likeness].0.chunks(64)) {
            areas.iter().for_each(|&area| frame.paste(area, pixels));
        }
    }
    different_cells(frames).len() <= limit
}

/// The colours, in every frame, of each cell that draws something, and the places that have it.
fn different_cells(frames: &[Picture]) -> BTreeMap<Vec<Option<u16>>, Vec<Area>> {
    let mut cells = BTreeMap::<Vec<_>, Vec<_>>::new();
    for area in frames[0].whole().grid(8, 8) {
        let pixels = frames.iter().flat_map(|frame| {
            area.points().map(|(x, y)| frame.at(x, y).map(|paint| frame.colour(paint)))
        });
        cells.entry(pixels.collect()).or_default().push(area);
    }
    cells.retain(|pixels, _| pixels.iter().any(Option::is_some));
    cells
}

/// Palettes for `cells` to share, and which one each cell takes.
fn share(cells: &[Counts], limit: usize) -> (Vec<Paints>, Vec<usize>) {
    // Cells start out with those of a like average colour.
    let averages = choose(&total(cells.iter().map(|cell| (middle(cell), 1))), limit);
    let mut slots: Vec<_> = cells.iter().map(|cell| nearest(&averages, middle(cell)).1).collect();
    let (mut palettes, mut losses) = (Vec::new(), vec![0; cells.len()]);
    let colours = total(cells.iter().flatten().copied());
    for _ in 0..ROUNDS {
        palettes.clear();
        for slot in 0..limit {
            let members = cells.iter().zip(&slots).filter(|&(_, &taken)| taken == slot);
            let mut counts = total(members.flat_map(|(cell, _)| cell).copied());
            // A palette that nothing takes goes to the cell that is served worst.
            let worst = (0..cells.len()).filter(|&cell| losses[cell] > 0);
            if let (true, Some(worst)) = (counts.is_empty(), worst.max_by_key(|&cell| losses[cell]))
            {
                (counts, losses[worst]) = (cells[worst].clone(), 0);
            }
            palettes.extend((!counts.is_empty()).then(|| choose(&counts, PALETTE_COLOURS)));
        }
        losses.fill(i64::MAX);
        let mut misses = vec![0; 1 << 15];
        for (slot, palette) in palettes.iter().enumerate() {
            for &(colour, _) in &colours {
                misses[usize::from(colour)] = nearest(palette, colour).0;
            }
            for (index, cell) in cells.iter().enumerate() {
                let loss = cell.iter().map(|&(colour, n)| misses[usize::from(colour)] * n).sum();
                if loss < losses[index] {
                    (losses[index], slots[index]) = (loss, slot);
                }
            }
        }
    }
    (palettes, slots)
}

/// At most `limit` colours, in order, that stand for all of `counts`.
fn choose(counts: &Counts, limit: usize) -> Paints {
    if counts.len() <= limit {
        return counts.iter().map(|&(colour, _)| colour).collect();
    }
    // An outline or an eye has few pixels, and matters more than its share.
    let counts: Counts = counts.iter().map(|&(colour, n)| (colour, (16 * n).isqrt())).collect();
    let mut groups = vec![(spread(&counts), counts.clone())];
    while groups.len() < limit {
        groups.sort_by_key(|(spread, _)| spread.iter().sum::<i64>());
        let Some((widths, mut group)) = groups.pop() else { break };
        let axis = (0..3).max_by_key(|&axis| widths[axis]).unwrap_or(0);
        group.sort_by_key(|&(colour, _)| channel(colour, axis));
        let half = channel(middle(&group), axis);
        let at = group.partition_point(|&(colour, _)| channel(colour, axis) < half);
        let upper = group.split_off(at.clamp(1, group.len() - 1));
        groups.extend([group, upper].map(|group| (spread(&group), group)));
    }
    let mut palette: Paints = groups.iter().map(|(_, group)| middle(group)).collect();
    for _ in 0..ROUNDS {
        let mut groups = vec![Counts::new(); palette.len()];
        for &(colour, count) in &counts {
            groups[nearest(&palette, colour).1].push((colour, count));
        }
        palette = groups.iter().filter(|group| !group.is_empty()).map(middle).collect();
    }
    palette.sort_unstable();
    palette.dedup();
    palette
}

fn total(counts: impl Iterator<Item = (u16, i64)>) -> Counts {
    let mut totals = BTreeMap::new();
    counts.for_each(|(colour, count)| *totals.entry(colour).or_default() += count);
    totals.into_iter().collect()
}

fn channel(colour: u16, axis: usize) -> i64 {
    (colour >> (5 * axis) & 31).into()
}

fn miss(a: u16, b: u16, axis: usize) -> i64 {
    let difference = channel(a, axis) - channel(b, axis);
    CHANNEL_WEIGHTS[axis] * difference * difference
}

fn distance(a: u16, b: u16) -> i64 {
    miss(a, b, 0) + miss(a, b, 1) + miss(a, b, 2)
}

/// How far `colour` is from the nearest of `palette`, and that one's index.
fn nearest(palette: &[u16], colour: u16) -> (i64, usize) {
    palette.iter().map(|&other| distance(colour, other)).zip(0..).min().unwrap_or_default()
}

fn middle(group: &Counts) -> u16 {
    let pixels: i64 = group.iter().map(|(_, count)| count).sum();
    let sum = |axis| group.iter().map(|&(colour, n)| channel(colour, axis) * n).sum::<i64>();
    (0..3).map(|axis| (((sum(axis) + pixels / 2) / pixels) as u16) << (5 * axis)).sum()
}

/// What a group would lose in each channel by becoming one colour.
fn spread(group: &Counts) -> [i64; 3] {
    let middle = middle(group);
    std::array::from_fn(|axis| group.iter().map(|&(c, count)| miss(c, middle, axis) * count).sum())
}
