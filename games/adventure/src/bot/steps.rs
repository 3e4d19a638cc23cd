//! How each step of the route is done.

use pockstep::prelude::*;
use pockstep_adventure::tables::{Gait, Person};
use pockstep_adventure::{CELL_PX, Facing, cell_of, centre_of};

use super::route::Step;
use super::scene::{Aim, Scene, Tool, is_near};
use crate::art;

impl Step {
    /// What to do about it this tick, or nothing once it is done. A step that leaves the room is
    /// never done here.
    pub(super) fn pursue(self, scene: &Scene, has_listened: bool) -> Option<Aim> {
        let cell = |x, y| scene.cells.corner + Point::new(x, y);
        let is_done = |cell| match scene.thing_at(cell) {
            Some(thing) => thing.is_on,
            None => !scene.room.items().any(|it| it.id != 0 && cell_of(it.at) == cell),
        };
        if let Some(aim) = scene.forage() {
            return Some(aim);
        }
        let aim = match self {
            Self::Clear if scene.room.enemies().next().is_none() => return None,
            Self::Clear => scene.hunt(),
            Self::Leave(way) => scene.seek(|it| {
                let is_edge = !scene.cells.contains(it + way.step());
                (is_edge && scene.room.is_open(it, Gait::Walk)).then_some(Aim::Lean(way))
            }),
            Self::Enter(x, y) if cell_of(scene.at) == cell(x, y) => None,
            Self::Enter(x, y) => scene
                .seek(|it| way_to(it, cell(x, y)).map(|_| Aim::Wait))
                .map(|aim| way_to(cell_of(scene.at), cell(x, y)).map_or(aim, Aim::Lean)),
            Self::Talk(_) | Self::Buy(..) | Self::Browse if has_listened => return None,
            Self::Browse => Some(Aim::OpenMenu),
            Self::Talk(person) => scene.seek_person(person),
            Self::Take(x, y) | Self::Strike(_, x, y) if is_done(cell(x, y)) => return None,
            Self::Use(x, y) if scene.thing_at(cell(x, y)).is_some_and(|it| it.is_on) => {
                return None;
            }
            Self::Use(x, y) | Self::Buy(x, y) => {
                scene.seek(|it| way_to(it, cell(x, y)).map(Aim::Touch))
            }
            Self::Take(x, y) => scene.seek(|it| (it == cell(x, y)).then_some(Aim::Wait)),
            Self::Strike(tool, x, y) => scene.seek_shot(tool, cell(x, y), &Facing::ALL, 1),
            Self::Pull(x, y) if way_to(cell_of(scene.at), cell(x, y)).is_some() => return None,
            Self::Pull(x, y) => scene.seek_shot(Tool::Grapple, cell(x, y), &Facing::ALL, 2),
            Self::Push(x, y, way, cells) => {
                let behind = scene.block_short_of(cell(x, y), way, cells)? - way.step();
                scene.seek(|it| (it == behind).then_some(Aim::Lean(way)))
            }
            Self::Blow(x, y, way, cells) => {
                let cart = scene.block_short_of(cell(x, y), way, cells)?;
                scene.seek_shot(Tool::Conch, cart, &[way], 1)
            }
        };
        Some(aim.unwrap_or(Aim::Wait))
    }
}

/// The way from a cell to one beside it.
fn way_to(from: Point, to: Point) -> Option<Facing> {
    Facing::ALL.into_iter().find(|way| from + way.step() == to)
}

impl Scene<'_> {
    /// Where the block that began at `start` is, unless it has gone all of `cells` cells.
    fn block_short_of(&self, start: Point, way: Facing, cells: i32) -> Option<Point> {
        let blocks = || self.room.things().filter(|it| [art::BLOCK, art::CART].contains(&it.kind));
        let mut line = (0..cells).map(|step| start + way.step() * step);
        line.find(|&cell| blocks().any(|it| it.span.contains(cell)))
    }

    fn seek_person(&self, kind: TableId<Person>) -> Option<Aim> {
        let them = self.room.people().find(|it| it.kind == kind)?.body.at;
        let way_from = |at: Vec2| {
            Facing::ALL.into_iter().find(|way| {
                let is_counter = self.room.floor().cell(cell_of(at) + way.step()).is_counter();
                is_near(at + way.px(if is_counter { 2 * CELL_PX - 3 } else { 14 }), them, 9)
            })
        };
        match way_from(self.at) {
            Some(way) => Some(Aim::Touch(way)),
            None => self.seek(|cell| way_from(centre_of(cell)).map(|_| Aim::Wait)),
        }
    }

    /// Picks up what has been dropped, and when it is hurt breaks pots for more.
    fn forage(&self) -> Option<Aim> {
        let progress = self.world.progress();
        let lost = progress.max_health - progress.health;
        let is_calm = self.room.enemies().next().is_none();
        if self.room.things().any(|it| it.timer > 0) {
            return None;
        }
        let drops = self.room.items().filter(|it| it.id == 0);
        let mut wanted = drops.filter(|it| if it.kind == art::HEART { lost > 0 } else { is_calm });
        let mut pots = self.room.things().filter(|it| it.kind == art::POT && !it.is_on);
        wanted
            .find_map(|drop| self.seek(|it| (it == cell_of(drop.at)).then_some(Aim::Wait)))
            .or_else(|| {
                (is_calm && lost > 1).then_some(())?;
                pots.find_map(|pot| self.seek_shot(Tool::Sword, pot.span.corner, &Facing::ALL, 1))
            })
    }
}
