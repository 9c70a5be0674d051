//! Many battles between bots, and what can be learnt from them.

mod bench;
mod bout;
mod crash;
mod drill;
mod interval;
mod soak;
mod still;
mod tally;
mod training;
mod trial;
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
pub(crate) use crash::Crashed;
use drill::drill;
pub(crate) use interval::Share;
pub(crate) use soak::Soak;
pub(crate) use tally::{LevelTally, REACTIONS, Tally};
pub(crate) use training::Trainer;
pub(crate) use trial::{Run, Trial};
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
    /// Whether the first player's units never leave their spaces.
    pub still: bool,
}

impl Match {
    /// Plays every game, on rayon's threads, calling `played` after each. Each game follows from its
    /// number alone, and a tally holds only whole numbers, so the threads cannot change the result.
    pub fn play(&self, played: impl Fn() + Sync) -> Tally {
        let blank = || Tally::new(&self.levels);
        let play = |mut tally: Tally, game| {
            let (level, seed, is_swapped) = self.deal(game);
            Crashed { level, seed, is_swapped }.if_it_panics(|| self.play_one(game, &mut tally));
            played();
            tally
        };
        // Games differ too much in length to be dealt out in runs.
        (0..self.games).par_bridge().panic_fuse().fold(blank, play).reduce(blank, Tally::plus)
    }

    /// A game's level and seed, and whether the players change sides for it.
    fn deal(&self, game: u64) -> (usize, u64, bool) {
        let (deal, is_swapped) = if self.swap { (game / 2, game % 2 == 1) } else { (game, false) };
        ((deal % self.levels.len() as u64) as usize, self.seed.wrapping_add(deal), is_swapped)
    }

    fn play_one(&self, game: u64, tally: &mut Tally) {
        let (level, seed, is_swapped) = self.deal(game);
        let seats = Side::BOTH.map(|side| side.index() ^ usize::from(is_swapped));
        let mut bout = Bout::new(
            &self.levels[level],
            seed,
            seats.map(|seat| {
                Bot::new(self.players[seat], seed).abstaining(self.abstain && seat == 1)
            }),
        );
        bout.still = Side::BOTH.into_iter().find(|side| self.still && seats[side.index()] == 0);
        tally.watch(&mut bout, level, seats);
    }
}
