//! Quests and cut-scenes: what a story script can do and ask, and what holds play still meanwhile.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::script::Pause;
use pockstep::table::Name;

use super::World;
use super::hero::Act;
use super::people::Errand;
use crate::character::Character;
use crate::dialogue::{MAX_OPTIONS, Speaker};
use crate::grid::{Facing, cell_of};
use crate::tables::{Item, Map, Person, or};

const CROSS_FADE: Ticks = Ticks(30);
const CREDITS_TICKS: u8 = 240;
/// A page of credits can be turned after this long.
const CREDITS_LEAST_TICKS: u8 = 30;

/// Something to show as soon as the box is free, even in the middle of a script.
#[derive(Clone, Copy, Debug, State)]
pub(super) enum Cue {
    Say(TableId<Person>, TextId),
    Speak(Speaker, TextId),
    Found(TableId<Item>),
    /// Asks whether to buy the ware with this id.
    Offer(Speaker, TextId, u16),
}

/// The script that is running, and what waits for its turn.
#[derive(State)]
pub(crate) struct Director {
    script: Script,
    scripts: Queue<ScriptId, 8>,
    cues: Queue<Cue, 16>,
    options: Vec<TextId, MAX_OPTIONS>,
    answer: u8,
    /// The ware that the open question is about.
    ware: Option<u16>,
    /// A page of credits, and how long it has to go.
    pub(super) credits: Option<(TextId, u8)>,
    /// The script has chosen the tune.
    pub(super) has_music: bool,
    pub(super) wants_save: bool,
    pub(super) is_finished: bool,
}

impl World {
    /// Runs a story script, after any that are waiting.
    pub fn run(&mut self, script: ScriptId) {
        if script != ScriptId::BLANK {
            _ = self.director.scripts.push(script);
        }
    }

    pub(crate) fn is_telling(&self) -> bool {
        let Director { script, scripts, cues, .. } = &self.director;
        script.is_running() || !scripts.is_empty() || !cues.is_empty() || self.is_showing()
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        _ = self.director.cues.push(cue);
    }

    pub(super) fn say(&mut self, person: TableId<Person>, text: TextId) {
        if text != TextId::BLANK {
            self.cue(Cue::Say(person, text));
        }
    }

    pub(super) fn narrate(&mut self, text: TextId) {
        self.say(TableId::BLANK, text);
    }

    pub(super) fn narrator(&self, content: &Pack) -> Speaker {
        Speaker { voice: self.rules(content).sounds.text, ..Speaker::BLANK }
    }

    /// Runs a tick of whatever is being told.
    pub(super) fn tell(&mut self, tick: &mut Tick) {
        if self.dialogue.is_open() {
            if let Some(answer) = self.dialogue.update(tick) {
                self.hear(tick, answer);
            }
        } else if let Some((_, ticks_left)) = &mut self.director.credits {
            let is_turned = tick.pad(0).pressed(Buttons::A | Buttons::START);
            *ticks_left = ticks_left.saturating_sub(1);
            if *ticks_left == 0 || is_turned && *ticks_left < CREDITS_TICKS - CREDITS_LEAST_TICKS {
                self.director.credits = None;
            }
        }
        let hero = &mut self.hero;
        match hero.errand {
            Errand::None => hero.body.stride = 0,
            _ => hero.errand.run(&mut hero.body, &self.room.floor, Fx::ONE),
        }
        self.move_people(tick, false);
        self.find_routes();
        self.go_on(tick);
    }

    /// Takes the answer of a text that has closed.
    pub(crate) fn hear(&mut self, tick: &mut Tick, answer: u8) {
        self.dialogue.close();
        self.director.answer = or(answer, self.director.answer);
        if matches!(self.hero.act, Act::Cheering(_)) {
            self.hero.act = Act::Free;
        }
        if let Some(ware) = self.director.ware.take().filter(|_| answer == 1) {
            self.sell(tick, ware);
        }
    }

    /// Starts what waits at a door, while the screen is still black.
    pub(super) fn raise_curtain(&mut self, tick: &mut Tick) {
        self.refresh(tick);
        self.watch_zones(tick);
        if !self.director.script.is_running() {
            self.go_on(tick);
            self.view.finish_fade();
        }
    }

    /// Whether something must end before a script goes on.
    fn is_showing(&self) -> bool {
        self.dialogue.is_open() || self.director.credits.is_some() || self.view.is_fading()
    }

    fn go_on(&mut self, tick: &mut Tick) {
        let is_walking = self.hero.errand == Errand::Awaited
            || self.room.people.iter().any(|it| it.errand == Errand::Awaited);
        if self.is_showing() || is_walking || self.open_cue(tick) {
            return;
        }
        if !self.director.script.is_running() {
            let Some(next) = self.director.scripts.pop() else { return };
            self.director.script = Script::new(next);
        }
        tick.run(&mut Story(self), |story| &mut story.0.director.script);
        self.open_cue(tick);
        if !self.director.script.is_running() {
            self.director.options.clear();
            (self.director.has_music, self.hero.errand) = (false, Errand::None);
            self.hero.body.halt();
            if !self.director.is_finished {
                self.view.end_scene();
            }
        }
    }

    fn open_cue(&mut self, tick: &mut Tick) -> bool {
        let (content, rules) = (*tick.content(), self.rules(tick.content()));
        let yes_or_no = [rules.words.yes, rules.words.no];
        if self.dialogue.is_open() {
            return false;
        }
        let (speaker, text, options) = match self.director.cues.pop() {
            None => return false,
            Some(Cue::Say(person, text)) => (self.speaker(&content, person), text, &[][..]),
            Some(Cue::Speak(speaker, text)) => (speaker, text, &[][..]),
            Some(Cue::Offer(speaker, text, ware)) => {
                self.director.ware = Some(ware);
                (speaker, text, &yes_or_no[..])
            }
            Some(Cue::Found(item)) => {
                let item = content.table(item);
                tick.play(or(item.sound, rules.sounds.fanfare)).priority(240);
                self.room.shots.retain(|it| !it.is_heros);
                if let Act::Pulled { to } = self.hero.act {
                    self.hero.body.at = to;
                }
                (self.hero.act, self.hero.body.facing) = (Act::Cheering(item.look), Facing::Down);
                (Speaker::BLANK, item.found, &[][..])
            }
        };
        self.dialogue.open(&content, speaker, text, options);
        true
    }

    fn speaker(&self, content: &Pack, person: TableId<Person>) -> Speaker {
        let narrator = self.narrator(content);
        let speaker = content.try_table(person).map_or(narrator, Speaker::from);
        Speaker { voice: or(speaker.voice, narrator.voice), ..speaker }
    }
}

/// The commands of the scripts in `story/`. docs/adventure.md lists them.
pub struct Story<'a>(&'a mut World);

impl Story<'_> {
    /// The hero, or someone in the room. One who is there comes before one who is not yet.
    fn actor(
        &mut self,
        tick: &mut Tick,
        person: TableId<Person>,
    ) -> Option<(&mut Character, &mut Errand)> {
        let world = &mut *self.0;
        if person == world.rules(tick.content()).hero {
            return Some((&mut world.hero.body, &mut world.hero.errand));
        }
        world.refresh_people(&tick.content().level(world.map));
        let people = world.room.people.iter_mut().filter(|it| it.kind == person);
        people.min_by_key(|it| !it.is_there).map(|it| (&mut it.body, &mut it.errand))
    }

    fn dispatch(&mut self, tick: &mut Tick, person: TableId<Person>, place: Name, why: Errand) {
        let map = tick.content().level(self.0.map);
        if let Some(((body, errand), place)) = self.actor(tick, person).zip(map.find(place)) {
            body.halt();
            body.go_to(cell_of(place.at));
            *errand = why;
        }
    }

    fn name(&self, tick: &Tick, item: TableId<Item>) -> Name {
        self.0.rules(tick.content()).items.name(item)
    }
}

#[pockstep::commands]
impl Story<'_> {
    fn say(&mut self, person: TableId<Person>, text: TextId) -> Pause {
        self.0.say(person, text);
        Pause
    }

    fn tell(&mut self, text: TextId) -> Pause {
        self.say(TableId::BLANK, text)
    }

    fn option(&mut self, text: TextId) {
        _ = self.0.director.options.push(text);
    }

    fn ask(&mut self, tick: &mut Tick, person: TableId<Person>, text: TextId) -> Pause {
        let (content, words) = (tick.content(), &self.0.rules(tick.content()).words);
        if self.0.director.options.is_empty() {
            self.option(words.yes);
            self.option(words.no);
        }
        let (speaker, options) =
            (self.0.speaker(content, person), core::mem::take(&mut self.0.director.options));
        self.0.dialogue.open(content, speaker, text, &options);
        Pause
    }

    fn answer(&self) -> u8 {
        self.0.director.answer
    }

    fn yes(&self) -> bool {
        self.answer() == 1
    }

    fn set(&mut self, flag: Name) {
        self.0.set_flag(flag, true);
    }

    fn clear(&mut self, flag: Name) {
        self.0.clear_flag(flag, true);
    }

    fn flag(&self, flag: Name) -> bool {
        self.0.holds(flag)
    }

    fn give(&mut self, tick: &mut Tick, item: TableId<Item>, count: u16) -> Pause {
        self.0.find(tick, item, count, self.0.hero.body.at);
        Pause
    }

    fn take(&mut self, tick: &mut Tick, item: TableId<Item>, count: u16) {
        let name = self.name(tick, item);
        self.0.progress_mut().take(name, count);
    }

    fn has(&self, tick: &Tick, item: TableId<Item>) -> bool {
        self.count(tick, item) > 0
    }

    fn count(&self, tick: &Tick, item: TableId<Item>) -> u16 {
        self.0.progress.count(self.name(tick, item))
    }

    fn heal(&mut self, health: u8) {
        self.0.progress.heal(health);
    }

    fn goal(&mut self, tick: &mut Tick, text: TextId) {
        self.0.progress.goal = self.0.rules(tick.content()).strings.name(text);
    }

    fn walk(&mut self, tick: &mut Tick, person: TableId<Person>, place: Name) -> Pause {
        self.dispatch(tick, person, place, Errand::Awaited);
        Pause
    }

    fn send(&mut self, tick: &mut Tick, person: TableId<Person>, place: Name) {
        self.dispatch(tick, person, place, Errand::Sent);
    }

    fn face(&mut self, tick: &mut Tick, person: TableId<Person>, way: Facing) {
        if let Some((body, _)) = self.actor(tick, person) {
            body.facing = way;
        }
    }

    fn warp(&mut self, tick: &mut Tick, map: LevelId<Map>, place: Name) -> Pause {
        self.0.leave_for(self.0.rules(tick.content()).maps.name(map), place);
        Pause
    }

    fn fade_out(&mut self) -> Pause {
        self.0.view.is_dimmed = true;
        Pause
    }

    fn fade_in(&mut self) -> Pause {
        self.0.view.is_dimmed = false;
        Pause
    }

    fn shake(&mut self, time: Ticks) {
        self.0.view.shake(time);
    }

    fn flash(&mut self) {
        self.0.view.flash();
    }

    fn music(&mut self, tick: &mut Tick, tune: MusicId) {
        self.0.director.has_music = true;
        tick.music().cross_fade(tune, CROSS_FADE);
    }

    fn silence(&mut self, tick: &mut Tick) {
        self.0.director.has_music = true;
        tick.music().fade_out(CROSS_FADE);
    }

    fn area_music(&mut self) {
        (self.0.director.has_music, self.0.view.music, self.0.is_stale) =
            (false, MusicId::BLANK, true);
    }

    fn sound(&mut self, tick: &mut Tick, sound: SoundId) {
        tick.play(sound).priority(200);
    }

    fn picture(&mut self, picture: MapId) {
        self.0.view.show(picture);
    }

    fn no_picture(&mut self) {
        self.picture(MapId::BLANK);
    }

    fn credits(&mut self, text: TextId) -> Pause {
        self.0.director.credits = Some((text, CREDITS_TICKS));
        Pause
    }

    fn save(&mut self) -> Pause {
        self.0.director.wants_save = true;
        Pause
    }

    fn finish(&mut self) -> Pause {
        (self.0.director.is_finished, self.0.progress.is_won) = (true, true);
        self.save()
    }
}
