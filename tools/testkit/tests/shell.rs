//! The shell, worked with a keyboard and with a pad.

use pockstep::input::DEBUG_AT_POWER_ON;
use pockstep::prelude::*;
use pockstep_examples::moth::CONTENT;
use pockstep_test::Tester;

const CHORD: &str = "60 a b r\n1 -\n";

#[derive(Clone, Copy, Debug, PartialEq, State, Table)]
#[repr(u8)]
enum Tool {
    Sword,
    Lantern,
    Ladder,
}

#[derive(State)]
struct Cave {
    lives: u8,
    hero: Vec2,
    tools: [Tool; 2],
    steps: u32,
    presses: u32,
    shell: Shell,
}

#[pockstep::shell(lives, x = hero.x, steps, spare = tools[1])]
impl Cave {
    fn give(&mut self, tool: Tool, lives: u8) {
        (self.tools[0], self.lives) = (tool, lives);
    }

    fn is_alive(&self) -> bool {
        self.lives > 0
    }

    fn clock(&self, tick: &Tick) -> Ticks {
        tick.now()
    }

    fn restart(&mut self) {
        self.reset();
    }

    fn allow_chords(&mut self, tick: &mut Tick, on: bool) {
        let mut settings = tick.load_settings();
        settings.debug_chords = on;
        tick.save_settings(&settings).unwrap();
    }
}

impl Game for Cave {
    fn update(&mut self, tick: &mut Tick) {
        if tick.shell(self) {
            return;
        }
        self.steps = self.steps.wrapping_add(1);
        self.presses += u32::from(tick.pad(0).pressed(Buttons::ANY));
    }

    fn draw(&self, frame: &mut Frame) {
        if self.lives == 77 {
            frame.text("Text of the game's", (20, 20));
            frame.fade(Colour::BLACK, Fx::ONE);
        }
        frame.shell(self);
    }
}

fn open() -> Tester<Cave> {
    let mut cave = Tester::power_on(&CONTENT);
    cave.type_in("`");
    cave
}

fn answer(cave: &Tester<Cave>) -> &str {
    cave.game().shell.last_answer().unwrap_or_default()
}

fn press(cave: &mut Tester<Cave>, buttons: &str) {
    buttons.split(' ').for_each(|button| cave.play(&format!("1 {button}\n1 -")));
}

#[test]
fn lines_read_set_and_call_and_a_mistake_is_answered_with_what_would_do() {
    let mut cave = open();
    for (line, expected) in [
        ("lives", "lives = 0"),
        ("  LIVES = 5 ", "lives = 5"),
        ("x -1.25", "x = -1.25"),
        ("spare ladder", "spare = Ladder"),
        ("steps 4000000000", "steps = 4000000000"),
        ("give lantern, 9", "✓ give lantern, 9"),
        ("is_alive", "is_alive = true"),
        ("lives 256", "? lives: 0 … 255"),
        ("give axe 1", "? tool: Sword Lantern Ladder"),
        ("give sword", "? give <tool> <lives>"),
        ("is_alive false", "? is_alive"),
        ("liivx\u{8}\u{8}\u{8}ves", "lives = 9"),
        ("fly 3", "? fly"),
        ("watch clock", "? clock"),
    ] {
        cave.type_in(&format!("{line}\n"));
        assert_eq!(answer(&cave), expected);
    }
    let Cave { lives, hero, tools, .. } = *cave.game();
    assert_eq!((lives, hero.x, tools), (9, Fx::ratio(-5, 4), [Tool::Lantern, Tool::Ladder]));
}

#[test]
fn tab_completes_names_and_arguments_as_far_as_they_are_alike() {
    let mut cave = open();
    for (typed, expected) in [
        ("g\tlan\t2\n", "✓ give Lantern 2"),
        ("sp\tl\td\t\n", "spare = Ladder"),
        ("w\ti\t\n", "✓ watch is_alive"),
        ("s\t\n", "? s"),
    ] {
        cave.type_in(typed);
        assert_eq!(answer(&cave), expected);
    }
}

#[test]
fn up_goes_back_through_the_last_six_different_lines_even_after_a_reset() {
    let mut cave = open();
    (1..=9).for_each(|lives| cave.type_in(&format!("lives {lives}\nlives {lives}\n")));
    cave.type_in("restart\n");
    press(&mut cave, "up up up up down a");
    assert_eq!(cave.game().lives, 8);
    cave.hold(Buttons::UP, 100);
    cave.type_in("0\n");
    assert_eq!(cave.game().lives, 50);
}

#[test]
fn a_pad_alone_sets_a_value_and_runs_a_command_while_the_game_stands_still() {
    let mut cave = Tester::<Cave>::power_on(&CONTENT);
    cave.press(DEBUG_AT_POWER_ON);
    cave.play(CHORD);
    let before = (cave.game().steps, cave.game().presses);
    press(&mut cave, "down a right right");
    cave.play("1 r\n1 r right\n1 -");
    press(&mut cave, "left a");
    assert_eq!(answer(&cave), "lives = 11");
    press(&mut cave, "down a left a");
    assert_eq!(answer(&cave), "lives = 10");
    press(&mut cave, "down down down down down a left a left right a");
    assert_eq!(answer(&cave), "✓ give Ladder 1");
    press(&mut cave, "up b b b");
    assert!(cave.game().shell.is_open());
    press(&mut cave, "b");
    assert_eq!((cave.game().steps, cave.game().presses), (before.0 + 1, before.1));
}

#[test]
fn the_chord_is_off_until_the_setting_or_power_on_turns_it_on() {
    let mut cave = Tester::<Cave>::power_on(&CONTENT);
    cave.step(1);
    cave.press(DEBUG_AT_POWER_ON);
    for (setting, opens) in [("", false), ("true", true), ("false", false)] {
        cave.type_in(&format!("`allow_chords {setting}\n`"));
        cave.play("59 a b r\n1 -\n100 a b r up\n1 -");
        assert!(!cave.game().shell.is_open());
        cave.play(CHORD);
        assert_eq!(cave.game().shell.is_open(), opens);
        cave.type_in("\u{1b}");
    }
}

#[test]
fn a_watch_follows_the_game_once_the_shell_is_closed() {
    let mut cave = open();
    cave.type_in("`");
    let plain = *cave.picture();
    cave.type_in("`watch steps\n`");
    let first = *cave.picture();
    cave.step(1);
    assert!(first != plain && first != *cave.picture());
    cave.type_in("`");
    press(&mut cave, "down down down r b");
    assert!(*cave.picture() == plain);
}

#[test]
fn the_panel_hides_the_games_text_and_shows_through_its_fade() {
    let [plain, busy] = ["10", "77"].map(|lives| {
        let mut cave = open();
        cave.type_in(&format!("lives {lives}\na\nb\nc\nz"));
        *cave.picture()
    });
    assert!(plain == busy);
}

#[test]
fn no_input_panics() {
    const PIECES: [&str; 14] = [
        "give ", "watch ", "x ", "spare ", "steps ", "-", "99999", ".", "\t", "\n", "\u{8}", "`",
        "語", "WWW",
    ];
    let (mut cave, mut random) = (open(), Random::new(4));
    for _ in 0..4000 {
        cave.type_in(random.pick(&PIECES).unwrap());
        let buttons = random.bits() & random.bits() & random.bits();
        cave.hold(Buttons::from_bits(buttons as u16), random.below(2));
    }
    assert!(cave.game().shell.last_answer().is_some());
}
