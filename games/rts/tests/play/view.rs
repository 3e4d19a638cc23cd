//! The strategy kit's view, with MoonGate's art.

use std::cell::RefCell;
use std::fs;
use std::path::Path;

use pockstep::prelude::*;
use pockstep::target::Input;
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};
use pockstep_strategy::definition::Definition;
use pockstep_strategy::path::FlowFields;
use pockstep_strategy::terrain::{Land, Prop, Terrain, Tile, blocks};
use pockstep_strategy::view::{Minimap, Scene, View};
use pockstep_strategy::{
    Area, Battle, Cell, Heading, Kind, Order, Owner, Spot, StandingOrders, UnitId,
};
use rts::art;

use crate::arena::PACK;

const BLOCKS: usize = blocks(64);
const BLUE: Owner = Owner::player(0);
const RED: Owner = Owner::player(1);
const SPRITES: u8 = 112;

type Job = Box<dyn FnOnce(&mut Stand)>;

thread_local! {
    static JOB: RefCell<Option<Job>> = const { RefCell::new(None) };
}

/// A battle on a flat map, as the first player sees it.
#[derive(State)]
struct Stand {
    battle: Battle<Land<BLOCKS>, FlowFields<BLOCKS, 4, 400>, StandingOrders, 160, 40, BLOCKS>,
    view: View,
    minimap: Minimap<16>,
    camera: Vec2,
    selected: Option<UnitId>,
    shows_index: bool,
    shows_paths: bool,
}

impl Stand {
    fn spawn(&mut self, definition: TableId<Definition>, owner: Owner, x: i32, y: i32) -> UnitId {
        let kind = self.battle.kinds().find(definition).unwrap();
        self.battle.referee().spawn(kind, owner, Spot::px(x, y)).unwrap()
    }

    fn scene(&self) -> Scene<'_> {
        let (sight, surface) = (self.battle.sight(BLUE), self.battle.terrain.surface());
        let (camera, selected) = (self.camera.into(), self.selected.as_slice());
        Scene { sight, surface, camera, selected, sprites: SPRITES }
    }
}

impl Game for Stand {
    fn update(&mut self, tick: &mut Tick) {
        if let Some(job) = JOB.take() {
            job(self);
        }
        self.battle.advance();
        let (sight, surface) = (self.battle.sight(BLUE), self.battle.terrain.surface());
        let scene = Scene { sight, surface, camera: self.camera.into(), selected: &[], sprites: 0 };
        self.view.update(tick, &scene, self.battle.events());
        self.minimap.advance(&scene);
    }

    fn draw(&self, frame: &mut Frame) {
        let (scene, land) = (self.scene(), &self.battle.terrain);
        self.view.draw(frame, &scene);
        if self.shows_index {
            self.view.draw_index(frame, &scene);
        }
        if self.shows_paths {
            self.view.draw_paths(frame, &scene, &|trip| self.battle.paths.peek(land.room(), trip));
        }
        self.minimap.draw(frame, art::MOON, &scene, (26, 16));
    }
}

/// The minimap's outline of the screen.
const OTHER_SPRITES: u8 = 1;

/// Does `job` to the world, and runs `ticks` ticks.
fn run(machine: &mut Machine<Stand>, ticks: u32, job: impl FnOnce(&mut Stand) + 'static) {
    JOB.set(Some(Box::new(job)));
    (0..ticks).for_each(|_| machine.step(&Input::default()));
}

fn start(ticks: u32, job: impl FnOnce(&mut Stand) + 'static) -> Machine<Stand> {
    let mut machine = Machine::power_on(*PACK, Box::new(MemoryStorage::new(&[])));
    run(&mut machine, ticks, |stand| {
        let roster = PACK.table(art::ROSTER);
        for (kind, stats) in
            (0..).map(Kind).map_while(|kind| Some((kind, roster.stats(&PACK, kind)?)))
        {
            stand.battle.referee().define(kind, stats);
        }
        stand.battle.terrain.survey_rows(0..64);
        stand.battle.referee().join(BLUE, 0);
        stand.battle.referee().join(RED, 1);
        stand.view.begin(&PACK, art::MOON, art::ROSTER);
        job(stand);
    });
    machine
}

fn picture(machine: &mut Machine<Stand>) -> Vec<u16> {
    machine.picture().to_vec()
}

#[test]
fn scrolling_editing_and_moving_fog_give_the_picture_that_empty_caches_would() {
    let mut machine = start(1, |stand| {
        for (x, y) in [(60, 60), (500, 100), (100, 300), (520, 280), (300, 180)] {
            let buggy = stand.spawn(art::BUGGY, BLUE, x, y);
            stand.battle.seat(BLUE).order(&[buggy], Order::Move(Spot::px(640 - x, 400 - y)));
        }
    });
    let mut random = Random::new(8);
    for round in 0..60 {
        let by = Vec2::px(random.range(-9..=9), random.range(-9..=9)) * (1 + round % 4 * 2);
        let area = Area::new(Cell::new(random.range(0..=40), random.range(0..=24)), 5);
        let tile = Tile { ground: random.below(4) as u8, height: random.below(4) as u8 };
        let jump =
            (round % 6 == 0).then(|| Vec2::px(random.range(-40..=460), random.range(-40..=240)));
        run(&mut machine, 1, move |stand| {
            area.cells().for_each(|cell| stand.battle.terrain.set_tile(cell, tile));
            stand.camera = jump.unwrap_or(stand.camera);
        });
        (0..4).for_each(|_| run(&mut machine, 1, move |stand| stand.camera += by));
        let streamed = picture(&mut machine);
        machine.forget_pictures();
        assert!(streamed == picture(&mut machine), "round {round}");
    }
}

#[test]
fn a_turret_that_points_ahead_shares_its_hulls_sprite_and_one_that_aims_aside_has_its_own() {
    let mut machine = start(20, |stand| {
        let tank = stand.spawn(art::TANK, BLUE, 60, 60);
        stand.battle.referee().face(tank, Heading(64));
    });
    assert_eq!(machine.usage().sprites, OTHER_SPRITES + 1);
    run(&mut machine, 18, |stand| _ = stand.spawn(art::BARRACKS, RED, 128, 64));
    assert!(machine.game().scene().sight.units().any(|seen| seen.is_fighting()));
    run(&mut machine, 8, |_| ());
    assert!(machine.usage().sprites >= OTHER_SPRITES + 3);
}

#[test]
fn no_tank_of_a_crowd_vanishes_or_meets_a_limit() {
    let machine = start(2, |stand| {
        (0..104).for_each(|n| _ = stand.spawn(art::TANK, BLUE, 20 + n % 13 * 16, 16 + n / 13 * 16));
    });
    assert_eq!(machine.usage().sprites, OTHER_SPRITES + 104);
    assert_eq!(machine.usage().limits().count(), 0);
}

#[test]
fn a_melee_keeps_within_its_sprites_and_every_limit() {
    let mut machine = start(1, |stand| {
        let kinds =
            [art::TANK, art::BUGGY, art::LANCER, art::MORTAR, art::WASP, art::TANK, art::TROOPER];
        for (owner, x) in [(BLUE, 20), (RED, 156)] {
            stand.spawn(art::COLOSSUS, owner, x + 32, 140);
            for n in 0..35 {
                stand.spawn(kinds[n as usize % 7], owner, x + n / 7 * 16, 16 + n % 7 * 16);
            }
        }
    });
    let mut most = 0;
    for _ in 0..400 {
        run(&mut machine, 1, |_| ());
        assert_eq!(machine.usage().limits().collect::<Vec<_>>(), []);
        assert!(machine.busiest_line_cycles() <= 1210);
        most = most.max(machine.usage().sprites);
    }
    // The minimap may show an alarm too.
    assert!((100..=SPRITES + OTHER_SPRITES + 1).contains(&most), "{most}");
}

#[test]
fn what_fog_hides_changes_neither_the_picture_nor_the_minimap() {
    let with_enemy_at = |place: Option<(i32, i32)>| {
        picture(&mut start(120, move |stand| {
            stand.spawn(art::BARRACKS, BLUE, 32, 32);
            place.map(|(x, y)| stand.spawn(art::LAB, RED, x, y));
        }))
    };
    assert!(with_enemy_at(Some((192, 96))) == with_enemy_at(None));
    assert!(with_enemy_at(Some((80, 64))) != with_enemy_at(None));
}

#[test]
fn selection_takes_no_sprite_and_only_the_hurt_have_a_bar() {
    let mut machine = start(40, |stand| _ = stand.spawn(art::TROOPER, BLUE, 60, 60));
    let (plain, id) =
        (picture(&mut machine), machine.game().scene().sight.units().next().unwrap().id());
    run(&mut machine, 1, move |stand| stand.selected = Some(id));
    assert!(picture(&mut machine) != plain);
    assert_eq!(machine.usage().sprites, OTHER_SPRITES + 1);
    run(&mut machine, 1, move |stand| stand.battle.referee().set_health(id, 50));
    assert_eq!(machine.usage().sprites, OTHER_SPRITES + 2);
}

#[test]
fn scenery_is_turned_and_scaled_and_routes_are_drawn_round_it() {
    let mut machine = start(20, |stand| {
        let mut boulder = Prop::new(&PACK, art::BOULDER, Spot::px(104, 72));
        (boulder.turn, boulder.scale) = (Heading(40), Prop::MAX_SCALE);
        stand.battle.terrain.add_prop(boulder).unwrap();
        let trooper = stand.spawn(art::TROOPER, BLUE, 56, 72);
        stand.battle.seat(BLUE).order(&[trooper], Order::Move(Spot::px(216, 72)));
    });
    assert_eq!((machine.usage().sprites, machine.usage().matrices), (OTHER_SPRITES + 2, 1));
    run(&mut machine, 1, |stand| stand.shows_paths = true);
    assert_eq!(machine.usage().sprites, OTHER_SPRITES + 2 + 8);
}

#[test]
fn the_index_view_follows_a_unit_from_bucket_to_bucket() {
    let mut machine = start(2, |stand| {
        (stand.shows_index, stand.selected) = (true, Some(stand.spawn(art::TROOPER, BLUE, 52, 52)));
    });
    // The numbers are at the buckets' top left corners, which are 32 pixels apart.
    let corner = |picture: &[u16], x: usize| -> Vec<u16> {
        (35..40).flat_map(|y| picture[y * 240 + x + 3..][..3].to_vec()).collect()
    };
    let before = picture(&mut machine);
    run(&mut machine, 1, |stand| {
        stand.battle.referee().relocate(stand.selected.unwrap(), Spot::px(84, 52))
    });
    let after = picture(&mut machine);
    let has_number = |picture, x| corner(picture, x).contains(&0x7FFF);
    assert_eq!([32, 64].map(|x| has_number(&before, x)), [true, false]);
    assert_eq!([32, 64].map(|x| has_number(&after, x)), [false, true]);
}

#[test]
fn art_that_does_not_fit_its_table_is_named_with_the_remedy() {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            match entry.path() {
                path if path.is_dir() => copy(&path, &to.join(entry.file_name())),
                path => _ = fs::copy(path, to.join(entry.file_name())).unwrap(),
            }
        }
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("misfit_art");
    _ = fs::remove_dir_all(&folder);
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("content"), &folder);
    for (file, right, wrong, words) in [
        ("units/wasp.xml", "Facings=\"16\"", "Facings=\"8\"", "has 9 frames, but 8 facings need 5"),
        ("units/lab.xml", "Path=\"lab_hull\"", "", "its model has no Path"),
        ("moon.toml", "\"fog_pieces\"", "\"title_sky\"", "make it 16x1296"),
    ] {
        let text = fs::read_to_string(folder.join(file)).unwrap();
        fs::write(folder.join(file), text.replace(right, wrong)).unwrap();
        let error =
            pockstep_content::build(&rts::CONTENT, Some(&folder)).err().unwrap().to_string();
        assert!(error.contains(words) && error.contains(file), "{error}");
        fs::write(folder.join(file), text).unwrap();
    }
}
