//! Commands for the shell, to try things with.

use pockstep::table::Name;
use pockstep_strategy::Owner;

use crate::MoonGate;

#[pockstep::shell(won = progress.won)]
impl MoonGate {
    /// Sets the first player's ore.
    fn fund(&mut self, ore: u16) {
        self.play.war.battle.referee().set_ore(Owner::PLAYERS[0], ore);
    }

    /// Puts up to 12 units at the cursor, and gives how many.
    fn spawn(&mut self, kind: Name, player: u8, count: u8) -> u8 {
        let (at, battle) = (self.play.desks[0].cursor.at.into(), &mut self.play.war.battle);
        let Some(kind) = battle.kinds().named(kind) else { return 0 };
        let most = if battle.kinds().stats(kind).role.is_mobile() { 12 } else { 1 };
        let spawn = |_| battle.referee().spawn(kind, Owner::labelled(player), at);
        (0..count.min(most)).filter_map(spawn).count() as u8
    }

    /// Ends the battle in favour of a team, counted from 1.
    fn win(&mut self, team: u8) {
        self.play.war.mission.board.winner = Some(team.saturating_sub(1));
    }

    /// How many soldiers and workers all the players have.
    fn units(&self) -> u16 {
        Owner::PLAYERS.into_iter().map(|player| self.play.war.battle.player(player).units()).sum()
    }
}
