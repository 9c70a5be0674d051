//! A campaign played from start to end by the AI, many times over.

use std::sync::Arc;

use rayon::prelude::*;

use crate::{
    ai::{Bot, Grade},
    campaign::{Journey, Phase},
    level::campaign::Campaign,
    rules::{Side, Unwitnessed},
};

pub(crate) struct Trial {
    pub campaign: Arc<Campaign>,
    /// The grade in the player's seat, and the enemy's.
    pub players: [Grade; 2],
}

pub(crate) struct Run {
    /// As it ended.
    pub journey: Journey,
    /// The level of each battle, and whether it was won.
    pub battles: Vec<(String, bool)>,
}

impl Run {
    pub fn is_finished(&self) -> bool {
        matches!(self.journey.phase(), Phase::Victory)
    }
}

impl Trial {
    /// One run for each seed, in their order. `played` is called after each.
    pub fn play(&self, seeds: Vec<u64>, played: impl Fn() + Sync) -> Vec<Run> {
        let runs = seeds.into_par_iter().with_max_len(1).map(|seed| self.run(seed));
        runs.inspect(|_| played()).collect()
    }

    /// It goes just as it would in `ramrod campaign`, with an `ai` line for each decision.
    fn run(&self, seed: u64) -> Run {
        let mut journey = Journey::begin(Arc::clone(&self.campaign), self.players[1], seed);
        let mut battles = Vec::new();
        while let Some(order) = journey.stewards_order() {
            journey.step(order).expect("the steward's order is open");
            let Some(mut record) = journey.battle().cloned() else { continue };
            let (mut battle, mut bots) =
                (record.battle(), self.players.map(|it| Bot::new(it, seed)));
            record.open(&mut battle, &mut Unwitnessed);
            while let Some(side) = battle.deciding_side() {
                let bot = &mut bots[side.index()];
                bot.reseed(record.bot_seed());
                let order = bot.decide(&battle).expect("someone must decide");
                record.step(&mut battle, &order, &mut Unwitnessed).expect("a bot's order is legal");
            }
            let is_won = battle.verdict().is_some_and(|it| it.winner == Some(Side::First));
            battles.push((journey.stage().id.clone(), is_won));
            journey.follow(&record);
        }
        Run { journey, battles }
    }
}
