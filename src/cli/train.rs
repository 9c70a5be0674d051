//! `ramrod train`, for working on the AI. It is left out of the help.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, complain, progress, sim::load_all};
use crate::{ai::Network, sim::Trainer};

#[derive(clap::Args)]
pub(super) struct TrainArgs {
    /// Paths, or the names of built-in levels. The other seven games in eight are on levels drawn at random
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    games: u64,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 2_000_000)]
    seed: u64,
    /// How far the first steps go. The last go a tenth as far
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    /// Start from nothing, and not from the built-in network
    #[arg(long)]
    afresh: bool,
}

impl TrainArgs {
    /// Prints what should replace `assets/ai/network.json`.
    pub fn run(self) -> Result<(), Failure> {
        if !(0.0..=0.01).contains(&self.rate) {
            return Err(Failure::Other("--rate must be from 0 to 0.01".to_owned()));
        }
        let start = (!self.afresh).then(|| Network::trained().clone());
        let mut trainer = Trainer::new(load_all(&self.levels)?, start, self.seed);
        let (steps, bar) = (self.games.div_ceil(Trainer::GAMES), progress(self.games));
        let rate = |step| self.rate * (1.0 - 0.9 * step as f32 / (steps + 1) as f32);
        for step in 0..steps {
            let error = trainer.step(rate(step));
            if step % 16 == 15 {
                let games = (step + 1) * Trainer::GAMES;
                bar.suspend(|| complain(format_args!("{games} games: error {error:.3}")));
            }
            bar.inc(Trainer::GAMES);
        }
        bar.finish_and_clear();
        let numbers: Vec<_> = trainer
            .finish(rate(steps))
            .numbers()
            .iter()
            .map(|number| format!("{number:.4}"))
            .collect();
        let lines: Vec<_> = numbers.chunks(12).map(|line| line.join(",")).collect();
        Ok(writeln!(io::stdout(), "[{}]", lines.join(",\n"))?)
    }
}
