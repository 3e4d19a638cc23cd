//! The bars above and below the picture: the battery, and what the X and Y buttons do.

use core::convert::Infallible;
use core::fmt::Write;

use pockstep::embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use pockstep::embedded_graphics::image::Image;
use pockstep::embedded_graphics::mono_font::MonoTextStyle;
use pockstep::embedded_graphics::mono_font::ascii::FONT_6X10;
use pockstep::embedded_graphics::pixelcolor::Rgb565;
use pockstep::embedded_graphics::pixelcolor::raw::{LittleEndian, RawU16};
use pockstep::embedded_graphics::prelude::*;
use pockstep::embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle};
use pockstep::embedded_graphics::text::{Baseline, Text};
use pockstep::heapless::String;

use super::battery::Charge;
use super::panel::{PICTURE, Panel, SIDE};

// The bars are dim, so that they do not pull the eye from the game.
const TEXT: Rgb565 = Rgb565::new(15, 32, 19);
const KEY: Rgb565 = Rgb565::new(6, 13, 9);
const KEY_TEXT: Rgb565 = Rgb565::new(26, 54, 29);
const LOW: Rgb565 = Rgb565::new(29, 16, 8);
const CHARGING: Rgb565 = Rgb565::new(10, 50, 14);
const LOW_PERCENT: u8 = 15;

/// Each marked button, and the console's button that it is.
const LEGEND: [(&str, &str); 2] = [("Y", "Start"), ("X", "R")];
const LETTER_WIDTH: i32 = FONT_6X10.character_size.width as i32;
const KEY_WIDTH: i32 = 15;

/// The battery is drawn here first, so that it changes on the panel without a flicker.
type Badge = Framebuffer<Rgb565, RawU16, LittleEndian, 60, 9, { buffer_size::<Rgb565>(60, 9) }>;
const BADGE_AT: Point = Point::new(SIDE as i32 - 68, 15);
/// A lightning bolt, five pixels wide.
const BOLT: [u8; 9] = [0x02, 0x06, 0x0C, 0x1C, 0x1F, 0x07, 0x06, 0x0C, 0x08];

/// What the bars show.
pub struct Letterbox(Charge);

impl Letterbox {
    /// Draws both bars.
    pub fn draw(panel: &mut Panel, charge: Charge) -> Self {
        let Ok(()) = draw_bars(panel);
        let Ok(()) = draw_battery(panel, charge);
        Self(charge)
    }

    /// Redraws the battery if it has changed, in under a millisecond.
    pub fn update(&mut self, panel: &mut Panel, charge: Charge) {
        if core::mem::replace(&mut self.0, charge) != charge {
            let Ok(()) = draw_battery(panel, charge);
        }
    }
}

#[inline(never)]
fn draw_bars(panel: &mut Panel) -> Result<(), Infallible> {
    const LABEL_GAP: i32 = 5;
    const ITEM_GAP: i32 = 24;
    let bar = Rectangle::new(Point::zero(), Size::new(SIDE, PICTURE.top_left.y as u32));
    let lower_bar = bar.translate(PICTURE.top_left + PICTURE.size.y_axis());
    panel.fill_solid(&bar, Rgb565::BLACK)?;
    panel.fill_solid(&lower_bar, Rgb565::BLACK)?;

    let width = |label: &str| KEY_WIDTH + LABEL_GAP + label.len() as i32 * LETTER_WIDTH + ITEM_GAP;
    let total = LEGEND.iter().map(|(_, label)| width(label)).sum::<i32>() - ITEM_GAP;
    let mut at = lower_bar.center() - Point::new(total / 2 - 1, KEY_WIDTH / 2);
    for (key, label) in LEGEND {
        Circle::new(at, KEY_WIDTH as u32)
            .into_styled(PrimitiveStyle::with_fill(KEY))
            .draw(panel)?;
        write(panel, key, at + Point::new(5, 3), KEY_TEXT)?;
        write(panel, label, at + Point::new(KEY_WIDTH + LABEL_GAP, 3), TEXT)?;
        at.x += width(label);
    }
    Ok(())
}

#[inline(never)]
fn draw_battery(panel: &mut Panel, charge: Charge) -> Result<(), Infallible> {
    let ink = match charge {
        Charge { is_charging: true, .. } => CHARGING,
        Charge { percent: ..=LOW_PERCENT, .. } => LOW,
        _ => TEXT,
    };
    let (mut badge, mut figure) = (Badge::new(), String::<4>::new());
    _ = write!(figure, "{}%", charge.percent);
    let left = 31 - figure.len() as i32 * LETTER_WIDTH;
    write(&mut badge, &figure, Point::new(left, 0), ink)?;
    if charge.is_charging {
        let dots = Rectangle::new(Point::zero(), Size::new(5, 9)).points();
        let lit = dots.filter(|dot| BOLT[dot.y as usize] << dot.x & 0x10 != 0);
        badge.draw_iter(lit.map(|dot| Pixel(dot + Point::new(left - 7, 0), ink)))?;
    }
    // The case, its hollow, its terminal and its charge.
    let level = u32::from(charge.percent) / 5;
    let black = Rgb565::BLACK;
    for (x, width, height, colour) in
        [(34, 24, 9, TEXT), (35, 22, 7, black), (58, 2, 3, TEXT), (36, level, 5, ink)]
    {
        let corner = Point::new(x, (9 - height as i32) / 2);
        badge.fill_solid(&Rectangle::new(corner, Size::new(width, height)), colour)?;
    }
    Image::new(&badge.as_image(), BADGE_AT).draw(panel)
}

fn write<D>(target: &mut D, text: &str, corner: Point, ink: Rgb565) -> Result<(), Infallible>
where
    D: DrawTarget<Color = Rgb565, Error = Infallible>,
{
    let style = MonoTextStyle::new(&FONT_6X10, ink);
    Text::with_baseline(text, corner, style, Baseline::Top).draw(target).map(drop)
}
