//! A line that tells the player what has just happened, or why something cannot be done.

use pockstep::prelude::*;
use pockstep_strategy::{Event, Happening, Kind, Light, Refusal, Role, Sight, Spot};

use super::{Context, Desk};
use crate::art::{self, text};

const NOTICE_TICKS: Ticks = Ticks::seconds(2);
/// How long R leads to an alarm, and a ping shows.
const ALARM_TICKS: Ticks = Ticks::seconds(12);
const PING_TICKS: Ticks = Ticks::seconds(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(super) enum Notice {
    Bad(TextId),
    Good(TextId),
    /// Where a tap of R has led.
    Stop(TextId),
    Refused(Refusal),
    Ready(Kind),
}

impl Notice {
    pub(super) fn draw(self, frame: &mut Frame, sight: &Sight, at: Point) {
        let (words, kind, ink) = match self {
            Self::Bad(words) => (words, None, Ink::Red),
            Self::Good(words) | Self::Stop(words) => (words, None, Ink::Green),
            Self::Ready(kind) => (text::READY, Some(kind), Ink::Green),
            Self::Refused(Refusal::Needs(kind)) => (text::NEEDS, Some(kind), Ink::Red),
            Self::Refused(refusal) => (excuse(refusal), None, Ink::Red),
        };
        let content = *frame.content();
        match kind.map(|kind| content.table(sight.kinds().stats(kind).definition).blueprint.title) {
            Some(name) => {
                frame
                    .text(format_args!("{} {}", content.text(words), content.text(name)), at)
                    .ink(ink);
            }
            None => _ = frame.text(words, at).ink(ink),
        }
    }
}

fn excuse(refusal: Refusal) -> TextId {
    match refusal {
        Refusal::Unable | Refusal::Needs(_) => text::NOT_YET,
        Refusal::Ore => text::NO_ORE,
        Refusal::UnitLimit => text::NO_ROOM,
        Refusal::QueueFull => text::QUEUE_FULL,
        Refusal::Researched => text::RESEARCHED,
        Refusal::Blocked => text::BLOCKED,
        Refusal::Dark => text::DARK,
    }
}

/// Something that lasts for a while.
#[derive(Clone, Copy, State)]
struct Passing<T>(Option<(T, Ticks)>);

impl<T: Copy> Passing<T> {
    fn get(&self) -> Option<T> {
        self.0.map(|(value, _)| value)
    }

    fn age(&mut self) {
        if let Some((_, left)) = &mut self.0 {
            left.count_down();
            self.0.take_if(|(_, left)| *left == Ticks::ZERO);
        }
    }
}

#[derive(State)]
pub(super) struct Notices {
    notice: Passing<Notice>,
    alarm: Passing<Spot>,
    ping: Passing<Spot>,
}

impl Notices {
    pub(super) fn age(&mut self) {
        self.notice.age();
        self.alarm.age();
        self.ping.age();
    }

    pub(super) fn show(&mut self, notice: Notice) {
        self.notice.0 = Some((notice, NOTICE_TICKS));
    }

    pub(super) fn dismiss(&mut self) {
        self.notice.reset();
    }

    pub(super) fn ping(&mut self, at: Spot) {
        self.ping.0 = Some((at, PING_TICKS));
    }

    pub(super) fn notice(&self) -> Option<Notice> {
        self.notice.get()
    }

    pub(super) fn alarm(&self) -> Option<Spot> {
        self.alarm.get()
    }

    pub(super) fn pinged(&self) -> Option<Spot> {
        self.ping.get()
    }
}

impl Desk {
    pub(crate) fn announce(&mut self, words: TextId) {
        self.notices.show(Notice::Good(words));
    }

    /// Tells the player of what the battle's last tick did to its own.
    pub(crate) fn hear(&mut self, cx: &mut Context) {
        for index in 0..cx.battle.events().len() {
            let event = cx.battle.events()[index];
            let is_common = matches!(event.what, Happening::Shot(_) | Happening::Landed(_));
            if !is_common
                && !self.is_spectator
                && let Some(sound) = self.heed(&self.sight(cx), event)
            {
                cx.sound(sound);
            }
        }
    }

    fn heed(&mut self, sight: &Sight, Event { what, kind, owner, at }: Event) -> Option<SoundId> {
        let (is_own, role) = (owner == self.owner, sight.kinds().stats(kind).role);
        let is_friend = sight.team_of(owner) == sight.player().team();
        let (notice, sound) = match what {
            Happening::Finished if is_own && role.is_mobile() => return Some(art::SFX_READY),
            Happening::Finished if is_own && role.is_building() => {
                (Notice::Ready(kind), art::SFX_BUILT)
            }
            Happening::Finished if is_own => (Notice::Ready(kind), art::SFX_RESEARCHED),
            Happening::Captured if is_friend => (Notice::Good(text::GATE_TAKEN), art::SFX_CAPTURED),
            Happening::Captured if sight.light(at.cell()) != Light::Unseen => {
                (Notice::Bad(text::GATE_LOST), art::SFX_ALARM)
            }
            // A fight that the player is looking at needs no alarm.
            Happening::Alarm if is_own && (role != Role::Soldier || !self.shows(at.point())) => {
                self.notices.alarm.0 = Some((at, ALARM_TICKS));
                (Notice::Bad(text::UNDER_ATTACK), art::SFX_ALARM)
            }
            Happening::Ping if is_friend && !is_own => {
                self.notices.ping(at);
                self.notices.alarm.0 = Some((at, ALARM_TICKS));
                (Notice::Good(text::ALLY_CALLS), art::SFX_PING)
            }
            _ => return None,
        };
        self.notices.show(notice);
        Some(sound)
    }

    fn shows(&self, at: Point) -> bool {
        let at = at - self.cursor.camera;
        (0..WIDTH).contains(&at.x) && (0..HEIGHT).contains(&at.y)
    }
}
