//! What is written over a flight: the ships' state, the score, hints, warnings and the pause menu.

use pockstep::prelude::*;
use pockstep::text::PALETTE;
use pockstep::video::Canvas;

use super::ship::Ship;
use super::{Flight, Mood, Phase, score};
use crate::art::{self, text};

/// Zeus has the top left of the screen, and Hera the bottom left.
const HEALTH_BARS: [Cells; 2] = [Cells::new(1, 0, 7, 2), Cells::new(1, 18, 7, 2)];
const CHAIN_BAR: Cells = Cells::new(19, 1, 4, 1);
const BOSS_BAR: Cells = Cells::new(17, 18, 12, 2);
const SCORE_PLATE: Cells = Cells::new(24, 0, 6, 2);
const NAME_TIME: Ticks = Ticks(130);

/// Ready-made, because filling a rectangle is slow on a GBA.
static PLATE_TILES: [[u32; 8]; 12] = {
    const DARK: u32 = Ink::Shadow as u32 * 0x1111_1111;
    let (top, foot) = ([DARK; 8], [DARK, DARK, DARK, DARK, DARK, DARK, 0, 0]);
    let corner = [DARK, DARK, DARK, DARK, DARK << 4, DARK << 8, 0, 0];
    [top, top, top, top, top, top, corner, foot, foot, foot, foot, foot]
};

/// A bar that is some pixels full.
#[derive(Hash)]
struct Bar {
    full_px: i32,
    width_px: i32,
    ink: Ink,
}

impl Flight {
    /// The most hardware sprites that [`draw_status`](Self::draw_status) and the shock ring take.
    pub(super) fn status_sprites(&self) -> usize {
        let ships = self.sky.ships.iter().filter(|ship| ship.has_joined());
        let panels: usize = ships.map(|ship| 3 + usize::from(ship.bombs)).sum();
        let has_words = self.sector.hint.is_some()
            || self.sector.phase.state() != Phase::Boss && self.sector.phase.age() < Ticks(400);
        let words =
            if self.is_paused() || self.is_lost() { 28 } else { 18 * usize::from(has_words) };
        9 + panels + words + 2 * self.score.note_count()
    }

    pub(crate) fn draw_status(&self, frame: &mut Frame, best: u32) {
        for (ship, area) in self.sky.ships.iter().zip(HEALTH_BARS) {
            if ship.has_joined() {
                draw_panel(frame, ship, area);
            }
        }
        frame.sprite(art::LIFE_ICON, (132, 8)).on_top();
        frame.text(digit(self.spare_ships), (138, 1));
        self.draw_chain(frame);
        let score = self.score.tally.score;
        let ink = if score > best { Ink::Gold } else { Ink::White };
        // The plate hides whatever flies under the digits.
        frame.canvas(Layer::Front, SCORE_PLATE, PALETTE, &(), |it, ()| it.copy_tiles(&PLATE_TILES));
        frame.text(digits(score).as_str(), (WIDTH - 4, 1)).right().ink(ink);

        if let Some(boss) = self.sky.boss.as_ref().filter(|it| it.mood.state() != Mood::BreakingUp)
        {
            frame.sprite(art::SKULL, BOSS_BAR.corner() + Point::new(-2, 8)).on_top();
            draw_bar(
                frame,
                BOSS_BAR,
                boss.craft.health.get().into(),
                boss.full_health.into(),
                Ink::Red,
            );
        }
        if !self.is_paused() {
            self.score.draw_notes(frame);
            self.draw_message(frame);
        }
        self.pause.draw(frame);
    }

    /// The multiplier, over a line that shrinks as the chain runs out.
    fn draw_chain(&self, frame: &mut Frame) {
        let chain = &self.score.chain;
        if chain.steps == 0 {
            return;
        }
        frame.sprite(art::CHAIN_ICON, (160, 7)).on_top();
        frame.text(times(chain.steps + 1), (166, 0)).ink(Ink::Gold);
        let time = frame.content().table(art::SCORING).chain_time;
        let length_px = 2 * (chain.left.0 * 12).div_ceil(time.0.max(1)) as i32;
        frame.canvas(Layer::Front, CHAIN_BAR, PALETTE, &length_px, |canvas, &length_px| {
            canvas.fill(4, 5, length_px, 2, Ink::Gold.into());
        });
    }

    fn draw_message(&self, frame: &mut Frame) {
        let content = *frame.content();
        let (sector, age) = (&self.sector, self.sector.phase.age());
        let rules = sector.rules(&content);
        match sector.phase.state() {
            Phase::Warning => {
                let is_dim = frame.settings().flashing && self.clock.blink(16);
                let ink = if is_dim { Ink::Gold } else { Ink::Red };
                frame.text(text::WARNING, (WIDTH / 2, 26)).heading().centred().ink(ink);
                frame.text(content.table(rules.boss).herald, (WIDTH / 2, 44)).centred();
            }
            Phase::Tally if age > Ticks(40) => {
                frame.text(text::SECTOR_CLEAR, (WIDTH / 2, 26)).heading().centred().ink(Ink::Green);
                let points = score::scaled(sector.bonus(&content), self.sky.fleet.heat.score);
                let label = if sector.has_lost_a_ship { text::BONUS } else { text::DOUBLE_BONUS };
                if age > Ticks(70) {
                    let label = content.text(label);
                    frame.text(format_args!("{label} {points}"), (WIDTH / 2, 44)).centred();
                }
            }
            // The first frames have the whole sky to load, so the words wait.
            Phase::Waves if age > Ticks(8) && age < NAME_TIME => {
                let (label, stage) = (content.text(text::SECTOR), sector.stage(&content));
                let words = format_args!("{label} {stage}");
                frame.text(words, (WIDTH / 2, 100)).centred().ink(Ink::Gold);
                frame.text(rules.name, (WIDTH / 2, 114)).heading().centred();
            }
            _ => {}
        }
        if let Some(hint) = sector.hint {
            frame.text(hint, (WIDTH / 2, 26)).centred().ink(Ink::Gold);
        }
    }
}

/// A ship's health, weapon, level and bombs.
fn draw_panel(frame: &mut Frame, ship: &Ship, area: Cells) {
    let (rules, y) = (frame.content().table(art::SHIP), area.corner().y + 8);
    let repair_percent = frame.content().table(art::PICKUPS).repair_below_percent;
    let is_failing = ship.is_failing(rules);
    // Gold says that a repair would work.
    let ink = match (is_failing, ship.is_below(repair_percent, rules)) {
        (true, _) => Ink::Red,
        (_, true) => Ink::Gold,
        _ => Ink::Green,
    };
    let beat_px = 2 * i32::from(is_failing && frame.now().blink(16));
    frame.sprite(art::HEART, (7, y - beat_px)).on_top();
    draw_bar(frame, area, ship.health.into(), rules.health.into(), ink);
    let icon = frame.content().table(ship.gun.weapon).icon;
    frame.sprite(art::WEAPON_ICON, (70, y)).frame(icon.into()).on_top();
    frame.sprite(art::PIPS, (83, y)).frame(ship.gun.level.into()).on_top();
    for bomb in 0..i32::from(ship.bombs) {
        frame.sprite(art::BOMB_ICON, (98 + 7 * bomb, y)).on_top();
    }
}

/// `score` in seven digits or more. It subtracts, because a GBA is slow to divide.
pub(super) fn digits(mut score: u32) -> pockstep::heapless::String<10> {
    const POWERS: [u32; 10] =
        [1_000_000_000, 100_000_000, 10_000_000, 1_000_000, 100_000, 10_000, 1_000, 100, 10, 1];
    let mut digits = pockstep::heapless::String::new();
    let unused = POWERS[..3].iter().take_while(|&&power| power > score).count();
    for &power in &POWERS[unused..] {
        let mut digit = b'0';
        while score >= power {
            (score, digit) = (score - power, digit + 1);
        }
        // The mask tells the compiler that it is one byte of UTF-8.
        _ = digits.push(char::from(digit & 0x7F));
    }
    digits
}

/// A number up to 9, without `format_args!`, which costs more at every frame.
fn digit(number: u8) -> &'static str {
    const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    DIGITS[usize::from(number.min(9))]
}

/// The same, as a multiplier.
fn times(number: u8) -> &'static str {
    const TIMES: [&str; 10] = ["x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9"];
    TIMES[usize::from(number.min(9))]
}

fn draw_bar(frame: &mut Frame, area: Cells, value: i32, most: i32, ink: Ink) {
    let width_px = area.size().x - 8;
    // Rounded up, so that it is empty only at nothing.
    let full_px = ((value.max(0) * width_px) as u32).div_ceil(most.max(1) as u32) as i32;
    frame.canvas(Layer::Front, area, PALETTE, &Bar { full_px, width_px, ink }, paint_bar);
}

fn paint_bar(canvas: &mut Canvas, &Bar { full_px, width_px, ink }: &Bar) {
    canvas.fill(5, 5, width_px + 2, 6, Ink::Grey.into());
    canvas.fill(6, 6, width_px, 4, Ink::Shadow.into());
    canvas.fill(6, 6, full_px, 4, ink.into());
    canvas.fill(6, 6, full_px, 1, Ink::White.into());
}
