//! The art that a view needs besides the units' own.

use pockstep::particles::Emitter;
use pockstep::prelude::*;
use pockstep::table::{Name, Report};

use super::ground::{CORNER_PIECES, GROUND_SHEET_PIECES};
use super::overlays::BUCKET_PIECES;
use crate::player::PLAYERS;

/// A table of the game's. `docs/strategy-view.md` has the order of the pieces in each map.
#[derive(Table)]
#[table(check = Theme::check)]
#[repr(C)]
pub struct Theme {
    /// The pieces of the grounds.
    pub ground: MapId,
    /// The pieces of slopes and cliffs, which are blended over the ground.
    pub relief: MapId,
    /// The shares of the relief and of the ground in that blend.
    #[table(range = 0..=1)]
    pub blend: [Fx; 2],
    /// The pieces of fog.
    pub fog: MapId,
    /// The palettes of the four players, and of nobody.
    pub colours: [PaletteId; PLAYERS + 1],
    /// The same for what is selected.
    pub selected: [PaletteId; PLAYERS + 1],
    /// A building that is going up: two stages for each of the three sizes.
    pub site: SpriteId,
    /// What a flier casts on the ground.
    #[table(optional)]
    pub shadow: SpriteId,
    /// How far above that a flier is drawn, in pixels.
    #[table(optional, range = 0..=12)]
    pub altitude: u8,
    /// A health bar, from its emptiest frame to its fullest.
    #[table(optional)]
    pub bar: SpriteId,
    /// What flies from a worker's tool.
    #[table(optional)]
    pub work: TableId<Emitter>,
    /// The minimap's pens: 1 to 4 are the grounds, 5 to 8 the same when remembered, 9 cliffs,
    /// 10 the unseen, 11 to 14 the players, and 15 nobody.
    #[table(optional)]
    pub minimap: PaletteId,
    /// The screen's outline on a minimap of 32 pixels, then on one of 64.
    #[table(optional)]
    pub minimap_box: SpriteId,
    /// What plays on the minimap where the player was hit.
    #[table(optional)]
    pub minimap_alarm: SpriteId,
    /// What plays on it where an ally pointed.
    #[table(optional)]
    pub minimap_ping: SpriteId,
    /// The pieces of the spatial index's debug view.
    #[table(optional)]
    pub buckets: MapId,
    /// A step of a route, then its goal.
    #[table(optional)]
    pub route: SpriteId,
}

impl Theme {
    fn check(&self, content: &Pack, report: &dyn Report) {
        let sheets = [
            ("ground", self.ground, GROUND_SHEET_PIECES),
            ("relief", self.relief, CORNER_PIECES),
            ("fog", self.fog, CORNER_PIECES),
            ("buckets", self.buckets, BUCKET_PIECES),
        ];
        for (key, sheet, pieces) in sheets {
            let (Point { x, y }, height) = (content.map_size(sheet), 16 * i32::from(pieces));
            if sheet != MapId::BLANK && (x, y) != (16, height) {
                report.mistake(
                    Name::BLANK.into(),
                    format_args!("the picture of `{key}` is {x}x{y}"),
                    format_args!("make it 16x{height}: {pieces} pieces, one under the other"),
                );
            }
        }
    }
}
