//! What a map lays over its cells: warps, triggers, areas and placed sounds.

use pockstep::prelude::*;
use pockstep::table::Name;

use super::World;
use crate::grid::{Span, is_near};
use crate::tables::{Map, SoundObject, or};

const CROSS_FADE: Ticks = Ticks(45);
/// A placed sound is heard as if it were twice as far, so it is silent this far away.
const EARSHOT_PX: i32 = 208;

/// A warp or a trigger that is in the room.
#[derive(Clone, Copy, Debug, State)]
pub(crate) struct Zone {
    pub(crate) span: Span,
    pub(crate) is_warp: bool,
    /// Its object's place in the map's list.
    pub(crate) index: u8,
    pub(crate) has_hero: bool,
}

impl World {
    pub(super) fn load_zones(&mut self, map: &Level<Map>) {
        let (room, hero) = (self.room.cells(), self.hero.body.cell());
        let warps = (0..).zip(map.warp.iter()).map(|(index, it)| (true, index, it.area));
        let triggers = (0..).zip(map.trigger.iter()).map(|(index, it)| (false, index, it.area));
        for (is_warp, index, area) in triggers.chain(warps) {
            let span = Span::touching(area);
            if span.meets(&room) {
                // Arriving on a warp does not take it.
                let has_hero = is_warp && span.contains(hero);
                _ = self.room.zones.push(Zone { span, is_warp, index, has_hero });
            }
        }
    }

    /// Whether stepping into `zone` would do anything.
    pub(crate) fn is_armed(&self, map: &Level<Map>, zone: &Zone) -> bool {
        if zone.is_warp {
            return map.warp.get(zone.index.into()).is_some_and(|it| self.allows(it.condition()));
        }
        map.trigger.get(zone.index.into()).is_some_and(|it| {
            self.allows(it.condition()) && (it.flag == Name::BLANK || !self.holds(it.flag))
        })
    }

    /// Sets off what the hero has stepped into. A warp waits for the triggers that share its cell.
    pub(crate) fn watch_zones(&mut self, tick: &mut Tick) {
        let cell = self.hero.body.cell();
        if self.hero.is_pulled() || self.room.watched.replace(cell) == Some(cell) {
            return;
        }
        let (map, rules) = (tick.content().level(self.map), self.rules(tick.content()));
        self.refresh_area(tick, &map);
        for number in 0..self.room.zones.len() {
            let zone = self.room.zones[number];
            let has_hero = zone.span.contains(cell) && self.is_armed(&map, &zone);
            if has_hero && zone.is_warp && self.is_telling() {
                self.room.watched = None;
                continue;
            }
            self.room.zones[number].has_hero = has_hero;
            if !has_hero || zone.has_hero {
                continue;
            }
            if let Some(warp) = map.warp.get(zone.index.into()).filter(|_| zone.is_warp) {
                tick.play(or(warp.sound, rules.sounds.warp));
                return self.leave_for(rules.maps.name(warp.to), warp.place);
            } else if let Some(trigger) = map.trigger.get(zone.index.into()) {
                self.set_flag(trigger.flag, true);
                self.run(trigger.script);
            }
        }
    }

    /// Takes up the tune and the name of where the hero is, if they have changed.
    pub(super) fn refresh_area(&mut self, tick: &mut Tick, map: &Level<Map>) {
        let (mut music, mut title, cell) = (map.music, map.title, self.hero.body.cell());
        for area in map.area.iter() {
            if Span::touching(area.area).contains(cell) && self.allows(area.condition()) {
                (music, title) = (or(area.music, music), or(area.title, title));
            }
        }
        self.view.announce(title);
        if music != MusicId::BLANK && core::mem::replace(&mut self.view.music, music) != music {
            // A script's own tune plays on, through its warps too.
            if !self.director.has_music {
                tick.music().cross_fade(music, CROSS_FADE);
            }
        }
    }

    /// Keeps the map's sounds going. Of several that are the same, the nearest is heard.
    pub(super) fn sound_room(&mut self, tick: &mut Tick) {
        let hero = self.hero.body.at;
        tick.listen_at(0, hero);
        if tick.now().0 & 7 != 0 {
            return;
        }
        let map = tick.content().level(self.map);
        let distance = |it: &SoundObject| (it.at.x - hero.x).abs() + (it.at.y - hero.y).abs();
        let mut heard = pockstep::heapless::Vec::<&SoundObject, 4>::new();
        for source in map.sound.iter() {
            if is_near(source.at, hero, EARSHOT_PX) && self.allows(source.condition()) {
                match heard.iter_mut().find(|it| it.sound == source.sound) {
                    Some(other) if distance(source) < distance(other) => *other = source,
                    Some(_) => {}
                    None => _ = heard.push(source),
                }
            }
        }
        for &sound in self.view.loops.iter().filter(|&&old| heard.iter().all(|it| it.sound != old))
        {
            tick.stop(sound);
        }
        self.view.loops = heard.iter().map(|it| it.sound).collect();
        for source in heard {
            let play = tick.play(source.sound).at(hero + (source.at - hero) * 2);
            play.volume(or(source.volume, Fx::ONE)).priority(32).looped();
        }
    }
}
