//! A game of `lab match`, played back for a spectator.
//!
//! Its replay types [`Message`]s, two bytes a tick, as characters that no keyboard has. The first
//! starts the battle. The rest are the commands of outside programs, which are typed ahead of their
//! time; whenever the typing falls behind, the game waits for it.

use pockstep::heapless::Vec;
use pockstep::prelude::*;
use pockstep::state::Source;
use pockstep_strategy::ai::{Lessons, Skill};
use pockstep_strategy::{Kind, Order, Owner, PLAYERS, Refusal, Seat, Spot, UnitId};

use crate::plan::{HOMES, Plan, Venue};
use crate::{MoonGate, Screen, Side, War};

/// How many units one order can go to.
pub const MAX_GROUP: usize = 128;
/// Unicode's last plane is for private use.
const FIRST_LETTER: u32 = 0x10_0000;
/// It holds the longest message.
const TAPE_BYTES: usize = 2 * MAX_GROUP + 64;
/// The least time between jumps of the camera, when there is fighting in two places.
const CUT_TICKS: u32 = 180;
/// How long it stays after the last hit, before it goes home.
const LINGER: Ticks = Ticks::seconds(8);

/// Who plays one side of a [`Bout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Contender {
    /// One of the game's own AIs.
    Own(Skill),
    /// The AI of a [`WithGuest`](crate::WithGuest).
    Guest,
    /// Whoever gives [`Command`]s.
    Program,
}

/// All that decides a duel, besides its commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct Bout {
    /// Its place among the maps of skirmish.
    pub arena: u8,
    /// The first two players.
    pub contenders: [Contender; 2],
    /// For the game's own AIs.
    pub seed: u32,
}

impl Bout {
    /// Starts to load it.
    pub fn begin(&self, war: &mut War, content: &Pack) {
        let plan = self.plan();
        war.begin(plan.venue.stage(content), plan.sides, self.seed, Lessons::BLANK);
    }

    fn plan(&self) -> Plan {
        let (mut sides, mut guests) = ([None; PLAYERS], [false; PLAYERS]);
        for (seat, contender) in self.contenders.into_iter().enumerate() {
            let skill = if let Contender::Own(skill) = contender { Some(skill) } else { None };
            sides[seat] = Some(Side { team: seat as u8, skill });
            guests[seat] = contender == Contender::Guest;
        }
        Plan { venue: Venue::Arena(self.arena), sides, guests, is_taped: true, ..Plan::BLANK }
    }
}

/// One call of a [`Seat`], as data.
#[derive(Clone, Debug, PartialEq, Eq, State)]
#[allow(clippy::large_enum_variant, reason = "there is no heap")]
pub enum Command {
    /// [`Seat::cancel`].
    Cancel(UnitId),
    /// [`Seat::make`].
    Make(UnitId, Kind),
    /// [`Seat::build`].
    Build(UnitId, Kind, Spot),
    /// [`Seat::order`], for the units in these slots, which are half as long to type as names.
    Order(Vec<u16, MAX_GROUP>, Order),
}

impl Command {
    /// Carries it out. An order that no unit takes is refused.
    pub fn give(&self, seat: &mut Seat) -> Result<(), Refusal> {
        match *self {
            Self::Cancel(building) => seat.cancel(building),
            Self::Make(building, kind) => seat.make(building, kind),
            Self::Build(worker, kind, at) => seat.build(worker, kind, at).map(drop),
            Self::Order(ref slots, order) => {
                let units = slots.iter().filter_map(|&slot| Some(seat.sight().in_slot(slot)?.id()));
                let units: Vec<UnitId, MAX_GROUP> = units.collect();
                (seat.order(&units, order) > 0).then_some(()).ok_or(Refusal::Unable)
            }
        }
    }
}

/// What a replay types.
#[derive(Clone, Debug, PartialEq, Eq, State)]
#[allow(clippy::large_enum_variant, reason = "there is no heap")]
pub enum Message {
    /// Starts a battle, from the title.
    Begin(Bout),
    /// A player's command, for when the battle's clock shows this time.
    Command(Ticks, Owner, Command),
}

impl Message {
    /// The characters that spell it.
    pub fn letters(&self) -> impl Iterator<Item = char> + use<> {
        let mut bytes = Vec::<u8, TAPE_BYTES>::new();
        self.write(&mut |part: &[u8]| _ = bytes.extend_from_slice(part));
        (0..bytes.len()).step_by(2).filter_map(move |at| {
            let pair = [bytes[at], bytes.get(at + 1).copied().unwrap_or(0)];
            char::from_u32(FIRST_LETTER + u32::from(u16::from_be_bytes(pair)))
        })
    }
}

#[derive(State)]
pub(crate) struct Tape {
    /// What has been typed and not yet done.
    bytes: Vec<u8, TAPE_BYTES>,
    /// The camera follows the fighting until the spectator steers it.
    is_steered: bool,
}

impl Tape {
    /// Takes the first message, if it is due. It is an error if it is not all there.
    fn take(&mut self, now: Ticks) -> Result<Option<Message>, pockstep::state::Malformed> {
        let mut source = Source::new(&self.bytes);
        let message = source.take()?;
        if matches!(message, Message::Command(time, ..) if time > now) {
            return Ok(None);
        }
        let left = source.rest().len() & !1;
        self.bytes.drain(..self.bytes.len() - left);
        Ok(Some(message))
    }
}

impl MoonGate {
    /// The battle that is being played, or the last one.
    pub fn war(&self) -> &War {
        &self.play.war
    }

    /// Whether a letter of a [`Message`] can be typed at the next tick.
    pub fn has_room_on_tape(&self) -> bool {
        !self.tape.bytes.is_full()
    }

    /// Does what the tape says, and tells whether the game must wait for more of it.
    pub(crate) fn waits_for_tape(&mut self, tick: &mut Tick) -> bool {
        let pair = tick.typed().and_then(|it| u32::from(it).checked_sub(FIRST_LETTER));
        let is_more_coming = pair.is_some() || !self.has_room_on_tape();
        if let Some(pair) = pair {
            _ = self.tape.bytes.extend_from_slice(&(pair as u16).to_be_bytes());
        }
        if self.play.plan.is_taped && self.screens.current() == Screen::Battle {
            self.follow_the_fighting(tick);
        }
        !self.tape.bytes.is_empty() && self.run_tape(tick) && is_more_coming
    }

    /// Does all that is due. True if what comes next is not known yet.
    #[inline(never)]
    fn run_tape(&mut self, tick: &mut Tick) -> bool {
        loop {
            match self.tape.take(self.play.war.battle.now()) {
                Ok(Some(Message::Begin(bout))) if self.screens.current() == Screen::Title => {
                    self.begin(tick, bout.plan());
                    bout.begin(&mut self.play.war, tick.content());
                    self.tape.is_steered = false;
                }
                Ok(Some(Message::Command(_, player, command))) if self.play.plan.is_taped => {
                    _ = command.give(&mut self.play.war.battle.seat(player));
                }
                Ok(Some(_)) => {}
                Ok(None) => return false,
                Err(_) => return true,
            }
        }
    }

    fn follow_the_fighting(&mut self, tick: &Tick) {
        self.tape.is_steered |= tick.pad(0).direction() != Vec2::ZERO || tick.pointer(0).is_some();
        let (battle, desk) = (&self.play.war.battle, &mut self.play.desks[0]);
        let seat = if desk.owner == Owner::NOBODY { Owner::PLAYERS[0] } else { desk.owner };
        let alarm = battle.player(seat).alarm().filter(|it| battle.now() < it.time + LINGER);
        let home = HOMES[seat.index()];
        let goal = alarm.map(|it| it.at).or_else(|| self.play.war.mission.board.place(home));
        let Some(goal) = goal.filter(|_| !self.tape.is_steered) else { return };
        if goal.distance(desk.cursor.at.into()) < WIDTH {
            desk.cursor.drift_to(goal.point());
        } else if battle.now().0.is_multiple_of(CUT_TICKS) {
            desk.cursor.jump(goal.point());
        }
    }
}
