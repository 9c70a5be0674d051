//! `ramrod tune`, for working on the AI. It is left out of the help.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, players::grade, progress, sim::load_all};
use crate::{
    ai::{Grade, Weights},
    sim::Tuner,
};

#[derive(clap::Args)]
pub(super) struct TuneArgs {
    /// Paths, or the names of built-in levels
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The AI that plays both sides
    #[arg(long, default_value = "veteran", value_parser = grade)]
    player: Grade,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    games: u64,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    seed: u64,
    /// How far the first steps go. The last go nowhere
    #[arg(long, default_value_t = 0.008)]
    rate: f64,
}

impl TuneArgs {
    /// Prints what should replace `assets/ai/weights.json`.
    pub fn run(self) -> Result<(), Failure> {
        if !(0.0..=0.1).contains(&self.rate) {
            return Err(Failure::Other("--rate must be from 0 to 0.1".to_owned()));
        }
        let mut tuner =
            Tuner::new(load_all(&self.levels)?, self.player, Weights::tuned(), self.seed);
        let (steps, bar) = (self.games.div_ceil(Tuner::GAMES), progress(self.games));
        for step in 0..steps {
            tuner.step(self.rate * (1.0 - step as f64 / steps as f64));
            bar.inc(Tuner::GAMES);
        }
        bar.finish_and_clear();
        Ok(writeln!(io::stdout(), "{:#}", tuner.weights())?)
    }
}
