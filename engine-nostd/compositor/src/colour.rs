//! Colours. All painting is in RGB565, which is what panels take.

use pockstep::hot;

/// Sixteen RGB565 colours, of which the first is clear.
pub(crate) type Palette = [u16; 16];

/// A panel's form of a console colour: red in the high bits, and green widened to six.
#[inline(always)]
pub const fn to_rgb565(rgb555: u16) -> u16 {
    widen_green(rgb555 << 11 | (rgb555 & 0x03E0) << 1 | rgb555 >> 10 & 31)
}

/// The console colour that [`to_rgb565`] was given.
#[inline(always)]
pub const fn to_rgb555(rgb565: u16) -> u16 {
    rgb565 >> 11 | rgb565 >> 1 & 0x03E0 | (rgb565 & 31) << 10
}

/// Repeats green's top bit as its sixth, so that white is white.
#[inline(always)]
const fn widen_green(colour: u16) -> u16 {
    colour | colour >> 5 & 0x20
}

#[hot]
pub(crate) fn convert(from: &[[u32; 8]; 32], to: &mut [Palette; 32]) {
    let pairs = to.as_flattened_mut().as_chunks_mut().0;
    for (pair, &word) in pairs.iter_mut().zip(from.as_flattened()) {
        *pair = [to_rgb565(word as u16), to_rgb565((word >> 16) as u16)];
    }
}

/// The shares, in sixteenths, of the two colours that are blended.
#[derive(Clone, Copy)]
pub(crate) struct Weights {
    top: u32,
    bottom: u32,
}

/// The lowest bit of blue, red and green when a colour is spread over a word. Each channel has ten
/// bits of room there, so one multiplication scales all three.
const ONES: u32 = 1 | 1 << 11 | 1 << 22;
const CHANNELS: u32 = 31 * ONES;

impl Weights {
    /// The weights in a BLDALPHA register.
    pub(crate) fn new(register: u16) -> Self {
        let [top, bottom] = register.to_le_bytes().map(|weight| u32::from(weight & 31).min(16));
        Self { top, bottom }
    }

    /// `min(31, (a * wa + b * wb) >> 4)` in each channel.
    #[inline(always)]
    pub(crate) fn mix(self, top: u16, bottom: u16) -> u16 {
        let spread = |colour: u16| (u32::from(colour) * 0x1_0001) & CHANNELS;
        let sum = (spread(top) * self.top + spread(bottom) * self.bottom) >> 4;
        let too_bright = sum & (32 * ONES);
        let mixed = (sum | (too_bright - (too_bright >> 5))) & CHANNELS;
        widen_green((mixed | mixed >> 16) as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_survives_the_trip_to_a_panel() {
        assert!((0..0x8000).all(|colour| to_rgb555(to_rgb565(colour)) == colour));
        assert_eq!([31, 31 << 5, 31 << 10, 0x7FFF].map(to_rgb565), [0xF800, 0x07E0, 31, 0xFFFF]);
    }

    #[test]
    fn every_pair_of_greys_mixes_by_the_formula_at_every_weight() {
        let grey = |level: u16| to_rgb565(level * 0x421);
        for (top, bottom) in (0..17 * 17).map(|pair| (pair / 17, pair % 17)) {
            let weights = Weights::new(top | bottom << 8);
            for (a, b) in (0..32 * 32).map(|pair| (pair / 32, pair % 32)) {
                let expected = ((a * top + b * bottom) >> 4).min(31);
                assert_eq!(weights.mix(grey(a), grey(b)), grey(expected));
            }
        }
    }
}
