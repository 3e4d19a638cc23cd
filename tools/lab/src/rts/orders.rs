//! What a program answers.

use anyhow::{Result, anyhow, ensure};
use pockstep_strategy::{Order, Sight, Spot, Standing, UnitId};
use rts::tape::{Command, MAX_GROUP};
use serde::Deserialize;
use serde_json::Value;

use super::views::Views;

/// How many orders one answer can have.
const MAX_ORDERS: usize = 64;
/// How much of a bad line an error shows.
const QUOTED_CHARACTERS: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `tick` and `orders`")]
struct Answer {
    tick: u32,
    orders: Vec<Value>,
}

/// Pixels, which a program may well have worked out with fractions.
type At = [f64; 2];

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields, expecting = "an object")]
enum Written {
    Idle { units: Vec<u32> },
    Stop { units: Vec<u32> },
    Move { units: Vec<u32>, at: At },
    AttackMove { units: Vec<u32>, at: At },
    Attack { units: Vec<u32>, target: u32 },
    Guard { units: Vec<u32>, target: u32 },
    Gather { units: Vec<u32>, target: u32 },
    Work { units: Vec<u32>, target: u32 },
    Make { unit: u32, kind: String },
    Build { unit: u32, kind: String, at: At },
    Cancel { unit: u32 },
}

/// A well-formed order, which the rules may still refuse.
pub(super) enum Request {
    Group(Vec<u32>, Order),
    Single(Box<Command>),
}

impl Request {
    /// None if all its units have that order already, which keeps replays short.
    pub(super) fn command(self, sight: &Sight) -> Option<Command> {
        let (mut ids, order) = match self {
            Self::Single(command) => return Some(*command),
            Self::Group(ids, order) => (ids, order),
        };
        ids.sort_unstable();
        ids.dedup();
        let own = (0..sight.slots()).filter_map(|slot| {
            let unit = sight.in_slot(slot).filter(|it| it.standing() == Standing::Own)?;
            ids.binary_search(&unit.id().to_bits()).is_ok().then(|| (slot, unit.order()))
        });
        let (slots, orders): (Vec<_>, Vec<_>) = own.unzip();
        let is_new = orders.is_empty() || orders.iter().any(|&it| it != Some(order));
        is_new.then(|| Command::Order(slots.into_iter().collect(), order))
    }
}

/// Reads the answer to the turn at tick `now`.
pub(super) fn read(line: &str, now: u32, views: &Views) -> Result<Vec<Request>> {
    // Every string in it is a name, so none has a case to keep.
    let Answer { tick, orders } = serde_json::from_str(&line.to_lowercase()).map_err(|error| {
        anyhow!(
            "{}, in {}\n\
             help: write such as {{\"tick\": {now}, \"orders\": []}}, and notes to standard error",
            error.to_string().replace(" at line 1 column", " at column"),
            quoted(line)
        )
    })?;
    ensure!(
        tick == now,
        "this is an answer to tick {tick}\nhelp: write one line for each turn, with its `tick`"
    );
    ensure!(
        orders.len() <= MAX_ORDERS,
        "it has {} orders, and the limit is {MAX_ORDERS}\nhelp: order units in groups",
        orders.len()
    );
    let read = |(index, order): (usize, &Value)| {
        request(order, views).map_err(|error| {
            let (order, help) =
                (quoted(&order.to_string()), "docs/strategy-ai.md lists the orders");
            anyhow!("order {index}: {error}, in {order}\nhelp: {help}")
        })
    };
    orders.iter().enumerate().map(read).collect()
}

fn request(order: &Value, views: &Views) -> Result<Request> {
    let (id, spot) = (UnitId::from_bits, |[x, y]: At| Spot::px(pixel(x), pixel(y)));
    let single = |command| Ok(Request::Single(Box::new(command)));
    let (units, order) = match Written::deserialize(order)? {
        Written::Idle { units } => (units, Order::Idle),
        Written::Stop { units } => (units, Order::Stop),
        Written::Move { units, at } => (units, Order::Move(spot(at))),
        Written::AttackMove { units, at } => (units, Order::AttackMove(spot(at))),
        Written::Attack { units, target } => (units, Order::Attack(id(target))),
        Written::Guard { units, target } => (units, Order::Guard(id(target))),
        Written::Gather { units, target } => (units, Order::Gather(id(target))),
        Written::Work { units, target } => (units, Order::Work(id(target))),
        Written::Make { unit, kind } => return single(Command::Make(id(unit), views.kind(&kind)?)),
        Written::Build { unit, kind, at } => {
            return single(Command::Build(id(unit), views.kind(&kind)?, spot(at)));
        }
        Written::Cancel { unit } => return single(Command::Cancel(id(unit))),
    };
    ensure!(units.len() <= MAX_GROUP, "it has {} units, and the limit is {MAX_GROUP}", units.len());
    Ok(Request::Group(units, order))
}

/// The nearest on the map.
fn pixel(at: f64) -> i32 {
    (at.round() as i32).clamp(0, super::maps::SIDE_PX - 1)
}

/// The start of `text`, with nothing in it that would work a terminal.
fn quoted(text: &str) -> String {
    let shown =
        text.chars().take(QUOTED_CHARACTERS).map(|it| if it.is_control() { ' ' } else { it });
    let more = if text.chars().count() > QUOTED_CHARACTERS { "..." } else { "" };
    format!("`{}{more}`", shown.collect::<String>())
}
