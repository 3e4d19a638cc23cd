use tilezero_rules::{Cell, Tile};

use super::*;
use crate::art::{self, text};
use crate::play::{Lesson, Occasion};

/// The lesson's tiles, with none of its restraints.
fn known_table() -> Rig {
    let mut rig = Rig::in_lesson();
    rig.play_mut().occasion = Occasion::Real;
    rig
}

fn place(rig: &Rig, x: i32, y: i32) -> Point {
    rig.play().lens.place(Cell::new(x, y).unwrap())
}

#[test]
fn two_presses_from_the_title_start_a_rated_match() {
    let mut rig = Rig::new(0);
    rig.press(&[A]);
    rig.await_screen(Screen::SetUp);
    rig.press(&[A]);
    rig.await_screen(Screen::Play);
    assert!(rig.play().sitting.rated().is_some());
}

#[test]
fn an_idle_title_shows_a_match_that_any_button_ends_and_that_is_not_saved() {
    let mut rig = Rig::new(0);
    rig.await_screen(Screen::Play);
    rig.wait(600);
    assert!(rig.table().turns() > 1);
    rig.press(&[B]);
    rig.wait(10);
    assert_eq!(rig.screen(), Screen::Title);
    assert!(rig.storage.iter().all(|&byte| byte == 0xFF));
}

#[test]
fn doing_as_the_lesson_says_goes_through_all_of_it() {
    let (mut rig, mut hand, mut seen) = (Rig::in_lesson(), Hand::new(Opponent::VeryHard), vec![]);
    rig.drive(|rig| {
        let Occasion::Lesson(lesson) = rig.play().occasion else { panic!("it is no lesson") };
        seen.push(lesson);
        if lesson == Lesson::Watch {
            assert_eq!(rig.table().score(0), 4 + 5 + 12);
        }
        (rig.screen() == Screen::Play).then(|| bot::pupil(lesson, rig.play(), &mut hand))
    });
    seen.dedup();
    assert_eq!(seen.len(), Lesson::WORDS.len(), "{seen:?}");
}

#[test]
fn taking_back_restores_the_hand_and_the_score() {
    let mut rig = known_table();
    let hand = rig.table().hand(0).to_vec();
    rig.press(&[A, A]);
    assert_eq!(rig.table().this_turn().len(), 2);
    rig.press(&[B, B]);
    assert_eq!((rig.table().hand(0), rig.table().score(0)), (&hand[..], 0));
    assert!(!rig.play().lens.is_far);
    rig.press(&[B]);
    assert!(rig.play().lens.is_far, "with nothing to take back, B is the overview");
}

#[test]
fn the_mouse_picks_lays_takes_back_and_ends_a_turn() {
    let mut rig = known_table();
    rig.click((12, 13 + 2 * 19));
    rig.click(place(&rig, 9, 7));
    assert_eq!(rig.table().board().tile_at(9, 7), Some(Tile::new(0, 4)));
    rig.point((100, 100), false, true);
    assert_eq!(rig.table().board().tile_at(9, 7), None);
    rig.click(place(&rig, 5, 7));
    rig.click((215, 152));
    assert_eq!((rig.table().score(0), rig.table().seat()), (4, 1));
    rig.click((232, 152));
    assert!(rig.play().menu.is_some());
}

#[test]
fn the_d_pad_brings_back_a_cursor_that_the_mouse_left_off_the_board() {
    let mut rig = known_table();
    let aim = &mut rig.play_mut().aim;
    (aim.cell, aim.is_stepping) = (tilezero_rules::Cell::new(17, 7).unwrap(), true);
    rig.press(&[Buttons::LEFT]);
    assert_eq!(rig.play().aim.cell.x(), 14);
}

#[test]
fn a_move_that_is_refused_says_why() {
    let mut rig = known_table();
    let mut refusal = |slot: i32, x, y| {
        rig.click((12, 13 + slot * 19));
        rig.click(place(&rig, x, y));
        rig.play().advice().0
    };
    assert_eq!(refusal(0, 7, 7), text::WHY_TAKEN);
    assert_eq!(refusal(0, 7, 9), text::WHY_ALONE);
    assert_eq!(refusal(1, 9, 7), text::WHY_MISMATCH);
    assert_eq!(refusal(0, 9, 7), text::KEYS_LATER, "the heart is laid");
    assert_eq!(refusal(3, 6, 8), text::WHY_UNRELATED);
    assert_eq!(rig.table().this_turn().len(), 1);
}

#[test]
fn a_swap_changes_the_tile_once_and_ends_the_turn_with_no_points() {
    let mut rig = known_table();
    let first = rig.table().hand(0)[0];
    rig.order(Order::Swap);
    rig.press(&[A, Buttons::UP, A]);
    assert_eq!(rig.play().advice().0, text::WHY_JUST_DRAWN);
    assert_ne!(rig.table().hand(0)[5], first);
    rig.press(&[B]);
    assert_eq!((rig.table().seat(), rig.table().score(0)), (1, 0));
}

#[test]
fn start_twice_never_passes() {
    let mut rig = known_table();
    rig.press(&[START, START]);
    assert_eq!(rig.table().turns(), 0);
    rig.press(&[A, START, START]);
    assert_eq!(rig.table().turns(), 1);
}

#[test]
fn a_hint_leads_from_tile_to_tile() {
    let mut rig = known_table();
    rig.order(Order::Hint);
    rig.await_turn();
    for _ in 0..3 {
        assert_eq!(rig.play().advice().0, text::HINT_LAY);
        rig.press(&[A]);
    }
    assert_eq!(rig.table().score(0), 21);
}

#[test]
fn the_d_pad_reaches_every_spot_and_the_cursor_stays_in_view() {
    for seed in 0..3 {
        let (mut rig, mut hand) = (Rig::new(seed), Hand::new(Opponent::VeryHard));
        rig.begin(Length::Full, &[ME, SABLE]);
        while rig.screen() == Screen::Play {
            let buttons = hand.press(rig.play());
            if buttons == A && !rig.play().aim.is_stuck() && rig.play().menu.is_none() {
                rig.wait(30);
                let (game, aim) = (rig.table(), &rig.play().aim);
                for spot in game.legal_cells(aim.tile(game).unwrap()) {
                    assert!(bot::route(aim, spot, game.board().side()).is_some(), "{spot:?}");
                }
                let at = rig.play().lens.place(aim.cell);
                assert!((32..=176).contains(&at.x) && (8..=136).contains(&at.y), "{at}");
            }
            rig.press(&[buttons]);
        }
        assert!(rig.table().board().laid().len() > 90);
    }
}

#[test]
fn the_master_answers_within_three_seconds() {
    // The GBA's frames are a little longer than a sixtieth of a second.
    const LIMIT: Ticks = Ticks(179);
    // One tick starts the thinking, and one acts on it.
    assert!(Ticks(u32::from(tilezero_rules::MAX_THINKING_TICKS) + 2) <= LIMIT);
    let mut rig = Rig::at_table(1, &[ME, Some(Who::Ai(Opponent::Master))]);
    rig.play_until(Opponent::VeryHard, |rig| {
        assert!(rig.phase() != Phase::Thinking || rig.play().phase.age() < LIMIT);
        rig.screen() == Screen::Verdict
    });
    assert!(PACK.table(art::TIMING).least_thought < LIMIT);
}
