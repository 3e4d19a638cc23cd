//! A hundred letters, shown at every second tick. They go to a background, which is quicker than
//! to sprites. It is made and freed in the blank tick between, which is not measured.
#![no_std]
#![no_main]

use agb::display::font::{Font, Layout, LayoutSettings, RegularBackgroundTextRenderer};
use agb::display::tiled::{RegularBackground, RegularBackgroundSize, TileFormat};
use agb::display::{Priority, Rgb15};

static FONT: Font =
    agb::include_font!("../workloads/content/agb/font.json", "../workloads/content/agb/font.png");
const WORDS: &str = include_str!("../../../workloads/content/words.txt");
/// A group as wide as a line takes the fewest steps.
const SETTINGS: LayoutSettings =
    LayoutSettings::new().with_max_line_length(200).with_max_group_width(200);

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut graphics = gba.graphics.get();
    graphics.set_background_palette_colour(0, 1, Rgb15::WHITE);
    pockstep_peer::read_keys();
    loop {
        graphics.frame().commit();
        let size = RegularBackgroundSize::Background32x32;
        let mut background = RegularBackground::new(Priority::P0, size, TileFormat::FourBpp);
        let mut renderer = RegularBackgroundTextRenderer::new((16, 16), 0);

        pockstep_peer::read_keys();
        for group in Layout::new(WORDS, &FONT, &SETTINGS) {
            renderer.show(&mut background, &group);
        }
        let mut frame = graphics.frame();
        background.show(&mut frame);
        frame.commit();
        pockstep_peer::read_keys();
    }
}
