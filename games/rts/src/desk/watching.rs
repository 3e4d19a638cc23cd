//! A spectator's controls: anyone's fog, and what the pathfinder and the index are doing.

use pockstep::prelude::*;
use pockstep::ui::Cue;
use pockstep_strategy::Owner;
use pockstep_strategy::terrain::Terrain;
use pockstep_strategy::view::{Scene, View};

use super::{Context, Desk};
use crate::art::text;
use crate::war::Moon;

/// What is drawn over the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(super) enum Overlay {
    Nothing,
    Paths,
    Index,
}

impl Desk {
    pub(super) fn watch(&mut self, cx: &mut Context) {
        let pad = cx.pad();
        self.point(cx);
        if self.click_on_minimap(cx) {
            return;
        }
        if pad.pressed(Buttons::R) || self.mouse.cancelled() {
            let later = Owner::PLAYERS.into_iter().skip((self.owner.index() + 1) % 5);
            let mut later = later.filter(|&player| cx.battle.player(player).team().is_some());
            self.owner = later.next().unwrap_or(Owner::NOBODY);
            Cue::Choose.play(cx.tick);
        } else if self.is_accepted(cx) {
            self.overlay = match self.overlay {
                Overlay::Nothing => Overlay::Paths,
                Overlay::Paths => Overlay::Index,
                Overlay::Index => Overlay::Nothing,
            };
            Cue::Choose.play(cx.tick);
        } else if pad.pressed(Buttons::B) {
            self.open_chart(cx);
        }
    }

    pub(super) fn draw_overlay(
        &self,
        frame: &mut Frame,
        battle: &Moon,
        view: &View,
        scene: &Scene,
    ) {
        match self.overlay {
            Overlay::Nothing => {}
            Overlay::Paths => {
                view.draw_paths(frame, scene, &|trip| {
                    battle.paths.peek(battle.terrain.room(), trip)
                });
            }
            Overlay::Index => view.draw_index(frame, scene),
        }
    }

    pub(super) fn draw_spectator_keys(&self, frame: &mut Frame) {
        let next = match self.overlay {
            Overlay::Nothing => text::WATCH_PATHS,
            Overlay::Paths => text::WATCH_INDEX,
            Overlay::Index => text::WATCH_PLAIN,
        };
        frame.text(next, (3, 146));
        let side = crate::plan::COLONIES.get(self.owner.index()).copied().unwrap_or(text::EVERYONE);
        frame.text(side, (WIDTH - 3, 1)).right().ink(Ink::Gold);
    }
}
