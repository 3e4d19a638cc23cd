use super::*;
use crate::State;
use crate::math::{Random, Ticks};
use crate::state::Source;

fn written(value: &impl State) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.write(&mut |part: &[u8]| bytes.extend(part));
    bytes
}

type Numbers = Pool<u32, 12>;

/// Does one random thing to `pool`, and to `model`: every handle given out, and its item if any.
fn churn(pool: &mut Numbers, model: &mut Vec<(Handle<u32>, Option<u32>)>, random: &mut Random) {
    match random.below(40) {
        0..20 => {
            let (item, was_full) = (random.bits(), pool.is_full());
            let result = pool.insert(item);
            assert_eq!(result.err(), was_full.then_some(item));
            model.extend(result.map(|handle| (handle, Some(item))));
        }
        20..32 => {
            if let Some((handle, item)) = model.iter_mut().rev().nth(random.below(16) as usize) {
                assert_eq!(pool.remove(*handle), item.take().is_some());
            }
        }
        32..37 => {
            pool.sweep();
            assert_eq!(pool.is_full(), pool.len() == 12);
        }
        37..39 => {
            pool.retain(|item| *item % 3 != 0);
            model.iter_mut().for_each(|(_, item)| *item = item.filter(|item| item % 3 != 0));
        }
        _ => {
            pool.clear();
            model.iter_mut().for_each(|(_, item)| *item = None);
        }
    }
}

#[test]
fn a_pool_agrees_with_a_list_and_with_its_copy() {
    let (mut pool, mut copy) = (Numbers::BLANK, Numbers::BLANK);
    let (mut model, mut random) = (Vec::new(), Random::new(1));
    for step in 0..3000 {
        if step % 7 == 0 {
            copy.read(&mut Source::new(&written(&pool))).unwrap();
        }
        churn(&mut copy, &mut model.clone(), &mut random.clone());
        churn(&mut pool, &mut model, &mut random);
        assert_eq!(written(&pool), written(&copy));
        assert!(model.iter().all(|(handle, item)| pool.get(*handle) == item.as_ref()));
        assert!(pool.entries().all(|(handle, item)| copy.get(handle) == Some(item)));
        let live = model.iter().filter(|(_, item)| item.is_some()).count();
        assert_eq!((pool.len(), pool.iter_mut().count()), (live, live));
        assert_eq!(pool.get(Handle::BLANK), None);
    }
}

#[test]
fn a_pool_read_from_damaged_bytes_still_works() {
    let (mut pool, mut model, mut random) = (Numbers::BLANK, Vec::new(), Random::new(2));
    for _ in 0..3000 {
        churn(&mut pool, &mut model, &mut random);
        let (mut bytes, mut copy) = (written(&pool), Numbers::BLANK);
        let at = random.below(bytes.len() as u32) as usize;
        bytes[at] = random.below(14) as u8;
        let _ = copy.read(&mut Source::new(&bytes));
        copy.sweep();
        while copy.insert(7).is_ok() {}
        assert_eq!(copy.entries().filter(|&(name, item)| copy.get(name) == Some(item)).count(), 12);
    }
}

#[test]
fn a_visit_can_remove_and_insert() {
    let mut pool = Numbers::BLANK;
    let handles = [1, 2, 3].map(|item| pool.insert(item).unwrap());
    pool.visit(|pool, handle| {
        pool.insert(pool.get(handle).unwrap() * 10).unwrap();
        pool.remove(handles[1]);
    });
    assert!(pool.iter().eq(&[1, 3, 10, 30]));
}

#[test]
fn generations_wrap_without_becoming_blank() {
    let mut pool = Pool::<u8, 1>::BLANK;
    for _ in 0..70_000 {
        let handle = pool.insert(0).unwrap();
        assert!(pool.remove(handle) && !pool.remove(Handle::BLANK));
        pool.sweep();
    }
}

#[test]
fn an_arena_aligns_fills_up_and_forgets() {
    let mut arena = Arena::<10>::BLANK;
    let old = arena.insert([0xFFu8; 10]).unwrap();
    arena.clear();
    let (byte, word) = (arena.insert(1u8).unwrap(), arena.insert(2u32).unwrap());
    assert_eq!((arena.insert(3u32), arena.free_bytes()), (Err(3), 2));
    assert_eq!(arena.insert_zeros::<u32>(usize::MAX), None);
    *arena.get_mut(byte).unwrap() = 9;
    assert_eq!(written(&arena), [1, 0, 0, 0, 8, 0, 9, 0, 0, 0, 2, 0, 0, 0]);

    let copy: Arena<10> = Source::new(&written(&arena)).take().unwrap();
    assert_eq!((copy.get(word), copy.get(old)), (Some(&2), None));
    assert_eq!(Arena::<10>::BLANK.slice(Offset::<[u8]>::BLANK), None);
    assert!(Source::new(&written(&arena)).take::<Arena<4>>().is_err());
}

#[test]
fn a_queue_is_written_oldest_first_after_it_wraps() {
    let mut queue = Queue::<u8, 3>::BLANK;
    for event in 1..=5 {
        if queue.is_full() {
            queue.pop();
        }
        queue.push(event).unwrap();
    }
    assert_eq!(written(&queue), [3, 0, 3, 4, 5]);
    assert!(Source::new(&written(&queue)).take::<Queue<u8, 3>>().unwrap().iter().eq(&[3, 4, 5]));
}

#[test]
fn a_state_is_entered_once() {
    let (mut machine, mut seen) = (Machine::<u8>::BLANK, Vec::new());
    for _ in 0..4 {
        machine.advance();
        seen.push((machine.state(), machine.age().0, machine.just_entered()));
        if machine.age() == Ticks(1) {
            machine.go(7);
        }
    }
    assert_eq!(seen, [(0, 0, true), (0, 1, false), (7, 0, true), (7, 1, false)]);
}
