//! Draw order.
#![allow(clippy::needless_range_loop, reason = "iterators are not inlined into the GBA's ARM code")]

use core::hint::black_box;

use super::sprite::{MAX_REQUESTS, Request};

/// Sorts by depth, back first, keeping the order of equals. So many of the first are `ordered`.
pub(super) fn sort(requests: &mut [Request], ordered: usize) {
    if !is_sorted(&requests[ordered.saturating_sub(1)..]) {
        radix_sort(requests);
    }
}

#[crate::hot]
fn is_sorted(mut requests: &[Request]) -> bool {
    let mut last = 0;
    while let [request, rest @ ..] = requests {
        if request.depth() < last {
            return false;
        }
        (last, requests) = (request.depth(), rest);
    }
    true
}

#[crate::hot]
fn radix_sort(requests: &mut [Request]) {
    // Small numbers are sorted, five bits of the depth at a time, and each request moves once.
    let count = requests.len();
    let mut orders = [[0u8; MAX_REQUESTS]; 2];
    for index in 0..count {
        orders[0][index] = index as u8;
    }
    // Unrolled, these loops would take twice as much of the GBA's fast RAM.
    let (passes, digits) = (black_box(2), black_box(32));
    for pass in 0..passes {
        let pass = pass % 2;
        let mut starts = [0u8; 33];
        for index in 0..count {
            starts[(requests[index].depth() >> (5 * pass)) as usize % 32 + 1] += 1;
        }
        for digit in 0..digits {
            starts[digit % 32 + 1] += starts[digit % 32];
        }
        for place in 0..count {
            let index = orders[pass][place];
            let digit = (requests[index as usize].depth() >> (5 * pass)) as usize % 32;
            orders[1 - pass][starts[digit] as usize] = index;
            starts[digit] += 1;
        }
    }
    let order = &mut orders[0];
    for start in 0..count {
        let (first, mut place) = (requests[start], start);
        loop {
            let from = order[place] as usize;
            order[place] = place as u8;
            if from == start {
                requests[place] = first;
                break;
            } else if from == place {
                break;
            }
            requests[place] = requests[from];
            place = from;
        }
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::geometry::Point;

    use super::*;
    use crate::math::Random;

    #[test]
    fn equals_a_stable_sort() {
        let mut random = Random::new(9);
        for count in 0..=MAX_REQUESTS as u32 {
            let depths = random.bits() & 0x3FF;
            let request = |look| {
                Request::new(Point::zero(), Point::zero(), look, random.bits() & depths << 16)
            };
            let mut requests: Vec<_> = (0..count).map(request).collect();
            let mut expected = requests.clone();
            expected.sort_by_key(Request::depth);
            sort(&mut requests, 0);
            assert!(requests.iter().map(|r| r.look).eq(expected.iter().map(|r| r.look)));
        }
    }
}
