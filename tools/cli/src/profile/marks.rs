//! High-water marks.

use std::iter::successors;

use anyhow::Result;
use pockstep::profile::{Field, Sight};
use pockstep::target::{Input, LINE_CYCLES, MAX_SPRITES};
use pockstep_desktop::AnyMachine;
use pockstep_images::{Handheld, Image};
use serde::Serialize;

use super::{Profile, Scope};

/// The GBA's 68 lines of vertical blank.
const BLANK_CYCLES: usize = 68 * 1232;

/// What a mark is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The stack, a RAM, or where the image is stored.
    Memory,
    /// Something that a picture uses.
    Video,
    /// A pool, list, queue or arena of the world, between ticks.
    Pool,
}

impl Kind {
    pub(super) const HEADINGS: [(Self, &str); 3] =
        [(Self::Memory, "Memory"), (Self::Video, "Video"), (Self::Pool, "Pools")];
}

/// The most that was used of something.
#[derive(Clone, Debug, Serialize)]
pub struct Mark {
    /// Its name, which for a pool is the way to it through the world's fields.
    pub name: String,
    /// What it is.
    pub kind: Kind,
    /// The most that was used.
    pub peak: usize,
    /// How much there is.
    pub capacity: usize,
    /// `bytes`, `cycles`, or nothing for a count and for a pool.
    pub unit: &'static str,
    /// The first tick at the peak, where that is known.
    pub tick: Option<u32>,
}

/// The stack, and each memory with the stack counted in its own.
pub(super) fn of_image(image: &Image, stack_bytes: usize) -> Result<Vec<Mark>> {
    let (bottom, top, home) = match image.handheld {
        Handheld::Gba => ("__stack_bottom", "__stack_top", "IWRAM"),
        Handheld::PicoSystem => ("_stack_end", "_stack_start", "RAM"),
    };
    let mark = |name: &str, peak, capacity| Mark {
        name: name.into(),
        kind: Kind::Memory,
        peak,
        capacity,
        unit: "bytes",
        tick: None,
    };
    let size_bytes = (image.address_of(top)? - image.address_of(bottom)?) as usize;
    let regions = image.regions.iter().map(|region| {
        let more_bytes = if region.name == home { stack_bytes } else { 0 };
        mark(region.name, region.used_bytes + more_bytes, region.size_bytes)
    });
    Ok([mark("stack", stack_bytes, size_bytes)].into_iter().chain(regions).collect())
}

/// The GBA's longest copy in the vertical blank, as its scope timed it.
pub(super) fn of_copying(scopes: &[Scope]) -> Option<Mark> {
    scopes.iter().find(|scope| scope.path == ["copy"]).map(|copy| Mark {
        name: "vblank copy time".into(),
        kind: Kind::Video,
        peak: copy.worst_cycles as usize,
        capacity: BLANK_CYCLES,
        unit: "cycles",
        tick: Some(copy.worst_tick),
    })
}

/// Plays `inputs` on the desktop, whose world and pictures are the handheld's, and gives `profile`
/// the marks and screenshots of its ticks.
pub(super) fn survey(desktop: &mut dyn AnyMachine, inputs: &[Input], profile: &mut Profile) {
    let worst_frames = profile.worst_frames();
    for input in inputs {
        desktop.step(input);
        let (tick, usage) = (desktop.now(), *desktop.usage());
        if tick < profile.first_tick {
            continue;
        }
        let mut raise = |kind, name: String, peak, capacity, unit| {
            let mark = Mark { name, kind, peak, capacity, unit, tick: (peak > 0).then_some(tick) };
            // The games of a launcher can each have a pool of one name.
            let is_same = |old: &&mut Mark| {
                (old.kind, old.capacity, &old.name) == (kind, capacity, &mark.name)
            };
            match profile.memory.iter_mut().find(is_same) {
                Some(old) if old.peak < peak => *old = mark,
                Some(_) => {}
                None => profile.memory.push(mark),
            }
        };
        let video = [
            ("sprites", usage.sprites.into(), MAX_SPRITES, ""),
            ("sprite time on a line", desktop.busiest_line_cycles(), LINE_CYCLES, "cycles"),
            ("rotations and scales", usage.matrices.into(), 32, ""),
            ("sprite palettes", usage.sprite_palettes.into(), 16, ""),
            ("layer palettes", usage.layer_palettes.into(), 16, ""),
            ("sprite tiles", usage.sprite_tiles.into(), 1024, ""),
            ("layer tiles", usage.layer_tiles.into(), 1664, ""),
        ];
        for (name, used, capacity, unit) in video {
            raise(Kind::Video, name.into(), used, capacity, unit);
        }
        desktop.visit_pools(&mut |field, sight| {
            if let Sight::Pool { used, capacity } = sight {
                raise(Kind::Pool, path(field), used, capacity, "");
            }
        });

        // Nothing is on the screen before the first frame, so that one cannot be late.
        if profile.frames.is_empty() && usage.is_late() && tick > 1 {
            profile.lag_frames += 1;
        }
        if let Some(&frame) = worst_frames.iter().find(|frame| frame.tick == tick) {
            profile.screenshots.push((frame, Box::new(*desktop.picture())));
        }
    }
    profile.screenshots.sort_by_key(|(frame, _)| std::cmp::Reverse(frame.busy_cycles));
}

fn path(field: Option<&Field<'_>>) -> String {
    let mut names: Vec<_> = successors(field, |it| it.parent).map(|it| it.name).collect();
    names.reverse();
    if names.is_empty() { "(the world)".into() } else { names.join(".") }
}
