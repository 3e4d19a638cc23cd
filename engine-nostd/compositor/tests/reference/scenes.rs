//! Seeded random frames.

use pockstep::math::Random;
use pockstep::target::{MAX_SPRITES, Screen, VIDEO_WORDS};

/// Video memory with empty, sparse and solid tiles. Read as cells, it has runs of the same one.
pub fn memory(random: &mut Random) -> Vec<u32> {
    let mut words = Vec::new();
    while words.len() < VIDEO_WORDS {
        let kind = random.below(4);
        words.extend((0..8).map(|_| match kind {
            0 => 0,
            1 => random.bits() & ((random.bits() & random.bits() & 0x1111_1111) * 15),
            2 => random.bits() * random.below(2),
            _ => random.bits(),
        }));
    }
    words
}

/// Any bits at all.
pub fn noise(random: &mut Random) -> Screen {
    let mut screen = Screen::BLANK;
    screen.sprites.as_flattened_mut().fill_with(|| random.bits());
    screen.palettes.as_flattened_mut().fill_with(|| random.bits());
    let mut half = || random.bits() as u16;
    screen.lines.fill_with(&mut half);
    screen.layers.fill_with(&mut half);
    screen.scroll.as_flattened_mut().fill_with(&mut half);
    (screen.control, screen.blend, screen.weights) = (half(), half(), half());
    (screen.sprite_count, screen.line_layer) = (half() as u8, Some(half() as u8 % 8));
    screen
}

/// A frame within the part of the hardware that the engine uses.
pub fn screen(random: &mut Random) -> Screen {
    let mut screen = noise(random);
    screen.control = 0x40 | (random.bits() | random.bits()) as u16 & 0x1F00;
    screen.line_layer = screen.line_layer.filter(|&layer| layer < 4);
    for y in 1..screen.lines.len() {
        if random.below(2) == 0 {
            screen.lines[y] = screen.lines[y - 1];
        }
    }
    for (number, control) in (0..).zip(&mut screen.layers) {
        *control = *control & 0x5F0C | number;
    }
    screen.weights = (random.below(17) | random.below(17) << 8) as u16;
    let blends_layer = random.below(3) == 0;
    screen.blend = match random.below(6) {
        _ if blends_layer => 0x3F40 | 1 << random.below(4),
        0 => 0,
        _ => 0x3F40,
    };

    screen.sprite_count = random.below(MAX_SPRITES as u32 + 1) as u8;
    let mut priorities: Vec<_> = (0..screen.sprite_count).map(|_| random.below(4)).collect();
    priorities.sort_unstable();
    let (is_crowded, matrix_range) =
        (random.below(3) == 0, [2, 300, 700, 32768][random.below(4) as usize]);
    for (number, entry) in screen.sprites.iter_mut().enumerate() {
        let y = random.below(if is_crowded { 24 } else { 256 });
        let is_blended = !blends_layer && random.below(4) == 0;
        let kind = [0, 0, 0, 0, 1, 2, 3][random.below(7) as usize];
        let first = y | kind << 8 | u32::from(is_blended) << 10 | random.below(3) << 14;
        let second = ((random.below(340) + 412) % 512) | (entry[0] & 0xFE00);
        let third = entry[1] & 0xF3FF | priorities.get(number).unwrap_or(&0) << 10;
        let part = random.below(2 * matrix_range).wrapping_sub(matrix_range);
        // A matrix with zeros in it scales without turning, which takes a path of its own.
        let part = if random.below(4) == 0 { 0 } else { part };
        *entry = [first | second << 16, third | part << 16];
    }
    screen
}
