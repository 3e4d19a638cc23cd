//! Choosing a mode, a tool and what it puts down, from rows of icons.

use pockstep::heapless::Vec;
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Cue, stepped};
use pockstep_strategy::edit::Draft;
use pockstep_strategy::terrain::{Ornament, Tile};
use pockstep_strategy::view::View;
use pockstep_strategy::{Blueprints, Kind, Owner, PLAYERS, Role};

use super::Bench;
use crate::art::{self, text};
use crate::desk::draw_box;
use crate::plan::COLONIES;
use crate::war::Moon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Ground,
    Height,
    AddProp,
    MoveProp,
    TurnProp,
    ScaleProp,
    RemoveProp,
    AddFigure,
    MoveFigure,
    GiveFigure,
    RemoveFigure,
}

/// A row of the toolbox. The three after the first are each mode's tools.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Mode,
    TerrainTool,
    SceneryTool,
    UnitTool,
    Ground,
    Height,
    Brush,
    Ornament,
    Kind,
    Player,
    Team,
}

/// A tool, its picture and word, and the rows that it adds.
type Fitting = (Tool, SpriteId, TextId, &'static [Line]);

const MODES: [(Line, SpriteId, TextId, &[Fitting]); 3] = [
    (
        Line::TerrainTool,
        art::ICON_MAP,
        text::EDIT_TERRAIN,
        &[
            (Tool::Ground, art::ICON_BRUSH, text::EDIT_PAINT, &[Line::Ground, Line::Brush]),
            (Tool::Height, art::ICON_HEIGHT, text::EDIT_SHAPE, &[Line::Height, Line::Brush]),
        ],
    ),
    (
        Line::SceneryTool,
        art::ICON_SCENERY,
        text::EDIT_SCENERY,
        &[
            (Tool::AddProp, art::ICON_BUILD, text::EDIT_ADD, &[Line::Ornament]),
            (Tool::MoveProp, art::ICON_MOVE, text::MOVE, &[]),
            (Tool::TurnProp, art::ICON_TURN, text::EDIT_TURN, &[]),
            (Tool::ScaleProp, art::ICON_SCALE, text::EDIT_SCALE, &[]),
            (Tool::RemoveProp, art::ICON_ERASE, text::EDIT_REMOVE, &[]),
        ],
    ),
    (
        Line::UnitTool,
        art::ICON_ARMY,
        text::EDIT_UNITS,
        &[
            (Tool::AddFigure, art::ICON_BUILD, text::EDIT_ADD, &[Line::Kind, Line::Player]),
            (Tool::MoveFigure, art::ICON_MOVE, text::MOVE, &[]),
            (Tool::GiveFigure, art::ICON_TEAMS, text::EDIT_GIVE, &[Line::Player, Line::Team]),
            (Tool::RemoveFigure, art::ICON_ERASE, text::EDIT_REMOVE, &[]),
        ],
    ),
];
const GROUNDS: [TextId; 4] =
    [text::EDIT_REGOLITH, text::EDIT_BASALT, text::EDIT_ICE, text::EDIT_CHASM];
const HEIGHTS: u8 = 5;
/// In cells each way.
const BRUSHES: [u8; 4] = [1, 2, 3, 5];
const ROLES: [Role; 6] =
    [Role::Soldier, Role::Worker, Role::Depot, Role::Structure, Role::Resource, Role::Outpost];

const FIRST_ICON: Point = Point::new(102, 34);
const PITCH: Point = Point::new(20, 20);
const SHOWN: u8 = 6;

#[derive(State)]
pub(super) struct Toolbox {
    row: u8,
    /// The place of each line's choice. The team's is the battle's, and not kept here.
    picks: [u8; Line::Team as usize],
}

impl Toolbox {
    /// Starts with choices whose first stroke shows.
    pub(super) fn furnish(&mut self) {
        for (line, pick) in [(Line::Ground, 1), (Line::Height, 3), (Line::Brush, 1)] {
            self.picks[line as usize] = pick;
        }
    }

    fn area(&self) -> Cells {
        Cells::new(0, 2, 30, (self.lines().len() as u8 * PITCH.y as u8 + 16).div_ceil(8))
    }

    /// What the bottom bar says while it is open.
    pub(super) fn hint(&self) -> TextId {
        match self.lines().get(usize::from(self.row)) {
            Some(Line::Height) => text::EDIT_CLIFFS,
            _ => text::EDIT_CHOOSE,
        }
    }

    fn pick(&self, line: Line) -> usize {
        self.picks.get(line as usize).map_or(0, |&pick| pick.into())
    }

    fn fitting(&self) -> &'static Fitting {
        let (line, _, _, tools) = MODES[self.pick(Line::Mode) % MODES.len()];
        &tools[self.pick(line) % tools.len()]
    }

    pub(super) fn tool(&self) -> Tool {
        self.fitting().0
    }

    pub(super) fn verb(&self) -> TextId {
        self.fitting().2
    }

    pub(super) fn is_for_units(&self) -> bool {
        self.lines()[1] == Line::UnitTool
    }

    pub(super) fn brush_cells(&self) -> u8 {
        BRUSHES[self.pick(Line::Brush) % BRUSHES.len()]
    }

    /// What the brush makes of `tile`.
    pub(super) fn painted(&self, tile: Tile) -> Tile {
        match self.tool() {
            Tool::Height => Tile { height: self.pick(Line::Height) as u8, ..tile },
            _ => Tile { ground: self.pick(Line::Ground) as u8, ..tile },
        }
    }

    pub(super) fn ornament(&self, content: &Pack) -> TableId<Ornament> {
        ornaments(content).nth(self.pick(Line::Ornament)).unwrap_or(TableId::BLANK)
    }

    pub(super) fn kind(&self, kinds: &Blueprints) -> Kind {
        placeable(kinds).nth(self.pick(Line::Kind)).unwrap_or(Kind::BLANK)
    }

    pub(super) fn player(&self) -> Owner {
        Owner::PLAYERS[self.pick(Line::Player) % PLAYERS]
    }

    fn lines(&self) -> Vec<Line, 4> {
        let first = [Line::Mode, MODES[self.pick(Line::Mode) % MODES.len()].0];
        first.iter().chain(self.fitting().3).copied().collect()
    }

    /// Where a line's choice is, and among how many.
    fn place(&self, line: Line, content: &Pack, battle: &Moon, draft: &Draft) -> (u8, u8) {
        let count = match line {
            Line::Mode => MODES.len(),
            Line::TerrainTool | Line::SceneryTool | Line::UnitTool => {
                MODES[line as usize - 1].3.len()
            }
            Line::Ground => GROUNDS.len(),
            Line::Height => HEIGHTS.into(),
            Line::Brush => BRUSHES.len(),
            Line::Ornament => ornaments(content).count(),
            Line::Kind => {
                battle.kinds().all().without(battle.kinds().with_role(Role::Upgrade)).iter().count()
            }
            Line::Player => PLAYERS,
            Line::Team => return (draft.team(battle, self.player()), PLAYERS as u8),
        };
        (self.pick(line) as u8, count.max(1) as u8)
    }

    /// Follows the pad and the mouse, and tells whether it has been shut.
    pub(super) fn update(&mut self, bench: &mut Bench, mouse: &Mouse, draft: &mut Draft) -> bool {
        let (pad, lines) = (bench.tick.pad(0), self.lines());
        let is_outside =
            mouse.clicked().is_some_and(|at| at.y >= self.area().corner().y + self.area().size().y);
        if pad.pressed(Buttons::A | Buttons::B | Buttons::R | Buttons::START)
            || mouse.cancelled()
            || is_outside
        {
            Cue::Choose.play(bench.tick);
            return true;
        }
        let step = |less, more| i32::from(pad.repeated(more)) - i32::from(pad.repeated(less));
        let (down, right) = (step(Buttons::UP, Buttons::DOWN), step(Buttons::LEFT, Buttons::RIGHT));
        let clicked = mouse
            .clicked()
            .map(|at| at - FIRST_ICON + PITCH / 2)
            .filter(|at| at.x >= 0 && at.y >= 0);
        let clicked =
            clicked.map(|at| at.component_div(PITCH)).filter(|at| (at.y as usize) < lines.len());
        if (down, right, clicked) == (0, 0, None) {
            return false;
        }
        Cue::Move.play(bench.tick);
        self.row = clicked
            .map_or(i32::from(self.row) + down, |at| at.y)
            .rem_euclid(lines.len() as i32) as u8;
        let (line, battle) = (lines[usize::from(self.row)], &mut bench.war.battle);
        let (old, count) = self.place(line, bench.tick.content(), battle, draft);
        let after = |place: u8| stepped(place.into(), right, count.into()) as u8;
        let mut new = clicked.map_or(after(old), |at| first_shown(old, count) + at.x as u8);
        if new == old || new >= count {
            return false;
        }
        match self.picks.get_mut(line as usize) {
            Some(pick) => *pick = new,
            None => {
                if !leaves_a_foe(battle, self.player(), new) {
                    Cue::Refuse.play(bench.tick);
                    new = if clicked.is_some() { old } else { after(new) };
                }
                if new != old {
                    draft.set_team(battle, self.player(), new);
                }
            }
        }
        false
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        age: Ticks,
        battle: &Moon,
        view: &View,
        draft: &Draft,
    ) {
        frame.panel(self.area());
        // The rows come in turn, so that no frame has them all to set.
        for (row, &line) in (0..age.0.min(4) as u8).zip(&self.lines()) {
            let (pick, count) = self.place(line, frame.content(), battle, draft);
            let (first, y) = (first_shown(pick, count), FIRST_ICON.y + i32::from(row) * PITCH.y);
            let at = |place: u8| Point::new(FIRST_ICON.x + i32::from(place - first) * PITCH.x, y);
            self.draw_icons(
                frame,
                line,
                (first..count).take(SHOWN.into()).map(|it| (it.into(), at(it))),
                battle,
                view,
            );
            draw_box(frame, at(pick) - Point::new_equal(10), at(pick) + Point::new_equal(10));
            if first > 0 {
                frame.text("◀", (FIRST_ICON.x - 19, y - 7)).ink(Ink::Blue);
            }
            if first + SHOWN < count {
                frame.text("▶", at(first + SHOWN) - Point::new(7, 7)).ink(Ink::Blue);
            }
            if row == self.row {
                frame.text("▶", (7, y - 7)).ink(Ink::Gold);
            }
            let word = self.word(line, frame.content(), battle);
            frame.text(word, (17, y - 7)).ink(if row == self.row { Ink::Gold } else { Ink::White });
        }
    }

    /// The name of what the tool puts down, or of who gets it.
    pub(super) fn object(&self, content: &Pack, battle: &Moon) -> Option<TextId> {
        self.fitting().3.first().map(|&line| self.word(line, content, battle))
    }

    fn word(&self, line: Line, content: &Pack, battle: &Moon) -> TextId {
        const LEVELS: [TextId; HEIGHTS as usize] = [
            text::EDIT_HEIGHT_0,
            text::EDIT_HEIGHT_1,
            text::EDIT_HEIGHT_2,
            text::EDIT_HEIGHT_3,
            text::EDIT_HEIGHT_4,
        ];
        let (pick, kinds) = (self.pick(line), battle.kinds());
        match line {
            Line::Mode => MODES[pick % MODES.len()].2,
            Line::TerrainTool | Line::SceneryTool | Line::UnitTool => self.verb(),
            Line::Ground => GROUNDS[pick % GROUNDS.len()],
            Line::Height => LEVELS[pick % LEVELS.len()],
            Line::Brush => text::EDIT_BRUSH,
            Line::Ornament => {
                content.try_table(self.ornament(content)).map_or(TextId::BLANK, |it| it.title)
            }
            Line::Kind => content.table(kinds.stats(self.kind(kinds)).definition).blueprint.title,
            Line::Player => COLONIES[pick % PLAYERS],
            Line::Team => text::EDIT_TEAM,
        }
    }

    fn draw_icons(
        &self,
        frame: &mut Frame,
        line: Line,
        places: impl Iterator<Item = (usize, Point)>,
        battle: &Moon,
        view: &View,
    ) {
        let content = *frame.content();
        let kinds: Vec<Kind, 32> =
            if line == Line::Kind { placeable(battle.kinds()).collect() } else { Vec::new() };
        let number = |frame: &mut Frame, number: usize, at: Point| {
            frame.text(&"012345"[number..=number], at - Point::new(0, 7)).centred();
        };
        for (place, at) in places {
            let colours = |owner| view.colours(&content, owner);
            let sprite = match line {
                Line::Mode => frame.sprite(MODES[place].1, at),
                Line::TerrainTool | Line::SceneryTool | Line::UnitTool => {
                    frame.sprite(MODES[line as usize - 1].3[place].1, at)
                }
                Line::Ground => frame.sprite(art::GROUND_SWATCH, at).frame(place as u16),
                Line::Ornament => {
                    let Some(ornament) = ornaments(&content).nth(place) else { continue };
                    frame.sprite(content.table(ornament).path, at).scale(Fx::ratio(5, 8))
                }
                Line::Kind if is_neutral(battle.kinds(), kinds[place]) => {
                    frame.sprite(view.icon(kinds[place]), at)
                }
                Line::Kind => {
                    frame.sprite(view.icon(kinds[place]), at).palette(colours(self.player()))
                }
                Line::Player => {
                    frame.sprite(art::ICON_BASE, at).palette(colours(Owner::PLAYERS[place]))
                }
                Line::Height | Line::Brush | Line::Team => {
                    let shown = if line == Line::Brush { BRUSHES[place].into() } else { place };
                    number(frame, shown + usize::from(line == Line::Team), at);
                    continue;
                }
            };
            sprite.on_top();
        }
    }
}

pub(super) fn is_neutral(kinds: &Blueprints, kind: Kind) -> bool {
    matches!(kinds.stats(kind).role, Role::Resource | Role::Outpost)
}

/// With everyone on one team, the battle would be over.
fn leaves_a_foe(battle: &Moon, player: Owner, team: u8) -> bool {
    let is_foe =
        |other| other != player && battle.player(other).team().is_some_and(|its| its != team);
    Owner::PLAYERS.into_iter().any(is_foe)
}

/// A long row scrolls with its choice.
fn first_shown(pick: u8, count: u8) -> u8 {
    pick.saturating_sub(SHOWN / 2).min(count.saturating_sub(SHOWN))
}

fn ornaments(content: &Pack) -> impl Iterator<Item = TableId<Ornament>> + use<> {
    content.table(art::CAMPAIGN).ornaments.iter().map(|(_, id)| id)
}

fn placeable(kinds: &Blueprints) -> impl Iterator<Item = Kind> {
    ROLES.into_iter().flat_map(|role| kinds.with_role(role).iter())
}
