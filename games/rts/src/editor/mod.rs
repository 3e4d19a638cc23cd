//! The editor, which works on the battle itself while that stands still: see docs/moongate-editor.md.
//!
//! `toolbox.rs` chooses a tool, `hand.rs` uses it, and `scribe.rs` saves the result in `library.rs`.

mod draw;
mod hand;
pub mod library;
mod scribe;
mod toolbox;

use hand::Hand;
use library::Library;
use pockstep::heapless::{String, Vec};
use pockstep::input::Mouse;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Cue, Menu, NameEntry, Row};
use pockstep_strategy::edit::{Draft, Editable, MAX_PIECES, MapName, Objection, Piece};
use pockstep_strategy::mission::HOMES;
use pockstep_strategy::{Owner, Role};
use scribe::Scribe;
use toolbox::Toolbox;

use crate::art::{self, text};
use crate::desk::Cursor;
use crate::plan::Plan;
use crate::screens::answer;
use crate::war::{Side, War};

const MENU_AREA: Cells = Cells::new(6, 6, 18, 8);
const QUESTION_AREA: Cells = Cells::new(3, 8, 24, 10);
/// The bottom bar has three buttons for a mouse.
const BUTTON_PX: Point = Point::new(WIDTH / 3, 14);
const NOTICE_TICKS: u8 = 100;
const PIECES_READ_A_TICK: usize = 12;
/// The limit of a player whom the editor brings into the battle.
const NEWCOMER_UNITS: u16 = 44;

/// What the buttons mean just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Panel {
    /// It is reading the map's pieces from this one on.
    Opening(u8),
    None,
    Toolbox,
    Menu(Menu),
    Naming(NameEntry<{ MapName::LETTERS }>),
    /// Storage is full.
    Asking(Menu),
    /// It waits for the survey and the save.
    Closing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Errand {
    Close,
    Stay,
    Rename,
    Save,
}

/// What the editor works on during a tick.
pub(crate) struct Bench<'a, 't> {
    pub(crate) tick: &'a mut Tick<'t>,
    pub(crate) war: &'a mut War,
    pub(crate) plan: &'a mut Plan,
    pub(crate) cursor: &'a mut Cursor,
}

/// A blank one has read nothing, as a new battle needs.
#[derive(State)]
pub(crate) struct Editor {
    pub(crate) panel: Panel,
    /// How long the panel has shown.
    age: Ticks,
    mouse: Mouse,
    pub(crate) draft: Draft,
    toolbox: Toolbox,
    hand: Hand,
    scribe: Scribe,
    library: Library,
    notice: Option<(TextId, u8)>,
}

impl Editor {
    pub(crate) fn open(&mut self, tick: &Tick) {
        self.show(Panel::None);
        if self.draft.cover.name == MapName::BLANK {
            self.show(Panel::Opening(0));
            self.toolbox.furnish();
        }
        self.library.read(tick);
        self.draft.forget();
        self.hand.reset();
        // A button that is still down from the pause menu is no click.
        self.mouse.advance(tick.pointer(0));
    }

    /// Listens for a failure of storage, which may come after it has closed.
    pub(crate) fn watch_storage(&mut self, tick: &Tick) {
        self.scribe.watch_storage(tick);
    }

    fn show(&mut self, panel: Panel) {
        (self.panel, self.age, self.notice) = (panel, Ticks::ZERO, None);
    }

    /// Tells whether it has closed.
    pub(crate) fn update(&mut self, bench: &mut Bench) -> bool {
        self.mouse.advance(bench.tick.pointer(0));
        self.age.count_up();
        self.notice = self.notice.and_then(|(words, left)| Some((words, left.checked_sub(1)?)));
        let tick = &mut *bench.tick;
        match &mut self.panel {
            &mut Panel::Opening(first) => self.read_pieces(bench, first.into()),
            Panel::None => self.work(bench),
            Panel::Toolbox => {
                if self.toolbox.update(bench, &self.mouse, &mut self.draft) {
                    self.show(Panel::None);
                }
            }
            Panel::Menu(menu) => {
                let rows = errands(&self.scribe);
                if let Some(answer) = answer(menu, tick, &self.mouse, MENU_AREA, &rows) {
                    self.run_errand(answer);
                }
            }
            Panel::Naming(entry) => {
                if entry.update(tick, 0) || self.mouse.clicked().is_some() {
                    let name = MapName::new(&entry.name());
                    self.rename(bench, name);
                }
            }
            Panel::Asking(menu) => {
                let rows = victims(&self.library, bench.plan);
                let Some(answer) = answer(menu, tick, &self.mouse, QUESTION_AREA, &rows) else {
                    return false;
                };
                drop(rows);
                self.scribe.hear(if let Answer::Chose(slot) = answer { slot } else { None });
                self.show(Panel::None);
            }
            Panel::Closing => {}
        }
        self.tidy(bench)
    }

    /// Does one of the jobs that edits leave behind, unless this tick has had an edit. Tells
    /// whether the editor has closed.
    fn tidy(&mut self, bench: &mut Bench) -> bool {
        if core::mem::take(&mut self.draft.is_changed) {
            self.notice = None;
            self.scribe.postpone();
            self.hand.look_again();
            seat_players(bench);
            return false;
        }
        if !self.draft.settle(&mut bench.war.battle.terrain) || self.age == Ticks::ZERO {
            return false;
        }
        if self.hand.is_busy() {
            self.scribe.interrupt();
        } else if self.scribe.advance(bench, &self.draft, self.panel == Panel::Closing) {
            self.library.read(bench.tick);
            self.show(Panel::Asking(Menu::BLANK));
            Cue::Refuse.play(bench.tick);
        }
        self.panel == Panel::Closing && !self.scribe.is_due()
    }

    fn work(&mut self, bench: &mut Bench) {
        let pad = bench.tick.pad(0);
        let bar = self.mouse.clicked().filter(|at| at.y >= HEIGHT - BUTTON_PX.y);
        let is_pressed = |button, place| {
            pad.pressed(button) || bar.is_some_and(|at| at.x / BUTTON_PX.x == place)
        };
        bench.cursor.follow(pad, &self.mouse);
        if self.hand.is_busy() {
            let outcome = self.hand.carry_on(bench, &self.mouse, &self.toolbox, &mut self.draft);
            self.report(bench.tick, outcome);
        } else if is_pressed(Buttons::R, 0) || self.mouse.cancelled() {
            self.show(Panel::Toolbox);
            Cue::Choose.play(bench.tick);
        } else if is_pressed(Buttons::B, 1) {
            if !self.draft.can_undo() {
                return self.refuse(bench.tick, text::EDIT_NO_UNDO);
            }
            self.draft.undo(&mut bench.war.battle);
            Cue::Back.play(bench.tick);
        } else if is_pressed(Buttons::START, 2) {
            self.show(Panel::Menu(Menu::BLANK));
            Cue::Choose.play(bench.tick);
        } else {
            self.hand.hover(bench, &self.toolbox, &self.draft);
            if pad.pressed(Buttons::A) || self.mouse.clicked().is_some() {
                let outcome = self.hand.press(bench, &self.toolbox, &mut self.draft);
                self.report(bench.tick, outcome);
            }
        }
    }

    fn report(&mut self, tick: &mut Tick, outcome: Result<(), Option<Objection>>) {
        let words = match outcome {
            Ok(()) => return,
            Err(None) => text::EDIT_NOTHING,
            Err(Some(Objection::Blocked)) => text::EDIT_BLOCKED,
            Err(Some(Objection::Full)) => text::EDIT_FULL,
            Err(Some(Objection::OverLimit)) => text::NO_ROOM,
            Err(Some(Objection::Neutral)) => text::EDIT_NEUTRAL,
        };
        self.refuse(tick, words);
    }

    fn refuse(&mut self, tick: &mut Tick, words: TextId) {
        self.notice = Some((words, NOTICE_TICKS));
        tick.play(art::SFX_REFUSE);
    }

    fn run_errand(&mut self, answer: Answer<Errand>) {
        self.show(match answer {
            Answer::Chose(Errand::Close) => Panel::Closing,
            Answer::Chose(Errand::Rename) => {
                let mut letters = String::<{ MapName::LETTERS }>::new();
                _ = letters.push_str(self.draft.cover.name.as_str());
                while letters.push('.').is_ok() {}
                Panel::Naming(NameEntry::new(&letters))
            }
            _ => Panel::None,
        });
        if answer == Answer::Chose(Errand::Save) {
            self.scribe.insist();
        }
    }

    fn rename(&mut self, bench: &mut Bench, name: Option<MapName>) {
        self.library.read(bench.tick);
        match name.filter(|&name| name != self.draft.cover.name) {
            Some(name) if self.library.has(name) => {
                return self.refuse(bench.tick, text::EDIT_TAKEN);
            }
            Some(name) => (self.draft.cover.name, self.draft.is_changed) = (name, true),
            None => {}
        }
        self.show(Panel::None);
    }

    /// Takes some more of the pieces from the map that the battle started on.
    fn read_pieces(&mut self, bench: &mut Bench, first: usize) {
        let (content, kinds) = (bench.tick.content(), bench.war.battle.kinds());
        let stored = bench.plan.map.and_then(|map| library::stored(bench.tick, map.slot));
        let stage = content.try_level(bench.plan.venue.stage(content));
        let piece = |index| match (&stored, &stage) {
            (Some(map), _) => map.piece(index),
            (None, stage) => Piece::of(stage.as_ref()?.units.get(index)?, kinds),
        };
        let end = MAX_PIECES.min(first + PIECES_READ_A_TICK);
        self.draft.pieces.extend((first..end).map_while(piece));
        if self.draft.pieces.len() > first {
            return self.panel = Panel::Opening(end as u8);
        }
        match stored {
            Some(map) => self.draft.cover = map.cover,
            None => self.start_cover(bench),
        }
        self.adopt_bases(bench.war);
        self.show(Panel::None);
    }

    fn start_cover(&mut self, bench: &mut Bench) {
        let (cover, war) = (&mut self.draft.cover, &bench.war);
        (cover.name, cover.tag) = (self.library.new_name(), bench.tick.cosmetic().bits() as u16);
        for (seat, player) in Owner::PLAYERS.into_iter().enumerate() {
            cover.teams[seat] = war.battle.player(player).team().unwrap_or(seat as u8);
            cover.homes[seat] = war.mission.board.place(HOMES[seat]);
        }
    }

    /// Makes pieces of the bases that the script put at the homes, so that moving one moves the home.
    fn adopt_bases(&mut self, war: &War) {
        let sight = war.battle.overview();
        for home in self.draft.cover.homes.into_iter().flatten() {
            let Some(base) = sight.nearest(home, 1, |unit| unit.role() == Role::Depot) else {
                continue;
            };
            let piece = Piece { kind: base.stats().name, at: base.at(), owner: base.owner() };
            if !self.draft.pieces.iter().any(|it| it.kind == piece.kind && it.owner == piece.owner)
            {
                _ = self.draft.pieces.push(piece);
            }
        }
    }
}

/// Keeps the plan in step with the battle's players and teams, for when it is started again.
fn seat_players(bench: &mut Bench) {
    for (side, player) in bench.plan.sides.iter_mut().zip(Owner::PLAYERS) {
        let Some(team) = bench.war.battle.player(player).team() else { continue };
        if bench.war.battle.player(player).unit_limit() == 0 {
            bench.war.battle.referee().set_unit_limit(player, NEWCOMER_UNITS);
        }
        *side = Some(Side { team, skill: side.and_then(|side| side.skill) });
    }
}

fn errands(scribe: &Scribe) -> Vec<Row<'static, Errand>, 4> {
    let rows = [
        Row::action(Errand::Close, text::EDIT_CLOSE),
        Row::action(Errand::Stay, text::EDIT_STAY),
        Row::action(Errand::Rename, text::EDIT_RENAME),
        Row::action(Errand::Save, text::EDIT_SAVE),
    ];
    rows.into_iter().take(3 + usize::from(scribe.has_given_up())).collect()
}

/// The answers to a full storage. The first, which the cursor starts on, replaces nothing.
fn victims<'a>(
    library: &'a Library,
    plan: &Plan,
) -> Vec<Row<'a, Option<u8>>, { library::SLOTS + 1 }> {
    let rows =
        library.others(plan.map).map(|map| Row::action(Some(map.slot), map.cover.name.as_str()));
    core::iter::once(Row::action(None, text::EDIT_KEEP_ALL)).chain(rows).collect()
}
