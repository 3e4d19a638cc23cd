//! The picture hardware as its manuals describe it: one pixel at a time, with no thought of speed.

use pockstep::target::{LINE_CYCLES, SPRITE_TILES_AT, Screen};

const SIZES: [[(i32, i32); 4]; 3] = [
    [(8, 8), (16, 16), (32, 32), (64, 64)],
    [(16, 8), (32, 8), (32, 16), (64, 32)],
    [(8, 16), (8, 32), (16, 32), (32, 64)],
];

pub struct Model<'a> {
    pub screen: &'a Screen,
    pub memory: &'a [u32],
}

/// What one layer, or all the sprites together, offer at a place.
struct Dot {
    colour: u16,
    priority: u32,
    is_blended: bool,
}

/// An entry of the sprite table, taken apart.
pub struct Sprite {
    attributes: [u32; 3],
    size: (i32, i32),
    drawn_size: (i32, i32),
    has_matrix: bool,
}

fn bits(value: u32, first: u32, count: u32) -> u32 {
    value >> first & ((1 << count) - 1)
}

fn half(words: &[u32], index: u32) -> u32 {
    bits(words[index as usize / 2], index % 2 * 16, 16)
}

impl Model<'_> {
    /// The sprites that line `y` crosses and has the time for, and whether it had time for all.
    pub fn sprites_on(&self, y: i32) -> (Vec<Sprite>, bool) {
        let (mut sprites, mut spent_cycles) = (Vec::new(), 0);
        for &[first, second] in &self.screen.sprites[..self.screen.sprite_count.into()] {
            let size = SIZES[bits(first, 14, 2) as usize][bits(first, 30, 2) as usize];
            let (has_matrix, scale) = (bits(first, 8, 1) == 1, 1 + bits(first, 9, 1) as i32);
            let (width, height) = (size.0 * scale, size.1 * scale);
            let is_on = bits(self.screen.control.into(), 12, 1) == 1 && (has_matrix || scale == 1);
            if is_on && (y - bits(first, 0, 8) as i32).rem_euclid(256) < height {
                if spent_cycles >= LINE_CYCLES as i32 {
                    return (sprites, false);
                }
                spent_cycles += if has_matrix { 10 + 2 * width } else { width };
                let attributes = [bits(first, 0, 16), bits(first, 16, 16), bits(second, 0, 16)];
                sprites.push(Sprite { attributes, size, drawn_size: (width, height), has_matrix });
            }
        }
        (sprites, true)
    }

    pub fn pixel(&self, sprites: &[Sprite], x: i32, y: i32) -> u16 {
        let mut dots = Vec::with_capacity(6);
        dots.extend(sprites.iter().find_map(|sprite| self.sprite_dot(sprite, x, y)));
        dots.extend((0..4).filter_map(|layer| self.layer_dot(layer, x as u32, y as u32)));
        dots.push(Dot { colour: self.colour(0, 0), priority: 4, is_blended: false });
        dots.sort_by_key(|dot| dot.priority);
        if !dots[0].is_blended || self.screen.blend >> 8 == 0 {
            return dots[0].colour;
        }
        let [top, bottom] = self.screen.weights.to_le_bytes().map(u16::from);
        let channel = |shift: u16| {
            let (a, b) = (dots[0].colour >> shift & 31, dots[1].colour >> shift & 31);
            ((a * top + b * bottom) >> 4).min(31) << shift
        };
        channel(0) | channel(5) | channel(10)
    }

    fn colour(&self, palette: u32, index: u32) -> u16 {
        half(&self.screen.palettes[palette as usize], index) as u16 & 0x7FFF
    }

    fn index(&self, tile_at: usize, x: u32, y: u32) -> Option<u32> {
        Some(bits(self.memory[tile_at + y as usize % 8], x % 8 * 4, 4)).filter(|&index| index != 0)
    }

    fn layer_dot(&self, layer: u32, x: u32, y: u32) -> Option<Dot> {
        let screen = self.screen;
        if bits(screen.control.into(), 8 + layer, 1) == 0 {
            return None;
        }
        let control = u32::from(screen.layers[layer as usize]);
        let [mut left, top] = screen.scroll[layer as usize];
        if screen.line_layer == Some(layer as u8) {
            left = screen.lines[y as usize];
        }
        let width = 256 << bits(control, 14, 1);
        let (x, y) = ((x + u32::from(left)) % width, (y + u32::from(top)) % 256);
        let block = bits(control, 8, 5) + x / 256;
        let cell = half(self.memory, block * 1024 + y / 8 * 32 + x % 256 / 8);
        let tile_at = (bits(control, 2, 2) * 4096 + bits(cell, 0, 10) * 8) as usize;
        if tile_at >= SPRITE_TILES_AT {
            return None;
        }
        let index =
            self.index(tile_at, x ^ (7 * bits(cell, 10, 1)), y ^ (7 * bits(cell, 11, 1)))?;
        let blend = u32::from(screen.blend);
        let is_blended = bits(blend, 6, 2) == 1 && bits(blend, layer, 1) == 1;
        Some(Dot { colour: self.colour(cell >> 12, index), priority: layer, is_blended })
    }

    fn sprite_dot(&self, sprite: &Sprite, x: i32, y: i32) -> Option<Dot> {
        let ([first, second, third], (width, height)) = (sprite.attributes, sprite.size);
        let mut u = (x - bits(second, 0, 9) as i32).rem_euclid(512);
        let mut v = (y - bits(first, 0, 8) as i32).rem_euclid(256);
        if u >= sprite.drawn_size.0 {
            return None;
        }
        if sprite.has_matrix {
            let entries = &self.screen.sprites[bits(second, 9, 5) as usize * 4..];
            let [a, b, c, d] = [0, 1, 2, 3].map(|n| i32::from((entries[n][1] >> 16) as i16));
            let (dx, dy) = (u - sprite.drawn_size.0 / 2, v - sprite.drawn_size.1 / 2);
            (u, v) = (((a * dx + b * dy) >> 8) + width / 2, ((c * dx + d * dy) >> 8) + height / 2);
        } else {
            u = if bits(second, 12, 1) == 1 { width - 1 - u } else { u };
            v = if bits(second, 13, 1) == 1 { height - 1 - v } else { v };
        }
        if !(0..width).contains(&u) || !(0..height).contains(&v) {
            return None;
        }
        let tile = (bits(third, 0, 10) + (v / 8 * (width / 8) + u / 8) as u32) % 1024;
        let index = self.index(SPRITE_TILES_AT + tile as usize * 8, u as u32, v as u32)?;
        Some(Dot {
            colour: self.colour(16 + (third >> 12), index),
            priority: bits(third, 10, 2),
            is_blended: bits(first, 10, 2) == 1,
        })
    }
}
