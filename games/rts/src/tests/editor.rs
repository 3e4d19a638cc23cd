use pockstep::math::Random;
use pockstep_strategy::edit::Piece;
use pockstep_strategy::terrain::{Prop, Terrain, Tile};
use pockstep_strategy::{Area, Heading, Order, Spot};

use super::*;
use crate::editor::Panel;
use crate::library::{self, Library};

const RED: Owner = Owner::PLAYERS[1];
const GOLD: Owner = Owner::PLAYERS[2];
/// The columns of the toolbox's first row.
const TERRAIN: usize = 0;
const SCENERY: usize = 1;
const UNITS: usize = 2;

/// All that an edit can change.
#[derive(Debug, PartialEq)]
struct Survey {
    tiles: Vec<(Tile, bool)>,
    props: Vec<Prop>,
    pieces: Vec<Piece>,
    units: Vec<(u8, usize, i32, i32, u16)>,
}

impl Rig {
    fn editing() -> Self {
        let mut rig = Self::in_skirmish(&[]);
        rig.open_editor();
        rig
    }

    fn open_editor(&mut self) {
        self.tap(&[START, DOWN, DOWN, DOWN, A]);
        self.wait(12);
        assert_eq!((self.phase(), self.panel()), (Phase::Editing, Panel::None));
    }

    /// Closes it, unless it has a question.
    fn close_editor(&mut self) {
        self.tap(&[START, A]);
        let is_over = |rig: &Self| rig.panel() != Panel::Closing || rig.phase() != Phase::Editing;
        assert!((0..120).any(|_| (self.wait(1), is_over(self)).1));
    }

    fn panel(&self) -> Panel {
        self.console.game().play.editor.panel
    }

    /// Clicks on a column of each row of the toolbox in turn.
    fn take(&mut self, columns: &[usize]) {
        self.tap(&[R]);
        for (row, &column) in (0..).zip(columns) {
            self.click(Point::new(102 + 20 * column as i32, 34 + 20 * row));
        }
        self.tap(&[R]);
    }

    fn click(&mut self, on_screen: Point) {
        let at = on_screen + self.desk().cursor.camera;
        [true, false].into_iter().for_each(|is_down| self.mouse(at, is_down, false));
    }

    fn use_at(&mut self, at: Point) {
        self.point_at(at);
        self.tap(&[A]);
    }

    fn survey(&mut self) -> Survey {
        self.wait(40);
        let play = &self.console.game().play;
        let land = &play.war.battle.terrain;
        let tile = |cell| (land.tile(cell), land.room().fits(cell, 2));
        let unit =
            |it: Seen| (it.kind().0, it.owner().index(), it.point().x, it.point().y, it.health());
        let mut units: Vec<_> = self.sight().units().map(unit).collect();
        units.sort_unstable();
        let tiles = Area::new(Cell::new(0, 0), 64).cells().map(tile).collect();
        Survey {
            tiles,
            props: land.props().into(),
            pieces: play.editor.draft.pieces.to_vec(),
            units,
        }
    }

    fn tile(&self, x: i32, y: i32) -> Tile {
        self.console.game().play.war.battle.terrain.tile(Cell::new(x, y))
    }

    /// The names that skirmish offers after a restart.
    fn stored_names(&self) -> Vec<String> {
        let mut rig = Self::with(self.storage.clone());
        rig.choose(&[DOWN, A]);
        assert_eq!(rig.screen(), Screen::Skirmish);
        let library: &Library = &rig.game().skirmish.library;
        library.maps().iter().map(|map| map.cover.name.as_str().into()).collect()
    }

    /// Leaves the battle, and edits the first arena again: one dab of basalt at `(x, 20)`.
    fn edit_another(mut self, x: i32) -> Self {
        self.wait(120);
        let mut rig = self.restarted();
        rig.choose(&[DOWN, A, A]);
        rig.reach(Screen::Battle);
        rig.open_editor();
        rig.use_at(cell(x, 20));
        rig.wait(120);
        rig
    }
}

#[test]
fn the_replay_edits_in_all_three_modes_and_the_edits_are_there_after_a_restart() {
    let (before, mut rig) = (Rig::editing().survey(), Rig::new());
    replay("editor.replay").inputs().for_each(|input| rig.step(&input));
    assert_eq!(rig.phase(), Phase::Running);
    let edited = rig.survey();
    let mut rig = rig.restarted();
    replay("edited.replay").inputs().for_each(|input| rig.step(&input));
    assert_eq!(rig.phase(), Phase::Running);
    rig.open_editor();
    let after = rig.survey();

    let tiles = |survey: &Survey| Vec::from_iter(survey.tiles.iter().map(|it| it.0));
    assert!(tiles(&after) == tiles(&edited) && after.props == edited.props);
    assert_eq!(after.pieces[..edited.pieces.len()], edited.pieces);
    let changed =
        Vec::from_iter(tiles(&after).into_iter().zip(tiles(&before)).filter(|it| it.0 != it.1));
    assert!(changed.iter().any(|(new, old)| new.ground == 2 && old.ground == 0));
    assert_eq!(changed.iter().filter(|(new, _)| new.height == 4).count(), 4);
    let [.., wreck] = after.props[..] else { panic!() };
    assert_eq!(
        (after.props.len(), wreck.turn, wreck.scale),
        (before.props.len() + 1, Heading(32), 24)
    );
    assert_eq!((rig.all(GOLD, "colossus").len(), rig.sight().team_of(GOLD)), (1, Some(0)));
    assert_eq!([ME, RED, GOLD].map(|player| rig.all(player, "base").len()), [1; 3]);
}

#[test]
fn undo_takes_back_whatever_the_pad_and_the_mouse_did() {
    let (mut random, mut rig) = (Random::new(8), Rig::in_skirmish(&[DOWN, DOWN, A, UP, UP]));
    rig.wait(200);
    rig.open_editor();
    let (before, home, mut edits) = (rig.survey(), rig.desk().cursor.at, 0);
    for _ in 0..40 {
        for _ in 0..10 {
            let mut below = |count| random.below(count) as usize;
            rig.take(&[below(3), below(5), below(5), below(3)]);
            let mut near = || home + Point::new(random.range(-70..=70), random.range(-50..=50));
            let (from, to) = (near(), near());
            rig.point_at(home);
            rig.mouse(from, false, false);
            rig.mouse(from, true, false);
            (0..6).for_each(|_| rig.mouse(to, true, false));
            rig.mouse(to, false, false);
            rig.hold(A | DOWN, 3);
            rig.wait(1);
            if rig.game().play.editor.draft.can_undo() && random.chance(70) {
                break;
            }
        }
        edits += u32::from(rig.survey() != before);
        while rig.game().play.editor.draft.can_undo() {
            rig.tap(&[B]);
        }
        assert!(rig.survey() == before);
    }
    assert!(edits >= 30, "{edits}");
}

#[test]
fn a_unit_that_is_on_its_way_goes_round_new_scenery() {
    let mut rig = Rig::editing();
    rig.take(&[TERRAIN, 1, 2, 3]);
    (0..9).for_each(|step| rig.use_at(cell(20 + step % 3 * 5, 20 + step / 3 * 5)));
    rig.take(&[TERRAIN, 0, 0, 3]);
    (0..9).for_each(|step| rig.use_at(cell(20 + step % 3 * 5, 20 + step / 3 * 5)));
    rig.take(&[UNITS, 0, 0, 0]);
    rig.use_at(cell(20, 25));
    rig.close_editor();
    let (buggy, goal) = (rig.all(ME, "buggy")[0].id(), Spot::from(cell(30, 25)));
    rig.game().play.war.battle.seat(ME).order(&[buggy], Order::Move(goal));
    rig.wait(20);
    assert!(rig.unit(buggy).is_moving());

    rig.open_editor();
    rig.take(&[SCENERY, 0, 0]);
    (23..=27).for_each(|y| rig.use_at(cell(25, y)));
    rig.close_editor();
    let wall = Vec::from_iter((23..=27).map(|y| Cell::new(25, y)));
    for _ in 0..400 {
        rig.wait(1);
        assert!(!wall.contains(&rig.unit(buggy).at().cell()));
    }
    assert!(rig.unit(buggy).at().distance(goal) < 16);
}

#[test]
fn the_map_keeps_its_start_and_not_what_the_battle_has_become() {
    let mut rig = Rig::editing();
    let pieces = rig.survey().pieces;
    rig.close_editor();
    let crystal = rig.all(Owner::NOBODY, "crystal")[0].id();
    rig.game().play.war.battle.referee().remove(crystal);
    rig.wait(40 * 60);
    assert_eq!(rig.stored_names(), [""; 0], "looking is not editing");
    rig.open_editor();
    assert_eq!(rig.survey().pieces, pieces);

    // The crystal that has gone is still on the map, until it is taken off.
    rig.take(&[UNITS, 3]);
    rig.use_at(pieces[0].at.point());
    assert_eq!(rig.survey().pieces, pieces[1..]);
}

#[test]
fn moving_a_base_moves_the_home() {
    let mut rig = Rig::editing();
    let home = rig.desk().cursor.at;
    rig.take(&[UNITS, 1]);
    rig.point_at(home);
    rig.hold(A | RIGHT, 10);
    rig.wait(2);
    rig.close_editor();
    rig.choose(&[START, UP, UP, A, LEFT, A]);
    rig.reach(Screen::Battle);
    let bases = Vec::from_iter(rig.all(ME, "base").iter().map(Seen::point));
    assert_eq!((&bases[..], rig.desk().cursor.at), (&[home + Point::new(16, 0)][..], bases[0]));
}

#[test]
fn a_mission_can_be_edited_saved_and_taken_up_on_the_edited_ground() {
    let mut rig = Rig::in_mission(0);
    rig.open_editor();
    rig.take(&[TERRAIN, 0, 2, 0]);
    rig.use_at(cell(30, 30));
    rig.close_editor();
    rig.tap(&[START, DOWN, DOWN, A]);
    rig.wait(200);
    let units = rig.sight().units().count();
    let mut rig = rig.restarted();
    rig.choose(&[A]);
    rig.reach(Screen::Battle);
    assert_eq!((rig.tile(30, 30).ground, rig.sight().units().count()), (2, units));

    // As a skirmish, it has a home for a rival.
    let mut rig = rig.restarted();
    rig.choose(&[DOWN, DOWN, A, DOWN, LEFT, UP, A]);
    rig.reach(Screen::Battle);
    rig.wait(120);
    assert_eq!((rig.phase(), rig.tile(30, 30).ground), (Phase::Running, 2));
    assert_eq!([ME, RED].map(|player| rig.all(player, "base").len()), [1, 1]);
}

#[test]
fn a_full_storage_asks_which_map_to_replace() {
    let mut rig = (0..library::SLOTS as i32).fold(Rig::new(), Rig::edit_another);
    let full = ["MOON-1", "MOON-2", "MOON-3", "MOON-4"];
    assert_eq!(rig.stored_names(), full);
    rig = rig.edit_another(9);
    assert!(matches!(rig.panel(), Panel::Asking(_)));

    // The first answer keeps them all, and further edits do not ask again.
    rig.tap(&[A]);
    rig.use_at(cell(12, 20));
    rig.wait(200);
    assert_eq!((rig.panel(), rig.stored_names()), (Panel::None, full.map(String::from).into()));
    rig.tap(&[START, UP, A]);
    rig.wait(60);
    rig.tap(&[DOWN, DOWN, A]);
    rig.wait(60);
    assert_eq!(rig.stored_names(), ["MOON-1", "MOON-5", "MOON-3", "MOON-4"]);
}

#[test]
fn a_map_that_outgrows_its_room_asks_too() {
    let mut rig = (0..library::SLOTS as i32).fold(Rig::new(), Rig::edit_another);
    let (mut random, land) = (Random::new(1), &mut rig.game().play.war.battle.terrain);
    for cell in Area::new(Cell::new(0, 0), 64).cells() {
        land.set_tile(cell, Tile { ground: random.below(4) as u8, height: random.below(5) as u8 });
    }
    rig.use_at(cell(40, 40));
    rig.close_editor();
    let mut questions = 0;
    while matches!(rig.panel(), Panel::Asking(_)) {
        rig.tap(&[DOWN, A]);
        rig.wait(120);
        questions += 1;
    }
    assert_eq!((questions, rig.stored_names()), (2, vec!["MOON-3".into(), "MOON-4".into()]));
}

#[test]
fn a_map_takes_any_name_but_that_of_another() {
    let mut rig = Rig::new().edit_another(1).edit_another(2);
    rig.tap(&[START, DOWN, DOWN, A, A, A, A, A, A, DOWN, START]);
    assert!(matches!(rig.panel(), Panel::Naming(_)), "MOON-1 is taken");
    rig.tap(&[DOWN, START]);
    rig.wait(120);
    assert_eq!(rig.stored_names(), ["MOON-1", "MOON-0"]);
}
