//! What is written over a flight: health, weapon, score, hints, warnings and the pause menu.

use pockstep::prelude::*;
use pockstep::text::PALETTE;
use pockstep::video::Canvas;

use super::{Flight, Mood};
use crate::art::{self, text};

const HEALTH_BAR: Cells = Cells::new(1, 0, 8, 2);
const BOSS_BAR: Cells = Cells::new(9, 18, 13, 2);

/// A bar that is some pixels full.
#[derive(Hash)]
struct Bar {
    full_px: i32,
    width_px: i32,
    ink: Ink,
}

impl Flight {
    pub(crate) fn draw_status(&self, frame: &mut Frame, best: u32) {
        let ship = frame.content().table(art::SHIP);
        let ink = match self.player.health {
            _ if self.player.is_below(34, ship) => Ink::Red,
            health if health < ship.health => Ink::Gold,
            _ => Ink::Green,
        };
        frame.sprite(art::HEART, (7, 8)).on_top();
        draw_bar(frame, HEALTH_BAR, self.player.health, ship.health, ink);
        for level in 0..ship.weapon.len() as u8 {
            let is_reached = level <= self.player.weapon;
            frame
                .sprite(art::PIP, (80 + 6 * i32::from(level), 8))
                .frame(is_reached.into())
                .on_top();
        }
        let score = self.score.tally.score;
        let ink = if score > best { Ink::Gold } else { Ink::White };
        frame.text(format_args!("{score:07}"), (WIDTH - 4, 1)).right().ink(ink);

        if let Some(boss) = self.boss.as_ref().filter(|boss| boss.mood.state() != Mood::BreakingUp)
        {
            frame.sprite(art::SKULL, BOSS_BAR.corner() + Point::new(-2, 8)).on_top();
            draw_bar(frame, BOSS_BAR, boss.health, boss.full_health, Ink::Red);
        }
        if !self.is_paused() {
            self.score.draw_notes(frame);
            self.draw_message(frame);
        }
        self.pause.draw(frame);
    }

    fn draw_message(&self, frame: &mut Frame) {
        if self.waves.is_warning() {
            let is_dim = frame.settings().flashing && self.clock.blink(16);
            let ink = if is_dim { Ink::Gold } else { Ink::Red };
            frame.text(text::WARNING, (WIDTH / 2, 52)).heading().centred().ink(ink);
            frame.text(text::WARNING_DETAIL, (WIDTH / 2, 70)).centred();
        } else if !self.player.has_fired && self.player.target().is_some() {
            frame.text(text::HINT_FIRE, (WIDTH / 2, 40)).centred().ink(Ink::Blue);
        }
    }
}

fn draw_bar(frame: &mut Frame, area: Cells, value: u16, most: u16, ink: Ink) {
    let width_px = area.size().x - 8;
    // Rounded up, so that it is empty only at nothing.
    let full_px = (u32::from(value) * width_px as u32).div_ceil(most.max(1).into()) as i32;
    frame.canvas(Layer::Front, area, PALETTE, &Bar { full_px, width_px, ink }, paint_bar);
}

fn paint_bar(canvas: &mut Canvas, &Bar { full_px, width_px, ink }: &Bar) {
    canvas.fill(5, 5, width_px + 2, 6, Ink::Grey.into());
    canvas.fill(6, 6, width_px, 4, Ink::Shadow.into());
    canvas.fill(6, 6, full_px, 4, ink.into());
    canvas.fill(6, 6, full_px, 1, Ink::White.into());
}
