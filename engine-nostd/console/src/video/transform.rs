//! Sprites that are turned or scaled.

use super::format::Piece;
use super::placing::{Placer, Stamp, first_piece, next_piece, plain_stamp};
use super::sprite::{Request, style};
use super::{HEIGHT, Limit, WIDTH};
use crate::math::{Angle, Fx};
use crate::target::MAX_SPRITES;

const HAS_MATRIX: u32 = 1 << 8;
const DOUBLE_SIZE: u32 = 1 << 9;
const MATRIX_SHIFT: u32 = 25;
const FLIPS: u32 = style::FLIP_X | style::FLIP_Y;

/// The matrices of a frame. Each maps the screen to a sprite's pixels, in 256ths.
pub(super) struct Matrices(heapless::Vec<[i16; 4], 32>);

impl Matrices {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(heapless::Vec::new())
    }

    /// Writes the matrices between the entries of the sprite table, and counts them.
    pub(super) fn write(&self, table: &mut [[u32; 2]; MAX_SPRITES]) -> u8 {
        for (entry, &part) in table.iter_mut().zip(self.0.as_flattened()) {
            entry[1] = (entry[1] & 0xFFFF) | (part as u32) << 16;
        }
        self.0.len() as u8
    }

    fn find_or_add(&mut self, matrix: [i16; 4]) -> Option<usize> {
        let known = self.0.iter().position(|&other| other == matrix);
        known.or_else(|| self.0.push(matrix).ok().map(|()| self.0.len() - 1))
    }
}

/// A turn and a scale.
struct Transform {
    sin: Fx,
    cos: Fx,
    scale_256ths: i32,
    is_turned: bool,
    flips: u32,
}

impl Transform {
    fn of(request: &Request) -> Self {
        let angle = Angle(request.transform() as u16);
        Self {
            sin: angle.sin(),
            cos: angle.cos(),
            scale_256ths: (request.transform() >> 16) as i32,
            is_turned: angle != Angle::RIGHT,
            flips: request.style & FLIPS,
        }
    }

    fn matrix(&self) -> [i16; 4] {
        let (mut sin, mut cos) = (self.sin, self.cos);
        if self.scale_256ths != 256 {
            let shrink = Fx::ONE / Fx::from_bits(self.scale_256ths << 8);
            (sin, cos) = (sin * shrink, cos * shrink);
        }
        let [sin, cos] = [sin, cos].map(|part| ((part.to_bits() + 128) >> 8) as i16);
        let sign = |flip| if self.flips & flip != 0 { -1 } else { 1 };
        let (x, y) = (sign(style::FLIP_X), sign(style::FLIP_Y));
        [cos * x, sin * x, -sin * y, cos * y]
    }

    /// The box of `piece`, given its stamp without a matrix. The hardware turns a sprite about
    /// the centre of its box, so that centre is turned about the pivot here.
    fn stamp(&self, request: &Request, piece: &Piece, plain: Stamp) -> Stamp {
        let (width, height) = plain.size;
        let (x, y) = (plain.offset.0 + width / 2, plain.offset.1 + height / 2);
        let scaled = |part: Fx| ((part.to_bits() >> 8) * self.scale_256ths + 0x8000) >> 16;
        let (x, y) = (scaled(self.cos * x - self.sin * y), scaled(self.sin * x + self.cos * y));

        // A box of double size costs double the time on a line, so it is used only when needed.
        let reach_256ths = i32::from(piece.radius_px) * self.scale_256ths;
        let may_spill = self.is_turned || self.scale_256ths > 256;
        // The hardware would show a box that passes line 256 at the top of the screen.
        let would_wrap = i32::from(request.y) + y + height > 256;
        let doubled = may_spill && reach_256ths > width.min(height) * 128 && !would_wrap;
        let size = if doubled { (2 * width, 2 * height) } else { (width, height) };
        let form = piece.shape | HAS_MATRIX | if doubled { DOUBLE_SIZE } else { 0 };
        Stamp { offset: (x - size.0 / 2, y - size.1 / 2), size, form, source: 0 }
    }
}

pub(super) fn place(placer: &mut Placer, request: &Request) {
    let sheet = placer.content.item(request.look as u16);
    let transform = Transform::of(request);
    let mut matrix = None;
    let first = first_piece(sheet, request);
    for piece in core::iter::successors(first, |piece| next_piece(sheet, piece)) {
        let plain = plain_stamp(piece, request);
        let mut stamp = transform.stamp(request, piece, plain);
        let (x, y) = (i32::from(request.x) + stamp.offset.0, i32::from(request.y) + stamp.offset.1);
        if x >= WIDTH || y >= HEIGHT || x + stamp.size.0 <= 0 || y + stamp.size.1 <= 0 {
            continue;
        }
        match *matrix.get_or_insert_with(|| placer.matrices.find_or_add(transform.matrix())) {
            Some(index) => stamp.form |= (index as u32) << MATRIX_SHIFT,
            None => {
                placer.limits.add(Limit::Matrices);
                stamp = plain;
            }
        }
        placer.place_piece(request, sheet, piece, stamp);
    }
}
