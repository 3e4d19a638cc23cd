use pockstep::input::{Mouse, Pointer};
use pockstep::prelude::*;
use pockstep::ui::{Answer, Confirm, Menu, NameEntry, PauseAnswer, PauseMenu, Row, Scenes};

use crate::studio::Folder;

const A: Buttons = Buttons::A;
const B: Buttons = Buttons::B;
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const START: Buttons = Buttons::START;

/// Taps each button in turn, and gives the widget and its answer to the last.
fn tap<W: Copy + 'static, T: 'static>(
    mut widget: W,
    buttons: &[Buttons],
    update: fn(&mut W, &mut Tick) -> T,
) -> (W, T) {
    let (mut studio, mut answer) = (Folder::new().studio(), None);
    for buttons in buttons.iter().flat_map(|&button| [Buttons::NONE, button]) {
        (answer, widget) =
            studio.tick(buttons, move |tick| (Some(update(&mut widget, tick)), widget));
    }
    (widget, answer.unwrap())
}

#[test]
fn a_menu_wraps_and_answers_for_each_kind_of_row() {
    let answer = |buttons| {
        tap(Menu::BLANK, buttons, |menu, tick| {
            let rows =
                [Row::action('a', "Go"), Row::toggle('t', "On", true), Row::slider('s', "Up", 8)];
            menu.update(tick, 0, &rows)
        })
        .1
    };
    assert_eq!(answer(&[DOWN, DOWN, DOWN, START]), Some(Answer::Chose('a')));
    assert_eq!(answer(&[DOWN, A]), Some(Answer::Toggled('t', false)));
    assert_eq!(answer(&[UP, LEFT]), Some(Answer::Slid('s', 7)));
    assert_eq!(answer(&[UP, RIGHT]), None);
    assert_eq!(answer(&[B]), Some(Answer::Back));
    assert_eq!(tap(Menu::BLANK, &[UP, A], |menu, tick| menu.update::<u8>(tick, 0, &[])).1, None);
}

#[test]
fn a_menu_follows_a_pointer_that_moves_and_answers_a_click_once() {
    let point = |x, y, before: bool, primary: bool| {
        let (mut mouse, at) = (Mouse::BLANK, Point::new(x, y));
        mouse.advance(Some(Pointer { at, primary: before, secondary: false }));
        mouse.advance(Some(Pointer { at, primary, secondary: false }));
        Folder::new().studio().tick(Buttons::NONE, move |tick| {
            let rows =
                [Row::action('a', "Go"), Row::choice('c', "As", "1"), Row::slider('s', "Up", 8)];
            let mut menu = Menu::BLANK;
            (menu.point(tick, &mouse, Cells::new(0, 0, 20, 6), &rows), menu.row())
        })
    };
    assert_eq!(point(20, 8, false, true), (Some(Answer::Chose('a')), 0));
    assert_eq!(point(20, 22, false, true), (Some(Answer::Stepped('c', -1)), 1));
    assert_eq!(point(140, 22, false, true), (Some(Answer::Stepped('c', 1)), 1));
    assert_eq!(point(118, 35, false, true), (Some(Answer::Slid('s', 3)), 2));
    assert_eq!(point(20, 22, true, true), (None, 0), "held, and lying still");
    assert_eq!(point(170, 22, false, true), (None, 0));
    assert_eq!(point(20, 46, false, true), (None, 0));
}

#[test]
fn a_long_menu_scrolls_inside_its_panel() {
    let rows = [Row::action((), "Row"); 30];
    let (menu, _) =
        tap(Menu::BLANK, &[UP], |menu, tick| menu.update(tick, 0, &[Row::action((), ""); 30]));
    let shot =
        Folder::new().studio().draw(move |frame| menu.draw(frame, Cells::new(0, 0, 10, 6), &rows));
    assert_eq!(
        (shot.usage.sprites, shot.span(48..HEIGHT)),
        (3 + 1, None),
        "three rows and the cursor"
    );
}

#[test]
fn a_choice_has_arrows_only_while_the_cursor_is_on_it() {
    let sprites = |buttons| {
        let (menu, _) =
            tap(Menu::BLANK, buttons, |menu, tick| menu.update(tick, 0, &[Row::action((), ""); 2]));
        let rows = [Row::action((), "Go"), Row::choice((), "As", "1")];
        let area = Cells::new(0, 0, 10, 6);
        Folder::new().studio().draw(move |frame| menu.draw(frame, area, &rows)).usage.sprites
    };
    assert_eq!([&[A], &[DOWN]].map(|it| sprites(it)), [3 + 1, 3 + 2], "the cursor, or two arrows");
}

#[test]
fn a_question_starts_on_no_and_b_is_always_no() {
    let answer = |buttons| tap(Confirm::BLANK, buttons, |confirm, tick| confirm.update(tick, 0)).1;
    assert_eq!(
        [&[A][..], &[LEFT, A], &[LEFT, B], &[LEFT]].map(answer),
        [Some(false), Some(true), Some(false), None]
    );
}

#[test]
fn a_name_is_spelt_corrected_and_finished() {
    let spell = |from, buttons| {
        let (entry, is_done) =
            tap(NameEntry::<3>::new(from), buttons, |entry, tick| entry.update(tick, 0));
        (entry.name().to_string(), is_done)
    };
    assert_eq!(spell("", &[UP, A, DOWN, A, B, DOWN, A, A]), ("B.A".into(), true));
    assert_eq!(spell("zé9!", &[RIGHT, RIGHT, RIGHT]), ("ZA9".into(), false));
    assert_eq!(spell("abc", &[START]), ("ABC".into(), true));
}

#[test]
fn the_pause_menu_asks_before_it_ends_a_game() {
    let answer = |buttons| tap(PauseMenu::BLANK, buttons, |pause, tick| pause.update(tick, 0)).1;
    assert_eq!(answer(&[START, DOWN, A, LEFT, A]), PauseAnswer::Restart);
    assert_eq!(
        answer(&[START, UP, A, LEFT, A]),
        PauseAnswer::Quit,
        "with no launcher, this is last"
    );
    assert_eq!(answer(&[START, UP, A, A, A]), PauseAnswer::Wait);
    assert_eq!(answer(&[START, START, A]), PauseAnswer::Play);
}

#[test]
fn a_scene_changes_only_when_the_picture_is_black() {
    let (mut studio, mut scenes) = (Folder::new().studio(), Scenes::<u8>::BLANK);
    let mut lights = Vec::new();
    for tick in 0..30 {
        if tick == 10 {
            scenes.fade_to(7);
        }
        let entered = scenes.advance();
        let shot = studio.draw(move |frame| {
            frame.backdrop(Colour::WHITE);
            scenes.draw(frame);
        });
        assert_eq!(entered.is_some(), shot.at(0, 0) == 0);
        lights.push(shot.at(0, 0));
    }
    assert_eq!((scenes.current(), lights[9], lights[17], lights[29]), (7, 0x7FFF, 0, 0x7FFF));
}
