//! What the bot sees of a room, and how it finds its way about.

use std::collections::VecDeque;
use std::vec;
use std::vec::Vec;

use pockstep::prelude::*;
use pockstep_adventure::tables::{Attack, Gait};
use pockstep_adventure::{Facing, Name, Prop, Room, Span, World, cell_of, centre_of};

use crate::art;

/// What it cuts, burns or blows away when it is in the way.
const CLUTTER: [TableId<pockstep_adventure::tables::Thing>; 5] =
    [art::SHRUB, art::POT, art::BRAMBLE, art::ASH, art::FLAME];

/// How near to the middle of a cell is near enough.
pub(super) const THERE_PX: i32 = 3;

/// What the hero can hit with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Sword,
    Lantern,
    Grapple,
    Conch,
}

impl Tool {
    pub(super) const ALL: [Self; 4] = [Self::Sword, Self::Lantern, Self::Grapple, Self::Conch];

    fn item(self) -> Name {
        Name::of(["sword", "lantern", "grapple", "conch"][self as usize])
    }
}

/// What it would like to do this tick, if nothing were attacking it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Aim {
    Wait,
    /// Walk straight to a place.
    Go(Vec2),
    /// Walk into what is there: a block, a warp or the room's edge.
    Lean(Facing),
    /// Press A at what is there.
    Touch(Facing),
    Hit(Tool, Facing),
    OpenMenu,
}

/// One tick's view of the world.
pub(super) struct Scene<'a> {
    pub(super) world: &'a World,
    pub(super) room: &'a Room,
    pub(super) content: &'a Pack,
    pub(super) cells: Span,
    /// Where the hero is.
    pub(super) at: Vec2,
    warps: Vec<Span>,
}

/// Whether two places are less than `reach_px` apart, both across and down.
pub(super) fn is_near(one: Vec2, other: Vec2, reach_px: i32) -> bool {
    (one.x - other.x).abs().max((one.y - other.y).abs()) < Fx::int(reach_px)
}

impl<'a> Scene<'a> {
    pub(super) fn new(world: &'a World, content: &'a Pack) -> Self {
        let (room, map) = (world.room(), content.level(world.map()));
        let warps = map.warp.iter().map(|it| Span::touching(it.area)).collect();
        Self { world, room, content, cells: room.cells(), at: world.hero().body.at, warps }
    }

    /// The attack of `tool`, if the hero has it.
    pub(super) fn attack(&self, tool: Tool) -> Option<&'static Attack> {
        let attack = [art::SLASH, art::FLARE, art::CAST, art::BLAST][tool as usize];
        let is_keen = tool == Tool::Sword && self.world.holds(Name::of("keen_sword"));
        (is_keen || self.world.holds(tool.item())).then(|| self.content.table(attack))
    }

    /// Whether A or B would use `tool` now.
    pub(super) fn is_in_hand(&self, tool: Tool) -> bool {
        tool == Tool::Sword || self.world.progress().tool == tool.item()
    }

    pub(super) fn thing_at(&self, cell: Point) -> Option<&Prop> {
        self.room.things().find(|it| it.span.contains(cell))
    }

    /// Whether stepping on `cell` would take the hero out of the room.
    pub(super) fn leads_out(&self, cell: Point) -> bool {
        !self.cells.contains(cell) || self.warps.iter().any(|it| it.contains(cell))
    }

    /// Whether nothing stops a shot between `from` and the cell `cells` further `way`.
    pub(super) fn is_clear(&self, from: Point, way: Facing, cells: i32) -> bool {
        (1..cells).all(|step| self.room.is_open(from + way.step() * step, Gait::Fly))
    }

    /// The tool that would clear `cell`.
    fn clearer(&self, cell: Point) -> Option<Tool> {
        let thing = self.thing_at(cell).filter(|it| CLUTTER.contains(&it.kind))?;
        let elements = &self.content.table(thing.kind).on;
        let clears = |attack: &Attack| elements.iter().any(|&it| it == attack.element);
        Tool::ALL.into_iter().find(|&tool| self.attack(tool).is_some_and(clears))
    }

    fn is_free(&self, cell: Point) -> bool {
        self.room.is_open(cell, Gait::Walk)
            && !self.leads_out(cell)
            && !self.room.people().any(|it| is_near(it.body.at, centre_of(cell), 13))
    }

    /// Heads for the nearest cell at which `act` has something to do, and does it from the middle
    /// of that cell. It gives nothing if there is no way to such a cell.
    pub(super) fn seek(&self, act: impl Fn(Point) -> Option<Aim>) -> Option<Aim> {
        let (start, Span { corner, size }) = (cell_of(self.at), self.cells);
        if let Some(aim) = act(start) {
            let is_there = is_near(self.at, centre_of(start), THERE_PX);
            return Some(match (aim, is_there) {
                (Aim::Lean(way), _) if is_near(self.at - way.px(2), centre_of(start), 4) => aim,
                (_, true) => aim,
                _ => Aim::Go(centre_of(start)),
            });
        }
        let index = |cell: Point| ((cell.y - corner.y) * size.x + cell.x - corner.x) as usize;
        let mut is_seen = vec![false; (size.x * size.y) as usize];
        // Each cell, with the first step of the way to it.
        let mut edge = VecDeque::from([(start, None)]);
        while let Some((cell, first)) = edge.pop_front() {
            if let Some(first) = first.filter(|_| act(cell).is_some()) {
                return Some(self.step(start, first));
            }
            for way in Facing::ALL {
                let next = cell + way.step();
                if self.cells.contains(next)
                    && !std::mem::replace(&mut is_seen[index(next)], true)
                    && (self.is_free(next) || self.clearer(next).is_some())
                {
                    edge.push_back((next, first.or(Some(way))));
                }
            }
        }
        None
    }

    fn step(&self, from: Point, way: Facing) -> Aim {
        let next = from + way.step();
        match self.clearer(next).filter(|_| !self.room.is_open(next, Gait::Walk)) {
            Some(tool) if is_near(self.at, centre_of(from), 5) => Aim::Hit(tool, way),
            Some(_) => Aim::Go(centre_of(from)),
            None => Aim::Go(centre_of(next)),
        }
    }

    /// Seeks a cell from which `tool` reaches `target`, going one of `ways`, from at least
    /// `least` cells away.
    pub(super) fn seek_shot(
        &self,
        tool: Tool,
        target: Point,
        ways: &[Facing],
        least: i32,
    ) -> Option<Aim> {
        let reach = self.attack(tool)?.reach_cells();
        self.seek(|cell| {
            let lands = |way: Facing, cells: i32| {
                cell + way.step() * cells == target && self.is_clear(cell, way, cells)
            };
            let way = ways.iter().find(|&&way| (least..=reach).any(|cells| lands(way, cells)))?;
            Some(Aim::Hit(tool, *way))
        })
    }
}
