//! `lab tilezero-ladder`: simulated people play whole matches against whoever HAT picks.

use pockstep::math::Random;
use pockstep_hat::{Attempt, Hat};
use tilezero_rules::{HAT_SETTINGS, Length, Opponent};

use crate::series;

/// How a person of skill 0, 1, 2, 3 and 4 plays. One in between mixes two of these, turn by turn.
const RUNGS: [Opponent; 5] = [
    Opponent::VeryEasy,
    Opponent::Easy,
    Opponent::MediumColour,
    Opponent::VeryHard,
    Opponent::Master,
];
/// The game's limit for a quick match.
const LIMIT_MS: u32 = 900_000;

/// The arguments of `lab tilezero-ladder`.
#[derive(clap::Args)]
pub struct Args {
    /// How they play: 0 is as very-easy, 1 easy, 2 medium-colour, 3 very-hard and 4 master
    #[arg(long, default_value_t = 2.0, value_parser = skill)]
    pub(super) skill: f64,
    /// Their skill at the last match; they learn fastest at first [default: they do not learn]
    #[arg(long, value_parser = skill)]
    pub(super) final_skill: Option<f64>,
    /// How many people there are
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub(super) players: u32,
    /// How many matches each plays
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    pub(super) matches: u32,
    /// How long they take over a turn, on average
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..=60))]
    pub(super) turn_seconds: u32,
    /// The same seed gives the same matches
    #[arg(long, default_value_t = 0)]
    pub(super) seed: u64,
}

fn skill(word: &str) -> Result<f64, &'static str> {
    word.parse().ok().filter(|skill| (0.0..=4.0).contains(skill)).ok_or("give a number from 0 to 4")
}

/// One match of one person.
pub(super) struct Bout {
    skill: f64,
    pub(super) opponent: Opponent,
    pub(super) is_win: bool,
    /// The person's rating after it.
    rating: pockstep_hat::Num,
}

pub(super) fn report(args: &Args) -> String {
    let mut rows = String::from("player,match,skill,opponent,won,rating\n");
    for (player, career) in (1..).zip(careers(args)) {
        for (number, Bout { skill, opponent, is_win, rating }) in (1..).zip(career) {
            let (opponent, won) = (opponent.name(), u8::from(is_win));
            rows += &format!("{player},{number},{skill:.3},{opponent},{won},{rating:.3}\n");
        }
    }
    rows
}

pub(super) fn careers(args: &Args) -> Vec<Vec<Bout>> {
    let first_seed = series::fold(args.seed);
    series::on_all_cores(args.players, |player| career(args, first_seed.wrapping_add(player)))
}

fn career(args: &Args, seed: u32) -> Vec<Bout> {
    let (mut hat, mut random) = (Hat::<1, { Opponent::ALL.len() }, 0>::new(), Random::new(seed));
    hat.configure(HAT_SETTINGS).expect("the game's settings are valid");
    hat.set_player(0, "");
    for opponent in Opponent::ALL {
        hat.set_scenario(opponent.index(), opponent.name(), opponent.rating());
    }
    let growth = args.final_skill.map_or(0.0, |last| last - args.skill);
    let bout = |number: u32| {
        let done = f64::from(number) / f64::from((args.matches - 1).max(1));
        let skill = args.skill + growth * done * (2.0 - done);
        let slot = hat.select(0, &mut || random.bits()).expect("there are opponents");
        let (opponent, person, mut time_ms) =
            (Opponent::ALL[usize::from(slot)], number as u8 & 1, 0);
        let game = super::play(Length::Quick, random.bits(), |seat| {
            if seat != person {
                return opponent;
            }
            time_ms += args.turn_seconds * (500 + random.below(1001));
            RUNGS[(skill + f64::from(random.below(256)) / 256.0) as usize]
        });
        let is_win = game.winner() == Some(person);
        let attempt = Attempt { limit_ms: Some(LIMIT_MS), ..Attempt::new(is_win, time_ms) };
        hat.update(0, slot, &attempt, None).expect("the person has had a turn");
        Bout { skill, opponent, is_win, rating: hat.player(0).expect("set").rating.value }
    };
    (0..args.matches).map(bout).collect()
}
