//! Drawing a desk: the battle, the marks on it, and the figures and words round the edge.

use pockstep::prelude::*;
use pockstep_strategy::view::{Scene, View};
use pockstep_strategy::{Area, Kind, Owner, Sight, Spot};

use super::bars::{BAR_PX, draw_bars};
use super::{Desk, Mode, Notice, Overlay, TAP_TICKS, orders, wheel};
use crate::art::{self, text};
use crate::war::War;
use crate::words::{Clock, Figures};

const BOTTOM_LINE: i32 = HEIGHT - BAR_PX;
/// The cursor's frame for what cannot be done.
const FORBIDDEN: u16 = 6;

impl Desk {
    /// Draws the battle and all of the desk. With `spare_sprites`, the caller puts a panel of its
    /// own under the top bar.
    pub(crate) fn draw(&self, frame: &mut Frame, war: &War, view: &View, spare_sprites: u8) {
        let (battle, board) = (&war.battle, &war.mission.board);
        let scene = self.scene(battle, spare_sprites + self.sprites(war));
        view.draw(frame, &scene);
        pockstep::scope!("hud");
        self.draw_overlay(frame, battle, view, &scene);
        frame.camera(scene.camera);
        self.draw_marks(
            frame,
            &scene.sight,
            board.focus,
            if spare_sprites > 0 { 48 } else { BAR_PX },
        );
        self.draw_cursor(frame, &scene.sight, view);

        frame.camera((0, 0));
        draw_bars(frame);
        match self.mode {
            Mode::Picking => self.draw_picker(frame, &scene.sight, view),
            Mode::Chart => self.draw_chart(frame, &scene, board.focus),
            _ => self.draw_bottom(frame, &scene, view),
        }
        if let Mode::Wheel { ticks: TAP_TICKS.. } = self.mode {
            wheel::draw_wheel(frame);
        }
        self.draw_top(frame, war);
    }

    /// The most sprites that it draws itself, as it is now.
    fn sprites(&self, war: &War) -> u8 {
        let mode = match self.mode {
            Mode::Picking => 21 + 2 * self.picker.items.len() as u8,
            Mode::Placing(_) => 22,
            Mode::Wheel { ticks: TAP_TICKS.. } => 24,
            Mode::Chart => 21,
            Mode::Pressing { .. } => 14,
            _ if self.is_spectator => 16,
            _ => 10,
        };
        let extras = [
            (war.mission.board.objective != TextId::BLANK, 8),
            (self.mark.is_some(), 1),
            (self.notices.pinged().is_some(), 1),
            (self.cursor.is_mouse(), 6),
            (self.overlay == Overlay::Paths, 24),
        ];
        extras.iter().filter(|extra| extra.0).fold(5 + mode, |sum, extra| sum + extra.1)
    }

    fn draw_marks(&self, frame: &mut Frame, sight: &Sight, focus: Option<Spot>, top: i32) {
        let now = frame.now();
        if let Some(at) = self.notices.pinged() {
            frame.sprite(art::MARK_PING, at.point()).animate(now);
        }
        if let Some(focus) = focus {
            // One that is off the screen waits at the edge, to show the way.
            let (first, last) = (Point::new(8, top + 14), Point::new(WIDTH - 8, HEIGHT - 32));
            let on_screen =
                (focus.point() - self.cursor.camera).component_max(first).component_min(last);
            frame.sprite(art::MARK_GOAL, self.cursor.camera + on_screen).animate(now).on_top();
        }
        if let &[id] = self.selection.ids()
            && let Some(building) = sight.unit(id).filter(|unit| unit.role().is_building())
            && let Some(at) = building.order().and_then(|order| orders::goal(sight, order))
        {
            frame.sprite(art::RALLY_FLAG, at).animate(now);
        }
        if let Some(mark) = &self.mark {
            mark.draw(frame);
        }
    }

    fn draw_cursor(&self, frame: &mut Frame, sight: &Sight, view: &View) {
        let at = self.cursor.at;
        if let Some(from) = self.box_start() {
            return draw_box(frame, from.component_min(at), from.component_max(at));
        }
        let look = match self.mode {
            Mode::Picking | Mode::Chart | Mode::Wheel { ticks: TAP_TICKS.. } => return,
            Mode::Placing(kind) => self.draw_site(frame, sight, view, kind),
            Mode::Aiming(aim) => aim.cursor(),
            _ if self.is_spectator => 0,
            _ => self.verb.look().0,
        };
        frame.sprite(art::CURSOR, at).frame(look).on_top();
    }

    /// Draws a building where it would go, and gives the cursor's frame.
    fn draw_site(&self, frame: &mut Frame, sight: &Sight, view: &View, kind: Kind) -> u16 {
        let area = Area::around(self.cursor.at.into(), sight.kinds().stats(kind).size);
        view.draw_kind(frame, sight.kinds(), kind, self.owner, area.centre().point());
        let mut look = 5;
        for cell in area.cells() {
            let is_blocked = sight.can_build_on(cell).is_err();
            frame.sprite(art::CELL_MARK, cell.centre().point()).frame(is_blocked.into());
            look = if is_blocked { FORBIDDEN } else { look };
        }
        look
    }

    fn draw_bottom(&self, frame: &mut Frame, scene: &Scene, view: &View) {
        self.draw_minimap(frame, scene);
        if self.is_spectator {
            return self.draw_spectator_keys(frame);
        }
        if let Some(mouse) = self.mouse.at().filter(|_| self.cursor.is_mouse()) {
            wheel::draw_buttons(frame, mouse);
        }
        let (content, sight, mut x) = (*frame.content(), &scene.sight, 3);
        let stop = match self.notices.notice() {
            Some(Notice::Stop(name)) => Some(name),
            Some(notice) => return notice.draw(frame, sight, Point::new(x, BOTTOM_LINE)),
            None => None,
        };
        if let count @ 1.. = self.readout.selected
            && !self.selection.ids().is_empty()
        {
            let icon = self.selection.kind().map_or(art::ICON_ARMY, |kind| view.icon(kind));
            frame.sprite(icon, (10, 152)).palette(view.colours(&content, self.owner)).on_top();
            frame.text(Figures::of(count).as_str(), (20, BOTTOM_LINE));
            x = 38;
        }
        let hover = self.hover.and_then(|id| sight.unit(id));
        let name = hover.map(|unit| content.table(unit.stats().definition).blueprint.title);
        let (verb, name) = match self.mode {
            Mode::Placing(_) => (Some(text::PLACE), None),
            Mode::Aiming(aim) => (Some(aim.look().1), name),
            _ if self.box_start().is_some() => (Some(text::SELECT), None),
            _ => (self.verb.look().1, name),
        };
        match verb {
            Some(verb) if self.cursor.is_mouse() => {
                _ = frame.text(verb, (x, BOTTOM_LINE)).ink(Ink::Gold)
            }
            Some(verb) => {
                frame.text("Ⓐ", (x, BOTTOM_LINE));
                frame.text(verb, (x + 12, BOTTOM_LINE)).ink(Ink::Gold);
            }
            None if stop.or(name).is_none() => {
                _ = frame.text(text::HINT, (x, BOTTOM_LINE)).ink(Ink::Grey)
            }
            None => {}
        }
        if let Some(name) = stop.or(name) {
            frame.text(name, (203, BOTTOM_LINE)).right().ink(if stop.is_some() {
                Ink::Green
            } else {
                Ink::White
            });
        }
    }

    fn draw_top(&self, frame: &mut Frame, war: &War) {
        let (player, board) = (war.battle.player(self.owner), &war.mission.board);
        if self.owner != Owner::NOBODY {
            frame.sprite(art::HUD_ORE, (6, 7)).on_top();
            frame.text(Figures::of(self.readout.ore).as_str(), (12, 1));
            frame.sprite(art::HUD_UNITS, (44, 7)).on_top();
            let (units, limit) = (self.readout.units, player.unit_limit());
            let ink = if units >= limit { Ink::Red } else { Ink::White };
            frame.text(Figures::of(units).out_of(limit).as_str(), (50, 1)).ink(ink);
        }
        let mut right = WIDTH - 3;
        if let Some(deadline) = board.deadline {
            let left = Ticks(deadline.0.saturating_sub(war.battle.now().0) + 59);
            let ink = if left < Ticks::seconds(30) { Ink::Red } else { Ink::White };
            frame.text(format_args!("{}", Clock(left)), (right, 1)).right().ink(ink);
            right -= 28;
        }
        if board.objective != TextId::BLANK {
            frame.text(board.objective, (right, 1)).right().ink(Ink::Gold);
        }
    }
}

pub(crate) fn draw_box(frame: &mut Frame, first: Point, last: Point) {
    for (is_right, is_low) in [(false, false), (true, false), (false, true), (true, true)] {
        let corner =
            (if is_right { last.x } else { first.x }, if is_low { last.y } else { first.y });
        frame.sprite(art::BOX_CORNER, corner).flip_x(is_right).flip_y(is_low).on_top();
    }
}
