//! The pause menu.

use pockstep::heapless::Vec;
use pockstep::input::Mouse;
use pockstep::peers::Peers;
use pockstep::prelude::*;
use pockstep::ui::{Answer, Confirm, Cue, Menu, Row};

use super::{Phase, Play};
use crate::Screen;
use crate::art::text;
use crate::screens::Help;
use crate::words::{Clock, draw_speech};

const AREA: Cells = Cells::new(6, 6, 18, 13);

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) enum Choice {
    Resume,
    Plan,
    Save,
    Edit,
    Help,
    Restart,
    Quit,
}

#[derive(State)]
pub(crate) struct Pause {
    /// Who has paused, and works the menu.
    seat: u8,
    /// Nothing is saved in a match across machines, and nobody is kept waiting for a planner.
    has_peers: bool,
    menu: Menu,
    mouse: Mouse,
    asking: Option<(Screen, Confirm)>,
    help: Option<Help>,
    age: Ticks,
}

impl Play {
    pub(super) fn open_pause(&mut self, tick: &mut Tick, seat: usize) {
        self.phase = Phase::Paused;
        self.pause =
            Pause { seat: seat as u8, has_peers: tick.peers() != Peers::NONE, ..Pause::BLANK };
        tick.stop_effects();
        Cue::Choose.play(tick);
    }

    fn choices(&self) -> Vec<(Choice, TextId), 8> {
        let is_alone = !self.pause.has_peers && !self.plan.is_watched();
        let choices = [
            (Choice::Resume, text::RESUME),
            (Choice::Plan, text::PLAN),
            (Choice::Save, text::SAVE),
            (Choice::Edit, text::EDIT_MAP),
            (Choice::Help, text::HELP),
            (Choice::Restart, text::RESTART),
            (Choice::Quit, text::QUIT),
        ];
        let is_offered = |choice| match choice {
            Choice::Plan | Choice::Save => is_alone,
            Choice::Help => self.pause.seat == 0,
            Choice::Edit => !self.pause.has_peers && !self.plan.is_taped,
            _ => true,
        };
        choices.into_iter().filter(|choice| is_offered(choice.0)).collect()
    }

    /// The row that the menu's cursor is on.
    pub(crate) fn pause_choice(&self) -> Option<Choice> {
        self.choices().get(self.pause.menu.row()).map(|choice| choice.0)
    }

    fn pause_rows(&self) -> Vec<Row<'static, Choice>, 8> {
        self.choices().into_iter().map(|(choice, label)| Row::action(choice, label)).collect()
    }

    pub(super) fn update_pause(&mut self, tick: &mut Tick) -> Option<Screen> {
        let (rows, pause) = (self.pause_rows(), &mut self.pause);
        pause.age.count_up();
        let seat = tick.peers().stand_in(pause.seat.into());
        pause.mouse.advance(tick.pointer(seat));
        if self.keeper.is_packing() {
            self.keeper.pack(tick, &mut self.war);
        } else if let Some(help) = &mut pause.help {
            if help.update(tick, &pause.mouse) {
                (pause.help, pause.age) = (None, Ticks::ZERO);
            }
        } else if let Some((screen, confirm)) = &mut pause.asking {
            if confirm.update(tick, seat)? {
                return Some(*screen);
            }
            pause.asking = None;
        } else {
            let pressed = pause.menu.update(tick, seat, &rows);
            match pressed.or_else(|| pause.menu.point(tick, &pause.mouse, AREA, &rows))? {
                Answer::Chose(Choice::Plan) => self.phase = Phase::Planning,
                Answer::Chose(Choice::Save) => {
                    self.keeper.start(
                        tick,
                        &mut self.war,
                        self.plan,
                        self.desks[0].cursor.at.into(),
                    );
                }
                Answer::Chose(Choice::Edit) => {
                    self.editor.open(tick);
                    self.phase = Phase::Editing;
                }
                Answer::Chose(Choice::Help) => pause.help = Some(Help::BLANK),
                Answer::Chose(Choice::Restart) => {
                    pause.asking = Some((Screen::Retry, Confirm::BLANK))
                }
                Answer::Chose(Choice::Quit) if self.keeper.is_saved(&self.war) => {
                    return Some(Screen::Title);
                }
                Answer::Chose(Choice::Quit) => pause.asking = Some((Screen::Title, Confirm::BLANK)),
                _ => self.phase = Phase::Running,
            }
        }
        None
    }

    pub(super) fn draw_pause(&self, frame: &mut Frame) {
        let pause = &self.pause;
        if let Some(help) = &pause.help {
            return help.draw(frame);
        }
        self.draw_bare(frame, 56);
        frame.tint(Colour::BLACK, Fx::ratio(3, 8));
        if let Some((_, confirm)) = &pause.asking {
            return confirm.draw(frame, text::GIVE_UP);
        }
        pause.menu.draw(frame, AREA, &self.pause_rows());
        // The words come in turn, so that no frame has them all to set.
        if pause.age >= Ticks(1) {
            frame.text(self.plan.title(frame.content()), (3, 1)).ink(Ink::Gold);
            match self.keeper.status(&self.war) {
                Some((words, ink)) => _ = frame.text(words, (WIDTH - 3, 1)).right().ink(ink),
                None => {
                    _ = frame
                        .text(format_args!("{}", Clock(self.war.battle.now())), (WIDTH - 3, 1))
                        .right()
                }
            }
        }
        if let Some(line) = self.radio.line.filter(|_| pause.age >= Ticks(2)) {
            draw_speech(frame, Cells::new(0, 2, 30, 4), line);
        }
    }
}
