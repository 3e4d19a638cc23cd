//! The editor's screen: the battle with no fog, what the tool would do, two bars and a panel.

use pockstep::prelude::*;
use pockstep::text::Words;
use pockstep_strategy::edit::{Draft, Editable, Figure};
use pockstep_strategy::terrain::Prop;
use pockstep_strategy::view::{Scene, View};
use pockstep_strategy::{Area, CELL_PX, Kind, Owner};

use super::hand::Grip;
use super::toolbox::{Tool, is_neutral};
use super::{BUTTON_PX, Editor, MENU_AREA, Panel, QUESTION_AREA, errands, victims};
use crate::art::{self, text};
use crate::desk::{Cursor, draw_box, draw_plain_bars, on_map};
use crate::plan::Plan;
use crate::war::Moon;

const BOTTOM_LINE: i32 = HEIGHT - BUTTON_PX.y;
/// The most pieces with no unit that show at once.
const MAX_VACANCIES: usize = 8;
/// The cursor's frames.
const PLAIN: u16 = 0;
const BRACKETS: u16 = 1;
const FORBIDDEN: u16 = 6;

impl Editor {
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        battle: &Moon,
        view: &View,
        cursor: &Cursor,
        plan: &Plan,
    ) {
        let (sight, surface) = (battle.overview(), battle.terrain.surface());
        let marked = self.hand.figure.and_then(|figure| figure.unit(&sight));
        let sprites = if self.panel == Panel::None { 84 } else { 64 };
        view.draw(
            frame,
            &Scene { sight, surface, camera: cursor.camera, selected: marked.as_slice(), sprites },
        );
        if self.panel == Panel::None {
            self.draw_vacancies(frame, battle, view, cursor.camera);
            let look = self.draw_tool(frame, battle, view, cursor.at);
            frame.sprite(art::CURSOR, cursor.at).frame(look).on_top();
        }
        frame.camera((0, 0));
        draw_plain_bars(frame);
        if matches!(self.panel, Panel::Opening(_)) {
            return;
        }
        // The words come in turn, so that no frame has them all to set.
        let is_late = self.age >= Ticks(2);
        match self.panel {
            Panel::Toolbox => self.toolbox.draw(frame, self.age, battle, view, &self.draft),
            Panel::Menu(menu) if is_late => menu.draw(frame, MENU_AREA, &errands(&self.scribe)),
            Panel::Naming(entry) => {
                frame.panel(Cells::new(2, 5, 26, 11));
                if is_late {
                    entry.draw(frame, (WIDTH / 2, 86));
                }
                frame.text(text::EDIT_NAME, (WIDTH / 2, 48)).centred().ink(Ink::Gold);
            }
            Panel::Asking(menu) => {
                frame.panel(Cells::new(3, 3, 24, 5));
                frame.text(text::EDIT_REPLACE, (WIDTH / 2, 31)).centred().wrap(176).ink(Ink::Gold);
                if is_late {
                    menu.draw(frame, QUESTION_AREA, &victims(&self.library, plan));
                }
                let victim = menu
                    .row()
                    .checked_sub(1)
                    .and_then(|row| self.library.others(plan.map).nth(row));
                if let Some(victim) = victim {
                    let words = if victim.has_battle {
                        text::EDIT_LOSES_BATTLE
                    } else {
                        text::EDIT_LOSES_MAP
                    };
                    frame.text(words, (WIDTH / 2, BOTTOM_LINE)).centred().ink(Ink::Red);
                }
            }
            _ => {}
        }
        self.draw_top(frame, battle);
        match self.panel {
            Panel::None if is_late => self.draw_bottom(frame),
            Panel::Toolbox if self.age > Ticks(4) => {
                _ = frame.text(self.toolbox.hint(), (WIDTH / 2, BOTTOM_LINE)).centred()
            }
            _ => {}
        }
    }

    fn draw_top(&self, frame: &mut Frame, battle: &Moon) {
        if let Some((words, _)) = self.notice {
            frame.text(words, (3, 1)).ink(Ink::Red);
            return;
        }
        let (content, name) = (*frame.content(), self.draft.cover.name.as_str());
        let verb = content.text(self.toolbox.verb());
        let mut title = |words: Words| _ = frame.text(words, (3, 1)).ink(Ink::Gold);
        match self.toolbox.object(&content, battle) {
            _ if self.panel != Panel::None => title(text::EDIT_TITLE.into()),
            Some(object) => title(format_args!("Ⓐ {verb}: {}", content.text(object)).into()),
            None => title(format_args!("Ⓐ {verb}").into()),
        }
        let mut right = WIDTH - 3;
        if let Some((words, ink)) = self.scribe.status() {
            frame.text(words, (right, 1)).right().ink(ink);
            right -= content.measure(words, WIDTH).x + 5;
        }
        if self.panel != Panel::None || name.len() <= 7 {
            frame.text(name, (right, 1)).right();
        }
    }

    fn draw_bottom(&self, frame: &mut Frame) {
        let hint = match (self.hand.grip, self.toolbox.tool()) {
            (Grip::Prop { .. }, Tool::TurnProp | Tool::ScaleProp) => Some(text::EDIT_ADJUST),
            (Grip::Prop { .. } | Grip::Figure { .. }, _) => Some(text::EDIT_CARRY),
            _ => None,
        };
        if let Some(hint) = hint {
            frame.text(hint, (WIDTH / 2, BOTTOM_LINE)).centred();
            return;
        }
        for (place, words) in (0..).zip([text::EDIT_TOOLS, text::EDIT_UNDO, text::EDIT_MENU]) {
            let ink = if words == text::EDIT_UNDO && !self.draft.can_undo() {
                Ink::Grey
            } else {
                Ink::White
            };
            frame
                .text(words, (place * BUTTON_PX.x + BUTTON_PX.x / 2, BOTTOM_LINE))
                .centred()
                .ink(ink);
        }
    }

    /// Shows where the map starts a unit that has since left or died.
    fn draw_vacancies(&self, frame: &mut Frame, battle: &Moon, view: &View, camera: Point) {
        if !self.toolbox.is_for_units() {
            return;
        }
        let is_shown = |at: Point| {
            (0..WIDTH).contains(&(at.x - camera.x)) && (0..HEIGHT).contains(&(at.y - camera.y))
        };
        let pieces = self.draft.pieces.iter().enumerate().filter(|it| self.hand.is_vacant(it.0));
        for (_, piece) in pieces.filter(|it| is_shown(it.1.at.point())).take(MAX_VACANCIES) {
            let Some(kind) = battle.kinds().named(piece.kind) else { continue };
            let colours = if piece.owner == Owner::NOBODY {
                PaletteId::BLANK
            } else {
                view.colours(frame.content(), piece.owner)
            };
            frame.sprite(view.icon(kind), piece.at.point()).palette(colours);
            frame.sprite(art::CELL_MARK, piece.at.point());
        }
    }

    /// Draws what A would do or is doing, and gives the cursor's frame.
    fn draw_tool(&self, frame: &mut Frame, battle: &Moon, view: &View, at: Point) -> u16 {
        let (content, toolbox) = (*frame.content(), &self.toolbox);
        let mut draw_figure = |kind: Kind, owner, at: Point, lifted: Option<&Figure>| {
            let (stats, site) =
                (battle.kinds().stats(kind), Draft::site(battle, kind, at.into(), lifted));
            let at = if stats.role.is_mobile() {
                at
            } else {
                Area::around(at.into(), stats.size).centre().point()
            };
            view.draw_kind(frame, battle.kinds(), kind, owner, at);
            if site.is_ok() { PLAIN } else { FORBIDDEN }
        };
        match (self.hand.grip, toolbox.tool()) {
            (Grip::Figure { figure, from }, _) => {
                return draw_figure(
                    figure.kind,
                    figure.owner(),
                    on_map(figure.at().point() + at - from),
                    Some(&figure),
                );
            }
            (_, Tool::AddFigure) => {
                let kind = toolbox.kind(battle.kinds());
                let owner =
                    if is_neutral(battle.kinds(), kind) { Owner::NOBODY } else { toolbox.player() };
                return draw_figure(kind, owner, at, None);
            }
            (Grip::Prop { now, .. }, _) => draw_prop(frame, &now, true),
            (_, Tool::AddProp) => {
                draw_prop(frame, &Prop::new(&content, toolbox.ornament(&content), at.into()), true)
            }
            (_, tool @ (Tool::Ground | Tool::Height)) => {
                let area = Area::around(at.into(), toolbox.brush_cells());
                let corner = Point::new(area.corner.x, area.corner.y) * CELL_PX;
                draw_box(frame, corner, corner + Point::new_equal(area.size * CELL_PX));
                if tool == Tool::Height {
                    let height =
                        battle.terrain.tile(pockstep_strategy::Spot::from(at).cell()).height;
                    frame
                        .text(format_args!("{height}"), (area.centre().point().x, corner.y - 13))
                        .centred();
                }
            }
            _ => {
                let prop =
                    self.hand.prop.and_then(|index| battle.terrain.props().get(usize::from(index)));
                prop.inspect(|prop| draw_prop(frame, prop, false));
                return if prop.is_some() || self.hand.figure.is_some() { BRACKETS } else { PLAIN };
            }
        }
        PLAIN
    }
}

/// Marks the cells that a prop blocks, and with `is_lifted` draws the prop too.
fn draw_prop(frame: &mut Frame, prop: &Prop, is_lifted: bool) {
    let blocked = prop.area().cells().filter(|&cell| prop.blocks(cell));
    blocked.for_each(|cell| _ = frame.sprite(art::CELL_MARK, cell.centre().point()).frame(1));
    if let Some(ornament) = frame.content().try_table(prop.kind).filter(|_| is_lifted) {
        let (turn, scale) =
            (Angle(u16::from(prop.turn.0) << 8), Fx::from_bits(i32::from(prop.scale) << 12));
        frame.sprite(ornament.path, prop.at.point()).rotate(turn).scale(scale);
    }
}
