//! A chick runs home through a level made in Tiled: slopes, planks, a ladder, water and beetles.

use pockstep::heapless::Vec;
use pockstep::prelude::*;

pockstep::content!(mod art in "content/platformer", maps: Stage, rules: Rules);

const BERRIES: usize = 32;
const BEETLES: usize = 8;

/// What a map holds. Objects come here by their class, or else by their layer's name.
#[derive(Table)]
#[repr(C)]
struct Stage {
    start: Place,
    flag: Place,
    berries: List<Place, BERRIES>,
    beetles: List<Beat, BEETLES>,
    tiles: List<Ground, 4>,
}

#[derive(Table)]
#[repr(C)]
struct Place {
    at: Vec2,
}

/// The rectangle that a beetle walks to and fro in.
#[derive(Table)]
#[repr(C)]
struct Beat {
    area: Rect,
    #[table(range = 0..=4)]
    speed: Fx,
}

/// The properties of a tile.
#[derive(Table)]
#[repr(C)]
struct Ground {
    #[table(optional)]
    drowns: bool,
    #[table(optional)]
    bounce: Fx,
}

#[derive(Table)]
#[repr(C)]
struct Rules {
    run: Fx,
    /// How fast the speed of running changes.
    grip: Fx,
    climb: Fx,
    jump: Fx,
    gravity: Fx,
    fall: Fx,
    /// How long after leaving the ground a jump still counts.
    late_jump: Ticks,
    camera: Follow,
}

/// The whole world.
#[derive(State)]
pub struct Platformer {
    chick: Chick,
    camera: Camera,
    /// One for each of the map's beats, until it is jumped on.
    beetles: Vec<Option<Body>, BEETLES>,
    picked: [bool; BERRIES],
    is_home: bool,
    shell: Shell,
}

#[derive(State)]
struct Chick {
    body: Body,
    faces_left: bool,
    is_climbing: bool,
    /// The time that is left in which to jump.
    footing: Ticks,
}

#[pockstep::shell(x = chick.body.at.x, y = chick.body.at.y, fall = chick.body.velocity.y)]
impl Platformer {
    fn restart(&mut self, tick: &mut Tick) {
        self.start(tick);
    }

    fn is_grounded(&self) -> bool {
        self.chick.body.is_grounded()
    }
}

impl Game for Platformer {
    fn start(&mut self, tick: &mut Tick) {
        let level = tick.content().level(art::BROOKSIDE);
        self.reset();
        self.beetles.extend(level.beetles.iter().map(|beat| {
            let mut beetle = Body::new(Vec2::new(beat.area.min.x, beat.area.max.y), 10, 9);
            beetle.velocity.x = beat.speed;
            Some(beetle)
        }));
        self.return_to_start(level);
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.shell(self) {
            return;
        }
        let (level, rules) =
            (tick.content().level(art::BROOKSIDE), tick.content().table(art::RULES));
        if self.is_home {
            if tick.pad(0).pressed(Buttons::A) {
                self.start(tick);
            }
            return;
        }
        self.chick.steer(tick, level, rules);
        let is_bitten = self.meet_beetles(tick, level, rules);

        let body = self.chick.body;
        for (berry, picked) in level.berries.iter().zip(&mut self.picked) {
            if !*picked && body.bounds().overlaps(Circle::new(berry.at, Fx::int(6))) {
                *picked = true;
                tick.play(art::PICK);
            }
        }
        self.is_home = body.is_grounded() && body.at.x >= level.flag.at.x;
        if is_bitten || level.tile(&level.tiles, body.at).is_some_and(|ground| ground.drowns) {
            tick.play(art::OOPS);
            return self.return_to_start(level);
        }
        let heading = Vec2::px(if self.chick.faces_left { -1 } else { 1 }, 0);
        self.camera.follow(body.bounds().centre(), heading, &rules.camera, level.size());
    }

    fn draw(&self, frame: &mut Frame) {
        let level = frame.content().level(art::BROOKSIDE);
        frame.camera(self.camera);
        frame.level(art::BROOKSIDE);
        frame.sprite(art::FLAG, level.flag.at);
        for (berry, _) in level.berries.iter().zip(self.picked).filter(|&(_, picked)| !picked) {
            frame.sprite(art::BERRY, berry.at);
        }
        let now = frame.now();
        for beetle in self.beetles.iter().flatten() {
            frame.sprite(art::BEETLE, beetle.at).animate(now).flip_x(beetle.velocity.x < Fx::ZERO);
        }
        let chick = &self.chick;
        frame.sprite(art::CHICK, chick.body.at).frame(chick.pose()).flip_x(chick.faces_left);

        frame.camera((0, 0));
        let picked = self.picked.iter().filter(|&&picked| picked).count();
        frame.sprite(art::BERRY, (10, 10));
        frame.text(format_args!("{picked}/{}", level.berries.len()), (19, 5));
        if self.is_home {
            frame.text(art::text::HOME, (WIDTH / 2, 40)).centred();
        }
        frame.shell(self);
    }
}

impl Platformer {
    fn return_to_start(&mut self, level: Level<Stage>) {
        self.chick = Chick { body: Body::new(level.start.at, 8, 13), ..Chick::BLANK };
        self.camera.jump_to(level.start.at, level.size());
    }

    /// Walks the beetles, and tells whether one bites.
    fn meet_beetles(&mut self, tick: &mut Tick, level: Level<Stage>, rules: &Rules) -> bool {
        let chick = &mut self.chick.body;
        for (place, beat) in self.beetles.iter_mut().zip(level.beetles.iter()) {
            let Some(beetle) = place else { continue };
            beetle.velocity.y += rules.gravity;
            let bumps = beetle.advance(&level);
            if bumps.right || beetle.at.x > beat.area.max.x {
                beetle.velocity.x = -beat.speed;
            } else if bumps.left || beetle.at.x < beat.area.min.x {
                beetle.velocity.x = beat.speed;
            }
            if beetle.bounds().overlaps(chick.bounds()) {
                if chick.velocity.y <= Fx::ZERO {
                    return true;
                }
                (*place, chick.velocity.y) = (None, -rules.jump);
                tick.play(art::HOP);
            }
        }
        false
    }
}

impl Chick {
    fn steer(&mut self, tick: &mut Tick, level: Level<Stage>, rules: &Rules) {
        let (pad, body) = (tick.pad(0), &mut self.body);
        let way = |less, more| i32::from(pad.held(more)) - i32::from(pad.held(less));
        let (across, down) = (way(Buttons::LEFT, Buttons::RIGHT), way(Buttons::UP, Buttons::DOWN));
        self.faces_left = across < 0 || (self.faces_left && across == 0);

        let ladder = body.ladder(&level).filter(|_| across == 0 && (self.is_climbing || down != 0));
        self.is_climbing = ladder.is_some();
        body.drops = down > 0;
        if let Some(middle) = ladder {
            body.at.x = body.at.x.approach(middle, rules.climb);
            body.velocity = Vec2::new(Fx::ZERO, rules.climb * down);
        } else {
            // Letting go of A makes a lower jump.
            let is_cut = body.velocity.y < Fx::ZERO && pad.released(Buttons::A);
            let speed = if is_cut { body.velocity.y >> 1 } else { body.velocity.y };
            body.velocity.y = (speed + rules.gravity).min(rules.fall);
            body.velocity.x = body.velocity.x.approach(rules.run * across, rules.grip);
        }

        self.footing.count_down();
        if body.is_grounded() || self.is_climbing {
            self.footing = rules.late_jump;
        }
        let bounce = level.tile(&level.tiles, body.at).map_or(Fx::ZERO, |ground| ground.bounce);
        let is_bouncing = bounce > Fx::ZERO && body.velocity.y > Fx::ONE;
        if is_bouncing || (pad.pressed(Buttons::A) && self.footing > Ticks::ZERO) {
            body.velocity.y = -if is_bouncing { bounce } else { rules.jump };
            (self.footing, self.is_climbing) = (Ticks::ZERO, false);
            tick.play(art::HOP);
        }
        body.advance(&level);
        body.at.x = body.at.x.clamp(Fx::int(4), Fx::int(level.size().x - 4));
    }

    /// Its frame. The legs keep time with the distance that it has come.
    fn pose(&self) -> u16 {
        let Point { x, y } = self.body.at.floor();
        match (self.is_climbing, self.body.is_grounded()) {
            (true, _) => 1 + (y >> 3 & 1) as u16,
            (_, false) => 3,
            _ if self.body.velocity.x == Fx::ZERO => 0,
            _ => 1 + (x >> 3 & 1) as u16,
        }
    }
}
