//! What a view keeps of each kind's definition, so that drawing a unit reads no table.

use pockstep::particles::Emitter;
use pockstep::prelude::*;

use crate::definition::{Definition, ModelInfo, RenderMethod};
use crate::kind::{Flight, MAX_GUNS};
use crate::place::Heading;
use crate::roster::bone;

/// A sheet whose frames turn from straight up, clockwise, to straight down.
#[derive(Clone, Copy, State)]
pub(super) struct Dial {
    pub(super) sheet: SpriteId,
    /// How many of its directions are in half a turn.
    pub(super) half: u8,
}

impl Dial {
    fn new(sheet: SpriteId, facings: u8) -> Self {
        Self { sheet, half: facings / 2 }
    }

    /// The frame that is nearest to `heading`, and whether to mirror it.
    #[inline(always)]
    pub(super) fn facing(self, heading: Heading) -> (u16, bool) {
        let from_up = heading.0.wrapping_add(64) as i8 as i32;
        let frame = (from_up.abs() * self.half as i32 + 64) >> 7;
        (frame as u16, from_up < 0)
    }
}

#[derive(Clone, Copy, State)]
pub(super) struct GunLook {
    pub(super) turret: Dial,
    pub(super) mount: [i8; 2],
    pub(super) flight: Flight,
    pub(super) bullet: SpriteId,
    pub(super) sound: SoundId,
    pub(super) trail: TableId<Emitter>,
    pub(super) burst: TableId<Emitter>,
}

#[derive(Clone, Copy, State)]
pub(super) struct Look {
    pub(super) hull: Dial,
    /// The hull with its one turret on, if there is such a sheet.
    pub(super) whole: SpriteId,
    pub(super) has_whole: bool,
    /// The last of the hull's poses, from 0.
    pub(super) last_pose: u8,
    pub(super) has_team_colour: bool,
    /// One more than the number of the last gun that has a turret to show.
    pub(super) turrets: u8,
    pub(super) icon: SpriteId,
    pub(super) death: TableId<Emitter>,
    pub(super) death_sound: SoundId,
    pub(super) smoke: TableId<Emitter>,
    pub(super) guns: [GunLook; MAX_GUNS],
}

impl Look {
    pub(super) fn new(definition: &Definition, model: &ModelInfo) -> Self {
        let mut look = Self {
            hull: Dial::new(model.path, model.facings),
            whole: model.whole,
            last_pose: model.poses.saturating_sub(1),
            has_team_colour: model.render_method == RenderMethod::TeamColour,
            icon: model.icon,
            death: model.death,
            death_sound: model.death_sound,
            smoke: model.smoke,
            ..Self::BLANK
        };
        let controllers = definition.animation_info.controllers.iter();
        for (number, (gun, controller)) in (1..).zip(look.guns.iter_mut().zip(controllers)) {
            let round = &controller.bullet;
            (gun.flight, gun.bullet, gun.sound) = (round.r#type, round.path, round.sound);
            (gun.trail, gun.burst) = (round.trail, round.burst);
            if let Some(bone) =
                bone(controller, Some(model)).filter(|it| it.path != SpriteId::BLANK)
            {
                (gun.turret, gun.mount) = (Dial::new(bone.path, bone.facings), bone.offset);
                look.turrets = number;
            }
        }
        look.has_whole =
            model.whole != SpriteId::BLANK && look.turrets == 1 && look.guns[0].mount == [0; 2];
        look
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dial_turns_from_up_to_down_and_is_mirrored_on_the_left() {
        let facings = |count, headings: [u8; 5]| {
            headings.map(|heading| Dial::new(SpriteId::BLANK, count).facing(Heading(heading)))
        };
        let (up, right, down, left) = (192, 0, 63, 128);
        assert_eq!(
            facings(16, [up, right, down, left, up - 16]),
            [(0, false), (4, false), (8, false), (4, true), (1, true)]
        );
        assert_eq!(facings(0, [up, right, down, left, 64]).map(|(frame, _)| frame), [0; 5]);
    }
}
