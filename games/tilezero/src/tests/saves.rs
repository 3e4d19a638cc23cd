use pockstep::state::Hasher;

use super::*;
use crate::art::text;
use crate::ladder::PROFILES;
use crate::title::Item;

fn can_continue(rig: &Rig) -> bool {
    rig.game().title.items().any(|(item, _)| item == Item::Continue)
}

fn continued(rig: Rig) -> Rig {
    let mut rig = rig.restarted();
    assert!(can_continue(&rig));
    rig.press(&[A]);
    rig.await_screen(Screen::Play);
    rig
}

#[test]
fn a_match_resumes_after_power_off_at_any_turn_and_is_gone_once_it_ends() {
    let mut rig = Rig::new(0);
    rig.begin(Length::Full, &[ME, SABLE, Some(Who::Guest), None]);
    loop {
        let turns = rig.table().turns();
        rig.play_until(Opponent::Hard, |rig| rig.table().turns() > turns);
        if rig.table().ending().is_some() {
            break;
        }
        rig.wait(2);
        let hash = Hasher::of(&rig.play().sitting);
        rig = continued(rig);
        assert_eq!(Hasher::of(&rig.play().sitting), hash);
    }
    rig.await_screen(Screen::Verdict);
    assert!(!can_continue(&rig.restarted()));
}

#[test]
fn quitting_keeps_the_tiles_of_a_turn_which_can_still_be_taken_back() {
    let mut rig = Rig::at_table(0, &[ME, PIP]);
    rig.press(&[A]);
    rig.order(Order::Quit);
    let mut rig = continued(rig);
    rig.await_turn();
    assert_eq!(rig.table().this_turn().len(), 1);
    rig.press(&[B]);
    assert_eq!(rig.table().score(0), 0);
}

#[test]
fn power_off_undoes_neither_a_hint_nor_a_swap() {
    let mut rig = Rig::at_table(0, &[ME, PIP]);
    rig.order(Order::Hint);
    let mut rig = continued(rig);
    assert!(rig.play().sitting.rated().is_none());
    rig.await_turn();
    rig.order(Order::Swap);
    rig.press(&[A]);
    assert_eq!(continued(rig).table().swapped(), 1);
}

#[test]
fn a_new_match_replaces_the_saved_one_only_when_that_is_confirmed() {
    let mut rig = Rig::at_table(0, &[ME, PIP]).restarted();
    let before = rig.points();
    rig.press(&[DOWN, A, A]);
    let mut rig = rig.restarted();
    assert!(can_continue(&rig));
    rig.press(&[DOWN, A, DOWN, A]);
    rig.await_screen(Screen::SetUp);
    let rig = rig.restarted();
    assert!(!can_continue(&rig) && rig.points() < before);
}

#[test]
fn a_profile_keeps_its_name_and_rating_until_it_is_erased_with_its_match() {
    let mut rig = Rig::at_table(0, &[ME, PIP]);
    rig.play_out(Opponent::VeryHard);
    rig.drive(|rig| (rig.screen() != Screen::Play).then_some(A));
    let points = rig.points();
    let mut rig = rig.restarted();
    rig.press(&[Buttons::UP, A]);
    rig.await_screen(Screen::Profiles);
    rig.press(&[DOWN, DOWN, A]);
    rig.await_screen(Screen::Naming);
    // Seven letters are one too many. The click is on É.
    (0..7).for_each(|_| rig.click((21 + 7 * 18 + 9, 62 + 2 * 18 + 9)));
    rig.press(&[B, Buttons::UP, A, START]);

    let mut rig = rig.restarted();
    assert_eq!((rig.game().ladder.name(0), rig.points()), ("ÉÉÉÉÉS", points));
    rig.press(&[Buttons::UP, A]);
    rig.await_screen(Screen::Profiles);
    rig.press(&[DOWN, DOWN, DOWN, A, DOWN, A]);
    let rig = rig.restarted();
    assert_eq!((rig.game().ladder.name(0), rig.points()), ("P1", Rig::new(0).points()));
    assert!(!can_continue(&rig));
}

#[test]
fn the_longest_names_a_full_log_and_the_largest_match_all_fit() {
    let mut rig = Rig::new(0);
    for profile in 0..PROFILES as u8 {
        rig.console.game_mut().ladder.rename(profile, "ÉÉÉÉÉÉ");
    }
    for _ in 0..70 {
        rig.begin(Length::Quick, &[ME, PIP]);
        rig.order(Order::GiveUp);
        rig.press(&[DOWN, A]);
        rig.await_screen(Screen::Title);
    }
    rig.begin(Length::Full, &[ME, SABLE, None, None]);
    rig.play_out(Opponent::Hard);
    assert_eq!(rig.game().ladder.trouble, None);
    assert_eq!(rig.restarted().game().ladder.bout_count(0), 64);
}

#[test]
fn damage_to_storage_and_a_refused_write_are_reported() {
    let mut rig = Rig::at_table(0, &[ME, PIP]).restarted();
    let mut input = Input::BLANK;
    input.save_failed = true;
    rig.step(input);
    assert_eq!(rig.game().ladder.trouble, Some(text::SAVE_FAILED));

    rig.storage.chunks_mut(128).skip(1).for_each(|block| block[3] ^= 1);
    let rig = Rig::power_on(rig.storage);
    assert_eq!(rig.game().ladder.trouble, Some(text::SAVE_DAMAGED));
    assert!(!can_continue(&rig));
}

#[test]
fn the_sample_save_has_its_profile_its_lineup_and_a_match_to_finish() {
    let rig = Rig::power_on(Box::new(*include_bytes!("../../../../tests/sample/0.1.0.sav")));
    let ladder = &rig.game().ladder;
    assert_eq!((ladder.name(0), rig.points(), ladder.bout_count(0)), ("ADA", 1449, 3));
    assert_eq!(ladder.wins_against(0, Opponent::Master), 1);
    assert_eq!(rig.game().set_up.lineup.seats, [ME, Some(Who::Ai(Opponent::Master))]);
    let mut rig = continued(rig);
    assert_eq!((rig.table().tiles_left(), rig.table().board().laid().len()), (39, 3));
    rig.play_out(Opponent::Hard);
    rig.await_screen(Screen::Verdict);
    assert_eq!(rig.game().ladder.bout_count(0), 4);
}
