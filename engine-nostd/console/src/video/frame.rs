//! The picture that a game is describing.

use embedded_graphics::geometry::Point;

use super::colour::Wash;
use super::layer::Layers;
use super::palettes::Washes;
use super::sprite::Sprites;
use super::usage::Limits;
use super::{Blend, Caches, Colour, Port, TILE_WORDS, Usage, View};
use crate::math::{Fx, Ticks};
use crate::target::{SPRITE_TILES_AT, Screen};
use crate::{Pack, Settings};

/// Sprites on, with their tiles mapped in one dimension.
const CONTROL: u16 = 1 << 12 | 1 << 6;
/// Alpha blending, over every layer, sprite and the backdrop.
const BLEND_CONTROL: u16 = 0x3F40;

/// The picture that a game is describing, 240x160 pixels, back to front.
pub struct Frame<'a> {
    pub(crate) camera: Point,
    pub(super) sprites: Sprites<'a>,
    pub(super) layers: Layers<'a>,
    pub(super) screen: &'a mut Screen,
    pub(crate) caches: &'a mut Caches,
    pub(crate) port: Port<'a>,
    pub(crate) content: Pack,
    pub(crate) limits: Limits,
    view: &'a View,
    washes: Washes,
    backdrop: Colour,
    blend: Blend,
    #[cfg(not(target_os = "none"))]
    wants_typing: bool,
}

impl<'a> Frame<'a> {
    /// The seat that is looking. Hide from it what it should not see.
    pub fn viewer(&self) -> usize {
        self.view.viewer.into()
    }

    /// The time since power-on.
    pub fn now(&self) -> Ticks {
        self.view.now
    }

    /// The game's tables, strings and masks.
    pub fn content(&self) -> &Pack {
        &self.content
    }

    /// The viewer's settings.
    pub fn settings(&self) -> Settings {
        crate::optional::records::require();
        self.view.settings
    }

    /// Puts the point `top_left` of the world at the screen's corner, for the layers, sprites and
    /// text that follow. Set it back to `(0, 0)` to draw a status bar.
    pub fn camera(&mut self, top_left: impl Into<Point>) {
        self.camera = top_left.into();
    }

    /// Moves the camera by `offset`, unless the player has turned shaking off.
    pub fn shake(&mut self, offset: impl Into<Point>) {
        if self.settings().shake {
            self.camera += offset.into();
        }
    }

    /// Sets the colour behind everything, which starts black.
    pub fn backdrop(&mut self, colour: Colour) {
        self.backdrop = colour;
    }

    /// Sets how this frame's blended sprites, or its blended layer, are mixed.
    pub fn blend(&mut self, blend: Blend) {
        self.blend = blend;
    }

    /// Shifts the whole picture toward `colour`, by an `amount` from 0 to 1.
    ///
    /// Behind a total fade a scene can load any amount of art without a lag frame.
    pub fn fade(&mut self, colour: Colour, amount: Fx) {
        self.washes.fade = Wash::new(colour, amount);
    }

    /// Like [`fade`](Self::fade), but text, panels and menus keep their colours.
    pub fn tint(&mut self, colour: Colour, amount: Fx) {
        self.washes.tint = Wash::new(colour, amount);
    }

    /// Like [`tint`](Self::tint), unless the player has turned flashing off.
    pub fn flash(&mut self, colour: Colour, amount: Fx) {
        if self.settings().flashing {
            self.tint(colour, amount);
        }
    }

    /// While a frame asks for this, a keyboard only types, and only its arrows are buttons. Enter,
    /// Tab, Backspace and Escape then reach [`Tick::typed`](crate::Tick::typed) as their control
    /// characters, so give the player a way out.
    pub fn ask_for_typing(&mut self) {
        #[cfg(not(target_os = "none"))]
        {
            self.wants_typing = true;
        }
    }

    /// Lends room for `length` words that will go to the sprite tiles from `first` on, which no
    /// text is using.
    #[inline]
    pub(crate) fn stage_text(&mut self, first: usize, length: usize) -> &mut [u32] {
        let at = SPRITE_TILES_AT + first * TILE_WORDS;
        if self.port.is_first_try && first >= self.caches.sprites.tiles() {
            self.port.stage_unseen(at, length)
        } else {
            self.port.stage(at, length)
        }
    }

    /// Draws the rest of the frame with another game's content, without the sprites so far.
    pub(crate) fn switch_content(&mut self, content: Pack) {
        self.sprites.clear();
        self.content = content;
    }

    #[inline(always)]
    pub(super) fn new(
        view: &'a View,
        caches: &'a mut Caches,
        screen: &'a mut Screen,
        port: Port<'a>,
        sprites: Sprites<'a>,
        layers: Layers<'a>,
    ) -> Self {
        screen.line_layer = None;
        screen.control = CONTROL;
        Self {
            camera: Point::zero(),
            sprites,
            layers,
            screen,
            caches,
            port,
            content: view.content,
            limits: Limits::default(),
            view,
            washes: Washes::NONE,
            backdrop: Colour::BLACK,
            blend: Blend::HALF,
            #[cfg(not(target_os = "none"))]
            wants_typing: false,
        }
    }

    #[inline(always)]
    pub(super) fn finish(&mut self) -> Usage {
        let is_flat = self.washes.fade.is_total();
        if is_flat && !self.screen.is_flat {
            // A scene is changing, so its sprites go now, while reloading cannot be seen.
            self.caches.sprites.clear();
        }
        self.screen.is_flat = is_flat;
        self.screen.blend = BLEND_CONTROL | self.layers.blended.map_or(0, |layer| 1 << layer);
        self.screen.weights = if is_flat { Blend::new(Fx::ONE, Fx::ZERO) } else { self.blend }.0;

        self.finish_layers();
        self.caches.text.sweep();
        let matrices = self.finish_sprites();
        self.caches.palettes.send(self.washes, self.backdrop, self.screen);
        Usage {
            sprites: self.screen.sprite_count,
            matrices,
            sprite_tiles: (self.caches.sprites.tiles() + self.caches.text.tiles()) as u16,
            sprite_palettes: self.caches.sprites.palettes(),
            layer_tiles: self.layers.room.tiles,
            layer_palettes: self.layers.room.palettes,
            copy_cycles: self.port.cycles as u32,
            direct_words: self.port.direct_words as u32,
            is_flat,
            limits: self.limits,
            #[cfg(not(target_os = "none"))]
            wants_typing: self.wants_typing,
        }
    }
}
