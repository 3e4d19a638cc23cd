//! A game that uses one item of a pack in every way that its kind allows.

use std::hint::black_box;

use pockstep::logging::Lines;
use pockstep::pack::Language;
use pockstep::particles::Emitter;
use pockstep::prelude::*;
use pockstep::script::{Pause, Status};
use pockstep::target::{Console, STORAGE_BYTES, Samples, Screen};
use pockstep::video::SliceId;
use pockstep_compositor::Compositor;

/// What an item is taken for.
#[derive(Clone, Copy, PartialEq, Eq, State)]
pub(crate) enum Kind {
    Sprite,
    Level,
    Text,
    Sound,
    Music,
    Script,
    Table,
}

impl Kind {
    /// Each with its name in a manifest.
    pub(crate) const ALL: [(Self, &str); 7] = [
        (Self::Sprite, "Sprite"),
        (Self::Level, "Level"),
        (Self::Text, "Text"),
        (Self::Sound, "Sound"),
        (Self::Music, "Music"),
        (Self::Script, "Script"),
        (Self::Table, "Table"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Table)]
#[repr(u8)]
enum Weather {
    Clear,
    HeavyRain,
}

/// A table with a field of each type.
#[derive(Table)]
#[repr(C)]
pub(crate) struct Beast {
    #[table(range = 1..=999)]
    count: u16,
    speed: Fx,
    is_wild: bool,
    heading: Angle,
    rest: Ticks,
    line: TextId,
    key: pockstep::table::Name,
    sky: Weather,
    at: Vec2,
    #[table(optional)]
    young: List<Cub, 4>,
}

#[derive(Table)]
#[repr(C)]
struct Cub {
    count: u8,
    at: Vec2,
    #[table(optional)]
    is_wild: bool,
}

/// What scripts act on, with a parameter of each type.
pub(crate) struct Stage(u16);

#[pockstep::commands]
impl Stage {
    fn note(&mut self, value: Fx) {
        black_box(value);
    }

    fn stage(&mut self, count: u8, heading: Angle, time: Ticks, sky: Weather, is_on: bool) {
        black_box((count, heading, time, sky, is_on));
    }

    fn say(&mut self, tick: &mut Tick, line: TextId) {
        black_box(tick.content().text(line));
    }

    fn bow(&mut self) -> Pause {
        Pause
    }

    fn now(&self) -> u16 {
        self.0
    }

    fn weather(&self) -> Weather {
        Weather::HeavyRain
    }
}

#[derive(State)]
struct Exhibit {
    kind: Kind,
    id: u16,
    age: u16,
    script: Script,
}

impl Game for Exhibit {
    fn update(&mut self, tick: &mut Tick) {
        let (id, is_first) = (self.id, self.age == 0);
        match self.kind {
            Kind::Sound if is_first => _ = tick.play(SoundId::from_index(id)).looped(),
            Kind::Music if is_first => tick.music().play(MusicId::from_index(id)),
            Kind::Script if is_first => self.script = Script::new(ScriptId::from_index(id)),
            Kind::Sprite => {
                let (content, sheet) = (tick.content(), SpriteId::from_index(id));
                let frame = content.frame_at(sheet, Ticks(u32::from(self.age) * 7));
                black_box((
                    content.frames(sheet),
                    content.duration(sheet),
                    content.mask(sheet, frame),
                ));
                black_box(content.slice(sheet, frame, SliceId::from_hash(0)));
            }
            Kind::Text => {
                let text = TextId::from_index(id);
                for language in tick.content().languages(text).take(8) {
                    black_box(tick.content().in_language(language).text(text));
                }
            }
            Kind::Table => {
                black_box(tick.content().try_table(TableId::<Emitter>::from_index(id)));
                let beast = tick.content().try_table(TableId::<Beast>::from_index(id));
                black_box(beast.map(|it| it.young.iter().filter(|cub| cub.is_wild).count()));
            }
            Kind::Level => {
                if let Some(level) = tick.content().try_level(LevelId::<()>::from_index(id)) {
                    let mut body = Body::new(Vec2::px(20, 10 + 60 * i32::from(self.age)), 8, 13);
                    body.velocity = Vec2::px(40, 70);
                    body.advance(&level);
                }
            }
            _ => {}
        }
        self.script.run(&mut Stage(self.age), tick);
        self.age += 1;
    }

    fn draw(&self, frame: &mut Frame) {
        let (id, age) = (self.id, Ticks(u32::from(self.age) * 7));
        frame.camera((i32::from(self.age) * 9, i32::from(self.age) * 5));
        match self.kind {
            Kind::Sprite => {
                frame.sprite(SpriteId::from_index(id), (60, 60)).animate(age);
                frame.sprite(SpriteId::from_index(id), (99, 99)).rotate(Angle(9000)).flip_x(true);
            }
            Kind::Level => frame.level_at(LevelId::<()>::from_index(id), age),
            Kind::Text => {
                let portuguese = frame.content().in_language(Language::new(b"pt"));
                frame.text(portuguese.text(TextId::from_index(id)), (120, 20)).centred();
                frame.text(TextId::from_index(id), (40, 40)).wrap(100);
            }
            _ => {}
        }
    }
}

/// Uses the item `id` as a `kind`, and tells how its script ended. `None` if `words` are no pack.
///
/// Drawing and mixing trust an item, so they are left out unless the tool has written it.
pub(crate) fn show(words: &[u32], id: u16, kind: Kind, is_trusted: bool) -> Option<Status> {
    // SAFETY: only the console keeps the pack, and it ends with this call. Leaking each pack instead
    // would fill the memory in a minute of fuzzing.
    let pack = Pack::new(unsafe { &*std::ptr::from_ref(words) })?;
    let mut place = Box::new_uninit();
    let console = Console::<Exhibit>::power_on(&mut place, pack, &mut [0xFF; STORAGE_BYTES]);
    *console.game_mut() = Exhibit { kind, id, ..Exhibit::BLANK };
    let (mut screen, mut compositor) = (Box::new(Screen::BLANK), Box::new(Compositor::NEW));
    let mut samples = Samples::SILENT;
    let is_heard = is_trusted && matches!(kind, Kind::Sound | Kind::Music);
    let is_seen = is_trusted && matches!(kind, Kind::Sprite | Kind::Level | Kind::Text);
    for _ in 0..if is_heard || kind == Kind::Script { 60 } else { 3 } {
        console.update(&Buttons::NONE.into());
        if is_seen {
            console.draw(0, &Lines::EMPTY, &mut screen, &mut *compositor);
        } else if is_heard {
            console.mix(0, &mut samples);
        }
    }
    if is_seen {
        compositor.paint(&screen, &mut [0; _]);
    }
    Some(console.game().script.status())
}
