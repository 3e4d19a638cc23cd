//! `record`.

use std::fs;

use anyhow::{Context, Result, bail, ensure};
use pockstep::Game;
use pockstep::bot::{Bot, Goal};
use pockstep::target::Input;
use pockstep_desktop::replay::{EXPECT_EVERY_TICKS, Error, Header, Replay};
use pockstep_desktop::{AnyMachine, Machine, MemoryStorage};

use crate::output::Output;
use crate::{Cartridge, terminal};

/// A bot that has played for an hour is taken to be stuck.
const MAX_BOT_TICKS: u32 = 60 * 60 * 60;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game
    game: Option<String>,
    /// Write nothing, and fail if the replays are not what the bot plays now
    #[arg(long)]
    check: bool,
}

pub(crate) fn execute(args: Args, cartridges: &[Cartridge]) -> Result<()> {
    let cartridge = crate::choose(cartridges, args.game.as_deref())?;
    let name = cartridge.name;
    let Some(bot) = cartridge.bot else {
        bail!(
            "{name} has no bot\nhelp: give its `Cartridge` one, or record your own play with \
             `pockstep play {name} --record FILE`"
        );
    };
    // Both are played before either is written, so that a stuck bot changes nothing.
    let play = |goal| anyhow::Ok((cartridge.replay_path(goal), bot(cartridge, goal)?));
    for (path, replay) in [play(Goal::Full)?, play(Goal::Busiest)?] {
        if args.check {
            let help = format!("run `pockstep record {name}`");
            let is_fresh = Replay::read(&path).is_ok_and(|kept| kept == replay);
            ensure!(is_fresh, Error::new(&path, "is not what the bot plays now", help));
        } else {
            let folder = &cartridge.replays;
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            let text = format!("# Made by `pockstep record {name}`.\n{replay}");
            Output::create(&path)?.write(text.as_bytes())?;
        }
        terminal::print(format_args!("{}: {} ticks", terminal::shown(&path), replay.ticks()))?;
    }
    Ok(())
}

/// Lets `B` play from power-on with blank storage until it is done.
pub(crate) fn with_bot<G: Game + 'static, B: Bot<G>>(
    cartridge: &Cartridge,
    goal: Goal,
) -> Result<Replay> {
    let (name, pack) = (cartridge.name, cartridge.pack()?);
    let mut machine = Machine::<G>::power_on(pack, Box::new(MemoryStorage::new(&[])));
    let header = Header { game: Some(name.into()), content_hash: Some(pack.hash()), storage: None };
    let (mut bot, mut replay) = (B::new(goal), Replay::new(header));
    let bar = terminal::progress(format!("Recording {name}"), MAX_BOT_TICKS.into());
    while let Some(buttons) = bot.press(machine.game(), &pack) {
        ensure!(
            replay.ticks() < MAX_BOT_TICKS,
            "{name}: the bot has not reached `Goal::{goal:?}` after {MAX_BOT_TICKS} ticks\n\
             help: make `Bot::press` return `None` when the replay is complete"
        );
        if replay.ticks() > 0 && replay.ticks().is_multiple_of(EXPECT_EVERY_TICKS) {
            replay.expect(machine.world_hash());
        }
        let input = Input::from(buttons);
        machine.step(&input);
        replay.push(&input, 1);
        bar.inc(1);
    }
    replay.expect(machine.world_hash());
    drop(bar);
    for notice in machine.notices() {
        terminal::warn(format_args!("{}: {notice}", terminal::shown(&cartridge.replay_path(goal))));
    }
    Ok(replay)
}

#[cfg(test)]
mod tests {
    use pockstep::prelude::*;

    use super::*;
    use crate::testing::cartridge;
    use crate::verify::Survey;

    #[derive(State)]
    struct Race<const SPEED: u32>(u32);

    impl<const SPEED: u32> Game for Race<SPEED> {
        fn update(&mut self, tick: &mut Tick) {
            self.0 += SPEED * u32::from(tick.pad(0).held(Buttons::A));
        }

        fn draw(&self, _: &mut Frame) {}
    }

    struct Runner(u32);

    impl<const SPEED: u32> Bot<Race<SPEED>> for Runner {
        fn new(goal: Goal) -> Self {
            Self(if goal == Goal::Full { 700 } else { 10 })
        }

        fn press(&mut self, race: &Race<SPEED>, _: &Pack) -> Option<Buttons> {
            (race.0 < self.0).then_some(Buttons::A)
        }
    }

    fn record<const SPEED: u32>(folder: &tempfile::TempDir, check: bool) -> Result<()> {
        let game = cartridge::<Race<SPEED>>(folder.path()).with_bot::<Race<SPEED>, Runner>();
        execute(Args { game: None, check }, &[game])
    }

    #[test]
    fn replays_are_fresh_until_the_rules_change_and_a_stuck_bot_leaves_them_alone() {
        let folder = tempfile::tempdir().unwrap();
        assert!(record::<1>(&folder, true).is_err());
        record::<1>(&folder, false).unwrap();
        assert!(
            record::<2>(&folder, true).unwrap_err().to_string().contains("pockstep record toy")
        );
        assert!(record::<0>(&folder, false).unwrap_err().to_string().contains("216000 ticks"));
        record::<1>(&folder, true).unwrap();

        let (same, faster) =
            (cartridge::<Race<1>>(folder.path()), cartridge::<Race<2>>(folder.path()));
        let (pack, full) =
            (same.pack().unwrap(), Replay::read(&same.replay_path(Goal::Full)).unwrap());
        assert_eq!(full.header.content_hash, Some(pack.hash()));
        assert_eq!(Vec::from_iter(full.expected().iter().map(|it| it.tick)), [600, 700]);
        assert_eq!(Survey::of(&same, pack, &full).missed, None);
        assert_eq!(Survey::of(&faster, pack, &full).missed.unwrap().tick, 600);
    }
}
