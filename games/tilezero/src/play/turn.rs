//! A person's turn, by pad or by mouse.

use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Cue, stepped};
use tilezero_rules::{Illegal, Placement, Step};

use super::{Phase, Play, sides, strip};
use crate::art;

const WAYS: [(Buttons, Point); 4] = [
    (Buttons::LEFT, Point::new(-1, 0)),
    (Buttons::RIGHT, Point::new(1, 0)),
    (Buttons::UP, Point::new(0, -1)),
    (Buttons::DOWN, Point::new(0, 1)),
];

/// What a press or a click asks for.
#[derive(Clone, Copy)]
enum Wish {
    Pick(usize),
    Go(Point),
    /// Lay or swap the tile or, when nothing fits, whatever is left to do.
    Act,
    Back,
    Zoom,
    Finish,
}

impl Play {
    pub(super) fn begin_choosing(&mut self, tick: &mut Tick) {
        let game = &self.sitting.game;
        self.holder = Some(game.seat());
        // A match can be taken up again in the middle of a swap.
        self.phase.go(if game.swapped() > 0 { Phase::Swapping } else { Phase::Choosing });
        if let Some(placement) = game.last_turn().last() {
            self.aim.cell = placement.cell;
        }
        self.survey(0);
        tick.play(art::YOUR_TURN).only_for(self.pad());
    }

    pub(super) fn follow_person(&mut self, tick: &mut Tick, mouse: &Mouse) {
        let wish = self.read_pad(tick.pad(self.pad()));
        self.aim.is_pointing =
            mouse.pointed().is_some() || (self.aim.is_pointing && wish.is_none());
        let Some(wish) = wish.or_else(|| self.read_mouse(mouse)) else { return };
        let is_swapping = self.phase.state() == Phase::Swapping;
        match wish {
            Wish::Pick(slot) => {
                self.aim.pick(&self.sitting.game, slot);
                self.look_at_cursor();
                tick.play(art::PICK);
            }
            Wish::Go(way) => self.go(tick, way),
            Wish::Zoom => self.zoom(tick),
            Wish::Finish => self.finish(tick),
            Wish::Act if is_swapping => self.swap(tick),
            Wish::Act if !self.aim.is_stuck() => self.lay(tick),
            Wish::Act if self.can_swap() => self.begin_swapping(tick),
            Wish::Act => self.finish(tick),
            Wish::Back if is_swapping && self.sitting.game.swapped() > 0 => self.finish(tick),
            Wish::Back if is_swapping => {
                self.phase.go(Phase::Choosing);
                self.survey(self.aim.slot.into());
                Cue::Back.play(tick);
            }
            Wish::Back => self.take_back(tick),
        }
    }

    fn read_pad(&self, pad: Pad) -> Option<Wish> {
        let game = &self.sitting.game;
        let held = game.hand(game.seat()).len().max(1);
        let pick = |step| Wish::Pick(stepped(self.aim.slot.into(), step, held));
        let way = WAYS.into_iter().find(|&(button, _)| pad.repeated(button)).map(|(_, way)| way);
        Some(match way {
            _ if pad.pressed(Buttons::A) => Wish::Act,
            _ if pad.pressed(Buttons::B) => Wish::Back,
            _ if pad.pressed(Buttons::SELECT) => Wish::Zoom,
            _ if pad.repeated(Buttons::R) => pick(1),
            _ if pad.repeated(Buttons::L) => pick(-1),
            Some(way) if self.phase.state() == Phase::Swapping => pick(way.x + way.y),
            way => Wish::Go(way?),
        })
    }

    /// Keeps the cursor under the mouse, which scrolls the board at its edges.
    fn read_mouse(&mut self, mouse: &Mouse) -> Option<Wish> {
        let at = mouse.at().filter(|_| self.aim.is_pointing)?;
        let (game, is_swapping) = (&self.sitting.game, self.phase.state() == Phase::Swapping);
        self.lens.push(at, game.board());
        let cell = self.lens.cell_at(at);
        if let Some(cell) = cell.filter(|&cell| cell != self.aim.cell) {
            (self.aim.cell, self.aim.refusal) = (cell, None);
        }
        if mouse.cancelled() {
            return Some(Wish::Back);
        }
        mouse.clicked()?;
        match sides::slot_at(at).filter(|&slot| slot < game.hand(game.seat()).len()) {
            Some(slot) if is_swapping => {
                self.aim.pick(game, slot);
                Some(Wish::Act)
            }
            Some(slot) => Some(Wish::Pick(slot)),
            None if strip::is_on(strip::FINISH_BUTTON, at) && self.has_moved() => {
                Some(Wish::Finish)
            }
            None => cell.filter(|_| !is_swapping).map(|_| Wish::Act),
        }
    }

    fn go(&mut self, tick: &mut Tick, way: Point) {
        match self.aim.next(way, self.sitting.game.board().side()) {
            Some(cell) => {
                (self.aim.cell, self.aim.refusal) = (cell, None);
                self.look_at_cursor();
                tick.play(art::STEP);
            }
            None => _ = tick.play(art::STEP).speed(Fx::ratio(1, 2)),
        }
    }

    fn lay(&mut self, tick: &mut Tick) {
        let (game, slot, cell) = (&mut self.sitting.game, self.aim.slot.into(), self.aim.cell);
        let step = self.aim.tile(game).map(|tile| Step::Lay(Placement { tile, cell }));
        match game.lay(slot, cell) {
            Ok(points) => {
                self.count.add(tick, cell, points);
                self.survey(slot);
                self.advance_hint(step);
            }
            Err(why) => self.refuse(tick, why),
        }
    }

    /// With nothing to take back, the same button shows the overview.
    fn take_back(&mut self, tick: &mut Tick) {
        let game = &mut self.sitting.game;
        let Some(Placement { tile, cell }) = game.take_back() else { return self.zoom(tick) };
        let slot = game.hand(game.seat()).iter().position(|&held| held == tile);
        (self.aim.cell, self.plan) = (cell, None);
        self.count.start(game);
        self.survey(slot.unwrap_or(0));
        tick.play(art::LIFT);
    }

    pub(super) fn can_swap(&self) -> bool {
        let game = &self.sitting.game;
        self.is_free() && (0..game.hand(game.seat()).len()).any(|slot| game.may_swap(slot).is_ok())
    }

    pub(super) fn begin_swapping(&mut self, tick: &mut Tick) {
        self.phase.go(Phase::Swapping);
        self.aim.refusal = None;
        Cue::Choose.play(tick);
    }

    fn swap(&mut self, tick: &mut Tick) {
        let step = self.aim.tile(&self.sitting.game).map(Step::Swap);
        match self.sitting.game.swap(self.aim.slot.into()) {
            Ok(_) => {
                // Switching off must not undo a look into the bag.
                (self.has_changed, self.aim.refusal) = (true, None);
                self.advance_hint(step);
                tick.play(art::RATTLE);
            }
            Err(why) => self.refuse(tick, why),
        }
    }

    /// Whether the turn so far has laid or swapped a tile.
    pub(super) fn has_moved(&self) -> bool {
        !self.sitting.game.this_turn().is_empty() || self.sitting.game.swapped() > 0
    }

    pub(super) fn finish(&mut self, tick: &mut Tick) {
        if self.may_finish() { self.end_turn(tick) } else { Cue::Refuse.play(tick) }
    }

    pub(super) fn zoom(&mut self, tick: &mut Tick) {
        self.lens.is_far = !self.lens.is_far;
        self.lens.look_at(self.aim.cell, self.sitting.game.board());
        Cue::Move.play(tick);
    }

    fn refuse(&mut self, tick: &mut Tick, why: Illegal) {
        self.aim.refusal = Some(why);
        Cue::Refuse.play(tick);
    }

    fn survey(&mut self, slot: usize) {
        self.aim.survey(&self.sitting.game, slot);
        self.look_at_cursor();
    }

    fn look_at_cursor(&mut self) {
        if !self.aim.is_pointing {
            self.lens.look_at(self.aim.cell, self.sitting.game.board());
        }
    }

    /// Goes on to the hint's next step if `taken` was its first, and otherwise drops it.
    fn advance_hint(&mut self, taken: Option<Step>) {
        match &mut self.plan {
            Some(plan) if !plan.is_empty() && plan.first().copied() == taken => {
                plan.remove(0);
                self.point_at_hint();
            }
            _ => self.plan = None,
        }
    }

    /// Picks the tile of the hint's first step, and puts the cursor on its cell.
    pub(super) fn point_at_hint(&mut self) {
        let game = &self.sitting.game;
        let (tile, cell, phase) = match self.plan.as_ref().and_then(|plan| plan.first()) {
            Some(&Step::Lay(Placement { tile, cell })) => (tile, cell, Phase::Choosing),
            Some(&Step::Swap(tile)) => (tile, self.aim.cell, Phase::Swapping),
            None => return,
        };
        let slot = game.hand(game.seat()).iter().position(|&held| held == tile);
        self.aim.is_pointing = false;
        self.aim.pick(game, slot.unwrap_or(0));
        self.aim.cell = cell;
        self.phase.go(phase);
        self.look_at_cursor();
    }
}
