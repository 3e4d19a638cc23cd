//! Each part, in a game that has none of the others.

use pockstep::prelude::*;
use pockstep_adventure::tables::Gait;
use pockstep_adventure::{
    Cell, Character, Dialogue, Facing, Flags, Floor, Inventory, Name, Router, Sheet, Span, Speaker,
    Walk, World, centre_of,
};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};

use crate::art;
use crate::folder::Folder;

fn power_on<G: Game + 'static>() -> Machine<G> {
    Machine::power_on(Folder::room("").pack(), Box::new(MemoryStorage::new(&[])))
}

fn hold(machine: &mut impl AnyMachine, buttons: Buttons, ticks: u32) {
    (0..ticks).for_each(|_| machine.step(&buttons.into()));
}

fn floor(rows: &[&str]) -> Floor {
    let (mut floor, size) = (Floor::BLANK, Point::new(rows[0].len() as i32, rows.len() as i32));
    floor.fill(Span { corner: Point::zero(), size }, |at| {
        match rows[at.y as usize].as_bytes()[at.x as usize] {
            b'#' => Cell::WALL,
            b'~' => Cell::WATER,
            _ => Cell::FLOOR,
        }
    });
    floor
}

/// How a walk from the top left to `goal` ends, and after how many ticks.
fn walk(floor: &Floor, gait: Gait, goal: Point) -> (Walk, u32) {
    let (mut router, mut body) =
        (Router::BLANK, Character::new(centre_of(Point::zero()), Facing::Down));
    body.gait = gait;
    body.go_to(goal);
    for ticks in 0..1000 {
        router.advance(floor, [&mut body].into_iter());
        if let end @ (Walk::Done | Walk::Lost) = body.follow(floor, Fx::int(2)) {
            assert_eq!(body.at == centre_of(goal), end == Walk::Done);
            return (end, ticks);
        }
    }
    panic!("it never arrives");
}

#[test]
fn a_character_needs_only_a_floor() {
    let (mut floor, goal) = (floor(&["..~..", "..#..", "..#..", "....."]), Point::new(4, 0));
    assert_eq!(walk(&floor, Gait::Swim, goal), (Walk::Done, 4 * 16 / 2));
    assert!(matches!(walk(&floor, Gait::Walk, goal), (Walk::Done, 64..)));
    floor.set(Point::new(2, 3), Cell::WALL);
    assert_eq!(walk(&floor, Gait::Walk, goal).0, Walk::Lost);
}

#[test]
fn flags_and_an_inventory_need_nothing() {
    let (mut flags, [a, b, c]) = (Flags::<2>::BLANK, ["a", "b", "c"].map(Name::of));
    assert_eq!([a, a, b, c].map(|it| flags.put(it, true)), [true, false, true, false]);
    assert!(flags.put(a, false) && !flags.holds(a) && flags.holds(b));

    let mut inventory = Inventory::BLANK;
    [(b, 2), (a, 1), (c, 5), (a, 0)]
        .into_iter()
        .for_each(|(item, count)| inventory.put(item, count));
    assert!(inventory.iter().eq([(b, 2), (c, 5)]));
}

#[derive(State)]
struct Poses {
    facing: Facing,
    steps: u8,
}

impl Game for Poses {
    fn update(&mut self, tick: &mut Tick) {
        self.facing = self.facing.turned_to(tick.pad(0).direction());
        self.steps += u8::from(tick.pad(0).held(Buttons::A));
    }

    fn draw(&self, frame: &mut Frame) {
        let sheet = Sheet::new(frame.content(), art::HERO_WALK, 3);
        sheet.draw(frame, Point::new(WIDTH / 2, 80), self.facing, sheet.looped(self.steps));
    }
}

#[test]
fn a_sheet_has_a_cycle_for_each_way_and_mirrors_the_left() {
    let mut machine = power_on::<Poses>();
    let mut pose = |buttons, ticks| {
        hold(&mut machine, buttons, ticks);
        machine.picture().to_vec()
    };
    let [down, up, right, left] = Facing::ALL.map(|way| pose(way.button(), 1));
    let mirrored: Vec<_> = right.chunks(240).flat_map(|row| row.iter().rev().copied()).collect();
    assert!(down != up && up != right && right != left && left == mirrored);
    assert!(pose(Buttons::A, 1) != left && pose(Buttons::A, 3) == left);
}

#[derive(State)]
struct Quiz {
    dialogue: Dialogue,
    answer: Option<u8>,
}

impl Game for Quiz {
    fn start(&mut self, tick: &mut Tick) {
        let options = [art::text::WORD_YES, art::text::WORD_NO];
        self.dialogue.open(tick.content(), Speaker::BLANK, art::text::WORD_BUY, &options);
    }

    fn update(&mut self, tick: &mut Tick) {
        if let Some(answer) = self.dialogue.update(tick) {
            self.answer = Some(answer);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        self.dialogue.draw(frame, true);
    }
}

#[test]
fn a_dialogue_needs_only_strings_and_answers_once() {
    let mut machine = power_on::<Quiz>();
    hold(&mut machine, Buttons::NONE, 60);
    hold(&mut machine, Buttons::DOWN, 1);
    assert_eq!((machine.game().dialogue.choice(), machine.game().answer), (Some(1), None));
    hold(&mut machine, Buttons::A, 1);
    hold(&mut machine, Buttons::NONE, 5);
    assert_eq!((machine.game().dialogue.is_open(), machine.game().answer), (false, Some(2)));
}

#[derive(State)]
struct Bare(World);

impl Game for Bare {
    fn start(&mut self, tick: &mut Tick) {
        self.0.start(tick, art::GAME, true);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
    }

    fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame);
    }
}

#[test]
fn a_whole_game_takes_under_21_kib() {
    assert!(size_of::<crate::Quest>() < 21 * 1024, "{}", size_of::<crate::Quest>());
}

#[test]
fn a_world_needs_no_screens() {
    let mut machine = power_on::<Bare>();
    hold(&mut machine, Buttons::RIGHT, 200);
    assert_eq!(machine.game().0.hero().body.cell(), Point::new(14, 4));
}
