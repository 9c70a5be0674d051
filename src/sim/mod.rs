//! Many battles between bots, and what can be learnt from them.

mod bench;
mod bout;
mod drill;
mod interval;
mod tally;
mod training;
mod tuning;
mod uptake;

use std::sync::Arc;

use rayon::prelude::*;

use crate::{
    ai::{Bot, Grade},
    rules::{Level, Side},
};
pub(crate) use bench::{Field, Thinking, peak_memory, signature};
use bout::Bout;
use drill::drill;
pub(crate) use interval::Share;
pub(crate) use tally::{LevelTally, REACTIONS, Tally};
pub(crate) use training::Trainer;
pub(crate) use tuning::Tuner;

/// Two players, and the battles that they are to fight.
pub(crate) struct Match {
    pub levels: Vec<Arc<Level>>,
    pub players: [Grade; 2],
    pub games: u64,
    pub seed: u64,
    /// Whether each seed is played twice, once from each side.
    pub swap: bool,
    /// Whether the second player does without the modules' options.
    pub abstain: bool,
}

impl Match {
    /// Plays every game, on rayon's threads, calling `played` after each. Each game follows from its
    /// number alone, and a tally holds only whole numbers, so the threads cannot change the result.
    pub fn play(&self, played: impl Fn() + Sync) -> Tally {
        let blank = || Tally::new(&self.levels);
        let play = |mut tally: Tally, game| {
            self.play_one(game, &mut tally);
            played();
            tally
        };
        // Games differ too much in length to be dealt out in runs.
        (0..self.games).par_bridge().fold(blank, play).reduce(blank, Tally::plus)
    }

    fn play_one(&self, game: u64, tally: &mut Tally) {
        let (deal, is_swapped) = if self.swap { (game / 2, game % 2 == 1) } else { (game, false) };
        let level = (deal % self.levels.len() as u64) as usize;
        let seats = Side::BOTH.map(|side| side.index() ^ usize::from(is_swapped));
        let seed = self.seed.wrapping_add(deal);
        let mut bout = Bout::new(
            &self.levels[level],
            seed,
            seats.map(|seat| {
                Bot::new(self.players[seat], seed).abstaining(self.abstain && seat == 1)
            }),
        );
        tally.watch(&mut bout, level, seats);
    }
}
