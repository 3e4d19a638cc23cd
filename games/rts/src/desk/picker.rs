//! The row of icons that things are built, trained and ordered from.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::ui::Cue;
use pockstep_strategy::view::View;
use pockstep_strategy::{Kind, Kinds, Order, Owner, Refusal, Role, Sight, UnitId};

use super::hud::draw_box;
use super::{Aim, Context, Desk, Mode, Notice};
use crate::art::{self, text};

const MAX_ITEMS: usize = 13;
const AREA: Cells = Cells::new(0, 13, 30, 7);
const ICONS_Y: i32 = 119;

/// Which menu it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Shelf {
    Build,
    /// All that any building makes.
    Train,
    Orders,
    Building(UnitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Item {
    Stop,
    /// Gives up a site.
    Abandon,
    Aim(Aim),
    Kind(Kind),
}

#[derive(State)]
pub(crate) struct Picker {
    pub(crate) shelf: Shelf,
    pub(crate) items: Vec<Item, MAX_ITEMS>,
    pub(crate) index: u8,
}

impl Picker {
    fn current(&self) -> Option<Item> {
        self.items.get(usize::from(self.index)).copied()
    }

    fn building(&self) -> Option<UnitId> {
        if let Shelf::Building(id) = self.shelf { Some(id) } else { None }
    }

    /// The middle of an icon.
    fn x(&self, index: usize) -> i32 {
        let count = self.items.len() as i32;
        let pitch = if count > 9 { 17 } else { 24 };
        WIDTH / 2 + (2 * index as i32 + 1 - count) * pitch / 2
    }

    /// Lists kinds with workers first and upgrades last, and the cheap before the dear.
    fn stock(&mut self, sight: &Sight, kinds: Kinds) {
        let rank = |kind| {
            let stats = sight.kinds().stats(kind);
            (stats.role != Role::Worker, stats.role == Role::Upgrade, stats.cost)
        };
        for kind in kinds.without(sight.player().forbidden()).iter() {
            let is_before =
                |item: &&Item| matches!(item, Item::Kind(it) if rank(*it) <= rank(kind));
            _ = self.items.insert(self.items.iter().filter(is_before).count(), Item::Kind(kind));
        }
    }

    fn stock_rally(&mut self, sight: &Sight, makes: Kinds, aim: Aim) {
        let makes_any = |role| !makes.and(sight.kinds().with_role(role)).is_empty();
        if makes_any(Role::Soldier) || aim == Aim::Rally && makes_any(Role::Worker) {
            _ = self.items.push(Item::Aim(aim));
        }
    }
}

impl Item {
    /// Its icon, its name, and what it is for.
    fn look(self, content: &Pack, sight: &Sight, view: &View) -> (SpriteId, TextId, TextId) {
        match self {
            Self::Kind(kind) => {
                let blueprint = &content.table(sight.kinds().stats(kind).definition).blueprint;
                (view.icon(kind), blueprint.title, blueprint.about)
            }
            Self::Stop => (art::ICON_STOP, text::STOP, text::STOP_ABOUT),
            Self::Abandon => (art::ICON_CANCEL, text::ABANDON, text::ABANDON_ABOUT),
            Self::Aim(aim) => aim.look(),
        }
    }
}

impl Aim {
    /// Its frame of the cursor's sheet.
    pub(super) fn cursor(self) -> u16 {
        match self {
            Self::Ping => 1,
            Self::Move => 2,
            Self::Rally | Self::RallyAll => 8,
            Self::Attack => 3,
            Self::Guard => 7,
        }
    }

    pub(super) fn look(self) -> (SpriteId, TextId, TextId) {
        match self {
            Self::Move => (art::ICON_MOVE, text::MOVE, text::MOVE_ABOUT),
            Self::Attack => (art::ICON_ATTACK, text::ATTACK, text::ATTACK_ABOUT),
            Self::Guard => (art::ICON_GUARD, text::GUARD, text::GUARD_ABOUT),
            Self::Ping => (art::ICON_PING, text::PING, text::PING_ABOUT),
            Self::Rally | Self::RallyAll => (art::ICON_RALLY, text::RALLY, text::RALLY_ABOUT),
        }
    }
}

impl Desk {
    pub(super) fn open_shelf(&mut self, cx: &mut Context, shelf: Shelf) {
        let (sight, roll, last) = (self.sight(cx), self.census.roll(), self.picker.current());
        let picker = &mut self.picker;
        picker.shelf = shelf;
        picker.items.clear();
        let excuse = match shelf {
            Shelf::Build => {
                let workers = sight.kinds().with_role(Role::Worker).and(sight.player().has());
                let makes = workers.iter().map(|kind| sight.kinds().stats(kind).makes);
                picker.stock(&sight, makes.fold(Kinds::BLANK, Kinds::or));
                if workers.is_empty() { text::NO_WORKER } else { text::NOT_YET }
            }
            Shelf::Train => {
                picker.stock(&sight, roll.makes);
                picker.stock_rally(&sight, roll.makes, Aim::RallyAll);
                text::NO_MAKER
            }
            Shelf::Orders => {
                if self.selection.is_mobile(&sight) {
                    picker.items.extend([Aim::Move, Aim::Attack, Aim::Guard].map(Item::Aim));
                    picker.items.extend([Item::Stop]);
                }
                let is_ally = |&other: &Owner| {
                    other != self.owner && sight.team_of(other) == sight.player().team()
                };
                picker
                    .items
                    .extend(Owner::PLAYERS.into_iter().find(is_ally).map(|_| Item::Aim(Aim::Ping)));
                text::SELECT_FIRST
            }
            Shelf::Building(id) => {
                match sight.unit(id) {
                    Some(unit) if unit.is_finished() => {
                        picker.stock(&sight, unit.stats().makes);
                        picker.stock_rally(&sight, unit.stats().makes, Aim::Rally);
                    }
                    _ => picker.items.extend([Item::Abandon]),
                }
                text::NOT_YET
            }
        };
        let is_unlocked = |item: &Item| !matches!(*item, Item::Kind(kind) if matches!(sight.can_afford(kind), Err(Refusal::Needs(_))));
        let again = picker.items.iter().position(|&item| Some(item) == last);
        picker.index =
            again.or_else(|| picker.items.iter().position(is_unlocked)).unwrap_or(0) as u8;
        if picker.items.is_empty() {
            self.mode = Mode::Free;
            return self.refuse(cx, Notice::Bad(excuse));
        }
        self.mode = Mode::Picking;
        Cue::Choose.play(cx.tick);
    }

    pub(super) fn pick(&mut self, cx: &mut Context) {
        let (pad, picker) = (cx.pad(), &mut self.picker);
        let (count, before) = (picker.items.len().max(1) as u8, picker.index);
        let under = |at: Point| {
            let is_under = |&index: &usize| (at.x - picker.x(index)).abs() <= 9;
            (0..picker.items.len()).find(is_under).filter(|_| (at.y - ICONS_Y).abs() <= 12)
        };
        let pointed = self.mouse.pointed().and_then(under);
        picker.index = match pointed {
            Some(index) => index as u8,
            // A direction that is still held from the four-way menu does not repeat.
            None if pad.held(Buttons::R) && !pad.pressed(Buttons::LEFT | Buttons::RIGHT) => before,
            None if pad.repeated(Buttons::RIGHT) => (before + 1) % count,
            None if pad.repeated(Buttons::LEFT) => (before + count - 1) % count,
            None => before,
        };
        if picker.index != before {
            self.notices.dismiss();
            Cue::Move.play(cx.tick);
        }
        let (Some(item), building) = (picker.current(), picker.building()) else { return };
        if pad.pressed(Buttons::R) {
            self.mode = Mode::Wheel { ticks: 0 };
        } else if self.mouse.clicked().is_some_and(|at| at.y < AREA.corner().y) {
            self.mode = Mode::Free;
            self.roam(cx);
        } else if pad.pressed(Buttons::A) || pointed.and(self.mouse.clicked()).is_some() {
            self.choose(cx, item, building);
        } else if let Item::Kind(kind) = item
            && pad.pressed(Buttons::DOWN)
        {
            let is_undone = self.untrain(cx, building, kind).is_ok();
            if is_undone { Cue::Back } else { Cue::Refuse }.play(cx.tick);
        }
    }

    fn choose(&mut self, cx: &mut Context, item: Item, building: Option<UnitId>) {
        let next = match item {
            Item::Kind(kind) if self.picker.shelf == Shelf::Build => {
                self.sight(cx).can_afford(kind).map(|()| Mode::Placing(kind))
            }
            Item::Kind(kind) => self.train(cx, building, kind).map(|()| Mode::Picking),
            Item::Aim(aim) => Ok(Mode::Aiming(aim)),
            Item::Stop => {
                self.give(cx, Order::Stop);
                Ok(Mode::Free)
            }
            Item::Abandon => {
                let is_site =
                    |&id: &UnitId| self.sight(cx).unit(id).is_some_and(|it| !it.is_finished());
                let site = building.filter(is_site).ok_or(Refusal::Unable);
                site.and_then(|site| cx.battle.seat(self.owner).cancel(site)).map(|()| Mode::Free)
            }
        };
        match next {
            Ok(mode) => {
                self.mode = mode;
                Cue::Choose.play(cx.tick);
            }
            Err(refusal) => self.refuse(cx, Notice::Refused(refusal)),
        }
    }

    pub(super) fn draw_picker(&self, frame: &mut Frame, sight: &Sight, view: &View) {
        let (picker, content) = (&self.picker, *frame.content());
        let mut queued = [0u8; pockstep_strategy::MAX_KINDS];
        for maker in self.makers(sight, picker.building()) {
            maker.queue().iter().for_each(|kind| queued[usize::from(kind.0) % queued.len()] += 1);
        }
        frame.panel(AREA);
        let colours = [Owner::NOBODY, self.owner].map(|owner| view.colours(&content, owner));
        for (index, &item) in picker.items.iter().enumerate() {
            let (x, at) = (picker.x(index), (picker.x(index), ICONS_Y));
            let Item::Kind(kind) = item else {
                frame.sprite(item.look(&content, sight, view).0, at).on_top();
                continue;
            };
            let colours = colours[usize::from(sight.can_afford(kind).is_ok())];
            frame.sprite(view.icon(kind), at).palette(colours).on_top();
            if let count @ 1.. = queued[usize::from(kind.0) % queued.len()] {
                frame.text(format_args!("{count}"), (x, ICONS_Y - 16)).centred().ink(Ink::Gold);
            }
        }
        let current = Point::new(picker.x(picker.index.into()), ICONS_Y);
        draw_box(frame, current - Point::new_equal(10), current + Point::new_equal(10));

        let Some(item) = picker.current() else { return };
        let (_, title, about) = item.look(&content, sight, view);
        frame.text(title, (8, 129)).ink(Ink::Gold);
        let mut notice = self.notices.notice().filter(|notice| !matches!(notice, Notice::Stop(_)));
        if let Item::Kind(kind) = item {
            let (cost, verdict) = (sight.kinds().stats(kind).cost, sight.can_afford(kind));
            let ink = if verdict == Err(Refusal::Ore) { Ink::Red } else { Ink::White };
            frame.sprite(art::HUD_ORE, (206, 135)).on_top();
            frame.text(format_args!("{cost}"), (213, 129)).ink(ink);
            if queued[usize::from(kind.0) % queued.len()] > 0 {
                frame.text(text::TAKE_BACK, (194, 129)).right().ink(Ink::Blue);
            }
            if let Err(refusal @ (Refusal::Needs(_) | Refusal::Researched)) = verdict {
                notice = Some(Notice::Refused(refusal));
            }
        }
        match notice {
            Some(notice) => notice.draw(frame, sight, Point::new(8, 142)),
            None => _ = frame.text(about, (8, 142)),
        }
    }
}
