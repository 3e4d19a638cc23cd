//! How a battle looks and sounds to one player. `docs/strategy-view.md` is its guide.
//!
//! ```
//! use pockstep::prelude::*;
//! use pockstep_strategy::Sight;
//! use pockstep_strategy::terrain::Surface;
//! use pockstep_strategy::view::{Scene, View};
//!
//! fn draw(view: &View, frame: &mut Frame, sight: Sight, surface: Surface, camera: Point) {
//!     view.draw(frame, &Scene { sight, surface, camera, selected: &[], sprites: 128 });
//! }
//! ```

mod crowd;
mod effects;
mod figures;
mod ground;
mod looks;
mod minimap;
mod overlays;
mod theme;

use looks::Look;
pub use minimap::Minimap;
use pockstep::particles::Particles;
use pockstep::prelude::*;
pub use theme::Theme;

use crate::kind::{Kind, MAX_KINDS};
use crate::place::Spot;
use crate::player::Owner;
use crate::roster::Roster;
use crate::sight::Sight;
use crate::terrain::Surface;
use crate::unit::UnitId;

const MAX_PARTICLES: usize = 20;

/// What there is to show, and from where.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// Whose eyes it is seen with.
    pub sight: Sight<'a>,
    /// The ground and its scenery.
    pub surface: Surface<'a>,
    /// The pixel of the map at the screen's top left.
    pub camera: Point,
    /// The units to mark. A mark is a change of palette, so it takes no sprite.
    pub selected: &'a [UnitId],
    /// How many of the 128 hardware sprites it may take. Only hulls go past that.
    pub sprites: u8,
}

impl Scene<'_> {
    /// Whether `at` is on the screen, or within `margin` pixels of it.
    #[inline(always)]
    fn is_near(&self, at: Point, margin: i32) -> bool {
        ((at.x - self.camera.x + margin) as u32) < (WIDTH + 2 * margin) as u32
            && ((at.y - self.camera.y + margin) as u32) < (HEIGHT + 2 * margin) as u32
    }

    fn centre(&self) -> Spot {
        (self.camera + Point::new(WIDTH / 2, HEIGHT / 2)).into()
    }
}

/// The looks of a battle's kinds, and its particles. No battle depends on it, so a save can leave
/// it out.
#[derive(State)]
pub struct View {
    theme: TableId<Theme>,
    looks: [Look; MAX_KINDS],
    particles: Particles<MAX_PARTICLES>,
    /// The ticks until another shot may be heard.
    hush_ticks: u8,
    /// The only seat that hears it, if not all do.
    listener: Option<u8>,
}

impl View {
    /// Gets ready for a battle whose kinds are those of `roster`.
    pub fn begin(&mut self, content: &Pack, theme: TableId<Theme>, roster: TableId<Roster>) {
        self.reset();
        self.theme = theme;
        let Some(roster) = content.try_table(roster) else { return };
        for (look, id) in self.looks.iter_mut().zip(roster.definitions()) {
            if let (Some(definition), Some(model)) =
                (content.try_table(id), roster.model(content, id))
            {
                *look = Look::new(definition, model);
            }
        }
    }

    /// Keeps its sounds for `seat`, where each machine of a match has a view of its own. Call it
    /// after [`begin`](Self::begin).
    pub fn reserve_for(&mut self, seat: usize) {
        self.listener = Some(seat as u8);
    }

    /// Draws the scene on the layers `Far`, `Middle` and `Near`, and with sprites. It takes the
    /// frame's blend, and leaves the frame's camera at the scene's.
    pub fn draw(&self, frame: &mut Frame, scene: &Scene) {
        let Some(theme) = frame.content().try_table(self.theme) else { return };
        pockstep::scope!("ground", ground::draw(frame, theme, scene));
        pockstep::scope!("figures", self.draw_figures(frame, theme, scene));
    }

    /// A kind's picture for menus.
    pub fn icon(&self, kind: Kind) -> SpriteId {
        self.looks[kind.index()].icon
    }

    /// The palette that gives a hull or an icon the colours of `owner`.
    pub fn colours(&self, content: &Pack, owner: Owner) -> PaletteId {
        content.try_table(self.theme).map_or(PaletteId::BLANK, |it| it.colours[owner.index()])
    }
}
