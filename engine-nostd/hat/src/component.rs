//! HAT as a component: it rates each match that is published, and posts its record.

use core::fmt::{self, Write};

use pockstep_components::settings::{Configurable, Fault, Mistake, Settings as _};
use pockstep_components::{Class, Component, Context, Data, Event, Json, Reply, Severity, Strings};
use pockstep_components::{MATCH_ENDED, MatchEnded, Outcome, Version};

use crate::{Attempt, Hat, Refusal, Settings, Step};

/// The class of every [`Hat`], whatever its sizes.
pub static CLASS: Class = Class {
    topics: &[MATCH_ENDED.name()],
    strings: &[ENGLISH, PORTUGUESE],
    ..Class::new("Hat", Version(1, 0, 0))
};

const ENGLISH: Strings = Strings {
    language: "en",
    entries: &[
        ("nobody", "the match was not rated: its player or scenario is unknown"),
        ("accuracy", "the match was not rated: its accuracy is not one that the adapter takes"),
        ("time", "the match was not rated: its time or its limit is 0"),
        ("unposted", "the server did not take a match record"),
    ],
};

const PORTUGUESE: Strings = Strings {
    language: "pt",
    entries: &[
        ("nobody", "a partida não foi avaliada: o jogador ou o cenário é desconhecido"),
        ("accuracy", "a partida não foi avaliada: o adaptador não aceita essa precisão"),
        ("time", "a partida não foi avaliada: o tempo ou o limite é 0"),
        ("unposted", "o servidor não aceitou o registro de uma partida"),
    ],
};

impl<const PLAYERS: usize, const SCENARIOS: usize, const LOG: usize> Hat<PLAYERS, SCENARIOS, LOG> {
    /// Like [`update`](Self::update), on the clock bridge's day. It then posts the match's record.
    pub fn rate(
        &mut self,
        player: u8,
        scenario: u8,
        attempt: &Attempt,
        context: &mut Context<'_>,
    ) -> Result<Step, Refusal> {
        let (today, engine) = (context.today(), Json(context.facts.engine));
        let step = self.update(player, scenario, attempt, today)?;
        let (player, scenario) =
            self.player(player).zip(self.scenario(scenario)).ok_or(Refusal::Nobody)?;
        context.post(fmt::from_fn(|f| {
            write!(f, r#"{{"engine":{engine},"adapter":"{}","#, self.settings().adapter)?;
            write!(f, r#""player":{},"scenario":{},"#, Json(&player.name), Json(&scenario.name))?;
            write!(f, r#""accuracy":{},"time_ms":{},"#, attempt.accuracy, attempt.time_ms)?;
            write!(f, r#""player_rating":{},"#, player.rating.value)?;
            write!(f, r#""scenario_rating":{},"#, scenario.rating.value)?;
            match today {
                Some(day) => write!(f, r#""day":{day}}}"#),
                None => f.write_str(r#""day":null}"#),
            }
        }));
        Ok(step)
    }
}

impl<const PLAYERS: usize, const SCENARIOS: usize, const LOG: usize> Component
    for Hat<PLAYERS, SCENARIOS, LOG>
{
    fn class(&self) -> &'static Class {
        &CLASS
    }

    fn data(&mut self) -> Option<&mut dyn Data> {
        Some(&mut self.book)
    }

    fn configurable(&mut self) -> Option<&mut dyn Configurable> {
        Some(self)
    }

    /// Rates a rated match. A draw is a loss.
    fn on_event(&mut self, event: Event<'_>, context: &mut Context<'_>) {
        let Some(ended) = event.of(&MATCH_ENDED).filter(|ended| ended.is_rated) else { return };
        let MatchEnded { player, scenario, outcome, time_ms, limit_ms, .. } = *ended;
        // A host's clock may be too coarse to tell a quick answer from none.
        let attempt = Attempt { limit_ms, ..Attempt::new(outcome == Outcome::Win, time_ms.max(1)) };
        if let Err(refusal) = self.rate(player, scenario, &attempt, context) {
            context.log(Severity::Warning, context.text(refusal.key()));
        }
    }

    fn on_reply(&mut self, reply: Reply<'_>, context: &mut Context<'_>) {
        if reply.is_success() {
            self.posts.accepted = self.posts.accepted.saturating_add(1);
        } else {
            self.posts.failed = self.posts.failed.saturating_add(1);
            let words = context.text("unposted");
            context.log(Severity::Warning, format_args!("{words} ({})", reply.status));
        }
    }
}

impl<const PLAYERS: usize, const SCENARIOS: usize, const LOG: usize> Configurable
    for Hat<PLAYERS, SCENARIOS, LOG>
{
    fn read_settings(&mut self, text: &[u8]) -> Result<(), Mistake> {
        let broken = |rule| Mistake { line: None, fault: Fault::Rule(rule) };
        self.configure(Settings::parse(text)?).map_err(broken)
    }

    fn write_settings(&self, out: &mut dyn Write) -> fmt::Result {
        self.settings().write_text(out)
    }
}
