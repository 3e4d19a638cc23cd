//! A map of 256x256 cells and 256 different tiles, crossed at two pixels a frame each way.
#![no_std]
#![no_main]

use agb::display::Priority;
use agb::display::tiled::{
    InfiniteScrolledMap, PartialUpdateStatus, RegularBackground, RegularBackgroundSize, TileFormat,
    TileSet, TileSetting,
};
use agb::fixnum::{Vector2D, vec2};

agb::include_background_gfx!(mod art, TILES => "../workloads/content/agb/tiles.png");

static CELLS: [u8; 256 * 256] = {
    let (mut cells, mut index, mut state) = ([0; 256 * 256], 0, 1u32);
    while index < cells.len() {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        cells[index] = (state >> 24) as u8;
        index += 1;
    }
    cells
};

fn tile(at: Vector2D<i32>) -> (&'static TileSet, TileSetting) {
    let cell = CELLS[(at.y as usize & 255) * 256 + (at.x as usize & 255)];
    (&art::TILES.tiles, art::TILES.tile_settings[usize::from(cell)])
}

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut graphics = gba.graphics.get();
    graphics.set_background_palettes(art::PALETTES);
    let size = RegularBackgroundSize::Background32x32;
    let mut map =
        InfiniteScrolledMap::new(RegularBackground::new(Priority::P0, size, TileFormat::FourBpp));
    let mut camera = vec2(0, 0);
    while map.set_scroll_pos(camera, tile) == PartialUpdateStatus::Continue {}
    loop {
        let mut frame = graphics.frame();
        map.show(&mut frame);
        frame.commit();

        pockstep_peer::read_keys();
        camera += vec2(2, 2);
        map.set_scroll_pos(camera, tile);
    }
}
