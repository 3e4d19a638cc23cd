//! Every definition of a game: checking that they agree, and turning them into [`Stats`].

use pockstep::prelude::*;
use pockstep::table::{Catalogue, Name, Report};

use crate::STRIDE_TICKS;
use crate::definition::{Blueprint, Bone, Controller, ControllerClass, Definition, ModelInfo};
use crate::kind::{Boost, Category, Flight, Gun, Kind, Kinds, MAX_KINDS, Role, Stats};

/// The table `roster.toml`. The file can be empty: the tool lists every definition in it.
#[derive(Table)]
#[table(check = Roster::check)]
#[repr(C)]
pub struct Roster {
    units: Catalogue<TableId<Definition>, MAX_KINDS>,
}

impl Roster {
    /// The numbers of `kind`, to [`define`](crate::Referee::define) it with. Kinds count from 0, and
    /// past the last there are none.
    pub fn stats(&self, content: &Pack, kind: Kind) -> Option<Stats> {
        let (name, id) = self.units.iter().nth(kind.0.into())?;
        let Definition { blueprint, animation_info, .. } = content.try_table(id)?;
        let model = self.model(content, id);
        let (size, boost) = (blueprint.size.max(1), &blueprint.boost);
        Some(Stats {
            name,
            definition: id,
            role: blueprint.behavior,
            category: if blueprint.behavior.is_mobile() {
                blueprint.category
            } else {
                Category::Building
            },
            health: blueprint.health,
            armour: blueprint.armor,
            speed: speed(blueprint.move_speed),
            turn: turn(blueprint.turn_speed),
            sight_cells: blueprint.los,
            size,
            radius_px: if blueprint.radius == 0 { 6 * size } else { blueprint.radius },
            cost: blueprint.cost,
            build_strides: strides(blueprint.build_time),
            ore: blueprint.ore,
            work_strides: strides(blueprint.work_time) as u8,
            requires: self.kinds(blueprint.requires.iter()),
            makes: self.kinds(blueprint.makes.iter()),
            boost: Boost {
                damage: boost.damage,
                armour: boost.armor,
                speed: speed(boost.move_speed),
                range_px: boost.fire_dist,
                ore: boost.ore,
            },
            boosts: boost.categories.iter().copied().collect(),
            guns: animation_info
                .controllers
                .iter()
                .map(|controller| gun(controller, model))
                .collect(),
        })
    }

    /// The definition of each kind, in order.
    pub fn definitions(&self) -> impl Iterator<Item = TableId<Definition>> {
        self.units.iter().map(|(_, id)| id)
    }

    /// The model of a definition, from its own file or another's.
    pub fn model(&self, content: &Pack, id: TableId<Definition>) -> Option<&'static ModelInfo> {
        let own = content.try_table(id)?;
        let others = self.units.iter().filter_map(|(_, id)| content.try_table(id));
        let mut models = core::iter::once(own).chain(others).map(|it| &it.model_info);
        models.find(|model| model.id == own.blueprint.model)
    }

    fn kinds<'a>(&self, ids: impl Iterator<Item = &'a TableId<Definition>>) -> Kinds {
        let place = |id| self.units.iter().position(|(_, other)| other == id);
        ids.filter_map(|&id| place(id)).map(|place| Kind(place as u8)).collect()
    }

    fn check(&self, content: &Pack, report: &dyn Report) {
        for (file, id) in self.units.iter() {
            let Definition { model_info, blueprint, animation_info } = content.table(id);
            let (stem, site) = (report.word(file), file.into());
            let require =
                |holds: bool, problem: core::fmt::Arguments, help: core::fmt::Arguments| {
                    if !holds {
                        report.mistake(site, problem, help);
                    }
                };
            require(
                blueprint.id == file,
                format_args!("the blueprint's ID is `{}`", report.word(blueprint.id)),
                format_args!("write ID=\"{stem}\", the name of its file"),
            );
            require(
                animation_info.key == file || animation_info.key == Name::BLANK,
                format_args!("the Key of AnimationInfo is not the blueprint's ID"),
                format_args!("write Key=\"{stem}\""),
            );
            let is_twin = |(other, id): (Name, TableId<Definition>)| {
                other != file && content.table(id).model_info.id == model_info.id
            };
            require(
                model_info.id == Name::BLANK || !self.units.iter().any(is_twin),
                format_args!("another file's ModelInfo has the same ID"),
                format_args!("give it an ID of its own, or remove it to share the other"),
            );
            let model = self.model(content, id);
            require(
                model.is_some(),
                format_args!("no ModelInfo has the ID `{}`", report.word(blueprint.model)),
                format_args!("add one to this file, or set Model to the ID of another file's"),
            );
            if let Some(model) = model.filter(|_| blueprint.behavior != Role::Upgrade) {
                check_sheets(model, content, &require);
            }
            for controller in animation_info.controllers.iter() {
                require(
                    bone(controller, model).is_some(),
                    format_args!("its model has no bone `{}`", report.word(controller.bone)),
                    format_args!("add it to the model's Bones, or name one that is there"),
                );
            }
            if let Some(key) = missing_key(blueprint, animation_info.controllers.iter()) {
                require(
                    false,
                    format_args!("`{stem}`, a {:?}, cannot do without {key}", blueprint.behavior),
                    format_args!("add that key, with a value above zero"),
                );
            }
            for &made in blueprint.makes.iter() {
                let (maker, role) = (blueprint.behavior, content.table(made).blueprint.behavior);
                let is_trained = role.is_mobile() || role == Role::Upgrade;
                require(
                    if maker == Role::Worker {
                        role.is_building()
                    } else {
                        maker.is_building() && is_trained
                    },
                    format_args!(
                        "a {maker:?} cannot make `{}`",
                        report.word(self.units.name(made))
                    ),
                    format_args!("workers make buildings, and buildings make units and upgrades"),
                );
            }
        }
    }
}

/// Checks that a model has a sheet, and that each of its sheets has a frame for every direction.
fn check_sheets(
    model: &ModelInfo,
    content: &Pack,
    require: &dyn Fn(bool, core::fmt::Arguments, core::fmt::Arguments),
) {
    require(
        model.path != SpriteId::BLANK,
        format_args!("its model has no Path"),
        format_args!("name its sheet there: only an upgrade can do without"),
    );
    let hulls = [("Path", model.path), ("Whole", model.whole)]
        .map(|(key, sheet)| (key, sheet, model.facings, model.poses.max(1)));
    let turrets = model.bones.iter().map(|bone| ("a bone's Path", bone.path, bone.facings, 1));
    for (key, sheet, facings, poses) in hulls.into_iter().chain(turrets) {
        require(
            facings % 2 == 0,
            format_args!("Facings is {facings}"),
            format_args!("make it even, since one half is the other mirrored"),
        );
        let (found, wanted) =
            (content.frames(sheet), u16::from(facings / 2 + 1) * u16::from(poses));
        require(
            facings == 0 || sheet == SpriteId::BLANK || found == wanted,
            format_args!(
                "the sheet of {key} has {found} frames, but {facings} facings need {wanted}"
            ),
            format_args!(
                "paint each pose from straight up to straight down, and set `frame` in content.toml"
            ),
        );
    }
}

/// A key that may be left out of other blueprints, but not of this one.
fn missing_key<'a>(
    blueprint: &Blueprint,
    mut guns: impl Iterator<Item = &'a Controller>,
) -> Option<&'static str> {
    let role = blueprint.behavior;
    let needs = [
        (role != Role::Upgrade && blueprint.health == 0, "Health"),
        (role.is_mobile() && blueprint.move_speed == Fx::ZERO, "MoveSpeed"),
        (role.is_mobile() && blueprint.turn_speed == Fx::ZERO, "TurnSpeed"),
        (role.is_mobile() && blueprint.los == 0, "LOS"),
        (matches!(role, Role::Worker | Role::Resource) && blueprint.ore == 0, "Ore"),
    ];
    needs.into_iter().find_map(|(is_missing, key)| is_missing.then_some(key)).or_else(|| {
        guns.find_map(|gun| match gun {
            _ if gun.class_name == ControllerClass::Turret && gun.turn_speed == Fx::ZERO => {
                Some("its turret's TurnSpeed")
            }
            _ if gun.bullet.r#type != Flight::Beam && gun.bullet.move_speed == Fx::ZERO => {
                Some("its bullet's MoveSpeed")
            }
            _ => None,
        })
    })
}

/// The mount of a controller's gun.
pub(crate) fn bone<'a>(controller: &Controller, model: Option<&'a ModelInfo>) -> Option<&'a Bone> {
    model?.bones.iter().find(|bone| bone.name == controller.bone)
}

fn gun(controller: &Controller, model: Option<&ModelInfo>) -> Gun {
    let bullet = &controller.bullet;
    Gun {
        attacks: controller.attacks.iter().copied().collect(),
        strong: bullet.strong.iter().copied().collect(),
        damage: bullet.damage,
        range_px: controller.fire_dist,
        splash_px: bullet.radius,
        reload_strides: strides(controller.reload_time) as u8,
        turn: match controller.class_name {
            ControllerClass::Turret => turn(controller.turn_speed),
            ControllerClass::Fixed => 0,
        },
        flight: bullet.r#type,
        bullet_speed: (bullet.move_speed * 8).round() as u8,
        mount: bone(controller, model).map_or([0; 2], |bone| bone.offset),
    }
}

fn strides(time: Ticks) -> u16 {
    (time.0.saturating_add(STRIDE_TICKS / 2) / STRIDE_TICKS).clamp(1, u16::MAX.into()) as u16
}

fn speed(pixels_a_tick: Fx) -> u8 {
    (pixels_a_tick * 64).round() as u8
}

fn turn(degrees_a_tick: Fx) -> u8 {
    const PER_DEGREE: Fx = Fx::ratio(256 * STRIDE_TICKS as i32, 360);
    (degrees_a_tick * PER_DEGREE).round().max(1) as u8
}
