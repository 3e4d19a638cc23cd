use pockstep::pack::Language;
use tilezero_rules::{Setup, Tile};

use super::*;
use crate::art::{self, text};
use crate::help;
use crate::play::Lesson;

/// Seat 0 is about to move, and holds tiles of `colour`. Seat 1 is a person on `other_pad`.
fn two_people(colour: u8, other_pad: u8) -> Rig {
    let mut rig = Rig::new(0);
    rig.begin(Length::Quick, &[ME, Some(Who::Guest)]);
    let tiles = |colour| (0..6).map(move |shape| Tile::new(colour, shape));
    let top: Vec<_> = tiles(colour).chain(tiles(5)).chain(tiles(4)).collect();
    let sitting = &mut rig.play_mut().sitting;
    sitting.game.deal_from(Setup { players: 2, length: Length::Quick, first: 0, seed: 0 }, &top);
    sitting.seats[1].pad = other_pad;
    rig.await_turn();
    rig
}

#[test]
fn people_who_share_a_pad_see_no_hand_until_it_is_handed_over() {
    let mut rigs = [two_people(0, 0), two_people(1, 0)];
    assert!(rigs[0].picture(0) == rigs[1].picture(0));
    rigs.iter_mut().for_each(|rig| rig.press(&[A]));
    assert!(rigs[0].picture(0) != rigs[1].picture(0));
    for rig in &mut rigs {
        rig.order(Order::Finish);
        rig.await_turn();
        assert_eq!((rig.phase(), rig.play().seen_by(0)), (Phase::HandOver, None));
    }
}

#[test]
fn a_person_on_another_pad_needs_no_hand_over_and_sees_nothing_of_the_movers_hand() {
    let mut rigs = [two_people(0, 1), two_people(4, 1)];
    assert_eq!(rigs[0].phase(), Phase::Choosing);
    assert!(rigs[0].picture(0) != rigs[1].picture(0));
    for viewer in [1, 2] {
        assert!(rigs[0].picture(viewer) == rigs[1].picture(viewer), "viewer {viewer}");
    }
    let [mut rig, _] = rigs;
    let mut input = Input::BLANK;
    input.pads[1] = A;
    rig.step(input);
    assert!(rig.table().this_turn().is_empty(), "it is not that pad's turn");
}

#[test]
fn the_words_fit_their_places_in_both_languages() {
    use text::*;
    let strip = [
        KEYS_FIRST,
        KEYS_LATER,
        KEYS_DONE,
        KEYS_STUCK,
        KEYS_PASS,
        KEYS_SWAP,
        KEYS_SWAPPED,
        KEYS_MENU,
        BLOCKED,
        HINT_LAY,
        HINT_SWAP,
        HINT_END,
        WHY_OFF_BOARD,
        WHY_TAKEN,
        WHY_ALONE,
        WHY_MISMATCH,
        WHY_REPEAT,
        WHY_UNRELATED,
        WHY_EITHER,
        WHY_JUST_DRAWN,
        WHY_EMPTY_BAG,
    ];
    let introductions = Opponent::ALL.map(|opponent| Who::Ai(opponent).about());
    let wide = [
        ABOUT_HAT,
        ABOUT_PROFILE,
        ABOUT_GUEST,
        ABOUT_QUICK,
        ABOUT_FULL,
        RATED,
        UNRATED,
        NOT_RATED,
        SAVE_FAILED,
        SAVE_DAMAGED,
        SAVE_NEWER,
        KEYS_NAME,
        ENDING_1,
        ENDING_2,
        ENDING_3,
    ];
    let names = [PIP, CLOVER, IRIS, MASON, RUSTY, SABLE, ZERO, GUEST];
    let rows = [CONTINUE, NEW_MATCH, LEARN, HELP, AGAIN, CHART, TO_TITLE, HAND_OVER, READY];
    // Some words, their width, and how many lines they can take.
    let mut places: Vec<(&[TextId], i32, i32)> = vec![
        (&strip, 204, 1),
        (&introductions, 218, 1),
        (&wide, 228, 1),
        (crate::verdict::REMARKS.as_flattened(), 204, 1),
        (&names, 50, 1),
        (&rows, 104, 1),
        (&[END_TURN, SWAP, HINT_UNRATED, QUIT, LEAVE_LESSON], 120, 1),
        (&[ASK_GIVE_UP, ASK_REPLACE, ASK_ERASE], 144, 2),
        (&Lesson::WORDS, 148, 3),
    ];
    for (_, paragraphs) in &help::PAGES {
        let ends = paragraphs.iter().skip(1).map(|next| next.1).chain([136]);
        for ((words, top, width_px), end) in paragraphs.iter().zip(ends) {
            places.push((std::slice::from_ref(words), *width_px, (end - top) / 13));
        }
    }
    let mut misfits = vec![];
    for pack in [*PACK, PACK.in_language(Language::new(b"pt"))] {
        for &(all, width_px, lines) in &places {
            let is_misfit = |words: &&TextId| pack.measure(**words, width_px).y > 13 * lines;
            misfits.extend(all.iter().filter(is_misfit).map(|words| pack.text(*words)));
        }
    }
    assert_eq!(misfits, [""; 0]);
}

#[test]
fn every_string_is_translated() {
    let keys = |file: &'static str| {
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| Some(line.split_once(": ")?.0)).collect::<Vec<_>>()
    };
    let [en, pt] = [
        include_str!("../../content/strings/en.txt"),
        include_str!("../../content/strings/pt.txt"),
    ];
    assert_eq!(keys(en), keys(pt));
}

/// Shows every tile, large at the top and small under that.
#[derive(State)]
struct Showcase;

impl Game for Showcase {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, frame: &mut Frame) {
        for index in 0..36 {
            let (x, y) = (index % 12 * 16, index / 12 * 16);
            frame.sprite(art::TILE, (x + 8, y + 8)).frame(index as u16);
            frame.sprite(art::SMALL_TILE, (x + 4, y + 52)).frame(index as u16);
        }
    }
}

/// Colour is not looked at, so this holds in grey and for every kind of colour blindness.
#[test]
fn any_two_tiles_differ_in_black_and_white_alone() {
    let place = Box::leak(Box::new(MaybeUninit::uninit()));
    let console = Console::<Showcase>::power_on(place, *PACK, &mut [0xFF; STORAGE_BYTES]);
    let picture = paint(console, 0);
    // Only the inks count: a glaze or a shade could be any grey between them.
    let ink = |x: usize, y: usize| {
        let parts = [0, 5, 10].map(|shift| picture[y * 240 + x] >> shift & 31);
        (parts.iter().all(|&part| part < 7), parts.iter().all(|&part| part > 29))
    };
    for (top, side, least_px) in [(0, 16, 12), (48, 8, 3)] {
        let inks = |index: usize| {
            let (left, top) = (index % 12 * 16, top + index / 12 * 16);
            (0..side * side).map(move |at| ink(left + at % side, top + at / side))
        };
        for (one, other) in (0..36).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let differing_px = inks(one).zip(inks(other)).filter(|(a, b)| a != b).count();
            assert!(differing_px >= least_px, "{side}: {one} and {other} by {differing_px}");
        }
    }
}
