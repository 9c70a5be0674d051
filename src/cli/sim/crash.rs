//! Naming the game that `sim` has panicked in, and the command that plays it alone.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::SimArgs;
use crate::{
    cli::{complain, players::modules_flag},
    sim::Crashed,
    text::{plain_path, say},
};

impl SimArgs {
    pub(super) fn naming_any_crash<T>(&self, games: impl FnOnce() -> T) -> T {
        catch_unwind(AssertUnwindSafe(games)).unwrap_or_else(|cause| {
            if let Some(game) = cause.downcast_ref() {
                complain(self.how_to_repeat(game));
            }
            resume_unwind(cause)
        })
    }

    fn how_to_repeat(&self, &Crashed { level, seed, is_swapped }: &Crashed) -> String {
        let level = plain_path(&self.levels[level]);
        let players = self.players.map(|grade| grade.name()).join(",");
        let modules = self.modules.map(|all| format!(" --modules {}", modules_flag(all)));
        // A swapped game is always the second of a pair.
        let games = if is_swapped { "--games 2 --swap" } else { "--games 1" };
        let denied = self.denied().names().map(|habit| format!(" --without {habit}"));
        let handicaps: String = denied.chain(self.still.then(|| " --still".to_owned())).collect();
        let flags = format!("{games}{}{handicaps}", modules.unwrap_or_default());
        say!("crash-in-sim", level = level, seed = seed, players = players, flags = flags)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use clap::Parser;

    use super::*;
    use crate::{
        cli::{Cli, Command, sim::load_all},
        sim::Match,
    };

    #[test]
    fn a_game_that_panics_is_named_with_the_command_that_repeats_it() {
        let call = "ramrod sim mill-brook toll-gate --players random,recruit --modules none";
        let Some(Command::Sim(sim)) = Cli::parse_from(call.split(' ')).command else { panic!() };
        let mut levels = load_all(&sim.levels).unwrap();
        // Its sides still count on their combatants.
        Arc::make_mut(&mut levels[1]).sheets.clear();
        let (players, swap, without) = (sim.players, false, sim.denied());
        let contest = Match { levels, players, games: 2, seed: 70, swap, without, still: false };
        let cause = catch_unwind(AssertUnwindSafe(|| _ = contest.play(|| {}))).unwrap_err();
        let told = sim.how_to_repeat(cause.downcast_ref().unwrap());
        let command =
            r#"ramrod sim "toll-gate" --players random,recruit --seed 71 --games 1 --modules none"#;
        assert!(told.ends_with(command), "{told}");
    }
}
