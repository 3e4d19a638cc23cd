//! Using a tool on the map: what A does as it goes down, is held, and comes up.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::Cue;
use pockstep_strategy::edit::{Draft, Editable, Figure, MAX_PIECES, Objection};
use pockstep_strategy::terrain::Prop;
use pockstep_strategy::{Area, CELL_PX, Heading};

use super::Bench;
use super::toolbox::{Tool, Toolbox};
use crate::art;
use crate::desk::on_map;

const REACH_PX: i32 = 4;
/// What a tap adds to a prop's turn and to its scale.
const TAP_TURN: u8 = 16;
const TAP_SCALE: u8 = 4;
const PIECES_CHECKED_A_TICK: usize = 3;

/// With no objection, there was nothing to use the tool on.
type Outcome = Result<(), Option<Objection>>;

#[derive(Clone, Copy, State)]
pub(super) enum Grip {
    Empty,
    /// The brush has got as far as this.
    Brush(Point),
    /// A prop that has been lifted off the land, with the cursor at `from`.
    Prop {
        index: u8,
        before: Prop,
        now: Prop,
        from: Point,
    },
    /// The same for a figure, which stays where it is until it is put down.
    Figure {
        figure: Figure,
        from: Point,
    },
}

#[derive(State)]
pub(super) struct Hand {
    pub(super) grip: Grip,
    /// What the tool would act on.
    pub(super) prop: Option<u8>,
    pub(super) figure: Option<Figure>,
    /// A bit for each piece that no unit stands for, and the next piece to look at.
    vacant: [u8; MAX_PIECES / 8],
    checked: u8,
}

impl Hand {
    pub(super) fn is_busy(&self) -> bool {
        !matches!(self.grip, Grip::Empty)
    }

    pub(super) fn is_vacant(&self, piece: usize) -> bool {
        self.vacant[piece / 8] >> (piece % 8) & 1 != 0
    }

    /// Forgets what it has seen, which an edit may have changed.
    pub(super) fn look_again(&mut self) {
        *self = Self { grip: self.grip, ..Self::BLANK };
    }

    pub(super) fn hover(&mut self, bench: &Bench, toolbox: &Toolbox, draft: &Draft) {
        let (at, sight) = (bench.cursor.at, bench.war.battle.overview());
        (self.prop, self.figure) = (None, None);
        match toolbox.tool() {
            Tool::Ground | Tool::Height | Tool::AddProp | Tool::AddFigure => {}
            Tool::MoveProp | Tool::TurnProp | Tool::ScaleProp | Tool::RemoveProp => {
                let gaps =
                    (0..).zip(bench.war.battle.terrain.props()).filter_map(|(index, prop)| {
                        let gap = prop.at.distance(at.into());
                        (gap <= i32::from(prop.scale) * 3 / 4 + REACH_PX).then_some((gap, index))
                    });
                self.prop = gaps.min().map(|(_, index)| index);
            }
            Tool::MoveFigure | Tool::GiveFigure | Tool::RemoveFigure => {
                self.figure = draft.figure_at(&sight, at.into(), REACH_PX);
            }
        }
        if toolbox.is_for_units() {
            let unchecked = draft.pieces.iter().enumerate().skip(self.checked.into());
            for (index, piece) in unchecked.take(PIECES_CHECKED_A_TICK) {
                self.vacant[index / 8] |= u8::from(!piece.is_manned(&sight)) << (index % 8);
                self.checked += 1;
            }
        }
    }

    pub(super) fn press(
        &mut self,
        bench: &mut Bench,
        toolbox: &Toolbox,
        draft: &mut Draft,
    ) -> Outcome {
        let (from, content, battle) =
            (bench.cursor.at, *bench.tick.content(), &mut bench.war.battle);
        let (at, land) = (from.into(), &mut battle.terrain);
        let sound = match toolbox.tool() {
            Tool::Ground | Tool::Height => {
                self.grip = Grip::Brush(from);
                draft.paint(land, Area::around(at, toolbox.brush_cells()), |tile| {
                    toolbox.painted(tile)
                });
                art::SFX_ORDER
            }
            Tool::AddProp => {
                let prop = Prop::new(&content, toolbox.ornament(&content), at);
                draft.set_prop(land, land.props().len(), None, Some(prop))?;
                art::SFX_PLACE
            }
            tool @ (Tool::MoveProp | Tool::TurnProp | Tool::ScaleProp | Tool::RemoveProp) => {
                let index = self.prop.take().ok_or(None)?;
                let before = land.remove_prop(index.into()).ok_or(None)?;
                if tool == Tool::RemoveProp {
                    draft.set_prop(land, index.into(), Some(before), None)?;
                    art::SFX_SHATTER
                } else {
                    self.grip = Grip::Prop { index, before, now: before, from };
                    art::SFX_SELECT
                }
            }
            Tool::AddFigure => {
                draft.add_figure(battle, toolbox.kind(battle.kinds()), toolbox.player(), at)?;
                art::SFX_PLACE
            }
            Tool::MoveFigure => {
                self.grip = Grip::Figure { figure: self.figure.ok_or(None)?, from };
                art::SFX_SELECT
            }
            Tool::GiveFigure => {
                draft.give_figure(battle, self.figure.ok_or(None)?, toolbox.player())?;
                art::SFX_ORDER
            }
            Tool::RemoveFigure => {
                draft.remove_figure(battle, self.figure.ok_or(None)?);
                art::SFX_SHATTER
            }
        };
        bench.tick.play(sound);
        Ok(())
    }

    /// Goes on with what a press began. B puts back what is being carried.
    pub(super) fn carry_on(
        &mut self,
        bench: &mut Bench,
        mouse: &Mouse,
        toolbox: &Toolbox,
        draft: &mut Draft,
    ) -> Outcome {
        let (pad, at, battle) = (bench.tick.pad(0), bench.cursor.at, &mut bench.war.battle);
        let is_held = pad.held(Buttons::A) || bench.tick.pointer(0).is_some_and(|it| it.primary);
        let is_cancelled = pad.pressed(Buttons::B) || mouse.cancelled();
        match core::mem::replace(&mut self.grip, Grip::Empty) {
            // A quick mouse leaves no gap: the brush follows it by a cell a tick.
            Grip::Brush(last) if !is_cancelled && (is_held || last != at) => {
                let (way, most) = (at - last, (at - last).abs());
                let steps = (most.x.max(most.y) + CELL_PX - 1) / CELL_PX;
                let next = last + way / steps.max(1);
                let area = Area::around(next.into(), toolbox.brush_cells());
                if is_held || next != at {
                    self.grip = Grip::Brush(next);
                }
                draft.paint(&mut battle.terrain, area, |tile| toolbox.painted(tile));
                if !self.is_busy() {
                    draft.lift();
                }
            }
            Grip::Brush(_) | Grip::Empty => draft.lift(),
            Grip::Prop { index, before, from, .. } if is_held && !is_cancelled => {
                self.grip = Grip::Prop {
                    index,
                    before,
                    now: dragged(before, toolbox.tool(), at - from),
                    from,
                };
            }
            Grip::Prop { index, before, now, .. } => {
                let after = match now {
                    _ if is_cancelled => before,
                    _ if now == before => tapped(before, toolbox.tool()),
                    _ => now,
                };
                draft.set_prop(&mut battle.terrain, index.into(), Some(before), Some(after))?;
                bench.tick.play(art::SFX_PLACE);
            }
            Grip::Figure { .. } if is_cancelled => Cue::Back.play(bench.tick),
            grip @ Grip::Figure { .. } if is_held => self.grip = grip,
            Grip::Figure { from, .. } if at == from => {}
            Grip::Figure { figure, from } => {
                draft.move_figure(
                    battle,
                    figure,
                    on_map(figure.at().point() + at - from).into(),
                )?;
                bench.tick.play(art::SFX_PLACE);
            }
        }
        Ok(())
    }
}

fn dragged(mut prop: Prop, tool: Tool, way: Point) -> Prop {
    match tool {
        Tool::TurnProp => prop.turn = Heading(prop.turn.0.wrapping_add((way.x / 2 * 4) as u8)),
        Tool::ScaleProp => {
            let scale = i32::from(prop.scale) + way.x / 3;
            prop.scale = scale.clamp(Prop::MIN_SCALE.into(), Prop::MAX_SCALE.into()) as u8;
        }
        _ => prop.at = on_map(prop.at.point() + way).into(),
    }
    prop
}

fn tapped(mut prop: Prop, tool: Tool) -> Prop {
    match tool {
        Tool::TurnProp => prop.turn = Heading(prop.turn.0.wrapping_add(TAP_TURN)),
        Tool::ScaleProp if prop.scale == Prop::MAX_SCALE => prop.scale = Prop::MIN_SCALE,
        Tool::ScaleProp => prop.scale = Prop::MAX_SCALE.min(prop.scale + TAP_SCALE),
        _ => {}
    }
    prop
}
