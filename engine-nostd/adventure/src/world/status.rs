//! The status bar, and a boss's health.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::text::PALETTE;
use pockstep::video::{Canvas, Pen};

use super::World;
use super::view::STATUS_PX;
use crate::tables::{Attack, or};

const ROW_HEARTS: u8 = 10;
/// The inside of a panel, in the engine's palette.
const PANEL: Pen = Pen(2);
const BOSS_BAR: Cells = Cells::new(8, 19, 14, 1);

/// What the hero's items come to. It is worked out when they change.
#[derive(State)]
pub(super) struct Gear {
    pub(super) weapon: TableId<Attack>,
    pub(super) tool: TableId<Attack>,
    weapon_icon: SpriteId,
    tool_icon: SpriteId,
    /// The money, and then the first of the other items that are counted.
    counters: Vec<(SpriteId, u16), 3>,
}

impl World {
    pub(super) fn refresh_gear(&mut self, content: &Pack) {
        let (rules, gear) = (self.rules(content), &mut self.gear);
        let (money, mut damage) = (rules.items.name(rules.money), None);
        gear.reset();
        _ = gear.counters.push((content.table(rules.money).look, self.progress.count(money)));
        let mut tool = State::BLANK;
        for (name, item, count) in self.progress.items(rules, content) {
            let weapon = content.try_table(item.weapon).map(|it| it.damage);
            if weapon > damage {
                (damage, gear.weapon, gear.weapon_icon) = (weapon, item.weapon, item.look);
            }
            if item.tool != TableId::BLANK && (or(tool, name) == name || name == self.progress.tool)
            {
                (tool, gear.tool, gear.tool_icon) = (name, item.tool, item.look);
            }
            if item.counter && name != money {
                _ = gear.counters.push((item.look, count));
            }
        }
        self.progress.tool = tool;
    }

    pub(super) fn draw_status(&self, frame: &mut Frame) {
        let (rules, gear) = (self.rules(frame.content()), &self.gear);
        frame.canvas(Layer::Front, Cells::new(0, 0, 30, 2), PALETTE, &(), |canvas, ()| {
            canvas.fill(0, 0, WIDTH, STATUS_PX - 1, PANEL);
            canvas.fill(0, STATUS_PX - 1, WIDTH, 1, Ink::Shadow.into());
        });
        let beat_px = 2 * i32::from(self.is_on_last_heart() && self.room.clock & 16 == 0);
        draw_hearts(
            frame,
            rules.looks.heart,
            Point::new(7, 8 - beat_px),
            self.progress.health,
            self.progress.max_health,
        );
        let mut x = 94;
        for &(icon, count) in &gear.counters {
            frame.sprite(icon, (x, 8)).on_top();
            let count = count.min(999);
            let digits = [count / 100, count / 10 % 10, count % 10].map(|it| b'0' + it as u8);
            let digits = &digits[usize::from(count < 100) + usize::from(count < 10)..];
            frame.text(str::from_utf8(digits).unwrap_or(""), (x + 8, 1));
            x += if x == 94 { 36 } else { 24 };
        }
        for (icon, button, x) in [(gear.tool_icon, "Ⓑ", 184), (gear.weapon_icon, "Ⓐ", 212)] {
            if icon != SpriteId::BLANK {
                frame.text(button, (x, 1)).ink(Ink::Grey);
                frame.sprite(icon, (x + 18, 8)).on_top();
            }
        }
        let boss = self.room.enemies().find(|it| it.is_boss).filter(|_| self.is_playing());
        if let Some((boss, kind)) =
            boss.and_then(|it| Some((it, frame.content().try_table(it.kind)?)))
        {
            frame.canvas(Layer::Front, BOSS_BAR, PALETTE, &(boss.health, kind.health), paint_bar);
        }
    }
}

fn paint_bar(canvas: &mut Canvas, &(health, full): &(u8, u8)) {
    let width = BOSS_BAR.size().x;
    canvas.fill(0, 0, width, 6, Ink::Shadow.into());
    canvas.fill(1, 1, width - 2, 4, Ink::Dark.into());
    canvas.fill(
        1,
        1,
        (width - 2) * i32::from(health.min(full)) / i32::from(full.max(1)),
        4,
        Ink::Red.into(),
    );
}

/// Draws a row of hearts whose first has its middle at `at`, or two rows about that line.
pub(crate) fn draw_hearts(
    frame: &mut Frame,
    heart: SpriteId,
    at: Point,
    health: u8,
    max_health: u8,
) {
    let hearts = max_health.div_ceil(2);
    let top = if hearts > ROW_HEARTS { at.y - 4 } else { at.y };
    for number in 0..hearts {
        let (column, y) =
            if number < ROW_HEARTS { (number, top) } else { (number - ROW_HEARTS, top + 7) };
        let halves = health.saturating_sub(2 * number).min(2);
        frame.sprite(heart, (at.x + 8 * i32::from(column), y)).frame(halves.into()).on_top();
    }
}
