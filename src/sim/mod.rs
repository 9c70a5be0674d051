//! Many battles between bots, and what can be learnt from them.

mod bench;
mod bot_battle;
mod crash;
mod interval;
mod ploy_usage;
mod soak;
mod still;
mod tally;
mod training;
mod training_levels;
mod trial;
mod tuning;

use std::sync::Arc;

use rayon::prelude::*;

use crate::{
    ai::{Bot, Grade, Habits},
    rules::{Level, Side},
};
pub(crate) use bench::{BenchLevel, ThinkingTime, peak_memory, signature};
use bot_battle::BotBattle;
pub(crate) use crash::Crashed;
pub(crate) use interval::{Scores, Share};
pub(crate) use soak::Soak;
use tally::GameScores;
pub(crate) use tally::{LevelTally, REACTIONS, Tally};
pub(crate) use training::Trainer;
pub(crate) use trial::{CampaignRun, CampaignTrial};
pub(crate) use tuning::Tuner;

/// Two players, and the battles that they are to fight.
pub(crate) struct Match {
    pub levels: Vec<Arc<Level>>,
    pub players: [Grade; 2],
    pub games: u64,
    pub seed: u64,
    /// Whether each seed is played twice, once from each side.
    pub swap: bool,
    /// What the second player does without.
    pub without: Habits,
    /// Whether the first player's units never leave their spaces.
    pub still: bool,
}

impl Match {
    /// Plays every game, on rayon's threads, calling `played` after each. Each game follows from its
    /// number alone, and a tally holds only whole numbers, so the threads cannot change the result.
    pub fn play(&self, played: impl Fn() + Sync) -> Tally {
        let blank = || Tally::new(&self.levels);
        let per_seed = 1 + u64::from(self.swap);
        // Each thread's bots hand on what they have learnt of the ground.
        let play = |(mut tally, mut earlier): (Tally, Vec<Bot>), deal: u64| {
            let (level, seed) =
                ((deal % self.levels.len() as u64) as usize, self.seed.wrapping_add(deal));
            let games = (0..per_seed.min(self.games - deal * per_seed)).map(|game| {
                let game = Crashed { level, seed, is_swapped: game == 1 };
                let points = game.if_it_panics(|| self.play_one(game, &mut tally, &mut earlier));
                played();
                points
            });
            let games: Vec<_> = games.collect();
            tally.levels[level].score(&games);
            (tally, earlier)
        };
        // Games differ too much in length to be dealt out in runs. A level's games come together, or
        // what was learnt of its ground would be lost.
        let (count, levels) = (self.games.div_ceil(per_seed), self.levels.len());
        let deals = (0..levels as u64).flat_map(|level| (level..count).step_by(levels));
        let deals = deals.par_bridge().panic_fuse();
        deals
            .fold(|| (blank(), Vec::new()), play)
            .map(|(tally, _)| tally)
            .reduce(blank, Tally::plus)
    }

    fn play_one(
        &self,
        Crashed { level, seed, is_swapped }: Crashed,
        tally: &mut Tally,
        earlier: &mut Vec<Bot>,
    ) -> GameScores {
        let seats = Side::BOTH.map(|side| side.index() ^ usize::from(is_swapped));
        let denied = [Habits::default(), self.without];
        let mut bot_battle = BotBattle::new(
            &self.without.withheld_in(&self.levels[level], Side::BOTH[seats[1]]),
            seed,
            seats.map(|seat| {
                Bot::new(self.players[seat], seed).without(denied[seat]).succeeding(earlier.pop())
            }),
        );
        bot_battle.still =
            Side::BOTH.into_iter().find(|side| self.still && seats[side.index()] == 0);
        let scores = tally.watch(&mut bot_battle, level, seats);
        earlier.extend(bot_battle.bots);
        scores
    }
}
