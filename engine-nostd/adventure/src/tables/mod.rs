//! What an author writes: the types of the tables and maps. docs/adventure.md has their keys.
//!
//! Health is counted in half hearts. A field that is optional is zero or blank when it is left
//! out; where that stands for another value, a method of the same name gives the one in force.
//!
//! ```
//! # use pockstep_adventure::{Brain, Story, tables::*};
//! # pockstep::content!(
//! #     mod art in "../../templates/adventure/content",
//! #     game: Rules, maps: Map, items: Item, things: Thing, people: Person, enemies: Enemy,
//! #     attacks: Attack, story: Story<'static>, brains: Brain<'static>,
//! # );
//! # fn main() {
//! let content = pockstep_content::build(&CONTENT, None).unwrap();
//! let rules: &Rules = content.table(art::GAME);
//! assert_eq!((rules.health, rules.start), (6, art::MEADOW));
//! # }
//! ```

mod fighting;
mod kinds;
mod map;

use pockstep::prelude::*;
use pockstep::table::{Catalogue, Name};

pub use fighting::{Attack, Enemy, Gait, Reaction, Style};
pub use kinds::{Drop, Item, Person, Solid, Thing};
pub use map::{
    Area, Condition, EnemyObject, Ground, ItemObject, Map, PersonObject, Place, SoundObject,
    ThingObject, Tile, Trigger, Warp,
};

/// The element of pressing A at a thing, and of walking into a block.
pub const HAND: Name = Name::of("hand");
/// The element of standing on a thing.
pub const WEIGHT: Name = Name::of("weight");
/// The flag that holds while a room has no enemies.
pub const CLEARED: Name = Name::of("cleared");
/// An enemy's first stance.
pub const NORMAL: Name = Name::of("normal");

/// `game.toml`: what holds for the whole game.
#[derive(Table)]
#[cfg_attr(not(target_os = "none"), table(check = crate::check::all))]
#[repr(C)]
pub struct Rules {
    /// The game's name.
    pub title: TextId,
    /// Shown instead of the name.
    #[table(optional)]
    pub logo: SpriteId,
    /// Behind the title.
    #[table(optional)]
    pub title_picture: MapId,
    /// Plays at the title.
    #[table(optional)]
    pub title_music: MusicId,
    /// Whom the player walks.
    pub hero: TableId<Person>,
    /// The hero using a weapon or a tool.
    pub attack_look: SpriteId,
    /// The hero holding up a find.
    #[table(optional)]
    pub cheer_look: SpriteId,
    /// The hero with no health left.
    #[table(optional)]
    pub fallen_look: SpriteId,
    /// The hero's pixels a tick.
    #[table(range = 0..=4)]
    pub speed: Fx,
    /// The hero's health in a new game.
    #[table(range = 1..=40)]
    pub health: u8,
    /// What shops take.
    pub money: TableId<Item>,
    /// The map of a new game.
    pub start: LevelId<Map>,
    /// The place on it.
    pub start_place: Name,
    /// The story script of a new game.
    #[table(optional)]
    pub opening: ScriptId,
    /// The kit's sprites.
    pub looks: Looks,
    /// The kit's sounds.
    #[table(optional)]
    pub sounds: Sounds,
    /// The kit's strings.
    pub words: Words,
    /// Every map.
    pub maps: Catalogue<LevelId<Map>, 64>,
    /// Every kind of item.
    pub items: Catalogue<TableId<Item>, 64>,
    /// Every string.
    pub strings: Catalogue<TextId, 1024>,
}

/// The sprites that the kit itself draws.
#[derive(Table)]
#[repr(C)]
pub struct Looks {
    /// Empty, half and full.
    pub heart: SpriteId,
    /// Under every character.
    pub shadow: SpriteId,
    /// Instead, under an enemy that is more than a cell wide.
    #[table(optional)]
    pub big_shadow: SpriteId,
    /// Where something is destroyed.
    pub puff: SpriteId,
    /// Where something is hit.
    pub spark: SpriteId,
    /// Over a stunned enemy.
    #[table(optional)]
    pub dizzy: SpriteId,
    /// Over whatever A would use.
    #[table(optional)]
    pub prompt: SpriteId,
}

/// Declares a section whose fields have one type.
macro_rules! section {
    ($(#[$doc:meta])* $name:ident of $kind:ty { $($(#[$note:meta])* $field:ident,)* }) => {
        $(#[$doc])*
        #[derive(Table)]
        #[repr(C)]
        #[allow(missing_docs, reason = "each is named after its use")]
        pub struct $name {
            $($(#[$note])* pub $field: $kind,)*
        }
    };
}

section! {
    /// The sounds that the kit itself plays.
    Sounds of SoundId {
        #[table(optional)] hit,
        #[table(optional)] clink,
        #[table(optional)] hurt,
        #[table(optional)] defeat,
        #[table(optional)] fall,
        #[table(optional)] fanfare,
        #[table(optional)] pickup,
        #[table(optional)] locked,
        #[table(optional)] push,
        #[table(optional)] warp,
        #[table(optional)] text,
        #[table(optional)] secret,
        #[table(optional)] low,
    }
}

section! {
    /// The words that the kit itself shows.
    Words of TextId {
        new_game, erase, erase_sure, damaged, save_failed, #[table(optional)] newer, #[table(optional)] keys,
        #[table(optional)] save_damaged,
        #[table(optional)] begin, items, #[table(optional)] use_item, map, goal, settings, save_quit,
        music, effects, flashing, shake, language, language_name,
        yes, no, locked, buy, too_poor, full, fallen,
    }
}

/// Whether `name` is one of `names`.
pub(crate) fn lists<const N: usize>(names: &List<Name, N>, name: Name) -> bool {
    (0..names.len()).any(|index| names.get(index) == Some(&name))
}

/// `value`, unless it was left out.
pub(crate) fn or<T: State + PartialEq>(value: T, default: T) -> T {
    if value == T::BLANK { default } else { value }
}
