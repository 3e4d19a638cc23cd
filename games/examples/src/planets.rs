//! Planets build ships, and fleets take planets. The war is four rules that could run in any
//! order, and the opponent is rival.script.

use pockstep::prelude::*;
use pockstep::rules::Rule;
use pockstep::ui::Cue;

use art::text;

pockstep::content!(mod art in "content/planets", galaxy: Galaxy, rival: Planets);

const RULES: [Rule<Planets>; 4] = [build, fly, land, bury];
const MOST_SHIPS: i16 = 99;
const FLEET_SPEED: Fx = Fx::ratio(5, 8);
/// How often a fleet that has arrived sends a ship down.
const LANDING_TICKS: u32 = 4;
/// For each size of planet, its radius and the ticks that it takes to build a ship.
const SIZES: [(i32, u32); 3] = [(9, 96), (12, 64), (15, 40)];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, State, Table)]
#[repr(u8)]
enum Side {
    Nobody,
    Rival,
    Player,
}

#[derive(Table)]
#[repr(C)]
struct Galaxy {
    planets: List<Site, 12>,
}

#[derive(Table)]
#[repr(C)]
struct Site {
    at: Vec2,
    #[table(range = 0..=2)]
    size: u8,
    #[table(optional)]
    owner: Side,
    #[table(range = 0..=99)]
    ships: i16,
}

#[derive(State)]
struct Planet {
    at: Vec2,
    size: u8,
    owner: Latch<Side>,
    ships: Total<i16>,
}

#[derive(State)]
struct Fleet {
    at: Total<Vec2>,
    heading: Angle,
    side: Side,
    target: Handle<Planet>,
    ships: Total<i16>,
}

impl Placed for Planet {
    fn at(&self) -> Vec2 {
        self.at
    }
}

impl Placed for Fleet {
    fn at(&self) -> Vec2 {
        self.at.get()
    }
}

/// The whole world.
#[derive(State)]
pub struct Planets {
    planets: Pool<Planet, 12>,
    fleets: Pool<Fleet, 16>,
    rival: Script,
    cursor: Handle<Planet>,
    source: Option<Handle<Planet>>,
}

fn build(world: &Planets, tick: &Tick) {
    for (_, planet) in world.planets.filter(|planet| planet.owner.get() != Side::Nobody) {
        let is_due = tick.now().every(SIZES[usize::from(planet.size)].1);
        planet.ships.add((is_due && planet.ships.get() < MOST_SHIPS).into());
    }
}

fn fly(world: &Planets, _: &Tick) {
    for (_, fleet) in world.fleets.filter(|fleet| world.reached_by(fleet).is_none()) {
        fleet.at.add(fleet.heading.direction() * FLEET_SPEED);
    }
}

/// A ship joins a friendly planet, takes an empty one, or falls with one defender.
fn land(world: &Planets, tick: &Tick) {
    for fleet in world.fleets.iter().filter(|_| tick.now().every(LANDING_TICKS)) {
        let Some(planet) = world.reached_by(fleet) else { continue };
        let is_friendly = planet.owner.get() == fleet.side;
        if !is_friendly && planet.ships.get() <= 0 {
            planet.owner.set(fleet.side);
        } else {
            fleet.ships.add(-1);
            planet.ships.add(if is_friendly { 1 } else { -1 });
        }
    }
}

/// Several fleets at once can take a planet past empty, or past full.
fn bury(world: &Planets, _: &Tick) {
    for Planet { ships, .. } in world.planets.iter() {
        ships.add(ships.get().clamp(0, MOST_SHIPS) - ships.get());
    }
}

#[pockstep::commands]
impl Planets {
    /// Sends ships from the rival's strongest planet to the nearest that `side` holds.
    fn send_to(&mut self, side: Side) {
        let Some((source, &Planet { at, .. })) = self.stronghold() else { return };
        let others = self.held_by(side).filter(|&(other, _)| other != source);
        if let Some((target, _)) = others.nearest(at) {
            self.send(source, target);
        }
    }

    /// The ships on the rival's strongest planet.
    fn strength(&self) -> i16 {
        self.stronghold().map_or(0, |(_, planet)| planet.ships.get())
    }

    fn planets_of(&self, side: Side) -> u8 {
        self.held_by(side).count() as u8
    }
}

impl Planets {
    fn held_by(&self, side: Side) -> impl Query<'_, Planet> {
        self.planets.filter(move |planet| planet.owner.get() == side)
    }

    fn stronghold(&self) -> Option<(Handle<Planet>, &Planet)> {
        self.held_by(Side::Rival).max_by_key(|(_, planet)| planet.ships.get())
    }

    fn reached_by(&self, fleet: &Fleet) -> Option<&Planet> {
        let orbit = |it: &Planet| Circle::new(it.at, Fx::int(SIZES[usize::from(it.size)].0 + 5));
        self.planets.get(fleet.target).filter(|planet| orbit(planet).contains(fleet.at()))
    }

    fn is_beaten(&self, side: Side) -> bool {
        self.held_by(side).next().is_none() && self.fleets.iter().all(|fleet| fleet.side != side)
    }

    /// Sends half of a planet's ships to another.
    fn send(&mut self, source: Handle<Planet>, target: Handle<Planet>) -> Option<()> {
        let (from, to) = (self.planets.get(source)?, self.planets.get(target)?);
        let count = Some(from.ships.get() / 2).filter(|&count| count > 0 && source != target)?;
        let (heading, side) = ((to.at - from.at).angle(), from.owner.get());
        let (at, ships) = (Total::new(from.at), Total::new(count));
        self.fleets.insert(Fleet { at, heading, side, target, ships }).ok()?;
        from.ships.add(-count);
        Some(())
    }

    fn follow_pad(&mut self, tick: &mut Tick) -> Option<Cue> {
        let (pad, here) = (tick.pad(0), self.planets.get(self.cursor)?.at);
        let is_ours = |planet| self.held_by(Side::Player).any(|(ours, _)| ours == planet);
        let (source, may_pick) = (self.source.filter(|&it| is_ours(it)), is_ours(self.cursor));
        self.source = source.filter(|_| !pad.pressed(Buttons::B));
        if pad.pressed(Buttons::A) {
            self.source = (source.is_none() && may_pick).then_some(self.cursor);
            let has_sent = source.and_then(|source| self.send(source, self.cursor)).is_some();
            return Some(if has_sent || self.source.is_some() { Cue::Choose } else { Cue::Refuse });
        }
        let way = Some(pad.direction()).filter(|_| pad.repeated(Buttons::ANY))?;
        let ahead = self.planets.filter(|planet| (planet.at - here).dot(way) > Fx::int(12));
        self.cursor = ahead.nearest(here + way * 40)?.0;
        Some(Cue::Move)
    }
}

impl Game for Planets {
    fn start(&mut self, tick: &mut Tick) {
        self.reset();
        self.rival = Script::new(art::RIVAL);
        for &Site { at, size, owner, ships } in tick.content().table(art::GALAXY).planets.iter() {
            let (owner, ships) = (Latch::new(owner), Total::new(ships));
            _ = self.planets.insert(Planet { at, size, owner, ships });
        }
        let home = self.held_by(Side::Player).next();
        self.cursor = home.map_or(Handle::BLANK, |(home, _)| home);
    }

    fn update(&mut self, tick: &mut Tick) {
        let is_over = self.is_beaten(Side::Player) || self.is_beaten(Side::Rival);
        if is_over && tick.pad(0).pressed(Buttons::R) {
            return self.start(tick);
        }
        if let Some(cue) = self.follow_pad(tick) {
            cue.play(tick);
        }
        tick.run(self, |world| &mut world.rival);
        tick.apply(self, &RULES);
        self.fleets.retain(|fleet| fleet.ships.get() > 0);
    }

    fn draw(&self, frame: &mut Frame) {
        frame.layer(Layer::Far, art::STARS).repeat();
        frame.pool_with(art::FLEET, &self.fleets, |sprite, fleet| {
            sprite.frame((fleet.side == Side::Player).into()).rotate(fleet.heading)
        });
        frame.pool_with(art::PLANET, &self.planets, |sprite, planet| {
            sprite.frame(3 * planet.owner.get() as u16 + u16::from(planet.size))
        });
        frame.pool_with(art::NUMBER, &self.planets, |sprite, planet| {
            sprite.frame(planet.ships.get().clamp(0, MOST_SHIPS) as u16)
        });
        for (sheet, marked) in [(art::RING, self.source), (art::SIGHT, Some(self.cursor))] {
            if let Some(planet) = marked.and_then(|planet| self.planets.get(planet)) {
                frame.sprite(sheet, planet.at).frame(planet.size.into());
            }
        }
        let (words, ink) = match self.source {
            _ if self.is_beaten(Side::Player) => (text::LOST, Ink::Red),
            _ if self.is_beaten(Side::Rival) => (text::WON, Ink::Gold),
            Some(_) => (text::PICK_TARGET, Ink::White),
            None => (text::PICK_SOURCE, Ink::Blue),
        };
        frame.text(words, (WIDTH / 2, 147)).centred().ink(ink);
    }
}
