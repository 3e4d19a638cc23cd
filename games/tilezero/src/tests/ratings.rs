use super::*;
use crate::art;

/// Plays a quick match out, after `prepare`, and gives the change of rating.
fn change(seats: &[Option<Who>], mind: Opponent, prepare: impl FnOnce(&mut Rig)) -> (i32, Rig) {
    let mut rig = Rig::at_table(0, seats);
    let before = rig.points();
    prepare(&mut rig);
    rig.play_out(mind);
    (rig.points() - before, rig)
}

fn played(rig: &Rig, profile: u8) -> (u32, u32) {
    let career = rig.game().ladder.career(profile);
    career.map_or((0, 0), |it| (it.total.wins.into(), it.total.played()))
}

#[test]
fn a_result_reaches_both_hat_and_the_statistics() {
    let (gain, rig) = change(&[ME, PIP], Opponent::VeryHard, |_| {});
    let bouts: Vec<_> =
        rig.game().ladder.bouts(0).map(|it| (it.opponent, it.is_win, it.points)).collect();
    assert!(gain > 0);
    assert_eq!(bouts, [(Opponent::VeryEasy, true, rig.points())]);
    assert_eq!(played(&rig, 0), (1, 1));

    let (gain, rig) = change(&[SABLE, ME], Opponent::VeryEasy, |_| {});
    assert!(gain < 0);
    assert_eq!(played(&rig, 0), (0, 1));
}

#[test]
fn a_rated_match_is_posted_with_its_date_and_an_unrated_one_is_not() {
    let posts = |seats: &[_]| {
        let mut rig = Rig::at_table(0, seats);
        rig.order(Order::GiveUp);
        rig.press(&[DOWN]);
        let mut input = Input::from(A);
        input.day = 20_800;
        rig.step(input);
        rig.console.posts().iter().map(|post| post.json.to_string()).collect::<Vec<_>>()
    };
    let [post] = &posts(&[ME, PIP])[..] else { panic!("one match is one post") };
    for part in [r#""player":"P1","scenario":"very-easy","accuracy":0,"#, r#""day":20800"#] {
        assert!(post.contains(part), "{post}");
    }
    assert_eq!(posts(&[ME, PIP, None]), [""; 0]);
}

#[test]
fn a_slow_win_is_worth_less_than_a_quick_one_and_more_than_a_slow_loss() {
    let dawdle = |rig: &mut Rig| {
        rig.play_mut().sitting.seats[0].time = Ticks(PACK.table(art::TIMING).quick_limit.0 * 3);
    };
    let easy = Some(Who::Ai(Opponent::Easy));
    let quick_win = change(&[ME, easy], Opponent::VeryHard, |_| {});
    let slow_win = change(&[ME, easy], Opponent::VeryHard, dawdle);
    let slow_loss = change(&[ME, easy], Opponent::VeryEasy, dawdle);
    assert_eq!([&quick_win, &slow_win, &slow_loss].map(|it| played(&it.1, 0).0), [1, 1, 0]);
    assert!(quick_win.0 > slow_win.0 && slow_win.0 > slow_loss.0);
}

#[test]
fn a_player_who_thinks_for_minutes_still_meets_opponents_that_can_win() {
    let (mut rig, mut wins) = (Rig::at_table(0, &[ME, None]), 0);
    for number in 0..220 {
        rig.play_mut().sitting.seats[0].time = Ticks::seconds(8 * 60);
        rig.play_out(Opponent::MediumColour);
        wins += u32::from(number >= 20 && rig.table().winner() == Some(0));
        rig.drive(|rig| (rig.screen() != Screen::Play).then_some(A));
    }
    assert!((130..=170).contains(&wins), "{wins} of 200 is not about three in four");
}

#[test]
fn the_clock_runs_only_in_the_players_unpaused_turns() {
    let mut rig = Rig::at_table(0, &[ME, SABLE]);
    let time = |rig: &Rig| rig.play().sitting.seats[0].time.0;
    let before = time(&rig);
    rig.wait(100);
    assert_eq!(time(&rig), before + 100);
    rig.press(&[START]);
    rig.wait(100);
    rig.order(Order::Finish);
    rig.await_turn();
    assert!(time(&rig) <= before + 101);
}

#[test]
fn a_hint_a_third_player_or_a_second_person_makes_a_match_unrated() {
    let cases: [(&[_], bool); 3] =
        [(&[ME, PIP], true), (&[ME, PIP, None], false), (&[ME, Some(Who::Profile(1))], false)];
    for (seats, takes_hint) in cases {
        let (gain, rig) = change(seats, Opponent::VeryHard, |rig| {
            if takes_hint {
                rig.order(Order::Hint);
            }
        });
        assert_eq!((gain, rig.game().ladder.bout_count(0), played(&rig, 0).1), (0, 0, 1));
    }
}

#[test]
fn a_draw_lowers_the_rating() {
    let drawn = (0..400).find_map(|seed| {
        let mut rig = Rig::at_table(seed, &[ME, PIP]);
        rig.play_out(Opponent::VeryEasy);
        rig.table().winner().is_none().then_some(rig)
    });
    let rig = drawn.unwrap();
    assert!(rig.points() < Rig::new(0).points());
    assert_eq!(rig.game().ladder.career(0).unwrap().total.draws, 1);
}

#[test]
fn giving_up_is_a_loss_and_asks_first() {
    let mut rig = Rig::at_table(0, &[ME, PIP]);
    let before = rig.points();
    rig.order(Order::GiveUp);
    rig.press(&[A]);
    assert_eq!(rig.points(), before);
    rig.press(&[A, DOWN, A]);
    rig.await_screen(Screen::Title);
    assert!(rig.points() < before);
}

#[test]
fn only_the_first_win_against_the_master_leads_to_the_ending() {
    let (mut rig, mut endings) = (Rig::new(0), 0);
    let wins = |rig: &Rig| rig.game().ladder.wins_against(0, Opponent::Master);
    for seed in 0..40 {
        if wins(&rig) == 2 {
            break;
        }
        rig.wait(seed);
        rig.begin(Length::Quick, &[ME, Some(Who::Ai(Opponent::Master))]);
        rig.play_out(Opponent::VeryHard);
        rig.wait(320);
        if rig.screen() == Screen::Ending {
            assert_eq!(rig.table().winner(), Some(0));
            endings += 1;
        }
        rig = rig.restarted();
    }
    assert_eq!((wins(&rig), endings), (2, 1));
}

#[test]
fn the_opponent_has_the_last_word_whoever_wins() {
    for (mind, rival, remark) in [
        (Opponent::VeryHard, PIP, crate::art::text::PIP_LOSES),
        (Opponent::VeryEasy, SABLE, crate::art::text::SABLE_WINS),
    ] {
        let mut rig = Rig::at_table(0, &[ME, rival]);
        rig.play_out(mind);
        assert_eq!(rig.game().verdict.remark(), Some(remark));
    }
}

#[test]
fn a_press_cuts_the_wait_for_the_ending_short_once_the_rating_has_settled() {
    let won = |seed| {
        let mut rig = Rig::at_table(seed, &[ME, Some(Who::Ai(Opponent::Master))]);
        rig.play_out(Opponent::VeryHard);
        (rig.table().winner() == Some(0)).then_some(rig)
    };
    let (mut rig, mut ticks) = ((0..40).find_map(won).unwrap(), 0);
    rig.drive(|rig| {
        ticks += 2;
        (rig.screen() != Screen::Ending).then_some(A)
    });
    assert!((100..140).contains(&ticks), "{ticks}");
}

#[test]
fn hat_picks_harder_opponents_for_a_player_who_keeps_winning() {
    let (mut rig, mut picks) = (Rig::new(0), vec![]);
    rig.begin(Length::Quick, &[ME, None]);
    for _ in 0..24 {
        picks.push(rig.play().sitting.rated().unwrap().1.index());
        rig.play_out(Opponent::VeryHard);
        rig.drive(|rig| (rig.screen() != Screen::Play).then_some(A));
    }
    let sum = |picks: &[u8]| picks.iter().sum::<u8>();
    assert!(sum(&picks[..6]) < sum(&picks[18..]), "{picks:?}");
}
