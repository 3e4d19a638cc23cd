//! A battle on the screen: loading it, playing it from the desks, pausing it, and its end.

mod pause;
mod radio;
mod saving;
mod seats;

pub(crate) use pause::Choice;
use pause::Pause;
use pockstep::peers::PerPeer;
use pockstep::prelude::*;
use pockstep::state::Malformed;
use pockstep::table::Name;
use pockstep::ui::Cue;
use pockstep_strategy::Owner;
use pockstep_strategy::ai::Lessons;
use pockstep_strategy::view::{Scene, View};
use radio::Radio;
pub(crate) use saving::Keeper;

use crate::Screen;
use crate::art::{self, text};
use crate::desk::{Context, Desk};
use crate::editor::{Bench, Editor};
use crate::plan::Plan;
use crate::war::{SIDE_PX, War};

/// A battle runs for this long before it shows: its script places the armies, and the fog lifts.
const WARM_UP_TICKS: u8 = 28;
/// How long the battle goes on behind its verdict.
const VERDICT_TICKS: Ticks = Ticks::seconds(3);
/// The music calms down when the player has not been hit for this long.
const CALM_TICKS: u32 = 20 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Phase {
    Loading,
    Seating,
    WarmingUp(u8),
    Running,
    /// The battle stands still, but takes orders.
    Planning,
    Paused,
    Editing,
    Over {
        outcome: Outcome,
        age: Ticks,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Outcome {
    Defeat,
    Victory,
    /// A spectator's battle has ended.
    Settled,
}

impl Outcome {
    pub(crate) fn heading(self) -> (TextId, Ink) {
        match self {
            Self::Defeat => (text::DEFEAT, Ink::Red),
            Self::Victory => (text::VICTORY, Ink::Gold),
            Self::Settled => (text::BATTLE_OVER, Ink::Blue),
        }
    }
}

#[derive(State)]
pub(crate) struct Play {
    pub(crate) plan: Plan,
    pub(crate) phase: Phase,
    pub(crate) war: War,
    /// One of each for every machine of a skirmish. In any other battle, all look over the first's.
    views: PerPeer<View>,
    pub(crate) desks: PerPeer<Desk>,
    radio: Radio,
    pub(crate) pause: Pause,
    pub(crate) keeper: Keeper,
    pub(crate) editor: Editor,
}

impl Play {
    /// Starts to load a new battle.
    pub(crate) fn begin(&mut self, tick: &mut Tick, plan: Plan, lessons: Lessons) {
        (self.plan, self.phase) = (plan, Phase::Loading);
        self.war.begin(plan.venue.stage(tick.content()), plan.sides, tick.random().bits(), lessons);
        if let Some(map) = plan.map {
            self.war.use_map(map.slot);
        }
        self.editor.reset();
        if plan.has_armies {
            self.war.mission.board.note(Name::of("armies"));
        }
        self.radio.reset();
        self.keeper.forget();
    }

    /// Loads a little more, and tells whether the battle can be shown. Only a saved one, or a
    /// stored map, can fail.
    pub(crate) fn load(&mut self, tick: &mut Tick) -> Result<bool, Malformed> {
        self.phase = match self.phase {
            Phase::Loading if !self.war.is_ready() => {
                self.war.advance(tick);
                Phase::Loading
            }
            Phase::Loading if self.war.is_spoilt => return Err(Malformed),
            Phase::Loading if !self.keeper.unpack(tick, &mut self.war)? => Phase::Loading,
            Phase::Loading => Phase::Seating,
            Phase::Seating => {
                self.open_desks(tick);
                Phase::WarmingUp(0)
            }
            Phase::WarmingUp(WARM_UP_TICKS..) => Phase::Running,
            Phase::WarmingUp(ticks) => {
                self.war.advance(tick);
                self.observe(tick);
                Phase::WarmingUp(ticks + 1)
            }
            phase => phase,
        };
        Ok(self.phase == Phase::Running)
    }

    pub(crate) fn update(&mut self, tick: &mut Tick) -> Option<Screen> {
        let starter = (0..self.desks.len()).find(|&seat| tick.pad(seat).pressed(Buttons::START));
        let is_start = starter.is_some() || tick.menu_pad(0).pressed(Buttons::START);
        self.keeper.watch_storage(tick);
        self.editor.watch_storage(tick);
        match self.phase {
            Phase::Paused => return self.update_pause(tick),
            Phase::Editing => self.edit(tick),
            Phase::Running if is_start => self.open_pause(tick, starter.unwrap_or(0)),
            Phase::Planning if is_start => {
                self.phase = Phase::Running;
                Cue::Choose.play(tick);
            }
            Phase::Planning => {
                self.observe(tick);
                self.at_each_desk(tick, Desk::update);
            }
            Phase::Over { outcome, age } => {
                self.phase = Phase::Over { outcome, age: age + Ticks(1) };
                self.advance(tick);
                return (age >= VERDICT_TICKS).then_some(Screen::Results);
            }
            _ => {
                self.fill_empty_seats(tick);
                self.at_each_desk(tick, Desk::update);
                // A handheld has no time for a large battle's tick as well as a desk's dearest
                // work. Nobody can see the battle wait for a sixtieth of a second, but with
                // several people the waits would add up.
                if !matches!(&*self.desks, [desk] if desk.is_stirred) {
                    self.advance(tick);
                }
                self.choose_music(tick);
                self.judge(tick);
            }
        }
        None
    }

    fn edit(&mut self, tick: &mut Tick) {
        let Self { war, plan, desks, .. } = self;
        let bench = &mut Bench { tick, war, plan, cursor: &mut desks[0].cursor };
        if self.editor.update(bench) {
            self.phase = Phase::Running;
        }
    }

    /// Plays a tick with nobody at the desk, and the camera on the fighting.
    pub(crate) fn parade(&mut self, tick: &mut Tick) {
        self.advance(tick);
        if let Some(alarm) = self.war.battle.player(Owner::PLAYERS[0]).alarm() {
            self.desks[0].cursor.drift_to(alarm.at.point());
        }
    }

    fn advance(&mut self, tick: &mut Tick) {
        self.war.advance(tick);
        let battle = &self.war.battle;
        for (view, desk) in self.views.iter_mut().zip(self.desks.iter()) {
            view.update(tick, &desk.scene(battle, 0), battle.events());
        }
        self.at_each_desk(tick, Desk::hear);
        self.observe(tick);
        let is_lesson = self.plan.venue.chapter(tick.content()).is_some_and(|it| it.is_lesson);
        self.radio.update(tick, &mut self.war.mission.board, is_lesson);
    }

    fn observe(&mut self, tick: &Tick) {
        pockstep::scope!("observe");
        self.desks.iter_mut().for_each(|desk| desk.observe(&self.war.battle, tick.now()));
    }

    fn at_each_desk(&mut self, tick: &mut Tick, act: fn(&mut Desk, &mut Context)) {
        let (battle, board) = (&mut self.war.battle, &mut self.war.mission.board);
        for (seat, desk) in self.desks.iter_mut().enumerate() {
            act(desk, &mut Context { tick, battle, board, seat });
        }
    }

    fn choose_music(&self, tick: &mut Tick) {
        let (battle, people) = (&self.war.battle, &Owner::PLAYERS[..self.desks.len()]);
        let mut alarms = people.iter().filter_map(|&player| battle.player(player).alarm());
        let is_fighting = alarms.any(|alarm| battle.now().0 - alarm.time.0 < CALM_TICKS);
        let tune =
            if is_fighting || self.plan.has_armies { art::BATTLE_TUNE } else { art::CALM_TUNE };
        if tick.music().playing() != Some(tune) {
            tick.music().play(tune);
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let (desk, view) = (self.desks.of(frame.viewer()), self.views.of(frame.viewer()));
        match self.phase {
            Phase::Paused => self.draw_pause(frame),
            Phase::Editing => {
                self.editor.draw(frame, &self.war.battle, view, &desk.cursor, &self.plan);
            }
            Phase::Over { outcome, .. } => {
                let (words, ink) = self.outcome_for(frame.viewer()).unwrap_or(outcome).heading();
                self.draw_bare(frame, 12);
                // Where the HUD was, so that the last blows stay in sight.
                frame.panel(Cells::new(5, 0, 20, 3));
                frame.text(words, (WIDTH / 2, 3)).heading().centred().ink(ink);
            }
            Phase::Planning => {
                desk.draw(frame, &self.war, view, 8);
                frame.panel(Cells::new(2, 2, 26, 3));
                frame.text(text::PLANNING, (WIDTH / 2, 21)).centred().ink(Ink::Blue);
            }
            _ => {
                desk.draw(frame, &self.war, view, self.radio.sprites());
                self.radio.draw(frame);
            }
        }
    }

    /// Draws a far part of the map, which loads the ground's tiles and few sprites.
    pub(crate) fn preload(&self, frame: &mut Frame) {
        let scene = self.desks[0].scene(&self.war.battle, 0);
        let far = |part: i32| (part + SIDE_PX / 2) % (SIDE_PX - WIDTH);
        let camera = Point::new(far(scene.camera.x), far(scene.camera.y));
        self.views[0].draw(frame, &Scene { camera, ..scene });
    }

    /// Draws the battle with no HUD.
    pub(crate) fn draw_bare(&self, frame: &mut Frame, spare_sprites: u8) {
        let (desk, view) = (self.desks.of(frame.viewer()), self.views.of(frame.viewer()));
        view.draw(frame, &desk.scene(&self.war.battle, spare_sprites));
        frame.camera((0, 0));
    }
}
