//! The blend modes of W3C's Compositing and Blending, rounded as Aseprite rounds them.
//!
//! Floats meet only the operations that IEEE 754 defines exactly, so every host agrees.

use crate::picture::bitmap::Rgba;

/// From 0 to 1.
type Colour = [f64; 3];

/// The colour that a mode makes of the one under and the one over.
#[derive(Clone, Copy)]
pub(super) enum Mode {
    Normal,
    ByChannel(fn(i32, i32) -> i32),
    Whole(fn(Colour, Colour) -> Colour),
}

/// In the order of their numbers in a file, from normal and multiply to subtract and divide.
pub(super) const MODES: [Mode; 19] = [
    Mode::Normal,
    Mode::ByChannel(times),
    Mode::ByChannel(screen),
    Mode::ByChannel(|under, over| hard_light(over, under)),
    Mode::ByChannel(i32::min),
    Mode::ByChannel(i32::max),
    Mode::ByChannel(|under, over| divide(under, 255 - over)),
    Mode::ByChannel(|under, over| 255 - divide(255 - under, over)),
    Mode::ByChannel(hard_light),
    Mode::ByChannel(soft_light),
    Mode::ByChannel(|under, over| (under - over).abs()),
    Mode::ByChannel(|under, over| under + over - 2 * times(under, over)),
    Mode::Whole(|under, over| lit_like(saturated_like(over, under), under)),
    Mode::Whole(|under, over| lit_like(saturated_like(under, over), under)),
    Mode::Whole(|under, over| lit_like(over, under)),
    Mode::Whole(lit_like),
    Mode::ByChannel(|under, over| (under + over).min(255)),
    Mode::ByChannel(|under, over| (under - over).max(0)),
    Mode::ByChannel(divide),
];

impl Mode {
    pub(super) fn blend(self, under: Rgba, over: Rgba, opacity: u8) -> Rgba {
        let (under, mut over) = (under.map(i32::from), over.map(i32::from));
        over[3] = times(over[3], opacity.into());
        let fractions = |pixel: [i32; 4]| std::array::from_fn(|c| f64::from(pixel[c]) / 255.0);
        let [red, green, blue] = match self {
            _ if under[3] == 0 => return over.map(|part| part as u8),
            Self::Normal => return stack(under, over).map(|part| part as u8),
            Self::ByChannel(mix) => std::array::from_fn(|c| mix(under[c], over[c])),
            Self::Whole(mix) => mix(fractions(under), fractions(over)).map(|c| (c * 255.0) as i32),
        };
        // A mode counts only as far as there is something under it.
        let mixed = stack(under, [red, green, blue, over[3]]);
        let towards = |from: [i32; 4], share| -> [i32; 4] {
            std::array::from_fn(|c| from[c] + times(mixed[c] - from[c], share))
        };
        towards(towards(stack(under, over), under[3]), times(under[3], over[3])).map(|c| c as u8)
    }
}

fn stack(under: [i32; 4], over: [i32; 4]) -> [i32; 4] {
    let alpha = screen(under[3], over[3]);
    let channel = |c: usize| under[c] + (over[c] - under[c]) * over[3] / alpha;
    [channel(0), channel(1), channel(2), alpha]
}

/// The product of two fractions of 255.
pub(super) fn times(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    (product + (product >> 8)) >> 8
}

fn divide(a: i32, b: i32) -> i32 {
    if a >= b { 255 * a.signum() } else { (a * 255 + b / 2) / b }
}

fn screen(a: i32, b: i32) -> i32 {
    a + b - times(a, b)
}

fn hard_light(under: i32, over: i32) -> i32 {
    if over < 128 { times(under, 2 * over) } else { screen(under, 2 * over - 255) }
}

fn soft_light(under: i32, over: i32) -> i32 {
    let (under, strength) = (f64::from(under) / 255.0, 2.0 * (f64::from(over) / 255.0) - 1.0);
    let room = match under {
        _ if strength <= 0.0 => under * (1.0 - under),
        ..=0.25 => ((16.0 * under - 12.0) * under + 4.0) * under - under,
        _ => under.sqrt() - under,
    };
    ((under + strength * room) * 255.0 + 0.5) as i32
}

fn extremes([red, green, blue]: Colour) -> (f64, f64) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturated_like(colour: Colour, model: Colour) -> Colour {
    let ((low, high), (least, most)) = (extremes(colour), extremes(model));
    colour.map(|c| if high > low { (c - low) * (most - least) / (high - low) } else { 0.0 })
}

fn lit_like(colour: Colour, model: Colour) -> Colour {
    let light_of = |[red, green, blue]: Colour| 0.3 * red + 0.59 * green + 0.11 * blue;
    let moved = colour.map(|c| c + (light_of(model) - light_of(colour)));
    let (light, (low, high)) = (light_of(moved), extremes(moved));
    // A colour that has left the range is drawn towards grey until it is back.
    let (room, excess) = if low < 0.0 { (light, light - low) } else { (1.0 - light, high - light) };
    if low < 0.0 || high > 1.0 { moved.map(|c| light + (c - light) * room / excess) } else { moved }
}
