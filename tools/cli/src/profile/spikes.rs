//! What the frames that are over budget did beyond a usual frame.

use serde::Serialize;

use super::tree::Tree;

/// A callee that has this share of its caller's excess is named in its place.
const MOST_PERCENT: u64 = 70;
/// Less than a few samples' worth is noise.
const LEAST_CYCLES: u64 = 4000;

/// The worst frame of a scene that is over budget.
#[derive(Clone, Debug, Serialize)]
pub struct Spike {
    /// Its tick.
    pub tick: u32,
    /// Its busy cycles.
    pub cycles: u32,
    /// Functions, and by how many cycles each took longer than in the mean tick; the most first.
    pub causes: Vec<(String, u32)>,
}

/// Compares the calls of one `frame` with `all` those of so many `ticks`.
pub(super) fn causes(frame: &Tree, all: &Tree, ticks: u32) -> Vec<(String, u32)> {
    let mut found = Vec::new();
    collect(frame, all, ticks.into(), &mut found);
    found.sort_by_key(|cause| std::cmp::Reverse(cause.1));
    found
}

fn collect(frame: &Tree, all: &Tree, ticks: u64, found: &mut Vec<(String, u32)>) {
    let excess = |frame: &Tree, all: &Tree| frame.cycles.saturating_sub(all.cycles / ticks);
    for (name, call) in &frame.children {
        let Some(usual) = all.children.get(name).filter(|it| excess(call, it) >= LEAST_CYCLES)
        else {
            continue;
        };
        let mut inner = Vec::new();
        collect(call, usual, ticks, &mut inner);
        let (explained, own) =
            (inner.iter().map(|it| u64::from(it.1)).sum::<u64>(), excess(call, usual));
        if explained * 100 >= own * MOST_PERCENT || own >= 8 * LEAST_CYCLES && explained > 0 {
            found.append(&mut inner);
            found.extend(
                (own >= explained + LEAST_CYCLES).then(|| (name.clone(), (own - explained) as u32)),
            );
        } else {
            found.push((name.clone(), own as u32));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deepest_call_that_explains_the_excess_is_named_and_steady_work_is_not() {
        let (mut frame, mut all) = (Tree::default(), Tree::default());
        for (path, now, in_all) in [
            (&["tick", "mix"][..], 30_000, 3_000_000),
            (&["tick", "draw", "text"], 50_000, 100_000),
            (&["tick", "draw"], 6_000, 500_000),
        ] {
            frame.add(path, now);
            all.add(path, in_all);
        }
        assert_eq!(causes(&frame, &all, 100), [("text".into(), 49_000)]);
    }
}
