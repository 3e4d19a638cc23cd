//! Small pictures that are kept and shown as a piece of text is.

use embedded_graphics::geometry::Point;

use super::PALETTE;
use super::memory::{END, Piece, first_tile};
use crate::target::SPRITE_TILES_AT;
use crate::video::{Canvas, Frame, Key, Limit, TILE_WORDS};

impl Frame<'_> {
    /// Shows 32x16 pixels over everything, last in a frame. `paint` is called only when `key` is new.
    pub(crate) fn badge(&mut self, key: Key, at: Point, paint: &dyn Fn(&mut Canvas)) {
        let known = self.caches.text.find(key).map(|block| block.first);
        match known.or_else(|| self.add_badge(key, paint)) {
            Some(slot) => self.last_text_piece(at, first_tile(slot), 4, PALETTE),
            None => self.limits.add(Limit::Text),
        }
    }

    fn add_badge(&mut self, key: Key, paint: &dyn Fn(&mut Canvas)) -> Option<u8> {
        let memory = Some(&mut self.caches.text).filter(|memory| memory.has_room_for_text())?;
        let slot = memory.add_piece(Piece { x: 0, y: 0, columns: 4, next: END })?;
        memory.add_text(key, slot, true);
        let tiles =
            self.port.stage(SPRITE_TILES_AT + first_tile(slot) * TILE_WORDS, 8 * TILE_WORDS);
        paint(&mut Canvas::new(tiles, 4, 2));
        Some(slot)
    }
}
